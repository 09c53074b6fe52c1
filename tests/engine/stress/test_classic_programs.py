"""Right and wrong programs for the classic problems."""

from dataclasses import replace
from pathlib import Path

import pytest

from engine.judge.program import Options
from engine.problems.catalog import find_problem
from engine.problems.listing import ENTRIES, SEARCHES, SIMULATIONS
from engine.stress.search import check
from tests.oracles import classics
from tests.oracles.classic_mistakes import RIGHT, SLIPS, slip
from tests.oracles.compilers import require_compiler_for

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("source", RIGHT, ids=lambda path: path.name)
def test_a_right_program_passes(source):
    """On small boards only, for speed. The benchmark runs each up to the judge's largest."""
    require_compiler_for(source)
    problem = find_problem(source.stem)
    form = problem.judge.form
    form = replace(form, sides=replace(form.sides, most=min(form.sides.most, form.sides.least + 3)))
    form = replace(form, lines=str(form.layout).replace("100000", "9"))
    report = check(replace(problem, judge=replace(problem.judge, form=form)), str(source), Options(seconds=0.1))
    assert report.verdict == "AC", report.sentences()


def test_every_problem_has_a_right_program_and_every_family_each_language_and_four_mistakes():
    """The classics have just one search, which counts with their simulations."""
    family = {entry.id: str((SIMULATIONS if entry.family is SEARCHES else entry.family).title) for entry in ENTRIES}
    assert {path.stem for path in RIGHT} == set(classics.ANSWERS)
    assert len({(family[path.stem], path.suffix) for path in RIGHT}) == 4 * 5
    assert all(
        len({slip.hint for slip in SLIPS if family[slip.problem] == family[name]}) >= 4 for name in classics.ANSWERS
    )


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: f"{slip.problem}-{slip.name}")
def test_each_known_mistake_is_caught_shrunk_and_named(slip, tmp_path):
    require_compiler_for(slip.source)
    report = check(find_problem(slip.problem), slip.write(tmp_path), Options(seconds=20))
    assert slip.smallest[0] <= sum(board.cells.size for board in report.failure.cases) <= 2 * slip.smallest[0]
    assert slip.hint in " ".join(map(str, report.hints))


@pytest.mark.parametrize(
    ("name", "source"), [("cses1193", "cses1193.cpp"), ("programmers42898", "programmers42898.py")]
)
def test_a_pack_scores_any_right_path_and_a_function(gridwright, tmp_path, name, source):
    require_compiler_for(source)
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / source).write_bytes(Path(RIGHT[0].with_name(source)).read_bytes())
    assert gridwright("tests", name, tmp_path / "pack")[0] == 0
    assert gridwright("grade", name, tmp_path / "class", "--tests", tmp_path / "pack")[0] == 0


def test_swapped_sides_are_not_blamed_for_a_slip_that_square_boards_show_too(tmp_path):
    source = slip("boj14503.c", "east-for-west", {"-50, 1, 50, -1": "-50, -1, 50, 1"}, 0, "").write(tmp_path)
    require_compiler_for(source)
    for seed in range(3):
        report = check(find_problem("boj14503"), str(source), Options(seed))
        assert report.verdict == "WA" and "swapped" not in " ".join(map(str, report.hints))


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("boj7576", "2 3\n0 0 1\n0 0 0\n", "number of columns first"),
        ("boj1926", "3 2\n0 0 1\n0 0 0\n", "number of rows first"),
        ("boj11660", "2 1\n1 2\n3 4\n2 2 1 1\n", "ends before it begins"),
    ],
)
def test_a_mistyped_input_gets_its_cause(gridwright, tmp_path, name, text, said):
    (tmp_path / "board.txt").write_text(text)
    status, _, errors = gridwright("solve", name, tmp_path / "board.txt")
    assert status == 2 and said in errors
