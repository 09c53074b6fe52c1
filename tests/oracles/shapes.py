"""Problems whose inputs are more than a header and rows: a sample, a slip, and what makes an input legal."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from tests.oracles.mistakes import Slip


@dataclass(frozen=True)
class Shape:
    slip: Slip
    sample: str
    outside: str
    """The name of the judge's own sample."""
    is_legal: Callable
    """Takes the input's lines, each as its words."""
    flags: tuple = ()
    validator: str = ""


def slip(name, old, new):
    return Slip(name, "slip", f"shapes/{name}.py", {old: new})


def numbers(lines):
    return [[*map(int, line)] for line in lines]


def is_grid(rows, height, width, values):
    return len(rows) == height > 0 and all(len(row) == width and set(row) <= set(values) for row in rows)


def legal_marbles(lines):
    (n, m), rows = map(int, lines[0]), [line[0] for line in lines[1:]]
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return is_grid(rows, n, m, ".#ORB") and set(edge) == {"#"} and all("".join(rows).count(each) == 1 for each in "ORB")


def legal_shops(lines):
    (n, m), *rows = numbers(lines)
    cells = [cell for row in rows for cell in row]
    return is_grid(rows, n, n, range(3)) and 1 <= m <= cells.count(2) <= 13 and 1 <= cells.count(1) <= 2 * n


def legal_migration(lines):
    (n, low, high), *rows = numbers(lines)
    return is_grid(rows, n, n, range(101)) and 1 <= low <= high <= 100


def legal_levelling(lines):
    (n, m, blocks), *rows = numbers(lines)
    return is_grid(rows, n, m, range(257)) and blocks >= 0


def legal_areas(lines):
    (rows, cols, count), *boxes = numbers(lines)
    return len(boxes) == count > 0 and all(0 <= x1 < x2 <= cols and 0 <= y1 < y2 <= rows for x1, y1, x2, y2 in boxes)


def legal_snake(lines):
    n, count = int(lines[0][0]), int(lines[1][0])
    apples, turns = [*map(tuple, numbers(lines[2 : 2 + count]))], lines[3 + count :]
    times = [0, *(int(time) for time, _ in turns)]
    return (
        n >= 2
        and len(set(apples) - {(1, 1)}) == count
        and all(1 <= at <= n for apple in apples for at in apple)
        and len(turns) == int(lines[2 + count][0]) > 0
        and all(one < two for one, two in pairwise(times))
        and {turn for _, turn in turns} <= {"L", "D"}
    )


def legal_tomatoes(lines):
    (m, n), *rows = numbers(lines)
    return min(m, n) >= 2 and is_grid(rows, n, m, (-1, 0, 1))


def legal_stickers(lines):
    (cases,), *rest = numbers(lines)
    return len(rest) == 3 * cases and all(
        is_grid(rest[at + 1 : at + 3], 2, *rest[at], range(101)) for at in range(0, len(rest), 3)
    )


SHAPES = [
    Shape(
        slip("marbles", 'if two == at["O"]:', 'if two == at["O"] != one:'),
        "4 6\n######\n#.R.B#\n#O#..#\n######\n",
        "boj13460",
        legal_marbles,
    ),
    Shape(
        slip("shops", "combinations(shops, m)", "[shops[:m]]"),
        "4 2\n0 1 0 2\n0 0 0 0\n2 0 1 0\n0 0 0 2\n",
        "boj15686",
        legal_shops,
        ("--form", "side m=1..4; grid 0..2; sides 2..8; count 1=1..4 2=1..8"),
        "import sys\nn, m, *cells = sys.stdin.read().split()\nassert int(m) <= cells.count('2'), 'too few shops'\n",
    ),
    Shape(
        slip("migration", "<= high", "< high"),
        "3 4 9\n11 15 2\n20 31 25\n40 22 18\n",
        "boj16234-wide-header",
        legal_migration,
    ),
    Shape(slip("levelling", "laid <= dug + blocks", "True"), "2 4 50\n0 1 0 0\n0 0 1 1\n", "boj18111", legal_levelling),
    Shape(slip("areas", "sorted(sizes)", "sorted(set(sizes))"), "4 7 2\n0 1 3 4\n5 0 7 2\n", "boj2583", legal_areas),
    Shape(
        slip("snake", "(dc, -dr) if", "(-dc, dr) if"),
        "7\n2\n2 3\n6 7\n3\n2 D\n5 L\n9 L\n",
        "boj3190",
        legal_snake,
        (
            "--form",
            "side; apples; apples * paint row col from 1; turns; turns * time rising turn=L|D; sides 2..12; cell 0,0=0",
        ),
    ),
    Shape(
        slip("tomatoes", "-1 if unripe else days", "days"),
        "3 3\n1 0 -1\n0 -1 0\n0 0 -1\n",
        "boj7576-square",
        legal_tomatoes,
        ("--min-side", 2),
    ),
    Shape(
        slip("stickers", "max(bottom, neither)", "bottom"),
        "2\n4\n5 1 90 2\n3 5 7 100\n5\n1 3 1 5 9\n2 4 3 5 6\n",
        "boj9465",
        legal_stickers,
    ),
]
