"""The Steps page: a player for the taught method."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QSlider, QToolButton, QVBoxLayout

from engine.base.text import msg
from engine.model.result import MAX_STEP_SIDE, Steps
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.style.theme import CURSOR
from gui.widgets.actions import Actions
from gui.widgets.controls import code_font, empty, plain_label
from gui.widgets.page import Page
from gui.widgets.tables import FactTable

_SPEEDS = (1, 2, 5, 20, 100, 1000, 100_000)
"""Steps a second."""
_MOST_TICKS = 20
_HANDLE = 8


class ScrubBar(QSlider):
    """A slider that marks where phases begin, and jumps to a click."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.starts: Sequence[int] = ()
        self.setMinimumHeight(26)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for start in self.starts[1:]:
                x = _HANDLE + round(start / max(1, self.maximum()) * (self.width() - 2 * _HANDLE))
                painter.fillRect(x - 1, self.height() - 6, 2, 6, QColor(CURSOR))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(round((event.position().x() - _HANDLE) / (self.width() - 2 * _HANDLE) * self.maximum()))


class StepsPage(Page):
    def __init__(self, workspace: Workspace, solver: BackgroundSolver, actions: Actions, look: Look) -> None:
        super().__init__()
        self._workspace, self._solver, self._actions, self._look = workspace, solver, actions, look
        self._length = 0
        self._shown_for: object = None
        self._listing: Sequence[str] = ()
        self.place, self.sentence, self.facts = plain_label(muted=True), plain_label(), FactTable(look)
        self.sentence.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.lines: list[QLabel] = []
        self._code = QVBoxLayout()
        self._code.setSpacing(0)
        self.bar, self.phase, self.speed = ScrubBar(), QComboBox(), QComboBox()
        self.column.addWidget(self.sentence)
        self.column.addLayout(self._code)
        self.column.addWidget(self.facts)
        self.column.addStretch(1)
        controls, places = QHBoxLayout(), QHBoxLayout()
        for name in ("first step", "previous step", "play steps", "next step", "last step"):
            button = QToolButton()
            button.setAutoRepeat(name in ("previous step", "next step"))
            button.setDefaultAction(actions[name])
            controls.addWidget(button)
        controls.addWidget(self.speed, 1)
        self.phase.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.place.setWordWrap(False)
        self.place.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        places.addWidget(self.phase, 1)
        places.addWidget(self.place)
        self.foot.addLayout(places)
        self.foot.addWidget(self.bar)
        self.foot.addLayout(controls)
        self.speed.addItems([""] * len(_SPEEDS))
        self.speed.setCurrentIndex(1)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)

        look.bind(msg("Step"), self.bar.setAccessibleName)
        look.bind(msg("Phase"), self.phase.setAccessibleName, self.phase.setToolTip)
        look.bind(msg("Speed"), self.speed.setAccessibleName, self.speed.setToolTip)
        self.bar.valueChanged.connect(self.go_to)
        self.phase.activated.connect(lambda index: self.go_to(self.bar.starts[index]))
        self.speed.currentIndexChanged.connect(lambda: self._run(self._timer.isActive()))
        for name, move in (("first step", -(2**40)), ("previous step", -1), ("next step", 1), ("last step", 2**40)):
            actions[name].triggered.connect(lambda _=False, move=move: self._walk(move))
        actions["play steps"].toggled.connect(self._run)
        solver.shown.connect(self._refresh)
        workspace.switched.connect(self.pause)
        look.follow(self._retranslate)

    def _retranslate(self) -> None:
        for index, speed in enumerate(_SPEEDS):
            self.speed.setItemText(index, self._look.say(msg("{n:,} a second", n=speed)))
        self._refresh()

    def pause(self) -> None:
        self._actions["play steps"].setChecked(False)

    def hideEvent(self, event: QEvent) -> None:
        self.pause()

    def go_to(self, step: int) -> None:
        tab = self._workspace.tab
        tab.explore(replace(tab.exploring, step=max(0, min(step, self._length - 1))))

    def _walk(self, move: int) -> None:
        self.pause()
        self.go_to(self._workspace.tab.exploring.step + move)

    def _run(self, playing: bool) -> None:
        if playing and not self._timer.isActive() and self._workspace.tab.exploring.step >= self._length - 1:
            self.go_to(0)
        if playing:
            self._timer.start(1000 // min(_SPEEDS[self.speed.currentIndex()], _MOST_TICKS))
        else:
            self._timer.stop()
        self._actions.set_icon("play steps", "pause" if playing else "play")

    def _tick(self) -> None:
        self.go_to(self._workspace.tab.exploring.step + max(1, _SPEEDS[self.speed.currentIndex()] // _MOST_TICKS))
        if self._workspace.tab.exploring.step >= self._length - 1:
            self.pause()

    def _list(self, listing: Sequence[str], current: int) -> None:
        if listing != self._listing:
            self._listing, self.lines = listing, [plain_label(wrap=False) for _ in listing]
            empty(self._code)
            for label, text in zip(self.lines, listing, strict=True):
                label.setText(text)
                label.setFont(code_font())
                label.setMinimumWidth(1)
                label.setContentsMargins(3, 1, 0, 1)
                label.setAutoFillBackground(True)
                self._code.addWidget(label)
        roles = QPalette.ColorRole
        for number, label in enumerate(self.lines):
            label.setBackgroundRole(roles.Highlight if number == current else roles.Base)
            label.setForegroundRole(roles.HighlightedText if number == current else roles.Text)

    def _refresh(self) -> None:
        if not self._solver.stepping:
            return
        display, say = self._solver.display, self._look.say
        steps, step = (display.steps, display.step) if display else (None, None)
        for widget in (self.bar, self.phase, self.speed):
            widget.setEnabled(steps is not None)
        self.facts.show_facts(step.facts if steps and step else ())
        if display and steps and step:
            self.sentence.setText(say(step.sentence))
            self._list(steps.listing, step.line)
            self._show_place(steps, min(display.options.step or 0, len(steps) - 1))
            return
        none = msg("There are no steps for this problem, or for a board over {most} a side.", most=MAX_STEP_SIDE)
        waiting = display is None or (display.options.step is None and not display.error)
        self.sentence.setText(
            say(msg("Solving") if waiting or not display else display.error.text if display.error else none)
        )
        self.place.clear()
        if waiting and self._shown_for == (self._workspace.tab, self._workspace.tab.problem):
            self._list(self._listing, -1)  # The steps of the edited board are on their way, and will look alike.
        else:
            self._clear()

    def _clear(self) -> None:
        """Show no trace of the steps that were here."""
        self.pause()
        self._length, self._shown_for, self.bar.starts = 0, None, ()
        self._list((), -1)
        self.phase.clear()
        with QSignalBlocker(self.bar):
            self.bar.setRange(0, 0)
        self.bar.update()

    def _show_place(self, steps: Steps, index: int) -> None:
        self._length, self._shown_for = len(steps), (self._workspace.tab, self._workspace.tab.problem)
        self.place.setText(f"{index + 1:,} / {len(steps):,}")
        titles = [self._look.say(phase.title) for phase in steps.phases]
        if titles != [self.phase.itemText(at) for at in range(self.phase.count())]:
            self.phase.clear()
            self.phase.addItems(titles)
        self.phase.setCurrentIndex(steps.phase_of(index))
        self.bar.blockSignals(True)
        self.bar.starts = steps.starts
        self.bar.setRange(0, len(steps) - 1)
        self.bar.setPageStep(max(1, len(steps) // 20))
        self.bar.setValue(self._workspace.tab.exploring.step)
        self.bar.blockSignals(False)
        self.bar.update()
