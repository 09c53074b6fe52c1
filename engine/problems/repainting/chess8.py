"""Repaint the cheapest 8×8 square into a chessboard, taught by comparing every square with both patterns."""

from engine.base.text import joined, msg
from engine.grid.board import Cells
from engine.model.form import InputForm, Sides
from engine.model.marks import Glyph, Rects, Role
from engine.model.problem import Judge, Problem
from engine.model.result import Phase, Step, Steps
from engine.problems.repainting.shared import repainting
from engine.problems.repainting.shared.mistakes import mistakes
from engine.problems.repainting.shared.repainting import Square, repaints
from engine.problems.repainting.shared.square_costs import all_costs

SIDE = 8
LISTING = (
    "best = 64",
    "for each top-left (r, c):",
    "  white = cells unlike WBWB…",
    "  black = cells unlike BWBW…",
    "  best = min(best, white, black)",
    "print(best)",
)


def sliding_steps(cells: Cells, k: int) -> Steps:
    costs = all_costs(cells, k)

    def best_of_first(count: int) -> Square:
        return Square.at(cells, divmod(int(costs.ravel()[:count].argmin()), costs.shape[1]), k)

    def compare(index: int) -> Step:
        square, best = Square.at(cells, divmod(index, costs.shape[1]), k), best_of_first(index + 1)
        improved = best.box == square.box
        verdict = msg("That is the best so far.") if improved else msg("The best stays {best}.", best=best.cost)
        marks = [Rects([best.box]), square.to_repaint(), square.outline(Role.FOCUS, Glyph.DASHED)]
        facts = [(msg("Best so far"), repaints(best.cost))]
        return Step(
            joined(square.describe(), verdict), marks, 4 if improved else 2 + square.corner, facts, focus=square.box
        )

    def finish(_: int) -> Step:
        return repainting.last_step(best_of_first(costs.size), line=5)

    start = Step(msg("Slide the square over every position, and compare its cells with both patterns."))
    return Steps(
        LISTING,
        Phase(msg("Start"), 1, lambda _: start),
        Phase(msg("Compare each square"), costs.size, compare),
        Phase(msg("Answer"), 1, finish),
    )


PROBLEM = Problem(
    id="chess8",
    aliases=("boj1018",),
    title=msg("Chessboard repaint, 8×8"),
    statement=msg("Cut out an 8×8 square and repaint as few cells as possible to make it a chessboard."),
    solve=lambda board: repainting.solve(board.cells, SIDE, sliding_steps),
    sides=Sides(least=SIDE),
    layers=repainting.LAYERS,
    apply_label=repainting.APPLY,
    play_label=repainting.PLAY,
    play_drags=True,
    judge=Judge(InputForm("N M", sides=Sides(SIDE, 50)), seconds=2, megabytes=128, mistakes=mistakes(SIDE)),
)
