"""The ways in which a first case's lines may divide into a header, a grid, lists and lines of their own.

A line that could be a row is never taken for anything else without a sign that it is none: a row too many must stay
an error.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.formats.parsing.cases_by_layout import tokens_of
from engine.formats.parsing.headers import MOST_NUMBERS, numbers_of, separator_under_header
from engine.formats.parsing.rows import Row, fields, sample
from engine.forms.layout import COLS, ROWS, SIDE, Grid
from engine.forms.layout_items import Side
from engine.grid.board import MAX_SIDE, Shape

_MOST_WITHOUT_GRID = 4
"""The most numbers in the header of an input that only lists places."""
_MOST_ABOVE, _MOST_BELOW, _MOST_LOOSE = 2, 4, 2
MOVES = re.compile("[UDLRFS]{2,}|[NEWS]{3,}|[v^<>]{2,}")


@dataclass(frozen=True)
class LineGroup:
    """Lines beside the grid, as tokens: one line by itself, or a list."""

    entries: Sequence[Sequence[str]]
    count_at: int | None = None
    """The place of a list's count in the header, or −1 if that is on the line above it."""
    across: bool = False
    row_like: bool = False

    @property
    def lines(self) -> int:
        return (1 if self.across else len(self.entries)) + (self.count_at == -1)


@dataclass(frozen=True)
class Sketch:
    """One way to divide the first case."""

    header: Sequence[int]
    sides: Sequence[Side]
    shape: Shape
    grid: Grid | None
    above: Sequence[LineGroup] = ()
    below: Sequence[LineGroup] = ()
    lead: int = 0
    """How many numbers of the header stand before the sides."""
    body: Sequence[Row] = ()
    """The rows of the grid."""

    @property
    def blocks(self) -> list[LineGroup]:
        return [*self.above, *self.below]

    @property
    def spare(self) -> int:
        """How many numbers of the header are neither a side nor a list's count."""
        return len(self.header) - len(self.sides) - sum(block.count_at not in (None, -1) for block in self.blocks)

    @property
    def is_plausible(self) -> bool:
        """Whether a judge might write this. With enough loose lines around a tiny board, anything would fit."""
        blocks, spare = self.blocks, self.spare
        loose = [len(block.entries[0]) for block in blocks if block.count_at is None]
        if len(loose) > _MOST_LOOSE or (blocks and min(self.shape) < 2):
            return False
        lines_below = sum(block.lines for block in self.below)
        if loose and len(self.below) > 1 and lines_below > 2 and lines_below in self.header[len(self.sides) :]:
            return False  # They are one list, whose entries differ in length.
        if self.grid:  # Lines of places below a number that counts nothing are more likely a list that is cut short.
            places = self.below and all(b.count_at is None and len(b.entries[0]) in (2, 4) for b in self.below)
            return not (spare and places) or 0 in self.header  # A 0 may count a list that is empty.
        if len(self.header) > _MOST_WITHOUT_GRID or not set(loose) <= {2, 4}:
            return False
        return spare <= 1 if len(loose) < len(blocks) else not spare and sum(loose) == 4

    @property
    def longest_list(self) -> int:
        """The most entries of any list. Among equal costs the longest wins, as a count of 1 fits any line."""
        return max((len(block.entries) for block in self.blocks), default=0)

    @property
    def cost(self) -> int:
        """A score of the numbers and lines that the sketch leaves unexplained. The lowest wins."""
        fixed = self.grid is not None and self.grid != Grid()
        return self.spare + self.lead + fixed + sum(2 if block.count_at is None else 1 for block in self.blocks)


def width_of(row: Row, expected: int) -> int:
    return len(fields(row.text, separator_under_header([row], expected)))


def _sizes(header: Sequence[int], below: Sequence[Row], counted: bool, gridless: bool) -> Iterator[Sketch]:
    """Yield the ways in which a header may begin with the size, the likelier first."""
    grid, first = None if gridless else Grid(), header[0]
    if len(header) > 1:
        yield Sketch(header, (ROWS, COLS), (first, header[1]), grid)
        yield Sketch(header, (COLS, ROWS), (header[1], first), grid)
    if len(header) == 3 and not gridless:
        for sides, (height, width) in (((ROWS, COLS), header[1:]), ((COLS, ROWS), header[:0:-1])):
            # In one case alone, this must be neither bare rows nor `N M K` above a row too many or too few.
            if counted or (width != 3 and (width != header[1] or abs(height - first) > 1)):
                yield Sketch(header, sides, (height, width), grid, lead=1)
    # The chessboard's judge gives both sides, so above W and B a second number that fits neither is a slip.
    if len(header) != 2 or not set(below[0].text) <= set("WBwb "):
        yield Sketch(header, (SIDE,), (first, first), grid)
    if len(header) == 1 and not gridless:
        width = len(tokens_of(below[0]))
        if 1 < width < first - 1:  # One less would more likely be a square that has lost a column.
            yield Sketch(header, (ROWS,), (first, width), Grid(cols=width))
        for height in (2, 3) if counted else ():
            if height < first - 1:
                yield Sketch(header, (COLS,), (height, first), Grid(rows=height))


def _is_row_like(row: Row, body: Sequence[Row], width: int) -> bool:
    if not body:
        return False
    if separator_under_header(body, width):
        return len(tokens_of(row)) == width
    return len(tokens_of(row)) == 1 and abs(len(row.text) - width) <= 1


def _is_no_row(tokens: Sequence[str], body: Sequence[Row]) -> bool:
    """Say whether a line as wide as a row is plainly none: it has larger numbers than bits, or breaks a closed wall."""
    if not 1 < len(tokens) <= MOST_NUMBERS:
        return False
    cells = [tokens_of(row) for row in body]
    if {cell for row in cells for cell in row} <= {"0", "1"} and sum(token not in ("0", "1") for token in tokens) > 1:
        return True
    border = {*cells[0], *cells[-1], *(row[0] for row in cells), *(row[-1] for row in cells)}
    return min(len(cells), len(tokens)) > 2 and border == {"1"} and {tokens[0], tokens[-1]} != border


def _is_a_line_of_moves(row: Row, body: Sequence[Row], width: int) -> bool:
    """Say whether a line is one word, such as `RRDL`, that has none of the symbols of the rows."""
    if not body or len(tokens_of(row)) != 1 or not (row.text.isalpha() or MOVES.fullmatch(row.text)):
        return False
    if separator_under_header(body, width):
        return True
    cells = {symbol for each in sample(body) for symbol in each.text}
    is_unlike_a_row = bool(MOVES.fullmatch(row.text)) and len(set(row.text)) > 1 and not any(map(str.isalpha, cells))
    return cells.isdisjoint(row.text) and (
        is_unlike_a_row or (row.text.isupper() and not _is_row_like(row, body, width))
    )


def _lone_line(row: Row, body: Sequence[Row], width: int) -> LineGroup | None:
    tokens = tokens_of(row)
    if _is_a_line_of_moves(row, body, width):
        return LineGroup([tokens])
    sound = not _is_row_like(row, body, width) or _is_no_row(tokens, body)
    return LineGroup([tokens]) if numbers_of(row) and sound else None


def _next_blocks(sketch: Sketch, rows: Sequence[Row], at: int) -> Iterator[LineGroup]:
    """Yield what may begin at this row: a list that some number counts, or a line by itself."""
    body, width, used = sketch.body, sketch.shape[1], {block.count_at for block in sketch.below}
    after_sides = sketch.lead + len(sketch.sides)
    counts = [(place, n) for place, n in enumerate(sketch.header) if place >= after_sides and place not in used]
    own = numbers_of(rows[at])
    for place, count in [
        *counts,
        *([(-1, own[0])] if len(own) == 1 and not _is_row_like(rows[at], body, width) else []),
    ]:
        start = at + (place == -1)
        if count < 1 or start == len(rows):
            continue
        first, row_like = tokens_of(rows[start]), _is_row_like(rows[start], body, width)
        if len(first) == count > 2 and not row_like:
            yield LineGroup([[token] for token in first], place, across=True)
        if start + count <= len(rows) and 0 < len(first) == len(tokens_of(rows[start + count - 1])) <= MOST_NUMBERS:
            entries = [tokens_of(row) for row in rows[start : start + count]]
            if all(len(entry) == len(first) for entry in entries):
                yield LineGroup(entries, place, row_like=row_like)
    if block := _lone_line(rows[at], body, width):
        yield block


def _continued(sketch: Sketch, rows: Sequence[Row], at: int) -> Iterator[tuple[Sketch, int]]:
    """Yield the sketch with each run of blocks that can follow it, and the row at which it then ends."""
    yield sketch, at
    loose = sum(block.count_at is None for block in sketch.below)
    if at < len(rows) and len(sketch.below) < _MOST_BELOW and loose <= _MOST_LOOSE:
        for block in _next_blocks(sketch, rows, at):
            yield from _continued(replace(sketch, below=[*sketch.below, block]), rows, at + block.lines)


def sketches_of(rows: Sequence[Row], counted: bool, gridless: bool) -> Iterator[tuple[Sketch, int]]:
    top = int(counted) + 1
    header = numbers_of(rows[top - 1]) if top < len(rows) else []
    if not header or (counted and len(numbers_of(rows[0])) != 1):
        return
    for sketch in _sizes(header, rows[top:], counted, gridless):
        height, width = sketch.shape
        if not (min(height, width) > 0 and max(height, width) <= MAX_SIDE):
            continue
        if gridless:
            yield from _continued(sketch, rows, top)
            continue
        for start in range(top, top + _MOST_ABOVE + 1):
            body = rows[start : start + height]
            if len(body) == height and all(width_of(row, width) == width for row in [*sample(body), body[-1]]):
                above = [block for row in rows[top:start] if (block := _lone_line(row, body, width))]
                if len(above) == start - top:
                    yield from _continued(replace(sketch, above=above, body=body), rows, start + height)
