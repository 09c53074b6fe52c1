"""Repaint the cheapest 8×8 square into a chessboard, taught by comparing every square with both patterns."""

from functools import partial

from engine.base.text import msg
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.grid.board import Cells
from engine.grid.raster import checker
from engine.model.illustrations import Inset
from engine.model.marks import Glyph, Mask, Rects, Role
from engine.model.problem import Judge
from engine.model.result import Phase, Step, Steps, line_with
from engine.problems.listing import listed
from engine.problems.repainting.mistakes import mistakes
from engine.problems.repainting.square_costs import wrong_cells
from engine.problems.repainting.squares import (
    APPLY,
    CORNERS,
    LAYERS,
    PLAY,
    THIS_SQUARE,
    Square,
    Squares,
    chessboard,
    explained,
    repaints,
    solve,
)

SIDE = 8


LISTING = """\
def solve(board):  # 0 is white, 1 is black
    best = 64
    for top in range(len(board) - 7):
        for left in range(len(board[0]) - 7):
            white = black = 0
            for r in range(8):
                for c in range(8):
                    cell = board[top + r][left + c]
                    white += cell != (r + c) % 2
                    black += cell == (r + c) % 2
            best = min(best, white, black)
    return best""".splitlines()


def both_ways(square: Square) -> list[Inset]:
    """Return the square beside both chessboards, each with a dot where the square differs from it."""
    insets, part = [Inset(THIS_SQUARE, box=square.box)], square.cells[square.box.slices]
    for corner, cost in enumerate((square.white, square.black)):
        marks = [Mask(wrong_cells(part, corner))]
        role = Role.ANSWER if corner == square.corner else None
        insets.append(
            Inset(CORNERS[corner], marks, checker(*square.box.shape, corner), value=repaints(cost), role=role)
        )
    return insets


def _steps(cells: Cells, k: int) -> Steps:
    squares = Squares(cells, k)

    def begin() -> Step:
        return Step(
            msg("The square can stand in {n} {n:place|places}. This is the first.", n=len(squares)),
            [Rects([squares.box(0)], Role.FOCUS, label=THIS_SQUARE)],
            lines=0,
            picture=[chessboard(k, k, 0), chessboard(k, k, 1)],
        )

    def compare(index: int) -> Step:
        square, (best, facts) = squares[index], squares.standing(index)
        return Step(
            square.describe(),
            [*best, square.to_repaint(), Rects([square.box], Role.FOCUS, Glyph.OUTLINE, label=THIS_SQUARE)],
            line_with(LISTING, "white +="),
            facts,
            focus=square.box,
            picture=both_ways(square),
            formula=msg("min({a}, {b}) = {least}", a=square.white, b=square.black, least=repaints(square.cost)),
            lines=3,
            explain=partial(explained, square),
        )

    return Steps(
        LISTING,
        Phase.of(
            msg("There are only two chessboards"),
            msg(
                "Neighbours must differ, so the colour of the corner decides every other cell. A square can become "
                "just one of these two."
            ),
            begin,
        ),
        Phase(
            msg("Compare each square with both"),
            len(squares),
            compare,
            msg(
                "A cell needs repainting where it differs from the chessboard. Count those cells for both, and keep "
                "the smaller count."
            ),
        ),
        squares.answer(len(LISTING) - 1),
    )


PROBLEM = listed(
    "chess8",
    msg("Cut out an 8×8 square and repaint as few cells as possible to make it a chessboard."),
    lambda board: solve(board.cells, SIDE, _steps),
    sides=Sides(least=SIDE),
    layers=LAYERS,
    apply_label=APPLY,
    play_label=PLAY,
    play_drags=True,
    judge=Judge(InputForm("N M", sides=Sides(SIDE, 50)), seconds=2, megabytes=128, mistakes=mistakes(SIDE)),
)
