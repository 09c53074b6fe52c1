"""Everything that one frame shows, ready to be drawn at any zoom. No Qt, so a worker can prepare it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from engine.editing.patches import Patch, patched
from engine.grid.board import Board, Box, Cells
from engine.grid.lazy import LazyGrid
from engine.grid.pyramid import FULL, Pyramid, average, average_up, least
from engine.grid.raster import or_zero, value_range
from engine.model.marks import Field, Mark, Mask

SHADES = 9
"""From paper to ink. An odd number, so that a chessboard averages to the middle one."""


class Picture:
    """A board with its zoomed-out levels."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # The pyramid must not refer back to the picture: a cycle would keep a huge board alive after its time.
        self._ends = ends = (0, 1) if board.symbols else value_range(board.cells)
        two_colour, cells = board.two_colour, board.cells
        self.pyramid = Pyramid(
            LazyGrid(board.shape, lambda rows, cols: _density(cells[rows, cols], ends, two_colour)), average
        )

    def density(self, values: Cells) -> Cells:
        return _density(values, self._ends, self.board.two_colour)

    def with_patches(self, patches: Sequence[Patch]) -> "Picture":
        """Return the picture with the patches written in. Of a board of symbols, only their rows are averaged again."""
        picture = Picture(patched(self.board, patches))
        if self.board.symbols:
            boxes = [box for patch in patches if (box := patch.box.overlap(self.board.box))]
            top, bottom = min((box.top for box in boxes), default=0), max((box.bottom for box in boxes), default=0)
            picture.pyramid = self.pyramid.updated(picture.pyramid.level(0), top, bottom)
        return picture.with_zoom_levels()

    def with_zoom_levels(self) -> "Picture":
        """Build the zoomed-out levels now, on this thread, and return the picture."""
        self.pyramid.build()
        return self


def _density(values: Cells, ends: tuple[int, int], two_colour: bool) -> Cells:
    if two_colour:
        return values.astype(np.uint8, copy=False) * np.uint8(FULL)
    low, high = ends[0], max(ends[1], ends[0] + 1)
    scaled = values.astype(np.float32)
    scaled -= low
    scaled *= FULL / (high - low)
    densities: Cells = scaled.clip(0, FULL, out=scaled).astype(np.uint8)
    return densities


@dataclass(frozen=True, eq=False)
class Raster:
    """A mark that has a value for each cell, with its zoomed-out levels."""

    mark: Mask | Field
    pyramid: Pyramid

    @classmethod
    def of(cls, mark: Mask | Field) -> "Raster":
        grid = mark.grid
        if isinstance(mark, Field):
            return cls(mark, Pyramid(grid, least))
        shape = grid.shape[0], grid.shape[1]
        filled = LazyGrid(shape, lambda rows, cols: or_zero(np.uint8(FULL), grid[rows, cols] != 0))
        return cls(mark, Pyramid(filled, average_up))

    def window(self, box: Box, level: int) -> tuple[Box, Cells] | None:
        """Return the part that falls in `box`, and where it lies within that box. Level 0 has the mark's own values."""
        top, left = (self.mark.top >> level, self.mark.left >> level) if isinstance(self.mark, Mask) else (0, 0)
        grid = self.pyramid.level(level) if level else self.mark.grid
        seen = Box.at(top, left, *grid.shape).overlap(box)
        return seen and (seen.moved(-box.top, -box.left), grid[seen.moved(-top, -left).slices])


@dataclass(frozen=True, eq=False)
class Overlay:
    marks: Sequence[Mark] = ()
    rasters: Sequence[Raster] = ()

    @classmethod
    def of(cls, marks: Sequence[Mark]) -> "Overlay":
        rasters = [Raster.of(mark) for mark in marks if isinstance(mark, Mask | Field)]
        for raster in rasters:
            raster.pyramid.build()
        return cls(list(marks), rasters)

    def __add__(self, other: "Overlay") -> "Overlay":
        return Overlay([*self.marks, *other.marks], [*self.rasters, *other.rasters])


@dataclass(frozen=True, eq=False)
class Scene:
    picture: Picture
    ink: str = "black"
    overlay: Overlay = field(default_factory=Overlay)
    patches: Sequence[Patch] = ()
    """Edits that are still being dragged, or still being made."""

    @property
    def board(self) -> Board:
        return self.picture.board

    def plus(self, overlay: Overlay) -> "Scene":
        return replace(self, overlay=self.overlay + overlay)

    def values(self, box: Box) -> Cells:
        values = self.board.cells[box.slices].copy()
        for patch in self.patches:
            patch.paint(values, box)
        return values

    def shades(self, box: Box, level: int) -> Cells:
        """Return a new array with the shade of each block in `box`. Past two, a symbol's shade is its own colour."""
        symbols = len(self.board.symbols)
        if level == 0 and symbols:
            values = self.values(box)
            if symbols == 2:
                values *= SHADES - 1
            elif symbols > SHADES:
                values[values >= SHADES] = 2 + values[values >= SHADES] % (SHADES - 2)
            return values
        densities = self.picture.pyramid.window(level, box) + np.uint8(3)
        for patch in self.patches:
            patch.paint(densities, box, 1 << level, self.picture.density)
        densities //= FULL // (SHADES - 1)
        return densities
