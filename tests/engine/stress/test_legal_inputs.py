"""Inputs that are made from one sample keep what it keeps, and only those make a wrong answer."""

from functools import partial
from itertools import chain, islice

import pytest

from engine.exercises.text_test import TextTest
from engine.forms.form_text import form_line, parse_form
from engine.judge.subject import input_text
from engine.stress import inputs
from engine.stress.corrections import KEPT, LIFTED, Corrections, rule_in
from engine.stress.sample_files import likeness_of_tests
from tests.oracles.legal_inputs import fault_of, samples_in
from tests.oracles.unlisted_mistakes import MISTAKES

pytestmark = pytest.mark.slow

# Samples of our own, with / between their lines.
OWN = {
    "abc176d": "3 5/1 2/3 5/..#../#.#../..##.",
    "jungol1661": "5 3/1 2 5 3/11111/00011/11000",
    "boj2573": "4 6/0 0 0 0 0 0/0 3 1 0 0 0/0 0 6 2 5 0/0 0 0 0 0 0",
    "boj12100": "2/2 64/0 8",
    "boj13460": "4 6/######/#.R.B#/#O#..#/######",
    "boj14499": "2 3 0 1 4/5 0 9/1 7 3/1 4 2 3",
    "boj15686": "4 3/0 1 0 2/2 0 0 1/2 0 1 0/0 1 0 2",
    "boj16236": "4/1 0 6 2/3 9 0 4/0 5 1 0/2 2 0 3",
    "boj17143": "3 5 5/1 2 0 1 7/3 5 4 2 3/2 2 9 4 1/3 1 2 3 5/1 4 2 2 2",
    "boj17144": "6 7 3/0 0 4 0 0 0 17/0 0 0 0 60 0 0/-1 0 0 8 0 0 0/-1 0 3 0 0 0 0/0 9 0 0 0 12 0/0 0 0 5 0 0 0",
    "boj3190": "6/3/2 3/6 1/4 4/3/2 D/7 L/11 L",
    "pg67259": "[[0,0,0,1,0],[1,1,0,0,0],[0,0,0,1,0],[0,1,1,1,0],[0,0,1,0,0]]",
    "pg92344": "[[4,1,2],[3,3,9]]\t[[2,0,1,1,2,7],[1,1,0,1,1,3],[1,0,0,0,2,12]]",
    "programmers77485": "4\t5\t[[1,1,3,5],[2,3,4,4]]",
    "swea1953": "1/5 5 0 2 4/0 3 1 6 0/0 0 2 4 7/0 5 7 0 0/0 0 0 0 0/2 0 0 0 0",
    "swea5656": "2/2 4 3/0 0 0 0/1 0 3 0/2 1 1 0/4 5 2/0 0 9 0 0/1 0 4 2 7",
}
WALLED = "4 5\n#####\n#.#.#\n#...#\n#####\n"
READ = "n, m = map(int, input().split())\nrows = [input() for _ in range(n)]\n"
DOTS = READ + "print(sum(row.count('.') for row in rows))"
BUT_THE_FIRST_COLUMN = DOTS.replace("row.count", "row[1:].count")
WITH_A_LOW_CAP = READ + "print(min(5, sum(row.count('.') for row in rows)))"


@pytest.fixture
def compare(judge):
    return partial(judge, "compare")


def like(text, **corrections):
    return likeness_of_tests([TextTest.typed("sample-1", text.replace("/", "\n"))], None, Corrections(**corrections))


def faults(problem, form):
    made = chain(inputs.edges(form, 0), islice(inputs.mix(form, 0), 40), inputs.largest(form, 0))
    return {fault_of(problem, input_text(form, cases)) for _, cases in made} - {""}


@pytest.mark.parametrize("problem", OWN)
def test_inputs_like_one_sample_are_legal_and_the_line_says_every_rule(problem):
    assert not fault_of(problem, OWN[problem].replace("/", "\n"))
    line = form_line(like(OWN[problem]).form)
    assert not faults(problem, like(OWN[problem]).form) and not faults(problem, like(OWN[problem], form=line).form)
    assert form_line(parse_form(line)) == line


@pytest.mark.parametrize("folder", ["samples/unlisted", "simulations"])
def test_inputs_like_the_judges_samples_are_legal(folder, outside_samples):
    found = {path.stem: faults(path.stem, like(path.read_text()).form) for path in samples_in(folder)}
    assert len(found) >= 12 and not any(found.values()), found


@pytest.mark.parametrize("problem", ["boj14499", "pg92344"])
def test_a_mistake_that_passes_the_sample_is_caught_on_a_legal_input(problem, compare, write):
    mistake, sample = [each for each in MISTAKES if each.problem == problem][-1], OWN[problem].replace("/", "\n")
    status, report = compare(write("a.py", mistake.source), mistake.right, "--like", write("s.txt", sample), seconds=60)
    assert (status, report["verdict"], fault_of(problem, report["input"])) == (1, "WA", "")


@pytest.mark.parametrize(
    ("sample", "layout"),
    [
        (OWN["swea5656"], "cases; a cols rows; grid"),
        ("7 2 4/0110/1001", "a rows cols; grid"),
        (OWN["boj14499"], "rows cols row col lines; grid; lines * a across"),
        (OWN["jungol1661"], "cols rows; col row col row from 1; grid"),
        ("2 3/.#./.../RRDLU", "rows cols; grid; a=word"),
        ("2 4 4/RRDL/.#../....", "rows cols k; a=word; grid"),
        ("3 2/.#./.../..#/L 1 2/R 3 3", "side lines; grid; lines * a=word row col from 1"),
        ("3 3/.#./.../..#/1 1 1 2 2/2 1 2 3 3/1 2 2 2 3", "side lines; grid; lines * a top left bottom right from 1"),
        ("4 5 2 3/.#.../...../..#../.....", "rows cols a b; grid"),
        ("5 3/...../.#.../...../..#../...../1 1 2 3/5 2 3 1/3 4 1 2", "side points; grid; points * row col a b from 1"),
        ("4 4/..../.#../..../..#./1 2/1 2/2 1/1 2", "side lines; grid; lines * a b"),
        ('maze = ["+.+","..."], entrance = [1,2]', "call maze entrance; grid; entrance.row entrance.col"),
    ],
)
def test_a_shape_is_inferred_and_no_place_that_the_numbers_do_not_bear_out(sample, layout):
    def without_bounds(line):
        return " ".join(word.partition("=")[0] + ";" * (word.endswith(";") and "=" in word) for word in line.split())

    assert without_bounds(like(sample).widest.outline) == without_bounds(layout)


def test_a_place_is_legal_under_both_origins_while_the_sample_allows_both():
    form = like("3 4/2 2/..#./#.../....").form
    for _, (board,) in islice(inputs.mix(form, 0), 50):
        row, col = board.fields["point"]
        assert row and col and board.cells[row, col] == board.cells[row - 1, col - 1] == 0


def test_a_difference_that_breaks_a_guessed_rule_is_unsure_and_names_the_rule(compare, write):
    programs = write("b.py", BUT_THE_FIRST_COLUMN), write("a.py", DOTS)
    status, report = compare(*programs, "--like", write("s.txt", WALLED))
    assert (status, report["verdict"], report["input"]) == (3, "UNSURE", None) and "border #" in report["guesses"]
    (difference,) = report["differences"]
    assert difference["rule"] == "border #" and difference["sentence"].endswith("Every cell at the edge is “#”.")
    assert int(difference["output"]) < int(difference["expected"]) == difference["input"].count(".")
    assert compare(*programs, "--form", report["form"].replace("; border #", ""), seconds=60)[0] == 1
    assert compare(*programs, "--form", report["form"])[0] == 0


def test_a_smaller_board_that_breaks_only_the_least_size_stands_beside_the_sure_one(compare, write):
    sample = write("s.txt", "6 7\n#######\n#..####\n#.#####\n#######\n#######\n#######\n")
    status, report = compare(write("b.py", WITH_A_LOW_CAP), write("a.py", DOTS), "--like", sample, seconds=60)
    (smaller,) = report["differences"]
    assert (status, report["input"].split()[:2], smaller["rule"]) == (1, ["6", "6"], "sides 6..")
    _, _, *rows = smaller["input"].split()
    assert len("".join(rows)) < 36 and {*rows[0], *rows[-1], *(row[0] + row[-1] for row in rows)} == {"#", "##"}


def test_the_samples_come_first_and_a_reference_that_fails_one_is_an_error(compare, write):
    sample, right = write("1.in", WALLED), write("a.py", DOTS)
    only_there = write("b.py", DOTS.replace("print(", "print((rows[1:3] == ['#.#.#', '#...#']) + "))
    status, report = compare(only_there, right, "--like", sample)
    assert (status, report["runs"]) == (1, 1) and "It fails on 1." in " ".join(report["summary"])
    write("1.out", "6\n")
    status, errors = compare(right, right, "--like", sample)
    assert status == 2 and "The reference itself fails '1' (5, not 6)" in errors


def test_an_exercise_gives_its_tests_and_its_answers(compare, write, tmp_path):
    programs = write("b.py", BUT_THE_FIRST_COLUMN), write("a.py", DOTS)
    (tests := tmp_path / "walls" / "test").mkdir(parents=True)
    (tests / "sample-1.in").write_text(WALLED)
    (tests / "found-1.in").write_text("1 1\n.\n")  # It breaks the rules, so it proves nothing.
    for answer, status in ((KEPT, 0), (LIFTED, 1)):
        (tests.parent / "exercise.toml").write_text(
            f'version = 1\nsides = "4..5"\nrules = {{"border #" = "{answer}"}}\n'
        )
        found, report = compare(*programs, "--like", tests.parent, seconds=60 if status else 0.2)
        assert found == status and "sides 4..5" in report["form"]


def test_an_answer_replaces_an_earlier_one_and_a_guess_on_its_subject():
    corrections = Corrections()
    for text in ("count 9=3", "count 9=2", "sides ..5", "sides 6.."):
        corrections = corrections.answered(rule_in(text), KEPT)
    assert (corrections.rules, corrections.sides) == ({"count 9=2": KEPT}, "6..6")
    corrected = like(OWN["boj16236"], rules=corrections.rules, sides=corrections.sides)
    boards = [cases[0] for _, cases in islice(inputs.mix(corrected.form, 0), 20)]
    assert {(each.shape, int((each.cells == 9).sum())) for each in boards} == {((6, 6), 2)}
    assert "count 9=1" not in map(str, corrected.guesses)


GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n, m = random.randint(5, 9), random.randint(5, 9)
print(n, m)
for _ in range(n):
    print("".join(random.sample("#" + "." * (m - 1), m)))
"""
ONE_WALL_A_ROW = READ + "assert all(row.count('#') == 1 for row in rows)"


def test_a_generator_s_input_is_shrunk_as_far_as_a_validator_agrees(compare, write):
    programs = write("b.py", WITH_A_LOW_CAP), write("a.py", DOTS), "--generator", write("g.py", GENERATOR)
    status, report = compare(*programs, "--validator", write("v.py", ONE_WALL_A_ROW))
    _, _, *rows = report["input"].split()
    assert status == 1 and {row.count("#") for row in rows} == {1} and 6 <= int(report["expected"]) <= 8


def test_with_no_validator_the_verdict_is_on_the_generator_s_own_input(compare, write):
    programs = write("b.py", WITH_A_LOW_CAP), write("a.py", DOTS), "--generator", write("g.py", GENERATOR)
    status, report = compare(*programs)
    _, _, *rows = report["input"].split()
    assert status == 1 and len(rows) >= 5 and {row.count("#") for row in rows} == {1}
    assert len(report["differences"][0]["input"]) < len(report["input"])


def test_a_generator_needs_no_board_and_a_broken_one_is_an_error(compare, write):
    right, wrong = write("a.py", "print(sum(map(int, input().split())))"), write("b.py", "print(7 + int(input()[0]))")
    numbers = write("g.py", "import sys\nprint(int(sys.argv[1]) % 7, 7 + int(sys.argv[1]) // 3)")
    assert compare(right, right, "--generator", numbers)[0] == 0
    status, report = compare(wrong, right, "--generator", numbers)
    assert status == 1 and int(report["expected"]) == sum(map(int, report["input"].split()))
    status, errors = compare(right, right, "--generator", write("h.py", "1 / 0"))
    assert status == 2 and "the generator failed with the seed 1" in errors


@pytest.mark.parametrize(
    ("sample", "guess", "is_broken"),
    [
        ("3 4/..#./#.../.#..", "cell 0,0=.; cell -1,-1=.", lambda board: board.cells[0, 0] == 1),
        ("[[0,0,1,0],[1,0,0,0],[0,0,1,1],[0,1,0,1]]", "square", lambda board: len(set(board.shape)) == 2),
    ],
)
def test_a_guess_is_lifted_with_those_that_rest_on_it(sample, guess, is_broken):
    for form in (like(sample).without(rule_in(guess)), like(sample, rules={guess: LIFTED}).form):
        assert any(is_broken(cases[0]) for _, cases in islice(inputs.mix(form, 0), 40))


def test_a_greatest_side_below_the_samples_lowers_the_least_no_further():
    assert list(like(OWN["boj17144"], sides="..5").form.sizes.lengths()) == [5]


@pytest.mark.parametrize(
    "sample",
    [
        "3 4/-5 0 3 4/6 -1 5000 7/7 8 9 10",
        "2 2 1000000000000000000/.#/..",
        "2 2 7000000000000000000/.#/..",
        'grid = [[0,1],[0,0]], words = ["","a"]',
        "[[5,1,8],[2,9,3],[7,4,6]]",
    ],
)
def test_an_odd_sample_gives_inputs_that_are_taken_back_and_a_line_that_is(sample):
    form = like(sample).form
    assert form_line(parse_form(form_line(form))) == form_line(form) and "count" not in form_line(form)
    assert all(inputs.cases_in(form, input_text(form, cases)) for _, cases in islice(inputs.largest(form, 0), 3))


def test_a_found_test_counts_beside_a_generator_and_is_said_not_to_where_it_breaks_a_rule(compare, write, tmp_path):
    programs = write("b.py", READ + "print(sum(row.count('.') for row in rows) + (n == 1))"), write("a.py", DOTS)
    (tests := tmp_path / "walls" / "test").mkdir(parents=True)
    (tests / "sample-1.in").write_text(WALLED)
    (tests / "found-1.in").write_text("1 2\n.#\n")
    status, report = compare(*programs, "--like", tests.parent, "--generator", write("g.py", GENERATOR))
    assert (status, report["input"]) == (1, "1 2\n.#\n")
    assert "1 found test breaks the present rules" in compare(*programs, "--like", tests.parent)[1]["hints"][0]


def test_commands_of_two_words_are_recombined():
    (item,) = like('["S.","#."]\t["E 2","S 1"]').form.layout.lists[0].items
    assert set(item.choices) == {"E 1", "E 2", "S 1", "S 2"}


@pytest.mark.parametrize(("flags", "is_said"), [((), True), (("--max-side", 8), False)])
def test_a_failure_that_is_larger_than_every_sample_is_said_to_be_unless_the_user_allows_that(
    compare, write, flags, is_said
):
    programs = write("b.py", READ + "print(min(n, 6))"), write("a.py", READ + "print(n)")
    status, report = compare(*programs, "--like", write("s.txt", WALLED), *flags, seconds=60)
    assert status == 1 and any("larger than every sample" in each for each in report["hints"]) == is_said
