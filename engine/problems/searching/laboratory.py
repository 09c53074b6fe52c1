"""Place three walls so that a virus leaves the most cells safe."""

from itertools import combinations

import numpy as np

from engine.algorithms.plain_grids import cells_with
from engine.base.text import Words, msg
from engine.grid.board import Board
from engine.model.marks import Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.sprites import EMPTY, NEW_WALL, VIRUS, WALL
from engine.problems.terrain import terrains
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Shown, Stage, State, States

TRY = Stage(
    msg("Three walls"),
    msg("No simple rule says where the walls belong, so try every three cells. Each try starts from the first board."),
)
WALLS = Highlight("walls", msg("The new walls"), sentence=msg("One of the three new walls goes here."), sprite=NEW_WALL)
SAFE = Highlight("safe", msg("Safe cells"), sentence=msg("The virus cannot reach this cell."))
INFECTED = Highlight("infected", msg("Infected cells"), role=Role.WRONG, sentence=msg("The virus reaches this cell."))


def best_walls(grid: Rows) -> States[int]:
    # A set of cells is a number, with a bit for each.
    row = len(grid[0]) + 1  # A spare bit parts the rows.
    free = cells_with(grid, 0)
    bit = {(r, c): 1 << r * row + c for r, c in free}
    virus = sum(1 << r * row + c for r, c in cells_with(grid, 2))
    empty, best = sum(bit.values()), 0
    for walls in combinations(free, 3):
        one, two, three = walls
        safe = empty - bit[one] - bit[two] - bit[three]
        new = virus
        while new:
            new = new << 1 | new >> 1 | new << row | new >> row
            new &= safe
            safe -= new
        best = max(best, left := safe.bit_count())
        shown: Shown = {
            SAFE: (x for x in bit if safe & bit[x]),
            INFECTED: (x for x in bit if not safe & bit[x] and x not in walls),
            WALLS: walls,
        }
        yield State(
            walls, TRY, msg("With these walls, {n} {n:cell stays|cells stay} safe.", n=left), grid, shown, score=left
        )
    return best


def lacks_room(board: Board) -> Words | None:
    return msg("Three new walls need three empty cells.") if np.count_nonzero(board.cells == 0) < 3 else None


PROBLEM = simulated(
    best_walls,
    **names_of("boj14502"),
    statement=msg("The virus spreads through empty cells. Turn exactly three into walls, so that the most stay safe."),
    ending=msg(
        "Every choice of three cells has been tried. So none keeps more cells safe than the best that was seen."
    ),
    unit=msg("{n:safe cell|safe cells}"),
    best=max,
    overlays=[WALLS, SAFE, INFECTED],
    meanings={0: EMPTY, 1: WALL, 2: Meaning(msg("virus"), Tone.LIGHT, sprite=VIRUS)},
    refusal=lacks_room,
    judge=Judge(
        form(
            "rows cols; grid 0..2; sides 3..8; count 2=2..10",
            patterns=terrains(ground=0, wall=1),
            promise=lambda board: not lacks_room(board),
        ),
        megabytes=512,
    ),
    slips=[(msg("It looks as if only one start were put in the queue."), "(grid, 2))", "(grid, 2)[:1])")],
)
