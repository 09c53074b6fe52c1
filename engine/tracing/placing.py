"""Line a program's tables and queues up with the board, whatever their padding and the order of their indices."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.grid.board import Board, Cell, Shape
from engine.languages.sites import Purpose
from engine.tracing.records import Kind, Moments, Tag, entries_of
from engine.tracing.tables import ACCESSES, WRITES, TracedQueue, TracedTable, Values

_PADDING = 2
"""How much longer than the board a table may be, and still be taken for one of its size."""
_SAMPLE = 400


@dataclass(frozen=True)
class Placement:
    axes: tuple[int, int]
    """Which indices are the board's row and column."""
    origin: Cell
    """The values of those indices at the board's top-left cell."""
    sure: bool = False
    used: tuple[slice, ...] = ()
    """The part of a table that is in use, with the program's own indices."""
    input_site: int | None = None
    """The site at which the board is read into the table, cell by cell."""

    def cells_of(self, indices: NDArray[Any]) -> NDArray[np.int64]:
        return indices[..., self.axes].astype(np.int64) - self.origin

    def on_board(self, table: NDArray[Any], shape: Shape, missing: int) -> NDArray[Any]:
        """Return what lies over the board, as layers. `missing` stands where the table does not reach."""
        layers = np.moveaxis(table, self.axes, (-2, -1))
        layers = layers.reshape(-1, *layers.shape[-2:])
        (top, left), placed = self.origin, np.full((len(layers), *shape), missing, table.dtype)
        part = layers[:, max(0, top) : top + shape[0], max(0, left) : left + shape[1]]
        placed[:, max(0, -top) :, max(0, -left) :][:, : part.shape[1], : part.shape[2]] = part
        return placed

    def values_on_board(self, values: Values, shape: Shape) -> Values:
        return Values(self.on_board(values.tags, shape, Tag.ABSENT), self.on_board(values.bits, shape, 0))

    @property
    def layer_axis(self) -> int:
        return 3 - sum(self.axes)


class _Use(NamedTuple):
    """The indices that a program uses along one axis."""

    written: range
    touched: range
    length: int


def _spans(indices: NDArray[np.int32]) -> list[range]:
    return [range(int(axis.min()), int(axis.max()) + 1) if len(axis) else range(0) for axis in indices.T]


def _telling_writes(table: TracedTable, side: int) -> Moments:
    """Return the writes that show where the table is in use: not those that clear it, far beyond the board."""
    run, moments = table.run, table.cell_moments
    moments = run.of_the_last_case(moments[run.is_write[moments]])
    filled = run.purposes[moments] != Purpose.DECLARE.value  # A declared table may hold whatever the memory did.
    moments = moments[filled] if filled.any() else moments
    moments = moments[table.values(moments).known]
    sites, kept = run.records["site"][moments], [moments[:0]]
    for site in np.unique(sites):
        own = moments[sites == site]
        indices, bits = table.indices(own), run.records["value"][own]
        in_bulk = run.kinds[own[0]] == Kind.CHANGE and not table.holds_text
        far = indices.max() >= side + _PADDING or (in_bulk and indices.max() == max(table.shape) - 1)
        far |= in_bulk and run.start > 0 and not np.ptp(bits)  # It clears what an earlier case left.
        kept.append(own[bits != bits[indices.sum(axis=1).argmax()]] if far else own)
    return np.concatenate(kept)


def _uses(table: TracedTable, side: int) -> list[_Use]:
    writes, cells = _telling_writes(table, side), table.cell_moments
    reads = table.run.of_the_last_case(cells[table.run.kinds[cells] == Kind.READ])
    touched = np.concatenate([writes, reads[table.values(reads).known]])
    return [*map(_Use, _spans(table.indices(writes)), _spans(table.indices(touched)), table.shape)]


def _uses_without_a_board(table: TracedTable) -> list[_Use]:
    """Return its uses as if the board were so small that only clearing the table reaches its last index."""
    return _uses(table, max(table.shape) - _PADDING - 1)


def _offsets(use: _Use, side: int) -> tuple[list[int], bool]:
    """Return the indices at which the board may begin along an axis, the likeliest first, and whether that is sure."""
    if use.length <= side:
        return [0], use.length == side
    for span in (use.written, use.touched):
        if len(span) in (side, side + 2):
            return [span.start + (len(span) - side) // 2], True
    spare = use.length - side
    usual = [1, 0] if spare <= _PADDING or len(use.touched) == side + 1 else [0, 1]
    offsets = [*usual, *([spare // 2] if spare % 2 == 0 else [])]
    return sorted(dict.fromkeys(offsets), key=lambda at: sum(not at <= each < at + side for each in use.written)), False


def _misfit(uses: Sequence[_Use], axes: tuple[int, int], shape: Shape) -> int:
    """Return how badly these indices suit the board's sides."""
    misfit = 0
    for use, side in zip((uses[axis] for axis in axes), shape, strict=True):
        misfit += 4 * max(0, side - use.length) + 4 * max(0, len(use.written) - side - _PADDING)
        misfit += 0 if side in (use.length, len(use.written)) else 1 if use.length <= side + _PADDING else 2
        misfit += 2 * (len(use.written) > side) + (2 * len(use.touched) < side)
    return misfit


def _is_the_board(values: Values, placement: Placement, board: Board) -> bool:
    """Say whether a table holds the board's cells, in any symbols of its own."""
    tags, bits = placement.values_on_board(values, board.shape)
    return len(tags) <= 1 and not (tags == Tag.ABSENT).any() and _correspond(board.cells, bits)


def _correspond(cells: NDArray[Any], bits: NDArray[Any]) -> bool:
    pairs = set(zip(cells.ravel().tolist(), bits.ravel().tolist(), strict=True))
    return 1 < len(pairs) == len({cell for cell, _ in pairs}) == len({value for _, value in pairs})


def _as_read_in(table: TracedTable, board: Board) -> Placement | None:
    """Return where one line writes the board into a table. That holds whatever else is done to the table."""
    run, writes = table.run, table.run.of_the_last_case(table.of_kind(*WRITES))
    sites, firsts, counts = np.unique(run.records["site"][writes], return_index=True, return_counts=True)
    for _, site in sorted(zip(firsts[counts == board.cells.size], sites[counts == board.cells.size], strict=True)):
        own = writes[run.records["site"][writes] == site]
        for axes in ((0, 1), (1, 0)) if table.rank == 2 else ():
            top, left = table.indices(own).min(axis=0)[list(axes)].tolist()
            placement = Placement(axes, (top, left), True, input_site=int(site))
            cells = placement.cells_of(table.indices(own))
            fits = (cells < board.shape).all() and len(np.unique(cells, axis=0)) == len(cells)
            if fits and _correspond(board.cells[tuple(cells.T)], run.records["value"][own]):
                return placement
    return None


def _candidates(table: TracedTable, uses: Sequence[_Use], board: Board) -> list[Placement]:
    """Return the placements that suit a table equally well, or the one in which it is the board itself."""
    if read_in := _as_read_in(table, board):
        return [read_in]
    pairs = [(0, 1), (1, 0)] if table.rank == 2 else [(0, 1), (1, 2), (1, 0), (2, 1)]
    if table.rank == 3 and table.shape[0] != table.shape[1] == table.shape[2]:
        pairs.sort(key=lambda pair: 0 in pair)
    misfits, found = {axes: _misfit(uses, axes, board.shape) for axes in pairs}, []
    for axes in sorted(pairs, key=misfits.__getitem__):
        (tops, top_sure), (lefts, left_sure) = (
            _offsets(uses[axis], side) for axis, side in zip(axes, board.shape, strict=True)
        )
        found += [Placement(axes, origin, top_sure and left_sure) for origin in product(tops, lefts)]
    reads = table.run.of_the_last_case(table.of_kind(Kind.READ))
    as_read = table.at(int(reads[0]) if len(reads) else len(table.run))
    if own := next((each for each in found if _is_the_board(as_read, each, board)), None):
        return [replace(own, sure=True)]
    return [each for each in found if misfits[each.axes] == min(misfits.values())]


def _used(uses: Sequence[_Use], placement: Placement, shape: Shape) -> tuple[slice, ...]:
    """Return the part that is written to or lies on the board. Padding that is only read is left out."""
    spans = [range(use.touched.stop if use.length > 64 else use.length) for use in uses]
    for axis, start, side in zip(placement.axes, placement.origin, shape, strict=True):
        written = uses[axis].written or range(start, start + 1)
        spans[axis] = range(min(start, written.start), min(max(start + side, written.stop), uses[axis].length))
    return tuple(slice(span.start, span.stop) for span in spans)


def _habit(placement: Placement) -> tuple[Cell, bool]:
    return placement.origin, placement.axes[0] > placement.axes[1]


def _without_a_board(uses: Sequence[_Use]) -> Placement:
    """Place a table from its own corner. A third index comes first, unless the last is the shortest."""
    spans = [use.touched or range(1) for use in uses]
    layers_first = len(spans) == 3 and len(spans[2]) >= min(map(len, spans[:2]))
    return Placement(
        (1, 2) if layers_first else (0, 1), (0, 0), used=tuple(slice(each.start, each.stop) for each in spans)
    )


def _is_a_list_of_entries(table: TracedTable) -> bool:
    """Say whether its first index runs, and its second is always written out, as in `puddles[i][1]`."""
    sites = [
        table.run.sites[each].indices
        for each in np.unique(table.run.records["site"][table.of_kind(*ACCESSES)]).tolist()
    ]
    is_fixed = [[index.isdecimal() for index in each[:2]] for each in sites]
    is_listed = all(each[1:] == [True] for each in is_fixed) and not all(each[0] for each in is_fixed)
    return is_listed and len({each[1] for each in sites}) > 1


def belies(tables: Sequence[TracedTable], board: Board) -> bool:
    """Say whether a program's tables show that its input is not this board, which was only guessed from the text."""
    indexed = [each for each in tables if len(each.of_kind(*ACCESSES)) and not _is_a_list_of_entries(each)]
    is_outgrown = any(min(np.subtract(table.shape[:2], board.shape)) > 0 for table in indexed)
    if any(table.shape == board.shape for table in tables) and not is_outgrown:
        return False
    for table in indexed:
        uses = _uses_without_a_board(table)
        for placement in _candidates(table, _uses(table, max(board.shape)), board):
            sides = [(uses[axis], side) for axis, side in zip(placement.axes, board.shape, strict=True)]
            margins = ({len(use.written) - side for use, side in sides}, {use.length - side for use, side in sides})
            is_of_its_size = any(len(each) == 1 and 0 <= min(each) <= 2 * _PADDING for each in margins)
            has_room = all(use.length >= side >= len(use.touched) - 2 for use, side in sides)
            is_sparse = has_room and not _is_dense(table, uses)
            if placement.input_site is not None or is_sparse or (is_of_its_size and placement.sure):
                return False
    return not all(table.is_keyed for table in indexed)


def _is_dense(table: TracedTable, uses: Sequence[_Use]) -> bool:
    """Say whether the program writes every cell of the part that it uses."""
    writes = table.run.of_the_last_case(table.writes)
    return len(np.unique(table.indices(writes), axis=0)) >= math.prod(len(use.written) for use in uses) > 2


def place_tables(tables: Sequence[TracedTable], board: Board | None) -> dict[TracedTable, Placement]:
    """Place each table. One that leaves room for doubt is taken to count as the program's others do.

    A list of places is left out. So is one that is never indexed and has not the board's size, as a list of words is.
    """
    tables = [each for each in tables if not _is_a_list_of_entries(each)]
    if board is None:
        indexed = (
            each
            for each in tables
            if any(site.indices and site.name == each.name for site in each.run.sites) or len(each.of_kind(*ACCESSES))
        )
        return {table: _without_a_board(_uses_without_a_board(table)) for table in indexed}
    uses = {table: _uses(table, max(board.shape)) for table in tables}
    choices = {table: _candidates(table, uses[table], board) for table in tables}
    habits = Counter(_habit(only) for only, *others in choices.values() if only.sure and not others)
    turns = {turned for _, turned in habits}
    placed = {}
    for table, candidates in choices.items():
        best = max(candidates, key=lambda each: (_habit(each)[1] in turns, habits[_habit(each)]))
        sized = all(
            0 <= table.shape[axis] - side <= _PADDING for axis, side in zip(best.axes, board.shape, strict=True)
        )
        if len(table.of_kind(*ACCESSES)) or sized or (best.sure and len(table.writes)):
            placed[table] = replace(best, used=_used(uses[table], best, board.shape))
    return placed


def _agreement(entries: NDArray[np.int16], placement: Placement, board: Board) -> int:
    """Return how many entries the board bears out: they hold their cell's value, or list all the cells of a value."""
    cells = placement.cells_of(entries)
    values = board.cells[tuple(cells.T)]
    others = np.delete(entries, placement.axes, axis=1)
    numbers = [int(text) if (text := board.spell(value)).lstrip("-").isdecimal() else None for value in values.tolist()]
    is_described = any(column.tolist() == numbers for column in others.T)
    is_complete = len(np.unique(cells, axis=0)) == np.isin(board.cells, values).sum() < board.cells.size
    return 2 * len(entries) * (is_described + bool(is_complete))


def place_queue(queue: TracedQueue, tables: dict[TracedTable, Placement], board: Board | None) -> Placement | None:
    """Return which numbers of a queue's entries are a cell: those that the program indexes its tables with nearby."""
    run, pushes = queue.run, queue.run.of_the_last_case(queue.of_kind(Kind.PUSH))[:_SAMPLE]
    if not len(pushes):
        return None
    entries, width = entries_of(run.records["value"][pushes]), int(run.records["tag"][pushes].min())
    pairs = [pair for at in range(width - 1) for pair in ((at, at + 1), (at + 1, at))]
    origins = dict.fromkeys([*(each.origin for each in tables.values()), (0, 0), (1, 1)])
    nearby = []
    for table, placement in tables.items():
        if len(moments := table.of_kind(Kind.READ, *WRITES)):
            after = moments.searchsorted(pushes)
            nearby += [placement.cells_of(table.indices(moments.take(at, mode="clip"))) for at in (after - 1, after)]

    def merit(placement: Placement) -> tuple[float, int]:
        cells = placement.cells_of(entries)
        inside = ((cells >= 0) & (cells < (board.shape if board else 2**15))).all(axis=1).mean()
        hits = sum(int((cells == others).all(axis=1).sum()) for others in nearby)
        return float(inside), hits + (_agreement(entries[:, :width], placement, board) if board and inside == 1 else 0)

    merits = {each: merit(each) for each in (Placement(axes, origin) for origin, axes in product(origins, pairs))}
    best = max(merits, key=lambda each: (merits[each][0] > 0.5, merits[each][1], merits[each][0]))
    return best if merits[best][0] > 0.5 or merits[best][1] > 2 else None  # A search may have strayed off the board.
