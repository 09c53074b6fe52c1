"""`gridwright compare`: find the smallest board on which two programs disagree."""

import argparse

from engine.cli.board_input import read_input, tell_notes
from engine.cli.options import add_reading_options, positive
from engine.cli.output import note
from engine.cli.run_options import add_run_options, add_solution, run_options, spare_inputs, warn_of_no_sandbox
from engine.cli.verdicts import add_verdict_options, progress_bar, tell_verdict
from engine.judge.searching.sample import Bounds, describe, form_like, parse_count
from engine.judge.searching.search import compare


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_solution(parser)
    parser.add_argument("reference", metavar="REFERENCE", help="the program that is taken to be right")
    parser.add_argument("--like", required=True, metavar="SAMPLE", help="an input whose form the boards will have")
    parser.add_argument("--min-side", type=positive(int), metavar="N")
    parser.add_argument("--max-side", type=positive(int), metavar="N")
    parser.add_argument("--square", action="store_true", help="only square boards")
    parser.add_argument("--power-of-two", action="store_true", help="only squares whose side is a power of two")
    parser.add_argument("--count", action="append", default=[], metavar="S=1", help="how often a symbol occurs, or any")
    add_reading_options(parser)
    add_run_options(parser)
    add_verdict_options(parser)


def run(arguments: argparse.Namespace) -> int:
    spare_inputs(arguments.save, arguments.solution, arguments.reference, arguments.like)
    reading = read_input(arguments.like, arguments, None)
    counts = dict(map(parse_count, arguments.count))
    bounds = Bounds(arguments.min_side, arguments.max_side, arguments.square, arguments.power_of_two, counts)
    form = form_like(reading.sheet, bounds)
    warn_of_no_sandbox()
    with progress_bar() as status:
        report = compare(arguments.solution, arguments.reference, form, run_options(arguments), status)
    tell_notes(arguments.like, reading)
    note(arguments.like, describe(form))
    return tell_verdict(report, arguments)
