"""Turn a board white with the fewest presses, where a press flips its row and its column."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from engine.base.text import Text, joined, msg
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.grid.board import Board, Box, Cell, Cells
from engine.grid.lazy import LazyGrid
from engine.grid.raster import column_counts, row_counts
from engine.model.marks import Glyph, Layer, Mark, Mask, Rects, Role
from engine.model.problem import Judge, Mistake
from engine.model.result import Fact, Result, Step
from engine.model.tables import Table
from engine.problems.flipping.presses import after_moves, fewest_presses
from engine.problems.listing import listed, steps_of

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


def solve(board: Board) -> Result:
    puzzle = Puzzle(board.cells)
    presses = puzzle.presses
    facts: list[Fact]
    if presses is None:
        facts = [(msg("Why"), puzzle.why_unsolvable())]
    elif puzzle.even:
        facts = [
            (msg("Rule"), msg("press a cell if its row and column hold an odd number of black stones in all")),
            (msg("Solutions"), msg("just one")),
        ]
    else:
        facts = [(msg("Rule"), msg("the parity rule needs even sides, so solutions were compared"))]
    return Result(
        presses.count if presses else None,
        unit=msg("{n:press|presses}", n=presses.count) if presses else msg("cannot be made white"),
        facts=facts,
        caveat=UNPROVEN if presses and not presses.proven else "",
        marks={"presses": puzzle.to_press, "counts": puzzle.counts, "obstacles": puzzle.obstacles},
        applied=(lambda: np.zeros(puzzle.shape, np.uint8)) if presses else None,
        explain=lambda row, col: Step(puzzle.decision(row, col), [puzzle.cross(row, col)]),
        steps=partial(steps_of, __name__, puzzle),
        play=puzzle.play,
        idle_layers=["obstacles"] if puzzle.even else [],
    )


def _slip(hint: Text, count: Callable[[Cells, Cells, Cells], int], carries_over: bool = False) -> Mistake:
    """Describe a slip by the count it gives from the stones and their row and column counts."""

    def fits(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        rows, cols = np.zeros((2, max(max(board.shape) for board in boards)), np.int64)
        printed = []
        for board in boards:
            if not carries_over:
                rows[:] = cols[:] = 0
            height, width = board.shape
            rows[:height] += row_counts(board.cells)
            cols[:width] += column_counts(board.cells)
            printed.append(str(count(board.cells, rows[:height, None], cols[:width])))
        return printed == list(tokens[1::2])

    return Mistake(hint, fits)


PROBLEM = listed(
    "flip",
    msg("A press flips its whole row and column. Make the board white with the fewest presses."),
    solve,
    layers=(
        Layer("presses", msg("Cells to press"), Glyph.DOT, Role.ACTION),
        Layer("counts", msg("Black stones of each line"), Glyph.NUMBER, Role.ANSWER),
        Layer("obstacles", msg("Lines that rule it out"), Glyph.CROSS, Role.WRONG),
    ),
    apply_label=msg("Press on the board"),
    play_label=msg("Press cells yourself"),
    judge=Judge(
        InputForm("N", counted=True, sides=Sides(2, 1000, square=True, even=True)),
        numbered=True,
        mistakes=(
            _slip(
                msg("It looks as if a black cell were counted twice in its cross: the −1 may be missing."),
                lambda stones, rows, cols: int(((rows + cols) % 2).sum()),
            ),
            _slip(
                msg("It looks as if only black cells were counted."),
                lambda stones, rows, cols: int(((rows + cols - 1) % 2 * stones).sum()),
            ),
            _slip(msg("It looks as if only black cells were counted."), lambda stones, rows, cols: int(stones.sum())),
            _slip(
                msg("It looks as if the counts were kept from the previous case."),
                lambda stones, rows, cols: int(((rows + cols - stones) % 2).sum()),
                carries_over=True,
            ),
        ),
    ),
)
