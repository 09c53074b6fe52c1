"""Check that a board and its settings suit a problem, and solve it."""

import string
from collections.abc import Mapping
from dataclasses import replace
from numbers import Integral

import numpy as np

from engine.board import Board, Cell, Cells
from engine.errors import GridError, UnsuitableError
from engine.problem import Parameter, Problem, Settings
from engine.progress import strips
from engine.raster import converted, looked_up
from engine.result import Result
from engine.text import Text, joined, msg, quoted


def solve_board(problem: Problem, board: Board, given: Mapping[str, object] | None = None) -> Result:
    settings = settle(problem, board, given or {})
    result: object = problem.solve(conform(problem, board, settings), **settings)
    if not isinstance(result, Result):
        raise GridError(msg("the solve function of {id} must return a Result", id=problem.id))
    return result


def settle(problem: Problem, board: Board, given: Mapping[str, object]) -> Settings:
    """Return a value for every parameter: the one given, else the header's, else the default."""
    known = {parameter.name: parameter for parameter in problem.parameters}
    for name in given.keys() - known.keys():
        names = ", ".join(known) or "—"
        reason = msg("{id} has no parameter {name} (it has: {names})", id=problem.id, name=quoted(name), names=names)
        raise GridError(reason)
    values = ({} if board.k is None else {"k": board.k}) | dict(given)
    return {name: _checked(parameter, values.get(name, parameter.default)) for name, parameter in known.items()}


def _checked(parameter: Parameter, value: object) -> int | str:
    name, shown = parameter.name, quoted(str(value))
    if parameter.choices:
        if value in parameter.choices:
            return str(value)
        names = ", ".join(parameter.choices)
        raise GridError(msg("{name} must be one of {names}, not {value}", name=name, names=names, value=shown))
    if isinstance(value, str) and value.removeprefix("-").isdecimal() and len(value) < 20:
        value = int(value)
    if isinstance(value, Integral) and int(value) in parameter.bounds:
        return int(value)
    low, high = parameter.bounds[0], parameter.bounds[-1]
    raise UnsuitableError(
        msg(
            "{name} must be a whole number from {low} to {high}, not {value}",
            name=name.upper(),
            low=low,
            high=high,
            value=shown,
        )
    )


def conform(problem: Problem, board: Board, settings: Settings) -> Board:
    """Return the board with the cell values that the problem expects, or say why it does not suit."""
    check_board(problem, board, int(settings.get("k", 1)))
    return _in_its_terms(problem, board)


def check_board(problem: Problem, board: Board, k: int) -> None:
    _check_cells(problem, board)
    _check_sides(problem, board.shape, k)


def _check_sides(problem: Problem, shape: tuple[int, int], k: int) -> None:
    rows, cols = shape
    sides, title = problem.sides, problem.title
    if sides.allows(rows, cols) and k <= min(shape):
        return
    if k > min(shape):
        need = msg("K = {k} is larger than the shorter side.", k=k)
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
    else:
        need = msg("{title} needs even sides.", title=title)
    have = msg("This board is {rows} × {cols}.", rows=rows, cols=cols)
    raise UnsuitableError(joined(need, have), size=sides.padded(max(rows, k), max(cols, k)))


def conform_cells(problem: Problem, board: Board) -> Board:
    _check_cells(problem, board)
    return _in_its_terms(problem, board)


def _is_foreign_pair(board: Board, alphabet: str) -> bool:
    return board.two_colour and not set(board.symbols) & set(alphabet)


def _check_cells(problem: Problem, board: Board) -> None:
    alphabet, symbols = problem.alphabet, board.symbols
    if alphabet is None:
        digits = [value for value, symbol in enumerate(symbols) if symbol.isdecimal()]
        if len(symbols) > 2 and len(digits) > 1:  # A letter among numbers is a slip of the finger.
            _require(problem, board, digits, msg("numbers"))
    elif isinstance(alphabet, range):
        wanted = msg("numbers from {low} to {high}", low=alphabet[0], high=alphabet[-1])
        _require(problem, board, range(2) if symbols else alphabet, wanted)
    elif len(alphabet) == 2:
        if not board.two_colour:
            _require(problem, board, range(2), msg("two colours"))
    elif not _is_foreign_pair(board, alphabet):
        allowed = [value for value, symbol in enumerate(symbols or string.digits) if symbol in alphabet]
        _require(problem, board, allowed, msg("the symbols {symbols}", symbols=" ".join(alphabet)))


def _in_its_terms(problem: Problem, board: Board) -> Board:
    alphabet = problem.alphabet
    if alphabet is None:
        return board
    if isinstance(alphabet, range):
        return Board(converted(board.cells, np.int32), "", board.k)
    if len(alphabet) == 2:
        return Board(converted(board.cells, np.uint8), board.symbols[:2] or "01", board.k)
    if _is_foreign_pair(board, alphabet):
        return replace(board, symbols=alphabet)
    table = np.array([max(0, alphabet.find(symbol)) for symbol in board.symbols or string.digits], np.uint8)
    return Board(looked_up(table, board.cells), alphabet, board.k)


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
