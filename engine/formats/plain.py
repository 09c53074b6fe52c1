"""Second stage for plain text: tell the board's rows from the fences, titles and labels around them."""

import re
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.formats.headers import header_numbers
from engine.formats.rows import NUMBER, Row, fields, located_fields, sample, separator_of, trimmed
from engine.text import Text, msg, quoted

_GLANCE = 120
"""How much of a row is enough to tell what it is made of."""
_FAMILIES = ("WBwb", "01", ".#")
_FENCE = re.compile(r"\s*(```+|~~~+(?=[a-z]))[\w+ -]*$")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\x00-\x7f]|\ufffd")
_NOT_A_WORD = ("true", "false", "nan", "inf", "-inf", "na", "null", "none")


def unfenced(lines: list[str]) -> tuple[list[str], list[Text]]:
    """Blank out all but the first fenced block, keeping the line numbers."""
    fences = [number for number, line in enumerate(lines) if len(line) < 40 and _FENCE.match(line)]
    if not fences and (tildes := [number for number, line in enumerate(lines) if line == "~~~"]):
        fences = tildes if len(tildes) == 2 and all(len(line) != 3 for line in lines[tildes[0] + 1 : tildes[1]]) else []
    if not fences:
        return lines, []
    start, stop = fences[0] + 1, fences[1] if len(fences) > 1 else len(lines)
    if not any(map(str.strip, lines[start:stop])):
        start, stop = 0, fences[0]
    return [""] * start + lines[start:stop], [msg("Skipped the code fence, and any text outside it.")]


def rows_of(lines: Sequence[str]) -> list[Row]:
    """Return the lines that hold anything but space and separators."""
    rows = []
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if text and (text[0] not in ',;"' or trimmed(text) not in ("", '""')):
            rows.append(Row(number, line.index(text[0]) + 1, text))
    return rows


def _is_cell(field: str) -> bool:
    field = field.strip()
    return len(field) <= 1 or NUMBER.fullmatch(field) is not None or field.lower() in _NOT_A_WORD


def _signature(row: Row) -> tuple[str, int]:
    separator = separator_of(trimmed(row.text))
    return separator, len(fields(row.text, separator))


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
            if not signature[0] or 2 * sum(map(_is_cell, fields(row.text, signature[0])[:40])) > min(40, signature[1])
        ]
        votes = Counter(signature for signature, _ in reversed(neat or signed))
        common = votes.most_common(1)[0][0]
        return cls(*common, [row for signature, row in signed if signature == common])

    def _native(self, row: Row) -> set[str]:
        others = [other for other in self.rows if other is not row] or [row]
        seen = {char for other in others for char in other.text[:_GLANCE]} - set(",; \t\"'")
        for family in _FAMILIES:
            if seen & set(family):
                seen |= set(family)
        for letters in (string.ascii_lowercase, string.ascii_uppercase):
            if len(seen & set(letters)) > 4:
                seen |= set(letters)
        return seen | set(string.digits + "-") if seen & set("23456789") else seen

    def _holds_a_row(self, row: Row, native: set[str]) -> bool:
        """A whole row with a remark beside it is a broken row, and skipping it would shorten the board."""
        words = re.split(r"[\s,;]+", row.text)
        if not self.separator:
            ends = [words[0], words[-1]] if len(words) > 1 and self.width > 2 else []
            return any(len(word) == self.width and set(word) <= native for word in ends)
        runs = [words[: self.width], words[-self.width :]] if len(words) > self.width > 1 else []
        return any(all(word and _is_cell(word) and set(word) <= native for word in run) for run in runs)

    def is_title(self, row: Row) -> bool:
        own = [field.strip() for field in fields(row.text, separator_of(trimmed(row.text)) or " ")[:40]]
        native = self._native(row)
        numeric = native <= set("0123456789+-.#eE") and "0" in native
        if header_numbers(row) or (numeric and all(NUMBER.fullmatch(field) or not field for field in own)):
            return False
        if self._holds_a_row(row, native):
            return False
        chars = [char for char in "".join(own)[:_GLANCE] if char not in "\"'"]
        foreign = [char for char in chars if char not in native]
        if not foreign or len(set(chars) | {char for other in self.rows for char in other.text[:_GLANCE]}) <= 2:
            return False
        mostly_foreign = 2 * len(foreign) >= len(chars)
        wordy = any(_WORD.search(field) and not _is_cell(field) for field in own)
        if _signature(row) != (self.separator, self.width):
            return mostly_foreign or (wordy and (len(own) > 1 or numeric or row.text[0] not in native))
        if self.separator:
            labels = len(set(own)) == len(own) and mostly_foreign and (len(own) > 2 or not self.separator.isspace())
            words = sum(not _is_cell(field) for field in own)
            return (wordy and not (NUMBER.fullmatch(own[0]) or own[0] in native) and 2 * words >= len(own)) or (
                labels and (numeric or len(native) <= 4)
            )
        other_script = all(not char.isascii() and (char.isalpha() or char == "\ufffd") for char in foreign)
        word = len(set(foreign)) >= 3 and any(map(str.islower, foreign)) and len(native) <= 6
        return mostly_foreign and (word or (other_script and all(map(str.isascii, native))))


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    skipped: list[Text]
    footers: int
    """How many of the last rows look like text. A header may still claim them for the board."""
    labelled: bool = False


def skipped_lines(rows: Sequence[Row]) -> list[Text]:
    if len(rows) > 1:
        return [msg("Skipped the text on lines {first}–{last}.", first=rows[0].line, last=rows[-1].line)]
    return [msg("Skipped line {line}, {text}.", line=row.line, text=quoted(row.text)) for row in rows]


def find_table(lines: Sequence[str], rows: list[Row]) -> Table:
    body = _Body.of(rows)
    start = 0
    while start < min(len(rows) - 1, 200) and body.is_title(rows[start]):
        start += 1
    start = max(start, _header_under_words(rows))
    end = len(rows)
    while end > max(start + 1, len(rows) - 200) and _signature(rows[end - 1]) != (body.separator, body.width):
        if not body.is_title(rows[end - 1]):
            break
        end -= 1
    footers = len(rows) - end
    for corner in range(max(0, start - 1), min(start + 1, end - 1)):
        if _has_empty_corner(lines, rows[corner], rows[corner + 1 : end], body.separator):
            notes = [*skipped_lines(rows[:corner]), msg("Skipped the header row and the index column.")]
            inner = [row.after(row.text.index(body.separator) + 1) for row in rows[corner + 1 : end]]
            return Table(inner + rows[end:], notes, footers, labelled=True)
    labelled = (
        start > 0 and body.separator not in ("", " ") and _signature(rows[start - 1]) == (body.separator, body.width)
    )
    notes = skipped_lines(rows[: start - labelled])
    if labelled:
        notes.append(msg("Skipped the header row, {text}.", text=quoted(rows[start - 1].text)))
    return Table(_without_empty_columns(rows[start:end]) + rows[end:], notes, footers, labelled)


def _header_under_words(rows: Sequence[Row]) -> int:
    """Return where a header stands that accounts for every row below it, if only words are above; else 0."""
    for at, row in enumerate(rows[:10]):
        if numbers := header_numbers(row):
            return at if numbers[0] == len(rows) - at - 1 > 1 and _signature(row) != _signature(rows[at - 1]) else 0
        if not any(map(str.isalpha, row.text[:_GLANCE])):
            break
    return 0


def _has_empty_corner(lines: Sequence[str], top: Row, below: Sequence[Row], separator: str) -> bool:
    """Tell labels around an empty corner from a board whose first cell is missing."""
    if not separator or not all(separator in row.text for row in below):
        return False
    if separator == " ":  # Rulers, as typed or as pandas prints them.
        rulers = top.text.split(), [row.text[: row.text.index(" ")] for row in below]
        aligned = top.column > below[0].column and len(rulers[0]) + 1 == len(below[0].text.split()) > 2
        return aligned and any(
            all(ruler == [str(at + origin) for at in range(len(ruler))] for ruler in rulers) for origin in (0, 1)
        )
    first, second = (
        lines[row.line - 1].lstrip(" ").startswith((separator, '""' + separator)) for row in (top, below[0])
    )
    if not first or second:
        return False
    columns = [field for _, field in located_fields(top.text, separator) if field]
    index = [row.text[: row.text.index(separator)].strip('" ') for row in below]
    return len(columns) + 1 == len(fields(below[0].text, separator)) and _are_labels(columns) and _are_labels(index)


def _are_labels(names: Sequence[str]) -> bool:
    if all(re.fullmatch("[0-9]{1,9}", name) for name in names):
        return all(int(second) > int(first) for first, second in pairwise(names))
    return len(set(names)) == len(names)


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    empty = min(len(row.text) - len(row.text.lstrip(",;")) for row in rows)
    return [row.after(empty) for row in rows] if empty else rows
