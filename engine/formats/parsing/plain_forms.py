"""The ways in which a table may be a board under at most a count of cases and a header such as `N M`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from engine.base.text import Text, msg
from engine.formats.parsing.cases_by_layout import divide
from engine.formats.parsing.headers import (
    Division,
    Span,
    TextTable,
    begins_a_board,
    counts_up,
    header_numbers,
    separator_under_header,
    shape_in,
    usual_width,
)
from engine.formats.parsing.rows import Row, common_separator, fields, paragraphs, separator_of
from engine.formats.parsing.titles import skipped_lines
from engine.forms.layout import PLAIN
from engine.grid.board import DELIMITERS, Notation, check_cases

_ROWS_FIRST, _COLUMNS_FIRST = ("", "N", "N M", "N M K"), ("", "N", "M N", "M N K")
_MANY = 99
_NO_HEADER = msg("this line is no header: that would be N, N M or N M K")


@dataclass(frozen=True)
class PlainForm:
    """One way to divide a table. It is `likely` if the first board begins as this way would have it."""

    label: Text
    divide: Callable[[TextTable], Division]
    headed: bool
    likely: bool
    misfits: int = _MANY
    """Roughly how many lines would have to be mended for this way to hold."""


def plain_forms(table: TextTable, columns_first: bool, count_expected: bool, header: bool | None) -> list[PlainForm]:
    """Return the ways to divide a table, the likely ones first. `header` keeps just those with or without one."""
    rows, body = table.rows, table.body
    separator = common_separator(body)
    first = [cell.strip() for cell in fields(body[0].text, separator)]
    even = len(body) > 1 and len(first) == len(fields(body[1].text, separator))
    numbers = header_numbers(rows[0])
    bits = not separator and len(first) > 1 and set(first) <= {"0", "1"}
    misfits = _of_other_widths(body[:9], separator, usual_width(body, separator))
    if len(numbers) > 1 and len(body) > 1 and separator_of(body[0].text) != common_separator(body[1:]):
        # Set apart in another way, the first line is hardly a row; above letters, it is none.
        misfits += _MANY if body[1].text.isalpha() else 1
    elif (bits or separator in DELIMITERS) and not begins_a_board(rows, 0, columns_first):
        misfits -= 1  # And here it is hardly a header.
    found = [_headed(table, False, columns_first)] if numbers else []
    if len(numbers) == 1 and len(rows) > 1 and header_numbers(rows[1]):
        second_is_header = (
            len(rows) < 3
            or common_separator(rows[1:2]) != common_separator(rows[2:3])
            or (len(header_numbers(rows[1])) == 1 and not header_numbers(rows[2]))
        )
        found.insert(0 if second_is_header else 1, _headed(table, True, columns_first))
    if not even and not begins_a_board(rows, 1, columns_first) and _counted_boards(body, count_expected):
        found.append(
            PlainForm(msg("the first line counts the cases"), partial(_counted, count_expected), True, False, 1)
        )
    if even and separator in DELIMITERS and _counts_columns(first, fields(body[1].text, separator), table):
        found.append(PlainForm(msg("the first line numbers the columns"), partial(_bare, 1), True, False))
    found.append(PlainForm(msg("every line is a row of the board"), partial(_bare, 0), False, even or bits, misfits))
    wanted = sorted((form for form in found if header in (None, form.headed)), key=lambda form: not form.likely)
    return wanted or [PlainForm(_NO_HEADER, _refuse, True, False)]


def _refuse(table: TextTable) -> Division:
    raise table.rows[0].error(_NO_HEADER)


def _bare(top: int, table: TextTable) -> Division:
    body = table.body
    unused = [*body[:top], *table.rows[len(body) :]]
    return Division.of([Span.bare(body[top:] or body)], Notation(), [*table.skipped, *skipped_lines(unused)])


def _counted(count_expected: bool, table: TextTable) -> Division:
    if not (boards := _counted_boards(table.body, count_expected)):
        return _refuse(table)
    check_cases(len(boards))
    skipped = [*table.skipped, *skipped_lines(table.rows[len(table.body) :])]
    return Division.of([Span.bare(rows) for rows in boards], Notation(counted=True), skipped)


def _counted_boards(body: Sequence[Row], count_expected: bool) -> list[Sequence[Row]]:
    """Divide the rows under a count: one case takes all, and others are set apart by blank lines or are square."""
    if len(numbers := header_numbers(body[0])) != 1 or len(body) < 2:
        return []
    cases, rows = numbers[0], body[1:]
    blocks = paragraphs(rows)
    if len(blocks) == cases > 1 and all(len(block) > 1 for block in blocks):
        return blocks
    side = len(fields(rows[0].text, common_separator(rows[:1])))
    if side == cases:  # More likely N, with too many rows.
        return []
    if side == 2 and not count_expected:  # The count may as well be a row that has lost a cell.
        return []
    if cases == 1:
        return [rows] if len(rows) > 1 else []
    square = side > 1 and len(rows) == cases * side
    return [rows[top : top + side] for top in range(0, len(rows), side)] if square else []


def _of_other_widths(rows: Sequence[Row], separator: str, width: int) -> int:
    return sum(len(fields(row.text, separator)) != width for row in rows)


def _headed(table: TextTable, counted: bool, columns_first: bool) -> PlainForm:
    rows, at = table.body, int(counted)
    numbers, likely = header_numbers(table.rows[at]), begins_a_board(table.rows, at, columns_first)
    height, width = shape_in(numbers, columns_first)
    several = counted and header_numbers(rows[0]) != [1]
    below = rows[at + 1 : at + 1 + (min(max(height, 0), 8) if several else 8)]
    misfits = int(len(rows) - at - 1 < height if several else len(rows) - at - 1 != height)
    if below:
        # A lone column fits any text, so judge it as if it had no header.
        separator = separator_under_header(below, width) if width > 1 else common_separator(below)
        even = len(below) > 1 and not _of_other_widths(below, separator, usual_width(below, separator))
        # Above the right number of even rows, only the header's width can be at fault.
        misfits += (
            0
            if even and not misfits and len(numbers) > 1 and not counted
            else _of_other_widths(below, separator, width)
        )
    if min(height, width) < 1 or (several and not likely):
        misfits += 2
    label = (
        msg("the first line counts the cases, and each has a header")
        if counted
        else msg("the first line gives the board's size")
    )
    layout = PLAIN[(_COLUMNS_FIRST if columns_first else _ROWS_FIRST)[len(numbers)]]
    return PlainForm(label, partial(divide, layout=layout, counted=counted), True, likely, misfits)


def _counts_columns(first: Sequence[str], second: Sequence[str], table: TextTable) -> bool:
    """Say whether a first row may number the columns, as pandas does. It does not if the next row counts on."""
    origins = table.column_origins
    return len(first) > 2 and counts_up(first, origins) and not counts_up([*first, second[0].strip()], origins)
