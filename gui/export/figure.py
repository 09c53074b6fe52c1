"""A board laid out for a page: its title, rulers, overlays, legend and notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from engine.answers.printing import aligned, headline, with_unit
from engine.base.text import Words, joined, msg
from engine.grid.board import Box
from engine.model.marks import Field, Glyph, Layer
from gui.drawing.glyphs import draw_arrow, draw_swatch
from gui.drawing.lettering import RULER_HEIGHT, ruler_width, shows_numbers
from gui.drawing.painter import BoardPainter
from gui.drawing.scene import Scene
from gui.drawing.viewport import MAX_ZOOM, Viewport
from gui.session.display import Display
from gui.style.look import Style
from gui.style.theme import ROLES

MAX_PIXELS = 4096
"""On the board's longer side."""
MAX_VECTOR_BLOCKS = 256
_USUAL_PIXELS = 720
_CAPTION_SIDE = 12
"""A table whose numbers do not fit its cells is written out below the board, up to this many a side."""
_PAD, _GAP, _LINE, _LEAST_WIDTH = 16, 56, 24, 400
_WRAPPED = Qt.AlignmentFlag.AlignLeft.value | Qt.TextFlag.TextWordWrap.value


def usual_cell(box: Box) -> int:
    return max(1, min(40, _USUAL_PIXELS // max(box.shape)))


def _font(size: int, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    return font


def legend_title(layer: Layer, scene: Scene) -> Words:
    heat = next((mark for mark in scene.overlay.marks if isinstance(mark, Field)), None)
    if layer.glyph is Glyph.HEAT and heat:
        return msg("{title}: {low} (yellow) to {high}", title=layer.title, low=heat.low, high=heat.high)
    return layer.title


@dataclass(frozen=True)
class Figure:
    scene: Scene
    style: Style
    box: Box
    cell: int
    title: Words
    legend: Sequence[Layer] = ()
    captions: Sequence[Words] = ()
    beside: Scene | None = None
    """The answer, where it is a board."""
    vector: bool = False
    most_pixels: int = MAX_PIXELS

    @classmethod
    def of(cls, display: Display, style: Style, box: Box | None = None, cell: int | None = None) -> "Figure":
        problem, result, step = display.question.problem, display.result, display.step
        box = box or display.scene.board.box
        title, captions = problem.title, [step.sentence] if step else []
        if result and (answer := headline(result)):
            title = joined(title, with_unit(answer, result.unit), separator=": ")
        captions += [result.caveat] if result and result.caveat else []
        drawn = display.solved.drawn_layers if display.solved and not step else ()
        legend = [layer for layer in problem.layers if layer.id in display.options.layers and layer.id in drawn]
        beside = display.preview if not step and box == display.scene.board.box else None
        cell = min(cell or usual_cell(box), MAX_ZOOM)
        table = display.solved.table if display.solved and not step else None
        if table is not None and not (beside and shows_numbers(beside.board, cell)):
            beside, captions = None, [*captions, aligned(table, _CAPTION_SIDE)]
        return cls(display.scene, style, box, cell, title, legend, captions, beside)

    @property
    def _view(self) -> Viewport:
        side = max(self.box.shape)
        zoom = Viewport(QRectF()).snapped(min(self.cell, self.most_pixels / side))
        least_level = ((side - 1) // MAX_VECTOR_BLOCKS).bit_length() if self.vector else 0
        return Viewport(QRectF(), zoom, least_level=least_level)

    @property
    def sampling(self) -> Words:
        """What the user must be told, if the board is too large to draw as asked."""
        view = self._view
        if view.level:
            return msg("The board is large, so each square here is the average of {n} × {n} cells.", n=1 << view.level)
        return (
            msg("Cells are {n:.3g} pixels wide, to keep the image small.", n=view.zoom) if view.zoom < self.cell else ""
        )

    @property
    def _notes(self) -> str:
        return "\n".join(self.style.say(words) for words in (*self.captions, self.sampling) if words)

    def _board_extent(self, box: Box) -> tuple[float, float]:
        """Return the width and height that a part of the board takes, with its rulers and the counts beside it."""
        zoom, whole = self._view.zoom, self.scene.board.box
        return (
            ruler_width(whole.bottom) + box.shape[1] * zoom + ruler_width(whole.right),
            2 * RULER_HEIGHT + box.shape[0] * zoom,
        )

    @property
    def _inner_width(self) -> float:
        boards = self._board_extent(self.box)[0] + (
            _GAP + self._board_extent(self.beside.board.box)[0] if self.beside else 0
        )
        return max(boards, _LEAST_WIDTH)

    def _height_of(self, text: str, font: QFont) -> float:
        return (
            QFontMetricsF(font).boundingRect(QRectF(0, 0, self._inner_width, 1e4), _WRAPPED, text).height()
            if text
            else 0
        )

    def _legend_places(self) -> list[QPointF]:
        places, x, y = [], 0.0, 0.0
        for layer in self.legend:
            width = 40 + QFontMetricsF(_font(13)).horizontalAdvance(self.style.say(legend_title(layer, self.scene)))
            if x and x + width > self._inner_width:
                x, y = 0, y + _LINE
            places.append(QPointF(x, y))
            x += width
        return places

    def _tops(self) -> list[float]:
        """Return where the board, the legend and the notes begin, and where the figure ends."""
        board = _PAD + self._height_of(self.style.say(self.title), _font(16, True)) + 6
        legend = board + self._board_extent(self.box)[1] + 2
        notes = legend + (self._legend_places()[-1].y() + _LINE if self.legend else 0)
        return [board, legend, notes, notes + self._height_of(self._notes, _font(14)) + _PAD]

    @property
    def size(self) -> QSize:
        return QSize(round(self._inner_width + 2 * _PAD), round(self._tops()[-1]))

    def paint(self, painter: QPainter, size: QSize, density: float = 1) -> None:
        theme, width = self.style.theme, self._inner_width
        board_top, legend_top, notes_top, _ = self._tops()
        painter.fillRect(0, 0, size.width(), size.height(), QColor(theme.page))

        def write(text: str, font: QFont, x: float, y: float) -> None:
            painter.setFont(font)
            painter.setPen(QColor(theme.text))
            painter.drawText(QRectF(x, y, width, size.height()), _WRAPPED, text)

        self._paint_board(painter, self.scene, self.box, QPointF(_PAD, board_top), density)
        if self.beside:
            across, down = self._board_extent(self.box)
            gap = QPointF(_PAD + across, board_top + down / 2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_arrow(painter, gap, gap + QPointF(_GAP - 8, 0), next(iter(ROLES.values())), 3)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self._paint_board(painter, self.beside, self.beside.board.box, QPointF(gap.x() + _GAP, board_top), density)
        write(self.style.say(self.title), _font(16, True), _PAD, _PAD)
        for layer, place in zip(self.legend, self._legend_places(), strict=True):
            x, y = _PAD + place.x(), legend_top + place.y()
            draw_swatch(painter, QRectF(x, y, 18, 18), layer, theme)
            write(self.style.say(legend_title(layer, self.scene)), _font(13), x + 24, y)
        write(self._notes, _font(14), _PAD, notes_top)

    def _paint_board(self, painter: QPainter, scene: Scene, box: Box, corner: QPointF, density: float) -> None:
        area = QRectF(corner.x(), round(corner.y()), *self._board_extent(box))
        area.adjust(ruler_width(self.scene.board.box.bottom), RULER_HEIGHT, 0, 0)
        view = replace(self._view, area=area, density=density).placed(
            self._view.zoom, box.top, box.left, area.topLeft()
        )
        BoardPainter(self.vector).paint(painter, scene, view, self.style, box)
