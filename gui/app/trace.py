"""`gridwright trace`: replay a program on one input. Only `--gif` needs Qt, and only that imports it."""

import argparse
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.base.errors import GridError, blaming
from engine.base.text import Words, msg, printable
from engine.cli.board_input import hints_of, locating, reader_of, require_fields, tell_notes
from engine.cli.options import add_reading_options
from engine.cli.output import note, source_name
from engine.cli.replacing import spare_inputs
from engine.cli.run_options import add_feeding_options, warn_of_no_sandbox
from engine.exercises.reading import read_test
from engine.exercises.text_test import TextTest
from engine.formats.reader import read_stream
from engine.judge.excerpts import excerpt
from engine.judge.judging import judge_input, referee_for
from engine.judge.process import Verdict
from engine.judge.program import Options, build_program
from engine.judge.reference import Referees, build_reference
from engine.judge.solutions import SourceFile
from engine.judge.subject import Subject
from engine.judge.trial import Trial
from engine.languages.building import CompileError
from engine.languages.registry import is_source_name, source_extensions
from engine.languages.sites import UntraceableError
from engine.problems.catalog import find_problem
from engine.stress.sample_files import read_samples
from engine.tracing.replay import Replay
from engine.tracing.running import Traced, build_tracer, replay_of, source_of_reference, without_reference
from engine.tracing.summary import described, events_in, last_rows, turns_in

_MOST_BYTES = 16 << 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("solution", metavar="SOLUTION", help=f"a source file ({source_extensions(traced=True)})")
    parser.add_argument("file", metavar="FILE", nargs="?", default="-", help="no FILE, or -, is standard input")
    parser.add_argument("--problem", metavar="ID", help="judge the output, and compare the run with the problem's own")
    parser.add_argument("--reference", metavar="PROGRAM", help="judge the output, and compare the run with this one's")
    parser.add_argument(
        "--json", action="store_true", help="print the output, tables, turns, events and warnings as JSON"
    )
    parser.add_argument("--gif", metavar="OUT", help="write the replay as an animation")
    add_feeding_options(parser)
    add_reading_options(parser)


def _subject(arguments: argparse.Namespace) -> Subject:
    """Read the input. With no problem the program gets it as it is, even if no board can be found in it."""
    name, problem = arguments.file, find_problem(arguments.problem) if arguments.problem else None
    if problem:
        reading = reader_of(name)(hints_of(arguments, problem))
        for case, board in enumerate(reading.sheet.boards):
            with locating(name, reading, case):
                require_fields(problem, board, {})
        tell_notes(name, reading)
        subject = Subject.of(reading.sheet, problem)
        return replace(subject, problem=None) if arguments.reference else subject
    with blaming(source_name(name)), nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise GridError(msg("an input to replay may have at most {n} MiB", n=_MOST_BYTES >> 20))
    read = read_test(TextTest(name, data))
    text = read.test.text
    if read.written and read.written.sure and not (read.sheet or arguments.form or arguments.pick or arguments.gif):
        note(name, msg("These arguments are no one board, so the tables are not lined up with one."))
        return read.subject
    try:
        sheet = read_samples([lambda hints: read_stream(io.BytesIO(data), hints)], hints_of(arguments, None))[0].sheet
    except GridError as error:
        if arguments.gif or arguments.form or not text.strip():
            raise GridError(error.text, source=source_name(name)) from None
        note(name, msg("No board was found, so the tables are not lined up with one: {reason}", reason=error.text))
        return read.subject
    subject = Subject.of(sheet, None)
    is_text = sheet.notation is None or sheet.notation.container == "text"
    return replace(subject, given=subject.given._replace(text=text)) if is_text else subject


def _print_list(key: str, items: Iterable[object]) -> None:
    """Print one more key of an object. A million events are written as they are made, and never held."""
    sys.stdout.write(f', "{key}": [')
    sys.stdout.writelines(", " * bool(at) + json.dumps(each) for at, each in enumerate(items))
    sys.stdout.write("]")


def _print_json(trial: Trial, replay: Replay | None, notes: list[Words]) -> None:
    trace, difference = replay and replay.trace, replay and replay.difference
    tables = trace.tables[::-1] if trace else []
    told: dict[str, Any] = {
        "output": trial.run.stdout,
        "verdict": None if trial.verdict is Verdict.UNJUDGED else trial.verdict,
        "expected": trial.expected or None,
        "error": str(trial.crash.sentence if trial.crash else trial.complaint or "") or None,
        "tables": {each.name: last_rows(trace, each) for each in tables if trace},
        "origins": {each.name: [part.start for part in trace.placements[each].used] for each in tables if trace},
        "queues": [each.name for each in trace.queues] if trace else [],
        "warnings": [{"line": each.line, "message": str(each.message)} for each in replay.alarms] if replay else [],
        "difference": trace and difference and described(trace, difference),
        "guess": difference
        and {
            "table": difference.name,
            "message": f"{difference.title} {difference.detail}",
            "first_wrong_line": difference.source and (difference.written_on or difference.source.first),
        },
        "notes": [str(each) for each in (*trial.hints, *notes) if each],
    }
    sys.stdout.write(json.dumps(told)[:-1])
    _print_list("turns", turns_in(replay.watched) if replay else ())
    _print_list("events", events_in(trace) if trace else ())
    print("}")


def _rows(rows: list[Any], name: str) -> Iterator[str]:
    if rows and rows[0] and isinstance(rows[0][0], list):
        rows = [["/".join("·" if each is None else str(each) for each in cell) for cell in row] for row in rows]
    texts = [["·" if cell is None else printable(str(cell)) for cell in row] for row in rows]
    width = max((len(text) for row in texts for text in row), default=0)
    yield f"\n{name}"
    yield from ("  " + " ".join(text.rjust(width) for text in row) for row in texts)


def _print_text(trial: Trial, replay: Replay | None, notes: list[Words]) -> None:
    trace, comparison = replay and replay.trace, replay and replay.comparison
    lines = [*map(str, (trial.title, *trial.sentences(), *trial.hints)), "Output:", excerpt(trial.run.stdout).rstrip()]
    lines += ["Expected:", excerpt(trial.expected).rstrip()] if trial.verdict is Verdict.WA else []
    for table in trace.tables if trace else ():
        assert trace
        rows, axis = last_rows(trace, table), trace.placements[table].layer_axis
        if table.rank == 3 and axis == 0:
            lines += [line for at, layer in enumerate(rows) for line in _rows(layer, f"{table.name}[{at}]")]
        else:
            lines += _rows(rows, table.name)
    remarks: list[Words] = [f"Warning: {each.message}" for each in replay.alarms] if replay else []
    remarks += [comparison.words, comparison.difference.detail if comparison.difference else ""] if comparison else []
    remarks += notes
    for text in ("\n".join(filter(None, lines)), "\n".join(map(str, filter(None, remarks)))):
        print(*map(printable, text.split("\n")), sep="\n", end="\n\n" if text else "")


def _traced_reference(reference: str, subject: Subject, options: Options, notes: list[Words]) -> Traced | None:
    try:
        with build_tracer(source_of_reference(reference), subject.judge, options) as tracer:
            return tracer.trace(subject)
    except UntraceableError as error:
        notes.append(without_reference(error))
        return None


def run(arguments: argparse.Namespace) -> int:
    source = SourceFile(Path(arguments.solution))
    if not is_source_name(source.path):
        reason = msg("only a source file can be replayed: {kinds}", kinds=source_extensions(traced=True))
        raise GridError(reason, source=arguments.solution)
    if arguments.gif:
        if Path(arguments.gif).suffix.lower() != ".gif":
            raise GridError(msg("the name must end in .gif"), source=arguments.gif)
        spare_inputs(arguments.gif, arguments.file, arguments.solution)
    subject, options = _subject(arguments), Options(time_limit=arguments.time_limit, input_txt=arguments.input_txt)
    warn_of_no_sandbox()
    replay, notes = None, list[Words]()
    try:
        with build_reference(Referees(arguments.reference or ""), subject.judge, options) as reference:
            judge = reference.judge_for(subject.judge)
            with build_program(source, judge, options) as program:
                trial = judge_input(program, subject.given, referee_for(subject, reference))
        with build_tracer(source, judge, options) as tracer:
            traced = tracer.trace(subject)
        notes += traced.notes(trial.run)
        theirs = _traced_reference(arguments.reference, subject, options, notes) if arguments.reference else None
        replay = replay_of(traced, source.path.name, subject, trial.verdict, theirs)
    except CompileError as error:
        trial = Trial.unbuilt(str(error))
    except UntraceableError as error:
        notes = [error.reason]
    if arguments.gif and replay:
        from gui.app.render import write_replay

        notes += write_replay(replay, subject, Path(arguments.gif))
    (_print_json if arguments.json else _print_text)(trial, replay, notes)
    if arguments.gif and not replay:
        raise GridError(msg("there is no replay, so no animation was written"), source=arguments.gif)
    return int(trial.failed)
