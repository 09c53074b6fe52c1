"""Wrong programs that random boards in fresh processes would pass, and hints that must not be given."""

import numpy as np
import pytest

from engine.base.errors import CancelledError
from engine.formats.reader import read_text
from engine.formats.reading_choice import Hints
from engine.judge.program import Options
from engine.languages.crash_signs import compile_error_of
from engine.languages.native.compilers import Compiler
from engine.problems.catalog import find_problem
from engine.stress.constants import climbing, constants_in
from engine.stress.search import check
from engine.stress.trials import Examiner
from tests.engine.one_board import judged_on
from tests.oracles.classic_mistakes import slip
from tests.oracles.compilers import require_sanitizers
from tests.oracles.mistakes import SOLUTIONS

pytestmark = pytest.mark.slow

MARKING_IN_BRACES = """
    for (INT r = 0; r < ROWS; r++) for (INT c = 0; c < COLS; c++) if (a[r][c] == 0) {
        for (INT y = 0; y < ROWS; y++) if (a[y][c] != 0) a[y][c] = MARK;
        for (INT x = 0; x < COLS; x++) if (a[r][x] != 0) a[r][x] = MARK;
    }
    for (INT r = 0; r < ROWS; r++) for (INT c = 0; c < COLS; c++) if (a[r][c] == MARK) a[r][c] = 0;
"""
MARKING_IN_PYTHON = """class Solution:
    def setZeroes(self, a):
        rows, cols, mark = [0 in row for row in a], [0 in col for col in zip(*a)], -(10**6) - 7
        for r, row in enumerate(a):
            row[:] = [mark if rows[r] or cols[c] else v for c, v in enumerate(row)]
            row[:] = [0 if v == mark else v for v in row]
"""


def marking(head, tail, **words):
    body = MARKING_IN_BRACES
    for word, spelled in {"INT": "int", "ROWS": "a.length", "COLS": "a[0].length", **words}.items():
        body = body.replace(word, spelled)
    return head + body + tail


MARKERS = {
    "a.py": (-1_000_007, MARKING_IN_PYTHON),
    "a.java": (
        -(2**31) + 77,
        marking("class Solution { void setZeroes(int[][] a) {", "} }", MARK="Integer.MIN_VALUE + 77"),
    ),
    "a.js": (10**9 + 9, marking("var setZeroes = function (a) {", "};", INT="let", MARK="1e9 + 9")),
    "a.c": (
        0x3F3F3F3F,
        marking("#define MARK 0x3f3f3f3f\nvoid setZeroes(int** a, int n, int* m) {", "}", ROWS="n", COLS="*m"),
    ),
    "a.cpp": (
        1 << 20,
        marking(
            "struct Solution { void setZeroes(vector<vector<int>>& a) {",
            "} };",
            ROWS="a.size()",
            COLS="a[0].size()",
            MARK="(1 << 20)",
        ),
    ),
}
KEEPING = {
    "a.py": "best = 0\nclass Solution:\n    def maximalSquare(self, a):\n        global best\n        t = {}\n"
    "        for r, row in enumerate(a):\n            for c, v in enumerate(row):\n                if v == '1':\n"
    "                    t[r, c] = 1 + min(t.get((r - 1, c), 0), t.get((r, c - 1), 0), t.get((r - 1, c - 1), 0))\n"
    "                    best = max(best, t[r, c])\n        return best * best",
    "a.java": """class Solution { static int best; public int maximalSquare(char[][] a) {
        int[][] t = new int[a.length + 1][a[0].length + 1];
        for (int r = 0; r < a.length; r++) for (int c = 0; c < a[0].length; c++) if (a[r][c] == '1')
            best = Math.max(best, t[r + 1][c + 1] = 1 + Math.min(t[r][c], Math.min(t[r + 1][c], t[r][c + 1])));
        return best * best; } }""",
    "a.c": """int best, t[301][301]; int min(int a, int b) { return a < b ? a : b; }
    int maximalSquare(char** a, int n, int* m) {
        for (int r = 0; r < n; r++) for (int c = 0; c < *m; c++) {
            t[r + 1][c + 1] = a[r][c] == '1' ? 1 + min(t[r][c], min(t[r + 1][c], t[r][c + 1])) : 0;
            if (t[r + 1][c + 1] > best) best = t[r + 1][c + 1]; }
        return best * best; }""",
}
PEEKING = """struct Solution { vector<int> spiralOrder(vector<vector<int>>& a) {
    vector<int> order; int r = 0, c = -1, down = 0, across = 1, height = a.size(), width = a[0].size();
    for (int steps[] = {width, height - 1}, turn = 0; steps[turn % 2]; steps[turn++ % 2]--) {
        for (int step = 0; step < steps[turn % 2]; step++) order.push_back(a[r += down][c += across]);
        swap(down, across), across = -across;
    }
    volatile int unused = width == 3 ? a[0][width] : 0;
    return order; } };"""


def hints_of(report):
    return " ".join(map(str, report.hints))


def changed(source, changes, tmp_path):
    return slip(source, "changed", changes, 0, "").write(tmp_path)


def test_arithmetic_on_numbers_is_worked_out():
    code = "x1 = 10 ** 9 + 7 ; y = ( 1 << 30 ) - 1 ; z = int(1e6) + 3 , 0x7F , 1_000 , 5'000LL , 2 * 60 , v2 , 0 , 1"
    wanted = {10**9 + 7, 2**30 - 1, 10**6 + 3, 127, 1000, 5000, 120}
    assert wanted <= set(constants_in(code)) and constants_in("a2 b[0] + 1") == []
    assert 99 in constants_in("9" * 5000 + " 9 ** 99 ** 99 ** 99 1e99 0x 0x_")


@pytest.mark.parametrize("name", MARKERS)
def test_a_marker_that_a_cell_may_hold_is_tried_as_a_cell(write, name):
    marker, text = MARKERS[name]
    report = check(find_problem("leetcode73"), write(name, text), Options(seconds=0.001))
    assert (report.verdict, report.failure.cases[0].cells.tolist()) == ("WA", [[marker]])


def test_a_number_of_the_source_is_tried_as_a_side_and_as_k(write):
    right = (SOLUTIONS / "classics" / "boj1926.py").read_text()
    report = check(find_problem("boj1926"), write("a.py", right + "assert m != 237"), Options(seconds=0.001))
    assert (report.verdict, report.failure.cases[0].shape) == ("RE", (1, 237))
    right = (SOLUTIONS / "classics" / "boj16234.py").read_text()
    report = check(find_problem("boj16234"), write("a.py", right + "assert high != 83"), Options(seconds=0.001))
    assert (report.verdict, report.failure.cases[0].fields["high"]) == ("RE", 83)


def test_boards_climb_until_their_answer_passes_an_infinity():
    form, turns = find_problem("boj1926").judge.form, iter(range(9000))

    def matching_a_secret(board):
        return int(np.count_nonzero(board.cells == np.random.default_rng(1).integers(2, size=(16, 16))))

    climbed = climbing(form, 0, [240], matching_a_secret, lambda: next(turns, None) is not None)
    answers = [matching_a_secret(board) for _, (board,) in climbed]
    assert answers == sorted(set(answers)) and answers[0] < 200 and answers[-2] <= 240 < answers[-1]


def test_an_infinity_that_an_answer_can_pass_is_named(tmp_path):
    source = changed("boj2178.py", {"print(dist[n - 1][m - 1])": "print(min(23, dist[n - 1][m - 1]))"}, tmp_path)
    report = check(find_problem("boj2178"), source, Options(seconds=60))
    assert report.failure.run.stdout == "23\n" and "the 23 in the source is too low" in hints_of(report)


@pytest.mark.parametrize("name", KEEPING)
def test_leetcode_calls_one_process_many_times(write, gridwright, tmp_path, name):
    status, out, _ = gridwright("check", "leetcode221", write(name, KEEPING[name]), "--save", tmp_path / "two.txt")
    assert status == 1 and "LeetCode runs all its tests in one process" in out
    assert 'Input:\nmatrix = [["1"]]\n\nmatrix = [["0"]]\n' in out
    assert gridwright("solve", "leetcode221", tmp_path / "two.txt")[1] == "1\n0\n"


def test_a_pack_and_a_comparison_call_one_process_too_but_not_the_reference_s(write, gridwright, judge, tmp_path):
    keeping = write("class/a.py", KEEPING["a.py"])
    for name, cell in (("1", 1), ("2", 0), ("3", 1)):
        write(f"pack/{name}.in", f'matrix = [["{cell}"]]'), write(f"pack/{name}.out", str(cell))
    assert " WA    2/3 " in gridwright("grade", "leetcode221", tmp_path / "class", "--tests", tmp_path / "pack")[1]
    right, like = write("b.py", KEEPING["a.py"].replace("global best", "best = 0")), write("s.txt", '[["1","0"]]')
    status, report = judge("compare", keeping, right, "--like", like)
    assert status == 1 and "one process" in report["hints"][0]
    assert judge("compare", right, keeping, "--like", like)[0] == 0


def test_programmers_gives_each_test_a_process(write):
    once = (SOLUTIONS / "classics" / "programmers42898.py").read_text().replace("def solution", "def counted")
    once += (
        "calls = []\ndef solution(m, n, puddles):\n    calls.append(1)\n    return counted(m, n, puddles) * len(calls)"
    )
    assert check(find_problem("programmers42898"), write("a.py", once), Options(seconds=0.1)).verdict == "AC"


@pytest.mark.parametrize("sanitizers", [True, False])
def test_leetcode_stops_at_a_step_past_a_row(write, monkeypatch, sanitizers):
    require_sanitizers()
    if not sanitizers:  # As with MinGW.
        monkeypatch.setattr(Compiler, "sanitizers", lambda *_: [])
    report = check(find_problem("leetcode54"), write("a.cpp", PEEKING), Options(seconds=0.1))
    assert (report.verdict, report.failure.cases[0].shape) == ("RE", (1, 3))
    assert "An index is out of range" in str(report.failure.crash.sentence) and report.failure.crash.line == (
        7 if sanitizers else None
    )


def test_another_judge_passes_a_stray_index_with_a_warning(write):
    require_sanitizers()
    peeking = """#include <stdio.h>
    int a[128][128], n, counts[2], lucky[2][4];
    void cut(int r, int c, int side) { int same = 1;
        for (int at = 0; at < side * side; at++) same &= a[r + at / side][c + at % side] == a[r][c];
        if (same) counts[a[r][c]]++; else for (int k = 0; k < 4; k++) cut(r + k / 2 * side / 2, c + k % 2 * side / 2, side / 2); }
    int main() { scanf("%d", &n); for (int at = 0; at < n * n; at++) scanf("%d", &a[at / n][at % n]);
        cut(0, 0, n); printf("%d %d", counts[0], counts[1] + lucky[0][n == 4 ? n : 0]); }"""
    report = check(find_problem("paper"), write("a.c", peeking), Options(seconds=0.1))
    assert report.verdict == "AC" and "4 × 4" in hints_of(report) and "a.c:7: An index" in hints_of(report)
    assert not check(find_problem("paper"), write("a.c", peeking.replace("? n", "? 3")), Options(seconds=0.1)).hints


def test_an_array_that_is_too_small_is_named_by_its_size(tmp_path):
    require_sanitizers()
    report = check(
        find_problem("boj1520"), changed("boj1520.cpp", {"height[502][502]": "height[502][40]"}, tmp_path), Options()
    )
    assert "in an array of size 40" in str(report.findings()[0]) and not report.hints


@pytest.mark.parametrize(
    ("source", "changes"),
    [
        ("boj2178.py", {"(r - 1, c), ": ""}),  # Its paths are too long, but not by a stack.
        ("boj2178.py", {"print(": "print((n == 3) + "}),  # It is off by one, but not where it is right.
        ("boj1926.py", {"n, m = map(int, input().split())": "n, m = map(int, input().split())\nassert n <= m"}),
        ("boj2206.py", {"< 2 and": "< 1 + (r > 0) and"}),
        ("boj7562.py", {"range(int(input()))": "range(min(1, int(input())))"}),  # It keeps nothing: it stops.
    ],
    ids=str,
)
def test_no_hint_is_given_where_no_model_gives_the_program_s_outputs(tmp_path, source, changes):
    report = check(find_problem(source.partition(".")[0]), changed(source, changes, tmp_path), Options(seconds=60))
    assert report.failure and hints_of(report) == ""


def test_an_endless_loop_is_not_taken_for_cells_that_are_queued_twice(tmp_path):
    source = changed("boj2178.py", {"print(": "while n > 4 < m: pass\nprint("}, tmp_path)
    report = check(find_problem("boj2178"), source, Options(seconds=1, time_limit=0.2))
    assert (report.verdict, report.hints) == ("TLE", [])


def test_two_numbers_are_no_grid(write, judge):
    right = write("a.py", "n, m = map(int, input().split())\nprint(n)\nprint(m)")
    wrong = write("b.py", "n, m = map(int, input().split())\nprint(n)\nprint(m + (n == 2))")
    _, report = judge("compare", wrong, right, "--form", "rows cols; grid .#; sides 1..5")
    assert (report["input"], report["wrong_cells"]) == ("2 1\n.\n.\n", [])


@pytest.mark.parametrize(
    ("name", "text", "board", "said"),
    [
        ("a.cpp", "int main() {\n*(volatile int *)0 = 1; }", "2 2\n11\n11\n", "a.cpp:2: "),
        ("a.py", "print(3)", "2 2\n10\n01\n", "breaks the problem's rules"),
    ],
    ids=["a null write", "an illegal maze"],
)
def test_one_board_s_verdict_comes_with_its_cause(write, name, text, board, said):
    require_sanitizers() if name == "a.cpp" else None
    maze, source = find_problem("boj2178"), write(name, text)
    sheet = read_text(board, Hints(maze)).sheet
    trial = judged_on(maze, source, Options(), sheet)
    assert trial.failed and said in " ".join(map(str, [*trial.sentences(), *trial.hints]))


def test_an_infinity_of_half_the_cells_is_passed_by_a_corridor_along_the_diagonals(tmp_path):
    source = changed("boj2178.py", {"print(dist[n - 1][m - 1])": "print(min(5100, dist[n - 1][m - 1]))"}, tmp_path)

    def stop_at_shrinking(fraction, doing):
        if str(doing).startswith("Shrinking"):
            raise CancelledError

    assert check(find_problem("boj2178"), source, Options(seconds=0.1), stop_at_shrinking).verdict == "WA"


def test_a_search_that_is_stopped_while_it_confirms_a_failure_claims_no_pass(tmp_path, monkeypatch):
    def interrupted(examiner, trial):
        raise KeyboardInterrupt

    monkeypatch.setattr(Examiner, "confirmed", interrupted)
    source = changed("boj2178.py", {"print(dist[n - 1][m - 1])": "print(min(5, dist[n - 1][m - 1]))"}, tmp_path)
    with pytest.raises(KeyboardInterrupt):
        check(find_problem("boj2178"), source, Options(seconds=0.1))


def test_a_function_that_writes_a_file_is_still_called_and_a_wrong_name_is_warned_of(write):
    spiral, right = find_problem("leetcode54"), (SOLUTIONS / "classics" / "leetcode54.py").read_text()
    right += "__import__('atexit').register(lambda: open('runtime.txt', 'w').write('0'))\n"
    for name, warned in (("spiralOrder", False), ("spiralorder", True)):
        report = judged_on(
            spiral, write("a.py", right.replace("spiralOrder", name)), Options(), read_text("[[1,2]]").sheet
        )
        assert (report.verdict, "the judge calls spiralOrder" in hints_of(report)) == ("AC", warned)


def test_a_linker_s_complaint_is_its_missing_name(write):
    require_sanitizers()
    report = check(find_problem("paper"), write("a.c", "int main() { return scanf_s(); }"), Options())
    assert "scanf_s" in compile_error_of(report.compiler_output)


def test_a_source_that_does_not_build_with_checks_is_tried_so_only_once(write, monkeypatch):
    built, link = [], Compiler.link
    monkeypatch.setattr(Compiler, "link", lambda *arguments: built.append(arguments[2]) or link(*arguments))
    text = "#ifndef __OPTIMIZE__\n#error\n#endif\n" + (SOLUTIONS / "classics" / "boj2667.c").read_text()
    report = check(find_problem("boj2667"), write("a.c", text), Options(seconds=0.1))
    assert (report.verdict, built) == ("AC", ["solution", "checked"])
