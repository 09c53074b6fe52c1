"""Work out the next generation of the Game of Life."""

import numpy as np

from engine.algorithms.neighbours import EIGHT
from engine.algorithms.plain_grids import around, cells_with
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Cells
from engine.model.marks import Glyph, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

COUNT = Stage(
    msg("Count"), msg("Count the eight neighbours, and not the cell itself. Count them all on the old board.")
)
CHANGE = Stage(
    msg("Change"), msg("With 3 a cell is alive, and with 2 it stays as it was. With any other count it is dead.")
)
COUNTS = Highlight(
    "counts",
    msg("Living neighbours"),
    Glyph.NUMBER,
    sentence=msg("It has {n} living {n:neighbour|neighbours}."),
    first=True,
)
BORN = Highlight("born", msg("Cells that are born"), Glyph.DOT, sentence=msg("So it is born."))
DYING = Highlight("dying", msg("Cells that die"), Glyph.CROSS, Role.WRONG, msg("So it dies."))


def live(grid: Rows) -> States[Cells]:
    counts = {}
    for cell in cells_with(grid, 0, 1):
        near = around(grid, cell, EIGHT)
        counts[cell] = sum(grid[r][c] for r, c in near)
    yield State(1, COUNT, msg("Each cell counts its living neighbours."), grid, {COUNTS: counts})
    dead, alive = cells_with(grid, 0), cells_with(grid, 1)
    born = [x for x in dead if counts[x] == 3]
    dying = [x for x in alive if counts[x] not in (2, 3)]
    for r, c in born + dying:
        grid[r][c] = 1 - grid[r][c]
    said = msg("{born} {born:is|are} born, and {n} {n:dies|die}.", born=len(born), n=len(dying))
    yield State(1, CHANGE, said, grid, {BORN: born, DYING: dying})
    return np.array(grid, np.uint8)


PROBLEM = simulated(
    live,
    **names_of("leetcode289"),
    statement=msg(
        "A cell with three living neighbours is alive, one with two stays, and any other is dead. Go on once."
    ),
    ending=msg("All cells change at the same moment. To do that in place, keep the new value in a second bit."),
    headline=lambda cells: str(cells.sum()),
    unit=msg("alive in the next generation"),
    turn=msg("Generation {n}"),
    overlays=[COUNTS, BORN, DYING],
    alphabet="01",
    meanings={"0": Meaning(msg("dead"), Tone.LIGHT), "1": Meaning(msg("alive"), Tone.DARK, stands_out=True)},
    sides=Sides(most=200),
    apply_label=msg("Go on one generation"),
    judge=Judge(form("call board; grid 0..1; sides 1..25"), method="gameOfLife", function="gameOfLife"),
    slips=[(msg("It looks as if a cell were counted as its own neighbour."), "in near)", "in [*near, cell])")],
)
