"""The record that holds all that is particular to one programming language."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from engine.languages.building import BuildJob, Built
from engine.languages.crash_signs import CrashSigns
from engine.languages.sites import Sites

SURELY, SURELY_NOT = -1, math.inf
"""These are the two ends of the scale of a language's `misfit`."""


class Allowance(NamedTuple):
    """The time and memory that Baekjoon gives a language beyond a problem's limits."""

    time_factor: float = 1
    extra_seconds: float = 0
    memory_factor: int = 1
    extra_megabytes: int = 0


class Tracing(NamedTuple):
    """The way to make a copy of a source that records what it does, and otherwise does the same.

    Each index of `name[i][j]` goes through a call, which gives reads, writes and indices that are amiss. A statement
    that may change a table in any other way is followed by a probe, which compares the table with its last known state.
    Calls, loops, their passes, assignments to variables and prints are recorded too.
    """

    rewrite: Callable[[str], tuple[str, Sites]]
    runtime: Sequence[Path] = ()
    """These files hold what the copy calls, and are put beside it."""
    folder: str = ""
    """The runtime's files go into a folder of this name, if they need one."""


@dataclass(frozen=True, eq=False)
class ProgrammingLanguage:
    name: str
    extensions: Sequence[str]
    """Its files end in one of these. Pasted source gets the first."""
    highlighter: str
    """This is Pygments' name for it."""
    build: Callable[[BuildJob], Built]
    misfit: Callable[[str], float]
    """This counts the bytes of a pasted text that the language cannot account for. The least count wins."""
    crash_signs: CrashSigns
    allowance: Allowance = Allowance()  # noqa: RUF009 (It is a tuple.)
    commands: Mapping[str, Allowance] = field(default_factory=dict)
    """A command line gets one of these allowances if its program's name matches the regular expression."""
    tracing: Tracing | None = None
    declared_encoding: Callable[[str], str | None] = lambda text: None
    """This returns the encoding that a source names for itself, in a language that lets it."""
