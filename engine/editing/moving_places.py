"""Make a board's places and rectangles follow its cells when those are moved."""

from collections.abc import Callable
from typing import Any

import numpy as np

from engine.grid.board import Board, Box, Cells, Point, box_of

Move = Callable[[Box], Box]
"""Gives where the cells of a box have gone. That may be off the board, or empty if they were deleted."""


def followed(board: Board, move: Move) -> Board:
    """Return a board that has its new cells already, with its places and rectangles moved as well.

    An entry of a list goes with its cells. A field of its own cannot go, and takes the nearest cell that is left.
    """
    whole = board.box

    def moved(value: Any) -> Any:
        if isinstance(value, Point | Box):
            box = move(box_of(value)).overlap(whole)
            return Point(box.top, box.left) if box and isinstance(value, Point) else box
        if isinstance(value, tuple):
            values = tuple(map(moved, value))
            return None if None in values else values
        return value

    def field(value: Any) -> Any:
        if not isinstance(value, Point | Box):
            return tuple(each for each in map(moved, value) if each is not None) if isinstance(value, tuple) else value
        top, left, *_ = move(Box.at(value[0], value[1]))
        corner = Point(min(max(top, 0), whole.bottom - 1), min(max(left, 0), whole.right - 1))
        return moved(value) or (corner if isinstance(value, Point) else Box.at(*corner))

    return board.with_fields({name: field(value) for name, value in board.fields.items()}) if board.fields else board


def shifting(rows: int, cols: int) -> Move:
    return lambda box: box.moved(rows, cols)


def splicing(axis: int, start: int, removed: int, inserted: int) -> Move:
    """Return the move by which `removed` rows (axis 0) or columns (axis 1) from `start` on become `inserted`."""

    def move(box: Box) -> Box:
        first, stop, edges = box[axis], box[axis + 2], list(box)
        edges[axis] = first if first < start else max(first - removed, start) + inserted
        edges[axis + 2] = stop if stop <= start else max(stop - removed, start) + inserted
        return Box(*edges)

    return move


def turning(source: Box, target: Box, transform: Callable[[Cells], Cells]) -> Move:
    """Return the move by which a rotation or a reflection takes what lies within `source` to `target`."""
    # Where a small numbered board's corners end up tells what the transform does to any.
    probe = transform(np.arange(6).reshape(2, 3))
    from_bottom, from_right = divmod(int(probe[0, 0]), 3)
    height, width = source.shape

    def move(box: Box) -> Box:
        if box.overlap(source) != box:
            return box
        top, left, bottom, right = box.moved(-source.top, -source.left)
        rows = (height - bottom, height - top) if from_bottom else (top, bottom)
        cols = (width - right, width - left) if from_right else (left, right)
        if probe.shape != (2, 3):
            rows, cols = cols, rows
        return Box(rows[0], cols[0], rows[1], cols[1]).moved(target.top, target.left)

    return move
