"""A run's variables: which are in scope at a moment, what they hold, and when they change."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from engine.languages.sites import NO_FUNCTION, Purpose, Variable
from engine.tracing.blocks import Blocks
from engine.tracing.records import Kind, Moments, Tag
from engine.tracing.tables import Recording, grouped

_MOST_CALLS = 200


class Binding(NamedTuple):
    variable: Variable
    set_at: int
    """The record that holds its value."""
    is_new: bool
    """Whether it has changed in the step."""


class Variables:
    def __init__(self, run: Recording, blocks: Blocks, hidden: Collection[str]) -> None:
        """`hidden` has the names of the tables and queues, which are drawn and not listed."""
        self._run, self._blocks = run, blocks
        sets = np.flatnonzero((run.kinds == Kind.SET) & (run.purposes == Purpose.SET.value))
        groups = (
            (run.sites[run.records["site"][own[0]]].variable, own)
            for _, own in grouped(sets, run.records["holder"][sets])
        )
        self.moments = {
            each: own for each, own in sorted(groups, key=lambda pair: pair[1][0]) if each and each.name not in hidden
        }
        """The records of each variable."""
        self._functions = np.array([site.function for site in run.sites], np.int32)

    def _differ(self, these: Moments, those: Moments) -> Moments:
        tags, bits = self._run.records["tag"], self._run.records["value"]
        return np.flatnonzero((tags[these] != tags[those]) | (bits[these] != bits[those]))

    def changes(self, variable: Variable) -> Moments:
        """Return the moments at which a variable gets its first value, or another."""
        own = self.moments[variable]
        changes = own[np.append(0, self._differ(own[1:], own[:-1]) + 1)]
        return np.extract(self._run.records["tag"][changes] != Tag.ABSENT, changes)

    def _calls_in_sight(self, block: int) -> dict[int, int]:
        """Return the call whose variables a block sees, for its own function and each that this is written in."""
        blocks, found = self._blocks, {NO_FUNCTION: 0}
        wanted = int(blocks.sites[blocks.calls[block]])
        for call in blocks.open_calls(block, _MOST_CALLS):
            if blocks.sites[call] == wanted:
                found[wanted], wanted = call, int(self._functions[wanted])
        # Far down a recursion, the function around it is taken to be the last that began.
        while wanted in blocks.by_site and (earlier := blocks.by_site[wanted].searchsorted(block, "right")):
            found[wanted], wanted = int(blocks.by_site[wanted][earlier - 1]), int(self._functions[wanted])
        return found

    def _last(self, variable: Variable, call: int, moment: int) -> Moments:
        """Return the record that gave one call's variable its value, if there is one by this moment."""
        blocks, own = self._blocks, self.moments[variable]
        own = own[own.searchsorted(blocks.starts[call]) : own.searchsorted(moment, "right")]
        if variable.function == NO_FUNCTION:
            return own[-1:]
        for some in (own[-1:], own):  # A deeper call of the same function has a variable of its own.
            is_a_closure = self._functions[self._run.records["site"][some]] != variable.function
            if len(found := some[is_a_closure | (blocks.calls[blocks.innermost[some]] == call)]):
                break
        last: Moments = found[-1:]
        return last

    def at(self, moment: int, since: int, block: int | None = None, line: int = 0) -> list[Binding]:
        """Return the variables that are in scope at a moment: on its own line, or else on this line of this block."""
        run, blocks, bindings = self._run, self._blocks, dict[str, Binding]()
        if block is None:
            block, line = int(blocks.innermost[moment]), int(run.lines[moment]) if moment < len(run) else 0
        calls = self._calls_in_sight(block)
        for variable in self.moments:
            if variable.function not in calls or (variable.lines and line not in variable.lines):
                continue
            call = calls[variable.function]
            last, rival = self._last(variable, call, moment), bindings.get(variable.name)
            if (
                len(last)
                and run.records["tag"][last[0]] != Tag.ABSENT
                and not (rival and _hides(rival.variable, variable))
            ):
                before = self._last(variable, call, since) if last[0] > since else last
                bindings[variable.name] = Binding(
                    variable, int(last[0]), not len(before) or len(self._differ(last, before)) > 0
                )
        return [*bindings.values()]


def _hides(one: Variable, other: Variable) -> bool:
    """Say whether one of two variables of a name, both in scope, is the inner."""
    own, rival = ((each.function, each.lines.start if each.lines else 0) for each in (one, other))
    return own > rival
