"""Parse a source with tree-sitter, and walk the tree."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node


def parsed(grammar: str, text: str) -> Node:
    """Return the root of a source's tree. The package `tree_sitter_<grammar>` is loaded only now."""
    from tree_sitter import Language, Parser

    return Parser(Language(import_module(f"tree_sitter_{grammar}").language())).parse(text.encode()).root_node


def parsed_if_code(grammar: str, text: str) -> Node | None:
    """Parse pasted text, unless it lacks the punctuation of a language with braces."""
    closed = any(line.rstrip().endswith((";", "{", "}", ")")) for line in text.splitlines())
    return parsed(grammar, text) if closed and set(text) & set("{;=") else None


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field_text(node: Node, field: str) -> str:
    return text_of(node.child_by_field_name(field))


def children_in(node: Node, field: str) -> list[Node]:
    """Return the named children of a node's field, less its comments."""
    holder = node.child_by_field_name(field)
    return [child for child in holder.named_children if not child.is_extra] if holder else []


def descendants(root: Node | None, skipping: Collection[str] = ()) -> Iterator[Node]:
    """Yield a node and all below it in the order of the source, but nothing in nodes of the types to skip."""
    waiting = [root] if root else []
    while waiting:
        node = waiting.pop()
        if node.type not in skipping:
            yield node
            waiting += reversed(node.children)


def of_type(root: Node | None, *types: str) -> list[Node]:
    return [node for node in descendants(root) if node.type in types]


def tokens_in(root: Node | None) -> list[str]:
    return [text_of(node) for node in descendants(root) if not node.child_count and not node.is_extra]


def code_in(root: Node) -> str:
    """Return a source without its comments."""
    return " ".join(tokens_in(root))


def strings_in(root: Node) -> list[str]:
    """Return the string literals of a Java, C or C++ source, without their quotes and with single backslashes."""
    return [text_of(node)[1:-1].replace("\\\\", "\\") for node in of_type(root, "string_literal")]


def names_in(root: Node | None, skipping: Collection[str] = ()) -> frozenset[str]:
    """Return the identifiers of every kind. Words in comments and strings are none."""
    nodes = descendants(root, skipping)
    return frozenset(text_of(node) for node in nodes if node.type.endswith("identifier") and not node.child_count)


def flaws_in(root: Node) -> int:
    """Return how many bytes of a source the grammar cannot account for."""
    return sum(max(1, n.end_byte - n.start_byte) for n in descendants(root) if n.is_error or n.is_missing)
