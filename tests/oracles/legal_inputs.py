"""A strict validator for each problem whose sample is used to make inputs. Model-written, with no sight of the engine.

`fault_of` does not check the upper bounds that no sample can show: those on sides, on counts and on plain amounts. It
checks those that come from the board or from a set of codes. An amount with no known least value must only not be
negative. `within_limits` also checks the judge's upper bounds, which are given for the twenty simulations and searches.
"""

import json
import re
from collections.abc import Callable
from contextvars import ContextVar
from itertools import pairwise
from math import inf
from pathlib import Path

OUTSIDE = Path(__file__).parents[3] / "shared"
ANY = (0, inf)
POSITIVE = (1, inf)
IS_LIMITED = ContextVar("is_limited", default=False)


def samples_in(name):
    """Return the judges' sample inputs in a folder that is kept outside the project. There are none without it."""
    return sorted(path for path in (OUTSIDE / name).glob("*") if path.suffix in (".in", ".txt"))


def judged(least, most):
    """A span whose upper bound is the judge's, and holds only under `within_limits`."""
    return least, most if IS_LIMITED.get() else inf


def few(values, what, most):
    """Check that there are no more values than the judge allows."""
    within([len(values)], [judged(0, most)], f"number of {what}")
    return values


def within(values, spans, what):
    """Check a list of integers, each against its own (least, most)."""
    assert isinstance(values, list), f"{what}: not a list"
    assert len(values) == len(spans), f"{what}: {len(values)} values, not {len(spans)}"
    for at, (value, (least, most)) in enumerate(zip(values, spans, strict=True), 1):
        assert type(value) is int, f"{what}: {value!r} is not an integer"
        assert least <= value <= most, f"{what}: value {at} is {value}, outside {least}..{most}"
    return values


class Reader:
    """Hands out the lines of an input, each with exactly the tokens that are asked for."""

    def __init__(self, text):
        self.lines = [line.split() for line in reversed(text.rstrip().splitlines())]

    def words(self, what):
        assert self.lines, f"{what}: the input ends early"
        return self.lines.pop()

    def numbers(self, what, *spans):
        return within([number_of(word) for word in self.words(what)], spans, what)

    def number(self, what, span):
        return self.numbers(what, span)[0]

    def row(self, what, count, span):
        return listed([number_of(word) for word in self.words(what)], what, span, count)

    def grid(self, rows, cols, span):
        return [self.row("grid row", cols, span) for _ in range(rows)]

    def letters(self, rows, cols, alphabet):
        return [spelled(" ".join(self.words("grid row")), "grid row", alphabet, cols) for _ in range(rows)]


def number_of(word):
    return int(word) if re.fullmatch(r"0|-?[1-9][0-9]*", word) else word


def filled(values, what):
    assert isinstance(values, list) and values, f"{what}: not a list with something in it"
    return values


def listed(values, what, span, count=None):
    assert count in (None, len(filled(values, what))), f"{what}: {len(values)} values, not {count}"
    return within(values, [span] * len(values), what)


def spelled(word, what, alphabet, length=None):
    assert isinstance(word, str) and re.fullmatch(f"[{alphabet}]+", word), f"{what}: {word!r} is not of [{alphabet}]"
    assert length in (None, len(word)), f"{what}: {len(word)} letters, not {length}"
    return word


def sides_of(board):
    widths = {len(filled(row, "board row")) for row in filled(board, "board")}
    assert len(widths) == 1, "the board is ragged"
    return len(board), widths.pop()


def matrix(board, span):
    sides = sides_of(board)
    for row in board:
        listed(row, "board row", span)
    return sides


def square(board, span, least, most):
    rows, cols = matrix(board, span)
    assert rows == cols, "the board is not square"
    assert rows >= least, f"the side is under {least}"
    within([rows], [judged(least, most)], "side")
    return rows


def arguments_of(text):
    """Read JSON arguments that are apart by tabs, commas or newlines, and perhaps named."""
    values, rest = [], text.strip()
    while True:
        rest = re.sub(r"^[A-Za-z_]\w*\s*=\s*", "", rest)
        try:
            value, end = json.JSONDecoder().raw_decode(rest)
        except ValueError:
            raise AssertionError(f"argument {len(values) + 1} is not JSON") from None
        values.append(value)
        if end == len(rest):
            return values
        gap = re.match(r"\s*[,\t\n]\s*", rest[end:])
        assert gap, f"no separator after argument {len(values)}"
        rest = rest[end + gap.end() :]


def places(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell in values]


def border(grid):
    return {*grid[0], *grid[-1], *(row[0] for row in grid), *(row[-1] for row in grid)}


def region(cells, start):
    left, found = set(cells) - {start}, [start]
    for r, c in found:
        near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        left -= near
        found.extend(near)
    return set(found)


def is_distinct(values):
    return len(set(values)) == len(values)


def is_settled(grid):
    return all(below or not above for pair in pairwise(grid) for above, below in zip(*pair, strict=True))


VALIDATORS: dict[str, Callable[[str], None]] = {}


def by_lines(check):
    def validate(text):
        read = Reader(text)
        check(read)
        assert not read.lines, "lines are left over"

    VALIDATORS[check.__name__] = validate
    return check


def by_arguments(check):
    def validate(text):
        values, count = arguments_of(text), check.__code__.co_argcount
        assert len(values) == count, f"{len(values)} arguments, not {count}"
        check(*values)

    VALIDATORS[check.__name__] = validate
    return check


def fault_of(problem, text):
    """Why the input is illegal, or "" if it is legal."""
    try:
        VALIDATORS[problem](text)
    except AssertionError as fault:
        return str(fault)
    return ""


def within_limits(problem_id, text):
    """Raise AssertionError if the input is illegal or is past one of the judge's upper bounds."""
    token = IS_LIMITED.set(True)
    try:
        VALIDATORS[problem_id](text)
    finally:
        IS_LIMITED.reset(token)


@by_lines
def abc176d(read):
    rows, cols = read.numbers("sides", POSITIVE, POSITIVE)
    start, goal = (read.numbers(what, (1, rows), (1, cols)) for what in ("start", "goal"))
    grid = read.letters(rows, cols, ".#")
    assert start != goal, "the start is the goal"
    assert all(grid[r - 1][c - 1] == "." for r, c in (start, goal)), "the start or the goal is on a wall"


@by_lines
def cf1063b(read):
    rows, cols = read.numbers("sides", POSITIVE, POSITIVE)
    r, c = read.numbers("start", (1, rows), (1, cols))
    read.numbers("amounts", ANY, ANY)
    assert read.letters(rows, cols, ".*")[r - 1][c - 1] == ".", "the start is on a wall"


@by_lines
def jungol1661(read):
    cols, rows = read.numbers("sides", POSITIVE, POSITIVE)
    read.numbers("places", (1, cols), (1, rows), (1, cols), (1, rows))
    read.letters(rows, cols, "01")


@by_lines
def knights(read):
    side, count, orders = read.numbers("header", POSITIVE, POSITIVE, POSITIVE)
    walls, taken = set(places(read.grid(side, side, (0, 2)), 2)), set()
    for _ in range(count):
        top, left, height, width, _ = read.numbers("knight", *[(1, side)] * 4, ANY)
        assert max(top + height, left + width) - 1 <= side, "a shield is off the board"
        shield = {(top - 1 + r, left - 1 + c) for r in range(height) for c in range(width)}
        assert not shield & walls, "a shield is on a wall"
        assert not shield & taken, "two knights overlap"
        taken |= shield
    for _ in range(orders):
        read.numbers("order", (1, count), (0, 3))


@by_lines
def boj2573(read):
    grid = read.grid(*read.numbers("sides", judged(3, 300), judged(3, 300)), judged(0, 10))
    assert border(grid) == {0}, "there is ice on the border"
    ice = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell]
    assert few(ice, "ice cells", 10_000), "there is no ice"
    assert region(ice, ice[0]) == set(ice), "the ice is not one region"


@by_lines
def boj3190(read):
    side = read.number("side", judged(2, 100))
    count = read.number("apple count", judged(0, 100))
    apples = [tuple(read.numbers("apple", (1, side), (1, side))) for _ in range(count)]
    assert is_distinct(apples), "two apples share a cell"
    assert (1, 1) not in apples, "an apple is at the start"
    times = []
    for _ in range(read.number("turn count", judged(1, 100))):
        words = read.words("turn")
        assert words[1:] in (["L"], ["D"]), "turn: not a time and then L or D"
        times += within([number_of(words[0])], [judged(1, 10_000)], "turn")
    assert all(a < b for a, b in pairwise(times)), "the times do not rise"


@by_lines
def boj12100(read):
    side = read.number("side", judged(1, 20))
    tiles = [cell for row in read.grid(side, side, judged(0, 1024)) for cell in row if cell]
    assert tiles, "there is no tile"
    assert all(tile > 1 and tile.bit_count() == 1 for tile in tiles), "a tile is not a power of two from 2"


@by_lines
def boj13460(read):
    grid = read.letters(*read.numbers("sides", judged(3, 10), judged(3, 10)), "#.ORB")
    assert border(grid) == {"#"}, "the border is not all wall"
    for letter in "ORB":
        assert len(places(grid, letter)) == 1, f"not exactly one {letter}"


@by_lines
def boj14499(read):
    rows, cols, r, c, count = read.numbers("header", judged(1, 20), judged(1, 20), ANY, ANY, judged(1, 1000))
    assert r < rows and c < cols, "the start is off the board"
    assert read.grid(rows, cols, judged(0, 9))[r][c] == 0, "the start is not on a 0"
    read.row("commands", count, (1, 4))


@by_lines
def boj15683(read):
    grid = read.grid(*read.numbers("sides", judged(1, 8), judged(1, 8)), (0, 6))
    few(places(grid, 1, 2, 3, 4, 5), "cameras", 8)


@by_lines
def boj15686(read):
    side, keep = read.numbers("header", judged(2, 50), POSITIVE)
    grid = read.grid(side, side, (0, 2))
    assert few(places(grid, 1), "houses", 2 * side), "there is no house"
    assert keep <= len(few(places(grid, 2), "shops", 13)), "there are fewer shops than are kept"


@by_lines
def boj16236(read):
    side = read.number("side", judged(2, 20))
    grid = read.grid(side, side, (0, 9))
    assert not places(grid, 7, 8), "a fish is larger than 6"
    assert len(places(grid, 9)) == 1, "not exactly one shark"


@by_lines
def boj17143(read):
    rows, cols, count = read.numbers("header", judged(2, 100), judged(2, 100), ANY)
    spans = (1, rows), (1, cols), judged(0, 1000), (1, 4), judged(1, 10_000)
    sharks = [read.numbers("shark", *spans) for _ in range(count)]
    assert is_distinct([(r, c) for r, c, *_ in sharks]), "two sharks share a cell"
    assert is_distinct([size for *_, size in sharks]), "two sharks share a size"


@by_lines
def boj17144(read):
    rows, cols, _ = read.numbers("header", judged(6, 50), judged(6, 50), judged(1, 1000))
    purifier = places(read.grid(rows, cols, judged(-1, 1000)), -1)
    assert len(purifier) == 2, "not exactly two cells of -1"
    top = purifier[0][0]
    assert purifier == [(top, 0), (top + 1, 0)], "the purifier is not upright in the first column"
    assert 2 <= top <= rows - 4, "the purifier is too near the top or the bottom"


@by_lines
def boj20057(read):
    side = read.number("side", judged(3, 499))
    assert side % 2, "the side is even"
    assert read.grid(side, side, judged(0, 1000))[side // 2][side // 2] == 0, "the centre is not 0"


@by_lines
def boj21610(read):
    side, count = read.numbers("header", judged(2, 50), judged(1, 100))
    read.grid(side, side, judged(0, 100))
    for _ in range(count):
        read.numbers("command", (1, 8), judged(1, 50))


@by_lines
def swea1953(read):
    for _ in range(read.number("case count", judged(1, 50))):
        rows, cols, r, c, _ = read.numbers("header", judged(5, 50), judged(5, 50), ANY, ANY, judged(1, 20))
        assert r < rows and c < cols, "the start is off the board"
        assert read.grid(rows, cols, (0, 7))[r][c], "the start is on a 0"


@by_lines
def swea5656(read):
    for _ in range(read.number("case count", judged(1, 50))):
        _, cols, rows = read.numbers("header", (1, 4), judged(2, 12), judged(2, 15))
        assert is_settled(read.grid(rows, cols, judged(0, 9))), "a brick is above a gap"


@by_arguments
def leetcode79(board, word):
    within([*sides_of(board)], [judged(1, 6)] * 2, "sides")
    for row in board:
        for cell in row:
            spelled(cell, "cell", "A-Za-z", 1)
    few(spelled(word, "word", "A-Za-z"), "letters", 15)


@by_arguments
def leetcode289(board):
    within([*matrix(board, (0, 1))], [judged(1, 25)] * 2, "sides")


@by_arguments
def programmers17679(rows, cols, board):
    within([rows, cols], [judged(2, 30)] * 2, "sides")
    assert len(filled(board, "board")) == rows, f"board: {len(board)} rows, not {rows}"
    for row in board:
        spelled(row, "board row", "A-Z", cols)


@by_arguments
def programmers64061(board, moves):
    side = square(board, judged(0, 100), 5, 30)
    few(listed(moves, "moves", (1, side)), "moves", 1000)
    assert is_settled(board), "a doll is above a gap"


@by_arguments
def programmers67259(board):
    last = square(board, (0, 1), 3, 25) - 1
    assert board[0][0] == board[last][last] == 0, "a corner is a wall"
    assert (last, last) in region(places(board, 0), (0, 0)), "the corners are not joined"


@by_arguments
def programmers77485(rows, cols, queries):
    within([rows, cols], [judged(2, 100)] * 2, "sides")
    for query in few(filled(queries, "queries"), "queries", 10_000):
        top, left, bottom, right = within(query, [(1, rows), (1, cols)] * 2, "query")
        assert top < bottom and left < right, "a rectangle is flat or inside out"


@by_arguments
def pg92344(board, skills):
    rows, cols = matrix(board, ANY)
    for skill in filled(skills, "skills"):
        _, top, left, bottom, right, _ = within(skill, [(1, 2), *[(0, rows - 1), (0, cols - 1)] * 2, ANY], "skill")
        assert top <= bottom and left <= right, "a rectangle is inside out"


VALIDATORS["codetree-knights"] = VALIDATORS.pop("knights")
VALIDATORS["pg67259"] = VALIDATORS["programmers67259"]
