"""Arguments that several commands share, and reading the board that they name."""

import argparse
import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.base.errors import GridError, blaming
from engine.base.text import Words, msg, printable, quoted
from engine.formats.reading import Hints, Reading, read_file, read_stream
from engine.grid.board import Board
from engine.model.problem import Problem
from engine.model.result import Result
from engine.model.solving import solve_board

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[Any]
else:
    Commands = argparse.Action


def add_command(
    commands: Commands, run: Callable[[argparse.Namespace], int], name: str, summary: str, problem: bool = True
) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    if problem:
        parser.add_argument("problem", metavar="PROBLEM", help="an id, an alias, or the path of a problem file (.py)")
    return parser


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:
        if not 0 < (number := kind(text)) < math.inf:
            raise ValueError(text)
        return number

    positive_number.__name__ = "positive number"  # argparse words its complaint with this.
    return positive_number


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--header", choices=("yes", "no"), help="whether the first line is a header or a row")
    parser.add_argument("--pick", type=int, metavar="NUMBER", help="which reading to take, where there are several")


def add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="set a parameter, as in k=3")


def source_name(name: str) -> str:
    return "<stdin>" if name == "-" else name


def is_same_file(one: str, other: str) -> bool:
    # Unlike Path.exists, os.path.exists does not raise on a long command line.
    return os.path.exists(one) and os.path.exists(other) and Path(one).samefile(other)  # noqa: PTH110


def refuse_replacing(target: str, *sources: str) -> None:
    """A slip on the command line must not turn what is read into what is written."""
    if any(is_same_file(target, source) for source in sources):
        raise GridError(msg("this file is an input, and would be lost: choose another name"), source=target)


def complain(text: str) -> None:
    """Print one line on standard error. Names of files are in it, and they may hold escape codes."""
    print(printable(" ".join(text.splitlines())), file=sys.stderr)


def note(source: str, words: Words) -> None:
    complain(f"{source_name(source)}: note: {words}")


def read_input(name: str, arguments: argparse.Namespace, problem: Problem | None) -> Reading:
    hints = Hints(problem, {"yes": True, "no": False}.get(arguments.header), arguments.pick)
    if name != "-":
        return read_file(Path(name), hints)
    with blaming(source_name(name)):
        if sys.stdin is None:
            raise GridError(msg("the file is empty"))
        return read_stream(sys.stdin.buffer, hints)


def tell_notes(name: str, reading: Reading) -> None:
    """Call once all has gone well, so that an error stays one line."""
    for words in reading.notes:
        note(name, words)


@contextmanager
def locating(name: str, reading: Reading, case: int) -> Iterator[None]:
    with blaming(source_name(name)):
        try:
            yield
        except GridError as error:
            raise reading.located(error, case) from None


def settings_of(arguments: argparse.Namespace) -> dict[str, str]:
    for text in arguments.set:
        if "=" not in text:
            raise GridError(msg("--set takes NAME=VALUE, not {text}", text=quoted(text)))
    return {name.strip().lower(): value.strip() for name, value in (text.split("=", 1) for text in arguments.set)}


def require_k(problem: Problem, board: Board, settings: dict[str, str]) -> None:
    """Falling back on a default K would give a wrong answer in silence."""
    if problem.takes_k and board.k is None and "k" not in settings:
        raise GridError(msg("the input gives no K: begin it with N M K, or add --set k=NUMBER"))


def solve_case(problem: Problem, name: str, reading: Reading, case: int, settings: dict[str, str]) -> Result:
    board = reading.sheet.boards[case]
    with locating(name, reading, case):
        require_k(problem, board, settings)
        return solve_board(problem, board, settings)
