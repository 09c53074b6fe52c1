"""The validators, the naive answers and the planted mistakes are themselves right."""

import io
from collections import Counter
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from tests.oracles.legal_inputs import VALIDATORS, arguments_of, fault_of, within_limits
from tests.oracles.simulation_answers import ANSWERS
from tests.oracles.unlisted_mistakes import MISTAKES

ZEROS = "0 0 0 0 0/"
ROOM = "0 0 0 0 0 0/"
PURIFIER = "-1 0 0 0 0 0/"
CLAW = "[" + "[0,0,0,0,0]," * 3 + "[0,0,0,0,0],[1,0,0,0,2]]"

# A legal input with / between its lines, then edits that break it: the old text, the new, and a part of the reason.
EDITS = {
    "abc176d": ("1 3/1 1/1 3/.#.", ("1 3/.", "1 1/.", "is the goal"), (".#.", "..#", "wall"), (".#.", ". # .", "row")),
    "cf1063b": ("1 2/1 1/0 99/.*", (".*", "*.", "wall"), ("1 1", "2 1", "start"), ("0 99", "-1 0", "amounts")),
    "jungol1661": ("3 1/1 1 3 1/010", ("1 1 3 1", "1 1 1 3", "places"), ("010", "01", "letters")),
    "codetree-knights": (
        "2 2 1/0 1/0 2/1 1 1 2 5/2 1 1 1 5/2 3",
        ("1 1 1 2", "1 2 1 2", "off the board"),
        ("2 1 1 1", "2 1 1 2", "wall"),
        ("2 1 1 1", "1 1 2 1", "overlap"),
        ("/2 3", "/3 3", "order"),
        ("/2 3", "/2 4", "order"),
    ),
    "boj2573": (
        f"3 5/{ZEROS}0 1 2 3 0/{ZEROS}",
        ("1 2 3", "1 0 3", "region"),
        ("3 0", "3 1", "border"),
        ("1 2 3", "0 0 0", "no ice"),
    ),
    "boj3190": (
        "3/2/1 2/3 3/2/4 L/7 D",
        ("1 2", "1 1", "start"),
        ("1 2", "3 3", "share"),
        ("7 D", "4 D", "rise"),
        ("7 D", "7 R", "L or D"),
    ),
    "boj12100": ("2/0 4096/0 0", ("4096", "6", "power"), ("4096", "1", "power"), ("4096", "0", "no tile")),
    "boj13460": ("3 5/#####/#ORB#/#####", ("ORB", "ORR", "one R"), ("B#", "B.", "border")),
    "boj14499": ("1 2 0 1 2/5 0/1 4", ("5 0", "0 5", "not on a 0"), ("1 4", "1 5", "commands"), ("0 1", "1 0", "off")),
    "boj15683": ("1 2/5 6", ("6", "7", "outside"), ("5 6", "5/6", "values")),
    "boj15686": ("2 1/1 2/0 0", ("2 1", "2 2", "fewer shops"), ("1 2", "2 2", "no house")),
    "boj16236": ("2/9 6/0 0", ("6", "9", "one shark"), ("6", "7", "larger"), ("2/9 6/0 0", "1/9", "side")),
    "boj17143": (
        "2 2 2/1 1 0 4 7/2 1 5000 1 8",
        ("2 1 5000", "1 1 5000", "a cell"),
        ("8", "7", "a size"),
        ("4", "5", "shark"),
    ),
    "boj17144": (
        f"6 6 1/{ROOM * 2}{PURIFIER * 2}{ROOM * 2}",
        (PURIFIER * 2 + ROOM, ROOM + PURIFIER * 2, "too near"),
        (PURIFIER * 2 + ROOM, PURIFIER + ROOM + PURIFIER, "upright"),
        (PURIFIER * 2, PURIFIER + ROOM, "exactly two"),
    ),
    "boj20057": ("3/1 1 1/1 0 1/1 1 1", ("0", "2", "centre"), ("3", "4", "even")),
    "boj21610": ("2 1/0 0/0 0/8 99", ("8", "9", "command"), ("99", "0", "command")),
    "swea1953": (f"1/5 5 0 1 1/0 7 0 0 0/{ZEROS * 4}", ("0 7", "7 0", "on a 0"), ("7", "8", "outside")),
    "swea5656": ("1/4 3 2/0 0 7/1 0 1", ("0 0 7", "0 7 0", "gap"), ("4", "5", "header"), ("3 2", "2 3", "values")),
    "leetcode79": ('[["a","B"]], "Bad"', ('"a"', '"aa"', "letters"), ('"Bad"', '""', "word")),
    "leetcode289": (
        "[[0,1],[1,0]]",
        ("[1,0]", "[1]", "ragged"),
        ("[1,0]", "[2,0]", "outside"),
        ("0]]", "true]]", "int"),
    ),
    "programmers17679": ('2, 3, ["ABZ","AAA"]', ("2, 3", "3, 2", "rows"), ("Z", "z", "not of")),
    "programmers64061": (
        f"{CLAW}, [5]",
        ("[5]", "[6]", "moves"),
        ("[[0", "[[0,0,0,0,0],[0", "square"),
        ("[[0", "[[3", "gap"),
    ),
    "programmers67259": ("[[0,0,0],[1,1,0],[0,0,0]]", ("1,1,0", "1,1,1", "joined"), ("[[0", "[[1", "corner is")),
    "programmers77485": ("2, 3, [[1,1,2,3]]", ("1,1,2", "2,1,2", "flat"), ("2,3]", "3,2]", "query")),
    "pg92344": (
        "[[4,4]], [[2,0,0,0,1,9]]",
        ("[2", "[3", "skill"),
        ("0,1,9", "1,1,9", "skill"),
        ("0,0,0,1", "0,1,0,0", "inside out"),
    ),
}

# A problem, a judge's upper bound, and an input that has a given amount of what is bounded.
BOUNDS = {
    "cameras": ("boj15683", 8, lambda n: f"2 8/{'1 ' * 8}/{'5 ' * (n - 8)}{'6 ' * (16 - n)}"),
    "shops": ("boj15686", 13, lambda n: f"4 1/{'2 2 2 2/' * 3}{'2 ' * (n - 12)}{'1 ' * (16 - n)}"),
    "houses": ("boj15686", 6, lambda n: f"3 1/1 1 1/1 1 1/{'1 ' * (n - 6)}{'2 ' * (9 - n)}"),
    "speed": ("boj17143", 1000, lambda n: f"2 2 1/1 1 {n} 1 1"),
    "time": ("boj3190", 10_000, lambda n: f"2/0/1/{n} L"),
    "cases": ("swea5656", 50, lambda n: f"{n}/" + "1 2 2/0 0/0 1/" * n),
    "columns": ("leetcode289", 25, lambda n: str([[0] * n])),
    "letters": ("leetcode79", 15, lambda n: f'[["a"]], "{"a" * n}"'),
    "side": ("programmers67259", 25, lambda n: str([[0] * n] * n)),
    "moves": ("programmers64061", 1000, lambda n: f"{CLAW}, {[1] * n}"),
}

each_mistake = pytest.mark.parametrize("mistake", MISTAKES, ids=lambda each: f"{each.problem}: {each.name}")


@pytest.fixture
def samples(outside_samples):
    paths = [*outside_samples.glob("unlisted/*.txt"), *outside_samples.parent.glob("simulations/*.in")]
    if len({path.parent for path in paths}) < 2:
        pytest.skip("judges' samples are kept outside the project, and are not here")
    return paths


def output_of(source, text):
    names = {}
    with patch("sys.stdin", io.StringIO(text)), redirect_stdout(io.StringIO()) as printed:
        exec(source, names)
        if "solution" in names:
            print(names["solution"](*arguments_of(text)))
    return printed.getvalue().split()


def test_every_sample_is_legal(samples):
    assert {path.stem for path in samples} == set(VALIDATORS)
    for path in samples:
        assert fault_of(path.stem, path.read_text(encoding="utf-8")) == "", path.name


@pytest.mark.parametrize("problem", EDITS)
def test_a_broken_promise_is_named(problem):
    legal, *edits = EDITS[problem]
    assert fault_of(problem, legal.replace("/", "\n")) == ""
    for old, new, reason in edits:
        assert reason in fault_of(problem, legal.replace(old, new, 1).replace("/", "\n")), new


@pytest.mark.parametrize("problem", EDITS)
def test_a_malformed_input_is_illegal(problem):
    legal = EDITS[problem][0].replace("/", "\n").strip()
    for text in ("", "x", "[]", legal[:-2], f"{legal} 1", f"{legal}\n1"):
        assert fault_of(problem, text), text


@pytest.mark.parametrize("bounded", BOUNDS)
def test_an_upper_bound_holds_only_on_request(bounded):
    problem, most, make = BOUNDS[bounded]
    at, past = (make(amount).replace("/", "\n") for amount in (most, most + 1))
    within_limits(problem, at)
    with pytest.raises(AssertionError, match=f"is {most + 1}, outside"):
        within_limits(problem, past)
    assert fault_of(problem, past) == ""


@pytest.mark.parametrize("problem", ANSWERS)
def test_a_sample_is_within_limits_and_gets_the_judges_answer(problem, samples):
    (path,) = (path for path in samples if path.name == f"{problem}.in")
    text = path.read_text(encoding="utf-8")
    within_limits(problem, text)
    assert ANSWERS[problem](text).split() == path.with_suffix(".out").read_text(encoding="utf-8").split()


@pytest.mark.parametrize("text", ["2\t2\t[[1,1,2,2]]", "2\n2\n[[1, 1, 2, 2]]\n", "a = 2, b=2,\nc = [ [1,1,2,2] ]"])
def test_arguments_may_be_spelled_in_any_way(text):
    assert fault_of("programmers77485", text) == ""


def test_twelve_problems_have_two_mistakes_each():
    assert list(Counter(mistake.problem for mistake in MISTAKES).values()) == [2] * 12


@each_mistake
def test_a_mistake_is_wrong_on_a_legal_input(mistake):
    right = mistake.right.read_text(encoding="utf-8")
    assert fault_of(mistake.problem, mistake.shown_by) == ""
    assert output_of(mistake.source, mistake.shown_by) != output_of(right, mistake.shown_by)


@each_mistake
def test_a_mistake_passes_its_samples(mistake, samples):
    paths = [path for path in samples if VALIDATORS[path.stem] is VALIDATORS[mistake.problem]]
    assert paths
    for path in paths:
        text, answer = path.read_text(encoding="utf-8"), path.with_suffix(".out")
        expected = output_of(mistake.right.read_text(encoding="utf-8"), text)
        assert output_of(mistake.source, text) == expected
        if answer.exists():
            assert answer.read_text(encoding="utf-8").split() == expected
