"""`problems`, `solve` and `convert`."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

from engine.answers.printing import as_json, output_chunks
from engine.base.errors import GridError, blaming
from engine.base.text import msg
from engine.cli import common
from engine.formats.preparing import prepared
from engine.formats.registry import FORMATS, notation_for
from engine.formats.writing import byte_chunks, write_file
from engine.model.result import Result
from engine.model.solving import as_judged
from engine.problems.catalog import catalog, find_problem


def register(commands: common.Commands) -> None:
    common.add_command(commands, _problems, "problems", "list the problems' ids, aliases and titles", problem=False)

    parser = common.add_command(commands, _solve, "solve", "print exactly what the judge expects")
    parser.add_argument("file", metavar="FILE", nargs="?", default="-", help="no FILE, or -, is standard input")
    parser.add_argument("--json", action="store_true", help="print the answers and their facts as JSON")
    common.add_settings(parser)
    common.add_reading_options(parser)

    parser = common.add_command(commands, _convert, "convert", "write a board in another format", problem=False)
    parser.add_argument("source", metavar="IN", help="- is standard input")
    parser.add_argument("target", metavar="OUT", help="- is standard output")
    parser.add_argument("--format", type=str.lower, choices=FORMATS, help="by default, that of OUT's extension")
    parser.add_argument("--problem", help="let this problem settle the reading, and the look of judge text")
    common.add_reading_options(parser)


def _problems(arguments: argparse.Namespace) -> int:
    for problem in catalog():
        print(f"{problem.id:10}{' '.join(problem.aliases):12}{problem.title}")
    return 0


def _described(result: Result) -> dict[str, object]:
    return {
        "answer": result.answer,
        "facts": {str(label): str(value) for label, value in result.facts},
        "caveat": str(result.caveat) or None,
    }


def _solve(arguments: argparse.Namespace) -> int:
    problem, name = find_problem(arguments.problem), arguments.file
    settings = common.settings_of(arguments)
    reading = common.read_input(name, arguments, problem)
    boards = reading.sheet.boards
    results = [common.solve_case(problem, name, reading, case, settings) for case in range(len(boards))]
    common.tell_notes(name, reading)
    if boards[0].k is not None and not problem.takes_k:
        common.note(name, msg("The header's K was not used: {id} has none.", id=problem.id))
    for case, result in enumerate(results):
        if result.caveat:
            common.note(name, msg("Case {case}: {caveat}", case=case + 1, caveat=result.caveat))
    if arguments.json:
        print(json.dumps({"problem": problem.id, "cases": [_described(result) for result in results]}, default=as_json))
        return 0
    for case, (board, result) in enumerate(zip(boards, results, strict=True)):
        sys.stdout.writelines(output_chunks(problem, result, board, case, reading.sheet.notation))
    return 0


def _convert(arguments: argparse.Namespace) -> int:
    problem = find_problem(arguments.problem) if arguments.problem else None
    name, target = arguments.source, Path(arguments.target)
    reading = common.read_input(name, arguments, problem)
    sheet, boards = reading.sheet, list(reading.sheet.boards)
    for case, board in enumerate(boards):
        with common.locating(name, reading, case):
            if board.k is not None and board.k > min(board.shape):
                raise GridError(msg("K must be from 1 to {most}, not {k}", most=min(board.shape), k=board.k))
            if problem:
                boards[case] = as_judged(problem, board)
    with blaming(arguments.target):
        if problem and arguments.format == "judge":
            sheet, notation = replace(sheet, boards=tuple(boards)), problem.judge.form.notation
        elif arguments.format:
            notation = FORMATS[arguments.format].notation(sheet)
        else:
            notation = notation_for(target, sheet, None if name == "-" else Path(name))
        ready = prepared(sheet, notation, bare=arguments.format == "rows")
        if arguments.target == "-":
            sys.stdout.buffer.writelines(byte_chunks(ready.sheet))
        elif (reading.partial or ready.losses) and name != "-" and common.is_same_file(arguments.target, name):
            raise GridError(msg("this file holds more than the board, which would be lost: choose another name"))
        else:
            write_file(target, ready.sheet)
    for words in (*reading.notes, *ready.losses):
        common.note(name, words)
    return 0
