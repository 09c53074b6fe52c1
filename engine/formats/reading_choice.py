"""A reading is one way to understand a text. Here are its record, the hints that choose one, and how one is made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from engine.base.errors import GridError, UnsuitableError
from engine.base.text import Text, Words, joined, msg
from engine.formats.languages import in_its_language
from engine.formats.parsing.cells import cell_at, read_cells
from engine.formats.parsing.headers import Case, Division, Span
from engine.formats.parsing.passages import Passage
from engine.formats.parsing.rows import empty_row_notes, written_separator
from engine.formats.parsing.symbols import to_boards
from engine.forms.form import InputForm
from engine.forms.layout import Layout, layout_of
from engine.forms.painted_lists import painted_cells
from engine.grid.board import Board, Notation, Sheet, check_cases
from engine.grid.raster import value_range
from engine.model.problem import Problem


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
    spans: Sequence[Span] = ()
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


def reading_of(
    passages: Sequence[Passage], divisions: Sequence[Division], stored: Notation, label: Words, hints: Hints
) -> Reading:
    """Read the cells of passages that one form has divided. `stored` has the file's encoding and line endings."""
    first, cases = divisions[0], [case for division in divisions for case in division.cases]
    check_cases(len(cases))
    notation, spans = first.notation.stored_like(stored), [case.span for case in cases if case.span]
    if len(divisions) > 1 and not notation.counted and not first.layout.until:
        notation = replace(notation, case_gap=1)
    boards, symbol_notes = _boards(spans, hints) if spans else ([_painted(first.layout, case) for case in cases], [])
    if spans:
        notation = replace(notation, separator=" " if passages[0].drawn else _separator(spans, boards[0]))
    sheet = Sheet(tuple(board.with_fields(case.fields) for board, case in zip(boards, cases, strict=True)), notation)
    skipped = [*chain(*(each.skipped for each in passages), *(each.skipped for each in divisions))]
    if notation.brackets and not notation.layout:
        declared = first.surroundings and in_its_language(sheet, *first.surroundings)
        sheet = declared or in_its_language(sheet, "", "") or sheet
        skipped += [] if declared else [msg("Skipped the text around the array.")]
    gaps = [
        note
        for passage, division in zip(passages, divisions, strict=True)
        for case in division.cases
        if (span := case.span) and not span.header and not notation.brackets
        for note in empty_row_notes(passage.lines, span.rows, span.separator, span.width)
    ]
    return Reading(sheet, [*skipped, *gaps[:1]], bool(skipped), label, spans, symbol_notes=symbol_notes)


def _boards(spans: Sequence[Span], hints: Hints) -> tuple[list[Board], list[Text]]:
    """Return the boards, and what their symbols were read as unless the problem says what they mean."""
    alphabet = hints.problem.alphabet if hints.problem else None
    colours = alphabet if isinstance(alphabet, str) and len(alphabet) == 2 else ""
    boards, notes = to_boards([read_cells(span) for span in spans], spans, colours)
    if notes and isinstance(alphabet, str) and not hints.presumed:
        first = boards[0]
        used = map(first.spell, value_range(first.cells)) if len(alphabet) > 2 and first.two_colour else first.symbols
        notes = [] if set(used) <= set(alphabet) else notes
    return boards, notes


def _painted(layout: Layout, case: Case) -> Board:
    return Board(painted_cells(case.shape, case.fields[layout.painted.name] if layout.painted else ()), "01")


def _separator(spans: Sequence[Span], board: Board) -> str:
    widest = max(spans, key=lambda span: span.width)
    is_a_column_of_numbers = widest.width == 1 and board.symbols in ("", "01")
    return written_separator(widest.rows[0].text, widest.separator) or (" " if is_a_column_of_numbers else "")


def is_bare(reading: Reading) -> bool:
    """Say whether every line was read as a row."""
    notation = reading.sheet.notation
    return notation is not None and not notation.layout and not notation.counted
