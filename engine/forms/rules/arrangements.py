"""Rules on how the cells lie to each other: joined, fallen, sorted, mirrored or numbered."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.base.text import Words, joined, msg
from engine.editing.fill import flood_filled
from engine.forms.field_paths import items_by_path
from engine.forms.layout import Layout
from engine.forms.layout_items import Position
from engine.forms.rules.cell_places import Fixed
from engine.forms.rules.places import PlaceReading, Under
from engine.forms.rules.rule import NAME, KeptAt, Rule, RuleCase, Supply
from engine.forms.rules.sizes import SquareBoard
from engine.forms.rules.symbols import SymbolRule, shown
from engine.grid.board import Board, Cell, Cells

BOTH_CORNERS = "corners"
_MOST_BRIDGES = 6


def _region(inside: Cells, seed: Cell) -> Cells:
    """Return the true cells that can be reached from this one."""
    reached: Cells = (flood_filled(Board(inside.astype(np.uint8), "012"), seed, 2).cells == 2) & inside
    return reached


def _bridge(case: RuleCase, supply: Supply, ends: tuple[Cell, Cell], wall: int, value: int) -> None:
    """Put a value in place of the walls on a random staircase between two cells."""
    gap = np.subtract(ends[1], ends[0])
    steps = np.repeat(np.diag(np.sign(gap)), np.abs(gap), axis=0)
    way = tuple((ends[0] + supply.random.permutation(steps).cumsum(axis=0)).T)
    case.cells[way] = np.where((case.cells[way] == wall) & ~case.settled[way], value, case.cells[way])


@dataclass(frozen=True)
class OneRegion(SymbolRule):
    """The cells that are not this symbol form one region."""

    pattern, stage = f"one region without ({NAME})", KeptAt.FIELDS

    def __str__(self) -> str:
        return f"one region without {self.name}"

    def sentence(self, layout: Layout) -> Words:
        return msg("The cells that are not {symbol} form one region.", symbol=shown(self.name))

    def holds(self, case: RuleCase) -> bool:
        inside = ~case.where(self.name)
        return bool(inside.any() and (_region(inside, divmod(int(inside.argmax()), inside.shape[1])) == inside).all())

    def keep(self, case: RuleCase, supply: Supply) -> None:
        ground = case.value(self.name)
        if not (seed := supply.cell_among(~case.where(self.name)) or supply.cell_among(~case.settled)):
            return
        if case.cells[seed] == ground:
            case.cells[seed] = supply.other_than(ground)
        value = int(case.cells[seed]) if case.cells[seed] in supply.free else supply.other_than(ground)
        for bridges_left in reversed(range(_MOST_BRIDGES)):
            apart = (inside := ~case.where(self.name)) & ~_region(inside, seed)
            if not (other := supply.cell_among(apart)):
                return
            if bridges_left:
                _bridge(case, supply, (other, seed), ground, value)
            else:
                case.cells[apart & ~case.settled] = ground


@dataclass(frozen=True)
class Joined(SymbolRule):
    """A way that avoids this symbol joins all the ends. Each is a symbol, `corners`, or @ and the path of a place."""

    ends: Sequence[str]
    pattern, stage = rf"joined ({NAME}(?: {NAME})*) without ({NAME})", KeptAt.FIELDS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(groups[1], tuple(groups[0].split()))

    def __str__(self) -> str:
        return " ".join(["joined", *self.ends, "without", self.name])

    @property
    def _paths(self) -> list[str]:
        return [end[1:] for end in self.ends if end.startswith("@") and end[1:]]

    @property
    def _symbols(self) -> list[str]:
        return [end for end in self.ends if end != BOTH_CORNERS and end[1:] not in self._paths]

    @property
    def cell_names(self) -> Collection[str]:
        return [self.name, *self._symbols]

    def suits(self, layout: Layout) -> bool:
        return all(isinstance(items_by_path(layout).get(path), Position) for path in self._paths)

    def sentence(self, layout: Layout) -> Words:
        ends: list[Words] = [*map(shown, self._symbols), *([msg("the places")] if self._paths else [])]
        ends += [msg("the first and last cells")] if BOTH_CORNERS in self.ends else []
        return msg("A way with no {symbol} joins {ends}.", symbol=shown(self.name), ends=joined(*ends, separator=", "))

    def rests_on(self, other: Rule) -> bool:
        """It rests on the rules that keep its ends off the walls, as an end on a wall is joined to nothing."""
        if isinstance(other, Under):
            return other.reading == PlaceReading() and not set(other.paths).isdisjoint(self._paths)
        return isinstance(other, Fixed) and BOTH_CORNERS in self.ends

    def _cells(self, case: RuleCase) -> list[Cell]:
        rows, cols = case.board.shape
        return [
            *((row, col) for name in self._symbols for row, col in np.argwhere(case.where(name)).tolist()),
            *(place for path in self._paths for place in case.values(path)),
            *([(0, 0), (rows - 1, cols - 1)] if BOTH_CORNERS in self.ends else []),
        ]

    def _cut_off(self, case: RuleCase) -> list[Cell]:
        cells = self._cells(case)
        reached = _region(~case.where(self.name), cells[0]) if cells else case.cells
        return [cell for cell in cells if not reached[cell]]

    def holds(self, case: RuleCase) -> bool:
        return not self._cut_off(case)

    def keep(self, case: RuleCase, supply: Supply) -> None:
        wall = case.value(self.name)
        for cell in self._cut_off(case):
            _bridge(case, supply, (cell, self._cells(case)[0]), wall, supply.other_than(wall))


@dataclass(frozen=True)
class Fallen(SymbolRule):
    """This symbol is empty space, and everything else has fallen to the bottom."""

    pattern, stage = f"fallen through ({NAME})", KeptAt.FIELDS

    def __str__(self) -> str:
        return f"fallen through {self.name}"

    def sentence(self, layout: Layout) -> Words:
        return msg("Nothing else lies above a {symbol}.", symbol=shown(self.name))

    def holds(self, case: RuleCase) -> bool:
        empty = case.where(self.name)
        return not (empty[1:] & ~empty[:-1]).any()

    def keep(self, case: RuleCase, supply: Supply) -> None:
        case.cells[...] = np.take_along_axis(case.cells, np.argsort(~case.where(self.name), 0, kind="stable"), 0)


@dataclass(frozen=True)
class Symmetric(Rule):
    pattern, stage = "symmetric", KeptAt.FIELDS

    def __str__(self) -> str:
        return "symmetric"

    def sentence(self, layout: Layout) -> Words:
        return msg("The board is its own mirror image about the diagonal.")

    def rests_on(self, other: Rule) -> bool:
        return other == SquareBoard()

    def holds(self, case: RuleCase) -> bool:
        return np.array_equal(case.cells, case.cells.T)

    def keep(self, case: RuleCase, supply: Supply) -> None:
        if case.cells.shape == case.cells.T.shape:
            case.cells[...] = np.triu(case.cells) + np.triu(case.cells, 1).T


@dataclass(frozen=True)
class Sorted(Rule):
    """No cell is less than the one before it: in reading order, or else in its row and in its column."""

    as_read: bool = False
    pattern, stage = "sorted( as read)?", KeptAt.FIELDS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(bool(groups[0]))

    def __str__(self) -> str:
        return "sorted as read" if self.as_read else "sorted"

    def sentence(self, layout: Layout) -> Words:
        return msg("The cells are sorted in reading order.") if self.as_read else msg("Rows and columns are sorted.")

    def _sorted(self, cells: Cells) -> Cells:
        return np.sort(cells, None).reshape(cells.shape) if self.as_read else np.sort(np.sort(cells, 1), 0)

    def holds(self, case: RuleCase) -> bool:
        return np.array_equal(case.cells, self._sorted(case.cells))

    def keep(self, case: RuleCase, supply: Supply) -> None:
        case.cells[...] = self._sorted(case.cells)


@dataclass(frozen=True)
class Numbered(Rule):
    """The cells hold the numbers from `first` on, each once."""

    first: int
    pattern, stage = "numbered from ([01])", KeptAt.CELLS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(int(groups[0]))

    def __str__(self) -> str:
        return f"numbered from {self.first}"

    def sentence(self, layout: Layout) -> Words:
        return msg("The cells hold the numbers from {n} on, each once.", n=self.first)

    def holds(self, case: RuleCase) -> bool:
        return np.array_equal(np.sort(case.cells, None), self.first + np.arange(case.cells.size))

    def keep(self, case: RuleCase, supply: Supply) -> None:
        if not case.board.symbols:
            case.cells[...] = self.first + supply.random.permutation(case.cells.size).reshape(case.cells.shape)
