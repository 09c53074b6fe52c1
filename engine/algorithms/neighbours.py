"""The moves that lead from a cell to its neighbours."""

from collections.abc import Sequence

from engine.grid.board import Cell, Shape

Moves = Sequence[Cell]
FOUR: Moves = (-1, 0), (0, 1), (1, 0), (0, -1)
"""The moves north, east, south and west, in that order."""
UP, RIGHT, DOWN, LEFT = FOUR
EIGHT: Moves = *FOUR, (-1, 1), (1, 1), (1, -1), (-1, -1)
KNIGHT: Moves = (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)
ARROWS = dict(zip(EIGHT, "↑→↓←↗↘↙↖", strict=True))
RIGHT_AND_DOWN: Moves = (0, 1), (1, 0)


def neighbours(cell: Cell, shape: Shape, moves: Moves = FOUR) -> list[Cell]:
    row, col = cell
    return [
        (row + down, col + across)
        for down, across in moves
        if 0 <= row + down < shape[0] and 0 <= col + across < shape[1]
    ]
