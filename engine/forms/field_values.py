"""Give fields values that their layout allows: the plainest, or the nearest to those that they have."""

from collections.abc import Container, Sequence
from typing import Any

from engine.forms.layout import Layout, Repeat
from engine.forms.layout_items import Datum, Number, Position, Rectangle, Word
from engine.forms.painted_lists import painted_cells, painted_list
from engine.grid.board import Board, Box, Fields, Point, Shape


def nearest(allowed: range, number: int) -> int:
    return max(allowed.start, min(number, allowed.stop - 1))


def plainest(item: Datum, shape: Shape, fields: Fields) -> Any:
    """Return the value that an item has until it is given another."""
    if isinstance(item, Number):
        return nearest(item.allowed(shape, fields), 0)
    if isinstance(item, Word):
        return item.choices[0] if item.choices else (item.letters or "a")[0] * item.shortest
    return Point(0, 0) if isinstance(item, Position) else Box.at(0, 0)


def tokens_of_value(item: Datum, value: Any, shape: Shape) -> list[str]:
    """Return what an input holds for this value."""
    return [*map(str, item.encode(value, shape))] if isinstance(item, Position | Rectangle) else [str(value)]


def is_of_kind(field: Datum | Repeat, value: Any) -> bool:
    """Say whether a value can be written as this item or list. A list is judged by its first entry."""
    if isinstance(field, Repeat):
        if type(value) is not tuple or not value:
            return type(value) is tuple
        values = field.values_of(value[0])
        whole = type(values) in (list, tuple) and len(values) == len(field.items)
        return whole and all(map(is_of_kind, field.items, values))
    return isinstance(value, {Number: int, Word: str, Position: Point, Rectangle: Box}[type(field)])


def missing_fields(layout: Layout, board: Board) -> list[Datum | Repeat]:
    """Return what the layout writes and the board lacks. A list that paints is never lacking: the cells give it."""
    fields = board.fields
    return [each for each in layout.fields if each != layout.painted and not is_of_kind(each, fields.get(each.name))]


def new_entry(repeat: Repeat, shape: Shape, fields: Fields) -> Any:
    known = dict(fields)
    for item in repeat.items:
        known[item.name] = plainest(item, shape, known)
    return repeat.entry_of([known[item.name] for item in repeat.items])


def next_entry(repeat: Repeat, board: Board, distinct: Container[str] = ()) -> Any:
    """Return an entry to add to a list. Its rising numbers are past all the others, and the `distinct` ones new."""
    values, entries = [*repeat.values_of(new_entry(repeat, board.shape, board.fields))], board.fields.get(repeat.name)
    for at, item in enumerate(repeat.items):
        if entries and isinstance(item, Number) and (item.rising or item.name in distinct):
            taken = {repeat.values_of(entry)[at] for entry in entries}
            allowed, onward = item.allowed(board.shape, board.fields), max(taken) + 1
            free = (each for each in (onward, *allowed[: len(taken) + 1]) if each in allowed and each not in taken)
            values[at] = onward if item.rising else next(free, onward)
    return repeat.entry_of(values)


def completed(layout: Layout, board: Board) -> Board:
    """Return the board with the plainest value in each field that it lacks."""
    missing, fields = missing_fields(layout, board), dict(board.fields)
    for field in missing:
        if isinstance(field, Repeat):
            length = layout.count_of(field).allowed(board.shape, fields).start
            fields[field.name] = (new_entry(field, board.shape, fields),) * length
        else:
            fields[field.name] = plainest(field, board.shape, fields)
    return board.with_fields(fields) if missing else board


def _bounded(item: Datum, value: Any, shape: Shape, fields: Fields) -> Any:
    return nearest(item.allowed(shape, fields), value) if isinstance(item, Number) else value


def _bounded_entry(repeat: Repeat, entry: Any, shape: Shape, fields: Fields) -> Any:
    known = dict(fields)
    for item, value in zip(repeat.items, repeat.values_of(entry), strict=True):
        known[item.name] = _bounded(item, value, shape, known)
    return repeat.entry_of([known[item.name] for item in repeat.items])


def within_bounds(layout: Layout, board: Board) -> Board:
    """Return the board with each number moved into its bounds, each list long enough, and a painted list in step."""
    shape, fields = board.shape, dict(board.fields)
    for field in layout.fields:
        if not isinstance(field, Repeat):
            fields[field.name] = _bounded(field, fields[field.name], shape, fields)
        elif field.paints:
            fields[field.name] = painted_list(field, board)
        else:
            entries = fields[field.name]
            lacking = layout.count_of(field).allowed(shape, fields).start - len(entries)
            entries += (new_entry(field, shape, fields),) * lacking
            if any(isinstance(item, Number) for item in field.items):
                entries = tuple(_bounded_entry(field, entry, shape, fields) for entry in entries)
            fields[field.name] = entries
    return board.with_fields(fields)


def with_list(repeat: Repeat, board: Board, entries: Sequence[Any]) -> Board:
    """Return the board with these entries in a list and, if that list paints, with their cells."""
    board = board.with_fields({**board.fields, repeat.name: tuple(entries)})
    return board.with_cells(painted_cells(board.shape, entries).astype(board.cells.dtype)) if repeat.paints else board
