"""Mistakes that pass their problem's samples, each planted in a right program.

The programs and the mistakes are model-written, with no sight of how inputs are made.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

from tests.oracles.mistakes import SOLUTIONS


class Mistake(NamedTuple):
    problem: str
    name: str
    right: Path
    source: str
    shown_by: str


def _planted(problem, right, name, old, new, shown_by):
    text = (SOLUTIONS / right).read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{right} must hold {old!r} exactly once"
    return Mistake(problem, name, SOLUTIONS / right, text.replace(old, new), shown_by)


_TABLE = tomllib.loads((SOLUTIONS / "unlisted" / "mistakes.toml").read_text(encoding="utf-8"))
MISTAKES = [_planted(**each) for each in _TABLE["mistakes"]]
