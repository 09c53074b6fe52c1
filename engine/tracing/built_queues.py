"""Turn the records of a queue that a program builds for itself into those of any other queue.

`engine.languages.brace_queues` finds such queues in the source.
"""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from engine.languages.sites import Purpose, Sites
from engine.tracing.records import Kind, Records, Tag

_LEAST, _MOST = -(2**15), 2**15 - 1


@dataclass
class _BuiltQueue:
    holder: int = -1
    waiting: deque[tuple[int, int]] = field(default_factory=deque)
    """The width and the bits of each entry."""
    numbers: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The moment and the value of each number of the entry that is being put, by its column."""


def with_built_queues(records: Records, sites: Sites) -> Records:
    """Rewrite the records in place: an entry's last number becomes its push, and the first of all the queue's birth."""
    noted = [at for at, site in enumerate(sites) if site.purpose in (Purpose.PUT, Purpose.TAKE, Purpose.EMPTY)]
    moments = np.flatnonzero(np.isin(records["site"], noted)) if noted else np.zeros(0, np.intp)
    holders = records["holder"][records["kind"] < Kind.PRINT] if noted else moments
    queues, made = {sites[at].name: _BuiltQueue() for at in noted}, int(holders.max(initial=0))

    def rewrite(moment: int, kind: Kind, queue: _BuiltQueue, width: int = 0, bits: int = 0) -> None:
        records[moment] = kind, width, records["site"][moment], queue.holder, 0, bits

    def push(queue: _BuiltQueue) -> None:
        nonlocal made
        own, queue.numbers = queue.numbers, {}
        if len(own) > 1:
            first, *_, last = (moment for moment, _ in own.values())
            if queue.holder < 0:
                queue.holder = made = made + 1
                rewrite(first, Kind.NEW_QUEUE, queue)
            parts = (
                max(_LEAST, min(own.get(at, (0, 0))[1], _MOST)).to_bytes(2, "little", signed=True) for at in range(4)
            )
            queue.waiting.append((max(own) + 1, int.from_bytes(b"".join(parts), "little", signed=True)))
            rewrite(last, Kind.PUSH, queue, *queue.waiting[-1])

    for moment, number, tag, value in zip(
        moments.tolist(), *(records[name][moments].tolist() for name in ("site", "tag", "value")), strict=True
    ):
        site, queue = sites[number], queues[sites[number].name]
        column, width = site.column
        if site.purpose is not Purpose.PUT or column in queue.numbers:
            push(queue)  # A number that was left out is 0.
        if site.purpose is Purpose.PUT:
            queue.numbers[column] = moment, value if tag <= Tag.TRUTH else 0
            if len(queue.numbers) == width:
                push(queue)
        elif site.purpose is Purpose.TAKE and queue.waiting:
            rewrite(moment, Kind.POP, queue, *queue.waiting.popleft())
        elif site.purpose is Purpose.EMPTY:
            queues[site.name] = _BuiltQueue()
    return records
