"""The record that describes a problem. The window, the commands and the checker know nothing else of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.base.text import Words, joined
from engine.forms.form import InputForm
from engine.forms.layout import K
from engine.forms.layout_items import Number
from engine.forms.sides import Sides
from engine.grid.board import MAX_SIDE, Board, Cell
from engine.model.marks import Layer, Sprite
from engine.model.meanings import Meaning, meanings_on
from engine.model.result import Result

Settings = Mapping[str, int | str]
"""The values of a problem's parameters, by name."""
LEETCODE = "LeetCode"


@dataclass(frozen=True)
class Parameter:
    """One of `choices`, or else a whole number in `bounds`.

    One that has the name of a field takes its value from the board. So `k` is the third number of an `N M K` header.
    """

    name: str
    label: Words
    default: int | str
    choices: Mapping[str, Words] = field(default_factory=dict)
    bounds: range = range(1, MAX_SIDE + 1)


class PlacedSprite(NamedTuple):
    """The look of a piece that the input places. A click turns it, if it has a heading."""

    sprite: Sprite
    heading: str = ""
    """The name of the number that says where it faces: another field, or another item of its entry."""
    texts: Sequence[str | int] = ()
    """The names of the numbers that are written on it, or those numbers themselves."""


@dataclass(frozen=True)
class Mistake:
    """A model of a known slip. `fits` says whether a program with it prints just these tokens for these cases.

    The hint is given only if `fits` holds for every output seen, so it must also hold where such a program is right.
    """

    hint: Words
    fits: Callable[[Sequence[Board], Sequence[str]], bool]
    verdict: str = "WA"
    """The verdict that it leads to. Unless that is WA, `fits` gets only the smallest failure and its error output."""


class WrittenCall(NamedTuple):
    """The shape of tests that no form describes, and that are passed to a function as they are written."""

    counts: tuple[int, ...]
    """The numbers of arguments that a call may have."""
    grid_at: int
    """The argument that is the result, if the function returns nothing."""
    sure: bool
    """Whether the tests are surely arguments. Bare numbers could also be a program's input."""


@dataclass(frozen=True)
class Judge:
    """The rules by which the problem's judge feeds and limits a solution."""

    form: InputForm = InputForm()
    seconds: float = 2
    megabytes: int = 256
    numbered: bool = False
    """Whether each case's answer follows `#1`, `#2` and so on."""
    method: str = ""
    """The method of a bare `class Solution` that changes the matrix it is given."""
    mistakes: Sequence[Mistake] = ()
    function: str = ""
    """The name of the function that returns the answer, where the judge calls one."""
    objection: Callable[[Board, Sequence[str]], Words | None] | None = None
    """A function that says what is wrong with an answer's tokens, or returns None, where several answers are right."""
    site: str = ""
    """The first word of the problem's source. With none, a solution's own code decides how it is judged."""
    written: WrittenCall | None = None
    """The shape of the tests' arguments, which is used in place of `form` where no form describes them."""

    @property
    def gives_a_call(self) -> bool:
        """Whether its inputs are plainly a function's arguments."""
        return self.written.sure if self.written else bool(self.form.notation.brackets)


@dataclass(frozen=True, eq=False)
class Problem:
    id: str
    title: Words
    statement: Words
    solve: Callable[..., Result]
    """The function that answers. It takes a Board that suits the problem, and the parameters by name."""
    aliases: Sequence[str] = ()
    parameters: Sequence[Parameter] = ()
    alphabet: str | range | None = "WB"
    """The cells that it takes. Two symbols accept any two colours, more accept only themselves, and None anything."""
    sides: Sides = Sides()
    ink: str = "black"
    """The colour in which a 1 is drawn: black or blue."""
    layers: Sequence[Layer] = ()
    apply_label: Words = ""
    play_label: Words = ""
    play_drags: bool = False
    """Whether play is one piece that is dragged, not a series of clicks."""
    judge: Judge = Judge()
    meanings: Mapping[str | int, Meaning] = field(default_factory=dict)
    """The meaning of each symbol or number, which decides how it is drawn."""
    source: str = ""
    """Its judge and its number there, such as `BOJ 1018`."""
    play_steers: bool = False
    """Whether each move of play is one of the four directions, given by an arrow key or a drag."""
    pieces: Mapping[str, PlacedSprite] = field(default_factory=dict)
    """How the place of a field, or of each entry of a list, is drawn, by the field's name."""
    directions: Mapping[str, Mapping[int, Cell]] = field(default_factory=dict)
    """The step that each code stands for, by the name of a number that is a direction."""

    def __post_init__(self) -> None:
        form = self.judge.form.completed(self.alphabet, self.sides, self.parameter_names)
        site = self.judge.site or self.source.partition(" ")[0]
        object.__setattr__(self, "judge", replace(self.judge, form=form, site=site))

    @property
    def full_title(self) -> Words:
        return joined(self.title, f"({self.source})") if self.source else self.title

    def meanings_on(self, board: Board) -> dict[int, Meaning]:
        """Return the meaning of each value of a board, which may be painted in other symbols than the problem's."""
        return meanings_on(board, self.meanings, self.alphabet, self.ink)

    @property
    def has_many_symbols(self) -> bool:
        return isinstance(self.alphabet, str) and len(self.alphabet) > 2

    @property
    def parameter_names(self) -> list[str]:
        return [parameter.name for parameter in self.parameters]

    @property
    def within_side(self) -> list[str]:
        """The parameters that are at most the board's shorter side, as `k` is unless the form says otherwise."""
        numbers = {each.name: each for each in (K, *self.judge.form.layout.fields) if isinstance(each, Number)}
        return [name for name in self.parameter_names if name in numbers and numbers[name].high == "side"]

    def settings_in(self, board: Board) -> dict[str, int | str]:
        """Return the parameters that the board has a field for."""
        fields = board.fields
        return {name: fields[name] for name in self.parameter_names if isinstance(fields.get(name), int | str)}
