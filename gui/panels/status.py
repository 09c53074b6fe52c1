"""The caption under the canvas, and the status bar with its progress and Cancel."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont, QKeySequence
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSizePolicy, QStatusBar, QToolButton

from engine.base.text import Words, joined, msg
from gui.canvas.toolbox import Toolbox
from gui.canvas.tools import Carry
from gui.canvas.view import Canvas
from gui.drawing.fonts import font_of
from gui.files.opening import Opener
from gui.session.solver import BackgroundSolver
from gui.session.worker import Job
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions
from gui.widgets.controls import plain_label

_QUIET_SECONDS = 0.2
"""Work that ends sooner shows no progress bar."""


class Caption(QLabel):
    """Says what the cell under the pointer means, or how play stands. Its height is fixed, so the board stays put."""

    def __init__(self, solver: BackgroundSolver, toolbox: Toolbox, opener: Opener, look: Look) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._solver, self._toolbox, self._opener, self._look = solver, toolbox, opener, look
        self.setContentsMargins(10, 0, 10, 0)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 8)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for signal in (solver.shown, solver.explained, toolbox.changed):
            signal.connect(self._refresh)
        look.follow(self._refresh)

    def _words(self) -> Words:
        display, insight, toolbox = self._solver.display, self._solver.insight, self._toolbox
        if isinstance(toolbox.drag, Carry) and not toolbox.held:
            return msg("Click or press Enter to place the cells. Esc cancels.")
        if toolbox.drag and not toolbox.held:
            return msg("Move the cursor, then press Enter to finish. Esc cancels.")
        if display and display.step and not display.steps:
            is_unbegun = display.question.problem.play_steers and not display.options.moves
            how = [msg("Move with the arrow keys, or by dragging.")] if is_unbegun else []
            return joined(display.step.sentence, *how)
        if insight:
            return insight.sentence
        if self._solver.inspecting:
            return msg("Click a cell to see what it means at this step.") if display and display.steps else ""
        if self._opener.on_first_screen:
            keys = QKeySequence("Ctrl+V").toString(QKeySequence.SequenceFormat.NativeText)
            return msg("Paint on the board, or paste a sample input with {keys}.", keys=keys)
        explains = display and display.explain
        return msg("Point at a cell to see what it means for the answer.") if explains else ""

    def _refresh(self) -> None:
        self.setText(self._look.say(self._words()))
        inviting = self._opener.on_first_screen and not self._solver.insight
        if inviting != self.font().bold():
            self.setFont(font_of(15, bold=True) if inviting else QFont())
            self.setAlignment(Qt.AlignmentFlag.AlignCenter if inviting else Qt.AlignmentFlag.AlignVCenter)


class StatusBar(QStatusBar):
    def __init__(
        self, workspace: Workspace, solver: BackgroundSolver, canvas: Canvas, actions: Actions, look: Look
    ) -> None:
        super().__init__()
        self._workspace, self._solver, self._canvas, self._look = workspace, solver, canvas, look
        self._workers = workspace.worker, solver.worker
        self.place, self.board = plain_label(wrap=False), plain_label(wrap=False)
        self.progress, self.cancel, self.origin = QProgressBar(), QPushButton(), QToolButton(autoRaise=True)
        self.progress.setFixedSize(170, 18)
        self.cancel.setFixedHeight(22)
        self.place.setContentsMargins(6, 0, 0, 0)
        self.addWidget(self.place, 1)
        for widget in (self.progress, self.cancel, self.board, self.origin):
            self.addPermanentWidget(widget)
        counting = actions["count from 0"]
        self.origin.clicked.connect(counting.trigger)
        counting.enabledChanged.connect(self.origin.setEnabled)
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._show_progress)
        for worker in self._workers:
            worker.busy_changed.connect(self._show_progress)
            self.cancel.clicked.connect(worker.cancel)
        for signal in (canvas.pointed, canvas.painted, workspace.changed, solver.shown):
            signal.connect(self._refresh)
        look.bind(msg("Cancel"), self.cancel.setText)
        look.bind(msg("Progress"), self.progress.setAccessibleName)
        look.bind(msg("Switch between counting rows and columns from 1 and from 0"), self.origin.setToolTip)
        look.follow(self._refresh)
        workspace.copied.connect(self._say_copied)
        self._show_progress()

    def _say_copied(self) -> None:
        self.showMessage(self._look.say(msg("Copied.")), 1500)

    def _refresh(self) -> None:
        document, say, cell = self._workspace.document, self._look.say, self._canvas.pointed_cell
        board = document.board
        if cell and self._workspace.tab.text is None and (value := self._solver.spelling_at(cell)) is not None:
            self.place.setText(say(msg("Row {row:@}, column {col:@}: {value}", row=cell[0], col=cell[1], value=value)))
        else:
            self.place.clear()
        kind = "/".join(board.symbols[:8]) or say(msg("Numbers"))
        zoom = say(msg("{zoom:.3g} px a cell", zoom=self._canvas.viewport.zoom))
        is_a_board = self._workspace.tab.text is None
        self.board.setText(f"{board.shape[0]} × {board.shape[1]}    {kind}    {zoom}  " if is_a_board else "")
        self.origin.setText(say(msg("Counting from {origin}", origin=self._look.style.origin)))

    def _show_progress(self) -> None:
        jobs: list[Job] = [worker.running for worker in self._workers if worker.running]
        slow = [job for job in jobs if time.monotonic() - job.started > _QUIET_SECONDS]
        for widget in (self.progress, self.cancel):
            widget.setVisible(bool(slow))
        if slow:
            self.progress.setFormat(self._look.say(slow[0].label))
            self.progress.setValue(round(100 * slow[0].fraction))
        if bool(jobs) != self._timer.isActive():
            self._timer.start() if jobs else self._timer.stop()
