"""Say whether a case keeps to a form's sizes, bounds and rules, and mend one that an edit has taken out of them."""

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import Any

import numpy as np

from engine.base.errors import GridError
from engine.base.text import msg
from engine.forms.field_values import within_bounds
from engine.forms.form import InputForm
from engine.forms.layout import Repeat
from engine.forms.layout_items import Datum, Number, Position, Rectangle, is_on_board
from engine.forms.rules.rule import RuleCase
from engine.forms.rules.symbols import MOST_LISTED, Codes, Count, OneBlock
from engine.grid.board import Board, Box, Fields, Point, Shape


def counted_values(form: InputForm) -> list[int]:
    """Return the values that may occur only so often."""
    return [form.value_of(rule.name) for rule in form.rules if isinstance(rule, Count | OneBlock)]


def free_values(form: InputForm) -> Sequence[int]:
    """Return the values that may occur any number of times."""
    values: Sequence[int] = form.values
    for codes in (rule for rule in form.rules if isinstance(rule, Codes)):
        values = [value for run in codes.runs for value in run]
    counted = counted_values(form)
    while values and values[0] in counted:  # A wide range stays a range.
        values = values[1:]
    while values and values[-1] in counted:
        values = values[:-1]
    if any(value in values for value in counted):
        return [value for value in values if value not in counted] if len(values) <= MOST_LISTED else []
    return values


def check_rules(form: InputForm) -> None:
    """Raise if the rules name a cell value that the form lacks, or leave none to fill the board with."""
    for name in (name for rule in form.rules for name in rule.cell_names):
        form.value_of(name)
    if not free_values(form):
        raise GridError(msg("counts need a small alphabet, with one symbol left free"))


def has_room(form: InputForm, shape: Shape) -> bool:
    """Say whether a board of this shape can hold the fixed cells, and the symbols that must occur."""
    return sum(rule.cells_needed(shape) for rule in form.rules) <= shape[0] * shape[1]


def mended(form: InputForm, board: Board) -> Board:
    """Return the board with its border and fixed cells put back, and its fields within their bounds."""
    case = RuleCase(board.with_cells(board.cells.copy()) if form.rules else board, form.layout)
    for rule in form.rules:
        rule.mend(case)
    return within_bounds(form.layout, case.board)


def _allows(item: Datum, value: Any, shape: Shape, fields: Fields) -> bool:
    if isinstance(item, Number):
        return value in item.allowed(shape, fields)
    return not isinstance(value, Point | Box) or is_on_board(value, shape)


def _are_on_board(places: Sequence[Point | Box], shape: Shape) -> bool:
    """Check a list all at once, for it may have 100,000 entries."""
    if not places:
        return True
    numbers = np.fromiter(chain.from_iterable(places), int).reshape(len(places), -1)
    starts, ends = numbers[:, :2], numbers + 1 if isinstance(places[0], Point) else numbers[:, 2:]
    return bool(((starts >= 0) & (starts < ends) & (ends <= shape)).all())


def _allows_list(form: InputForm, repeat: Repeat, board: Board) -> bool:
    fields, shape = dict(board.fields), board.shape
    if len(fields[repeat.name]) not in form.layout.count_of(repeat).allowed(shape, fields):
        return False
    if len(repeat.items) == 1 and isinstance(repeat.items[0], Position | Rectangle):
        return _are_on_board(fields[repeat.name], shape)
    entries = [repeat.values_of(entry) for entry in fields[repeat.name]]
    for at, item in enumerate(repeat.items):
        if isinstance(item, Number) and item.rising and any(one[at] >= two[at] for one, two in pairwise(entries)):
            return False
    for entry in entries:
        for item, value in zip(repeat.items, entry, strict=True):
            if not _allows(item, value, shape, fields):
                return False
            fields[item.name] = value
    return True


def is_legal(form: InputForm, board: Board) -> bool:
    shape, fields, case = board.shape, board.fields, RuleCase(board, form.layout)
    return (
        form.allows(*shape)
        and all(
            _allows_list(form, each, board)
            if isinstance(each, Repeat)
            else _allows(each, fields[each.name], shape, fields)
            for each in form.layout.fields
        )
        and all(rule.holds(case) for rule in form.rules)
        and (form.promise is None or bool(form.promise(board)))
    )
