"""The slips that flood fills are known to make."""

from collections import deque
from collections.abc import Callable, Sequence

import numpy as np

from engine.base.text import msg
from engine.grid.board import Board, Cell, Cells
from engine.model.problem import Mistake
from engine.problems.shared import mistakes
from engine.problems.shared.mistakes import prints, slip
from engine.problems.shared.neighbours import EIGHT, FOUR, RIGHT_AND_DOWN, Moves, neighbours

_MOST_COUNTED = 100_000
Answer = Callable[[Board, Callable[[Cells], Sequence[int]]], object]
"""Answers a case, given what finds the sizes of the regions of some colours."""


def _flooded(colours: Cells, moves: Moves, seen: set[Cell] | None = None, late: bool = False) -> list[int]:
    """Return the sizes that a plain flood fill counts. A `late` one marks a cell only as it leaves the queue."""
    seen, sizes, rows = set() if seen is None else seen, [], colours.tolist()
    for row, col in np.argwhere(colours).tolist():
        if (row, col) not in seen:
            queue, size = deque([(row, col)]), 0
            seen.add((row, col))
            while queue and size < _MOST_COUNTED:
                seen.add(cell := queue.popleft())
                size += 1
                new = [
                    at
                    for at in neighbours(cell, colours.shape, moves)
                    if at not in seen and rows[at[0]][at[1]] == rows[row][col]
                ]
                queue += new
                seen.update(() if late else new)
            sizes.append(size)
    return sizes


def flood_mistakes(answer: Answer, diagonal: bool = False) -> list[Mistake]:
    moves = EIGHT if diagonal else FOUR

    def by(moves: Moves, late: bool = False) -> Callable[[Board], object]:
        return lambda board: answer(board, lambda colours: _flooded(colours, moves, late=late))

    def with_one_visited(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        seen: set[Cell] = set()
        return prints(tokens, [answer(board, lambda colours: _flooded(colours, moves, seen)) for board in boards])

    def marking_late(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        """Such a count grows exponentially, so past a point any that is as large will do."""
        huge = any(token.isdecimal() and len(token) >= len(str(_MOST_COUNTED)) for token in tokens)
        return huge or prints(tokens, map(by(moves, late=True), boards))

    if diagonal:
        touching = slip(msg("It looks as if cells that touch at a corner were not joined."), by(FOUR))
    else:
        touching = slip(msg("It looks as if cells that touch only at a corner were joined."), by(EIGHT))
    return [
        *touching,
        *slip(msg("It looks as if the flood went only right and down."), by(RIGHT_AND_DOWN)),
        Mistake(mistakes.MARKED_ON_POP, marking_late),
        Mistake(
            msg("It looks as if the visited cells were not cleared before the next case or count."),
            with_one_visited,
            exact=True,
        ),
        *mistakes.too_slow_when_small(mistakes.MARKED_ON_POP),
        mistakes.TOO_DEEP,
        *mistakes.SWAPPED_SIDES,
    ]


def count_of_ones(board: Board, sizes_in: Callable[[Cells], Sequence[int]]) -> int:
    return len(sizes_in(board.cells))
