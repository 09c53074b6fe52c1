"""The one reader: it tells the kind of file, runs the stages, and settles between readings."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from engine.base.errors import GridError, UnsuitableError, blaming
from engine.base.progress import checkpoint
from engine.base.text import Text, Words, joined, msg
from engine.formats.binary import npy, pictures
from engine.formats.languages import in_its_language
from engine.formats.limits import CHUNK, check_bytes
from engine.formats.parsing.cells import cell_at, read_cells
from engine.formats.parsing.headers import Guess, Layout, Span, Table, begins_a_board, guesses
from engine.formats.parsing.lines import Page, read_page
from engine.formats.parsing.literals import Literal, find_literals, has_brackets
from engine.formats.parsing.markup import before_the_output, refuse_rle, table_note, unfenced, without_pipes
from engine.formats.parsing.rows import Row, empty_row_notes, fields, rows_of, trailing_empties, written_separator
from engine.formats.parsing.symbols import to_boards
from engine.formats.parsing.titles import find_table, skipped_lines
from engine.grid.board import Notation, Sheet
from engine.model.conforming import suits
from engine.model.problem import Problem


@dataclass(frozen=True)
class Hints:
    """What settles a text that reads in several ways."""

    problem: Problem | None = None
    header: bool | None = None
    pick: int | None = None
    """Which of the readings that an AmbiguousError listed, from 1."""
    presumed: bool = False
    """Whether the problem merely happens to be selected. It then has no say unless a reading suits it."""
    columns_first: bool | None = None
    """Whether a header gives the columns before the rows. By default it does if the problem's does."""

    @property
    def notation(self) -> Notation:
        """How the problem's judge writes its input."""
        return self.problem.judge.form.notation if self.problem else Notation()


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

    @property
    def notes(self) -> list[Text]:
        """All that the user must be told."""
        return [*self.remarks, *self.symbol_notes]

    def assumed(self) -> "Reading":
        """Return the reading with a note that it was one of several."""
        return replace(self, remarks=[*self.remarks, msg("Assumed that {way}.", way=self.label)])

    def located(self, error: GridError, case: int) -> GridError:
        """Return the error to report for a case that a problem refused, with its place in the file."""
        if self.doubt:
            return self.doubt
        if self.spans:
            span = self.spans[case]
            if isinstance(error, UnsuitableError) and error.cell:
                return span.rows[error.cell[0]].error(error.reason, cell_at(span, *error.cell)[0])
            error.line = (span.header or span.rows[0]).line
        return error


class AmbiguousError(GridError):
    def __init__(self, readings: Sequence[Reading], line: int) -> None:
        ways = [joined(f"({number})", reading.label) for number, reading in enumerate(readings, 1)]
        super().__init__(msg("this can be read in several ways: {ways}", ways=joined(*ways, separator="; ")), line)
        self.readings = readings


def read_file(path: Path, hints: Hints | None = None) -> Reading:
    with blaming(path), path.open("rb") as stream:
        reading = read_stream(stream, hints, path.stat().st_size)
    sheet, separator = reading.sheet, {".csv": ",", ".tsv": "\t"}.get(path.suffix.lower())
    if separator and sheet.notation and _is_bare(reading) and reading.spans and sheet.boards[0].shape[1] == 1:
        # One column shows no separator, and will need the right one if it grows.
        return replace(reading, sheet=replace(sheet, notation=replace(sheet.notation, separator=separator)))
    return reading


def read_text(text: str, hints: Hints | None = None) -> Reading:
    return read_stream(io.BytesIO(text.encode(errors="replace")), hints)


def read_stream(stream: BinaryIO, hints: Hints | None = None, size: int = 0) -> Reading:
    """Read by content, never by extension. `size`, where known, serves the limit and the progress."""
    check_bytes(size)
    first = stream.read(CHUNK)

    def rest() -> Iterator[bytes]:
        done = len(first)
        while chunk := stream.read(CHUNK):
            done += len(chunk)
            checkpoint(done / size if size else 0)
            yield chunk

    if npy.begins(first):
        return Reading(npy.read(first, stream))
    if pictures.begins(first):
        sheet, notes = pictures.read(first, rest())
        return Reading(sheet, notes, partial=bool(notes))
    return _read_page(read_page(first, rest()), hints or Hints())


def _read_page(page: Page, hints: Hints) -> Reading:
    lines, skipped = unfenced(page.lines)
    if (unpiped := without_pipes(lines)) is not None:
        notes = [*skipped, table_note(lines)]
        reading = _read_rows(replace(page, lines=unpiped), notes, hints, column_origins=(0, 1))
        notation = reading.sheet.notation
        return replace(reading, sheet=replace(reading.sheet, notation=notation and replace(notation, separator=" ")))
    page = replace(page, lines=lines)
    if not has_brackets(lines):
        return _read_rows(page, skipped, hints)
    if begins_a_board(rows_of(lines), 0):  # Under a header, brackets may be a board's symbols.
        with suppress(GridError):
            return _read_rows(page, skipped, hints)
    if literals := find_literals(lines):
        return _read_literals(page, literals, skipped, hints)
    return _read_rows(page, skipped, hints)


def _read_rows(page: Page, skipped: Sequence[Text], hints: Hints, column_origins: Sequence[int] = (0,)) -> Reading:
    lines, cut = before_the_output(page.lines)
    rows, skipped = rows_of(lines), [*skipped, *cut]
    if not rows:
        raise GridError(msg("the file is empty"))
    refuse_rle(rows)
    columns_first = hints.notation.columns_first if hints.columns_first is None else hints.columns_first

    def read(wary: bool, columns_first: bool) -> Reading:
        table = find_table(rows, wary)
        origins = table.column_origins and column_origins
        table = replace(table, skipped=[*skipped, *table.skipped], column_origins=origins)
        return _read_table(page, table, hints, columns_first)

    if columns_first and hints.presumed:
        with suppress(GridError):
            return read(True, True)
        columns_first = False
    try:
        return read(True, columns_first)
    except AmbiguousError:
        raise
    except GridError as error:
        failure = error.detached()
    # A header says which lines are rows, so any that it leaves over are text, however like a row they look.
    with suppress(GridError):
        if find_table(rows, wary=False) != find_table(rows) and (reading := read(False, columns_first)).spans[0].header:
            return reading
    raise failure


def _read_table(page: Page, table: Table, hints: Hints, columns_first: bool) -> Reading:
    count_expected = bool(hints.header) or (hints.notation.counted and not hints.presumed)
    ways = [way for way in guesses(table, columns_first, count_expected) if hints.header in (None, way.headed)]
    if not ways:
        raise table.rows[0].error(msg("this line is no header: that would be N, N M or N M K"))
    readings: list[Reading] = []
    failures: list[tuple[Guess, GridError]] = []
    for guess in ways:
        try:
            readings.append(_reading(page, guess.layout(), guess.label, table.skipped, hints))
        except GridError as error:
            failures.append((guess, error.detached()))
    if not readings:
        raise min(failures, key=lambda failure: failure[0].misfits)[1].detached()
    # Cases with neither a count nor blank lines between them are the last resort.
    readings = [each for each in readings if each.sheet.notation and each.sheet.notation.case_gap != 0] or readings
    chosen = _chosen(readings, hints, table.rows[0].line)
    if len(readings) == 1 and _is_padded(chosen.spans[0]):
        return chosen.assumed()
    lone = len(table.rows) == 1 and " " in table.rows[0].text
    doubts = [error for guess, error in failures if guess.headed and (guess.likely or len(table.rows) == 1)]
    if not doubts or not _is_bare(chosen):
        return chosen
    if _looks_headed(chosen, table.rows[0], hints.problem, lone):
        raise doubts[0].detached()
    return replace(chosen, doubt=doubts[0])


def _read_literal(page: Page, literal: Literal, skipped: Sequence[Text], hints: Hints) -> Reading:
    if literal.declared not in (None, shape := (len(literal.spans[0].rows), literal.spans[0].width)):
        note = msg(
            "Read the {rows} × {cols} cells that are written, though another size is declared.",
            rows=shape[0],
            cols=shape[1],
        )
        skipped = [*skipped, note]
    bracketed = Page([], replace(page.notation, brackets=literal.brackets))
    reading = _reading(
        bracketed, Layout(literal.spans), msg("the array on line {line}", line=literal.line), skipped, hints
    )
    if literal.surroundings and (sheet := in_its_language(reading.sheet, *literal.surroundings)):
        return replace(reading, sheet=sheet)
    sheet, note = in_its_language(reading.sheet, "", ""), msg("Skipped the text around the array.")
    return replace(reading, sheet=sheet or reading.sheet, remarks=[*reading.remarks, note], partial=True)


def _read_literals(page: Page, literals: Sequence[Literal], skipped: Sequence[Text], hints: Hints) -> Reading:
    readings, failures = [], []
    for literal in literals:
        try:
            readings.append(_read_literal(page, literal, skipped, hints))
        except GridError as error:
            failures.append((sum(len(span.rows) * span.width for span in literal.spans), error.detached()))
    largest = max((board.cells.size for reading in readings for board in reading.sheet.boards), default=0)
    # A broken board must not make way for a small table of directions beside it.
    if failures and (worst := max(failures, key=lambda failure: failure[0]))[0] >= largest:
        raise worst[1].detached()
    chosen = _chosen(readings, replace(hints, presumed=False), literals[0].line)
    if len(literals) > 1:
        return replace(chosen, remarks=[*chosen.remarks, msg("Read {way}.", way=chosen.label)])
    return chosen


def _reading(page: Page, layout: Layout, label: Text, skipped: Sequence[Text], hints: Hints) -> Reading:
    alphabet = hints.problem.alphabet if hints.problem else None
    colours = alphabet if isinstance(alphabet, str) and len(alphabet) == 2 else ""
    boards, symbol_notes = to_boards([read_cells(span) for span in layout.spans], layout.spans, colours)
    if isinstance(alphabet, str) and not hints.presumed and set(boards[0].symbols) <= set(alphabet):
        symbol_notes = []  # The problem says what they mean.
    widest = max(layout.spans, key=lambda span: span.width)
    separator = written_separator(widest.rows[0].text, widest.separator)
    if widest.width == 1 and not separator and (not boards[0].symbols or boards[0].symbols == "01"):
        separator = " "
    notation = replace(
        page.notation, header=layout.header, counted=layout.counted, separator=separator, case_gap=layout.case_gap
    )
    skipped = [*skipped, *skipped_lines(layout.unused)]
    unheaded = [span for span in layout.spans if page.lines and span.header is None]
    gaps = [note for span in unheaded for note in empty_row_notes(page.lines, span.rows, span.separator, span.width)]
    sheet = Sheet(tuple(boards), notation)
    return Reading(sheet, [*skipped, *gaps[:1]], bool(skipped), label, layout.spans, symbol_notes=symbol_notes)


def _is_bare(reading: Reading) -> bool:
    notation = reading.sheet.notation
    return notation is not None and not notation.header and not notation.counted


def _is_padded(span: Span) -> bool:
    """Say whether a header ends in empty cells, as a first row that has lost its last would."""
    return (
        span.header is not None
        and len(fields(span.header.text, span.separator)) + 1 == span.width
        and bool(trailing_empties(span.header.text, span.separator))
    )


def _looks_headed(reading: Reading, first: Row, problem: Problem | None, lone: bool) -> bool:
    """Say whether a first row was surely meant as a header, whose board is cut short.

    It was if it holds sizes above rows of 0 and 1, or stands all alone where the problem wants a header.
    """
    if lone:
        return problem is not None and len(first.text.split()) == len(problem.judge.form.notation.header.split())
    cells = reading.sheet.boards[0].cells
    sizes = " " in first.text and "," not in first.text and cells[0].min() > 0 and cells[0].max() > 1
    return bool(sizes and set(cells[1:].flat) <= {0, 1})


def _chosen(readings: list[Reading], hints: Hints, line: int) -> Reading:
    """Choose among readings by the user's flag, then the problem, then custom; or else raise AmbiguousError."""
    if hints.pick is not None:
        if not 1 <= hints.pick <= len(readings):
            raise GridError(msg("there is no reading {pick}: this text has {n}", pick=hints.pick, n=len(readings)))
        return readings[hints.pick - 1]
    left = readings
    if len(left) > 1 and (problem := hints.problem):
        form = hints.notation
        suited = [reading for reading in left if suits(problem, reading.sheet)]
        left = suited or left
        left = [
            reading
            for reading in left
            if (suited or not hints.presumed)
            and (notation := reading.sheet.notation)
            and (notation.header, notation.counted) == (form.header, form.counted)
        ] or left
    if len(left) == 1:
        return left[0].assumed() if hints.presumed and len(readings) > 1 else left[0]
    bare = [reading for reading in left if _is_bare(reading)]
    if len(left) == 2 and len(bare) == 1:
        span = bare[0].spans[0]
        if span.separator in (",", ";"):  # Spreadsheets write no sizes.
            return bare[0]
        if span.width == 1:  # A lone column that begins with its own length is the rarer thing.
            return next(reading for reading in left if reading is not bare[0]).assumed()
    raise AmbiguousError(readings, line)
