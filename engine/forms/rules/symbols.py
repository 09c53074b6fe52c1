"""Rules on which symbols or numbers the cells hold, and how often."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.base.text import Words, msg
from engine.forms.layout import Layout
from engine.forms.layout_text import refusal
from engine.forms.ranges import RANGE, range_of, spell_range
from engine.forms.rules.rule import NAME, NO_SUBJECT, KeptAt, Rule, RuleCase, Supply
from engine.grid.board import Box, Cells, Shape

MOST_LISTED = 1000
"""The most values that cells may have, where those are not simply a range."""


@dataclass(frozen=True)
class Codes(Rule):
    """The numbers that cells may hold, as rising runs."""

    runs: tuple[range, ...]
    pattern, stage = rf"values ({RANGE}(?: {RANGE})*)", KeptAt.CELLS

    @classmethod
    def of(cls, values: Iterable[int]) -> Self:
        groups = ([*run] for _, run in groupby(enumerate(sorted(set(values))), lambda pair: pair[1] - pair[0]))
        return cls(tuple(range(run[0][1], run[-1][1] + 1) for run in groups))

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        runs = [*map(range_of, groups[0].split())]
        if len(runs) > 1 and sum(map(len, runs)) > MOST_LISTED:
            raise ValueError
        return cls.of(value for run in runs for value in run) if len(runs) > 1 else cls((runs[0],))

    def __str__(self) -> str:
        return "values " + " ".join(map(spell_range, self.runs))

    @property
    def subject(self) -> str:
        return "values"

    def sentence(self, layout: Layout) -> Words:
        if len(self.runs) == 1 and len(run := self.runs[0]) > 2:
            return msg("Cells run from {least} to {most}.", least=run[0], most=run[-1])
        return msg("Cells hold only {values}.", values=", ".join(str(value) for run in self.runs for value in run))

    @property
    def is_a_bound(self) -> bool:
        return len(self.runs) == 1

    def narrowed_values(self, alphabet: str | range | None) -> str | range | None:
        if not isinstance(alphabet, range):
            raise refusal(str(self), NO_SUBJECT)
        return range(self.runs[0].start, self.runs[-1].stop)

    def holds(self, case: RuleCase) -> bool:
        cells = np.array([*map(int, case.board.symbols)])[case.cells] if case.board.symbols.isdecimal() else case.cells
        return bool(np.logical_or.reduce([(cells >= run[0]) & (cells <= run[-1]) for run in self.runs]).all())


@dataclass(frozen=True)
class SymbolRule(Rule):
    """A rule on one symbol or number."""

    name: str

    @property
    def cell_names(self) -> Collection[str]:
        return [self.name]

    def clear(self, case: RuleCase, supply: Supply, where: Cells) -> None:
        """Replace the symbol by a free value in these cells, unless they are settled."""
        case.cells[case.where(self.name) & where & ~case.settled] = supply.other_than(case.value(self.name))


def shown(name: str) -> str:
    """Return a cell's name for a sentence. A symbol is quoted, as a dot would be lost there."""
    return name if name.removeprefix("-").isdecimal() else f"“{name}”"


@dataclass(frozen=True)
class Count(SymbolRule):
    times: range
    pattern, stage = rf"count ({NAME})=({RANGE})", KeptAt.CELLS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        if (times := range_of(groups[1]))[0] < 0:
            raise ValueError
        return cls(groups[0], times)

    def __str__(self) -> str:
        return f"{self.subject}={spell_range(self.times)}"

    @property
    def subject(self) -> str:
        return f"count {self.name}"

    def sentence(self, layout: Layout) -> Words:
        symbol, least, most = shown(self.name), self.times[0], self.times[-1]
        if most and not least:
            return msg("{symbol} occurs at most {n} {n:time|times}.", symbol=symbol, n=most)
        if least < most:
            return msg("{symbol} occurs {least} to {most} times.", symbol=symbol, least=least, most=most)
        if most == 1:
            return msg("There is exactly one {symbol}.", symbol=symbol)
        return msg("{symbol} occurs exactly {n} times.", symbol=symbol, n=most)

    def cells_needed(self, shape: Shape) -> float:
        return self.times[0]

    def holds(self, case: RuleCase) -> bool:
        return int(np.count_nonzero(case.where(self.name))) in self.times

    def keep(self, case: RuleCase, supply: Supply) -> None:
        if np.count_nonzero(case.where(self.name)) > self.times[-1]:
            self.clear(case, supply, ~case.settled)
        case.settled[there := case.where(self.name)] = True
        places, present = np.flatnonzero(case.room_for(self.name)), int(np.count_nonzero(there))
        wanted = max(0, self.times[0] - present)
        if (spare := min(self.times[-1] - present, len(places)) - wanted) > 0:
            wanted += int((spare + 1) * supply.random.random() ** 2)  # Mostly few.
        chosen = places[supply.random.choice(len(places), min(wanted, len(places)), replace=False)]
        case.settle(np.unravel_index(chosen, case.board.shape), self.name)


@dataclass(frozen=True)
class OneBlock(SymbolRule):
    """The cells of a symbol are one full rectangle of this size."""

    rows: int
    cols: int
    pattern, stage = rf"block ({NAME})=([1-9][0-9]?)x([1-9][0-9]?)", KeptAt.CELLS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(groups[0], int(groups[1]), int(groups[2]))

    def __str__(self) -> str:
        return f"block {self.name}={self.rows}x{self.cols}"

    @property
    def subject(self) -> str:
        return f"count {self.name}"

    def sentence(self, layout: Layout) -> Words:
        return msg(
            "The cells of {symbol} are one block, {rows} high and {cols} wide.",
            symbol=shown(self.name),
            rows=self.rows,
            cols=self.cols,
        )

    def cells_needed(self, shape: Shape) -> float:
        return self.rows * self.cols if self.rows <= shape[0] and self.cols <= shape[1] else math.inf

    def holds(self, case: RuleCase) -> bool:
        cells = np.argwhere(case.where(self.name))
        return len(cells) == self.rows * self.cols and tuple(np.ptp(cells, axis=0) + 1) == (self.rows, self.cols)

    def keep(self, case: RuleCase, supply: Supply) -> None:
        self.clear(case, supply, ~case.settled)
        room = sliding_window_view(case.room_for(self.name) | case.where(self.name), (self.rows, self.cols))
        if corner := supply.cell_among(np.asarray(room.all(axis=(2, 3)))):
            case.settle(Box.at(*corner, self.rows, self.cols).slices, self.name)


@dataclass(frozen=True)
class NotOnly(SymbolRule):
    pattern, stage = f"some not ({NAME})", KeptAt.CELLS

    def __str__(self) -> str:
        return f"some not {self.name}"

    def sentence(self, layout: Layout) -> Words:
        return msg("Not every cell is {symbol}.", symbol=shown(self.name))

    def holds(self, case: RuleCase) -> bool:
        return not case.where(self.name).all()

    def keep(self, case: RuleCase, supply: Supply) -> None:
        if not self.holds(case) and (cell := supply.cell_among(~case.settled)):
            case.cells[cell] = supply.other_than(case.value(self.name))


@dataclass(frozen=True)
class Present(Rule):
    """Each of these symbols occurs at least once."""

    names: Sequence[str]
    pattern, stage = rf"some ({NAME}(?: {NAME})*)", KeptAt.CELLS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(tuple(groups[0].split()))

    def __str__(self) -> str:
        return " ".join(["some", *self.names])

    @property
    def cell_names(self) -> Collection[str]:
        return self.names

    def sentence(self, layout: Layout) -> Words:
        if len(self.names) == 1:
            return msg("There is at least one {symbol}.", symbol=shown(self.names[0]))
        return msg("Each of {symbols} occurs at least once.", symbols=", ".join(map(shown, self.names)))

    def holds(self, case: RuleCase) -> bool:
        return all(case.where(name).any() for name in self.names)

    def keep(self, case: RuleCase, supply: Supply) -> None:
        for name in self.names:
            if cell := supply.cell_among(case.where(name)) or supply.cell_among(case.room_for(name)):
                case.settle(cell, name)
