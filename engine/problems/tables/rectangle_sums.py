"""Add up the numbers in each of many rectangles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from engine.algorithms.recurrences import prefix_sums
from engine.base.text import msg
from engine.grid.board import INT32, Board, Box, Cells
from engine.model.illustrations import Inset
from engine.model.marks import Badges, Glyph, Layer, Mark, Rects, Role
from engine.model.places import MOST_SHOWN
from engine.model.problem import Judge
from engine.model.result import Phase, Result, Step, line_with
from engine.model.tables import Table
from engine.problems.inputs import LARGE, form
from engine.problems.listing import listed
from engine.problems.mistakes import slip
from engine.problems.step_parts import first_few
from engine.problems.tables.recurrence import TABLE, Derivation, Recurrence, table_result

LISTING = """\
def solve(board, boxes):  # rows and columns from 1
    P = [[0] * (len(board[0]) + 1)]
    for r, row in enumerate(board, 1):
        P.append([0] * (len(row) + 1))
        for c, value in enumerate(row, 1):
            P[r][c] = (P[r-1][c] + P[r][c-1]
                       - P[r-1][c-1] + value)
    return [P[bottom][right] - P[top-1][right]
            - P[bottom][left-1] + P[top-1][left-1]
            for top, left, bottom, right in boxes]"""
SIGNS = 1, -1, -1, 1
"""The signs of the entries at a box's far corner, above it, left of it, and at its near corner."""
_CAPTIONS = msg("up to its far corner"), msg("above it"), msg("left of it"), msg("taken off twice")


def of_boxes(sums: Cells, boxes: Sequence[Box], signs: Sequence[int] = SIGNS) -> tuple[int, ...]:
    top, left, bottom, right = np.fromiter(chain.from_iterable(boxes), int).reshape(-1, 4).T
    looked_up = np.array([sums[bottom, right], sums[top, right], sums[bottom, left], sums[top, left]])
    return tuple((np.array(signs) @ looked_up).tolist())


def _recurrence(cells: Cells, sums: Cells) -> Recurrence:
    def entry(row: int, col: int) -> Derivation:
        sentence = msg("The cells from the top left to here add up to {total}.", total=sums[row + 1, col + 1])
        terms = sums[row, col + 1], sums[row + 1, col], sums[row, col], cells[row, col], sums[row + 1, col + 1]
        sources = [cell for cell in ((row - 1, col), (row, col - 1), (row - 1, col - 1)) if min(cell) >= 0]
        return Derivation(sentence, sources, "{} + {} − {} + {} = {}".format(*terms), Box(0, 0, row + 1, col + 1))

    return Recurrence(
        "P",
        msg("the sum up to here"),
        sums[1:, 1:],
        entry,
        LISTING,
        msg(
            "Adding up each rectangle anew is too slow when there are many. Instead, keep for each cell the sum of all "
            "that lies above it and to its left."
        ),
        msg(
            "The entries above and to the left cover all but the cell itself. They overlap in the diagonal entry, so "
            "that is taken off once."
        ),
    )


def _each_rectangle(table: Table, sums: Cells, boxes: Sequence[Box], answer: tuple[int, ...]) -> Phase:
    """Return the idea that adds up each box. `sums` is the table with a row and a column of 0 before it."""

    def step(index: int) -> Step:
        if not boxes:
            return Step(
                msg("There is no rectangle to add up."), answer=answer, tables=[table], picture=[Inset(table.title)]
            )
        top, left, bottom, right = box = boxes[index]
        corners = [(bottom, right), (top, right), (bottom, left), (top, left)]
        outline = Rects([box], Role.ACTION, label=msg("the rectangle"))
        insets, chips = [], {Role.ANSWER: {}, Role.WRONG: dict[Box, str]()}
        for (row, col), sign, caption in zip(corners, "+−−+", _CAPTIONS, strict=True):
            role = Role.ANSWER if sign == "+" else Role.WRONG
            area = [Box(0, 0, row, col)] if row and col else []
            chips[role] |= {Box.at(row - 1, col - 1): str(sums[row, col]) for _ in area}
            shaded = [Rects(area, role, Glyph.FILL), outline]
            insets.append(Inset(caption, shaded, value=f"{sign} {sums[row, col]}", role=role, muted=True))
        marks = [
            Badges(chips[Role.ANSWER], Role.ANSWER, msg("added")),
            Badges(chips[Role.WRONG], Role.WRONG, msg("taken off")),
        ]
        return Step(
            msg("Rectangle {number} of {n}.", number=index + 1, n=len(boxes)),
            [outline, *marks],
            line_with(LISTING.splitlines(), "return"),
            focus=box,
            answer=answer,
            tables=[table],
            picture=insets,
            formula="{} − {} − {} + {} = {}".format(*(sums[corner] for corner in corners), answer[index]),
            lines=3,
        )

    why = msg(
        "Take the sum up to the rectangle's far corner, less what lies above it and what lies to its left. The part "
        "that is both was taken off twice, so add it back."
    )
    return Phase(msg("Four entries give any rectangle"), max(1, len(boxes)), step, why)


def totals(board: Board, signs: Sequence[int] = SIGNS) -> tuple[int, ...]:
    return of_boxes(prefix_sums(board.cells), board.fields["queries"], signs)


def solve(board: Board) -> Result:
    boxes, table = board.fields["queries"], prefix_sums(board.cells)
    answer = of_boxes(table, boxes)
    recurrence = _recurrence(board.cells, table)

    def marks() -> list[Mark]:
        written = dict(zip(boxes[:MOST_SHOWN], map(str, answer), strict=False))
        return [Rects([*written], Role.ACTION, Glyph.FILL), Badges(written, Role.ACTION)]

    closing = partial(_each_rectangle, recurrence.as_table(None), table, boxes, answer)
    return table_result(recurrence, answer, "", marks, closing, first_few(answer, 4) or "—")


def swapped(board: Board) -> tuple[int, ...]:
    return totals(board.with_cells(board.cells.T))


PROBLEM = listed(
    "boj11660",
    msg("Add up the numbers in each rectangle."),
    solve,
    alphabet=INT32,
    sides=LARGE,
    layers=[replace(TABLE, shown=False), Layer("answer", msg("Each rectangle's sum"), Glyph.BADGE)],
    judge=Judge(
        form("side queries=1..100000; grid 1..1000; queries * top left bottom right from 1; sides 1..1024"),
        seconds=1,
        mistakes=[
            *slip(
                msg("It looks as if the corner that is taken off twice were not added back."),
                lambda board: totals(board, (1, -1, -1, 0)),
            ),
            *slip(msg("It looks as if a place's row and column were swapped."), swapped),
        ],
    ),
)
