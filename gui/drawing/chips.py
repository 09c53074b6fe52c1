"""Words on a coloured chip: the tag of a rectangle, and badges in cells."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from engine.grid.board import Box
from engine.model.marks import Badges, Rects, Role
from gui.drawing.fonts import font_of, width_of
from gui.drawing.lettering import text_height
from gui.drawing.scene import Scene
from gui.drawing.shapes import at_least_visible
from gui.drawing.viewport import Viewport
from gui.style.look import Style
from gui.style.theme import ROLES

_TAG_HEIGHT, _LOW_TAG_HEIGHT = 21, 15
_SMALLEST_TAGGED_CELL = 56
_MOST_BLANK_BADGES, _LONGEST_WHOLE_BADGE = 4, 4
_SMALLEST_BADGED_BOX, _SMALLEST_SHARED_CELL = 18, 28


def draw_chip(painter: QPainter, rect: QRectF, text: str, role: Role, font: QFont) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ROLES[role]).darker(118))
    painter.drawRoundedRect(rect, 4, 4)
    painter.setFont(font)
    painter.setPen(QColor("white"))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


def _covers_text(tag: QRectF, scene: Scene, view: Viewport, frame: QRectF) -> bool:
    """Say whether a tag would lie over the line of text of some cell."""
    boxes = [mark.box for mark in scene.numbers_in_cells]
    gap, part = (view.zoom - text_height(view.zoom)) / 2, tag.intersected(frame)
    if part.isEmpty() or not text_height(view.zoom):
        return False
    under = Box.spanning(view.cell_at(part.topLeft()), view.cell_at(part.bottomRight()))
    parts = filter(None, map(under.overlap, [*boxes, *([scene.board.box] if scene.has_own_text else [])]))
    lines = (Box(row, box.left, row + 1, box.right) for box in parts for row in range(box.top, box.bottom))
    return any(view.rect(line).adjusted(0, gap, 0, -gap).intersects(part) for line in lines)


def tag_place(
    text: str, mark: Rects, scene: Scene, view: Viewport, frame: QRectF, taken: Sequence[QRectF] = ()
) -> QRectF | None:
    """Return where a rectangle's tag goes, or None if it is out of sight or every place would hide a number.

    That is above it, below it, inside it, on its edge between two lines of numbers, or else below the board. It keeps
    off the chips in `taken`.
    """
    rect = at_least_visible(view.rect(mark.boxes[0]))
    if not rect.intersects(frame):
        return None
    width = width_of(text, font_of(13, True)) + 14
    left = max(frame.left(), min(rect.left() - 1, frame.right() - width))
    inside = [rect.top()] if mark.tag_inside and view.zoom >= _SMALLEST_TAGGED_CELL else []
    tops = [*inside, rect.top() - _TAG_HEIGHT - 1, rect.bottom() + 1, max(rect.top(), frame.top())]
    places = [QRectF(left, top, width, _TAG_HEIGHT) for top in tops]
    places += [QRectF(left, edge - _LOW_TAG_HEIGHT / 2, width, _LOW_TAG_HEIGHT) for edge in (rect.top(), rect.bottom())]
    places.append(QRectF(left, frame.bottom() + 2, width, _TAG_HEIGHT))
    lowest = min(frame.bottom() + _TAG_HEIGHT + 2, view.area.bottom() + 12)
    fitting = (place for place in places if frame.top() <= place.top() and place.bottom() <= lowest)
    fitting = (place for place in fitting if not any(map(place.intersects, taken)))
    return next((place for place in fitting if not _covers_text(place, scene, view, frame)), None)


def draw_tags(
    painter: QPainter, scene: Scene, view: Viewport, frame: QRectF, style: Style, taken: list[QRectF]
) -> None:
    """Draw the tags of the scene's rectangles, clear of each other and of the chips in `taken`."""
    for mark in scene.overlay.marks:
        if isinstance(mark, Rects) and len(mark.boxes) and mark.tag:
            text = style.say(mark.tag)
            if place := tag_place(text, mark, scene, view, frame, taken):
                draw_chip(painter, place, text, mark.role, font_of(13 if place.height() == _TAG_HEIGHT else 11, True))
                taken = [*taken, place]


def _cut_to_fit(lines: list[str], font: QFont, rect: QRectF) -> list[str]:
    most = max(1, int(rect.height() / (1.25 * font.pixelSize())))
    kept = lines if len(lines) <= most else [*lines[: most - 1], f"{lines[most - 1]}…"]
    return [QFontMetricsF(font).elidedText(line, Qt.TextElideMode.ElideRight, rect.width() - 4) for line in kept]


def _badge_places(mark: Badges, scene: Scene, view: Viewport) -> Iterator[tuple[QRectF, str, QFont]]:
    """Yield each badge's chip: in the middle of its box or, where cells have text of their own there, in its corner."""
    aside = scene.has_own_text and not scene.numbers_in_cells and bool(text_height(view.zoom))
    may_overlap, taken = any(box.shape != (1, 1) for box in mark.texts), list[QRectF]()
    for box, text in mark.texts.items():
        rect = view.rect(box)
        side = min(rect.width(), rect.height(), 72)
        if not rect.intersects(view.area):
            continue
        if view.zoom < _SMALLEST_SHARED_CELL if aside else side < _SMALLEST_BADGED_BOX:
            if not aside and len(mark.texts) <= _MOST_BLANK_BADGES:  # Too small for text, they still show where.
                yield at_least_visible(rect), "", font_of(8)
            continue
        lines = text.split("\n")
        fitting = min((side - 2) / (0.72 * max(map(len, lines))), side / (1.2 * len(lines) + 0.35))
        size = max(8, min(view.zoom, 72) * 0.19 if aside else min(max(side * 0.26, 12), fitting))
        font = font_of(size, True)
        if len(text) > _LONGEST_WHOLE_BADGE and box.shape == (1, 1):
            text = "\n".join(lines := _cut_to_fit(lines, font, rect))
        width = max(width_of(line, font) for line in lines)
        chip = QRectF(0, 0, width + 0.7 * size, ((0.1 if aside else 0.35) + 1.2 * len(lines)) * size)
        chip.moveTopLeft(rect.topLeft() + QPointF(1, 1)) if aside else chip.moveCenter(rect.center())
        while may_overlap and (other := next(filter(chip.intersects, taken), None)):
            chip.moveLeft(other.right() + 2)
        taken.append(chip)
        yield chip, text, font


def draw_badges(painter: QPainter, scene: Scene, view: Viewport) -> list[QRectF]:
    """Draw the scene's badges, and return the chips that have text on them."""
    written = []
    for mark in scene.overlay.marks:
        if isinstance(mark, Badges):
            for chip, text, font in _badge_places(mark, scene, view):
                draw_chip(painter, chip, text, mark.role, font)
                written += [chip] if text else []
    return written
