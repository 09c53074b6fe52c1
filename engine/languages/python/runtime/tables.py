"""Records what a rewritten program does to its tables and queues."""

from __future__ import annotations

import struct
from collections import Counter, deque
from itertools import count, islice
from operator import index as as_index

from .records import BREADTH, NO_CELL, NUMBER, REACH, encoded, is_array, is_whole, log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .records import Index

READ, WRITE, REWRITE, CHANGE, SEEN, NEW_TABLE, NEW_QUEUE, PUSH, POP, OUTSIDE, WRAP, SHARED, OVERFLOW = range(1, 14)
MENTION, BIND, ENTER = 0, 1, 3
_LONGEST_QUEUE, _WHOLE, _LARGEST = 16384, 65536, 2**63
holders: dict[int, _Holder] = {}
"""The holder of each object's identity. Holders keep their objects alive, so no identity is used twice."""
_owners: dict[int, _WatchedTable] = {}
"""The table of each row, and of each list or record in a cell, by identity."""
_next_number = count().__next__


def _is_row(value: Any) -> bool:
    return isinstance(value, (list, tuple, str, bytes, bytearray, deque)) or is_array(value)


def _is_place(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) in (2, 3) and all(map(is_whole, value))


def _snapshot(value: Any) -> Any:
    """Return a frozen form of a value, to compare with it later."""
    return value if type(value) is int else encoded(value)


class _Holder:
    def __init__(self, value: Any) -> None:
        self.value, self.number = value, _next_number()
        holders[id(value)] = self

    def compare(self, site: int, announce: bool) -> None:
        """Record what has changed. With `announce`, record that it was seen even if nothing has."""
        raise NotImplementedError


class _WatchedTable(_Holder):
    """Nested sequences, or an array."""

    def __init__(self, site: int, value: Any, lengths: Index) -> None:
        super().__init__(value)
        self.rank, self.was_read = len(lengths), False
        small = self.rank == 3 and lengths[0] * lengths[1] * lengths[2] <= _WHOLE
        self.reach = max(REACH, *lengths) if small else REACH
        self.breadth = self.reach if small else BREADTH
        self.known: dict[Index, list[Any]] = {}
        self.shared: set[Index] = set()
        log(NEW_TABLE, self.rank, site, self.number, lengths)

    def _reach_at(self, at: Index) -> int:
        return self.breadth if at and max(at) >= self.breadth else self.reach

    def _rows(self) -> dict[Index, Any]:
        rows: dict[Index, Any] = {(): self.value}
        for _ in range(self.rank - 1):
            pairs = (((*at, i), row) for at, up in rows.items() for i, row in enumerate(islice(up, self._reach_at(at))))
            rows = {at: row for at, row in pairs if _is_row(row)}
            _owners.update(dict.fromkeys(map(id, rows.values()), self))
        return rows

    def compare(self, site: int, announce: bool) -> None:
        rows = self._rows()
        uses = Counter(map(id, rows.values()))
        self.shared = {at for at, row in rows.items() if uses[id(row)] > 1}
        now = {at: [*map(_snapshot, islice(row, self._reach_at(at)))] for at, row in rows.items()}
        changes = []
        for at in {**now, **self.known}:
            old, new = self.known.get(at, []), now.get(at, [])
            for i in range(max(len(old), len(new))) if old != new else ():
                if old[i : i + 1] != new[i : i + 1]:
                    changes.append(((*at, i), self._in_cell(rows[at][i]) if i < len(new) else NO_CELL))
        self.known = now
        self._tell(site, announce, changes)

    def _in_cell(self, value: Any) -> Any:
        """Note that a cell holds this value, so that a change to it under another name is seen."""
        if isinstance(value, (list, deque)) or hasattr(value, "__dict__"):
            _owners[id(value)] = self
        return value

    def _tell(self, site: int, announce: bool, changes: Sequence[tuple[Index, Any]]) -> None:
        if announce or changes:
            log(SEEN, 0, site, self.number)
        for cell, value in changes:
            tag, bits = encoded(value)
            log(CHANGE, tag, site, self.number, cell, bits)

    def cell_at(self, site: int, keys: Sequence[Any]) -> Index | None:
        """Return the cell that these subscripts lead to, if any, and record an index that is amiss."""
        if type(keys[0]) is tuple:
            if not is_array(self.value):
                return None
            keys = (*keys[0], *keys[1:])
        level, cell = self.value, []
        for axis, key in enumerate(keys[: self.rank]):
            if type(key) is not int:
                if not is_whole(key):
                    return None
                key = as_index(key)
            if type(level) is not list and not _is_row(level):
                return None
            length = len(level)
            if not 0 <= key < length:
                wraps = -length <= key < 0
                log(WRAP if wraps else OUTSIDE, axis, site, self.number, tuple(keys[: self.rank]), length)
                if not wraps:
                    return None
                key += length
            cell.append(key)
            level = level[key]
        return tuple(cell) if len(cell) == self.rank else None

    def value_at(self, cell: Index) -> Any:
        value = self.value
        for key in cell:
            value = value[key]
        return value

    def _is_near(self, cell: Index) -> bool:
        return max(cell) < self.reach and sorted(cell)[-2] < self.breadth

    def _remember(self, cell: Index, value: Any) -> bool:
        """Note a cell's value, and say whether it had another."""
        row, at = self.known.get(cell[:-1], []), cell[-1]
        if at >= len(row):
            return True
        old, row[at] = row[at], value if type(value) is int else encoded(self._in_cell(value))
        return bool(old != row[at])

    def record(self, site: int, cell: Index, written: bool) -> None:
        value = self.value_at(cell)
        tag, bits = (NUMBER, value) if type(value) is int and value.bit_length() < 64 else encoded(value)
        if not written:
            self.was_read = True
            log(READ, tag, site, self.number, cell, bits)
        elif self.was_read or self._is_near(cell):  # Clearing the far parts of a padded table tells nothing.
            kind = WRITE if self._remember(cell, value) else REWRITE
            log(kind, tag, site, self.number, cell, bits)
            if cell[:-1] in self.shared:
                self.compare(site, False)
                log(SHARED, 0, site, self.number, cell)
            if id(self.value) in _owners:
                _owners[id(self.value)].compare(site, False)


class _Keyed(_WatchedTable):
    """A dict whose keys are places."""

    def __init__(self, site: int, value: Any, rank: int) -> None:
        super().__init__(site, value, (0,) * rank)
        self._entries: dict[Index, Any] = {}
        self.was_read = True

    def _fits(self, key: Any) -> bool:
        return _is_place(key) and len(key) == self.rank and min(key) >= 0

    def compare(self, site: int, announce: bool) -> None:
        old, now = self._entries, {key: _snapshot(value) for key, value in dict.items(self.value)}
        changed = [(key, self.value_at(key)) for key, value in now.items() if old.get(key) != value]
        changed += [(key, NO_CELL) for key in old.keys() - now.keys()]
        self._entries = now
        self._tell(site, announce, [change for change in changed if self._fits(change[0])])

    def cell_at(self, site: int, keys: Sequence[Any]) -> Index | None:
        return keys[0] if self._fits(keys[0]) else None

    def value_at(self, cell: Index) -> Any:
        return dict.get(self.value, cell, NO_CELL)

    def _remember(self, cell: Index, value: Any) -> bool:
        old, self._entries[cell] = self._entries.get(cell), _snapshot(value)
        return bool(old != self._entries[cell])


def _numbers_in(entry: Any) -> list[int]:
    """Return the whole numbers in an entry such as (r, c, 'R') or (cost, (r, c))."""
    parts = entry if isinstance(entry, (tuple, list)) else ()
    flat = [each for part in parts[:4] for each in (part if _is_place(part) else (part,))]
    return [max(-32768, min(int(each), 32767)) for each in flat if is_whole(each) and type(each) is not bool][:4]


class _Queue(_Holder):
    """A set or a sequence of places."""

    def __init__(self, site: int, value: Any) -> None:
        super().__init__(value)
        self._is_set = isinstance(value, (set, frozenset))
        self._known: Any = set() if self._is_set else []
        log(NEW_QUEUE, self._is_set, site, self.number)

    def _difference(self, old: Any, now: Any) -> tuple[Any, Any]:
        """Return the entries that have left, and those that have come."""
        if self._is_set:
            return old - now, now - old
        shorter, fewer = min(len(old), len(now)), len(old) - len(now)
        if old[:shorter] == now[:shorter]:
            return old[shorter:], now[shorter:]
        if fewer > 0 and old[fewer:] == now:
            return old[:fewer], ()
        before, after = Counter(old), Counter(now)
        return (before - after).elements(), (after - before).elements()

    def compare(self, site: int, announce: bool) -> None:
        if announce:
            log(SEEN, 0, site, self.number)
        if self._known is None:
            return
        if len(self.value) > _LONGEST_QUEUE:
            self._known = None
            log(OVERFLOW, 0, site, self.number)
            return
        old, now = self._known, set(self.value) if self._is_set else list(self.value)
        try:
            difference = self._difference(old, now)
        except (TypeError, ValueError):  # The entries are lists, which have no hash, or hold arrays.
            difference = self._difference(*([tuple(_numbers_in(entry)) for entry in each] for each in (old, now)))
        self._known = now
        for kind, entries in zip((POP, PUSH), difference):
            for numbers in map(_numbers_in, entries):
                if len(numbers) > 1:
                    packed = struct.pack("<4h", *(*numbers, 0, 0)[:4])
                    log(kind, len(numbers), site, self.number, (), int.from_bytes(packed, "little", signed=True))


def _has_layers(table: Any, first: Any) -> bool:
    """Say whether a table has a third index, as against cells that hold lists of any length."""
    if not (isinstance(first, (list, bytearray)) or is_array(first)) or not len(first) or type(first[0]) is tuple:
        return False
    rows = (row for row in islice(table, REACH) if _is_row(row))
    return all(_is_row(cell) and len(cell) == len(first) for row in rows for cell in islice(row, REACH))


def _lengths(value: Any) -> Index:
    """Return the lengths of a table, by its first row that has cells, or nothing if this is no table."""
    if is_array(value):
        return tuple(value.shape) if value.ndim in (2, 3) else ()
    rows = islice(value, REACH) if isinstance(value, (list, tuple, deque)) else ()
    row = next((row for row in rows if _is_row(row) and len(row)), None)
    if row is None:
        return ()
    if not _has_layers(value, row[0]):
        return len(value), len(row)
    return (len(value), len(row), len(row[0])) if not _is_row(row[0][0]) or isinstance(row[0][0], str) else ()


def _met(site: int, value: Any, queued: bool = False) -> _Holder | None:
    """Begin to follow a value, if it is a table or a queue of places."""
    holder: _Holder | None = None
    if isinstance(value, dict):
        first = next(iter(value), ())
        holder = _Keyed(site, value, len(first)) if _is_place(first) else None
    elif isinstance(value, (set, frozenset)) or (queued and isinstance(value, (list, deque))):
        holder = _Queue(site, value) if len(_numbers_in(next(iter(value), ()))) > 1 else None
    else:
        lengths = _lengths(value)
        holder = _WatchedTable(site, value, lengths) if lengths else None
    if holder:
        holder.compare(site, True)
    return holder


def probe(site: int, value: Any, purpose: int, queued: bool) -> None:
    """Record what a statement has changed in a value. `queued` says that the program uses its name as a queue's."""
    if type(value) is int or (purpose == ENTER and id(value) in holders):
        return
    value = value.queue if type(value).__module__ == "queue" and hasattr(value, "queue") else value
    holder = holders.get(id(value))
    if type(holder) is _WatchedTable and not holder.was_read and len(_lengths(value)) not in (0, holder.rank):
        holder = None
    if holder:
        holder.compare(site, purpose == BIND)
    elif id(value) in _owners and _owners[id(value)].rank == 2:
        if purpose == MENTION:
            _owners[id(value)].compare(site, False)
    elif purpose == BIND and (type(value) is set or (queued and type(value) in (list, deque))) and not value:
        log(NEW_QUEUE, type(value) is set, site, _next_number())  # The name has let go of what it held.
    elif not _met(site, value, queued) and id(value) in _owners:
        _owners[id(value)].compare(site, False)


def read(site: int, value: Any, row: Any, col: Any) -> Any:
    """Return `value[row][col]`. This is the commonest event, so a whole number in a known table takes a short way."""
    table = holders.get(id(value))
    if type(table) is _WatchedTable and table.rank == 2 and type(row) is type(col) is int and 0 <= row < len(value):
        line = value[row]
        if type(line) is list and 0 <= col < len(line):
            cell = line[col]
            if type(cell) is int and -_LARGEST <= cell < _LARGEST:
                table.was_read = True
                log(READ, NUMBER, site, table.number, (row, col), cell)
                return cell
    return Subscripted(site, value)[row, col]


class Subscripted:
    """Stands for a value while it is subscripted: `a[i][j]` has become `Subscripted(site, a)[i, j]`."""

    __slots__ = "_site", "_table", "_value"

    def __init__(self, site: int, value: Any) -> None:
        holder = holders.get(id(value)) or _met(site, value)
        self._table = holder if isinstance(holder, _WatchedTable) else None
        self._site, self._value = site, value

    def __getitem__(self, keys: Sequence[Any]) -> Any:
        table, value = self._table, self._value
        cell = table and table.cell_at(self._site, keys)
        for key in keys:
            value = value[key]
        if table and cell:
            table.record(self._site, cell, False)
        return value

    def __setitem__(self, keys: Sequence[Any], new: Any) -> None:
        table, row = self._table, self._value
        cell = table and table.cell_at(self._site, keys)
        for key in keys[:-1]:
            row = row[key]
        row[keys[-1]] = new
        if table and cell and (type(new) is not list or table.rank == 2):
            table.record(self._site, cell, True)
        elif table or not isinstance(self._value, dict):
            probe(self._site, self._value, MENTION, False)
        else:  # A dict's first entry shows that it is a table.
            met = _met(self._site, self._value)
            cell = met.cell_at(self._site, keys) if isinstance(met, _WatchedTable) else None
            if isinstance(met, _WatchedTable) and cell:
                met.record(self._site, cell, True)
