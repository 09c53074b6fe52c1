"""The small helpers that a student would write over lists of lists. They appear in the listings that use them."""

from collections.abc import Container, Sequence
from typing import Any

from engine.algorithms.neighbours import FOUR, Moves
from engine.grid.board import Cell

PlainGrid = Sequence[Sequence[Any]]


def cells_with(grid: PlainGrid, *values: object) -> list[Cell]:
    found = []
    for r, row in enumerate(grid):
        for c, value in enumerate(row):
            if value in values:
                found.append((r, c))
    return found


def is_inside(grid: PlainGrid, r: int, c: int) -> bool:
    return 0 <= r < len(grid) and 0 <= c < len(grid[0])


def ahead(cell: Cell, way: Cell) -> Cell:
    return cell[0] + way[0], cell[1] + way[1]


def around(grid: PlainGrid, cell: Cell, ways: Moves = FOUR) -> list[Cell]:
    near = [(cell[0] + r, cell[1] + c) for r, c in ways]
    return [x for x in near if is_inside(grid, *x)]


def fallen(grid: PlainGrid, gone: Container[Cell], gap: object) -> list[list[Any]]:
    """Return the grid without some cells, and with all the others dropped to the bottom of their columns."""
    after = [[gap] * len(row) for row in grid]
    for c in range(len(grid[0])):
        floor = len(grid)
        for r in reversed(range(len(grid))):
            if grid[r][c] != gap and (r, c) not in gone:
                floor -= 1
                after[floor][c] = grid[r][c]
    return after
