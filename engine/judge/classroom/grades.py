"""For teachers: a pack of test cases, and the marks for a folder of solutions."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from engine.base.atomic import write_atomically
from engine.base.errors import GridError, blaming
from engine.base.text import msg
from engine.judge.running.languages import BY_EXTENSION
from engine.judge.running.program import Options
from engine.judge.searching import inputs
from engine.judge.searching.report import Report
from engine.judge.searching.search import Status, check, expected_output
from engine.model.problem import Problem

_MIXED_CASES = 40
_CANDIDATES = 3000


def save_text(path: Path, text: str) -> None:
    with blaming(path):
        write_atomically(path, [text.encode()])


def _telling(problem: Problem, seed: int) -> Iterator[inputs.Named]:
    """Yield, for each known mistake that has a model, inputs on which it cannot print the right answer."""
    for mistake in problem.judge.mistakes:
        candidates = islice(inputs.mix(problem.judge.form, seed), _MIXED_CASES, _CANDIDATES)
        exposing = (
            (name, cases)
            for name, cases in candidates
            if not mistake.fits(cases, expected_output(problem, cases).split())
        )
        yield from ((f"trap-{name}", cases) for name, cases in islice(exposing, 1))


def write_pack(problem: Problem, folder: Path, seed: int) -> Iterator[Path]:
    """Write NN-name.in and NN-name.out, from the edge boards to the largest, yielding each input's path."""
    form = problem.judge.form
    mixed = islice(inputs.mix(form, seed), _MIXED_CASES)
    texts: dict[str, inputs.Named] = {}
    for name, cases in chain(inputs.edges(form, seed), mixed, _telling(problem, seed), inputs.largest(form, seed)):
        texts.setdefault(inputs.input_text(form, cases), (name, cases))
    stems = [f"{number:02}-{name}" for number, (name, _) in enumerate(texts.values(), 1)]
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for stem, (text, (_, cases)) in zip(stems, texts.items(), strict=True):
        save_text(folder / f"{stem}.in", text)
        save_text(folder / f"{stem}.out", expected_output(problem, cases))
        yield folder / f"{stem}.in"


@dataclass(frozen=True)
class Grade:
    name: str
    verdict: str
    """A verdict's code, or ERROR if the solution could not be run at all."""
    seconds: float = 0
    board: str = ""
    note: str = ""


def submissions(folder: Path) -> tuple[list[Path], list[Path]]:
    """Return the source files, and the other files that are not hidden."""
    with blaming(folder):
        next(folder.iterdir(), None)
        files = [
            path
            for path in sorted(folder.rglob("*"))
            if not path.is_dir()
            and not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
        ]
        found = [path for path in files if path.suffix.lower() in BY_EXTENSION]
        if not found:
            raise GridError(msg("there is no source file ({kinds}) in this folder", kinds=" ".join(BY_EXTENSION)))
    return found, [path for path in files if path.suffix.lower() not in BY_EXTENSION]


def grade(problem: Problem, folder: Path, path: Path, failures: Path, options: Options, status: Status) -> Grade:
    name = path.relative_to(folder).as_posix()
    try:
        report = check(problem, str(path), options, status)
        if report.failure is None:
            return Grade(name, report.verdict, report.tally.slowest, note=_note(report))
        saved = failures / f"{name}.in"
        with blaming(saved):
            saved.parent.mkdir(parents=True, exist_ok=True)
        save_text(saved, inputs.input_text(report.form, report.failure.cases))
    except GridError as error:
        return Grade(name, "ERROR", note=str(error))
    return Grade(name, report.verdict, report.failure.run.seconds, str(saved), _note(report))


def _note(report: Report) -> str:
    errors = [line.strip() for line in report.compiler_output.splitlines() if "rror" in line]
    unsteady = ["answers differently when run again"] * report.unsteady
    return " ".join([*errors[:1], *unsteady, *map(str, report.hints)])


def write_grades(path: Path, grades: Sequence[Grade]) -> None:
    """Excel needs the byte-order mark to read Korean, and takes a cell that starts with = + - @ for a formula."""

    def inert(text: str) -> str:
        return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r")) else text

    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["name", "verdict", "seconds", "failing board", "note"])
    writer.writerows(
        [inert(each.name), each.verdict, f"{each.seconds:.2f}", inert(each.board), inert(each.note)] for each in grades
    )
    with blaming(path):
        write_atomically(path, [table.getvalue().encode("utf-8-sig", "replace")])
