"""The sizes that a board may have."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.grid.board import MAX_SIDE


@dataclass(frozen=True)
class Sides:
    """The sizes that a board may have."""

    least: int = 1
    most: int = MAX_SIDE
    square: bool = False
    even: bool = False
    power_of: int = 0
    odd: bool = False

    def lengths(self) -> Sequence[int]:
        """Return every allowed length of a side, in rising order."""
        if self.power_of:
            powers = (self.power_of**exponent for exponent in range(MAX_SIDE.bit_length()))
            return [side for side in powers if self.least <= side <= self.most]
        if self.even or self.odd:
            return range(self.least + (self.least + self.odd) % 2, self.most + 1, 2)
        return range(self.least, self.most + 1)

    def allows(self, rows: int, cols: int) -> bool:
        return rows in self.lengths() and cols in self.lengths() and (rows == cols or not self.square)

    def padded(self, rows: int, cols: int) -> tuple[int, int] | None:
        """Return the smallest allowed size that holds this one, if there is any."""
        if self.square:
            rows = cols = max(rows, cols)
        height, width = (next((side for side in self.lengths() if side >= need), 0) for need in (rows, cols))
        return (height, width) if height and width else None
