"""The main window. It wires the parts together."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QToolBar, QWidget

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.formats.reading_choice import Reading
from engine.forms.form import InputForm
from engine.model.problem import Problem
from engine.problems.catalog import is_built_in
from engine.problems.listing import ENTRIES
from gui.app import collector
from gui.app.availability import update_actions
from gui.app.menu_commands.board import BoardCommands
from gui.app.menu_commands.edit import EditCommands
from gui.app.menu_commands.export import ExportCommands
from gui.app.menu_commands.file import FileCommands
from gui.app.menu_commands.solve import SolveCommands
from gui.app.menu_commands.view import ViewCommands
from gui.app.menus import Menus
from gui.app.splitting import Split
from gui.canvas.pasting import Paster
from gui.canvas.toolbox import Toolbox
from gui.canvas.view import Canvas
from gui.files.clipboard import Clipboard
from gui.files.code_drafts import Draft
from gui.files.exercises import ExerciseOpener
from gui.files.file_problems import remember_the_problem
from gui.files.last_tabs import LastTabs
from gui.files.opening import Opener
from gui.files.recovery import Recovery
from gui.files.saving import Saver
from gui.files.watching import Watcher
from gui.pages.answer.page import AnswerPage
from gui.pages.holders import CodeHolder, PageHolder
from gui.panels.brush import BrushPalette
from gui.panels.legend import LegendStrip
from gui.panels.notices import NoticeBar
from gui.panels.side import SidePanel
from gui.panels.status import Caption, StatusBar
from gui.panels.tabs import TabRow
from gui.session.presenters import Presenter
from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.worker import Worker
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions
from gui.widgets.layouts import column_of
from resources import FOLDER

if TYPE_CHECKING:
    from gui.pages.code.page import CodePage
    from gui.pages.steps.page import StepsPage

_IDLE_MS = 300
"""How long after the start the first frame is surely on screen."""


class Window(QMainWindow):
    def __init__(self, problem: Problem | None = None, problem_file: Path | None = None) -> None:
        super().__init__()
        self._take_over_collecting()
        self._released = False
        self.settings = settings = Settings()
        self.look = look = Look(self)
        look.set_language(settings.text("language"))
        look.set_theme(settings.text("theme"))
        look.set_origin(settings.origin)

        self.workspace = workspace = Workspace(self, settings)
        workspace.practising = settings.switch("practice")
        self.solver = solver = BackgroundSolver(workspace)
        self.opener = Opener(self, workspace, look, settings, self._choose_reading, self._ask_form)
        if problem and not is_built_in(problem):
            workspace.add_problem(problem, problem_file or Path(problem.id))
        self.opener.open_example(problem or ENTRIES[0].load(), placeholder=True)
        self.exercises = ExerciseOpener(self, workspace, self.opener, look)
        self.toolbox = toolbox = Toolbox(workspace)
        self.saver = Saver(self, workspace, look, settings)
        self.watcher = Watcher(workspace, self.saver)
        self.recovery = Recovery(workspace)
        self.last_tabs = LastTabs(workspace, self.opener, self.recovery)
        self.clipboard = Clipboard(workspace, solver, self._choose_reading)
        self.canvas = Canvas(workspace, solver, toolbox, look)
        self.side = SidePanel(workspace, look)
        self.named_actions = Actions(self, look)
        self._answering = Presenter(workspace, lambda: toolbox.tool == "play")
        self.steps_holder, self.code_holder = PageHolder(self._make_steps_page), CodeHolder(self._make_code_page)
        self._add_menus()
        self._lay_out()
        solver.present(self._answering)
        self._connect()
        self._restore_layout()
        self.canvas.setFocus()

    def open_at_start(self, paths: Sequence[Path], problem: Problem | None) -> None:
        """Open the last run's tabs, then these files, then any work that a crash left, each in front of the last."""
        example, opener = self.workspace.tab, self.opener

        def go_on_as_before() -> None:
            opener.drop_placeholder()
            if not paths and self.workspace.tab.exercise and self.settings.switch("code/shown"):
                self.side.pages.setCurrentWidget(self.code_holder)

        self.last_tabs.restore(partial(self.workspace.show, example) if problem and not paths else go_on_as_before)
        for path in paths:
            opener.open_file(path, problem)
        self.recovery.restore(opener.drop_placeholder)
        QTimer.singleShot(_IDLE_MS, self, self.workspace.library.read_ahead)

    def _take_over_collecting(self) -> None:
        collector.stop_automatic()
        timer = QTimer(self, interval=collector.INTERVAL_MS)
        timer.timeout.connect(collector.collect_what_is_due)
        timer.start()

    def _add_menus(self) -> None:
        workspace, solver, toolbox, look = self.workspace, self.solver, self.toolbox, self.look
        opener, clipboard, canvas = self.opener, self.clipboard, self.canvas
        self.file_commands = FileCommands(
            self, workspace, opener, self.exercises, self.saver, clipboard, look, self._save_code
        )
        self.board_commands = BoardCommands(self, workspace, toolbox, look)
        export = ExportCommands(self, workspace, solver, look, self.settings)
        edit = EditCommands(workspace, solver, toolbox, canvas, self.side, look)
        solve = SolveCommands(
            workspace, solver, toolbox, canvas, self.side, self.code_holder, opener, self.exercises, self.settings
        )
        self.side.picker.picked.connect(solve.take_up)
        self.menus = menus = Menus(self, self.named_actions, look, self.settings)
        menus.add_file(self.file_commands, export, opener)
        with self.named_actions.needing_a_board():
            menus.add_edit(edit, export, clipboard, Paster(workspace, toolbox, clipboard, opener, self.exercises))
            menus.add_board(self.board_commands)
        self.named_actions.of_the_board -= {"paste", "back out"}
        self.named_actions.of_the_board |= {"save as", "export"}
        menus.add_view(ViewCommands(self, workspace, look, self.settings), canvas)
        menus.add_solve(solve, clipboard, opener)
        menus.add_help()

    def _lay_out(self) -> None:
        workspace, solver, look, actions = self.workspace, self.solver, self.look, self.named_actions
        self.toolbar = QToolBar(self, movable=False, iconSize=QSize(22, 22))
        self.toolbar.toggleViewAction().setVisible(False)
        look.bind(msg("Tools"), self.toolbar.setAccessibleName)
        self.menus.fill_toolbar(self.toolbar)
        self.brushes = BrushPalette(workspace, self.toolbox, look)
        self.brushes.respelling_wanted.connect(self.board_commands.respell)
        self.toolbar.addWidget(self.brushes)
        self.addToolBar(self.toolbar)
        self.tabs, self.notices = TabRow(workspace, actions, look), NoticeBar(self.canvas, workspace, look)
        self.caption, self.legend = Caption(solver, self.toolbox, self.opener, look), LegendStrip(solver, look)
        middle = QWidget()
        column_of(self.tabs, (self.code_holder.around_board, 1), self.caption, within=middle, spacing=0)
        self.code_holder.surround(self.canvas, self.legend)
        self.answer = AnswerPage(workspace, solver, actions, look)
        for page, title in (
            (self.answer, msg("Answer")),
            (self.steps_holder, msg("Steps")),
            (self.code_holder, msg("Code")),
        ):
            self.side.add_page(page, title)
        self.splitter = Split(middle, self.side)
        self.setCentralWidget(self.splitter)
        self.status = StatusBar(workspace, solver, self.canvas, actions, look)
        self.setStatusBar(self.status)
        self.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        self.setAcceptDrops(True)

    def _choose_reading(self, readings: Sequence[Reading]) -> int | None:
        from gui.dialogs.readings import choose_reading

        return choose_reading(self, self.look, readings)

    def _ask_form(self, reason: Words, first_try: str) -> InputForm | None:
        from gui.dialogs.input_form import ask_form

        return ask_form(self, self.look, reason, first_try)

    def _make_steps_page(self) -> "StepsPage":
        from gui.pages.steps.page import StepsPage

        return StepsPage(self.workspace, self.solver, self.named_actions, self.look)

    def _make_code_page(self) -> "CodePage":
        from gui.files.code_keeping import CodeKeeper
        from gui.pages.code.page import CodePage

        keeper = CodeKeeper(self, self.workspace, self.recovery, self.watcher, self.look, self.settings)
        self.saver.code = keeper
        return CodePage(
            self.workspace,
            self.solver,
            self.canvas,
            keeper,
            self.exercises,
            self.named_actions,
            self.look,
            self.settings,
        )

    def _recover_code(self, draft: Draft, file: Path) -> None:
        if exercise := self.code_holder.page.keeper.take_up(draft, file):
            words = msg("Recovered unsaved code of “{name}” from the last run.", name=exercise.title)
            buttons = [(msg("Show"), partial(self.exercises.open, exercise))]
            self.workspace.tell(Notice(words, f"recovered code {id(exercise)}", None, buttons=buttons))

    def _save_code(self) -> bool:
        if unsaved := self.code_holder.isVisible() and self.code_holder.page.keeper.code.modified:
            self.code_holder.page.keeper.save()
        return unsaved

    def _turn_page(self) -> None:
        holder = self.side.pages.currentWidget()
        if holder is self.steps_holder:
            self.workspace.leaving.emit()
            self.workspace.tab.mark_used()
        if holder is self.code_holder:
            self.workspace.withdraw(f"recovered code {id(self.workspace.tab.exercise)}", None)
        presenter = holder.page.presenter if isinstance(holder, PageHolder) else self._answering
        self.code_holder.show_around_board(holder is self.code_holder)
        self.caption.setVisible(holder is not self.code_holder)
        self.splitter.make_room(presenter.shows_steps)
        self.solver.present(presenter)
        self._refresh()

    def _follow_origin(self) -> None:
        """Count rows and columns as the user prefers, unless the steps on show hold only for one way."""
        if display := self.solver.display:
            needed = display.steps.origin if display.steps else None
            self.named_actions["count from 0"].setEnabled(needed is None)
            origin = self.settings.origin if needed is None else needed
            if origin != self.look.style.origin:
                self.look.set_origin(origin)

    def _connect(self) -> None:
        workspace = self.workspace
        for signal in (workspace.changed, workspace.pointed, self.solver.shown, self.toolbox.changed):
            signal.connect(self._refresh)
        self.solver.shown.connect(self._follow_origin)
        self.look.follow(self._refresh)
        self.side.pages.currentChanged.connect(self._turn_page)
        workspace.switched.connect(self._focus_board)
        self.tabs.close_wanted.connect(self.file_commands.close_tab)
        self.tabs.case_wanted.connect(self.board_commands.show_case)
        self.answer.resize_wanted.connect(self.board_commands.resize)
        self.answer.offers.list_wanted.connect(self.side.picker.showPopup)
        self.answer.problem_wanted.connect(self.side.choose)
        self.answer.example_wanted.connect(self.opener.open_example)
        self.side.chosen.connect(self.board_commands.keep_the_colours)
        self.side.chosen.connect(self.board_commands.read_as_the_problem_s_input)
        self.side.chosen.connect(lambda: remember_the_problem(self.settings, workspace.tab))
        self.opener.form_wanted.connect(self.board_commands.ask_and_change_form)
        self.tabs.bar.tabBarDoubleClicked.connect(lambda at: self.file_commands.rename_tab() if at >= 0 else None)
        self.exercises.page_wanted.connect(lambda: self.side.pages.setCurrentWidget(self.code_holder))
        self.exercises.review_wanted.connect(lambda *which: self.code_holder.page.commands.review(*which))
        self.recovery.code_found.connect(self._recover_code)
        self.saver.saved.connect(self.opener.remember)

    def _focus_board(self) -> None:
        if not self.tabs.bar.hasFocus():
            self.canvas.setFocus()

    def _restore_layout(self) -> None:
        geometry, split = self.settings.value("geometry"), self.settings.value("split")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(QSize(1240, 760).boundedTo(self.screen().availableSize() * 0.96))
        if isinstance(split, QByteArray):
            self.splitter.restoreState(split)

    def _refresh(self) -> None:
        document, may_play = self.workspace.document, self.solver.presenter is self._answering
        if self.toolbox.tool == "play" and not (may_play and self.workspace.tab.problem.play_label):
            self.toolbox.choose("pencil")
        self.solver.refresh()
        update_actions(self.named_actions, self.workspace, self.solver, self.toolbox)
        self.setWindowTitle(self.look.say(document.title).replace("[*]", "[*][*]") + "[*] — Gridwright")
        self.setWindowModified(document.modified)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the focus to the board on Enter in a field, which would otherwise swallow the tools' keys."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.canvas.hasFocus():
            self.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            self.exercises.open_text(event.mimeData().text())
        elif self.code_holder.isVisible():
            self.code_holder.page.take_files(paths, self.opener.open_file)
        else:
            self.opener.open_files(paths)
        event.setDropAction(Qt.DropAction.CopyAction)  # A move would make the source delete what was dragged.
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._released:
            self.workspace.leaving.emit()
            pastes = (tab for tab in self.workspace.tabs if tab.document.is_unsaved_paste and not tab.document.busy)
            settled: dict[object, object] = {tab: tab.document.requests for tab in pastes}
            self.saver.release(None, partial(self._keep_tabs, settled), settled)
        event.setAccepted(self._released)

    def _keep_tabs(self, settled: dict[object, object]) -> None:
        """Store the tabs and close. If that fails, pasted boards are asked about like any other unsaved work."""
        self.workspace.library.store()
        try:
            self.last_tabs.store()
        except GridError:
            for tab in self.workspace.tabs:
                if tab.document.is_unsaved_paste:
                    tab.document.saved_state = object()
                    settled.pop(tab, None)
            self.saver.release(None, self._release, settled)
        else:
            self._release()

    def _release(self) -> None:
        self._released = True
        self.settings.setValue("geometry", self.saveGeometry())
        self.settings.setValue("split", self.splitter.usual_state)
        self.settings.setValue("code/shown", self.side.pages.currentWidget() is self.code_holder)
        self.settings.sync()
        self.stop_work()
        self.recovery.close()
        QTimer.singleShot(0, self, self.close)

    def stop_work(self) -> None:
        for timer in self.findChildren(QTimer):
            timer.stop()
        for worker in self.findChildren(Worker):
            if worker is not self.recovery.worker:
                worker.stop()
