"""Melt an iceberg year by year, until it falls apart."""

import numpy as np

from engine.algorithms.regions import Regions
from engine.base.text import msg
from engine.grid.board import Board, Cells
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mistakes import TOO_DEEP
from engine.problems.mixtures import mixture
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

MELT = Stage(msg("Melt"), msg("A cell loses 1 for each neighbour that was water when the year began. It stops at 0."))
COUNT = Stage(
    msg("Count"), msg("Count the regions after every year. Cells that touch only at a corner are not joined.")
)
PIECES = Highlight(
    "pieces",
    msg("The pieces of ice"),
    Glyph.REGIONS,
    Role.ACTION,
    msg("In the last year it is part of piece {n}."),
)


def melt(grid: Rows) -> States[int]:
    ice: Cells = np.array(grid)
    year = 0
    while True:
        year += 1
        sea = (np.pad(ice, 1) == 0).astype(int)
        loss = sea[:-2, 1:-1] + sea[2:, 1:-1]
        loss += sea[1:-1, :-2] + sea[1:-1, 2:]
        ice = np.maximum(ice - loss, 0)
        yield State(year, MELT, msg("All the ice melts at the same moment."), ice)
        pieces = Regions(ice > 0)
        said = msg("There {n:is|are} {n} {n:piece|pieces} of ice.", n=pieces.count)
        yield State(year, COUNT, said, ice, {PIECES: pieces.numbers})
        if pieces.count != 1:
            return year if pieces.count else 0


def small_enough(board: Board) -> bool:
    return int(np.count_nonzero(board.cells)) <= 10_000


def within_a_square(board: Board, random: "np.random.Generator") -> Board:
    """If a board has too much ice, keep only its largest piece within the top-left 100 × 100 cells."""
    if small_enough(board):
        return board
    cells = board.cells.copy()
    cells[101:] = cells[:, 101:] = 0
    pieces = Regions(cells > 0)
    return board.with_cells(cells * (pieces.numbers == pieces.size_by_number.argmax()))


PROBLEM = simulated(
    melt,
    **names_of("boj2573"),
    statement=msg(
        "Each year, ice melts by its number of sides on the water. In which year does the iceberg fall apart?"
    ),
    ending=msg("It stops at the first year with two pieces or more. If the ice runs out before that, the answer is 0."),
    unit=msg("{n:year|years}"),
    turn=msg("Year {n}"),
    overlays=[PIECES],
    apply_label=msg("Go on one year"),
    judge=Judge(
        form(
            "rows cols; grid 0..10; sides 3..300; border 0; one region without 0",
            patterns={
                "low-ice": mixture(range(1, 5), empty=(0, 0.2)),
                "high-ice": mixture(range(1, 11), empty=(0, 0.1)),
            },
            promise=small_enough,
            repair=within_a_square,
        ),
        seconds=1,
        mistakes=[TOO_DEEP],
    ),
    slips=[
        (msg("It looks as if the year were printed when the ice runs out in one piece."), " if pieces.count else 0", "")
    ],
)
