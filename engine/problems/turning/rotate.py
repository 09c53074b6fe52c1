"""Turn a square matrix by 90° without a second one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from engine.algorithms.rotation import rotate_in_place
from engine.base.text import Text, joined, msg
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.grid.board import Board, Box, Cell
from engine.grid.lazy import LazyGrid
from engine.grid.raster import copied
from engine.model.marks import Arrows, Glyph, Layer, Mark, Mask, Rects, Role
from engine.model.problem import Judge, Parameter
from engine.model.result import Result, Step
from engine.problems.listing import listed, steps_of
from engine.problems.mistakes import slip
from engine.problems.step_parts import place

DIRECTIONS = {"clockwise": msg("clockwise"), "counterclockwise": msg("counter-clockwise")}


MOVE = msg("a move")


def four_cycle(n: int, row: int, col: int, clockwise: bool) -> list[Cell]:
    """Return a cell, where it goes, where that one goes, and the fourth."""
    cycle = [(row, col), (col, n - 1 - row), (n - 1 - row, n - 1 - col), (n - 1 - col, row)]
    return cycle if clockwise else [cycle[0], *cycle[:0:-1]]


def path_marks(path: Sequence[Cell], role: Role = Role.ACTION) -> list[Mark]:
    """Return the cells of a path shaded, with an arrow from each to the next."""
    ends = [(*start, *end) for start, end in pairwise(path)]
    boxes = [Box.at(*cell) for cell in dict.fromkeys(path)]
    return [Rects(boxes, role, Glyph.FILL, label=msg("the cells that move")), Arrows(ends, role, MOVE)]


def cycle_marks(cycle: Sequence[Cell], role: Role = Role.ACTION) -> list[Mark]:
    return path_marks([*cycle, cycle[0]], role)


@lru_cache(maxsize=2)
def rings(n: int) -> Rects:
    return Rects([Box.at(ring, ring, n - 2 * ring) for ring in range((n + 1) // 2)], nested=True)


def diagonal(n: int) -> Mask:
    places = np.arange(n)
    on_it = LazyGrid((n, n), lambda rows, cols: places[rows, None] == places[cols])
    return Mask(on_it, Role.ANSWER, Glyph.FILL, label=msg("the diagonal"))


def route(cells: Sequence[Cell]) -> Text:
    return joined(*map(place, cells), separator=" → ")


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
            route=route(cycle),
        )
        return Step(sentence, cycle_marks(cycle, Role.FOCUS))

    def arrows() -> list[Mark]:
        if n > 1 and method == "transpose":
            start = 0, max(1, n // 6)
            return path_marks([start, start[::-1], four_cycle(n, *start, clockwise)[1]])
        chosen = sorted({0, n // 4 if n >= 6 else 0}) if n > 1 else []
        cycles = [four_cycle(n, ring, ring + (n - 2 * ring) // 4, clockwise) for ring in chosen]
        return [mark for cycle in cycles for mark in cycle_marks(cycle)]

    guide = "rings" if method == "layers" else "diagonal"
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
        marks={
            "rings": lambda: [rings(n)] if guide == "rings" else [],
            "diagonal": lambda: [diagonal(n)] if guide == "diagonal" else [],
            "arrows": arrows,
        },
        idle_layers=[layer for layer in ("rings", "diagonal") if layer != guide],
        applied=lambda: turned,
        explain=explain,
        steps=lambda: steps_of(__name__, board, turned, method, clockwise),
    )


PROBLEM = listed(
    "rotate",
    msg("Turn a square matrix by 90° without using a second matrix."),
    solve,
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
    layers=(
        Layer("rings", msg("Rings"), Glyph.OUTLINE, Role.ANSWER),
        Layer("diagonal", msg("Diagonal"), Glyph.FILL, Role.ANSWER),
        Layer("arrows", msg("Where cells go"), Glyph.ARROW),
    ),
    apply_label=msg("Turn the board"),
    judge=Judge(
        InputForm("N", separator=" ", alphabet=range(-1000, 1001), sides=Sides(most=20, square=True)),
        method="rotate",
        mistakes=(
            *slip(
                msg("It looks as if a new matrix were made, and the caller's left unchanged."),
                lambda board: board.cells,
            ),
            *slip(msg("It looks as if the matrix were turned counter-clockwise."), lambda board: np.rot90(board.cells)),
            *slip(
                msg("It looks as if the matrix were transposed, but its rows not reversed."),
                lambda board: board.cells.T,
            ),
        ),
    ),
)
