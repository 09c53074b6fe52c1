"""Draw a step's picture, of either kind, in the panel or in a figure."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.model.illustrations import Inset, Tree
from gui.drawing.call_tree import draw_tree
from gui.drawing.insets import draw_insets
from gui.drawing.painter import BoardPainter
from gui.drawing.scene import Scene
from gui.style.look import Style


def draw_illustration(
    painter: QPainter,
    area: QRectF,
    picture: Sequence[tuple[Inset, Scene]] | Tree,
    scene: Scene,
    style: Style,
    board_painter: BoardPainter,
    density: float,
) -> None:
    if isinstance(picture, Tree):
        draw_tree(painter, area, picture, scene, style)
    elif picture:
        draw_insets(painter, area, picture, style, board_painter, density)
