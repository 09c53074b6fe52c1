"""Where the cells of a turning matrix go, and the marks that show it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from engine.base.text import Text, joined, msg
from engine.grid.board import Box, Cell
from engine.grid.lazy import LazyGrid
from engine.model.marks import Arrows, Glyph, Mark, Mask, Rects, Role

MOVE = msg("a move")


def four_cycle(n: int, row: int, col: int, clockwise: bool) -> list[Cell]:
    """Return a cell, where it goes, where that one goes, and the fourth."""
    cycle = [(row, col), (col, n - 1 - row), (n - 1 - row, n - 1 - col), (n - 1 - col, row)]
    return cycle if clockwise else [cycle[0], *cycle[:0:-1]]


def path_marks(path: Sequence[Cell], role: Role = Role.ACTION) -> list[Mark]:
    """Return the cells of a path shaded, with an arrow from each to the next."""
    ends = [(*start, *end) for start, end in pairwise(path)]
    boxes = [Box.at(*cell) for cell in dict.fromkeys(path)]
    return [Rects(boxes, role, Glyph.FILL, label=msg("the cells that move")), Arrows(ends, role, MOVE)]


def cycle_marks(cycle: Sequence[Cell], role: Role = Role.ACTION) -> list[Mark]:
    return path_marks([*cycle, cycle[0]], role)


@lru_cache(maxsize=2)
def rings(n: int) -> Rects:
    return Rects([Box.at(ring, ring, n - 2 * ring) for ring in range((n + 1) // 2)], nested=True)


def diagonal(n: int) -> Mask:
    places = np.arange(n)
    on_it = LazyGrid((n, n), lambda rows, cols: places[rows, None] == places[cols])
    return Mask(on_it, Role.ANSWER, Glyph.FILL, label=msg("the diagonal"))


def route(cells: Sequence[Cell]) -> Text:
    return joined(*(msg("({row:@}, {col:@})", row=row, col=col) for row, col in cells), separator=" → ")
