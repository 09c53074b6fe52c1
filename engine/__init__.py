"""Gridwright's engine. `__all__` is the public surface; everything else may change.

`solve` and `rotate_in_place` are for programs. The rest is what a problem file is written with.
"""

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
from engine.model.marks import Arrows, Badges, Field, Glyph, Labels, Layer, Mask, Rects, Role, Route
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge, Parameter, Problem
from engine.model.result import Phase, Result, Step, Steps
from engine.model.tables import Table

__all__ = [
    "Arrows",
    "Badges",
    "Board",
    "Box",
    "Field",
    "Glyph",
    "Grid",
    "GridError",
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
    "Step",
    "Steps",
    "Table",
    "Tone",
    "Tree",
    "Word",
    "checkpoint",
    "parse_form",
    "rotate_in_place",
    "solve",
]
