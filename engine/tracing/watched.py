"""A trace with its turns, pieces and tracks, which all depend on the choice of its main loop."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.tracing.pieces import Piece, pieces_in
from engine.tracing.records import Kind
from engine.tracing.trace import Trace
from engine.tracing.tracks import Course, course_of
from engine.tracing.turns import Turns, main_loop


@dataclass(frozen=True, eq=False)
class Watched:
    trace: Trace
    output: str
    is_whole: bool
    """False if the run crashed or was stopped."""
    loop_line: int = 0
    """The line of the loop that the user has chosen for the turns, if any."""

    @cached_property
    def loops(self) -> dict[int, int]:
        """The site of each loop that ran, by its line."""
        blocks = self.trace.blocks
        sites = np.unique(blocks.sites[blocks.is_loop]).tolist()
        return dict(sorted({self.trace.run.sites[site].line: site for site in reversed(sites)}.items()))

    @cached_property
    def turns(self) -> Turns:
        return Turns(self.trace, self.loops[self.loop_line] if self.loop_line in self.loops else main_loop(self.trace))

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces_in(self.trace, self.turns)

    @cached_property
    def backtracks(self) -> bool:
        """Whether most of its work is in a recursion that branches, and that copies or undoes what it writes."""
        trace, blocks = self.trace, self.trace.blocks
        roots = blocks.outermost(blocks.recursive[blocks.sites[blocks.recursive] != self.turns.site])
        if 2 * (blocks.ends[roots] - blocks.starts[roots]).sum() <= len(trace.run) - trace.first_read:
            return False
        start = int(blocks.starts[roots[0]])
        written = [each for each in trace.tables if (each.of_kind(Kind.WRITE, Kind.CHANGE) > start).any()]
        is_undone = not written or not all(trace.is_filled_once(each, start) for each in written)
        return is_undone and not (self.course and self.course.has_a_board)

    @cached_property
    def course(self) -> Course | None:
        """The states of a simulation. A search or a recurrence has none."""
        turns = self.turns
        return None if turns.has_free_order else course_of(self.trace, turns, self.pieces, self.output, self.is_whole)
