"""The states that a run passes through, seen in ways that do not depend on how its program is written.

Two programs for one simulation have the same amounts in their cells, but each has its own codes for marks. So a table
is followed in several aspects, and those that agree for longest are compared.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.grid.board import Board, Shape
from engine.model.tables import Turn
from engine.tracing.pieces import Piece, Series, head_of, is_a_chain, lasting_series
from engine.tracing.records import MOST_RECORDS, Kind, Moments, Tag, bits_of, entries_of, last_up_to
from engine.tracing.tables import Named, Numbers, TracedQueue, TracedTable
from engine.tracing.trace import Trace
from engine.tracing.turns import Turns

_MOST_MARKS, _MOST_FIELDS, _MOST_TABLES = 4, 6, 8
_MOST_CELLS_SEEN = 50_000_000
"""Each phase of a built-in simulation costs a look at its whole board."""


class Aspect(IntEnum):
    """What is followed, from the most telling to the least."""

    AMOUNTS = 0
    """The values of a table that the program computes."""
    PLACE = 1
    CELLS = 2
    """A set of cells: those that are filled, changed, marked with one code, or in a list."""
    CODES = 3
    """The values of a table in which the program writes constants."""
    RECORDS = 4
    """The numbers in the lists or records of a table's cells, in whatever order."""
    NUMBER = 5


class CellChanges(NamedTuple):
    """Every change to the cells of a board, in order. A name may stand for several boards in turn."""

    moments: Moments
    holders: Numbers
    places: Numbers
    """Flat indices on the board. A change at −1 only says which holder has the name."""
    values: Numbers
    named: Numbers
    """The holder that has the name at each change."""

    def at(self, moment: int, shape: Shape) -> Numbers:
        count = int(self.moments.searchsorted(moment, "right"))
        own = self.holders[:count] == (self.named[count - 1] if count else -1)
        cells = np.zeros(shape[0] * shape[1] + 1, np.int64)
        cells[self.places[:count][own]] = self.values[:count][own]  # Of a repeated index, the last wins.
        return cells[:-1].reshape(shape)

    def hashes(self) -> Numbers:
        """Return a hash of the board after each change. It is a sum over the cells, so a change alters one term."""
        terms = _mixed(self.places, self.values) * (self.values != 0) * (self.places >= 0)
        by_cell = np.lexsort((self.places, self.holders))
        is_again = np.append(False, (np.diff(self.places[by_cell]) == 0) & (np.diff(self.holders[by_cell]) == 0))
        steps = np.empty_like(terms)
        steps[by_cell] = terms[by_cell] - np.roll(terms[by_cell], 1) * is_again
        by_holder = np.argsort(self.holders, kind="stable")
        sums, hashes = np.cumsum(steps[by_holder]), np.empty_like(terms)
        firsts = self.holders[by_holder].searchsorted(self.holders[by_holder])
        hashes[by_holder] = sums - np.append(0, sums)[firsts]
        return np.asarray(hashes)


def _mixed(one: Numbers, other: Numbers) -> Numbers:
    mixed = (one + 1) * 0x2545F4914F6CDD1D ^ other * 0x5851F42D4C957F2D
    result: Numbers = (mixed ^ mixed >> 29) * 0x14057B7EF767814F
    return result ^ result >> 32


@dataclass(frozen=True, eq=False)
class Track:
    """One aspect of one thing, as a hash for each of its states. The first is the state in which the turns begin."""

    source: Named | Piece | Series | Board
    aspect: Aspect
    moments: Moments
    hashes: Numbers
    cells_at: Callable[[int], Numbers]
    """Gives the state at a moment as a board, or else as a place or a number."""

    @classmethod
    def of(
        cls,
        source: Named | Piece | Series | Board,
        aspect: Aspect,
        moments: Moments,
        hashes: Numbers,
        cells_at: Callable[[int], Numbers],
        start: int,
    ) -> "Track":
        first = int(moments.searchsorted(start, "right"))
        moments = np.append(start, moments[first:])
        hashes = np.append(hashes[first - 1] if first else 0, hashes[first:])
        changed = np.append(True, np.diff(hashes) != 0)
        return cls(source, aspect, moments[changed], hashes[changed], cells_at)

    def index_at(self, moments: Moments | int) -> Moments:
        return last_up_to(self.moments, moments)

    @cached_property
    def states(self) -> list[int]:
        states: list[int] = self.hashes.tolist()
        return states

    def plain_cells(self, trace: Trace, moment: int) -> NDArray[Any]:
        """Return what its table holds over the board at a moment or, for a list, whether it holds each cell."""
        if isinstance(self.source, TracedTable):
            return trace.values_at(self.source, moment).plain(trace.run.texts)
        return self.cells_at(moment).astype(bool).astype(object)


@dataclass(frozen=True, eq=False)
class Course:
    """All the tracks of a run, or of a built-in problem's own simulation."""

    tracks: Sequence[Track]
    turn_ends: Moments
    phase_ends: Moments
    is_whole: bool
    """False if the run was cut short."""

    def turn_at(self, moment: int) -> int:
        return int(self.turn_ends.searchsorted(moment))

    @property
    def has_a_board(self) -> bool:
        return any(each.aspect is not Aspect.NUMBER for each in self.tracks)


def _cell_track(source: Named | Board, aspect: Aspect, changes: CellChanges, shape: Shape, start: int) -> Track:
    seen = changes.holders == changes.named
    return Track.of(
        source, aspect, changes.moments[seen], changes.hashes()[seen], lambda at: changes.at(at, shape), start
    )


def _aspects(
    source: Named | Board, changes: CellChanges, exact: Aspect | None, shape: Shape, start: int
) -> Iterator[Track]:
    first, values = np.append(changes.at(start, shape).ravel(), 0), changes.values
    later = values[(changes.moments > start) & (changes.places >= 0)]
    marks = np.unique(later[later != 0])
    masks = [
        values != 0,
        values != first[changes.places],
        *(values == mark for mark in marks[:_MOST_MARKS] if len(marks) <= _MOST_MARKS),
    ]
    if exact is not None:
        # Each program has a symbol of its own for a cell that is emptied.
        values = values * np.isin(values, first) if isinstance(source, TracedTable) and source.holds_text else values
        # One program stops an amount at 0, and another lets it fall below.
        yield _cell_track(source, exact, changes._replace(values=values.clip(0)), shape, start)
    for mask in masks:
        yield _cell_track(source, Aspect.CELLS, changes._replace(values=mask.astype(np.int64)), shape, start)


def _changes_of(trace: Trace, owner: Named, moments: Moments, cells: Numbers, values: Numbers) -> CellChanges:
    """Return these changes of a table or a queue, with the moments at which its name is given to another object."""
    run, cols, inside = trace.run, trace.backdrop.shape[1], trace.are_on_board(cells)
    own = run.records["holder"][owner.namings]
    naming = owner.namings[np.append(True, np.diff(own) != 0)]
    every = np.concatenate([moments[inside], naming])
    order = every.argsort(kind="stable")
    places, values = (np.append(each[inside], np.full(len(naming), -1))[order] for each in (cells @ [cols, 1], values))
    named = own[last_up_to(owner.namings, every[order])]
    return CellChanges(every[order], run.records["holder"][every[order]].astype(np.int64), places, values, named)


def _fields(trace: Trace, bits: Numbers) -> Iterator[Numbers]:
    """Yield whether each list or record is filled: as a whole, then field by field, as a 0 may mean "gone"."""
    keys, which = np.unique(bits, return_inverse=True)
    texts = (trace.run.texts.get(key, "") for key in keys.tolist())
    numbers = [
        [each not in ("0", "false", "False") for each in re.findall(r"-?\b\d+|[Tt]rue|[Ff]alse|'[^']*'", text)]
        for text in texts
    ]
    yield np.array([any(each) for each in numbers], np.int64)[which]
    for at in range(min(_MOST_FIELDS, max(map(len, numbers), default=0))):
        yield np.array([any(each[at : at + 1]) for each in numbers], np.int64)[which]


def _contents(trace: Trace, bits: Numbers) -> Numbers:
    """Return a number for each list or record, which is the same for the same numbers in another order."""
    keys, which = np.unique(bits, return_inverse=True)
    numbers = (sorted(re.findall(r"-?\b[1-9]\d*", trace.run.texts.get(key, ""))) for key in keys.tolist())
    return np.array([bits_of(" ".join(each)) if each else 0 for each in numbers], np.int64)[which]


def _is_state(track: Track, cells: Numbers, turns: Turns) -> bool:
    """Say whether a table is carried from turn to turn. A scratch table keeps returning to its first state."""
    returns = int((track.hashes[1:] == track.hashes[0]).sum())
    if np.ptp(cells):
        return returns < max(2, len(turns) / 2)
    assert isinstance(track.source, Named)
    is_made_anew = (track.source.of_kind(Kind.NEW_TABLE) > track.moments[0]).any()
    is_wiped = len(track.moments) > cells.size > 1 and not np.ptp(track.cells_at(int(track.moments[cells.size])))
    return not (returns or is_made_anew or is_wiped)


def _of_table(trace: Trace, table: TracedTable, turns: Turns, start: int) -> Iterator[Track]:
    run, placement, shape = trace.run, trace.placements[table], trace.backdrop.shape
    moments = table.cell_moments[np.isin(run.kinds[table.cell_moments], (Kind.WRITE, Kind.CHANGE))]
    values, indices = table.values(moments), table.indices(moments)
    numbers, numeric = values.as_numbers()
    numbers = np.where(numeric, numbers, values.bits * np.isin(values.tags, (Tag.TEXT, Tag.REAL)))
    cells, is_long = placement.cells_of(indices), values.tags == Tag.LONG
    if table.rank == 3:
        layers = indices[:, placement.layer_axis]
        parts = [(layers == layer, numbers) for layer in range(min(_MOST_FIELDS, table.shape[placement.layer_axis]))]
    else:
        fields = _fields(trace, values.bits * is_long) if is_long.any() else [numbers]
        parts = [(np.ones(len(moments), bool), np.where(is_long, each, numbers)) for each in fields]
    writing = np.unique(run.records["site"][moments[moments > start]]).tolist()
    exact = Aspect.CODES if writing and all(run.sites[site].writes_a_mark for site in writing) else Aspect.AMOUNTS
    for chosen, each in parts:
        changes = _changes_of(trace, table, moments[chosen], cells[chosen], each[chosen])
        whole = _cell_track(table, exact, changes, shape, start)
        if _is_state(whole, whole.cells_at(start), turns):
            if is_long.any() and each is parts[0][1]:
                records = _changes_of(trace, table, moments, cells, _contents(trace, values.bits * is_long))
                yield _cell_track(table, Aspect.RECORDS, records, shape, start)
            yield from _aspects(table, changes, exact if len(parts) == 1 and not is_long.any() else None, shape, start)


def _of_queue(trace: Trace, queue: TracedQueue, turns: Turns, start: int) -> Iterator[Track]:
    moments, holders, entries, which, signs = queue.changes
    cells = trace.placements[queue].cells_of(entries_of(entries))[which]
    # A cell is in the list for as long as its pushes outnumber its pops.
    order = np.lexsort((*cells.T, holders))
    is_first = np.append(True, np.diff(np.column_stack([cells, holders])[order], axis=0).any(axis=1))[: len(order)]
    sums, held = np.cumsum(signs[order], dtype=np.int64), np.zeros(len(order), np.int64)
    held[order] = sums > np.append(0, sums)[np.maximum.accumulate(np.arange(len(order)) * is_first)]
    track = _cell_track(
        queue, Aspect.CELLS, _changes_of(trace, queue, moments, cells, held), trace.backdrop.shape, start
    )
    if not len(queue.of_kind(Kind.OVERFLOW)) and _is_state(track, track.cells_at(start), turns):
        yield track


def _of_piece(piece: Piece, start: int) -> Track:
    start = max(start, int(piece.moments[0]))  # Where the turns are calls, it is a parameter of the first.
    return Track.of(
        piece, Aspect.PLACE, piece.moments, _mixed(*piece.cells.T), lambda at: piece.trail(at, 1).ravel(), start
    )


def _of_series(series: Series, start: int) -> Track:
    return Track.of(series, Aspect.NUMBER, series.moments, series.values, series.at, start)


def course_of(trace: Trace, turns: Turns, pieces: Sequence[Piece], output: str, is_whole: bool) -> Course:
    """Return the tracks of what exists before the turns and changes in them, and of the variable that is the answer."""
    start, tracks = int(turns.starts[0]) - 1, list[Track]()
    for table in [each for each in trace.tables if each.moments[0] <= start][:_MOST_TABLES]:
        tracks += _of_table(trace, table, turns, start)
    for queue in (each for each in trace.queues if each.moments[0] <= start or each.is_set):
        tracks += _of_queue(trace, queue, turns, start)
    heads = (
        head_of(trace, queue)
        for queue in trace.queues
        if is_a_chain(trace, queue) and queue.of_kind(Kind.PUSH)[0] <= start
    )
    tracks += (_of_piece(piece, start) for piece in (*pieces, *heads))
    printing = " ".join(trace.listing[line - 1] for line in trace.run.lines[trace.run.where(Kind.PRINT)[-1:]].tolist())
    answers = (each for each in lasting_series(trace, turns) if [str(each.values[-1])] == output.split()[-1:])
    tracks += (_of_series(each, start) for each in answers if not printing or each.name in re.findall(r"\w+", printing))
    ends = turns.ends if is_whole else turns.ends[:-1]
    return Course(tracks, ends, turns.phase_ends[turns.phase_ends <= ends.max(initial=-1)], is_whole)


class TaughtCourse(NamedTuple):
    course: Course
    cells: CellChanges


def taught_course(board: Board, turns: Iterable[Turn]) -> TaughtCourse | None:
    """Return a built-in simulation's tracks and cells. Its moments are its phases, after 0 for the start."""
    changes = [(0, place, value) for place, value in enumerate(board.cells.ravel().tolist())]
    places, turn_ends, count, is_whole = list[tuple[int, int, int]](), [], 0, True
    for count, turn in enumerate(turns):
        changes += ((count, row * board.shape[1] + col, value) for (row, col), value in turn.written.items())
        places += [(count, *turn.place)] if turn.place else []
        turn_ends += [count] if count and turn.is_over else []
        if not (is_whole := len(changes) < MOST_RECORDS // 4 and count * board.cells.size < _MOST_CELLS_SEEN):
            break
    if not turn_ends:
        return None
    moments, flat, values = np.array(changes).T
    cells = CellChanges(moments, moments * 0, flat, values, moments * 0)
    pieces = [Piece("", np.array(places)[:, 0], np.array(places)[:, 1:])] if places else []
    exact = Aspect.AMOUNTS if not board.symbols else Aspect.CODES
    tracks = [*_aspects(board, cells, exact, board.shape, 0), *(_of_piece(each, 0) for each in pieces)]
    return TaughtCourse(Course(tracks, np.array(turn_ends), np.arange(1, turn_ends[-1] + 1), is_whole), cells)
