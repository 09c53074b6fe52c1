"""Marks that are lines, not cells: rectangles and arrows."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.grid.board import Box
from engine.model.marks import Arrows, Glyph, Rects, Role, Route
from gui.drawing.colouring import mixed
from gui.drawing.glyphs import draw_arrow, pen
from gui.drawing.viewport import Viewport
from gui.style.theme import ROLES

_SMALLEST_RECT = 9
_SMALLEST_NESTED_GAP = 20
_THINNED_GAP = 64
_DASH = 8


def draw_outline(
    painter: QPainter, rect: QRectF, area: QRectF, colour: QColor, width: float, dashed: bool = False
) -> None:
    """Fill the four edges, cut to the area: stroking a path thousands of pixels long is far slower."""
    outer = rect.adjusted(-width / 2, -width / 2, width / 2, width / 2)
    left, top, across, down = outer.left(), outer.top(), outer.width(), outer.height()
    for x, y, wide, high in (
        (left, top, across, width),
        (left, top + down - width, across, width),
        (left, top, width, down),
        (left + across - width, top, width, down),
    ):
        edge = QRectF(x, y, wide, high).intersected(area)
        if edge.isEmpty():
            continue
        painter.fillRect(edge, colour)
        if dashed:  # White dashes over the colour show on any cell.
            level, length = wide > high, max(edge.width(), edge.height())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("white"))
            painter.drawRects(
                [
                    QRectF(edge.left() + at, edge.top(), _DASH / 2, edge.height())
                    if level
                    else QRectF(edge.left(), edge.top() + at, edge.width(), _DASH / 2)
                    for at in range(_DASH, int(length) - _DASH, 2 * _DASH)
                ]
            )


def at_least_visible(rect: QRectF) -> QRectF:
    across, down = (max(0, _SMALLEST_RECT - side) / 2 for side in (rect.width(), rect.height()))
    return rect.adjusted(-across, -down, across, down) if across and down else rect


def draw_rects(painter: QPainter, mark: Rects, view: Viewport, paper: str | None = None) -> None:
    """Draw outlines or fills. With a `paper` colour fills are opaque, as suits cells that have text."""
    colour, area, boxes = QColor(ROLES[mark.role]), view.area.adjusted(-2, -2, 2, 2), mark.boxes
    if mark.nested and boxes:
        # Only the boxes whose edges can cross the area matter: those between two distances from the outermost.
        (top, left), (bottom, right), outer = view.cell_at(area.topLeft()), view.cell_at(area.bottomRight()), boxes[0]
        nearest = min(top - outer.top, left - outer.left, outer.bottom - bottom, outer.right - right) - 1
        furthest = min(bottom - outer.top, right - outer.left, outer.bottom - top, outer.right - left) + 1
        stride = 1 if view.zoom >= _SMALLEST_NESTED_GAP else math.ceil(_THINNED_GAP / view.zoom)
        boxes = boxes[max(0, nearest) // stride * stride : max(0, furthest) : stride]
    for box in boxes:
        rect = at_least_visible(view.rect(box))
        if mark.glyph is Glyph.FILL:
            colour.setAlpha(80)
            painter.fillRect(rect.intersected(area), QColor(mixed(paper, ROLES[mark.role], 0.4)) if paper else colour)
        else:
            if view.zoom < _SMALLEST_RECT and not mark.nested:  # Among tiny cells a bare line is lost.
                draw_outline(painter, rect, area, QColor("white"), 5)
            draw_outline(
                painter,
                rect,
                area,
                colour,
                2 if mark.nested or view.zoom < 24 else 3 if view.zoom < 54 else 4,
                mark.glyph is Glyph.DASHED,
            )


def draw_arrows(painter: QPainter, mark: Arrows, view: Viewport, lettered: bool) -> None:
    """Draw arrows. Among `lettered` cells, one that runs along a row or a column keeps off their text."""
    for row, col, to_row, to_col in mark.ends:
        line = QLineF(view.centre(row, col), view.centre(to_row, to_col))
        if line.length() > 4:
            gap = min(view.zoom * 0.28 / line.length(), 0.3)
            # Two arrows that swap cells would hide each other, so each keeps to its right.
            swap = (to_row, to_col, row, col) in mark.ends
            aside = QPointF(-line.dy(), line.dx()) * (4 / line.length()) if swap else QPointF()
            if lettered and (row == to_row or col == to_col) and abs(to_row - row + to_col - col) > 1:
                aside = QPointF(line.dy(), -line.dx()) * (0.32 * view.zoom / line.length())
            draw_arrow(
                painter,
                line.pointAt(gap) + aside,
                line.pointAt(1 - gap) + aside,
                ROLES[mark.role],
                min(3, max(2, view.zoom / 14)),
            )


def draw_route(painter: QPainter, mark: Route, view: Viewport, seen: Box, lettered: bool) -> None:
    """Draw the stretches of a route that are in sight. Among `lettered` cells it keeps off their text."""
    turns, colour = mark.turns, ROLES[mark.role]
    width = min(max(view.zoom / 9, 2), 5)
    aside = QPointF(0.31, 0.31) * view.zoom if lettered else QPointF()
    aside += QPointF(-width, -width) * 1.3 if mark.role is Role.FOCUS else QPointF()  # Clear of the answer's own.
    low, high = np.minimum(turns[:-1], turns[1:]), np.maximum(turns[:-1], turns[1:])
    in_sight = np.flatnonzero((high >= seen[:2]).all(axis=1) & (low < seen[2:]).all(axis=1))
    origin = view.centre(0, 0) + aside
    ends = np.hstack([turns[in_sight, ::-1], turns[in_sight + 1, ::-1]]) * view.zoom + 2 * [origin.x(), origin.y()]
    level = (ends[:, 0] == ends[:, 2]) | (ends[:, 1] == ends[:, 3])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    # Filling is far quicker than stroking.
    corners, sizes = (
        np.minimum(ends[level, :2], ends[level, 2:]) - width / 2,
        abs(ends[level, :2] - ends[level, 2:]) + width,
    )
    for rect in np.hstack([corners, sizes]).round().tolist():
        painter.fillRect(QRectF(*rect).intersected(view.area), painter.brush())
    painter.setPen(pen(colour, width))
    for line in ends[~level].tolist():
        painter.drawLine(QLineF(*line))
    if len(turns) > 1 and seen.holds(*turns[-1]):
        last, before = (view.centre(*cell) + aside for cell in mark.cells[:-3:-1].tolist())
        along = (last - before) / QLineF(before, last).length()
        draw_arrow(painter, last - along * 3 * width, last + along * 2 * width, colour, width * 0.9)
