"""A step's small boards, side by side or in rows, each with its value and caption."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.model.illustrations import Inset
from engine.model.marks import Role
from gui.drawing.fonts import font_of, height_of, write
from gui.drawing.painter import BoardPainter
from gui.drawing.scene import Scene
from gui.drawing.viewport import Viewport
from gui.style.look import Style
from gui.style.theme import ROLES

_GAP, _VALUE_HEIGHT = 10, 23
_LARGEST_CELL, _MOST_BLOCKS = 64, 128
_CENTRED = Qt.AlignmentFlag.AlignHCenter


def _colour(role: Role | None, style: Style) -> str:
    readable = {None: style.theme.text, Role.ANSWER: style.theme.good, Role.WRONG: style.theme.bad}
    return readable.get(role) or ROLES[role or Role.FOCUS]


def draw_insets(
    painter: QPainter,
    area: QRectF,
    insets: Sequence[tuple[Inset, Scene]],
    style: Style,
    board_painter: BoardPainter,
    density: float,
) -> None:
    """Draw the insets in as many columns as leave them largest."""
    font, captions = font_of(13), [style.say(inset.caption) for inset, _ in insets]
    boxes = [inset.box or scene.board.box for inset, scene in insets]
    rows, cols = (max(box.shape[axis] for box in boxes) for axis in (0, 1))
    value_height = _VALUE_HEIGHT if any(inset.value for inset, _ in insets) else 0

    def layout(across: int) -> tuple[float, float, int]:
        """Return the size of a cell, and the height of the words below each board."""
        width, height = area.width() / across - _GAP, area.height() / ceil(len(insets) / across) - _GAP / 2
        words = 4 + value_height + max(height_of(text, font, width) for text in captions)
        return min((width - 4) / cols, max(height - words - 2, 8) / rows, _LARGEST_CELL), words, across

    zoom, words, across = max(map(layout, {len(insets), ceil(len(insets) / 2)}), key=lambda each: (each[0], each[2]))
    view = Viewport(area, density=density)
    zoom, width = view.snapped(zoom), area.width() / across
    height = rows * zoom + words + _GAP / 2
    top = area.top() + max(2, (area.height() - height * ceil(len(insets) / across)) / 2)
    for number, ((inset, scene), box, caption) in enumerate(zip(insets, boxes, captions, strict=True)):
        slot = QRectF(area.left() + number % across * width, top + number // across * height, width, height)
        middle = QPointF(slot.center().x(), slot.top() + rows * zoom / 2)
        placed = view.placed(zoom, (box.top + box.bottom) / 2, (box.left + box.right) / 2, middle)
        least_level = ((max(box.shape) - 1) // _MOST_BLOCKS).bit_length()
        board_painter.paint(painter, scene, replace(placed, area=placed.rect(box), least_level=least_level), style, box)
        below = slot.adjusted(_GAP / 2, rows * zoom + 4, -_GAP / 2, _GAP)
        write(painter, below, style.say(inset.value), font_of(17, True), _colour(inset.role, style), _CENTRED)
        write(painter, below.adjusted(0, value_height, 0, 0), caption, font, style.theme.muted, _CENTRED)
