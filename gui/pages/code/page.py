"""The page itself: the source and what it is checked against, the result card, and the buttons that run it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QProgressBar, QPushButton, QSizePolicy, QSplitter, QWidget

from engine.base.text import Words, joined, msg
from engine.exercises.setup import folder_named
from engine.judge.process import Verdict
from engine.languages.registry import is_source_name
from engine.model.marks import Role
from engine.model.problem import LEETCODE
from gui.canvas.view import Canvas
from gui.files.code_keeping import CodeKeeper
from gui.files.exercises import ExerciseOpener
from gui.pages.code.call_boards import CallBoards
from gui.pages.code.card import ResultCard
from gui.pages.code.carrying import CarryButton
from gui.pages.code.controls import ReplayControls
from gui.pages.code.editor import Editor
from gui.pages.code.head import SourceHead
from gui.pages.code.objection import Objection
from gui.pages.code.options import OptionsForm
from gui.pages.code.reference_board import ReferenceBoard
from gui.pages.code.runs import Runs
from gui.pages.code.strip import TableStrip
from gui.pages.code.suite_commands import SuiteCommands
from gui.pages.code.suite_list import SuiteList
from gui.pages.code.writes import WriteList
from gui.panels.text_input import TextInput
from gui.session.code_presenter import CodePresenter
from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions
from gui.widgets.controls import emphasise
from gui.widgets.layouts import GAP, column_of, extend, row_of
from gui.widgets.page import Page

_WITH_CARD, _WITH_OPTIONS = [1200, 800], [700, 1300]
_LEAST_CARD_HEIGHT = 170
_CODE = re.compile(
    r"^[ \t]*(?:import |from \S+ import |#include|def |class |public |function |const |print\()", re.MULTILINE
)


class CodePage(QWidget):
    """The Code page. The window places `strip`, `text_input`, `reference`, `calls` and `controls` around the board."""

    def __init__(
        self,
        workspace: Workspace,
        solver: BackgroundSolver,
        canvas: Canvas,
        keeper: CodeKeeper,
        exercises: ExerciseOpener,
        actions: Actions,
        look: Look,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._workspace, self._solver, self._look = workspace, solver, look
        self.keeper, self._solution = keeper, keeper.solution
        self._exercises, self.form = exercises, OptionsForm(workspace, self._solution, look, settings)
        self.runs = runs = Runs(self, workspace, keeper, exercises, self.form, look)
        self.suite, self.runner, self.searcher = runs.suite, runs.runner, runs.searcher
        self.presenter = presenter = CodePresenter(workspace, self.runner, self.searcher)
        self.commands = SuiteCommands(self, workspace, self._solution, exercises, look)
        self.tests = SuiteList(workspace, self._solution, self.suite, self.commands, look)
        self.text_input, self.carry = TextInput(self, workspace, look), CarryButton(self, workspace, keeper, look)
        self.head, self.editor = SourceHead(workspace, keeper, look), Editor(look)
        self.writes = WriteList(presenter, solver, look)
        self.card = ResultCard(workspace, self.runner, self.searcher, self.suite, presenter, look, settings)
        self.objection = Objection(self.card, workspace, self._solution, self.searcher, canvas, look)
        self.card.add_to_the_buttons(self.objection)
        self._inferred_from: object = None
        self.strip, self.calls = TableStrip(presenter, look), CallBoards(presenter, look)
        self.reference = ReferenceBoard(lambda: canvas.viewport, look)
        canvas.painted.connect(self.reference.update)
        self.controls = ReplayControls(workspace, self.runner, presenter, solver, actions, look)
        self.run, self.search, self.cancel, self.more = (QPushButton() for _ in range(4))
        self.earlier_cases, self.progress, self.bottom = QCheckBox(), QProgressBar(), Page()
        self._split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._other_sizes = _WITH_OPTIONS
        """The heights of the source and of what is under it, for when the options are next folded or unfolded."""
        self._lay_out()
        self._connect()
        self.editor.show_code(keeper.code)
        look.bind(msg("Find a failing board"), self.search.setText)
        look.bind(msg("Stop"), self.cancel.setText)
        look.bind(msg("Progress"), self.progress.setAccessibleName)
        look.bind(msg("Give it the earlier cases too"), self.earlier_cases.setText)
        look.follow(lambda: self.run.setToolTip(actions["run"].toolTip()))
        look.follow(lambda: self.search.setToolTip(actions["check"].toolTip()))
        look.follow(self._refresh)

    def _lay_out(self) -> None:
        upper, split = QWidget(), self._split
        parts = self.head, self.carry, (self.editor, 1), self.writes, self.tests, self.earlier_cases
        column_of(*parts, within=upper, spacing=4)
        emphasise(self.run)
        self.run.setMinimumWidth(90)
        self.more.setCheckable(True)
        self.progress.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.bottom.setMinimumHeight(_LEAST_CARD_HEIGHT)
        extend(self.bottom.column, self.card, self.form, GAP)
        self.bottom.foot.addLayout(row_of(self.run, self.search, (self.progress, 100), self.cancel, GAP, self.more))
        for layout in (self.bottom.column, self.bottom.foot):
            layout.setContentsMargins(2, 4, 2, 0)
        split.addWidget(upper)
        split.addWidget(self.bottom)
        split.setSizes(_WITH_CARD)
        column_of(split, within=self, margins=(8, 6, 8, 6))
        self.reference.hide()
        self.calls.hide()

    def _connect(self) -> None:
        keeper, editor, solution, workspace = self.keeper, self.editor, self._solution, self._workspace
        self.run.clicked.connect(lambda: self.runs.stop() if self.runs.can_stop else self.runs.start())
        self.search.clicked.connect(self.runs.start_search)
        self.cancel.clicked.connect(self.searcher.worker.cancel)
        self.more.toggled.connect(self._fold)
        self.earlier_cases.clicked.connect(self.runs.give_earlier_cases)
        self.head.against.activated.connect(lambda: self._ask_for_a_reference(workspace.tab.comparing))
        self.searcher.progressed.connect(self._show_progress)
        editor.edited.connect(self.card.keep_the_failure)  # Before the edit takes it away.
        editor.edited.connect(keeper.edit)
        for signal in (self.runs.starting, solution.replaced, solution.switched):
            signal.connect(self.card.forget_the_failure)
        editor.pasted_whole.connect(self._paste)
        self.head.paste.clicked.connect(lambda: self._paste(QApplication.clipboard().text()))
        self.tests.chosen.connect(self.runs.choose)
        self.commands.changed.connect(self.runs.try_the_new_version)
        self.runs.starting.connect(lambda: self.more.setChecked(False))
        self.runs.searching.connect(self._ask_for_a_reference)
        self.runs.test_shown.connect(lambda: self.presenter.prefer_wrong_cells(True))
        self.objection.answered.connect(self.runs.start_search)
        solution.changed.connect(self._follow_the_rules)
        self.card.allow.clicked.connect(self._allow_the_difference)
        self.card.type_expected.clicked.connect(self.commands.type_expected)
        editor.save_as_wanted.connect(partial(keeper.save, elsewhere=True))
        editor.line_clicked.connect(self.presenter.go_to_line)
        solution.changed.connect(lambda: editor.show_code(keeper.code))
        for signal in (solution.changed, workspace.changed, self.presenter.changed, self.suite.changed):
            signal.connect(self._refresh)
        workspace.switched.connect(self._infer_form, Qt.ConnectionType.QueuedConnection)  # Once a new tab is set up.
        for signal in (self._solver.shown, self.presenter.changed):
            signal.connect(self._show_beside_the_board)

    def _paste(self, text: str) -> None:
        """Take a text as the code, unless it is a problem's examples with no code around them."""
        if _CODE.search(text):
            self.keeper.paste(text)
        else:
            self._exercises.take_text(text, partial(self.keeper.paste, text), self._solution.exercise)

    def take_files(self, paths: Sequence[Path], open_board: Callable[[Path], object]) -> None:
        """Take dropped files: a source as the code, outputs and examples as tests, and the rest as boards."""
        others = [path for path in paths if not is_source_name(path)]
        for path in (path for path in paths if path not in others):
            self.keeper.open(path)
        if others and not any(map(folder_named, others)):
            self.commands.add_files(others, lambda: [*map(open_board, others)])
        else:
            for path in others:
                open_board(path)

    def _allow_the_difference(self) -> None:
        trial = self.presenter.trial
        if remedy := trial and trial.near_miss and trial.near_miss.remedy:
            self._solution.set_up(**remedy._asdict())
            self.runs.start()
        else:
            self.more.setChecked(True)
            self.form.checker.setFocus()

    def _ask_for_a_reference(self, is_wanted: bool = True) -> None:
        terms = self._solution.terms(self._workspace.tab)
        if is_wanted and not (terms.problem or terms.referees.reference):
            self.more.setChecked(True)
            self.form.reference.setFocus()
        self._infer_form()

    def _infer_form(self) -> None:
        if self.more.isChecked():
            self.searcher.infer(self.form.show_inferred)

    def _follow_the_rules(self) -> None:
        exercise = self._solution.exercise
        sources = self._solution.corrections, exercise.setup.generator, [each.digest for each in exercise.tests]
        if self.more.isChecked() and sources != self._inferred_from:
            self._inferred_from = sources
            self._infer_form()

    def _fold(self) -> None:
        sizes, self._other_sizes = self._other_sizes, self._split.sizes()
        self._split.setSizes(sizes)
        self._refresh()
        self._infer_form()
        self.bottom.scroller.verticalScrollBar().setValue(0)

    def _show_progress(self, fraction: float, doing: Words) -> None:
        self.progress.setValue(round(100 * fraction))
        self.progress.setFormat(self._look.say(doing))

    def showEvent(self, event: QEvent) -> None:
        self.runner.set_in_sight(True)

    def hideEvent(self, event: QEvent) -> None:
        self.runner.set_in_sight(False)

    def _show_beside_the_board(self) -> None:
        display, presenter = self._solver.display, self.presenter
        is_replayed = (
            self._solver.presenter is presenter and self.runner.live and bool(display and display.options.replay)
        )
        self.reference.show_display(display if is_replayed else None)
        # While a stroke is being traced they stay, as the board must not move under the pencil.
        is_kept = self.reference.isVisible() and not presenter.replay
        comparison = presenter.replay and presenter.replay.comparison
        self.reference.setVisible(
            is_replayed and presenter.view.beside and bool(is_kept or (comparison and comparison.has_a_board))
        )
        self.calls.setVisible(is_replayed and presenter.shows_calls and self.reference.isHidden())

    @property
    def _takes_earlier_cases(self) -> bool:
        tab, judge = self._workspace.tab, self._workspace.tab.problem.judge
        return tab.document.case > 0 and (not tab.judged_by or judge.form.several or judge.site == LEETCODE)

    def _refresh(self) -> None:
        say, searching, unfolded = self._look.say, self.searcher.running, self.more.isChecked()
        tests = self._solution.exercise.tests
        self.run.setText(say(msg("Stop") if self.runs.can_stop else msg("Run the tests") if tests else msg("Run")))
        self.editor.takes_pastes_whole = self.keeper.is_pasted
        self.tests.setVisible(not unfolded)
        self.earlier_cases.setChecked(self._workspace.tab.earlier_cases)
        for button in (self.run, self.search):
            button.setEnabled(bool(self._solution.program))
            button.setVisible(not searching)
        for widget in (self.progress, self.cancel):
            widget.setVisible(searching)
        unusual = 0 if unfolded else self.form.unusual
        more = msg("More ({n} set)", n=unusual) if unusual else msg("More")
        self.more.setText(say(joined(more, "▴" if unfolded else "▾")))
        self.card.setVisible(not unfolded or bool(self.searcher.searched.error))
        self.form.setVisible(unfolded)
        self.editor.setEnabled(not self._solution.command)
        self.earlier_cases.setVisible(self._takes_earlier_cases)
        trial = self.presenter.trial
        self.objection.not_legal.setVisible(not (trial and trial.verdict is Verdict.CE))
        self._mark_the_source()

    def _mark_the_source(self) -> None:
        if self.card.shows_an_earlier_failure:
            self.editor.light_the_blamed_lines()
            return
        trial, replay, told = self.presenter.trial, self.presenter.replay, self.presenter.narration
        faulty = (trial.crash.line if trial and trial.crash and not self._solution.command else None) or 0
        crashed, difference = range(faulty, faulty + 1), replay.difference if replay else None
        blamed = difference.source.lines if difference and difference.source and not faulty else crashed
        lit = told.lines if told and told.lines else crashed
        is_blamed = lit is crashed or (difference is not None and difference.moment == self.presenter.moment)
        warned = {*(alarm.line for alarm in (replay.alarms if replay else ())), faulty}
        self.editor.show_marks(lit, Role.WRONG if is_blamed else Role.ANSWER, warned, blamed)
