"""The place of the Check page, which is made when first wanted: it and the judge are a tenth of the start-up."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from gui.session.settings import Settings
from gui.session.workspace import Workspace
from gui.style.look import Look

if TYPE_CHECKING:
    from gui.panels.check import CheckPage


class CheckHolder(QStackedWidget):
    def __init__(self, workspace: Workspace, look: Look, settings: Settings) -> None:
        super().__init__()
        self._workspace, self._look, self._settings = workspace, look, settings

    @cached_property
    def page(self) -> "CheckPage":
        from gui.panels.check import CheckPage

        page = CheckPage(self._workspace, self._look, self._settings)
        self.addWidget(page)
        return page
