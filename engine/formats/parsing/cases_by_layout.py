"""Divide a judge's input into cases and fields, as a known layout says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.base.errors import GridError
from engine.base.progress import checkpoint
from engine.base.text import Text, msg, quoted
from engine.formats.parsing.headers import (
    Case,
    Division,
    Span,
    TextTable,
    begins_a_board,
    header_numbers,
    separator_under_header,
)
from engine.formats.parsing.rows import Row, sample
from engine.formats.parsing.titles import skipped_lines
from engine.forms.field_paths import list_in_words
from engine.forms.layout import Grid, Layout, Line, Repeat
from engine.forms.layout_items import Datum, Item, Number, Position, Rectangle, Side, Word, is_on_board
from engine.forms.layout_text import MAX_ENTRIES
from engine.grid.board import Box, Notation, Shape, check_cases, check_size

Token = int | str
_TOKEN = re.compile(r"[^\s,;]+")
_INTEGER = re.compile(r"[-+]?[0-9]{1,30}")
_DIGIT = re.compile("[2-9]")
_CASE_TITLE = re.compile(r"[\W_]{0,4}(?:[^\W\d_]{2,12}+ ){1,2}#?[0-9]{1,4}[\W_]{0,4}")
"""A line such as `Case 2` or `[보드 2]`."""


def tokens_of(row: Row) -> list[str]:
    return _TOKEN.findall(row.text)


def _line_tokens(row: Row) -> Sequence[Token]:
    """Return a line's tokens, without the quotes that a spreadsheet puts around a header's numbers."""
    return header_numbers(row) or tokens_of(row)


def is_integer(token: str) -> bool:
    return _INTEGER.fullmatch(token) is not None


@dataclass
class Gathered:
    """One case's tokens by item. They become values at the end, as a place may come before the board's size."""

    layout: Layout
    sides: dict[str, int] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    _lines: list[tuple[Row, Datum, Sequence[Token]]] = field(default_factory=list)
    _lists: dict[str, Sequence[tuple[Row, Sequence[Token]]]] = field(default_factory=dict)

    def add_line(self, row: Row, line: Line, tokens: Sequence[Token]) -> None:
        for item, own in _shares(row, line.items, tokens):
            if isinstance(item, Side):
                self.sides |= dict.fromkeys(("rows", "cols") if item.name == "side" else [item.name], int(own[0]))
            else:
                self._lines.append((row, item, own))
                self.numbers |= {item.name: int(own[0])} if isinstance(item, Number) else {}

    def add_list(self, repeat: Repeat, entries: Sequence[tuple[Row, Sequence[Token]]]) -> None:
        self._lists[repeat.name] = entries

    def shape(self, row: Row) -> Shape:
        grid = self.layout.grid or Grid()
        shape = self.sides.get("rows", grid.rows), self.sides.get("cols", grid.cols)
        check_size(*shape, row.line)
        return shape

    def case(self, shape: Shape, span: Span | None) -> Case:
        values = {item.name: _value(row, item, own, shape) for row, item, own in self._lines}
        for repeat in self.layout.lists:
            values[repeat.name] = tuple(self._entries(repeat, shape))
        fields = {each.name: values[each.name] for each in self.layout.fields}
        return Case(shape, fields, span)

    def _entries(self, repeat: Repeat, shape: Shape) -> list[Any]:
        found, entries = [], self._lists[repeat.name]
        for number, (row, tokens) in enumerate(entries):
            checkpoint(number / len(entries))
            try:
                values = [_value(row, *share, shape) for share in _shares(row, repeat.items, tokens)]
            except GridError as error:
                if self.layout.call is not None or repeat.across:  # The error's line does not show which entry it is.
                    name = list_in_words(self.layout, repeat)
                    error.reason = msg("entry {n} of {list}: {reason}", n=number + 1, list=name, reason=error.reason)
                raise
            found.append(repeat.entry_of(values))
        return found


def _shares(row: Row, items: Sequence[Item], tokens: Sequence[Token]) -> list[tuple[Any, Sequence[Token]]]:
    """Return each item with its own tokens, which are numbers unless it is a word."""
    if len(tokens) != sum(item.size for item in items):
        spelled = " ".join(map(str, items))
        raise row.error(msg("expected {items} here, but found {n} {n:value|values}", items=spelled, n=len(tokens)))
    shares: list[tuple[Any, Sequence[Token]]] = []
    at = 0
    for item in items:
        own, at = tokens[at : at + item.size], at + item.size
        if isinstance(item, Word):
            shares.append((item, [str(own[0])]))
            continue
        for token in own:
            if not is_integer(str(token)):
                reason = msg("{name} must be a whole number, not {text}", name=item.name, text=quoted(str(token)))
                raise row.error(reason, max(0, row.text.find(str(token))))
        shares.append((item, [*map(int, own)]))
    return shares


def _value(row: Row, item: Datum, tokens: Sequence[Any], shape: Shape) -> Any:
    if isinstance(item, Word) and tokens[0] not in item.choices:
        return next((each for each in item.choices if each.casefold() == tokens[0].casefold()), tokens[0])
    if not isinstance(item, Position | Rectangle):
        return tokens[0]
    place = item.decode(tokens, shape)
    if isinstance(place, Box) and min(place.shape) < 1 and place.top < shape[0] and place.left < shape[1]:
        numbers = " ".join(map(str, tokens))
        raise row.error(msg("as {items}, {numbers} ends before it begins", items=str(item), numbers=numbers))
    if not is_on_board(place, shape):
        raise row.error(
            msg(
                "as {items}, counted from {origin}, {numbers} does not lie on the {rows} × {cols} board",
                items=str(item),
                origin=item.origin,
                numbers=" ".join(map(str, tokens)),
                rows=shape[0],
                cols=shape[1],
            )
        )
    return place


def value_of_tokens(item: Datum, tokens: Sequence[str], shape: Shape) -> Any:
    """Return the value that the user has typed for an item, or raise as for the same slip in a file."""
    row = Row(0, 0, "")
    return _value(row, *_shares(row, [item], tokens)[0], shape)


def check_entries(count: int, row: Row) -> None:
    if not 0 <= count <= MAX_ENTRIES:
        raise row.error(msg("a list has at most {most} entries", most=MAX_ENTRIES))


class _RowCursor:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows, self.at = rows, 0

    @property
    def ahead(self) -> Row | None:
        return self.rows[self.at] if self.at < len(self.rows) else None

    def take(self, count: int, part: object) -> Sequence[Row]:
        taken, self.at = self.rows[self.at : self.at + count], self.at + count
        if len(taken) < count:
            raise self.rows[-1].error(_cut_short(part, count, len(taken)))
        return taken


def _cut_short(part: object, wanted: int, found: int) -> Text:
    if isinstance(part, Grid):
        return msg("the header says {rows} {rows:row|rows}, but the board has {found}", rows=wanted, found=found)
    return msg("the input ends here, {n} {n:line|lines} short of: {part}", n=wanted - found, part=str(part))


def _read_case(cursor: _RowCursor, layout: Layout) -> Case:
    first, gathered, span = cursor.ahead or cursor.rows[-1], Gathered(layout), None
    for part in layout.parts:
        if isinstance(part, Line):
            (row,) = cursor.take(1, part)
            gathered.add_line(row, part, _line_tokens(row))
        elif isinstance(part, Grid):
            height, width = gathered.shape(first)
            body = cursor.take(height, part)
            span = Span(body, separator_under_header(body, width), width, first)
        else:
            gathered.add_list(part, _list_entries(cursor, part, gathered.numbers[part.name], first))
    return gathered.case(gathered.shape(first), span)


def _list_entries(cursor: _RowCursor, repeat: Repeat, count: int, first: Row) -> list[tuple[Row, Sequence[Token]]]:
    check_entries(count, first)
    if not (repeat.across and count):
        return [(row, tokens_of(row)) for row in cursor.take(count, repeat)]
    (row,), size = cursor.take(1, repeat), sum(item.size for item in repeat.items)
    tokens = tokens_of(row)
    if len(tokens) != count * size:
        raise row.error(msg("expected {items} here, but found {n} {n:value|values}", items=count * size, n=len(tokens)))
    return [(row, tokens[at : at + size]) for at in range(0, len(tokens), size)]


def divide(table: TextTable, layout: Layout, counted: bool, answered: bool = False) -> Division:
    """Divide rows into cases. The layout must account for all but footers and, if `answered`, an answer at the end.

    Cases under plain headers need no count, and may have titles between them.
    """
    rows, cases, titles, cells, wanted = table.rows, list[Case](), list[Row](), 0, 1
    cursor, size = _RowCursor(rows), len(layout.sides) + len(layout.fields)

    def another_begins(at: int) -> bool:
        is_header = layout.is_plain and at < len(rows) and len(header_numbers(rows[at])) == size
        return is_header and begins_a_board(rows, at, layout.columns_first)

    if counted:
        ((_, (number,)),) = _shares(rows[0], [Number("cases")], _line_tokens(cursor.take(1, "")[0]))
        check_cases(wanted := int(number), line=rows[0].line)
    while layout.until or len(cases) < wanted or (not counted and another_begins(cursor.at)):
        row = cursor.ahead
        if cases and layout.until == "end" and row is None:
            break
        if cases and row and tokens_of(row) == layout.until.split():
            cursor.at += 1
            break
        if row is None and layout.until:
            raise rows[-1].error(msg("the input should end with the line {line}", line=quoted(layout.until)))
        if row is None:
            raise rows[0].error(msg("the file says {cases} cases, but holds {found}", cases=wanted, found=len(cases)))
        if layout.is_plain and cases and len(header_numbers(row)) != size:
            raise row.error(
                msg("case {case} should begin here, with a header like the first case's", case=len(cases) + 1)
            )
        cases.append(case := _read_case(cursor, layout))
        cells += case.shape[0] * case.shape[1]
        check_cases(len(cases), cells, row.line)
        if another_begins(cursor.at + 1) and _CASE_TITLE.fullmatch(rows[cursor.at].text):
            titles += cursor.take(1, "")
    rest = rows[cursor.at :]
    notes = skipped_lines([*titles, *rest])
    if answered and rest and all(_is_an_answer(row, layout, cases[-1].span) for row in rest):
        notes = [*skipped_lines(titles), msg("Skipped the sample's output, from line {line} on.", line=rest[0].line)]
    elif len(rest) > table.footers:
        if another_begins(cursor.at):
            raise rest[0].error(msg("the file says {cases} {cases:case|cases}, but another begins here", cases=wanted))
        if layout.is_plain:
            raise rest[0].error(
                msg("the header says {rows} {rows:row|rows}, but here is one more", rows=cases[-1].shape[0])
            )
        raise rest[0].error(msg("the form {form} has no place for this line", form=f"'{layout}'"))
    second = 1 + cases[0].shape[0]
    gap = rows[second].line - rows[second - 1].line - 1 if layout.is_plain and len(cases) > 1 and not counted else None
    return Division(
        cases, Notation(layout=layout, counted=counted, separator=" ", case_gap=gap), [*table.skipped, *notes]
    )


def _is_an_answer(row: Row, layout: Layout, span: Span | None) -> bool:
    """Say whether a line below the last case is one number, that cannot be one more of the lines above it."""
    last = layout.parts[-1]
    if len(header_numbers(row)) != 1:
        return False
    if not isinstance(last, Grid):
        return sum(item.size for item in last.items) > 1
    if span is None or span.width == 1 or span.separator:
        return span is not None and span.width > 1
    is_foreign = _DIGIT.search(row.text) and not any(_DIGIT.search(each.text) for each in sample(span.rows))
    return bool(is_foreign) or abs(len(row.text) - span.width) > 1
