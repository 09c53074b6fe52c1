"""Find the phase of the user's in which a simulation first parts from its reference."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.tracing.endings import holds_the_way_out, what_ends_it
from engine.tracing.evidence import telling_pairs
from engine.tracing.pairing import Ending, Pair
from engine.tracing.tables import TracedTable
from engine.tracing.tracks import Aspect, Course, Track
from engine.tracing.turns import PhaseSource, Turns

_MOST_PHASES, _LOOK_BACK = 12, 120


class Parting(NamedTuple):
    pair: Pair
    phase: int
    their_moment: int
    source: PhaseSource | None
    """The lines to blame, if any."""
    is_at_the_end: bool = False
    """Whether the user's run is over, while the reference goes on."""

    @property
    def order(self) -> tuple[int, ...]:
        """The key to sort by: the earliest first and, of those at the run's end, one that has lines to blame."""
        return self.is_at_the_end, self.is_at_the_end and not self.source, self.phase, self.pair.yours.aspect


def nearest_moment(pair: Pair, moment: int, candidates: Sequence[int]) -> int:
    """Return the one of some moments of the reference's at which it is most like the user's run at this one."""
    cells = pair.yours.cells_at(moment)
    return min(candidates[-_MOST_PHASES:][::-1], key=lambda each: int(np.sum(pair.theirs.cells_at(each) != cells)))


def _changing(track: Track, course: Course, after: int, until: int | None) -> dict[int, int]:
    """Return the phases that change a track between two of its states, each with the hash that it leaves."""
    if not until:
        return {}
    first, last = course.phase_ends.searchsorted(track.moments[[min(after + 1, until), until]]).tolist()
    hashes = track.hashes[np.append(after, track.index_at(course.phase_ends[first : last + 1]))]
    return {first + at: int(hashes[at + 1]) for at in np.flatnonzero(np.diff(hashes)).tolist()}


class _Fork:
    """What each run of a pair does after the last state that they share, up to the end of its next turn."""

    def __init__(self, pair: Pair, yours: Course, theirs: Course, turns: Turns) -> None:
        self._pair, self._yours, self._theirs, self._turns = pair, yours, theirs, turns
        (own, other), (own_next, other_next) = pair.shared[-1], pair.upcoming
        self._is_in_step = yours.turn_at(int(pair.yours.moments[own])) == theirs.turn_at(
            int(pair.theirs.moments[other])
        )
        # A turn that leaves some work out ends in a state that the reference only passes through. It is the wrong one.
        ends = {0, *pair.theirs.index_at(theirs.phase_ends).tolist()}
        if self._is_in_step and other not in ends and ends.issuperset(each for _, each in pair.shared[:-1]):
            (own, other), own_next = pair.shared[-2], own
        self._phases = _changing(pair.yours, yours, own, own_next)
        self._their_phases = _changing(pair.theirs, theirs, other, other_next)
        if self._phases and self._their_phases and self._is_in_step and len(yours.turn_ends) == len(theirs.turn_ends):
            their_turn = theirs.turn_at(int(theirs.phase_ends[min(self._their_phases)]))
            if turns.phase_turns[min(self._phases)] > their_turn and isinstance(pair.yours.source, TracedTable):
                self._phases = {}  # The reference's change is left out, and the user's next one may well be right.
        self._their_states = pair.theirs.states[other : (other_next or other) + 1]
        self._their_moments: list[int] = theirs.phase_ends[[*self._their_phases]].tolist() or [
            int(theirs.turn_ends.max(initial=0))
        ]

    def _has_never_met(self, phase: int) -> bool:
        """Say whether a phase has changed the track in earlier turns, and never to a state that the reference had."""
        turns, track, first = self._turns, self._pair.yours, min(self._phases)
        earlier = [
            each for each in range(max(0, first - _LOOK_BACK), first) if turns.source_of(each) == turns.source_of(phase)
        ]
        starts, ends = (
            track.hashes[track.index_at(each[earlier])] for each in (turns.phase_starts - 1, turns.phase_ends)
        )
        return bool((starts != ends).any()) and not np.isin(ends[starts != ends], self._pair.theirs.hashes).any()

    def _likeliest(self, suspects: list[int]) -> int:
        """Choose among phases that have no earlier turn to go by, less any whose changes the reference bears out.

        If the reference has as many phases, take the first. Otherwise it does several in one, and has no states between
        them: take the one whose changes are most like the cells that differ.
        """
        moments = self._turns.phase_starts[suspects[0]] - 1, *self._turns.phase_ends[suspects]
        boards = [self._pair.yours.cells_at(int(each)) for each in moments]
        theirs = np.array([*map(self._pair.theirs.cells_at, self._their_moments[-_MOST_PHASES:])])
        wrong, likenesses = boards[-1] != theirs[-1], dict[int, float]()
        wanted = np.unique(theirs[-1][wrong])
        for phase, (before, after) in zip(suspects, pairwise(boards), strict=True):
            changed = before != after
            is_mirrored = (theirs == after).any(axis=0)[changed].all()
            # It has worked out the values that the reference ends with, so a later phase puts them in the wrong cells.
            has_the_values = len(wanted) > 2 and np.isin(wanted, after).all() and not np.isin(wanted, before).all()
            if not (is_mirrored or has_the_values):
                likenesses[phase] = np.sum(changed & wrong) / np.sum(changed | wrong)
        if len(self._phases) == len(self._their_phases):
            return min(likenesses, default=suspects[-1])
        return max(likenesses, key=likenesses.__getitem__, default=suspects[-1])

    def _suspect(self) -> int:
        """Return the first phase after the last that ends in one of the reference's states."""
        *phases, last = self._phases
        twins = [*self._their_phases.values()] if len(self._phases) == len(self._their_phases) else None
        met = [
            each
            for at, each in enumerate(phases)
            if self._phases[each] in (twins[at : at + 1] if twins else self._their_states)
        ]
        suspects = [each for each in phases if each > max(met, default=-1)][-_MOST_PHASES:]
        if not (self._pair.steps or met):
            return self._likeliest([*suspects, last])
        return next((each for each in suspects if not self._has_never_met(each)), last)

    def _left_undone(self, clock: Pair | None) -> int | None:
        """Return the phase that should have made the reference's next change, if the user's run comes to that turn."""
        turns, track, their_moment = self._turns, self._pair.yours, self._their_moments[-1]
        turn = self._theirs.turn_at(their_moment) if self._is_in_step else len(turns)
        if clock and not self._is_in_step:
            state = max((own for own, other in clock.shared if clock.theirs.moments[other] <= their_moment), default=0)
            turn = self._yours.turn_at(int(clock.yours.moments[state]))
        if turn >= len(turns) or not isinstance(table := track.source, TracedTable):
            return None
        changed_in = map(turns.phase_at, track.moments[1:][-_MOST_PHASES:].tolist())
        changing = {turns.source_of(phase) for phase in changed_in if phase is not None}
        marking = {site.line for site in turns.trace.run.sites if site.writes_a_mark and site.name == table.name}
        sources = {phase: turns.source_of(phase) for phase in turns.phases_of(turn)[:_LOOK_BACK]}
        return max(
            (phase for phase, each in sources.items() if each in changing or marking & {*each.lines}), default=None
        )

    def parting(self, clock: Pair | None) -> Parting | None:
        """Return the phase in which the runs part, or None if their cells are the same after it.

        The `clock` is a place that agrees to the end, by which turns of different lengths can be matched.
        """
        pair, turns, their_turns = self._pair, self._turns, len(self._theirs.turn_ends)
        if (phase := self._suspect() if self._phases else self._left_undone(clock)) is None:
            source = what_ends_it(pair, turns, self._their_moments[0], their_turns)
            return Parting(pair, len(turns.phase_ends) - 1, self._their_moments[0], source, is_at_the_end=True)
        moment, source = int(turns.phase_ends[phase]), turns.source_of(phase)
        their_moment = nearest_moment(pair, moment, self._their_moments) if self._phases else self._their_moments[-1]
        if np.array_equal(pair.yours.cells_at(moment), pair.theirs.cells_at(their_moment)):
            return None
        # A run that goes on too long has missed its way out, and a wrong total on a right board has its cause anywhere.
        is_late = turns.phase_turns[phase] + 1 >= their_turns and len(self._yours.turn_ends) != their_turns
        is_overtime = is_late and not self._their_phases
        is_to_blame = pair.is_on_the_board and (not is_overtime or holds_the_way_out(turns, source))
        return Parting(pair, phase, their_moment, source if is_to_blame else None)


def first_parting(pairs: Sequence[Pair], yours: Course, theirs: Course, turns: Turns, is_wrong: bool) -> Parting | None:
    clock = next((each for each in pairs if each.ending is Ending.AGREES and each.yours.aspect is Aspect.PLACE), None)
    partings = (_Fork(each, yours, theirs, turns).parting(clock) for each in telling_pairs(pairs, is_wrong))
    return min(filter(None, partings), key=lambda each: each.order, default=None)
