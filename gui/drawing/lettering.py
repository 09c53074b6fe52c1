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
from gui.drawing.composing import SMALLEST_LETTERED_CELL, Composition
from gui.drawing.scene import Scene
from gui.drawing.viewport import Viewport
from gui.style.look import Style

RULER_HEIGHT = 22
_RULER_FONT, _COUNT_FONT = 12, 17
_DIGIT = 0.62
"""The rough width of a digit, as a share of its font's height."""
_SMALLEST_FONT, _LARGEST_FONT = 8, 30
_SMALLEST_SHARED_CELL = 34
"""The smallest cell that has room for both the board's value and a table's number."""
_CACHED_TEXTS = 20_000
_Lines = list[tuple[int, float]]


def ruler_width(largest: int) -> int:
    return round(12 + len(str(largest)) * _DIGIT * _RULER_FONT)


def _font_size(zoom: float, digits: int, share: float) -> int:
    """Return the size at which this many digits fit a cell, aiming at this share of its side."""
    return int(min(max(zoom * share, 10), (zoom - 3) / (digits * _DIGIT), _LARGEST_FONT))


def shows_numbers(board: Board, zoom: float) -> bool:
    """Say whether cells of this size have room for all of the board's numbers."""
    digits = max(len(str(end)) for end in value_range(board.cells))
    return zoom >= SMALLEST_LETTERED_CELL and _font_size(zoom, digits, 0.4) >= _SMALLEST_FONT


def _stride(zoom: float, room: float) -> int:
    """Return 1, 2, 5, 10, 20…: the least that leaves `room` pixels between labels."""
    steps = (lead * int(10**power) for power in count() for lead in (1, 2, 5))
    return next(step for step in steps if step * zoom >= room)


def _labelled(start: int, stop: int, stride: int, origin: int) -> range:
    return range(start + -(start + origin) % stride, stop, stride)


def _ruled(view: Viewport, seen: Box, frame: QRectF, origin: int) -> tuple[_Lines, _Lines]:
    """Return the rows and the columns that the rulers name, each with the place of its middle."""
    zoom, corner = view.zoom, view.centre(0, 0)

    def lines(start: int, stop: int, stride: int, first: float, low: float, high: float) -> _Lines:
        places = ((line, first + line * zoom) for line in _labelled(start, stop, stride, origin))
        return [(line, at) for line, at in places if low <= at <= high]

    down = _stride(zoom, 14 if zoom >= 14 else 28)
    across = 1 if _stride(zoom, ruler_width(max(seen.right, 1)) - 6) == 1 else _stride(zoom, 44)
    return (
        lines(seen.top, seen.bottom, down, corner.y(), frame.top(), frame.bottom()),
        lines(seen.left, seen.right, across, corner.x(), frame.left(), frame.right()),
    )


def text_height(zoom: float) -> float:
    """Return the most room that a cell's text takes from top to bottom: none, in a cell too small for any."""
    return 0.8 * _font_size(zoom, 1, 0.4) if zoom >= SMALLEST_LETTERED_CELL else 0


def _entries(table: Labels, seen: Box) -> tuple[Box, Cells, Cells]:
    """Return a part of the board with a table's numbers there, and which of those are known."""
    part = seen.moved(-table.top, -table.left).slices
    values = table.grid[part]
    return seen, values, values >= 0 if table.known is None else table.known[part] != 0


def _as_numbers(values: Cells, letters: str) -> Cells:
    """Return the numbers that cells show. One that shows a letter equals no number."""
    numbers = np.array([int(each) if each.isdecimal() else np.nan for each in letters])
    return numbers.take(values, mode="clip") if letters else values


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
        """Write any table's numbers in the middle. A cell's own value then goes to a corner, unless it is the same."""
        box, aside = composition.box, bool(scene.numbers_in_cells)
        if composition.level or view.zoom < SMALLEST_LETTERED_CELL:
            return

        def write(box: Box, values: Cells, wanted: Cells, symbols: str, share: float, corner: bool) -> None:
            ends = (values.min(initial=0, where=wanted), values.max(initial=0, where=wanted))
            digits = 1 if symbols else max(len(str(end)) for end in ends)
            if (size := _font_size(view.zoom, digits, share)) >= _SMALLEST_FONT:
                self._in_cells(painter, view, composition, box, values, wanted, symbols, size, corner)

        tables = [_entries(mark, seen) for mark in scene.numbers_in_cells if (seen := mark.box.overlap(box))]
        if scene.has_own_text and not (aside and view.zoom < _SMALLEST_SHARED_CELL):
            values, letters = scene.values(box), scene.letters
            wanted = np.array([letter != " " for letter in letters] or [True]).take(values, mode="clip")
            if scene.sprites or scene.pieces:
                wanted &= ~(np.isin(values, [*scene.sprites]) | scene.under_pieces(box))
            for seen, entries, known in tables:
                part = seen.moved(-box.top, -box.left).slices
                wanted[part] &= ~(known & (entries == _as_numbers(values[part], letters)))
            write(box, values, wanted, letters, 0.2 if aside else 0.4, aside)
        for seen, entries, known in tables:
            write(seen, entries, known & ~scene.under_pieces(seen) if scene.pieces else known, "", 0.34, False)

    def draw_rulers(self, painter: QPainter, view: Viewport, seen: Box, frame: QRectF, style: Style) -> None:
        """Label the rows and columns along `frame`, the visible part of the board, so that they stay in sight."""
        (rows, cols), origin, muted = _ruled(view, seen, frame, style.origin), style.origin, style.theme.muted
        self._write(painter, ((str(row + origin), frame.left() - 6, y) for row, y in rows), _RULER_FONT, muted, align=1)
        self._write(painter, ((str(col + origin), x, frame.top() - 11) for col, x in cols), _RULER_FONT, muted)

    def draw_counts(
        self, painter: QPainter, scene: Scene, view: Viewport, seen: Box, frame: QRectF, style: Style
    ) -> None:
        """Write the numbers that belong in the margins, opposite the rulers' own."""
        for mark in scene.overlay.marks:
            if not isinstance(mark, Labels) or not (side := mark.margin_of(scene.board.box)):
                continue
            (rows, cols), counts = _ruled(view, seen, frame, style.origin), mark.grid[:, :].ravel()
            largest = _COUNT_FONT if view.zoom >= 2 * _COUNT_FONT and max(scene.board.shape) < 10 else _RULER_FONT
            if side == "right":
                texts = ((str(counts[row]), frame.right() + 6, y) for row, y in rows if row < len(counts))
                self._write(painter, texts, largest, style.theme.good, bold=True, align=0)
            else:
                room = max(view.zoom * _stride(view.zoom, ruler_width(max(seen.right, 1)) - 6) - 2, 18)
                size = min(largest, int(room / (_DIGIT * len(str(counts.max(initial=0))))))
                texts = ((str(counts[col]), x, frame.bottom() + 11) for col, x in cols if col < len(counts))
                self._write(painter, texts, max(size, _SMALLEST_FONT), style.theme.good, bold=True)
