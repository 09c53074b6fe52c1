"""Model-written programs for the simulations and searches: the right ones, and wrong ones with a slip put in."""

from pathlib import Path

from tests.oracles.mistakes import SOLUTIONS, Slip

# Each problem's Python program, which takes its slips unless one names another.
_PYTHON = {
    "boj17144": "turns/boj17144/dust.py",
    "boj16236": "turns/boj16236/shark.py",
    "boj3190": "unlisted/boj3190.py",
    "boj14499": "unlisted/boj14499.py",
    "boj21610": "turns/boj21610/clouds.py",
    "boj20057": "simulations/boj20057.py",
    "boj17143": "unlisted/boj17143.py",
    "boj2573": "unlisted/boj2573.py",
    "boj12100": "turns/boj12100/tiles.py",
    "boj15683": "turns/boj15683/cameras.py",
    "boj13460": "unlisted/boj13460.py",
    "boj15686": "simulations/boj15686.py",
    "programmers17679": "simulations/programmers17679.py",
    "programmers64061": "simulations/programmers64061.py",
    "programmers77485": "simulations/programmers77485.py",
    "programmers67259": "unlisted/pg67259.py",
    "swea1953": "unlisted/swea1953.py",
    "swea5656": "simulations/swea5656.py",
    "leetcode289": "simulations/leetcode289.py",
    "leetcode79": "simulations/leetcode79.py",
}
_QUEUE = "simulations/programmers67259.py"


def _programs(problem):
    found = {SOLUTIONS / _PYTHON[problem], *SOLUTIONS.glob(f"turns/{problem}/*.*")}
    found.update(SOLUTIONS.glob(f"simulations/{problem}.*"))
    return sorted(path for path in found if path.suffix != ".toml")


RIGHT: dict[str, list[Path]] = {problem: _programs(problem) for problem in _PYTHON}


def slip(problem, name, changes, source=None):
    return Slip(problem, name, source or _PYTHON[problem], changes, None, "")


_ONE_COST = {"state = (nr, nc, d)": "state = (nr, nc)"}
_TAKES_OFF_THE_TAIL = """\
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        snake.popleft()
"""
_MERGES_AGAIN = """\
            if merged and merged[-1] == tiles[i]:
                merged[-1] *= 2
                i += 1
"""
_MERGES_ONCE = """\
            if i + 1 < len(tiles) and tiles[i] == tiles[i + 1]:
                merged.append(tiles[i] * 2)
                i += 2
"""
_MOVES_IN_PLACE = """\
        if moved.get((r, c), (0,))[0] != size:
            continue
        del moved[r, c]
        if vertical:
"""
_CLEARS_THE_RAYS = """\
        best = min(best, search(index + 1, board))
        for d in mode:
            watch(board, x, y, d, 7, 0)
"""
_CLEARS_AT_ONCE = """\
marked.update(square)
                    for y, x in square:
                        board[y][x] = "."
"""
_SWIMS_BY_THE_PERIOD = """\
    period = 2 * (length - 1)
    at = (at + sign * speed) % period
    if at >= length:
        return period - at, -sign
"""
_SWIMS_EVERY_STEP = """\
    for _ in range(speed):
        if not 0 <= at + sign < length:
            sign = -sign
        at += sign
"""
_EVERY_SUBSET = "print(min(cost(chosen) for chosen in combinations(shops, keep)))"
_ONE_AT_A_TIME = """\
kept = []
for _ in range(keep):
    kept.append(min((shop for shop in shops if shop not in kept), key=lambda shop: cost([*kept, shop])))
print(cost(kept))"""
_FROM_999 = """\
best = 999
for chosen in combinations(shops, keep):
    best = min(best, cost(chosen))
print(best)"""

SLIPS = [
    slip(
        "boj17144",
        "spreads-in-place",
        {"delta[nx][ny] += share": "room[nx][ny] += share", "delta[x][y] -= share": "room[x][y] -= share"},
    ),
    slip("boj17144", "adds-the-purifier", {"sum(map(sum, room)) + 2": "sum(map(sum, room))"}),
    slip("boj17144", "spreads-only-above-five", {"room[x][y] > 0": "room[x][y] > 5"}),
    slip("boj16236", "trusts-the-search-order", {"min(prey)": "prey[0]"}),
    slip("boj16236", "leaves-the-nine", {"board[y][x] = 0\n\nlevel": "\nlevel"}),
    slip(
        "boj16236",
        "eats-the-nine",
        {"board[y][x] = 0\n\nlevel": "\nlevel", "board[a][b] <= level": "(board[a][b] <= level or board[a][b] == 9)"},
    ),
    slip("boj16236", "blocked-by-its-own-size", {"board[a][b] <= level": "board[a][b] < level"}),
    slip(
        "boj3190",
        "frees-the-tail-first",
        {_TAKES_OFF_THE_TAIL: "", "    if not (1 <= r": _TAKES_OFF_THE_TAIL + "    if not (1 <= r"},
    ),
    slip("boj3190", "leaves-the-apple", {"apples.remove((r, c))": "pass"}),
    slip("boj3190", "turns-a-second-early", {"turns[int(when)]": "turns[int(when) - 1]"}),
    slip("boj14499", "swaps-the-start", {"n, m, r, c, k =": "n, m, c, r, k ="}),
    slip("boj14499", "leaves-the-cell", {"        board[r][c] = 0\n": ""}),
    slip("boj14499", "prints-for-a-skipped-command", {"        continue": "        print(top)\n        continue"}),
    slip("boj21610", "wraps-the-diagonals", {"0 <= nr < N and 0 <= nc < N and water[nr][nc]": "water[nr % N][nc % N]"}),
    slip("boj21610", "counts-while-raining", {"+= 1\n\n    for r, c in moved:\n": "+= 1\n"}),
    slip("boj21610", "needs-more-than-two", {"water[r][c] >= 2": "water[r][c] > 2"}),
    slip("boj20057", "sends-55-percent", {"    nr, nc = r +": "    rest = amount * 55 // 100\n    nr, nc = r +"}),
    slip("boj20057", "turns-the-pattern-wrongly", {"dr * a + dc * s": "dr * (a if a == 2 else -a) + dc * s"}),
    slip("boj20057", "stops-before-the-top-row", {"range(2 * n - 1)": "range(2 * n - 2)"}),
    slip(
        "boj17143", "moves-in-place", {"moved = {}": "moved = dict(sharks)", "        if vertical:\n": _MOVES_IN_PLACE}
    ),
    slip("boj17143", "last-to-arrive-survives", {"(r, c) not in moved or moved[r, c][0] < size": "True"}),
    slip("boj17143", "forgets-the-new-direction", {"return period - at, -sign": "return period - at, sign"}),
    slip("boj2573", "melts-in-place", {"before = [row[:] for row in sea]": "before = sea"}),
    slip("boj2573", "loops-when-all-melts", {"    if regions == 0:\n        print(0)\n        break\n": ""}),
    slip("boj2573", "prints-the-year-when-all-melts", {"print(0)": "print(year)"}),
    slip("boj2573", "melts-below-zero", {"max(0, sea[r][c] - water)": "sea[r][c] - water"}),
    slip("boj12100", "merges-twice", {_MERGES_ONCE: _MERGES_AGAIN}),
    slip(
        "boj12100",
        "keeps-the-pushed-board",
        {"best = max(best, dfs(push_left(board),": "board[:] = push_left(board)\n        best = max(best, dfs(board,"},
    ),
    slip("boj12100", "four-moves", {"depth == 5": "depth == 4"}),
    slip("boj15683", "stops-at-a-camera", {"board[x][y] != 6": "board[x][y] in (0, 7)"}),
    slip(
        "boj15683",
        "clears-what-another-covers",
        {
            "def watch(board, x, y, d):": "def watch(board, x, y, d, old=0, new=7):",
            "board[x][y] == 0": "board[x][y] == old",
            "board[x][y] = 7": "board[x][y] = new",
            "        copy = [row[:] for row in board]\n": "",
            "watch(copy,": "watch(board,",
            "        best = min(best, search(index + 1, copy))\n": _CLEARS_THE_RAYS,
        },
    ),
    slip("boj15683", "misses-one-right-angle", {"[2, 3], [3, 0]]": "[2, 3]]"}),
    slip("boj13460", "wins-though-blue-follows", {"if new_blue == hole:": "if new_blue == hole and new_red != hole:"}),
    slip("boj13460", "eleven-tilts", {"tilts >= 10": "tilts > 10"}),
    slip("boj13460", "nine-tilts", {"tilts >= 10": "tilts >= 9"}),
    slip("boj13460", "backs-off-the-wrong-marble", {"red_steps > blue_steps": "red_steps < blue_steps"}),
    slip("boj15686", "keeps-shops-greedily", {_EVERY_SUBSET: _ONE_AT_A_TIME}),
    slip("boj15686", "starts-the-best-too-low", {_EVERY_SUBSET: _FROM_999}),
    slip("programmers17679", "clears-at-once", {"marked.update(square)\n": _CLEARS_AT_ONCE}),
    slip("programmers17679", "drops-one-cell", {"while y + 1 < m": "if y + 1 < m"}),
    slip("programmers17679", "only-the-samples-letters", {'board[r][c] != "."': 'board[r][c] in "RMAFNTJCBDE"'}),
    slip(
        "programmers64061",
        "reads-a-row",
        {"doll = board[i][move - 1]": "doll = board[move - 1][i]", "board[i][move - 1] = 0": "board[move - 1][i] = 0"},
    ),
    slip("programmers64061", "counts-pairs", {"answer += 2": "answer += 1"}),
    slip("programmers64061", "leaves-the-matched-doll", {"                basket.pop()\n": ""}),
    slip("programmers77485", "fills-by-rows", {"r * columns + c": "r * rows + c"}),
    slip("programmers77485", "corner-lost-from-the-grid", {"[left + 1] = corner": "[left + 1] = grid[top][left]"}),
    slip("programmers77485", "corner-lost-from-the-minimum", {"moved = [corner]": "moved = []"}),
    slip("programmers77485", "starts-the-minimum-too-low", {"moved = [corner]": "moved = [corner, 1000]"}),
    slip("programmers67259", "one-cost-a-cell-queue", _ONE_COST, _QUEUE),
    slip("programmers67259", "one-cost-a-cell-queue-with-ties", {**_ONE_COST, "price < best": "price <= best"}, _QUEUE),
    slip("programmers67259", "one-cost-a-cell-dijkstra-with-ties", {**_ONE_COST, "price < best": "price <= best"}),
    slip("programmers67259", "one-first-heading", {"[(0, 0, 0, 0), (0, 0, 0, 1)]": "[(0, 0, 0, 0)]"}),
    slip("programmers67259", "only-right-and-down", {", (0, -1), (-1, 0)]": "]"}),
    slip("swea1953", "checks-one-opening", {"(-dr, -dc) in PIPES[tunnel[nr][nc]]": "tunnel[nr][nc]"}),
    slip("swea1953", "one-step-too-many", {" if hours > 1 else []": "", "< hours": "<= hours"}),
    slip("swea1953", "steps-in-the-first-hour", {" if hours > 1 else []": ""}),
    slip("swea5656", "keeps-the-changed-board", {"[column[:] for column in columns]": "columns"}),
    slip("swea5656", "no-answer-when-cleared-early", {"shots == 0 or left == 0": "shots == 0"}),
    slip("swea5656", "keeps-the-last-best", {"    best = w * h\n": "", "for case in": "best = 180\nfor case in"}),
    slip("leetcode289", "counts-new-values", {"old = [row[:] for row in board]": "old = board"}),
    slip("leetcode289", "counts-itself", {" and (y, x) != (r, c)": ""}),
    slip("leetcode289", "wraps-at-minus-one", {"0 <= y < m and 0 <= x < n": "y < m and x < n"}),
    slip("leetcode79", "leaves-the-mark", {"            board[r][c] = word[i]\n": ""}),
    slip(
        "leetcode79",
        "tests-the-end-after-the-edge",
        {
            "            if i == len(word) - 1:\n                return True\n": "",
            "def dfs(r, c, i):\n": "def dfs(r, c, i):\n            if i == len(word):\n                return True\n",
        },
    ),
    slip("leetcode79", "uses-a-cell-twice", {'            board[r][c] = "#"\n': ""}),
    slip("leetcode79", "never-goes-left", {"(r, c - 1), ": ""}),
    slip("leetcode79", "wraps-round-by-a-negative-index", {"0 <= y < m and 0 <= x < n": "-m <= y < m and -n <= x < n"}),
    slip(
        "leetcode79",
        "goes-diagonally",
        {"(r, c + 1))": "(r, c + 1), (r + 1, c + 1), (r - 1, c - 1), (r + 1, c - 1), (r - 1, c + 1))"},
    ),
]
TOO_SLOW = [
    # Too slow only while most sharks survive, as when all swim alike. On a random full board they soon eat each other.
    slip("boj17143", "walks-every-step", {_SWIMS_BY_THE_PERIOD: _SWIMS_EVERY_STEP}),
    slip(
        "boj15686",
        "tries-every-ordering",
        {"import combinations": "import permutations", "in combinations(": "in permutations("},
    ),
]
