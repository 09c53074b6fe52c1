"""`gridwright problems`: list the problems."""

import argparse

from engine.problems.listing import ENTRIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """This command takes none."""


def run(arguments: argparse.Namespace) -> int:
    for entry in ENTRIES:
        print(f"{entry.id:18}{' '.join(entry.aliases) or entry.id:18}{entry.title}")
    return 0
