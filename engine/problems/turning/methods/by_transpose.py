"""Turning by two mirrors: transpose, then reverse each line."""

from bisect import bisect_right

from engine.base.text import msg
from engine.grid.board import Board, Box, Cell, Cells
from engine.grid.raster import copied
from engine.model.illustrations import Inset
from engine.model.marks import Mark, Rects
from engine.model.result import Phase, Step, Steps, line_with
from engine.problems.turning.methods.destination import accesses, answer, index_formula
from engine.problems.turning.shared.cycles import cycle_marks, diagonal

_TRANSPOSING = """\
def solve(a):
    n = len(a)
    for r in range(n):
        for c in range(r + 1, n):
            a[r][c], a[c][r] = a[c][r], a[r][c]
"""
_REVERSING_ROWS = """\
    for r in range(n):
        for c in range(n // 2):
            d = n - 1 - c
            a[r][c], a[r][d] = a[r][d], a[r][c]
    return a"""
_REVERSING_COLUMNS = """\
    for c in range(n):
        for r in range(n // 2):
            d = n - 1 - r
            a[r][c], a[d][c] = a[d][c], a[r][c]
    return a"""


def steps(board: Board, turned: Cells, clockwise: bool) -> Steps:
    cells, n = board.cells, len(board.cells)
    listing = (_TRANSPOSING + (_REVERSING_ROWS if clockwise else _REVERSING_COLUMNS)).splitlines()
    transposed, mirror = copied(cells.T), diagonal(n)
    swaps, reversals = n * (n - 1) // 2, n * (n // 2)

    def swapped(one: Cell, other: Cell, now: Cells, count: int, guide: Mark) -> Step:
        sentence = msg(
            "Swap {a} at ({row:@}, {col:@}) with {b} at ({other_row:@}, {other_col:@}).",
            a=board.spell(int(now[other])),
            b=board.spell(int(now[one])),
            row=one[0],
            col=one[1],
            other_row=other[0],
            other_col=other[1],
        )
        if count <= swaps:
            line, formula, stages = line_with(listing, "a[c][r] ="), "(r, c) → (c, r)", (cells, transposed)
        else:
            line, stages = len(listing) - 2, (transposed, turned)
            formula = "(c, r) → (c, n − 1 − r)" if clockwise else "(c, r) → (n − 1 − c, r)"
        return Step(
            sentence,
            [guide, *cycle_marks([one, other])],
            line,
            accesses(2 * count, 2 * count),
            now,
            Box.at(*one),
            picture=[Inset(msg("before"), [guide], stages[0]), Inset(msg("after"), [guide], stages[1])],
            formula=formula,
        )

    def swap(index: int) -> Step:
        def before(row: int) -> int:
            return row * (2 * n - row - 1) // 2

        row = bisect_right(range(n - 1), index, key=before) - 1
        col = row + 1 + index - before(row)
        now = copied(transposed)
        now[row:, row:] = cells[row:, row:]
        now[row, : col + 1], now[: col + 1, row] = transposed[row, : col + 1], transposed[: col + 1, row]
        return swapped((row, col), (col, row), now, index + 1, mirror)

    def reverse(index: int) -> Step:
        line, place = divmod(index, n // 2)
        now = copied(transposed)
        lines, source = (now, transposed) if clockwise else (now.T, transposed.T)
        lines[:line] = source[:line, ::-1]
        for ends in (slice(0, place + 1), slice(n - 1 - place, n)):
            lines[line, ends] = source[line, ::-1][ends]
        one, other, box = (line, place), (line, n - 1 - place), Box.at(line, 0, 1, n)
        if not clockwise:
            one, other, box = (place, line), (n - 1 - place, line), Box.at(0, line, n, 1)
        return swapped(one, other, now, swaps + index + 1, Rects([box], label=msg("this line")))

    return Steps(
        listing,
        index_formula(board, turned, clockwise),
        Phase(
            msg("Mirror in the diagonal"),
            swaps,
            swap,
            msg(
                "Swapping each cell with its mirror image turns every row into a column. Visit only the cells above "
                "the diagonal, or each pair would be swapped back."
            ),
        ),
        Phase(
            msg("Reverse each row") if clockwise else msg("Reverse each column"),
            reversals,
            reverse,
            msg(
                "The rows are columns now, but the matrix is a mirror image of the answer. Swap the ends of each line, "
                "working inward, and stop in the middle."
            ),
        ),
        answer(turned, listing, 2 * (swaps + reversals)),
        origin=0,
    )
