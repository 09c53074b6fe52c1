"""Work on neighbouring bytes two at a time.

numpy is several times slower on every other byte of a row than on a whole row. Seen as one 16-bit word, two
neighbours are a whole row again: the first is the word's low byte, and the second its high byte. Each function
takes a uint8 array whose rows are contiguous.
"""

import numpy as np

from engine.grid.board import Cells


def combine_pairs(values: Cells, combine: np.ufunc) -> Cells:
    """Return `combine(values[:, 0::2], values[:, 1::2])`, for rows of even length."""
    words = values.view("<u2")
    combined: Cells = combine(words.astype(np.uint8), (words >> 8).astype(np.uint8))
    return combined


def doubled(values: Cells) -> Cells:
    """Return `values.repeat(2, axis=-1)`."""
    words = values.astype("<u2")
    words *= 0x0101
    return words.view(np.uint8)


def without_seconds(values: Cells, expected: int) -> Cells | None:
    """Return the first byte of each pair, or None unless every second byte is `expected`."""
    words = values.view("<u2")
    return words.astype(np.uint8) if words.min() >> 8 == expected == words.max() >> 8 else None
