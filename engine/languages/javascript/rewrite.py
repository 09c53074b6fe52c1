"""Rewrite a JavaScript source. Its names have no types, so the runtime tells tables and queues from other things."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from engine.languages.brace_flow import FlowRewriter
from engine.languages.braces import Access, Declared, ancestors, are_moves, enclosing
from engine.languages.sites import Purpose, Sites
from engine.languages.syntax import children_in, descendants, field_text, of_type, parsed, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_FUNCTIONS = {"function_declaration", "function_expression", "arrow_function", "method_definition"}
_DECLARATIONS = {"lexical_declaration", "variable_declaration"}
_NAMES = "identifier", "shorthand_property_identifier_pattern"
_CHANGING = {"push", "pop", "shift", "unshift", "splice", "sort", "reverse", "fill", "add", "delete", "clear"}
_ENTRY = re.compile(r"([\w.]+)\.(?:(?:push|unshift)\(\s*[\[{]|(?:shift|pop)\(\))")


def _names_in(pattern: Node | None) -> list[Node]:
    """Return the names that a pattern binds, and not those in its default values."""
    if pattern is None or pattern.type in _NAMES:
        return [pattern] if pattern else []
    parts = pattern.named_children[:1] if pattern.type.endswith("assignment_pattern") else pattern.named_children
    return [name for part in parts for name in _names_in(part)] if "expression" not in pattern.type else []


def _callback_of(node: Node) -> Node | None:
    """Return the function of a statement `items.forEach(…)`, which is a loop in all but name."""
    call = node.children[0] if node.type == "expression_statement" else node
    is_each = call != node and call.type == "call_expression" and field_text(call, "function").endswith(".forEach")
    given = next(iter(children_in(call, "arguments")), None) if is_each else None
    return given if given and field_text(given, "body").startswith("{") else None


class _JavaScript(FlowRewriter):
    statements: ClassVar[set[str]] = {"expression_statement", *_DECLARATIONS}
    blocks: ClassVar[set[str]] = {"statement_block", "program", "switch_case", "switch_default"}
    unevaluated: ClassVar[set[str]] = {"generator_function", "generator_function_declaration"}
    loops: ClassVar[set[str]] = {"for_statement", "for_in_statement", "while_statement", "do_statement"}
    printing: ClassVar[re.Pattern[str]] = re.compile(r"\A(?:console\.log|process\.stdout\.write)\(")
    hoists = True
    runtime = "$gw"

    def __init__(self, text: str) -> None:
        super().__init__(text, parsed("javascript", text))
        chains = map(self.chain, of_type(self.root, "subscript_expression"))
        tables = {text_of(base) for base, indices in chains if len(indices) > 1 and indices[1].type != "number"}
        self._queues = set(_ENTRY.findall(text)) - tables

    def step(self, node: Node) -> tuple[Node, Node] | None:
        base, index = node.child_by_field_name("object"), node.child_by_field_name("index")
        return (base, index) if node.type == "subscript_expression" and base and index else None

    def is_path(self, node: Node) -> bool:
        if node.parent and node in (
            node.parent.child_by_field_name("function"),
            node.parent.child_by_field_name("constructor"),
        ):
            return False
        owner = node.child_by_field_name("object") if node.type == "member_expression" else None
        return node.type in _NAMES or (owner is not None and (owner.type == "this" or self.is_path(owner)))

    def declarations(self, node: Node) -> dict[str, Declared]:
        if node.type in _DECLARATIONS:
            parts = [each for each in node.named_children if each.type == "variable_declarator"]
            pairs = ((name, each) for each in parts for name in _names_in(each.children[0]))
            return {text_of(name): Declared(node, each.child_by_field_name("value")) for name, each in pairs}
        if node.type == "for_in_statement" and node.child_by_field_name("kind"):
            return dict.fromkeys(map(text_of, self.bound_by(node)), Declared(node, node.child_by_field_name("right")))
        return dict.fromkeys(map(text_of, self.bound_by(node)), Declared(node, None)) if node.type in _FUNCTIONS else {}

    def may_hold(self, path: Node) -> bool:
        declared = self.declared(path) if path.type in _NAMES else None
        is_own = declared or (path.type == "member_expression" and field_text(path, "property") != "length")
        return bool(is_own) and not (declared and (are_moves(declared.origin) or self._is_scalar(declared.origin)))

    def _is_scalar(self, value: Node | None) -> bool:
        return value is not None and value.type in ("number", "true", "false", "unary_expression", *_FUNCTIONS)

    def alias_origin(self, declared: Declared) -> Node | None:
        origin = declared.origin
        return origin if origin and (self.step(origin) or declared.node.type == "for_in_statement") else None

    def mentions(self, statement: Node) -> Iterator[tuple[Node, Purpose]]:
        for path, purpose in super().mentions(statement):
            declared = self.declared(path)
            if not (declared and declared.node != statement and statement in ancestors(declared.node)):
                yield path, purpose

    def wrap_access(self, access: Access) -> bool:
        holder = enclosing(access.node)[1]
        if "?." in text_of(access.node) or text_of(holder).startswith("delete"):
            return False
        self.replace_with_call(access, f"$gw.cell({self.site_of_access(access)}, ", ").value")
        is_a_part = holder.type == "member_expression"
        return not (is_a_part and (field_text(holder, "property") in _CHANGING or self.assignment_to(holder)[0]))

    def probe(self, path: Node, purpose: Purpose, statement: Node) -> str:
        queued = str(text_of(path) in self._queues).lower()
        return f" $gw.probe({self.site(purpose, path, statement)}, () => {text_of(path)}, {purpose.value}, {queued});"

    def put_after(self, statement: Node, text: str) -> None:
        super().put_after(statement, f";{text}")  # Its own semicolon may be left out.

    def is_live(self, node: Node) -> bool:
        # A loop's first two clauses are statements to the grammar.
        is_clause = node.type in self.statements and node.parent and node.parent.type == "for_statement"
        return not node.has_error and not (is_clause and node.parent and node != self.body_of(node.parent))

    def function_name(self, node: Node) -> str:
        if node.type not in _FUNCTIONS or not field_text(node, "body").startswith("{") or node.has_error:
            return ""
        if {"async", "*"} & {each.type for each in node.children}:
            return ""
        named = node.parent if node.parent and node.parent.type == "variable_declarator" else node
        return field_text(named, "name").replace("constructor", "")

    def is_loop(self, node: Node) -> bool:
        return super().is_loop(node) or _callback_of(node) is not None

    def body_of(self, node: Node) -> Node | None:
        return super().body_of(_callback_of(node) or node)

    def follow(self, node: Node, site_and_slot: str, variable: Node) -> None:
        self.surround(node, "$gw.then(", f", {self.assigned(site_and_slot, variable)})")

    def shows(self, variable: Node) -> bool:
        declared = self.declared(variable)
        is_being_made = any(field_text(each, "name") == "constructor" for each in ancestors(variable))
        is_fixed = declared and declared.origin and (declared.origin.type in _FUNCTIONS or are_moves(declared.origin))
        return bool(declared or text_of(variable).startswith("this.")) and not (is_being_made or is_fixed)

    def bound_by(self, node: Node) -> list[Node]:
        node = _callback_of(node) or node
        if node.type in _FUNCTIONS:
            return _names_in(node.child_by_field_name("parameters") or node.child_by_field_name("parameter"))
        if node.type == "for_in_statement":
            return _names_in(node.child_by_field_name("left"))
        parts = (node.child_by_field_name("initializer") or node).named_children
        given = (each for each in parts if each.type == "variable_declarator" and each.child_by_field_name("value"))
        return [name for each in given for name in _names_in(each.children[0])]

    def changed_by_call(self, node: Node) -> list[Node]:
        if node.type == "assignment_expression" and node.children[0].type.endswith("_pattern"):
            return [each for each in descendants(node.children[0]) if each.parent == node.children[0] and each.is_named]
        if node.type != "call_expression" or not node.parent or self.printing.match(text_of(node)):
            return []
        function = node.children[0]
        if function.type == "member_expression":
            is_own = node.parent.type == "expression_statement" and not self.is_loop(node.parent)
            return [function] if is_own or field_text(function, "property") in _CHANGING else []
        given = ((each, self.declared(each)) for each in children_in(node, "arguments") if each.type == "identifier")
        return [each for each, found in given if found and found.origin and found.origin.type in ("array", "object")]


def rewritten(text: str) -> tuple[str, Sites]:
    return _JavaScript(text).rewritten()
