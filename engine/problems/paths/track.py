"""Find the cheapest track from corner to corner, where a bend costs extra."""

from heapq import heappop, heappush
from itertools import compress
from operator import ne

import numpy as np

from engine.algorithms.neighbours import ARROWS, FOUR
from engine.algorithms.plain_grids import ahead, is_inside
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Cell, Cells, Shape
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.paths.wave import OPEN, WALL
from engine.problems.step_parts import place
from engine.problems.terrain import terrains
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Shown, Stage, State, States

SETTLE = Stage(
    msg("The cheapest first"),
    msg("A dearer arrival may still win, if it saves a bend later. So keep a cost for each cell and heading."),
)
COSTS = Highlight(
    "costs", msg("The least cost of each cell"), Glyph.WAVE, sentence=msg("It can be reached for {n}."), shown=False
)
TRACK = Highlight("track", msg("The track"), Glyph.ROUTE, Role.ACTION, msg("The track comes here at step {n}."))
BENDS = Highlight("bends", msg("Its bends"), Glyph.DOT, sentence=msg("A bend here costs 500."))
DEARER_WINS = "000000 011000 000100 110000 100011 111000"
"""A board on which one cost a cell is not enough: the cheaper way into a cell must bend, and the dearer need not."""


def build(grid: Rows) -> States[int | None]:
    goal = len(grid) - 1, len(grid[0]) - 1
    heap: list[tuple[int, str, list[Cell]]] = [(0, "", [(0, 0)])]
    done = set()
    least: dict[Cell, int] = {}
    while heap:
        cost, moves, track = heappop(heap)
        here, heading = track[-1], moves[-1:]
        if (here, heading) in done:
            continue
        done.add((here, heading))
        least.setdefault(here, cost)
        said = msg("{cell} is reached this way for {n}.", cell=place(here), n=cost)
        shown: Shown = {COSTS: least, TRACK: track, BENDS: compress(track[1:], map(ne, moves, moves[1:]))}
        yield State(moves, SETTLE, said, grid, shown, score=cost if here == goal else None)
        if here == goal:
            return cost
        for way in FOUR:
            (r, c), move = ahead(here, way), ARROWS[way]
            is_open = is_inside(grid, r, c) and not grid[r][c]
            if is_open and (r, c) not in track[-2:]:
                price = 100 if heading in ("", move) else 600
                way_on = moves + move, [*track, (r, c)]
                heappush(heap, (cost + price, *way_on))
    return None


def dearer_wins(shape: Shape, random: "np.random.Generator") -> Cells:
    """Put the trap in the top left corner, either way round, and lead on from it by one corridor."""
    trap = np.array([[*map(int, row)] for row in DEARER_WINS.split()])
    cells, side = np.ones(shape, int), len(trap)
    if shape[0] >= side:
        cells[side - 1 :, side - 1] = cells[-1, side - 1 :] = 0
        cells[:side, :side] = trap
    return cells.T if random.random() < 0.5 else cells


PROBLEM = simulated(
    build,
    **names_of("programmers67259"),
    statement=msg(
        "A step costs 100, and a bend 500 more. Build the cheapest track from the top left to the bottom right."
    ),
    ending=msg("Tracks are taken cheapest first. So the first that reaches the goal cannot be beaten."),
    unit=msg("won"),
    best=min,
    overlays=[TRACK, BENDS, COSTS],
    alphabet="01",
    meanings={"0": OPEN, "1": WALL},
    sides=Sides(most=50),
    needs=["cell"],
    judge=Judge(
        form(
            "call; grid 0..1; sides 3..25; square; cell 0,0=0; cell -1,-1=0; joined corners without 1",
            patterns={**terrains(ground=0, wall=1), "a-dearer-way-wins": dearer_wins},
        ),
        function="solution",
    ),
    slips=[
        (msg("It looks as if the first step could count as a bend."), '(0, "", [', f'(0, "{first}", [')
        for first in "→↓"
    ],
)
