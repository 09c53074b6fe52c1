"""A run beside its reference: their first difference, and the reference's board at each moment of the run."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.base.text import Words, joined, msg
from engine.grid.board import Box
from engine.model.illustrations import Inset
from engine.model.marks import Glyph, Mark, Rects, Role
from engine.model.tables import Table
from engine.tracing.difference import Difference, at_the_start, in_last_tables, in_turns
from engine.tracing.last_tables import TableMatch, best_match, first_wrong_cell
from engine.tracing.pairing import Ending, Pair, pairs_of
from engine.tracing.parting import Parting, first_parting, nearest_moment
from engine.tracing.records import Moments
from engine.tracing.references import ReferenceRun
from engine.tracing.tables import Named
from engine.tracing.tracks import Aspect
from engine.tracing.watched import Watched

_MOST_OUTLINES = 400


class Comparison:
    def __init__(self, yours: Watched, reference: ReferenceRun, is_wrong: bool, is_suspect: bool) -> None:
        """`is_wrong` says that the outputs differ, and `is_suspect` that the run has a warning.

        A simulation is compared whatever its output. A search's tables count only if one of these is true.
        """
        self._yours, self._reference, self._is_wrong = yours, reference, is_wrong
        self.pair: Pair | None = None
        self.match: TableMatch | None = None
        self.difference: Difference | None = None
        self._parting: Parting | None = None
        if yours.backtracks:
            return
        if yours.course and reference.course:
            pairs = pairs_of(yours.course, reference.course)
            self._parting = parting = first_parting(pairs, yours.course, reference.course, yours.turns, is_wrong)
            drawn = (each for each in (*([parting.pair] if parting else []), *pairs) if each.is_on_the_board)
            self.pair, self.difference = next(drawn, None), parting and in_turns(yours, parting, reference)
            if parting and is_wrong and not parting.pair.steps and (earlier := at_the_start(yours, reference.course)):
                self.difference, self._parting = earlier, None
        elif not yours.trace.is_full and yours.trace.board:
            self._compare_last_tables(is_wrong or (is_suspect and reference.fills_all_it_can))

    def _compare_last_tables(self, may_differ: bool) -> None:
        yours, is_complete = self._yours, self._reference.fills_all_it_can
        match = best_match(
            yours.trace, self._reference.tables(), self._is_wrong and yours.is_whole and is_complete, is_complete
        )
        first = first_wrong_cell(yours.trace, match) if match and may_differ else None
        self.match = match
        self.difference = in_last_tables(yours, match, first) if match and first else None

    @property
    def shown(self) -> Named | None:
        """The user's table or list that is compared."""
        source = self.pair.yours.source if self.pair else self.match and self.match.table
        return source if isinstance(source, Named) else None

    @property
    def words(self) -> Words:
        """What was found, in a sentence."""
        if self.difference:
            right = msg("The output is right, but the boards differ on the way.")
            return (
                self.difference.summary
                if self._is_wrong or not self._yours.is_whole
                else joined(right, self.difference.summary)
            )
        if not self._yours.is_whole:
            return ""
        if self._yours.backtracks:
            return msg("Backtracking is compared only by its result, so no line is blamed.") if self._is_wrong else ""
        if self._yours.loop_line and not (self.pair or self.match):
            return msg(
                "With the loop on line {line} as the turns, nothing pairs with the reference.",
                line=self._yours.loop_line,
            )
        if not (self.pair or self.match):
            return (
                msg("Nothing in your run pairs with the reference's, so no line is blamed.") if self._is_wrong else ""
            )
        if self._is_wrong:
            return msg("No difference on the board explains the output, so no line is blamed.")
        is_same = self.pair.ending is Ending.AGREES if self.pair else self.match and not self.match.wrong.any()
        if is_same and self.pair and self.pair.yours.aspect in (Aspect.CELLS, Aspect.PLACE):
            return msg("It marks or visits the same cells as the reference.")
        return msg("The board agrees with the reference's.") if is_same else ""

    @cached_property
    def _anchors(self) -> tuple[Moments, Moments]:
        """Moments of the two runs that belong together: where they met, and from there on the ends of their turns."""
        assert self.pair and self._yours.course and self._reference.course
        sides = []
        for at, (track, course) in enumerate(
            ((self.pair.yours, self._yours.course), (self.pair.theirs, self._reference.course))
        ):
            met = track.moments[[each[at] for each in self.pair.shared]]
            later = np.unique(track.moments[track.index_at(course.turn_ends)])
            sides.append(np.append(met, later[later > met[-1]]))
        own, other = sides
        return own, other.take(np.arange(len(own) + 1), mode="clip")

    def their_moment(self, moment: int) -> int:
        """Return the moment of the reference's run that goes with one of the user's."""
        pair, theirs, (own, other) = self.pair, self._reference.course, self._anchors
        assert pair and theirs
        if self._parting and self.difference and moment == self.difference.moment:
            return self._parting.their_moment
        at, ends = max(0, int(own.searchsorted(moment, "right")) - 1), theirs.phase_ends
        if moment >= len(self._yours.trace.run):
            return int(max(ends.max(initial=0), pair.theirs.moments[-1]))
        first, last = ends.searchsorted(other[at : at + 2]).tolist()
        candidates = ends[first : last + 1].tolist() if at else [int(other[0]), *ends[first : last + 1].tolist()]
        if pair.yours.moments[pair.yours.index_at(moment)] <= own[at] or not candidates:
            return int(candidates[0] if candidates else other[at])
        return nearest_moment(pair, moment, candidates)

    def differing(self, moment: int) -> list[Box]:
        """Return the cells that differ at a moment, from the first difference on."""
        pair, match, difference = self.pair, self.match, self.difference
        if not difference or moment < difference.moment:
            return []
        if match:
            cells = match.wrong & (
                np.where(match.last_writes < 0, len(self._yours.trace.run), match.last_writes) <= moment
            )
        elif pair and pair.yours.aspect is not Aspect.PLACE:
            cells = pair.yours.cells_at(moment) != pair.theirs.cells_at(self.their_moment(moment))
        else:
            return [
                Box.at(*each.cell)
                for each in difference.cells
                if moment == difference.moment and self._yours.trace.is_on_board(each.cell)
            ]
        return [Box.at(*cell) for cell in np.argwhere(cells)[:_MOST_OUTLINES].tolist()]

    def _outlines(self, moment: int) -> Iterator[Mark]:
        if (boxes := self.differing(moment)) and not (self.pair and self.pair.yours.aspect is Aspect.PLACE):
            yield Rects(boxes, Role.ANSWER)

    def beside(self, moment: int, since: int) -> list[Inset]:
        """Return the reference's board, as it is at the same point of its run."""
        if self.pair:
            board, marks = self._reference.picture(
                self.pair.theirs, self.their_moment(moment), self.their_moment(since)
            )
        elif match := self.match:
            board, marks = None, Table("", "", match.expected, Glyph.WAVE, match.known).marks()
        else:
            board, marks = None, [mark for each in self._unmatched for mark in each.marks()]
        return [Inset(self.caption, [*marks, *self._outlines(moment)], board=board)] if self.has_a_board else []

    @property
    def caption(self) -> Words:
        tables = [self.match.theirs] if self.match else self._unmatched
        name = self._reference.name_of(self.pair.theirs) if self.pair else "".join(each.name for each in tables)
        return msg("Reference: {name}", name=name) if name else msg("Reference")

    @cached_property
    def _unmatched(self) -> list[Table]:
        return [*self._reference.tables()][:1]

    @property
    def has_a_board(self) -> bool:
        return bool(self.pair or self.match or self._unmatched)
