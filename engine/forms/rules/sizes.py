"""Rules on the size of a board, and on the number of cases."""

from dataclasses import dataclass, replace
from typing import Self

from engine.base.text import Words, msg
from engine.forms.layout import Grid, Layout
from engine.forms.rules.rule import KeptAt, Rule, RuleCase
from engine.forms.sides import Sides
from engine.grid.board import MAX_SIDE


class SizeRule(Rule):
    stage = KeptAt.BOUND

    def holds(self, case: RuleCase) -> bool:
        return self.narrowed_sides(Sides()).allows(*case.board.shape)


@dataclass(frozen=True)
class SideRange(SizeRule):
    """The least side, the greatest, or both. A 0 leaves that end as it is."""

    least: int = 0
    most: int = 0
    pattern = r"sides ([0-9]{1,9})? ?(\.\.)? ?([0-9]{1,9})?"

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        least, dots, most = groups
        ends = [int(end) for end in (least, most) if end]
        if not ends or ends != sorted(ends) or not 1 <= ends[0] <= ends[-1] <= MAX_SIDE or (most and not dots):
            raise ValueError
        return cls(int(least or 0), int((most if dots else least) or 0))

    def __str__(self) -> str:
        return f"sides {self.least or ''}..{self.most or ''}"

    def sentence(self, layout: Layout) -> Words:
        if self.least and self.most:
            return msg("The sides run from {least} to {most}.", least=self.least, most=self.most)
        if self.least:
            return msg("The sides are at least {n}.", n=self.least)
        return msg("The sides are at most {n}.", n=self.most)

    def narrowed_sides(self, sides: Sides) -> Sides:
        return replace(sides, least=self.least or sides.least, most=self.most or max(sides.most, self.least))


@dataclass(frozen=True)
class SquareBoard(SizeRule):
    pattern = "square"

    def __str__(self) -> str:
        return "square"

    def sentence(self, layout: Layout) -> Words:
        return msg("The board is square.")

    def narrowed_sides(self, sides: Sides) -> Sides:
        return replace(sides, square=True)


@dataclass(frozen=True)
class Parity(SizeRule):
    word: str
    pattern = "(even|odd)"

    def __str__(self) -> str:
        return self.word

    def sentence(self, layout: Layout) -> Words:
        return msg("The sides are odd.") if self.word == "odd" else msg("The sides are even.")

    def narrowed_sides(self, sides: Sides) -> Sides:
        return replace(sides, even=self.word == "even", odd=self.word == "odd")


@dataclass(frozen=True)
class Power(SizeRule):
    base: int
    pattern = "power of ([2-9])"

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(int(groups[0]))

    def __str__(self) -> str:
        return f"power of {self.base}"

    def sentence(self, layout: Layout) -> Words:
        return msg("The side is a power of {n}.", n=self.base)

    def narrowed_sides(self, sides: Sides) -> Sides:
        return replace(sides, square=True, power_of=self.base)

    def rests_on(self, other: Rule) -> bool:
        return other == SquareBoard()


@dataclass(frozen=True)
class OneSize(Rule):
    """The one size of a grid whose input gives no sides."""

    rows: int
    cols: int
    pattern, stage = r"size ([1-9][0-9]{0,3})x([1-9][0-9]{0,3})", KeptAt.BOUND

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(*map(int, groups))

    def __str__(self) -> str:
        return f"size {self.rows}x{self.cols}"

    def sentence(self, layout: Layout) -> Words:
        return msg("The board is {rows} × {cols}.", rows=self.rows, cols=self.cols)

    def holds(self, case: RuleCase) -> bool:
        return case.board.shape == (self.rows, self.cols)

    def suits(self, layout: Layout) -> bool:
        return bool(layout.grid) and not layout.sides

    def narrowed_layout(self, layout: Layout) -> Layout:
        grid = Grid(self.rows, self.cols)
        return replace(layout, parts=tuple(grid if isinstance(part, Grid) else part for part in layout.parts))


@dataclass(frozen=True)
class OneCase(Rule):
    """An input has just one case. A lone 1 above the size may count the cases, or be something else."""

    pattern, stage, allows_several_cases = "one case", KeptAt.CELLS, False

    def __str__(self) -> str:
        return "one case"

    def sentence(self, layout: Layout) -> Words:
        return msg("An input has one case.")

    def holds(self, case: RuleCase) -> bool:
        return True  # No one case can break it. `InputForm.several` keeps it.
