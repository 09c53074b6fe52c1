"""A whole scene in a small image: the overview map, and the preview of an answer that is a board."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from gui.drawing.painter import BoardPainter
from gui.drawing.scene import Scene
from gui.drawing.viewport import Viewport
from gui.style.look import Style


def miniature(scene: Scene, side: int, style: Style, density: float) -> tuple[QImage, Viewport]:
    rows, cols = scene.board.shape
    view = Viewport(QRectF(), density=density)
    zoom = view.snapped(min(side / max(rows, cols), 44))
    size = QSize(max(4, round(cols * zoom)), max(4, round(rows * zoom)))
    view = Viewport(QRectF(0, 0, size.width(), size.height()), zoom, density=density)
    image = QImage(size * density, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(density)
    image.fill(style.theme.desk)
    with QPainter(image) as painter:
        BoardPainter(margins=False).paint(painter, scene, view, style)
    return image, view
