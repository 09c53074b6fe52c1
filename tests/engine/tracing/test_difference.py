"""Where a simulation first parts from a right one. The benchmark has every planted mistake, and every pair."""

import pytest

from tests.oracles.compilers import require_compiler_for
from tests.oracles.simulations import CASES, PLANTED, Tracers, programs_of

pytestmark = pytest.mark.slow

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
        assert beside.board.cells.tolist() == replay.trace.values_at(replay.trace.tables[0], end).bits.tolist()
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


def test_a_write_that_is_left_out_is_named_in_its_own_turn(against):
    clearing = READ + "for day in range(4):\n    if WHEN: a[1][day] = 0\nprint(sum(a[1]))\n"
    difference = against(clearing.replace("WHEN", "day != 2"), clearing.replace("WHEN", "True")).difference
    assert (difference.turn, [each[1:] for each in difference.cells]) == (3, [([1, 2], 4, 0)])


def test_each_program_has_its_own_symbol_for_an_emptied_cell(against):
    falling = (
        "n, m = map(int, input().split())\na = [[*input()] for _ in range(n)]\nfor day in range(2):\n"
        "    for c in range(m): a[1][c], a[0][c] = a[0][c], EMPTY\nprint(0)\n"
    )
    replay = against(falling.replace("EMPTY", "'.'"), falling.replace("EMPTY", "' '"), "3 3\nABC\nCAB\nBCA\n", True)
    assert replay.comparison.pair and replay.difference is None
    board = replay.steps()[1].board
    assert ["".join(map(board.spell, row)) for row in board.cells.tolist()] == ["...", "ABC", "BCA"]


def test_a_record_that_differs_is_found_before_it_moves_to_the_wrong_cell(against):
    flying = """a = [[[] for _ in range(4)] for _ in range(4)]
a[0][0].append((7, 1))
def fly():
    global a
    old, a = a, [[[] for _ in range(4)] for _ in range(4)]
    for r in range(4):
        for c in range(4):
            for mass, step in old[r][c]: a[r][(c + step) % 4].append((mass, step))
def speed_up():
    for r in range(4):
        for c in range(4): a[r][c] = [(mass, step + MORE) for mass, step in a[r][c]]
for _ in range(3):
    fly()
    speed_up()
"""
    difference = against(flying.replace("MORE", "2"), flying.replace("MORE", "1"), "4\n", True).difference
    assert (difference.turn, difference.source.function) == (1, "speed_up")


def test_one_pass_in_place_has_its_first_wrong_write(against):
    summing = READ + (
        "old = OLD\nfor r in range(n):\n    for c in range(m):\n"
        "        a[r][c] = old[r][c] + (old[r - 1][c] if (r, c) > (2, 0) else 1)\nprint(*a)\n"
    )
    difference = against(summing.replace("OLD", "a"), summing.replace("OLD", "[row[:] for row in a]")).difference
    assert (difference.source.first, difference.cells[0][1:]) == (6, ([2, 1], 18, 17))


def test_queries_that_look_like_a_board_do_not_crop_the_table(against):
    text = "q = [[*map(int, line.split())] for line in open(0)]\na = [[0] * 6 for _ in range(6)]\nfor r in range(6):\n"
    text += "    for c in range(6): a[r][c] = r + c + 1\n"
    trace = against(text, text, "2 2 5 4\n3 3 6 6\n5 1 6 3\n").trace
    assert trace.board is None and trace.backdrop.shape == (6, 6)
