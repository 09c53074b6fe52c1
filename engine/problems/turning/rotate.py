"""Turn a square matrix by 90° without a second one."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from engine.base.text import Text, joined, msg
from engine.grid.board import Board, Box, Cell, Cells
from engine.grid.raster import copied
from engine.model.form import InputForm, Sides
from engine.model.marks import Arrows, Glyph, Layer, Mark, Rects, Role
from engine.model.problem import Judge, Mistake, Parameter, Problem
from engine.model.result import Fact, Phase, Result, Step, Steps
from engine.problems.turning.shared.in_place import rotate_in_place

DIRECTIONS = {"clockwise": msg("clockwise"), "counterclockwise": msg("counter-clockwise")}
LAYERS_LISTING = (
    "for each ring, from the outside:",
    "  for each cell of its top edge:",
    "    move four cells round the cycle",
    "done",
)


def four_cycle(n: int, row: int, col: int, clockwise: bool) -> list[Cell]:
    """Return a cell, where it goes, where that one goes, and the fourth."""
    cycle = [(row, col), (col, n - 1 - row), (n - 1 - row, n - 1 - col), (n - 1 - col, row)]
    return cycle if clockwise else [cycle[0], *cycle[:0:-1]]


def _cycle_marks(cycle: Sequence[Cell], role: Role = Role.ACTION) -> list[Mark]:
    ends = [(*start, *end) for start, end in zip(cycle, [*cycle[1:], cycle[0]], strict=True)]
    tint = Role.ANSWER if role is Role.ACTION else role
    return [Rects([Box.at(*cell) for cell in cycle], tint, Glyph.FILL), Arrows(ends, role)]


@lru_cache(maxsize=2)
def _rings(n: int) -> Rects:
    return Rects([Box.at(ring, ring, n - 2 * ring) for ring in range((n + 1) // 2)], nested=True)


def _route(cycle: Sequence[Cell]) -> Text:
    return joined(*(msg("({row:@}, {col:@})", row=row, col=col) for row, col in cycle), separator=" → ")


def _accesses(cells_moved: int) -> list[Fact]:
    return [(msg("Reads"), str(cells_moved)), (msg("Writes"), str(cells_moved))]


def _last_step(step: Step, line: int) -> Step:
    return Step(msg("The matrix is turned."), (), line, step.facts, step.cells, answer=step.cells)


def layer_steps(board: Board, turned: Cells, clockwise: bool) -> Steps:
    cells, n = board.cells, len(turned)
    start = Step(msg("Work from the outer ring inward, four cells at a time."), [_rings(n)], 0, _accesses(0), cells)

    def cycle(index: int) -> Step:
        # The rings outside ring r hold r × (n − r) cycles.
        ring = bisect_right(range(n // 2), index, key=lambda r: r * (n - r)) - 1
        col = ring + index - ring * (n - ring)
        now = copied(turned)
        inside = slice(ring, n - ring)
        now[inside, inside] = cells[inside, inside]
        for turns in range(4):
            done = np.s_[ring, ring : col + 1]
            np.rot90(now, turns)[done] = np.rot90(turned, turns)[done]
        places = four_cycle(n, ring, col, clockwise)
        values = ", ".join(board.spell(int(cells[place])) for place in places)
        sentence = msg(
            "Ring {ring}: {values} each move one place round {route}.",
            ring=ring + 1,
            values=values,
            route=_route(places),
        )
        marks = [Rects([Box.at(ring, ring, n - 2 * ring)]), *_cycle_marks(places)]
        return Step(sentence, marks, 2, _accesses(4 * (index + 1)), now, Box.at(ring, col))

    count = n * n // 4
    return Steps(
        LAYERS_LISTING,
        Phase(msg("Start"), 1, lambda _: start),
        Phase(msg("Cycles"), count, cycle),
        Phase(msg("Answer"), 1, lambda _: _last_step(cycle(count - 1) if count else start, 3)),
    )


def transpose_steps(board: Board, clockwise: bool) -> Steps:
    cells, n = board.cells, len(board.cells)
    transposed = copied(cells.T)
    swaps, reversals = n * (n - 1) // 2, n * (n // 2)
    start = Step(msg("Transpose the matrix, then reverse each line."), (), 0, _accesses(0), cells)

    def swapped(one: Cell, other: Cell, now: Cells, line: int, count: int) -> Step:
        sentence = msg(
            "Swap {a} at ({row:@}, {col:@}) with {b} at ({other_row:@}, {other_col:@}).",
            a=board.spell(int(now[other])),
            b=board.spell(int(now[one])),
            row=one[0],
            col=one[1],
            other_row=other[0],
            other_col=other[1],
        )
        return Step(sentence, _cycle_marks([one, other]), line, _accesses(2 * count), now, Box.at(*one))

    def swap(index: int) -> Step:
        def before(row: int) -> int:
            return row * (2 * n - row - 1) // 2

        row = bisect_right(range(n - 1), index, key=before) - 1
        col = row + 1 + index - before(row)
        now = copied(transposed)
        now[row:, row:] = cells[row:, row:]
        now[row, : col + 1], now[: col + 1, row] = transposed[row, : col + 1], transposed[: col + 1, row]
        return swapped((row, col), (col, row), now, 1, index + 1)

    def reverse(index: int) -> Step:
        line, place = divmod(index, n // 2)
        now = copied(transposed)
        lines, source = (now, transposed) if clockwise else (now.T, transposed.T)
        lines[:line] = source[:line, ::-1]
        for ends in (slice(0, place + 1), slice(n - 1 - place, n)):
            lines[line, ends] = source[line, ::-1][ends]
        one, other = (line, place), (line, n - 1 - place)
        if not clockwise:
            one, other = (place, line), (n - 1 - place, line)
        return swapped(one, other, now, 3, swaps + index + 1)

    lines = "row" if clockwise else "column"
    return Steps(
        (
            "for each cell above the diagonal:",
            "  swap a[r][c], a[c][r]",
            f"for each {lines}:",
            "  swap its ends, moving inward",
            "done",
        ),
        Phase(msg("Start"), 1, lambda _: start),
        Phase(msg("Transpose"), swaps, swap),
        Phase(msg("Reverse"), reversals, reverse),
        Phase(msg("Answer"), 1, lambda _: _last_step(reverse(reversals - 1) if reversals else start, 4)),
    )


def solve(board: Board, method: str, direction: str) -> Result:
    n, clockwise = len(board.cells), direction == "clockwise"
    turned = copied(board.cells)
    rotate_in_place(turned, method, clockwise)

    def explain(row: int, col: int) -> Step:
        cycle, value = four_cycle(n, row, col, clockwise), board.spell(int(board.cells[row, col]))
        if cycle[0] == cycle[1]:
            return Step(msg("{value} is the centre, and stays where it is.", value=value))
        sentence = msg(
            "{value} goes to row {row:@}, column {col:@}. Its cycle: {route}.",
            value=value,
            row=cycle[1][0],
            col=cycle[1][1],
            route=_route(cycle),
        )
        return Step(sentence, _cycle_marks(cycle, Role.FOCUS))

    def arrows() -> list[Mark]:
        rings = sorted({0, n // 4 if n >= 6 else 0}) if n > 1 else []
        cycles = [four_cycle(n, ring, ring + (n - 2 * ring) // 4, clockwise) for ring in rings]
        return [mark for cycle in cycles for mark in _cycle_marks(cycle)]

    by_layers, by_transpose = n * n // 4 * 4, n * (n - 1) + 2 * n * (n // 2)
    return Result(
        turned,
        headline="90°",
        unit=DIRECTIONS[direction],
        facts=(
            (msg("Rings"), msg("{rings}, with {n} {n:cycle|cycles}", rings=n // 2, n=n * n // 4)),
            (msg("By layers"), msg("{n} reads, {n} writes", n=by_layers)),
            (msg("By transpose"), msg("{n} reads, {n} writes", n=by_transpose)),
        ),
        marks={"rings": lambda: [_rings(n)], "arrows": arrows},
        applied=lambda: turned,
        explain=explain,
        steps=lambda: (
            layer_steps(board, turned, clockwise) if method == "layers" else transpose_steps(board, clockwise)
        ),
    )


def _slip(hint: Text, leaves: Callable[[Cells], Cells]) -> Mistake:
    return Mistake(hint, lambda boards, tokens: list(tokens) == [str(value) for value in leaves(boards[0].cells).flat])


PROBLEM = Problem(
    id="rotate",
    aliases=("leetcode48",),
    title=msg("Rotate in place"),
    statement=msg("Turn a square matrix by 90° without using a second matrix."),
    solve=solve,
    parameters=(
        Parameter(
            "method",
            msg("Method"),
            "layers",
            {"layers": msg("ring by ring"), "transpose": msg("transpose, then reverse")},
        ),
        Parameter("direction", msg("Direction"), "clockwise", DIRECTIONS),
    ),
    alphabet=None,
    sides=Sides(square=True),
    layers=(Layer("rings", msg("Rings"), Glyph.OUTLINE, Role.ANSWER), Layer("arrows", msg("Cycles"), Glyph.ARROW)),
    apply_label=msg("Turn"),
    judge=Judge(
        InputForm("N", separator=" ", alphabet=range(-1000, 1001), sides=Sides(most=20, square=True)),
        method="rotate",
        mistakes=(
            _slip(msg("It looks as if a new matrix were made, and the caller's left unchanged."), np.asarray),
            _slip(msg("It looks as if the matrix were turned counter-clockwise."), np.rot90),
            _slip(msg("It looks as if the matrix were transposed, but its rows not reversed."), np.transpose),
        ),
    ),
)
