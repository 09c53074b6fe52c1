"""The places in a source at which the rewritten copy records something."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from engine.base.text import Words

NO_FUNCTION = -1
"""Stands for the top level of a source, where a function's site is expected."""


class UntraceableError(Exception):
    def __init__(self, reason: Words) -> None:
        super().__init__(str(reason))
        self.reason = reason


class Purpose(Enum):
    """What a site is for. The runtimes know the first four numbers."""

    MENTION = 0
    """A statement may have changed the table, other than in one cell."""
    BIND = 1
    """A statement gave the name its table."""
    DECLARE = 2
    """A new table of C or C++ begins its life, perhaps at the address of an old one."""
    ENTER = 3
    """A function begins. A table that is known already is not compared."""
    ACCESS = 4
    """One cell is read or written."""
    SET = 5
    """A variable may have a new value."""
    PRINT = 6
    FUNCTION = 7
    LOOP = 8
    PUT = 9
    """One number of an entry goes into a queue that is built from arrays, or from a queue for each number."""
    TAKE = 10
    """Such a queue gives up its oldest entry."""
    EMPTY = 11
    """Such a queue begins again."""


class Variable(NamedTuple):
    name: str
    function: int = NO_FUNCTION
    """The site of the function that owns it. Each call of that function has a variable of its own."""
    lines: range | None = None
    """The lines on which it is in scope, where that is less than its whole function."""


@dataclass(frozen=True)
class Site:
    purpose: Purpose
    name: str
    line: int
    statement: int = 0
    """Sites in one statement have the same number."""
    function: int = NO_FUNCTION
    """The site of the named function in whose body it lies."""
    last_line: int = 0
    """The last line of a function or a loop."""
    in_header: bool = False
    """Whether it lies in a loop's header, and so runs between the passes."""
    variable: Variable | None = None
    indices: Sequence[str] = ()
    """The text of each index of a cell."""
    from_the_end: Sequence[bool] = ()
    """Whether each index is written as negative, and so is meant to be."""
    guarded: bool = False
    """Whether the program catches an index that is out of range here."""
    writes_a_mark: bool = False
    """Whether the cell is given a constant, which is the program's own code for something."""
    column: tuple[int, int] = (0, 0)
    """Which number of an entry is put, and how many an entry has."""


class Sites(list[Site]):
    def __init__(self, *sites: Site) -> None:
        super().__init__(sites)
        self._slots: dict[Variable, int] = {}

    def number_of(self, site: Site) -> int:
        self.append(site)
        return len(self) - 1

    def site_and_slot(self, site: Site) -> str:
        """Add a site, and spell the arguments for a runtime's `assigned`. A slot is its variable's first site."""
        number = self.number_of(site)
        return f"{number}, {self._slots.setdefault(site.variable, number) if site.variable else number}"


def is_list_of_moves(rows: Sequence[Sequence[int]]) -> bool:
    """Say whether a literal is a list of directions, which has the shape of a table but is none."""
    numbers = [number for row in rows for number in row]
    paired = len(rows) == 2 or all(len(row) == 2 for row in rows)
    return paired and bool(numbers) and -2 <= min(numbers) < 0 and max(numbers) <= 2
