"""Simulations as users write them: their listings run, and their slips are reported plainly."""

import numpy as np
import pytest

import engine
from engine.problems.loading import load_problem
from tests.conftest import EXAMPLES

HEAD = """\
from functools import cache
from math import floor as down
from engine import *
A, B, SEEN = Stage("A", "a"), Stage("B", "b"), Highlight("seen", "seen")
@cache
def twice(n):
    return 2 * n
def run(grid):
    total = 0
    for turn in (10, 20):
        total += grid[0][0]
"""
TAIL = """
    return total
PROBLEM = simulated(run, id="p", title="P", statement="", ending="", turn="Turn {n}", overlays=[SEEN], judge=Judge(),
                    alphabet=range(9))
"""


def written(tmp_path, body):
    (path := tmp_path / "p.py").write_text(
        HEAD + "\n".join(" " * 8 + line for line in body.split("\n")) + TAIL, "utf-8"
    )
    return path


@pytest.mark.parametrize(
    "body",
    [
        "if turn:\n    shown = {SEEN: [(0, 0)]}\n    yield State(turn, A, '', grid, shown)",
        "if turn == 10:\n    stage = A\nelse:\n    stage = B\nyield State(turn, stage, '', grid)",
        "if turn: yield State(turn, A, '한글', grid)",
        "more, shown = 3, {SEEN: []}\ntotal += more\nyield State(turn, A, '', grid, shown)",
        "total = down(twice(total))\nyield from [State(turn, A, '', grid)]",
    ],
)
def test_the_listing_gives_the_answer_however_the_yields_are_written_and_whatever_becomes_of_the_file(tmp_path, body):
    problem = load_problem(path := written(tmp_path, body))
    path.write_text("# gone")
    result, names = problem.solve(engine.Board(np.array([[4]], np.int32))), {}
    steps = result.steps()
    exec(text := "\n".join(steps.listing), names)
    assert names["run"]([[4]]) == result.answer and "yield" not in text
    assert [str(phase.title) for phase in steps.phases[1:3]] == ["Turn 10", "Turn 20"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("pass", "a function that yields"),
        ("yield grid", "p.py:12: a simulation must yield a State"),
        ("yield State(turn, A, '', [])", "size of the board"),
        ("yield State(turn, A, '', grid, {SEEN: [(0, -1)]})", "not on the board"),
        ("yield State(turn, 'A', '', grid)", "needs a Stage"),
        ("yield State(turn, A, '', grid, {'seen': []})", "a Highlight for each key"),
        ("yield State(turn, A, '', grid, {SEEN: (0, 0)})", "cannot show"),
        ("yield State([turn], A, '', grid)", "needs best=min or best=max"),
        ("yield State(turn, A, '', grid)\ntotal = run(grid)\nbreak", "needs “yield from”"),
        ("while True:\n    total += 1\n    yield State(total, A, '', grid)", "goes on for over 9 turns"),
    ],
)
def test_a_slip_in_a_simulation_gets_its_cause(tmp_path, body, said):
    path = written(tmp_path, body)
    path.write_text(path.read_text().replace("judge=", "most_turns=9, judge="))
    with pytest.raises(engine.GridError, match=said):
        engine.solve(str(path), [[4]]).marks["seen"]()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("run(grid)", "run(grid, k)", "argument: 'k'"), ("judge=", "best='min', judge=", "min or max")],
)
def test_a_slip_in_its_record_is_told_as_it_is_loaded(tmp_path, old, new, said):
    path = written(tmp_path, "yield State(turn, A, '', grid)")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(engine.GridError, match=said):
        load_problem(path)


def test_the_manual_s_search_finds_the_richest_walk():
    result = engine.solve(str(EXAMPLES / "gold.py"), [[1, 6, 0], [5, 0, 7], [2, 0, 9]])
    assert result.answer == 8 and result.marks["walk"]()[0].cells.tolist() == [[0, 0], [1, 0], [2, 0]]


def test_the_manual_s_ant_names_its_slip(tmp_path):
    problem = load_problem(EXAMPLES / "ant.py")
    board = engine.Board(np.array([[0, 1, 0]], np.uint8), "01", {"start": engine.Point(0, 0), "heading": 0, "steps": 2})
    (mistake,) = problem.judge.mistakes
    assert problem.solve(board).answer == 1 and mistake.fits([board], ["3"]) and not mistake.fits([board], ["1"])


@pytest.mark.parametrize(("right", "wrong"), [("YES", "NO"), ("#.", "##")])
def test_a_slip_is_known_by_an_answer_in_capitals_or_in_walls(tmp_path, right, wrong):
    path = written(tmp_path, f"yield State(turn, A, '', grid)\nreturn {right!r}")
    path.write_text(path.read_text().replace("judge=", f"slips=[('hint', {right!r}, {wrong!r})], judge="))
    (mistake,), boards = load_problem(path).judge.mistakes, [engine.Board(np.array([[4]], np.int32))]
    assert mistake.fits(boards, [wrong]) and not mistake.fits(boards, [right])


def test_a_missing_return_is_told_apart_from_having_no_answer(tmp_path):
    path = written(tmp_path, "yield State(turn, A, '', grid)\ndef inner():\n    return 1")
    source = path.read_text()
    path.write_text(source.replace("return total", "if total > 9: return total"))
    assert engine.solve(str(path), [[4]]).answer is None
    path.write_text(source.replace("return total", ""))
    with pytest.raises(engine.GridError, match=r"p.py:\d+: a simulation must return its answer"):
        engine.solve(str(path), [[4]])
