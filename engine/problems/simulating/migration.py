"""Count the days on which neighbouring populations even out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from engine.algorithms.regions import Regions
from engine.base.errors import UnsuitableError
from engine.base.text import msg
from engine.forms.form import Pattern
from engine.forms.sides import Sides
from engine.grid.board import Board, Cells
from engine.model.illustrations import Inset
from engine.model.marks import Field, Glyph, Layer, Mark, Role
from engine.model.problem import Judge
from engine.model.result import Phase, Result, Step, Steps, line_with
from engine.model.tables import Turn
from engine.problems.inputs import form
from engine.problems.listing import listed
from engine.problems.mistakes import TOO_DEEP, slip
from engine.problems.simulating.simulation import simulated, with_steps
from engine.problems.step_parts import borders

PROMISED_DAYS = 2000
POPULATIONS: dict[str, Pattern] = {
    "close-numbers": lambda shape, random: random.integers(random.integers(3, 30), size=shape),
    "any-numbers": lambda shape, random: random.integers(101, size=shape),
    "steps": lambda shape, random: random.integers(12, size=shape).cumsum(axis=1) % 101,
}
MOST_DAYS = 2 * PROMISED_DAYS
LISTING = """\
def solve(board, low, high):
    a = {(r, c): v for r, row in enumerate(board)
         for c, v in enumerate(row)}
    def group_of(start):
        group = [start]
        for r, c in group:
            near = (r-1,c), (r,c+1), (r+1,c), (r,c-1)
            for x in left.intersection(near):
                if low <= abs(a[x] - a[r, c]) <= high:
                    left.remove(x)
                    group.append(x)
        return group
    days = 0
    while True:
        left, groups = set(a), []
        while left:
            groups.append(group_of(left.pop()))
        if len(groups) == len(a):
            return days
        for g in groups:
            mean = sum(a[x] for x in g) // len(g)
            a.update(dict.fromkeys(g, mean))
        days += 1""".splitlines()


class Day(NamedTuple):
    before: Cells
    groups: Cells
    """Each cell's group, from 1; or 0 for a cell that is joined to none."""
    after: Cells


def _groups(cells: Cells, low: int, high: int) -> Cells:
    """Number the groups. On a board twice as fine, with a cell for each open border, they are plain regions."""
    fine = np.zeros([2 * side - 1 for side in cells.shape], np.uint8)
    down, across = np.abs(cells[1:] - cells[:-1]), np.abs(cells[:, 1:] - cells[:, :-1])
    fine[::2, ::2] = 1
    fine[1::2, ::2] = (low <= down) & (down <= high)
    fine[::2, 1::2] = (low <= across) & (across <= high)
    return Regions(fine).numbers[::2, ::2]


def each_day(cells: Cells, low: int, high: int) -> Iterator[Day]:
    """Yield each day on which some cells are joined. With a `low` of 1 or more they come to an end."""
    while (groups := _groups(cells, low, high)).max() < cells.size:
        sizes, totals = np.bincount(groups.ravel()), np.bincount(groups.ravel(), cells.ravel()).astype(np.int32)
        after = (totals // sizes.clip(1)).astype(np.int32)[groups]
        yield Day(cells, np.cumsum(sizes > 1)[groups] * (sizes > 1)[groups], after)
        cells = after


def _turns(cells: Cells, low: int, high: int) -> Iterator[Turn]:
    yield Turn({})
    for day in each_day(cells, low, high):
        yield Turn({(row, col): int(day.after[row, col]) for row, col in np.argwhere(day.after != day.before).tolist()})


def count_days(board: Board, narrower: int = 0, most: int = PROMISED_DAYS + 1) -> int:
    """Return the days, up to `most`. `narrower` is for programs that leave out the two bounds themselves."""
    days = each_day(board.cells, board.fields["low"] + narrower, board.fields["high"] - narrower)
    return sum(1 for _ in islice(days, most))


def group_marks(groups: Cells) -> list[Mark]:
    return [
        Field.of_regions(groups, msg("each group in its own colour")),
        borders(groups, Role.ACTION, msg("closed borders")),
    ]


def explained(day: Day, row: int, col: int) -> Step:
    members = day.groups == day.groups[row, col]
    if not day.groups[row, col]:
        return Step(msg("On the first day, this cell is joined to none."))
    total, count = int(day.before[members].sum()), int(members.sum())
    sentence = msg(
        "On the first day, its group has {total} in {n} cells, so each gets {mean}.",
        total=total,
        n=count,
        mean=day.after[row, col],
    )
    return Step(sentence, [borders(members, Role.FOCUS)])


def _steps(board: Board, result: Result) -> Steps:
    low, high = board.fields["low"], board.fields["high"]
    days = list(each_day(board.cells, low, high))

    def opening() -> Step:
        sentence = msg("Neighbours are joined if they differ by {low} to {high}.", low=low, high=high)
        marks = group_marks(days[0].groups) if days else []
        return Step(sentence, marks, line_with(LISTING, "if low <="), picture=[Inset(msg("the first day"), marks)])

    def half_a_day(index: int) -> Step:
        number, evened = divmod(index, 2)
        day, marks = days[number], group_marks(days[number].groups)
        if evened:
            sentence, line = msg("Every cell of a group takes the group's mean, rounded down."), "mean ="
        else:
            sentence, line = msg("The open borders make {n} {n:group|groups}.", n=day.groups.max()), "groups.append"
        picture = [Inset(msg("before"), marks, day.before), Inset(msg("after"), marks, day.after)]
        cells = day.after if evened else day.before
        return Step(
            sentence,
            marks,
            line_with(LISTING, line),
            cells=cells,
            picture=picture,
            formula=msg("day {n}", n=number + 1),
            lines=1 + evened,
        )

    joining = msg(
        "A group is all that hangs together through open borders. Two of its cells may differ by much more, if others "
        "lie between them."
    )
    daily = msg(
        "Find all of a day's groups from that morning's numbers, and only then change any. The new numbers open other "
        "borders the next day."
    )
    phases = (
        Phase.of(msg("Which borders open"), joining, opening),
        Phase(msg("Day by day"), 2 * len(days), half_a_day, daily),
    )
    why = msg(
        "A day that joins no cells changes nothing, so every later day would be the same. That day itself is not "
        "counted."
    )
    last, line = days[-1].after if days else board.cells, line_with(LISTING, "return days")
    return simulated(replace(result, marks={}), LISTING, phases, why, msg("No border opens any more."), last, line)


def solve(board: Board) -> Result:
    low, high = board.fields["low"], board.fields["high"]
    if low < 1:
        raise UnsuitableError(msg("With a low bound under 1, equal neighbours would be joined for ever."))
    count = count_days(board, most=MOST_DAYS + 1)
    if count > MOST_DAYS:
        raise UnsuitableError(msg("It goes on for over {most} days. The judge promises at most 2000.", most=MOST_DAYS))

    def first_day() -> Day:
        return next(each_day(board.cells, low, high), Day(board.cells, board.cells * 0, board.cells))

    result = Result(
        count,
        msg("{n:day|days}", n=count),
        marks={"groups": lambda: group_marks(first_day().groups)},
        applied=lambda: first_day().after,
        explain=lambda row, col: explained(first_day(), row, col),
        turns=partial(_turns, board.cells, low, high),
    )
    return with_steps(result, board.shape, partial(_steps, board))


PROBLEM = listed(
    "boj16234",
    msg("Each day, neighbours that differ by low to high are joined, and each group takes its mean. Count such days."),
    solve,
    alphabet=range(10_001),
    sides=Sides(most=100),
    layers=[Layer("groups", msg("The first day's groups"), Glyph.REGIONS, Role.ANSWER)],
    apply_label=msg("Go on one day"),
    judge=Judge(
        form(
            "side low=1..100 high=low..100; grid 0..100; sides 1..50",
            patterns=POPULATIONS,
            promise=lambda board: count_days(board) <= PROMISED_DAYS,
        ),
        megabytes=512,
        mistakes=[
            *slip(
                msg("It looks as if the last day, on which nothing moves, were counted."),
                lambda board: count_days(board) + 1,
            ),
            *slip(
                msg("It looks as if a difference of just low or high opened no border."),
                lambda board: count_days(board, 1),
            ),
            TOO_DEEP,
        ],
    ),
)
