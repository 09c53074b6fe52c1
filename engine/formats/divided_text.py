"""Make a reading of a text that a form has divided into cases."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from engine.base.text import Text, Words, msg
from engine.formats.languages import in_its_language
from engine.formats.parsing.cells import read_cells
from engine.formats.parsing.headers import Case, Division, Span
from engine.formats.parsing.passages import Passage
from engine.formats.parsing.rows import empty_row_notes, written_separator
from engine.formats.parsing.symbols import to_boards
from engine.formats.reading_choice import Hints, Reading
from engine.forms.layout import Layout
from engine.forms.painted_lists import painted_cells
from engine.grid.board import Board, Notation, Sheet, check_cases
from engine.grid.raster import value_range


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
