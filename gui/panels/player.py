"""The controls that move through a method's steps or a replay: a scrub bar, buttons and a speed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from engine.base.text import msg
from gui.style.look import Look
from gui.style.theme import CURSOR
from gui.widgets.actions import Actions
from gui.widgets.controls import plain_label, tool_for
from gui.widgets.layouts import GAP, column_of, extend, row_of

_SPEEDS = (1, 2, 5, 20, 100, 1000, 100_000)
"""Steps a second."""
_MOST_TICKS = 20
_HANDLE = 8


class ScrubBar(QSlider):
    """A slider that has ticks, and jumps to a click."""

    def __init__(self, colour: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._colour = colour
        self.starts: Sequence[int] = ()
        """0, and then the ticks."""
        self.setMinimumHeight(26)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for start in self.starts[1:]:
                x = _HANDLE + round(start / max(1, self.maximum()) * (self.width() - 2 * _HANDLE))
                painter.fillRect(x - 1, self.height() - 6, 2, 6, QColor(self._colour))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(round((event.position().x() - _HANDLE) / (self.width() - 2 * _HANDLE) * self.maximum()))


class Player(QWidget):
    """Two of them share the actions, which move the one that is in sight."""

    def __init__(
        self, step: Callable[[], int], go_to: Callable[[int], object], actions: Actions, look: Look, ticks: str = CURSOR
    ) -> None:
        super().__init__()
        self._step_now, self._move, self._actions, self._look = step, go_to, actions, look
        self._length = 0
        self.bar, self.speed, self.place = ScrubBar(ticks), QComboBox(), plain_label(muted=True, wrap=False)
        self.controls = controls = row_of(spacing=3)
        self.bar_row = row_of((self.bar, 1), self.place, spacing=8)
        column_of(self.bar_row, controls, within=self, spacing=2)
        for name in ("first step", "previous step", "play steps", "next step", "last step"):
            controls.addWidget(button := tool_for(actions[name]))
            button.setAutoRepeat(name in ("previous step", "next step"))
        extend(controls, self.speed, GAP)
        self.speed.addItems([""] * len(_SPEEDS))
        self.speed.setCurrentIndex(1)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)

        look.bind(msg("Step"), self.bar.setAccessibleName)
        look.bind(msg("Speed"), self.speed.setAccessibleName, self.speed.setToolTip)
        self.bar.valueChanged.connect(self.go_to)
        self.speed.currentIndexChanged.connect(lambda: self._run(self._timer.isActive()))
        for name, move in (("first step", -(2**40)), ("previous step", -1), ("next step", 1), ("last step", 2**40)):
            actions[name].triggered.connect(lambda _=False, move=move: self.stop_at(self._step + move))
        actions["next idea"].triggered.connect(self._go_to_next_idea)
        actions["previous idea"].triggered.connect(self._go_to_previous_idea)
        actions["play steps"].toggled.connect(self._run)
        look.follow(self._retranslate)

    def _retranslate(self) -> None:
        for index, speed in enumerate(_SPEEDS):
            self.speed.setItemText(index, self._look.say(msg("{n:,} a second", n=speed)))

    @property
    def _step(self) -> int:
        return self._step_now()

    def pause(self) -> None:
        self._actions["play steps"].setChecked(False)

    def hideEvent(self, event: QEvent) -> None:
        self.pause()

    def go_to(self, step: int) -> None:
        self._move(max(0, min(step, self._length - 1)))

    def stop_at(self, step: int) -> None:
        if self.isVisible():
            self.pause()
            self.go_to(step)

    def _go_to_next_idea(self) -> None:
        self.stop_at(next((start for start in self.bar.starts if start > self._step), self._step))

    def _go_to_previous_idea(self) -> None:
        self.stop_at(max((start for start in self.bar.starts if start < self._step), default=0))

    def _run(self, playing: bool) -> None:
        if playing and not self.isVisible():
            return
        if playing and not self._timer.isActive() and self._step >= self._length - 1:
            self.go_to(0)
        if playing:
            self._timer.start(1000 // min(_SPEEDS[self.speed.currentIndex()], _MOST_TICKS))
        else:
            self._timer.stop()
        self._actions.set_icon("play steps", "pause" if playing else "play")

    def _tick(self) -> None:
        self.go_to(self._step + max(1, _SPEEDS[self.speed.currentIndex()] // _MOST_TICKS))
        if self._step >= self._length - 1:
            self.pause()

    def wait(self) -> None:
        """Disable the controls until there are steps again."""
        self.setEnabled(False)
        self.place.clear()

    def show_place(self, length: int, index: int = 0, starts: Sequence[int] = ()) -> None:
        self._length = length
        self.setEnabled(bool(length))
        self.place.setText(f"{index + 1:,} / {length:,}" if length else "")
        self.place.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"{length:,} / {length:,}"))
        with QSignalBlocker(self.bar):
            self.bar.starts = starts
            self.bar.setRange(0, max(0, length - 1))
            self.bar.setPageStep(max(1, length // 20))
            self.bar.setValue(self._step)
        self.bar.update()
        if not length and self._timer.isActive():
            self.pause()
