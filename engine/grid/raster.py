"""Whole-board passes, made strip by strip so that each can be cancelled and needs little scratch memory."""

from collections.abc import Callable

import numpy as np
from numpy.typing import DTypeLike

from engine.base.progress import strips
from engine.grid.board import Cell, Cells
from engine.grid.lazy import Grid

_TILE = 256


def from_strips(shape: tuple[int, ...], dtype: DTypeLike, strip: Callable[[slice], Cells]) -> Cells:
    """Return a new array whose rows are given by `strip`."""
    cells = np.empty(shape, dtype)
    for rows in strips(*shape):
        cells[rows] = strip(rows)
    return cells


def copied(cells: Cells) -> Cells:
    """Return a contiguous copy. A transposed view goes tile by tile, as a strip of it touches every row."""
    if abs(cells.strides[1]) <= abs(cells.strides[0]):
        return from_strips(cells.shape, cells.dtype, cells.__getitem__)
    copy = np.empty(cells.shape, cells.dtype)
    for rows in strips(*cells.shape, multiple=_TILE):
        for left in range(0, cells.shape[1], _TILE):
            copy[rows, left : left + _TILE] = cells[rows, left : left + _TILE].copy(order="K")
    return copy


def converted(cells: Cells, dtype: DTypeLike) -> Cells:
    """Return the cells as `dtype`, copying only if they are of another type."""
    return cells if cells.dtype == dtype else from_strips(cells.shape, dtype, cells.__getitem__)


def looked_up(table: Cells, cells: Cells) -> Cells:
    return from_strips(cells.shape, table.dtype, lambda rows: table[cells[rows]])


def or_zero(value: Cells | np.integer, mask: Cells) -> Cells:
    """Return `np.where(mask, value, 0)` for a boolean mask. As a product it has no branch, and is far quicker."""
    chosen: Cells = mask.view(np.uint8) * value
    return chosen


def value_range(cells: Cells) -> tuple[int, int]:
    ends = [(int(cells[rows].min()), int(cells[rows].max())) for rows in strips(*cells.shape)]
    return min(low for low, _ in ends), max(high for _, high in ends)


def row_counts(grid: Grid) -> Cells:
    """Count the 1s of each row."""
    counts = np.empty(grid.shape[0], np.int64)
    for rows in strips(*grid.shape):
        counts[rows] = np.bitwise_count(packed_words(grid[rows, :])).sum(axis=1)
    return counts


def column_counts(grid: Grid) -> Cells:
    """Count the 1s of each column. Up to 255 rows add up in bytes, which is several times faster."""
    height, width = grid.shape
    counts = np.zeros(width, np.int32)
    for rows in strips(height, width, cells=min(1 << 20, 255 * width)):
        counts += grid[rows, :].sum(axis=0, dtype=np.uint8)
    return counts


def packed_bytes(bits: Cells) -> Cells:
    """Pack the last axis, first cell in the lowest bit. Rows that fill whole bytes go more quickly as one line."""
    if bits.shape[-1] % 8 or not bits.flags.c_contiguous:
        return np.packbits(bits, axis=-1, bitorder="little")
    return np.packbits(bits, bitorder="little").reshape(*bits.shape[:-1], bits.shape[-1] // 8)


def packed_words(bits: Cells) -> Cells:
    """Pack the last axis into 64-bit words, first cell in the lowest bit, padded with zeros."""
    packed = packed_bytes(bits)
    if packed.shape[-1] % 8 or not packed.flags.c_contiguous:
        padded = np.zeros((*packed.shape[:-1], -(-packed.shape[-1] // 8) * 8), np.uint8)
        padded[..., : packed.shape[-1]] = packed
        packed = padded
    return packed.view("<u8")


def checker(rows: int, cols: int, corner: int = 0) -> Cells:
    """Return a chessboard whose top-left cell is `corner`, as a read-only view of one alternating row."""
    line = (np.arange(corner, corner + rows + cols) & 1).astype(np.uint8)
    return np.lib.stride_tricks.as_strided(line, (rows, cols), (1, 1), writeable=False)


def up_to(grid: Grid, last: Cell, rows: slice, cols: slice) -> Cells:
    """Return a window of `grid` with 0 in each cell that follows `last` in reading order."""
    window = grid[rows, cols].copy()
    window[max(0, last[0] + 1 - rows.start) :] = 0
    if rows.start <= last[0] < rows.stop:
        window[last[0] - rows.start, max(0, last[1] + 1 - cols.start) :] = 0
    return window
