"""Count the cells that a robot cleans, following its rule."""

from itertools import count

from engine.algorithms.neighbours import FOUR
from engine.algorithms.plain_grids import ahead, cells_with
from engine.base.text import Words, msg
from engine.forms.sides import Sides
from engine.grid.board import Board, Cell
from engine.model.marks import Glyph, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge, PlacedSprite
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.sprites import ROBOT
from engine.problems.terrain import terrains
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Shown, Stage, State, States

CLEAN = Stage(msg("Clean"), msg("A cell is cleaned once. The robot may cross it again, and that counts nothing."))
TURN = Stage(
    msg("Turn left"), msg("While a neighbour is dirty, it turns left. It steps on only if it then faces dirt.")
)
BACK = Stage(msg("Back away"), msg("With no dirt beside it, it backs over clean floor too. It keeps its heading."))
ORDER = Highlight(
    "order", msg("The order of cleaning"), Glyph.WAVE, sentence=msg("It is cleaned as number {n}."), kept=True
)
ROUTE = Highlight("route", msg("Its route"), Glyph.ROUTE, Role.ACTION)


def clean(grid: Rows, start: Cell, heading: int) -> States[int]:
    floor = set(cells_with(grid, 0))
    here, order, route = start, {start: 1}, [start]
    shown: Shown = {ORDER: order, ROUTE: route}
    yield State(
        1, CLEAN, msg("The robot cleans the cell that it starts on."), grid, shown, ROBOT.at(here, FOUR[heading])
    )
    for turn in count(2):
        near = [ahead(here, way) for way in FOUR]
        dirty = [x in floor and x not in order for x in near]
        if any(dirty):
            heading = (heading - 1) % 4
            if dirty[heading]:
                here = near[heading]
                order[here] = len(order) + 1
            said = msg("It now faces dirt, so it goes there.") if dirty[heading] else msg("It faces no dirt yet.")
            route.append(here)
            yield State(turn, TURN, said, grid, shown, ROBOT.at(here, FOUR[heading]))
        elif near[heading - 2] in floor:
            here = near[heading - 2]
            route.append(here)
            yield State(turn, BACK, msg("No neighbour is dirty."), grid, shown, ROBOT.at(here, FOUR[heading]))
        else:
            break
    yield State(turn, BACK, msg("A wall is behind it, so it stops."), grid, shown, ROBOT.at(here, FOUR[heading]))
    return len(order)


def on_a_wall(board: Board) -> Words | None:
    row, col = start = board.fields["start"]
    return (
        msg("The start, at row {row:@}, column {col:@}, is a wall.", row=row, col=col) if board.cells[start] else None
    )


PROBLEM = simulated(
    clean,
    **names_of("boj14503"),
    statement=msg(
        "While a neighbour is dirty, the robot turns left and steps on to dirt; otherwise it backs away. Count what it "
        "cleans. Heading 0 is up, 1 right, 2 down and 3 left."
    ),
    ending=msg("It stops only when no neighbour is dirty and a wall is behind it. So some floor may be left dirty."),
    unit=msg("{n:cell cleaned|cells cleaned}"),
    turn=msg("Move {n}"),
    overlays=[ORDER, ROUTE],
    meanings={"0": Meaning(msg("floor"), Tone.LIGHT), "1": Meaning(msg("wall"), Tone.DARK, stands_out=True)},
    pieces={"start": PlacedSprite(ROBOT, "heading")},
    directions={"heading": dict(enumerate(FOUR))},
    sides=Sides(most=200),
    refusal=on_a_wall,
    judge=Judge(
        form(
            "rows cols; start.row start.col heading=0..3; grid 01 spaced; sides 3..50; border 1; under start is 0",
            patterns=terrains(ground=0, wall=1),
        ),
        megabytes=512,
    ),
    slips=[
        (msg("It looks as if the robot turned right, and not left."), "heading - 1", "heading + 1"),
        (msg("It looks as if the robot would not back on to clean floor."), "near[heading - 2] in floor", "False"),
    ],
)
