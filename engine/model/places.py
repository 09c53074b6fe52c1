"""The places and rectangles among a case's fields: where they are, how they are drawn, and moving one."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.forms.field_paths import column_of, list_of
from engine.grid.board import Box, Cell, Fields, Point, box_of
from engine.model.field_names import field_title
from engine.model.marks import Glyph, Mark, Rects, Role, Token
from engine.model.problem import Problem

MOST_SHOWN = 50
"""The most entries of one list that are drawn. More would hide the board."""
_MOST_TAGGED = 9


class Place(NamedTuple):
    name: str
    path: tuple[int, ...]
    """The indices that lead to it within the field: none, its entry in a list, or that and its position there."""
    value: Point | Box

    @property
    def box(self) -> Box:
        return box_of(self.value)

    @property
    def handles(self) -> tuple[Cell, Cell]:
        """The cells by which it is dragged: its first, which moves it, and its last, which resizes a rectangle."""
        box = self.box
        return (box.top, box.left), (box.bottom - 1, box.right - 1)


def _places_in_value(name: str, path: tuple[int, ...], value: Any, most: int | None) -> Iterator[Place]:
    if isinstance(value, Point | Box):
        yield Place(name, path, value)
    elif isinstance(value, tuple):
        for at, each in enumerate(value[:most]):
            yield from _places_in_value(name, (*path, at), each, None)


def places_in(fields: Fields, problem: Problem) -> list[Place]:
    """Return the places that are drawn: all of a problem's pieces, and the first of any other list."""
    limits = {name: None if name in problem.pieces else MOST_SHOWN for name in fields}
    return [place for name, value in fields.items() for place in _places_in_value(name, (), value, limits[name])]


def place_at(fields: Fields, problem: Problem, cell: Cell) -> Place | None:
    """Return the place that has a handle on this cell. The smallest wins, as it is the hardest to grab."""
    places = places_in(fields, problem)
    here = (each for each in places if each.value == cell or (isinstance(each.value, Box) and cell in each.handles))
    return min(here, key=lambda place: place.box.shape[0] * place.box.shape[1], default=None)


def replaced_at(value: Any, path: Sequence[int], new: Any) -> Any:
    """Return a field's value with the part at `path` replaced."""
    if not path:
        return new
    at = path[0]
    return (*value[:at], replaced_at(value[at], path[1:], new), *value[at + 1 :])


def numbers_of(place: Place, fields: Fields, problem: Problem) -> Fields:
    """Return the values that go with a place, by name: those of its entry, or else all the fields."""
    if not (repeat := list_of(problem.judge.form.layout, place.name)):
        return fields
    return dict(
        zip((item.name for item in repeat.items), repeat.values_of(fields[place.name][place.path[0]]), strict=True)
    )


def token_of(place: Place, fields: Fields, problem: Problem) -> Token | None:
    """Return the piece that a place stands for, if its problem gives it a look."""
    if not (look := problem.pieces.get(place.name)) or not isinstance(place.value, Point):
        return None
    numbers = numbers_of(place, fields, problem)
    facing = problem.directions[look.heading].get(numbers[look.heading]) if look.heading else None
    return look.sprite.at(
        place.value, facing, *(numbers[each] if isinstance(each, str) else each for each in look.texts)
    )


def turned(place: Place, fields: Fields, problem: Problem) -> tuple[str, Any] | None:
    """Return the field that turns a piece one step clockwise, with its new value, or None if it faces no way."""
    if not (look := problem.pieces.get(place.name)) or not look.heading:
        return None
    ways, now = problem.directions[look.heading], numbers_of(place, fields, problem)[look.heading]
    clockwise = sorted(ways, key=lambda code: math.atan2(*ways[code]))
    code = clockwise[(clockwise.index(now) + 1) % len(ways) if now in ways else 0]
    if not (repeat := list_of(problem.judge.form.layout, place.name)):
        return look.heading, code
    return place.name, replaced_at(fields[place.name], (place.path[0], column_of(repeat, f".{look.heading}")), code)


def _outline(place: Place, fields: Fields) -> Rects:
    if not place.path:
        return Rects([place.box], Role.FOCUS, Glyph.OUTLINE, field_title(place.name))
    tag = str(place.path[0] + 1) if len(fields[place.name]) <= _MOST_TAGGED else ""
    return Rects([place.box], Role.FOCUS, Glyph.DASHED, tag, tag_inside=True)


def place_marks(fields: Fields, problem: Problem) -> list[Mark]:
    """Return each place's piece, or else an outline that is tagged with its name or, in a short list, its number."""
    return [token_of(place, fields, problem) or _outline(place, fields) for place in places_in(fields, problem)]
