"""Cut a sheet into quarters until each piece has one colour, and count the pieces."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.base.progress import strips
from engine.base.text import msg
from engine.forms.form import InputForm
from engine.forms.sides import Sides
from engine.grid.board import Board, Cells
from engine.grid.raster import packed_words
from engine.model.problem import Judge
from engine.model.result import Result
from engine.problems.cutting.pieces import LAYERS, PieceTree, listing, merged
from engine.problems.listing import listed
from engine.problems.mistakes import slip
from engine.problems.step_parts import first_few

LISTING = listing("counts = [0, 0]  # white, blue", "counts[colours.pop()] += 1", 2)
NAMES = (msg("white"), msg("blue"))
_WORD = 64
_BLUE = np.uint64(0x5555_5555_5555_5555)
_WHITE = ~_BLUE
"""The bits that say "all white". A block has two, at its first column of a word; the lower says "all blue"."""
_BLOCK_BITS = {side: np.uint64(sum(3 << bit for bit in range(0, _WORD, side))) for side in (4, 8, 16, 32, 64)}


def _ones(words: Cells) -> int:
    return int(np.bitwise_count(words).sum(dtype=np.uint32))


def _plain_blocks(words: Cells) -> list[Cells]:
    """Return the blocks of side 2, 4, … 64. A block is plain if its quarters are: an AND of two rows and two bits."""
    both: Cells = words[0::2] & words[1::2]
    either: Cells = words[0::2] | words[1::2]
    both &= both >> 1
    either |= either << 1
    levels = [both & _BLUE | ~either & _WHITE]
    for side, bits in _BLOCK_BITS.items():
        plain: Cells = levels[-1][0::2] & levels[-1][1::2]
        plain &= plain >> (side // 2)
        plain &= bits
        levels.append(plain)
    return levels


def count_pieces(cells: Cells) -> tuple[int, int]:
    """Return the white and the blue pieces. O(cells / 64) once packed.

    A plain block makes one piece of four, so a colour has (its cells − 3 × its plain blocks of side ≥ 2) pieces.
    """
    side = len(cells)
    if side < _WORD:
        white, blue = PieceTree(cells, 2, NAMES).counts()
        return white, blue
    white = blue = 0
    large = np.empty((side // _WORD, side // _WORD), np.uint8)
    for rows in strips(side, side, multiple=_WORD, cells=1 << 21):
        words = packed_words(cells[rows])
        levels = _plain_blocks(words)
        blue_cells, blocks = _ones(words), np.concatenate(levels)
        blue += blue_cells - 3 * _ones(blocks & _BLUE)
        white += words.size * _WORD - blue_cells - 3 * _ones(blocks & _WHITE)
        large[rows.start // _WORD : rows.stop // _WORD] = levels[-1]
    while len(large) > 1 and large.any():
        large = merged(large, 2, np.bitwise_and)
        blue -= 3 * int(np.count_nonzero(large == 1))
        white -= 3 * int(np.count_nonzero(large == 2))
    return white, blue


def solve(board: Board) -> Result:
    counts, tree = count_pieces(board.cells), PieceTree(board.cells, 2, NAMES)
    return tree.result(
        counts, LISTING, headline=first_few(counts, 2), unit=msg("pieces (white, blue)"), facts=tree.facts(counts)
    )


def _swapped(board: Board) -> Sequence[int]:
    return count_pieces(board.cells)[::-1]


def _plain_sheet_as(pieces: int, board: Board) -> Sequence[int]:
    """Return the counts of a program that finds so many pieces in a sheet of one colour."""
    counts = count_pieces(board.cells)
    return tuple(pieces * each for each in counts) if sum(counts) == 1 else counts


PROBLEM = listed(
    "paper",
    msg("Cut the sheet into quarters until every piece has one colour, and count the pieces."),
    solve,
    alphabet="01",
    sides=Sides(square=True, power_of=2),
    ink="blue",
    layers=LAYERS,
    judge=Judge(
        InputForm("N", separator=" ", alphabet="01", sides=Sides(2, 128, square=True, power_of=2)),
        seconds=1,
        megabytes=128,
        mistakes=(
            *slip(msg("It looks as if the two counts were swapped: white comes first."), _swapped),
            *slip(
                msg("It looks as if a sheet of one colour were mishandled."),
                *(partial(_plain_sheet_as, pieces) for pieces in (4, 0)),
            ),
        ),
    ),
)
