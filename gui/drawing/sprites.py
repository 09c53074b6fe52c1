"""Draw the sprites of cells and of pieces."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.grid.board import Box, Cell
from engine.model.marks import Token
from gui.drawing.cell_text import INKS
from gui.drawing.fonts import font_of, width_of
from gui.drawing.scene import Scene
from gui.drawing.viewport import Viewport

_FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
    '<g stroke="#1d2025" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{}</g></svg>'
)
_SMALLEST_TEXT, _LARGEST_KEPT = 6, 160
_WIDEST_TEXT = 1.75
"""The width that a text may have, as a multiple of its slot's size."""


def draw_sprite(painter: QPainter, cell: QRectF, svg: str, facing: Cell | None = None) -> None:
    """Draw a sprite's shapes. One that faces left is mirrored, so that it does not lie on its back."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(cell.center())
    if facing and facing[1] < 0:
        painter.scale(-1, 1)
    if facing:
        painter.rotate(math.degrees(math.atan2(facing[0], abs(facing[1]))))
    QSvgRenderer(_FRAME.format(svg).encode()).render(painter, cell.translated(-cell.center()))
    painter.restore()


def _write(painter: QPainter, cell: QRectF, slots: Sequence[tuple[float, float, float]], texts: Sequence[str]) -> None:
    scale = cell.width() / 100
    painter.setPen(QColor(INKS[1]))
    for (x, y, size), text in zip(slots, texts, strict=False):
        fitted = size * scale * min(1, _WIDEST_TEXT * 100 / (width_of(text, font_of(100, True)) or 1))
        if fitted >= _SMALLEST_TEXT:
            painter.setFont(font_of(fitted, True))
            painter.drawText(cell.translated(x * scale, y * scale), Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(maxsize=256)
def _image(svg: str, facing: Cell | None, side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw_sprite(painter, QRectF(image.rect()), svg, facing)
    return image


def cell_tokens(scene: Scene, box: Box) -> Iterator[Token]:
    """Yield a token for each of these cells whose value has a sprite to show."""
    values = scene.values(box)
    for value in np.unique(values).tolist():
        if (sprite := scene.sprites.get(value)) and sprite.svg:
            for row, col in (np.argwhere(values == value) + box[:2]).tolist():
                yield sprite.at((row, col), None, scene.board.spell(value))


def draw_tokens(painter: QPainter, tokens: Iterable[Token], view: Viewport, vector: bool) -> None:
    """Draw tokens that have sprites. On the screen, each look is drawn once, and then copied."""
    side, zoom, origin = round(view.zoom * view.density), view.zoom, view.rect(Box.at(0, 0)).topLeft()
    painter.save()
    for (row, col), facing, _, _, sprite, texts in tokens:
        assert sprite
        cell = QRectF(origin.x() + col * zoom, origin.y() + row * zoom, zoom, zoom)
        if vector or side > _LARGEST_KEPT:
            draw_sprite(painter, cell, sprite.svg, facing)
        else:
            painter.drawImage(cell, _image(sprite.svg, facing, side))
        _write(painter, cell, [each for each in sprite.slots if each[2] * zoom >= 100 * _SMALLEST_TEXT], texts)
    painter.restore()
