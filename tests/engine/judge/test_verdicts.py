"""Programs are built and run as the judge does, a pass is earned, and a crash is named."""

import csv
import os
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.base.errors import CancelledError
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.judge import process
from engine.judge.crashes import crash_of
from engine.judge.process import ProgramRun, Verdict
from engine.judge.program import Input, Options, Program, build_program
from engine.languages.pasted import extension_of_source
from engine.model.problem import Judge
from engine.problems.catalog import find_problem
from engine.stress import inputs
from engine.stress.search import check
from tests.engine.one_board import ONE_BOARD, PAPER, RIGHT_PAPER, judged_on
from tests.oracles.mistakes import SLIPS, SOLUTIONS

pytestmark = pytest.mark.slow

DEEP = {
    "a.c": "#include <stdio.h>\nint f(int n){volatile char a[99];a[0]=0;return n?f(n-1)+a[0]:0;}\n"
    'int main(){int n;scanf("%d",&n);printf("%d 3",f(500000)+1);}',
    "a.java": "class A{static int f(int n){return n>0?f(n-1)+1:0;}\n"
    'public static void main(String[] a){System.out.println(f(1500000)/1500000+" 3");}}',
    "a.js": 'require("fs").readFileSync("/dev/stdin");const f=(n)=>n?f(n-1)+1:0;console.log(f(200000)/200000,3);',
    "a.py": "import sys, functools\nsys.setrecursionlimit(10**6)\n"
    "f = functools.cache(lambda n: n and f(n - 1) + 1)\nprint(f(60000) // 60000, 3)",
}


def verdict_on_a_board(source, **options):
    return judged_on(PAPER, source, Options(time_limit=20, **options), ONE_BOARD)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.cpp",
            '#include <cstdio>\nint main() {\n#if defined(ONLINE_JUDGE) && defined(BOJ)\nputs("1 3");\n#endif\n}',
        ),
        ("a.c", 'main() {\n#ifdef ONLINE_JUDGE\nputs("1 3");\n#endif\nreturn 0; }'),
        ("a.cpp", '#include <iostream>\nchar b[9]; int main() { std::cin >> b + 1; std::cout << "1 3"; }'),
        ("a.cpp", '#include <bit>\n#include <cstdio>\nint main() { printf("1 %d", std::popcount(7u)); }'),
        (
            "a.java",
            'class A { public static void main(String[] a) { System.out.print(System.getProperty("ONLINE_JUDGE") + " 3"); } }',
        ),
        ("a.js", 'require("readline").createInterface({input: process.stdin}).on("close", () => console.log(1, 3));'),
        *DEEP.items(),
    ],
    ids=lambda value: value[:4],
)
def test_what_the_judge_accepts_passes(write, name, text):
    assert verdict_on_a_board(write(name, text)).verdict == "AC"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, DEEP[name]) for name in ("a.py", "a.js")),
        (
            "a.js",
            'process.stdin.on("data", (text) => { process.stdout.write(text.length - 9 + " 3"); process.exit(); });',
        ),
    ],
    ids=lambda value: value[:4],
)
def test_a_deep_stack_where_none_is_inherited_as_on_windows(write, monkeypatch, name, text):
    monkeypatch.setattr("engine.languages.stack.INHERITED", False)
    assert verdict_on_a_board(write(name, text)).verdict == "AC"


@pytest.mark.parametrize(
    ("main", "text", "other", "its_text"),
    [
        (
            "a.py",
            "import heapq, reading\ndef solution(a): return a\nprint(1, solution(reading.n + 1))",
            "reading.py",
            "n = int(input())",
        ),
        ("a.js", 'console.log(1, require("./three"));', "three.js", "module.exports = 3;"),
        (
            "A.java",
            'class A { public static void main(String[] a) { System.out.print("1 " + B.n); } }',
            "B.java",
            "class B { static int n = 3; }",
        ),
    ],
    ids=["python", "javascript", "java"],
)
def test_a_file_beside_the_solution_is_found_and_hides_no_library(write, main, text, other, its_text):
    write(other, its_text)
    write("heapq.py", "1 / 0")
    assert verdict_on_a_board(write(main, text)).verdict == "AC"


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("내 풀이.py", "def f(a):\n    return a[5]\nf([input()])", 2, "An index is out of range"),
        ("a.py", "import sys\nprint('x' * 99999, file=sys.stderr)\ndef f(): f()\nf()", 3, "The stack overflowed"),
        ("a.py", "def solution(a):\n\n    return 1 // 0", 3, "divided by zero"),
        (
            "mine.java",
            "class Solution {\nint f(int[][] a) {\nreturn new ArrayDeque<Integer>().pop(); } }",
            3,
            "something empty",
        ),
        ("a.js", "function solution(a) {\n  return a[7][0];\n}", 2, "missing"),
        (
            "a.c",
            '#include <stdio.h>\nint a[4], n;\nint main() { scanf("%d", &n);\na[n << 27] = 1; }',
            4,
            "An index is out",
        ),
        (
            "a.cpp",
            "#include <vector>\nint solution(std::vector<std::vector<int>> a) {\nreturn a.at(9)[0]; }",
            3,
            "An index is out",
        ),
        (
            "a.c",
            "int f(int n) { volatile char a[99]; a[0] = n;\nreturn f(n + 1) + a[0]; } int main() { f(0); }",
            None,
            "The stack overflowed",
        ),
    ],
    ids=lambda value: str(value)[:9],
)
def test_a_crash_is_named_with_the_user_s_file_and_line_first(write, name, text, line, words):
    report = verdict_on_a_board(write(name, text))
    first = str(report.sentences()[0])
    assert report.verdict == "RE" and words in first
    if sys.platform == "linux" or not name.endswith((".c", ".cpp")):  # Other systems may have no sanitizers.
        assert first.startswith(f"{name}:{line or ''}")


@pytest.mark.parametrize(
    ("status", "words"), [(3221225725, "stack overflowed"), (3221225477, "not its own"), (7, "status 7")]
)
def test_windows_codes_are_put_in_words(status, words):
    assert words in str(crash_of(ProgramRun(Verdict.RE, "", "", 0, 0, status)).sentence)


@pytest.mark.parametrize(
    "spoiled",
    ["n == 128 and sheet[0][0] != sheet[0][1] == sheet[1][0] != sheet[77][77] and '0 0' not in text", "n == 32"],
)
def test_however_short_the_budget_every_size_and_the_largest_chessboard_are_tried(write, spoiled):
    spoil = f"text = sys.stdin.read()\nn, *sheet = (line.split() for line in text.splitlines())\nn = int(*n)\nassert not ({spoiled})\n"
    source = write("a.py", f"import io, sys\n{spoil}sys.stdin = io.StringIO(text)\n{RIGHT_PAPER}")
    assert check(PAPER, source, Options(seconds=0.001)).verdict == "RE"


def test_sizes_cover_the_range():
    def sizes(sides):
        return inputs.sizes_to_try(InputForm(sides=sides), 0)

    assert len(sizes(Sides(1, 12))) == 12 * 12 - 1
    assert {rows for rows, _ in sizes(Sides(8, 50))} == {cols for _, cols in sizes(Sides(8, 50))} == set(range(8, 51))
    squares = [rows for rows, cols in sizes(Sides(1, 2000)) if rows == cols]
    assert all(later <= 2.1 * earlier for earlier, later in zip(squares, [*squares[1:], 2000], strict=True))


def test_a_pass_says_when_the_reference_took_none_of_the_largest(judge, write):
    picky = write("b.py", "assert input() != '3 3'\nprint(1)")
    _, report = judge("compare", write("a.py", "print(1)"), picky, "--form", "rows cols; grid .#; sides 1..3")
    assert "No board of 3 × 3 could be tried" in " ".join(report["summary"])


def test_the_judge_of_paper_starts_at_two(write):
    assert check(PAPER, write("a.py", RIGHT_PAPER + "assert n > 1"), Options(seconds=0.2)).verdict == "AC"


def test_input_in_a_subfolder_gets_a_hint_that_works(write):
    source = write("a.py", "import sys\nsys.stdin = open('src/input.txt')\n" + RIGHT_PAPER)
    assert "src/input.txt: try --input-txt" in str(verdict_on_a_board(source).hints[0])
    assert check(PAPER, source, Options(seconds=0.2, input_txt=True)).verdict == "AC"
    above = write("a.py", "import sys\nsys.stdin = open('../../input.txt')\n" + RIGHT_PAPER)
    assert "read standard input" in str(verdict_on_a_board(above).hints[0])


@pytest.mark.parametrize("name", ["a.kt", "a.rs"])
def test_another_language_is_told_to_give_a_command(judge, write, name):
    status, errors = judge("check", "paper", write(name, "fun main() {}"))
    assert status == 2 and "give the command" in errors


def test_pasted_source_is_source_and_a_quoted_path_is_a_path():
    assert verdict_on_a_board("import sys\n" + RIGHT_PAPER).verdict == "AC"
    assert verdict_on_a_board(f'"{SOLUTIONS / "paper.py"}"').verdict == "AC"
    for path in [*SOLUTIONS.glob("*.*"), *SOLUTIONS.glob("classics/*")]:
        assert extension_of_source(path.read_text()) == {".c": ".cpp"}.get(path.suffix, path.suffix), path
    assert [*map(extension_of_source, ["import sys", "import sys\ndef f(:", "int main() { return 0; }"])] == [
        ".py",
        ".py",
        ".cpp",
    ]
    for command in (
        "python3 a.py",
        "./a.out",
        'python -c "print(1); x = 2"',
        "java -Da=1 -cp a;b Main",
        "node -e f({})",
    ):
        assert extension_of_source(command) is None


def test_a_python_that_is_none_is_passed_over(write, monkeypatch, tmp_path):
    Path(write("bin/python3", "#!/bin/sh\nexit 49\n")).chmod(0o755)
    write("bin/python.bat", "@exit /b 9009\n")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with build_program(write("a.py", "print(5)"), Judge(), Options()) as program:
        assert program.run(Input("")).stdout == "5\n"


def test_cancel_while_shrinking_keeps_the_smallest_board_so_far(tmp_path):
    seen = []

    def status(fraction, doing):
        seen.extend([doing.arguments["n"]] if str(doing).startswith("Shrinking") else [])
        if len(seen) > 3:
            raise CancelledError

    report = check(find_problem("chess8"), SLIPS[1].write(tmp_path), Options(seconds=120), status)
    assert (report.verdict, report.cancelled, report.fully_shrunk, report.failure.fresh) == ("WA", True, False, True)
    assert report.failure.cases[0].cells.size == seen[-1]


def test_grading_on_a_pack_counts_the_cases_and_keeps_the_first_failure(gridwright, write, tmp_path):
    for name, given, answer in (("1", "2\n0 0\n0 0\n", "1\n0\n"), ("2", "2\r\n1 1\r\n1 1\r\n", "0\n1\n")):
        write(f"pack/{name}.in", given), write(f"pack/{name}.out", answer)
    sources = {
        "a.py": RIGHT_PAPER,
        "b.py": "print(1, 0)",
        "c.py": "\n[][0]",
        "d.py": "\n\ndef (",
        "e.py": "def solution(a): return [1 - a[0][0], a[0][0]]",
    }
    for name, text in sources.items():
        write(f"class/{name}", text)
    command = "grade", "paper", tmp_path / "class", "--tests", tmp_path / "pack", "--csv", tmp_path / "marks.csv"
    status, out, _ = gridwright(*command)
    assert (status, [line.split()[1:3] for line in out.splitlines()]) == (
        1,
        [["AC", "2/2"], ["WA", "1/2"], ["RE", "0/2"], ["CE", "0/2"], ["AC", "2/2"]],
    )
    head, _, wrong, crashed, broken, _ = csv.reader((tmp_path / "marks.csv").open(encoding="utf-8-sig", newline=""))
    assert head[:8] == ["name", "verdict", "seconds", "failing board", "note", "expected", "actual", "error line"]
    assert (Path(wrong[3]).name, wrong[5:]) == ("2.in", ["0\n1", "1 0", "", "1", "2"])
    assert crashed[7].startswith("c.py:2: ") and broken[7].startswith("d.py:3: SyntaxError")
    write("pack/3.in", "")
    assert gridwright(*command)[0] == 2


def test_a_pack_catches_a_loop_that_stops_short_only_on_the_largest_and_says_what_was_there_before(
    gridwright, write, tmp_path
):
    write("class/a.py", (SOLUTIONS / "chess8.py").read_text().replace("range(m - 7)", "range(min(42, m - 7))"))
    write("pack/old.in", "8 8\n" + "WBWBWBWB\n" * 8), write("pack/old.out", "32")
    assert "1 other .in file" in gridwright("tests", "chess8", tmp_path / "pack", "--seed", 1)[2]
    assert (
        "largest-square-in-the-last-corner"
        in gridwright("grade", "chess8", tmp_path / "class", "--tests", tmp_path / "pack")[1]
    )


def test_time_spent_waiting_for_a_busy_processor_is_not_counted(monkeypatch):
    clock = SimpleNamespace(now=0.0, cpu=0.0)
    monkeypatch.setattr(process, "time", SimpleNamespace(monotonic=lambda: clock.now))
    watch = process.Watch(SimpleNamespace(pid=os.getpid()))
    watch.tree = [
        SimpleNamespace(
            memory_info=lambda: SimpleNamespace(rss=0), cpu_times=lambda: [clock.cpu], children=lambda **_: []
        )
    ]

    def overdue_at(now, cpu):
        clock.now, clock.cpu = now, cpu
        watch.sample()
        return watch.overdue(1)

    assert [overdue_at(1.5, 0.5), overdue_at(2.5, 0.8)] == [False, False]
    assert overdue_at(3, 0.8)  # It sleeps.
    assert [overdue_at(3.5, 0.9), overdue_at(4, 1.1)] == [False, True]


def test_a_timeout_among_other_runs_counts_only_if_it_happens_again_alone(monkeypatch):
    run, calls = Program.run, count()

    def slow_once(*arguments):
        return replace(run(*arguments), fault=Verdict.TLE) if next(calls) == 0 else run(*arguments)

    monkeypatch.setattr("engine.stress.trials.cores", lambda: 2)
    monkeypatch.setattr(Program, "run", slow_once)
    assert check(PAPER, str(SOLUTIONS / "paper.py"), Options(seconds=0.001)).verdict == "AC"
