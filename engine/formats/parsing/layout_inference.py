"""Work out the layout of a judge's input that is more than a header and its rows.

Layouts are built to fit the first case, and kept only if they account for every line. A line that could be a row is
never taken for anything else without a sign that it is none: a row too many must stay an error.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, product, takewhile

from engine.base.errors import GridError
from engine.formats.parsing.cases_by_layout import divide, tokens_of
from engine.formats.parsing.headers import MOST_NUMBERS, Division, TextTable, numbers_of, separator_under_header
from engine.formats.parsing.place_guessing import PlaceItem, guess_items, number_names, places_in
from engine.formats.parsing.rows import Row, fields, sample
from engine.forms.layout import COLS, ROWS, SIDE, Grid, K, Layout, Line, Part, Repeat
from engine.forms.layout_items import Item, Number, Position, Rectangle, Side
from engine.forms.layout_text import checked
from engine.grid.board import MAX_SIDE, Shape

SMALL = 2000
"""A text of more rows than this, if it reads as a board, is not searched for another meaning."""
_MOST_WITHOUT_GRID = 4
"""The most numbers in the header of an input that only lists places."""
_MOST_ABOVE, _MOST_BELOW, _MOST_LOOSE, _MOST_SKETCHES = 2, 4, 2, 200
_MOVES = re.compile("[UDLRFS]{2,}|[NEWS]{3,}|[v^<>]{2,}")


@dataclass(frozen=True)
class _LineGroup:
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
class _Sketch:
    """One way to divide the first case."""

    header: Sequence[int]
    sides: Sequence[Side]
    shape: Shape
    grid: Grid | None
    above: Sequence[_LineGroup] = ()
    below: Sequence[_LineGroup] = ()
    lead: int = 0
    """How many numbers of the header stand before the sides."""
    body: Sequence[Row] = ()

    @property
    def blocks(self) -> list[_LineGroup]:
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


def _width(row: Row, expected: int) -> int:
    return len(fields(row.text, separator_under_header([row], expected)))


def stacked_layers(rows: Sequence[Row]) -> int:
    """Return how many layers of a 3-D board follow each other under a header of three sizes, or 0 if none do."""
    numbers = numbers_of(rows[0])
    for layers, height, width in ((2, 1, 0), (2, 0, 1), (0, 1, 2)) if len(numbers) == 3 else ():
        stacked = min(numbers) > 0 and numbers[layers] > 1 and len(rows) - 1 == numbers[layers] * numbers[height]
        if (
            stacked
            and numbers[height] > 1
            and all(_width(row, numbers[width]) == numbers[width] for row in sample(rows[1:]))
        ):
            return numbers[layers]
    return 0


def _sizes(header: Sequence[int], below: Sequence[Row], counted: bool, gridless: bool) -> Iterator[_Sketch]:
    """Yield the ways in which a header may begin with the size, the likelier first."""
    grid, first = None if gridless else Grid(), header[0]
    if len(header) > 1:
        yield _Sketch(header, (ROWS, COLS), (first, header[1]), grid)
        yield _Sketch(header, (COLS, ROWS), (header[1], first), grid)
    if len(header) == 3 and not gridless:
        for sides, (height, width) in (((ROWS, COLS), header[1:]), ((COLS, ROWS), header[:0:-1])):
            # In one case alone, this must be neither bare rows nor `N M K` above a row too many or too few.
            if counted or (width != 3 and (width != header[1] or abs(height - first) > 1)):
                yield _Sketch(header, sides, (height, width), grid, lead=1)
    # The chessboard's judge gives both sides, so above W and B a second number that fits neither is a slip.
    if len(header) != 2 or not set(below[0].text) <= set("WBwb "):
        yield _Sketch(header, (SIDE,), (first, first), grid)
    if len(header) == 1 and not gridless:
        width = len(tokens_of(below[0]))
        if 1 < width < first - 1:  # One less would more likely be a square that has lost a column.
            yield _Sketch(header, (ROWS,), (first, width), Grid(cols=width))
        for height in (2, 3) if counted else ():
            if height < first - 1:
                yield _Sketch(header, (COLS,), (height, first), Grid(rows=height))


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
    if not body or len(tokens_of(row)) != 1 or not (row.text.isalpha() or _MOVES.fullmatch(row.text)):
        return False
    if separator_under_header(body, width):
        return True
    cells = {symbol for each in sample(body) for symbol in each.text}
    is_unlike_a_row = bool(_MOVES.fullmatch(row.text)) and len(set(row.text)) > 1 and not any(map(str.isalpha, cells))
    return cells.isdisjoint(row.text) and (
        is_unlike_a_row or (row.text.isupper() and not _is_row_like(row, body, width))
    )


def _lone_line(row: Row, body: Sequence[Row], width: int) -> _LineGroup | None:
    tokens = tokens_of(row)
    if _is_a_line_of_moves(row, body, width):
        return _LineGroup([tokens])
    sound = not _is_row_like(row, body, width) or _is_no_row(tokens, body)
    return _LineGroup([tokens]) if numbers_of(row) and sound else None


def _next_blocks(sketch: _Sketch, rows: Sequence[Row], at: int, body: Sequence[Row]) -> Iterator[_LineGroup]:
    """Yield what may begin at this row: a list that some number counts, or a line by itself."""
    width, used = sketch.shape[1], {block.count_at for block in sketch.below}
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
            yield _LineGroup([[token] for token in first], place, across=True)
        if start + count <= len(rows) and 0 < len(first) == len(tokens_of(rows[start + count - 1])) <= MOST_NUMBERS:
            entries = [tokens_of(row) for row in rows[start : start + count]]
            if all(len(entry) == len(first) for entry in entries):
                yield _LineGroup(entries, place, row_like=row_like)
    if block := _lone_line(rows[at], body, width):
        yield block


def _continued(sketch: _Sketch, rows: Sequence[Row], at: int, body: Sequence[Row]) -> Iterator[tuple[_Sketch, int]]:
    """Yield the sketch with each run of blocks that can follow it, and the row at which it then ends."""
    yield sketch, at
    loose = sum(block.count_at is None for block in sketch.below)
    if at < len(rows) and len(sketch.below) < _MOST_BELOW and loose <= _MOST_LOOSE:
        for block in _next_blocks(sketch, rows, at, body):
            yield from _continued(replace(sketch, below=[*sketch.below, block]), rows, at + block.lines, body)


def _sketches(rows: Sequence[Row], counted: bool, gridless: bool) -> Iterator[tuple[_Sketch, int]]:
    top = int(counted) + 1
    header = numbers_of(rows[top - 1]) if top < len(rows) else []
    if not header or (counted and len(numbers_of(rows[0])) != 1):
        return
    for sketch in _sizes(header, rows[top:], counted, gridless):
        height, width = sketch.shape
        if not (min(height, width) > 0 and max(height, width) <= MAX_SIDE):
            continue
        if gridless:
            yield from _continued(sketch, rows, top, ())
            continue
        for start in range(top, top + _MOST_ABOVE + 1):
            body = rows[start : start + height]
            if len(body) == height and all(_width(row, width) == width for row in [*sample(body), body[-1]]):
                above = [block for row in rows[top:start] if (block := _lone_line(row, body, width))]
                if len(above) == start - top:
                    yield from _continued(replace(sketch, above=above, body=body), rows, start + height, body)


def _has_a_place_in_the_header(sketch: _Sketch, counted: bool) -> bool:
    """Say whether the two numbers after the sides may be a place. Any two small amounts would fit, so it takes more."""
    counts, pair = {block.count_at for block in sketch.below}, sketch.header[2:4]
    is_free = len(sketch.sides) == len(pair) == 2 and not sketch.lead and counts.isdisjoint((2, 3))
    return is_free and (0 in pair or len(sketch.header) > 4 or counted)


def _header(sketch: _Sketch, like: Position | None, counted: bool, names: Iterator[str]) -> list[Item | None]:
    """Return an item for each number of the header. None stands for a list's count, or for the rest of a place."""
    counts = {block.count_at for block in sketch.below}
    header: list[Item | None] = [*(Number(next(names)) for _ in range(sketch.lead)), *sketch.sides]
    if _has_a_place_in_the_header(sketch, counted):
        first, *_ = guess_items([[*map(str, sketch.header[2:4])]], sketch.shape, like, number_names(), listed=False)
        header += [first, None] if isinstance(first, Position) else []
    if len(sketch.sides) == 2 and len(sketch.header) == 3 and not sketch.lead and 2 not in counts:
        return [*header, K]
    return header + [None if at in counts else Number(next(names)) for at in range(len(header), len(sketch.header))]


def _numbers_the_entries(block: _LineGroup, sketch: _Sketch) -> bool:
    """Say whether each line of a list begins with the number of an entry of an earlier list, and so with no place."""
    earlier = [each for each in takewhile(lambda each: each is not block, sketch.below) if each.count_at is not None]
    firsts = {entry[0] for entry in block.entries}
    numbers = ({str(number + 1) for number in range(len(each.entries))} for each in earlier)
    return block.count_at is not None and len(firsts) > 1 and firsts in numbers


def _layout(sketch: _Sketch, origin: int | None, counted: bool) -> Layout | None:
    """Return the sketch's layout, with places counted from `origin`; or None if too little speaks for it."""
    names, taken = number_names(), set[str]()
    like = None if origin is None else Position(origin=origin, columns_first=sketch.sides[0] == COLS)
    header = _header(sketch, like, counted, names)
    parts: list[Part] = []
    placed = False
    for block in [*sketch.above, None, *sketch.below]:
        if block is None:
            parts += [sketch.grid] if sketch.grid else []
            continue
        is_one_pair = sketch.grid and block.count_at is not None and [*map(len, block.entries)] == [2]
        own = None if is_one_pair or _numbers_the_entries(block, sketch) else like
        items = guess_items(block.entries, sketch.shape, own, names, listed=block.count_at is not None)
        kind = {Position: "points", Rectangle: "boxes"}.get(type(items[0]), "lines")
        telling = kind != "lines" and not {token for entry in block.entries for token in entry[: items[0].size]} <= {
            "0",
            "1",
        }
        if block.row_like and not (telling and (kind == "boxes" or len(block.entries) > 1)):
            return None
        if block.count_at is None:
            parts.append(Line(*items))
        else:
            taken.add(name := kind if kind not in taken else f"{kind}{len(taken) + 1}")
            paints = not sketch.grid and kind != "lines" and len(items) == 1 and not Layout(tuple(parts)).painted
            if block.count_at == -1:
                parts.append(Line(Number(name)))
            else:
                header[block.count_at] = Number(name)
            parts.append(Repeat(name, items, paints, block.across))
        placed |= telling
    return Layout((Line(*filter(None, header)), *parts)) if sketch.grid or placed else None


def _endings(sketch: _Sketch, rows: Sequence[Row], end: int, counted: bool) -> list[str]:
    """Return how the input may go on after a first case that ends at this row."""
    if end == len(rows):
        return [""]
    last = tokens_of(rows[-1])
    until = [" ".join(last)] if not counted and set(last) in ({"0"}, {"-1"}) else []
    more = [""] if counted else ["end"] if sketch.grid else []
    return [*until, *more] if len(numbers_of(rows[end])) == len(sketch.header) else until


def _numbers_in_places(layout: Layout) -> int:
    items = (item for part in layout.parts if not isinstance(part, Grid) for item in part.items)
    return sum(item.size for item in items if isinstance(item, Position | Rectangle))


def _kinds_under_places(sketch: _Sketch, layout: Layout) -> int:
    """Count the different cells under the places that are in no list. A start and a goal mostly lie on the same."""
    lines = [part for part in layout.parts[1:] if isinstance(part, Line) and isinstance(part.items[0], PlaceItem)]
    loose = [block.entries[0] for block in sketch.blocks if block.count_at is None]
    if not sketch.body or len(lines) != len(loose):
        return 1
    places = [
        place for line, own in zip(lines, loose, strict=True) for place in places_in(line.items, own, sketch.shape)
    ]
    separator = separator_under_header(sketch.body, sketch.shape[1])
    return len({tuple(fields(sketch.body[row].text, separator)[col : col + 1]) for row, col, *_ in places}) or 1


def _layouts(sketch: _Sketch, counted: bool) -> list[Layout]:
    """Return the sketch's layout for each origin: first that which finds most places, and then on fewest kinds of cell.

    Among equals, a list most likely counts from 1, and a single place from 0.
    """
    listed = any(block.count_at is not None and not block.across for block in sketch.below)
    may_have_places = sketch.blocks or _has_a_place_in_the_header(sketch, counted)
    origins = (1, 0, None) if listed else (0, 1, None) if may_have_places else (None,)
    layouts = filter(None, (_layout(sketch, origin, counted) for origin in origins))
    return sorted(layouts, key=lambda each: (-_numbers_in_places(each), _kinds_under_places(sketch, each)))


def _verified(sketch: _Sketch, table: TextTable, end: int, counted: bool) -> Division | None:
    endings = _endings(sketch, table.rows, end, counted)
    for until, layout in product(endings, _layouts(sketch, counted) if endings else ()):
        with suppress(GridError):
            found = divide(table, checked(replace(layout, until=until)), counted)
            spans = [case.span for case in found.cases if case.span]
            if all(len(fields(row.text, span.separator)) == span.width for span in spans for row in sample(span.rows)):
                return found
    return None


def infer(table: TextTable, gridless: bool = False) -> list[Division]:
    """Return the simplest layouts that account for every row, one for each board that they lead to."""
    found = [
        (sketch, end, counted)
        for counted in (False, True)
        for sketch, end in islice(_sketches(table.rows, counted, gridless), _MOST_SKETCHES)
        if sketch.is_plausible
    ]
    if any(sketch.lead for sketch, _, _ in found) and infer(table, gridless=True):  # As `5 2 3` above three places.
        found = [each for each in found if not each[0].lead]
    best: dict[object, Division] = {}
    least = None
    for sketch, end, counted in sorted(found, key=lambda each: (each[0].cost, -each[0].longest_list)):
        if least is not None and sketch.cost > least:
            break
        if inference := _verified(sketch, table, end, counted):
            least = sketch.cost
            best.setdefault(
                tuple(case.span and (case.span.rows[0].line, case.shape) for case in inference.cases), inference
            )
    return list(best.values())


def has_more_than_it_seems(rows: Sequence[Row]) -> bool:
    """Say whether a line that would be skipped as a title or a footer is a long header, or a line of moves."""
    if not 2 < len(rows) <= SMALL or not (header := numbers_of(rows[0])):
        return False
    last = rows[-1].text
    is_counted = last.isalpha() and last.isupper() and len(last) in header[2:]
    return (len(header) > 3 and len(tokens_of(rows[1])) == 1) or is_counted or bool(_MOVES.fullmatch(last))


def is_one_header(layout: Layout) -> bool:
    """Say whether a case is just one line above a grid, whose sides that gives."""
    return len(layout.parts) == 2 and layout.grid == Grid()


def list_cut_short(table: TextTable) -> GridError | None:
    """Return what is wrong with the input if it was meant to end in a longer list, or None if no such list fits."""
    rows, last = table.rows, table.rows[-1]
    longer_line = last._replace(text=f"{last.text} {last.text.split()[-1]}")
    mended = ([*rows[:-1], longer_line], *([*rows, *[last] * more] for more in (1, 2, 3))) if len(rows) <= SMALL else ()
    for found in (found for each in mended for found in infer(TextTable(each))):
        if isinstance(found.layout.parts[-1], Repeat):
            try:
                divide(table, found.layout, found.notation.counted)
            except GridError as error:
                return error.detached()
    return None
