"""The shapes of marks, drawn alike in a cell, in an export and in the legend."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from engine.model.marks import Glyph, Layer, Role
from gui.drawing.colouring import mixed
from gui.drawing.composing import FIELD_COLOURS
from gui.style.theme import ROLES, Theme


def pen(colour: QColor | str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def draw_glyph(painter: QPainter, cell: QRectF, glyph: Glyph, colour: str, bits: int, opposite: str) -> None:
    """Draw a mask's glyph in a cell. `opposite` is the colour that the cell does not have, which SWAP shows."""
    side, centre = cell.width(), cell.center()
    if glyph is Glyph.CUT:
        thick = max(1, round(min(side / 9, 2 + side / 50)))
        if bits & 1:
            painter.fillRect(QRectF(cell.left(), cell.top(), side, thick), QColor(colour))
        if bits & 2:
            painter.fillRect(QRectF(cell.left(), cell.top(), thick, side), QColor(colour))
    elif glyph is Glyph.CROSS:
        painter.setPen(pen(colour, max(1.5, side / 11)))
        for arm in (QPointF(side, side) * 0.27, QPointF(side, -side) * 0.27):
            painter.drawLine(centre - arm, centre + arm)
    elif glyph is Glyph.SWAP:
        painter.setPen(pen(colour, max(1.8, side / 11)))
        painter.setBrush(QColor(opposite))
        painter.drawEllipse(centre, side * 0.23, side * 0.23)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(centre, side * 0.26, side * 0.26)


def draw_token(painter: QPainter, cell: QRectF, colour: str, facing: tuple[int, int] | None = None) -> None:
    """Draw a ring that leaves a cell's text in sight, and a nose on it that points along a step of (rows, columns)."""
    side, centre = cell.width(), cell.center()
    painter.setPen(pen(colour, max(1.8, min(side / 12, 5))))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, side * 0.38, side * 0.38)
    if facing and any(facing):
        along = QPointF(facing[1], facing[0]) * (side / math.hypot(*facing))
        draw_arrow(painter, centre + along * 0.36, centre + along * 0.78, colour, max(1.5, side / 9.5))


def draw_arrow(painter: QPainter, start: QPointF, end: QPointF, colour: str, width: float) -> None:
    along = end - start
    along /= math.hypot(along.x(), along.y()) or 1
    across, base = QPointF(-along.y(), along.x()) * (1.9 * width), end - along * (4 * width)
    # With round caps Qt strokes a path, which takes a millisecond for a long shaft.
    painter.setPen(QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, base + along)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([end, base + across, base - across]))


def draw_heat_scale(painter: QPainter, rect: QRectF, glyph: Glyph, stride: int = 1) -> None:
    colours = FIELD_COLOURS[glyph][::stride]
    for band, colour in enumerate(colours):
        painter.fillRect(rect.adjusted(band * rect.width() / len(colours), 0, 0, 0), QColor(colour))


def draw_swatch(painter: QPainter, rect: QRectF, layer: Layer, theme: Theme) -> None:
    colour, inner = ROLES[layer.role], rect.adjusted(2, 2, -2, -2)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(colour, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if layer.sprite:
        from gui.drawing.sprites import draw_sprite  # The first board has none, and need not wait for SVG.

        painter.fillRect(rect, QColor(theme.paper))
        draw_sprite(painter, rect, layer.sprite.svg)
    elif layer.glyph is Glyph.DASHED:
        painter.setPen(QPen(QColor(colour), 2, Qt.PenStyle.DotLine))
        painter.drawRect(inner)
    elif layer.glyph is Glyph.BADGE:
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(inner.adjusted(0, 2, 0, -2), 2, 2)
    elif layer.glyph in (Glyph.OUTLINE, Glyph.SPOTLIGHT, Glyph.CUT):
        painter.drawRect(inner)
        if layer.glyph is Glyph.CUT:
            for arm in (QPointF(inner.width() / 2, 0), QPointF(0, inner.height() / 2)):
                painter.drawLine(inner.center() - arm, inner.center() + arm)
    elif layer.glyph in FIELD_COLOURS:
        draw_heat_scale(painter, inner, layer.glyph, 4 if layer.glyph is Glyph.REGIONS else 3)
    elif layer.glyph is Glyph.ROUTE:
        painter.drawPolyline([inner.topLeft(), QPointF(inner.left(), inner.center().y() + 3)])
        draw_arrow(painter, QPointF(inner.left(), inner.center().y() + 3), rect.center() + QPointF(9, 3), colour, 2)
    elif layer.glyph is Glyph.RING:
        draw_token(painter, rect, colour)
    elif layer.glyph is Glyph.FILL:
        painter.fillRect(inner, QColor(mixed(theme.paper, colour, 0.4)))
    elif layer.glyph is Glyph.ARROW:
        draw_arrow(painter, inner.bottomLeft(), rect.topRight(), colour, 1.8)
    elif layer.glyph is Glyph.NUMBER:
        font = painter.font()
        font.setPixelSize(12)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(theme.good if layer.role is Role.ANSWER else theme.text))
        painter.drawText(rect.translated(0, -1), Qt.AlignmentFlag.AlignCenter, "n")
        painter.setPen(pen(theme.disabled, 1))
        painter.drawRect(rect.adjusted(1.5, 1.5, -1.5, -1.5))
    else:
        draw_glyph(painter, rect.adjusted(-4, -4, 4, 4), layer.glyph, colour, 1, theme.paper)
    painter.restore()
