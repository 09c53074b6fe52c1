"""Outline a C or C++ source."""

from __future__ import annotations

from collections.abc import Iterator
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

_READERS = {"cin", "stdin", "scanf", "scanf_s", "fscanf", "getchar", "getchar_unlocked", "_getchar_nolock", "gets"}
_READERS |= {"gets_s", "fgets", "fread", "ifstream", "STDIN_FILENO", "mmap"}


def _function(definition: Node, in_class: bool, private: bool = False) -> Iterator[Function]:
    for head in of_type(definition.child_by_field_name("declarator"), "function_declarator")[:1]:
        holder, _, name = field_text(head, "declarator").rpartition("::")
        parameters = [
            FunctionParameter(
                "".join(map(text_of, of_type(each.child_by_field_name("declarator"), "identifier")[:1])),
                DeclaredType.spelled(tokens_in(each.child_by_field_name("type"))),
                each.type.startswith("optional"),
                sum(token in ("*", "[") for token in tokens_in(each)),
            )
            for each in children_in(head, "parameters")
            if text_of(each) != "void"
        ]
        if holder in ("", LEETCODE_CLASS) and name != LEETCODE_CLASS and name.isidentifier():
            mentions = names_in(definition.child_by_field_name("body"))
            nothing = field_text(definition, "type") == "void"
            yield Function(name, parameters, in_class or bool(holder), mentions, nothing, private)


def _functions(root: Node) -> Iterator[Function]:
    for node in root.children:
        if node.type == "function_definition":
            yield from _function(node, in_class=False)
    for holder in of_type(root, "class_specifier", "struct_specifier"):
        private = holder.type == "class_specifier"
        for member in children_in(holder, "body") if field_text(holder, "name") == LEETCODE_CLASS else ():
            if member.type == "access_specifier":
                private = text_of(member) != "public"
            elif member.type == "function_definition":
                yield from _function(member, True, private)


def _reads(root: Node, grammar: str) -> bool:
    """Say whether it reads input. `cin.tie(0)` alone does not: LeetCode solutions often have it."""
    names = set(names_in(root))
    tied = [
        node for node in of_type(root, "field_expression") if field_text(node, "field") in ("tie", "sync_with_stdio")
    ]
    if sum(tokens_in(node).count("cin") for node in tied) == tokens_in(root).count("cin"):
        names.discard("cin")
    for macro in of_type(root, "preproc_def", "preproc_function_def"):
        if field_text(macro, "name") in names_in(root, ["preproc_def", "preproc_function_def"]):
            names |= names_in(parsed(grammar, field_text(macro, "value") + ";"))
    raw = any(tokens_in(call)[:3] == ["read", "(", "0"] for call in of_type(root, "call_expression"))
    return raw or bool(names & _READERS)


def outline(grammar: str, text: str) -> SourceOutline:
    root = parsed(grammar, text)
    return SourceOutline(list(_functions(root)), _reads(root, grammar), strings=strings_in(root), code=code_in(root))
