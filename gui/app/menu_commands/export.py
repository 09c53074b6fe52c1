"""The commands that make a figure. The code that draws figures is loaded at the first, to keep start-up short."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look

if TYPE_CHECKING:
    from gui.dialogs.exporting import Exporter


@dataclass
class ExportCommands:
    window: QWidget
    workspace: Workspace
    solver: BackgroundSolver
    look: Look
    settings: Settings

    @cached_property
    def _exporter(self) -> "Exporter":
        from gui.dialogs.exporting import Exporter

        return Exporter(self.window, self.workspace, self.solver, self.look, self.settings)

    def ask_and_export(self) -> None:
        self._exporter.ask_and_export()

    def copy_image(self) -> None:
        self._exporter.copy_image()
