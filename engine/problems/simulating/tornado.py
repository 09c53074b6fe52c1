"""Spiral out from the centre, scattering sand, and count what leaves the board."""

from collections import Counter
from collections.abc import Iterator

from engine.algorithms.neighbours import DOWN, LEFT, RIGHT, UP
from engine.algorithms.plain_grids import ahead, is_inside
from engine.base.text import msg
from engine.grid.board import Cell
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.sprites import TORNADO
from engine.simulation.problems import simulated
from engine.simulation.state import START, Highlight, Rows, Shown, Stage, State, States

BLOW = Stage(
    msg("Scatter"), msg("Each share is rounded down by itself. What is left over goes one ahead, and is not 55%.")
)
ROUTE = Highlight("route", msg("Its route"), Glyph.ROUTE, Role.ACTION, msg("The tornado comes here at step {n}."))
LOST = Highlight(
    "lost",
    msg("Sand lost from each cell"),
    Glyph.WAVE,
    sentence=msg("{n} of its sand leaves the board."),
    in_steps=False,
)
GAINS = Highlight("gains", msg("sand that arrives"), Glyph.BADGE, Role.ACTION)
ONE_SIDE = (-1, 1, 1), (0, 1, 7), (0, 2, 2), (1, 1, 10)
"""Cells ahead, cells sideways, and the percentage that goes there."""


def pattern(dr: int, dc: int) -> list[tuple[int, int, int]]:
    shares = [(2 * dr, 2 * dc, 5)]
    for on, aside, percent in ONE_SIDE:
        for side in aside, -aside:
            y, x = on * dr + side * dc, on * dc + side * dr
            shares.append((y, x, percent))
    return shares


def gains(grid: Rows, r: int, c: int, way: Cell, sand: int) -> Iterator[tuple[Cell, int]]:
    shares = {(r + y, c + x): sand * percent // 100 for y, x, percent in pattern(*way)}
    shares[ahead((r, c), way)] = sand - sum(shares.values())
    yield from ((cell, share) for cell, share in shares.items() if share and is_inside(grid, *cell))


def scatter(grid: Rows) -> States[int]:
    n = len(grid)
    r = c = n // 2
    route = [(r, c)]
    lost: Counter[Cell] = Counter()
    yield State(0, START, msg("It sets out from the centre, to the left."), grid, piece=TORNADO.at((r, c)))
    for leg in range(2 * n - 1):
        dr, dc = way = (LEFT, DOWN, RIGHT, UP)[leg % 4]
        shares = [*pattern(dr, dc), (dr, dc, 0)]
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            route.append((r, c))
            sand = rest = grid[r][c]
            grid[r][c] = 0
            for y, x, percent in shares:
                share = sand * percent // 100 if percent else rest
                rest -= share
                if 0 <= r + y < n and 0 <= c + x < n:
                    grid[r + y][c + x] += share
                elif share:
                    lost[r, c] += share
            said = msg("It scatters {sand}, of which {n} leaves the board.", sand=sand, n=lost.get((r, c), 0))
            shown: Shown = {ROUTE: route, LOST: lost, GAINS: gains(grid, r, c, way, sand)}
            yield State(len(route) - 1, BLOW, said, grid, shown, TORNADO.at((r, c)), done=len(route) / n**2)
    return sum(lost.values())


PROBLEM = simulated(
    scatter,
    **names_of("boj20057"),
    statement=msg(
        "A tornado spirals out from the centre, and scatters the sand of each cell. How much leaves the board?"
    ),
    ending=msg("It stops after the top left cell. Every share that fell outside has been added up."),
    unit=msg("sand lost"),
    turn=msg("Step {n}"),
    overlays=[LOST, ROUTE],
    judge=Judge(form("side; grid 0..1000; sides 3..499; odd; centre 0"), seconds=1, megabytes=512),
    slips=[
        (msg("It looks as if 55% went ahead, and not all that is left over."), "else rest", "else sand * 55 // 100")
    ],
)
