"""A row of text that knows where it stood, and how it splits into cells."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import GridError
from engine.text import Words

NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LONE_NUMBER = re.compile(r"-[0-9]+|-?[0-9]+\.0+|-?[0-9]\.[0-9]+[eE][-+][0-9]+")
_WORD = re.compile(r"\S+")
_FIELDS = {mark: re.compile(rf"""\s*("[^"]*"\s*|'[^']*'\s*|[^{mark}]*)(?:{mark}|$)""") for mark in ",;"}


class Row(NamedTuple):
    line: int
    column: int
    text: str

    def place(self, offset: int) -> tuple[int, int]:
        """Return the line and column of a character. A row of a literal may run over several lines."""
        breaks = self.text.count("\n", 0, offset)
        if breaks:
            return self.line + breaks, offset - self.text.rfind("\n", 0, offset)
        return self.line, self.column + offset

    def error(self, reason: Words, offset: int = 0) -> GridError:
        return GridError(reason, *self.place(offset))

    def after(self, offset: int) -> "Row":
        return Row(*self.place(offset), self.text[offset:])


def sample(rows: Sequence[Row], size: int = 8) -> Sequence[Row]:
    """Return a few rows, spread evenly: enough to judge by, whatever the board's size."""
    return rows[:: -(-len(rows) // size) or 1]


def separator_of(text: str) -> str:
    """Return what stands between this row's cells, or "" if each character is a cell."""
    return next((mark for mark in ";,\t " if mark in text), "")


def common_separator(rows: Sequence[Row]) -> str:
    texts = [row.text for row in sample(rows)]
    separator = Counter(map(separator_of, texts)).most_common(1)[0][0]
    if not separator:
        numbers = all(NUMBER.fullmatch(text) for text in texts)
        return " " if numbers and any(len(row.text) < 32 and _LONE_NUMBER.fullmatch(row.text) for row in rows) else ""
    lone = [fields(text, separator) for text in texts[:2]]
    if all(len(cells) == 1 for cells in lone) and any(is_run_of_symbols(fields(t, separator)[0]) for t in texts):
        return ""
    return separator


def is_run_of_symbols(field: str) -> bool:
    """Tell WBW or 010, which can only be several cells, from 12, which may be one."""
    if NUMBER.fullmatch(field):
        return re.match("0[0-9]", field) is not None
    return len(field) > 1 and field.lower() not in ("true", "false", "nan", "inf")


def unquoted(field: str) -> str:
    field = field.strip()
    return field[1:-1].strip() if len(field) > 1 and field[0] == field[-1] and field[0] in "\"'" else field


def trimmed(text: str) -> str:
    """Drop the separators, and the empty quoted cells, that spreadsheets leave at the end of a row."""
    text = text.rstrip(",; \t\n")
    end = len(text)
    while text.endswith((',""', ';""', '\t""'), 0, end):
        end -= 3
    return text[:end]


def located_fields(text: str, separator: str) -> list[tuple[int, str]]:
    """Return each cell with its offset. Slow, but exact: for error messages and odd rows."""
    text = trimmed(text)
    if not separator:
        inner = unquoted(text)
        return list(enumerate(inner, text.find(inner)))
    if separator in _FIELDS:
        found = [(match.start(1), unquoted(match[1])) for match in _FIELDS[separator].finditer(text)]
        return found[:-1] or found
    found = [(match.start(), unquoted(match[0])) for match in _WORD.finditer(text)]
    if separator == "\t" and (gap := re.search(r"\t *\t", text)):
        found = sorted([*found, (gap.start() + 1, "")])
    return found


def bare(text: str, separator: str) -> str | None:
    """Return the row without quotes or line breaks, or None if that would lose a distinction."""
    text = trimmed(text)
    if not separator:
        return unquoted(text)
    if separator == "\t" and ("\t\t" in text or "\t " in text):
        return None
    for quote in "\"'":
        if quote in text:
            parts = text.split(quote)
            inside = parts[1::2]
            if len(parts) % 2 == 0 or "" in inside or separator in "".join(inside):
                return None
            text = "".join(parts)
    return text.replace("\n", " ") if "\n" in text else text  # Looking is ten times as quick as replacing.


def fields(text: str, separator: str) -> Sequence[str]:
    plain = bare(text, separator)
    if plain is None:
        return [field for _, field in located_fields(text, separator)]
    if not separator:
        return plain
    return plain.split(None if separator.isspace() else separator) or [""]


def written_separator(text: str, separator: str) -> str:
    """Return the separator as it should be written back, with the space that follows a comma."""
    spaced = separator in _FIELDS and 0 < text.count(separator + " ") == trimmed(text).count(separator)
    return separator + " " * spaced
