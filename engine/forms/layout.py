"""The order in which a case is written: lines of items, the grid, and lists. Its `str` is how a form spells it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.forms.layout_items import Datum, Item, Number, Position, Rectangle, Side
from engine.grid.board import Notation


def _spelled(items: Sequence[Item]) -> str:
    origin = max((item.origin for item in items if isinstance(item, Position | Rectangle)), default=0)
    return " ".join(map(str, items)) + (f" from {origin}" if origin else "")


@dataclass(frozen=True, init=False)
class Line:
    items: tuple[Item, ...]

    def __init__(self, *items: Item) -> None:
        object.__setattr__(self, "items", items)

    def __str__(self) -> str:
        return _spelled(self.items)


@dataclass(frozen=True)
class Grid:
    """The cells, a row a line. `rows` and `cols` fix a side that the input does not give."""

    rows: int = 0
    cols: int = 0

    def __str__(self) -> str:
        return "grid" + "".join(f" {name}={size}" for name, size in (("rows", self.rows), ("cols", self.cols)) if size)


@dataclass(frozen=True)
class Repeat:
    """A list of entries, one a line. An earlier Number of the same name is written as their count."""

    name: str
    items: Sequence[Datum]
    paints: bool = False
    """Whether its places or rectangles are the board's cells of 1, in an input that has no grid."""
    across: bool = False
    """Whether all the entries stand on one line."""
    count: Number | None = None
    """The bounds of its length in a call, which writes no count."""

    def __str__(self) -> str:
        paint, across = "paint " if self.paints else "", " across" if self.across else ""
        return f"{self.count or self.name} * {paint}{_spelled(self.items)}{across}"

    def values_of(self, entry: Any) -> Sequence[Any]:
        """Return an entry's value for each item."""
        return [entry] if len(self.items) == 1 else entry

    def entry_of(self, values: Sequence[Any]) -> Any:
        return values[0] if len(self.items) == 1 else tuple(values)


Part = Line | Grid | Repeat


@dataclass(frozen=True)
class Layout:
    parts: tuple[Part, ...]
    until: str = ""
    """The line that ends a run of cases, such as `0 0`; or `end`, for the end of the input."""
    call: tuple[str, ...] | None = None
    """The names of a function's arguments, if the parts are such. It is empty where they are written bare."""

    def __str__(self) -> str:
        return "; ".join(self.clauses())

    def clauses(self) -> list[str]:
        start = [] if self.call is None else [" ".join(("call", *self.call))]
        return [*start, *map(str, self.parts), *([f"until {self.until}"] if self.until else [])]

    @property
    def briefly(self) -> str:
        """The layout in words, or its short name such as `N M` if it has one."""
        return next((name for name, plain in PLAIN.items() if plain == self), str(self))

    @cached_property
    def is_bare(self) -> bool:
        return self == BARE

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is rows under at most a header of `N M K` or the like."""
        return self in PLAIN.values()

    @property
    def columns_first(self) -> bool:
        """Whether it is a plain header that gives the columns before the rows."""
        return self.is_plain and self.sides == ["cols", "rows"]

    @cached_property
    def grid(self) -> Grid | None:
        return next((part for part in self.parts if isinstance(part, Grid)), None)

    @cached_property
    def lists(self) -> list[Repeat]:
        return [part for part in self.parts if isinstance(part, Repeat)]

    @property
    def has_cells(self) -> bool:
        """Whether it writes the board's cells at all, as a grid or as a list."""
        return bool(self.grid or self.painted)

    @cached_property
    def painted(self) -> Repeat | None:
        return next((part for part in self.lists if part.paints), None)

    def _line_items(self) -> Iterator[Item]:
        return (item for part in self.parts if isinstance(part, Line) for item in part.items)

    @cached_property
    def sides(self) -> list[str]:
        """The sides that are written, in order."""
        return [item.name for item in self._line_items() if isinstance(item, Side)]

    @cached_property
    def fields(self) -> list[Datum | Repeat]:
        """What has a field, in order. A list stands for its count too."""
        counts = {part.name for part in self.lists}
        found: list[Datum | Repeat] = []
        for part in self.parts:
            if isinstance(part, Line):
                found += [item for item in part.items if not isinstance(item, Side) and item.name not in counts]
            elif isinstance(part, Repeat):
                found.append(part)
        return found

    def count_of(self, repeat: Repeat) -> Number:
        written = (item for item in self._line_items() if isinstance(item, Number) and item.name == repeat.name)
        return next(written, repeat.count or Number(repeat.name))

    def with_items(self, change: Callable[[Any, Repeat | None], Sequence[Any]]) -> "Layout":
        """Replace each item by what `change` gives for it and for its list, if it is in one. Empty lines go."""
        parts: list[Part] = []
        for part in self.parts:
            if isinstance(part, Line):
                part = Line(*(new for item in part.items for new in change(item, None)))
            elif isinstance(part, Repeat):
                part = replace(part, items=tuple(new for item in part.items for new in change(item, part)))
            if isinstance(part, Grid) or part.items:
                parts.append(part)
        return replace(self, parts=tuple(parts))


ROWS, COLS, SIDE = Side("rows"), Side("cols"), Side("side")
K = Number("k", 1, "side")
BARE = Layout((Grid(),))
PLAIN = {
    "": BARE,
    "N": Layout((Line(SIDE), Grid())),
    "N M": Layout((Line(ROWS, COLS), Grid())),
    "M N": Layout((Line(COLS, ROWS), Grid())),
    "N M K": Layout((Line(ROWS, COLS, K), Grid())),
    "M N K": Layout((Line(COLS, ROWS, K), Grid())),
}
"""The commonest layouts, by their short names."""


def layout_of(notation: Notation | None) -> Layout:
    """Return the layout that boards were written in. Those that never were have only rows."""
    return notation.layout if notation and isinstance(notation.layout, Layout) else BARE
