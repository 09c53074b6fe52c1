"""A method's step in a figure, beside the board: its idea, its picture and its words. A replay has its code."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from engine.base.text import Words, msg, printable
from engine.model.result import Steps, in_a_line
from gui.drawing.fonts import font_of, height_of, write
from gui.drawing.illustration import draw_illustration
from gui.drawing.painter import BoardPainter
from gui.session.display import Display
from gui.style.look import Style
from gui.widgets.controls import code_font

WIDTH = 480
_PICTURE_HEIGHT, _GAP, _CODE_LINES = 200, 8, 9


@dataclass(frozen=True)
class IdeaCard:
    display: Display
    style: Style

    def _code(self, lit: int, replay: Steps | None) -> Iterator[tuple[Words, QFont | None, str]]:
        """Yield the lines of a user's source around the present one."""
        listing, theme = replay.listing if replay else (), self.style.theme
        first = max(0, min((lit if lit >= 0 else len(listing)) - _CODE_LINES // 2, len(listing) - _CODE_LINES))
        lines = dedent("\n".join(listing[first : first + _CODE_LINES]).expandtabs(4)).split("\n") if listing else []
        for at, line in enumerate(lines, first):
            font = code_font()
            font.setBold(at == lit)
            text = f"{'>' if at == lit else ' '}{at + 1:3} {printable(line)}"
            text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, WIDTH - _GAP)
            yield text.replace(" ", "\xa0"), font, theme.good if at == lit else theme.muted

    def _parts(self) -> Iterator[tuple[QRectF, str, QFont | None, str]]:
        """Yield each part's place, text, font and colour, from the top. The picture is the one with no font."""
        display, theme, top = self.display, self.style.theme, 0.0
        step, idea = display.step, display.idea
        assert step and idea and display.steps
        place = msg("Step {n} of {total}", n=display.step_number + 1, total=len(display.steps))
        parts: list[tuple[Words, QFont | None, str]] = [
            (idea.title, font_of(20, True), theme.text),
            (display.why, font_of(16), theme.text),
            *self._code(step.line, display.options.replay),
            ("", None, ""),
            (step.formula, font_of(16 if display.options.replay else 21, True), theme.text),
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
