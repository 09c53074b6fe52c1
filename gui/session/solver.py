"""Keeps the present tab's answer up to date.

A board is only ever shown with its own answer, or with none. After an edit the last such pair stays for a moment,
in which the new answer usually arrives; so painting does not flicker, and nothing stale passes for current.
"""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal, Slot

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.grid.board import Cell
from engine.model.result import Step
from gui.drawing.scene import Overlay, Scene
from gui.session.display import Display, DisplayOptions, make_display
from gui.session.latest import Latest
from gui.session.presenters import Presenter
from gui.session.solved_board import Question
from gui.session.worker import Job, Worker
from gui.session.workspace import Workspace

_GRACE_MS = 45
_LIVE_CELLS = 3000 * 3000
"""A larger board is solved when a stroke ends, not at every move of the mouse."""


@dataclass(frozen=True)
class Insight:
    sentence: Words
    overlay: Overlay


class BackgroundSolver(QObject):
    shown = Signal()
    explained = Signal()
    clicks_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.worker = Worker(self)
        self.scene: Scene
        self.display: Display | None = None
        """What `scene` shows, or None while the answer is awaited."""
        self.insight: Insight | None = None
        self.cancelled = False
        self.presenter = Presenter(workspace)
        """The page in sight says through this what is to be shown."""
        self._workspace, self._inspecting = workspace, False
        self._asked: tuple[Question, DisplayOptions] | None = None
        self._pointed: Cell | None = None
        self._latest = Latest(self, _GRACE_MS)
        self._latest.expired.connect(self._show_unanswered)
        workspace.switched.connect(self._start_afresh)
        workspace.changed.connect(self.refresh)
        workspace.drafted.connect(self.refresh)

    @property
    def current(self) -> Display | None:
        """The display, if it answers the board as it is now."""
        return self.display if self.display and self.display.question == self._workspace.question() else None

    def spelling_at(self, cell: Cell) -> str | None:
        """Return what a cell shows, which a step or a wrong guess may have changed, or None if it is off the board."""
        document, display = self._workspace.document, self.current
        if display and display.solved and display.scene.picture is not display.solved.picture:
            board = display.scene.board
            return board.spell(int(board.cells[cell])) if board.box.holds(*cell) else None
        return document.board.spell(document.value_at(cell)) if document.board.box.holds(*cell) else None

    @property
    def about_to_show(self) -> bool:
        return self._latest.in_grace

    @property
    def settled(self) -> bool:
        return self.current is not None and self._latest.caught_up and not self._workspace.document.busy

    def present(self, presenter: Presenter) -> None:
        if presenter is not self.presenter:
            self.presenter, self._pointed = presenter, None
            presenter.changed.connect(self.refresh, Qt.ConnectionType.UniqueConnection)
            self.refresh()
            self.shown.emit()  # The answer may stay as it is, while what surrounds it changes.

    @property
    def inspecting(self) -> bool:
        """Whether a click asks about a cell, and does not paint it."""
        return self.presenter.inspecting or self._workspace.tab.text is not None

    @property
    def has_nothing_to_draw(self) -> bool:
        """Whether the input is a text, and neither a replay nor an output gives a board."""
        options = self.display.options if self.display else DisplayOptions()
        return self._workspace.tab.text is not None and not (options.backdrop or options.comparison)

    def _start_afresh(self) -> None:
        self._asked = self._pointed = None
        self._latest.ask()
        self._show_unanswered()

    def retry(self) -> None:
        self._asked = None
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        if self.inspecting != self._inspecting:
            self._inspecting = self.inspecting
            self.explain(None)
            self.clicks_changed.emit()
        question = self._workspace.question()
        asked = question, (options := self.presenter.options(question))
        if asked == self._asked:
            return
        self._asked, self.cancelled = asked, False
        serial = self._latest.ask()
        solved = self.display.solved if self.display and self.display.question == question else None
        large = question.picture.board.cells.size > _LIVE_CELLS
        # During a stroke the running job may finish, or a fast hand would never see an answer.
        if solved is None and (large or not question.patches):
            self.worker.cancel()
        if solved is None and large:
            self._show_unanswered()
            if question.patches:
                return
        elif solved is None:
            self._latest.allow_grace()
        arrived = partial(self._arrive, serial)
        failed = partial(self._fail, serial, question, options)
        self.worker.submit(
            Job(msg("Solving"), partial(make_display, question, options, solved), arrived, failed, "solve")
        )

    def _show_unanswered(self) -> None:
        self.scene, self.display, self.insight = self._workspace.question().unanswered, None, None
        self._latest.clear()
        self.shown.emit()

    def _arrive(self, serial: int, display: Display) -> None:
        if not self._latest.accept(serial):
            return
        if not self.display or self.display.explain is not display.explain:
            self.insight = None
        if self.display and self.display.options.step != display.options.step:
            self._pointed = None  # A cell that was clicked at one step would only clutter the next.
        self.scene, self.display = display.scene, display
        if not self.current:
            self._latest.allow_grace()
        self.shown.emit()
        self.explain(self._pointed)
        if self.current and display.step and display.step.counted_moves is not None:
            self._workspace.tab.keep_moves(display.step.counted_moves, display.options.moves or ())

    def _fail(self, serial: int, question: Question, options: DisplayOptions, error: GridError | None) -> None:
        if error:
            self._arrive(serial, Display(question, options, question.unanswered, error=error))
        elif self._latest.is_newest(serial):
            self.cancelled = True
            self._show_unanswered()

    @property
    def inspected(self) -> Cell | None:
        """The cell that `insight` is about."""
        return self._pointed if self.insight else None

    def explain(self, cell: Cell | None) -> None:
        """Ask what a cell means for the answer."""
        self._pointed, display = cell, self.current
        explain = display.explain if display and not display.question.patches else None
        if cell is None or explain is None or not self.scene.board.box.holds(*cell):
            self._set_insight(None)
            return

        def work() -> Insight:
            step: Step = explain(*cell)
            return Insight(step.sentence, Overlay.of(step.marks))

        def done(insight: Insight) -> None:
            if self._pointed and self.display and self.display.explain is explain:
                self._set_insight(insight)

        self.worker.submit(Job(msg("Solving"), work, done, self._workspace.complain, "explain"))

    def _set_insight(self, insight: Insight | None) -> None:
        if insight is not self.insight:
            self.insight = insight
            self.explained.emit()
