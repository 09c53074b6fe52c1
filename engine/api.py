"""The call that programs use: a problem's name and a plain array."""

import numpy as np
from numpy.typing import ArrayLike

from engine.base.errors import GridError
from engine.base.text import msg
from engine.grid.board import Board, check_size
from engine.model.result import Result
from engine.model.solving import solve_board
from engine.problems.catalog import find_problem


def solve(problem: str, cells: ArrayLike, **parameters: int | str) -> Result:
    """Solve a problem, named by id or alias, on a 2-D integer array, which is left unchanged.

    White is 0, and black or blue is 1. Raises GridError, a ValueError, if the cells or parameters do not suit.
    """
    try:
        array = np.asarray(cells)
    except ValueError as error:
        raise GridError(msg("cells must be a two-dimensional array of integers")) from error
    if array.ndim != 2 or array.dtype.kind not in "biu":
        raise GridError(msg("cells must be a two-dimensional array of integers"))
    check_size(*array.shape)
    return solve_board(find_problem(problem), Board(array.view(np.uint8) if array.dtype == bool else array), parameters)
