"""What a tool draws. A patch is shown over the board while it is dragged, and written into it afterwards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.base.progress import strips
from engine.grid.board import Board, Box, Cell, Cells
from engine.grid.raster import copied

Shading = Callable[[Cells], Cells]


@dataclass(frozen=True, eq=False)
class Dots:
    """Single cells, as (row, column) pairs, that take one value."""

    places: Cells
    value: int

    @property
    def box(self) -> Box:
        if not len(self.places):
            return Box(0, 0, 0, 0)
        return Box.spanning(self.places.min(axis=0).tolist(), self.places.max(axis=0).tolist())

    def within(self, box: Box) -> list["Dots"]:
        inside = ((self.places >= (box.top, box.left)) & (self.places < (box.bottom, box.right))).all(axis=1)
        return [Dots(self.places[inside], self.value)]

    def paint(self, window: Cells, box: Box, step: int = 1, shade: Shading = np.asarray) -> None:
        """Write into `window`, which shows the blocks of `step` × `step` cells in `box`."""
        rows, cols = (self.places // step - (box.top, box.left)).T
        inside = (rows >= 0) & (rows < window.shape[0]) & (cols >= 0) & (cols < window.shape[1])
        window[rows[inside], cols[inside]] = shade(np.array([self.value]))


@dataclass(frozen=True, eq=False)
class Block:
    """A rectangle of cells, which may hang over the board's edge."""

    top: int
    left: int
    cells: Cells

    @classmethod
    def solid(cls, box: Box, value: int) -> "Block":
        return cls(box.top, box.left, np.broadcast_to(np.int32(value), box.shape))

    @property
    def box(self) -> Box:
        return Box.at(self.top, self.left, *self.cells.shape)

    def within(self, box: Box) -> list["Block"]:
        part = self.box.overlap(box)
        return [Block(part.top, part.left, self.cells[part.moved(-self.top, -self.left).slices])] if part else []

    def paint(self, window: Cells, box: Box, step: int = 1, shade: Shading = np.asarray) -> None:
        blocks = self.cells[::step, ::step]
        top, left = self.top // step, self.left // step
        if seen := Box.at(top, left, *blocks.shape).overlap(box):
            target, source = window[seen.moved(-box.top, -box.left).slices], blocks[seen.moved(-top, -left).slices]
            for rows in strips(*seen.shape):
                target[rows] = shade(source[rows])


Patch = Dots | Block


def patched(board: Board, patches: Sequence[Patch]) -> Board:
    cells = copied(board.cells)
    for patch in patches:
        patch.paint(cells, board.box)
    return board.with_cells(cells)


def line(start: Cell, end: Cell) -> Cells:
    """Return the cells of a straight line with no gaps, both ends included."""
    length = max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1
    places: Cells = np.floor(np.linspace(start, end, length) + 0.5).astype(np.int64)
    return places


def rectangle(box: Box, value: int, filled: bool) -> list[Patch]:
    edges = [
        box._replace(bottom=box.top + 1),
        box._replace(top=box.bottom - 1),
        box._replace(right=box.left + 1),
        box._replace(left=box.right - 1),
    ]
    return [Block.solid(part, value) for part in ([box] if filled else edges)]
