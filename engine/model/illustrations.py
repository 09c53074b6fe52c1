"""The picture that a step shows beside the board: a few small boards, or a tree."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.base.text import Words
from engine.grid.board import Board, Box, Cells
from engine.model.marks import Mark, Role


@dataclass(frozen=True, eq=False)
class Inset:
    """A small board with a caption."""

    caption: Words
    marks: Sequence[Mark] = ()
    cells: Cells | None = None
    """The cells to draw. By default, they are those of the board that was solved."""
    box: Box | None = None
    """The part of it to show."""
    value: Words = ""
    """A value to write in large type, such as `+ 13`."""
    role: Role | None = None
    """The colour of the value."""
    muted: bool = False
    """Whether the cells are pale, so that the marks stand out."""
    blank: bool = False
    """Whether its cells are mere boxes, such as a queue's, which have none of the problem's meanings."""
    board: Board | None = None
    """A board with symbols of its own, which is drawn in the place of `cells`."""


@dataclass(frozen=True, eq=False)
class Node:
    """A call of a recursion, with the calls that it makes."""

    value: int | None = None
    """The cell value whose colour it has. With None it is drawn as a square that is cut."""
    text: str = ""
    """The text below it."""
    children: Sequence["Node"] = ()
    role: Role | None = None
    """The colour of a ring around it."""
    waiting: bool = False
    """Whether the call is yet to be made."""
    label: Words = ""
    """The text within it, in place of a colour, such as the choice that led to it."""


@dataclass(frozen=True, eq=False)
class Tree:
    root: Node
    levels: Sequence[Words]
    """A name for each level, from the root down. Room is kept for all, so that the tree grows in place."""
    caption: Words = ""


Illustration = Sequence[Inset] | Tree
