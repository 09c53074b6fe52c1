"""Rewrite a C source. C has no templates, so only what is declared as a table is followed."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from engine.languages.braces import Access, are_moves
from engine.languages.native.declarations import (
    declarators_of,
    is_indirect,
    names_declared,
    plain_fields,
)
from engine.languages.native.rewrite import NativeRewriter
from engine.languages.sites import Purpose, Sites
from engine.languages.syntax import field_text, of_type, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_LEVELS = "array_declarator", "pointer_declarator"
_NUMBERS = re.compile(r"(?:(?:un)?signed|long|short|int|char|float|double|_?[Bb]ool|size_t|u?int\d+_t|ll| )+")


def _type_name(declaration: Node) -> str:
    return " ".join(field_text(declaration, "type").split("{")[0].split())


class _C(NativeRewriter):
    def __init__(self, text: str) -> None:
        super().__init__(text, "c")
        self._type_ranks: dict[str, int] = {"void": -9, "FILE": -9}
        self._spellers: dict[str, str] = {}
        for struct in of_type(self.root, "struct_specifier"):
            self._add_speller(struct)
        for node in of_type(self.root, "type_definition"):
            for name in names_declared(node):
                own = sum(each.type in _LEVELS for each in declarators_of(name))
                self._type_ranks[text_of(name)] = own + self._rank_of_type(node)

    def _rank_of_type(self, declaration: Node) -> int:
        return self._type_ranks.get(_type_name(declaration), 0)

    def least_rank(self, path: Node) -> int:
        declared, declarators = self.found(path)
        if not declared or any(each.type == "function_declarator" for each in declarators):
            return 0
        return self._rank_of_type(declared.node) + sum(each.type in _LEVELS for each in declarators)

    def may_hold(self, path: Node) -> bool:
        declared, declarators = self.found(path)
        if not declared or self.least_rank(path) not in (2, 3) or are_moves(declared.origin):
            return False
        if self.least_rank(path) == 3 and self._speller(path) != "0":
            return False
        is_unset = is_indirect(declared) and not declared.origin and declared.node.type == "declaration"
        return not (is_unset and path.parent in declarators) and text_of(path) != "argv"

    def wrap_access(self, access: Access) -> bool:
        return len(access.indices) == self.least_rank(access.base) and super().wrap_access(access)

    def record_access(self, access: Access, site: int, action: int) -> None:
        opening = f"GW_CELL{len(access.indices)}({site}, {action}, {self._speller(access.base)}, "
        self.replace_with_call(access, opening, ")")

    def probe(self, path: Node, purpose: Purpose, statement: Node) -> str:
        site = self.site(purpose, path, statement)
        table = f"GW_TABLE{self.least_rank(path)}({self._speller(path)}, {text_of(path)})"
        return f" gw_probe({site}, {table}, {purpose.value});"

    def _speller(self, path: Node) -> str:
        """Return the function that spells a path's structs, or 0 if it has none."""
        declared = self.found(path)[0]
        return self._spellers.get(_type_name(declared.node), "0") if declared else "0"

    def _add_speller(self, struct: Node) -> None:
        """Follow a struct's definition with a function that spells one."""
        whole = struct if struct.parent == self.root else struct.parent or struct
        aliases = names_declared(whole) if whole.type == "type_definition" else []
        names = [
            *(f"struct {name}" for name in [field_text(struct, "name")] if name),
            *(text_of(each) for each in aliases if each.parent == whole),
        ]
        fields = [each for each in plain_fields(struct) if each.parent and _NUMBERS.fullmatch(_type_name(each.parent))]
        if names and fields and whole.parent == self.root:
            function = f"gw_spell_{struct.start_byte}"
            self._spellers |= dict.fromkeys(names, function)
            adding = "".join(f'gw_add_field("{name}", GW_VALUE(gw_it->{name})); ' for name in map(text_of, fields))
            end = (whole.next_sibling if whole == struct and whole.next_sibling else whole).end_byte
            self.replace(
                end, end, f" static void {function}(const void *gw_at) {{ const {names[0]} *gw_it = gw_at; {adding}}}"
            )

    def shows(self, variable: Node) -> bool:
        declared, declarators = self.found(variable)
        kinds = [each.type for each in declarators if each.type != "init_declarator"]
        if not declared or text_of(variable) == "argc":
            return False
        if self._speller(variable) != "0":
            return not kinds
        is_list = (
            kinds == ["array_declarator"]
            and declared.node.type == "declaration"
            and "extern" not in text_of(declared.node)
        )
        return (
            bool(_NUMBERS.fullmatch(_type_name(declared.node)))
            and (is_list or not kinds)
            and text_of(variable) not in self.not_tables
        )

    def assigned(self, site_and_slot: str, value: Node | None) -> str:
        text, is_name = text_of(value) or "0", value is not None and value.type == "identifier"
        if value and is_name and (speller := self._speller(value)) != "0":
            return f"gw_assigned({site_and_slot}, gw_record({speller}, &{text}))"
        kind = "LIST" if value and is_name and self.least_rank(value) else "VALUE"
        return f"gw_assigned({site_and_slot}, GW_{kind}({text}))"

    def follow(self, node: Node, site_and_slot: str, variable: Node) -> None:
        call = self.assigned(site_and_slot, variable)
        self.surround(node, *(("(", f", {call})") if self.is_unused(node) else (f"GW_THEN({call}, ", ")")))


def rewritten(text: str) -> tuple[str, Sites]:
    return _C(text).rewritten()
