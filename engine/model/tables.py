"""The named tables of a method, such as `dist` or `P`, and how each is drawn over the board."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.base.text import Words, joined
from engine.grid.board import Box, Cell
from engine.grid.lazy import Grid
from engine.model.marks import Field, Glyph, Labels, Mark, Mask, Role

NUMERIC = Glyph.NUMBER, Glyph.HEAT, Glyph.WAVE
"""The glyphs of tables whose entries are written in the cells."""


class Turn(NamedTuple):
    """What one turn of a simulation does, or one phase of a turn."""

    written: Mapping[Cell, int]
    """The cells that it changes, with their new values."""
    place: Cell | None = None
    """Where it leaves the piece that moves, if there is one."""
    is_over: bool = True
    """False if another phase of the same turn follows."""


@dataclass(frozen=True, eq=False)
class Table:
    """A table whose first entry lies on the board's cell (`top`, `left`). Its values are its own, never symbols."""

    name: str
    title: Words
    """The words for what an entry says."""
    grid: Grid
    glyph: Glyph = Glyph.NUMBER
    """The way it is drawn: NUMBER, HEAT or WAVE for whole numbers, and a mask's glyph for true and false."""
    known: Grid | None = None
    """The entries that are filled in so far. By default, all are."""
    top: int = 0
    left: int = 0

    @property
    def box(self) -> Box:
        return Box.at(self.top, self.left, *self.grid.shape)

    def marks(self) -> list[Mark]:
        label = joined(self.name, self.title, separator=": ") if self.name else self.title
        if self.glyph not in NUMERIC:
            return [Mask(self.grid, Role.ANSWER, self.glyph, self.top, self.left, label)]
        known = np.broadcast_to(np.True_, self.grid.shape) if self.known is None else self.known
        if self.glyph is Glyph.NUMBER:
            return [Labels(self.grid, top=self.top, left=self.left, known=known, label=label)]
        values, filled = (np.pad(each[:, :], ((self.top, 0), (self.left, 0))) for each in (self.grid, known))
        return [Field.of(values, filled != 0, label, self.glyph), Labels(values, known=filled)]

    def entry_at(self, row: int, col: int) -> str | None:
        """Return the entry on this cell of the board as it is written, or None if there is none yet."""
        here = Box.at(row - self.top, col - self.left).slices
        if not self.box.holds(row, col) or (self.known is not None and not self.known[here].item()):
            return None
        return str(self.grid[here].item())
