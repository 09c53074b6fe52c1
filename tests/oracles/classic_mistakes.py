"""Wrong programs for the classics, each a right one with a slip put in, and the fewest cells that can show it."""

from tests.oracles.mistakes import SOLUTIONS, Slip

RIGHT = sorted((SOLUTIONS / "classics").iterdir())


def slip(source, name, changes, smallest, hint):
    return Slip(source.partition(".")[0], name, f"classics/{source}", changes, (smallest,), hint)


SLIPS = [
    slip("boj1926.py", "swaps-sides", {"n, m = map": "m, n = map"}, 2, "swapped"),
    slip(
        "boj1926.py",
        "marks-on-pop",
        {"                seen[y][x] = True\n": "", "size += 1": "size += 1\n        seen[r][c] = True"},
        4,
        "leave the queue",
    ),
    slip("boj1012.py", "keeps-visited", {"    seen.clear()\n": ""}, 2, "not cleared"),
    slip("boj1012.py", "recurses-too-deep", {"sys.setrecursionlimit(10_000)": ""}, 995, "recursion goes"),
    slip(
        "boj4963.py", "no-diagonals", {"for dc in (-1, 0, 1)]": "for dc in (-1, 0, 1) if not dr * dc]"}, 4, "not joined"
    ),
    slip("leetcode695.py", "only-right-and-down", {" + sink(r - 1, c) + sink(r, c - 1)": ""}, 4, "right and down"),
    slip("boj2468.js", "leaves-out-level-99", {"level < 100": "level < 99"}, 4, "highest levels"),
    slip("boj2468.js", "stops-at-level-n", {"level < 100": "level <= n"}, 4, "highest levels"),
    slip("boj2178.py", "a-stack-for-a-queue", {"popleft()": "pop()"}, 9, "in place of a queue"),
    slip("boj2178.py", "counts-moves", {"(0, 0, 1)": "(0, 0, 0)"}, 4, "off by one"),
    slip("boj7576.py", "swaps-sides", {"m, n = map": "n, m = map"}, 6, "swapped"),
    slip("boj7576.py", "one-source", {"== 1]": "== 1][:1]"}, 4, "only one start"),
    slip(
        "boj7576.py",
        "overlooks-the-unreached",
        {"-1 if any(0 in row for row in box) else days": "max(days, 0)"},
        4,
        "never reached",
    ),
    slip("boj2206.py", "one-visited", {"seen[now]": "seen[0]"}, 8, "both states"),
    slip("boj7562.py", "keeps-distances", {"    dist.clear()\n": ""}, 32, "previous case"),
    slip("cses1193.cpp", "backwards", {"path.rbegin(), path.rend()": "path"}, 4, "not reversed"),
    slip("boj11660.c", "drops-the-corner", {" + p[top - 1][left - 1]": ""}, 4, "added back"),
    slip(
        "boj11660.c",
        "swaps-places",
        {"&top, &left, &bottom, &right": "&left, &top, &right, &bottom"},
        4,
        "row and column",
    ),
    slip("leetcode221.java", "returns-the-side", {"best * best": "best"}, 4, "not the area"),
    slip("boj1520.cpp", "only-right-and-down", {"move < 4": "move < 2"}, 6, "up or left"),
    slip("programmers42898.py", "swaps-places", {"for col, row in": "for row, col in"}, 3, "row and column"),
    slip("programmers42898.py", "no-modulus", {" % 1_000_000_007": ""}, 304, "modulo"),
    slip("leetcode54.py", "walks-back", {"top < bottom and left < right": "True"}, 2, "walked back"),
    slip(
        "leetcode73.java",
        "clears-while-scanning",
        {"zeroes.add(new int[] {r, c})": "clear(matrix, r, c)"},
        4,
        "during the scan",
    ),
    slip("boj14502.cpp", "one-source", {"spread(now, at); }": "spread(now, at); break; }"}, 9, "only one start"),
    slip("boj14503.c", "turns-right", {"heading + 3": "heading + 1"}, 15, "turned right"),
    slip("boj16234.py", "counts-the-last-day", {"print(days)": "print(days + 1)"}, 1, "last day"),
    slip("boj16234.py", "strict-bounds", {"low <= abs": "low < abs", "<= high": "< high"}, 4, "just low or high"),
]
TOO_SLOW = [
    slip(
        "boj2178.py",
        "marks-on-pop",
        {"            dist[y][x] = cells + 1\n": "", "popleft()": "popleft()\n    dist[r][c] = cells"},
        None,
        "leave the queue",
    ),
    slip("boj1520.cpp", "forgets-zeroes", {"if (known[r][c])": "if (ways[r][c])"}, None, "even one of 0"),
]
