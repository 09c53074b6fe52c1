"""`gridwright tests`: write a pack of test cases."""

import argparse
from pathlib import Path

from engine.base.text import printable
from engine.cli.options import add_problem
from engine.judge.classroom.packs import write_pack
from engine.problems.catalog import find_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_problem(parser)
    parser.add_argument("folder", metavar="DIR")
    parser.add_argument("--seed", type=int, default=0, metavar="S")


def run(arguments: argparse.Namespace) -> int:
    for path in write_pack(find_problem(arguments.problem), Path(arguments.folder), arguments.seed):
        print(printable(str(path)))
    return 0
