"""Keep some shops, so that the houses have the least way to go in all."""

from functools import partial
from itertools import combinations

import numpy as np

from engine.algorithms.plain_grids import cells_with
from engine.base.text import msg
from engine.forms.form import Pattern
from engine.grid.board import Board, Cell
from engine.model.marks import Glyph, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import thinned
from engine.problems.sprites import CLOSED_SHOP, EMPTY, HOUSE, SHOP
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Shown, Stage, State, States

KEEP = Stage(
    msg("Keep some shops"),
    msg("Their order does not matter, so try each set once. The best pair need not hold the best single shop."),
)
CLOSED = Highlight("closed", msg("The shops that close"), sentence=msg("This shop closes."), sprite=CLOSED_SHOP)
WAYS = Highlight("ways", msg("The way to the nearest shop"), Glyph.ARROW, Role.ACTION)
COSTS = Highlight("costs", msg("Each house's distance"), Glyph.BADGE, sentence=msg("Its nearest shop is {n} away."))


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def least_way(grid: Rows, keep: int) -> States[int]:
    houses, shops = cells_with(grid, 1), cells_with(grid, 2)
    far = {s: [distance(h, s) for h in houses] for s in shops}
    totals = []
    for kept in combinations(shops, keep):
        ways = zip(*(far[shop] for shop in kept), strict=True)
        costs = [min(each) for each in ways]
        totals.append(sum(costs))
        shown: Shown = {
            WAYS: ((house, min(kept, key=partial(distance, house))) for house in houses),
            CLOSED: (shop for shop in shops if shop not in kept),
            COSTS: zip(houses, costs, strict=True),
        }
        yield State(
            kept,
            KEEP,
            msg("With these shops, the distances add up to {n}.", n=totals[-1]),
            grid,
            shown,
            score=totals[-1],
        )
    return min(totals)


def town(shops: int) -> Pattern:
    return lambda shape, random: thinned(cells := random.integers(1, 3, shape), cells == 2, shops, random)


def few_houses(board: Board, random: "np.random.Generator") -> Board:
    """Thin the houses to twice the side. With 13 shops, ask to keep 7, as that gives the most sets to try."""
    cells = thinned(board.cells, board.cells == 1, 2 * len(board.cells), random)
    return Board(cells, fields={"keep": 7} if np.count_nonzero(cells == 2) == 13 else board.fields)


PROBLEM = simulated(
    least_way,
    **names_of("boj15686"),
    statement=msg("Keep some of the shops, so that the distances from each house to its nearest add up to the least."),
    ending=msg("Every set of so many shops has been tried. Keeping fewer could only make some way longer."),
    unit=msg("in all"),
    best=min,
    overlays=[WAYS, CLOSED, COSTS],
    meanings={
        0: EMPTY,
        1: Meaning(msg("house"), Tone.LIGHT, sprite=HOUSE),
        2: Meaning(msg("shop"), Tone.LIGHT, sprite=SHOP),
    },
    needs=["count 2", "keep"],
    judge=Judge(
        form(
            "side keep=1..13; grid 0..2; sides 2..50; count 2=1..13; some 1; keep <= count 2",
            patterns={f"{shops}-shops": town(shops) for shops in (1, 4, 6, 13)},
            promise=lambda board: np.count_nonzero(board.cells == 1) <= 2 * len(board.cells),
            repair=few_houses,
        ),
        seconds=1,
        megabytes=512,
    ),
)
