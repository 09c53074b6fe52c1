"""Find the rows of a text, each knowing where it stood, and split them into cells."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.base.errors import GridError
from engine.base.text import Text, Words, msg
from engine.grid.board import DELIMITERS

# `++` and `*+` never give back what they took, so a near miss costs one pass.
NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?")
_LONE_NUMBER = re.compile(r"[-+][0-9]+|-?[0-9]+\.0+|-?[0-9]\.[0-9]+[eE][-+][0-9]+")
_NAMED_VALUE = re.compile(r"true|false|[-+]?(?:nan|inf)|n/?a|<na>|null|none|#[a-z/0]{3,9}[!?]?|err:[0-9]+", re.I)
_WORD = re.compile(r"\S+")
_FIELDS = {
    mark: re.compile(rf"""{pad}("[^"]*+"{pad}|'[^']*+'{pad}|[^{mark}]*+)(?:{mark}|$)""")
    for mark, pad in zip(DELIMITERS, (r"\s*+", r"\s*+", " *+"), strict=True)
}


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

    def in_place(self) -> list[str]:
        """Return the text as lines, with blanks before it so that each character keeps its line and column."""
        return ("\n" * (self.line - 1) + " " * (self.column - 1) + self.text).split("\n")


def rows_of(lines: Sequence[str]) -> list[Row]:
    """Return the lines that hold anything but space and separators. Tabs that stand for empty cells are kept."""
    rows = []
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if text and (text[0] not in ',;"' or trimmed(text).strip(" ,;") not in ("", '""')):
            rows.append(Row(number, line.index(text[0]) + 1, text))
    if rows and _is_tab_separated([lines[row.line - 1] for row in sample(rows, 24)]):
        return [_with_edge_tabs(row, lines[row.line - 1]) for row in rows]
    return rows


def _is_tab_separated(lines: Sequence[str]) -> bool:
    """Tell a spreadsheet's tabs from indentation: they stand between cells, or number the same in every line."""
    if 2 * sum(separator_of(line.strip()) == "\t" for line in lines) >= len(lines):
        return True
    indents = {len(line) - len(line.lstrip("\t")) for line in lines}
    return len(indents) > 1 and len({line.count("\t") for line in lines}) == 1


def _with_edge_tabs(row: Row, line: str) -> Row:
    before, after = line[: row.column - 1], line[row.column - 1 + len(row.text) :]
    if "\t" not in row.text and " " in row.text:  # A header or a title.
        return row
    tabs = before.count("\t")
    return Row(row.line, row.column - tabs, "\t" * tabs + row.text + "\t" * after.count("\t"))


def empty_row_notes(lines: Sequence[str], rows: Sequence[Row], separator: str, width: int) -> list[Text]:
    """Return a note if a line between two of a board's rows has only empty cells, or may part two boards."""
    for above, below in pairwise(rows):
        for number in range(above.line + 1, below.line):
            if width == 1 or (separator in DELIMITERS and separator in lines[number - 1]):
                return [msg("Left out the rows that have only empty cells; the first is line {line}.", line=number)]
    blocks = paragraphs(rows)
    if len(blocks) > 1 and all(len(block) > 1 for block in blocks):
        return [msg("Read the rows above and below blank line {line} as one board.", line=blocks[0][-1].line + 1)]
    return []


def paragraphs(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """Return the rows in runs that blank lines set apart."""
    starts = [0, *(at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1), len(rows)]
    return [rows[start:stop] for start, stop in pairwise(starts)]


def sample(rows: Sequence[Row], size: int = 8) -> Sequence[Row]:
    """Return a few rows, spread evenly: enough to judge by, whatever the board's size."""
    return rows[:: -(-len(rows) // size) or 1]


def separator_of(text: str) -> str:
    """Return what stands between this row's cells, or "" if each character is a cell."""
    return next((mark for mark in (*DELIMITERS, " ") if mark in text), "")


def common_separator(rows: Sequence[Row]) -> str:
    """Return the separator that most of these rows use."""
    texts = [row.text for row in sample(rows)]
    separator = Counter(map(separator_of, texts)).most_common(1)[0][0]
    if separator == "\t" and _mix_tabs_with_spaces(texts):
        return " "
    if not separator:
        return " " if _are_lone_numbers(texts, rows) else ""
    lone = [fields(text, separator) for text in texts[:2]]
    if all(len(cells) == 1 for cells in lone) and any(is_run_of_symbols(fields(t, separator)[0]) for t in texts):
        return ""
    return separator


def _are_lone_numbers(texts: Sequence[str], rows: Sequence[Row]) -> bool:
    """Say whether each row is one number, as a sign or a point in any row shows. Among bits, that is a typo."""
    bits = sum(len(text) > 1 and not text.strip("01") for text in texts)
    if bits >= max(2, len(texts) - 1) or any(is_run_of_symbols(text) or not NUMBER.fullmatch(text) for text in texts):
        return False
    return any(len(row.text) < 32 and _LONE_NUMBER.fullmatch(row.text) for row in rows)


def _mix_tabs_with_spaces(texts: Sequence[str]) -> bool:
    """Say whether rows were typed with tabs here and spaces there. A spreadsheet puts the same tabs in every row."""
    spaced = any(" " in field.strip() for text in texts for field in text.split("\t"))
    return spaced and len({text.count("\t") for text in texts}) > 1


def is_cell(field: str) -> bool:
    """Say whether a field was meant as one cell: a symbol, a number, or a value such as TRUE, N/A or #REF!."""
    field = field.strip()
    return len(field) <= 1 or bool(NUMBER.fullmatch(field) or _NAMED_VALUE.fullmatch(field))


def is_run_of_symbols(field: str) -> bool:
    """Tell WBW or 010, which can only be several cells, from 12, which may be one."""
    if NUMBER.fullmatch(field):
        return re.match("0[0-9]", field) is not None
    return not is_cell(field)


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
    return [(match.start(), unquoted(match[0])) for match in _WORD.finditer(text)] or [(0, "")]


def bare(text: str, separator: str) -> str | None:
    """Return the row without quotes or line breaks, or None if that would lose a distinction."""
    text = trimmed(text)
    if not separator:
        return unquoted(text)
    for quote in "\"'":
        if quote in text:
            parts = text.split(quote)
            inside = parts[1::2]
            if len(parts) % 2 == 0 or "" in inside or separator in "".join(inside):
                return None
            text = "".join(parts)
    return text.replace("\n", " ") if "\n" in text else text  # Looking is ten times as quick as replacing.


@lru_cache(maxsize=32)  # Each stage looks at the same few sample rows.
def fields(text: str, separator: str) -> Sequence[str]:
    """Return a row's cells, less any empty ones at its end."""
    plain = bare(text, separator)
    if plain is None:
        return [field for _, field in located_fields(text, separator)]
    if not separator:
        return plain
    return plain.split(None if separator == " " else separator) or [""]


def trailing_empties(text: str, separator: str) -> int:
    """Count the empty cells at the end of a row, which `fields` leaves out."""
    return text.count(separator, len(trimmed(text))) if separator in DELIMITERS else 0


def written_separator(text: str, separator: str) -> str:
    """Return the separator as it should be written back, with the space that follows a comma."""
    spaced = separator in _FIELDS and 0 < text.count(separator + " ") == trimmed(text).count(separator)
    return f"{separator} " if spaced else separator
