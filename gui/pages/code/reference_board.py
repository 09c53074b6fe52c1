"""The reference's board, beside the user's and under the same zoom."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.base.text import msg
from engine.model.illustrations import Tree
from gui.drawing.painter import BoardPainter
from gui.drawing.scene import Scene
from gui.drawing.viewport import Viewport
from gui.session.display import Display
from gui.style.look import Look


class ReferenceBoard(QWidget):
    def __init__(self, viewport: Callable[[], Viewport], look: Look) -> None:
        super().__init__()
        self._viewport, self._look, self._painter = viewport, look, BoardPainter()
        self.scene: Scene | None = None
        look.bind(msg("Reference"), self.setAccessibleName)

    def show_display(self, display: Display | None) -> None:
        picture = display.picture if display else ()
        self.scene = picture[0][1] if picture and not isinstance(picture, Tree) else None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._look.theme.desk))
            if self.scene:
                self._painter.paint(painter, self.scene, self._viewport(), self._look.style)
