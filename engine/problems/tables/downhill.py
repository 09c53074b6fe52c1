"""Count the paths that go down at every step."""

from dataclasses import replace

import numpy as np

from engine.algorithms.neighbours import neighbours
from engine.algorithms.recurrences import HEIGHTS, TOO_MANY, ways_downhill
from engine.base.errors import UnsuitableError
from engine.base.text import msg
from engine.forms.form import Pattern
from engine.grid.board import Board, Cell, Cells, Shape
from engine.model.problem import Judge
from engine.model.result import Result
from engine.model.tables import Table
from engine.problems.inputs import LARGE, form
from engine.problems.listing import listed
from engine.problems.mistakes import TOO_DEEP, slip, too_slow
from engine.problems.tables.path_counts import LAYERS, paths_result

LISTING = """\
def solve(board):
    ways = [[0] * len(row) for row in board]
    height = {(r, c): h for r, row in enumerate(board)
              for c, h in enumerate(row)}
    for r, c in sorted(height, key=height.get)[::-1]:
        around = (r-1,c), (r,c+1), (r+1,c), (r,c-1)
        total = sum(ways[y][x] for y, x in around
            if height.get((y, x), 0) > height[r, c])
        ways[r][c] = total if r or c else 1
    return ways[-1][-1]"""
_MOST_PATHS = 10**9


def solve(board: Board) -> Result:
    heights, ways = board.cells, ways_downhill(board.cells)
    if ways[-1, -1] >= TOO_MANY:
        raise UnsuitableError(msg("There are 10¹⁸ paths or more, too many to count. The judge promises at most 10⁹."))

    def sources_of(cell: Cell) -> list[Cell]:
        return [other for other in neighbours(cell, board.shape) if heights[other] > heights[cell]]

    rule = msg(
        "A path's last move comes from a higher neighbour, so add up those. Going from the highest cell down, they are "
        "always filled in already."
    )
    result = paths_result(ways, sources_of, LISTING, rule, known=ways < TOO_MANY, priority=heights)
    return replace(result, tables=lambda: [*result.tables(), _to_the_goal(board.cells)])


def _to_the_goal(heights: Cells) -> Table:
    """Return the table of a solution that recurses from the start: the same count on the slope turned over."""
    turned = heights.min() + (heights.max() - heights[::-1, ::-1])
    return Table("to_goal", msg("paths from here to the goal"), ways_downhill(turned)[::-1, ::-1])


def calls_with_no_memory(board: Board) -> int:
    return int(ways_downhill(board.cells).sum(dtype=float))


def only_right_and_down(board: Board) -> int:
    heights, ways = board.cells, {(0, 0): 1}
    for row, col in list(np.ndindex(board.shape))[1:]:
        before = (row - 1, col), (row, col - 1)
        ways[row, col] = sum(ways[cell] for cell in before if cell in ways and heights[cell] > heights[row, col])
    return ways[board.shape[0] - 1, board.shape[1] - 1]


def slope(shape: Shape, random: "np.random.Generator") -> Cells:
    """Return heights that fall from the top left. Where they are rough, paths go up and left too, or are level."""
    steps: Cells = np.add.outer(np.arange(shape[0]), np.arange(shape[1]))[::-1, ::-1]
    heights: Cells = 1 + 2 * steps + random.integers(random.choice([1, 3, 6]), size=shape)
    return heights


def winding(shape: Shape, random: "np.random.Generator") -> Cells:
    """Return heights that fall along each row in turn, to and fro, until they run out."""
    order = np.arange(shape[0] * shape[1]).reshape(shape)
    order[1::2] = order[1::2, ::-1]
    return (min(order.size, HEIGHTS[-1]) - order).clip(1)


def valley(shape: Shape, random: "np.random.Generator") -> Cells:
    """Return high ground with one path that leads down through it."""
    heights = np.full(shape, HEIGHTS[-1])
    downwards = np.append(False, random.permutation(sum(shape) - 2) < shape[0] - 1)
    heights[downwards.cumsum(), np.cumsum(~downwards) - 1] = np.arange(len(downwards), 0, -1)
    return heights


PATTERNS: dict[str, Pattern] = {"slope": slope, "winding": winding, "valley": valley}


def has_few_paths(board: Board) -> bool:
    return bool(ways_downhill(board.cells)[-1, -1] <= _MOST_PATHS)


def with_few_paths(board: Board, random: "np.random.Generator") -> Board:
    """If a board has too many paths, raise its goal so that none arrives. A naive search still walks them all."""
    if has_few_paths(board):
        return board
    cells = board.cells.copy()
    cells[-1, -1] = HEIGHTS[-1]
    return board.with_cells(cells)


PROBLEM = listed(
    "boj1520",
    msg("Count the paths from the top left to the bottom right on which every step, in any direction, goes down."),
    solve,
    alphabet=HEIGHTS,
    sides=LARGE,
    layers=LAYERS,
    judge=Judge(
        form("rows cols; grid 1..10000; sides 1..500", patterns=PATTERNS, promise=has_few_paths, repair=with_few_paths),
        megabytes=128,
        mistakes=[
            *slip(msg("It looks as if paths that go up or left were left out."), only_right_and_down),
            *too_slow(
                msg("It looks as if cells were counted again and again. Remember each count, even one of 0."),
                calls_with_no_memory,
            ),
            TOO_DEEP,
        ],
    ),
)
