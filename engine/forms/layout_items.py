"""What a line of an input may hold: sides, numbers, words, places and rectangles.

Each item turns its value into `size` tokens and back. Its `str` is how a form spells it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar
from urllib.parse import quote

from engine.grid.board import Box, Fields, Point, Shape, box_of

Bound = int | str
"""A number; `rows`, `cols`, `side` (the shorter) or `cells`; `rows-1` or `cols-1`; or the name of an earlier number."""
SIZES = ("rows", "cols", "side", "cells", "rows-1", "cols-1")
EDGES, CORNERS = ("top", "left", "bottom", "right"), ("x1", "y1", "x2", "y2")
EXTENT = ("top", "left", "height", "width")
_USUAL_NAME = re.compile(r"(point|box)[0-9]*")
_USUAL_HIGH = 20


def _dotted(name: str, words: Sequence[str]) -> str:
    return " ".join(word if _USUAL_NAME.fullmatch(name) else f"{name}.{word}" for word in words)


@dataclass(frozen=True)
class Side:
    """A number that gives the board's size. Its name is `rows`, `cols`, or `side` for both."""

    name: str
    size: ClassVar = 1

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Number:
    """A whole number. Its bounds hold for the inputs that are made; a file may have any."""

    name: str
    low: Bound | None = None
    high: Bound | None = None
    rising: bool = False
    """Whether it grows from each entry of its list to the next."""
    size: ClassVar = 1

    def __str__(self) -> str:
        bounds = "" if self.low is None else f"={self.low}" if self.low == self.high else f"={self.low}..{self.high}"
        return self.name + bounds + (" rising" if self.rising else "")

    def allowed(self, shape: Shape, fields: Fields) -> range:
        """Return the values that it may have on a board of this shape, given the fields before it."""
        sizes = dict(zip(SIZES, (*shape, min(shape), shape[0] * shape[1], shape[0] - 1, shape[1] - 1), strict=True))

        def value(bound: Bound) -> int:
            return bound if isinstance(bound, int) else int(sizes[bound] if bound in sizes else fields[bound])

        low = value(1 if self.low is None else self.low)
        return range(low, 1 + value(max(low, _USUAL_HIGH) if self.high is None else self.high))


@dataclass(frozen=True)
class Word:
    """A word that is one of `choices`, or else `shortest` to `longest` of the `letters`."""

    name: str
    choices: Sequence[str] = ()
    letters: str = ""
    shortest: int = 1
    longest: int = 8
    size: ClassVar = 1

    def __str__(self) -> str:
        if self.choices:
            choices = (re.sub(r"[\s;|%]", lambda found: quote(found[0]), each) for each in self.choices)
            return f"{self.name}={'|'.join(choices)}" + ("|" if len(self.choices) == 1 else "")
        return f"{self.name}=[{self.letters}]{self.shortest}..{self.longest}" if self.letters else f"{self.name}=word"

    def encode(self, value: Any, shape: Shape) -> Sequence[str]:
        return [value]


@dataclass(frozen=True)
class Position:
    """A row and a column, counted from `origin`. Its value is a zero-based Point."""

    name: str = "point"
    origin: int = 0
    columns_first: bool = False
    size: ClassVar = 2

    def __str__(self) -> str:
        return _dotted(self.name, ("col", "row") if self.columns_first else ("row", "col"))

    def encode(self, value: Any, shape: Shape) -> Sequence[int]:
        return [at + self.origin for at in (value[::-1] if self.columns_first else value)]

    def decode(self, numbers: Sequence[int], shape: Shape) -> Point:
        return Point(*(at - self.origin for at in (numbers[::-1] if self.columns_first else numbers)))


@dataclass(frozen=True)
class Rectangle:
    """A rectangle, written as four numbers. Its value is a Box.

    `top left bottom right`, in any order, are its first and last cells, counted from `origin`. `top left height
    width` are its first cell and its size. `x1 y1 x2 y2` are its corners on graph paper, where the board's bottom left
    corner is 0 0.
    """

    name: str = "box"
    origin: int = 0
    order: Sequence[str] = EDGES
    size: ClassVar = 4

    def __str__(self) -> str:
        return _dotted(self.name, self.order)

    def encode(self, value: Any, shape: Shape) -> Sequence[int]:
        top, left, bottom, right = value
        if self.order[0] in CORNERS:
            numbers = dict(zip(CORNERS, (left, shape[0] - bottom, right, shape[0] - top), strict=True))
        else:
            numbers = dict(zip(EDGES, (top, left, bottom - 1, right - 1), strict=True))
            numbers |= {"height": bottom - top - self.origin, "width": right - left - self.origin}
        return [numbers[word] + self.origin for word in self.order]

    def decode(self, numbers: Sequence[int], shape: Shape) -> Box:
        at = {word: number - self.origin for word, number in zip(self.order, numbers, strict=True)}
        if self.order[0] in CORNERS:
            return Box(shape[0] - at["y2"], at["x1"], shape[0] - at["y1"], at["x2"])
        if "height" in at:
            return Box.at(at["top"], at["left"], at["height"] + self.origin, at["width"] + self.origin)
        return Box(at["top"], at["left"], at["bottom"] + 1, at["right"] + 1)


Datum = Number | Word | Position | Rectangle
"""An item whose value is kept in a field."""
Item = Side | Datum


def is_on_board(place: Point | Box, shape: Shape) -> bool:
    top, left, bottom, right = box_of(place)
    return 0 <= top < bottom <= shape[0] and 0 <= left < right <= shape[1]
