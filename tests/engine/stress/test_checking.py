"""Real programs, built and run by the real toolchains."""

import csv
import json
import sys
from collections import Counter

import pytest

from engine.base.errors import GridError
from engine.exercises.reading import read_test
from engine.exercises.running import Suite, judge_tests, verdict_of
from engine.exercises.sources import examples_at
from engine.formats.reader import read_file, read_text
from engine.formats.reading_choice import Hints
from engine.forms.legality import is_legal
from engine.judge.program import Options, build_program
from engine.judge.reference import Referees
from engine.judge.subject import input_text
from engine.problems.catalog import catalog, find_problem
from engine.stress.comparing import Known, compare
from engine.stress.corrections import KEPT, Corrections
from engine.stress.likeness import likeness
from engine.stress.packs import pack_of, write_pack
from engine.stress.search import check
from tests.engine.one_board import ONE_BOARD, PAPER, RIGHT_PAPER, judged_on
from tests.oracles.compilers import require_compiler_for
from tests.oracles.mistakes import OTHER_PROBLEMS, RIGHT, SLIPS, SOLUTIONS, Slip

pytestmark = pytest.mark.slow

QUICK = Options(seconds=0.6)
PATIENT = Options(seconds=120)
"""For searches that end at a failure, so that a slow machine cannot end them first."""


def saved(folder, name, text, encoding="utf-8"):
    require_compiler_for(name)
    (folder / name).write_bytes(text.encode(encoding))
    return str(folder / name)


@pytest.mark.parametrize(("problem", "source"), RIGHT)
def test_right_programs_pass_without_a_claim_of_proof(problem, source):
    require_compiler_for(source)
    report = check(find_problem(problem), str(SOLUTIONS / source), QUICK)
    assert report.verdict == "AC", report
    assert report.tally.runs
    assert "not proof" in " ".join(map(str, report.sentences()))


@pytest.mark.parametrize(
    "slip", [slip for slip in SLIPS if slip.smallest], ids=lambda slip: f"{slip.problem}-{slip.name}"
)
def test_each_known_mistake_is_caught_shrunk_and_named(slip, tmp_path):
    require_compiler_for(slip.source)
    problem = find_problem(slip.problem)
    report = check(problem, slip.write(tmp_path), PATIENT)
    assert tuple(board.cells.size for board in report.failure.cases) == slip.smallest
    assert all(is_legal(problem.judge.form, board) for board in report.failure.cases)
    assert slip.hint in " ".join(map(str, report.hints))
    assert not report.failure.unsteady


def test_the_same_seed_gives_the_same_board(tmp_path):
    source = SLIPS[0].write(tmp_path)
    reports = [check(find_problem("chess8"), source, Options(seed=5, seconds=120)) for _ in range(2)]
    assert len({input_text(report.form, report.failure.cases) for report in reports}) == 1


@pytest.mark.parametrize(
    ("name", "text", "verdict", "said"),
    [
        ("a.py", "raise ValueError('boom')", "RE", "boom"),
        ("a.py", "while True: pass", "TLE", ""),
        ("a.py", "import time; time.sleep(99)", "TLE", ""),
        ("a.py", "while True: print('x' * 9999)", "OLE", ""),
        ("a.py", "import time; a = b'x' * (300 << 20); time.sleep(9)", "MLE", ""),
        ("a.py", "def f(:", "CE", "SyntaxError"),
        ("a.c", "int main() { oops }", "CE", "oops"),
        ("a.cpp", "#include <bits/stdc++.h>\nint main() { *(volatile int*)0 = 1; }", "RE", ""),
        ("a.java", "class 풀이 { 없는것 x; }", "CE", "없는것"),
    ],
)
def test_verdicts(tmp_path, name, text, verdict, said):
    options = Options(time_limit=0.5 if verdict == "TLE" else 30, memory_limit=100)
    report = judged_on(PAPER, saved(tmp_path, name, text), options, ONE_BOARD)
    assert report.verdict == verdict
    assert said in report.run.stderr


def test_limits_follow_the_language():
    for solution, expected in ((SOLUTIONS / "paper.py", (5, 288)), (f'"{sys.executable}" x', (5, 288))):
        with build_program(str(solution), PAPER.judge, QUICK) as program:
            assert (program.limits.seconds, program.limits.megabytes) == expected


def test_korean_java_under_the_c_locale(tmp_path, gridwright):
    text = (SOLUTIONS / "Chess.java").read_text().replace("public class Chess", "class 도움 {}\npublic class 체스판")
    source = saved(tmp_path, "내 풀이.java", "package 백준.문제; // class Decoy {\n" + text)
    assert gridwright("check", "chess", source, "--seconds", 0.5, LC_ALL="C")[0] == 0


@pytest.mark.parametrize(("problem", "name"), [("chess", "Chess.java"), ("chess", "chess.cpp"), ("paper", "paper.py")])
def test_comments_saved_as_cp949(tmp_path, problem, name):
    text = ("# " if name.endswith(".py") else "// ") + "똠방각하 풀이\n" + (SOLUTIONS / name).read_text()
    assert check(find_problem(problem), saved(tmp_path, name, text, "cp949"), Options(seconds=0.3)).verdict == "AC"


@pytest.mark.parametrize(
    ("start", "option"),
    [
        ("import sys; sys.stdin = open('input.txt')\n", "input_txt"),
        ("import sys\ndef input(): return sys.stdin.buffer.readline()[:-2].decode()\n", "crlf"),
    ],
)
def test_another_way_of_input_is_suggested_and_works(tmp_path, start, option):
    source = saved(tmp_path, "a.py", start + RIGHT_PAPER)
    assert "--" + option.replace("_", "-") in str(check(PAPER, source, PATIENT).hints[0])
    assert check(PAPER, source, Options(seconds=0.4, **{option: True})).verdict == "AC"


def test_a_program_that_changes_its_mind_is_reported(tmp_path):
    assert check(PAPER, saved(tmp_path, "a.py", "import random; print(random.random())"), PATIENT).failure.unsteady


def test_a_missing_compiler_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GridError, match="javac was not found"):
        check(PAPER, str(SOLUTIONS / "Chess.java"), QUICK)


@pytest.mark.parametrize(("slip", "sample"), OTHER_PROBLEMS, ids=lambda value: getattr(value, "problem", ""))
def test_compare_needs_only_a_sample(tmp_path, gridwright, slip, sample):
    like, found = saved(tmp_path, "sample.txt", sample), tmp_path / "found.txt"
    status, out, _ = gridwright(
        "compare",
        slip.write(tmp_path),
        SOLUTIONS / slip.source,
        "--like",
        like,
        "--save",
        found,
        "--json",
        "--seconds",
        120,
    )
    report = json.loads(out)
    assert (status, report["verdict"], report["input"]) == (1, "WA", found.read_text())
    smallest = [report["input"], *(each["input"] for each in report["differences"])][-1]
    assert max(map(int, smallest.split()[:2])) <= 5


def test_compare_skips_and_counts_what_the_reference_rejects(tmp_path):
    picky = saved(tmp_path, "picky.py", (SOLUTIONS / "square.py").read_text() + "assert n > 1\n")
    form = Known(likeness([read_text("2 3\n010\n011\n").sheet], Corrections(sides="1..3")))
    report = compare(str(SOLUTIONS / "square.py"), Referees(picky), form, Options(seconds=2))
    assert report.verdict == "AC"
    assert report.tally.skipped
    with pytest.raises(GridError, match=r"rejected (\d+) of \1 inputs"):
        compare(picky, Referees(saved(tmp_path, "never.py", "1 / 0")), form, QUICK)


def test_bounds_shape_the_inputs():
    corrections = Corrections(rules={"power of 2": KEPT}, sides="2..9", free=["E"])
    form = likeness([read_text("3 3\nS.#\n..#\n#.E\n").sheet], corrections).form
    assert (list(form.sides.lengths()), form.sides.square) == ([2, 4, 8], True)
    assert form.has_just_one("S") and not form.has_just_one("E")


@pytest.mark.parametrize("problem", catalog()[:7], ids=lambda problem: problem.id)
def test_a_pack_passes_a_right_program_and_catches_every_mistake(problem, tmp_path):
    paths = list(write_pack(pack_of(problem, 0), tmp_path / "pack"))
    assert len(paths) >= 20

    pack = [read_test(each, problem) for each in examples_at([tmp_path / "pack"]).tests]

    def passes(source):
        require_compiler_for(source)
        options = Options(time_limit=60)
        parts = [pack] if source.endswith((".c", ".cpp", ".java")) else [pack[at::6] for at in range(6)]
        return all(verdict_of(judge_tests(source, Suite(part, Referees(), options))) == "AC" for part in parts)

    answers = Counter(path.with_suffix(".out").read_text() for path in paths)
    assert max(answers.values()) < len(paths) / 4
    for path in paths:
        rows, cols = read_file(path, Hints(problem)).sheet.boards[0].shape
        assert ("wide" not in path.name or rows < cols) and ("tall" not in path.name or rows > cols)
    for source in [source for name, source in RIGHT if name == problem.id and not source.endswith(".java")][-1:]:
        assert passes(str(SOLUTIONS / source))
    assert not [slip for slip in SLIPS if slip.problem == problem.id and slip.smallest and passes(slip.write(tmp_path))]


def test_grading_goes_on_past_broken_work_and_writes_a_safe_csv(tmp_path, gridwright):
    saved(tmp_path, "=1+1.py", "def (")
    saved(tmp_path, "정답.py", RIGHT_PAPER)
    saved(tmp_path, "오답.py", "print(0, 0)")
    status, out, _ = gridwright("grade", "paper", tmp_path, "--csv", tmp_path / "marks.csv", "--seconds", 0.5)
    assert (status, len(out.splitlines())) == (1, 3)
    data = (tmp_path / "marks.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfname,verdict")
    rows = {row["name"]: row for row in csv.DictReader(data.decode("utf-8-sig").splitlines())}
    assert {name: row["verdict"] for name, row in rows.items()} == {"'=1+1.py": "CE", "정답.py": "AC", "오답.py": "WA"}
    assert (tmp_path / rows["오답.py"]["failing board"]).read_text() == "2\n0 0\n0 0\n"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("rotate.cpp", "};", "};\n// int main() { cin >> n; }"),
        ("rotate.cpp", "};", '};\nint main() { puts("my own test"); }'),
        ("Rotate.java", "class Solution {", "class Solution { public static void main(String[] a) {}"),
        ("rotate.py", "class Solution:", "# n = input()\nclass Solution:"),
    ],
)
def test_a_leetcode_solution_may_keep_its_own_tests(tmp_path, name, old, new):
    source = Slip("rotate", "tested", name, {old: new}).write(tmp_path)
    assert judged_on(find_problem("rotate"), source, QUICK, read_text("[[1,2],[3,4]]").sheet).verdict == "AC"


def test_right_output_with_a_bad_exit_status_is_explained(tmp_path):
    (tmp_path / "a.py").write_text(RIGHT_PAPER + "\nraise SystemExit(2)")
    report = judged_on(PAPER, str(tmp_path / "a.py"), QUICK, ONE_BOARD)
    assert report.verdict == "RE" and "exit status 0" in str(report.hints[0])
