"""Adapt the layout that a sheet was read with to its boards as they are now."""

from collections.abc import Sequence
from dataclasses import replace

from engine.forms.field_values import missing_fields
from engine.forms.form import InputForm
from engine.forms.layout import BARE, COLS, PLAIN, ROWS, SIDE, Grid, Layout, Line, Repeat, layout_of
from engine.forms.layout_items import Item
from engine.grid.board import Notation, Sheet


def layout_for(sheet: Sheet) -> Layout:
    """Return the notation's layout or, if that could not describe these boards, the nearest that can."""
    notation, boards = sheet.notation or Notation(), sheet.boards
    if not notation.layout:
        # Under a bare count, a first row of up to three numbers, or as wide as the count, would be misread.
        unclear = any(min(board.shape) <= 3 or board.shape[1] == len(boards) for board in boards)
        headed = not notation.brackets and (notation.counted or len(boards) > 1) and (unclear or not notation.counted)
        return PLAIN["N M" if headed else ""]
    layout = layout_of(notation)
    grid = layout.grid or Grid()
    lacking = {each.name for board in boards for each in missing_fields(layout, board)}
    oblong = any(rows != cols for rows, cols in (board.shape for board in boards))
    outgrown = any(grid.rows not in (0, board.shape[0]) or grid.cols not in (0, board.shape[1]) for board in boards)

    if not (lacking or outgrown or (oblong and "side" in layout.sides)):
        return layout

    def fitted(item: Item, repeat: Repeat | None) -> Sequence[Item]:
        if (repeat or item).name in lacking:
            return []
        return [ROWS, COLS] if (item == SIDE and oblong) or (item in (ROWS, COLS) and outgrown) else [item]

    new = layout.with_items(fitted)
    if outgrown:
        sides = [] if layout.sides else [Line(ROWS, COLS)]
        new = replace(new, parts=(*sides, *(Grid() if isinstance(part, Grid) else part for part in new.parts)))
    return replace(new, call=()) if new.call and len(new.call) != len(new.parts) else new


def form_for(sheet: Sheet) -> InputForm:
    """Return the form by which the sheet's text is read, without its cells or rules."""
    notation, layout = sheet.notation or Notation(), layout_for(sheet)
    several = len(sheet.boards) > 1 and not layout.until and layout.call is None
    if several and layout != BARE and notation.case_gap is not None and not notation.counted:
        return InputForm(replace(layout, until="end"))
    return InputForm(layout, notation.counted or several)
