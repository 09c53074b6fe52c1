"""The one reader: it tells the kind of file, runs the stages, and settles between readings."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from engine.board import Sheet
from engine.errors import GridError, UnsuitableError, blaming
from engine.formats import npy, pictures
from engine.formats.cells import cell_at, read_cells
from engine.formats.headers import Guess, Layout, Span, guesses
from engine.formats.lines import CHUNK, Page, check_bytes, read_page
from engine.formats.literals import Literal, find_literals
from engine.formats.plain import find_table, rows_of, skipped_lines, unfenced
from engine.formats.rows import Row, written_separator
from engine.formats.symbols import to_boards
from engine.problem import Problem
from engine.progress import checkpoint
from engine.solving import check_board
from engine.text import Text, Words, joined, msg


@dataclass(frozen=True)
class Hints:
    """What settles a text that reads in several ways."""

    problem: Problem | None = None
    header: bool | None = None
    pick: int | None = None
    """Which of the readings that an AmbiguousError listed, from 1."""
    presumed: bool = False
    """Whether the problem merely happens to be selected. It then has no say unless a reading suits it."""


@dataclass(frozen=True)
class Reading:
    sheet: Sheet
    notes: Sequence[Text] = ()
    partial: bool = False
    """Whether the file holds more than the sheet, so that saving over it would lose something."""
    label: Words = ""
    spans: Sequence[Span] = ()
    doubt: GridError | None = None
    """What is wrong with the file, if its first line was meant as a header after all."""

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
        return read_stream(stream, hints, path.stat().st_size)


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
    if literals := find_literals(lines):
        return _read_literals(page, literals, skipped, hints)
    rows = rows_of(lines)
    if not rows:
        raise GridError(msg("the file is empty"))
    table = find_table(lines, rows)
    ways = [
        guess
        for guess in guesses(table.rows, table.footers, table.labelled)
        if hints.header is None or guess.headed == hints.header
    ]
    if not ways:
        raise table.rows[0].error(msg("this line is no header: that would be N, N M or N M K"))
    readings: list[Reading] = []
    failures: list[tuple[Guess, GridError]] = []
    for guess in ways:
        try:
            readings.append(_reading(page, guess.layout(), guess.label, [*skipped, *table.skipped], hints))
        except GridError as error:
            failures.append((guess, error.detached()))
    if not readings:
        raise failures[0][1].detached()
    chosen = _chosen(readings, hints, table.rows[0].line)
    lone = len(table.rows) == 1 and " " in table.rows[0].text
    doubts = [error for guess, error in failures if guess.headed and (guess.likely or len(table.rows) == 1)]
    if not doubts or not _is_bare(chosen):
        return chosen
    if _looks_headed(chosen, table.rows[0], hints.problem, lone):
        raise doubts[0].detached()
    return replace(chosen, doubt=doubts[0])


def _read_literals(page: Page, literals: Sequence[Literal], skipped: list[Text], hints: Hints) -> Reading:
    readings, failures = [], []
    for literal in literals[:16]:
        notes = skipped if literal.alone else [*skipped, msg("Skipped the text around the array.")]
        label = msg("the array on line {line}", line=literal.line)
        bracketed = Page([], replace(page.notation, brackets=literal.brackets))
        try:
            readings.append(_reading(bracketed, Layout(literal.spans), label, notes, hints))
        except GridError as error:
            failures.append((sum(len(span.rows) * span.width for span in literal.spans), error.detached()))
    largest = max((board.cells.size for reading in readings for board in reading.sheet.boards), default=0)
    # A broken board must not make way for a small table of directions beside it.
    if failures and (worst := max(failures, key=lambda failure: failure[0]))[0] >= largest:
        raise worst[1].detached()
    chosen = _chosen(readings, hints, literals[0].line)
    if len(literals) > 1:
        return replace(chosen, notes=[*chosen.notes, msg("Read {way}.", way=chosen.label)])
    return chosen


def _reading(page: Page, layout: Layout, label: Text, skipped: Sequence[Text], hints: Hints) -> Reading:
    alphabet = hints.problem.alphabet if hints.problem else None
    two_colours = isinstance(alphabet, str) and len(alphabet) == 2
    boards, notes = to_boards([read_cells(span) for span in layout.spans], layout.spans, two_colours)
    widest = max(layout.spans, key=lambda span: span.width)
    separator = written_separator(widest.rows[0].text, widest.separator)
    if widest.width == 1 and not separator and (not boards[0].symbols or boards[0].symbols == "01"):
        separator = " "
    notation = replace(page.notation, header=layout.header, counted=layout.counted, separator=separator)
    skipped = [*skipped, *skipped_lines(layout.unused)]
    return Reading(Sheet(tuple(boards), notation), [*skipped, *notes], bool(skipped), label, layout.spans)


def _is_bare(reading: Reading) -> bool:
    notation = reading.sheet.notation
    return notation is not None and not notation.header and not notation.counted


def _looks_headed(reading: Reading, first: Row, problem: Problem | None, lone: bool) -> bool:
    """A size above rows of 0 and 1, or all alone where the problem wants one, is a header whose board is cut short."""
    if lone:
        return problem is not None and len(first.text.split()) == len(problem.judge.form.header.split())
    cells = reading.sheet.boards[0].cells
    return " " in first.text and "," not in first.text and cells[0].max() > 1 and set(cells[1:].flat) <= {0, 1}


def suits(problem: Problem, sheet: Sheet) -> bool:
    try:
        for board in sheet.boards:
            check_board(problem, board, board.k if board.k and problem.takes_k else 1)
    except GridError:
        return False
    return True


def _chosen(readings: list[Reading], hints: Hints, line: int) -> Reading:
    """The user decides, else the problem, else the custom of the format; and failing all those we ask."""
    if hints.pick is not None:
        if not 1 <= hints.pick <= len(readings):
            raise GridError(msg("there is no reading {pick}: this text has {n}", pick=hints.pick, n=len(readings)))
        return readings[hints.pick - 1]
    left = readings
    if len(left) > 1 and (problem := hints.problem):
        form = problem.judge.form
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
        return left[0]
    bare = [reading for reading in left if _is_bare(reading)]
    if len(left) == 2 and len(bare) == 1:
        span = bare[0].spans[0]
        if span.separator in (",", ";"):  # Spreadsheets write no sizes.
            return bare[0]
        if span.width == 1:  # A lone column that begins with its own length is the rarer thing.
            headed = next(reading for reading in left if reading is not bare[0])
            return replace(headed, notes=[*headed.notes, msg("Assumed that {way}.", way=headed.label)])
    raise AmbiguousError(readings, line)
