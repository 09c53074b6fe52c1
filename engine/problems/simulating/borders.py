"""Turn the outlines of rectangles on a numbered board, and find the least number of each."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from engine.base.text import msg
from engine.grid.board import Box, Cell, Cells
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.simulation.problems import simulated
from engine.simulation.state import START, Highlight, Rows, Shown, Stage, State, States

TURN = Stage(msg("Turn"), msg("Read the whole outline before writing any of it. Otherwise a corner's number is lost."))
NUMBERS = Highlight("numbers", msg("The numbers"), Glyph.NUMBER, sentence=msg("{n} ends here."), kept=True)
MOVES = Highlight("moves", msg("where they have moved"), Glyph.ARROW, Role.ACTION)
LEAST = Highlight("least", msg("The least of each outline"), sentence=msg("The least number of an outline lands here."))


def outline(top: int, left: int, bottom: int, right: int) -> list[Cell]:
    cells = [(top, c) for c in range(left, right)]
    cells += [(r, right) for r in range(top, bottom)]
    cells += [(bottom, c) for c in range(right, left, -1)]
    return cells + [(r, left) for r in range(bottom, top, -1)]


def turn_all(grid: Rows, queries: Sequence[Box]) -> States[Cells]:
    rows, cols = len(grid), len(grid[0])
    cells = product(range(rows), range(cols))
    number = {(r, c): r * cols + c + 1 for r, c in cells}
    yield State(0, START, msg("The cells are numbered from 1, in reading order."), grid, {NUMBERS: number})
    least = []
    for turn, (top, left, below, beyond) in enumerate(queries, 1):
        ring = outline(top, left, below - 1, beyond - 1)
        values = [number[cell] for cell in ring]
        onward = ring[1:] + ring[:1]
        number.update(zip(onward, values, strict=True))
        least.append(min(values))
        shown: Shown = {
            NUMBERS: number,
            MOVES: zip(ring, onward, strict=True),
            LEAST: [onward[values.index(least[-1])]],
        }
        said = msg("The outline moves one cell clockwise. Its least number is {n}.", n=least[-1])
        yield State(turn, TURN, said, grid, shown, done=turn / len(queries))
    return np.array(least, int)


PROBLEM = simulated(
    turn_all,
    **names_of("programmers77485"),
    statement=msg("Each query turns a rectangle's outline one cell clockwise. List the least number of each outline."),
    ending=msg("Each query works on the board that the one before it left. The cells inside an outline stay."),
    unit=msg("(the least of each outline)"),
    turn=msg("Query {n}"),
    overlays=[NUMBERS],
    needs=["thick"],
    judge=Judge(
        form("call; rows; cols; queries=1..10000 * top left bottom right from 1; sides 2..100; thick queries.box"),
        function="solution",
    ),
    slips=[
        (
            msg("It looks as if the cells were numbered by rows × row, which suits only a square."),
            "r * cols",
            "r * rows",
        )
    ],
)
