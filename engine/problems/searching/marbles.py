"""Tilt a board so that the red marble drops into the hole, and the blue one does not."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from engine.algorithms.neighbours import ARROWS, FOUR
from engine.algorithms.plain_grids import ahead, cells_with
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Board, Cell
from engine.model.marks import Glyph, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.sprites import BLUE_MARBLE, HOLE, RED_MARBLE, WALL
from engine.problems.terrain import terrains
from engine.simulation.problems import simulated
from engine.simulation.simulation import rows_of
from engine.simulation.state import Highlight, Rows, Stage, State, States

TILT = Stage(
    msg("Tilt"), msg("The marble that is further ahead slides first. Judge a tilt only when both have stopped.")
)
RED = Highlight(
    "red", msg("The red marble's route"), Glyph.ROUTE, Role.WRONG, msg("The red marble is here after tilt {n}.")
)
BLUE = Highlight(
    "blue", msg("The blue marble's route"), Glyph.ROUTE, Role.FOCUS, msg("The blue marble is here after tilt {n}.")
)


def tilted(grid: Rows, marbles: Sequence[Cell], way: Cell) -> list[Cell]:
    now = [*marbles]
    is_ahead = [r * way[0] + c * way[1] for r, c in now]
    for at in (0, 1) if is_ahead[0] > is_ahead[1] else (1, 0):
        while grid[now[at][0]][now[at][1]] != "O":
            r, c = ahead(now[at], way)
            is_taken = (r, c) in now and grid[r][c] != "O"
            if grid[r][c] == "#" or is_taken:
                break
            now[at] = r, c
    return now


def state(grid: Rows, moves: Sequence[Cell], trail: Sequence[Sequence[Cell]]) -> State:
    """Return the board with its marbles where they have got to."""
    (red, blue), board = trail[-1], [["." if each in "RB" else each for each in row] for row in grid]
    for (r, c), letter in (red, "R"), (blue, "B"):
        board[r][c] = letter if board[r][c] == "." else "O"
    has_red, has_blue = (board[r][c] != "O" for r, c in (red, blue))
    said = msg("After {n} {n:tilt|tilts}, both marbles are on the board.", n=len(moves))
    said = msg("The blue marble drops, so this has failed.") if not has_blue else said
    said = msg("Only the red marble drops, after {n} {n:tilt|tilts}.", n=len(moves)) if has_blue > has_red else said
    shown = {RED: [each[0] for each in trail], BLUE: [each[1] for each in trail]}
    return State(
        [ARROWS[way] for way in moves], TILT, said, board, shown, score=len(moves) if has_blue > has_red else None
    )


def fewest_tilts(grid: Rows) -> States[int | None]:
    start = cells_with(grid, "R") + cells_with(grid, "B")
    (hole,) = cells_with(grid, "O")
    queue: list[tuple[list[Cell], list[list[Cell]]]] = [([], [start])]
    seen = {tuple(start)}
    for moves, trail in queue:
        for way in FOUR if len(moves) < 10 else ():
            red, blue = now = tilted(grid, trail[-1], way)
            if (red, blue) in seen:
                continue
            seen.add((red, blue))
            yield state(grid, [*moves, way], [*trail, now])
            if red == hole != blue:
                return len(moves) + 1
            if blue != hole:
                queue.append(([*moves, way], [*trail, now]))
    return None


def play(grid: Rows, moves: Sequence[Cell]) -> State:
    trail = [cells_with(grid, "R") + cells_with(grid, "B")]
    for way in moves[:10]:
        trail += [tilted(grid, trail[-1], way)] if cells_with(grid, "O")[0] not in trail[-1] else []
    return state(grid, moves[: len(trail) - 1], trail)


def far_apart(board: Board, random: "np.random.Generator") -> Board:
    """Make some boards take many tilts, as few need ten by chance. Keep each random swap that makes no win quicker.

    At nine or ten tilts, stop at a swap that leaves no win in ten: that board may well need just eleven.
    """
    most = 0
    for _ in range(2 * board.cells.size if min(board.shape) > 5 and random.random() < 0.3 else 0):
        cells = board.cells.copy()
        rows, cols = (random.integers(1, side - 1, size=2) for side in board.shape)
        cells[rows, cols] = cells[rows[::-1], cols[::-1]]
        if (cells != board.cells).any():
            states = list(fewest_tilts(rows_of(swapped := board.with_cells(cells))))
            if (tilts := states[-1].score or 0 if states else 0) >= most:
                board, most = swapped, tilts
            elif most >= 9 and states and not tilts and len(cast(list[str], states[-1].when)) == 10:
                return swapped
    return board


PROBLEM = simulated(
    fewest_tilts,
    **names_of("boj13460"),
    statement=msg(
        "A tilt slides both marbles. Drop the red one into the hole, and not the blue, in at most ten tilts."
    ),
    ending=msg(
        "Fewer tilts are tried before more, so the first win is the quickest. With none in ten, the answer is −1."
    ),
    unit=msg("{n:tilt|tilts}"),
    best=min,
    overlays=[RED, BLUE],
    play=play,
    play_label=msg("Tilt the board"),
    meanings={
        ".": Meaning(msg("floor"), Tone.LIGHT),
        "#": WALL,
        **{
            key: Meaning(each.title, Tone.LIGHT, sprite=each)
            for key, each in zip("ORB", (HOLE, RED_MARBLE, BLUE_MARBLE), strict=True)
        },
    },
    sides=Sides(most=30),
    needs=["count", "border"],
    judge=Judge(
        form(
            "rows cols; grid .#ORB; sides 3..10; border #; count O=1 R=1 B=1", patterns=terrains(0, 1), repair=far_apart
        ),
        megabytes=512,
    ),
    slips=[
        (msg("It looks as if red won even when blue follows it in."), "red == hole != blue", "red == hole"),
        *((msg("It looks as if the limit were not just ten tilts."), "< 10", f"< {most}") for most in (9, 11)),
    ],
)
