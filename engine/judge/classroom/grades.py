"""Grade a folder of solutions, and write the grades for a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.base.atomic import save_text, write_atomically
from engine.base.errors import GridError, blaming
from engine.base.text import msg
from engine.judge.running.languages import BY_EXTENSION
from engine.judge.running.program import Options
from engine.judge.searching import inputs
from engine.judge.searching.report import Report
from engine.judge.searching.search import Status, check
from engine.model.problem import Problem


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
    unsteady = ["answers differently when run again"] if report.unsteady else []
    return " ".join([*errors[:1], *unsteady, *map(str, report.hints)])


def write_grades(path: Path, grades: Sequence[Grade]) -> None:
    """Write the grades as CSV for Excel.

    Excel needs a byte-order mark to read Korean, and would take a cell that starts with = + - @ for a formula.
    """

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
