"""Where a simulation first parts from a right one. The benchmark has every planted mistake, and every pair."""

import pytest

from tests.oracles.compilers import require_compiler_for
from tests.oracles.simulations import CASES, PLANTED, Tracers, programs_of

NAMED = {"boj14499": 2, "boj16234": 3, "boj16236": 3, "boj17144": 3, "boj21610": 0, "boj3190": 0}
"""One of each problem's mistakes, by its place among them."""
ROOM = "3 4 2\n5 0 7 1\n2 9 4 6\n3 8 0 2\n"
READ = "n, m, days = map(int, input().split())\na = [[*map(int, input().split())] for _ in range(n)]\n"
TWO_PHASES = (
    READ
    + """def grow():
    for r in range(n):
        for c in range(m): a[r][c] += r + c
def shift():
    for r in range(n):
        for c in range(m - 1): a[r][c] = a[r][c + 1]
for _ in range(days):
    grow()
    shift()
print(a[0][0])
"""
)
TURNED_AND_PADDED = """n, m, days = map(int, input().split())
b = [[0] * (n + 2) for _ in range(m + 2)]
for y in range(1, n + 1):
    for x, value in enumerate(input().split(), 1): b[x][y] = int(value)
while days:
    days -= 1
    old = [column[:] for column in b]
    for x in range(m, 0, -1):
        for y in range(1, n + 1): b[x][y] = old[min(x + 1, m)][y] + min(x + 1, m) + y - 2
print(b[1][1])
"""


@pytest.fixture
def against(tmp_path):
    def replay(yours, theirs, given=ROOM, is_wrong=None):
        paths = tmp_path / "yours.py", tmp_path / "theirs.py"
        for path, text in zip(paths, (yours, theirs), strict=True):
            path.write_text(text)
        with Tracers() as tracers:
            return tracers.replay(*paths, given, is_wrong)

    return replay


@pytest.mark.parametrize("problem", NAMED)
def test_a_planted_mistake_is_named_and_the_right_programs_do_not_differ(problem, tmp_path):
    planted = [each for each in PLANTED if each.problem == problem][NAMED[problem]]
    for path in programs_of(problem):
        require_compiler_for(path)
    (path := tmp_path / planted.program).write_text(planted.text)
    with Tracers() as tracers:
        source = tracers.replay(path, planted.reference, planted.input).difference.source
        assert planted.lines & {*source.lines}
        for given in (planted.input, CASES[problem]["inputs"][-1]):
            right = tracers.replay(planted.path, planted.reference, given, is_wrong=True)  # By their states alone.
            assert right.comparison.pair and right.difference is None


@pytest.mark.parametrize("reference", [TWO_PHASES, TURNED_AND_PADDED], ids=["alike", "turned, padded and in one phase"])
def test_a_difference_that_the_output_hides_is_still_found_with_its_cells(against, reference):
    replay = against(
        TWO_PHASES.replace(
            "for r in range(n):\n        for c in range(m - 1)", "for r in range(2):\n        for c in range(m - 1)"
        ),
        reference,
    )
    difference = replay.difference
    assert (difference.turn, difference.source, difference.name) == (1, ("shift", 6, 8), "a")
    assert [each[1:] for each in difference.cells] == [([2, 0], 5, 11), ([2, 1], 11, 4), ([2, 2], 4, 7)]
    assert str(replay.comparison.words).startswith("The output is right, but the boards differ")


def test_the_reference_moves_with_the_run(against):
    replay = against(TWO_PHASES, TURNED_AND_PADDED)
    for end in replay.watched.turns.ends.tolist():
        (beside,) = replay.comparison.beside(end, 0)
        assert beside.cells.tolist() == replay.trace.plain_cells(replay.trace.tables[0], end).tolist()
    assert replay.difference is None and "agrees" in str(replay.comparison.words)


def test_runs_that_part_and_meet_again_do_not_differ(against):
    adding = READ + "for day in ORDER:\n    a[day][0] += a[0][3] + day\n    a[1][1] += 1\nprint(a[1][1])\n"
    assert (
        against(adding.replace("ORDER", "(0, 1, 2)"), adding.replace("ORDER", "(2, 0, 1)"), is_wrong=True).difference
        is None
    )


def test_no_line_is_blamed_where_nothing_pairs_or_the_boards_agree(against):
    unpaired, agreeing = (
        against(TWO_PHASES, "print(0)\n"),
        against(TWO_PHASES.replace("t(a[0][0])", "t(0)"), TWO_PHASES),
    )
    assert unpaired.difference is agreeing.difference is None
    assert "Nothing" in str(unpaired.comparison.words) and "No difference on" in str(agreeing.comparison.words)


def test_a_loop_that_ends_a_turn_early_has_its_header_named(against):
    difference = against(TWO_PHASES.replace("range(days)", "range(days - 1)"), TWO_PHASES).difference
    assert (
        difference.source[1:] == (9, 9)
        and str(difference.title) == "Your run ends in turn 1, and the reference goes on."
    )


@pytest.mark.parametrize("problem", ["boj14503", "boj16234"])
def test_a_built_in_simulation_is_a_reference(traced, problem):
    planted = next(each for each in PLANTED if each.problem == problem and each.program.endswith((".py", ".js")))
    source = traced(planted.program, planted.text, planted.input, problem).replay.difference.source
    assert planted.lines & {*source.lines}
    right = traced(planted.program, planted.path.read_text(), planted.input, problem).replay
    assert right.comparison.pair and right.difference is None
