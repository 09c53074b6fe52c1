"""Find the fewest presses that clear a board, and carry presses out.

Presses X turn a white board into X ⊕ r ⊕ c, with r and c the row and column parities of X. So every solution is
the board itself with some rows and some columns complemented, and only those two vectors need finding.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from engine.base.progress import checkpoint, strips
from engine.grid.board import Cell, Cells
from engine.grid.lazy import LazyGrid
from engine.grid.raster import column_counts, copied, from_strips, packed_bytes, packed_words

EXACT_WORK = 25 * 2**24
"""The most work spent on searching an odd × odd board in full, that of 25×25: long side × 2**(short side − 1)."""
_IMPROVING_CELLS = 1 << 26


@dataclass(frozen=True)
class Presses:
    """A solution: press the cells that are 1 in the board once these rows and columns are complemented."""

    count: int
    row_flips: Cells
    col_flips: Cells
    proven: bool = True

    def mask(self, stones: Cells) -> LazyGrid:
        """Return 1 for each cell to press."""
        return _complemented(stones, self.row_flips, self.col_flips)


def _complemented(stones: Cells, row_flips: Cells, col_flips: Cells) -> LazyGrid:
    """Return the stones with 0 and 1 swapped in these rows and columns; where two cross, they swap back."""

    def window(rows: slice, cols: slice) -> Cells:
        part: Cells = stones[rows, cols] ^ col_flips[cols]
        part ^= row_flips[rows, None]
        return part

    return LazyGrid((len(row_flips), len(col_flips)), window)


def after_pressing(stones: Cells, presses: Cells) -> Cells:
    """Return the board after pressing each cell that is 1 in `presses`.

    A cell is flipped by each press in its row and by each in its column. That counts a press on the cell itself twice,
    so it is flipped once more.
    """
    rows, cols = np.bitwise_xor.reduce(presses, axis=1), np.bitwise_xor.reduce(presses, axis=0)
    crossed = _complemented(stones, rows, cols)
    return from_strips(stones.shape, np.uint8, lambda part: crossed[part, :] ^ presses[part])


def after_moves(stones: Cells, moves: Iterable[Cell]) -> Cells:
    """Return the board after pressing these few cells in turn."""
    stones = copied(stones)
    for row, col in moves:
        stones[row] ^= 1
        stones[:, col] ^= 1
        stones[row, col] ^= 1
    return stones


def _packed(stones: Cells) -> Cells:
    """Pack the rows into 64-bit words, as an array of (word, row): numpy is slow along a short last axis."""
    height, width = stones.shape
    words, whole = np.empty((-(-width // 64), height), "<u8"), -(-width // 8) // 8
    words[whole:] = 0
    # A row may end in a word that it does not fill, which is written byte by byte.
    last_bytes = words[whole:, :, None].view(np.uint8)
    for rows in strips(height, width, cells=1 << 22):
        packed = np.ascontiguousarray(packed_bytes(stones[rows]))
        words[:whole, rows] = packed[:, : 8 * whole].view("<u8").T
        last_bytes[:, rows, : packed.shape[1] % 8] = packed[:, 8 * whole :]
    return words


def _row_weights(words: Cells, col_flips: Cells) -> Cells:
    """Count each row's 1s once these columns are complemented."""
    flips, weights = packed_words(col_flips)[:, None], np.zeros(words.shape[1], np.int32)
    for part in strips(*words.shape, cells=1 << 16):
        weights += np.bitwise_count(words[part] ^ flips[part]).sum(axis=0, dtype=np.uint16)
    return weights


def _best_flips(weights: Cells, length: int, parity: int) -> tuple[int, Cells]:
    """Choose which lines to complement so that the fewest 1s remain, and return that count with the choice.

    `weights` holds each line's 1s. Those over half full are complemented. The number complemented must have this
    parity; if it has not, the line that is nearest to half full is decided the other way.
    """
    flips = (2 * weights > length).astype(np.uint8)
    if np.count_nonzero(flips) % 2 != parity:
        flips[np.abs(length - 2 * weights).argmin()] ^= 1
    return int(np.where(flips, length - weights, weights).sum()), flips


def fewest_presses(stones: Cells) -> Presses | None:
    """Return the presses, or None if there are none. O(cells), except for the search on odd × odd."""
    height, width = stones.shape
    words = _packed(stones)
    cols = np.unpackbits(np.bitwise_xor.reduce(words, axis=1).view(np.uint8), count=width, bitorder="little")
    weights = _row_weights(words, cols)
    # Complementing a column changes the parity of every row, so the weights give the rows' own parities too.
    rows = ((weights + np.count_nonzero(cols)) & 1).astype(np.uint8)
    # Along an odd side every press flips an odd number of stones of each line, so those lines' parities agree.
    if (width % 2 and rows.min() != rows.max()) or (height % 2 and cols.min() != cols.max()):
        return None
    if width % 2 == 0 and height % 2 == 0:
        return Presses(int(np.where(rows, width - weights, weights).sum()), rows, cols)
    if height % 2 == 0:
        return _given_columns(words, cols ^ rows[0], int(rows[0]))
    if width % 2 == 0:
        return _given_rows(stones, rows ^ cols[0], int(cols[0]))
    if max(height, width) << (min(height, width) - 1) > EXACT_WORK:
        return _improved(stones, words, int(rows[0]))
    if width <= height:
        return _given_columns(words, _searched(stones, int(rows[0])), int(rows[0]))
    return _given_rows(stones, _searched(stones.T, int(rows[0])), int(rows[0]))


def _given_columns(words: Cells, col_flips: Cells, parity: int) -> Presses:
    """Return the best solution that complements exactly these columns."""
    count, row_flips = _best_flips(_row_weights(words, col_flips), len(col_flips), parity)
    return Presses(count, row_flips, col_flips)


def _given_rows(stones: Cells, row_flips: Cells, parity: int) -> Presses:
    """Return the best solution that complements exactly these rows."""
    turned = LazyGrid(stones.shape, lambda rows, cols: stones[rows, cols] ^ row_flips[rows, None])
    count, col_flips = _best_flips(column_counts(turned), len(row_flips), parity)
    return Presses(count, row_flips, col_flips)


def _improved(stones: Cells, words: Cells, parity: int) -> Presses:
    """Return a solution that is valid, though perhaps not the best, for a board too large to search.

    It takes the best rows for the present columns, then the best columns for those rows, until nothing improves.
    """
    first = stones[0] ^ np.uint8((np.count_nonzero(stones[0]) + parity) % 2)
    best = _given_columns(words, first, parity)
    for _ in range(max(1, min(16, _IMPROVING_CELLS // stones.size))):
        better = _given_columns(words, _given_rows(stones, best.row_flips, parity).col_flips, parity)
        if better.count >= best.count:
            break
        best = better
    return Presses(best.count, best.row_flips, best.col_flips, proven=best.count <= 1)


def _searched(stones: Cells, parity: int) -> Cells:
    """Return the best set of columns to complement, by searching all of this parity. The board is odd × odd and tall.

    A set is a bit vector, split into a high half and a low half. Letting every row be complemented or not as it likes
    gives a lower bound on a vector's cost. Only the few vectors whose bound beats the best so far are costed exactly.
    """
    width = stones.shape[1]
    codes = packed_words(stones)[:, 0].astype(np.uint32)
    low_bits = (width + 1) // 2
    lows, highs = np.arange(1 << low_bits, dtype=np.uint32), np.arange(1 << (width - low_bits), dtype=np.uint32)
    distinct, repeats = np.unique(codes, return_counts=True)
    best_count, best_vector = stones.size + 1, 0
    for high_parity in (0, 1):
        low = lows[np.bitwise_count(lows) % 2 == parity ^ high_parity]
        high = highs[np.bitwise_count(highs) % 2 == high_parity]
        for part in strips(len(high), len(low), cells=1 << 19):
            bounds = _lighter_sides(distinct, repeats, high[part], low, low_bits, width).ravel()
            # The number of presses has the board's parity, so a bound of the other parity is one short.
            bounds += (bounds & 1) ^ parity
            hopeful = np.flatnonzero(bounds < best_count)
            while hopeful.size:
                checkpoint(part.start / len(high))
                nearest = bounds[hopeful] == bounds[hopeful].min()
                batch = np.flatnonzero(nearest)[: max(1, (1 << 18) // len(codes))]
                high_index, low_index = np.divmod(hopeful[batch], len(low))
                vectors = high[part][high_index] << low_bits | low[low_index]
                counts = _exact_counts(codes, vectors, width, parity)
                if counts.min() < best_count:
                    best_count, best_vector = int(counts.min()), int(vectors[counts.argmin()])
                hopeful = np.delete(hopeful, batch)
                hopeful = hopeful[bounds[hopeful] < best_count]
    return (best_vector >> np.arange(width) & 1).astype(np.uint8)


def _lighter_sides(codes: Cells, repeats: Cells, high: Cells, low: Cells, low_bits: int, width: int) -> Cells:
    """Return the lower bound of each vector, by (high half, low half): every row's 1s or 0s, whichever are fewer.

    `codes` are the different rows as bits, and `repeats` says how often each occurs.
    """
    dtype = np.uint16 if repeats.sum() * width < 2**16 else np.uint32
    totals = np.zeros((len(high), len(low)), dtype)
    high_weights = np.arange(width - low_bits + 1, dtype=dtype)[:, None]
    for number, (code, repeat) in enumerate(zip(codes.tolist(), repeats.tolist(), strict=True)):
        checkpoint(number / len(codes))
        weights = high_weights + np.bitwise_count(low ^ (code & ((1 << low_bits) - 1)))
        table = np.minimum(weights, width - weights) * repeat
        totals += table[np.bitwise_count(high ^ (code >> low_bits))]
    return totals


def _exact_counts(codes: Cells, vectors: Cells, width: int, parity: int) -> Cells:
    """Return the fewest presses for each column vector, as `_best_flips` would count them."""
    weights = np.bitwise_count(vectors[:, None] ^ codes).astype(np.int16)
    wrong_parity = np.count_nonzero(2 * weights > width, axis=1) % 2 != parity
    lighter = np.minimum(weights, width - weights).sum(axis=1)
    counts: Cells = lighter + np.where(wrong_parity, np.abs(width - 2 * weights).min(axis=1), 0)
    return counts
