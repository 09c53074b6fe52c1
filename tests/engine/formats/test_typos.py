"""No cell is dropped, shifted or changed in silence: one slip in a clean file costs that cell, or is refused there."""

import os
import random
import re
import string

import pytest

from engine.base.errors import GridError
from engine.formats.reader import read_text

ROUNDS = int(os.environ.get("GRIDWRIGHT_TYPOS", 200))
ALPHABETS = {
    "bits": "01",
    "colours": "WB",
    "maze": "..##SE",
    "letters": string.ascii_lowercase,
    "digits": "6789",
    "emoji": "⬜⬛",
    "numbers": ["-7", "12", "40", "315", "9"],
}
WORDS = ["N/A", "#REF!", "#DIV/0!", "nan", "NULL", "1.5", "oops", "??", "1O", "없음", "x1"]
STRUCTURE = "()[]{}\"'|,;#/"
"""A slip that types one of these may break the file anywhere, so its refusal need not be on the slip's own line."""


def lines(separator, before=(), start="", end="", quote="", gap="", after=()):
    """Return a writer, which gives a board's text and the line of its first row."""

    def write(rows):
        head = [line.format(n=len(rows), m=len(rows[0])) if isinstance(line, str) else line(rows) for line in before]
        body = [start + separator.join(quote + cell + quote for cell in row) + end for row in rows]
        return "\n".join([*head, *(line + gap for line in body[:-1]), body[-1], *after, ""]), len(head) + 1

    return write


def labels(separator):
    return lambda rows: separator.join(f"col{number}" for number in range(len(rows[0])))


def rule(rows):
    return "|" + "---|" * len(rows[0])


def markdown_of_rows(rows):
    first, *rest = lines(" | ", start="| ", end=" |")(rows)[0].splitlines()
    return "\n".join([first, rule(rows), *rest, ""]), None


WRITERS = {
    "unspaced": lines(""),
    "unspaced under a header": lines("", ["{n} {m}"]),
    "unspaced under a title": lines("", ["Sample 1:"]),
    "spaced": lines(" "),
    "spaced under a count and a header": lines(" ", ["1", "{n} {m}"]),
    "csv": lines(","),
    "quoted csv": lines(",", quote='"'),
    "labelled csv": lines(",", [labels(",")]),
    "semicolons": lines(";"),
    "tsv": lines("\t"),
    "labelled tsv": lines("\t", [labels("\t")]),
    "markdown": lines(" | ", [lambda rows: f"| {labels(' | ')(rows)} |", rule], "| ", " |"),
    "markdown with no labels": markdown_of_rows,
    "json": lines(", ", ["["], "[", "]", '"', ",", ["]"]),
    "python": lines(", ", ["board = ["], "    [", "]", "", ",", ["]"]),
    "c": lines(",", ["char a[9][9] = {{"], "{", "}", "'", ",", ["};"]),
    "row strings": lines("", ["["], '"', '"', "", ",", ["]"]),
    "printed rows": lines(", ", start="[", end="]"),
}


def spelled(reading):
    (board,) = reading.sheet.boards
    return [[board.spell(value) for value in row] for row in board.cells.tolist()]


def slip_for(cell, chance):
    key = chance.choice(string.ascii_letters + string.digits + string.punctuation)
    return chance.choice(["", " ", key, key, cell + key, key + cell, chance.choice(WORDS)])


def is_another_clean_file(rows, unspaced):
    """Say whether a slip has made a text that means something else: nobody could tell it from the real thing."""
    first, width = [cell for cell in rows[0] if cell.strip()], len(rows[-1])
    first = ["".join(first)] if unspaced else first
    header = len(first) <= 3 and all(cell.isdecimal() for cell in first) and int(first[:2][-1]) == width
    pandas = not rows[0][0].strip() and rows[0][1:] == [row[0] for row in rows[1:]] == ["0", "1"]
    rulers = rows[0] == [str(number) for number in range(width)] and width > 2
    column = unspaced and all(re.fullmatch(r"[-+]?[1-9][0-9]*(\.0+)?", "".join(row)) for row in rows)
    title = width == 2 and any(re.match("[A-Z][a-z]{3}", "".join(row)) for row in rows)
    return header or pandas or rulers or title or (column and not set(rows[1] + rows[-1]) & set("01"))


def slips(name):
    """Yield clean boards, each with the row, the column and the text of a slip."""
    chance, unspaced = random.Random(name), name.startswith(("unspaced", "row strings"))
    alphabets = [cells for kind, cells in ALPHABETS.items() if not (unspaced and kind == "numbers")]
    for _ in range(ROUNDS):
        alphabet, height, width = chance.choice(alphabets), chance.randint(3, 5), chance.randint(2, 5)
        clean = [[chance.choice(alphabet) for _ in range(width)] for _ in range(height)]
        row, col = chance.choice([0, height - 1, chance.randrange(height)]), chance.choice([0, -1, width // 2])
        slipped = [line.copy() for line in clean]
        slipped[row][col] = slip_for(clean[row][col], chance)
        others = {cell for at, line in enumerate(clean) if at != row for cell in line}
        title = unspaced and len(slipped[row][col]) > 1 and not set(clean[row]) <= others  # Nothing in it is familiar.
        if not (title or is_another_clean_file(slipped, unspaced)):
            yield clean, slipped, row, col


def outcome(write, clean, slipped, row, col):
    assert spelled(read_text(write(clean)[0])) == clean, write(clean)[0]
    text, first_line = write(slipped)
    try:
        found = spelled(read_text(text))
    except GridError as error:
        line = first_line + row if first_line else 1 + row + bool(row)
        assert error.line == line or set(slipped[row][col]) & set(STRUCTURE), f"{text}{error}"
        return "refused"
    assert [len(line) for line in found] == [len(line) for line in clean], text
    found[row][col] = clean[row][col]
    assert found == clean, text
    return "read"


@pytest.mark.parametrize("name", WRITERS)
def test_one_slip_changes_one_cell_or_is_refused_on_its_line(name):
    assert {outcome(WRITERS[name], *slip) for slip in slips(name)} == {"read", "refused"}
