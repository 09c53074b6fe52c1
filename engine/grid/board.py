"""A board, a rectangle of it, and a file's worth of boards. None of them changes once made."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from engine.base.errors import GridError
from engine.base.text import msg

Cells = NDArray[Any]
Cell = tuple[int, int]
Shape = tuple[int, int]

MAX_SIDE = 16384
MAX_SYMBOLS = 64
MAX_CASES = 10_000
MAX_CELLS = 2 * MAX_SIDE**2
"""The most cells that all the cases of one file may have together."""
INT32 = range(-(2**31), 2**31)
DELIMITERS = (";", ",", "\t")
"""The separators that a spreadsheet writes. Unlike spaces, two in a row leave an empty cell."""


def check_size(rows: int, cols: int, line: int | None = None) -> None:
    """Refuse a size before anything is allocated for it."""
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        reason = msg("a board has 1 to {most} cells a side, not {rows} × {cols}", most=MAX_SIDE, rows=rows, cols=cols)
        raise GridError(reason, line)


def check_cases(cases: int, cells: int = 0, line: int | None = None) -> None:
    if not 1 <= cases <= MAX_CASES:
        raise GridError(msg("a file holds 1 to {most} cases, not {cases}", most=MAX_CASES, cases=cases), line)
    if cells > MAX_CELLS:
        raise GridError(msg("a file holds at most {most} cells in all", most=MAX_CELLS), line)


def check_symbol_count(count: int, line: int | None = None) -> None:
    if count > MAX_SYMBOLS:
        raise GridError(msg("a board may have at most {most} different symbols", most=MAX_SYMBOLS), line)


class Box(NamedTuple):
    """Zero-based rows [top, bottom) and columns [left, right)."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def at(cls, row: int, col: int, rows: int = 1, cols: int | None = None) -> "Box":
        """Return the box with this top-left cell: one cell, a square of side `rows`, or `rows` × `cols`."""
        return cls(row, col, row + rows, col + (rows if cols is None else cols))

    @classmethod
    def spanning(cls, one: Cell, other: Cell) -> "Box":
        (top, bottom), (left, right) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return cls(top, left, bottom + 1, right + 1)

    @classmethod
    def around(cls, cell: Cell, side: int, shape: Shape) -> "Box":
        """Return the square of this side that has the cell as near its middle as a board of this shape allows."""
        top, left = (max(0, min(at - side // 2, size - side)) for at, size in zip(cell, shape, strict=True))
        return cls(top, left, min(top + side, shape[0]), min(left + side, shape[1]))

    @property
    def shape(self) -> tuple[int, int]:
        return self.bottom - self.top, self.right - self.left

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def holds(self, row: int, col: int) -> bool:
        return self.top <= row < self.bottom and self.left <= col < self.right

    def moved(self, rows: int, cols: int) -> "Box":
        return Box(self.top + rows, self.left + cols, self.bottom + rows, self.right + cols)

    def overlap(self, other: "Box") -> "Box | None":
        top, left = max(self.top, other.top), max(self.left, other.left)
        bottom, right = min(self.bottom, other.bottom), min(self.right, other.right)
        return Box(top, left, bottom, right) if top < bottom and left < right else None

    def coarse(self, step: int) -> "Box":
        """Return the blocks of `step` × `step` cells that this box touches."""
        return Box(self.top // step, self.left // step, -(-self.bottom // step), -(-self.right // step))


class Point(NamedTuple):
    """A zero-based place on a board."""

    row: int
    col: int


def box_of(place: Cell | Box) -> Box:
    """Return the cells that a place or a rectangle covers."""
    return place if isinstance(place, Box) else Box.at(*place)


Fields = Mapping[str, Any]
"""What a case holds beside its cells, by name. Each is a number, a word, a Point, a Box, or a tuple that lists such
values. An entry of a list that has several values is a tuple too."""


@dataclass(frozen=True, eq=False)
class Board:
    """One case: cells, and the fields beside them.

    Cells index `symbols` (uint8) or, where there are no symbols, are numbers (int32).
    """

    cells: Cells
    symbols: str = ""
    fields: Fields = field(default_factory=dict)

    @classmethod
    def blank(cls, rows: int, cols: int, symbols: str) -> "Board":
        check_size(rows, cols)
        return cls(np.zeros((rows, cols), np.uint8 if symbols else np.int32), symbols)

    @property
    def shape(self) -> tuple[int, int]:
        return self.cells.shape[0], self.cells.shape[1]

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.shape)

    @property
    def two_colour(self) -> bool:
        return len(self.symbols) == 2

    def spell(self, value: int) -> str:
        return self.symbols[value] if self.symbols else str(value)

    def with_cells(self, cells: Cells) -> "Board":
        return replace(self, cells=cells)

    def with_fields(self, fields: Fields) -> "Board":
        """Return the board with these fields in place of all its own."""
        return replace(self, fields=dict(fields))


@dataclass(frozen=True)
class Brackets:
    """What stands around and between the rows of a literal."""

    before: str = "["
    row_open: str = "["
    row_close: str = "]"
    row_gap: str = ","
    after: str = "]"
    quote: str = ""


class Arrangement(Protocol):
    """The little that this layer knows of a `Layout`. `engine.forms.layout.layout_of` gives the whole."""

    @property
    def is_bare(self) -> bool: ...


@dataclass(frozen=True)
class Notation:
    """How boards were written, so that saving writes them the same way."""

    container: str = "text"
    """The kind of file: text, npy, png or pbm."""
    layout: Arrangement | None = None
    """The order of a case's lines, or None where there are only rows."""
    counted: bool = False
    """Whether the number of cases comes first."""
    separator: str = ""
    brackets: Brackets | None = None
    newline: str = "\n"
    final_newline: bool = True
    encoding: str = "utf-8"
    byte_order_mark: bool = False
    language: str = ""
    """The language that a literal must stay valid in: json, python, numpy, java, c or cpp."""
    variable: str = ""
    """The name that a literal is declared with, if it is."""
    case_gap: int | None = None
    """The blank lines between cases that follow each other with no count above them."""
    arguments: tuple[str, ...] = ()
    """What stands before each argument of a call, such as `, word = `."""

    def __post_init__(self) -> None:
        if self.layout and self.layout.is_bare:
            object.__setattr__(self, "layout", None)

    def stored_like(self, other: "Notation") -> "Notation":
        """Return this notation with the other's encoding and line endings."""
        ends = replace(self, newline=other.newline, final_newline=other.final_newline)
        return replace(ends, encoding=other.encoding, byte_order_mark=other.byte_order_mark)


@dataclass(frozen=True, eq=False)
class Sheet:
    """The cases of one file. Boards that were never in a file have no notation yet."""

    boards: tuple[Board, ...]
    notation: Notation | None = None

    def require_one_case(self) -> None:
        """Refuse a format that has no place for a second case."""
        if len(self.boards) > 1:
            raise GridError(msg("this format holds one case, and there are {n}", n=len(self.boards)))

    def with_board(self, case: int, board: Board) -> "Sheet":
        return replace(self, boards=(*self.boards[:case], board, *self.boards[case + 1 :]))
