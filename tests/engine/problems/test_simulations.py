"""The simulations and searches: their answers, their listings, their inputs and their refusals."""

import re
from dataclasses import replace
from itertools import chain, islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Board, GridError, Point, Token
from engine.base.errors import CancelledError
from engine.base.progress import reporting
from engine.formats.reader import read_file, read_text
from engine.formats.reading_choice import Hints
from engine.judge.referee import expected_output
from engine.judge.subject import input_text
from engine.model.solving import solve_board
from engine.model.suitability import conform
from engine.problems.catalog import find_problem
from engine.simulation.simulation import rows_of
from engine.stress import inputs
from engine.tracing.tracks import taught_course
from resources import FOLDER
from tests.oracles.legal_inputs import OUTSIDE, within_limits
from tests.oracles.simulation_answers import ANSWERS

every_one = pytest.mark.parametrize("name", ANSWERS)
UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)


def words(text):
    return re.findall(r"[-#\w]+", text)


def solved(name, text=None):
    problem = find_problem(name)
    read = read_text(text, Hints(problem)) if text else read_file(FOLDER / "examples" / f"{name}.txt", Hints(problem))
    return solve_board(problem, read.sheet.boards[0])


def small_cases(name):
    """Return inputs on which the naive oracles are quick."""
    form = find_problem(name).judge.form
    most = {"boj13460": 7, "boj12100": 3, "swea5656": 4, "boj15683": 4}.get(name, 6)
    lines = str(form.layout).replace("seconds=1..1000", "seconds=1..9")
    form = replace(form, lines=lines, sides=replace(form.sides, most=max(most, form.sides.least + 1)))
    return [cases[:2] for _, cases in islice(inputs.mix(form, 0), 40)]


@every_one
def test_the_answer_and_the_listing_agree_with_a_naive_oracle(name):
    problem, names = find_problem(name), {}
    form, cases = problem.judge.form, small_cases(name)
    listing = solve_board(problem, cases[0][0]).steps().listing
    assert not re.search(r"yield|msg\(|State|->|= \.\.\.", "\n".join(listing)) and max(map(len, listing)) <= 70
    exec("\n".join(listing), names)
    plain = names[re.findall(r"^def (\w+)", "\n".join(listing), re.MULTILINE)[-1]]
    for boards in cases:
        text = input_text(form, boards)
        assert words(expected_output(problem, boards)) == words(ANSWERS[name](text)), text
        board = conform(problem, boards[0], {})
        assert np.array_equal(plain(rows_of(board), **board.fields), solve_board(problem, board).answer)


@every_one
def test_the_judge_s_sample(name, gridwright):
    sample = OUTSIDE / "simulations" / f"{name}.in"
    if not sample.is_file():
        pytest.skip("judges' samples are kept outside the project, and are not here")
    status, out, errors = gridwright("solve", name, sample)
    assert (status, out.split(), errors) == (0, sample.with_suffix(".out").read_text().split(), "")


@every_one
def test_every_input_and_the_example_keep_to_the_judge_s_limits_and_the_largest_size_is_made(name):
    form, sizes = find_problem(name).judge.form, set()
    within_limits(name, (FOLDER / "examples" / f"{name}.txt").read_text())
    for _, cases in chain(inputs.edges(form, 0), islice(inputs.mix(form, 0), 70), inputs.largest(form, 0)):
        within_limits(name, input_text(form, cases))
        sizes.add(cases[0].shape)
    assert (form.sides.most, min(form.sides.most, form.most_cols)) in sizes


@every_one
@given(seed=st.integers(0, 10_000))
@settings(max_examples=12)
def test_whatever_is_painted_gets_an_answer_or_a_reason(name, seed):
    random, problem = np.random.default_rng(seed), find_problem(name)
    (board,) = read_file(FOLDER / "examples" / f"{name}.txt", Hints(problem)).sheet.boards
    cells = board.cells.copy()
    cells.flat[random.integers(cells.size, size=random.choice([1, 3, 99]))] = random.choice([0, *cells.ravel()])
    board = board.with_cells(cells) if seed % 3 else Board(cells[: seed % 4 + 1, : seed % 4 + 1], board.symbols)
    try:
        result = solve_board(problem, board)
    except GridError as error:
        assert "{" not in str(error)
        return
    assert all(marks() is not None for marks in result.marks.values())
    assert all("{" not in str(result.explain(*cell).sentence) for cell in np.ndindex(board.shape))
    steps = result.steps()
    assert all("{" not in str(step.sentence) for step in islice(steps, 30))
    assert np.array_equal(steps[-1].answer, result.answer)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("boj16236", "2\n9 9\n0 1", "exactly one 9"),
        ("boj16236", "2\n9 7\n0 1", "hold only"),
        ("boj17144", "6 6 1\n" + "0 0 0 0 0 0\n" * 6, "one block"),
        ("boj17144", "6 6 1001\n" + "0 0 0 0 0 0\n" * 6, "from 1 to 1000, not 1001"),
        ("boj3190", "3\n0\n2\n5 L\n5 D", "must rise"),
        ("boj14499", "1 2 0 0 1\n0 1\n5", "from 1 to 4, not 5"),
        ("boj14499", "1 2 0 0 1001\n0 1\n" + "1 " * 1001, "at most 1000 entries"),
        ("boj17143", "2 2 2\n1 1 0 1 5\n1 1 0 1 6", "Entry 2: .* differs from all the others"),
        ("boj20057", "2\n0 0\n0 0", "odd sides"),
        ("boj12100", "21\n" + ("2 " * 21 + "\n") * 21, "at most 20 × 20"),
        ("boj15683", "3 3\n1 1 1\n1 1 1\n1 1 1", "at most 8 cameras"),
        ("boj15686", "2 2\n1 2\n0 0", "at most the number of"),
        ("boj13460", "3 5\n#####\n#RBO.\n#####", "edge"),
        ("swea5656", "1\n5 2 2\n1 1\n1 1", "from 1 to 4, not 5"),
        ("leetcode79", 'board = [["A"]], word = "AAAAAAAAAAAAAAAA"', "1 to 15 letters"),
        ("programmers77485", "3\t3\t[[1,1,1,3]]", "2 × 2"),
    ],
)
def test_a_board_past_a_bound_or_against_a_rule_gets_the_reason(name, text, said):
    with pytest.raises(GridError, match=said):
        solved(name, text)


def test_a_simulation_s_steps_go_by_turn_and_phase_in_any_order_and_mark_that_phase_s_lines():
    steps = solved("boj17144").steps()
    assert [str(phase.title) for phase in steps.phases[:3]] == ["The start", "Second 1", "Second 2"]
    assert [str(steps[at].formula).split()[-1] for at in range(1, 5)] == ["Spread", "Wind"] * 2
    onward = [step.board.cells.tolist() for step in steps]
    assert [steps[at].board.cells.tolist() for at in reversed(range(len(steps)))] == onward[::-1]
    assert onward[1][1][1:4] == [7, 8, 7] and [inset.board.cells.tolist() for inset in steps[2].picture] == onward[1:3]
    spread, wind = ("\n".join(steps.listing[step.line : step.line + step.lines]) for step in (steps[1], steps[2]))
    assert "// 5" in spread and "paths" not in spread and "paths" in wind and "// 5" not in wind


def test_a_search_s_tree_has_the_best_of_each_choice_and_its_best_choices_lead_to_the_answer():
    result = solved("boj15683", "2 3\n1 0 0\n0 6 0")
    steps = result.steps()
    tried = steps[steps.starts[2] - 1].picture.root.children
    assert [(str(node.label), node.text) for node in tried] == [("↑", "4"), ("→", "2"), ("↓", "3"), ("←", "4")]
    steps = solved("boj12100", "3\n2 2 4\n0 0 0\n8 0 0").steps()
    (best,) = (phase for phase in steps.phases if "best" in str(phase.title))
    assert [best.step(at).board.cells.max() for at in range(best.length)] == [8, 8, 16]


def test_equally_good_choices_can_each_be_shown():
    result = solved("boj15683", "1 3\n0 1 0")
    blind = [np.argwhere(result.choose(at).marks["blind"]()[0].grid).tolist() for at in range(result.choices)]
    assert blind == [[[0, 0]], [[0, 2]]]


def test_the_overlays_show_why():
    tiles = solved("boj12100", "2\n2 2\n8 4").marks["parts"]()[0].boxes
    assert len(set(tiles)) == 4
    assert solved("boj12100", "2\n2 2\n8 0").marks["parts"]()[0].boxes == [(1, 0, 2, 1)]
    sand = solved("boj20057")
    assert sand.marks["lost"]()[1].grid.sum() == sand.answer
    snake = solved("boj3190", "3\n1\n1 2\n1\n2 D")
    assert snake.answer == 5 and {mark.cell for mark in snake.marks["snake"]()} == {(1, 2), (2, 2)}
    assert "meal number 1" in str(solved("boj16236", "2\n9 1\n1 0").explain(0, 1).sentence)


def test_the_die_shows_its_faces():
    *_, last = solved("boj14499", "1 3 0 0 2\n0 7 0\n1 1").steps()
    (die,) = (mark for mark in last.marks if isinstance(mark, Token))
    assert (die.cell, die.texts) == ((0, 2), ["0", "0", "0", "0", "7"])


def test_play_makes_the_user_s_own_moves():
    tiles = solved("boj12100", "3\n2 2 2\n0 0 0\n0 0 4")
    assert tiles.play([RIGHT, DOWN]).board.cells.tolist() == [[0, 0, 0], [0, 0, 0], [0, 2, 8]]
    marbles = solved("boj13460", "4 5\n#####\n#BRO#\n#.#.#\n#####")
    assert "failed" in str(marbles.play([RIGHT, LEFT]).sentence)
    assert "Only the red marble drops, after 2 tilts" in str(marbles.play([DOWN, RIGHT, UP]).sentence)


def test_a_long_run_reports_its_progress_and_can_be_cancelled_in_a_step_and_then_go_on():
    heard = []
    with reporting(heard.append):
        steps = solve_board(find_problem("boj20057"), Board(np.full((21, 21), 50, np.int32))).steps()
    assert heard[-1] > 0.9 and len(heard) > 20

    def cancel(_):
        raise CancelledError

    with reporting(cancel), pytest.raises(CancelledError):
        steps[400]
    assert steps[440].focus[:2] == (0, 0)


def test_a_word_that_plain_backtracking_would_take_millions_of_steps_over_takes_few():
    rows = ",".join(str([*row]).replace("'", '"') for row in ["BAAAAA", *["AAAAAA"] * 4, "AAAAAC"])
    result = solved("leetcode79", f'board = [{rows}], word = "AAAAAAAAAAAABCA"')
    assert result.answer is False and len(result.steps()) < 50_000


@pytest.mark.parametrize(
    ("name", "at", "code"),
    [
        ("leetcode79", -1, "return True"),
        ("boj13460", -1, "return len(moves) + 1"),
        ("boj3190", -1, "return second"),
        ("boj3190", -2, "in body:"),
        ("boj14503", -2, "return len(order)"),
        ("boj16234", 1, "groups_of(people"),
    ],
)
def test_a_step_marks_the_lines_that_it_is_about(name, at, code):
    steps = solved(name).steps()
    marked = steps.listing[steps[at].line : steps[at].line + steps[at].lines]
    assert code in marked[0] and len(marked) < 6


def test_a_search_with_no_answer_says_so():
    result = solved("programmers67259", "[[0,0,0],[0,0,1],[0,1,0]]")
    assert result.answer is None and str(result.steps()[-1].sentence) == "No choice leads to an answer."


def test_a_robot_in_the_judge_s_largest_room_is_a_reference_to_its_end():
    board = Board(
        np.pad(np.zeros((48, 48), np.uint8), 1, constant_values=1), "01", {"start": Point(1, 1), "heading": 0}
    )
    course, cells = taught_course(board, solve_board(find_problem("boj14503"), board).turns())
    assert course.is_whole and cells.at(course.turn_ends[-1], board.shape).all()
