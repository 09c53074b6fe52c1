"""The command line as a whole: parsing, and how errors and interruptions end it."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from engine.base.errors import GridError, blaming_the_system
from engine.cli import boards, checking
from engine.cli.common import Commands, complain
from engine.formats.reading import AmbiguousError
from engine.problems.catalog import blaming_problem_files
from engine.version import __version__


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{self.prog}: {message} (see --help)")
        self.exit(2)


def build_parser(*more: Callable[[Commands], None]) -> tuple[Parser, Sequence[str]]:
    """Return the parser, with any commands that the caller adds, and the names of all commands."""
    parser = Parser(
        prog="gridwright",
        usage="gridwright [FILE ...] [--problem ID]   (opens the window)\n       gridwright COMMAND ...",
        description="Paint a grid, see the answer on it, and find the smallest board your code gets wrong.",
    )
    parser.add_argument("--version", action="version", version=f"gridwright {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True, prog="gridwright")
    for register in (boards.register, checking.register, *more):
        register(commands)
    return parser, list(commands.choices)


def execute(arguments: argparse.Namespace) -> int:
    """Run a parsed command: 0 for success, 1 for a solution that fails, 2 for bad input."""
    if sys.stdout is None:  # It was closed, as by >&-.
        sys.stdout = io.TextIOWrapper(io.BytesIO())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Unwinding, as on Ctrl+C, is what ends the programs under test.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        with blaming_the_system(), blaming_problem_files():
            status: int = arguments.run(arguments)
            sys.stdout.flush()
    except GridError as error:
        way_out = "; choose one with --pick NUMBER or --header yes|no" if isinstance(error, AmbiguousError) else ""
        complain(f"{error}{way_out}")
        status = 2
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        status = 141
    try:
        sys.stdout.flush()
    except OSError:  # Python would try again on its way out, and report that too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
