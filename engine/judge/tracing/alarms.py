"""What looks amiss in a run, each thing with its line and its moments."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.base.text import Words, joined, msg
from engine.judge.tracing.records import Kind, Moments
from engine.judge.tracing.tables import TracedQueue
from engine.judge.tracing.trace import Trace, subscripted

_MOST_MOMENTS = 50


@dataclass(frozen=True)
class Alarm:
    line: int
    moments: Sequence[int]
    """The first few at which it happens."""
    message: Words


def _by_site(trace: Trace, kind: Kind) -> Iterator[Moments]:
    """Yield the records of this kind, apart for each site and each of its indices."""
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


def _repeats_in(trace: Trace, queue: TracedQueue) -> list[int]:
    """Return the pushes of an entry that is waiting already, made for a popped one that has changed nothing.

    A right search may queue a cell twice, but each entry that it works on marks or improves something.
    """
    run, moments = trace.run, queue.of_kind(Kind.PUSH, Kind.POP, Kind.NEW_QUEUE)
    progress = np.isin(run.kinds, (Kind.WRITE, Kind.CHANGE))
    for other in (each for each in trace.queues if each.is_set):
        progress[other.of_kind(Kind.PUSH)] = True
    pops = run.kinds[moments] == Kind.POP
    # A turn lasts from one pop to the next.
    idle = ~np.logical_or.reduceat(progress, moments[pops]) if pops.any() else pops[:0]
    in_idle_turn = np.concatenate([[False], idle])[pops.cumsum()]
    if not (in_idle_turn & ~pops).any():
        return []
    waiting, repeats = Counter[int](), list[int]()
    for moment, is_idle in zip(map(int, moments), in_idle_turn, strict=True):
        kind, entry = run.kinds[moment], int(run.records["value"][moment])
        if kind == Kind.NEW_QUEUE:
            waiting.clear()
            continue
        repeats += [moment] if kind == Kind.PUSH and is_idle and waiting[entry] else []
        waiting[entry] += 1 if kind == Kind.PUSH else -1
        if len(repeats) == _MOST_MOMENTS:
            break
    return repeats


def _queued_again(trace: Trace) -> Iterator[Alarm]:
    for queue in trace.queues:
        if not queue.is_set and (repeats := _repeats_in(trace, queue)):
            message = msg(
                "Line {line} puts {entry} into {name} again and again. Mark a cell when it goes in, and not when it "
                "comes out.",
                line=trace.site_at(repeats[0]).line,
                entry=str(tuple(trace.indices_at(repeats[0]))),
                name=queue.name,
            )
            yield _alarm(trace, repeats, message)


def alarms_in(trace: Trace) -> list[Alarm]:
    """Return the warnings in the order in which they first happen, one of each kind for a line."""
    alarms = {}
    for find in (_outside, _wrapped, _shared, _queued_again):
        for alarm in sorted(find(trace), key=lambda each: each.moments[0], reverse=True):
            alarms[find, alarm.line] = alarm
    return sorted(alarms.values(), key=lambda each: each.moments[0])
