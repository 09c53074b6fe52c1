"""`gridwright solve`: print a problem's answer for each case of a file."""

import argparse
import json
import sys

from engine.answers.printing import as_json, output_chunks
from engine.base.text import msg
from engine.cli.board_input import read_input, solve_case, tell_notes
from engine.cli.options import add_problem, add_reading_options, add_settings, settings_of
from engine.cli.output import note
from engine.model.result import Result
from engine.problems.catalog import find_problem


def _described(result: Result) -> dict[str, object]:
    return {
        "answer": result.answer,
        "facts": {str(label): str(value) for label, value in result.facts},
        "caveat": str(result.caveat) or None,
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_problem(parser)
    parser.add_argument("file", metavar="FILE", nargs="?", default="-", help="no FILE, or -, is standard input")
    parser.add_argument("--json", action="store_true", help="print the answers and their facts as JSON")
    add_settings(parser)
    add_reading_options(parser)


def run(arguments: argparse.Namespace) -> int:
    problem, name = find_problem(arguments.problem), arguments.file
    settings = settings_of(arguments)
    reading = read_input(name, arguments, problem)
    boards = reading.sheet.boards
    results = [solve_case(problem, name, reading, case, settings) for case in range(len(boards))]
    tell_notes(name, reading)
    used = {*problem.parameter_names, *(each.name for each in problem.judge.form.layout.fields)}
    if unused := ", ".join(field for field in boards[0].fields if field not in used):
        note(name, msg("Not used, as {id} has no such field: {names}.", id=problem.id, names=unused))
    for case, result in enumerate(results):
        if result.caveat:
            note(name, msg("Case {case}: {caveat}", case=case + 1, caveat=result.caveat))
    if arguments.json:
        print(json.dumps({"problem": problem.id, "cases": [_described(result) for result in results]}, default=as_json))
        return 0
    for case, (board, result) in enumerate(zip(boards, results, strict=True)):
        sys.stdout.writelines(output_chunks(problem, result, board, case, reading.sheet.notation))
    return 0
