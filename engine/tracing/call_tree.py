"""The calls of a recursion around a moment, as a tree in which each has its own copy of the board."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.tracing.blocks import TOP
from engine.tracing.records import Kind, Moments
from engine.tracing.tables import Numbers, TracedTable
from engine.tracing.trace import Trace

_MOST_LEVELS, _MOST_SIBLINGS, _LOOK_UP = 4, 4, 64


class Call(NamedTuple):
    moment: int
    """The moment at which it begins its work."""
    text: str
    cells: Numbers | None
    """The board as the call finds it."""
    changed: NDArray[np.bool_] | None
    """Where its board differs from its caller's."""
    inherited: NDArray[np.bool_] | None
    """Where it differs from the board that the recursion began with."""
    has_letters: bool
    """Whether its numbers are the codes of characters."""
    is_open: bool
    is_made: bool
    """Whether it has begun by the moment that is shown."""


class Level(NamedTuple):
    """Some of the calls that one call makes. Those of the next level are made by the one that is open."""

    calls: list[Call]
    before: int
    """How many earlier ones are left out."""
    after: int


class CallTree:
    def __init__(self, trace: Trace) -> None:
        self._trace, self._blocks = trace, trace.blocks
        blocks, self._calls = trace.blocks, trace.blocks.recursive
        callers = blocks.calls[blocks.parents[self._calls]]
        while (between := (callers != TOP) & ~np.isin(callers, self._calls)).any():
            callers[between] = blocks.calls[blocks.parents[callers[between]]]
        self._callers = callers

    @cached_property
    def _changes(self) -> Moments:
        moments = self._trace.run.where(Kind.WRITE, Kind.CHANGE)
        owners = self._trace.owners[moments]
        changes: Moments = moments[(owners >= 0) & (owners < len(self._trace.tables))]
        return changes

    def table_at(self, moment: int) -> TracedTable | None:
        """Return the table that was last changed, which is the one that a call is handed."""
        count = int(self._changes.searchsorted(moment, "right"))
        return self._trace.tables[self._trace.owners[self._changes[count - 1]]] if count else None

    def _board_of(self, call: int) -> Numbers | None:
        moment = int(self._blocks.entries[call])
        if not (table := self.table_at(moment)):
            return None
        values = self._trace.values_at(table, moment)
        numbers, numeric = values.as_numbers()
        return np.where(numeric & (not table.holds_text), numbers, values.bits) * values.known

    @cached_property
    def _first_board(self) -> Numbers | None:
        return self._board_of(int(self._calls[self._blocks.ends[self._calls] >= self._trace.run.start][0]))

    def text_of(self, call: int) -> str:
        """Return a call as it might be written, with the arguments that are short."""
        trace, blocks = self._trace, self._blocks
        own = np.arange(blocks.starts[call], blocks.entries[call] + 1)
        values = [trace.text_at(each) for each in own[trace.run.kinds[own] == Kind.SET].tolist()]
        return f"{blocks.site_of(call).name}({', '.join(each for each in values if 0 < len(each) <= 8)})"

    def _level(self, caller: int, chosen: int | None, moment: int) -> Level:
        siblings = self._calls[self._callers == caller]
        begun = int(self._blocks.starts[siblings].searchsorted(moment, "right"))
        at = begun - 1 if chosen is None else int(siblings.searchsorted(chosen))
        first = max(0, min(at - 1, len(siblings) - _MOST_SIBLINGS))
        above, calls = self._board_of(caller) if caller != TOP else None, []
        for call in siblings[first : first + _MOST_SIBLINGS].tolist():
            cells, entry = self._board_of(call), int(self._blocks.entries[call])
            changed, inherited = (
                None if cells is None or each is None else cells != each for each in (above, self._first_board)
            )
            has_letters = bool((table := self.table_at(entry)) and table.holds_text)
            is_open, is_made = call == chosen, bool(self._blocks.starts[call] <= moment)
            calls.append(Call(entry, self.text_of(call), cells, changed, inherited, has_letters, is_open, is_made))
        return Level(calls, first, len(siblings) - first - len(calls))

    def around(self, moment: int) -> list[Level]:
        """Return the last few levels down to the call that is open at a moment, and the calls that it makes."""
        blocks = self._blocks
        around = np.array(blocks.open_calls(int(blocks.innermost[moment]), _LOOK_UP), np.intp)
        path = around[np.isin(around, self._calls)][:_MOST_LEVELS].tolist()[::-1]
        levels = [self._level(int(self._callers[self._calls.searchsorted(call)]), call, moment) for call in path]
        below = self._level(path[-1] if path else TOP, None, moment)
        return [*levels, *([below] if below.calls else [])][-_MOST_LEVELS:]
