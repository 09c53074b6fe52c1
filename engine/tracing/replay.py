"""A trace as steps that the window and an export can draw."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from engine.base.text import joined, msg
from engine.grid.board import Box
from engine.model.marks import Glyph, Mark, Rects, Role
from engine.model.result import Phase, Step, Steps
from engine.tracing.alarms import alarms_in
from engine.tracing.call_tree import CallTree
from engine.tracing.comparison import Comparison
from engine.tracing.moments import FINE_PACES, Pace, Timeline
from engine.tracing.narration import Narration, narrated
from engine.tracing.records import Kind, Moments
from engine.tracing.references import ReferenceRun
from engine.tracing.state_marks import StateMarks
from engine.tracing.tables import ACCESSES, Named, TracedTable
from engine.tracing.trace import spelled, subscripted
from engine.tracing.watched import Watched


@dataclass(frozen=True)
class View:
    """What the user has chosen to see. A name or a layer that is not chosen follows the run."""

    pace: Pace = Pace.WRITE
    name: str = ""
    layer: int | None = None
    beside: bool = False
    """Whether the reference's board is shown too."""
    detour: int | None = None
    """A moment that was jumped to, and is a stop whatever the pace."""


class Replay:
    def __init__(self, watched: Watched, name: str, reference: ReferenceRun | None, is_wrong: bool) -> None:
        self.watched, self.name, self._reference, self._is_wrong = watched, name, reference, is_wrong
        self.trace = trace = watched.trace
        self.alarms = alarms_in(trace)
        self.timeline, self.marks = Timeline(watched, self.alarms), StateMarks(watched)
        self.comparison = Comparison(watched, reference, is_wrong, bool(self.alarms)) if reference else None
        self.difference = self.comparison.difference if self.comparison else None
        self.calls = CallTree(trace) if Pace.CALL in self.timeline.stops else None
        # Fill the caches now, so that no jump waits for them.
        for each in trace.named:
            self.step(self.timeline.end, 0, View(name=each.name, beside=each is trace.named[0]))

    def with_main_loop(self, line: int) -> "Replay":
        """Return the same run with the passes of this line's loop as its turns, or with 0 those that are found."""
        return Replay(replace(self.watched, loop_line=line), self.name, self._reference, self._is_wrong)

    @property
    def usual_pace(self) -> Pace:
        course = self.watched.course
        return Pace.CALL if self.watched.backtracks else Pace.PHASE if course and course.has_a_board else Pace.WRITE

    def stops_of(self, view: View) -> Moments:
        stops = self.timeline.stops[view.pace]
        if view.detour is None or stops[at := int(stops.searchsorted(view.detour))] == view.detour:
            return stops
        return np.insert(stops, at, view.detour)

    def _followed(self, moment: int, since: int, pace: Pace) -> Named | None:
        """Return the table that is being worked on: the last to be written, unless the step changes the main one."""
        trace, writes = self.trace, self.timeline.stops[Pace.WRITE]
        main = (self.comparison and self.comparison.shown) or self.marks.main
        if moment == self.timeline.end or pace is Pace.TURN or (self.difference and moment == self.difference.moment):
            return main
        if pace is Pace.CALL and self.calls:
            return self.calls.table_at(moment) or main
        first, last = writes.searchsorted([since, moment], "right").tolist()
        owners = trace.owners[writes[max(0, last - 50) if pace in FINE_PACES else first : last]]
        tables = owners[(owners >= 0) & (owners < len(trace.tables))]
        is_main = pace is Pace.PHASE and main and (since >= moment or trace.named.index(main) in tables)
        return trace.tables[tables[-1]] if len(tables) and not is_main else main

    def shown_at(self, moment: int, since: int, view: View) -> tuple[Named | None, int]:
        """Return the table or the list that is drawn at a moment, and its layer."""
        trace, match = self.trace, self.comparison and self.comparison.match
        chosen = next((each for each in trace.named if each.name == view.name), None)
        shown = chosen or self._followed(moment, since, view.pace)
        if not isinstance(shown, TracedTable) or shown.rank == 2:
            return shown, 0
        axis, layer = trace.placements[shown].layer_axis, match.layer if match and match.table is shown else 0
        for each in (since, moment) if moment < self.timeline.end and view.pace in FINE_PACES else ():
            if trace.owner_at(each) is shown and trace.run.kinds[each] in ACCESSES:
                layer = trace.indices_at(each)[axis]
        return shown, min(layer if view.layer is None else view.layer, shown.shape[axis] - 1)

    def layers_of(self, shown: Named | None) -> int:
        if not isinstance(shown, TracedTable) or shown.rank != 3:
            return 1
        placement = self.trace.placements[shown]
        return int(placement.used[placement.layer_axis].stop)

    def _outlined(self, moments: Iterable[int]) -> list[Box]:
        return [Box.at(*cell) for cell in map(self.trace.cell_at, moments) if self.trace.is_on_board(cell)]

    def _event_marks(self, moment: int) -> Iterator[Mark]:
        trace, timeline, shape = self.trace, self.timeline, self.trace.backdrop.shape
        kind, written = trace.run.kinds[moment], timeline.written_at(moment)
        if read := self._outlined(timeline.read_for(moment)):
            yield Rects(read, Role.FOCUS, Glyph.DASHED, label=msg("read"))
        if len(written) == 1 and moment in timeline.alarms and not trace.is_on_board(trace.cell_at(moment)):
            row, col = np.clip(trace.cell_at(moment), 0, np.subtract(shape, 1)).tolist()
            yield Rects([Box.at(row, col)], Role.WRONG, Glyph.DASHED, msg("past this edge"), label=msg("warning"))
        elif kind in (Kind.OUTSIDE, Kind.WRAP):
            index = np.array(trace.indices_at(moment))
            index[trace.run.records["tag"][moment]] += trace.run.records["value"][moment] * (kind == Kind.WRAP)
            owner = trace.owner_at(moment)
            assert owner
            row, col = trace.placements[owner].cells_of(index).clip(0, np.subtract(shape, 1)).tolist()
            rows = kind == Kind.OUTSIDE and trace.run.records["tag"][moment] == 0  # Its column was never evaluated.
            box = Box(row, 0, row + 1, shape[1]) if rows else Box.at(row, col)
            tag = msg("past this edge") if kind == Kind.OUTSIDE else msg("it lands here")
            yield Rects([box], Role.WRONG, Glyph.DASHED, tag, label=msg("warning"))
        elif kind in (Kind.PUSH, Kind.POP, Kind.SHARED):
            role, label = (
                (Role.WRONG, msg("warning")) if moment in timeline.alarms else (Role.ACTION, msg("this entry"))
            )
            yield Rects(self._outlined([moment]), role, label=label)
        elif len(written) and not timeline.is_making(moment) and len(written) <= 2 * max(shape):
            yield Rects(self._outlined(written.tolist()), Role.ACTION, label=msg("written"))

    def _explain(self, shown: Named | None, layer: int, moment: int, row: int, col: int) -> Step:
        """Say what a cell holds at a moment, in the table that is drawn."""
        if not isinstance(shown, TracedTable):
            return Step("")
        values = self.trace.values_at(shown, moment, layer)
        name = subscripted(shown.name, self.trace.indices_of(shown, (row, col), layer))
        tag, bits = int(values.tags[row, col]), int(values.bits[row, col])
        value = spelled(tag, bits, self.trace.run.texts) if values.known[row, col] else "?"
        count = len(self.timeline.writes_to(shown, (row, col)))
        return Step(
            joined(f"{name} = {value}", msg("written {n} {n:time|times} in the run", n=count), separator="  ·  ")
        )

    def narration(self, moment: int, since: int, view: View) -> Narration:
        told, difference = narrated(self.watched, self.timeline, self.calls, moment, since, view.pace), self.difference
        if not difference or moment != difference.moment:
            return told
        lines = difference.source.lines if difference.source else range(0)
        return told._replace(title=difference.title, detail=difference.detail, lines=lines)

    def step(self, moment: int, since: int, view: View) -> Step:
        """Return the step that leads from one stop to the next."""
        shown, layer = self.shown_at(moment, since, view)
        comparison, is_over, is_fine = self.comparison, moment == self.timeline.end, view.pace in FINE_PACES
        alone = shown is not None and shown.name == view.name and not isinstance(shown, TracedTable)
        board, marks = self.marks.at(shown, layer, moment, None if is_fine or is_over else since, alone)
        events = [*self._event_marks(moment)] if is_fine and not is_over else []
        match = comparison and comparison.match
        if comparison and comparison.shown in (shown, None) and (not match or match.layer == layer):
            events.append(Rects(comparison.differing(moment), Role.WRONG, label=msg("differs")))
        told = self.narration(moment, since, view)
        return Step(
            joined(told.title, told.detail) if told.detail else told.title,
            [*marks, *(each for each in events if not isinstance(each, Rects) or each.boxes)],
            told.lines.start - 1,
            board=board,
            lines=len(told.lines),
            formula="    ".join(each.text for each in told.variables if each.is_new),
            picture=comparison.beside(moment, since) if comparison and view.beside else (),
            explain=partial(self._explain, shown, layer, moment),
        )

    def steps(self, view: View | None = None) -> Steps:
        chosen = view or View(self.usual_pace)
        stops = self.stops_of(chosen)
        phase = Phase(self.name, len(stops), lambda at: self.step(int(stops[at]), int(stops[max(0, at - 1)]), chosen))
        counted_from = next((each.origin for each in self.trace.placements.values()), (0, 0))
        return Steps(self.trace.listing, phase, origin=int(counted_from == (1, 1)))
