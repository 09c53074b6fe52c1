"""Three ways to put a composition down: as a scaled image, as prepared tiles, or as vector shapes."""

import numpy as np
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.board import Box, Cells
from engine.progress import checkpoint
from gui.canvas.composing import Composition
from gui.canvas.glyphs import draw_glyph
from gui.canvas.scene import SHADES
from gui.canvas.viewport import Viewport
from gui.theme import GRID, ROLES

_SMALLEST_TILE = 4
_SMALLEST_GRID = 7
_BAND_PIXELS = 1 << 17
_CACHED_PIXELS = 1 << 21


def image_over(pixels: Cells, kind: QImage.Format) -> QImage:
    """Return an image that shares the memory of a contiguous array, which must outlive it."""
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], kind)


def _blocks_rect(composition: Composition, box: Box, view: Viewport) -> QRectF:
    return view.rect(Box(*(edge << composition.level for edge in box)))


def _draw_glyphs(painter: QPainter, cell: QRectF, composition: Composition, index: int, glyphs: int) -> None:
    opposite = QColor(composition.palette[SHADES - 1 - index % SHADES]).name()
    for number, mask in enumerate(composition.glyph_layers):
        if bits := glyphs >> 2 * number & 3:
            draw_glyph(painter, cell, mask.glyph, ROLES[mask.role], bits, opposite)


def draw_vector(painter: QPainter, composition: Composition, view: Viewport) -> None:
    box, indices = composition.box, composition.indices
    commonest = int(np.bincount(indices.ravel()).argmax())
    whole = _blocks_rect(composition, box, view)
    painter.fillRect(whole, QColor(composition.palette[commonest]))
    for row, line in enumerate(indices):
        checkpoint(row / len(indices))
        starts = [0, *(np.flatnonzero(line[1:] != line[:-1]) + 1).tolist()]
        for start, stop in zip(starts, [*starts[1:], len(line)], strict=True):
            if line[start] != commonest:
                run = Box(row, start, row + 1, stop).moved(box.top, box.left)
                painter.fillRect(_blocks_rect(composition, run, view), QColor(composition.palette[line[start]]))
    if composition.level == 0 and view.zoom >= _SMALLEST_GRID:
        for row in range(box.shape[0]):
            painter.fillRect(QRectF(whole.left(), whole.top() + row * view.zoom, whole.width(), 1), GRID)
        for col in range(box.shape[1]):
            painter.fillRect(QRectF(whole.left() + col * view.zoom, whole.top(), 1, whole.height()), GRID)
    if (glyphs := composition.glyphs) is not None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for row, col in np.argwhere(glyphs).tolist():
            checkpoint(row / len(indices))
            cell = view.rect(Box.at(box.top + row, box.left + col))
            _draw_glyphs(painter, cell, composition, int(indices[row, col]), int(glyphs[row, col]))


class CellRaster:
    """Draws cells as pixels. A frame holds few different-looking cells, so each look is drawn once, as a tile."""

    def __init__(self) -> None:
        self._tiles: dict[tuple[object, ...], Cells] = {}
        self._cached_pixels = 0

    def draw(self, painter: QPainter, composition: Composition, view: Viewport) -> None:
        if composition.level == 0 and view.zoom >= _SMALLEST_TILE:
            self._draw_tiles(painter, composition, view)
            return
        image = image_over(composition.indices, QImage.Format.Format_Indexed8)
        image.setColorTable(list(composition.palette))
        target = _blocks_rect(composition, composition.box, view)
        painter.drawImage(target, image.convertToFormat(QImage.Format.Format_RGB32))

    def _draw_tiles(self, painter: QPainter, composition: Composition, view: Viewport) -> None:
        looks = composition.indices.astype(np.intp)
        if composition.glyphs is not None:
            looks |= composition.glyphs.astype(np.intp) << 8
        present = np.bincount(looks.ravel()) > 0
        numbers = (np.cumsum(present) - 1)[looks]
        side, (rows, cols) = round(view.zoom * view.density), looks.shape
        atlas = np.stack(
            [self._tile(composition, look, side, view) for look in np.flatnonzero(present).tolist()], axis=1
        )
        corner = view.rect(composition.box).topLeft() * view.density
        # A band small enough to stay in cache is filled and copied to the screen, again and again.
        band = np.empty((max(1, _BAND_PIXELS // (cols * side * side)), side, cols, side), np.uint32)
        painter.save()
        painter.scale(1 / view.density, 1 / view.density)
        for top in range(0, rows, len(band)):
            for pixels, row in zip(band, numbers[top : top + len(band)], strict=False):
                atlas.take(row, axis=1, out=pixels, mode="clip")
            image = image_over(band[: rows - top].reshape(-1, cols * side), QImage.Format.Format_RGB32)
            painter.drawImage(corner.toPoint() + QPoint(0, top * side), image)
        painter.restore()

    def _tile(self, composition: Composition, look: int, side: int, view: Viewport) -> Cells:
        glyphs, index = divmod(look, 256)
        layers = tuple((mask.glyph, mask.role) for mask in composition.glyph_layers) if glyphs else ()
        key = (
            side,
            view.density,
            composition.palette[index],
            composition.palette[SHADES - 1 - index % SHADES],
            glyphs,
            layers,
        )
        if key not in self._tiles:
            if self._cached_pixels > _CACHED_PIXELS:
                self._tiles, self._cached_pixels = {}, 0
            pixels = np.full((side, side), composition.palette[index], np.uint32)
            image = image_over(pixels, QImage.Format.Format_RGB32)
            with QPainter(image) as painter:
                if view.zoom >= _SMALLEST_GRID:
                    line = max(1, int(view.density))
                    painter.fillRect(0, 0, side, line, GRID)
                    painter.fillRect(0, line, line, side, GRID)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(view.density, view.density)
                _draw_glyphs(painter, QRectF(0, 0, view.zoom, view.zoom), composition, index, glyphs)
            self._tiles[key] = pixels
            self._cached_pixels += pixels.size + 256
        return self._tiles[key]
