"""Catch the top shark of each column in turn, while the others swim and eat each other."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.algorithms.neighbours import DOWN, LEFT, RIGHT, UP
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Board, Box, Cell, Point
from engine.model.marks import Glyph, Role, Token
from engine.model.problem import Judge, PlacedSprite
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.sprites import SWIFT_SHARK
from engine.simulation.problems import simulated
from engine.simulation.state import START, Highlight, Rows, Shown, Stage, State, States

CATCH = Stage(
    msg("Catch"), msg("The shark nearest the top of this column is caught. That comes before any of them moves.")
)
SWIM = Stage(
    msg("Swim and eat"),
    msg("All move before any is eaten, so fill a new board. A path repeats, so skip whole rounds of it."),
)
SHARKS = Highlight("sharks", msg("The sharks"), sprite=SWIFT_SHARK, kept=True)
COLUMN = Highlight("column", msg("the angler's column"), Glyph.DASHED, Role.ACTION)
HOOK = Highlight("hook", msg("where it was caught"), Glyph.CROSS, Role.ACTION)
CAUGHT = Highlight(
    "caught",
    msg("The column in which it is caught"),
    Glyph.BADGE,
    sentence=msg("It is caught in column {n}."),
    in_steps=False,
)
WAYS = {1: UP, 2: DOWN, 3: RIGHT, 4: LEFT}
Sea = dict[Cell, tuple[int, int, int, int]]
"""Each shark's size, its speed, and its step down and across."""


def swim(at: int, step: int, speed: int, length: int) -> tuple[int, int]:
    # There and back again is one lap.
    lap = 2 * (length - 1)
    if not (step and speed):
        return at, step
    at = (at + step * speed) % lap
    return (at, step) if at < length else (lap - at, -step)


def drawn(sea: Sea) -> Iterator[Token]:
    yield from (SWIFT_SHARK.at(cell, (dr, dc), size, speed) for cell, (size, speed, dr, dc) in sea.items())


def starts_of(caught: dict[Cell, int], sharks: Sequence[tuple[Cell, int, int, int]]) -> Iterator[tuple[Cell, int]]:
    columns = {size: col + 1 for (_, col), size in caught.items()}
    yield from ((cell, columns[size]) for cell, _, _, size in sharks if size in columns)


def fish(grid: Rows, sharks: Sequence[tuple[Cell, int, int, int]]) -> States[int]:
    rows, cols = len(grid), len(grid[0])
    sea: Sea = {}
    for cell, speed, direction, size in sharks:
        sea[cell] = size, speed, *WAYS[direction]
    caught: dict[Cell, int] = {}
    yield State(0, START, msg("The angler stands left of the first column."), grid, {SHARKS: drawn(sea)})
    for col in range(cols):
        top = min((r for r, c in sea if c == col), default=-1)
        if top >= 0:
            caught[top, col] = sea.pop((top, col))[0]
        said = (
            msg("A shark of size {n} is caught.", n=caught[top, col]) if top >= 0 else msg("This column has no shark.")
        )
        shown: Shown = {COLUMN: [Box.at(0, col, rows, 1)], HOOK: [(top, col)] * (top >= 0), SHARKS: drawn(sea)}
        yield State(col + 1, CATCH, said, grid, shown)
        before, sea = sea, {}
        for (r, c), (size, speed, dr, dc) in before.items():
            r, dr = swim(r, dr, speed, rows)
            c, dc = swim(c, dc, speed, cols)
            if (r, c) not in sea or sea[r, c][0] < size:
                sea[r, c] = size, speed, dr, dc
        said = msg("They all swim, and {n} {n:shark is|sharks are} eaten.", n=len(before) - len(sea))
        yield State(col + 1, SWIM, said, grid, {CAUGHT: starts_of(caught, sharks), SHARKS: drawn(sea)}, done=col / cols)
    return sum(caught.values())


def crowded(board: Board, random: "np.random.Generator") -> Board:
    """Fill half or all of most boards with sharks. Over 1,000 all swim up or down at one speed, so many survive."""
    apart = len(board.fields["sharks"]) > 1000
    if not (count := board.cells.size if apart else int(board.cells.size * random.choice([0, 0.5, 1]))):
        return board
    places = (Point(*divmod(at, board.shape[1])) for at in random.permutation(board.cells.size)[:count].tolist())
    speeds = [990] * count if apart else random.integers(random.choice([4, 1001]), size=count).tolist()
    ways = random.integers(1, 3 if apart else 5, size=count).tolist()
    sizes = (1 + random.permutation(random.choice([count, 10_000]))[:count]).tolist()
    return board.with_fields({"sharks": tuple(zip(places, speeds, ways, sizes, strict=True))})


PROBLEM = simulated(
    fish,
    **names_of("boj17143"),
    statement=msg(
        "In each column in turn, catch the top shark. The rest then swim, and eat each other. Add up the catch."
    ),
    ending=msg("Each column has had its one catch. The sharks that are left do not count."),
    unit=msg("caught in all"),
    turn=msg("Column {n}"),
    overlays=[CAUGHT],
    pieces={"sharks": PlacedSprite(SWIFT_SHARK, "direction", ["size", "speed"])},
    directions={"direction": WAYS},
    sides=Sides(2, 100),
    needs=["distinct"],
    judge=Judge(
        form(
            "rows cols sharks=0..cells; sharks * row col speed=0..1000 direction=1..4 size=1..10000 from 1; "
            "sides 2..100; distinct sharks.point; distinct sharks.size",
            repair=crowded,
        ),
        seconds=1,
        megabytes=512,
    ),
    slips=[(msg("It looks as if a shark that turned round did not keep its new direction."), "at, -step", "at, step")],
)
