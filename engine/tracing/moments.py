"""The moments at which a replay can stop, and what is said of each."""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property

import numpy as np

from engine.base.text import Words, msg, printable
from engine.grid.board import Cell
from engine.languages.sites import Purpose
from engine.tracing.alarms import Alarm
from engine.tracing.records import Kind, Moments
from engine.tracing.tables import ACCESSES, WRITES, TracedTable
from engine.tracing.watched import Watched

_LOOK_BACK, _MOST_NAMED, _LONGEST_PRINT = 40, 4, 80


def next_after(moments: Moments, moment: int) -> int:
    """Return the first of some moments that comes after this one, going round at the end."""
    return int(moments[moments.searchsorted(moment, "right") % len(moments)])


class Pace(Enum):
    TURN = "turn"
    PHASE = "phase"
    CALL = "call"
    """Stops as each call of a recursion begins."""
    WRITE = "write"
    """Stops at writes, prints, and the moves and turns of a piece."""
    READ = "read"
    """Stops at those, and at reads, pushes, pops and warnings."""


FINE_PACES = Pace.WRITE, Pace.READ


class Timeline:
    """The last stop of each pace is the run's end, which lies just past its last record."""

    def __init__(self, watched: Watched, alarms: Sequence[Alarm]) -> None:
        self.trace = trace = watched.trace
        self._watched, self.end = watched, len(trace.run)
        self.alarms = {moment: alarm for alarm in alarms for moment in alarm.moments}
        run, owned, turns, blocks = trace.run, trace.owners >= 0, watched.turns, trace.blocks
        changes, prints = run.kinds == Kind.CHANGE, run.kinds == Kind.PRINT
        last_of_a_run = changes & ~np.append(changes[1:], False)
        writes = owned & (np.isin(run.kinds, WRITES) | (last_of_a_run & (run.purposes <= Purpose.DECLARE.value)))
        worked_on = writes[trace.first_read :] & ~changes[trace.first_read :]
        for queue in trace.queues:
            if queue.is_set or not worked_on.any():
                writes[queue.of_kind(Kind.PUSH)] = True
        for piece in watched.pieces if len(turns) else ():
            writes[piece.moments] = True
            writes[piece.heading.moments[1:][np.diff(piece.heading.values) != 0] if piece.heading else []] = True
        writes |= prints & ~np.append(prints[1:], False)
        events = writes | (owned & np.isin(run.kinds, (Kind.READ, Kind.PUSH, Kind.POP)))
        writes[: run.start] = events[: run.start] = False  # Earlier cases are of other boards.
        events[list(self.alarms)] = True
        before, calls = turns.starts[:1] - 1, blocks.entries[blocks.recursive]
        stops = {
            Pace.TURN: np.append(before, turns.ends),
            Pace.PHASE: np.append(before, turns.phase_ends),
            Pace.CALL: calls[calls >= run.start],
            Pace.WRITE: np.flatnonzero(writes),
            Pace.READ: np.flatnonzero(events),
        }
        self.stops = {pace: np.append(own, self.end) for pace, own in stops.items() if len(own) or pace in FINE_PACES}
        """The moments at which each pace stops, for the paces that this run has."""
        self._prints = np.flatnonzero(prints)

    @cached_property
    def _announcements(self) -> Moments:
        return self.trace.run.where(Kind.SEEN)

    def line_at(self, moment: int) -> int:
        """Return a moment's line, counted from 1, or 0 at the end."""
        return int(self.trace.run.lines[moment]) if moment < self.end else 0

    def next_on_line(self, line: int, after: int, pace: Pace) -> tuple[int, Pace] | None:
        """Return a line's next stop, going round at the end. One that never writes has its reads or variables."""
        run = self.trace.run
        paces = (pace,) if pace is Pace.READ else FINE_PACES
        candidates = [*((each, self.stops[each][:-1]) for each in paces), (pace, run.where(Kind.SET, Kind.OPEN))]
        for each, stops in candidates:
            if len(own := stops[run.lines[stops] == line]):
                return next_after(own, after), each
        return None

    def written_at(self, moment: int) -> Moments:
        """Return the records of the cells that are written at a stop."""
        kind = self.trace.run.kinds[moment] if moment < self.end else None
        if kind == Kind.CHANGE:
            return np.arange(self._announcements[self._announcements.searchsorted(moment) - 1] + 1, moment + 1)
        return np.array([moment] if kind in WRITES else [], np.intp)

    def is_making(self, moment: int) -> bool:
        """Say whether a stop is the making of a table."""
        written = self.written_at(moment)
        run = self.trace.run
        is_new = len(written) and run.kinds[moment] == Kind.CHANGE and run.kinds[written[0] - 2] == Kind.NEW_TABLE
        return bool(is_new) and run.purposes[moment] != Purpose.MENTION.value

    def read_for(self, moment: int) -> list[int]:
        """Return the reads that went into a write: those of its statement, since that last wrote."""
        trace, sources = self.trace, list[int]()
        if moment >= self.end or trace.run.kinds[moment] not in WRITES:
            return [moment] if moment < self.end and trace.run.kinds[moment] == Kind.READ else []
        statement = trace.site_at(moment).statement
        for before in trace.run.around(moment, -_LOOK_BACK, 0)[::-1].tolist():
            kind = trace.run.kinds[before]
            if trace.site_at(before).statement != statement or (kind in WRITES and sources):
                break
            if kind == Kind.READ and trace.owners[before] >= 0:
                sources.append(before)
        return sorted(sources)

    def printed(self, since: int, moment: int) -> str:
        """Return the end of what was printed after one moment and up to another, on one line."""
        run, own = self.trace.run, self._prints[slice(*self._prints.searchsorted([since, moment], "right"))]
        text = "".join(run.texts.get(bits, "") for bits in run.records["value"][own[-_LONGEST_PRINT:]].tolist())
        text = printable(text.strip("\r\n").replace("\r", "").replace("\n", " ⏎ "))
        return "…" * (len(text) > _LONGEST_PRINT) + text[-_LONGEST_PRINT:]

    def _of_the_flow(self, moment: int) -> Words:
        trace, line = self.trace, self.line_at(moment)
        if trace.run.kinds[moment] == Kind.PRINT:
            return msg("Line {line} printed.", line=line)
        for piece in (each for each in self._watched.pieces if moment in each.moments):
            place = str(tuple((piece.trail(moment, 1)[0] + piece.origin).tolist()))
            return msg("Line {line} moved {name} to {place}.", line=line, name=piece.name, place=place)
        if trace.run.kinds[moment] == Kind.SET and (value := trace.text_at(moment)):
            return msg("Line {line} set {name} to {value}.", line=line, name=trace.site_at(moment).name, value=value)
        return msg("The run is at line {line}.", line=line)

    def _listed(self, moments: Sequence[int] | Moments) -> str:
        return ", ".join(map(self.trace.equation_at, moments[:_MOST_NAMED])) + ", …" * (len(moments) > _MOST_NAMED)

    def sentence_at(self, moment: int) -> Words:
        if moment >= self.end:
            ending = msg("The end of the run.") if self._watched.is_whole else msg("The run was cut short here.")
            return msg("The trace stops here.") if self.trace.is_full else ending
        if moment in self.alarms and self.alarms[moment].moments[0] == moment:
            return self.alarms[moment].message
        trace, line, kind = self.trace, self.line_at(moment), self.trace.run.kinds[moment]
        owner, written, read = trace.owner_at(moment), self.written_at(moment), self.read_for(moment)
        if not owner or (kind not in (*ACCESSES, Kind.CHANGE, Kind.PUSH, Kind.POP) and moment not in self.alarms):
            return self._of_the_flow(moment)
        if kind in (Kind.PUSH, Kind.POP):
            entry = str(tuple(trace.indices_at(moment)))
            if kind == Kind.POP:
                return msg("Line {line} took {entry} out of {name}.", line=line, entry=entry, name=owner.name)
            return msg("Line {line} put {entry} into {name}.", line=line, entry=entry, name=owner.name)
        if kind == Kind.READ:
            return msg("Line {line} read {cells}.", line=line, cells=self._listed(read))
        if not len(written):
            return self.alarms[moment].message
        if self.is_making(moment):
            return msg("Line {line} made {name}.", line=line, name=owner.name)
        if len(written) > _MOST_NAMED:
            return msg("Line {line} wrote many cells of {name} at once.", line=line, name=owner.name)
        if read:
            return msg(
                "Line {line} wrote {cells}, from {sources}.",
                line=line,
                cells=self._listed(written),
                sources=self._listed(read),
            )
        return msg("Line {line} wrote {cells}.", line=line, cells=self._listed(written))

    def writes_to(self, table: TracedTable, cell: Cell) -> Moments:
        """Return every write to a cell of the board in a table, in any of its layers."""
        cells = self.trace.placements[table].cells_of(table.indices(table.writes))
        return np.extract((cells[:, 0] == cell[0]) & (cells[:, 1] == cell[1]), table.writes)
