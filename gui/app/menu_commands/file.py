"""The File menu: the commands that make, save and close tabs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.base.text import msg
from gui.files.clipboard import Clipboard
from gui.files.exercises import ExerciseOpener
from gui.files.opening import Opener
from gui.files.saving import Saver
from gui.session.tab import Tab
from gui.session.workspace import Workspace
from gui.style.look import Look


@dataclass
class FileCommands:
    window: QWidget
    workspace: Workspace
    opener: Opener
    exercises: ExerciseOpener
    saver: Saver
    clipboard: Clipboard
    look: Look
    save_code: Callable[[], bool]
    """Saves unsaved code if one of its pages is in sight, and says whether there was any."""

    def new_board(self) -> None:
        from gui.dialogs.boards import ask_new_board

        if answer := ask_new_board(self.window, self.look, self.workspace.tab.problem):
            self.opener.open_blank(*answer)

    def open_clipboard(self) -> None:
        if text := self.clipboard.text():
            self.exercises.open_text(text)

    def save(self) -> None:
        self.workspace.leaving.emit()
        document = self.workspace.document
        if not self.save_code() or (document.path and (document.modified or document.busy)):
            self.saver.save(self.workspace.tab)

    def save_as(self) -> None:
        self.saver.save_as(self.workspace.tab)

    def rename_tab(self) -> None:
        from gui.dialogs.exercises import ask_name

        tab = self.workspace.tab
        if name := ask_name(self.window, self.look, msg("Rename tab"), self.look.say(tab.document.title)):
            tab.rename(name)

    def close_tab(self, tab: Tab | None = None) -> None:
        """Close this tab, or else the present one, once its work is saved or given up."""
        tab = tab or self.workspace.tab
        self.saver.release(tab, partial(self._remove, tab))

    def _remove(self, tab: Tab) -> None:
        if self.workspace.tabs == [tab]:
            self.opener.open_example(tab.problem, placeholder=True)
        if tab in self.workspace.tabs:
            self.workspace.remove(tab)
