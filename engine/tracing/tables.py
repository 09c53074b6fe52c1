"""The tables and queues of a run, by the program's names for them, and what each held at any moment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.languages.sites import Purpose, Sites
from engine.tracing.built_queues import with_built_queues
from engine.tracing.records import Kind, Moments, Records, Tag, Texts, entries_of, plain_value

WRITES = Kind.WRITE, Kind.REWRITE
ACCESSES = Kind.READ, *WRITES
Numbers = NDArray[np.int64]
_LINE_ENDS = 0, ord("\n"), ord("\r")
_FARTHEST = 600, 2100
"""A cell with a higher index is in the events, but in no picture. The limit grows with the board, within these."""


class Values(NamedTuple):
    """Cells as they are recorded."""

    tags: NDArray[np.int16]
    bits: Numbers

    @property
    def known(self) -> NDArray[np.bool_]:
        known: NDArray[np.bool_] = self.tags != Tag.ABSENT
        return known

    def as_numbers(self) -> tuple[Numbers, NDArray[np.bool_]]:
        """Return each cell as a whole number, and where that is what it holds. A digit is a number."""
        digits = (self.tags == Tag.TEXT) & (self.bits >= ord("0")) & (self.bits <= ord("9"))
        reals = np.where(self.tags == Tag.REAL, self.bits.view(np.float64), 0.5)
        whole = (abs(reals) < 2**53) & (reals == np.round(reals))
        numbers = np.where(whole, reals, 0).astype(np.int64) + np.where(whole, 0, self.bits - ord("0") * digits)
        return numbers, digits | whole | (self.tags <= Tag.TRUTH)

    def plain(self, texts: Texts) -> NDArray[Any]:
        """Return the cells as Python values that JSON can hold."""
        cells: NDArray[Any] = np.frompyfunc(partial(plain_value, texts=texts), 2, 1)(self.tags, self.bits)
        return cells


class Recording:
    """A run's records, with what their sites say of them."""

    def __init__(self, records: Records, texts: Texts, sites: Sites, start: int = 0, side: int = 0) -> None:
        damaged = (records["site"] < 0) | (records["site"] >= len(sites)) | (records["holder"] < 0)
        damaged |= (
            (records["holder"] > len(records) + len(sites)) | (records["kind"] < 1) | (records["kind"] > max(Kind))
        )
        sound = records[: damaged.argmax()] if damaged.any() else records  # A stray write of the program's may hit it.
        self.records, self.texts = with_built_queues(sound, sites), texts
        self.sites, self.farthest = sites, int(np.clip(side + 32, *_FARTHEST))
        self.start = start if start < len(self.records) else 0
        """The moment at which the last case begins."""
        self.kinds = np.ascontiguousarray(self.records["kind"])
        self.purposes = np.array([site.purpose.value for site in sites], np.int8)[self.records["site"]]
        self.in_header = np.array([site.in_header for site in sites], bool)[self.records["site"]]
        self.lines = np.array([site.line for site in sites], np.int32)[self.records["site"]]

    def __len__(self) -> int:
        return len(self.records)

    def where(self, *kinds: Kind) -> Moments:
        return np.flatnonzero(np.isin(self.kinds, kinds))

    @cached_property
    def of_holders(self) -> Moments:
        """The moments of the records that are about tables and queues."""
        return np.flatnonzero(self.kinds < Kind.PRINT)

    def around(self, moment: int, start: int, stop: int) -> Moments:
        """Return the records of tables and queues from `start` to `stop`, counted from this one."""
        at = int(self.of_holders.searchsorted(moment))
        return self.of_holders[max(0, at + start) : max(0, at + stop)]

    def of_the_last_case(self, moments: Moments) -> Moments:
        """Return the moments that lie in the last case or, if none does, all of them."""
        return moments[moments.searchsorted(self.start) :] if len(moments) and moments[-1] >= self.start else moments

    @cached_property
    def is_write(self) -> NDArray[np.bool_]:
        """Whether each record is of a cell that its line wrote, and not of one that was only found to be so."""
        probed = np.isin(self.purposes, (Purpose.MENTION.value, Purpose.BIND.value, Purpose.DECLARE.value))
        changed = (self.kinds == Kind.CHANGE) & probed & (self.records["tag"] != Tag.ABSENT)
        written: NDArray[np.bool_] = np.isin(self.kinds, WRITES) | changed
        return written


@dataclass(eq=False)
class Named:
    """A table or a queue, known by its name. That may be several objects in turn, as with a new `visited` a round."""

    run: Recording
    name: str
    moments: Moments
    """The moments of its records."""
    by_holder: dict[int, Moments]
    """The records of each object that it ever was, under any name."""

    def of_kind(self, *kinds: Kind) -> Moments:
        return self.moments[np.isin(self.run.kinds[self.moments], kinds)]

    @cached_property
    def birth(self) -> np.void:
        """The record that introduced its last object."""
        record: np.void = self.run.records[self.history(len(self.run))[0]]
        return record

    @cached_property
    def namings(self) -> Moments:
        """The records that say which object has the name. Reading an old one as `old` does not bring it back."""
        own = [at for at, site in enumerate(self.run.sites) if site.name == self.name]
        is_naming = np.isin(self.run.records["site"][self.moments], own)
        return np.extract(
            is_naming | np.isin(self.run.kinds[self.moments], (*WRITES, Kind.CHANGE, Kind.PUSH, Kind.POP)), self.moments
        )

    def holder_at(self, moment: int) -> int:
        """Return the object that had the name at a moment, or −1."""
        count = int(self.namings.searchsorted(moment, "right"))
        return int(self.run.records["holder"][self.namings[count - 1]]) if count else -1

    def history(self, moment: int) -> Moments:
        """Return the records, up to and with a moment, of the object that had the name then."""
        own = self.by_holder.get(self.holder_at(moment), self.moments[:0])
        return own[: own.searchsorted(moment, "right")]


class TracedTable(Named):
    @cached_property
    def rank(self) -> int:
        return int(self.birth["tag"])

    @property
    def is_keyed(self) -> bool:
        """Whether it is a dict, which has only the cells that were put into it."""
        return not self.birth["index"].any()

    @cached_property
    def writes(self) -> Moments:
        return self.moments[self.run.is_write[self.moments]]

    def indices(self, moments: Moments) -> NDArray[np.int32]:
        indices: NDArray[np.int32] = self.run.records["index"][moments, : self.rank]
        return indices

    def _of_cells(self, moments: Moments) -> Moments:
        moments = moments[np.isin(self.run.kinds[moments], (*ACCESSES, Kind.CHANGE))]
        indices = self.indices(moments)
        return moments[((indices >= 0) & (indices < self.run.farthest)).all(axis=1)]

    @cached_property
    def cell_moments(self) -> Moments:
        """The moments of the records that tell a cell's value, in any of the table's objects."""
        return self._of_cells(np.sort(np.concatenate([*self.by_holder.values()])))

    @cached_property
    def holds_text(self) -> bool:
        """Whether its characters are text. C programs also keep small numbers in them."""
        # What was never used may be whatever the memory held.
        records, used = self.run.records, self.of_kind(*ACCESSES)
        moments = used if len(used) else self.cell_moments
        return bool((records["value"][moments][records["tag"][moments] == Tag.TEXT] >= ord(" ")).any())

    def values(self, moments: Moments) -> Values:
        tags, bits = self.run.records["tag"][moments], self.run.records["value"][moments]
        if self.holds_text:
            tags[(tags == Tag.TEXT) & np.isin(bits, _LINE_ENDS)] = Tag.ABSENT
        else:
            tags[tags == Tag.TEXT] = Tag.NUMBER
        return Values(tags, bits)

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """The shape of the part of the table of which anything is known."""
        known = self.cell_moments[self.values(self.cell_moments).known]
        return tuple((self.indices(known).max(axis=0, initial=0) + 1).tolist())

    def keys_of(self, moments: Moments) -> Numbers:
        """Return a number for each record, by which they sort by object, then by cell, and then by moment."""
        indices, shape = self.indices(moments), self.shape
        inside, flat = (indices < shape).all(axis=1), np.ravel_multi_index(tuple(indices.T), shape, mode="clip")
        cells = self.run.records["holder"][moments].astype(np.int64) * int(np.prod(shape)) + flat
        return np.sort((cells * (len(self.run) + 1) + moments)[inside])

    @cached_property
    def _keys(self) -> Numbers:
        return self.keys_of(self.cell_moments)

    def latest(self, moment: int, among: Numbers | None = None) -> Moments:
        """Return for each cell its last record up to a moment, or −1. `among` holds the keys of those that count."""
        keys, size, span = self._keys if among is None else among, int(np.prod(self.shape)), len(self.run) + 1
        if not len(keys):
            return np.full(self.shape, -1)
        firsts = (self.holder_at(moment) * size + np.arange(size)) * span
        since = keys[keys.searchsorted(firsts + min(moment, span - 1), "right") - 1] - firsts
        return np.where((since >= 0) & (since <= moment) & (since < span), since, -1).reshape(self.shape)

    def at(self, moment: int) -> Values:
        latest = self.latest(moment)
        values = self.values(latest)
        values.tags[latest < 0] = Tag.ABSENT
        return values


class TracedQueue(Named):
    @property
    def is_set(self) -> bool:
        return bool(self.birth["tag"])

    @cached_property
    def changes(self) -> tuple[Moments, NDArray[np.int32], Numbers, Moments, NDArray[np.int8]]:
        """Its pushes and pops: their moments, objects, distinct entries, which entry each is, and +1 or −1."""
        moments = np.sort(np.concatenate([*self.by_holder.values()]))
        moments = moments[np.isin(self.run.kinds[moments], (Kind.PUSH, Kind.POP))]
        entries, which = np.unique(self.run.records["value"][moments], return_inverse=True)
        signs = np.where(self.run.kinds[moments] == Kind.PUSH, 1, -1).astype(np.int8)
        return moments, self.run.records["holder"][moments], entries, which, signs

    def at(self, moment: int) -> tuple[NDArray[np.int16], Numbers]:
        """Return the entries that it holds at a moment, the oldest first, and how many times it holds each."""
        moments, holders, entries, which, signs = self.changes
        count, history = moments.searchsorted(moment, "right"), self.history(moment)
        followed = len(history) and self.run.kinds[history[-1]] != Kind.OVERFLOW
        own = holders[:count] == (self.holder_at(moment) if followed else -1)
        times = np.bincount(which[:count], signs[:count] * own, len(entries)).astype(np.int64)
        pushed, pushes = np.zeros(len(entries), np.intp), np.flatnonzero(own & (signs[:count] > 0))
        pushed[which[pushes]] = pushes
        held = np.flatnonzero(times > 0)
        held = held[pushed[held].argsort()]
        return entries_of(entries[held]), times[held]


def grouped(moments: Moments, keys: NDArray[Any]) -> Iterator[tuple[int, Moments]]:
    """Yield each key with the moments that have it."""
    order = np.argsort(keys, kind="stable")
    for group in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else ():
        yield int(keys[group[0]]), moments[group]


def named_in(run: Recording) -> list[Named]:
    """Return the run's tables and queues.

    An object keeps the name under which it was first seen, even as a parameter. It takes another only if that has had
    an object of its own, as in `board = next_board`.
    """
    moments, found = run.of_holders, list[Named]()
    kinds, holders, sites = run.kinds[moments], run.records["holder"][moments], run.records["site"][moments]
    births = np.flatnonzero(np.isin(kinds, (Kind.NEW_TABLE, Kind.NEW_QUEUE)))
    spellings, site_names = np.unique([site.name for site in run.sites], return_inverse=True)
    # An object's sort is its rank, or 0 for a queue. A key is 4 × a name's number + a sort.
    sorts, firsts = np.full((2, int(holders.max(initial=0)) + 1), -1, np.int32)
    sorts[holders[births]] = np.where(kinds[births] == Kind.NEW_TABLE, run.records["tag"][moments[births]], 0)
    keys = 4 * site_names.astype(np.int32)[sites] + sorts[holders]
    firsts[holders[births]] = keys[births]
    keys = np.where(np.isin(keys, keys[births]), keys, firsts[holders])
    by_holder = dict(grouped(moments, holders))
    for key, own in grouped(moments, keys):
        objects = {holder: by_holder[holder] for holder in np.unique(run.records["holder"][own]).tolist()}
        if key >= 0:
            found.append((TracedTable if key % 4 else TracedQueue)(run, str(spellings[key // 4]), own, objects))
    return found
