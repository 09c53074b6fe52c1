"""The place in the panel where a step's picture is drawn."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.drawing.illustration import draw_illustration
from gui.drawing.painter import BoardPainter
from gui.session.display import Display
from gui.style.look import Look


class PictureView(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._painter = look, BoardPainter(margins=False)
        self._display: Display | None = None

    def show_picture(self, display: Display | None) -> None:
        self._display = display
        self.setVisible(bool(display and display.picture))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if display := self._display:
            area, style, density = QRectF(self.rect()), self._look.style, self.devicePixelRatioF()
            with QPainter(self) as painter:
                draw_illustration(painter, area, display.picture, display.scene, style, self._painter, density)
