"""What a problem draws over a board.

A mark has a role and a shape; the theme gives it a colour. Its `label` says what it stands for in a step's legend.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from engine.base.text import Words
from engine.grid.board import Box, Cells
from engine.grid.lazy import Grid

HEAT_BANDS = 12
NO_BAND = 255
"""For a cell that a heat map leaves out."""


class Role(Enum):
    ANSWER = auto()
    """Where the answer is."""
    ACTION = auto()
    """What is done to get it."""
    FOCUS = auto()
    """What is being looked at."""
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


@dataclass(frozen=True, eq=False)
class Rects:
    """Rectangles, with a tag on the first. `nested` ones lie one cell apart and thin out when zoomed out."""

    boxes: Sequence[Box]
    role: Role = Role.ANSWER
    glyph: Glyph = Glyph.OUTLINE
    tag: Words = ""
    nested: bool = False
    tag_inside: bool = False
    """Whether the tag goes in the rectangle's corner, where there is room: it then names no neighbour."""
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


@dataclass(frozen=True, eq=False)
class Field:
    """A heat map from the board's top-left cell. Band 0 is exactly `low`, so the optimum stands out."""

    grid: Grid
    low: int
    high: int
    has_gaps: bool = False
    """Whether some cells may be NO_BAND."""
    label: Words = ""

    @classmethod
    def of(cls, values: Cells, known: Cells | None = None, label: Words = "") -> "Field":
        """Return the heat map of these values, or of just those that are `known`."""
        counted = values if known is None else values[known]
        low, high = (int(counted.min()), int(counted.max())) if counted.size else (0, 0)
        if known is None:
            return cls(heat_bands(values, low, high), low, high, label=label)
        bands = heat_bands(np.where(known, values, low), low, high)
        bands[~known] = NO_BAND
        return cls(bands, low, high, True, label)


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
    """Where a number is written. By default, wherever it is not negative."""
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


Mark = Rects | Mask | Field | Labels | Arrows | Badges


@dataclass(frozen=True)
class Layer:
    """An overlay that the user can switch. Its glyph and role make its entry in the legend."""

    id: str
    title: Words
    glyph: Glyph = Glyph.DOT
    role: Role = Role.ACTION
    shown: bool = True


def legend_of(marks: Sequence[Mark], board: Box) -> list[Layer]:
    """Return an entry for each label among these marks."""
    entries: list[Layer] = []
    for mark in marks:
        if isinstance(mark, Field):
            glyph, role = Glyph.HEAT, Role.ANSWER
        elif isinstance(mark, Labels):
            glyph, role = Glyph.NUMBER, Role.ANSWER if mark.margin_of(board) else Role.FOCUS
        elif isinstance(mark, Rects | Mask):
            glyph, role = mark.glyph, mark.role
        else:
            glyph, role = Glyph.ARROW if isinstance(mark, Arrows) else Glyph.BADGE, mark.role
        if mark.label and (entry := Layer("", mark.label, glyph, role)) not in entries:
            entries.append(entry)
    return entries
