"""Work out what a problem's inputs look like from one sample."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from engine.base.errors import GridError
from engine.base.text import Text, joined, msg, quoted
from engine.grid.board import MAX_SIDE, Notation, Sheet
from engine.grid.raster import value_range
from engine.model.form import InputForm, Sides

_USUAL_SIDE = 12
_FEW_VALUES = 6


@dataclass(frozen=True)
class Bounds:
    """What the user adds to the sample."""

    least: int | None = None
    most: int | None = None
    square: bool = False
    power_of_two: bool = False
    counts: Mapping[str, int | None] = field(default_factory=dict)
    """None lets a symbol occur freely."""


def parse_count(text: str) -> tuple[str, int | None]:
    symbol, _, times = text.rpartition("=")
    if not symbol or not (times == "any" or (times.isdecimal() and len(times) < 9)):
        raise GridError(msg("a count is written like S=1 or S=any, not {text}", text=quoted(text)))
    return symbol, None if times == "any" else int(times)


def form_like(sheet: Sheet, bounds: Bounds) -> InputForm:
    notation, boards = sheet.notation or Notation(), sheet.boards
    if notation.container != "text":
        raise GridError(msg("the sample must be text, as a program would read it"))
    ends = [end for board in boards for end in value_range(board.cells)]
    alphabet = boards[0].symbols or range(min(ends), max(ends) + 1)
    names = list(alphabet) if isinstance(alphabet, str) else [str(value) for value in alphabet[:1000]]
    counts = _lone_symbols(sheet, alphabet) | dict(bounds.counts)
    fixed = {name: times for name, times in counts.items() if times is not None}
    for name in counts.keys() - names:
        raise GridError(msg("the sample has no {symbol} to count", symbol=quoted(name)))
    if fixed and (len(fixed) == len(names) or len(names) < len(alphabet)):
        raise GridError(msg("counts need a small alphabet, with one symbol left free"))
    least = bounds.least or 1
    usual = max(least, 16 if bounds.power_of_two else _USUAL_SIDE, *(side for board in boards for side in board.shape))
    square = bounds.square or bounds.power_of_two or notation.header == "N"
    sides = Sides(least, min(bounds.most or usual, MAX_SIDE), square, power_of=2 if bounds.power_of_two else 0)
    if not sides.lengths() or sides.lengths()[-1] ** 2 < sum(fixed.values()):
        raise GridError(msg("no board fits these bounds"))
    return InputForm(
        notation.header,
        notation.counted or (len(boards) > 1 and notation.case_gap is None),
        notation.separator,
        alphabet,
        sides,
        fixed,
        notation.brackets,
    )


def _lone_symbols(sheet: Sheet, alphabet: str | range) -> dict[str, int | None]:
    """Return a count of 1 for each symbol that looks like a start or a goal: it occurs once in every case."""
    if not 2 < len(alphabet) <= _FEW_VALUES or any(board.cells.size < 2 * len(alphabet) for board in sheet.boards):
        return {}
    values = range(len(alphabet)) if isinstance(alphabet, str) else alphabet
    lone = [
        value
        for value in values
        if value not in (0, 1) and all(np.count_nonzero(board.cells == value) == 1 for board in sheet.boards)
    ]
    return {sheet.boards[0].spell(value): 1 for value in lone[: len(alphabet) - 2]}


def describe(form: InputForm) -> Text:
    lengths = form.sides.lengths()
    cells = " ".join(form.symbols) or f"{form.values[0]}…{form.values[-1]}"
    header = f"T, {form.header}" if form.counted else form.header
    parts = [
        msg("Inputs: header {header}", header=header.rstrip(", ") or "—"),
        msg("cells {cells}", cells=cells),
        msg("sides {least} to {most}", least=lengths[0], most=lengths[-1]),
        *([msg("square")] if form.sides.square else []),
        *(msg("exactly {n} of {symbol}", n=times, symbol=quoted(name)) for name, times in form.counts.items()),
    ]
    return joined(*parts, separator="; ")
