"""The Help menu. Its dialogs are imported when wanted, as the Qt classes that they name take a while to load."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from gui.style.look import Look


@dataclass
class HelpCommands:
    window: QWidget
    look: Look

    def show_shortcuts(self) -> None:
        from gui.dialogs.help import show_shortcuts

        show_shortcuts(self.window, self.look, self.window.actions())

    def show_about(self) -> None:
        from gui.dialogs.help import show_about

        show_about(self.window, self.look)
