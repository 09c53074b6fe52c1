"""Choose where to drop a few shots, so that the fewest bricks are left."""

from collections.abc import Iterator
from itertools import product

from engine.algorithms.neighbours import FOUR
from engine.algorithms.plain_grids import fallen, is_inside
from engine.base.text import msg
from engine.grid.board import Box, Cell
from engine.model.marks import Glyph, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.problems.sprites import EMPTY, brick
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Shown, Stage, State, States

SHOOT = Stage(
    msg("Shoot"), msg("Nothing falls until the whole chain has gone off. Each try starts from the board as it was.")
)
SHOTS = Highlight(
    "shots", msg("The shot that breaks each"), Glyph.BADGE, sentence=msg("Shot {n} breaks this brick."), in_steps=False
)
COLUMN = Highlight("column", msg("the column that was shot"), Glyph.DASHED, Role.ACTION)
BROKEN = Highlight("broken", msg("where the broken bricks stood"), Glyph.FILL, Role.WRONG)


def blast(grid: Rows, col: int) -> set[Cell]:
    chain = [(r, col) for r, row in enumerate(grid) if row[col]]
    del chain[1:]  # Only the top brick is hit.
    broken = set(chain)
    for r, c in chain:
        for far, (dr, dc) in product(range(1, grid[r][c]), FOUR):
            y, x = r + far * dr, c + far * dc
            is_a_brick = is_inside(grid, y, x) and grid[y][x]
            if is_a_brick and (y, x) not in broken:
                broken.add((y, x))
                chain.append((y, x))
    return broken


def shots_at(grid: Rows, cols: list[int]) -> Iterator[tuple[Cell, int]]:
    """Yield where each brick that these shots break stood at first, with the number of its shot."""
    origin = [[(r, c) if power else None for c, power in enumerate(row)] for r, row in enumerate(grid)]
    for shot, col in enumerate(cols, 1):
        broken = blast(grid, col - 1)
        yield from ((cell, shot) for r, c in broken if (cell := origin[r][c]))
        grid, origin = fallen(grid, broken, 0), fallen(origin, broken, None)


def fewest_left(grid: Rows, shots: int) -> States[int]:
    fewest_shots: dict[str, int] = {}

    def search(board: Rows, cols: list[int], broken: set[Cell]) -> States[int]:
        if fewest_shots.get(key := str(board), 9) <= len(cols):
            return 999  # Seen before, and no later.
        fewest_shots[key] = len(cols)
        best = sum(len(row) - row.count(0) for row in board)
        said = msg("{n} {n:brick is|bricks are} left.", n=best)
        shown: Shown = {
            SHOTS: shots_at(grid, cols),
            COLUMN: [Box.at(0, c - 1, len(grid), 1) for c in cols[-1:]],
            BROKEN: broken,
        }
        yield State(cols, SHOOT, said, board, shown, score=best)
        for c in range(len(board[0])):
            if best and len(cols) < shots:
                hit = blast(board, c)
                found = yield from search(fallen(board, hit, 0), [*cols, c + 1], hit)
                best = min(best, found)
        return best

    return (yield from search(grid, [], set()))


PROBLEM = simulated(
    fewest_left,
    **names_of("swea5656"),
    statement=msg(
        "A shot sets off the top brick of a column, which sets off those within its reach. Leave the fewest."
    ),
    ending=msg(
        "Every run of columns has been tried, or leads to a board that was. A board that empties early counts as 0."
    ),
    unit=msg("{n:brick left|bricks left}"),
    best=min,
    overlays=[SHOTS],
    meanings={
        0: EMPTY,
        **{power: Meaning(msg("a brick, with its power"), Tone.LIGHT, sprite=brick(power)) for power in range(1, 10)},
    },
    judge=Judge(
        form(
            "cases; shots=1..4 cols rows; grid 0..9; sides 2..15; fallen through 0",
            patterns={"weak-bricks": mixture([1, 1, 1, 1, 2, 2, 3], empty=(0.2, 0.6))},
            most_cols=12,
        ),
        seconds=3,
        numbered=True,
    ),
    slips=[
        (msg("It looks as if a blast reached one cell too far."), "range(1, grid[r][c])", "range(1, grid[r][c] + 1)")
    ],
)
