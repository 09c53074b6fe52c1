"""Each classic's limits, stated again over the text of an input. A function raises if the text breaks them."""

import json

from tests.oracles.classics import ANSWERS, cells


class Lines:
    def __init__(self, text):
        self.left = text.splitlines()[::-1]

    def numbers(self, *bounds):
        numbers = [*map(int, self.left.pop().split(" "))]
        assert all(low <= number <= high for number, (low, high) in zip(numbers, bounds, strict=True))
        return numbers

    def spaced(self, rows, cols, low, high):
        return [self.numbers(*[(low, high)] * cols) for _ in range(rows)]

    def unspaced(self, rows, cols, symbols):
        grid = [[*map(symbols.index, self.left.pop())] for _ in range(rows)]
        assert {len(row) for row in grid} == {cols}
        return grid

    def sides(self, low, high):
        return self.numbers((low, high), (low, high))

    def side(self, low, high):
        return self.numbers((low, high)) * 2

    def literal(self, name, most, allowed):
        before, bracket, rest = self.left.pop().partition("[")
        grid = json.loads(bracket + rest)
        assert before == (name and f"{name} = ") and 1 <= len(grid) <= most and 1 <= len(grid[0]) <= most
        assert all(len(row) == len(grid[0]) and all(value in allowed for value in row) for row in grid)
        return grid


def cabbages(lines):
    for _ in range(*lines.numbers((1, 99))):
        cols, rows, count = lines.numbers((1, 50), (1, 50), (1, 2500))
        assert len({tuple(lines.numbers((0, cols - 1), (0, rows - 1))) for _ in range(count)}) == count


def touching_islands(lines):
    while lines.left != ["0 0"]:
        lines.spaced(*lines.sides(1, 50)[::-1], 0, 1)
    lines.left.pop()


def has_a_path(grid):
    ground, reached = cells(grid, 1), [(0, 0)]
    for r, c in reached:
        reached += [at for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if ground.pop(at, 0)]
    return (len(grid) - 1, len(grid[0]) - 1) in reached


def maze(lines):
    grid = lines.unspaced(*lines.sides(2, 100), "01")
    assert grid[0][0] and has_a_path(grid)


def game_map(lines):
    grid = lines.literal("", 100, (0, 1))
    assert grid[0][0] and grid[-1][-1] and grid != [[1]]


def labyrinth(lines):
    grid = lines.unspaced(*lines.sides(1, 1000), ".#AB")
    assert sorted(cells(grid, 2, 3).values()) == [2, 3]


def tomatoes(lines):
    assert max(map(max, lines.spaced(*lines.sides(2, 1000)[::-1], -1, 1))) >= 0


def every_distance(lines):
    assert len(cells(lines.spaced(*lines.sides(2, 1000), 0, 2), 2)) == 1


def breaking_a_wall(lines):
    grid = lines.unspaced(*lines.sides(1, 1000), "01")
    assert grid[0][0] == grid[-1][-1] == 0


def knight(lines):
    for _ in range(*lines.numbers((1, 99))):
        last = lines.side(4, 300)[0] - 1
        lines.sides(0, last), lines.sides(0, last)


def rectangle_sums(lines):
    side, queries = lines.numbers((1, 1024), (1, 100_000))
    lines.spaced(side, side, 1, 1000)
    assert all(top <= bottom and left <= right for top, left, bottom, right in lines.spaced(queries, 4, 1, side))


def downhill(lines):
    heights, ways = cells(lines.spaced(*lines.sides(1, 500), 1, 10_000)), {(0, 0): 1}
    for r, c in sorted(heights, key=heights.get, reverse=True):
        for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if (r, c) in ways else ():
            if heights.get(at, 10**5) < heights[r, c]:
                ways[at] = ways.get(at, 0) + ways[r, c]
    assert ways.get(max(heights), 0) <= 10**9


def way_to_school(lines):
    m, n, puddles = map(json.loads, lines.left.pop().split("\t"))
    assert 1 <= m <= 100 and 1 <= n <= 100 and m * n > 1 and len(puddles) <= 10
    assert all(1 <= x <= m and 1 <= y <= n and (x, y) not in ((1, 1), (m, n)) for x, y in puddles)


def laboratory(lines):
    grid = lines.spaced(*lines.sides(3, 8), 0, 2)
    assert 2 <= len(cells(grid, 2)) <= 10 and len(cells(grid, 0)) >= 3


def robot(lines):
    rows, cols = lines.sides(3, 50)
    r, c, _ = lines.numbers((0, rows - 1), (0, cols - 1), (0, 3))
    floor = cells(lines.spaced(rows, cols, 0, 1), 0)
    assert (r, c) in floor and all(0 < y < rows - 1 and 0 < x < cols - 1 for y, x in floor)


def migration(lines):
    side, low, high = lines.numbers((1, 50), (1, 100), (1, 100))
    grid = lines.spaced(side, side, 0, 100)
    assert low <= high and (side > 8 or ANSWERS["boj16234"](grid, low, high) <= 2000)  # The oracle is slow.


LIMITS = {
    "boj2667": lambda lines: lines.unspaced(*lines.side(5, 25), "01"),
    "boj1926": lambda lines: lines.spaced(*lines.sides(1, 500), 0, 1),
    "boj1012": cabbages,
    "boj4963": touching_islands,
    "boj10026": lambda lines: lines.unspaced(*lines.side(1, 100), "RGB"),
    "boj2468": lambda lines: lines.spaced(*lines.side(2, 100), 1, 100),
    "leetcode200": lambda lines: lines.literal("grid", 300, ("0", "1")),
    "leetcode695": lambda lines: lines.literal("grid", 50, (0, 1)),
    "boj2178": maze,
    "programmers1844": game_map,
    "cses1193": labyrinth,
    "boj7576": tomatoes,
    "leetcode994": lambda lines: lines.literal("grid", 10, (0, 1, 2)),
    "boj14940": every_distance,
    "boj2206": breaking_a_wall,
    "boj7562": knight,
    "boj11660": rectangle_sums,
    "leetcode221": lambda lines: lines.literal("matrix", 300, ("0", "1")),
    "boj1520": downhill,
    "programmers42898": way_to_school,
    "leetcode54": lambda lines: lines.literal("matrix", 10, range(-100, 101)),
    "leetcode73": lambda lines: lines.literal("matrix", 200, range(-(2**31), 2**31)),
    "boj14502": laboratory,
    "boj14503": robot,
    "boj16234": migration,
}
