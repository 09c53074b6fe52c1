"""Put a sheet under another form: by reading its text anew, or by keeping its boards and writing them that way."""

from contextlib import suppress
from dataclasses import replace

from engine.base.errors import GridError
from engine.formats.prepare_to_save import prepared
from engine.formats.reader import read_text
from engine.formats.reading_choice import Hints
from engine.formats.registry import FORMATS
from engine.formats.writer import to_text
from engine.forms.field_values import completed, missing_fields
from engine.forms.form import InputForm
from engine.grid.board import Board, Brackets, Notation, Sheet


def reread(sheet: Sheet, form: InputForm) -> Sheet:
    """Return what the sheet's text means under this form."""
    if sheet.notation is None or sheet.notation.container != "text":
        sheet = replace(sheet, notation=FORMATS["judge"].notation(sheet))
    new = read_text(to_text(sheet), Hints(form=form)).sheet
    return replace(new, notation=(new.notation or Notation()).stored_like(sheet.notation or Notation()))


def has_other_fields(board: Board, form: InputForm) -> bool:
    """Say whether a board has fields, but not all those of this form."""
    return bool(board.fields and missing_fields(form.layout, board))


def reread_to_fit(sheet: Sheet, form: InputForm) -> Sheet:
    """Return the sheet read by this form, if it was read by a guess that named its fields otherwise."""
    if has_other_fields(sheet.boards[0], form):
        with suppress(GridError):
            return reread(sheet, form)
    return sheet


def rewritten(sheet: Sheet, form: InputForm) -> Sheet:
    """Return the same cells with just the fields of this form, to be written as it says."""
    names = {each.name for each in form.layout.fields}
    boards = (board.with_fields({k: v for k, v in board.fields.items() if k in names}) for board in sheet.boards)
    spacing = FORMATS["rows"].notation(Sheet(sheet.boards[:1], sheet.notation)).separator
    new = Notation(layout=form.layout, counted=form.counted, separator=form.separator or spacing)
    if form.layout.call is not None:
        new = replace(new, separator=",", brackets=Brackets())
    new = new.stored_like(sheet.notation or Notation())
    sheet = Sheet(tuple(completed(form.layout, board) for board in boards), new)
    prepared(sheet, new)  # If it cannot be written, refuse it now and not when it is saved.
    return sheet
