"""Follow a snake that grows on apples until it crashes."""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from engine.algorithms.neighbours import FOUR
from engine.algorithms.plain_grids import ahead, is_inside
from engine.base.text import msg
from engine.grid.board import Board, Cell
from engine.model.marks import Glyph, Role, Token
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.sprites import APPLE, EMPTY, SNAKE_HEAD, snake_body
from engine.simulation.problems import simulated
from engine.simulation.state import START, Highlight, Rows, Shown, Stage, State, States

STEP = Stage(msg("Crawl"), msg("The head moves first. The tail follows only if there was no apple."))
TURN = Stage(
    msg("Turn"), msg("A turn comes after the step of its second. L is to the snake's left, and D to its right.")
)
CRASH = Stage(msg("Crash"), msg("The tail has not moved yet when the head arrives. So its cell counts too."))
ROUTE = Highlight(
    "route", msg("The route of its head"), Glyph.ROUTE, Role.ACTION, msg("The head is last here at second {n}.")
)
BODY = Highlight(
    "snake", msg("The snake"), sentence=msg("The snake lies here at the end."), sprite=SNAKE_HEAD, kept=True
)
MEALS = Highlight(
    "meals", msg("When each apple is eaten"), Glyph.BADGE, sentence=msg("Its apple is eaten at second {n}.")
)
HIT = Highlight("crash", msg("The crash"), Glyph.OUTLINE, Role.WRONG)


def drawn(body: Sequence[Cell], heading: int) -> Iterator[Token]:
    for at, (r, c) in enumerate(body):
        joined = [(body[x][0] - r, body[x][1] - c) for x in (at - 1, at + 1) if 0 <= x < len(body)]
        yield from [snake_body(*joined).at((r, c))] if joined else ()
    yield SNAKE_HEAD.at(body[0], FOUR[heading])


def crawl(grid: Rows, turns: Sequence[tuple[int, str]]) -> States[int]:
    body, route, heading = deque([(0, 0)]), [(0, 0)], 1
    letters, second = dict(turns), 0
    meals: dict[Cell, int] = {}
    head = SNAKE_HEAD.at(body[0], FOUR[heading])
    yield State(0, START, msg("The snake is one cell long, and heads right."), grid, {BODY: drawn(body, heading)}, head)
    while True:
        second += 1
        r, c = ahead(body[0], FOUR[heading])
        if not is_inside(grid, r, c) or (r, c) in body:
            said = msg("It runs into itself.") if (r, c) in body else msg("It runs into the wall.")
            shown: Shown = {
                ROUTE: route,
                MEALS: meals,
                BODY: drawn(body, heading),
                HIT: [(r, c) if (r, c) in body else body[0]],
            }
            yield State(second, CRASH, said, grid, shown, SNAKE_HEAD.at(body[0], FOUR[heading]))
            return second
        said = msg("It eats an apple, and grows.") if grid[r][c] else msg("There is no apple, so the tail follows.")
        body.appendleft((r, c))
        route.append((r, c))
        if grid[r][c]:
            grid[r][c] = 0
            meals[r, c] = second
        else:
            body.pop()
        yield State(second, STEP, said, grid, {BODY: drawn(body, heading)}, SNAKE_HEAD.at((r, c), FOUR[heading]))
        if second in letters:
            heading += 1 if letters[second] == "D" else -1
            heading %= 4
            said = msg("It turns right.") if letters[second] == "D" else msg("It turns left.")
            yield State(second, TURN, said, grid, {BODY: drawn(body, heading)}, SNAKE_HEAD.at((r, c), FOUR[heading]))


def steered(board: Board, random: "np.random.Generator") -> Board:
    """Give most boards turns that avoid the walls. With random turns, the snake hardly ever meets itself."""
    cell, heading, turns, second = (0, 0), 1, list[tuple[int, str]](), 0
    eagerness, bias, wanted = random.choice([0.1, 0.4, 0.8]), random.choice([0.5, 0.9]), random.choice([4, 12, 100])
    while len(turns) < wanted:
        cell, second = ahead(cell, FOUR[heading]), second + 1
        free = [each for each in (0, 1, -1) if board.box.holds(*ahead(cell, FOUR[(heading + each) % 4]))]
        if (sides := [each for each in free if each]) and (0 not in free or random.random() < eagerness):
            heading = (heading + (side := sides[0] if random.random() < bias else sides[-1])) % 4
            turns.append((second, "D" if side == 1 else "L"))
    return board.with_fields({**board.fields, "turns": tuple(turns)}) if random.random() < 0.8 else board


PROBLEM = simulated(
    crawl,
    **names_of("boj3190"),
    statement=msg(
        "The snake steps once a second, grows on apples, and turns when told. In which second does it crash?"
    ),
    ending=msg("The second of the crash itself counts. Any later turns are never used."),
    unit=msg("{n:second|seconds}"),
    turn=msg("Second {n}"),
    overlays=[ROUTE, BODY, MEALS, HIT],
    meanings={"0": EMPTY, "1": Meaning(msg("apple"), Tone.LIGHT, sprite=APPLE)},
    judge=Judge(
        form(
            "side; apples=0..100; apples * paint row col from 1; turns=1..100; turns * time=1..10000 rising turn=L|D; "
            "sides 2..100; cell 0,0=0",
            repair=steered,
        ),
        seconds=1,
        megabytes=128,
    ),
    slips=[(msg("It looks as if an eaten apple stayed on the board."), "grid[r][c] = 0", "pass")],
)
