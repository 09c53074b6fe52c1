"""One contract for every problem, and for the problem files that users write."""

from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.answers.grading import grade_guess
from engine.answers.printing import printed
from engine.base.text import Text
from engine.formats.reader import read_file, read_text
from engine.formats.reading_choice import Hints
from engine.grid.board import Board, Box
from engine.judge.subject import input_text
from engine.model.field_names import field_title
from engine.model.marks import Arrows, Field, Labels, Mask
from engine.model.solving import solve_board
from engine.problems.catalog import catalog, find_problem
from engine.problems.guessing import GUESSED, implied_problem, named_problem
from engine.problems.listing import ENTRIES
from engine.problems.loading import load_problem
from engine.stress import inputs
from resources import FOLDER
from tests.conftest import EXAMPLES
from tests.oracles import naive

WRITTEN_ALIKE = {
    "quadtree": ["boj2667"],
    "rotate": ["boj2468", "boj20057", "boj12100"],
    "paper": ["boj16236", "boj20057", "boj12100"],
}
every_problem = pytest.mark.parametrize("problem", catalog(), ids=lambda problem: problem.id)


def spelled(board):
    return [[*map(board.spell, row)] for row in board.cells.tolist()], board.fields


def evaluate(marks):
    for mark in marks:
        if isinstance(mark, Mask | Field | Labels) and min(mark.grid.shape):
            assert mark.grid[:, :].shape == mark.grid.shape


def show_everything(problem, board, result, random):
    assert set(result.marks) == {layer.id for layer in problem.layers}
    for marks in result.marks.values():
        evaluate(marks())
    steps = result.steps()
    assert np.array_equal(steps[-1].answer, result.answer)
    cell = tuple(random.integers(board.shape).tolist())
    moments = [steps[int(random.integers(len(steps)))], steps[0], steps[-1], result.explain(*cell)]
    for step in [*moments, *([result.play([(0, 1) if problem.play_steers else cell])] if result.play else [])]:
        assert "{" not in str(step.sentence)
        assert 0 <= step.line < len(steps.listing)
        evaluate(step.marks)


@every_problem
def test_every_explanation_can_be_shown_and_the_last_step_agrees_with_solve(problem):
    random = np.random.default_rng(0)
    for seed in range(4):
        for _, cases in islice(inputs.mix(problem.judge.form, seed), 6):
            settings = {each.name: str(random.choice([*each.choices])) for each in problem.parameters if each.choices}
            show_everything(problem, cases[0], solve_board(problem, cases[0], settings), random)


@every_problem
def test_generated_inputs_are_legal_and_read_back_unchanged(problem):
    form = problem.judge.form
    for _, cases in [*inputs.edges(form, 1), *islice(inputs.mix(form, 1), 60)]:
        assert all(
            inputs.is_legal(form, board) and all(value in form.values for value in board.cells.ravel().tolist())
            for board in cases
        )
        again = read_text(input_text(form, cases), Hints(problem)).sheet.boards
        assert [*map(spelled, again)] == [*map(spelled, cases)]


@pytest.mark.parametrize("problem", [*map(find_problem, GUESSED)], ids=lambda problem: problem.id)
def test_each_example_of_a_problem_that_is_guessed_implies_it(problem):
    sheet = read_file(FOLDER / "examples" / f"{problem.id}.txt").sheet
    for current in catalog():
        written_alike = current.id in WRITTEN_ALIKE.get(problem.id, [])
        assert implied_problem(sheet, current, ENTRIES) is problem or written_alike, current.id


@every_problem
def test_a_file_that_is_named_after_a_problem_opens_with_it(problem):
    alias = (*problem.aliases, problem.id)[0]
    assert named_problem(f"{alias}-2") is problem and named_problem("board12") is None
    sheet = read_file(FOLDER / "examples" / f"{problem.id}.txt", Hints(problem, presumed=True)).sheet
    assert implied_problem(sheet, problem, ENTRIES) is problem


@given(st.integers(0, 2**32), st.integers(1, 4))
def test_the_chess_marks_hold_each_square_s_cost_and_the_cells_to_repaint(seed, k):
    board = np.random.default_rng(seed).integers(2, size=(6, 7))
    result, pairs = engine.solve("chess", board, k=k), naive.square_costs(board.tolist(), k)
    costs = np.reshape([min(pair) for pair in pairs.values()], (7 - k, 8 - k))
    heat, labels = result.marks["costs"]()
    assert labels.grid[:, :].tolist() == costs.tolist() and labels.grid[1:3, 2:4].tolist() == costs[1:3, 2:4].tolist()
    assert (heat.low, heat.high) == (costs.min(), costs.max())
    assert np.array_equal(heat.grid == 0, costs == costs.min())
    assert (np.diff(heat.grid.ravel()[costs.argsort(axis=None)].astype(int)) >= 0).all()
    (square,), (repaint,) = result.marks["square"](), result.marks["repaint"]()
    assert square.boxes == [Box.at(repaint.top, repaint.left, k)] and repaint.grid[:, :].sum() == costs.min()
    assert naive.chess((board[square.boxes[0].slices] ^ repaint.grid[:, :]).tolist(), k) == 0


@given(st.integers(0, 2**32))
def test_the_flip_marks_count_each_line(seed):
    board = np.random.default_rng(seed).integers(2, size=(4, 6)).tolist()
    rows, cols = engine.solve("flip", board).marks["counts"]()
    assert (rows.grid.tolist(), rows.top, rows.left) == ([[sum(row)] for row in board], 0, 6)
    assert (cols.grid.tolist(), cols.top, cols.left) == ([[sum(col) for col in zip(*board, strict=True)]], 4, 0)


@pytest.mark.parametrize("n", [2, 3, 7])
@pytest.mark.parametrize("direction", ["clockwise", "counterclockwise"])
def test_the_rotate_marks_ring_the_matrix_and_point_where_cells_go(n, direction):
    matrix = np.arange(n * n).reshape(n, n)
    marks = engine.solve("rotate", matrix, direction=direction).marks
    turned = naive.turned(matrix.tolist(), direction == "clockwise")
    ends = [end for mark in marks["arrows"]() if isinstance(mark, Arrows) for end in mark.ends]
    assert ends and all(turned[to_row][to_col] == matrix[row, col] for row, col, to_row, to_col in ends)
    assert marks["rings"]()[0].boxes == [(ring, ring, n - ring, n - ring) for ring in range((n + 1) // 2)]


@every_problem
def test_every_field_that_a_problem_shows_has_a_title_that_is_translated(problem):
    layout = problem.judge.form.layout
    names = {each.name for each in layout.fields if each != layout.painted} - {*problem.parameter_names}
    assert all(isinstance(field_title(name), Text) for name in names)


def test_guesses_are_judged_and_wrong_cells_marked():
    sheet = engine.solve("paper", [[0, 1], [1, 1]])
    assert printed(sheet.answer) == "1\n3"
    blank = Board(np.zeros((2, 2), np.int32))
    paper, rotate = find_problem("paper"), find_problem("rotate")
    tries = "1 3", "1\n3\n", "1, 3", "3 1", "1"
    assert [grade_guess(text, paper, sheet, blank).right for text in tries] == [1, 1, 1, 0, 0]
    turned = solve_board(rotate, Board(np.array([[1, 2], [3, 4]], np.int32)))
    assert all(grade_guess(text, rotate, turned, blank).right for text in ("[[3,1],[4,2]]", "3 1\n4 2", "3 1 4 2"))
    judged = grade_guess("[[3,1],[2,4]]", rotate, turned, blank)
    assert not judged.right
    assert judged.step.marks[0].grid.tolist() == [[0, 0], [1, 1]]


def test_the_guide_s_maze_file_solves_and_checks(gridwright):
    maze = EXAMPLES / "maze.py"
    assert gridwright("solve", maze, EXAMPLES / "maze.txt")[:2] == (0, "17\n")
    assert gridwright("solve", maze, stdin="1 3\nS#E\n")[:2] == (0, "-1\n")
    assert gridwright("solve", maze, stdin="1 2\nES\n")[:2] == (0, "1\n")
    assert gridwright("check", maze, Path(__file__).parents[2] / "solutions" / "maze.py", "--seconds", 0.01)[0] == 0


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("x = (\n", "p.py:1: SyntaxError"),
        ("\n1 / 0\n", "p.py:2: ZeroDivisionError"),
        ("raise SystemExit(3)\n", "p.py:1: SystemExit"),
        ("x = 1\n", "must set PROBLEM"),
    ],
)
def test_a_broken_problem_file_is_reported_with_its_line(tmp_path, source, complaint):
    (tmp_path / "p.py").write_text(source)
    with pytest.raises(engine.GridError, match=complaint):
        load_problem(tmp_path / "p.py")


@pytest.mark.parametrize(("body", "complaint"), [("[][0]", "p.py:2: IndexError"), ("7", "must return a Result")])
def test_a_problem_file_that_fails_while_solving_gives_one_line(tmp_path, gridwright, body, complaint):
    (tmp_path / "p.py").write_text(f"import engine\nPROBLEM = engine.Problem('p', 'P', '', lambda board: {body})\n")
    status, _, error = gridwright("solve", tmp_path / "p.py", stdin="WB\n")
    assert (status, error.count("\n")) == (2, 1)
    assert complaint in error
