"""Read the declarations of a C or C++ source: which names they declare, and with what."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.languages.braces import Declared, ancestors
from engine.languages.syntax import children_in, of_type, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

FUNCTIONS = "function_definition", "lambda_expression"
_DECLARATIONS = {"declaration", "field_declaration", "parameter_declaration", "type_definition"}
_NAMES = "identifier", "field_identifier", "type_identifier"


def declarators_of(name: Node) -> Iterator[Node]:
    """Yield the declarators around a declared name, from the inside out."""
    for node in ancestors(name):
        if not node.type.endswith("declarator"):
            return
        yield node


def name_in(declarator: Node | None) -> Node | None:
    while declarator and declarator.type not in _NAMES:
        inner = declarator.child_by_field_name("declarator")
        declarator = inner or next(iter(declarator.named_children), None)
    return declarator


def names_declared(node: Node) -> list[Node]:
    names = []
    for name in filter(None, map(name_in, node.children_by_field_name("declarator"))):
        holder = name.parent or name
        names += holder.named_children if holder.type == "structured_binding_declarator" else [name]
    return names


def parameters_of(function: Node) -> list[Node]:
    lists = of_type(function.child_by_field_name("declarator"), "parameter_list")
    return lists[0].named_children if lists else []


def _initial_value(name: Node) -> Node | None:
    initialisers = (each for each in declarators_of(name) if each.type == "init_declarator")
    return next((each.child_by_field_name("value") for each in initialisers), None)


def declared_by(node: Node) -> dict[str, Declared]:
    """Return the names that a declaration, a range loop or a function's parameters declare."""
    if node.type == "for_range_loop":
        return {text_of(name): Declared(node, node.child_by_field_name("right")) for name in names_declared(node)}
    if node.type in _DECLARATIONS:
        return {text_of(name): Declared(node, _initial_value(name)) for name in names_declared(node)}
    given = parameters_of(node) if node.type in FUNCTIONS else []
    return {name: found for each in given for name, found in declared_by(each).items()}


def is_indirect(declared: Declared) -> bool:
    """Say whether a declaration is of references or pointers."""
    declarators = declared.node.children_by_field_name("declarator")
    return any(re.match(r"\(?\s*[&*]", text_of(each)) for each in declarators)


def plain_fields(struct: Node) -> list[Node]:
    """Return the names of a struct's or a class's fields that are neither static, arrays nor pointers."""
    fields = [each for each in children_in(struct, "body") if each.type == "field_declaration"]
    own = (each for each in fields if not text_of(each).startswith("static"))
    names = (name for each in own for name in each.children_by_field_name("declarator"))
    return [name for name in names if name.type == "field_identifier"]
