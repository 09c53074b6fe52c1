"""Compress a picture: a region of one colour is its digit, and any other is its quarters in parentheses."""

from collections.abc import Iterator

import numpy as np

from engine.base.progress import checkpoint
from engine.base.text import msg
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.grid.board import Board, Cells
from engine.grid.raster import or_zero
from engine.model.problem import Judge
from engine.model.result import Result
from engine.problems.cutting.pieces import LAYERS, PieceTree, listing
from engine.problems.listing import listed

LISTING = listing(
    "text = []", "text.append(str(colours.pop()))", 2, "''.join(text)", ("text.append('(')", "text.append(')')")
)
_TILE_LEVEL = 8
_SHOWN = 48


def _tile_text(tree: PieceTree, level: int, row: int, col: int) -> str:
    """Write all blocks of a level at once, each in a slot wide enough for the worst case, then drop the padding."""
    side = 1 << level
    slots: Cells = (tree.cells[row * side : (row + 1) * side, col * side : (col + 1) * side] + ord("0"))[..., None]
    for number in range(1, level + 1):
        side //= 2
        sets = tree.levels[number][row * side : (row + 1) * side, col * side : (col + 1) * side][..., None]
        mixed = sets == 3
        first = np.where(mixed, np.uint8(ord("(")), sets + (ord("0") - 1))
        quarters = [or_zero(slots[down::2, across::2], mixed) for down, across in np.ndindex(2, 2)]
        slots = np.concatenate([first, *quarters, or_zero(np.uint8(ord(")")), mixed)], axis=2)
    return slots.tobytes().replace(b"\0", b"").decode()


def _parts(tree: PieceTree, level: int, row: int, col: int) -> Iterator[str]:
    if (colour := tree.colour(level, row, col)) is not None:
        yield str(colour)
    elif level <= _TILE_LEVEL:
        checkpoint((row << level) / tree.side)
        yield _tile_text(tree, level, row, col)
    else:
        yield "("
        for down, across in np.ndindex(2, 2):
            yield from _parts(tree, level - 1, 2 * row + down, 2 * col + across)
        yield ")"


def solve(board: Board) -> Result:
    tree = PieceTree(board.cells, 2, ("0", "1"))
    text = "".join(_parts(tree, tree.depth, 0, 0))
    headline = text if len(text) <= _SHOWN else text[:_SHOWN] + "…"
    return tree.result(
        text, LISTING, headline=headline, facts=[(msg("Length"), str(len(text))), *tree.facts(tree.counts())]
    )


PROBLEM = listed(
    "quadtree",
    msg("Write a region of one colour as its digit, and any other as its four quarters in parentheses."),
    solve,
    alphabet="01",
    sides=Sides(square=True, power_of=2),
    layers=LAYERS,
    judge=Judge(InputForm("N", alphabet="01", sides=Sides(most=64, square=True, power_of=2)), megabytes=128),
)
