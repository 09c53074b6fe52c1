"""The ideas that both ways of turning begin and end with."""

from collections.abc import Sequence

from engine.base.text import msg
from engine.grid.board import Board, Box, Cells
from engine.model.illustrations import Inset
from engine.model.marks import Glyph, Mark, Rects, Role
from engine.model.result import Fact, Phase, Step
from engine.problems.turning.shared.cycles import four_cycle, path_marks, route


def accesses(reads: int, writes: int) -> list[Fact]:
    return [(msg("Reads"), str(reads)), (msg("Writes"), str(writes))]


def index_formula(board: Board, turned: Cells, clockwise: bool) -> Phase:
    n = len(turned)
    samples = list(dict.fromkeys((min(row, n - 1), min(col, n - 1)) for row, col in ((0, 1), (0, 2), (1, 0))))

    def step(index: int) -> Step:
        start, end, *_ = four_cycle(n, *samples[index], clockwise)
        row, column = Box.at(start[0], 0, 1, n), Box.at(0, end[1], n, 1)
        before: list[Mark] = [Rects([row], label=msg("its row")), Rects([Box.at(*start)], Role.ACTION, Glyph.FILL)]
        after: list[Mark] = [Rects([column]), Rects([Box.at(*end)], Role.ACTION, Glyph.FILL)]
        return Step(
            msg(
                "Here n = {n}, so the value {value} goes {route}.",
                n=n,
                value=board.spell(int(board.cells[start])),
                route=route([start, end]),
            ),
            [before[0], *path_marks([start, end])],
            facts=accesses(0, 0),
            focus=Box.at(*start),
            picture=[Inset(msg("a row"), before), Inset(msg("becomes a column"), after, turned)],
            lines=0,
            formula="(r, c) → (c, n − 1 − r)" if clockwise else "(r, c) → (n − 1 − c, r)",
        )

    if clockwise:
        why = msg(
            "Turning stands each row up as a column: the first row becomes the last column. Counting from 0, row r "
            "becomes column n − 1 − r, and its cell c lands in row c."
        )
    else:
        why = msg(
            "Turning stands each row up as a column: the first row becomes the first column, upside down. Counting "
            "from 0, row r becomes column r, and its cell c lands in row n − 1 − c."
        )
    return Phase(msg("Where a cell goes"), len(samples), step, why)


def answer(turned: Cells, listing: Sequence[str], moved: int) -> Phase:
    def step() -> Step:
        picture = [Inset(msg("before")), Inset(msg("after"), cells=turned)]
        facts = accesses(moved, moved)
        return Step(msg("The matrix is turned."), (), len(listing) - 1, facts, turned, answer=turned, picture=picture)

    why = msg(
        "Every value is now where the formula sends it. Only one value at a time was ever kept outside the matrix."
    )
    return Phase.of(msg("Turned, with no second matrix"), why, step)
