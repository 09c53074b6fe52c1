"""What every rule can do, and the case that it looks at or mends."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from engine.base.text import Words, joined, msg
from engine.forms.field_paths import column_of, list_of, values_at
from engine.forms.layout import Layout
from engine.forms.sides import Sides
from engine.grid.board import INT32, Board, Cell, Cells, Shape

if TYPE_CHECKING:  # numpy.random is slow to import.
    from numpy.random import Generator

NAME, PATH = r"\S+", r"[^\W\d][\w.]*"
"""How a clause spells a cell's symbol or number, and an item of the layout."""
NO_SUBJECT = msg("the form has nothing that this rule could be about")


class KeptAt(Enum):
    """When a rule is kept while a case is made. Later rules leave alone the cells that earlier ones have settled."""

    BOUND = auto()
    """The rule narrows the form's own bounds, within which every case is made."""
    CELLS = auto()
    """The rule is kept on the cells, before the fields get their random values."""
    FIELDS = auto()
    """The rule is kept once the fields have their values."""


@dataclass
class RuleCase:
    """A board under its layout. Keeping a rule changes the board's cells in place."""

    board: Board
    layout: Layout
    zones: dict[str, Cells] = field(default_factory=dict)
    """Where a symbol may be put, if not anywhere."""

    @property
    def cells(self) -> Cells:
        return self.board.cells

    @cached_property
    def settled(self) -> Cells:
        return np.zeros(self.board.shape, bool)

    def value(self, name: str) -> int:
        """Return the cell value of this symbol or number. If the board cannot hold it, return one that no cell has."""
        if self.board.symbols:
            return self.board.symbols.index(name) if name in list(self.board.symbols) else 255
        return int(name) if name.removeprefix("-").isdecimal() and int(name) in INT32 else INT32[0]

    def where(self, name: str) -> Cells:
        found: Cells = self.cells == self.value(name)
        return found

    def settle(self, where: Any, name: str) -> None:
        self.cells[where], self.settled[where] = self.value(name), True

    def room_for(self, name: str) -> Cells:
        """Return the cells into which this symbol may still be put."""
        return self.zones[name] & ~self.settled if name in self.zones else ~self.settled

    def values(self, path: str) -> list[Any]:
        return values_at(self.layout, self.board.fields, path)

    def put(self, path: str, values: Sequence[Any]) -> None:
        """Give an item these values. An entry of a list is dropped where its value is None."""
        new: Any = values[0] if values else None
        if repeat := list_of(self.layout, path):
            at, entries = column_of(repeat, path), map(repeat.values_of, self.board.fields[repeat.name])
            new = tuple(
                repeat.entry_of([*entry[:at], value, *entry[at + 1 :]])
                for entry, value in zip(entries, values, strict=True)
                if value is not None
            )
        if new is not None:
            self.board = self.board.with_fields({**self.board.fields, path.partition(".")[0]: new})


@dataclass(frozen=True)
class Supply:
    """The values and the random numbers that a rule may use to change a case."""

    free: Sequence[int]
    """The values that may occur any number of times."""
    random: Generator

    def cell_among(self, cells: Cells) -> Cell | None:
        """Return one of the true cells, if there is any."""
        places = np.flatnonzero(cells)
        return divmod(int(places[self.random.integers(len(places))]), cells.shape[1]) if len(places) else None

    def other_than(self, value: int) -> int:
        return next((each for each in self.free if each != value), value)


class Rule(ABC):
    """A promise about inputs. Its `str` is its clause in a form's line, which `pattern` matches."""

    pattern: ClassVar[str]
    stage: ClassVar[KeptAt]
    allows_several_cases: ClassVar = True

    @classmethod
    def parsed(cls, *groups: Any) -> Self:
        """Return the rule for the groups of its pattern. Raises ValueError if they make no sense."""
        return cls(*groups)

    @abstractmethod
    def sentence(self, layout: Layout) -> Words: ...

    @abstractmethod
    def holds(self, case: RuleCase) -> bool: ...

    def holds_on(self, boards: Sequence[Board], layout: Layout) -> bool:
        return all(self.holds(RuleCase(board, layout)) for board in boards)

    def breaking_entry(self, case: RuleCase) -> int | None:
        """Return the index of the first entry of a list that breaks the rule, if one alone can be blamed."""
        return None

    def keep(self, case: RuleCase, supply: Supply) -> None:
        """Change a case that is being made so that the rule holds, if that can be done. It is checked afterwards."""
        self.mend(case)

    def mend(self, case: RuleCase) -> None:  # noqa: B027 (Most rules have no such way.)
        """Make the rule hold again after shrinking, if that needs no random choice."""

    @property
    def parts(self) -> Sequence[Rule]:
        return [self]

    @property
    def subject(self) -> str:
        """What it is about. Of two rules on one subject, the later replaces the earlier."""
        return str(self)

    @property
    def cell_names(self) -> Collection[str]:
        return ()

    def suits(self, layout: Layout) -> bool:
        """Say whether the layout has the items that the rule speaks of."""
        return True

    def rests_on(self, other: Rule) -> bool:
        """Say whether it cannot hold unless the other does, so that lifting that one must lift this one too."""
        return False

    def cells_needed(self, shape: Shape) -> float:
        """Return how many cells it takes up on a board of this shape: infinitely many if it cannot hold there."""
        return 0

    @property
    def is_a_bound(self) -> bool:
        """Whether the form's own bounds say all of it, once the next three methods have narrowed them."""
        return self.stage is KeptAt.BOUND

    def narrowed_sides(self, sides: Sides) -> Sides:
        return sides

    def narrowed_values(self, alphabet: str | range | None) -> str | range | None:
        return alphabet

    def narrowed_layout(self, layout: Layout) -> Layout:
        return layout


@dataclass(frozen=True)
class Together(Rule):
    """Several rules that are said and lifted as one."""

    rules: tuple[Rule, ...]
    words: Words = field(default="", compare=False)

    def __str__(self) -> str:
        return "; ".join(map(str, self.rules))

    def sentence(self, layout: Layout) -> Words:
        return self.words or joined(*(rule.sentence(layout) for rule in self.rules))

    def holds(self, case: RuleCase) -> bool:
        return all(rule.holds(case) for rule in self.rules)

    def suits(self, layout: Layout) -> bool:
        return all(rule.suits(layout) for rule in self.rules)

    @property
    def parts(self) -> Sequence[Rule]:
        return self.rules
