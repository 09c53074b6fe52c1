"""The sizes that regions, paths and tables take, and the form of their judges' inputs."""

from dataclasses import replace
from typing import Any

from engine.forms.form import InputForm
from engine.forms.form_text import parse_form
from engine.forms.sides import Sides
from engine.grid.board import Board

LARGE = Sides(most=4096)
"""The sides of the boards that regions, paths and tables take. A few numbers for each cell then fit in 1 GiB."""


def form(line: str, **others: Any) -> InputForm:
    """Return the form that a line spells. `others` are what no line can say, such as a promise."""
    return replace(parse_form(line), **others)


def has_several_cells(board: Board) -> bool:
    return board.cells.size > 1
