"""Rewrite a C++ source. The runtime's templates tell tables and queues from other things."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from engine.languages.braces import Access, ancestors, are_moves
from engine.languages.native.declarations import (
    plain_fields,
)
from engine.languages.native.rewrite import NativeRewriter
from engine.languages.sites import Purpose, Sites
from engine.languages.syntax import field_text, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_SCALARS = "primitive_type", "sized_type_specifier"
_ONLY_LOOKING = re.compile(r"\s*\.\s*(front|back|top|size|empty|count|find)\b")
_PRINTING = re.compile(r"((?:std::)?cout)\s*<<")


class _Cpp(NativeRewriter):
    def __init__(self, text: str) -> None:
        super().__init__(text, "cpp")

    def may_hold(self, path: Node) -> bool:
        declared, declarators = self.found(path)
        if not declared or are_moves(declared.origin) or text_of(path) == "argv":
            return False
        kind, kinds = declared.node.child_by_field_name("type"), [each.type for each in declarators]
        # In a block, `vector<vector<int>> a(n, row);` is parsed as a function, but is a variable.
        if "function_declarator" in kinds and not self.is_live(declared.node):
            return False
        is_unset = "pointer_declarator" in kinds and not declared.origin and declared.node.type == "declaration"
        if is_unset and path.parent in declarators:
            return False
        parent = path.parent or path
        if _ONLY_LOOKING.match(text_of(parent)[len(text_of(path)) :]):
            return False
        return kind is None or kind.type not in _SCALARS or self.least_rank(path) > 1

    def _spelled(self, path: Node) -> str:
        """Return what the runtime is given for a path: itself, or a view if its lengths may be variables."""
        (declared, declarators), name = self.found(path), text_of(path)
        sizes = [field_text(each, "size") for each in declarators if each.type == "array_declarator"]
        local = declared and declared.node.type == "declaration" and self.is_live(declared.node)
        if not local or all(size.isdecimal() or not size for size in sizes):
            return name
        levels = [name + "[0]" * depth for depth in range(len(sizes) + 1)]
        return f"gw::span(&{levels[-1]}, {', '.join(f'sizeof({level})' for level in levels[:-1])})"

    def record_access(self, access: Access, site: int, action: int) -> None:
        table = self._spelled(access.base)
        for axis, index in enumerate(access.indices):
            last = axis == len(access.indices) - 1
            self.surround(index, f"gw::at({site}, {table}, {axis}, {action if last else 0}, (", "))")

    def probe(self, path: Node, purpose: Purpose, statement: Node) -> str:
        return f" gw::probe({self.site(purpose, path, statement)}, {self._spelled(path)}, {purpose.value});"

    def shows(self, variable: Node) -> bool:
        declared, declarators = self.found(variable)
        if not declared or text_of(variable) in ("argc", *self.not_tables) or self.least_rank(variable) > 1:
            return False
        functions = (each for each in ancestors(variable) if each.type == "function_definition")
        is_being_made = any(not self.function_name(each) for each in functions)
        return not is_being_made and not {"function_declarator", "pointer_declarator"} & {
            each.type for each in declarators
        }

    def assigned(self, site_and_slot: str, value: Node | None) -> str:
        return f"gw::assigned({site_and_slot}, {self._spelled(value) if value else 0})"

    def follow(self, node: Node, site_and_slot: str, variable: Node) -> None:
        if self.is_unused(node):
            self.surround(node, "((void)(", f"), {self.assigned(site_and_slot, variable)})")
        else:
            self.surround(node, f"gw::then_assigned({site_and_slot}, {self._spelled(variable)}, (", "))")

    def _add_speller(self, struct: Node, body: Node) -> None:
        """Give a struct or a class a method that spells it."""
        if (
            (fields := plain_fields(struct))
            and not struct.has_error
            and (struct.next_named_sibling or field_text(struct, "name"))
        ):
            adding = "".join(f'gw::add_field("{name}", {name}); ' for name in map(text_of, fields))
            self.replace(body.end_byte - 1, body.end_byte - 1, f" public: void gw_spell() const {{ {adding}}} ")

    def _follow_assignment(self, node: Node, target: Node) -> None:
        """Catch `return best = …`, where `best` refers to a cell, as no probe can come after it."""
        base = self.chain(target)[0]
        tables = [each for each in self.behind(base)[1:] if self.may_hold(each)] if self.is_path(base) else []
        if tables and node not in self._targets:
            site = self.site(Purpose.MENTION, tables[-1], node)
            self.surround(node, f"gw::probed({site}, {self._spelled(tables[-1])}, (", "))")

    def visit(self, node: Node) -> None:
        super().visit(node)
        if node.type == "assignment_expression" and node.parent and node.parent.type != "expression_statement":
            if self.is_live(node):
                self._follow_assignment(node, node.children[0])
        elif node.type in ("struct_specifier", "class_specifier") and (body := node.child_by_field_name("body")):
            self._add_speller(node, body)
        elif node.type == "expression_statement" and (stream := _PRINTING.match(text_of(node))) and self.is_live(node):
            self.surround(node.children[0], f"(gw::Tee({self.site_of_print(node)}, {stream[1]}), ", ")")
        elif node.type == "new_expression" and (array := node.child_by_field_name("declarator")):
            if (length := array.child_by_field_name("length")) and self.is_live(node):
                self.surround(node, "gw::allocated(", ")")
                self.surround(length, "gw::counted(", ")")
        elif node.type == "delete_expression" and "[" in map(text_of, node.children) and self.is_live(node):
            self.surround(node.named_children[-1], "gw::released(", ")")


def rewritten(text: str) -> tuple[str, Sites]:
    return _Cpp(text).rewritten()
