"""What `judge` and `grade --tests` share: the tests that they are given, and what judges those."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.base.errors import GridError, blaming
from engine.base.text import Text, msg, quoted
from engine.cli.output import note
from engine.cli.run_options import run_options
from engine.exercises.pairs import TEST_FOLDER
from engine.exercises.reading import read_test
from engine.exercises.running import Suite, options_of
from engine.exercises.setup import SETUP_FILE, Setup, folder_named, read_setup
from engine.exercises.sources import examples_at
from engine.forms.form_text import parse_form
from engine.judge.reference import Referees
from engine.problems.catalog import find_problem, known_problem


def add_referee_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--reference", default="", metavar="PROGRAM", help="answers the tests that have no output")
    parser.add_argument("--checker", default="", metavar="PROGRAM", help="given INPUT OUTPUT ANSWER; exits 0 to accept")


def _unread(role: str, program: str, file: Path) -> GridError:
    reason = msg(
        "this names {program} as its {role}, which is run only if you ask. Read it, and then give it with --{role}",
        program=quoted(program),
        role=role,
    )
    return GridError(reason, source=str(file))


def _setup_file(path: Path) -> Path:
    """Return where the set-up of these tests would be. An exercise may be given by its `test` folder too."""
    folder = folder_named(path) or path
    return (folder.absolute().parent if folder.name == TEST_FOLDER else folder) / SETUP_FILE


def _setup_in(file: Path) -> tuple[Setup, list[Text]]:
    return read_setup(file.parent) if file.is_file() else (Setup(), [])


def setup_at(path: Path) -> Setup:
    """Return the set-up of the exercise that these tests are of, or the usual one."""
    return _setup_in(_setup_file(path))[0]


def _terms_of(setup: Setup) -> object:
    return options_of(setup), setup.problem, setup.against, setup.reference, setup.checker


def suite_of(paths: Sequence[Path], problem_name: str | None, arguments: argparse.Namespace) -> Suite:
    """Read the tests at these paths. An exercise's set-up applies, unless an option says otherwise."""
    file = _setup_file(paths[0])
    (setup, notes), examples = _setup_in(file), examples_at(paths)
    for other in paths[1:]:
        if _terms_of(setup_at(other)) != _terms_of(setup):
            raise GridError(msg("these tests are judged by different set-ups: give one exercise at a time"))
    own = known_problem(setup.problem) if setup.against != "reference" and not arguments.reference else None
    problem = find_problem(problem_name) if problem_name else own
    if setup.checker and not (arguments.checker or problem):
        raise _unread("checker", setup.checker, file)
    if (
        setup.reference
        and not (arguments.reference or problem)
        and any(each.expected is None for each in examples.tests)
    ):
        raise _unread("reference", setup.reference, file)
    with blaming(file):
        form = parse_form(setup.form) if setup.form else None
    for words in notes:
        note(str(file), words)
    for test, doubt in examples.doubted:
        left_out = msg("{reason} It begins: {text}", reason=doubt.reason, text=quoted(doubt.left_out))
        note(test.name, left_out if doubt.left_out else doubt.reason)
    given = run_options(arguments)
    stored = {name: getattr(given, name) or value for name, value in vars(options_of(setup)).items()}
    in_order = sorted(examples.tests, key=lambda each: not each.is_found)
    tests = [read_test(each, problem, form) for each in in_order]
    return Suite(tests, Referees(arguments.reference, checker=arguments.checker), replace(given, **stored))
