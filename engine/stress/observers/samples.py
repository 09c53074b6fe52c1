"""The samples' cases, with what the observers need to know of them all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from engine.forms.field_paths import items_by_path, values_at
from engine.forms.form import InputForm
from engine.forms.layout import Layout
from engine.forms.rules.rule import Rule
from engine.grid.board import Board

FEW_CODES = 5
"""Up to so many different numbers in a grid are taken for kinds of cell, and more for amounts."""
GREATEST_CODE = 9
MOST_PIECES = 3
"""A symbol that occurs no more often than this may be meant to occur just so often."""
_MOST_OF_A_RARE_ONE, _MOST_RARE_NUMBERS = 2, 3


class Candidate(NamedTuple):
    """A rule that the samples may keep."""

    rule: Rule
    is_likely: bool = True
    """Whether to assume it. One that may hold by chance is only offered, when the user says an input is illegal."""


@dataclass(frozen=True)
class Samples:
    form: InputForm
    boards: Sequence[Board]

    @property
    def layout(self) -> Layout:
        return self.form.layout

    def keep(self, rule: Rule) -> bool:
        return rule.holds_on(self.boards, self.layout)

    def values(self, path: str) -> list[Any]:
        return [value for board in self.boards for value in values_at(self.layout, board.fields, path)]

    def paths_of(self, kind: Any) -> list[str]:
        """Return the items of this kind that have a value in some sample."""
        return [
            path for path, item in items_by_path(self.layout).items() if isinstance(item, kind) and self.values(path)
        ]

    @cached_property
    def tallies(self) -> list[Counter[str]]:
        """How often each symbol or number occurs in each case."""
        found = ((board, *np.unique(board.cells, return_counts=True)) for board in self.boards)
        return [
            Counter(dict(zip(map(board.spell, values.tolist()), counts.tolist(), strict=True)))
            for board, values, counts in found
        ]

    @cached_property
    def names(self) -> list[str]:
        """The symbols or numbers that occur, the commonest first."""
        total = Counter[str]()
        for tally in self.tallies:
            total.update(tally)
        return [name for name, _ in total.most_common()]

    @cached_property
    def numbers(self) -> list[int]:
        """The cells' different numbers in rising order, or none where cells are symbols."""
        return [] if self.form.symbols else sorted(map(int, self.names))

    @cached_property
    def has_kinds(self) -> bool:
        """Whether each value stands for a kind of cell, such as a wall, and is no amount or letter of a word."""
        if self.numbers:
            return len(self.numbers) <= FEW_CODES and self.numbers[0] <= 0 <= self.numbers[-1] <= GREATEST_CODE
        return len(self.names) <= FEW_CODES or not all(map(str.isalnum, self.names))

    @cached_property
    def empty(self) -> str | None:
        """What most likely stands for an empty cell."""
        return next((name for name in ("0", ".") if name in self.names), None)

    def _stands_out(self, name: str) -> bool:
        """Say whether a symbol could be a piece, such as a start, if it were rare."""
        if not self.has_kinds:
            if len(numbers := self.numbers) < 2 or numbers[1] < 0 or numbers[0] < -GREATEST_CODE:
                return False
            return int(name) < 0 or int(name) == numbers[-1] == GREATEST_CODE > numbers[-2] + 1
        is_terrain = name in (self.names[0], self.empty, "#") or (len(self.names) == 2 and name in "01WB")
        return not is_terrain

    @cached_property
    def rare(self) -> list[str]:
        """The symbols that occur once or twice, and as often in every case."""
        counts = {name: {tally[name] for tally in self.tallies} for name in self.names if self._stands_out(name)}
        rare = [name for name, times in counts.items() if len(times) == 1 and max(times) <= _MOST_OF_A_RARE_ONE]
        share = sum(max(counts[name]) for name in rare) / min(board.cells.size for board in self.boards)
        return [] if share > 1 / 2 or (self.numbers and len(rare) > _MOST_RARE_NUMBERS) else sorted(rare)

    @cached_property
    def common(self) -> list[str]:
        return [name for name in self.names if name not in self.rare]
