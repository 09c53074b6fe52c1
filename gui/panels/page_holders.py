"""Pages that are made when first wanted. With the code behind them, they would be a fifth of the start-up."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions

if TYPE_CHECKING:
    from gui.panels.check import CheckPage
    from gui.panels.steps.page import StepsPage


class CheckHolder(QStackedWidget):
    def __init__(self, workspace: Workspace, look: Look, settings: Settings) -> None:
        super().__init__()
        self._needs = workspace, look, settings

    @cached_property
    def page(self) -> "CheckPage":
        from gui.panels.check import CheckPage

        self.addWidget(page := CheckPage(*self._needs))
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
