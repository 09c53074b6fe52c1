"""The tree of a recursion's calls, from the root down."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engine.model.illustrations import Node, Tree
from engine.model.marks import Role
from gui.drawing.cell_text import INKS
from gui.drawing.colouring import colour_of_value
from gui.drawing.fonts import font_of, height_of, width_of, write
from gui.drawing.glyphs import pen
from gui.drawing.scene import Scene
from gui.style.look import Style
from gui.style.theme import ROLES

_LARGEST_NODE, _TALLEST_LEVEL = 24, 84
_TEXT_HEIGHT = 15


def _leaves(node: Node) -> int:
    return sum(map(_leaves, node.children)) or 1


def _placed(
    node: Node, left: int, level: int, parent: QPointF | None
) -> Iterator[tuple[Node, QPointF, QPointF | None]]:
    """Yield each node with its place and its parent's, in leaves across and levels down."""
    place = QPointF(left + _leaves(node) / 2, level)
    yield node, place, parent
    for child in node.children:
        yield from _placed(child, left, level + 1, place)
        left += _leaves(child)


def _draw_node(painter: QPainter, rect: QRectF, node: Node, scene: Scene, style: Style) -> None:
    theme, middle = style.theme, rect.center()
    if node.waiting:
        painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
    elif node.label:
        painter.setPen(pen(theme.muted, 1))
        painter.setBrush(QColor(theme.paper))
    elif node.value is None:
        painter.setPen(pen(ROLES[Role.ACTION], 1.5))
        painter.setBrush(QColor(theme.paper))
    else:
        painter.setPen(pen(theme.muted, 1))
        painter.setBrush(QColor(colour_of_value(scene, node.value, theme)))
    painter.drawRect(rect)
    if label := style.say(node.label):
        size = min(14, 0.7 * rect.height(), 14 * (rect.width() - 2) / width_of(label, font_of(14)))
        write(painter, rect.adjusted(-9, -9, 9, 9), label, font_of(max(size, 6)), INKS[1], Qt.AlignmentFlag.AlignCenter)
    elif node.value is None and not node.waiting:
        painter.drawLine(QLineF(rect.left(), middle.y(), rect.right(), middle.y()))
        painter.drawLine(QLineF(middle.x(), rect.top(), middle.x(), rect.bottom()))
    if node.role:
        painter.setPen(pen(ROLES[node.role], 2.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect.adjusted(-3, -3, 3, 3), 3, 3)


def draw_tree(painter: QPainter, area: QRectF, tree: Tree, scene: Scene, style: Style) -> None:
    """Draw the tree in this area. `scene` says what colour a value has."""
    font, small, theme = font_of(13), font_of(11), style.theme
    names, caption = [style.say(name) for name in tree.levels], style.say(tree.caption)
    caption_height, margin = height_of(caption, font, area.width()), 8 + max(width_of(name, small) for name in names)
    across = (area.width() - margin - 4) / _leaves(tree.root)
    down = min((area.height() - caption_height - _TEXT_HEIGHT - 10) / max(1, len(names) - 0.4), _TALLEST_LEVEL)
    side = max(3, min(across - 5, down * 0.55, _LARGEST_NODE))
    height = (len(names) - 1) * down + side + _TEXT_HEIGHT + 8
    origin = QPointF(
        area.left() + margin, area.top() + max(0, area.height() - height - caption_height) / 2 + side / 2 + 4
    )

    def point(place: QPointF) -> QPointF:
        return origin + QPointF(place.x() * across, place.y() * down)

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    nodes, half = list(_placed(tree.root, 0, 0, None)), QPointF(0, side / 2)
    for node, place, parent in nodes:
        if parent is not None:
            painter.setPen(pen(ROLES[Role.ANSWER], 2) if node.role else pen(theme.disabled, 1))
            painter.drawLine(point(parent) + half, point(place) - half)
    for node, place, _ in nodes:
        wanted = width_of(style.say(node.label), font) + 6
        rect = QRectF(0, 0, max(side, min(wanted, across - 3)), side)
        rect.moveCenter(point(place))
        _draw_node(painter, rect, node, scene, style)
        if node.text and width_of(node.text, small) <= across and down > side + 10:
            below = QRectF(rect.center().x() - across, rect.bottom() + 3, 2 * across, _TEXT_HEIGHT)
            below.translate((width_of(node.text, small) / 2 + 3) * bool(node.children), 0)  # Clear of their lines.
            write(painter, below, node.text, small, theme.good, Qt.AlignmentFlag.AlignHCenter)
    for level, name in list(enumerate(names))[:: 1 if down >= 12 else 2]:
        line = QRectF(area.left(), origin.y() + level * down - 10, margin, 20)
        write(painter, line, name, small, theme.muted, Qt.AlignmentFlag.AlignVCenter)
    bottom = QRectF(area.left(), origin.y() - side / 2 + height - 4, area.width(), caption_height)
    write(painter, bottom, caption, font, theme.muted, Qt.AlignmentFlag.AlignHCenter)
    painter.restore()
