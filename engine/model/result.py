"""The result of solving: the answer, and functions that make its marks and steps when they are needed."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from engine.base.text import Words, joined
from engine.grid.board import Board, Box, Cell, Cells
from engine.model.illustrations import Illustration
from engine.model.marks import Mark
from engine.model.tables import Table, Turn

Fact = tuple[Words, Words]
"""A label and its value."""

MAX_STEP_SIDE = 4096
"""The longest side of a board that has steps, as they keep a few tables as large as the board."""


def in_a_line(facts: Sequence[Fact]) -> Words:
    return joined(*(joined(*fact, separator=": ") for fact in facts), separator="  ·  ")


@dataclass(frozen=True, eq=False)
class Step:
    """One moment of an explanation: a step of a method, a move in play, or what a cell means."""

    sentence: Words
    marks: Sequence[Mark] = ()
    line: int = 0
    """The first line of the method's listing that it stands for, from 0."""
    facts: Sequence[Fact] = ()
    cells: Cells | None = None
    """The board at this moment, if it has changed."""
    focus: Box | None = None
    """The cells that the view should keep in sight."""
    answer: Any = None
    """The answer that the method has arrived at. The last step sets it."""
    tables: Sequence[Table] = ()
    picture: Illustration = ()
    formula: Words = ""
    """The step's sum, in large type."""
    lines: int = 1
    """The number of lines of the listing that it stands for."""
    explain: Callable[[int, int], "Step"] | None = None
    """A function that says what a cell means at this moment."""
    spoilers: Sequence[Mark] = ()
    """The marks of a move that give the solution away. Practice leaves them out."""
    board: Board | None = None
    """A board with symbols of its own, which is drawn in the place of the one that was solved."""
    why: Words = ""
    """The idea behind this step, if it is not the same for its whole phase."""
    counted_moves: int | None = None
    """In play, how many of the moves count, if the game may have ended before the last."""


@dataclass(frozen=True)
class Phase:
    """One idea of a method, and the steps that carry it out."""

    title: Words
    length: int
    step: Callable[[int], Step]
    why: Words = ""
    """The idea, in two plain sentences."""

    @classmethod
    def of(cls, title: Words, why: Words, step: Callable[[], Step]) -> "Phase":
        """Return an idea that takes one step."""
        return cls(title, 1, lambda _: step(), why)


def line_with(listing: Sequence[str], text: str) -> int:
    """Return the number of the first line of a listing that has this text in it."""
    return next(number for number, line in enumerate(listing) if text in line)


class Steps:
    """A method's steps, each computed when asked for, in any order."""

    def __init__(
        self, listing: Sequence[str], *phases: Phase, origin: int | None = None, by_turns: bool = False
    ) -> None:
        """Join these phases. `origin` is 0 or 1 if their formulas need rows and columns to count from there.

        With `by_turns`, the phases are a simulation's turns, and their titles number them.
        """
        self.listing, self.origin, self.by_turns = listing, origin, by_turns
        self.phases = [phase for phase in phases if phase.length]
        *self.starts, self._length = accumulate((phase.length for phase in self.phases), initial=0)

    def __len__(self) -> int:
        return self._length

    def phase_of(self, index: int) -> int:
        return bisect_right(self.starts, index) - 1

    def __getitem__(self, index: int) -> Step:
        index = range(self._length)[index]
        phase = self.phase_of(index)
        return self.phases[phase].step(index - self.starts[phase])


@dataclass(frozen=True, eq=False)
class Result:
    """An answer. The callables read the solved cells when called, so leave those unchanged meanwhile."""

    answer: Any
    unit: Words = ""
    """The words for what the answer counts, as in "cells to repaint"."""
    headline: Words = ""
    """The answer in large type, where its printed form would not do."""
    facts: Sequence[Fact] = ()
    caveat: Words = ""
    """A warning that is shown wherever the answer is."""
    marks: Mapping[str, Callable[[], Sequence[Mark]]] = field(default_factory=dict)
    """The function that makes each layer's marks, by the layer's id."""
    focus: Box | None = None
    applied: Callable[[], Cells] | None = None
    """The cells that Apply would leave."""
    explain: Callable[[int, int], Step] | None = None
    steps: Callable[[], Steps] | None = None
    play: Callable[[Sequence[Cell]], Step] | None = None
    """A function that says where the user stands after these moves."""
    choices: int = 1
    choose: Callable[[int], "Result"] | None = None
    """A function that shows the same answer by another of the `choices` equally good solutions."""
    idle_layers: Sequence[str] = ()
    """The ids of the layers that can have no marks here, and so need no switch."""
    tables: Callable[[], Sequence[Table]] = tuple
    """The taught method's finished tables, with which those of a user's program are compared."""
    turns: Callable[[], Iterable[Turn]] = tuple
    """A simulation's turns, with which those of a user's program are compared. The first is its setting up."""
    look_after: Callable[[int], Step] | None = None
    """A function that gives the board and its pieces after the entry of `turns` with this index."""
    ending: Callable[[], Step | None] | None = None
    """A function that gives the board as it ends, to be shown beside the answer."""
