"""Guess which problem a file is an input of."""

import string
from collections.abc import Sequence

import numpy as np

from engine.grid.board import Board, Notation, Sheet
from engine.model.layout import PLAIN
from engine.model.problem import Problem
from engine.model.suitability import suits
from engine.problems.catalog import NO_PROBLEM

_CORNER = 16


def implied_problem(sheet: Sheet, current: Problem, problems: Sequence[Problem]) -> Problem:
    """Return the problem whose judge writes its input like this, or else NO_PROBLEM. The current one wins a draw."""
    notation = sheet.notation or Notation()

    def is_implied(problem: Problem) -> bool:
        judged = problem.judge.form.notation
        if notation.header not in ("", judged.header) or not _has_cells_of(problem, sheet.boards[0]):
            return False
        # A field that is out of bounds, such as too large a K, is for the problem to explain.
        plain = Sheet(tuple(board.with_fields({}) for board in sheet.boards))
        telling = judged.header in PLAIN and not isinstance(problem.alphabet, range)
        return suits(problem, plain) and bool(notation.header or telling or problem is current)

    def likeness(problem: Problem) -> tuple[bool, ...]:
        judged, headed = problem.judge.form.notation, bool(notation.header)
        return (
            headed and notation.counted == judged.counted,
            headed and notation.separator == judged.separator,
            headed and isinstance(problem.alphabet, range),
            problem is current,
        )

    return max(
        filter(is_implied, (each for each in problems if each is not NO_PROBLEM)), key=likeness, default=NO_PROBLEM
    )


def _has_cells_of(problem: Problem, board: Board) -> bool:
    """Say whether the board is spelled as the problem's judge spells its own."""
    symbols = problem.judge.form.symbols
    if problem.alphabet is None:  # It takes anything, so ask for numbers that mostly differ, as no maze's do.
        corner = board.cells[:_CORNER, :_CORNER]
        return not board.symbols and 2 * len(np.unique(corner)) > corner.size
    if isinstance(problem.alphabet, range):
        return board.symbols in ("", "01")
    return set(board.symbols.upper() or string.digits[: 1 + int(board.cells.max())]) <= set(symbols.upper())


def suiting_problems(board: Board, problems: Sequence[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem is not NO_PROBLEM and suits(problem, Sheet((board,)))]
