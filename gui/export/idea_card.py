"""A method's step in a figure, beside the board: its idea, its picture and its words."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from engine.base.text import Words, msg
from engine.model.result import in_a_line
from gui.drawing.fonts import font_of, height_of, write
from gui.drawing.illustration import draw_illustration
from gui.drawing.painter import BoardPainter
from gui.session.display import Display
from gui.style.look import Style

WIDTH = 480
_PICTURE_HEIGHT, _GAP = 200, 8


@dataclass(frozen=True)
class IdeaCard:
    display: Display
    style: Style

    def _parts(self) -> Iterator[tuple[QRectF, str, QFont | None, str]]:
        """Yield each part's place, text, font and colour, from the top. The picture is the one with no font."""
        display, theme, top = self.display, self.style.theme, 0.0
        step, idea = display.step, display.idea
        assert step and idea and display.steps
        place = msg("Step {n} of {total}", n=display.step_number + 1, total=len(display.steps))
        parts: list[tuple[Words, QFont | None, str]] = [
            (idea.title, font_of(20, True), theme.text),
            (idea.why, font_of(16), theme.text),
            ("", None, ""),
            (step.formula, font_of(21, True), theme.text),
            (step.sentence, font_of(16), theme.text),
            (in_a_line(step.facts), font_of(15), theme.muted),
            (place, font_of(14), theme.muted),
        ]
        for words, font, colour in parts:
            text = self.style.say(words)
            if text or (font is None and display.picture):
                height = height_of(text, font, WIDTH) if font else _PICTURE_HEIGHT
                yield QRectF(0, top, WIDTH, height), text, font, colour
                top += height + _GAP

    @property
    def height(self) -> float:
        return max(rect.bottom() for rect, *_ in self._parts())

    def paint(self, painter: QPainter, corner: QPointF, vector: bool, density: float) -> None:
        for rect, text, font, colour in self._parts():
            if font:
                write(painter, rect.translated(corner), text, font, colour)
            else:
                picture, scene, boards = self.display.picture, self.display.scene, BoardPainter(vector, margins=False)
                draw_illustration(painter, rect.translated(corner), picture, scene, self.style, boards, density)
