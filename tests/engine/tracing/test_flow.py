"""Turns, phases, variables, prints, pieces and calls, as each language's replay has them."""

import pytest

from engine.model.marks import Token
from engine.tracing.moments import Pace
from engine.tracing.replay import View
from engine.tracing.summary import turns_in

ROOM = "3 4\n0 0 0 0\n0 9 0 0\n0 0 0 0\n"
WALKERS = {
    "a.py": """n, m = map(int, input().split()); room = [[*map(int, input().split())] for _ in range(n)]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]; r = c = d = best = 0
def paint(t):
    global best; room[r][c] = t + 1; best = max(best, r + c)

for t in range(6):
    paint(t)
    while not (0 <= r + dr[d] < n and 0 <= c + dc[d] < m): d = (d + 1) % 4
    r += dr[d]; c += dc[d]; print("at", r, c)

""",
    "a.js": """const [[n, m], ...room] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number))
const dr = [0, 1, 0, -1], dc = [1, 0, -1, 0]; let r = 0, c = 0, d = 0, best = 0
const paint = (t) => {
    room[r][c] = t + 1; best = Math.max(best, r + c) }

for (let t = 0; t < 6; t++) {
    paint(t)
    while (!room[r + dr[d]] || c + dc[d] < 0 || c + dc[d] >= m) d = (d + 1) % 4
    r += dr[d]; c += dc[d]; console.log("at", r, c)
}
""",
    "a.c": """#include <stdio.h>
int room[9][9], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, n, m, r = 0, c = 0, d = 0, best;
void paint(int t) {
    room[r][c] = t + 1; if (r + c > best) best = r + c; }
int main(void) { scanf("%d %d", &n, &m); for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);
for (int t = 0; t < 6; t++) {
    paint(t);
    while (r + dr[d] < 0 || r + dr[d] >= n || c + dc[d] < 0 || c + dc[d] >= m) d = (d + 1) % 4;
    r += dr[d]; c += dc[d]; printf("at %d %d\\n", r, c);
} }
""",
    "a.cpp": """#include <iostream>
int room[9][9], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, n, m; int main() { std::ios::sync_with_stdio(false); int r = 0, c = 0, d = 0, best = 0;
auto paint = [&](int t) {
    room[r][c] = t + 1; best = std::max(best, r + c); };
std::cin >> n >> m; for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) std::cin >> room[i][j];
for (int t = 0; t < 6; ++t) {
    paint(t);
    while (r + dr[d] < 0 || r + dr[d] >= n || c + dc[d] < 0 || c + dc[d] >= m) ++d %= 4;
    r += dr[d], c += dc[d]; std::cout << "at " << r << ' ' << c << std::endl;
} }
""",
    "Main.java": """class Main {
static int[][] room; static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0}; static int r, c, d, best;
static void paint(int t) {
    room[r][c] = t + 1; best = Math.max(best, r + c); }
public static void main(String[] args) { java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(), m = in.nextInt(); room = new int[n][m]; for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) room[i][j] = in.nextInt();
turns: for (int t = 0; t < 6; t++) {
    paint(t);
    while (r + dr[d] < 0 || r + dr[d] >= n || c + dc[d] < 0 || c + dc[d] >= m) d = (d + 1) % 4;
    r += dr[d]; c += dc[d]; System.out.println("at " + r + " " + c);
} } }
""",
}
"""Each walks round the room for six turns. `paint` is on lines 3 and 4, and the main loop begins on line 6."""
WALK = [(0, 1, 0), (0, 2, 0), (0, 3, 0), (1, 3, 1), (2, 3, 1), (2, 2, 2)]
"""The row, the column and the heading after each turn."""


@pytest.mark.parametrize("name", WALKERS)
def test_a_walk_has_its_turns_phases_variables_prints_and_piece(traced, name):
    run = traced(name, WALKERS[name], ROOM)
    replay, turns = run.replay, run.replay.watched.turns
    assert not run.notes and replay.usual_pace is Pace.PHASE
    told = [*turns_in(replay.watched)]
    assert [each["line"] for each in told] == [6] * 6
    assert [tuple(each["variables"][key] for key in "trcd") for each in told] == [(t, *at) for t, at in enumerate(WALK)]
    assert [turns.source_of(each) for each in turns.phases_of(3)] == [("paint", 3, 4), ("", 8, 8), ("", 9, 9)]

    steps = replay.steps(View(Pace.TURN))
    for turn, (row, col, heading) in enumerate(WALK, 1):
        (piece,) = (each for each in steps[turn].marks if isinstance(each, Token))
        assert (piece.cell, piece.facing) == ((row, col), [(0, 1), (1, 0), (0, -1)][heading])
        assert str(steps[turn].sentence) == f"After turn {turn} of 6. Printed: at {row} {col}"
        painted = WALK[turn - 2][:2] if turn > 1 else (0, 0)
        assert [*zip(*steps[turn].marks[0].grid.nonzero(), strict=True)] == [painted]

    first, second = (int(turns.phase_ends[turns.phases_of(4).start + at]) for at in (-1, 0))
    inside = replay.narration(second, first, View(Pace.PHASE))
    assert inside.calls.endswith("paint()") and {each.text for each in inside.variables if each.is_new} == {
        "t = 4",
        "best = 4",
    }
    best = next(each.variable for each in inside.variables if each.variable.name == "best")
    assert [*map(replay.trace.text_at, replay.trace.variables.changes(best))][-5:] == ["1", "2", "3", "4", "5"]
    assert len(replay.with_main_loop(8).watched.turns) == 2  # It turns at two corners.


SUMS = {
    "a.py": "t = [[0] * 4] * 3; s = 0\nfor i in range(600000): s += i % 7\nprint(t[0][0], s)\n",
    "a.js": "const t = [[0, 0], [0, 0]]; let s = 0\nfor (let i = 0; i < 600000; i++) s += i % 7\nconsole.log(t[0][0], s)\n",
    "a.c": "int t[3][4], s;\nint low(int i) { return i % 7; }\nint main(void) { for (int i = 0; i < 600000; i++) s += low(i); return t[0][0]; }\n",
    "Main.java": "class Main { static int s; public static void main(String[] a) { int[][] t = new int[3][4];\nfor (int i = 0; i < 600000; i++) s += i % 7; System.out.println(t[0][0]); } }\n",
}


@pytest.mark.parametrize("name", SUMS)
def test_a_long_loop_of_arithmetic_takes_little_room_and_its_variables_end_true(traced, name):
    replay = traced(name, SUMS[name]).replay
    end = replay.timeline.end
    assert end < 25_000 and f"s = {sum(i % 7 for i in range(600_000))}" in [
        each.text for each in replay.narration(end, end, View()).variables
    ]


CHOOSING = """n, m = map(int, input().split()); room = [[*map(int, input().split())] for _ in range(n)]
def choose(row, total):
    if row == 2:
        return
    for col in (0, 2, 3):
        room[row][col] = 5
        choose(row + 1, total + col)
        room[row][col] = 0
choose(0, 0)
"""


def test_backtracking_is_a_tree_of_calls_each_with_its_board_and_its_own_variables(traced):
    replay = traced("a.py", CHOOSING, ROOM).replay
    stops = replay.timeline.stops[replay.usual_pace].tolist()
    assert replay.usual_pace is Pace.CALL and len(stops) == 1 + 3 + 9 + 1
    root, first, second = replay.calls.around(stops[7])  # The second call of the second call.
    assert [(each.text, each.is_open, each.is_made) for each in first.calls] == [
        ("choose(1, 0)", False, True),
        ("choose(1, 2)", True, True),
        ("choose(1, 3)", False, False),
    ]
    assert root.calls[0].cells.sum() == 9 and second.calls[2].cells.tolist() == [[0, 0, 5, 0], [0, 9, 0, 5], [0] * 4]
    assert second.calls[2].changed.nonzero() == ([1], [3])
    undoing = int(replay.trace.tables[0].writes[-1])
    assert {"row = 0", "total = 0", "col = 3"} <= {each.text for each in replay.narration(undoing, 0, View()).variables}


def test_a_function_that_calls_itself_for_each_move_has_a_turn_for_each_call(traced):
    text = CHOOSING.split("def")[0] + "def go(r, c):\n    room[r][c] = 2\n    if c < 3: go(r, c + 1)\ngo(2, 0)\n"
    watched = traced("a.py", text, ROOM).replay.watched
    assert len(watched.turns) == 4 and watched.pieces[0].cells.tolist() == [[2, col] for col in range(4)]


def test_the_loop_over_the_cases_is_not_the_main_loop(traced):
    text = (
        "for _ in range(int(input())):\n    n, m = map(int, input().split())\n"
        "    a = [[*map(int, input().split())] for _ in range(n)]\n    for day in range(5):\n        a[1][1] += a[0][0] + 1\n"
    )
    turns = traced("a.py", text, "2\n" + ROOM * 2).replay.watched.turns
    assert (turns.source.first, len(turns)) == (4, 5)


def test_an_object_changed_by_its_method_and_a_name_set_in_a_header_have_their_true_values(traced):
    text = (
        "class Die:\n    def __init__(self): self.top = 1\n    def roll(self): self.top += 2\n"
        "die, left = Die(), [0, 5, 6]\nwhile side := left.pop():\n    die.roll()\n"
    )
    told = [each["variables"] for each in turns_in(traced("a.py", text).replay.watched)]
    assert [(each["side"], each["die"]) for each in told] == [(6, "(top=3)"), (5, "(top=5)")]


def test_a_cell_that_is_handed_to_exchange_is_seen_to_change(traced):
    text = "#include <utility>\nint t[3][4];\nint main() { int old = std::exchange(t[1][2], 7); return old; }\n"
    assert traced("a.cpp", text).tables["t"][1][2] == 7


def test_a_program_that_does_nothing_has_a_replay_of_one_step(traced):
    assert [str(step.sentence) for step in traced("a.py", "pass\n").replay.steps()] == ["The end of the run."]
