"""Cut a sheet of −1, 0 and 1 into ninths until each piece holds one number, and count the pieces."""

from engine.base.text import msg
from engine.grid.board import Board
from engine.model.form import InputForm, Sides
from engine.model.problem import Judge, Problem
from engine.model.result import Result
from engine.problems.cutting.shared.pieces import LAYERS, PieceTree

LISTING = (
    "cut(square):",
    "  if it holds one number: count it",
    "  else:",
    "    cut each ninth in reading order",
    "print(counts of -1, 0, 1)",
)
VALUES = range(-1, 2)


def solve(board: Board) -> Result:
    tree = PieceTree(board.cells, 3, ("−1", "0", "1"), lowest=-1)
    counts = tuple(tree.counts())
    return Result(
        counts,
        headline=", ".join(map(str, counts)),
        unit=msg("pieces (−1, 0, 1)"),
        facts=tree.facts(counts),
        marks={"cuts": tree.marks},
        explain=tree.explain,
        steps=lambda: tree.steps(LISTING, lambda last: tuple(last.counts)),
    )


PROBLEM = Problem(
    id="paper9",
    aliases=("boj1780",),
    title=msg("Paper in ninths"),
    statement=msg("Cut the sheet into nine until every piece holds one number, and count the pieces."),
    solve=solve,
    alphabet=VALUES,
    sides=Sides(square=True, power_of=3),
    layers=LAYERS,
    judge=Judge(InputForm("N", separator=" ", alphabet=VALUES, sides=Sides(most=2187, square=True, power_of=3))),
)
