"""`compare` on inputs of every shape, with forms, rules, validators and checkers."""

from functools import partial
from pathlib import Path

import pytest

from engine.judge.program import Program
from engine.stress.lifted_rules import Lifter
from tests.oracles.mistakes import SOLUTIONS
from tests.oracles.shapes import SHAPES

pytestmark = pytest.mark.slow

WALLED = "4 5\n#####\n#.#.#\n#...#\n#####\n"
READ = "n, m = map(int, input().split())\nrows = [input() for _ in range(n)]\n"


@pytest.fixture
def compare(judge):
    return partial(judge, "compare")


@pytest.fixture
def inputs_given(monkeypatch):
    """Every input that a solution or a reference is run on, with no rule lifted."""
    monkeypatch.setattr(Lifter, "smaller", lambda *_: None)
    given, feed = [], Program.fed

    def recording(program, each):
        if program.source_name != "v.py":
            given.append(each.text)
        return feed(program, each)

    monkeypatch.setattr(Program, "fed", recording)
    return given


@pytest.mark.parametrize("whose", ["ours", "the judge's"])
@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.slip.problem)
def test_a_right_program_passes_and_a_wrong_one_is_caught_on_legal_inputs(
    shape, whose, compare, write, inputs_given, tmp_path, request
):
    sample = write("sample.txt", shape.sample)
    if whose != "ours":
        sample = request.getfixturevalue("outside_samples") / "shapes" / f"{shape.outside}.in"
    right = SOLUTIONS / shape.slip.source
    flags = [
        "--like",
        sample,
        *shape.flags,
        *(["--validator", write("v.py", shape.validator)] if shape.validator else []),
    ]
    status, report = compare(shape.slip.write(tmp_path), right, *flags, seconds=60)
    assert (status, report["verdict"], report["skipped"]) == (1, "WA", 0)
    assert len(report["input"].split()) <= len(Path(sample).read_text().split()) + 4
    searched = inputs_given[1 if shape.slip.problem == "tomatoes" else 0 :]  # Less the probe of the sides' order.
    assert not [text for text in searched if not shape.is_legal([line.split() for line in text.splitlines()])]
    status, again = compare(right, right, *flags, "--form", report["form"], seconds=0.1)
    assert (status, again["form"], again["guesses"]) == (0, report["form"], [])


def test_a_second_sample_tells_which_side_comes_first(compare, write):
    cat = write("cat.py", "print(1)")
    samples = write("a.txt", "2 2\n.#\n#.\n"), write("b.txt", "3 2\n..S\n#..\n")
    _, report = compare(cat, cat, "--like", samples[0], "--like", samples[1])
    assert report["form"].startswith("cols rows; grid .#S; sides 2..12")


def test_an_extra_number_goes_beyond_the_sides(compare, write):
    right = write("a.py", "print(input().split()[2])")
    wrong = write("b.py", "n, m, k = map(int, input().split())\nprint(min(k, max(n, m)))")
    _, report = compare(wrong, right, "--like", write("s.txt", "2 3 9\n...\n.#.\n"), seconds=60)
    assert report["input"].startswith("2 2 3\n")


def test_a_range_of_counts_and_fixed_cells_hold_in_the_search_and_in_shrinking(compare, write):
    strict = READ + "text = ''.join(rows)\nassert 2 <= text.count('2') <= 4 and text[0] + text[-1] == '01'\n"
    right, wrong = write("a.py", strict + "print(text.count('2'))"), write("b.py", strict + "print(2)")
    form = "rows cols; grid 012; cell 0,0=0; cell -1,-1=1"
    _, report = compare(wrong, right, "--form", form, "--count", "2=2..4", seconds=60)
    assert (report["verdict"], report["skipped"], report["expected"]) == ("WA", 0, "3\n")
    assert len("".join(report["input"].split()[2:])) <= 6


def test_queries_stay_on_the_board_and_shrink_to_one(compare, write):
    source = """n, q = map(int, input().split())
rows = [[*map(int, input().split())] for _ in range(n)]
for _ in range(q):
    top, left, bottom, right = map(int, input().split())
    assert 1 <= top <= bottom <= n and 1 <= left <= right <= n
    print(sum(sum(row[left - 1 : right]) for row in rows[top - 1 : bottom]))
"""
    wrong = write("b.py", source.replace("row[left - 1 :", "row[:"))
    sample = write("s.txt", "3 2\n1 2 3\n4 5 6\n7 8 9\n1 2 2 3\n3 1 3 1\n")
    _, report = compare(wrong, write("a.py", source), "--like", sample, seconds=60)
    assert (report["skipped"], report["input"]) == (0, "3 1\n1 1 1\n1 1 1\n1 1 1\n1 2 1 2\n")


def test_a_validator_drops_inputs_in_the_search_and_in_shrinking(compare, write):
    right, wrong = write("a.py", "print(1)"), write("b.py", "print(2)")
    validator = write("v.py", READ + "assert n >= 3 and '#' in rows[0]")
    _, report = compare(wrong, right, "--form", "rows cols; grid .#", "--validator", validator, seconds=60)
    assert report["dropped"] and report["input"] == "3 1\n#\n.\n.\n"


@pytest.mark.parametrize(
    ("validator", "said"),
    [
        ("assert rows == ['#.', '..', '.#']", "the validator dropped"),
        ("assert n > 5", "the validator rejects a sample"),
    ],
)
def test_a_validator_that_leaves_nothing_is_an_error(compare, write, validator, said):
    cat, sample = write("a.py", "print(1)"), write("s.txt", "3 2\n#.\n..\n.#\n")
    status, errors = compare(cat, cat, "--like", sample, "--validator", write("v.py", READ + validator))
    assert status == 2 and said in errors


@pytest.mark.parametrize(
    ("solution", "checker", "status", "said"),
    [
        ("print(n)", "sys.exit(not 1 <= got <= n)", 0, "passed"),
        ("print(n + 1)", "sys.exit(None if 1 <= got <= n else 'no such row')", 1, "no such row"),
        ("print(n)", "misspelt", 2, "rejects the expected output itself"),
        ("print(n)", "sys.exit(3)", 2, "the checker failed"),
    ],
)
def test_a_checker_judges_and_a_broken_one_gives_no_verdict(compare, write, solution, checker, status, said):
    start = "import sys\nn, got, _ = (int(open(name).read().split()[0]) for name in sys.argv[1:])\n"
    programs = write("b.py", READ + solution), write("a.py", "print(1)")
    found = compare(*programs, "--form", "rows cols; grid .#; sides 2..3", "--checker", write("c.py", start + checker))
    assert found[0] == status and said in str(found[1])


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([], "give a sample"),
        (["--form", "rows cols; grid"], "names its cells"),
        (["--form", "rows cols; grid .#; border X"], "'X' is not among"),
        (["--form", "rows cols; grid .#; sides 1..2; count #=9"], "no board fits"),
        (["--form", "side k=5..side; grid .#; sides 1..4"], "no board fits"),
    ],
)
def test_a_form_that_makes_no_input_is_refused(compare, write, flags, said):
    cat = write("a.py", "print(1)")
    status, errors = compare(cat, cat, *flags, seconds=60)
    assert status == 2 and said in errors
