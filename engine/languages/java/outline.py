"""What must be known of a Java source to compile and start it, whatever its file and classes are called."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from engine.languages.outline import LEETCODE_CLASS, DeclaredType, Function, FunctionParameter, SourceOutline
from engine.languages.syntax import (
    children_in,
    code_in,
    field_text,
    names_in,
    of_type,
    parsed,
    strings_in,
    text_of,
    tokens_in,
)

if TYPE_CHECKING:
    from tree_sitter import Node

_TYPES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
_READERS = {"readln", "FileInputStream", "FileReader", "FileDescriptor", "File", "Files"}
_PLAIN_SYSTEM = {"in", "out", "err", "setIn", "setOut", "exit", "arraycopy", "lineSeparator", "gc"}
_PLAIN_SYSTEM |= {"currentTimeMillis", "nanoTime", "getProperty"}
_SHARED = {"FileDescriptor", "Runtime", "ProcessBuilder", "reflect", "forName", "setAccessible", "setDefault", "Files"}
_SHARED |= {"setDefaultUncaughtExceptionHandler", "parallel", "parallelStream", "ForkJoinPool", "CompletableFuture"}
_SHARED |= {"FileOutputStream", "FileWriter", "getProperties", "Preferences", "IO"}
_UNNAMED = "GridwrightSource"


def _in_ascii(text: str) -> str:
    """Respell names in ASCII, as under LC_ALL=C Java can neither write nor find a Korean class file."""
    source = bytearray(text.encode())
    for node in reversed(of_type(parsed("java", text), "identifier", "type_identifier")):
        name = "".join(char if char.isascii() else f"_u{ord(char):06x}" for char in text_of(node))
        source[node.start_byte : node.end_byte] = name.encode()
    return source.decode()


def readable(message: str) -> str:
    """Return a message with respelled names as the user wrote them."""
    return re.sub(r"_u(0[0-9a-f]{5})", lambda code: chr(int(code[1], 16)), message)


def _modifiers(node: Node) -> list[str]:
    return [word for child in node.children if child.type == "modifiers" for word in tokens_in(child)]


def _class_around(node: Node) -> str:
    names = []
    while node.parent:
        node = node.parent
        names += [field_text(node, "name")] if node.type in _TYPES else []
    return "$".join(reversed(names))


def _function(node: Node) -> Function:
    return Function(
        field_text(node, "name"),
        [
            FunctionParameter(field_text(each, "name"), DeclaredType.spelled(tokens_in(each)))
            for each in children_in(node, "parameters")
        ],
        in_class=True,
        mentions=names_in(node.child_by_field_name("body")),
        returns_nothing=field_text(node, "type") == "void",
        private="private" in _modifiers(node),
    )


class JavaSource:
    def __init__(self, text: str) -> None:
        self.text = text if text.isascii() else _in_ascii(text)
        self._root = root = parsed("java", self.text)
        self.names = names_in(root)
        self._package = next((node for node in root.children if node.type == "package_declaration"), None)
        self._prefix = "".join(tokens_in(self._package)[1:-1]) + "." if self._package else ""
        public = (node for node in root.children if node.type in _TYPES and "public" in _modifiers(node))
        self.public_class = next((field_text(node, "name") for node in public), "")
        self.file_stem = self.public_class or _UNNAMED
        methods = [node for node in root.children if node.type == "method_declaration"]
        self.is_compact = any(field_text(node, "name") == "main" for node in methods) and not root.has_error
        """Whether its `main` stands outside any class, as Java 25 allows. Its class then has the file's name."""
        self._methods = of_type(root, "method_declaration")
        uses = of_type(root, "field_access", "method_invocation", "scoped_identifier", "method_reference")
        self._of_system = {
            field_text(node, "field") or field_text(node, "name") or text_of(node.children[-1])
            for node in uses
            if text_of(node.children[0]) in ("System", "java.lang.System")
        }
        if any(tokens_in(node)[-4:-1] == ["System", ".", "*"] for node in of_type(root, "import_declaration")):
            self._of_system |= {"*", *self.names & {"in"}}

    def qualified(self, name: str) -> str:
        return self._prefix + name

    @property
    def main_class(self) -> str:
        if self.is_compact:
            return self.file_stem
        mains = [_class_around(node) for node in self._methods if field_text(node, "name") == "main"]
        return next((name for name in (self.public_class, "Main", *mains) if name in mains), "")

    @property
    def outline(self) -> SourceOutline:
        return SourceOutline(
            [_function(node) for node in self._methods if _class_around(node) == LEETCODE_CLASS],
            reads_input="in" in self._of_system or bool(_READERS & names_in(self._root, ["import_declaration"])),
            strings=strings_in(self._root),
            code=code_in(self._root),
        )

    @property
    def leaves_no_trace(self) -> bool:
        """Whether all that it changes goes with its class loader, so that one JVM can run it again."""
        devices = any(text.startswith("/dev/") for text in strings_in(self._root))
        return self._of_system <= _PLAIN_SYSTEM and not self.names & _SHARED and not devices

    def with_imports(self, imports: str) -> str:
        """Add imports without moving any line."""
        source, at = self.text.encode(), self._package.end_byte if self._package else 0
        return (source[:at] + imports.encode() + source[at:]).decode()
