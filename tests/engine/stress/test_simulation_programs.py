"""Right and wrong programs for the simulations and searches, on a few inputs. Whole searches are in the benchmark."""

from itertools import islice

import numpy as np
import pytest

from engine.answers.printing import printed
from engine.grid.board import Board
from engine.judge.program import Options, build_program
from engine.model.solving import conform, solve_board
from engine.problems.catalog import find_problem
from engine.stress import inputs
from engine.stress.search import check, searching_referee
from engine.stress.trials import Examiner
from engine.tracing.references import TaughtReference
from tests.oracles.compilers import require_compiler_for
from tests.oracles.simulation_mistakes import RIGHT, SLIPS
from tests.oracles.simulations import CASES, PLANTED, Tracers, programs_of

OTHER_LANGUAGES = {"boj14499": ".c", "programmers64061": ".js", "leetcode79": ".java", "leetcode289": ".cpp"}
CHOSEN = [
    (name, next(path for path in RIGHT[name] if path.suffix == OTHER_LANGUAGES.get(name, ".py"))) for name in RIGHT
]


def small_inputs(form):
    return (cases for _, cases in inputs.mix(form, 0) if max(max(each.shape) for each in cases) <= form.sides.least + 3)


@pytest.mark.parametrize(("name", "source"), CHOSEN, ids=[path.name for _, path in CHOSEN])
def test_a_right_program_passes_a_few_inputs(name, source):
    require_compiler_for(source)
    problem = find_problem(name)
    with build_program(str(source), problem.judge, Options()) as program:
        examiner = Examiner(program, problem.judge.form, searching_referee(problem), lambda: None)
        trials = [examiner.trial(cases) for cases in islice(small_inputs(problem.judge.form), 4)]
    assert [trial.verdict for trial in trials] == ["AC"] * 4


@pytest.mark.parametrize("name", RIGHT)
def test_each_hint_s_model_is_wrong_somewhere_and_fits_no_right_program(name):
    problem = find_problem(name)
    for mistake in (each for each in problem.judge.mistakes if each.verdict == "WA"):
        boards = (
            cases[0] for _, cases in islice(inputs.mix(problem.judge.form, 0), 1500) if cases[0].cells.size <= 100
        )
        right = ((board, printed(solve_board(problem, board).answer).lower().split()) for board in boards)
        assert any(not mistake.fits([board], tokens) for board, tokens in right), str(mistake.hint)


@pytest.mark.parametrize(
    ("name", "slip", "cells", "hint"),
    [
        ("boj3190", "leaves-the-apple", 4, "eaten apple"),
        ("programmers67259", "one-cost-a-cell-dijkstra-with-ties", 36, ""),
    ],
)
def test_a_mistake_that_chance_seldom_shows_is_caught_shrunk_and_named(name, slip, cells, hint, tmp_path):
    (source,) = (each.write(tmp_path) for each in SLIPS if (each.problem, each.name) == (name, slip))
    report = check(find_problem(name), source, Options(seconds=20))
    assert report.failure.cases[0].cells.size <= cells and hint in " ".join(map(str, report.hints))


def test_the_built_in_turns_name_a_mistake_s_phase_and_find_none_in_a_right_program(tmp_path):
    problem = find_problem("boj17144")
    planted = next(each for each in PLANTED if (each.problem, each.program) == ("boj17144", "dust.py"))
    (wrong := tmp_path / "dust.py").write_text(planted.text)
    with Tracers() as tracers:
        assert planted.lines & {*tracers.against(wrong, problem, planted.input).difference.source.lines}
        right = tracers.against(programs_of("boj17144")[-1], problem, CASES["boj17144"]["inputs"][-1])
    assert right.comparison.pair.steps and not right.difference


CLOUDS = """\
n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
ways = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
for _ in range(m):
    way, far = map(int, input().split())
    moved = [((r + ways[way - 1][0] * far) % n, (c + ways[way - 1][1] * far) % n) for r, c in clouds]
    for r, c in moved:
        water[r][c] += 1
    for r, c in moved:
        for y, x in ways[1::2]:
            if 0 <= r + y < n and 0 <= c + x < n and water[r + y][c + x]:
                water[r][c] += 1
    fresh = []
    for r in range(n):
        for c in range(n):
            if water[r][c] >= 2 and (r, c) not in clouds:  # The mistake: these have not moved.
                water[r][c] -= 2
                fresh.append((r, c))
    clouds = fresh
print(sum(map(sum, water)))
"""


def test_a_change_too_many_in_the_last_turn_is_blamed_on_its_phase_and_not_on_the_number_of_turns(tmp_path):
    (source := tmp_path / "clouds.py").write_text(CLOUDS)
    with Tracers() as tracers:
        difference = tracers.against(source, find_problem("boj21610"), "3 1\n0 0 0\n0 0 0\n0 0 0\n1 2\n").difference
    assert 17 in difference.source.lines and difference.written_on == 18


def test_a_built_in_reference_s_cells_are_told_by_their_letters():
    board = Board(np.array([[0, 0, 1], [0, 0, 2]], np.uint8), "ABC")
    problem = find_problem("programmers17679")
    board = conform(problem, board, {})
    reference = TaughtReference(solve_board(problem, board), board)
    assert reference.plain_cells(reference.course.tracks[0], 0).tolist() == [[*"AAB"], [*"AAC"]]
