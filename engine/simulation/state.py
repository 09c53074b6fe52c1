"""What a simulation yields after each phase, and a search after each choice."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from engine.base.text import Text, Words, msg
from engine.grid.board import Cells
from engine.model.marks import Glyph, Layer, Role, Sprite, Token

Rows = list[list[Any]]
"""A board as a student keeps it: lists of numbers, or of letters."""


@dataclass(frozen=True, eq=False)
class Stage:
    """One phase of a turn, such as the wind. `why` says in two sentences what has to be got right in it."""

    title: Words
    why: Words


@dataclass(frozen=True, eq=False)
class Highlight:
    """Something that states show on the board. Its glyph says how it is drawn, and so what a state gives for it.

    ROUTE takes cells in order, ARROW pairs of cells, and RING tokens. WAVE, HEAT, NUMBER and BADGE take a number for
    each cell, as `dict` does, and REGIONS an array of numbers. Any other takes cells, or an array that is true in them.
    """

    id: str
    title: Words
    glyph: Glyph = Glyph.FILL
    role: Role = Role.ANSWER
    sentence: Words = ""
    """What it means for one of its cells. `{n}` stands for the cell's number."""
    sprite: Sprite | None = None
    """What is drawn on each of its cells, in place of a glyph."""
    shown: bool = True
    """Whether its overlay is switched on at first."""
    first: bool = False
    """Whether its overlay comes from the first state that shows it, and not from the last or the best."""
    in_steps: bool = True
    """Whether steps show it. Set it to False if it marks where things were at the start, as they move later."""
    kept: bool = False
    """Whether programs keep it in their own tables, so that the first difference should follow it."""

    @property
    def layer(self) -> Layer:
        return Layer(self.id, self.title, self.glyph, self.role, self.shown, self.sprite)


Shown = Mapping[Highlight, Iterable[Any]]
"""What a state gives for each of its highlights."""


class State(NamedTuple):
    """A run's state. It is read before the run goes on, so it may hold the run's own lists, and lazy iterables."""

    when: int | Sequence[object]
    """The turn, from 1, or 0 for the setting up. In a search, the choices made so far."""
    stage: Stage
    sentence: Words
    cells: Sequence[Sequence[Any]] | Cells
    shown: Shown = MappingProxyType({})
    piece: Token | None = None
    """The piece that moves, if there is just one."""
    facts: Sequence[tuple[Words, object]] = ()
    score: int | None = None
    """What a search gets if it stops here."""
    aside: tuple[Words, Rows] | None = None
    """A small board with a caption, for something that is not on the board itself."""
    done: float | None = None
    """The share of the run that is over, for the progress bar."""


_Answer = TypeVar("_Answer")
States = Generator[State, None, _Answer]
"""A run: it yields its states, and returns its answer."""

START = Stage(
    msg("The start"),
    msg("First decide what has to be kept from one step to the next. Then follow the rule to the letter."),
)


def with_number(words: Words, number: object) -> Words:
    """Return a template with this number for its `{n}`."""
    return Text(words.template, {"n": number}) if isinstance(words, Text) else words.replace("{n}", str(number))
