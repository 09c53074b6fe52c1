"""Fonts and wrapped text, for what is painted beside a board."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

_WRAPPED = Qt.TextFlag.TextWordWrap.value


def font_of(size: float, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(round(size))
    font.setBold(bold)
    return font


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def height_of(text: str, font: QFont, width: float) -> float:
    """Return the height of a text that is wrapped to this width."""
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e4), _WRAPPED, text).height() if text else 0


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align.value | _WRAPPED, text)
