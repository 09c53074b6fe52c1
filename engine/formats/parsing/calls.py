"""Read a function's arguments as LeetCode and Programmers print them. Each is JSON, and nothing is evaluated."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from engine.base.errors import GridError
from engine.base.text import msg
from engine.formats.parsing.cases_by_layout import Gathered, check_entries
from engine.formats.parsing.headers import Case, Division
from engine.formats.parsing.literals import Literal, find_literals
from engine.formats.parsing.place_guessing import PlaceItem, guess_items, number_names
from engine.formats.parsing.rows import Row
from engine.forms.layout import COLS, ROWS, SIDE, Grid, Layout, Line, Part, Repeat
from engine.forms.layout_items import Item, Number, Position, Word, is_on_board
from engine.forms.layout_text import checked
from engine.grid.board import Brackets, Notation, Point, Shape

_MOST_ARGUMENTS, _MOST_CALLS = 16, 100
_BEFORE = re.compile(r"\s*+,?\s*+(?:([^\W\d]\w*+) *+=\s*+)?")


@dataclass(frozen=True)
class Argument:
    before: str
    name: str
    value: Any
    row: Row
    """The argument's text, with its line and column."""


Call = Sequence[Argument]


def find_call(lines: Sequence[str], most: int = _MOST_ARGUMENTS) -> Call:
    """Return the arguments that a text consists of, or none if it is anything else."""
    text, decoder = "\n".join(lines).rstrip(), json.JSONDecoder()
    at = len(text) - len(text.lstrip())
    arguments: list[Argument] = []
    while at < len(text):
        if len(arguments) == most or not (before := _BEFORE.match(text, at)) or (arguments and not before[0]):
            return ()
        try:
            value, at = decoder.raw_decode(text, before.end())
        except (ValueError, RecursionError):
            return ()
        row = Row(1, 1, text).after(before.end())._replace(text=text[before.end() : at])
        arguments.append(Argument(before[0], before[1] or "", value, row))
    return arguments


def divide_calls(lines: Sequence[str], layout: Layout, answered: bool) -> Division:
    """Return a case for each call. There are several only if each begins a line, and names its arguments alike.

    If `answered`, a number that stands apart after the one call's arguments is its answer.
    """
    size, notes = len(layout.parts), []
    if not (whole := find_call(lines, _MOST_CALLS * size)):
        raise GridError(msg("these are not a function's arguments, as the form says"), 1)
    if answered and len(whole) == size + 1 and type(whole[-1].value) is int and whole[-1].before.isspace():
        whole, notes = whole[:-1], [msg("Skipped the sample's output, from line {line} on.", line=whole[-1].row.line)]
    calls = [whole[at : at + size] for at in range(0, len(whole), size)]
    alike = len({tuple(each.name for each in call) for call in calls}) == 1
    apart = all("\n" in call[0].before and "," not in call[0].before for call in calls[1:])
    cases = [_read_call(call, layout) for call in (calls if alike and apart else [whole])]
    notation = Notation(
        layout=layout,
        separator=", " if any(isinstance(each.value, list) and ", " in each.row.text for each in calls[0]) else ",",
        brackets=cases[0][1],
        arguments=tuple(each.before for each in calls[0]),
    )
    return Division([case for case, _ in cases], notation, notes)


def _literal(argument: Argument) -> Literal:
    literals = find_literals(argument.row.in_place())
    if len(literals) != 1 or len(literals[0].spans) != 1:
        raise argument.row.error(msg("a grid should stand here"))
    return literals[0]


def _tokens(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _read_call(call: Call, layout: Layout) -> tuple[Case, Brackets]:
    """Return the case that these arguments are, and the brackets of its grid."""
    first, gathered, literal = call[0].row, Gathered(layout), None
    if len(call) != len(layout.parts):
        raise first.error(
            msg("the form has {wanted} arguments, and this has {n}", wanted=len(layout.parts), n=len(call))
        )
    for part, argument in zip(layout.parts, call, strict=True):
        if isinstance(part, Line):
            gathered.add_line(argument.row, part, _tokens(argument.value))
        elif isinstance(part, Grid):
            literal = _literal(argument)
        elif isinstance(argument.value, list):
            entries = [] if argument.value == [[]] else argument.value  # Programmers writes an empty table so.
            check_entries(len(entries), argument.row)
            gathered.add_list(part, [(argument.row, _tokens(entry)) for entry in entries])
        else:
            raise argument.row.error(msg("a list should stand here"))
    if literal is None:
        return gathered.case(gathered.shape(first), None), Brackets()
    span = literal.spans[0]
    sizes = {"rows": len(span.rows), "cols": span.width}
    if sizes | gathered.sides != sizes:
        raise first.error(msg("the grid is {rows} × {cols}, and the arguments give another size", **sizes))
    return gathered.case((len(span.rows), span.width), span), literal.brackets


def _shape_as_grid(value: Any) -> Shape | None:
    if isinstance(value, list) and value and all(isinstance(row, list | str) for row in value):
        widths = set(map(len, value))
        return (len(value), min(widths)) if len(widths) == 1 and min(widths) else None
    return None


def _has_a_place(items: Sequence[Item]) -> bool:
    return any(isinstance(item, PlaceItem) for item in items)


def _is_a_place(value: Any, shape: Shape) -> bool:
    """Say whether an argument is a row and a column, such as `[0, 4]`."""
    return isinstance(value, list) and [*map(type, value)] == [int, int] and is_on_board(Point(*value), shape)


def _as_list(name: str, value: list[Any], shape: Shape) -> Repeat | None:
    entries = [_tokens(entry) for entry in value] or [[0]]
    kinds = {tuple(map(type, entry)) for entry in entries}
    if len(kinds) != 1 or not set(*kinds) <= {int, str} or not entries[0]:
        return None
    if len(entries[0]) == 1 and isinstance(value[0] if value else 0, list):
        return None  # It would be written back without its inner brackets.
    # A string of digits stays a word.
    texts = [[str(each) if isinstance(each, int) else "word" for each in entry] for entry in entries]
    ways = [
        guess_items(texts, shape, like, (f"value{n or ''}" for n in count()), listed=True)
        for like in (Position(), Position(origin=1), None)
    ]
    return Repeat(name, next((items for items in ways if _has_a_place(items)), ways[-1]))


def _sides_among(call: Call, shape: Shape) -> dict[int, Item]:
    """Return the arguments that give the grid's size, by their position."""
    values = [each.value if type(each.value) is int else None for each in call]
    for at in range(len(values) - 1):
        for sides, size in (((ROWS, COLS), shape), ((COLS, ROWS), shape[::-1])):
            if tuple(values[at : at + 2]) == size:
                return dict(enumerate(sides, at))
    square = shape[0] == shape[1] == values[0] and call[0].name in ("", "n", "N")
    return {0: SIDE} if square else {}


def _likeness_to_a_grid(rows: list[Any]) -> tuple[bool, bool]:
    """Rank an argument as the grid. Rows of two or four numbers may be places, and strings with spaces commands."""
    if isinstance(rows[0], list):
        return True, len(rows[0]) not in (2, 4)
    return False, " " not in rows[0]


def infer_call(call: Call) -> Layout | None:
    """Return the layout of a call that has one grid among its arguments, or None if it is not clearly that."""
    names = number_names()
    shapes = {at: shape for at, each in enumerate(call) if (shape := _shape_as_grid(each.value))}
    program = any(each.name and "," not in each.before for each in call[1:])
    if len(call) < 2 or not shapes or program:
        return None
    grid_at = max(shapes, key=lambda at: (*_likeness_to_a_grid(call[at].value), -at))
    shape, sides = shapes[grid_at], _sides_among(call, shapes[grid_at])
    parts: list[Part] = []
    for at, argument in enumerate(call):
        name, value = argument.name or ("" if at == grid_at else next(names)), argument.value
        if at == grid_at:
            parts.append(Grid())
        elif type(value) in (int, str):
            parts.append(Line(sides.get(at) or (Number(name) if isinstance(value, int) else Word(name))))
        elif _is_a_place(value, shape):
            parts.append(Line(Position(name)))
        elif isinstance(value, list) and (repeat := _as_list(name, value, shape)):
            second_grid = (
                at in shapes
                and isinstance(value[0], list)
                and (shapes[at] == shape or (isinstance(repeat.items[0], Number) and not _has_a_place(repeat.items)))
            )
            if second_grid:
                return None
            parts.append(repeat)
        else:
            return None
    labels = tuple(each.name for each in call)
    try:
        return checked(Layout(tuple(parts), call=labels if all(labels) else ()))
    except GridError:  # An argument has a name that forms keep for themselves.
        return None
