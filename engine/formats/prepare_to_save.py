"""Get a sheet ready to be written: valid in its format, and sure to read back as the same boards.

This is done afresh for every save, since any edit may change what the format needs.
"""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.base.errors import GridError
from engine.base.progress import strips
from engine.base.text import Text, msg
from engine.formats.languages import made_valid, usual_notation
from engine.formats.layout_fitting import form_for, layout_for
from engine.formats.reader import all_readings, read_stream
from engine.formats.reading_choice import Hints
from engine.formats.registry import byte_chunks
from engine.forms.form import InputForm
from engine.forms.layout import BARE, PLAIN, layout_of
from engine.grid.board import DELIMITERS, Board, Brackets, Cells, Notation, Sheet
from engine.grid.shades import PAIRS

_UNREADABLE = msg("this board would not read back the same from this format: choose another")
_ALWAYS_CHECKED_CELLS = 1 << 16
"""A board of more cells is at least five wide and five high, so only unusual symbols can make it hard to read."""


@dataclass(frozen=True)
class Prepared:
    sheet: Sheet
    """The sheet as it is to be written."""
    left_out: Sequence[str] = ()
    """The fields that the format has no place for."""
    notes: Sequence[Text] = ()
    """What to tell the user, including which fields were left out."""


def prepared(sheet: Sheet, notation: Notation, bare: bool = False) -> Prepared:
    """Return the sheet as this notation can hold it, or raise GridError if no spelling of it would read back.

    With `bare`, the user has asked for rows alone, so no header is added even if the first row looks like one.
    """
    source, is_plain = layout_of(sheet.notation).painted, layout_of(notation).is_plain
    names = dict.fromkeys(name for board in sheet.boards for name in board.fields if not source or name != source.name)
    sheet = replace(sheet, notation=notation)
    if notation.container == "text" and is_plain:
        readable = next(filter(_reads_back, _spellings(sheet, notation, bare)), None)
        if readable is None and bare and _reads_back(sheet, header=False):
            readable = sheet
        if readable is None:
            raise GridError(_UNREADABLE)
        sheet = readable
    layout, notes = layout_for(sheet), []
    if not is_plain and not _reads_back(sheet):
        if not _reads_back(sheet, form=form_for(sheet)):
            raise GridError(_UNREADABLE)
        if layout.grid or layout != notation.layout:
            notes = [msg("To open this file again, give its form: {form}", form=form_for(sheet).outline)]
    lost = [name for name in names if name not in {each.name for each in layout.fields}]
    told = [msg("Left out, as this format has no place for it: {names}.", names=", ".join(lost))] if lost else []
    return Prepared(sheet, lost, [*told, *notes])


def _spellings(sheet: Sheet, notation: Notation, bare: bool) -> Iterator[Sheet]:
    """Yield ways to write the sheet, from the usual one to those that leave less room for doubt."""
    if notation.brackets:
        yield made_valid(sheet) if notation.language else sheet
        yield made_valid(replace(sheet, notation=usual_notation(notation.language or "json")))
        return
    yield sheet
    board = sheet.boards[0]
    if layout_for(sheet) == BARE and board.shape[1] == 1 and board.symbols in ("", "01"):
        # A bare column of numbers could be a header, or rows of digits. A sign or a trailing comma says it is neither.
        for sign, comma in (("+", ""), ("", ",")):
            yield replace(sheet, notation=replace(notation, brackets=Brackets(sign, "", comma, "\n", "")))
    if not bare and notation.separator.strip(" ") not in DELIMITERS:
        for separator in (notation.separator, " "):
            yield replace(
                sheet, notation=replace(notation, layout=notation.layout or PLAIN["N M"], separator=separator)
            )


def _reads_back(sheet: Sheet, header: bool | None = None, form: InputForm | None = None) -> bool:
    """Say whether reading the sheet's text gives its boards, at least as one of the readings that the user is shown."""
    if all(board.symbols in ("", *PAIRS) for board in sheet.boards) and (
        max(board.cells.size for board in sheet.boards) > _ALWAYS_CHECKED_CELLS
    ):
        return True
    data = io.BytesIO(b"".join(byte_chunks(sheet)))
    hints = Hints(header=header, form=form, columns_first=layout_of(sheet.notation).columns_first)
    try:
        readings = all_readings(lambda: read_stream(data, hints))
    except GridError:
        return False
    return any(
        len(reading.sheet.boards) == len(sheet.boards) and all(map(_look_alike, reading.sheet.boards, sheet.boards))
        for reading in readings
    )


def _look_alike(one: Board, other: Board) -> bool:
    return one.shape == other.shape and all(
        np.array_equal(_spelled(one, rows), _spelled(other, rows)) for rows in strips(*one.shape)
    )


def _spelled(board: Board, rows: slice) -> Cells:
    """Return a number for each cell that says how it is written: a digit's own, or one beyond 32 bits for a symbol."""
    if not board.symbols:
        return board.cells[rows]
    codes = np.array([int(symbol) if symbol in "0123456789" else ord(symbol) << 32 for symbol in board.symbols])
    spelled: Cells = codes[board.cells[rows]]
    return spelled
