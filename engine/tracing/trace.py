"""What a traced run did, lined up with its board, and the words for its cells."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.text import printable
from engine.grid.board import Board, Cell
from engine.languages.sites import Purpose, Site
from engine.tracing.blocks import Blocks
from engine.tracing.placing import Placement, place_queue, place_tables
from engine.tracing.records import Kind, Tag, Texts, entries_of, value_of
from engine.tracing.tables import WRITES, Named, Numbers, Recording, TracedQueue, TracedTable, Values
from engine.tracing.variables import Variables

_WIDEST_BACKDROP, _WIDEST_WHOLE, _FIRST_VALUES = 100, 30, 12
_PRIMES = np.array([1_000_003, 998_244_353_001, 7_919, 2_147_483_647_003])
"""These mix a cell's indices and its value into one number."""


def subscripted(name: str, indices: Sequence[int]) -> str:
    return name + "".join(f"[{index}]" for index in indices)


def spelled(tag: int, bits: int, texts: Texts) -> str:
    value = value_of(tag, bits, texts)
    if tag == Tag.LONG:
        return printable(value)
    return f"'{printable(value)}'" if tag == Tag.TEXT else f"{value:.10g}" if tag == Tag.REAL else str(value)


class Frame(NamedTuple):
    """A way to align one program's indices with another's: shifted by at most one, and perhaps transposed."""

    backdrop: Board
    shift: int
    is_turned: bool

    def moved(self, placement: Placement) -> Placement:
        (row, col), (top, left) = placement.axes, placement.origin
        axes, origin = ((col, row), (left, top)) if self.is_turned else ((row, col), (top, left))
        return replace(placement, axes=axes, origin=(origin[0] + self.shift, origin[1] + self.shift))


class Trace:
    def __init__(
        self,
        run: Recording,
        named: Sequence[Named],
        source: str,
        board: Board | None,
        is_full: bool = False,
        frame: Frame | None = None,
    ) -> None:
        """With no board, a `frame` lays the tables over those of another run."""
        self._frame = frame
        self.run, self.board, self.is_full = run, board, is_full
        self.source, self.listing = source, source.rstrip().split("\n")
        placed = place_tables([each for each in named if isinstance(each, TracedTable)], board)
        self.tables = sorted(placed, key=lambda table: (-self._interest(table), table.moments[0]))
        """The tables that are drawn. The one that the program works on most comes first."""
        self.placements: dict[Named, Placement] = {table: placed[table] for table in self.tables}
        self.queues: list[TracedQueue] = []
        for queue in (each for each in named if isinstance(each, TracedQueue)):
            if placement := place_queue(queue, placed, board):
                self.placements[queue] = placement
                self.queues.append(queue)
        if frame:
            self.placements = {each: frame.moved(placement) for each, placement in self.placements.items()}
        self.named = list(self.placements)
        self.owners = np.full(len(run), -1, np.int32)
        """The index in `named` of what each record is about, or −1."""
        for number, each in enumerate(self.named):
            self.owners[each.moments] = number

    @cached_property
    def backdrop(self) -> Board:
        """What the tables are drawn on: the board or, where the input is none, a blank one that has room for them."""
        if self.board:
            return self.board
        if self._frame:
            return self._frame.backdrop
        ends = [[each.used[axis].stop for axis in each.axes] for each in self.placements.values() if each.used]
        # A table that was made to the input's size is shown whole. One that is merely large enough is not.
        sizes = {
            size + spare
            for size in self.run.records["value"][self.run.where(Kind.SET)[:_FIRST_VALUES]].tolist()
            for spare in range(3)
        }
        whole = ([int(table.birth["index"][axis]) for axis in self.placements[table].axes] for table in self.tables)
        ends += (each for each in whole if sizes.issuperset(each) and max(each) <= _WIDEST_WHOLE)
        for queue in self.queues if not ends else ():
            entries = entries_of(self.run.records["value"][queue.of_kind(Kind.PUSH)])
            ends.append((self.placements[queue].cells_of(entries).max(axis=0) + 1).tolist())
        rows, cols = np.max([*ends, (1, 1)], axis=0).clip(1, _WIDEST_BACKDROP).tolist()
        return Board.blank(rows, cols, "WB")

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.run)

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.run, self.blocks, hidden={each.name for each in self.named})

    @cached_property
    def first_read(self) -> int:
        """The moment at which the program has its input, and sets to work."""
        return int(next(iter(self.run.of_the_last_case(self.run.where(Kind.READ))), self.run.start))

    def worked_on(self, table: TracedTable) -> NDArray[np.bool_]:
        """Return which of a table's `cell_moments` are the program's work, and not its input or its setting up."""
        run, cells = self.run, table.cell_moments
        worked: NDArray[np.bool_] = run.is_write[cells] & (cells > self.first_read)
        worked &= np.isin(run.purposes[cells], (Purpose.ACCESS.value, Purpose.MENTION.value))
        worked &= run.records["site"][cells] != self.placements[table].input_site
        return worked

    def is_filled_once(self, table: TracedTable, since: int) -> bool:
        """Say whether, from a moment on, nothing is undone: no cell goes back to a value that it had."""
        run, moments = self.run, table.cell_moments
        changes, first = moments[np.isin(run.kinds[moments], (Kind.WRITE, Kind.CHANGE))], table.latest(since)
        changes = np.append(first[first >= 0], changes[changes > since])
        states = np.column_stack([table.indices(changes), run.records["value"][changes]]) @ _PRIMES[: table.rank + 1]
        return len(np.unique(states)) == len(states)

    def _interest(self, table: TracedTable) -> int:
        writes = table.of_kind(*WRITES, Kind.CHANGE)
        worked = writes[writes > self.first_read]
        return len(worked) + len(np.unique(self.run.records["value"][worked])) * 2

    def site_at(self, moment: int) -> Site:
        return self.run.sites[int(self.run.records["site"][moment])]

    def owner_at(self, moment: int) -> Named | None:
        return self.named[number] if (number := int(self.owners[moment])) >= 0 else None

    def indices_at(self, moment: int) -> list[int]:
        """Return the indices of a record's cell, or the numbers of its entry, as the program has them."""
        record, owner = self.run.records[moment], self.owner_at(moment)
        if isinstance(owner, TracedTable):
            return list(record["index"][: owner.rank].tolist())
        return list(entries_of(self.run.records["value"][moment : moment + 1])[0, : record["tag"]].tolist())

    def cell_at(self, moment: int) -> Cell:
        """Return where on the board a record's cell or entry lies. That may be beyond its edge."""
        owner = self.owner_at(moment)
        assert owner
        row, col = self.placements[owner].cells_of(np.array(self.indices_at(moment))).tolist()
        return row, col

    def indices_of(self, owner: Named, cell: Cell, layer: int = 0) -> list[int]:
        """Return the program's own indices for a cell of the board."""
        placement = self.placements[owner]
        own = dict(zip(placement.axes, np.add(cell, placement.origin).tolist(), strict=True))
        return [own.get(axis, layer) for axis in (range(owner.rank) if isinstance(owner, TracedTable) else sorted(own))]

    def values_at(self, table: TracedTable, moment: int, layer: int = 0) -> Values:
        """Return what one layer of a table holds over the board at a moment."""
        tags, bits = self.placements[table].values_on_board(table.at(moment), self.backdrop.shape)
        return Values(tags[layer], bits[layer])

    def text_at(self, moment: int) -> str:
        """Return the value that a variable is given at a moment, or nothing if it cannot be shown."""
        tag, bits = int(self.run.records["tag"][moment]), int(self.run.records["value"][moment])
        return "" if tag == Tag.ABSENT else spelled(tag, bits, self.run.texts)

    def is_on_board(self, cell: Cell) -> bool:
        return self.backdrop.box.holds(*cell)

    def are_on_board(self, cells: Numbers) -> NDArray[np.bool_]:
        return np.asarray(((cells >= 0) & (cells < self.backdrop.shape)).all(axis=1))

    def equation_at(self, moment: int) -> str:
        """Return a record's cell with its value, as in `dist[1][2] = 3`."""
        owner = self.owner_at(moment)
        assert isinstance(owner, TracedTable)
        tags, bits = owner.values(np.array([moment]))
        value = spelled(int(tags[0]), int(bits[0]), self.run.texts) if tags[0] != Tag.ABSENT else "—"
        return f"{subscripted(owner.name, self.indices_at(moment))} = {value}"
