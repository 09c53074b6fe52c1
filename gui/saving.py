"""Saving, and the questions that stand between unsaved work and closing it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from engine.board import Sheet
from engine.errors import GridError, blaming
from engine.formats.named import FORMATS, restyled_for
from engine.formats.writing import write_file
from engine.text import Words, msg
from gui.document import Stamp, stamp_of
from gui.look import Look
from gui.settings import Settings
from gui.tab import Tab
from gui.worker import Job
from gui.workspace import Notice, Workspace

Button = QMessageBox.StandardButton
Then = Callable[[], object]


def _nothing() -> None:
    pass


class Saver(QObject):
    saved = Signal(object)

    def __init__(self, window: QWidget, workspace: Workspace, look: Look, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._workspace, self._look, self._settings = window, workspace, look, settings
        self.writing: list[Tab] = []
        self._after_writing: list[Then] = []

    def _ask(self, question: Words, buttons: Button, default: Button) -> int:
        box = QMessageBox(QMessageBox.Icon.Question, "Gridwright", self._look.say(question), buttons, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(default)
        answer = box.exec()
        box.deleteLater()
        return answer

    def save(self, tab: Tab, then: Then = _nothing) -> None:
        self._workspace.leaving.emit()
        document = tab.document
        if document.path is None:
            self.save_as(tab, then)
        elif document.partial:
            words = msg("{name} holds more than the board, so the board needs a file of its own.", name=document.title)
            self._workspace.tell(Notice(words, "saving", tab))
            self.save_as(tab, then)
        elif tab not in self.writing and stamp_of(document.path) not in (None, document.stamp):
            question = msg("{name} has changed on disk. Replace it with your board?", name=document.title)
            if self._ask(question, Button.Yes | Button.Cancel, Button.Cancel) == Button.Yes:
                document.when_settled(partial(self._write, tab, document.path, then))
        else:
            document.when_settled(partial(self._write, tab, document.path, then))

    def save_as(self, tab: Tab, then: Then = _nothing) -> None:
        self._workspace.leaving.emit()
        say, document = self._look.say, tab.document
        suggestion = document.path or Path(self._settings.text("folder")) / "board.txt"
        if document.partial:
            suggestion = suggestion.with_name(f"{suggestion.stem}-board.txt")
        filters = {
            f"{say(each.title)} ({' '.join('*' + extension for extension in each.extensions)})": each.extensions
            for each in FORMATS.values()
            if each.extensions
        }
        chosen = next((label for label, extensions in filters.items() if suggestion.suffix.lower() in extensions), "")
        name, label = QFileDialog.getSaveFileName(
            self._window, say(msg("Save as")), str(suggestion), ";;".join(filters), chosen
        )
        if not name:
            return
        path = Path(name)
        # The dialog has asked about replacing this name only, so an extension is added just where that is free.
        if not path.suffix and not (completed := path.with_suffix(filters.get(label, (".txt",))[0])).exists():
            path = completed
        if document.partial and document.path and path.resolve() == document.path.resolve():
            words = msg("this file holds more than the board, which would be lost: choose another name")
            self._failed(tab, GridError(words, source=str(path)))
        else:
            document.when_settled(partial(self._write, tab, path, then))

    def _write(self, tab: Tab, path: Path, then: Then) -> None:
        document = tab.document
        state, origin, sheet = document.history.state, document.path, document.sheet
        if sheet.notation is None:
            sheet = tab.as_judge_input()
        elif sheet.notation.header == "N M K":
            sheet = replace(sheet, boards=tuple(map(tab.with_k, sheet.boards)))

        def work() -> tuple[Sheet, Stamp | None]:
            with blaming(path):
                styled = restyled_for(path, sheet, origin)
            write_file(path, styled)
            return styled, stamp_of(path)

        def done(written: tuple[Sheet, Stamp | None]) -> None:
            document.partial = False
            document.mark_saved(path, state, written[1], written[0].notation)
            for topic in ("saving", "disk"):
                self._workspace.withdraw(topic, tab)
            self.saved.emit(path)
            self._written(tab)
            then()

        def failed(error: GridError | None) -> None:
            self._after_writing.clear()
            self._written(tab)
            if error:
                self._failed(tab, error)

        self.writing.append(tab)
        self._workspace.worker.submit(Job(msg("Saving"), work, done, failed))

    def _written(self, tab: Tab) -> None:
        self.writing.remove(tab)
        while self._after_writing and not self.writing:
            self._after_writing.pop(0)()

    def _failed(self, tab: Tab, error: GridError) -> None:
        words = msg("Not saved: {reason}. Your work is still here.", reason=error.text)
        self._workspace.show(tab)
        self._workspace.tell(Notice(words, "saving", tab, True, [(msg("Save as…"), partial(self.save_as, tab))]))

    def release(self, tabs: Sequence[Tab], then: Then) -> None:
        """Call back once each of these tabs has been saved or given up by the user; never, if they cancel."""
        self._workspace.leaving.emit()
        if self.writing:
            self._after_writing.append(partial(self.release, tabs, then))
            return
        unsaved = [tab for tab in tabs if tab in self._workspace.tabs and (tab.document.modified or tab.document.busy)]
        if not unsaved:
            then()
            return
        tab, onward = unsaved[0], partial(self.release, unsaved[1:], then)
        self._workspace.show(tab)
        question = msg("Save the changes to {name}?", name=tab.document.title)
        answer = self._ask(question, Button.Save | Button.Discard | Button.Cancel, Button.Save)
        if answer == Button.Save:
            self.save(tab, onward)
        elif answer == Button.Discard:
            onward()
