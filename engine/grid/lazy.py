"""Grids that are computed a window at a time, in place of arrays too large to keep."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.grid.board import Cells


@dataclass(frozen=True)
class LazyGrid:
    """Stands in for a 2-D array too large to keep: a window is computed when it is sliced."""

    shape: tuple[int, int]
    window: Callable[[slice, slice], Cells]

    def __getitem__(self, key: tuple[slice, slice]) -> Cells:
        rows, cols = (slice(*part.indices(size)[:2]) for part, size in zip(key, self.shape, strict=True))
        return self.window(rows, cols)


Grid = Cells | LazyGrid
