"""Move rain clouds over a board that wraps round, and count the water."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from engine.algorithms.neighbours import ARROWS, DOWN, EIGHT, LEFT, RIGHT, UP
from engine.algorithms.plain_grids import around
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Cell
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.problems.sprites import CLOUD
from engine.simulation.problems import simulated
from engine.simulation.state import START, Highlight, Rows, Shown, Stage, State, States

MOVE = Stage(msg("Move"), msg("The board wraps round both ways. A distance may be more than its side."))
RAIN = Stage(msg("Rain"), msg("Each cell under a cloud gains 1. All of them do so before any diagonal is counted."))
COPY = Stage(
    msg("Diagonals"), msg("A wet cell gains 1 for each diagonal cell that has water. This does not wrap round.")
)
FORM = Stage(
    msg("New clouds"), msg("A cell with 2 or more loses 2, and gets a cloud. The cells that were just wet do not.")
)
RAINS = Highlight(
    "rains", msg("How often it rains"), Glyph.BADGE, sentence=msg("It rains here {n} {n:time|times}."), in_steps=False
)
CLOUDS = Highlight("clouds", msg("The clouds"), sentence=msg("A cloud starts here."), sprite=CLOUD, first=True)
WET = Highlight("wet", msg("wet cells"), Glyph.OUTLINE, Role.ACTION)
WAYS = dict(enumerate([LEFT, (-1, -1), UP, (-1, 1), RIGHT, (1, 1), DOWN, (1, -1)], 1))
DIAGONALS = EIGHT[4:]


def drawn(grid: Rows, clouds: Iterable[Cell]) -> Shown:
    return {CLOUDS: (CLOUD.at((r, c), None, grid[r][c]) for r, c in clouds)}


def rain(grid: Rows, commands: Sequence[tuple[int, int]]) -> States[int]:
    n = len(grid)
    rains: Counter[Cell] = Counter()
    clouds = {(r, c) for r in (n - 2, n - 1) for c in (0, 1)}
    yield State(0, START, msg("Four clouds start in the bottom left corner."), grid, drawn(grid, clouds))
    for turn, (direction, far) in enumerate(commands, 1):
        dr, dc = (far * step for step in WAYS[direction])
        wet = {((r + dr) % n, (c + dc) % n) for r, c in clouds}
        yield State(
            turn, MOVE, msg("The clouds move {way} by {n}.", way=ARROWS[WAYS[direction]], n=far), grid, drawn(grid, wet)
        )
        for r, c in wet:
            grid[r][c] += 1
            rains[r, c] += 1
        yield State(turn, RAIN, msg("It rains on {n} {n:cell|cells}.", n=len(wet)), grid, drawn(grid, wet))
        for r, c in wet:
            near = around(grid, (r, c), DIAGONALS)
            grid[r][c] += sum(grid[y][x] > 0 for y, x in near)
        yield State(turn, COPY, msg("Each wet cell counts its diagonals that have water."), grid, {WET: wet})
        dry = set(product(range(n), repeat=2)) - wet
        clouds = {(r, c) for r, c in dry if grid[r][c] >= 2}
        for r, c in clouds:
            grid[r][c] -= 2
        shown = {WET: wet, RAINS: rains, **drawn(grid, clouds)}
        yield State(turn, FORM, msg("{n} new {n:cloud forms|clouds form}.", n=len(clouds)), grid, shown)
    return sum(map(sum, grid))


PROBLEM = simulated(
    rain,
    **names_of("boj21610"),
    statement=msg(
        "At each command the clouds move and rain, and new ones rise from the water. How much water is left?"
    ),
    ending=msg("The last command has its fourth phase too. The water that its new clouds take is not counted."),
    unit=msg("water left"),
    turn=msg("Command {n}"),
    overlays=[RAINS, CLOUDS],
    directions={"direction": WAYS},
    sides=Sides(2, 50, square=True),
    judge=Judge(
        form(
            "side commands=1..100; grid 0..100; commands * direction=1..8 distance=1..50; sides 2..50",
            patterns={"nearly-dry": mixture(range(1, 4), empty=(0.3, 0.7))},
        ),
        seconds=1,
        megabytes=1024,
    ),
    slips=[
        (
            msg("It looks as if new clouds rose from the cells that were just wet."),
            "r, c in dry if",
            "r, c in dry | wet if",
        )
    ],
)
