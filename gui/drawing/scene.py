"""Everything that one frame shows, ready to be drawn at any zoom. No Qt, so a worker can prepare it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.editing.patches import Patch, patched
from engine.grid.board import Board, Box, Cells
from engine.grid.lazy import LazyGrid
from engine.grid.pyramid import FULL, Pyramid, average, average_up, least
from engine.grid.raster import or_zero, value_range
from engine.model.marks import Field, Glyph, Labels, Mark, Mask, Route, Sprite, Token
from engine.model.meanings import Meaning, meanings_on
from engine.model.problem import Problem


class Picture:
    """A board with its zoomed-out levels."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # The pyramid must not refer back to the picture: a cycle would keep a huge board alive after its time.
        self.ends = ends = (0, 1) if board.symbols else value_range(board.cells)
        two_colour, cells = board.two_colour, board.cells
        self.pyramid = Pyramid(
            LazyGrid(board.shape, lambda rows, cols: _density(cells[rows, cols], ends, two_colour)), average
        )

    def density(self, values: Cells) -> Cells:
        return _density(values, self.ends, self.board.two_colour)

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
    def of(cls, marks: Sequence[Mark], made: dict[Mark, Raster] | None = None) -> "Overlay":
        """Prepare these marks. Overlays that share `made` prepare a mark that they have in common just once."""
        made = {} if made is None else made
        rastered = [mark for mark in marks if isinstance(mark, Mask | Field | Route)]
        for mark in rastered:
            if mark not in made:
                made[mark] = Raster.of(mark.as_mask() if isinstance(mark, Route) else mark)
                made[mark].pyramid.build()
        return cls(list(marks), [made[mark] for mark in rastered])

    def __add__(self, other: "Overlay") -> "Overlay":
        return Overlay([*self.marks, *other.marks], [*self.rasters, *other.rasters])


@dataclass(frozen=True, eq=False)
class Scene:
    picture: Picture
    problem: Problem | None = None
    """The problem that says what the values mean."""
    overlay: Overlay = field(default_factory=Overlay)
    patches: Sequence[Patch] = ()
    """Edits that are still being dragged, or still being made."""
    pale: bool = False
    """Whether the cells are muted even with no table over them, and their sprites too."""

    @property
    def board(self) -> Board:
        return self.picture.board

    @cached_property
    def meanings(self) -> dict[int, Meaning]:
        return self.problem.meanings_on(self.board) if self.problem else meanings_on(self.board, {}, None, "black")

    @cached_property
    def sprites(self) -> dict[int, Sprite]:
        return {value: meaning.sprite for value, meaning in self.meanings.items() if meaning.sprite}

    @cached_property
    def pieces(self) -> list[Token]:
        """The tokens that have sprites."""
        return [mark for mark in self.overlay.marks if isinstance(mark, Token) and mark.sprite]

    def under_pieces(self, box: Box) -> Cells:
        """Return which of these cells have a piece on them, which leaves no room for any other text."""
        covered = np.zeros(box.shape, bool)
        for row, col in (piece.cell for piece in self.pieces if box.holds(*piece.cell)):
            covered[row - box.top, col - box.left] = True
        return covered

    @cached_property
    def letters(self) -> str:
        """The letter that each symbol has in its cell, or a space for none."""
        return "".join((self.meanings[value].letter or " ")[0] for value in range(len(self.board.symbols)))

    @property
    def has_own_text(self) -> bool:
        """Whether the middle of a cell may be taken, by a text or by a sprite."""
        return not self.board.symbols or not self.letters.isspace() or bool(self.sprites or self.pieces)

    @property
    def is_all_text(self) -> bool:
        """Whether every cell shows its own number or letter."""
        return not self.sprites and " " not in self.letters

    @cached_property
    def numbers_in_cells(self) -> list[Labels]:
        return [mark for mark in self.overlay.marks if isinstance(mark, Labels) and not mark.margin_of(self.board.box)]

    @property
    def muted(self) -> bool:
        return self.pale or bool(self.numbers_in_cells) or any(isinstance(mark, Field) for mark in self.overlay.marks)

    @property
    def heat(self) -> Field | None:
        """The heat map whose colours stand for numbers, if there is one."""
        fields = (mark for mark in self.overlay.marks if isinstance(mark, Field))
        return next((field for field in fields if field.glyph is not Glyph.REGIONS), None)

    def plus(self, overlay: Overlay) -> "Scene":
        return replace(self, overlay=self.overlay + overlay)

    def values(self, box: Box) -> Cells:
        values = self.board.cells[box.slices].copy()
        for patch in self.patches:
            patch.paint(values, box)
        return values
