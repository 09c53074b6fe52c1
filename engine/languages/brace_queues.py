"""Find the queues of places that a source builds for itself: from arrays, or from one queue for each number.

    qx[tail] = x; qy[tail++] = y;
    queue[tail][0] = x; queue[tail++][1] = y;
    queue[tail++] = (Point){x, y};
    xs.add(x); ys.add(y);

The runtimes know nothing of these. Each number that goes in is recorded as a variable is, and
`engine.tracing.built_queues` puts the entries together.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from engine.languages.braces import Rewriter, operator_of, statement_of
from engine.languages.sites import Purpose
from engine.languages.syntax import children_in, of_type, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_SLOT = re.compile(r"(\w+)\[(?:\+\+)?(\w+)(?:\+\+)?\](\[\d\]|\.\w+)?")
_ADDING = re.compile(r"(\w+)\.(?:add|offer|addLast|offerLast|push|push_back)\(([^,]*)\);")
_TAKING = r"\b{}\.(?:poll|remove|pop|pollFirst|removeFirst|pop_front|shift)\(\)"
_PLAIN_NUMBER = re.compile(r"(?!.*(?:\+\+|--))[\w\s+\-*.\[\]]+")
_ENTRIES = "initializer_list", "array_initializer", "argument_list"
_CALLS = "call_expression", "method_invocation"


class Note(NamedTuple):
    """What to record after a statement."""

    statement: Node
    purpose: Purpose
    queue: str
    value: Node | None = None
    column: tuple[int, int] = (0, 0)


def _compact(node: Node | None) -> str:
    return re.sub(r"\s", "", text_of(node))


def _array_of(column: str) -> str:
    """Return `queue` for a column such as `queue[0]` or `queue.x`."""
    return re.split(r"[\[.]", column)[0]


class BuiltQueues:
    def __init__(self, source: Rewriter) -> None:
        self._source, root = source, source.root
        self._stores: dict[str, list[tuple[str, Node, Node]]] = defaultdict(list)
        """By the name of a tail: each number that is stored at it, with its column and its statement."""
        self._changes = of_type(root, "assignment_expression", "update_expression", "augmented_assignment_expression")
        for node in self._changes:
            if (slot := _SLOT.fullmatch(_compact(node.children[0]))) and text_of(node.children[1]) == "=":
                entry = next(iter(of_type(node.children[2], *_ENTRIES)), None)
                for at, value in enumerate(entry.named_children if entry else node.children[2:]):
                    column = slot[1] + (f"[{at}]" if entry else slot[3] or "")
                    self._stores[slot[2]].append((column, value, statement_of(node)))
        compared = {
            (text_of(node.children[0]), text_of(node.children[2]))
            for node in of_type(root, "binary_expression")
            if operator_of(node) in ("<", "<=", ">", "!=", "==", "!==", "===")
        }
        used = {slot.group(1, 2) for slot in _SLOT.finditer(_compact(root))}
        self._heads = {
            tail: head
            for pair in sorted(compared)
            for head, tail in (pair, pair[::-1])
            if head not in self._stores and len(arrays := self._columns(tail)) > 1
            if all((_array_of(column), head) in used for column in arrays) and self._steps_alone(head)
        }
        self.arrays = {_array_of(column) for tail in self._heads for column in self._columns(tail)}
        """The names of the arrays that are queues, and so no tables."""

    def _columns(self, tail: str) -> list[str]:
        return [*dict.fromkeys(column for column, _, _ in self._stores.get(tail, ()))][:4]

    def _changes_of(self, name: str) -> Iterator[tuple[Node, bool]]:
        """Yield what changes a variable, and whether that moves it on from where it was."""
        for node in self._changes:
            if text_of(node.named_children[0]) == name:
                yield node, text_of(node.children[1]) != "=" or name in re.findall(r"\w+", text_of(node.children[2]))
        for node in of_type(self._source.root, "init_declarator", "variable_declarator"):
            yield from [(node, False)] if text_of(node.children[0]) == name else ()

    def _steps_alone(self, head: str) -> bool:
        """Say whether a variable is moved on by statements, as against a loop's counter that runs up to a count."""
        return any(
            steps and statement_of(node).type in self._source.statements for node, steps in self._changes_of(head)
        )

    def _of_arrays(self, tail: str, head: str) -> Iterator[Note]:
        columns = self._columns(tail)
        name = ", ".join(dict.fromkeys(_array_of(column) for column in columns))
        for node, steps in self._changes_of(tail):
            yield from () if steps else [Note(statement_of(node), Purpose.EMPTY, name)]
        for column, value, statement in self._stores[tail]:
            if column in columns and _PLAIN_NUMBER.fullmatch(text_of(value)):
                yield Note(statement, Purpose.PUT, name, value, (columns.index(column), len(columns)))
        yield from (Note(statement_of(node), Purpose.TAKE, name) for node, steps in self._changes_of(head) if steps)

    def _of_pairs(self) -> Iterator[Note]:
        """Yield the notes of queues that are added to one after the other, and taken from."""
        statements, text = of_type(self._source.root, *self._source.statements), _compact(self._source.root)
        adds = {node: found for node in statements if (found := _ADDING.fullmatch(_compact(node)))}
        adds = {node: found for node, found in adds.items() if _PLAIN_NUMBER.fullmatch(found[2])}
        pairs = {
            (found[1], adds[node.next_named_sibling][1])
            for node, found in adds.items()
            if node.next_named_sibling in adds and node.next_named_sibling
        }
        taken = set[str]()
        for pair in sorted(pairs, key=lambda each: text.index(f"{each[0]}.")):
            if len({*pair} - taken) < 2 or not all(
                re.search(_TAKING.format(name), text_of(self._source.root)) for name in pair
            ):
                continue
            taken.update(pair)
            name = ", ".join(pair)
            for node in statements:
                if node in adds and adds[node][1] in pair:
                    value = children_in(of_type(node, *_CALLS)[0], "arguments")[0]
                    yield Note(node, Purpose.PUT, name, value, (pair.index(adds[node][1]), 2))
                elif re.search(_TAKING.format(pair[0]), text_of(node)):
                    yield Note(node, Purpose.TAKE, name)
                elif pair[0] in self._source.declarations(node) or re.match(rf"{pair[0]}(=|\.clear\()", _compact(node)):
                    yield Note(node, Purpose.EMPTY, name)

    def notes(self) -> Iterator[Note]:
        every = [
            *(note for tail, head in self._heads.items() for note in self._of_arrays(tail, head)),
            *self._of_pairs(),
        ]
        return (note for note in every if note.statement.type in self._source.statements)
