"""What rewriting C and C++ have in common: macros, and the calls that write to a cell or a variable."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from engine.languages.brace_flow import FlowRewriter
from engine.languages.braces import READS, WRITES, Access, Declared, ancestors, enclosing, operator_of
from engine.languages.native.declarations import (
    FUNCTIONS,
    declarators_of,
    declared_by,
    is_indirect,
    name_in,
    names_declared,
    parameters_of,
)
from engine.languages.sites import Purpose
from engine.languages.syntax import children_in, field_text, of_type, parsed, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)]*\))?((?:.*\\\n)*.*)", re.MULTILINE)
_SCANNING = re.compile(r"(?:std::)?[fs]?scanf(?:_s)?")
_ALLOCATING = {"malloc", "calloc", "realloc", "free"}
_PRINTING = {"printf", "puts", "putchar"}
_ONLY_LOOKING = {"size", "empty", "front", "back", "top", "count", "find", "length"}


def _masked(text: str) -> str:
    """Return a source of the same length in which macros such as `rep(i, n)` look like the statements that they are."""
    for name, parameters, body in _DEFINE.findall(text):
        words = body.split("//")[0].replace("\\\n", " ").strip()
        if re.match(r"(for|while|if)\b", words) and words.endswith(")"):
            stand_in = "if(1)"
        elif words.endswith((";", "}")) and not parameters:
            stand_in = ""
        else:
            continue
        nested = r"(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*"
        use = re.compile(rf"^[ \t]*#.*|\b({name}\b" + (rf"\s*\({nested}\))" if parameters else ")"), re.MULTILINE)

        def blanked(found: re.Match[str], stand_in: str = stand_in) -> str:
            blank = "".join(char if char == "\n" else " " * len(char.encode()) for char in found[0])
            fits = found[1] and blank.startswith(" " * len(stand_in))
            return stand_in + blank[len(stand_in) :] if fits else found[0]

        text = use.sub(blanked, text)
    return text


class NativeRewriter(FlowRewriter):
    statements: ClassVar[set[str]] = {"expression_statement", "declaration"}
    blocks: ClassVar[set[str]] = {"compound_statement", "case_statement"}
    unevaluated: ClassVar[set[str]] = {"sizeof_expression", "decltype", "preproc_def", "preproc_function_def"}
    loops: ClassVar[set[str]] = {"for_statement", "for_range_loop", "while_statement", "do_statement"}

    def __init__(self, text: str, grammar: str) -> None:
        super().__init__(text, parsed(grammar, _masked(text)))
        self._macros = {
            name: set(re.findall(r"(?<![\w.>])\w+", body)) - set(re.findall(r"\w+", given))
            for name, given, body in _DEFINE.findall(text)
        }
        self._looping = {name for name, _, body in _DEFINE.findall(text) if re.match(r"\s*(for|while)\b", body)}
        self._fields = {
            name: found for node in of_type(self.root, "field_declaration") for name, found in declared_by(node).items()
        }
        self._changing = {
            text_of(name_in(node))
            for node in of_type(self.root, "function_declarator")
            if "&" in field_text(node, "parameters")
        } | {"tie", "exchange", "std::exchange", *self._macros}
        """The functions that may change a cell that is passed to them."""
        self._targets: dict[Node, int] = {}

    def step(self, node: Node) -> tuple[Node, Node] | None:
        if node.type != "subscript_expression":
            return None
        base, index = node.child_by_field_name("argument"), node.child_by_field_name("index")
        indices = [index] if index else children_in(node, "indices")
        return (base, indices[0]) if base and len(indices) == 1 and indices[0].type != "initializer_list" else None

    def is_path(self, node: Node) -> bool:
        parent = node.parent or node
        is_called = parent.child_by_field_name("function") == node
        if is_called or parent.type in ("qualified_identifier", "template_function"):
            return False
        if node.type == "field_expression":
            owner = node.child_by_field_name("argument")
            return owner is not None and (owner.type == "this" or self.is_path(owner))
        return node.type == "identifier"

    def declarations(self, node: Node) -> dict[str, Declared]:
        return declared_by(node)

    def found(self, path: Node) -> tuple[Declared | None, list[Node]]:
        """Return a path's declaration, and the declarators around its name there."""
        name = field_text(path, "field") or text_of(path)
        declared = (self.declared(path) if path.type == "identifier" else None) or self._fields.get(name)
        names = [each for each in names_declared(declared.node) if text_of(each) == name] if declared else []
        return declared, list(declarators_of(names[0])) if names else []

    def alias_origin(self, declared: Declared) -> Node | None:
        origin = declared.origin if is_indirect(declared) else None
        return origin.child_by_field_name("argument") if origin and origin.type == "pointer_expression" else origin

    def purpose_of(self, path: Node, statement: Node, purpose: Purpose) -> Purpose:
        declared = self.declared(path)
        if not declared or declared.node != statement:
            return purpose
        if text_of(statement).startswith("static"):
            return Purpose.ENTER
        return Purpose.BIND if is_indirect(declared) else Purpose.DECLARE

    def mentions(self, statement: Node) -> Iterator[tuple[Node, Purpose]]:
        yield from super().mentions(statement)
        used = (self._macros.get(text_of(node), ()) for node in of_type(statement, "identifier"))
        if hidden := {name for names in used for name in names}:
            for declaration in (node for scope in ancestors(statement) for node in scope.named_children):
                if declaration.type == "declaration" and declaration.end_byte <= statement.start_byte:
                    names = names_declared(declaration)
                    yield from ((name, Purpose.MENTION) for name in names if text_of(name) in hidden)

    def is_live(self, node: Node) -> bool:
        around = list(ancestors(node))
        function = next((each for each in around if each.type in FUNCTIONS), None)
        body = function and function.child_by_field_name("body")
        if not (function and body and body in around) or node.has_error or any(each.is_error for each in around):
            return False
        gives_value = node.type in self.statements and around[1].type == "parenthesized_expression"
        return not gives_value and not any(text_of(each) == "constexpr" for each in function.children)

    def _read_by(self, node: Node) -> list[Node]:
        """Return `a` and `b` for `cin >> a >> b`, and nothing for any other expression."""
        targets: list[Node] = []
        while node.type == "binary_expression" and operator_of(node) == ">>":
            node, targets = node.children[0], [node.children[-1], *targets]
        declared = self.declared(node) if targets else None
        is_stream = targets and ("cin" in text_of(node) or (declared and "stream" in field_text(declared.node, "type")))
        return targets if is_stream else []

    def _writer_of(self, access: Node) -> tuple[Node | None, int]:
        """Return the expression that writes to a cell, if any, and what is done to the cell: 0 if that is unknown."""
        whole, parent = enclosing(access)
        if parent.children[-1] == whole and whole in self._read_by(parent):
            while parent.parent and operator_of(parent.parent) == ">>":
                parent = parent.parent
            return parent, WRITES
        addressed = parent.type == "pointer_expression" and operator_of(parent) == "&"
        holder = enclosing(parent)[1] if addressed else parent
        call = holder.parent if holder.type == "argument_list" else None
        called = field_text(call, "function") if call else ""
        if addressed:
            return (call, WRITES) if _SCANNING.fullmatch(called) else (None, 0)
        if called in ("swap", "std::swap") and "swap" not in self._macros:
            return call, READS | WRITES
        return self.assignment_to(access)

    def record_access(self, access: Access, site: int, action: int) -> None:
        raise NotImplementedError

    def wrap_access(self, access: Access) -> bool:
        writer, action = self._writer_of(access.node)
        if not action:
            return False
        self.record_access(access, self.site_of_access(access), action)
        if writer:
            self._targets[writer] = self._targets.get(writer, 0) + 1
        parent = enclosing(access.node)[1]
        passed = parent.type == "argument_list" and field_text(parent.parent or parent, "function") in self._changing
        if parent.type == "field_expression":  # A part of what the cell holds.
            is_called = parent.parent is not None and parent.parent.child_by_field_name("function") == parent
            return field_text(parent, "field") in _ONLY_LOOKING or not (
                is_called or self._writer_of(parent)[1] != READS
            )
        filled = len(access.indices) < self.least_rank(access.base)
        return not (passed and not writer) and not filled

    def least_rank(self, path: Node) -> int:
        """Return how many indices a path takes at least, as far as its declaration shows."""
        declared, declarators = self.found(path)
        nested = re.findall(r"vector|array|string", field_text(declared.node, "type")) if declared else []
        return len(nested) + sum(each.type in ("array_declarator", "pointer_declarator") for each in declarators)

    def _globals_at(self, function: Node) -> list[Node]:
        """Return the globals that are declared above `main`, and none for any other function."""
        above = [node for node in self.root.named_children if node.end_byte <= function.start_byte]
        own = [*map(text_of, of_type(function.child_by_field_name("declarator"), "identifier"))]
        names = (name for node in above if node.type == "declaration" for name in names_declared(node))
        return [name for name in names if text_of(name) not in own] if own[:1] == ["main"] else []

    def function_name(self, node: Node) -> str:
        if node.type not in FUNCTIONS or not (body := self.body_of(node)):
            return ""
        is_constructor = node.type == "function_definition" and not node.child_by_field_name("type")
        if is_constructor or body.type != "compound_statement" or not any(map(self.is_live, body.named_children)):
            return ""
        named = node if node.type == "function_definition" else node.parent or node
        name = re.findall(r"\w+(?=\s*(?:\(|$))", field_text(named, "declarator"))
        return "" if not name or "operator" in field_text(named, "declarator") else str(name[0])

    def is_loop(self, node: Node) -> bool:
        written = (
            re.match(rb"\w+", self.source[node.start_byte : node.end_byte]) if node.type == "if_statement" else None
        )
        return super().is_loop(node) or bool(written and written[0].decode() in self._looping)

    def body_of(self, node: Node) -> Node | None:
        return node.child_by_field_name("consequence" if node.type == "if_statement" else "body")

    def call(self, name: str, site: int) -> str:
        return f"gw_{name}({site})"

    def scope(self, site: int, prologue: str) -> tuple[str, str]:
        return f"{{ GW_SCOPE({site});{prologue} ", "}"

    def is_unused(self, node: Node) -> bool:
        """Say whether nothing takes an expression's value, which may then be of any type."""
        parent = node.parent or node
        if parent.type == "comma_expression":
            return parent.children[0] == node or self.is_unused(parent)
        return parent.type == "expression_statement" or (
            parent.type == "for_statement" and parent.child_by_field_name("condition") != node
        )

    def bound_by(self, node: Node) -> list[Node]:
        if node.type in FUNCTIONS:
            return [name for each in parameters_of(node) for name in names_declared(each)] + self._globals_at(node)
        if node.type == "for_range_loop":
            return names_declared(node)
        declaration = node.child_by_field_name("initializer") or node
        declared = declared_by(declaration) if declaration.type == "declaration" else {}
        return [name for name in names_declared(declaration) if declared and declared[text_of(name)].origin]

    def changed_by_call(self, node: Node) -> list[Node]:
        if node.type == "binary_expression":
            return [] if node.parent and operator_of(node.parent) == ">>" else self._read_by(node)
        left = node.children[0] if node.type == "assignment_expression" else None
        if left and field_text(left, "function") in ("tie", "std::tie"):
            return children_in(left, "arguments")
        called = field_text(node, "function").removeprefix("std::")
        if (
            node.type != "call_expression"
            or called in _PRINTING
            or not (self.is_unused(node) or _SCANNING.fullmatch(called))
        ):
            return []
        changed, function = [], node.children[0]
        if function.type == "field_expression" and field_text(function, "field") not in _ONLY_LOOKING:
            changed.append(function)
        for given in children_in(node, "arguments"):
            if given.type == "pointer_expression" and operator_of(given) == "&":
                changed.append(given.children[1])
            elif field_text(given, "function").endswith(".begin"):
                changed.append(given.children[0])
            elif called in (*self._changing, "swap") or (self.is_path(given) and self.least_rank(given)):
                changed.append(given)
        return changed

    def _probe_on_entry(self, function: Node, body: Node) -> None:
        probes = []
        for parameter in parameters_of(function):
            by_value = not re.search(r"[&*\[]", text_of(parameter))
            names = filter(self.may_hold, names_declared(parameter))
            probes += [self.probe(name, Purpose.DECLARE if by_value else Purpose.ENTER, function) for name in names]
        outer = (
            name for name in self._globals_at(function) if self.may_hold(name) and text_of(name) not in self.not_tables
        )
        probes += [self.probe(name, Purpose.ENTER, function) for name in outer]
        self.replace(body.start_byte + 1, body.start_byte + 1, "".join(probes))

    def visit(self, node: Node) -> None:
        self._visit_for_tables(node)
        called = field_text(node, "function")
        if node.type == "call_expression" and called in _PRINTING - {*self._macros} and self.is_live(node):
            self.replace(node.start_byte, node.children[1].start_byte + 1, f"gw_{called}({self.site_of_print(node)}, ")
        super().visit(node)

    def _visit_for_tables(self, node: Node) -> None:
        if count := self._targets.get(node):
            unused = self.is_unused(node) or "swap" in field_text(node, "function")
            self.surround(node, *(("(", f", gw_wrote({count}))") if unused else (f"GW_WROTE({count}, ", ")")))
        elif node.type == "function_definition" and (body := node.child_by_field_name("body")):
            if body.type == "compound_statement" and any(self.is_live(each) for each in body.named_children):
                self._probe_on_entry(node, body)
        elif node.type == "call_expression" and field_text(node, "function") in _ALLOCATING and self.is_live(node):
            name = field_text(node, "function")
            self.replace(node.start_byte, node.start_byte + len(name), f"gw_{name}")
