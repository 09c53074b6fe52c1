"""A run's states as steps: the start, turn after turn or choice after choice, and the answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.answers.printing import headline, with_unit
from engine.base.text import Words, joined, msg
from engine.grid.board import Board, Box
from engine.model.illustrations import Illustration, Inset
from engine.model.marks import Field, Mark, Mask
from engine.model.result import Phase, Result, Step, Steps
from engine.simulation.choice_tree import ChoiceTree
from engine.simulation.simulation import Playback, Simulation
from engine.simulation.snapshot import Snapshot
from engine.simulation.state import START, State, with_number

_MOST_TURNS_LISTED = 60
_CLOSE_UP = 7
"""The side of the part that a picture shows around the piece, on a board of over twice that."""


class Outline(NamedTuple):
    """The length of a run, its turns and its last line, which are known only after a whole pass."""

    length: int
    turns: Mapping[int, int]
    """The number of each turn, by the index of its first state."""
    last_line: tuple[str, int]
    """The file and the line of its return."""


@dataclass
class _Cursor:
    """A run that has been played up to the state with this index."""

    playback: Playback
    states: Iterator[State]
    tree: ChoiceTree
    index: int = -1
    latest: tuple[Snapshot, ...] = ()
    """The previous state, if there is one, and then this one."""


def _changes(before: Snapshot, now: Snapshot, marks: Sequence[Mark]) -> list[Mark]:
    """Return a mark on the cells that a phase has changed, unless it colours cells itself."""
    if now.board.symbols != before.board.symbols or any(isinstance(mark, Field | Mask) for mark in marks):
        return []
    changed = now.board.cells != before.board.cells
    return [Mask.of_changes(changed)] if np.any(changed) else []


def _before_and_after(before: Snapshot, now: Snapshot) -> list[Inset]:
    box, shape = None, now.board.shape
    if now.piece and max(shape) > 2 * _CLOSE_UP:
        box = Box.around(now.piece.cell, _CLOSE_UP, shape)
    if now.aside:
        return [Inset(now.aside[0], board=now.aside[1])]
    shown = [(msg("before"), before), (msg("after"), now)] if before is not now else [(START.title, now)]
    return [Inset(caption, each.board_marks, box=box, board=each.board) for caption, each in shown]


class RunSteps:
    """Makes the step of any state. Going on costs only the states between; going back starts the run again."""

    def __init__(self, simulation: Simulation, board: Board, playback: Callable[[], Playback]) -> None:
        self._simulation, self._board, self._playback = simulation, board, playback
        self._idle: list[_Cursor] = []

    def _seek(self, index: int) -> _Cursor:
        """Return a cursor at this state. The caller puts it back in `_idle` when it has read it.

        It is out of that list meanwhile, so that one which was cancelled or is in use is never handed out.
        """
        cursor = self._idle.pop() if self._idle else None
        if cursor is None or cursor.index > index:
            playback = self._playback()
            cursor = _Cursor(playback, iter(playback), ChoiceTree(self._simulation.best or max))
        while cursor.index < index:
            state, cursor.index = next(cursor.states), cursor.index + 1
            if not isinstance(state.when, int):
                cursor.tree.add(state.when, state.score)
            if cursor.index >= index - 1:
                cursor.latest = *cursor.latest[-1:], Snapshot(state, self._board)
        return cursor

    def look_after(self, index: int) -> Step:
        cursor = self._seek(index)
        now = cursor.latest[-1]
        self._idle.append(cursor)
        return Step(now.sentence, now.board_marks, board=now.board)

    def _step(self, first: int, offset: int) -> Step:
        cursor, simulation = self._seek(first + offset), self._simulation
        before, now = cursor.latest[0], cursor.latest[-1]
        lines = simulation.program.lines_at(cursor.playback.line) if now.stage is not START else ()
        marks = now.marks
        shown: Illustration
        if isinstance(now.when, int) or not now.when:
            marks, shown = [*_changes(before, now, marks), *marks], _before_and_after(before, now)
        else:
            shown = cursor.tree.picture()
        turn = [with_number(simulation.turn, now.when)] if isinstance(now.when, int) and now.when else []
        self._idle.append(cursor)
        return Step(
            now.sentence,
            marks,
            min(lines, default=simulation.program.heading),
            now.facts,
            focus=Box.at(*now.piece.cell) if now.piece else None,
            picture=shown,
            formula=joined(*turn, now.stage.title, separator="  ·  "),
            lines=len(lines) or 1,
            explain=partial(_inspect, now),
            board=now.board,
            why=now.stage.why,
        )

    def _turns(self, outline: Outline) -> Iterator[tuple[Words, int, int]]:
        """Yield the title and the states of each turn or, where those are many, of each run of turns."""
        starts, numbers, length = [*outline.turns], [*outline.turns.values()], outline.length
        stride = -(-len(starts) // _MOST_TURNS_LISTED) or 1
        for at, (start, end) in enumerate(pairwise([*starts[::stride], length])):
            first, last = numbers[at * stride], numbers[min((at + 1) * stride, len(starts)) - 1]
            yield with_number(self._simulation.turn, first if first == last else f"{first}–{last}"), start, end

    def _way_to(self, choices: tuple[object, ...]) -> list[int]:
        """Return the index of each state on the way to these choices."""
        way = []
        for index, state in enumerate(self._playback() if choices else ()):
            if not isinstance(state.when, int) and state.when and tuple(state.when) == choices[: len(state.when)]:
                way.append(index)
                if len(state.when) == len(choices):
                    break
        return way

    def steps(self, outline: Outline, key: Snapshot, result: Result) -> Steps:
        """Return all the steps of the run. `key` is the last state, or the best, and `result` has its overlays."""
        simulation, program, length = self._simulation, self._simulation.program, outline.length
        parts = [(msg("Try each choice"), 1, length)] if simulation.best else [*self._turns(outline)]
        start = START.title, 0, parts[0][1] if parts else length

        found = msg("No choice leads to an answer.") if key.stage is START else msg("This is the best that was found.")

        def last() -> Step:
            return Step(
                found if simulation.best else key.sentence,
                key.marks,
                min(program.lines_at(outline.last_line), default=len(program.lines) - 1),
                result.facts,
                answer=result.answer,
                picture=[Inset(msg("at the end"), key.board_marks, board=key.board)],
                formula=with_unit(headline(result), result.unit),
                explain=partial(_inspect, key),
                board=key.board,
            )

        phases = (Phase(title, end - first, partial(self._step, first)) for title, first, end in (start, *parts))
        way = self._way_to(key.when) if isinstance(key.when, tuple) else []
        best = Phase(msg("The best choices"), len(way) if len(way) > 1 else 0, lambda at: self._step(way[at], 0))
        ending = Phase.of(msg("Read off the answer"), simulation.ending, last)
        return Steps(program.lines, *phases, best, ending, by_turns=not simulation.best)


def _inspect(snapshot: Snapshot, row: int, col: int) -> Step:
    value = snapshot.board.spell(int(snapshot.board.cells[row, col]))
    place = msg("Row {row:@}, column {col:@}: {value}", row=row, col=col, value=value)
    titles = (each.title for each in snapshot.shown if snapshot.numbers_of(each)[1][row, col])
    return Step(joined(place, *titles, separator="  ·  "))
