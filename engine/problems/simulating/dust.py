"""Spread dust, and blow it round two rings into a purifier."""

from itertools import pairwise

import numpy as np

from engine.algorithms.neighbours import FOUR
from engine.algorithms.plain_grids import cells_with
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Cell, Cells
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.problems.sprites import PURIFIER
from engine.simulation.problems import simulated
from engine.simulation.state import START, Highlight, Rows, Shown, Stage, State, States

SPREAD = Stage(msg("Spread"), msg("All cells spread at the same moment. So take every share from the old board."))
WIND = Stage(msg("Wind"), msg("Dust moves one cell along each ring. What reaches the purifier is gone."))
DUST = Highlight("dust", msg("The dust at the end"), Glyph.WAVE, shown=False, in_steps=False)
RINGS = Highlight("rings", msg("The wind"), Glyph.ARROW, Role.ACTION, msg("The wind blows through it."))
FANS = Highlight(
    "purifier", msg("The purifier"), sentence=msg("The purifier takes the dust that is blown in."), sprite=PURIFIER
)


def ring(start: int, edge: int, cols: int) -> list[Cell]:
    out = 1 if edge > start else -1
    cells = [(start, c) for c in range(cols - 1)]
    cells += [(r, cols - 1) for r in range(start, edge, out)]
    cells += [(edge, c) for c in range(cols - 1, 0, -1)]
    return cells + [(r, 0) for r in range(edge, start, -out)]


def purify(grid: Rows, seconds: int) -> States[int]:
    (top, _), (low, _) = fans = cells_with(grid, -1)
    dust: Cells = np.array(grid)
    rows, cols = dust.shape
    rings = ring(top, 0, cols), ring(low, rows - 1, cols)
    air = np.pad(dust >= 0, 1)
    takers = sum(np.roll(air, way, (0, 1)) for way in FOUR)
    paths = [np.array(each[1:]).T for each in rings]
    fixed: Shown = {FANS: fans}
    winds: Shown = {RINGS: [pair for each in rings for pair in pairwise([*each, each[0]])], **fixed}
    yield State(0, START, msg("The purifier blows to the right, and draws dust in from above and below."), dust, winds)
    share = np.zeros(air.shape, int)
    for second in range(1, seconds + 1):
        share[1:-1, 1:-1] = np.maximum(dust, 0) // 5
        given = share[:-2, 1:-1] + share[2:, 1:-1]
        given += share[1:-1, :-2] + share[1:-1, 2:]
        dust += given * (dust >= 0) - (share * takers)[1:-1, 1:-1]
        yield State(second, SPREAD, msg("Each cell gives a fifth to each neighbour, rounded down."), dust, fixed)
        gone = sum(dust[r[-1], c[-1]] for r, c in paths)
        for r, c in paths:
            dust[r[1:], c[1:]] = dust[r[:-1], c[:-1]]
            dust[r[0], c[0]] = 0
        said = msg("The wind blows {n} into the purifier.", n=gone)
        yield State(second, WIND, said, dust, {DUST: dust, **winds}, done=second / seconds)
    return int(dust[dust > 0].sum())


PROBLEM = simulated(
    purify,
    **names_of("boj17144"),
    statement=msg("Each second the dust spreads, and then the wind moves it round two rings. How much is left?"),
    ending=msg(
        "Spreading only moves dust, so all that is lost has gone into the purifier. Its two −1 cells are no dust."
    ),
    unit=msg("dust left"),
    turn=msg("Second {n}"),
    overlays=[DUST, RINGS, FANS],
    sides=Sides(6, 100),
    needs=["block", "along"],
    judge=Judge(
        form(
            "rows cols seconds=1..1000; grid -1..1000; sides 6..50; block -1=2x1; along left -1 margin 2",
            patterns={"patches": mixture(range(1001), empty=(0.5, 0.9))},
        ),
        seconds=1,
        megabytes=512,
    ),
    slips=[(msg("It looks as if the purifier's two −1 were added into the total."), "dust[dust > 0]", "dust")],
)
