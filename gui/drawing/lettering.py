"""Text on and around the board: cell values, numeric labels, rulers and counts in the margin."""

from collections.abc import Callable, Iterable
from itertools import count

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QStaticText, QTransform

from engine.grid.board import Board, Box, Cells
from engine.grid.raster import value_range
from engine.model.marks import Labels
from gui.drawing.cell_text import INKS, CellText
from gui.drawing.composing import Composition
from gui.drawing.scene import Scene
from gui.drawing.viewport import Viewport
from gui.style.look import Style

RULER_HEIGHT = 22
_RULER_FONT = 12
_DIGIT = 0.62
"""About how wide a digit is, for its font's height."""
_SMALLEST_FONT, _LARGEST_FONT = 8, 30
_SMALLEST_LETTERED_CELL = 20
_CACHED_TEXTS = 20_000


def ruler_width(largest: int) -> int:
    return round(12 + len(str(largest)) * _DIGIT * _RULER_FONT)


def _font_size(zoom: float, digits: int, share: float) -> int:
    """Return the size at which this many digits fit a cell, aiming at this share of its side."""
    return int(min(max(zoom * share, 10), (zoom - 3) / (digits * _DIGIT), _LARGEST_FONT))


def shows_numbers(board: Board, zoom: float) -> bool:
    """Say whether cells of this size have room for all of the board's numbers."""
    digits = max(len(str(end)) for end in value_range(board.cells))
    return zoom >= _SMALLEST_LETTERED_CELL and _font_size(zoom, digits, 0.4) >= _SMALLEST_FONT


def _stride(zoom: float, room: float) -> int:
    """Return 1, 2, 5, 10, 20…: the least that leaves `room` pixels between labels."""
    steps = (lead * int(10**power) for power in count() for lead in (1, 2, 5))
    return next(step for step in steps if step * zoom >= room)


def _labelled(start: int, stop: int, stride: int, origin: int) -> range:
    return range(start + -(start + origin) % stride, stop, stride)


def margin_side(labels: Labels, board: Box) -> str:
    return "right" if labels.left >= board.right else "bottom" if labels.top >= board.bottom else ""


class Lettering:
    def __init__(self, vector: bool) -> None:
        self._cell_text = None if vector else CellText()
        self._laid_out: dict[tuple[int, bool], dict[str, tuple[QStaticText, float, float]]] = {}

    def _write(
        self,
        painter: QPainter,
        texts: Iterable[tuple[str, float, float]],
        size: int,
        colour: str,
        bold: bool = False,
        align: float = 0.5,
    ) -> None:
        """Draw each text at its point: centred, or with `align` 0 or 1 starting or ending there."""
        font = QFont(painter.font())
        font.setPixelSize(size)
        font.setBold(bold)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        if sum(map(len, self._laid_out.values())) > _CACHED_TEXTS:
            self._laid_out.clear()
        cache, draw = self._laid_out.setdefault((size, bold), {}), painter.drawStaticText
        for text, x, y in texts:
            if text not in cache:
                static = QStaticText(text)
                static.setTextFormat(Qt.TextFormat.PlainText)
                static.prepare(QTransform(), font)
                extent = static.size()
                cache[text] = static, extent.width(), extent.height() / 2
            static, width, half_height = cache[text]
            draw(QPointF(x - width * align, y - half_height), static)

    def _in_cells(
        self,
        painter: QPainter,
        view: Viewport,
        composition: Composition,
        box: Box,
        values: Cells,
        wanted: Cells,
        symbols: str,
        size: int,
        corner: bool = False,
    ) -> None:
        """Write each wanted value as its symbol or, where there are no symbols, as a number."""
        palette = np.array(composition.palette)
        light = ((palette >> 16 & 255) * 3 + (palette >> 8 & 255) * 6 + (palette & 255)) > 1300
        on_light = light[composition.indices[box.moved(-composition.box.top, -composition.box.left).slices]]
        origin = view.rect(box).topLeft()
        x, y, align = (3, 2 + size / 2, 0) if corner else (view.zoom / 2, view.zoom / 2, 0.5)
        if self._cell_text:
            looks, middle = 2 * values.astype(np.int64) + on_light, origin + QPointF(0, y)
            if wanted.any():
                self._cell_text.write(painter, view, middle, looks, wanted, symbols, size, x if corner else None)
            return
        spell: Callable[[int], str] = symbols.__getitem__ if symbols else str
        for colour, chosen in zip(INKS, (wanted & ~on_light, wanted & on_light), strict=True):
            rows, cols = np.nonzero(chosen)
            xs, ys = origin.x() + x + cols * view.zoom, origin.y() + y + rows * view.zoom
            texts = zip(map(spell, values[chosen].tolist()), xs.tolist(), ys.tolist(), strict=True)
            self._write(painter, texts, size, colour, align=align)

    def draw_cells(self, painter: QPainter, scene: Scene, view: Viewport, composition: Composition) -> None:
        board, box = scene.board, composition.box
        if composition.level or view.zoom < _SMALLEST_LETTERED_CELL:
            return

        if not board.two_colour:
            values = scene.values(box)
            digits = 1 if board.symbols else max(len(str(end)) for end in (values.min(), values.max()))
            if (size := _font_size(view.zoom, digits, 0.4)) >= _SMALLEST_FONT:
                wanted = values > 1 if board.symbols else np.ones(values.shape, bool)
                self._in_cells(painter, view, composition, box, values, wanted, board.symbols, size)
        for mark in scene.overlay.marks:
            if isinstance(mark, Labels) and (seen := Box.at(mark.top, mark.left, *mark.grid.shape).overlap(box)):
                values = mark.grid[seen.moved(-mark.top, -mark.left).slices]
                crowded = bool(composition.glyph_layers) or not board.two_colour
                if (size := _font_size(view.zoom, len(str(values.max())), 0.24 if crowded else 0.36)) >= _SMALLEST_FONT:
                    self._in_cells(painter, view, composition, seen, values, values >= 0, "", size, crowded)

    def draw_rulers(
        self, painter: QPainter, scene: Scene, view: Viewport, seen: Box, frame: QRectF, style: Style
    ) -> None:
        """Label the rows and columns along `frame`, the visible part of the board, so that they stay in sight."""
        zoom, origin, corner = view.zoom, style.origin, view.centre(0, 0)
        across = _stride(zoom, ruler_width(max(seen.right, 1)) - 6)

        def lines(start: int, stop: int, stride: int, first: float, low: float, high: float) -> list[tuple[int, float]]:
            places = ((line, first + line * zoom) for line in _labelled(start, stop, stride, origin))
            return [(line, at) for line, at in places if low <= at <= high]

        rows = lines(
            seen.top, seen.bottom, _stride(zoom, 14 if zoom >= 14 else 28), corner.y(), frame.top(), frame.bottom()
        )
        cols = lines(
            seen.left, seen.right, across if across == 1 else _stride(zoom, 44), corner.x(), frame.left(), frame.right()
        )
        muted, good = style.theme.muted, style.theme.good
        self._write(painter, ((str(row + origin), frame.left() - 6, y) for row, y in rows), _RULER_FONT, muted, align=1)
        self._write(painter, ((str(col + origin), x, frame.top() - 11) for col, x in cols), _RULER_FONT, muted)
        for mark in scene.overlay.marks:
            if not isinstance(mark, Labels) or not (side := margin_side(mark, scene.board.box)):
                continue
            counts = mark.grid[:, :].ravel()
            if side == "right":
                texts = ((str(counts[row]), frame.right() + 6, y) for row, y in rows if row < len(counts))
                self._write(painter, texts, _RULER_FONT, good, bold=True, align=0)
            else:
                size = min(_RULER_FONT, int(max(zoom * across - 2, 18) / (_DIGIT * len(str(counts.max(initial=0))))))
                texts = ((str(counts[col]), x, frame.bottom() + 11) for col, x in cols if col < len(counts))
                self._write(painter, texts, max(size, _SMALLEST_FONT), good, bold=True)
