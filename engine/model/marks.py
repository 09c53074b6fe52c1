"""What a problem draws over a board. A mark has a role and a shape; the theme gives it a colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from engine.base.text import Words
from engine.grid.board import Box, Cells
from engine.grid.lazy import Grid

HEAT_BANDS = 12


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


@dataclass(frozen=True, eq=False)
class Mask:
    """A glyph on every non-zero cell of `grid`, whose first cell lies at (`top`, `left`)."""

    grid: Grid
    role: Role = Role.ACTION
    glyph: Glyph = Glyph.DOT
    top: int = 0
    left: int = 0


@dataclass(frozen=True, eq=False)
class Field:
    """A heat map from the board's top-left cell. Band 0 is exactly `low`, so the optimum stands out."""

    grid: Grid
    low: int
    high: int

    @classmethod
    def of(cls, values: Cells) -> "Field":
        low, high = int(values.min()), int(values.max())
        return cls(heat_bands(values, low, high), low, high)


def heat_bands(values: Cells, low: int, high: int) -> Cells:
    """Return 0 for `low`, and spread the values above it evenly over the other bands."""
    scaled = (values - low).astype(np.float32)
    scaled *= (HEAT_BANDS - 1) / max(1, high - low) * (1 - 1e-6)
    bands: Cells = np.ceil(scaled, out=scaled).astype(np.uint8)
    return bands


@dataclass(frozen=True, eq=False)
class Labels:
    """Numbers in cells; negative ones are left out. Those just right of or below the board go in its margin."""

    grid: Grid
    role: Role = Role.ANSWER
    top: int = 0
    left: int = 0


@dataclass(frozen=True, eq=False)
class Arrows:
    """Arrows between cell centres, each as (from row, from column, to row, to column)."""

    ends: Sequence[tuple[int, int, int, int]]
    role: Role = Role.ACTION


Mark = Rects | Mask | Field | Labels | Arrows


@dataclass(frozen=True)
class Layer:
    """An overlay that the user can switch. Its glyph and role make its entry in the legend."""

    id: str
    title: Words
    glyph: Glyph = Glyph.DOT
    role: Role = Role.ACTION
    shown: bool = True
