"""Patterns that begin with a sample and vary it. Boards like the author's reach what the problem is about."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from engine.forms.form import Pattern
from engine.grid.board import Board, Cells, Shape

if TYPE_CHECKING:
    from numpy.random import Generator


def _reshuffled(boards: Sequence[Board], shape: Shape, random: Generator) -> Cells:
    """Draw each cell from a sample's cells, so that each value is about as common as there."""
    return random.choice(boards[int(random.integers(len(boards)))].cells.ravel(), shape)


def _varied(boards: Sequence[Board], shape: Shape, random: Generator) -> Cells:
    """Repeat or drop some rows and columns of a sample, and draw a few of its cells anew."""
    cells = boards[int(random.integers(len(boards)))].cells
    for axis, (old, new) in enumerate(zip(cells.shape, shape, strict=True)):
        lines = np.concatenate([random.permutation(old)[:new], random.integers(old, size=max(0, new - old))])
        cells = cells.take(np.sort(lines), axis)
    return np.where(random.random(shape) < random.choice([0.05, 0.2]), _reshuffled(boards, shape, random), cells)


def _with_free_values(pattern: Pattern, free: Sequence[int], shape: Shape, random: Generator) -> Cells:
    """Put the ground in place of any value that the form does not leave free."""
    cells = pattern(shape, random)
    is_free = (cells >= free[0]) & (cells <= free[-1]) if isinstance(free, range) else np.isin(cells, free)
    return np.where(is_free, cells, free[0])


def sample_patterns(boards: Sequence[Board], free: Sequence[int]) -> dict[str, Pattern]:
    patterns = {"varied-sample": _varied, "reshuffled-sample": _reshuffled} if boards else {}
    return {name: partial(_with_free_values, partial(pattern, boards), free) for name, pattern in patterns.items()}
