"""List a matrix clockwise, from the outside in."""

from functools import partial

import numpy as np

from engine.algorithms.neighbours import FOUR
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import INT32, Board, Box, Cells, Shape
from engine.model.illustrations import Inset
from engine.model.marks import Glyph, Layer, Mark, Rects, Role, Route
from engine.model.problem import Judge
from engine.model.result import Phase, Result, Step, Steps, line_with
from engine.problems.inputs import form
from engine.problems.listing import listed
from engine.problems.mistakes import slip
from engine.problems.step_parts import close_up, first_few, outlined, then_the_answer, with_steps

LISTING = """\
def solve(board):
    left = {(r, c) for r, row in enumerate(board)
            for c in range(len(row))}
    r, c, dr, dc, order = 0, 0, 0, 1, []
    while left:
        left.remove((r, c))
        order.append(board[r][c])
        if (r + dr, c + dc) not in left:
            dr, dc = dc, -dr  # turn right
        r, c = r + dr, c + dc
    return order""".splitlines()


def spiral(shape: Shape) -> Cells:
    """Return each (row, column) in order. The legs have cols, rows − 1, cols − 1… cells, until one has none."""
    lengths = np.array([shape[1], shape[0] - 1]) - np.arange(min(shape) + 1)[:, None]
    legs = lengths.ravel()[: np.argmax(lengths.ravel() == 0)]
    moves = np.array(FOUR, np.int32)[(np.arange(len(legs)) + 1) % 4].repeat(legs, axis=0)
    moves[0] = 0
    return moves.cumsum(axis=0)


def _steps(cells: Cells, path: Cells, result: Result) -> Steps:
    def rings() -> Step:
        boxes = [Box(at, at, cells.shape[0] - at, cells.shape[1] - at) for at in range((min(cells.shape) + 1) // 2)]
        marks = [Rects(boxes, Role.ANSWER, nested=True, label=msg("a ring"))]
        sentence = msg("This matrix has {n} {n:ring|rings}.", n=len(boxes))
        return Step(sentence, marks, 3, picture=[Inset(msg("from the outside in"), marks)])

    def take(index: int) -> Step:
        cell = int(path[index, 0]), int(path[index, 1])
        heading = path[index] - path[index - 1] if index else (0, 1)
        turning = index + 1 < len(path) and (path[index + 1] - path[index] != heading).any()
        marks: list[Mark] = [Route(path[: index + 1], label=msg("the order")), outlined(cell)]
        if turning:
            sentence = msg(
                "Take {value}. Ahead is the edge, or a cell that is taken, so turn right.", value=cells[cell]
            )
        else:
            sentence = msg("Take {value}.", value=cells[cell])
        last = ", ".join(map(str, result.answer[max(0, index - 5) : index + 1]))
        return Step(
            sentence,
            marks,
            line_with(LISTING, "turn right" if turning else "order.append"),
            focus=Box.at(*cell),
            picture=[close_up(cell, cells.shape, marks)],
            formula=f"[{'…, ' if index > 5 else ''}{last}]",
        )

    inwards = msg(
        "A spiral goes once round the outer ring, and then round what is left. The last ring may be just one row or "
        "one column."
    )
    walking = msg(
        "Go straight on while the next cell is there and not yet taken. That one rule turns every corner, and needs no "
        "case for a thin ring."
    )
    phases = Phase.of(msg("Ring by ring"), inwards, rings), Phase(msg("Walk, and turn right"), len(path), take, walking)
    why = msg("Each step takes one cell, and never one that was taken. So when none is left, each has come just once.")
    return then_the_answer(result, LISTING, phases, why, msg("Every cell has been taken."))


def solve(board: Board) -> Result:
    path = spiral(board.shape)
    values, turn = board.cells[tuple(path.T)], np.empty(board.shape, np.int32)
    turn[tuple(path.T)] = np.arange(1, len(path) + 1)

    def explain(row: int, col: int) -> Step:
        sentence = msg(
            "{value} is number {n} of {total} in the spiral.",
            value=board.cells[row, col],
            n=turn[row, col],
            total=len(path),
        )
        return Step(sentence)

    marks = {"order": lambda: [Route(path, label=msg("the order"))]}
    result = Result(values, headline=first_few(values, 6), marks=marks, explain=explain)
    return with_steps(result, board.shape, partial(_steps, board.cells, path))


def unguarded(board: Board) -> list[int]:
    """Return the order of a program that walks all four sides of every ring, even of one with no inside."""
    cells, order = board.cells.tolist(), []
    for ring in range((min(board.shape) + 1) // 2):
        bottom, right = (side - 1 - ring for side in board.shape)
        order += cells[ring][ring : right + 1] + [cells[row][right] for row in range(ring + 1, bottom + 1)]
        order += cells[bottom][ring:right][::-1] + [cells[row][ring] for row in range(bottom - 1, ring, -1)]
    return order


PROBLEM = listed(
    "leetcode54",
    msg("List the values clockwise from the top left, and from the outside in."),
    solve,
    alphabet=INT32,
    sides=Sides(most=1024),
    layers=[Layer("order", msg("The order"), Glyph.ROUTE)],
    judge=Judge(
        form("call matrix; grid -100..100; sides 1..10"),
        function="spiralOrder",
        mistakes=[
            *slip(msg("It looks as if a last ring of one row or one column were walked back along too."), unguarded)
        ],
    ),
)
