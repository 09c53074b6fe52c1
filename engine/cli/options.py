"""The arguments that several commands share."""

import argparse
import math
from collections.abc import Callable

from engine.base.errors import GridError
from engine.base.text import msg, quoted


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:
        if not 0 < (number := kind(text)) < math.inf:
            raise ValueError(text)
        return number

    positive_number.__name__ = "positive number"  # argparse words its complaint with this.
    return positive_number


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--header", choices=("yes", "no"), help="whether the first line is a header or a row")
    parser.add_argument("--pick", type=int, metavar="NUMBER", help="which reading to take, where there are several")
    parser.add_argument("--form", metavar="TEXT", help="how the input is laid out, as in 'cols rows; grid'")


def add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="set a parameter, as in k=3")


def settings_of(arguments: argparse.Namespace) -> dict[str, str]:
    for text in arguments.set:
        if "=" not in text:
            raise GridError(msg("--set takes NAME=VALUE, not {text}", text=quoted(text)))
    return {name.strip().lower(): value.strip() for name, value in (text.split("=", 1) for text in arguments.set)}


def add_problem(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="an id, an alias, or the path of a problem file (.py)")
