"""Pair the tracks of two runs by the states that they share, and find where each pair parts."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np

from engine.tracing.tracks import Aspect, Course, Track


class Ending(Enum):
    AGREES = auto()
    PARTS = auto()
    """Each run goes on to a state that the other does not."""
    GOES_ON = auto()
    """Only the user's run changes any more."""
    STOPS = auto()
    """Only the reference changes any more."""


def _settled(track: Track, course: Course) -> list[int]:
    """Return the numbers of the states in which a turn ends."""
    settled: list[int] = np.unique(track.index_at(course.turn_ends)).tolist()
    return settled


def _next_other(track: Track, settled: list[int], state: int) -> tuple[int, int | None]:
    """Return the last settled state that is the same as this one, or else this one, and the first that is not."""
    for at in range(bisect_right(settled, state), len(settled)):
        if track.states[settled[at]] != track.states[state]:
            return state, settled[at]
        state = settled[at]
    return state, None


def _found(track: Track, wanted: int, after: int, until: int) -> int:
    """Return the number of the last state with this hash, after one state and up to another, or else 0."""
    return next((at for at in range(until, after, -1) if track.states[at] == wanted), 0)


def _reunion(yours: Track, ends: list[int], theirs: Track, after: int) -> list[tuple[int, int]]:
    """Return the last state that both come to after parting, if there is one. Any two may end with an empty board."""
    later = {state: at for at, state in enumerate(theirs.states[after + 1 :], after + 1) if state}
    return [(own, later[yours.states[own]]) for own in ends if yours.states[own] in later][-1:]


@dataclass(frozen=True, eq=False)
class Pair:
    """A track of the user's and one of the reference's, followed side by side for as long as they agree."""

    yours: Track
    theirs: Track
    shared: list[tuple[int, int]]
    """The numbers of the states in which they met, beginning with the start."""
    upcoming: tuple[int | None, int | None]
    """The next state in which a turn of each ends."""
    ending: Ending

    @classmethod
    def of(cls, yours: Track, your_course: Course, theirs: Track, their_course: Course) -> "Pair":
        """Follow two tracks until they part.

        A turn of one may be a part of the other's turn, so its last state is sought among all the other's states.
        """
        your_ends, their_ends, shared = _settled(yours, your_course), _settled(theirs, their_course), [(0, 0)]

        def onward(
            own: int, other: int
        ) -> tuple[tuple[int, int], tuple[int | None, int | None], list[tuple[int, int]]]:
            """Return where they are, their next settled states, and where they may meet next."""
            own, own_next = _next_other(yours, your_ends, own)
            other, other_next = _next_other(theirs, their_ends, other)
            if own_next is None or other_next is None:
                return (own, other), (own_next, other_next), []
            ways = (
                (own_next, _found(theirs, yours.states[own_next], other, other_next)),
                (_found(yours, theirs.states[other_next], own, own_next), other_next),
            )
            return (own, other), (own_next, other_next), [*dict.fromkeys(way for way in ways if all(way))]

        while True:
            shared[-1], (own_next, other_next), meetings = onward(*shared[-1])
            if not meetings and own_next and other_next and yours.aspect is theirs.aspect is Aspect.AMOUNTS:
                meetings = _reunion(yours, [each for each in your_ends if each >= own_next], theirs, shared[-1][1])
            if not meetings:
                break
            # A state may be passed through by chance. The true meeting is the one from which they go on together.
            shared.append(meetings[0] if len(meetings) == 1 or onward(*meetings[0])[2] else meetings[1])
        if own_next and other_next:
            ending = Ending.PARTS
        elif own_next and their_course.is_whole:
            ending = Ending.GOES_ON
        else:
            ending = Ending.STOPS if other_next and your_course.is_whole else Ending.AGREES
        return cls(yours, theirs, shared, (own_next, other_next), ending)

    @property
    def steps(self) -> int:
        return len(self.shared) - 1

    @property
    def is_on_the_board(self) -> bool:
        return self.yours.aspect is not Aspect.NUMBER

    @property
    def is_of_amounts(self) -> bool:
        return self.yours.aspect is self.theirs.aspect is Aspect.AMOUNTS

    @property
    def weight(self) -> int:
        """How unlikely it is that they agree by chance. The same amounts in many cells are no chance."""
        if not self.is_on_the_board:
            return 0
        start = self.yours.cells_at(int(self.yours.moments[0]))
        return 1 + self.steps + int(np.count_nonzero(start)) * (1 + 4 * self.is_of_amounts) * (start.ndim > 1)

    @property
    def agrees_until(self) -> float:
        """The moment of the user's run at which it leaves the last shared state."""
        after = self.yours.moments[self.shared[-1][0] + 1 :]
        return np.inf if self.ending is Ending.AGREES else float(after[0]) if len(after) else 1e18

    @cached_property
    def meets_again(self) -> bool:
        """Whether one ends in a state that the other comes to after they have parted."""
        (own, other), yours, theirs = self.shared[-1], self.yours.states, self.theirs.states
        if self.yours.aspect is Aspect.PLACE:
            return yours[-1] == theirs[-1]
        return yours[-1] in theirs[other + 1 :] or theirs[-1] in yours[own + 1 :]


def _are_alike(one: Aspect, other: Aspect) -> bool:
    return one is other or {one, other} == {Aspect.AMOUNTS, Aspect.CODES}


def _candidates(yours: Course, theirs: Course) -> Iterator[Pair]:
    for own in yours.tracks:
        for other in theirs.tracks:
            if _are_alike(own.aspect, other.aspect) and own.states[0] == other.states[0]:
                pair = Pair.of(own, yours, other, theirs)
                is_exact = own.aspect in (Aspect.AMOUNTS, Aspect.CODES)
                begins_alike = own.aspect is Aspect.NUMBER or (own.states[0] and (pair.is_of_amounts or not is_exact))
                if pair.steps or (begins_alike and pair.ending is not Ending.AGREES):
                    yield pair


def pairs_of(yours: Course, theirs: Course) -> list[Pair]:
    """Return the best pair for each thing, the most trusted first: by its amounts, or else by how long it agrees."""

    def trust(pair: Pair) -> tuple[float, ...]:
        is_exact = pair.is_of_amounts and pair.yours.states[0] != 0
        return (
            is_exact,
            pair.ending is Ending.AGREES,
            pair.steps,
            pair.ending is Ending.PARTS,
            pair.yours.aspect is Aspect.CODES,
            -pair.yours.aspect,
        )

    pairs, taken = [], set[object]()
    for pair in sorted(_candidates(yours, theirs), key=trust, reverse=True):
        sources = {(id(each.source), each.aspect is Aspect.RECORDS) for each in (pair.yours, pair.theirs)}
        if not taken & sources:
            pairs.append(pair)
        taken |= sources
    return pairs
