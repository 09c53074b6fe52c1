"""The View menu: which tab is shown, and the preferences, which are stored as they change."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.session.settings import Settings
from gui.session.workspace import Workspace
from gui.style.look import Look


@dataclass
class ViewCommands:
    window: QWidget
    workspace: Workspace
    look: Look
    settings: Settings

    def step_tab(self, step: int) -> None:
        tabs = self.workspace.tabs
        self.workspace.show(tabs[(tabs.index(self.workspace.tab) + step) % len(tabs)])

    def switch_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def switch_origin(self) -> None:
        self.settings.setValue("origin", origin := 1 - self.look.style.origin)
        self.look.set_origin(origin)

    def choose_theme(self, name: str) -> None:
        self.settings.setValue("theme", name)
        self.look.set_theme(name)

    def choose_language(self, code: str) -> None:
        self.settings.setValue("language", code)
        self.look.set_language(code)
