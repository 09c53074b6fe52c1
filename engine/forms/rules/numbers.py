"""Rules on the numbers and words beside the board."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self

import numpy as np

from engine.base.text import Words, msg
from engine.forms.field_paths import in_words, items_by_path, list_in_words, list_of
from engine.forms.layout import Layout, Repeat
from engine.forms.layout_items import Bound, Number, Word
from engine.forms.layout_text import PLAIN_BOUND, bound_of
from engine.forms.rules.rule import NAME, PATH, KeptAt, Rule, RuleCase
from engine.forms.rules.symbols import shown


@dataclass(frozen=True)
class NumberRule(Rule):
    path: str

    def suits(self, layout: Layout) -> bool:
        return isinstance(items_by_path(layout).get(self.path), Number)

    def _with_item(self, layout: Layout, **changes: Any) -> Layout:
        def changed(item: Any, repeat: Repeat | None) -> list[Any]:
            path = f"{repeat.name}.{item.name}" if repeat else item.name
            return [replace(item, **changes) if path == self.path else item]

        return layout.with_items(changed)


@dataclass(frozen=True)
class Within(NumberRule):
    """The bounds of a number, or of a list's length."""

    low: Bound
    high: Bound
    pattern, stage = rf"({PATH}) in ({PLAIN_BOUND})\.\.({PLAIN_BOUND})", KeptAt.BOUND

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        low, high = map(bound_of, groups[1:])
        if isinstance(low, int) and isinstance(high, int) and low > high:
            raise ValueError
        return cls(groups[0], low, high)

    def __str__(self) -> str:
        return f"{self.subject} {self.low}..{self.high}"

    @property
    def subject(self) -> str:
        return f"{self.path} in"

    def suits(self, layout: Layout) -> bool:
        return super().suits(layout) or self.path in (each.name for each in layout.lists)

    def sentence(self, layout: Layout) -> Words:
        what = in_words(layout, self.path)
        if self.low == self.high:
            return msg("{what} is {n}.", what=what, n=self.low)
        return msg("{what} runs from {least} to {most}.", what=what, least=self.low, most=self.high)

    def holds(self, case: RuleCase) -> bool:
        allowed = Number("", self.low, self.high).allowed(case.board.shape, {})
        return all(value in allowed for value in case.values(self.path))

    def narrowed_layout(self, layout: Layout) -> Layout:
        if layout.call is not None and (repeat := list_of(layout, self.path)) and repeat.name == self.path:
            counted = replace(repeat, count=Number(self.path, self.low, self.high))
            return replace(layout, parts=tuple(counted if part == repeat else part for part in layout.parts))
        return self._with_item(layout, low=self.low, high=self.high)


@dataclass(frozen=True)
class Rising(NumberRule):
    pattern, stage = rf"rising ({PATH})", KeptAt.BOUND

    def __str__(self) -> str:
        return f"rising {self.path}"

    def sentence(self, layout: Layout) -> Words:
        return msg("{what} is greater than in the entry before.", what=in_words(layout, self.path))

    def holds(self, case: RuleCase) -> bool:
        return all(one < other for one, other in pairwise(case.values(self.path)))

    def narrowed_layout(self, layout: Layout) -> Layout:
        return self._with_item(layout, rising=True)


@dataclass(frozen=True)
class AtMost(NumberRule):
    """A number is at most `side`, another number, a list's length, or `count 2`: how often a 2 occurs."""

    bound: str
    pattern, stage = rf"({PATH}) <= (count {NAME}|\w+)", KeptAt.FIELDS

    def __str__(self) -> str:
        return f"{self.path} <= {self.bound}"

    @property
    def cell_names(self) -> Collection[str]:
        return self.bound.split()[1:]

    def suits(self, layout: Layout) -> bool:
        is_known = self.bound == "side" or self.cell_names or Within(self.bound, 0, 0).suits(layout)
        return super().suits(layout) and bool(is_known)

    def sentence(self, layout: Layout) -> Words:
        what = in_words(layout, self.path)
        if self.bound == "side":
            return msg("{what} is at most the shorter side.", what=what)
        for name in self.cell_names:
            return msg("{what} is at most the number of cells with {symbol}.", what=what, symbol=shown(name))
        if repeat := list_of(layout, self.bound):
            return msg("{what} is at most the length of {list}.", what=what, list=list_in_words(layout, repeat))
        if (self.path, self.bound) in pairwise(items_by_path(layout)):
            return msg("{what} is at most the next number.", what=what)
        return msg("{what} is at most {other}.", what=what, other=self.bound)

    def _most(self, case: RuleCase) -> int:
        for name in self.cell_names:
            return int(np.count_nonzero(case.where(name)))
        return min(case.board.shape) if self.bound == "side" else int(case.values(self.bound)[0])

    def holds(self, case: RuleCase) -> bool:
        most = self._most(case)
        return all(value <= most for value in case.values(self.path))

    def mend(self, case: RuleCase) -> None:
        most = self._most(case)
        case.put(self.path, [min(value, most) for value in case.values(self.path)])


@dataclass(frozen=True)
class LengthOf(NumberRule):
    """A number is the length of a word, such as a line of moves."""

    word: str
    pattern, stage = r"(\w+) is length of (\w+)", KeptAt.FIELDS

    def __str__(self) -> str:
        return f"{self.path} is length of {self.word}"

    def suits(self, layout: Layout) -> bool:
        return super().suits(layout) and isinstance(items_by_path(layout).get(self.word), Word)

    def sentence(self, layout: Layout) -> Words:
        return msg("{what} is the length of the word.", what=in_words(layout, self.path))

    def holds(self, case: RuleCase) -> bool:
        return case.values(self.path) == [*map(len, case.values(self.word))]

    def mend(self, case: RuleCase) -> None:
        case.put(self.path, [*map(len, case.values(self.word))])
