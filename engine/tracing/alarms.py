"""Find what to warn of in a run, such as an index out of range. Each warning has its line and its moments."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.base.text import Words, joined, msg
from engine.grid.board import Cell
from engine.tracing.records import Kind, Moments
from engine.tracing.tables import WRITES, Named, TracedQueue
from engine.tracing.trace import Trace, subscripted

_MOST_MOMENTS, _LOOK_BACK, _MOST_NEIGHBOURS, _LONGEST_TURN = 50, 6, 8, 100


@dataclass(frozen=True)
class Alarm:
    line: int
    moments: Sequence[int]
    """The first few moments at which it happens."""
    message: Words


def _by_site(trace: Trace, kind: Kind) -> Iterator[Moments]:
    """Yield the records of this kind in groups: one for each site, and each index of its subscript."""
    moments = trace.run.where(kind)
    moments = moments[trace.owners[moments] >= 0]
    keys = 4 * trace.run.records["site"][moments] + trace.run.records["tag"][moments]
    return (moments[keys == key] for key in np.unique(keys))


def _alarm(trace: Trace, moments: Sequence[int] | Moments, message: Words) -> Alarm:
    return Alarm(trace.site_at(moments[0]).line, [*map(int, moments[:_MOST_MOMENTS])], message)


def _written_as(trace: Trace, moment: int) -> str:
    """Return a subscript up to the index that is amiss, with `…` for the rest."""
    indices, axis = trace.indices_at(moment), int(trace.run.records["tag"][moment])
    return subscripted(trace.site_at(moment).name, indices[: axis + 1]) + "[…]" * (len(indices) - axis - 1)


def _outside(trace: Trace) -> Iterator[Alarm]:
    for moments in _by_site(trace, Kind.OUTSIDE):
        record, site = trace.run.records[moments[0]], trace.site_at(moments[0])
        index, length = int(record["index"][record["tag"]]), int(record["value"])
        use = msg("Line {line} uses {cell}.", line=site.line, cell=_written_as(trace, moments[0]))
        if length > 0:
            reason = msg(
                "The index {index} is out of range: it must be from 0 to {last}.", index=index, last=length - 1
            )
        else:
            reason = msg("The index {index} is out of range.", index=index)
        yield from () if site.guarded else [_alarm(trace, moments, joined(use, reason))]


def _has_nearby(trace: Trace, moments: Moments, kinds: Sequence[Kind], cell: Cell, owners: Sequence[Named]) -> bool:
    """Say whether one of these records is of such a kind, and of this cell of the board in one of these tables."""
    found = (each for each in moments.tolist() if trace.run.kinds[each] in kinds and trace.owner_at(each) in owners)
    return any(trace.cell_at(each) == cell for each in found)


def _off_the_board(trace: Trace) -> Iterator[Alarm]:
    """Find a search that takes the padding of a large array for a part of the board: it looks there, and then writes.

    One that does so on opposite sides means to, as when it floods the air around a shape.
    """
    boards = [table for table in trace.tables if trace.placements[table].input_site is not None]
    for table in trace.tables if boards and trace.board else ():
        assert trace.board
        writes = table.of_kind(Kind.WRITE)
        writes = writes[writes > trace.first_read]
        cells = trace.placements[table].cells_of(table.indices(writes))
        before, beyond = (cells < 0).any(axis=1), (cells >= trace.board.shape).any(axis=1)
        strays = writes[before | beyond][: 10 * _MOST_MOMENTS].tolist() if before.any() != beyond.any() else []
        looked = (
            at
            for at in strays
            if _has_nearby(trace, trace.run.around(at, -_LOOK_BACK, 0), [Kind.READ], trace.cell_at(at), boards)
        )
        if moments := list(looked):
            message = msg(
                "Line {line} writes {cell}, which lies outside the board. A bound may be off by one.",
                line=trace.site_at(moments[0]).line,
                cell=subscripted(table.name, trace.indices_at(moments[0])),
            )
            yield _alarm(trace, moments, message)


def _reads_padding(trace: Trace, moment: int) -> bool:
    """Say whether a negative index only reads a spare row or column, which a table may have for just that."""
    following = moment + 1 + int((trace.run.kinds[moment + 1 : moment + 4] == Kind.WRAP).cumprod().sum())
    is_read = following < len(trace.run) and trace.run.kinds[following] == Kind.READ
    return is_read and trace.board is not None and not trace.is_on_board(trace.cell_at(following))


def _wrapped(trace: Trace) -> Iterator[Alarm]:
    for every in _by_site(trace, Kind.WRAP):
        axis, site = int(trace.run.records["tag"][every[0]]), trace.site_at(every[0])
        if any(site.from_the_end[axis : axis + 1]):
            continue
        if moments := [int(each) for each in every[: 10 * _MOST_MOMENTS] if not _reads_padding(trace, each)]:
            record = trace.run.records[moments[0]]
            index = int(record["index"][axis])
            use = msg("Line {line} uses {cell}.", line=site.line, cell=_written_as(trace, moments[0]))
            reason = msg(
                "In Python, {index} counts from the end and means {meant}, so it jumps to the far side of the table.",
                index=index,
                meant=index + int(record["value"]),
            )
            yield _alarm(trace, moments, joined(use, reason))


def _shared(trace: Trace) -> Iterator[Alarm]:
    for table in trace.tables:
        if len(moments := table.of_kind(Kind.SHARED)):
            message = msg(
                "Line {line} writes {cell}, and other rows change with it: they are one object, as `[row] * n` makes "
                "them. Make each row by itself.",
                line=trace.site_at(moments[0]).line,
                cell=subscripted(table.name, trace.indices_at(moments[0])),
            )
            yield _alarm(trace, moments, message)


def _is_marked(trace: Trace, queue: TracedQueue, push: int) -> bool:
    """Say whether the cell of a push is written to as it goes in, and nothing is marked as it comes out."""
    before = trace.run.around(push, -_LONGEST_TURN, 0)
    is_a_pop = (trace.run.kinds[before] == Kind.POP) & (trace.owners[before] == trace.named.index(queue))
    for pop in before[is_a_pop][-1:].tolist():
        if _has_nearby(trace, trace.run.around(pop, 0, _LOOK_BACK), WRITES, trace.cell_at(pop), trace.tables):
            return False
    return _has_nearby(trace, trace.run.around(push, -2, 3), WRITES, trace.cell_at(push), trace.tables)


def _repeats_in(trace: Trace, queue: TracedQueue) -> list[int]:
    """Return the pushes of entries that are in the queue already, in turns that mark and improve nothing.

    A right search may queue a cell twice, but each entry that it works on marks or improves something.
    """
    run, moments = trace.run, queue.of_kind(Kind.PUSH, Kind.POP, Kind.NEW_QUEUE)
    progress = np.isin(run.kinds, (Kind.WRITE, Kind.CHANGE))
    for other in (each for each in trace.queues if each.is_set):
        progress[other.of_kind(Kind.PUSH)] = True
    pops = run.kinds[moments] == Kind.POP
    # A turn lasts from one pop to the next.
    idle = ~np.logical_or.reduceat(progress, moments[pops]) if pops.any() else pops[:0]
    # An entry that is replaced in its list leaves and comes in one statement. That is no search.
    replaced = pops[:-1] & ~pops[1:] & (run.records["site"][moments[:-1]] == run.records["site"][moments[1:]])
    idle &= ~np.append(replaced, False)[pops]
    in_idle_turn = np.concatenate([[False], idle])[pops.cumsum()]
    if not (in_idle_turn & ~pops).any():
        return []
    waiting, repeats = Counter[int](), list[int]()
    columns = moments, in_idle_turn, run.kinds[moments], run.records["value"][moments]
    for moment, is_idle, kind, entry in zip(*(each.tolist() for each in columns), strict=True):
        if kind == Kind.NEW_QUEUE:
            waiting.clear()
            continue
        # A cell that is marked as it goes in may do so once from each neighbour, and no harm comes of it.
        if kind == Kind.PUSH and is_idle and waiting[entry]:
            repeats += [moment] if waiting[entry] >= _MOST_NEIGHBOURS or not _is_marked(trace, queue, moment) else []
        waiting[entry] += 1 if kind == Kind.PUSH else -1
        if len(repeats) == _MOST_MOMENTS:
            break
    return repeats


def _queued_again(trace: Trace) -> Iterator[Alarm]:
    for queue in trace.queues:
        if not queue.is_set and (repeats := _repeats_in(trace, queue)):
            line, entry = trace.site_at(repeats[0]).line, str(tuple(trace.indices_at(repeats[0])))
            use = msg("Line {line} puts {entry} into {name} again and again.", line=line, entry=entry, name=queue.name)
            if _is_marked(trace, queue, repeats[0]):
                advice = msg("Test whether a cell is marked before it goes in.")
            else:
                advice = msg("Mark a cell when it goes in, and not when it comes out.")
            yield _alarm(trace, repeats, joined(use, advice))


def alarms_in(trace: Trace) -> list[Alarm]:
    """Return the warnings in the order in which they first happen, one of each kind for a line."""
    alarms = {}
    for find in (_outside, _off_the_board, _wrapped, _shared, _queued_again):
        for alarm in sorted(find(trace), key=lambda each: each.moments[0], reverse=True):
            alarms[find, alarm.line] = alarm
    return sorted(alarms.values(), key=lambda each: each.moments[0])
