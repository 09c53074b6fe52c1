"""The taught methods: their listings run, and their steps, tables and pictures tell the truth."""

import re
import sys
from copy import deepcopy
from itertools import islice, pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import Arrows, Badges, Box, Rects, Tree
from engine.editing import generate
from engine.formats.reader import read_file
from engine.formats.reading_choice import Hints
from engine.model.marks import legend_of
from engine.model.solving import solve_board
from engine.problems.catalog import catalog
from engine.stress import inputs
from gui.files.examples import lesson_file
from tests.oracles import naive

seeds = st.integers(0, 2**32)
ways_to_turn = pytest.mark.parametrize(
    ("method", "direction"), list(product(["layers", "transpose"], ["clockwise", "counterclockwise"]))
)


def bits(seed, *shape):
    return np.random.default_rng(seed).integers(2, size=shape).tolist()


def listed(name, board, **settings):
    """Return the function that the problem's listing defines."""
    names = {}
    exec(compile("\n".join(engine.solve(name, board, **settings).steps().listing), "listing", "exec"), names)
    return names["solve"]


def idea(steps, title):
    (phase,) = (phase for phase in steps.phases if title in str(phase.title))
    return [phase.step(index) for index in range(phase.length)]


def every_choice(problem):
    choices = {each.name: list(each.choices) for each in problem.parameters if each.choices}
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


@given(seeds, st.integers(1, 5), st.integers(0, 3), st.integers(0, 3))
def test_the_chess_listings_agree_with_the_oracle(seed, k, down, across):
    board, larger = bits(seed, k + down, k + across), bits(seed, 8 + down, 8 + across)
    assert listed("chess", board, k=k)(board, k) == naive.chess(board, k)
    assert listed("chess8", larger)(larger) == naive.chess(larger, 8)


@given(seeds, st.integers(1, 4), st.integers(1, 4), st.booleans())
def test_the_flip_listings_agree_with_the_oracle(seed, rows, cols, solvable):
    board = bits(seed, rows, cols)
    if solvable:
        presses, board = np.argwhere(board), [[0] * cols] * rows
        for cell in presses.tolist():
            board = naive.press(board, *cell)
    assert listed("flip", board)(board) == naive.flip_by_elimination(board)


@given(seeds, st.integers(0, 3))
def test_the_cutting_listings_agree_with_the_oracle(seed, depth):
    random = np.random.default_rng(seed)
    sheet, ninths = (generate.blocks((n**depth,) * 2, 0.5, random, n, n).astype(int) - (n == 3) for n in (2, 3))
    assert listed("paper", sheet)(sheet.tolist()) == naive.pieces(sheet.tolist(), 2, (0, 1))
    assert listed("quadtree", sheet)(sheet.tolist()) == naive.quadtree(sheet.tolist())
    assert listed("paper9", ninths)(ninths.tolist()) == naive.pieces(ninths.tolist(), 3, (-1, 0, 1))


def changes_made_by(solve, matrix):
    """Run a listing, and return each line that assigns to the matrix or to tmp, with the matrix and tmp after it."""
    moments = []

    def trace(frame, event, _):
        moments.append((frame.f_lineno - 1, deepcopy(matrix), frame.f_locals.get("tmp")))
        return trace

    outer = sys.gettrace()
    sys.settrace(trace)
    try:
        solve(matrix)
    finally:
        sys.settrace(outer)
    return [(line, *after[1:]) for (line, *_), after in pairwise(moments)]


@pytest.mark.parametrize("n", range(1, 7))
@ways_to_turn
def test_the_rotation_steps_are_the_listing_as_python_runs_it(n, method, direction):
    matrix, settings = np.arange(n * n).reshape(n, n).tolist(), {"method": method, "direction": direction}
    steps, expected = engine.solve("rotate", matrix, **settings).steps(), naive.turned(matrix, direction == "clockwise")
    assigning = {at for at, line in enumerate(steps.listing) if re.match(r" +(tmp|a\[)", line)}
    run = [each for each in changes_made_by(listed("rotate", matrix, **settings), matrix) if each[0] in assigning]
    shown = [step for step in steps if step.line in assigning]
    assert [(step.line, step.cells.tolist()) for step in shown] == [each[:2] for each in run] and matrix == expected
    if method == "layers":
        assert [step.picture[0].cells.item() for step in shown] == [tmp for *_, tmp in run]
    moved = len(run) * 4 // 5 if method == "layers" else 2 * len(run)
    assert [value for _, value in steps[-1].facts] == [str(moved)] * 2


def turning_moves(n, method, direction):
    """Return each step that assigns, with the matrix before it."""
    matrix = np.arange(n * n).reshape(n, n)
    steps = engine.solve("rotate", matrix, method=method, direction=direction).steps()
    moves = [step for step in steps if re.match(r" +(tmp|a\[)", steps.listing[step.line])]
    return list(zip([matrix, *(step.cells for step in moves)], moves, strict=False))


@pytest.mark.parametrize("n", range(2, 7))
@ways_to_turn
def test_each_rotation_step_moves_just_the_cells_that_its_marks_show_and_counts_them(n, method, direction):
    reads = writes = 0
    for before, step in turning_moves(n, method, direction):
        expected, formula = before.copy(), step.formula.split(" = ")
        arrows = [end for mark in step.marks if isinstance(mark, Arrows) for end in mark.ends]
        if formula[0] == "tmp":  # Nothing moves yet: the arrows show the whole cycle that is to come.
            assert len(arrows) == 4
            reads += 1
        elif formula[-1] == "tmp":
            assert not arrows
            expected[step.marks[-1].boxes[0].slices] = step.picture[0].cells.item()
            writes += 1
        else:
            for row, col, to_row, to_col in arrows:
                expected[to_row, to_col] = before[row, col]
            assert len(arrows) == (1 if method == "layers" else 2)
            reads, writes = reads + len(arrows), writes + len(arrows)
        assert np.array_equal(step.cells, expected)
        assert [value for _, value in step.facts[-2:]] == [str(reads), str(writes)]
    assert np.array_equal(step.cells, naive.turned(np.arange(n * n).reshape(n, n).tolist(), direction == "clockwise"))


@ways_to_turn
def test_the_index_formula_says_where_cells_go(method, direction):
    matrix = np.arange(25).reshape(5, 5).tolist()
    turned = naive.turned(matrix, direction == "clockwise")
    for step in idea(engine.solve("rotate", matrix, method=method, direction=direction).steps(), "Where"):
        ((r, c, *end),) = step.marks[-1].ends
        assert list(eval(step.formula.split("→")[1].replace("−", "-"), {"r": r, "c": c, "n": 5})) == end
        assert turned[end[0]][end[1]] == matrix[r][c]


def test_transposing_shows_its_diagonal_and_no_rings():
    result = engine.solve("rotate", np.zeros((4, 4), int), method="transpose")
    assert np.array_equal(result.marks["diagonal"]()[0].grid[:, :], np.eye(4)) and not result.marks["rings"]()


@given(seeds, st.integers(1, 4))
def test_the_chess_table_rectangles_and_sums_count_real_dots(seed, k):
    board = bits(seed, 4, 5)
    dots = np.array([[board[r][c] != (r + c) % 2 for c in range(5)] for r in range(4)])
    steps, costs = engine.solve("chess", board, k=k).steps(), naive.square_costs(board, k)
    filling, looking = idea(steps, "three others"), idea(steps, "four look-ups")
    for step in filling + looking:
        (table,), total = step.tables, 0
        for inset in step.picture:
            shaded = [mark.boxes[0] for mark in inset.marks if isinstance(mark, Rects) and mark.glyph.name == "FILL"]
            assert int(inset.value[2:]) == sum(dots[box.slices].sum() for box in shaded)
            total += int(inset.value.replace("−", "-").replace(" ", ""))
        counted = Box(0, 0, *step.focus[2:]) if step in filling else step.focus
        assert total == dots[counted.slices].sum() == int(re.search(r"= (\d+)", str(step.formula))[1])
        for box, text in (each for mark in step.marks if isinstance(mark, Badges) for each in mark.texts.items()):
            assert text[1:] == table.entry_at(*box[:2]) == str(dots[: box.bottom, : box.right].sum())
    assert [step.focus[:2] for step in looking[1:]] == list(costs) and filling[1].tables[0].entry_at(0, 1) is None
    for step, pair in zip(idea(steps, "both chessboards"), costs.values(), strict=True):
        assert str(step.formula).split("= ")[1].split()[0] == str(min(pair))
        for rings, target in (step.picture[:2], step.picture[2:]):
            repainted = np.array(board)[step.focus.slices] ^ rings.marks[0].grid[:, :]
            assert np.array_equal(repainted, target.cells) and naive.chess(target.cells.tolist(), k) == 0


def test_chess8_shows_each_square_beside_both_patterns_with_their_costs():
    board = bits(1, 9, 10)
    steps = idea(engine.solve("chess8", board).steps(), "Compare")
    for step, costs in zip(steps, naive.square_costs(board, 8).values(), strict=True):
        square, *patterns = step.picture
        assert [int((np.array(board)[square.box.slices] != each.cells).sum()) for each in patterns] == list(costs)
        assert [int(str(each.value).split()[0]) for each in patterns] == list(costs)


@pytest.mark.parametrize("shape", [(4, 6), (2, 2), (3, 4), (1, 3)])
def test_the_flip_ideas_show_what_presses_really_do(shape):
    board = bits(5, *shape)
    steps = engine.solve("flip", board).steps()
    assert steps[0].picture[1].cells.tolist() == naive.press(board, *next(iter(steps[0].marks[1].texts))[:2])
    one_way, other_way, twice, _ = steps[1].picture
    assert np.array_equal(one_way.cells, other_way.cells) and twice.cells.tolist() == board
    step = steps[2]
    pressed, after, flips = np.argwhere(step.marks[0].grid[:, :]).tolist(), board, np.zeros(shape, int)
    for cell in pressed:
        flips += naive.press(np.zeros(shape, int).tolist(), *cell)
        after = naive.press(after, *cell)
    assert np.array_equal(step.tables[0].grid[:, :], flips) and step.picture[1].cells.tolist() == after
    assert ((np.array(after) != board).sum() == 1) == (shape[0] % 2 == shape[1] % 2 == 0)


@pytest.mark.parametrize("shape", [(3, 3), (3, 4), (4, 3)])
def test_the_guess_that_an_odd_board_shows_comes_true(shape):
    board = naive.press(naive.press(np.zeros(shape, int).tolist(), 0, 1), 2, 2)
    (step,) = idea(engine.solve("flip", board).steps(), "Guess")
    rows, cols = (table.grid for table in step.tables)
    presses = np.array(board) ^ rows ^ cols
    assert np.array_equal(presses, step.picture[1].cells) and presses.sum() == naive.flip(board)
    assert np.array_equal(presses.sum(axis=1) % 2, rows[:, 0]) and np.array_equal(presses.sum(axis=0) % 2, cols[0])


def test_the_flip_steps_press_one_cell_at_a_time():
    board = [[0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0]]
    presses = idea(engine.solve("flip", board).steps(), "Press the marked")
    assert len(presses) == 6
    for step in presses:
        assert step.picture[0].cells.tolist() == board
        board = naive.press(board, *step.focus[:2])
        assert step.cells.tolist() == board
    assert not np.any(board)


def made_calls(node):
    if not node.waiting:
        yield node
        for child in node.children:
            yield from made_calls(child)


@pytest.mark.parametrize("side", [1, 4, 16])
def test_the_tree_and_the_numbered_pieces_follow_the_recursion(side):
    board = bits(side, side, side) if side < 16 else np.kron(bits(3, 8, 8), np.ones((2, 2), int)).tolist()
    calls = list(naive.calls(board))
    for number, step in enumerate(idea(engine.solve("paper", board).steps(), "Ask the same"), 1):
        pieces = [Box.at(*call[:3]) for call in calls[:number] if call[3] is not None]
        assert step.marks[1].texts == {box: str(at) for at, box in enumerate(pieces, 1)}
        nodes = list(made_calls(step.picture.root))
        folded = sum(int(node.text[1:]) for node in nodes if node.text.startswith("×"))
        assert folded + sum(node.value is not None for node in nodes) == len(pieces)
        assert nodes[-1].role.name == "FOCUS" and (folded or [n.value for n in nodes] == [c[3] for c in calls[:number]])


def test_the_quadtree_steps_write_the_answer_bit_by_bit():
    steps = engine.solve("quadtree", [[1, 0, 1, 1], [0, 0, 1, 1], [0, 0, 0, 1], [0, 0, 1, 1]]).steps()
    written = [step.facts[0][1] for step in idea(steps, "Ask the same")]
    assert written[:7] == ["(", "((", "((1", "((10", "((100", "((1000", "((1000)1"]
    assert written[-1] == "((1000)10(0111"


@pytest.mark.parametrize("problem", catalog(), ids=lambda problem: problem.id)
def test_each_idea_has_two_sentences_and_a_picture_and_each_colour_is_in_the_legend(problem):
    (lesson,) = read_file(lesson_file(problem), Hints(problem)).sheet.boards
    others = [cases[0] for _, cases in islice(inputs.mix(problem.judge.form, 0), 4)]
    odd = [engine.Board(np.array(rows, np.uint8), "WB") for rows in ([[1, 0, 0]], [[1, 1, 1]]) if problem.id == "flip"]
    for board, settings in product([lesson, *others, *odd], every_choice(problem)):
        steps = solve_board(problem, board, settings).steps()
        assert board is not lesson or len(steps) < 60
        for phase in steps.phases:
            for step in map(phase.step, {0, phase.length // 2, phase.length - 1}):
                assert len(re.findall(r"\.( |$)", str(step.why or phase.why))) == 2
                marks = [*step.marks, *(mark for table in step.tables for mark in table.marks())]
                roles = {entry.role for entry in legend_of(marks, board.box)}
                assert all(mark.label or mark.role in roles or getattr(mark, "sprite", None) for mark in marks), str(
                    phase.title
                )
                assert isinstance(step.picture, Tree) or len(step.picture)
