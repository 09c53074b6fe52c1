"""`gridwright compare`: find the smallest board on which two programs disagree."""

import argparse
from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import partial
from pathlib import Path

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.cli.board_input import hints_of, reader_of, tell_notes
from engine.cli.options import add_reading_options, positive
from engine.cli.replacing import spare_inputs
from engine.cli.run_options import add_search_options, add_solution, run_options, warn_of_no_sandbox
from engine.cli.suites import setup_at
from engine.cli.verdicts import add_verdict_options, progress_bar, spare_the_saved_file, tell_verdict
from engine.exercises.setup import Setup, folder_named
from engine.exercises.sources import examples_at
from engine.exercises.text_test import TextTest
from engine.formats.reading_choice import Reading
from engine.forms.form import InputForm
from engine.forms.form_text import parse_form
from engine.grid.board import MAX_SIDE
from engine.judge.reference import Referees
from engine.stress.comparing import Known, compare
from engine.stress.corrections import KEPT, Corrections
from engine.stress.likeness import likeness
from engine.stress.sample_files import Read, is_a_board, read_samples, read_test_text, tests_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_solution(parser)
    parser.add_argument("reference", metavar="REFERENCE", help="the program that is taken to be right")
    parser.add_argument(
        "--like",
        action="append",
        default=[],
        metavar="SAMPLE",
        help="an input, examples or an exercise; may be repeated",
    )
    parser.add_argument("--validator", default="", metavar="PROGRAM", help="reads an input; exits 0 if it is legal")
    parser.add_argument("--checker", default="", metavar="PROGRAM", help="given INPUT OUTPUT ANSWER; exits 0 to accept")
    parser.add_argument("--generator", default="", metavar="PROGRAM", help="given a seed; prints an input")
    parser.add_argument("--min-side", type=positive(int), metavar="N")
    parser.add_argument("--max-side", type=positive(int), metavar="N")
    parser.add_argument("--square", action="store_true", help="only square boards")
    parser.add_argument("--power-of-two", action="store_true", help="only squares whose side is a power of two")
    parser.add_argument(
        "--count", action="append", default=[], metavar="S=1", help="how often S occurs: 1, 2..10 or any"
    )
    add_reading_options(parser)
    add_search_options(parser)
    add_verdict_options(parser)


def _corrections(arguments: argparse.Namespace, setup: Setup) -> Corrections:
    """Return what the options say of the inputs, and else what the exercise does."""
    clauses = [*["square"] * arguments.square, *["power of 2"] * arguments.power_of_two]
    free = [text.removesuffix("=any") for text in arguments.count if text.endswith("=any")]
    for text in (text for text in arguments.count if not text.endswith("=any")):
        if "=" not in text[1:] or len(text.split()) != 1:
            raise GridError(msg("a count is written like S=1, S=2..10 or S=any, not {text}", text=quoted(text)))
        clauses.append(f"count {text}")
    least, most = arguments.min_side, arguments.max_side
    if least and most and least > most:
        raise GridError(msg("no board fits these bounds"))
    sides = f"{least or ''}..{(most and min(most, MAX_SIDE)) or ''}" if least or most else setup.sides
    return Corrections(arguments.form or setup.form, {**setup.rules, **dict.fromkeys(clauses, KEPT)}, sides, free)


def _known(arguments: argparse.Namespace) -> tuple[Known, list[tuple[str, Reading]]]:
    """Return what the samples show, with the reading of each that is a file."""
    folders = [Path(name) for name in arguments.like if folder_named(Path(name))]
    files = [name for name in arguments.like if Path(name) not in folders]
    corrections = _corrections(arguments, setup_at(folders[0]) if folders else Setup())
    hints = replace(hints_of(arguments, None), form=parse_form(corrections.form) if corrections.form else None)
    in_folders = examples_at(folders).tests if folders else []
    tests, earlier = (
        [each for each in in_folders if not each.is_found],
        [each.text for each in in_folders if each.is_found],
    )
    if arguments.generator:
        tests += examples_at([*map(Path, files)]).tests if files else []
        return Known(None, tests, earlier, corrections), []
    reads: list[Read] = [
        *(partial(read_test_text, each) for each in tests if is_a_board(each, hints.form)),
        *map(reader_of, files),
    ]
    readings = read_samples(reads, hints)
    like, own = likeness([reading.sheet for reading in readings], corrections), readings[len(reads) - len(files) :]
    for name, reading in zip(files, own, strict=True):
        tests += _tests_in(name, reading)
    return Known(like, tests, earlier, corrections), [*zip(files, own, strict=True)]


def _tests_in(name: str, reading: Reading) -> Sequence[TextTest]:
    """Return a file's tests with their outputs. With none, it is the input that was read from it, less any title."""
    tests = examples_at([Path(name)]).tests if name != "-" and Path(name).is_file() else []  # A pipe is read once.
    return (
        tests
        if tests and all(each.expected is not None for each in tests)
        else tests_of(reading.sheet, Path(name).stem)
    )


def run(arguments: argparse.Namespace) -> int:
    referees = Referees(arguments.reference, arguments.validator, arguments.checker, arguments.generator)
    spare_inputs(arguments.save, arguments.solution, *astuple(referees), *arguments.like)
    known, readings = _known(arguments)
    spare_the_saved_file(arguments, known.like.form if known.like else InputForm())
    warn_of_no_sandbox()
    with progress_bar() as status:
        report = compare(arguments.solution, referees, known, run_options(arguments), status)
    for name, reading in readings:
        tell_notes(name, reading)
    return tell_verdict(report, arguments)
