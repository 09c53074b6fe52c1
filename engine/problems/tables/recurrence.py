"""A table with the rule that fills it, and how those are shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from engine.answers.printing import with_unit
from engine.base.text import Words, joined, msg
from engine.grid.board import Box, Cell, Cells
from engine.model.marks import Glyph, Layer, Mark, Rects, Role
from engine.model.result import Phase, Result, Step
from engine.model.tables import Table
from engine.problems.listing import steps_of
from engine.problems.step_parts import arrows_from, if_small, outlined

TABLE = Layer("table", msg("The table"), Glyph.NUMBER, Role.FOCUS)
_SOURCES = msg("the entries that it comes from")


class Derivation(NamedTuple):
    """The reason why one entry of a table is what it is."""

    sentence: Words
    sources: Sequence[Cell] = ()
    formula: str = ""
    covers: Box | None = None
    """The cells of the board that the entry is about."""

    def marks(self, cell: Cell) -> list[Mark]:
        covered = (
            [Rects([self.covers], Role.ANSWER, Glyph.FILL, label=msg("what it stands for"))] if self.covers else []
        )
        return [*covered, outlined(cell), *arrows_from(cell, self.sources, _SOURCES, inwards=True)]


@dataclass(frozen=True, eq=False)
class Recurrence:
    name: str
    title: Words
    """The words for what an entry says."""
    table: Cells
    entry: Callable[[int, int], Derivation]
    listing: str
    meaning: Words
    """Two sentences on why such a table helps."""
    rule: Words
    """Two sentences on why an entry follows from its sources."""
    known: Cells | None = None
    """The entries that are written. By default, all are."""
    priority: Cells | None = None
    """A number for each entry: they are filled from the greatest down. Without it, they are in reading order."""

    def as_table(self, known: Cells | None) -> Table:
        return Table(self.name, self.title, self.table, known=known)

    def table_marks(self) -> list[Mark]:
        return Table("", self.title, self.table, known=self.known).marks()

    def explain(self, row: int, col: int) -> Step:
        entry = self.entry(row, col)
        return Step(
            joined(entry.sentence, entry.formula and f"({entry.formula})") if entry.sources else entry.sentence,
            entry.marks((row, col)),
        )


def table_result(
    recurrence: Recurrence,
    answer: Any,
    unit: Words,
    marks: Callable[[], Sequence[Mark]],
    closing: Words | Callable[[], Phase],
    headline: str = "",
    focus: Box | None = None,
) -> Result:
    """Return an answer that is read off a table. `closing` says why it can be, or else makes the last idea."""
    headline = headline or str(answer)
    steps = partial(steps_of, __name__, recurrence, answer, with_unit(headline, unit), marks, closing)
    return Result(
        answer,
        unit,
        headline,
        marks={"table": recurrence.table_marks, "answer": marks},
        focus=focus,
        explain=recurrence.explain,
        steps=if_small(recurrence.table.shape, steps),
        tables=lambda: [recurrence.as_table(recurrence.known)],
    )
