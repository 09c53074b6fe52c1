"""Random values for a case's fields. The ends of every range come often, as that is where slips show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.algorithms.neighbours import neighbours
from engine.forms.field_values import nearest, with_list
from engine.forms.layout import Layout, Repeat
from engine.forms.layout_items import Datum, Number, Position, Rectangle, Word
from engine.forms.layout_text import MAX_ENTRIES
from engine.grid.board import Board, Box, Fields, Point

if TYPE_CHECKING:
    from numpy.random import Generator

_NEAR = 10
_SHORT = 50
"""Entries. A list that can be no longer is often made that long, as a slip in a simulation takes turns to show."""
_LONG = 1000
"""Entries. Longer lists of rectangles are drawn all at once."""
_USUAL_LENGTHS = (0, 1, 2, 3, 5, 8, 12)
"""Beyond the least."""


@dataclass
class FieldMaker:
    layout: Layout
    random: Generator

    def filled(self, board: Board, side: int, longest: bool = False) -> Board:
        """Return the board with a value in each field. A number that the side bounds, such as K, gets `side`."""
        for field in self.layout.fields:
            if isinstance(field, Repeat):
                board = with_list(field, board, self._entries(field, board, longest))
                continue
            if isinstance(field, Number) and field.high == "side":
                value = nearest(field.allowed(board.shape, board.fields), side)
            else:
                value = self._value(field, board, board.fields)
            board = board.with_fields({**board.fields, field.name: value})
        return board

    def _among(self, allowed: range) -> int:
        chance, low, high = self.random.random(), allowed.start, max(allowed.start, allowed.stop - 1)
        if chance < 0.25:
            return low if chance < 0.125 else high
        if chance < 0.55:
            plainest = nearest(allowed, 0)
            low, high = max(low, plainest - _NEAR), min(high, plainest + _NEAR)
        return int(self.random.integers(low, high, endpoint=True))

    def _value(self, item: Datum, board: Board, fields: Fields) -> Any:
        if isinstance(item, Number):
            return self._among(item.allowed(board.shape, fields))
        if isinstance(item, Word):
            length = 1 if item.choices else self._among(range(item.shortest, item.longest + 1))
            if (
                item.letters
                and set(board.symbols) <= set(item.letters)
                and board.symbols
                and self.random.random() < 0.7
            ):
                return self._spelled_on(board, int(self.random.integers(item.shortest, item.longest + 1)))
            parts = item.choices or item.letters or "ab"
            return "".join(parts[at] for at in self.random.integers(len(parts), size=length))
        one, other = (Point(*(self._among(range(side)) for side in board.shape)) for _ in range(2))
        return one if isinstance(item, Position) else Box.spanning(one, other)

    def _spelled_on(self, board: Board, length: int) -> str:
        """Return the letters along a random walk. A word of random letters is hardly ever on the board."""
        cell, word, seen = tuple(self.random.integers(board.shape).tolist()), "", set()
        while len(word) < length:
            word += board.spell(int(board.cells[cell]))
            seen.add(cell)
            around = neighbours((cell[0], cell[1]), board.shape) or [(cell[0], cell[1])]
            onwards = [each for each in around if each not in seen] or around
            cell = onwards[self.random.integers(len(onwards))]
        return word

    def _entries(self, repeat: Repeat, board: Board, longest: bool) -> list[Any]:
        lengths = self.layout.count_of(repeat).allowed(board.shape, board.fields)[: MAX_ENTRIES + 1]
        if repeat.paints and isinstance(repeat.items[0], Position):
            # The pattern's own cells come first, so that the list paints that pattern if it may be so long.
            order = self.random.permutation(board.cells.size)
            order = order[np.argsort(board.cells.flat[order] == 0, kind="stable")]
            length = nearest(lengths, int(np.count_nonzero(board.cells)))
            return [Point(*divmod(at, board.shape[1])) for at in order[:length].tolist()]
        longest = longest or (len(lengths) <= _SHORT and self.random.random() < 0.3)
        wanted = MAX_ENTRIES if longest else lengths.start + int(self.random.choice(_USUAL_LENGTHS))
        length, rising = nearest(lengths, wanted), {}
        if length > _LONG and isinstance(repeat.items[0], Rectangle) and len(repeat.items) == 1:
            corners = np.sort(self.random.integers(board.shape, size=(length, 2, 2)), axis=1) + np.array([[0], [1]])
            return [*map(Box._make, corners.reshape(length, 4).tolist())]
        for item in repeat.items:
            if isinstance(item, Number) and item.rising:
                allowed = item.allowed(board.shape, board.fields)
                length = min(length, len(allowed))
                among = allowed if self.random.random() < 0.3 else allowed[: 3 * length + _NEAR]
                rising[item.name] = sorted(among[at] for at in self.random.choice(len(among), length, replace=False))
        entries, fields = [], dict(board.fields)
        for number in range(length):
            for item in repeat.items:
                fields[item.name] = (
                    rising[item.name][number] if item.name in rising else self._value(item, board, fields)
                )
            entries.append(repeat.entry_of([fields[item.name] for item in repeat.items]))
        return entries
