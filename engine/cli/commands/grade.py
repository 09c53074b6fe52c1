"""`gridwright grade`: check every solution in a folder."""

import argparse
from pathlib import Path

from engine.base.atomic import real_path
from engine.base.text import msg
from engine.cli.options import add_problem
from engine.cli.output import note
from engine.cli.run_options import add_run_options, run_options, spare_inputs, warn_of_no_sandbox
from engine.cli.verdicts import progress_bar
from engine.judge.classroom.grades import Grade, grade, submissions, write_grades
from engine.judge.running.process import Verdict
from engine.judge.searching.report import excerpt
from engine.problems.catalog import find_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_problem(parser)
    parser.add_argument("folder", metavar="DIR")
    parser.add_argument("--csv", metavar="FILE", help="also write the table for a spreadsheet")
    parser.add_argument("--failures", metavar="DIR", help="where failing boards go (DIR/failures)")
    add_run_options(parser)


def run(arguments: argparse.Namespace) -> int:
    problem, folder = find_problem(arguments.problem), Path(arguments.folder)
    failures = Path(arguments.failures) if arguments.failures else folder / "failures"
    paths, others = submissions(folder)
    spare_inputs(arguments.csv, arguments.problem, *map(str, paths))
    for path in others:
        if real_path(failures) not in real_path(path).parents:
            note(str(path), msg("Not graded: this is no Python, Java, C or C++ source."))
    width = max(len(str(path.relative_to(folder))) for path in paths)
    grades: list[Grade] = []
    warn_of_no_sandbox()
    for number, path in enumerate(paths, 1):
        with progress_bar(f"{number}/{len(paths)} {excerpt(path.name, 1)}: ") as status:
            mark = grade(problem, folder, path, failures, run_options(arguments), status)
        grades.append(mark)
        row = f"{mark.name:{width}}  {mark.verdict:5} {mark.seconds:6.2f} s  {mark.board or mark.note}"
        print(excerpt(row, 1, 1000), flush=True)
        if arguments.csv:  # After every row, so that an interrupted run keeps its marks.
            write_grades(Path(arguments.csv), grades)
    return 0 if all(mark.verdict == Verdict.AC for mark in grades) else 1
