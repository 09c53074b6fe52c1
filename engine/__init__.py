"""Gridwright's engine. `__all__` is the public surface; everything else may change.

`solve` and `rotate_in_place` are for programs. The rest is what a problem file is written with.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.algorithms.rotation import rotate_in_place
from engine.api import solve
from engine.base.errors import GridError
from engine.base.progress import checkpoint
from engine.forms.form import InputForm
from engine.forms.form_text import parse_form
from engine.forms.layout import Grid, Line, Repeat
from engine.forms.layout_items import Number, Position, Rectangle, Side, Word
from engine.forms.sides import Sides
from engine.grid.board import Board, Box, Point
from engine.model.illustrations import Inset, Node, Tree
from engine.model.marks import Arrows, Badges, Field, Glyph, Labels, Layer, Mask, Rects, Role, Route, Sprite, Token
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge, Parameter, PlacedSprite, Problem
from engine.model.result import Phase, Result, Step, Steps
from engine.model.tables import Table

if TYPE_CHECKING:
    from engine.simulation.problems import simulated
    from engine.simulation.state import Highlight, Stage, State

_ON_FIRST_USE = {"simulated": "problems", "Highlight": "state", "Stage": "state", "State": "state"}


def __getattr__(name: str) -> Any:
    """Load what simulations are written with only once it is asked for, so that the start need not wait."""
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.simulation.{_ON_FIRST_USE[name]}"), name)


__all__ = [
    "Arrows",
    "Badges",
    "Board",
    "Box",
    "Field",
    "Glyph",
    "Grid",
    "GridError",
    "Highlight",
    "InputForm",
    "Inset",
    "Judge",
    "Labels",
    "Layer",
    "Line",
    "Mask",
    "Meaning",
    "Node",
    "Number",
    "Parameter",
    "Phase",
    "PlacedSprite",
    "Point",
    "Position",
    "Problem",
    "Rectangle",
    "Rects",
    "Repeat",
    "Result",
    "Role",
    "Route",
    "Side",
    "Sides",
    "Sprite",
    "Stage",
    "State",
    "Step",
    "Steps",
    "Table",
    "Token",
    "Tone",
    "Tree",
    "Word",
    "checkpoint",
    "parse_form",
    "rotate_in_place",
    "simulated",
    "solve",
]
