"""A method's code, with the lines of the present step marked and kept in sight."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent

from engine.base.text import msg
from engine.model.marks import Role
from gui.drawing.colouring import mixed
from gui.style.look import Look
from gui.style.theme import ROLES
from gui.widgets.controls import CodeBox, highlight_lines

_FEWEST_LINES = 3


class Listing(CodeBox):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.marked = range(0)
        self.setLineWrapMode(self.LineWrapMode.WidgetWidth)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        look.bind(msg("The method in Python"), self.setAccessibleName)

    def _height_for(self, lines: int) -> int:
        return lines * self.fontMetrics().lineSpacing() + 14

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self._height_for(min(_FEWEST_LINES, self.blockCount())))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_the_mark()

    def show_lines(self, listing: Sequence[str], marked: range) -> None:
        self.setVisible(bool(listing))
        if (text := "\n".join(listing)) != self.toPlainText():
            self.setPlainText(text)
            self.setMaximumHeight(self._height_for(len(listing) + 1))
            self.updateGeometry()
        self.marked = marked
        highlight_lines(self, marked, mixed(self._look.theme.base, ROLES[Role.ANSWER], 0.3))
        self._scroll_to_the_mark()

    def _scroll_to_the_mark(self) -> None:
        spare = self.viewport().height() // self.fontMetrics().lineSpacing() - len(self.marked)
        if self.marked:
            first = self.document().findBlockByNumber(self.marked.start).firstLineNumber()
            self.verticalScrollBar().setValue(first - max(0, spare) // 2)
