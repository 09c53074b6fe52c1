"""Check that a board suits a problem, and put its cells in the problem's own values."""

import string
from dataclasses import replace

import numpy as np

from engine.base.errors import GridError, UnsuitableError
from engine.base.progress import strips
from engine.base.text import Text, joined, msg, quoted
from engine.forms.field_values import completed
from engine.grid.board import Board, Cell, Cells, Sheet
from engine.grid.raster import converted, looked_up, value_range
from engine.model.problem import Problem, Settings


def conform(problem: Problem, board: Board, settings: Settings) -> Board:
    """Return the board with the cell values and the fields that the problem expects, or say why it does not suit."""
    check_board(problem, board, settings)
    layout = problem.judge.form.layout
    if layout.painted:  # The cells are the truth: the list is only how they were written, before any edit.
        board = board.with_fields({name: value for name, value in board.fields.items() if name != layout.painted.name})
    given = {each.name: settings[each.name] for each in layout.fields if each.name in settings}
    return _in_terms_of(problem.alphabet, completed(layout, board.with_fields({**board.fields, **given})))


def check_board(problem: Problem, board: Board, settings: Settings) -> None:
    """Raise UnsuitableError unless the problem takes this board's cells and size."""
    _check_cells(problem, board)
    _check_sides(problem, board.shape, settings)


def suits(problem: Problem, sheet: Sheet) -> bool:
    try:
        for board in sheet.boards:
            check_board(problem, board, problem.settings_in(board))
    except GridError:
        return False
    return True


def _check_sides(problem: Problem, shape: tuple[int, int], settings: Settings) -> None:
    rows, cols = shape
    least, name = max(((int(settings.get(name, 1)), name) for name in problem.within_side), default=(1, ""))
    sides, title = problem.sides, problem.title
    if sides.allows(rows, cols) and least <= min(shape):
        return
    if least > min(shape):
        need = msg("{name} = {value} is larger than the shorter side.", name=name.upper(), value=least)
    elif sides.power_of == 2:
        need = msg("{title} needs a square whose side is a power of two.", title=title)
    elif sides.power_of:
        need = msg("{title} needs a square whose side is a power of {base}.", title=title, base=sides.power_of)
    elif sides.square and rows != cols:
        need = msg("{title} needs a square board.", title=title)
    elif min(shape) < sides.least:
        need = msg("{title} needs at least {side} × {side} cells.", title=title, side=sides.least)
    elif max(shape) > sides.most:
        need = msg("{title} takes at most {side} × {side} cells.", title=title, side=sides.most)
    elif sides.odd:
        need = msg("{title} needs odd sides.", title=title)
    else:
        need = msg("{title} needs even sides.", title=title)
    have = msg("This board is {rows} × {cols}.", rows=rows, cols=cols)
    raise UnsuitableError(joined(need, have), size=sides.padded(max(rows, least), max(cols, least)))


def conform_cells(problem: Problem, board: Board) -> Board:
    """Return the board with the cell values that the problem expects, whatever its size."""
    _check_cells(problem, board)
    return _in_terms_of(problem.alphabet, board)


def as_judged(problem: Problem, board: Board) -> Board:
    """Return the board in the symbols of the problem's judge."""
    board, symbols = conform_cells(problem, board), problem.judge.form.symbols
    if symbols and set(symbols) == set(board.symbols):
        return _in_terms_of(symbols, board)
    return replace(board, symbols=symbols)


def _place_in(alphabet: str, symbol: str) -> int | None:
    """Return a symbol's index in the alphabet, in its own letter case or else in the other."""
    return next((alphabet.index(each) for each in (symbol, symbol.swapcase()) if each in alphabet), None)


def _values(alphabet: str | range, board: Board) -> dict[int, int]:
    """Return the alphabet's value for each of the board's values that has one. Numbers count as their digits."""
    if alphabet == board.symbols:
        return {at: at for at in range(len(alphabet))}
    symbols = board.symbols or string.digits
    if isinstance(alphabet, range):
        digits = {at: int(symbol) for at, symbol in enumerate(symbols) if symbol in string.digits}
        return {at: value for at, value in (digits or {0: 0, 1: 1}).items() if value in alphabet}
    shared = {at: place for at, symbol in enumerate(symbols) if (place := _place_in(alphabet, symbol)) is not None}
    if len(alphabet) > 2:
        return shared if shared or not board.two_colour else {0: 0, 1: 1}
    if not board.symbols:
        own_digits = len(shared) == 2 and max(shared) > 1 and value_range(board.cells)[1] > 1
        return shared if own_digits else {0: 0, 1: 1}
    if len(set(shared.values())) == 2:
        return shared
    # Any two colours will do, but one of the alphabet's own keeps its value.
    swapped = any(at < 2 and at != place for at, place in shared.items())
    return {0: 1, 1: 0} if swapped else {0: 0, 1: 1}


def _check_cells(problem: Problem, board: Board) -> None:
    alphabet, symbols = problem.alphabet, board.symbols
    if alphabet is None:
        digits = [value for value, symbol in enumerate(symbols) if symbol.isdecimal()]
        if len(symbols) > 2 and len(digits) > 1:  # A letter among numbers is a slip of the finger.
            _require(problem, board, digits, msg("numbers"))
        return
    if isinstance(alphabet, range):
        wanted = msg("numbers from {low} to {high}", low=alphabet[0], high=alphabet[-1])
    else:
        wanted = msg("two colours") if len(alphabet) == 2 else msg("the symbols {symbols}", symbols=" ".join(alphabet))
    if isinstance(alphabet, range) and not symbols:
        _require(problem, board, alphabet, wanted)
    elif len(allowed := sorted(_values(alphabet, board))) != len(symbols) or not symbols:
        _require(problem, board, range(2) if allowed == [0, 1] else allowed, wanted)


def _in_terms_of(alphabet: str | range | None, board: Board) -> Board:
    """Return a board that has passed `_check_cells`, with cells that index the alphabet, or are its numbers."""
    if alphabet is None:
        return board
    numbers = isinstance(alphabet, range)
    values, dtype = {} if numbers and not board.symbols else _values(alphabet, board), np.int32 if numbers else np.uint8
    if all(old == new for old, new in values.items()):
        cells = converted(board.cells, dtype)
    else:
        cells = looked_up(np.array([values.get(old, 0) for old in range(max(values) + 1)], dtype), board.cells)
    if isinstance(alphabet, range) or len(alphabet) > 2:
        return replace(board, cells=cells, symbols="" if isinstance(alphabet, range) else alphabet)
    spelled = {new: board.spell(old) for old, new in values.items()}  # Two colours keep the board's own symbols.
    return replace(board, cells=cells, symbols=spelled[0] + spelled[1])


def _require(problem: Problem, board: Board, allowed: range | list[int], wanted: Text) -> None:
    cell = _first_outside(board.cells, allowed)
    if cell is not None:
        symbol = quoted(board.spell(int(board.cells[cell])))
        reason = msg(
            "{title} takes {wanted}, so {symbol} at row {row:@}, column {col:@} is not allowed.",
            title=problem.title,
            wanted=wanted,
            symbol=symbol,
            row=cell[0],
            col=cell[1],
        )
        raise UnsuitableError(reason, cell=cell)


def _first_outside(cells: Cells, allowed: range | list[int]) -> Cell | None:
    for rows in strips(*cells.shape, cells=1 << 21):
        part = cells[rows]
        if isinstance(allowed, range):
            if int(part.max()) in allowed and (np.iinfo(part.dtype).min in allowed or int(part.min()) in allowed):
                continue
            outside = (part < allowed.start) | (part >= allowed.stop)
        else:
            outside = ~np.isin(part, allowed)
        if outside.any():
            row, col = divmod(int(outside.argmax()), cells.shape[1])
            return rows.start + row, col
    return None
