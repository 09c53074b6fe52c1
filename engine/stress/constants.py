"""The numbers in a source, and the inputs that they suggest.

A marker that a cell may hold too, an array that is too short, and an "infinity" that an answer can reach are all
wrong only at one number, which random boards hardly ever meet.
"""

import math
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, cycle, islice

import numpy as np

from engine.forms.form import InputForm
from engine.forms.layout_items import Number
from engine.forms.legality import counted_values, mended
from engine.grid.board import Board, Shape
from engine.stress.inputs import Named, only_legal
from engine.stress.making import NEAR_AN_END, Maker

_LITERAL = re.compile(
    r"(?<![\w.])(0[xX][0-9a-fA-F][0-9a-fA-F_']{0,20}|\d[\d_']{0,24}(?:\.\d*)?(?:[eE]\+?\d\d?)?)[uUlLn]*(?![\w.])"
)
_LIMITS = {r"INT_MAX|Integer \. MAX_VALUE": 2**31 - 1, r"INT_MIN|Integer \. MIN_VALUE": 2**31}
_LIMITS |= {r"SHRT_MAX|Short \. MAX_VALUE": 2**15 - 1, r"SHRT_MIN|Short \. MIN_VALUE": 2**15}
_WHOLE = r"(?<![\w.])(\d{1,19})"
_SUM = rf"{_WHOLE} ?[-+] ?(\d{{1,19}})\b"
"""Signs are not followed, so both the sum and the difference are taken."""
_FOLDS: Sequence[tuple[str, Callable[..., int]]] = (
    (rf"\( (?:int|long) \) {_WHOLE}", int),
    (rf"(?:\bint ?)?\( ?{_WHOLE} ?\)", int),
    (rf"{_WHOLE} ?\*\* ?(\d\d?)\b", operator.pow),
    (rf"\b(?:Math \. )?pow ?\( ?{_WHOLE} ?, ?(\d\d?) ?\)", operator.pow),
    (rf"{_WHOLE} ?\* ?(\d{{1,19}})\b", operator.mul),
    (rf"{_WHOLE} ?<< ?(\d\d?)\b", operator.lshift),
    (_SUM, operator.add),
)
"""How arithmetic on numbers is spelled in any of the languages, in the order in which it is worked out."""
_MOST_FOLDS, _MOST_CONSTANTS = 20, 16
_TRIED_ANYWAY = 16
"""Every search tries the sides up to this."""
_TRIES, _WIDEST_FIELD = 20, 64
_CLIMBED_SIDE, _STARTS, _MOST_CHANGED = 16, 100, 4


def _plain(literal: re.Match[str]) -> str:
    digits = re.sub("[_']", "", literal[1]).lower()
    return str(int(digits, 16) if digits.startswith("0x") else int(float(digits)))


def constants_in(code: str) -> list[int]:
    """Return the sizes of the whole numbers in a source with no comments, the largest first. `10**9 + 7` is one."""
    code = _LITERAL.sub(_plain, code)
    for name, limit in _LIMITS.items():
        code = re.sub(rf"\b(?:{name})\b", str(limit), code)
    found: set[int] = set()
    for _ in range(_MOST_FOLDS):
        found.update(map(int, re.findall(r"(?<![\w.])\d{1,19}\b", code)))
        found.update(abs(int(one) - int(other)) for one, other in re.findall(_SUM, code))
        code = next((folded for fold in _FOLDS if (folded := _folded(code, *fold)) != code), "")
    return sorted(found - {0, 1}, reverse=True)


def _folded(code: str, pattern: str, operation: Callable[..., int]) -> str:
    return re.sub(pattern, lambda match: f" {operation(*map(int, match.groups()))}", code).replace("  ", " ")


def _as_values(maker: Maker, constant: int) -> Iterator[Board]:
    """Yield a board that holds only this value, and one that holds it among its neighbours and the usual ones."""
    least = maker.lengths[0]
    yield maker.board(np.full(maker.shape(least, least), constant), least)
    near = [value for value in (constant - 1, constant, constant, constant + 1) if value in maker.free]
    usual = maker.any_pattern(shape := maker.shape(least + 3, least + 4)).cells
    mixed = np.where(maker.random.random(shape) < 0.4, maker.drawn(shape, near), usual)
    yield maker.board(np.where(np.isin(usual, counted_values(maker.form)), maker.free[0], mixed), min(shape))


def _as_fields(maker: Maker, constant: int) -> Iterator[Board]:
    """Yield boards on which a number of the input, such as K, is this or one more."""
    for field in (each for each in maker.form.layout.fields if isinstance(each, Number)):
        for value in (constant, constant + 1):
            side = value + 1 if field.high == "side" else maker.lengths[0] + 3
            shape = maker.shape(side, side)
            boards = (maker.structured("random", shape, value) for _ in range(_TRIES if side <= _WIDEST_FIELD else 0))
            allowing = (board for board in boards if value in field.allowed(board.shape, board.fields))
            for board in islice(allowing, 1):
                yield mended(maker.form, board.with_fields({**board.fields, field.name: value}))


@only_legal
def with_constants(form: InputForm, seed: int, constants: Sequence[int]) -> Iterator[Named]:
    """Yield small inputs in whose cells and fields these numbers stand, with either sign."""
    maker = Maker(form, seed, 7)
    has_room = not form.symbols and len(maker.free) > NEAR_AN_END and form.layout.grid
    values = [value for each in constants for value in (each, -each) if has_room and value in maker.free]
    boards = chain(
        *(_as_values(maker, value) for value in values[: 2 * _MOST_CONSTANTS]),
        islice(chain(*(_as_fields(maker, each) for each in constants)), _MOST_CONSTANTS),
    )
    yield from (("constant", (board,)) for board in boards)


def _sizes_near(maker: Maker, constant: int) -> Iterator[Shape]:
    """Yield the sizes at which a side, the way across, or the number of cells just reaches this number or passes it."""
    least, most = maker.lengths[0], maker.lengths[-1]
    for length in (constant + 1, constant):
        if length <= most:
            yield from (maker.shape(least, length), maker.shape(length, least))
        if length < 2 * most:
            yield maker.shape((length + 1) // 2, length // 2 + 1)
    for cells in (constant, 2 * constant):  # A corridor takes half of the cells.
        if (side := math.isqrt(cells) + 1) < most:
            yield maker.shape(side, side)


@only_legal
def sized_by_constants(form: InputForm, seed: int, constants: Sequence[int]) -> Iterator[Named]:
    """Yield solid and patterned inputs of the sizes that these numbers suggest, the smallest first."""
    maker = Maker(form, seed, 8)
    sizes = [list(_sizes_near(maker, each)) for each in constants if each >= _TRIED_ANYWAY]
    shapes = {shape for near in list(filter(None, sizes))[:_MOST_CONSTANTS] for shape in near}
    for shape in sorted(shapes, key=lambda each: (math.prod(each), each)):
        yield "constant", (maker.any_pattern(shape),)
        yield from (("constant", (maker.painted(np.full(shape, bit), min(shape)),)) for bit in (True, False))


def climbing(
    form: InputForm,
    seed: int,
    constants: Sequence[int],
    answer_to: Callable[[Board], int | None],
    go_on: Callable[[], bool],
) -> Iterator[Named]:
    """Yield boards with ever greater answers, for as long as one of these numbers is yet to be passed.

    Each is the last with a few cells changed. `answer_to` gives None where a board is illegal or has no one number.
    """
    maker = Maker(form, seed, 9)
    shape = maker.shape(_CLIMBED_SIDE, _CLIMBED_SIDE)
    names = islice(cycle([*form.patterns, "random", "nearly-solid"]), _STARTS if constants else 0)
    starts = (maker.structured(name, shape) for name in names if go_on())
    scored = [(answer, board) for board in starts if (answer := answer_to(board)) is not None]
    if not scored or not form.layout.grid:
        return
    best, board = max(scored, key=lambda pair: pair[0])
    yield "greatest-answer", (board,)
    while any(best <= each <= board.cells.size * 4 for each in constants) and go_on():
        cells = board.cells.copy()
        places = maker.random.integers(cells.size, size=maker.random.integers(1, _MOST_CHANGED))
        if maker.random.random() < 0.5:
            cells.flat[places] = maker.drawn((1, len(places)), maker.free)
        else:
            cells.flat[places] = np.roll(cells.flat[places], 1)
        changed = board.with_cells(cells)
        if (answer := answer_to(changed)) is not None and answer >= best:
            yield from [("greatest-answer", (changed,))] if answer > best else []
            best, board = answer, changed
