"""Keeps the present tab's answer up to date.

A board is only ever shown with its own answer, or with none. After an edit the last such pair stays for a moment,
in which the new answer usually arrives; so painting does not flicker, and nothing stale passes for current.
"""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.grid.board import Cell, Notation
from engine.model.result import Step, Steps
from engine.problems.catalog import NO_PROBLEM
from gui.drawing.scene import Overlay, Scene
from gui.session.display import Display, DisplayOptions, make_display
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


@dataclass(frozen=True)
class Watched:
    """A place in the replay of the user's program."""

    blank: Steps
    """What is shown for any other question, while that one's replay is on its way."""
    question: Question | None = None
    steps: Steps | None = None
    index: int = 0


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
        self.stepping = self.playing = self.practising = self.checking = self.watching = False
        self._watched: Watched | None = None
        self._clicks_inspect = False
        self._workspace = workspace
        self._asked: tuple[Question, DisplayOptions] | None = None
        self._serial = self._shown_serial = 0
        self._pointed: Cell | None = None
        self._grace = QTimer(self, singleShot=True, interval=_GRACE_MS)
        self._grace.timeout.connect(self._show_unanswered)
        workspace.switched.connect(self._start_afresh)
        workspace.changed.connect(self.refresh)
        workspace.drafted.connect(self.refresh)

    @property
    def current(self) -> Display | None:
        """The display, if it answers the board as it is now."""
        return self.display if self.display and self.display.question == self.question() else None

    def spelling_at(self, cell: Cell) -> str | None:
        """Return what a cell shows, which a step or a wrong guess may have changed, or None if it is off the board."""
        document, display = self._workspace.document, self.current
        if display and display.solved and display.scene.picture is not display.solved.picture:
            board = display.scene.board
            return board.spell(int(board.cells[cell])) if board.box.holds(*cell) else None
        return document.board.spell(document.value_at(cell)) if document.board.box.holds(*cell) else None

    @property
    def about_to_show(self) -> bool:
        return self._grace.isActive()

    @property
    def settled(self) -> bool:
        return self.current is not None and self._shown_serial == self._serial and not self._workspace.document.busy

    def question(self) -> Question:
        tab = self._workspace.tab
        document, candidates = tab.document, tuple(self._workspace.problems) if tab.problem is NO_PROBLEM else ()
        notation = (document.sheet.notation if candidates else None) or Notation()
        settings = tuple(tab.settings.items())
        return Question(document.picture, document.patches, tab.problem, settings, tab.fields, candidates, notation)

    def _options(self, question: Question) -> DisplayOptions:
        tab, watched = self._workspace.tab, self._watched
        if self.watching and watched:
            replay = watched.steps if watched.question == question else None
            return DisplayOptions(step=watched.index if replay else 0, replay=replay or watched.blank)
        at = tab.exploring
        choice = 0 if tab.document.patches else at.choice  # A board that is being drawn on has its own answers.
        step, moves = at.step if self.stepping else None, at.moves if self.playing else None
        hidden = self.practising and not at.revealed and tab.problem is not NO_PROBLEM
        comparison = at.comparison if self.checking and not tab.document.patches else None
        return DisplayOptions(tab.layers, choice, step, moves, tab.guess, hidden, at.table, comparison)

    def set_mode(self, stepping: bool, playing: bool, practising: bool, checking: bool, watching: bool) -> None:
        if (stepping, watching) != (self.stepping, self.watching):
            self._pointed = None
        self.stepping, self.playing, self.practising, self.checking = stepping, playing, practising, checking
        turned, self.watching = watching != self.watching, watching
        self.refresh()
        if turned:  # The answer may stay as it is, while what surrounds it changes.
            self.shown.emit()

    def watch(self, watched: Watched | None) -> None:
        """Show this in place of the answer, while the "My code" page is open."""
        self._watched = watched
        if not (watched and watched.steps):
            self.inspect_on_click(False)
        self.refresh()

    @property
    def inspecting(self) -> bool:
        """Whether a click asks about a cell, and does not paint it."""
        return self.stepping or (self.watching and self._clicks_inspect)

    def inspect_on_click(self, inspects: bool) -> None:
        if inspects != self._clicks_inspect:
            self._clicks_inspect = inspects
            self.explain(None)
            self.clicks_changed.emit()

    def _start_afresh(self) -> None:
        self._asked = self._pointed = None
        self._serial += 1
        self._show_unanswered()

    def retry(self) -> None:
        self._asked = None
        self.refresh()

    def refresh(self) -> None:
        question = self.question()
        asked = question, (options := self._options(question))
        if asked == self._asked:
            return
        self._asked, self.cancelled = asked, False
        self._serial += 1
        solved = self.display.solved if self.display and self.display.question == question else None
        large = question.picture.board.cells.size > _LIVE_CELLS
        # During a stroke the running job may finish, or a fast hand would never see an answer.
        if solved is None and (large or not question.patches):
            self.worker.cancel()
        if solved is None and large:
            self._show_unanswered()
            if question.patches:
                return
        elif solved is None and not self._grace.isActive():
            self._grace.start()
        arrived = partial(self._arrive, self._serial)
        failed = partial(self._fail, self._serial, question, options)
        self.worker.submit(
            Job(msg("Solving"), partial(make_display, question, options, solved), arrived, failed, "solve")
        )

    def _show_unanswered(self) -> None:
        self._grace.stop()
        self.scene, self.display, self.insight = self.question().unanswered, None, None
        self._shown_serial = self._serial
        self.shown.emit()

    def _arrive(self, serial: int, display: Display) -> None:
        if serial < self._shown_serial:
            return
        if not self.display or self.display.explain is not display.explain:
            self.insight = None
        if self.display and self.display.options.step != display.options.step:
            self._pointed = None  # A cell that was clicked at one step would only clutter the next.
        self.scene, self.display, self._shown_serial = display.scene, display, serial
        self._grace.stop()
        if not self.current:
            self._grace.start()
        self.shown.emit()
        self.explain(self._pointed)

    def _fail(self, serial: int, question: Question, options: DisplayOptions, error: GridError | None) -> None:
        if error:
            self._arrive(serial, Display(question, options, question.unanswered, error=error))
        elif serial == self._serial:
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
