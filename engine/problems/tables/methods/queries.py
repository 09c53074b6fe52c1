"""The sum of each rectangle, from four entries of a table of prefix sums."""

from collections.abc import Sequence

from engine.base.text import msg
from engine.grid.board import Box, Cells
from engine.model.illustrations import Inset
from engine.model.marks import Badges, Glyph, Rects, Role
from engine.model.result import Phase, Step
from engine.model.tables import Table

_CAPTIONS = msg("up to its far corner"), msg("above it"), msg("left of it"), msg("taken off twice")


def idea(table: Table, sums: Cells, boxes: Sequence[Box], answer: tuple[int, ...], line: int) -> Phase:
    """`sums` is the table with a row and a column of 0 before it."""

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
            insets.append(
                Inset(
                    caption,
                    [Rects(area, role, Glyph.FILL), outline],
                    value=f"{sign} {sums[row, col]}",
                    role=role,
                    muted=True,
                )
            )
        marks = [
            Badges(chips[Role.ANSWER], Role.ANSWER, msg("added")),
            Badges(chips[Role.WRONG], Role.WRONG, msg("taken off")),
        ]
        return Step(
            msg("Rectangle {number} of {n}.", number=index + 1, n=len(boxes)),
            [outline, *marks],
            line,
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
