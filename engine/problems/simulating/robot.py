"""Count the cells that a robot cleans, following its rule."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.algorithms.neighbours import FOUR
from engine.base.errors import UnsuitableError
from engine.base.progress import checkpoint
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Board, Box, Cell, Cells, Point
from engine.model.marks import Badges, Field, Glyph, Labels, Layer, Mark, Mask, Role, Route
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.model.result import Phase, Result, Step, Steps, line_with
from engine.model.tables import Turn
from engine.problems.inputs import form
from engine.problems.listing import listed
from engine.problems.mistakes import slip
from engine.problems.simulating.simulation import simulated, with_steps
from engine.problems.step_parts import close_up
from engine.problems.terrain import terrains

LISTING = """\
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # N E S W
def solve(board, start, heading):
    floor = {(r, c) for r, row in enumerate(board)
             for c, v in enumerate(row) if v == 0}
    here, dirty = start, set(floor)
    while here in floor:
        dirty.discard(here)
        r, c = here
        around = [(r+dr, c+dc) for dr, dc in MOVES]
        if dirty.intersection(around):
            heading = (heading - 1) % 4  # turn left
            if around[heading] in dirty:
                here = around[heading]
        else:
            here = around[(heading + 2) % 4]  # back
    return len(floor) - len(dirty)""".splitlines()


class Tour(NamedTuple):
    states: Cells
    """The robot's (row, column, heading) at first, and after each turn or move."""
    order: Cells
    """Each cell's place in the order of cleaning, from 1; or 0 if it stays dirty."""

    @property
    def cleaned(self) -> int:
        return int(self.order.max())

    def route(self, until: int | None = None) -> Cells:
        """Return the cells that it stood on in its first `until` states."""
        cells = self.states[:until, :2]
        moved: Cells = cells[np.append(True, np.diff(cells, axis=0).any(axis=1))]
        return moved

    def turns(self) -> Iterator[Turn]:
        """Yield the start, and then each cell that it stands on, which is 2 once it is clean."""
        for step, (row, col) in enumerate(self.route().tolist()):
            yield from () if step else [Turn({}, (row, col))]
            yield Turn({(row, col): 2}, (row, col))


def tour(board: Board, turn: int = -1, backs: bool = True) -> Tour:
    """Run the robot. Beyond the board is wall. The other arguments are for robots that get the rule wrong."""
    floor = {(row, col) for row, col in np.argwhere(board.cells == 0).tolist()}
    (row, col), heading = board.fields["start"], board.fields["heading"]
    order: dict[Cell, int] = {}
    states = [(row, col, heading)]
    while True:
        if not len(states) % 4096:
            checkpoint(len(order) / len(floor))
        order.setdefault((row, col), len(order) + 1)
        around = [(row + down, col + across) for down, across in FOUR]
        dirty = [cell in floor and cell not in order for cell in around]
        if any(dirty):
            heading = (heading + turn) % 4
            row, col = around[heading] if dirty[heading] else (row, col)
        elif backs and around[heading - 2] in floor:
            row, col = around[heading - 2]
        else:
            break
        states.append((row, col, heading))
    times = np.zeros(board.shape, np.int32)
    times[tuple(np.array([*order]).T)] = [*order.values()]
    return Tour(np.array(states), times)


def starts_on_floor(board: Board) -> bool:
    return not board.cells[board.fields["start"]]


def put_on_floor(board: Board, random: "np.random.Generator") -> Board:
    cells = board.cells.copy()
    if cells.all():
        cells[1, 1] = 0
    start = Point(*random.choice(np.argwhere(cells == 0)).tolist())
    return board.with_cells(cells).with_fields({**board.fields, "start": start})


def _steps(tour: Tour, result: Result) -> Steps:
    def at(index: int) -> Step:
        (row, col, heading), route = tour.states[index].tolist(), tour.route(index + 1)
        count = int(tour.order[tuple(route.T)].max())
        cleaned = Mask((tour.order > 0) & (tour.order <= count), Role.ANSWER, Glyph.FILL, label=msg("cleaned"))
        robot = Badges({Box.at(row, col): "↑→↓←"[heading]}, Role.FOCUS, msg("the robot, and where it faces"))
        marks: list[Mark] = [cleaned, Route(route, label=msg("its route")), robot]
        before = tour.states[max(0, index - 1)].tolist()
        if not index:
            sentence, line = msg("The robot cleans the cell that it starts on."), "discard"
        elif before[2] == heading:
            sentence, line = msg("No neighbour is dirty, so it backs one cell without turning."), "# back"
        elif before[:2] == [row, col]:
            sentence = msg("A neighbour is dirty, so it turns left. The cell ahead is not dirty, so it stays.")
            line = "turn left"
        else:
            sentence = msg("A neighbour is dirty, so it turns left. It now faces dirt, so it goes there and cleans.")
            line = "here = around[heading]"
        picture = [close_up((row, col), tour.order.shape, marks)]
        return Step(
            sentence,
            marks,
            line_with(LISTING, line),
            focus=Box.at(row, col),
            picture=picture,
            formula=msg("{n} cleaned", n=count),
        )

    state = msg(
        "What the robot does next depends only on its cell, its heading and what is dirty. So keep those three, and "
        "follow the rule to the letter."
    )
    moving = msg(
        "While a neighbour is dirty, it turns left until it faces one. Otherwise it backs away, over clean floor too, "
        "and keeps its heading."
    )
    phases = (
        Phase.of(msg("The robot's state"), state, lambda: at(0)),
        Phase(msg("Turn left, or back away"), len(tour.states) - 1, lambda index: at(index + 1), moving),
    )
    why = msg("It stops only when no neighbour is dirty and a wall is behind it. So some floor may be left dirty.")
    return simulated(result, LISTING, phases, why, msg("A wall is behind it, so it stops."))


def solve(board: Board) -> Result:
    if board.fields["heading"] not in range(4):
        raise UnsuitableError(msg("The heading must be 0 for north, 1 for east, 2 for south or 3 for west."))
    if not starts_on_floor(board):
        row, col = board.fields["start"]
        raise UnsuitableError(msg("The start, at row {row:@}, column {col:@}, is a wall.", row=row, col=col))
    run = tour(board)

    def explain(row: int, col: int) -> Step:
        if run.order[row, col]:
            return Step(
                msg("This is number {n} of the {total} cells that it cleans.", n=run.order[row, col], total=run.cleaned)
            )
        return Step(
            msg("Nothing passes through this cell.") if board.cells[row, col] else msg("The robot never comes here.")
        )

    marks: dict[str, Callable[[], list[Mark]]] = {
        "order": lambda: [
            Field.of(run.order, run.order > 0, msg("cleaned"), Glyph.WAVE),
            Labels(run.order, known=run.order > 0),
        ],
        "route": lambda: [
            Route(run.route(), label=msg("its route")),
            Badges({Box.at(*board.fields["start"]): "↑→↓←"[board.fields["heading"]]}, Role.FOCUS, msg("start")),
        ],
    }
    result = Result(
        run.cleaned, msg("{n:cell cleaned|cells cleaned}", n=run.cleaned), marks=marks, explain=explain, turns=run.turns
    )
    return with_steps(result, board.shape, partial(_steps, run))


PROBLEM = listed(
    "boj14503",
    msg(
        "While a neighbour is dirty, the robot turns left and steps on to dirt; otherwise it backs away. Count what it "
        "cleans. Heading 0 is up, 1 right, 2 down and 3 left."
    ),
    solve,
    alphabet="01",
    meanings={"0": Meaning(msg("floor"), Tone.LIGHT), "1": Meaning(msg("wall"), Tone.DARK, stands_out=True)},
    sides=Sides(most=200),
    layers=[
        Layer("order", msg("The order of cleaning"), Glyph.WAVE, Role.ANSWER),
        Layer("route", msg("Its route"), Glyph.ROUTE),
    ],
    judge=Judge(
        form(
            "rows cols; start.row start.col heading=0..3; grid 01 spaced; sides 3..50; border 1",
            patterns=terrains(ground=0, wall=1),
            promise=starts_on_floor,
            repair=put_on_floor,
        ),
        megabytes=512,
        mistakes=[
            *slip(
                msg("It looks as if the robot turned right, and not left."), lambda board: tour(board, turn=1).cleaned
            ),
            *slip(
                msg("It looks as if the robot would not back on to clean floor."),
                lambda board: tour(board, backs=False).cleaned,
            ),
        ],
    ),
)
