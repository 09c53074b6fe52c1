"""A call such as `4, 3, [[2, 2]]`, whose rows are no grid, but places or rectangles on a board of that size."""

from engine.editing.edits import respelled
from engine.formats.layout_fitting import layout_for
from engine.forms.form import InputForm
from engine.forms.layout import COLS, ROWS, Grid, Line, Repeat
from engine.forms.layout_items import Number, Position, Rectangle
from engine.grid.board import Sheet


def _numbers(sheet: Sheet) -> list[int]:
    return [value for value in sheet.boards[0].fields.values() if isinstance(value, int)]


def is_sides_and_rows(sheet: Sheet) -> bool:
    """Say whether a call is two numbers and then rows, of which those numbers are not the size."""
    layout = layout_for(sheet)
    return layout.call is not None and not layout.sides and layout.parts[2:] == (Grid(),) and len(_numbers(sheet)) == 2


def places_form(sheet: Sheet) -> InputForm | None:
    """Return the form that reads such a call's rows as places or rectangles, if they can be those."""
    board = sheet.boards[0]
    if not is_sides_and_rows(sheet) or board.shape[1] not in (2, 4) or board.symbols not in ("", "01"):
        return None
    places = respelled(board, "").cells
    origin, call = int(places.min() > 0), layout_for(sheet).call
    if places.min() < 0 or (places.reshape(-1, 2) - origin >= _numbers(sheet)).any():
        return None
    if board.shape[1] == 4:
        boxes = Repeat(call[2] if call else "boxes", [Rectangle(origin=origin)])
        is_in_order = (places[:, :2] <= places[:, 2:]).all()
        return InputForm.of(Line(ROWS), Line(COLS), boxes, call=call) if is_in_order else None
    listed = Repeat("places", [Position(origin=origin, columns_first=True)], paints=True, count=Number("places", 0, 10))
    return InputForm.of(Line(COLS), Line(ROWS), listed, call=call)
