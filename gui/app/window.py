"""The main window. It wires the parts together."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QSplitter, QStackedWidget, QToolBar, QVBoxLayout, QWidget

from engine.base.text import msg
from engine.model.problem import Problem
from engine.problems.catalog import catalog
from gui.app import collector
from gui.app.availability import update_actions
from gui.app.menu_commands.board import Editor
from gui.app.menus import Menus
from gui.canvas.toolbox import Toolbox
from gui.canvas.view import Canvas
from gui.files.clipboard import Clipboard
from gui.files.opening import Opener
from gui.files.recovery import Recovery
from gui.files.saving import Saver
from gui.files.watching import Watcher
from gui.panels.answer import AnswerPage
from gui.panels.brush import add_brush
from gui.panels.notices import NoticeBar
from gui.panels.side import SidePanel
from gui.panels.status import Caption, StatusBar
from gui.panels.steps import StepsPage
from gui.panels.tabs import TabRow
from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.tab import Tab
from gui.session.worker import Worker
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions
from resources import FOLDER

if TYPE_CHECKING:
    from gui.dialogs.exporting import Exporter
    from gui.panels.check import CheckPage


class Window(QMainWindow):
    recent_menu: QMenu
    examples_menu: QMenu

    def __init__(self, problem: Problem | None = None, problem_file: Path | None = None) -> None:
        super().__init__()
        self._take_over_collecting()
        self._released = False
        self.settings = settings = Settings()
        self.look = look = Look(self)
        look.set_language(settings.text("language"))
        look.set_theme(settings.text("theme"))
        look.set_origin(int(settings.text("origin") != "0"))

        self.workspace = workspace = Workspace(self)
        self.solver = solver = BackgroundSolver(workspace)
        self.opener = Opener(self, workspace, look, settings)
        if problem and problem not in workspace.problems:
            workspace.add_problem(problem, problem_file or Path(problem.id))
        self.opener.open_example(problem or catalog()[0], placeholder=True)
        self.toolbox = toolbox = Toolbox(workspace)
        self.saver = Saver(self, workspace, look, settings)
        self.watcher = Watcher(workspace, self.saver)
        self.recovery = Recovery(workspace)
        self.editor = Editor(self, workspace, solver, toolbox, look)
        self.clipboard = Clipboard(self, workspace, solver, toolbox, self.opener, look)
        self.canvas = Canvas(workspace, solver, toolbox, look)
        self.named_actions = Actions(self, look)
        self._lay_out(Menus(self))
        self._connect()
        self._restore_layout()
        self.canvas.setFocus()

    def _take_over_collecting(self) -> None:
        collector.stop_automatic()
        timer = QTimer(self, interval=collector.INTERVAL_MS)
        timer.timeout.connect(collector.collect_what_is_due)
        timer.start()

    def _lay_out(self, menus: Menus) -> None:
        workspace, solver, look, named_actions = self.workspace, self.solver, self.look, self.named_actions
        self.toolbar = QToolBar(self, movable=False, iconSize=QSize(22, 22))
        self.toolbar.toggleViewAction().setVisible(False)
        look.bind(msg("Tools"), self.toolbar.setAccessibleName)
        menus.fill_toolbar(self.toolbar)
        add_brush(self.toolbar, workspace, self.toolbox, look)
        self.addToolBar(self.toolbar)
        self.tabs, self.notices = TabRow(workspace, named_actions, look), NoticeBar(workspace, look)
        self.caption, middle = Caption(solver, self.toolbox, look), QWidget()
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.tabs, self.notices, self.canvas, self.caption):
            column.addWidget(widget, int(widget is self.canvas))
        self.side = SidePanel(workspace, look)
        self.answer, self.steps = (
            AnswerPage(workspace, solver, named_actions, look),
            StepsPage(workspace, solver, named_actions, look),
        )
        self._check_holder = QStackedWidget()
        for page, title in (
            (self.answer, msg("Answer")),
            (self.steps, msg("Steps")),
            (self._check_holder, msg("Check my code")),
        ):
            self.side.add_page(page, title)
        self.splitter = QSplitter(childrenCollapsible=False)
        self.splitter.addWidget(middle)
        self.splitter.addWidget(self.side)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.setSizes([1000, 340])
        self.setCentralWidget(self.splitter)
        self.status = StatusBar(workspace, solver, self.canvas, named_actions, look)
        self.setStatusBar(self.status)
        self.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        self.setAcceptDrops(True)

    @cached_property
    def check(self) -> "CheckPage":
        """Made when first wanted, as it and the judge behind it are a tenth of the start-up."""
        from gui.panels.check import CheckPage

        page = CheckPage(self.workspace, self.look, self.settings)
        self._check_holder.addWidget(page)
        return page

    @cached_property
    def exporter(self) -> "Exporter":
        """Made when first wanted, too."""
        from gui.dialogs.exporting import Exporter

        exporter = Exporter(self, self.workspace, self.solver, self.look, self.settings)
        exporter.copied.connect(self.status.say_copied)
        return exporter

    def _turn_page(self) -> None:
        if self.side.pages.currentWidget() is self.steps:
            self.workspace.tab.mark_used()
        if self.side.pages.currentWidget() is self._check_holder:
            self.check.show()
        self._refresh()

    def _connect(self) -> None:
        workspace = self.workspace
        for signal in (workspace.changed, workspace.pointed, self.solver.shown, self.toolbox.changed):
            signal.connect(self._refresh)
        self.look.follow(self._refresh)
        self.side.pages.currentChanged.connect(self._turn_page)
        workspace.switched.connect(self._focus_board)
        self.tabs.close_wanted.connect(self.close_tab)
        self.tabs.case_wanted.connect(self.editor.show_case)
        self.answer.resize_wanted.connect(self.editor.resize)
        self.saver.saved.connect(self.opener.remember)
        self.clipboard.copied.connect(self.status.say_copied)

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
        document, stepping = self.workspace.document, self.side.pages.currentWidget() is self.steps
        if self.toolbox.tool == "play" and (stepping or not self.workspace.tab.problem.play_label):
            self.toolbox.choose("pencil")
        self.solver.set_mode(stepping, self.toolbox.tool == "play")
        update_actions(self.named_actions, self.workspace, self.solver, self.toolbox)
        self.setWindowTitle(self.look.say(document.title).replace("[*]", "[*][*]") + "[*] — Gridwright")
        self.setWindowModified(document.modified)

    def choose_tool(self, name: str) -> None:
        """Play starts afresh each time, and choosing it again leaves it."""
        if name == "play":
            self.show_page(0)
            self.workspace.tab.explore(replace(self.workspace.tab.exploring, moves=()))
        self.toolbox.choose("pencil" if name == self.toolbox.tool == "play" else name)
        self.canvas.setFocus()

    def show_page(self, index: int) -> None:
        self.side.pages.setCurrentIndex(index)
        (self.check.form.solution if self._check_holder.isVisible() else self.canvas).setFocus()

    def start_check(self) -> None:
        self.side.pages.setCurrentWidget(self._check_holder)
        self.check.start_search()

    def close_tab(self, tab: Tab) -> None:
        self.saver.release(tab, partial(self._remove_tab, tab))

    def _remove_tab(self, tab: Tab) -> None:
        if self.workspace.tabs == [tab]:
            self.opener.open_example(tab.problem, placeholder=True)
        if tab in self.workspace.tabs:
            self.workspace.remove(tab)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field gives the keys back to the board, as the field would swallow those of the tools."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self._check_holder.isAncestorOf(
            self.focusWidget()
        ):
            self.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        for path in paths:
            self.opener.open_file(path)
        if not paths:
            self.opener.open_text(event.mimeData().text())
        event.setDropAction(Qt.DropAction.CopyAction)  # A move would make the source delete what was dragged.
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._released:
            self.saver.release(None, self._release)
        event.setAccepted(self._released)

    def _release(self) -> None:
        self._released = True
        self.settings.setValue("geometry", self.saveGeometry())
        self.settings.setValue("split", self.splitter.saveState())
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
