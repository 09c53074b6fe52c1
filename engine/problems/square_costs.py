"""What it costs to repaint each K×K square of a board into a chessboard.

Against the whole board's chessboard with a white first cell, a square has some number of wrong cells. Against
the opposite chessboard it has K² minus that. So one window sum gives both costs.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.board import Cell, Cells
from engine.marks import LazyGrid
from engine.progress import strips
from engine.raster import checker, column_counts

_LARGEST_K_IN_A_BYTE = 15


def wrong_cells(cells: Cells, corner: int = 0) -> LazyGrid:
    """Return the cells that differ from the chessboard whose top-left cell is `corner`."""
    pattern = checker(cells.shape[0], cells.shape[1], corner)
    return LazyGrid((cells.shape[0], cells.shape[1]), lambda rows, cols: cells[rows, cols] ^ pattern[rows, cols])


def _sliding_sums(line: Cells, k: int, stride: int = 1) -> Cells:
    """Sum every `k` entries that lie `stride` apart, in O(log k) passes.

    Adding the sums of width w to themselves, shifted by w, gives those of width 2w; the binary digits of k say
    where to add one entry more. Sums of −1, 0 and 1 stay in bytes until they could pass 127.
    """
    sums, width = line, 1
    for digit in bin(k)[3:]:
        if sums.dtype == np.int8 and 2 * width + 1 > 127:
            sums = sums.astype(np.int16)
        sums = sums[: -width * stride] + sums[width * stride :]
        width *= 2
        if digit == "1":
            sums = sums[:-stride]
            sums += line[width * stride :]
            width += 1
    return sums


def _sums_across(rows: Cells, k: int) -> Cells:
    """Sum every `k` neighbours of each row. The rows go as one line, and sums that straddle two are left out."""
    height, width = rows.shape
    sums = _sliding_sums(rows.reshape(-1), k)
    return np.ndarray((height, width - k + 1), sums.dtype, sums, strides=(width * sums.itemsize, sums.itemsize))


def wrong_counts(cells: Cells, k: int) -> Iterator[tuple[int, Cells]]:
    """Yield (first row, wrong cells of the squares that start in a strip of rows). O(cells × log k)."""
    height, width = cells.shape
    wrong = wrong_cells(cells)
    if k <= _LARGEST_K_IN_A_BYTE:
        for rows in strips(height - k + 1, width, multiple=32):
            tall = _sliding_sums(np.ravel(wrong[rows.start : rows.stop + k - 1, :]), k, stride=width)
            yield rows.start, _sums_across(tall.reshape(-1, width), k)
        return
    dtype = np.int16 if k * k < 2**15 else np.int32
    previous = _sliding_sums(column_counts(wrong_cells(cells[:k])), k).astype(dtype)
    yield 0, previous[None]
    for rows in strips(height - k, width):
        # A square one row lower gains the row that enters and loses the row that leaves.
        change = wrong[rows.start + k : rows.stop + k, :].view(np.int8) - wrong[rows, :].view(np.int8)
        counts = _sums_across(np.ascontiguousarray(change), k).astype(dtype)
        for row in counts:
            previous = np.add(row, previous, row)
        yield rows.start + 1, counts


def cheaper(counts: Cells, k: int) -> Cells:
    """Turn counts of wrong cells into the cost of the cheaper colouring."""
    costs: Cells = np.minimum(counts, k * k - counts)
    return costs


def all_costs(cells: Cells, k: int) -> Cells:
    """Return every square's cost, by its top-left cell. For a window of a board, or a modest board."""
    return np.concatenate([cheaper(counts, k) for _, counts in wrong_counts(cells, k)])


def corner_costs(cells: Cells, row: int, col: int, k: int) -> tuple[int, int]:
    """Return one square's cost with a white corner, and with a black one."""
    wrong = wrong_cells(cells[row : row + k, col : col + k])
    white = sum(int(np.count_nonzero(wrong[rows, :])) for rows in strips(k, k))
    return white, k * k - white


@dataclass(frozen=True)
class Best:
    cost: int
    first: Cell
    """The first of the cheapest squares in reading order."""
    ties: int


def _costing(counts: Cells, cost: int, k: int) -> Cells:
    hits: Cells = counts == cost
    hits |= counts == k * k - cost
    return hits


def best_square(cells: Cells, k: int) -> Best:
    best = Best(k * k + 1, (0, 0), 0)
    for top, counts in wrong_counts(cells, k):
        cost = min(int(counts.min()), k * k - int(counts.max()))
        if cost > best.cost:
            continue
        hits = _costing(counts, cost, k)
        ties = int(np.count_nonzero(hits))
        if cost < best.cost:
            row, col = divmod(int(hits.argmax()), hits.shape[1])
            best = Best(cost, (top + row, col), ties)
        else:
            best = Best(cost, best.first, best.ties + ties)
    return best


def nth_square(cells: Cells, k: int, cost: int, index: int) -> Cell:
    """Return the square of this cost that has `index` others before it in reading order."""
    for top, counts in wrong_counts(cells, k):
        hits = np.flatnonzero(_costing(counts, cost, k))
        if index < len(hits):
            row, col = divmod(int(hits[index]), counts.shape[1])
            return top + row, col
        index -= len(hits)
    raise IndexError(index)
