"""A board of stones with its solution, and the counts and words that explain it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.base.text import Text, joined, msg
from engine.grid.board import Box, Cell, Cells
from engine.grid.lazy import LazyGrid
from engine.grid.raster import column_counts, row_counts
from engine.model.marks import Glyph, Mark, Mask, Rects, Role
from engine.model.result import Step
from engine.model.tables import Table
from engine.problems.flipping.shared.presses import after_moves, fewest_presses

TO_PRESS = msg("to press")
UNPROVEN = msg("Not proven minimal: both sides are odd, and the board is too large to search in full.")


class Puzzle:
    """A board with its solution. The counts that explain it are taken when first needed."""

    def __init__(self, stones: Cells) -> None:
        self.stones = stones
        self.height, self.width = self.shape = stones.shape[0], stones.shape[1]
        self.even = self.height % 2 == 0 and self.width % 2 == 0
        self.presses = fewest_presses(stones)

    @cached_property
    def in_rows(self) -> Cells:
        return row_counts(self.stones)

    @cached_property
    def in_cols(self) -> Cells:
        return column_counts(self.stones)

    def tables(self, rows: int | None = None, cols: int | None = None) -> list[Table]:
        """Return the black stones of each line, for the margins, as far as this many rows and columns."""
        return [
            Table("R", msg("black stones in the row"), self.in_rows[:rows, None], left=self.width),
            Table("C", msg("black stones in the column"), self.in_cols[None, :cols], top=self.height),
        ]

    def counts(self) -> list[Mark]:
        return [mark for table in self.tables() for mark in table.marks()]

    def to_press(self) -> list[Mark]:
        return [Mask(self.presses.mask(self.stones), label=TO_PRESS)] if self.presses else []

    def cross(self, row: int, col: int) -> Mark:
        lines = [Box.at(row, 0, 1, self.width), Box.at(0, col, self.height, 1)]
        return Rects(lines, Role.FOCUS, label=msg("the cross of a cell"))

    @cached_property
    def odd_ones_out(self) -> tuple[Cells, Cells]:
        """The rows and the columns, of odd length, whose parity differs from most."""

        def minority(counts: Cells, length: int) -> Cells:
            odd = counts % 2
            rare: Cells = (odd != (2 * odd.sum() > len(odd))) & bool(length % 2)
            return rare.astype(np.uint8)

        return minority(self.in_rows, self.width), minority(self.in_cols, self.height)

    def obstacles(self) -> list[Mark]:
        if self.presses:
            return []
        bad_rows, bad_cols = self.odd_ones_out
        lines = LazyGrid(self.shape, lambda rows, cols: bad_rows[rows, None] | bad_cols[cols])
        return [Mask(lines, Role.WRONG, Glyph.CROSS, label=msg("a line that rules it out"))]

    def why_unsolvable(self) -> Text:
        bad_rows, bad_cols = self.odd_ones_out
        if bad_rows.any():
            one, other = int(bad_rows.argmax()), int(bad_rows.argmin())
            return msg(
                "Every press changes the parity of all rows, so their black counts must be all even or all odd. "
                "Row {one:@} has {a}, and row {other:@} has {b}.",
                one=one,
                other=other,
                a=int(self.in_rows[one]),
                b=int(self.in_rows[other]),
            )
        one, other = int(bad_cols.argmax()), int(bad_cols.argmin())
        return msg(
            "Every press changes the parity of all columns, so their black counts must be all even or all odd. "
            "Column {one:@} has {a}, and column {other:@} has {b}.",
            one=one,
            other=other,
            a=int(self.in_cols[one]),
            b=int(self.in_cols[other]),
        )

    def decision(self, row: int, col: int) -> Text:
        if self.presses is None:
            return self.why_unsolvable()
        in_row, in_col, own = int(self.in_rows[row]), int(self.in_cols[col]), int(self.stones[row, col])
        pressed = own ^ self.presses.row_flips[row] ^ self.presses.col_flips[col]
        verdict = msg("press it") if pressed else msg("leave it")
        if not self.even:
            return msg(
                "Its row has {in_row} black and its column {in_col}. With an odd side the parity rule does not "
                "hold; the solution shown says: {verdict}.",
                in_row=in_row,
                in_col=in_col,
                verdict=verdict,
            )
        return msg(
            "Black stones: {in_row} in its row + {in_col} in its column − {own} counted twice = {total}, "
            "{parity}: {verdict}.",
            in_row=in_row,
            in_col=in_col,
            own=own,
            total=in_row + in_col - own,
            parity=msg("odd") if pressed else msg("even"),
            verdict=verdict,
        )

    def play(self, moves: Sequence[Cell]) -> Step:
        stones = after_moves(self.stones, moves)
        now = Puzzle(stones)
        made = msg("Your presses: {n}.", n=len(moves))
        if now.presses is None or self.presses is None:
            return Step(joined(made, now.why_unsolvable()), now.counts() + now.obstacles(), cells=stones)
        parts = [made, msg("Fewest still needed: {n}.", n=now.presses.count)]
        if not now.presses.count:
            parts = [made, msg("The board is white. The answer is {n}.", n=self.presses.count)]
        if not (now.presses.proven and self.presses.proven):
            parts.append(UNPROVEN)
        hints = now.to_press()
        return Step(joined(*parts), now.counts() + hints, cells=stones, spoilers=hints)
