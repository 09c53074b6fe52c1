"""Roll a die that swaps numbers with the cells that it lands on."""

from collections.abc import Sequence

import numpy as np

from engine.algorithms.neighbours import ARROWS, DOWN, FOUR, LEFT, RIGHT, UP
from engine.algorithms.plain_grids import ahead, is_inside
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Board, Cell
from engine.model.marks import Glyph, Role, Token
from engine.model.problem import Judge, PlacedSprite
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.sprites import DIE
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

ROLL = Stage(msg("Roll"), msg("Four faces move round, and the two at the sides stay. A roll off the board is skipped."))
COPY = Stage(
    msg("Copy"), msg("A cell of 0 takes the bottom's number. Any other gives its own to the bottom, and becomes 0.")
)
ROUTE = Highlight("route", msg("Its route"), Glyph.ROUTE, Role.ACTION, msg("The die is last here after roll {n}."))
WAYS = {1: RIGHT, 2: LEFT, 3: UP, 4: DOWN}
TOP, BOTTOM = "top", "bottom"


def drawn(here: Cell, die: dict[object, int]) -> Token:
    return DIE.at(here, None, *(die[face] for face in (TOP, *FOUR)))


def roll(grid: Rows, start: Cell, commands: Sequence[int]) -> States[tuple[int, ...]]:
    die: dict[object, int] = dict.fromkeys([TOP, BOTTOM, *FOUR], 0)
    route, tops = [start], []
    for turn, command in enumerate(commands, 1):
        way = WAYS[command]
        r, c = ahead(route[-1], way)
        if not is_inside(grid, r, c):
            said = msg("{way} would leave the board, so nothing happens.", way=ARROWS[way])
            yield State(turn, ROLL, said, grid, {ROUTE: route}, drawn(route[-1], die))
            continue
        back = -way[0], -way[1]
        moved = die[TOP], die[way], die[BOTTOM], die[back]
        die[way], die[BOTTOM], die[back], die[TOP] = moved
        route.append((r, c))
        tops.append(die[TOP])
        said = msg(
            "It rolls {way} on to a {n}, and its top, {top}, is printed.", way=ARROWS[way], n=grid[r][c], top=die[TOP]
        )
        yield State(turn, ROLL, said, grid, {ROUTE: route}, drawn((r, c), die), [(msg("Bottom face"), die[BOTTOM])])
        if grid[r][c]:
            die[BOTTOM], grid[r][c] = grid[r][c], 0
        else:
            grid[r][c] = die[BOTTOM]
        said = msg("The cell now holds {n}, and the bottom {bottom}.", n=grid[r][c], bottom=die[BOTTOM])
        yield State(turn, COPY, said, grid, {ROUTE: route}, drawn((r, c), die), [(msg("Bottom face"), die[BOTTOM])])
    return tuple(tops)


def wandering(board: Board, random: "np.random.Generator") -> Board:
    """Add random commands to most boards, so that numbers come to the top and the die returns to cells."""
    more = random.integers(1, 5, size=random.choice([0, 10, 40])).tolist()
    return board.with_fields({**board.fields, "commands": (*board.fields["commands"], *more)[:1000]})


PROBLEM = simulated(
    roll,
    **names_of("boj14499"),
    statement=msg(
        "A die of zeroes rolls as it is told, and swaps numbers with the cells. Print its top after each roll."
    ),
    ending=msg("Each roll that happened prints one line. So the output may be empty."),
    unit=msg("(the top after each roll)"),
    turn=msg("Command {n}"),
    overlays=[ROUTE],
    pieces={"start": PlacedSprite(DIE, texts=[0] * 5)},
    directions={"command": WAYS},
    sides=Sides(most=100),
    judge=Judge(
        form(
            "rows cols start.row start.col commands=1..1000; grid 0..9; commands * command=1..4 across; sides 1..20; "
            "under start is 0",
            repair=wandering,
        ),
        megabytes=512,
    ),
    slips=[
        (
            msg("It looks as if a cell kept the number that it gave to the die."),
            "grid[r][c], 0",
            "grid[r][c], grid[r][c]",
        )
    ],
)
