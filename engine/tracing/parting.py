"""Choose the pair that shows where two simulations first part, and the phase of the user's in which that happens."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.tracing.pairing import Ending, Pair
from engine.tracing.pieces import Piece
from engine.tracing.records import Kind
from engine.tracing.tables import TracedTable
from engine.tracing.tracks import Aspect, Course, Track
from engine.tracing.turns import PhaseSource, Turns

_MOST_PHASES, _MOST_SETS, _MOST_OF_A_TURN = 12, 40, 0.7
_EXIT = re.compile(r"\b(?:break|return|exit)\b")


class Parting(NamedTuple):
    pair: Pair
    phase: int
    their_moment: int
    source: PhaseSource | None
    """The lines to blame. None where the run ends too early or too late, and no one phase decides that."""
    is_at_the_end: bool = False
    """Whether the user's run is over, while the reference goes on."""


def _is_evidence(pair: Pair, pairs: Sequence[Pair], is_wrong: bool) -> bool:
    """Say whether a pair's ending is a difference between the programs, and not just between their ways of writing."""
    others = [each for each in pairs if each is not pair and each.steps and each.yours.aspect is not Aspect.NUMBER]
    if pair.ending is Ending.AGREES:
        return False
    if not (pair.steps or pair.is_of_amounts or pair.yours.aspect is Aspect.NUMBER) and any(
        each.agrees_until > pair.agrees_until and each.ending is not Ending.PARTS for each in others
    ):
        return False
    if (
        pair.steps <= 1
        and not pair.is_of_amounts
        and any(each.ending is Ending.AGREES and each.steps > pair.steps for each in others)
    ):
        return False
    # One program makes its last move into the wall, and another stops before it.
    left = max(
        len(track.states) - 1 - state for track, state in zip((pair.yours, pair.theirs), pair.shared[-1], strict=True)
    )
    is_a_last_move = pair.ending is not Ending.PARTS and pair.yours.aspect is Aspect.PLACE and left <= 1
    if is_a_last_move and any(each.ending is Ending.AGREES and each.steps for each in others):
        return False
    if is_wrong:
        return (
            bool(pair.steps)
            or pair.yours.aspect is not Aspect.NUMBER
            or len(pair.yours.states) == len(pair.theirs.states)
        )
    is_borne_out = pair.is_of_amounts or (
        pair.steps > 1 and pair.yours.aspect is not Aspect.NUMBER and pair.upcoming[0] != len(pair.yours.states) - 1
    )
    has_a_twin = any(each.ending is Ending.AGREES and (each.is_of_amounts or not pair.is_of_amounts) for each in others)
    return pair.ending is Ending.PARTS and is_borne_out and not pair.meets_again and not has_a_twin


def _changing(track: Track, course: Course, after: int, until: int) -> list[tuple[int, int]]:
    """Return the phases that end in another state than they began in, among some states, each with that state."""
    first, last = course.phase_ends.searchsorted(track.moments[[min(after + 1, until), until]]).tolist()
    states = track.index_at(course.phase_ends[first : last + 1])
    changed = np.flatnonzero(np.diff(track.hashes[np.append(after, states)]))
    return [(first + at, int(states[at])) for at in changed.tolist()]


def nearest_moment(pair: Pair, moment: int, candidates: Sequence[int]) -> int:
    """Return the one of some moments of the reference's at which it is most like the user's run at this one."""
    cells = pair.yours.cells_at(moment)
    return min(candidates[-_MOST_PHASES:][::-1], key=lambda each: int(np.sum(pair.theirs.cells_at(each) != cells)))


def _last_sound(pair: Pair, yours: Course, theirs: Course) -> tuple[int, int, int, int | None]:
    """Return the last shared states, and the next settled ones.

    A turn that leaves some work out ends in a state that the reference only passes through. That turn is the wrong one.
    """
    ends = {*pair.theirs.index_at(theirs.phase_ends).tolist(), 0}
    *earlier, (own, other) = pair.shared
    is_in_step = yours.turn_ends.searchsorted(pair.yours.moments[own]) == theirs.turn_ends.searchsorted(
        pair.theirs.moments[other]
    )
    if earlier and is_in_step and other not in ends and all(each in ends for _, each in earlier):
        return *earlier[-1], own, pair.upcoming[1]
    return own, other, pair.upcoming[0] or 0, pair.upcoming[1]


def _has_never_met(pair: Pair, turns: Turns, phase: int, before: int) -> bool:
    """Say whether a phase has ended in earlier turns, and always in a state that the reference never had."""
    lines, states = turns.source_of(phase), {*pair.theirs.states}
    earlier = [each for each in range(max(0, before - 10 * _MOST_PHASES), before) if turns.source_of(each) == lines]
    starts, ends = (
        pair.yours.hashes[pair.yours.index_at(each[earlier])] for each in (turns.phase_starts - 1, turns.phase_ends)
    )
    return bool((starts != ends).any()) and not states & {*ends[starts != ends].tolist()}


def _left_undone(pair: Pair, clock: Pair | None, theirs: Course, turns: Turns, their_moment: int) -> int | None:
    """Return the phase that should have made the reference's next change, if the user's run comes to that turn.

    The `clock` is a pair that agrees to the end, by which turns of different lengths can be matched.
    """
    own, other = (
        int(track.moments[state]) for track, state in zip((pair.yours, pair.theirs), pair.shared[-1], strict=True)
    )
    turn, is_in_step = (
        int(theirs.turn_ends.searchsorted(their_moment)),
        turns.ends.searchsorted(own) == theirs.turn_ends.searchsorted(other),
    )
    if clock and not is_in_step:
        state = next((own for own, other in clock.shared[::-1] if clock.theirs.moments[other] <= their_moment), 0)
        turn, is_in_step = int(turns.ends.searchsorted(clock.yours.moments[state])), True
    if turn >= len(turns) or not is_in_step or not isinstance(pair.yours.source, TracedTable):
        return None
    changing = {
        turns.source_of(phase)
        for moment in pair.yours.moments[1:][-_MOST_PHASES:].tolist()
        if (phase := turns.phase_at(moment)) is not None
    }
    marking = {
        site.line for site in turns.trace.run.sites if site.writes_a_mark and site.name == pair.yours.source.name
    }
    sources = {phase: turns.source_of(phase) for phase in turns.phases_of(turn)[:_MOST_SETS]}
    able = [
        phase for phase, each in sources.items() if each in changing or marking & {*range(each.first, each.last + 1)}
    ]
    return able[-1] if able else None


def _wrong_attempt(pair: Pair, turns: Turns, their_moment: int) -> tuple[int, PhaseSource | None]:
    """Name the last turn's phase that works out a wrong next cell or, if that cell is right, the last to read."""
    run, piece, phases = turns.trace.run, pair.yours.source, turns.phases_of(len(turns) - 1)
    assert isinstance(piece, Piece)
    here, wanted = (np.add(cell, piece.origin) for cell in (piece.cells[-1], pair.theirs.cells_at(their_moment)))
    moments = np.arange(turns.starts[-1], turns.ends[-1] + 1)
    blocks, own = turns.trace.blocks, turns.trace.blocks.calls[turns.owners[-1]]
    sets = moments[(run.kinds[moments] == Kind.SET) & (blocks.calls[blocks.innermost[moments]] == own)]
    numbers = [
        (at, int(each)) for at in sets[:_MOST_SETS].tolist() for each in re.findall(r"-?\b\d+", turns.trace.text_at(at))
    ]
    tried = [
        (at, [row, col])
        for (before, row), (at, col) in pairwise(numbers)
        if at - before <= 1 and abs(here - (row, col)).sum() == 1
    ]
    is_refused = any(cell == wanted.tolist() for _, cell in tried)
    blamed = moments[run.kinds[moments] == Kind.READ][-1:].tolist() if is_refused else [at for at, _ in tried]
    phase = turns.phase_at(int(blamed[0])) if len(blamed) else None
    return (phases[-1], None) if phase is None else (phase, turns.source_of(phase))


def _ended_early(pair: Pair, turns: Turns, their_moment: int, their_turns: int) -> Parting:
    """Name what ends the loop: its header if it has no other way out, or the phase that is most of its last turn."""
    phases, main = turns.phases_of(len(turns) - 1), turns.source
    lengths = turns.phase_ends[phases] - turns.phase_starts[phases] + 1
    phase = phases[int(lengths.argmax())]
    source = turns.source_of(phase) if lengths.max() >= _MOST_OF_A_TURN * lengths.sum() else None
    if not source and pair.yours.aspect is Aspect.PLACE:
        phase, source = _wrong_attempt(pair, turns, their_moment)
    if not (turns.is_tested_by_a_call or _EXIT.search(turns.text_of(main))):
        phase, source = (
            phases[-1],
            None if main.function or len(turns) == their_turns else main._replace(last=main.first),
        )
    return Parting(pair, phase, their_moment, source, is_at_the_end=True)


def _likeliest(pair: Pair, suspects: list[int], turns: Turns, their_moments: list[int], is_alike: bool) -> int:
    """Choose among phases that have no earlier turn to go by, less any whose changes the reference makes too.

    If the reference has as many phases, take the first. Otherwise it does several in one, and has no states between
    them: take the one whose changes are most like the cells that differ.
    """
    boards = [
        pair.yours.cells_at(int(each)) for each in (turns.phase_starts[suspects[0]] - 1, *turns.phase_ends[suspects])
    ]
    theirs = np.array([pair.theirs.cells_at(each) for each in their_moments[-_MOST_PHASES:]])
    wrong, likenesses = boards[-1] != theirs[-1], []
    for before, after in pairwise(boards):
        changed, is_borne_out = before != after, ((theirs == after).any(axis=0) | (before == after)).all()
        # It has worked out the values that the reference ends with, so a later phase has put them in the wrong cells.
        is_borne_out |= np.isin(theirs[-1][wrong], after).all() and not np.isin(theirs[-1][wrong], before).all()
        likenesses.append(0 if is_borne_out else (0.01 + np.sum(changed & wrong)) / max(1, np.sum(changed | wrong)))
    return (
        suspects[int(np.argmax(np.sign(likenesses) if is_alike else likenesses))] if any(likenesses) else suspects[-1]
    )


def _suspect(
    pair: Pair,
    phases: list[tuple[int, int]],
    their_phases: list[tuple[int, int]],
    window: slice,
    turns: Turns,
    their_moments: list[int],
) -> int:
    """Return the first phase after the last that ends in one of the reference's states."""
    states = pair.yours.states
    if len(phases) == len(their_phases):
        met = [
            states[one] == pair.theirs.states[twin] for (_, one), (_, twin) in zip(phases, their_phases, strict=True)
        ]
    else:
        met = [states[state] in pair.theirs.states[window] for _, state in phases]
    met[-1] = False
    suspects = [phase for phase, _ in phases[len(met) - met[::-1].index(True) if any(met) else 0 :]][-_MOST_PHASES:]
    if not (pair.steps or any(met)):
        return _likeliest(pair, suspects, turns, their_moments, len(phases) == len(their_phases))
    return next((each for each in suspects[:-1] if not _has_never_met(pair, turns, each, phases[0][0])), suspects[-1])


def _located(pair: Pair, clock: Pair | None, yours: Course, theirs: Course, turns: Turns) -> Parting:
    own, other, own_next, other_next = _last_sound(pair, yours, theirs)
    their_phases = _changing(pair.theirs, theirs, other, other_next) if other_next else []
    their_moments = [int(theirs.phase_ends[phase]) for phase, _ in their_phases] or [int(theirs.turn_ends[-1:].sum())]
    if not own_next:
        phase = _left_undone(pair, clock, theirs, turns, their_moments[-1])
        return (
            _ended_early(pair, turns, their_moments[0], len(theirs.turn_ends))
            if phase is None
            else Parting(pair, phase, their_moments[-1], turns.source_of(phase))
        )
    phases = _changing(pair.yours, yours, own, own_next)
    phase = _suspect(pair, phases, their_phases, slice(other, (other_next or other) + 1), turns, their_moments)
    source, turn = turns.source_of(phase), int(turns.phase_turns[phase])
    # A run that goes on too long has missed its way out, which need not be in the phase that then changes the board.
    is_overtime = not other_next and turn + 1 >= len(theirs.turn_ends)
    is_to_blame = (
        not is_overtime or turns.is_tested_by_a_call or (not source.function and _EXIT.search(turns.text_of(source)))
    )
    # A wrong total on a right board has its cause anywhere.
    is_to_blame = is_to_blame and pair.yours.aspect is not Aspect.NUMBER
    return Parting(
        pair, phase, nearest_moment(pair, int(yours.phase_ends[phase]), their_moments), source if is_to_blame else None
    )


def _differs(parting: Parting, turns: Turns) -> bool:
    own, other = (
        parting.pair.yours.cells_at(int(turns.phase_ends[parting.phase])),
        parting.pair.theirs.cells_at(parting.their_moment),
    )
    return not np.array_equal(own, other)


def first_parting(pairs: Sequence[Pair], yours: Course, theirs: Course, turns: Turns, is_wrong: bool) -> Parting | None:
    """Return the earliest parting. The variable that holds the answer counts only where nothing on the board parts."""
    telling = [each for each in pairs if _is_evidence(each, pairs, is_wrong)]
    on_the_board = [each for each in telling if each.yours.aspect is not Aspect.NUMBER]
    is_paired = any(each.yours.aspect is not Aspect.NUMBER for each in pairs)
    counted = [each for each in telling if each.ending is Ending.PARTS and is_paired]
    clock = next((each for each in pairs if each.ending is Ending.AGREES and each.yours.aspect is Aspect.PLACE), None)
    partings = [_located(each, clock, yours, theirs, turns) for each in on_the_board or counted]
    partings = [each for each in partings if each.is_at_the_end or _differs(each, turns)]
    return min(
        partings,
        key=lambda each: (
            each.is_at_the_end,
            each.is_at_the_end and not each.source,
            each.phase,
            each.pair.yours.aspect,
        ),
        default=None,
    )
