"""Answers that are arrays: a board like the input, or a table of numbers."""

import numpy as np

from engine.grid.board import Board, Cells
from engine.grid.raster import value_range
from engine.model.problem import Problem
from engine.model.result import Result
from engine.model.suitability import conform_cells


def as_numbers(array: Cells) -> Cells:
    return array.astype(np.uint8) if array.dtype == bool else array


def answer_array(result: Result) -> Cells | None:
    """Return the answer if it is a grid."""
    answer = result.answer
    return as_numbers(answer) if isinstance(answer, np.ndarray) and answer.ndim == 2 and answer.size else None


def answer_board(problem: Problem, result: Result, board: Board) -> Board | None:
    """Return the answer as a board like this one, if it is made of such cells. Any other grid is a table of numbers."""
    cells = answer_array(result)
    if cells is None:
        return None
    board = conform_cells(problem, board)
    if cells.dtype != board.cells.dtype:
        return None
    allowed = range(len(board.symbols)) if board.symbols else problem.alphabet
    fits = not isinstance(allowed, range) or all(end in allowed for end in value_range(cells))
    return board.with_cells(cells) if fits else None
