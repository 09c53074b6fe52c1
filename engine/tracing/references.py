"""What a run is compared with: another program's run, or a built-in problem's own method."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.grid.board import Board
from engine.model.marks import Mark, Mask
from engine.model.result import Result
from engine.model.tables import Table
from engine.tracing.last_tables import last_tables
from engine.tracing.pairing import pairs_of
from engine.tracing.state_marks import StateMarks
from engine.tracing.tables import Named
from engine.tracing.trace import Frame, Trace
from engine.tracing.tracks import Course, Track, taught_course
from engine.tracing.watched import Watched


def lined_up(theirs: Watched, yours: Watched) -> Watched:
    """Return a reference's run on the user's board. With no board, align it so that the most states agree."""
    trace, board = theirs.trace, yours.trace.board
    if board and trace.board:
        return theirs
    frames = [Frame(yours.trace.backdrop, shift, is_turned) for is_turned in (False, True) for shift in (0, 1, -1)]
    ways = (
        replace(theirs, trace=Trace(trace.run, trace.named, trace.source, board, trace.is_full, frame))
        for frame in ([None] if board else frames)
    )

    def shared(way: Watched) -> int:
        pairs = pairs_of(yours.course, way.course) if yours.course and way.course else []
        return sum(each.weight for each in pairs)

    return max(ways, key=shared) if yours.course else next(ways)


class ReferenceRun:
    course: Course | None
    """Its states, if it is a simulation."""
    fills_all_it_can: bool
    """Whether its tables are known to have every entry that a right program may write."""

    def tables(self) -> Sequence[Table]:
        """Return its last tables, if it is a search or a recurrence."""
        raise NotImplementedError

    def plain_cells(self, track: Track, moment: int) -> NDArray[Any]:
        """Return what a track's own table holds at a moment, in its program's codes."""
        raise NotImplementedError

    def picture(self, track: Track, moment: int, since: int) -> tuple[Board | None, list[Mark]]:
        """Return the board, if it is not the input, and the marks that show a track at a moment."""
        raise NotImplementedError

    def name_of(self, track: Track) -> str:
        """Return the name of the table that is drawn for a track, if it has one."""
        return ""


class ProgramReference(ReferenceRun):
    fills_all_it_can = False

    def __init__(self, watched: Watched) -> None:
        self.watched, self.course = watched, watched.course

    def tables(self) -> Sequence[Table]:
        watched = self.watched
        return last_tables(watched.trace) if watched.is_whole and not (self.course or watched.backtracks) else ()

    def plain_cells(self, track: Track, moment: int) -> NDArray[Any]:
        return track.plain_cells(self.watched.trace, moment)

    @cached_property
    def _marks(self) -> StateMarks:
        return StateMarks(self.watched)

    def _shown(self, track: Track) -> Named | None:
        return track.source if isinstance(track.source, Named) else self._marks.main

    def picture(self, track: Track, moment: int, since: int) -> tuple[Board | None, list[Mark]]:
        return self._marks.at(self._shown(track), 0, moment, since)

    def name_of(self, track: Track) -> str:
        return shown.name if (shown := self._shown(track)) else ""


class TaughtReference(ReferenceRun):
    fills_all_it_can = True

    def __init__(self, result: Result, board: Board) -> None:
        self._result, self._board = result, board
        self._taught = taught_course(board, result.turns())
        self.course = self._taught.course if self._taught else None

    def tables(self) -> Sequence[Table]:
        return self._result.tables()

    def _codes(self, moment: int) -> NDArray[Any]:
        assert self._taught
        return self._taught.cells.at(moment, self._board.shape)

    def plain_cells(self, track: Track, moment: int) -> NDArray[Any]:
        """Return the cells, with their letters wherever no kept highlight has put a number in their place."""
        assert self._result.look_after
        # A board of numbers has no letters, so the simulation need not be run again up to this moment.
        codes, board = self._codes(moment), self._result.look_after(moment).board if self._board.symbols else None
        if not (board and board.symbols) or board.symbols.isdecimal() or board.shape != codes.shape:
            return codes.astype(object)
        return np.where(codes == board.cells, np.array([*board.symbols], object)[board.cells], codes)

    def picture(self, track: Track, moment: int, since: int) -> tuple[Board | None, list[Mark]]:
        assert self._result.look_after
        look = self._result.look_after(moment)
        return look.board, [Mask.of_changes(self._codes(moment) != self._codes(since)), *look.marks]
