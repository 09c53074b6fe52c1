"""Run `check`, `compare`, `tests` and `grade`, and print what they find."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path

from tqdm import tqdm

from engine.base.atomic import real_path
from engine.base.text import Words, msg, printable
from engine.cli import common
from engine.judge.classroom import grades as classroom
from engine.judge.running.process import Verdict
from engine.judge.running.program import Options
from engine.judge.searching.inputs import input_text
from engine.judge.searching.report import NOT_A_SANDBOX, Report, excerpt
from engine.judge.searching.sample import Bounds, describe, form_like, parse_count
from engine.judge.searching.search import Status, check, compare
from engine.problems.catalog import find_problem


def _options(arguments: argparse.Namespace) -> Options:
    return Options(**{field.name: getattr(arguments, field.name) for field in fields(Options)})


@contextmanager
def _progress(prefix: str = "") -> Iterator[Status]:
    """Show a bar on a terminal, and nothing where stderr is redirected."""
    with tqdm(total=1, leave=False, disable=None, miniters=0, bar_format="{bar:20} {elapsed} {desc}") as bar:

        def status(fraction: float, doing: Words) -> None:
            bar.n = fraction
            bar.set_description_str(f"{prefix}{doing}", refresh=False)
            bar.update(0)

        yield status


def _warn() -> None:
    if sys.stderr.isatty():
        print(NOT_A_SANDBOX, file=sys.stderr)


def _spare_inputs(target: str | None, *inputs: str) -> None:
    if target:
        common.refuse_replacing(target, *inputs, *(word.strip("'\"") for each in inputs for word in each.split()))


def run_check(arguments: argparse.Namespace) -> int:
    _spare_inputs(arguments.save, arguments.problem, arguments.solution)
    problem = find_problem(arguments.problem)
    _warn()
    with _progress() as status:
        report = check(problem, arguments.solution, _options(arguments), status)
    return _finish(report, arguments)


def run_compare(arguments: argparse.Namespace) -> int:
    _spare_inputs(arguments.save, arguments.solution, arguments.reference, arguments.like)
    reading = common.read_input(arguments.like, arguments, None)
    counts = dict(map(parse_count, arguments.count))
    bounds = Bounds(arguments.min_side, arguments.max_side, arguments.square, arguments.power_of_two, counts)
    form = form_like(reading.sheet, bounds)
    _warn()
    with _progress() as status:
        report = compare(arguments.solution, arguments.reference, form, _options(arguments), status)
    common.tell_notes(arguments.like, reading)
    common.note(arguments.like, describe(form))
    return _finish(report, arguments)


def _finish(report: Report, arguments: argparse.Namespace) -> int:
    failure = report.failure
    board = input_text(report.form, failure.cases) if failure else None
    if arguments.json:
        print(json.dumps(_as_json(report, board)))
    else:
        print(report.title, *report.sentences(), sep="\n")
        blocks = {"Compiler": report.compiler_output}
        if failure and board:
            blocks = {
                "Input": board,
                "Yours": failure.run.stdout.strip() or "(nothing)",
                "Expected": failure.expected,
                "Standard error": failure.run.stderr,
            }
        for title, text in blocks.items():
            if text.strip():
                print(f"\n{title}:\n{excerpt(text, 64)}")
    if arguments.save and board:
        classroom.save_text(Path(arguments.save), board)
    return 0 if report.verdict is Verdict.AC else 1


def _as_json(report: Report, board: str | None) -> dict[str, object]:
    failure, limits = report.failure, report.limits
    return {
        "verdict": report.verdict,
        "seed": report.seed,
        "runs": report.tally.runs,
        "skipped": report.tally.skipped,
        "search_seconds": round(report.seconds, 3),
        "seconds": round(failure.run.seconds if failure else report.tally.slowest, 3),
        "megabytes": round(failure.run.megabytes if failure else report.tally.most_memory, 1),
        "time_limit": limits and limits.seconds,
        "memory_limit": limits and limits.megabytes,
        "input": board,
        "output": failure and failure.run.stdout,
        "expected": failure and failure.expected,
        "stderr": failure.run.stderr if failure else report.compiler_output,
        "unsteady": report.unsteady,
        "fully_shrunk": report.fully_shrunk,
        "hints": [str(hint) for hint in report.hints],
        "summary": [str(sentence) for sentence in report.sentences()],
    }


def run_tests(arguments: argparse.Namespace) -> int:
    for path in classroom.write_pack(find_problem(arguments.problem), Path(arguments.folder), arguments.seed):
        print(printable(str(path)))
    return 0


def run_grade(arguments: argparse.Namespace) -> int:
    problem, folder = find_problem(arguments.problem), Path(arguments.folder)
    failures = Path(arguments.failures) if arguments.failures else folder / "failures"
    paths, others = classroom.submissions(folder)
    _spare_inputs(arguments.csv, arguments.problem, *map(str, paths))
    for path in others:
        if real_path(failures) not in real_path(path).parents:
            common.note(str(path), msg("Not graded: this is no Python, Java, C or C++ source."))
    width = max(len(str(path.relative_to(folder))) for path in paths)
    grades: list[classroom.Grade] = []
    _warn()
    for number, path in enumerate(paths, 1):
        with _progress(f"{number}/{len(paths)} {excerpt(path.name, 1)}: ") as status:
            grade = classroom.grade(problem, folder, path, failures, _options(arguments), status)
        grades.append(grade)
        row = f"{grade.name:{width}}  {grade.verdict:5} {grade.seconds:6.2f} s  {grade.board or grade.note}"
        print(excerpt(row, 1, 1000), flush=True)
        if arguments.csv:  # After every row, so that an interrupted run keeps its marks.
            classroom.write_grades(Path(arguments.csv), grades)
    return 0 if all(grade.verdict == Verdict.AC for grade in grades) else 1
