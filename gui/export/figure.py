"""A board laid out for a page: its title, rulers, overlays, legend and notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QPainter

from engine.answers.printing import aligned, headline, with_unit
from engine.base.text import Words, joined, msg
from engine.forms.field_values import tokens_of_value
from engine.forms.layout import Repeat
from engine.forms.layout_items import Position, Rectangle
from engine.grid.board import Box, Shape
from engine.model.field_names import field_title
from engine.model.marks import Layer, Role, legend_of
from engine.model.result import in_a_line
from engine.problems.catalog import NO_PROBLEM
from gui.drawing.fonts import font_of, height_of, write
from gui.drawing.glyphs import draw_arrow
from gui.drawing.legend import Legend
from gui.drawing.lettering import RULER_HEIGHT, ruler_width, shows_numbers
from gui.drawing.painter import BoardPainter
from gui.drawing.scene import Scene
from gui.drawing.viewport import MAX_ZOOM, Viewport
from gui.export import idea_card
from gui.export.choices import Choices
from gui.export.idea_card import IdeaCard
from gui.session.display import Display
from gui.session.solved_board import Question
from gui.style.look import Style
from gui.style.theme import ROLES

MAX_PIXELS = 4096
"""The most pixels along the board's longer side."""
MAX_VECTOR_BLOCKS = 256
_USUAL_PIXELS, _SMALL_BOARD_PIXELS = 720, 360
_CAPTION_SIDE = 12
"""The longest side of a table that is written out below the board when its numbers do not fit its cells."""
_MOST_ENTRIES = 30
_PAD, _GAP, _LEAST_WIDTH = 16, 56, 400


def usual_cell(box: Box) -> int:
    side = max(box.shape)
    return max(1, min(40, _USUAL_PIXELS // side), min(64, _SMALL_BOARD_PIXELS // side))


def _written(repeat: Repeat, entries: Sequence[object], shape: Shape) -> str:
    """Return a list's first entries, as the input has them."""
    pairs = (zip(repeat.items, repeat.values_of(entry), strict=True) for entry in entries[:_MOST_ENTRIES])
    texts = [
        "\N{NO-BREAK SPACE}".join(token for pair in each for token in tokens_of_value(*pair, shape)) for each in pairs
    ]
    return ", ".join(texts + ["…"] * (len(entries) > _MOST_ENTRIES))


def _givens(question: Question) -> Words:
    """Return the parameters, numbers, words and lists that belong to the question as much as its cells do."""
    values, parameters = dict(question.settings), question.problem.parameters
    given = [(each.label, each.choices.get(str(values[each.name]), str(values[each.name]))) for each in parameters]
    given += [
        (field_title(name), str(value))
        for name, value in question.fields.items()
        if isinstance(value, int | str) and name not in values
    ]
    for repeat in question.problem.judge.form.layout.lists:
        is_drawn = all(isinstance(item, Position | Rectangle) for item in repeat.items)
        if not is_drawn and (entries := question.fields.get(repeat.name)):
            given.append((field_title(repeat.name), _written(repeat, entries, question.picture.board.shape)))
    return in_a_line(given)


@dataclass(frozen=True)
class Figure:
    scene: Scene
    style: Style
    choices: Choices
    title: Words
    subtitles: Sequence[Words] = ()
    layers: Sequence[Layer] = ()
    """The layers that the legend lists."""
    captions: Sequence[Words] = ()
    beside: Scene | IdeaCard | None = None
    """The picture beside the board: the answer, where that is a board, or the idea of a step."""
    vector: bool = False
    most_pixels: float = MAX_PIXELS

    @classmethod
    def of(cls, display: Display, style: Style, choices: Choices) -> "Figure":
        problem, result, step, scene = display.question.problem, display.result, display.step, display.scene
        givens = _givens(display.question)
        if problem is NO_PROBLEM:  # Its words are for the window, and have no place on a page.
            problem = replace(problem, title="", statement="")
        if display.steps and step:
            style = style if display.steps.origin is None else replace(style, origin=display.steps.origin)
            layers = legend_of(scene.overlay.marks, scene.board.box)
            return cls(scene, style, choices, problem.full_title, [givens], layers, beside=IdeaCard(display, style))
        if not result:  # The answer is hidden, or there is none.
            return cls(
                scene, style, choices, problem.full_title, [problem.statement if display.options.hidden else "", givens]
            )
        title, captions = problem.title, [step.sentence if step else "", result.caveat]
        if answer := headline(result):
            title = joined(title, with_unit(answer, result.unit), separator=": ")
        drawn = display.solved.drawn_layers if display.solved and not step else ()
        layers = [layer for layer in problem.layers if layer.id in display.options.layers and layer.id in drawn]
        beside = (
            display.preview.scene if display.preview and not step and choices.box in (None, scene.board.box) else None
        )
        figure = cls(scene, style, choices, title, [givens], layers, captions, beside)
        table = display.solved.table if display.solved and not step else None
        if table is not None and not (beside and shows_numbers(beside.board, figure.cell)):
            return replace(figure, beside=None, captions=[*captions, aligned(table, _CAPTION_SIDE)])
        return figure

    @property
    def box(self) -> Box:
        return self.choices.box or self.scene.board.box

    @property
    def cell(self) -> int:
        return min(self.choices.cell or usual_cell(self.box), MAX_ZOOM)

    @property
    def _density(self) -> float:
        return 1 if self.vector else self.choices.scale

    @cached_property
    def _view(self) -> Viewport:
        side, view = max(self.box.shape), Viewport(QRectF(), density=self._density)
        zoom = view.snapped(min(self.cell, self.most_pixels / side / self._density))
        least_level = ((side - 1) // MAX_VECTOR_BLOCKS).bit_length() if self.vector else 0
        return replace(view, zoom=zoom, least_level=least_level)

    @property
    def sampling(self) -> Words:
        """The note that the user must see if the board is too large to draw as asked."""
        view, density = self._view, self._density
        if view.level:
            return msg("The board is large, so each square here is the average of {n} × {n} cells.", n=1 << view.level)
        shrunk = max(self.box.shape) * self.cell * density > self.most_pixels
        return msg("Cells are {n:.3g} pixels wide, to keep the image small.", n=view.zoom * density) if shrunk else ""

    def _said(self, *lines: Words) -> str:
        return "\n".join(filter(None, map(self.style.say, lines)))

    @cached_property
    def _texts(self) -> list[tuple[str, QFont]]:
        """The title, the lines under it, and the notes at the foot."""
        title = self._said(self.title) if self.choices.title else ""
        notes = self._said(*self.captions, self.sampling)
        return [(title, font_of(16, True)), (self._said(*self.subtitles), font_of(14)), (notes, font_of(14))]

    @cached_property
    def _legend(self) -> Legend:
        wanted, problem = self.choices.legend, self.scene.problem
        cells = isinstance(self.beside, IdeaCard) or bool(problem and problem.meanings)
        return Legend(self.scene, self.layers if wanted else (), self.style, wanted and cells)

    @property
    def _ruler_room(self) -> QPointF:
        return QPointF(ruler_width(self.scene.board.box.bottom), RULER_HEIGHT) if self.choices.rulers else QPointF(2, 4)

    def _board_extent(self, box: Box) -> tuple[float, float]:
        """Return the width and height that a part of the board takes, with its rulers and the counts beside it."""
        zoom, room = self._view.zoom, self._ruler_room
        right = ruler_width(self.scene.board.box.right)
        return room.x() + box.shape[1] * zoom + right, room.y() + box.shape[0] * zoom + RULER_HEIGHT

    @property
    def _legend_width(self) -> float:
        """The width of all that is not an idea's card."""
        second = _GAP + self._board_extent(self.beside.board.box)[0] if isinstance(self.beside, Scene) else 0
        return max(self._board_extent(self.box)[0] + second, _LEAST_WIDTH)

    @property
    def _inner_width(self) -> float:
        return self._legend_width + (_PAD + idea_card.WIDTH if isinstance(self.beside, IdeaCard) else 0)

    def _tops(self) -> list[float]:
        """Return where the subtitles, the board, the legend and the notes begin, and where the figure ends."""
        title, subtitles, notes = (height_of(text, font, self._inner_width) for text, font in self._texts)
        board = round(_PAD + title + subtitles + (8 if title + subtitles else 0))
        legend = board + self._board_extent(self.box)[1] + 4
        card_bottom = board + self.beside.height if isinstance(self.beside, IdeaCard) else 0
        foot = max(legend + self._legend.height(self._legend_width), card_bottom)
        return [_PAD + title + 2, board, legend, foot, foot + notes + _PAD]

    @property
    def size(self) -> QSize:
        """The size in pixels, before scaling."""
        return QSize(round(self._inner_width + 2 * _PAD), round(self._tops()[-1]))

    def paint(self, painter: QPainter, size: QSize) -> None:
        """Paint the figure at its own size. The painter's device does the scaling."""
        theme, (subtitles_top, board_top, legend_top, notes_top, _) = self.style.theme, self._tops()
        if not self.choices.transparent:
            painter.fillRect(0, 0, size.width() + 1, size.height() + 1, QColor(theme.page))
        self._paint_board(painter, self.scene, self.box, QPointF(_PAD, board_top))
        if isinstance(self.beside, IdeaCard):
            self.beside.paint(painter, QPointF(2 * _PAD + self._legend_width, board_top), self.vector, self._density)
        elif self.beside:
            across, down = self._board_extent(self.box)
            gap = QPointF(_PAD + across, board_top + down / 2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_arrow(painter, gap, gap + QPointF(_GAP - 8, 0), ROLES[Role.ANSWER], 3)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self._paint_board(painter, self.beside, self.beside.board.box, QPointF(gap.x() + _GAP, board_top))
        self._legend.paint(painter, QPointF(_PAD, legend_top), self._legend_width)
        for (text, font), top in zip(self._texts, (_PAD, subtitles_top, notes_top), strict=True):
            write(painter, QRectF(_PAD, top, self._inner_width, size.height()), text, font, theme.text)

    def _paint_board(self, painter: QPainter, scene: Scene, box: Box, corner: QPointF) -> None:
        area = QRectF(corner.x(), corner.y(), *self._board_extent(box))
        area.setTopLeft(corner + self._ruler_room)
        view = replace(self._view, area=area).placed(self._view.zoom, box.top, box.left, area.topLeft())
        BoardPainter(self.vector, self.choices.rulers).paint(painter, scene, view, self.style, box)
