"""Cells as few bytes, for the undo history and the recovery store."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from engine.grid.board import Cells


@dataclass(frozen=True)
class Packed:
    """A strip of cells: one bit each if they are all 0 or 1, and compressed if that helps."""

    shape: tuple[int, int]
    dtype: str
    bits: bool
    compressed: bool
    data: bytes

    @classmethod
    def of(cls, cells: Cells) -> "Packed":
        bits = bool(cells.min() >= 0 and cells.max() <= 1)
        data = (np.packbits(cells.astype(np.uint8, copy=False)) if bits else cells).tobytes()
        # Noise takes long to compress and gains nothing, so try a taste first.
        compressed = len(data) > 64 and len(zlib.compress(data[:1024], 1)) < min(len(data), 1024) // 2
        data = zlib.compress(data, 1) if compressed else data
        return cls((cells.shape[0], cells.shape[1]), cells.dtype.str, bits, compressed, data)

    def cells(self) -> Cells:
        data = zlib.decompress(self.data) if self.compressed else self.data
        if not self.bits:
            return np.frombuffer(data, self.dtype).reshape(self.shape)
        flat = np.unpackbits(np.frombuffer(data, np.uint8), count=self.shape[0] * self.shape[1])
        return flat.reshape(self.shape).astype(self.dtype, copy=False)


def stacked(parts: Iterable[Packed], shape: tuple[int, int], dtype: str) -> Cells:
    """Return the array that these strips, from the top down, make up."""
    cells, top = np.empty(shape, dtype), 0
    for part in parts:
        cells[top : top + part.shape[0]] = part.cells()
        top += part.shape[0]
    if top != shape[0]:
        raise ValueError("rows are missing")
    return cells
