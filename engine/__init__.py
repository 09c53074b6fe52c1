"""Gridwright's engine. `__all__` is the public surface; everything else may change.

`solve` and `rotate_in_place` are for programs. The rest is what a problem file is written with.
"""

from engine.api import solve
from engine.board import Board, Box
from engine.errors import GridError
from engine.marks import Arrows, Field, Glyph, Labels, Layer, Mask, Rects, Role
from engine.problem import InputForm, Judge, Parameter, Problem, Sides
from engine.problems.turning import rotate_in_place
from engine.progress import checkpoint
from engine.result import Phase, Result, Step, Steps

__all__ = [
    "Arrows",
    "Board",
    "Box",
    "Field",
    "Glyph",
    "GridError",
    "InputForm",
    "Judge",
    "Labels",
    "Layer",
    "Mask",
    "Parameter",
    "Phase",
    "Problem",
    "Rects",
    "Result",
    "Role",
    "Sides",
    "Step",
    "Steps",
    "checkpoint",
    "rotate_in_place",
    "solve",
]
