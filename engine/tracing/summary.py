"""A trace as plain data, for `trace --json`."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from engine.tracing.difference import Difference
from engine.tracing.records import Kind, Tag, plain_value
from engine.tracing.tables import TracedTable, Values
from engine.tracing.trace import Trace
from engine.tracing.watched import Watched

_CHUNK = 20_000


def last_rows(trace: Trace, table: TracedTable) -> Any:
    used, last = trace.placements[table].used, table.at(len(trace.run))
    values = Values(last.tags[used], last.bits[used])
    # A table that was given a smaller object at the end, as in the last of several cases, is cut to that.
    ends = np.argwhere(values.known).max(axis=0, initial=-1) + 1 if not table.is_keyed else values.tags.shape
    part = tuple(slice(end) for end in ends)
    return Values(values.tags[part], values.bits[part]).plain(trace.run.texts).tolist()


def events_in(trace: Trace) -> Iterator[dict[str, Any]]:
    """Yield the reads and writes in order. Of those that fill a table at once, only the part in use is given."""
    run, wanted = trace.run, np.zeros(len(trace.run), bool)
    for table in trace.tables:
        moments = table.moments[run.is_write[table.moments] | (run.kinds[table.moments] == Kind.READ)]
        used, indices = trace.placements[table].used, table.indices(moments)
        inside = ((indices >= [each.start for each in used]) & (indices < [each.stop for each in used])).all(axis=1)
        wanted[moments[(run.kinds[moments] != Kind.CHANGE) | (inside & table.values(moments).known)]] = True
    every = np.flatnonzero(wanted)
    for start in range(0, len(every), _CHUNK):
        moments = every[start : start + _CHUNK]
        columns = (run.records[name][moments].tolist() for name in ("kind", "tag", "index", "value"))
        for owner, line, kind, tag, index, bits in zip(
            trace.owners[moments].tolist(), run.lines[moments].tolist(), *columns, strict=True
        ):
            table = trace.tables[owner]
            row, col = sorted(trace.placements[table].axes)
            yield {
                "kind": "read" if kind == Kind.READ else "write",
                "line": line,
                "table": table.name,
                "row": index[row],
                "col": index[col],
                **({"layer": index[3 - row - col]} if table.rank == 3 else {}),
                "value": plain_value(Tag.NUMBER if tag == Tag.TEXT and not table.holds_text else tag, bits, run.texts),
            }


def turns_in(watched: Watched) -> Iterator[dict[str, Any]]:
    """Yield each turn with its loop's line, and the variables that are in scope there at its end."""
    trace, turns, records = watched.trace, watched.turns, watched.trace.run.records
    for end, block in zip(turns.ends.tolist(), turns.owners.tolist(), strict=True):
        line = trace.blocks.site_of(block).line
        held = {each.variable.name: records[each.set_at] for each in trace.variables.at(end, end, block, line)}
        values = {
            name: plain_value(int(each["tag"]), int(each["value"]), trace.run.texts) for name, each in held.items()
        }
        yield {"line": line, "variables": values}


def described(trace: Trace, difference: Difference) -> dict[str, Any]:
    source, shown = difference.source, difference.shown
    row, col = sorted(trace.placements[shown].axes) if isinstance(shown, TracedTable) else (0, 1)
    return {
        "turn": difference.turn,
        "lines": source and [source.first, source.last],
        "table": difference.name,
        "cells": [
            {"row": each.indices[row], "col": each.indices[col], "yours": each.yours, "expected": each.expected}
            for each in difference.cells
        ],
    }
