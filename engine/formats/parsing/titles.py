"""Tell the board's rows from the titles and labels around them.

A line that one slip could have made of a row is never skipped. It stays, to be read or refused at its cell.
"""

import re
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from engine.base.text import Text, msg, quoted
from engine.formats.parsing.headers import TextTable, counts_up, header_numbers, numbers_of
from engine.formats.parsing.rows import (
    NUMBER,
    Row,
    fields,
    is_cell,
    sample,
    separator_of,
    trailing_empties,
    trimmed,
)
from engine.grid.board import DELIMITERS

_GLANCE = 120
"""This many characters of a row are enough to tell what it is made of."""
_FEW_TITLES, _MOST_TITLES = 10, 200
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_FAMILIES = ("WBwb", "01", ".#")
_CAPITALISED = re.compile(r"[A-Z][a-z]{3}")
_EXCEL_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
"""The first line by which a CSV file tells Excel its separator."""
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\x00-\x7f]|\ufffd")


def _signature(row: Row) -> tuple[str, int]:
    separator = separator_of(trimmed(row.text))
    return separator, len(fields(row.text, separator))


def _first_fields(row: Row, separator: str) -> list[str]:
    return [field.strip() for field in fields(row.text, separator)[:_GLANCE]]


def _is_alphabetical(names: Sequence[str]) -> bool:
    """Say whether these are letters that follow each other, as A, B, C or x, y do."""
    letters = "".join(names)
    return len(letters) == len(names) and (letters in string.ascii_lowercase or letters in string.ascii_uppercase)


@dataclass(frozen=True)
class _Body:
    """What most rows look like. A line is a title if it is not made of the same stuff."""

    separator: str
    width: int
    rows: Sequence[Row]

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "_Body":
        signed = [(_signature(row), row) for row in sample(rows, 24)]
        neat = [
            (signature, row)
            for signature, row in signed
            if not signature[0] or 2 * sum(map(is_cell, fields(row.text, signature[0])[:40])) > min(40, signature[1])
        ]
        votes = Counter(signature for signature, _ in reversed(neat or signed))
        common = votes.most_common(1)[0][0]
        return cls(*common, [row for signature, row in signed if signature == common])

    def without(self, row: Row) -> "_Body":
        return replace(self, rows=[other for other in self.rows if other is not row] or [row])

    def _cells(self) -> list[str]:
        return [cell for row in self.rows for cell in _first_fields(row, self.separator) if cell]

    @property
    def numeric(self) -> bool:
        """Whether most cells are numbers."""
        cells = Counter(self._cells())
        return 2 * sum(times for cell, times in cells.items() if NUMBER.fullmatch(cell)) > cells.total()

    @property
    def two_colour(self) -> bool:
        """Whether most cells are of a pair that we know, such as W and B."""
        cells = self._cells()
        return any(4 * sum(cell in family for cell in cells) >= 3 * len(cells) for family in _FAMILIES)

    @property
    def native(self) -> set[str]:
        """The characters that a row may be expected to hold."""
        seen = {char for row in self.rows for char in row.text[:_GLANCE]} - set(",; \t\"'")
        for family in _FAMILIES:
            if seen & set(family):
                seen |= set(family)
        for letters in (string.ascii_lowercase, string.ascii_uppercase):
            if len(seen & set(letters)) > 4:
                seen |= set(letters)
        return seen | set(string.digits + "-") if seen & set("23456789") else seen

    def are_names(self, texts: Sequence[str]) -> bool:
        """Say whether none of these texts can be a cell here: they are words, or letters beside numbers."""
        letters_too = self.numeric and len(texts) > 1 and len(set(texts)) == len(texts)
        return all(not is_cell(text) or (letters_too and text.isalpha() and len(text) == 1) for text in texts)

    def is_label_row(self, row: Row) -> bool:
        """Say whether a line with as many cells as a row names the columns."""
        if not self.separator or _signature(row) != (self.separator, self.width):
            return False
        names = _first_fields(row, self.separator)
        words = sum(not is_cell(name) for name in names)
        if self.separator == " " and words > 1 and 2 * words >= len(names):  # A title, which may hold a number.
            return True
        if self.are_names(names):
            return len(names) > 2 or words > 0 or (self.separator != " " and _is_alphabetical(names))
        ruler = _is_alphabetical(names) or (len(names) > 2 and self.separator != " " and counts_up(names))
        return ruler and self.two_colour and not self.numeric and len(set(names) - self.native) > 1

    def _begins_as_a_title(self, row: Row) -> bool:
        """Say whether a line above two columns is like `Example 1`. One sound cell is too little to make it a row."""
        return self.width == 2 and self.separator not in DELIMITERS and bool(_CAPITALISED.match(row.text))

    def _is_damaged_row(self, row: Row) -> bool:
        """Say whether a line is a row with empty cells, or with one cell mistyped."""
        text, native, needed = row.text, self.native, max(1, self.width - 1)
        if self._begins_as_a_title(row):
            return False
        # Among numbers, W and B, or O and X, every cell is known. A maze or a board of letters may hold any symbol.
        closed = self.numeric or native <= set("WBwbOX")
        if self.separator:
            cells = [cell.strip() for cell in fields(text, self.separator)]
            count = len(cells) + trailing_empties(text, self.separator)
            if count >= self.width > len(cells) - 2 and all(map(is_cell, cells)):
                return True
            sound = sum(is_cell(cell) and (not closed or cell in native or not cell.isalpha()) for cell in cells)
            return len(cells) <= self.width and sound >= needed
        ends = sum(len(list(takewhile(native.__contains__, chars))) for chars in (text, text[::-1]))
        if ends >= needed and (" " not in text or len(text) == self.width):
            return True
        return not closed and abs(len(text) - self.width) <= 1 and not self._is_word(text) and text[:3] != 3 * text[0]

    def _is_word(self, text: str) -> bool:
        """Say whether a line that is as long as a row is a word all the same, such as Maze above W and B."""
        native = self.native
        foreign = [char for char in text[:_GLANCE] if char not in native and not char.isspace()]
        if 2 * len(foreign) < len(text[:_GLANCE].replace(" ", "")):
            return False
        if all(map(str.isascii, native)) and any(not char.isascii() and _WORD.match(char) for char in foreign):
            return all(char.isdecimal() or _WORD.match(char) for char in foreign)
        spelled = len(set(foreign)) >= 3 and any(map(str.islower, foreign))
        return spelled and (self.two_colour or self.numeric or (text.istitle() and len(native) <= 6))

    def _holds_a_row(self, row: Row) -> bool:
        """Say whether a line is a whole row with a remark beside it. Skipping it would shorten the board."""
        words, native = re.split(r"[\s,;]+", row.text), self.native
        if not self.separator:
            ends = [words[0], words[-1]] if len(words) > 1 and self.width > 2 else []
            return any(len(word) == self.width and set(word) <= native for word in ends)
        runs = [words[: self.width], words[-self.width :]] if len(words) > self.width > 1 else []
        return any(all(word and is_cell(word) and set(word) <= native for word in run) for run in runs)

    def is_title(self, row: Row, wary: bool) -> bool:
        """Say whether a line is text about the board. If `wary`, a line that could be a damaged row is not."""
        if _EXCEL_HINT.fullmatch(row.text) or self.is_label_row(row):
            return True
        own, native, numeric = _first_fields(row, separator_of(trimmed(row.text)) or " "), self.native, self.numeric
        if header_numbers(row) or (numeric and all(NUMBER.fullmatch(field) or not field for field in own)):
            return False
        if (wary and self._is_damaged_row(row)) or self._holds_a_row(row):
            return False
        chars = [char for char in "".join(own)[:_GLANCE] if char not in "\"'"]
        foreign = [char for char in chars if char not in native]
        if not foreign or len(set(chars) | {char for other in self.rows for char in other.text[:_GLANCE]}) <= 2:
            return False
        if _signature(row) == (self.separator, self.width):
            return self._begins_as_a_title(row) if self.separator else self._is_word(row.text)
        wordy = any(_WORD.search(field) and not is_cell(field) for field in own)
        return 2 * len(foreign) >= len(chars) or (wordy and (len(own) > 1 or numeric or row.text[0] not in native))


def skipped_lines(rows: Sequence[Row]) -> list[Text]:
    """Return the note that names these lines of text, if there are any."""
    if len(rows) > 1 and rows[-1].line - rows[0].line > 2 * len(rows):
        return [msg("Skipped {n} lines of text; the first is line {line}.", n=len(rows), line=rows[0].line)]
    if len(rows) > 1:
        return [msg("Skipped the text on lines {first}–{last}.", first=rows[0].line, last=rows[-1].line)]
    return [msg("Skipped line {line}, {text}.", line=row.line, text=quoted(row.text.strip())) for row in rows]


def under_titles(rows: list[Row]) -> TextTable:
    """Set apart the few lines of words that stand above a judge's first line of numbers."""
    glance = rows[: min(_FEW_TITLES, len(rows) - 1)]
    titles = len(list(takewhile(lambda row: _TWO_LETTERS.search(row.text[:200]), glance)))
    return TextTable(rows[titles:], skipped_lines(rows[:titles])) if numbers_of(rows[titles]) else TextTable(rows)


def find_table(rows: list[Row], wary: bool, drawn: bool) -> TextTable:
    """Set apart the titles, the labels and the footers of a text. If `wary`, keep any that could be a damaged row.

    A table that was `drawn` by hand may number its columns from 1.
    """
    rows = _without_empty_columns(rows)
    body = _Body.of(rows)
    start = 0
    while start < min(len(rows) - 1, _MOST_TITLES) and body.without(rows[start]).is_title(rows[start], wary):
        start += 1
    start = max(start, _header_under_words(rows))
    end = len(rows)
    while end > max(start + 1, len(rows) - _MOST_TITLES) and _signature(rows[end - 1]) != (body.separator, body.width):
        if not body.is_title(rows[end - 1], wary):
            break
        end -= 1
    footers = len(rows) - end
    for corner in range(max(0, start - 1), min(start + 1, end - 1)):
        if inner := _inside_labels(rows[corner], rows[corner + 1 : end], body.separator):
            notes = [*skipped_lines(rows[:corner]), msg("Skipped the header row and the index column.")]
            return TextTable(inner + rows[end:], notes, footers, column_origins=())
    table = TextTable(
        _without_empty_columns(rows[start:end]) + rows[end:],
        skipped_lines(rows[:start]),
        footers,
        (0, 1) if drawn else (0,),
    )
    if start and body.separator in DELIMITERS and _signature(rows[start - 1]) == (body.separator, body.width):
        note = msg("Skipped the header row, {text}.", text=quoted(rows[start - 1].text.strip()))
        return replace(table, skipped=[*skipped_lines(rows[: start - 1]), note], column_origins=())
    return table


def _header_under_words(rows: Sequence[Row]) -> int:
    """Return where a header stands that accounts for every row below it, if only words are above; else 0."""
    for at, row in enumerate(rows[:_FEW_TITLES]):
        if numbers := header_numbers(row):
            fits = numbers[0] == len(rows) - at - 1 > 1 and _signature(row) != _signature(rows[at - 1])
            return at if fits else 0
        if not any(map(str.isalpha, row.text[:_GLANCE])):
            break
    return 0


def _inside_labels(top: Row, below: Sequence[Row], separator: str) -> list[Row]:
    """Return the rows inside labels that meet at an empty corner. There are none if a board just lacks a cell."""
    if not separator or not (separator == " " or top.text.startswith((separator, '""' + separator))):
        return []
    columns = [field.strip() for field in fields(top.text, separator)][separator != " " :]
    if len(columns) + 1 != len(fields(below[0].text, separator)) or not all(separator in row.text for row in below):
        return []
    index = [row.text[: row.text.index(separator)].strip('" ') for row in below]
    inner = [row.after(row.text.index(separator) + 1) for row in below]
    if separator == " ":  # Rulers, as typed or as pandas prints them.
        aligned = top.column > below[0].column and len(columns) > 1
        return inner if aligned and any(counts_up(columns, [at]) and counts_up(index, [at]) for at in (0, 1)) else []
    body = _Body(separator, len(columns), sample(inner, 24))
    if not all(all(names) and len(set(names)) == len(names) for names in (columns, index)):
        return []
    rulers = all(counts_up(names) or (names[0] in "aA" and _is_alphabetical(names)) for names in (columns, index))
    named = any(len(names) > 1 and body.are_names(names) for names in (columns, index))
    return inner if named or (rulers and len(columns) + len(index) > 3) or body.are_names(columns + index) else []


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    """Drop the columns to the left of a table that are empty in every row."""
    if rows[-1].text[0] not in DELIMITERS:
        return rows
    tabbed = rows[-1].text[0] == "\t"  # Tabs may also be indentation, which a header need not share.
    indented = [row for row in rows if not tabbed or "\t" in row.text or not header_numbers(row)]
    empty = min((len(row.text) - len(row.text.lstrip(",;\t")) for row in indented), default=0)
    return [row.after(empty) if row.text[0] in DELIMITERS else row for row in rows] if empty else rows
