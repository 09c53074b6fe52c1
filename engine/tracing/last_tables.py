"""Compare the last tables of a search or a recurrence with a reference's, cell by cell.

Right programs fill those in different orders, so the states on the way tell nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.grid.board import Cell
from engine.model.marks import Glyph
from engine.model.tables import Table
from engine.tracing.records import Kind, Moments, Tag
from engine.tracing.tables import Numbers, TracedTable
from engine.tracing.trace import Trace

_FEWEST_CELLS, _FEWEST_VALUES = 3, 2


@dataclass(frozen=True, eq=False)
class TableMatch:
    """A table of the user's, and the reference's that it is meant to be. All of its arrays have the board's shape."""

    table: TracedTable
    layer: int
    theirs: Table
    offset: int
    """What the user's table adds to the reference's."""
    numbers: Numbers
    expected: Numbers
    known: NDArray[np.bool_]
    """Where the reference's table has an entry."""
    wrong: NDArray[np.bool_]
    last_writes: Moments
    """The moment of each cell's last write, or −1 where the program left it as it was read or made."""
    share: float


def _layers(trace: Trace, table: TracedTable) -> Iterator[tuple[Numbers, NDArray[np.bool_], Moments]]:
    """Yield each layer's numbers at the end, where it has any, and its last writes. Truth values are no numbers."""
    run, shape, placement = trace.run, trace.backdrop.shape, trace.placements[table]
    values, worked = placement.values_on_board(table.at(len(run)), shape), table.cell_moments[trace.worked_on(table)]
    numbers, numeric = values.as_numbers()
    changing, every = (
        placement.on_board(table.latest(len(run), table.keys_of(each)), shape, -1)
        for each in (worked[run.kinds[worked] != Kind.REWRITE], worked)
    )
    last_writes = np.where(changing >= 0, changing, every)
    yield from zip(numbers, numeric & (values.tags != Tag.TRUTH), last_writes, strict=True)


def last_tables(trace: Trace) -> list[Table]:
    """Return what a reference program has worked out."""
    layers = ((table, layer) for table in trace.tables for layer in _layers(trace, table))
    return [
        Table(table.name, "", numbers, Glyph.WAVE, numeric & (writes >= 0))
        for table, (numbers, numeric, writes) in layers
    ]


def _matches(trace: Trace, table: TracedTable, theirs: Table, whole: bool, is_complete: bool) -> Iterator[TableMatch]:
    lines, right = trace.run.lines, np.asarray(theirs.grid[:, :], np.int64)
    known = np.ones(right.shape, bool) if theirs.known is None else np.asarray(theirs.known[:, :]) != 0
    for layer, (numbers, numeric, writes) in enumerate(_layers(trace, table)):
        written = numeric & (writes >= 0)
        offsets, counts = np.unique((numbers - right)[known & written], return_counts=True)
        for offset in sorted(offsets[counts >= counts.max(initial=0) / 2].tolist(), key=abs)[:3]:
            same = known & numeric & (numbers == right + offset)
            # What a search never came to says nothing against the match.
            judged = known & (same | (writes >= 0))
            varied = len(np.unique(right[same])) >= _FEWEST_VALUES and (same & written).any()
            # A table that counts from another number does so from its first entry. Any later shift is a mistake.
            is_anchored = not offset or (not layer and same[known & (right == right[known].min())].any())
            if varied and is_anchored and same.sum() >= _FEWEST_CELLS and 2 * same.sum() > judged.sum():
                strays = ~known & written & np.isin(lines[writes], lines[writes[same & written]]) & is_complete
                wrong = ((known if whole else judged) & ~same) | strays
                yield TableMatch(
                    table,
                    layer,
                    theirs,
                    offset,
                    numbers,
                    right + offset,
                    known,
                    wrong,
                    writes,
                    same.sum() / known.sum(),
                )


def best_match(trace: Trace, theirs: Sequence[Table], whole: bool, is_complete: bool) -> TableMatch | None:
    """Return the pair of tables that agree best, if most of their cells agree.

    With `whole`, a cell that was never written counts as wrong; a program that stopped early had no need of it. Only
    where the reference `is_complete` does a cell count that it left unwritten.
    """
    fitting = [each for each in theirs if each.box == trace.backdrop.box]
    matches = (
        match
        for table in trace.tables
        for each in fitting
        for match in _matches(trace, table, each, whole, is_complete)
    )
    return max(matches, key=lambda match: match.share, default=None)


def first_wrong_cell(trace: Trace, match: TableMatch) -> Cell | None:
    """Return the cell that was first left wrong, unless the output is read from cells that are all right."""
    prints, reads = trace.run.where(Kind.PRINT), match.table.of_kind(Kind.READ)
    if len(prints):
        line = trace.run.lines[prints[-1]]
        before = reads[(reads > match.last_writes.max()) & (reads < prints[-1])]
        printed = [*map(trace.cell_at, before[trace.run.lines[before] == line].tolist())]
        if printed and not any(match.wrong[cell] for cell in printed if trace.is_on_board(cell)):
            return None
    written = np.where(match.wrong & (match.last_writes >= 0), match.last_writes, len(trace.run))
    row, col = np.unravel_index(
        written.argmin() if written.min() < len(trace.run) else match.wrong.argmax(), written.shape
    )
    return (int(row), int(col)) if match.wrong.any() else None
