"""List the cells that each phase of a run changes, to find where a user's program first differs."""

from collections.abc import Iterable, Iterator

import numpy as np

from engine.grid.board import Board, Cell
from engine.model.tables import Turn
from engine.simulation.simulation import rows_of
from engine.simulation.snapshot import numbers_in
from engine.simulation.state import Rows, State


def _changed(before: Rows, after: Rows) -> Iterator[Cell]:
    for row, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            yield from ((row, col) for col, value in enumerate(new) if value != old[col])


def turns_of(states: Iterable[State], board: Board) -> Iterator[Turn]:
    """Yield the changes to the board as a program would keep it: its cells, under the highlights that are `kept`."""
    rows, marks, codes = rows_of(board), dict[Cell, int](), {letter: at for at, letter in enumerate(board.symbols)}
    pending: tuple[object, Turn] | None = None
    for state in states:
        if pending:
            yield pending[1]._replace(is_over=pending[0] != state.when)
        before, marked = rows, marks
        rows = state.cells.tolist() if isinstance(state.cells, np.ndarray) else [[*row] for row in state.cells]
        marks = {}
        for highlight in (each for each in state.shown if each.kept):
            marks |= numbers_in(highlight, state.shown[highlight])
        written = {}
        for row, col in {*_changed(before, rows), *(cell for cell, _ in marks.items() ^ marked.items())}:
            value = marks.get((row, col), rows[row][col])
            written[row, col] = codes.get(value, len(codes)) if isinstance(value, str) else int(value)
        pending = state.when, Turn(written, state.piece and state.piece.cell)
    yield from [pending[1]] if pending else ()
