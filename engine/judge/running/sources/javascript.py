"""Outline a JavaScript source."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.judge.running.sources.outline import LEETCODE_CLASS, Function, Outline, Parameter
from engine.judge.running.sources.syntax import children_in, field_text, names_in, of_type, parsed, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_READERS = {"stdin", "readFileSync", "readFile", "readSync", "createReadStream", "createInterface"}


def _function(name: str, node: Node, in_class: bool = False) -> Function:
    lone = node.child_by_field_name("parameter")
    parameters = [
        Parameter(field_text(each, "left") or text_of(each), optional=each.type == "assignment_pattern")
        for each in ([lone] if lone else children_in(node, "parameters"))
    ]
    mentions = names_in(node.child_by_field_name("body"))
    return Function(name, parameters, in_class, mentions, private=name[0] in "_#" or name == "constructor")


def _functions(root: Node) -> Iterator[Function]:
    for node in root.children:
        if node.type == "function_declaration":
            yield _function(field_text(node, "name"), node)
        elif node.type == "class_declaration" and field_text(node, "name") == LEETCODE_CLASS:
            methods = (each for each in children_in(node, "body") if each.type == "method_definition")
            yield from (_function(field_text(each, "name"), each, in_class=True) for each in methods)
        for each in node.children:
            value = each.child_by_field_name("value") if each.type == "variable_declarator" else None
            if value and value.type in ("function_expression", "arrow_function"):
                yield _function(field_text(each, "name"), value)


def outline(text: str) -> Outline:
    root = parsed("javascript", text)
    reads = bool(names_in(root) & _READERS)
    return Outline(list(_functions(root)), reads, reads, [*map(text_of, of_type(root, "string_fragment"))])
