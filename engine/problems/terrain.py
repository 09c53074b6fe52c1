"""Terrains that catch faulty searches. Each is true for open ground, and false for a wall."""

from collections.abc import Mapping

import numpy as np

from engine.forms.form import Pattern
from engine.grid.board import Cells, Shape


def _flipped(ground: Cells, random: "np.random.Generator") -> Cells:
    return ground[:: random.choice([1, -1]), :: random.choice([1, -1])]


def maze(shape: Shape, random: "np.random.Generator") -> Cells:
    """Join each room to the one above or to its left, which leaves one way between any two. At times, add loops."""
    ground = np.zeros(shape, bool)
    ground[::2, ::2] = True
    upwards = random.random(ground[::2, ::2].shape) < 0.5
    upwards[0], upwards[1:, 0] = False, True
    ground[1:-1:2, ::2] = upwards[1:]
    ground[::2, 1:-1:2] = ~upwards[:, 1:]
    return _flipped(ground | (random.random(shape) < random.choice([0, 0.08])), random)


def corridor(shape: Shape, random: "np.random.Generator") -> Cells:
    """Wind one corridor from the top left over the whole board, along its rows or its columns."""
    turned = random.random() < 0.5
    ground = np.zeros(shape[::-1] if turned else shape, bool)
    ground[::2] = ground[1::4, -1] = ground[3::4, 0] = True
    return ground.T if turned else ground


def staircases(shape: Shape, random: "np.random.Generator") -> Cells:
    """Wind one corridor along the diagonals. It takes two thirds of the cells, where one along the rows takes half."""
    ground: Cells = np.add.outer(np.arange(shape[0]), np.arange(shape[1])) % 3 != 2
    for turn, wall in enumerate(range(2, sum(shape) - 1, 3), int(random.integers(2))):
        row = min(wall, shape[0] - 1) if turn % 2 else max(0, wall - shape[1] + 1)
        ground[row, wall - row] = True
    return ground


def sealed_rooms(shape: Shape, random: "np.random.Generator") -> Cells:
    """Wall off whole rows and columns, and leave only a few doors."""
    rows, cols = (random.random(side) > 0.25 for side in shape)
    ground: Cells = (rows[:, None] & cols) | (random.random(shape) < random.choice([0, 0.15]))
    return ground


def diagonal_touches(shape: Shape, random: "np.random.Generator") -> Cells:
    """Draw slanting lines, whose cells touch only at their corners, as the ground or as the walls."""
    lines = np.add.outer(np.arange(shape[0]), np.arange(shape[1])) % random.integers(2, 6) == 1
    return _flipped((lines & (random.random(shape) < 0.9)) ^ (random.random() < 0.5), random)


def scattered(shape: Shape, random: "np.random.Generator") -> Cells:
    """Scatter walls at random, so thickly that the ground is barely connected. That makes the longest detours."""
    return random.random(shape) < float(random.choice([0.6, 0.7, 0.8]))


_GROUNDS: Mapping[str, Pattern] = {
    "maze": maze,
    "corridor": corridor,
    "staircases": staircases,
    "sealed-rooms": sealed_rooms,
    "diagonal-touches": diagonal_touches,
    "scattered": scattered,
    "open": lambda shape, random: np.ones(shape, bool),
}


def terrains(ground: int, wall: int, source: int | None = None) -> dict[str, Pattern]:
    """Return each kind of terrain in these values. With a `source`, one to four cells of the ground get that value."""

    def in_values(make: Pattern) -> Pattern:
        def pattern(shape: Shape, random: "np.random.Generator") -> Cells:
            cells = np.where(is_open := make(shape, random), ground, wall)
            if source is not None and len(places := np.flatnonzero(is_open)):
                cells.flat[random.choice(places, random.integers(1, 5))] = source
            return cells

        return pattern

    return {name: in_values(make) for name, make in _GROUNDS.items()}
