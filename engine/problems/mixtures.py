"""Random boards of a few values, in which ties, matches and collisions are common."""

from collections.abc import Sequence

import numpy as np

from engine.forms.form import Pattern
from engine.grid.board import Cells, Shape


def mixture(values: Sequence[int], kinds: int = 0, empty: Sequence[float] = (0,)) -> Pattern:
    """Return a pattern that fills a board at random with these values, or with just `kinds` of them.

    Each board picks one of the shares in `empty`, and about that share of its cells is set to 0.
    """

    def pattern(shape: Shape, random: "np.random.Generator") -> Cells:
        among = random.choice(values, kinds) if kinds else values
        cells: Cells = random.choice(among, shape) * (random.random(shape) >= random.choice(empty))
        return cells

    return pattern


def thinned(cells: Cells, chosen: Cells, most: int, random: "np.random.Generator") -> Cells:
    """Return the cells with all but `most` of the chosen ones set to 0."""
    cells = cells.copy()
    cells.flat[random.permutation(np.flatnonzero(chosen))[most:]] = 0
    return cells
