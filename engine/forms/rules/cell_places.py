"""Rules on where a symbol stands: at the edge, in one cell, in the middle or on the diagonal."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.base.text import Words, msg
from engine.forms.layout import Layout
from engine.forms.rules.rule import NAME, KeptAt, RuleCase, Supply
from engine.forms.rules.symbols import SymbolRule, shown
from engine.grid.board import Cells, Shape


@dataclass(frozen=True)
class Border(SymbolRule):
    pattern, stage = f"border ({NAME})", KeptAt.CELLS

    def __str__(self) -> str:
        return f"border {self.name}"

    @property
    def subject(self) -> str:
        return "border"

    def sentence(self, layout: Layout) -> Words:
        return msg("Every cell at the edge is {symbol}.", symbol=shown(self.name))

    def holds(self, case: RuleCase) -> bool:
        value = case.value(self.name)
        return bool((case.cells[[0, -1]] == value).all() and (case.cells[:, [0, -1]] == value).all())

    def mend(self, case: RuleCase) -> None:
        case.settle(np.s_[[0, -1]], self.name)
        case.settle(np.s_[:, [0, -1]], self.name)

    def cells_needed(self, shape: Shape) -> float:
        return math.prod(shape) - math.prod(max(0, side - 2) for side in shape)


@dataclass(frozen=True)
class Fixed(SymbolRule):
    """One cell. As in Python, −1 is the last row or column."""

    row: int
    col: int
    pattern, stage = rf"cell (-?[0-9]{{1,5}}), ?(-?[0-9]{{1,5}}) ?= ?({NAME})", KeptAt.CELLS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(groups[2], int(groups[0]), int(groups[1]))

    def __str__(self) -> str:
        return f"{self.subject}={self.name}"

    @property
    def subject(self) -> str:
        return f"cell {self.row},{self.col}"

    def sentence(self, layout: Layout) -> Words:
        symbol = shown(self.name)
        corners = {
            (0, 0): msg("The top left cell is {symbol}.", symbol=symbol),
            (0, -1): msg("The top right cell is {symbol}.", symbol=symbol),
            (-1, 0): msg("The bottom left cell is {symbol}.", symbol=symbol),
            (-1, -1): msg("The bottom right cell is {symbol}.", symbol=symbol),
        }
        row, col = (msg("{n:@}", n=at) if at >= 0 else msg("{n} from the end", n=-at) for at in (self.row, self.col))
        other = msg("The cell in row {row} and column {col} is {symbol}.", row=row, col=col, symbol=symbol)
        return corners.get((self.row, self.col), other)

    def cells_needed(self, shape: Shape) -> float:
        return 1 if -shape[0] <= self.row < shape[0] and -shape[1] <= self.col < shape[1] else math.inf

    def holds(self, case: RuleCase) -> bool:
        return self.cells_needed(case.board.shape) == 1 and case.cells[self.row, self.col] == case.value(self.name)

    def mend(self, case: RuleCase) -> None:
        if self.cells_needed(case.board.shape) == 1:
            case.settle((self.row, self.col), self.name)


@dataclass(frozen=True)
class Centre(SymbolRule):
    pattern, stage = f"centre ({NAME})", KeptAt.CELLS

    def __str__(self) -> str:
        return f"centre {self.name}"

    def sentence(self, layout: Layout) -> Words:
        return msg("The middle cell is {symbol}.", symbol=shown(self.name))

    def holds(self, case: RuleCase) -> bool:
        return bool(case.where(self.name)[tuple(side // 2 for side in case.board.shape)])

    def mend(self, case: RuleCase) -> None:
        case.settle(tuple(side // 2 for side in case.board.shape), self.name)


@dataclass(frozen=True)
class Along(SymbolRule):
    """A symbol occurs only along one edge, along any, or inside; and at least `margin` cells from an edge's ends."""

    edge: str
    margin: int = 0
    pattern, stage = rf"along (top|bottom|left|right|edge|inside) ({NAME})(?: margin ([0-9]{{1,3}}))?", KeptAt.CELLS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(groups[1], groups[0], int(groups[2] or 0))

    def __str__(self) -> str:
        return f"along {self.edge} {self.name}" + (f" margin {self.margin}" if self.margin else "")

    def sentence(self, layout: Layout) -> Words:
        edge = {
            "top": msg("in the first row"),
            "bottom": msg("in the last row"),
            "left": msg("in the first column"),
            "right": msg("in the last column"),
            "edge": msg("at the edge"),
            "inside": msg("away from the edge"),
        }[self.edge]
        if self.margin:
            return msg(
                "Every {symbol} is {edge}, {n} or more from its ends.",
                symbol=shown(self.name),
                edge=edge,
                n=self.margin,
            )
        return msg("Every {symbol} is {edge}.", symbol=shown(self.name), edge=edge)

    def zone(self, shape: Shape) -> Cells:
        zone, inner = np.zeros(shape, bool), slice(self.margin, -self.margin or None)
        edges = {"top": (0, inner), "bottom": (-1, inner), "left": (inner, 0), "right": (inner, -1)}
        for name, cells in edges.items():
            zone[cells] |= self.edge in (name, "edge", "inside")
        return ~zone if self.edge == "inside" else zone

    def holds(self, case: RuleCase) -> bool:
        return not (case.where(self.name) & ~self.zone(case.board.shape)).any()

    def keep(self, case: RuleCase, supply: Supply) -> None:
        case.zones[self.name] = zone = self.zone(case.board.shape)
        self.clear(case, supply, ~zone)


@dataclass(frozen=True)
class Diagonal(SymbolRule):
    pattern, stage = f"diagonal ({NAME})", KeptAt.CELLS

    def __str__(self) -> str:
        return f"diagonal {self.name}"

    def sentence(self, layout: Layout) -> Words:
        return msg("The diagonal from the top left is all {symbol}.", symbol=shown(self.name))

    def holds(self, case: RuleCase) -> bool:
        return bool(case.where(self.name).diagonal().all())

    def mend(self, case: RuleCase) -> None:
        case.settle(np.diag_indices(min(case.board.shape)), self.name)
