"""Clear the row and the column of every 0."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.base.text import msg
from engine.forms.form import Pattern
from engine.grid.board import INT32, Board, Box, Cells, Shape
from engine.model.illustrations import Inset
from engine.model.marks import Glyph, Layer, Mark, Mask, Rects, Role
from engine.model.problem import Judge
from engine.model.result import Phase, Result, Step, Steps, line_with
from engine.problems.inputs import LARGE, form
from engine.problems.listing import listed
from engine.problems.mistakes import slip
from engine.problems.step_parts import outlined, place, then_the_answer, with_steps

LISTING = """\
def solve(board):
    rows, cols = set(), set()
    for r, row in enumerate(board):
        for c, value in enumerate(row):
            if value == 0:
                rows.add(r)
                cols.add(c)
    for r in sorted(rows):
        board[r][:] = [0] * len(board[r])
    for c in sorted(cols):
        for row in board:
            row[c] = 0
    return board""".splitlines()


def _steps(cells: Cells, result: Result) -> Steps:
    zeroes, (height, width) = np.argwhere(cells == 0), cells.shape
    lines = [Box.at(row, 0, 1, width) for row in np.unique(zeroes[:, 0]).tolist()]
    rows = len(lines)
    lines += [Box.at(0, col, height, 1) for col in np.unique(zeroes[:, 1]).tolist()]

    def note(index: int) -> Step:
        if not len(zeroes):
            return Step(msg("There is no 0, so nothing is cleared."), line=4, picture=[Inset(msg("before"))])
        noted, cell = np.zeros(cells.shape, bool), (int(zeroes[index, 0]), int(zeroes[index, 1]))
        noted[zeroes[: index + 1, 0]] = noted[:, zeroes[: index + 1, 1]] = True
        marks: list[Mark] = [Mask(noted, Role.ACTION, Glyph.FILL, label=msg("to be cleared")), outlined(cell)]
        sentence = msg("{cell} is 0. Note its row and its column, and change nothing yet.", cell=place(cell))
        return Step(
            sentence,
            marks,
            line_with(LISTING, "rows.add"),
            focus=Box.at(*cell),
            picture=[Inset(msg("noted so far"), marks)],
            lines=2,
        )

    def clear(index: int) -> Step:
        now, line = cells.copy(), lines[index]
        for each in lines[: index + 1]:
            now[each.slices] = 0
        marks = [Rects([line], Role.ACTION, label=msg("just cleared"))]
        sentence = (
            msg("Clear row {row:@}.", row=line.top) if index < rows else msg("Clear column {col:@}.", col=line.left)
        )
        picture = [Inset(msg("before"), marks), Inset(msg("now"), marks, now)]
        return Step(
            sentence, marks, line_with(LISTING, "[:] =" if index < rows else "row[c] ="), cells=now, picture=picture
        )

    noting = msg(
        "A cell that has been cleared looks just like a 0 that was there before. So find all the zeroes before "
        "changing anything."
    )
    clearing = msg(
        "The notes say which lines to clear. The cells are not looked at again, so new zeroes clear nothing more."
    )
    phases = (
        Phase(msg("Note the zeroes"), max(1, len(zeroes)), note, noting),
        Phase(msg("Clear the noted lines"), len(lines), clear, clearing),
    )
    why = msg(
        "A cell is now 0 just if its row or its column had one. The notes took one entry a line, and no second matrix."
    )
    return then_the_answer(result, LISTING, phases, why, msg("Every noted line is clear."), result.answer)


def solve(board: Board) -> Result:
    zeroes = board.cells == 0
    rows, cols = zeroes.any(axis=1), zeroes.any(axis=0)
    lines = rows[:, None] | cols
    cleared = board.cells * ~lines

    def explain(row: int, col: int) -> Step:
        if not lines[row, col]:
            return Step(msg("Neither its row nor its column has a 0, so it stays."))
        cause = (row, int(zeroes[row].argmax())) if rows[row] else (int(zeroes[:, col].argmax()), col)
        return Step(msg("It is cleared by the 0 at {cell}.", cell=place(cause)), [outlined(cause)])

    marks = {"lines": lambda: [Mask(lines, Role.ACTION, Glyph.FILL, label=msg("cleared"))]}
    headline = f"{rows.sum()}, {cols.sum()}"
    result = Result(
        cleared, msg("lines cleared (rows, columns)"), headline, marks=marks, applied=lambda: cleared, explain=explain
    )
    return with_steps(result, board.shape, partial(_steps, board.cells))


def cleared_while_scanning(board: Board) -> Cells:
    cells = board.cells.copy()
    for row, col in np.ndindex(board.shape):
        if cells[row, col] == 0:
            cells[row] = cells[:, col] = 0
    return cells


def _with_zeroes(among: Sequence[int], at_the_edge: bool = False) -> Pattern:
    def pattern(shape: Shape, random: "np.random.Generator") -> Cells:
        cells = random.choice(among, shape)
        for _ in range(random.integers(1, 4)):
            cells[tuple(random.integers(shape) * (random.integers(2, size=2) if at_the_edge else 1))] = 0
        return cells

    return pattern


ZEROES: dict[str, Pattern] = {
    "a-few-zeroes": _with_zeroes(range(1, 10)),
    "zeroes-in-the-first-lines": _with_zeroes(range(1, 10), at_the_edge=True),
    # Programs use these as marks, hoping that no matrix has them.
    "extreme-values": _with_zeroes([INT32[0], INT32[-1], -1, 1, -(10**9), 10**9, -(10**6), 10**6]),
}
PROBLEM = listed(
    "leetcode73",
    msg("Wherever the matrix has a 0, set that whole row and that whole column to 0, in place."),
    solve,
    alphabet=INT32,
    sides=LARGE,
    layers=[Layer("lines", msg("The lines to clear"), Glyph.FILL)],
    apply_label=msg("Clear the lines"),
    judge=Judge(
        form("call matrix; grid -2147483648..2147483647; sides 1..200", patterns=ZEROES),
        method="setZeroes",
        function="setZeroes",
        mistakes=[
            *slip(
                msg("It looks as if a new matrix were made, and the caller's left unchanged."),
                lambda board: board.cells,
            ),
            *slip(
                msg("It looks as if lines were cleared during the scan, so that new zeroes cleared more."),
                cleared_while_scanning,
            ),
        ],
    ),
)
