"""A reading is one way to understand a text. Here are its record, and the hints that choose one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.base.errors import GridError, UnsuitableError
from engine.base.text import Text, Words, joined, msg
from engine.forms.form import InputForm
from engine.forms.layout import layout_of
from engine.grid.board import Notation, Sheet
from engine.model.problem import Problem

if TYPE_CHECKING:
    from engine.formats.parsing.headers import Span


@dataclass(frozen=True)
class Hints:
    """What the caller knows about a text, which chooses among its possible readings."""

    problem: Problem | None = None
    header: bool | None = None
    """Whether the first line is a header or a count, if the caller knows."""
    pick: int | None = None
    """Which of the readings that an AmbiguousError listed, from 1."""
    presumed: bool = False
    """Whether the problem merely happens to be selected. It then has no say unless a reading suits it."""
    columns_first: bool | None = None
    """Whether a header gives the columns before the rows. By default it does if the problem's does."""
    form: InputForm | None = None
    """The text must have this form, whatever the problem."""

    @property
    def notation(self) -> Notation:
        """How the problem's judge writes its input."""
        return self.problem.judge.form.notation if self.problem else Notation()

    @property
    def gives_columns_first(self) -> bool:
        return layout_of(self.notation).columns_first if self.columns_first is None else self.columns_first


@dataclass(frozen=True)
class Reading:
    sheet: Sheet
    remarks: Sequence[Text] = ()
    """What was skipped or assumed."""
    partial: bool = False
    """Whether the file holds more than the sheet, so that saving over it would lose something."""
    label: Words = ""
    spans: Sequence["Span"] = ()
    doubt: GridError | None = None
    """What is wrong with the file, if its first line was meant as a header after all."""
    symbol_notes: Sequence[Text] = ()
    """What unusual symbols were read as."""
    debatable: bool = False
    """Whether a remark says that another form would read it differently."""

    @property
    def notes(self) -> list[Text]:
        """All that the user must be told."""
        return [*self.remarks, *self.symbol_notes]

    @property
    def is_a_column(self) -> bool:
        return self.sheet.boards[0].shape[1] == 1

    def assumed(self) -> "Reading":
        """Return the reading with a note that it was one of several."""
        return self.noting(msg("Assumed that {way}.", way=self.label))

    def noting(self, *remarks: Text) -> "Reading":
        """Return the reading with any remarks on how else it might be read."""
        return replace(self, remarks=[*self.remarks, *remarks], debatable=True) if remarks else self

    def located(self, error: GridError, case: int) -> GridError:
        """Return the error to report for a case that a problem refused, with its place in the file."""
        from engine.formats.parsing.cells import cell_at  # The window's start need not wait for the parser.

        if self.doubt:
            return self.doubt
        if self.spans:
            span = self.spans[case]
            if isinstance(error, UnsuitableError) and error.cell:
                return span.rows[error.cell[0]].error(error.reason, cell_at(span, *error.cell)[0])
            error.line = span.line
        return error


class AmbiguousError(GridError):
    def __init__(self, readings: Sequence[Reading], line: int) -> None:
        ways = [joined(f"({number})", reading.label) for number, reading in enumerate(readings, 1)]
        super().__init__(msg("this can be read in several ways: {ways}", ways=joined(*ways, separator="; ")), line)
        self.readings = readings


class FormNeededError(GridError):
    """An input that lists places and spells out no grid. Its form is only proposed, as too much of it is a guess."""

    def __init__(self, proposal: InputForm, line: int) -> None:
        super().__init__(
            msg("this input spells out no grid, so it needs its form. That may be: {form}", form=proposal.outline), line
        )
        self.proposal = proposal


class UnknownFormError(GridError):
    """An input under a line of numbers that no form was found for. Either it is broken, or its form is unusual."""


def is_bare(reading: Reading) -> bool:
    """Say whether every line was read as a row."""
    notation = reading.sheet.notation
    return notation is not None and not notation.layout and not notation.counted
