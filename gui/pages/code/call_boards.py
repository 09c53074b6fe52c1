"""The tree of a recursion's calls beside the board, each with a small copy of its own. A click goes to a call."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.base.text import msg
from engine.model.marks import Role
from engine.tracing.call_tree import Call, Level
from gui.drawing.colouring import mixed
from gui.drawing.fonts import font_of, write
from gui.drawing.glyphs import pen
from gui.session.code_presenter import CodePresenter
from gui.style.look import Look
from gui.style.theme import ROLES

_LEVELS, _ACROSS, _TEXT, _LINK, _MARGIN, _LARGEST_CELL, _LETTERED_CELL = 4, 4, 15, 12, 26, 22, 10
_TALL_ENOUGH = 80


class CallBoards(QWidget):
    def __init__(self, presenter: CodePresenter, look: Look) -> None:
        super().__init__()
        self._presenter, self._look = presenter, look
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        look.bind(msg("Calls"), self.setAccessibleName)
        presenter.changed.connect(self.update)

    def _levels(self) -> Iterator[tuple[Level, list[QRectF]]]:
        """Yield each level with the room of each of its calls."""
        replay, most = self._presenter.replay, max(2, min(_LEVELS, self.height() // _TALL_ENOUGH))
        levels = replay.calls.around(self._presenter.moment)[-most:] if replay and replay.calls else []
        width, height = (self.width() - 2 * _MARGIN) / _ACROSS, (self.height() - 4) / most
        for depth, level in enumerate(levels):
            left = (self.width() - len(level.calls) * width) / 2
            yield (
                level,
                [
                    QRectF(left + at * width, depth * height + _LINK, width, height - _LINK)
                    for at in range(len(level.calls))
                ],
            )

    def places(self) -> list[tuple[Call, QRectF]]:
        return [each for level, rooms in self._levels() for each in zip(level.calls, rooms, strict=True)]

    def _draw_board(self, painter: QPainter, call: Call, room: QRectF) -> QRectF:
        theme = self._look.theme
        if call.cells is None:
            frame = QRectF(room.center().x() - 9, room.top(), 18, 18)
            painter.fillRect(frame, QColor(theme.paper))
            return frame
        rows, cols = call.cells.shape
        side = min((room.width() - 10) / cols, (room.height() - _TEXT - 2) / rows, _LARGEST_CELL)
        side = int(side) or side
        frame = QRectF(round(room.center().x() - cols * side / 2), round(room.top()), cols * side, rows * side)
        tints = (
            (theme.inks["black"], 0),
            (theme.inks["black"], 0.4),
            (ROLES[Role.ANSWER], 0.25),
            (ROLES[Role.ANSWER], 0.7),
        )
        colours, kinds = (
            [mixed(theme.paper, *each) for each in tints],
            ((call.cells != 0) & (not call.has_letters)).astype(np.uint8),
        )
        for kind, where in ((2, call.inherited), (3, call.changed)):
            kinds[False if where is None else where] = kind
        pixels = np.array([QColor(each).rgb() for each in colours], np.uint32)[kinds]
        painter.drawImage(frame, QImage(pixels.data, cols, rows, 4 * cols, QImage.Format.Format_RGB32))
        for row, col in np.argwhere((call.cells > 0) & (call.cells < 127)).tolist() if side >= _LETTERED_CELL else ():
            cell = QRectF(frame.left() + col * side, frame.top() + row * side, side, side)
            write(
                painter,
                cell,
                (chr if call.has_letters else str)(int(call.cells[row, col])),
                font_of(min(11, side * 0.75)),
                "#1d2025",
                Qt.AlignmentFlag.AlignCenter,
            )
        return frame

    def _draw_call(self, painter: QPainter, call: Call, room: QRectF, caller: QPointF | None) -> QPointF:
        """Draw a call, and return the point from which its own calls hang."""
        theme, font = self._look.theme, font_of(11, call.is_open)
        line = pen(ROLES[Role.ANSWER], 2.5) if call.is_open else pen(theme.disabled, 1)
        painter.setOpacity(1 if call.is_made else 0.45)
        frame = self._draw_board(painter, call, room)
        painter.setPen(line)
        painter.drawRect(frame)
        if caller:
            painter.drawLine(QLineF(caller, QPointF(frame.center().x(), frame.top())))
        text = QFontMetrics(font).elidedText(call.text, Qt.TextElideMode.ElideLeft, int(room.width()) - 4)
        write(
            painter,
            QRectF(room.left(), frame.bottom() + 2, room.width(), _TEXT),
            text,
            font,
            theme.text,
            Qt.AlignmentFlag.AlignHCenter,
        )
        painter.setOpacity(1)
        return QPointF(frame.center().x(), frame.bottom() + _TEXT + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, caller = self._look.theme, None
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.desk))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for level, rooms in self._levels():
                feet = {
                    call.is_open: self._draw_call(painter, call, room, caller)
                    for call, room in zip(level.calls, rooms, strict=True)
                }
                for count, left in ((level.before, rooms[0].left() - _MARGIN), (level.after, rooms[-1].right())):
                    more = QRectF(left, rooms[0].top(), _MARGIN, 2 * _TEXT)
                    write(
                        painter, more, f"+{count}" * bool(count), font_of(10), theme.muted, Qt.AlignmentFlag.AlignCenter
                    )
                caller = feet.get(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for call in (call for call, room in self.places() if room.contains(event.position())):
            self._presenter.go_to_moment(call.moment)
