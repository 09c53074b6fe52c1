"""A state, copied so that it outlasts its run, with the marks that draw it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import Any

import numpy as np

from engine.base.errors import GridError
from engine.base.text import Text, Words, msg, quoted
from engine.grid.board import Board, Box, Cell, Cells, Shape, box_of
from engine.model.marks import Arrows, Badges, Field, Glyph, Mark, Mask, Rects, Role, Route, Token
from engine.model.result import Fact
from engine.model.tables import NUMERIC, Table
from engine.simulation.state import Highlight, Stage, State, with_number

_RECTANGLES = Glyph.OUTLINE, Glyph.DASHED
_NUMBERED = *NUMERIC, Glyph.BADGE
_KEPT_CODE = 2
"""The number for a highlighted cell that has none of its own. It differs from the 0 and 1 of a plain board."""


def board_like(board: Board, cells: Any) -> Board:
    """Return a run's cells as a board in this one's symbols, with any more letters that the run has written."""
    values = np.array(cells)
    if values.dtype.kind == "U":
        letters, which = np.unique(values, return_inverse=True)
        symbols = "".join(dict.fromkeys([*board.symbols, *letters.tolist()]))
        return Board(np.array([*map(symbols.index, letters.tolist())], np.uint8)[which], symbols)
    if board.symbols and values.min() >= 0 and values.max() < len(board.symbols):
        return Board(values.astype(np.uint8), board.symbols)
    return Board(values.astype(np.int32))


def _copied(highlight: Highlight, data: Iterable[Any]) -> Any:
    if isinstance(data, np.ndarray):
        return data.copy()
    entries = [*data.items()] if isinstance(data, Mapping) and highlight.glyph in _NUMBERED else [*data]
    first = entries[0] if entries else ((), ())
    is_of_pairs = highlight.glyph in (*_NUMBERED, Glyph.ARROW)
    if not isinstance(first, tuple) or (is_of_pairs and not isinstance(first[0], tuple)):
        reason = msg("the highlight {name} cannot show {entry}", name=quoted(highlight.id), entry=quoted(str(first)))
        raise GridError(reason)
    return dict(entries) if highlight.glyph in _NUMBERED else entries


def numbers_in(highlight: Highlight, data: Any) -> dict[Cell, int]:
    """Return a highlight's number in each of its cells: the step along a route, or the first text on a piece."""
    if isinstance(data, np.ndarray):
        cells = np.argwhere(np.ones(data.shape, bool) if highlight.glyph in NUMERIC else data)
        return {(row, col): int(data[row, col]) for row, col in cells.tolist()}
    if highlight.glyph in _NUMBERED:
        return dict(data)
    numbers = {}
    for at, each in enumerate(data):
        if isinstance(each, Token):
            numbers[each.cell] = int(each.texts[0]) if each.texts and each.texts[0].isdecimal() else _KEPT_CODE
        elif isinstance(each, Box) or highlight.glyph is Glyph.ARROW:
            box = each if isinstance(each, Box) else Box.spanning(*each)
            numbers |= dict.fromkeys(product(range(box.top, box.bottom), range(box.left, box.right)), at)
        else:
            numbers[each] = at if highlight.glyph is Glyph.ROUTE else _KEPT_CODE
    return numbers


def _as_arrays(highlight: Highlight, data: Any, shape: Shape) -> tuple[Cells, Cells]:
    """Return a highlight's numbers as a table, and the cells that it has."""
    if isinstance(data, np.ndarray):
        return data.astype(np.int64), np.ones(shape, bool) if highlight.glyph in NUMERIC else data != 0
    numbers, known = np.zeros(shape, np.int64), np.zeros(shape, bool)
    if found := numbers_in(highlight, data):
        cells = np.array([*found])
        if not ((cells >= 0) & (cells < shape)).all():
            raise GridError(msg("a cell of the highlight {name} is not on the board", name=quoted(highlight.id)))
        numbers[tuple(cells.T)], known[tuple(cells.T)] = [*found.values()], True
    return numbers, known


def _route(cells: Iterable[Cell], role: Role, label: Words) -> Route:
    route = np.array(cells)
    return Route(route[np.append(True, np.diff(route, axis=0).any(axis=1))], role, label)


class Snapshot:
    def __init__(self, state: State, board: Board) -> None:
        """Copy a state of a run on this board."""
        if not isinstance(state.stage, Stage) or not all(isinstance(each, Highlight) for each in state.shown):
            raise GridError(msg("a state needs a Stage, and a Highlight for each key of what it shows"))
        self.when = state.when if isinstance(state.when, int) else tuple(state.when)
        self.stage, self.sentence, self.piece = state.stage, state.sentence, state.piece
        if [*map(len, state.cells)] != [board.shape[1]] * board.shape[0]:
            raise GridError(msg("a state's cells must keep the size of the board"))
        self.board = board_like(board, state.cells)
        self.shown = {highlight: _copied(highlight, data) for highlight, data in state.shown.items()}
        self.facts: list[Fact] = [
            (label, value if isinstance(value, Text) else str(value)) for label, value in state.facts
        ]
        self.aside = state.aside and (state.aside[0], board_like(board, state.aside[1]))
        self._numbers: dict[Highlight, tuple[Cells, Cells]] = {}

    def numbers_of(self, highlight: Highlight) -> tuple[Cells, Cells]:
        if highlight not in self._numbers:
            self._numbers[highlight] = _as_arrays(highlight, self.shown.get(highlight, ()), self.board.shape)
        return self._numbers[highlight]

    def table_of(self, highlight: Highlight) -> Table:
        numbers, known = self.numbers_of(highlight)
        return Table("", highlight.title, numbers, highlight.glyph, known)

    def marks_of(self, highlight: Highlight) -> list[Mark]:
        data, glyph, role, label = self.shown.get(highlight, ()), highlight.glyph, highlight.role, highlight.title
        if not len(data):
            return []
        if highlight.sprite or glyph is Glyph.RING:
            return [
                each if isinstance(each, Token) else Token(each, None, role, label, highlight.sprite) for each in data
            ]
        if glyph is Glyph.ROUTE:
            return [_route(data, role, label)]
        if glyph is Glyph.ARROW:
            return [Arrows([(*start, *end) for start, end in data], role, label)]
        if glyph is Glyph.BADGE:
            return [Badges({Box.at(*cell): str(number) for cell, number in data.items()}, role, label)]
        if glyph is Glyph.REGIONS:
            return [Field.of_regions(data, label), Mask.of_borders(data, role, msg("the borders of regions"))]
        if glyph in _RECTANGLES:
            return [Rects([each if isinstance(each, Box) else box_of(each) for each in data], role, glyph, label=label)]
        if glyph in NUMERIC:
            return self.table_of(highlight).marks()
        return [Mask(self.numbers_of(highlight)[1], role, glyph, label=label)]

    @property
    def marks(self) -> list[Mark]:
        """The marks that its step shows."""
        return self._marks(each for each in self.shown if each.in_steps)

    @property
    def board_marks(self) -> list[Mark]:
        """The marks that are drawn wherever its board is: the pieces, and the numbers that programs keep."""
        return self._marks(each for each in self.shown if each.kept or each.sprite)

    def _marks(self, highlights: Iterable[Highlight]) -> list[Mark]:
        return [*(mark for each in highlights for mark in self.marks_of(each)), *filter(None, [self.piece])]

    def sentences_on(self, cell: Cell, highlights: Iterable[Highlight]) -> Iterator[Words]:
        """Yield the sentence of each of these highlights that covers this cell."""
        for highlight in highlights:
            numbers, known = self.numbers_of(highlight)
            if highlight.sentence and known[cell]:
                yield with_number(highlight.sentence, int(numbers[cell]))
