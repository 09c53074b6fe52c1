"""The 25 classic problems: their answers, their listings, their overlays and their inputs."""

import subprocess
import sys
from dataclasses import replace
from itertools import chain, islice, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine import Board, Field, GridError, Point
from engine.algorithms import breadth_first
from engine.algorithms.neighbours import FOUR, KNIGHT
from engine.answers.grading import grade_guess
from engine.judge.subject import input_text
from engine.model.marks import NO_BAND
from engine.model.solving import solve_board
from engine.problems.catalog import find_problem
from engine.problems.listing import ENTRIES
from engine.problems.terrain import terrains
from engine.stress import inputs
from tests.conftest import ROOT
from tests.oracles import classics
from tests.oracles.classic_limits import LIMITS, Lines

every_classic = pytest.mark.parametrize("name", classics.ANSWERS)
seeds = st.integers(0, 10_000)


def plain(answer):
    return answer.tolist() if isinstance(answer, np.ndarray) else answer


def small_boards(name):
    form = find_problem(name).judge.form
    form = replace(form, sides=replace(form.sides, most=min(form.sides.most, 4 if name == "boj14502" else 8)))
    return [cases[0] for seed in (0, 1) for _, cases in islice(inputs.mix(form, seed), 23)]


def by_the_listing(name, board, result):
    names = {}
    exec("\n".join(result.steps().listing), names)
    rows = (
        [[*map(board.spell, row)] for row in board.cells.tolist()]
        if board.symbols.strip("01")
        else board.cells.tolist()
    )
    fields = {key: value for key, value in board.fields.items() if key not in ("cabbages", "puddles")}
    if name == "boj11660":
        return tuple(names["solve"](rows, [(top + 1, left + 1, *rest) for top, left, *rest in fields["queries"]]))
    answer = [*names.values()][-1](rows, **fields)
    return None if answer == -1 else list(answer) if name == "boj10026" else answer


@every_classic
def test_the_answer_and_the_listing_agree_with_a_naive_oracle(name):
    for board in small_boards(name):
        result = solve_board(find_problem(name), board)
        expected = classics.ANSWERS[name](board.cells.tolist(), **board.fields)
        for answer in (plain(result.answer), by_the_listing(name, board, result)):
            assert (answer[:2] if name == "cses1193" else answer) == expected, board


@pytest.mark.parametrize("name", sorted(classics.ANSWERS.keys() - {"leetcode221"}))  # That one has no sample there.
def test_the_judge_s_sample(name, gridwright, outside_samples):
    sample = outside_samples / "classics" / name
    status, out, errors = gridwright("solve", name, sample.with_suffix(".in"))
    compared = slice(2 if name == "cses1193" else None)
    assert (status, out.split()[compared], errors) == (0, sample.with_suffix(".out").read_text().split()[compared], "")


@every_classic
def test_every_input_keeps_to_the_judge_s_limits(name):
    form = find_problem(name).judge.form
    large = islice(inputs.largest(form, 0), 1 if form.sides.most > 300 else None)
    sizes = set()
    for _, cases in chain(inputs.edges(form, 0), islice(inputs.mix(form, 0), 120), large):
        LIMITS[name](lines := Lines(input_text(form, cases)))
        assert not lines.left
        sizes.add(cases[0].shape)
    assert (form.sides.most,) * 2 in sizes


@pytest.mark.parametrize("way", ["queue", "scipy"])
@given(seed=seeds, knight=st.booleans(), may_break=st.booleans())
@settings(max_examples=30)
def test_each_way_of_searching_gives_true_distances_and_paths(way, seed, knight, may_break):
    random = np.random.default_rng(seed)
    ground = random.choice([*terrains(1, 0).values()])(tuple(random.integers(1, 8, size=2)), random) == 1
    starts = np.argwhere(ground)[random.random(ground.sum()) < 0.15]
    moves, places = KNIGHT if knight else FOUR, set(map(tuple, np.argwhere(ground).tolist()))
    walls = [None, *(map(tuple, np.argwhere(~ground).tolist()) if may_break else ())]
    tables = [classics.distances({*places, wall}, map(tuple, starts.tolist()), moves) for wall in walls]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(breadth_first, "_LIBRARY_NODES", 0 if way == "scipy" else 10**9)
        search = breadth_first.MazeSearch(breadth_first.Maze(ground, moves, may_break), starts)
    for cell in np.ndindex(ground.shape):
        found = [each for each in search.maze.tables(search.distances)[:, *cell] if each >= 0]
        assert min(found, default=None) == min((table[cell] for table in tables if cell in table), default=None)
        if found:
            path = search.path_to(cell).tolist()
            assert (len(path) - 1, tuple(path[-1])) == (min(found), cell) and path[0] in starts.tolist()
            assert all((b[0] - a[0], b[1] - a[1]) in moves for a, b in pairwise(path))
            assert sum(not ground[*each] for each in path) <= may_break


@given(seeds, st.sampled_from([3, 12, 100]))
def test_no_level_of_water_that_is_passed_over_is_better(seed, highest):
    heights = np.random.default_rng(seed).integers(highest + 1, size=(9, 14))
    assert engine.solve("boj2468", heights).answer == classics.ANSWERS["boj2468"](heights.tolist())


@given(seeds)
def test_each_region_has_one_colour_and_its_size_on_it(seed):
    rows = np.random.default_rng(seed).integers(2, size=(5, 6))
    marks = engine.solve("boj1926", rows).marks
    (field,), (badges,) = marks["regions"](), marks["sizes"]()
    regions = classics.groups(classics.cells(rows.tolist(), 1))
    assert isinstance(field, Field) and ((field.grid == NO_BAND) == (rows == 0)).all()
    assert all(len({field.grid[cell] for cell in region}) == 1 for region in regions)
    assert {box[:2]: text for box, text in badges.texts.items()} == {min(each): str(len(each)) for each in regions}


def test_the_overlays_and_steps_of_a_maze_hold_its_distances_its_path_and_its_queue():
    result = engine.solve("programmers1844", [[1, 1, 0, 1], [0, 1, 1, 0], [1, 1, 1, 1]])
    numbers = result.marks["distances"]()[1]
    assert (numbers.grid * numbers.known).tolist() == [[1, 2, 0, 0], [0, 3, 4, 0], [5, 4, 5, 6]]
    assert result.marks["path"]()[0].cells[[0, 1, 2, -1]].tolist() == [[0, 0], [0, 1], [1, 1], [2, 3]]
    assert np.argwhere(result.marks["unreached"]()[0].grid).tolist() == [[0, 3]]
    assert "has 5 cells" in str(result.explain(2, 0).sentence)
    queues = [str(step.facts[0][1]) for step in list(result.steps())[:5]]
    assert queues == ["(1, 1)", "(1, 2)", "(2, 2)", "(2, 3) (3, 2)", "(3, 2) (3, 3)"]


@pytest.mark.parametrize(
    ("guess", "said"),
    [
        ("YES 2 RD", "Right"),
        ("YES 2 DR", "Right"),
        ("YES 2 RR", "wall"),
        ("YES 3 RD", "length"),
        ("YES 4 RLDR", "shortest"),
        ("YES 1 R", "ends at"),
        ("NO", "There is a path"),
    ],
)
def test_any_shortest_path_through_the_labyrinth_is_right(guess, said):
    problem, board = find_problem("cses1193"), Board(np.array([[2, 0], [0, 3]], np.uint8), ".#AB")
    graded = grade_guess(guess, problem, solve_board(problem, board), board)
    assert said in str(graded.step.sentence) and graded.right == (said == "Right")


@pytest.mark.parametrize(
    ("name", "text", "status", "said"),
    [
        ("boj2178", "2 2\n10\n01", 0, "promises one"),
        ("boj2178", "2 2\n01\n11", 2, "is a wall"),
        ("cses1193", "1 3\nAAB", 2, "exactly one A, and has 2"),
        ("boj14940", "2 2\n1 1\n1 0", 2, "exactly one 2, and has 0"),
        ("boj7576", "2 2\n-1 -1\n-1 -1", 0, ""),
        ("boj14502", "3 3\n2 1 1\n1 1 1\n0 0 2", 2, "three empty"),
        ("boj14502", "9 1\n" + "0\n" * 9, 2, "at most 8 × 8"),
        ("boj14503", "3 3\n1 1 7\n1 1 1\n1 0 1\n1 1 1", 2, "heading"),
        ("boj16234", "2 0 5\n1 1\n1 1", 2, "for ever"),
    ],
)
def test_a_broken_promise_gets_an_answer_or_a_reason(gridwright, name, text, status, said):
    ended, _, errors = gridwright("solve", name, stdin=text)
    assert ended == status and said in errors


def test_too_many_paths_downhill_are_refused_and_not_miscounted():
    slope = 100 - np.add.outer(np.arange(40), np.arange(40))
    assert engine.solve("boj1520", slope[:31, :31]).answer == classics.ANSWERS["boj1520"](slope[:31, :31].tolist())
    with pytest.raises(GridError, match="too many"):
        engine.solve("boj1520", slope)


@every_classic
@given(seed=seeds)
@settings(max_examples=15)
def test_whatever_is_painted_gets_an_answer_or_a_reason(name, seed):
    random, problem = np.random.default_rng(seed), find_problem(name)
    shape, count = tuple(random.integers(1, 6, size=2).tolist()), len(problem.meanings) or 4
    cells = random.integers(random.integers(1, count + 1), size=shape)
    symbols = problem.alphabet if isinstance(problem.alphabet, str) else ""
    board = Board(cells.astype(np.uint8 if symbols else np.int32), symbols)
    try:
        result = solve_board(problem, board.with_fields({"start": Point(shape[0] - 1, 0)}))
    except GridError as error:
        assert "{" not in str(error)
        return
    assert set(result.marks) == {layer.id for layer in problem.layers} and all(
        marks() is not None for marks in result.marks.values()
    )
    assert all(str(result.explain(*cell).sentence) for cell in np.ndindex(shape))
    steps = result.steps()
    assert all(str(step.sentence) for step in islice(steps, 150)) and np.array_equal(steps[-1].answer, result.answer)


def test_a_problem_is_found_by_number_by_name_and_in_korean():
    for query in ("7576", "tomato", "토마토", "BOJ 7576", "백준 7576"):
        assert [entry.id for entry in ENTRIES if entry.matches(query)] == ["boj7576"]


def test_solving_one_problem_loads_no_other():
    code = "import sys, engine; engine.solve('boj7576', [[1]]); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout.split()
    assert [entry.id for entry in ENTRIES if f"engine.problems.{entry.module}" in loaded] == ["boj7576"]
    assert not {"scipy", "cc3d"} & set(loaded)
