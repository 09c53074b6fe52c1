"""Third stage: the ways in which rows may divide into a case count, headers and boards."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.board import MAX_SIDE, check_cases, check_size
from engine.formats.rows import NUMBER, Row, common_separator, fields, sample, trimmed
from engine.text import Text, msg

HEADERS = ("", "N", "N M", "N M K")
_INTEGER = r"(?:0|-?[1-9][0-9]{0,29})"
_HEADER = re.compile(rf"{_INTEGER}(?:(?:\s*[,;]\s*|\s+){_INTEGER}){{0,2}}")


@dataclass(frozen=True)
class Span:
    """One board's rows."""

    rows: Sequence[Row]
    separator: str
    width: int
    header: Row | None = None
    k: int | None = None

    @classmethod
    def bare(cls, rows: Sequence[Row], separator: str | None = None) -> "Span":
        separator = common_separator(rows) if separator is None else separator
        width = Counter(len(fields(row.text, separator)) for row in sample(rows)).most_common(1)[0][0]
        check_size(len(rows), max(1, width), rows[0].line)
        return cls(rows, separator, max(1, width))


@dataclass(frozen=True)
class Layout:
    spans: Sequence[Span]
    header: str = ""
    counted: bool = False
    unused: Sequence[Row] = ()


@dataclass(frozen=True)
class Guess:
    """One way to read the rows. It is `likely` if the first board begins as this way would have it."""

    label: Text
    layout: Callable[[], Layout]
    headed: bool
    likely: bool


def header_numbers(row: Row) -> list[int]:
    text = trimmed(row.text).replace('"', "")
    return [int(number) for number in re.findall("-?[0-9]+", text)] if _HEADER.fullmatch(text) else []


def _width(numbers: Sequence[int]) -> int:
    return numbers[min(1, len(numbers) - 1)]


def _separator(rows: Sequence[Row], width: int) -> str:
    """A header that promises one column settles that 12 is one number, and not two digits."""
    separator = common_separator(rows)
    longer = (text for row in rows if len(text := trimmed(row.text)) > 1)
    return " " if width == 1 and not separator and any(map(NUMBER.fullmatch, longer)) else separator


def _begins_a_board(rows: Sequence[Row], at: int) -> bool:
    numbers = header_numbers(rows[at]) if at + 1 < len(rows) else []
    following = rows[at + 1 : at + 2]
    return bool(numbers) and len(fields(following[0].text, _separator(following, _width(numbers)))) == _width(numbers)


def _headed(rows: Sequence[Row], footers: int, counted: bool) -> Layout:
    cases = header_numbers(rows[0])[0] if counted else 1
    check_cases(cases, line=rows[0].line)
    spans: list[Span] = []
    at, cells, size = int(counted), 0, 0
    for case in range(cases):
        if at == len(rows):
            raise rows[0].error(msg("the file says {cases} cases, but holds {found}", cases=cases, found=case))
        header, numbers = rows[at], header_numbers(rows[at])
        if not numbers or (spans and len(numbers) != size):
            raise header.error(msg("case {case} should begin here, with a header like the first case's", case=case + 1))
        size, height, width = len(numbers), numbers[0], _width(numbers)
        check_size(height, width, header.line)
        cells += height * width
        check_cases(cases, cells, header.line)
        k = numbers[2] if size == 3 else None
        if k is not None and not 1 <= k <= MAX_SIDE:
            raise header.error(msg("K must be from 1 to {most}, not {k}", most=min(height, width), k=k))
        body = rows[at + 1 : at + 1 + height]
        if len(body) < height:
            reason = msg(
                "the header says {rows} {rows:row|rows}, but the board has {found}", rows=height, found=len(body)
            )
            raise rows[-1].error(reason)
        spans.append(Span(body, _separator(body, width), width, header, k))
        at += 1 + height
    if at < len(rows) - footers:
        if counted and len(header_numbers(rows[at])) == size and _begins_a_board(rows, at):
            raise rows[at].error(msg("the file says {cases} {cases:case|cases}, but another begins here", cases=cases))
        reason = msg("the header says {rows} {rows:row|rows}, but here is one more", rows=len(spans[-1].rows))
        raise rows[at].error(reason)
    return Layout(spans, HEADERS[size], counted, rows[at:])


def _paragraphs(rows: Sequence[Row]) -> list[Sequence[Row]]:
    starts = [0, *(at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1), len(rows)]
    return [rows[start:stop] for start, stop in pairwise(starts)]


def _counted_boards(rows: Sequence[Row], cases: int) -> list[Sequence[Row]]:
    """Divide rows that have no headers: one case takes all, and others are set apart by blank lines or square."""
    paragraphs = _paragraphs(rows)
    if len(paragraphs) == cases > 1 and all(len(paragraph) > 1 for paragraph in paragraphs):
        return paragraphs
    side = len(fields(rows[0].text, common_separator(rows[:1])))
    if side == cases:  # More likely N, with too many rows.
        return []
    if cases == 1:
        return [rows] if len(rows) > 1 else []
    square = side > 1 and len(rows) == cases * side
    return [rows[top : top + side] for top in range(0, len(rows), side)] if square else []


def guesses(rows: Sequence[Row], footers: int, labelled: bool) -> list[Guess]:
    """Return the ways to read the rows. If all fail, the first one's error is the one to report."""
    body, unused = rows[: len(rows) - footers], rows[len(rows) - footers :]
    separator = common_separator(body)
    first = [field.strip() for field in fields(body[0].text, separator)]
    even = len(body) > 1 and len(first) == len(fields(body[1].text, separator))
    numbers = header_numbers(rows[0])
    bits = not separator and len(first) > 1 and set(first) <= {"0", "1"}
    plain = Guess(
        msg("every line is a row of the board"), lambda: Layout([Span.bare(body)], unused=unused), False, even or bits
    )
    found = []
    if numbers:
        found.append(
            Guess(
                msg("the first line gives the board's size"),
                lambda: _headed(rows, footers, False),
                True,
                _begins_a_board(rows, 0),
            )
        )
    if len(numbers) == 1 and len(rows) > 1 and header_numbers(rows[1]):
        cases = Guess(
            msg("the first line counts the cases, and each has a header"),
            lambda: _headed(rows, footers, True),
            True,
            _begins_a_board(rows, 1),
        )
        second_is_header = (
            len(rows) < 3
            or common_separator(rows[1:2]) != common_separator(rows[2:3])
            or (len(header_numbers(rows[1])) == 1 and not header_numbers(rows[2]))
        )
        found.insert(0 if second_is_header else 1, cases)
    if len(numbers) == 1 and len(body) > 1 and not even and not _begins_a_board(rows, 1):
        boards = _counted_boards(body[1:], numbers[0])
        if boards:
            found.append(Guess(msg("the first line counts the cases"), lambda: _unheaded(boards, unused), True, False))
    if not labelled and len(body) > 1 and separator in (",", ";", "\t") and _counts_columns(first, body[1], separator):
        found.append(
            Guess(
                msg("the first line numbers the columns"),
                lambda: Layout([Span.bare(body[1:])], unused=[body[0], *unused]),
                True,
                False,
            )
        )
    return sorted([*found, plain], key=lambda guess: not guess.likely)


def _unheaded(boards: Sequence[Sequence[Row]], unused: Sequence[Row]) -> Layout:
    check_cases(len(boards))
    return Layout([Span.bare(rows) for rows in boards], counted=True, unused=unused)


def _counts_columns(first: Sequence[str], second: Row, separator: str) -> bool:
    """pandas names columns 0, 1, 2…, unless the next row shows that the board itself is counting."""
    counting = len(first) > 2 and all(name == str(number) for number, name in enumerate(first))
    return counting and fields(second.text, separator)[0].strip() != str(len(first))
