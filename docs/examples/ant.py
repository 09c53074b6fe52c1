"""A simulation in one function: Langton's ant."""

from collections.abc import Generator

from engine import Glyph, Highlight, Judge, PlacedSprite, Role, Sprite, Stage, State, parse_form, simulated

WAYS = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}
ANT = Sprite('<path d="M-30 -26L36 0L-30 26L-16 0Z" fill="orange"/>', title="the ant")
TURN = Stage("Turn", "On white it turns right, and on black left. The cell then changes its colour.")
STEP = Stage("Step", "It moves one cell ahead. The board wraps round.")
ROUTE = Highlight("route", "Its route", Glyph.FILL, Role.ACTION, "The ant comes here.")


def walk(grid: list[list[int]], start: tuple[int, int], heading: int, steps: int) -> Generator[State, None, int]:
    (r, c), route = start, {start}
    for turn in range(1, steps + 1):
        heading = (heading + (-1 if grid[r][c] else 1)) % 4
        grid[r][c] = 1 - grid[r][c]
        yield State(turn, TURN, "It turns, and flips its cell.", grid, {}, ANT.at((r, c), WAYS[heading]))
        r = (r + WAYS[heading][0]) % len(grid)
        c = (c + WAYS[heading][1]) % len(grid[0])
        route.add((r, c))
        yield State(turn, STEP, "It steps on.", grid, {ROUTE: route}, ANT.at((r, c), WAYS[heading]))
    return sum(map(sum, grid))


PROBLEM = simulated(
    walk,
    id="ant",
    title="Langton's ant",
    statement="An ant turns by the colour under it, flips that, and steps on. How many cells end up black?",
    ending="It stops after its last step. The black cells are then counted.",
    unit="black cells",
    turn="Step {n}",
    overlays=[ROUTE],
    pieces={"start": PlacedSprite(ANT, "heading")},
    directions={"heading": WAYS},
    judge=Judge(parse_form("rows cols steps=1..1000; start.row start.col heading=0..3; grid 01; sides 1..30")),
    slips=[("It looks as if the ant turned the other way.", "-1 if grid[r][c] else 1", "1 if grid[r][c] else -1")],
)
