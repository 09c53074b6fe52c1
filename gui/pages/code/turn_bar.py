"""The turns around the present one, each as a row of its phases. A click goes to one."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from engine.base.text import msg
from engine.model.marks import Role
from engine.tracing.moments import Pace
from engine.tracing.turns import Turns
from gui.drawing.colouring import mixed
from gui.drawing.fonts import font_of, width_of, write
from gui.session.code_presenter import CodePresenter
from gui.style.look import Look
from gui.style.theme import ROLES

_CAPTION, _CHIP, _GAP = 14, 21, 8
_LEAST_TURN, _MOST_PHASE, _MOST_PHASES = 64, 96, 40


class TurnBar(QWidget):
    def __init__(self, presenter: CodePresenter, look: Look) -> None:
        super().__init__()
        self._presenter, self._look = presenter, look
        self._first = 0
        """The first turn in sight. It moves only when the present turn would be out of sight."""
        self.setFixedHeight(_CAPTION + _CHIP)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        look.bind(msg("Turns and phases"), self.setAccessibleName)
        presenter.changed.connect(self.update)

    @property
    def _turns(self) -> Turns | None:
        replay = self._presenter.replay
        return replay.watched.turns if replay and len(replay.watched.turns) else None

    def _name(self, turns: Turns, phase: int) -> str:
        source = turns.source_of(phase)
        return source.function or (f"{source.first}–{source.last}" if source.last > source.first else str(source.first))

    def _caption(self, turn: int) -> str:
        return self._look.say(msg("turn {n:,}", n=turn + 1))

    def _widths(self, turns: Turns, turn: int) -> dict[int, float]:
        """Return the width of each of a turn's phases, which together fit the bar."""
        phases = turns.phases_of(turn)[:_MOST_PHASES]
        widths = [min(width_of(self._name(turns, each), font_of(12, True)) + 14, _MOST_PHASE) for each in phases]
        least = max(_LEAST_TURN, width_of(self._caption(turn), font_of(11)))
        scale = min(max(1, least / sum(widths)), self.width() / sum(widths))
        return {phase: width * scale for phase, width in zip(phases, widths, strict=True)}

    def _from(self, turns: Turns, first: int) -> Iterator[tuple[int, int, QRectF]]:
        left = 0.0
        for turn in range(first, len(turns)):
            widths = self._widths(turns, turn)
            if left + sum(widths.values()) > self.width() + 1:
                return
            for phase, width in widths.items():
                yield turn, phase, QRectF(left, _CAPTION, width - 1, _CHIP)
                left += width
            left += _GAP

    def places(self) -> list[tuple[int, int, QRectF]]:
        """Return each phase in sight, after its turn, with its rectangle."""
        if not (turns := self._turns):
            return []
        present = min(int(turns.ends.searchsorted(self._presenter.moment)), len(turns) - 1)
        for self._first in (min(self._first, present), max(0, present - 1), present):  # noqa: B020
            places = list(self._from(turns, self._first))
            if places and places[-1][0] >= present:
                break
        # At the end of the run, fill the room that is left with earlier turns.
        while self._first and (wider := list(self._from(turns, self._first - 1)))[-1][0] == len(turns) - 1:
            self._first, places = self._first - 1, wider
        return places

    def paintEvent(self, event: QPaintEvent) -> None:
        presenter, turns, theme = self._presenter, self._turns, self._look.theme
        if not (turns and presenter.replay):
            return
        difference, places = presenter.replay.difference, self.places()
        parting = turns.phase_at(difference.moment) if difference else None
        since = presenter.since if presenter.view.pace is Pace.TURN else presenter.moment - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for turn, phase, rect in places:
                is_present = turns.phase_starts[phase] <= presenter.moment and turns.phase_ends[phase] > since
                colour = ROLES[Role.WRONG if phase == parting else Role.ANSWER]
                fill = colour if is_present else mixed(theme.base, colour, 0.35) if phase == parting else theme.desk
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill).darker(112 if is_present else 100))
                painter.drawRoundedRect(rect, 4, 4)
                font = font_of(12, bool(is_present))
                name = QFontMetrics(font).elidedText(
                    self._name(turns, phase), Qt.TextElideMode.ElideRight, int(rect.width()) - 4
                )
                write(painter, rect, name, font, "white" if is_present else theme.text, Qt.AlignmentFlag.AlignCenter)
                if phase == turns.phases_of(turn).start:
                    write(painter, QRectF(rect.left(), 0, 120, _CAPTION), self._caption(turn), font_of(11), theme.muted)

    def _phase_at(self, x: float) -> int | None:
        return next((phase for _, phase, rect in self.places() if rect.left() <= x <= rect.right() + 1), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (turns := self._turns) and (phase := self._phase_at(event.position().x())) is not None:
            self._presenter.go_to_phase(turns, phase)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QHelpEvent)
            and (turns := self._turns)
            and (phase := self._phase_at(event.x())) is not None
        ):
            QToolTip.showText(event.globalPos(), self._look.say(turns.source_of(phase).title), self)
            return True
        return super().event(event)
