"""`gridwright grade`: check every solution in a folder."""

import argparse
import errno
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from engine.base.atomic import real_path
from engine.base.errors import GridError
from engine.base.text import msg
from engine.cli.output import note
from engine.cli.replacing import add_force, spare_inputs, spare_unless, spare_unless_a_board
from engine.cli.run_options import add_search_options, run_options, warn_of_no_sandbox
from engine.cli.suites import add_referee_options, suite_of
from engine.cli.verdicts import progress_bar
from engine.exercises.pairs import files_of, tests_folder
from engine.exercises.running import Suite
from engine.exercises.sources import pairs_at
from engine.judge.excerpts import excerpt
from engine.judge.process import Verdict
from engine.languages.registry import language_names
from engine.problems.catalog import find_problem
from engine.stress.grades import (
    Grade,
    failure_file,
    grade,
    grade_on_tests,
    is_a_table_of_grades,
    submissions,
    write_grades,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="[PROBLEM]", help="an id, an alias or a problem file; --tests needs none")
    parser.add_argument("folder", nargs="?", metavar="DIR", help="the folder of solutions")
    parser.add_argument("--csv", metavar="FILE", help="also write the table for a spreadsheet")
    parser.add_argument("--failures", metavar="DIR", help="where a search's failing boards go (DIR/failures)")
    parser.add_argument("--tests", metavar="DIR", help="score on this pack or exercise, with no search")
    add_referee_options(parser)
    add_force(parser, "a table that is not ours, or a failing board's file that is no board")
    add_search_options(parser)


def _kept(path: Path, grades: Sequence[Grade]) -> Path:
    """Write the table, and return where it went: under a new name, if a spreadsheet holds the file open."""
    try:
        write_grades(path, grades)
    except GridError as error:
        if getattr(error.__cause__, "errno", None) != errno.EBUSY:
            raise
        names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        free = next(name for name in names if not name.exists())
        note(str(path), msg("It is open in another program, so the rows go to {name}.", name=free.name))
        write_grades(path := free, grades)
    return path


def _answered_suite(problem: str, arguments: argparse.Namespace) -> Suite:
    """Read the tests. One that has no expected output is an error, since every score would be off."""
    suite = suite_of([Path(arguments.tests)], problem, arguments)
    for read in suite.tests:
        # Beside a PROBLEM, the tests are a pack, from which a missing output has been lost.
        if read.test.expected is None and not (arguments.reference or (read.subject.problem and not problem)):
            source = str(tests_folder(Path(arguments.tests)) / f"{read.test.name}.in")
            raise GridError(msg("this input has no .out file beside it: add one, or give --reference"), source=source)
    return suite


def run(arguments: argparse.Namespace) -> int:
    name, folder = (arguments.problem, Path(arguments.folder)) if arguments.folder else ("", Path(arguments.problem))
    if not arguments.tests and (not name or arguments.reference or arguments.checker):
        raise GridError(msg("a search needs PROBLEM and DIR, and takes no --reference or --checker; or give --tests"))
    problem = None if arguments.tests else find_problem(name)
    failures = Path(arguments.failures) if arguments.failures else folder / "failures"
    paths, others = submissions(folder)
    suite = _answered_suite(name, arguments) if arguments.tests else None
    pairs = pairs_at([Path(arguments.tests)]) if suite else []
    packed, places = files_of(pairs), {pair.name: pair.given for pair in pairs}
    spare_inputs(arguments.csv, name, arguments.reference, arguments.checker, *map(str, (*paths, *packed)))
    if arguments.csv and not arguments.force:
        reason = msg("this file holds something other than our table of grades, which would be lost")
        spare_unless(Path(arguments.csv), is_a_table_of_grades, reason)
    if problem and not arguments.force:
        for path in paths:
            spare_unless_a_board(failure_file(failures, folder, path), problem.judge.form, problem.judge.form.symbols)
    ours = {*map(real_path, packed), *([real_path(Path(arguments.csv))] if arguments.csv else [])}
    for path in others:
        if real_path(failures) not in real_path(path).parents and real_path(path) not in ours:
            note(str(path), msg("Not graded: this is no source in any of {languages}.", languages=language_names()))
    width = max(len(str(path.relative_to(folder))) for path in paths)
    grades: list[Grade] = []
    table: Path | None = None
    warn_of_no_sandbox()
    for number, path in enumerate(paths, 1):
        with progress_bar(f"{number}/{len(paths)} {excerpt(path.name, 1)}: ") as status:
            if suite:
                mark = grade_on_tests(folder, path, suite, places, status)
            elif problem:
                mark = grade(problem, folder, path, failures, run_options(arguments), status)
        grades.append(mark)
        share = f" {mark.passed or 0:{len(str(mark.total))}}/{mark.total}" if suite else ""
        row = f"{mark.name:{width}}  {mark.verdict:5}{share} {mark.seconds:6.2f} s  {mark.board or mark.note}"
        print(excerpt(row, 1, 1000), flush=True)
        if arguments.csv:  # After every row, so that an interrupted run keeps its marks.
            table = _kept(table or Path(arguments.csv), grades)
    return 0 if all(mark.verdict == Verdict.AC for mark in grades) else 1
