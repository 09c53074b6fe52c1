"""Pages that are made when first wanted. With the code behind them, they would be a fifth of the start-up."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from engine.base.text import msg
from gui.files.code_drafts import Draft
from gui.files.recovery import Recovery
from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions

if TYPE_CHECKING:
    from gui.panels.check import CheckPage
    from gui.panels.code.page import CodePage
    from gui.panels.steps.page import StepsPage


class CheckHolder(QStackedWidget):
    watch_wanted = Signal(object, bool)
    """The source that failed, and whether its input has several cases."""

    def __init__(self, workspace: Workspace, look: Look, settings: Settings) -> None:
        super().__init__()
        self._needs = workspace, look, settings

    @cached_property
    def page(self) -> "CheckPage":
        from gui.panels.check import CheckPage

        self.addWidget(page := CheckPage(*self._needs))
        page.watch_wanted.connect(self.watch_wanted)
        return page


class StepsHolder(QStackedWidget):
    def __init__(self, workspace: Workspace, solver: BackgroundSolver, actions: Actions, look: Look) -> None:
        super().__init__()
        self._needs = workspace, solver, actions, look

    @cached_property
    def page(self) -> "StepsPage":
        from gui.panels.steps.page import StepsPage

        self.addWidget(page := StepsPage(*self._needs))
        return page


class CodeHolder(QStackedWidget):
    """Its page also has parts above, beside and below the board. They go into `around_board`."""

    search_wanted = Signal()
    show_wanted = Signal()

    def __init__(
        self,
        workspace: Workspace,
        solver: BackgroundSolver,
        recovery: Recovery,
        check: CheckHolder,
        actions: Actions,
        look: Look,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._workspace, self._solver, self._recovery, self._check = workspace, solver, recovery, check
        self._actions, self._look, self._settings = actions, look, settings
        self._draft: Draft | None = None
        self.around_board, self._beside_board = QVBoxLayout(), QHBoxLayout()
        self.around_board.addLayout(self._beside_board, 1)
        recovery.code_found.connect(self._take_up)

    def surround(self, board: QWidget, legend: QWidget) -> None:
        self._beside_board.addWidget(board, 4)
        self.around_board.addWidget(legend)

    @cached_property
    def page(self) -> "CodePage":
        from gui.files.code_keeping import CodeKeeper
        from gui.panels.code.page import CodePage

        workspace, look = self._workspace, self._look
        keeper = CodeKeeper(self.window(), workspace, self._recovery, look, self._settings)
        page = CodePage(workspace, self._solver, keeper, lambda: self._check.page.form.options, self._actions, look)
        self.addWidget(page)
        self.around_board.insertWidget(0, page.strip)
        self._beside_board.addWidget(page.expected, 3)
        self.around_board.addWidget(page.controls)
        page.strip.hide()
        page.controls.hide()
        page.search_wanted.connect(self.search_wanted)
        keeper.take_up(self._draft) if self._draft else keeper.reopen_the_last()
        return page

    def show_around_board(self, shown: bool) -> None:
        for part in (self.page.strip, self.page.controls) if shown or self.count() else ():
            part.setVisible(shown)
        if shown:
            self._workspace.withdraw("recovered code", None)

    def _take_up(self, draft: Draft) -> None:
        made, self._draft = self.count(), draft
        keeper = self.page.keeper
        if made:
            keeper.take_up(draft)
        words, buttons = msg("Recovered unsaved code from the last run."), [(msg("Show"), self.show_wanted.emit)]
        self._workspace.tell(Notice(words, "recovered code", None, buttons=buttons))

    def release(self) -> bool:
        """Say whether the window may close, as far as the code goes."""
        return not self.count() or self.page.keeper.release()
