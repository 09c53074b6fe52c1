"""Count the days on which neighbouring populations even out."""

from itertools import islice

import numpy as np

from engine.algorithms.regions import Regions
from engine.base.text import Words, msg
from engine.forms.form import Pattern
from engine.forms.sides import Sides
from engine.grid.board import INT32, Board, Cells
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mistakes import TOO_DEEP
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

JOIN = Stage(
    msg("Join"),
    msg("A group is all that hangs together through open borders. Two of its cells may differ by much more."),
)
SHARE = Stage(
    msg("Even out"), msg("Change no cell until all the groups are known. The new numbers open other borders.")
)
GROUPS = Highlight(
    "groups",
    msg("The day's groups"),
    Glyph.REGIONS,
    Role.ACTION,
    msg("On the first day it is in group {n}."),
    first=True,
)
PROMISED_DAYS = 2000
POPULATIONS: dict[str, Pattern] = {
    "close-numbers": lambda shape, random: random.integers(random.integers(3, 30), size=shape),
    "any-numbers": lambda shape, random: random.integers(101, size=shape),
    "steps": lambda shape, random: random.integers(12, size=shape).cumsum(axis=1) % 101,
}


def groups_of(people: Cells, low: int, high: int) -> Cells:
    # A board twice as fine has a cell for each border.
    fine = np.zeros([2 * n - 1 for n in people.shape], bool)
    fine[::2, ::2] = True
    between = fine[1::2, ::2], fine[::2, 1::2]
    for axis, borders in enumerate(between):
        gap = abs(np.diff(people, axis=axis))
        borders[:] = (low <= gap) & (gap <= high)
    return Regions(fine).numbers[::2, ::2]


def migrate(grid: Rows, low: int, high: int) -> States[int]:
    people: Cells = np.array(grid)
    days = 0
    while True:
        group = groups_of(people, low, high)
        size = np.bincount(group.ravel())
        if size.max() == 1:
            yield State(days + 1, JOIN, msg("No border opens any more."), people)
            return days
        days += 1
        shown = {GROUPS: np.cumsum(size > 1)[group] * (size > 1)[group]}
        yield State(days, JOIN, msg("The open borders make {n} {n:group|groups}.", n=(size > 1).sum()), people, shown)
        total = np.bincount(group.ravel(), people.ravel())
        people = total.astype(int)[group] // size[group]
        yield State(days, SHARE, msg("Every cell of a group takes the group's mean, rounded down."), people, shown)


def ends_in_time(board: Board) -> bool:
    states = migrate(board.cells.tolist(), board.fields["low"], board.fields["high"])
    return next(islice(states, 2 * PROMISED_DAYS + 1, None), None) is None


def for_ever(board: Board) -> Words | None:
    return (
        msg("With a low bound under 1, equal neighbours would be joined for ever.") if board.fields["low"] < 1 else None
    )


PROBLEM = simulated(
    migrate,
    **names_of("boj16234"),
    statement=msg(
        "Each day, neighbours that differ by low to high are joined, and each group takes its mean. Count such days."
    ),
    ending=msg("A day that joins no cells changes nothing, so every later day would be the same. It is not counted."),
    unit=msg("{n:day|days}"),
    turn=msg("Day {n}"),
    overlays=[GROUPS],
    alphabet=range(10_001),
    sides=Sides(most=100),
    bounds={"low": INT32, "high": INT32},
    most_turns=2 * PROMISED_DAYS + 1,
    refusal=for_ever,
    apply_label=msg("Go on one day"),
    judge=Judge(
        form("side low=1..100 high=low..100; grid 0..100; sides 1..50", patterns=POPULATIONS, promise=ends_in_time),
        megabytes=512,
        mistakes=[TOO_DEEP],
    ),
    slips=[
        (msg("It looks as if the last day, on which nothing moves, were counted."), "return days", "return days + 1"),
        (
            msg("It looks as if a difference of just low or high opened no border."),
            "<= gap) & (gap <=",
            "< gap) & (gap <",
        ),
    ],
)
