"""What a problem draws over a board.

A mark has a role and a shape; the theme gives it a colour. Its `label` says what it stands for in a step's legend.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.progress import strips
from engine.base.text import Words, msg
from engine.grid.board import Box, Cell, Cells
from engine.grid.lazy import Grid, LazyGrid
from engine.grid.raster import from_strips, looked_up, or_zero, value_range

HEAT_BANDS = 12
NO_BAND = 255
"""The band of a cell that a heat map leaves out."""


class Role(Enum):
    ANSWER = auto()
    """The mark shows where the answer is."""
    ACTION = auto()
    """The mark shows what is done to get the answer."""
    FOCUS = auto()
    """The mark shows what is being looked at."""
    WRONG = auto()


class Glyph(Enum):
    """The shape of a mark. Rectangles take the first four, and masks take FILL to CUT."""

    OUTLINE = auto()
    SPOTLIGHT = auto()
    """An outline that dims the rest of the board."""
    DASHED = auto()
    FILL = auto()
    DOT = auto()
    SWAP = auto()
    """A ring around the colour that the cell should have."""
    CROSS = auto()
    CUT = auto()
    """Lines between cells: 1 above the cell, 2 to its left, 3 for both."""
    ARROW = auto()
    HEAT = auto()
    NUMBER = auto()
    BADGE = auto()
    WAVE = auto()
    """A pale heat map, against which walls and routes stand out."""
    REGIONS = auto()
    """A map of colours that only tell neighbouring regions apart."""
    ROUTE = auto()
    RING = auto()


@dataclass(frozen=True, eq=False)
class Rects:
    """Rectangles, with a tag on the first. `nested` ones lie one cell apart and thin out when zoomed out."""

    boxes: Sequence[Box]
    role: Role = Role.ANSWER
    glyph: Glyph = Glyph.OUTLINE
    tag: Words = ""
    nested: bool = False
    tag_inside: bool = False
    """Whether the tag goes inside the rectangle if it fits, so that it is not taken for a neighbour's."""
    label: Words = ""


@dataclass(frozen=True, eq=False)
class Mask:
    """A glyph on every non-zero cell of `grid`, whose first cell lies at (`top`, `left`)."""

    grid: Grid
    role: Role = Role.ACTION
    glyph: Glyph = Glyph.DOT
    top: int = 0
    left: int = 0
    label: Words = ""

    @classmethod
    def of_changes(cls, changed: Cells) -> "Mask":
        return cls(changed, Role.ANSWER, Glyph.FILL, label=msg("changed in this step"))

    @classmethod
    def of_borders(cls, numbers: Cells, role: Role, label: Words = "") -> "Mask":
        """Return lines between the cells of different regions. Two that touch may have the same colour."""

        def window(rows: slice, cols: slice) -> Cells:
            top, left = min(rows.start, 1), min(cols.start, 1)
            part = numbers[rows.start - top : rows.stop, cols.start - left : cols.stop]
            part = np.pad(part, ((1 - top, 0), (1 - left, 0)), "edge")
            here = part[1:, 1:]
            lines: Cells = (here != part[:-1, 1:]).view(np.uint8) + 2 * (here != part[1:, :-1]).view(np.uint8)
            return lines

        return cls(LazyGrid(numbers.shape, window), role, Glyph.CUT, label=label)


@dataclass(frozen=True, eq=False)
class Field:
    """A heat map from the board's top-left cell. Band 0 is exactly `low`, so the optimum stands out."""

    grid: Grid
    low: int
    high: int
    has_gaps: bool = False
    """Whether some cells may be NO_BAND."""
    label: Words = ""
    glyph: Glyph = Glyph.HEAT
    """Its colours: HEAT, WAVE or REGIONS."""

    @classmethod
    def of_regions(cls, numbers: Cells, label: Words = "") -> "Field":
        """Return a colour for each region, where regions are numbered from 1 and 0 is none."""
        colours = (np.arange(int(numbers.max()) + 1) % HEAT_BANDS).astype(np.uint8)
        colours[0] = NO_BAND
        return cls(looked_up(colours, numbers), 0, 0, True, label, Glyph.REGIONS)

    @classmethod
    def of(cls, values: Cells, known: Cells | None = None, label: Words = "", glyph: Glyph = Glyph.HEAT) -> "Field":
        """Return the heat map of these values, or of just those that are `known`."""
        if known is None:
            low, high = (int(values.min()), int(values.max())) if values.size else (0, 0)
            return cls(heat_bands(values, low, high), low, high, label=label, glyph=glyph)
        # Multiplying is several times quicker than choosing cell by cell.
        first = int(values.flat[known.argmax()]) if known.any() else 0

        def filled(rows: slice) -> Cells:
            part: Cells = (values[rows] - first) * known[rows] + first
            return part

        ends = [end for rows in strips(*values.shape) for end in value_range(filled(rows))]
        low, high = min(ends, default=0), max(ends, default=0)
        bands = from_strips(
            (values.shape[0], values.shape[1]),
            np.uint8,
            lambda rows: heat_bands(filled(rows), low, high) | or_zero(np.uint8(NO_BAND), ~known[rows]),
        )
        return cls(bands, low, high, True, label, glyph)


def heat_bands(values: Cells, low: int, high: int) -> Cells:
    """Return 0 for `low`, and spread the values above it evenly over the other bands."""
    scaled = (values - low).astype(np.float32)
    scaled *= (HEAT_BANDS - 1) / max(1, high - low) * (1 - 1e-6)
    bands: Cells = np.ceil(scaled, out=scaled).astype(np.uint8)
    return bands


@dataclass(frozen=True, eq=False)
class Labels:
    """Numbers in cells. Those just right of or below the board go in its margin."""

    grid: Grid
    role: Role = Role.ANSWER
    top: int = 0
    left: int = 0
    known: Grid | None = None
    """The cells in which a number is written. By default, those where it is not negative."""
    label: Words = ""

    @property
    def box(self) -> Box:
        return Box.at(self.top, self.left, *self.grid.shape)

    def margin_of(self, board: Box) -> str:
        """Return `right` or `bottom` if the numbers lie in that margin of this board, and else nothing."""
        return "right" if self.left >= board.right else "bottom" if self.top >= board.bottom else ""


@dataclass(frozen=True, eq=False)
class Arrows:
    """Arrows between cell centres, each as (from row, from column, to row, to column)."""

    ends: Sequence[tuple[int, int, int, int]]
    role: Role = Role.ACTION
    label: Words = ""


@dataclass(frozen=True, eq=False)
class Badges:
    """A short text on a chip in the middle of each box. In a cell of a table, it stands in for the number."""

    texts: Mapping[Box, str]
    role: Role = Role.ANSWER
    label: Words = ""


@dataclass(frozen=True, eq=False)
class Route:
    """A line through these cells in order, with a head at the last. `cells` has a (row, column) in each row."""

    cells: Cells
    role: Role = Role.ACTION
    label: Words = ""

    @cached_property
    def turns(self) -> Cells:
        """Its ends, and the cells at which it changes direction."""
        moves = np.diff(self.cells, axis=0)
        turning = np.ones(len(self.cells), bool)
        turning[1:-1] = (moves[1:, 0] != moves[:-1, 0]) | (moves[1:, 1] != moves[:-1, 1])
        turns: Cells = self.cells[turning]
        return turns

    def as_mask(self) -> Mask:
        """Return its cells, for a zoom at which a line would be a smear."""
        (top, left), (bottom, right) = self.turns.min(axis=0).tolist(), self.turns.max(axis=0).tolist()
        grid = np.zeros((bottom + 1 - top, right + 1 - left), np.uint8)
        grid[self.cells[:, 0] - top, self.cells[:, 1] - left] = 1
        return Mask(grid, self.role, Glyph.ROUTE, top, left)


class Sprite(NamedTuple):
    """What a piece or a cell looks like, facing right. Cells are light in both themes, so it has its own colours."""

    svg: str
    """SVG shapes within −50 to 50 each way, which is the cell. They are outlined unless they say otherwise."""
    slots: tuple[tuple[float, float, float], ...] = ()
    """The x, the y and the size of each text that is written on it. Texts stay upright."""
    title: Words = ""
    """Its entry in the legend."""

    def at(self, cell: Cell, facing: Cell | None = None, *texts: object) -> "Token":
        return Token(cell, facing, Role.FOCUS, self.title, self, [*map(str, texts)] if texts else ())


class Token(NamedTuple):
    """A piece that stands on a cell. With no sprite it is a ring round the cell's text, and a nose."""

    cell: Cell
    facing: Cell | None = None
    """The step that it would take."""
    role: Role = Role.FOCUS
    label: Words = ""
    sprite: Sprite | None = None
    texts: Sequence[str] = ()


Mark = Rects | Mask | Field | Labels | Arrows | Badges | Route | Token


@dataclass(frozen=True)
class Layer:
    """An overlay that the user can switch. Its glyph and role make its entry in the legend."""

    id: str
    title: Words
    glyph: Glyph = Glyph.DOT
    role: Role = Role.ACTION
    shown: bool = True
    sprite: Sprite | None = None


def legend_of(marks: Sequence[Mark], board: Box) -> list[Layer]:
    """Return an entry for each label among these marks."""
    entries: list[Layer] = []
    for mark in marks:
        if isinstance(mark, Token) and mark.sprite:
            if mark.label and all(entry.title != mark.label for entry in entries):
                entries.append(Layer("", mark.label, Glyph.RING, sprite=mark.sprite))
            continue
        if isinstance(mark, Field):
            glyph, role = mark.glyph, Role.ANSWER
        elif isinstance(mark, Labels):
            glyph, role = Glyph.NUMBER, Role.ANSWER if mark.margin_of(board) else Role.FOCUS
        elif isinstance(mark, Rects | Mask):
            glyph, role = mark.glyph, mark.role
        elif isinstance(mark, Route | Token):
            glyph, role = Glyph.ROUTE if isinstance(mark, Route) else Glyph.RING, mark.role
        else:
            glyph, role = Glyph.ARROW if isinstance(mark, Arrows) else Glyph.BADGE, mark.role
        if mark.label and (entry := Layer("", mark.label, glyph, role)) not in entries:
            entries.append(entry)
    return entries
