"""What a trace says of a program that goes wrong, and what is left of one that never ends."""

import pytest

from engine.grid.board import Box
from engine.languages.sites import UntraceableError
from engine.model.marks import Badges
from engine.tracing.moments import Pace
from engine.tracing.records import MOST_RECORDS, Kind
from engine.tracing.replay import View
from engine.tracing.summary import events_in
from tests.oracles.styles import STYLES

pytestmark = pytest.mark.slow

LONG_MAZE = "2 700\n" + ("1" * 700 + "\n") * 2
OPEN_MAZE = "3 4\n1111\n1111\n1111\n"
READ_MAZE = "n, m = map(int, input().split())\nmaze = [input() for _ in range(n)]\n"
SEARCHES = {
    "a.py": READ_MAZE
    + """dist = [[0] * m for _ in range(n)]
queue = [(0, 0, 1)]
while queue:
    r, c, d = queue.pop(0)
    dist[r][c] = d
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and not dist[y][x]:
            queue.append((y, x, d + 1))
print(dist[-1][-1])
""",
    "a.cpp": """#include <iostream>
#include <queue>
using namespace std;
int n, m, dist[9][9], dr[] = {1, 0, -1, 0}; string maze[9];
int main() {
    cin >> n >> m; for (int r = 0; r < n; r++) cin >> maze[r];
    queue<pair<int, int>> q; q.push({0, 0});
    while (!q.empty()) { auto [r, c] = q.front(); q.pop(); dist[r][c] = r + c + 1;
        for (int k = 0; k < 4; k++) { int y = r + dr[k], x = c + dr[3 - k];
            if (y >= 0 && x >= 0 && y < n && x < m && maze[y][x] == '1' && !dist[y][x]) q.push({y, x}); } }
    cout << dist[n - 1][m - 1];
}
""",
    "Main.java": """import java.util.*;
public class Main {
    public static void main(String[] a) {
        Scanner in = new Scanner(System.in); int n = in.nextInt(), m = in.nextInt();
        int[][] dist = new int[n][m]; int[] dr = {1, 0, -1, 0};
        Queue<int[]> q = new ArrayDeque<>(); q.add(new int[] {0, 0, 1});
        while (!q.isEmpty()) { int[] at = q.poll();
            dist[at[0]][at[1]] = at[2];
            for (int k = 0; k < 4; k++) { int y = at[0] + dr[k], x = at[1] + dr[3 - k];
                if (y >= 0 && x >= 0 && y < n && x < m && dist[y][x] == 0) q.add(new int[] {y, x, at[2] + 1}); } }
        System.out.println(dist[n - 1][m - 1]);
    }
}
""",
}
"""Each marks a cell when it comes out of the queue, and pushes on line 10."""
OVERRUNS = {
    "a.py": "t = [[0] * 4 for _ in range(3)]\nfor c in range(5):\n    t[1][c] = c + 1\n",
    "a.js": "const t = [[0, 0, 0, 0], [1, 2, 3, 4], [0, 0, 0, 0]];\nfor (let c = 4; c < 5; c++)\n t[c][0] = 1;\n",
    "a.c": "int t[3][4];\nint main(void) { for (int c = 0; c < 5; c++)\n t[1][c] = c + 1; }\n",
    "a.cpp": "#include <vector>\nint main() { std::vector<std::vector<int>> t(3, std::vector<int>(4));\n"
    " for (int c = 0; c < 5; c++) t[1][c] = c + 1; }\n",
    "Main.java": "public class Main { public static void main(String[] a) {\n int[][] t = new int[3][4];\n"
    " for (int c = 0; c < 5; c++) t[1][c] = c + 1; } }\n",
}


@pytest.mark.parametrize("name", OVERRUNS)
def test_an_index_out_of_range_has_its_line_and_the_replay_lasts_until_then(traced, name):
    run = traced(name, OVERRUNS[name])
    used, last = ("t[4][…]", 2) if name == "a.js" else ("t[1][4]", 3)  # JavaScript lets a row grow.
    assert run.warnings == [(3, f"Line 3 uses {used}. The index 4 is out of range: it must be from 0 to {last}.")]
    assert run.tables["t"][1] == [1, 2, 3, 4]
    moment = run.replay.alarms[0].moments[0]
    assert [each.text for each in run.replay.narration(moment, moment, View()).variables] == ["c = 4"]


@pytest.mark.parametrize(("index", "warned"), [("c - 1", True), ("-1", False), ("-c - 1", False), ("~c", False)])
def test_a_negative_index_is_a_warning_unless_it_is_written_as_one(traced, index, warned):
    run = traced("a.py", READ_MAZE + f"for c in range(m):\n    print(maze[0][{index}])\n")
    assert [(line, "means 3" in words) for line, words in run.warnings] == [(4, True)] * warned


@pytest.mark.parametrize(("use", "warned"), [("seen[1][2] = 7", True), ("print(seen[1][2])", False)])
def test_rows_that_are_one_object_are_a_warning_once_they_are_written_to(traced, use, warned):
    run = traced("a.py", READ_MAZE + f"seen = [[0] * m] * n\n{use}\n")
    assert [(line, "one object" in words) for line, words in run.warnings] == [(4, True)] * warned
    assert run.tables["seen"] == [[0, 0, 7 * warned, 0]] * 3


@pytest.mark.parametrize("name", SEARCHES)
def test_a_cell_that_is_queued_again_and_again_is_a_warning_though_the_answer_is_right(traced, name):
    run = traced(name, SEARCHES[name], problem="boj2178")
    ((line, words),) = run.warnings
    assert (run.outcome.verdict, line) == ("AC", 10) and "again and again" in words
    (queue,) = run.replay.trace.queues
    # There are ten shortest ways to the far corner, and it is queued for each of them.
    assert max(run.replay.marks.waiting_in(queue, int(at))[2, 3] for at in queue.moments) == 10


def test_a_last_table_may_count_from_another_number_and_its_first_wrong_write_is_found(traced):
    text = READ_MAZE + (
        "far = [[-1] * m for _ in range(n)]\nfor r in range(n):\n    for c in range(m):\n"
        "        far[r][c] = int(maze[r][c]) - 1 + r + c + (r + c > 3)\nprint(far[-1][-1] + 1)\n"
    )
    replay = traced("a.py", text, problem="boj2178").replay
    match, difference = replay.comparison.match, replay.difference
    assert (match.table.name, match.offset, difference.source[1:], difference.turn) == ("far", -1, (6, 6), 2)
    assert [each[1:] for each in difference.cells] == [([1, 3], 5, 4), ([2, 2], 5, 4), ([2, 3], 6, 5)]
    assert str(difference.detail).startswith("far[1][3] ends as 5, where the reference has 4. 2 more cells differ.")


def test_no_line_is_blamed_where_nothing_matches(traced):
    text = READ_MAZE + "t = [[0] * m for _ in maze]\nfor k in range(n * m):\n    t[k // m][k % m] += k * k\n"
    replay = traced("a.py", text, problem="boj2178").replay
    assert replay.difference is None and "no line is blamed" in str(replay.comparison.words)


def test_every_stop_shows_the_table_as_the_writes_before_it_left_it_in_any_order(traced):
    style = next(each for each in STYLES if each.file == "globals.py")
    replay = traced(style.file, style.text, "3 4\n1101\n0111\n1101\n", "boj2178").replay
    table, cells, expected = replay.comparison.match.table, {}, {}
    writes = [each for each in events_in(replay.trace) if each["kind"] == "write" and each["table"] == table.name]
    for moment, event in zip(table.writes.tolist(), writes, strict=True):
        cells[event["row"], event["col"]] = event["value"]
        expected[moment] = dict(cells)
    stops = [moment for moment in replay.timeline.stops[Pace.WRITE].tolist() if moment in expected]
    assert len(stops) >= 8
    for moment in (*stops[::-2], *stops[::3]):
        assert {cell: table.at(moment).bits[cell] for cell in expected[moment]} == expected[moment]


def test_sets_and_dicts_of_places_are_drawn(traced):
    text = READ_MAZE + "seen, far = set(), {}\nfor k in range(3):\n    seen.add((k, k + 1))\n    far[k, 1] = 5 * k\n"
    run = traced("a.py", text)
    (seen,) = run.replay.trace.queues
    assert run.replay.marks.waiting_in(seen, run.replay.timeline.end).tolist() == [
        [0, 1, 0, 0],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
    ]
    assert [row[1] for row in run.tables["far"]] == [0, 5, 10] and not run.notes


def test_an_endless_loop_keeps_a_million_events_and_says_so(traced):
    text = "int t[3][4];\nint main(void) { for (unsigned k = 0;; k++) t[k % 3][k % 4] = k; }\n"
    run = traced("a.c", text, plainly=False)
    assert (run.outcome.verdict, len(run.replay.trace.run)) == ("TLE", MOST_RECORDS) and "1,000,000" in run.notes
    steps = run.replay.steps(View())
    assert str(steps[200_000].sentence) == f"Line 2 wrote t[{200_000 % 3}][0] = 200000."


def test_a_traced_run_that_prints_something_else_is_pointed_out(traced):
    assert "differs" in traced("a.py", READ_MAZE + "import os\nprint(maze[0][0], os.urandom(8))\n").notes


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("a.c", "int t[3][4], gw_cell;\nint main(void) { t[0][0] = gw_cell; }\n", "does not build"),
    ],
)
def test_source_that_cannot_be_traced_gets_the_reason(traced, name, text, reason):
    with pytest.raises(UntraceableError, match=reason):
        traced(name, text)


def test_a_wrong_answer_on_a_board_that_the_judge_would_never_give_says_so(traced):
    right, closed = (traced("a.py", "print(99)\n", given, "boj2178") for given in (OPEN_MAZE, "2 2\n10\n01\n"))
    assert not right.outcome.hints and "never give" in str(closed.outcome.hints[0])


PADDED_BOX = """#include <stdio.h>
int box[50][50], n, m;
void fill(int r, int c) {
    if (r < LOW || c < LOW || r > n - SHORT || c > m - SHORT || box[r + 1][c + 1]) return;
    box[r + 1][c + 1] = 7;
    fill(r + 1, c), fill(r, c + 1), fill(r - 1, c), fill(r, c - 1);
}
int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) if (scanf("%d", &box[r][c]) && box[r][c] < 0) return 1;
    fill(0, 0);
}
"""


@pytest.mark.parametrize(("low", "short", "lines"), [(0, 1, []), (0, 0, [5]), (-1, 1, [5]), (-1, 0, [])])
def test_a_search_that_strays_into_the_padding_on_one_side_is_a_warning_and_moves_no_table(traced, low, short, lines):
    run = traced("a.c", PADDED_BOX.replace("LOW", str(low)).replace("SHORT", str(short)), "2 3\n0 0 1\n0 1 0\n")
    assert [line for line, words in run.warnings] == lines and all("outside the board" in w for _, w in run.warnings)
    assert [each.origin for each in run.replay.trace.placements.values()] == [(1, 1)]


def test_the_replay_of_several_cases_is_of_the_last_with_what_the_others_left(traced):
    text = """#include <stdio.h>
#include <string.h>
int field[51][51], seen[51][51], cases, m, n, k, x, y;
int main(void) {
    for (scanf("%d", &cases); cases--; puts("1")) {
        memset(field, 0, sizeof field);
        for (scanf("%d %d %d", &m, &n, &k); k--; field[x][y] = 1) scanf("%d %d", &x, &y);
        for (x = 0; x < m; x++) for (y = 0; y < n; y++) if (field[x][y]) seen[x][y]++;
    }
}
"""
    given = "2\n5 3 3\n0 0\n4 2\n2 1\n4 4 2\n0 0\n1 0\n"
    replay = traced("a.c", text, given, "boj1012").replay
    assert {(each.axes, each.origin) for each in replay.trace.placements.values()} == {((1, 0), (0, 0))}
    sentences = [str(step.sentence) for step in replay.steps(View())]
    assert next(each for each in sentences if "seen" in each).startswith("Line 8 wrote seen[0][0] = 2")


@pytest.mark.parametrize(
    ("test", "warned"), [("y + x > r + c", True), ("(y, x) == (1, 1) != (r, c) or not dist[y][x]", False)]
)
def test_a_cell_that_is_marked_as_it_goes_in_may_go_in_once_from_each_neighbour(traced, test, warned):
    text = READ_MAZE + (
        "dist, queue = [[0] * m for _ in maze], [(0, 0)]\nwhile queue:\n    r, c = queue.pop(0)\n"
        f"    for y, x in (r + 1, c), (r, c + 1):\n        if y < n and x < m and ({test}):\n"
        "            dist[y][x] = dist[r][c] + 1\n            queue.append((y, x))\n"
    )
    run = traced("a.py", text, "4 4\n" + "1111\n" * 4)
    assert ["Test whether" in words for _, words in run.warnings] == [True] * warned


def test_cells_that_a_crash_never_reached_are_not_said_to_be_wrong(traced):
    text = READ_MAZE + "far = [[0] * m for _ in maze]\nfor c in range(9):\n    far[0][c] = int(maze[0][0]) + c\n"
    replay = traced("a.py", text, problem="boj2178").replay
    assert not replay.difference and str(replay.steps()[-1].sentence) == "The run was cut short here."


def test_a_memo_that_counts_towards_the_goal_is_known_too(traced):
    style = next(each for each in STYLES if each.file == "allocated.c")
    match = traced(style.file, style.text, "3 3\n9 8 7\n8 6 5\n7 2 1\n", "boj1520").replay.comparison.match
    assert (match.theirs.name, match.expected.tolist()) == ("to_goal", [[6, 3, 1], [3, 2, 1], [1, 1, 1]])


FILLING_FAR = {
    "a.py": READ_MAZE
    + "t = [[0] * 800 for _ in range(800)]\nfor r in range(n):\n    for c in range(m): CELL = r + c + 1",
    "a.c": 'int t[800][800], n, m;\nint main() { scanf("%d %d", &n, &m);\n'
    "for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) CELL = r + c + 1; }",
    "Main.java": "class Main { public static void main(String[] a) { int[][] t = new int[800][800];\n"
    "for (int r = 0; r < 2; r++) for (int c = 0; c < 700; c++) CELL = r + c + 1; } }",
}


@pytest.mark.parametrize(("name", "turned"), [("a.py", False), ("a.c", False), ("a.c", True), ("Main.java", True)])
def test_a_long_thin_board_is_replayed_whichever_way_it_lies_in_a_large_table(traced, name, turned):
    run = traced(name, FILLING_FAR[name].replace("CELL", "t[c][r]" if turned else "t[r][c]"), LONG_MAZE)
    wanted = [[r + c + 1 for c in range(700)] for r in range(2)]
    assert run.tables["t"] == ([[*pair] for pair in zip(*wanted, strict=True)] if turned else wanted)


MAZE_SEARCH = (
    READ_MAZE
    + """far = [[int(cell) for cell in row] for row in maze]
queue = [(0, 0)]
for r, c in queue:
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and far[y][x] == 1:
            far[y][x] = far[r][c] + 1
            queue.append((y, x))
"""
)
WALL_SEARCH = (
    READ_MAZE
    + """far = [[[UNSEEN] * 2 for _ in row] for row in maze]
far[0][0][0], queue = FIRST, [(0, 0, 0)]
for r, c, broken in queue:
    for y, x in (r, c + 1), (r + 1, c):
        if y < n and x < m and (now := broken + int(maze[y][x])) < 2 and far[y][x][now] == UNSEEN:
            far[y][x][now] = NEXT
            queue.append((y, x, now))
print(0)
"""
)


def test_a_harmless_write_is_not_blamed_when_the_output_is_read_from_a_right_cell(traced):
    run = traced("a.py", MAZE_SEARCH + "print(far[n - 1][m - 1] + 1)\n", problem="boj2178")
    assert run.outcome.verdict == "WA" and run.tables["far"][0][0] == 3 and run.replay.difference is None


def test_truth_values_are_not_taken_for_distances(traced):
    text = WALL_SEARCH.replace("UNSEEN", "False").replace("FIRST", "True").replace("NEXT", "True")
    assert traced("a.py", text, "3 3\n010\n000\n110\n", "boj2206").replay.comparison.match is None


def test_a_shift_that_begins_midway_is_not_taken_for_another_way_of_counting(traced):
    text = (
        WALL_SEARCH.replace("UNSEEN", "0").replace("FIRST", "1").replace("NEXT", "far[r][c][broken] + (now == broken)")
    )
    replay = traced("a.py", text, "1 5\n01000\n", "boj2206").replay
    assert "agrees" not in str(replay.comparison.words)
    assert replay.difference is None or replay.difference.source.first == 8


@pytest.mark.parametrize(
    "text",
    [
        "walls = []\nfor r in range(n):\n    for c in range(m):\n        if (maze[r] + '')[c] == '0': walls.append((r, c))\n",
        "walls = [(0, r, c) for r in range(n) for c in range(m) if maze[r][c] == '0']\n",
    ],
    ids=["pairs", "with a kind first"],
)
def test_a_list_of_the_boards_own_cells_is_drawn_on_them(traced, text):
    replay = traced("a.py", READ_MAZE + text, "4 4\n1111\n1101\n1110\n1101\n").replay
    (walls,) = replay.trace.queues
    assert replay.marks.waiting_in(walls, replay.timeline.end).tolist() == [
        [0] * 4,
        [0, 0, 1, 0],
        [0, 0, 0, 1],
        [0, 0, 1, 0],
    ]


def test_a_list_of_places_is_no_table(traced):
    text = READ_MAZE + "wet = [[1, 2], [2, 0], [0, 3]]\nprint([maze[wet[i][0]][wet[i][1]] for i in range(3)])\n"
    assert [*traced("a.py", text).tables] == ["maze"]


def test_pieces_that_move_within_their_list_are_not_queued_again(traced):
    text = READ_MAZE + (
        "pieces = [(0, 0), (1, 0)]\nfor _ in range(3):\n    for i in range(2):\n"
        "        pieces[i] = ((pieces[i][0] + 1) % n, 0)\n    print(maze[0][0])\n"
    )
    run = traced("a.py", text)
    assert run.replay.trace.queues and not run.warnings


@pytest.mark.parametrize(("depth", "verdict"), [(990, ""), (1005, "RE")])
def test_the_traced_run_has_just_the_plain_runs_depth(traced, depth, verdict):
    text = READ_MAZE + f"def down(k):\n    return maze[0][0] if k == {depth} else down(k + 1)\nprint(down(0))\n"
    run = traced("a.py", text)
    assert (run.outcome.run.fault or "", run.notes) == (verdict, "")


C_SEARCH = """#include <stdio.h>
typedef struct { int r, c; } Spot;
int seen[9][9], n, m, head, tail; DECLARED;
int main(void) {
    scanf("%d %d", &n, &m);
    int r = 0, c = 0, y = 0, x = 0;
    PUT; seen[0][0] = 1;
    while (head < tail) {
        TAKE;
        for (int k = 0; k < 2; k++) {
            y = r + k, x = c + 1 - k;
            if (y < n && x < m && !seen[y][x]) { seen[y][x] = 1; PUT; }
        }
    }
}
"""
BUILT_QUEUES = {
    "two.c": ("int qr[99], qc[99]", "qr[tail] = y; qc[tail++] = x", "r = qr[head], c = qc[head++]"),
    "rows.c": ("int q[99][2]", "q[tail][0] = y; q[tail][1] = x; tail++", "r = q[head][0]; c = q[head][1]; ++head"),
    "structs.c": ("Spot q[99]", "q[tail++] = (Spot){y, x}", "Spot at = q[head++]; r = at.r, c = at.c"),
}
TWO_QUEUES = """import java.util.*;
class Main { public static void main(String[] a) {
    boolean[][] seen = new boolean[3][4];
    Deque<Integer> rows = new ArrayDeque<>(), cols = new ArrayDeque<>(); rows.add(0); cols.add(0); seen[0][0] = true;
    while (!rows.isEmpty()) { int r = rows.poll(), c = cols.poll();
        for (int k = 0; k < 2; k++) { int y = r + k, x = c + 1 - k;
            if (y < 3 && x < 4 && !seen[y][x]) { seen[y][x] = true; rows.add(y); cols.add(x); } } } } }
"""


@pytest.mark.parametrize("name", [*BUILT_QUEUES, "Main.java"])
def test_a_queue_that_is_built_from_parts_holds_what_a_plain_one_would(traced, name):
    text = C_SEARCH if name in BUILT_QUEUES else TWO_QUEUES
    for word, code in zip(("DECLARED", "PUT", "TAKE"), BUILT_QUEUES.get(name, ()), strict=False):
        text = text.replace(word, code)
    run, order, expected = traced(name, text), [(0, 0)], []
    for at, (row, col) in enumerate(order):
        expected.append(sorted(order[at + 1 :]))
        order += [
            each for each in ((row, col + 1), (row + 1, col)) if each[0] < 3 and each[1] < 4 and each not in order
        ]
    (queue,) = run.replay.trace.queues
    waiting = (run.replay.marks.waiting_in(queue, int(at)) for at in queue.of_kind(Kind.POP))
    assert [[*zip(*each.nonzero(), strict=True)] for each in waiting] == expected and [*run.tables] == ["seen"]


CELLS_THAT_HOLD = {
    "lists.py": "t = [[[] for _ in range(4)] for _ in range(3)]\nt[1][2].append((5, 6))\ncell = t[1][2]\ncell.append((7, 8))\n",
    "lists.js": "const t = [0, 1, 2].map(() => [[], [], [], []])\nt[1][2].push([5, 6])\nconst cell = t[1][2]\ncell.push([7, 8])\n",
    "lists.cpp": "#include <vector>\nstruct B { int m, s; B(int m, int s) : m(m), s(s) {} };\nstd::vector<B> t[3][4];\n"
    "int main() { t[1][2].push_back(B(5, 6)); auto &cell = t[1][2]; cell.emplace_back(7, 8); }\n",
    "Lists.java": "import java.util.*;\nclass Main { static class B { int m, s; B(int a, int b) { m = a; s = b; } }\n"
    "public static void main(String[] a) { List<B>[][] t = new List[3][4]; t[1][2] = new ArrayList<>();\n"
    "t[1][2].add(new B(5, 6)); List<B> cell = t[1][2]; cell.add(new B(7, 8)); } }\n",
    "records.c": "struct B { int m; short s; } t[3][4];\nint main(void) { t[1][2] = (struct B){5, 0}; t[1][2].s = 6; }\n",
    "records.py": "class B:\n    def __init__(self): self.m, self.s = 5, 0\nt = [[None] * 4 for _ in range(3)]\n"
    "t[1][2] = B()\nt[1][2].s = 6\n",
}


@pytest.mark.parametrize("name", CELLS_THAT_HOLD)
def test_a_cell_shows_the_list_or_the_record_that_it_holds(traced, name):
    (badges,) = (
        each for each in traced(name, CELLS_THAT_HOLD[name]).replay.steps()[-1].marks if isinstance(each, Badges)
    )
    assert badges.texts == {Box.at(1, 2): "5 6" if "records" in name else "5 6\n7 8"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "constant.cpp",
            "#include <algorithm>\nstruct S { static const int INF = 99; };\nint t[3][4];\nint main() { for (int c = 0; c < 4; c++) t[1][c] = std::min(98 + c, S::INF); }",
        ),
        (
            "inline.c",
            "int t[3][4];\ninline int least(int a, int b) { return a < b ? a : b; }\nint main() { for (int c = 0; c < 4; c++) t[1][c] = least(98 + c, 99); }",
        ),
    ],
)
def test_a_program_that_links_only_when_optimised_is_replayed(traced, name, text):
    assert [98, 99, 99, 99] in traced(name, text).tables["t"]
