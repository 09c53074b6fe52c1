"""Show a check's progress on the terminal, and print its verdict as text or as JSON."""

import argparse
import json
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

from engine.base.atomic import save_text
from engine.base.text import Words, printable
from engine.cli.replacing import add_force, spare_unless_a_board
from engine.forms.form import InputForm
from engine.forms.form_text import form_line
from engine.judge.excerpts import both_ends, excerpt
from engine.judge.process import Verdict
from engine.judge.trial import Trial
from engine.stress.report import Report
from engine.stress.search import Status

_MOST_LINES = 64
_MOST_CELLS, _MOST_DIFFERENCES = 1000, 3
_STATUS = {Verdict.AC: 0, Verdict.UNSURE: 3}


@contextmanager
def progress_bar(prefix: str = "") -> Iterator[Status]:
    """Show a bar on a terminal, and nothing where stderr is redirected."""
    with tqdm(total=1, leave=False, disable=None, miniters=0, bar_format="{bar:20} {elapsed} {desc}") as bar:

        def status(fraction: float, doing: Words) -> None:
            bar.n = fraction
            bar.set_description_str(f"{prefix}{doing}", refresh=False)
            bar.update(0)

        yield status


def add_verdict_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--save", metavar="FILE", help="write the failing board as judge input")
    add_force(parser, "a FILE that is no board")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def spare_the_saved_file(arguments: argparse.Namespace, form: InputForm) -> None:
    """Refuse before the search what --save would have to refuse after it."""
    if arguments.save and not arguments.force:
        spare_unless_a_board(Path(arguments.save), form, form.symbols)


def blocks_of(trial: Trial) -> dict[str, str]:
    """Return the texts of a run, by their titles."""
    return {
        "Input": trial.given.text,
        "Arguments": trial.arguments,
        "Yours": trial.run.stdout.strip() or "(nothing)",
        "Expected": trial.expected,
        "Wrong cells": trial.wrong_cells.picture(_MOST_LINES) if trial.wrong_cells else "",
        "Printed, and not judged": trial.run.prints,
        "Standard error": both_ends(trial.run.stderr),
    }


def print_blocks(blocks: Mapping[str, str]) -> None:
    for title, text in blocks.items():
        if text.strip():
            print(f"\n{title}:\n{excerpt(text, _MOST_LINES)}")


def tell_verdict(report: Report, arguments: argparse.Namespace) -> int:
    failure = report.failure
    board = failure.given.text if failure else None
    if arguments.json:
        print(json.dumps(_as_json(report, board)))
    else:
        print(f"{report.verdict}: {report.title}", *report.sentences(), sep="\n")
        blocks = {"Compiler": report.compiler_output}
        if failure and board:
            blocks = blocks_of(failure)
        for difference in report.differences[:_MOST_DIFFERENCES]:
            trial, rule = difference.trial, difference.rule
            which = f"without '{printable(str(rule))}'" if rule else "when shrunk"
            blocks[f"Input {which}"] = trial.given.text
            blocks[f"Yours {which}"] = trial.run.stdout.strip() or f"({trial.verdict})"
            blocks[f"Expected {which}"] = trial.expected
        print_blocks(blocks)
    if arguments.save and board:
        save_text(Path(arguments.save), board)
    if report.cancelled:
        raise KeyboardInterrupt
    return _STATUS.get(report.verdict, 1)


def _as_json(report: Report, board: str | None) -> dict[str, object]:
    failure, limits = report.failure, report.limits
    crash, cells = (failure.crash, failure.wrong_cells) if failure else (None, None)
    return {
        "verdict": report.verdict,
        "seed": report.seed,
        "runs": report.tally.runs,
        "skipped": report.tally.skipped,
        "dropped": report.tally.dropped,
        "form": form_line(report.form),
        "guesses": [*map(str, report.guesses)],
        "rules": [str(rule.sentence(report.form.layout)) for rule in report.guesses],
        "differences": [
            {
                "rule": str(each.rule or ""),
                "sentence": str(each.sentence),
                "verdict": each.trial.verdict,
                "input": each.trial.given.text,
                "output": each.trial.run.stdout,
                "expected": each.trial.expected,
            }
            for each in report.differences
        ],
        "search_seconds": round(report.seconds, 3),
        "seconds": round(failure.run.seconds if failure else report.tally.slowest, 3),
        "megabytes": round(failure.run.megabytes if failure else report.tally.most_memory, 1),
        "time_limit": limits and limits.seconds,
        "memory_limit": limits and limits.megabytes,
        "input": board,
        "output": failure and failure.run.stdout,
        "expected": failure and failure.expected,
        "stderr": failure.run.stderr if failure else report.compiler_output,
        "prints": failure and failure.run.prints,
        "crash": crash and {"file": crash.file, "line": crash.line, "error": crash.error, "words": str(crash.words)},
        "wrong_cells": [
            {
                "row": row + 1,
                "col": col + 1,
                "output": cells.yours_at(row, col),
                "expected": cells.expected_at(row, col),
            }
            for row, col in cells.first(_MOST_CELLS)
        ]
        if cells
        else [],
        "function": report.called or None,
        "fresh_runs": report.tally.fresh,
        "largest": max(report.tally.shapes, key=math.prod, default=None),
        "unsteady": bool(failure and failure.unsteady),
        "fully_shrunk": report.fully_shrunk,
        "hints": [str(hint) for hint in report.hints],
        "summary": [str(sentence) for sentence in report.sentences()],
    }
