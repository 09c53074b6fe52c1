"""Text in many cells at once. Each different text is drawn once, and copied into place a row at a time."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QImage, QPainter

from engine.board import Cells
from gui.canvas.cells import image_over

_CACHED_PIXELS = 1 << 22
_TRANSLUCENT = QImage.Format.Format_ARGB32_Premultiplied


class Stamps:
    def __init__(self) -> None:
        self._stamps: dict[object, Cells] = {}
        self._cached_pixels = 0

    def stamp(self, key: object, shape: tuple[int, int], density: float, draw: Callable[[QPainter], None]) -> Cells:
        """Return what `draw` paints on clear pixels, calling it only for a new `key`."""
        key = key, shape, density
        if key not in self._stamps:
            if self._cached_pixels > _CACHED_PIXELS:
                self._stamps, self._cached_pixels = {}, 0
            self._stamps[key] = pixels = np.zeros(shape, np.uint32)
            image = image_over(pixels, _TRANSLUCENT)
            image.setDevicePixelRatio(density)
            with QPainter(image) as painter:
                draw(painter)
            self._cached_pixels += pixels.size + 256
        return self._stamps[key]


def stamp_rows(painter: QPainter, stamps: list[Cells], numbers: Cells, corner: QPointF, density: float) -> None:
    """Put stamp `numbers[row, col]` in each cell. A stamp is as wide as a cell, and the first starts at `corner`."""
    atlas = np.stack(stamps, axis=1)
    height, _, side = atlas.shape
    pixels = np.empty((height, numbers.shape[1], side), np.uint32)
    image, start = image_over(pixels.reshape(height, -1), _TRANSLUCENT), (corner * density).toPoint()
    painter.save()
    painter.scale(1 / density, 1 / density)
    for row, line in enumerate(numbers):
        atlas.take(line, axis=1, out=pixels, mode="clip")
        painter.drawImage(start + QPoint(0, row * side), image)
    painter.restore()
