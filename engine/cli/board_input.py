"""Read the board that a command names, and solve it with errors placed in its file."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.base.errors import GridError, blaming
from engine.base.text import msg
from engine.cli.output import note, source_name
from engine.formats.reading import Hints, Reading, read_file, read_stream
from engine.grid.board import Board
from engine.model.problem import Problem
from engine.model.result import Result
from engine.model.solving import solve_board


def read_input(name: str, arguments: argparse.Namespace, problem: Problem | None) -> Reading:
    hints = Hints(problem, {"yes": True, "no": False}.get(arguments.header), arguments.pick)
    if name != "-":
        return read_file(Path(name), hints)
    with blaming(source_name(name)):
        if sys.stdin is None:
            raise GridError(msg("the file is empty"))
        return read_stream(sys.stdin.buffer, hints)


def tell_notes(name: str, reading: Reading) -> None:
    """Print what the reader skipped or assumed. Call it once all has gone well, so that an error stays one line."""
    for words in reading.notes:
        note(name, words)


@contextmanager
def locating(name: str, reading: Reading, case: int) -> Iterator[None]:
    with blaming(source_name(name)):
        try:
            yield
        except GridError as error:
            raise reading.located(error, case) from None


def require_k(problem: Problem, board: Board, settings: dict[str, str]) -> None:
    """Refuse a board with no K for a problem that needs one. The default would give a wrong answer in silence."""
    if problem.takes_k and board.k is None and "k" not in settings:
        raise GridError(msg("the input gives no K: begin it with N M K, or add --set k=NUMBER"))


def solve_case(problem: Problem, name: str, reading: Reading, case: int, settings: dict[str, str]) -> Result:
    board = reading.sheet.boards[case]
    with locating(name, reading, case):
        require_k(problem, board, settings)
        return solve_board(problem, board, settings)
