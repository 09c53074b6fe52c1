"""Cut a sheet of −1, 0 and 1 into ninths until each piece holds one number, and count the pieces."""

from engine.base.text import msg
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.grid.board import Board
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.model.result import Result
from engine.problems.cutting.pieces import LAYERS, PieceTree, listing
from engine.problems.listing import listed
from engine.problems.step_parts import first_few

LISTING = listing("counts = [0, 0, 0]  # of -1, 0 and 1", "counts[colours.pop() + 1] += 1", 3)
VALUES = range(-1, 2)


def solve(board: Board) -> Result:
    tree = PieceTree(board.cells, 3, ("−1", "0", "1"), lowest=-1)
    counts = tuple(tree.counts())
    return tree.result(
        counts, LISTING, headline=first_few(counts, 3), unit=msg("pieces (−1, 0, 1)"), facts=tree.facts(counts)
    )


PROBLEM = listed(
    "paper9",
    msg("Cut the sheet into nine until every piece holds one number, and count the pieces."),
    solve,
    alphabet=VALUES,
    sides=Sides(square=True, power_of=3),
    meanings={-1: Meaning("−1", Tone.YELLOW), 0: Meaning("0", Tone.LIGHT), 1: Meaning("1", Tone.SKY)},
    layers=LAYERS,
    judge=Judge(InputForm("N", separator=" ", alphabet=VALUES, sides=Sides(most=2187, square=True, power_of=3))),
)
