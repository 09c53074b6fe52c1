"""`gridwright problems`: list the problems."""

import argparse

from engine.problems.catalog import catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """This command takes none."""


def run(arguments: argparse.Namespace) -> int:
    for problem in catalog():
        print(f"{problem.id:10}{' '.join(problem.aliases):12}{problem.title}")
    return 0
