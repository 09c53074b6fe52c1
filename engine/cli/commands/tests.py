"""`gridwright tests`: write a pack of test cases."""

import argparse
from pathlib import Path

from engine.base.text import msg, printable
from engine.cli.options import add_problem
from engine.cli.output import note
from engine.judge.classroom.packs import write_pack
from engine.problems.catalog import find_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_problem(parser)
    parser.add_argument("folder", metavar="DIR")
    parser.add_argument("--seed", type=int, default=0, metavar="S")


def run(arguments: argparse.Namespace) -> int:
    folder, written = Path(arguments.folder), set()
    for path in write_pack(find_problem(arguments.problem), folder, arguments.seed):
        print(printable(str(path)))
        written.add(path)
    if others := set(folder.glob("*.in")) - written:
        note(
            str(folder),
            msg("{n} other .in {n:file was|files were} here already, and would be graded too.", n=len(others)),
        )
    return 0
