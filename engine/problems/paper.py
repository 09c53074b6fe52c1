"""Cut a sheet into quarters until each piece has one colour, and count the pieces."""

from collections.abc import Sequence

import numpy as np

from engine.board import Board, Cells
from engine.problem import InputForm, Judge, Mistake, Problem, Sides
from engine.problems.pieces import LAYERS, PieceTree, merged
from engine.progress import strips
from engine.raster import packed_words
from engine.result import Result
from engine.text import msg

LISTING = (
    "cut(square):",
    "  if it has one colour: count it",
    "  else:",
    "    cut each quarter in reading order",
    "print(white, blue)",
)
NAMES = (msg("white"), msg("blue"))
_WORD = 64
_BLOCK_STARTS = {side: np.uint64(sum(1 << bit for bit in range(0, _WORD, side))) for side in (2, 4, 8, 16, 32, 64)}


def count_pieces(cells: Cells) -> tuple[int, int]:
    """Return the white and the blue pieces. O(cells / 64) once packed.

    A plain block makes one piece of four, so a colour has (its cells − 3 × its plain blocks of side ≥ 2) pieces.
    A block is plain if its quarters all are, which is an AND of two rows and of two bits of a word.
    """
    side = len(cells)
    if side < _WORD:
        white, blue = PieceTree(cells, 2, NAMES).counts()
        return white, blue
    pieces = [0, 0]
    large = np.empty((2, side // _WORD, side // _WORD), bool)
    for rows in strips(side, side, multiple=_WORD, cells=1 << 21):
        words = packed_words(cells[rows])
        ones = int(np.bitwise_count(words).sum())
        for colour, plain in enumerate((~words, words)):
            pieces[colour] += ones if colour else words.size * _WORD - ones
            for block, starts in _BLOCK_STARTS.items():
                plain = plain[0::2] & plain[1::2]
                plain &= plain >> (block // 2)
                plain &= starts
                pieces[colour] -= 3 * int(np.bitwise_count(plain).sum())
            large[colour, rows.start // _WORD : rows.stop // _WORD] = plain
    for colour, plain in enumerate(large):
        while len(plain) > 1:
            plain = merged(plain, 2, np.logical_and)
            pieces[colour] -= 3 * int(np.count_nonzero(plain))
    return pieces[0], pieces[1]


def solve(board: Board) -> Result:
    white, blue = counts = count_pieces(board.cells)
    tree = PieceTree(board.cells, 2, NAMES)
    return Result(
        counts,
        headline=f"{white}, {blue}",
        unit=msg("pieces (white, blue)"),
        facts=tree.facts(counts),
        marks={"cuts": tree.marks},
        explain=tree.explain,
        steps=lambda: tree.steps(LISTING, lambda last: tuple(last.counts)),
    )


def _swapped(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
    return list(tokens) == [str(count) for count in reversed(count_pieces(boards[0].cells))]


def _plain_sheet(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
    return sum(count_pieces(boards[0].cells)) == 1


PROBLEM = Problem(
    id="paper",
    aliases=("boj2630",),
    title=msg("Coloured paper"),
    statement=msg("Cut the sheet into quarters until every piece has one colour, and count the pieces."),
    solve=solve,
    alphabet="01",
    sides=Sides(square=True, power_of=2),
    ink="blue",
    layers=LAYERS,
    judge=Judge(
        InputForm("N", separator=" ", alphabet="01", sides=Sides(most=128, square=True, power_of=2)),
        seconds=1,
        megabytes=128,
        mistakes=(
            Mistake(msg("It looks as if the two counts were swapped: white comes first."), _swapped),
            Mistake(msg("It looks as if a sheet of one colour were mishandled."), _plain_sheet),
        ),
    ),
)
