"""Try every three walls against a virus, all at once, with a board as the 64 bits of a number."""

from functools import cache
from itertools import combinations

import numpy as np

from engine.base.progress import checkpoint
from engine.base.text import msg
from engine.grid.board import Box, Cell, Cells
from engine.model.marks import Glyph, Mark, Mask, Rects, Role
from engine.model.result import Step

EMPTY, WALL, VIRUS = 0, 1, 2
SIDE = 8
_NOT_FIRST_COLUMN, _NOT_LAST_COLUMN = np.uint64(0xFEFE_FEFE_FEFE_FEFE), np.uint64(0x7F7F_7F7F_7F7F_7F7F)


@cache
def _triples(count: int) -> Cells:
    return np.array(list(combinations(range(count), 3)), np.uint8)


def _bits(cells: Cells) -> Cells:
    """Return a bit for each true cell."""
    bits: Cells = np.uint64(1) << (np.argwhere(cells) @ [SIDE, 1]).astype(np.uint64)
    return bits


class Wallings:
    """Every choice of three empty cells, in the order of `combinations`, with the empty cells that it keeps safe."""

    def __init__(self, cells: Cells) -> None:
        self._cells, self._empties = cells, np.argwhere(cells == EMPTY)
        self._triples, bits = _triples(len(self._empties)), _bits(cells == EMPTY)
        self._safe = bits.sum() - bits[self._triples].sum(axis=1)
        front = np.full_like(self._safe, _bits(cells == VIRUS).sum())
        while front.any():
            checkpoint(0)
            front = front << 1 & _NOT_FIRST_COLUMN | front >> 1 & _NOT_LAST_COLUMN | front << SIDE | front >> SIDE
            front &= self._safe
            self._safe ^= front
        self.counts: Cells = np.bitwise_count(self._safe)

    def walls(self, choice: int) -> list[Cell]:
        return [(row, col) for row, col in self._empties[self._triples[choice]].tolist()]

    def safe(self, choice: int) -> Cells:
        rows, cols = self._cells.shape
        bits = int(self._safe[choice]) >> np.arange(SIDE * SIDE, dtype=np.uint64) & 1
        safe: Cells = bits.reshape(SIDE, SIDE)[:rows, :cols] == 1
        return safe

    def infected(self, choice: int) -> Cells:
        infected: Cells = (self._cells == EMPTY) & ~self.safe(choice)
        infected[tuple(np.array(self.walls(choice)).T)] = False
        return infected

    def marks(self, choice: int, *layers: str) -> list[Mark]:
        """Return the marks of a choice in these layers, or else in all."""
        walls = [Box.at(*cell) for cell in self.walls(choice)]
        marks: dict[str, list[Mark]] = {
            "walls": [Rects(walls, Role.ACTION, Glyph.FILL), Rects(walls, Role.ACTION, label=msg("new walls"))],
            "safe": [Mask(self.safe(choice), Role.ANSWER, Glyph.FILL, label=msg("safe"))],
            "infected": [Mask(self.infected(choice), Role.WRONG, Glyph.FILL, label=msg("infected"))],
        }
        return [mark for layer in layers or marks for mark in marks[layer]]

    def explain(self, choice: int, row: int, col: int) -> Step:
        if (row, col) in self.walls(choice):
            return Step(msg("One of the three new walls goes here."))
        if self._cells[row, col] != EMPTY:
            return Step(
                msg("The virus starts here.") if self._cells[row, col] == VIRUS else msg("This wall was here before.")
            )
        return Step(
            msg("The virus cannot reach this cell.")
            if self.safe(choice)[row, col]
            else msg("The virus reaches this cell.")
        )
