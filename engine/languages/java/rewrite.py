"""Rewrite a Java source."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from engine.languages.brace_flow import FlowRewriter
from engine.languages.braces import Access, Declared, ancestors, are_moves, enclosing
from engine.languages.java.outline import JavaSource, readable
from engine.languages.sites import Purpose, Site, Sites
from engine.languages.syntax import children_in, field_text, of_type, parsed, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_TRACE, _FLOW = "gridwright.Trace", "gridwright.Flow"
_ONLY_LOOKING = {"size", "isEmpty", "get", "peek", "contains", "equals", "charAt", "length"}
_QUEUE_METHODS = {"add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push", "pop"}
_QUEUE_METHODS |= {"poll", "pollFirst", "pollLast", "remove", "removeFirst", "removeLast"}
_DECLARATIONS = "local_variable_declaration", "field_declaration"
_LIST = r"(?:Array)?List<"
_TABLE = re.compile(rf".*\[\].*\[\].*|String\[\]|{_LIST}(?:String|{_LIST}).*|{_LIST}.*\[\].*")
_COLLECTION = re.compile(r".*(?:Queue|Deque|List|Stack|Set)\b.*")
_VALUE = "int|long|short|byte|char|boolean|double|float|String|Integer|Long|Character|Boolean|Double"
_SHOWN = re.compile(rf"(?:{_VALUE})(?:\[\])?|\w*(?:Queue|Deque|List|Stack|Set)<(?:{_VALUE})>")


def _type_of(declared: Declared, name: str) -> str:
    """Return a variable's type with no spaces, with the brackets that follow its name."""
    node = declared.node
    own = [each for each in (node, *node.named_children) if field_text(each, "name") == name]
    spelled = field_text(node, "type") + "".join(field_text(each, "dimensions") for each in own)
    if spelled == "var" and declared.origin:
        spelled = re.sub(r"\[[^]]*\]", "[]", text_of(declared.origin))
    return re.sub(r"\s|java\.util\.", "", spelled)


class _Java(FlowRewriter):
    statements: ClassVar[set[str]] = {"expression_statement", "local_variable_declaration"}
    blocks: ClassVar[set[str]] = {"block", "constructor_body", "switch_block_statement_group"}
    unevaluated: ClassVar[set[str]] = {"import_declaration", "package_declaration", "annotation", "switch_label"}
    loops: ClassVar[set[str]] = {"for_statement", "enhanced_for_statement", "while_statement", "do_statement"}
    printing: ClassVar[re.Pattern[str]] = re.compile(r"\.\s*(?:print\w*|write|newLine|flush|close)\s*\(")
    runtime = _FLOW

    def __init__(self, text: str) -> None:
        super().__init__(text, parsed("java", text))
        # In a compact source, the grammar takes the fields for statements.
        fields = [*of_type(self.root, "field_declaration"), *self.root.children]
        self._fields = {
            name: found
            for node in fields
            if node.type in _DECLARATIONS
            for name, found in self.declarations(node).items()
        }
        self._classes = {
            field_text(each, "name") for each in of_type(self.root, "class_declaration", "record_declaration")
        }
        calls = of_type(self.root, "method_invocation")
        self._queues = {field_text(call, "object") for call in calls if field_text(call, "name") in _QUEUE_METHODS}

    def _found(self, path: Node) -> tuple[Declared | None, str]:
        """Return a path's declaration and its type."""
        name = field_text(path, "field") or text_of(path)
        declared = (self.declared(path) if path.type == "identifier" else None) or self._fields.get(name)
        return declared, _type_of(declared, name) if declared else ""

    def step(self, node: Node) -> tuple[Node, Node] | None:
        if node.type == "array_access":
            array, index = node.child_by_field_name("array"), node.child_by_field_name("index")
            return (array, index) if array and index else None
        owner, arguments = node.child_by_field_name("object"), children_in(node, "arguments")
        if owner and len(arguments) == 1 and field_text(node, "name") in ("get", "charAt"):
            base = self.chain(owner)[0]
            kind = self._found(base)[1] if self.is_path(base) else ""
            return (owner, arguments[0]) if _TABLE.fullmatch(kind) and "Map" not in kind else None
        return None

    def is_path(self, node: Node) -> bool:
        if node.type == "field_access":
            owner = node.child_by_field_name("object")
            plain = owner is not None and (owner.type == "this" or self.is_path(owner))
            return plain and field_text(node, "field") != "length"
        parent = node.parent or node
        selects = parent.type in ("field_access", "method_invocation") and parent.child_by_field_name("object") != node
        return node.type == "identifier" and not selects

    def declarations(self, node: Node) -> dict[str, Declared]:
        if node.type in _DECLARATIONS:
            parts = node.children_by_field_name("declarator")
            return {field_text(each, "name"): Declared(node, each.child_by_field_name("value")) for each in parts}
        if node.type == "enhanced_for_statement":
            return {field_text(node, "name"): Declared(node, node.child_by_field_name("value"))}
        given = children_in(node, "parameters") if node.child_by_field_name("body") else []
        return {field_text(each, "name") or text_of(each): Declared(each, None) for each in given}

    def may_hold(self, path: Node) -> bool:
        declared, kind = self._found(path)
        if declared is None or are_moves(declared.origin):
            return False
        being_declared = path.parent is not None and path.parent.child_by_field_name("name") == path
        return not (being_declared and not declared.origin and declared.node.type in _DECLARATIONS) and bool(
            _TABLE.fullmatch(kind) or _COLLECTION.fullmatch(kind)
        )

    def alias_origin(self, declared: Declared) -> Node | None:
        spelled = text_of(declared.node).split("=")[0].split(":")[0]
        return declared.origin if re.search(r"\[|List|\bvar\b", spelled) else None

    def wrap_access(self, access: Access) -> bool:
        node, base, indices = access
        assignment, action = self.assignment_to(node)
        tries = (each for each in ancestors(node) if each.type == "try_statement")
        guarded = any("IndexOutOfBounds" in text_of(kind) for each in tries for kind in of_type(each, "catch_type"))
        site = self.site_of_access(access, guarded)
        for axis, index in enumerate(indices):
            last = axis == len(indices) - 1
            self.surround(index, f"{_TRACE}.at({site}, {text_of(base)}, {axis}, {action if last else 0}, ", ")")
        if assignment:
            self.surround(assignment, f"{_FLOW}.then(", f", {_TRACE}.wrote())")
        holder = enclosing(node)[1]
        is_called = holder.type == "method_invocation" and field_text(holder, "name") not in _ONLY_LOOKING
        is_changed = is_called or (holder.type == "field_access" and self.assignment_to(holder)[0])
        return len(indices) >= self._found(base)[1].count("[]") and not is_changed

    def probe(self, path: Node, purpose: Purpose, statement: Node) -> str:
        kind = self._found(path)[1]
        rows = re.search(r"<(?:char|boolean|String|.*List)", kind) or "List<" not in kind
        added = f"{text_of(path)}.add(new" in re.sub(r"\s", "", text_of(self.root))
        queued = not _TABLE.fullmatch(kind) or (not rows and added and text_of(path) in self._queues)
        site = self.site(purpose, path, statement)
        return f" {_TRACE}.probe({site}, {text_of(path)}, {purpose.value}, {str(queued).lower()});"

    def is_live(self, node: Node) -> bool:
        # After an arrow, an expression may be the value of the whole switch.
        return not node.has_error and not (
            node.type in self.statements and node.parent and node.parent.type in ("switch_rule", "program")
        )

    def function_name(self, node: Node) -> str:
        return field_text(node, "name") if node.type == "method_declaration" and not node.has_error else ""

    def follow(self, node: Node, site_and_slot: str, variable: Node) -> None:
        call = self.assigned(site_and_slot, variable)
        if node.type != "method_invocation":
            self.surround(node, f"{_FLOW}.then(", f", {call})")
        elif node.parent and node.parent.type == "expression_statement" and self.is_live(node.parent):
            self.put_after(node.parent, f" {call};")

    def shows(self, variable: Node) -> bool:
        kind = self._found(variable)[1]
        is_being_made = any(each.type.endswith("constructor_declaration") for each in ancestors(variable))
        return (
            not is_being_made
            and text_of(variable) != "args"
            and (kind in (*self._classes, "var") or bool(_SHOWN.fullmatch(kind)))
        )

    def bound_by(self, node: Node) -> list[Node]:
        if node.type == "method_declaration":
            parts, siblings = children_in(node, "parameters"), (node.parent or node).children
            if field_text(node, "name") == "main":  # The static fields have their first values by now.
                fields = (
                    each
                    for each in siblings
                    if each.type == "field_declaration" and "static" in text_of(each.children[0])
                )
                parts = [part for each in fields for part in each.children_by_field_name("declarator")]
        elif node.type == "enhanced_for_statement":
            parts = [node]
        else:
            declared = (node.child_by_field_name("init") or node).children_by_field_name("declarator")
            parts = [each for each in declared if each.child_by_field_name("value")]
        return [name for each in parts if (name := each.child_by_field_name("name"))]

    def changed_by_call(self, node: Node) -> list[Node]:
        if (
            node.type != "method_invocation"
            or field_text(node, "name") in _ONLY_LOOKING
            or self.printing.search(text_of(node))
        ):
            return []
        given = [*filter(None, [node.child_by_field_name("object")]), *children_in(node, "arguments")]
        return [each for each in given if self.is_path(each) and not re.fullmatch(_VALUE, self._found(each)[1])]

    def visit(self, node: Node) -> None:
        super().visit(node)
        if node.type == "method_declaration" and (body := node.child_by_field_name("body")):
            names = (each.child_by_field_name("name") for each in children_in(node, "parameters"))
            probes = "".join(self.probe(name, Purpose.ENTER, node) for name in names if name and self.may_hold(name))
            self.replace(body.start_byte + 1, body.start_byte + 1, probes)


def _as_written(site: Site) -> Site:
    variable = site.variable and site.variable._replace(name=readable(site.name))
    return replace(site, name=readable(site.name), indices=[*map(readable, site.indices)], variable=variable)


def rewritten(text: str) -> tuple[str, Sites]:
    copy, sites = _Java(JavaSource(text).text).rewritten()
    return copy, Sites(*map(_as_written, sites))
