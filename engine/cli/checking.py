"""The arguments of `check`, `compare`, `tests` and `grade`. What runs them is imported late, to keep `solve` quick."""

import argparse
from collections.abc import Callable
from importlib import import_module

from engine.cli import common

_WARNING = "This is not a sandbox: programs run with your rights, so run only code that you trust."
_PROGRAM = "a .py, .java, .c or .cpp file, or a command line in quotes"


def _late(name: str) -> Callable[[argparse.Namespace], int]:
    return lambda arguments: int(getattr(import_module("engine.cli.verdicts"), name)(arguments))


def _add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _WARNING
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same boards")
    parser.add_argument("--seconds", type=common.positive(float), default=10, metavar="T", help="search budget (10)")
    parser.add_argument("--time-limit", type=common.positive(float), metavar="SECONDS", help="for one run")
    parser.add_argument("--memory-limit", type=common.positive(int), metavar="MB", help="for one run")
    parser.add_argument("--input-txt", action="store_true", help="also put the input in a file named input.txt")
    parser.add_argument("--crlf", action="store_true", help="end the input's lines with CRLF")


def _add_report_options(parser: argparse.ArgumentParser) -> None:
    _add_run_options(parser)
    parser.add_argument("--save", metavar="FILE", help="write the failing board as judge input")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def register(commands: common.Commands) -> None:
    parser = common.add_command(commands, _late("run_check"), "check", "find the smallest board a solution gets wrong")
    parser.add_argument("solution", metavar="SOLUTION", help=_PROGRAM)
    _add_report_options(parser)

    summary = "find the smallest board on which two programs disagree"
    parser = common.add_command(commands, _late("run_compare"), "compare", summary, problem=False)
    parser.add_argument("solution", metavar="SOLUTION", help=_PROGRAM)
    parser.add_argument("reference", metavar="REFERENCE", help="the program that is taken to be right")
    parser.add_argument("--like", required=True, metavar="SAMPLE", help="an input whose form the boards will have")
    parser.add_argument("--min-side", type=common.positive(int), metavar="N")
    parser.add_argument("--max-side", type=common.positive(int), metavar="N")
    parser.add_argument("--square", action="store_true", help="only square boards")
    parser.add_argument("--power-of-two", action="store_true", help="only squares whose side is a power of two")
    parser.add_argument("--count", action="append", default=[], metavar="S=1", help="how often a symbol occurs, or any")
    common.add_reading_options(parser)
    _add_report_options(parser)

    parser = common.add_command(commands, _late("run_tests"), "tests", "write test cases as .in and .out pairs")
    parser.add_argument("folder", metavar="DIR")
    parser.add_argument("--seed", type=int, default=0, metavar="S")

    parser = common.add_command(commands, _late("run_grade"), "grade", "check every solution in a folder")
    parser.add_argument("folder", metavar="DIR")
    parser.add_argument("--csv", metavar="FILE", help="also write the table for a spreadsheet")
    parser.add_argument("--failures", metavar="DIR", help="where failing boards go (DIR/failures)")
    _add_run_options(parser)
