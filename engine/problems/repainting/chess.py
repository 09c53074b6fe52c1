"""Repaint the cheapest K×K square into a chessboard, taught with a table of prefix sums."""

from functools import partial

from engine.base.text import msg
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.model.problem import Judge, Parameter
from engine.problems.listing import listed, steps_of
from engine.problems.repainting.mistakes import mistakes
from engine.problems.repainting.squares import APPLY, LAYERS, PLAY, solve

PROBLEM = listed(
    "chess",
    msg("Cut out a K×K square and repaint as few cells as possible to make it a chessboard."),
    lambda board, k: solve(board.cells, k, partial(steps_of, __name__)),
    parameters=(Parameter("k", msg("Square side K"), 8),),
    layers=LAYERS,
    apply_label=APPLY,
    play_label=PLAY,
    play_drags=True,
    judge=Judge(InputForm("N M K", sides=Sides(most=2000)), seconds=1, mistakes=mistakes(None)),
)
