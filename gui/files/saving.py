"""Saving, and the questions that stand between unsaved work and closing it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from engine.base.atomic import real_path
from engine.base.errors import GridError, blaming
from engine.base.text import Text, Words, joined, msg
from engine.formats.prepare_to_save import prepared
from engine.formats.registry import FORMATS, notation_for
from engine.formats.writer import write_file
from engine.grid.board import Notation
from gui.session.document import Stamp, stamp_of
from gui.session.settings import Settings
from gui.session.tab import Tab
from gui.session.worker import Job
from gui.session.workspace import Notice, Until, Workspace
from gui.style.look import Look

Button = QMessageBox.StandardButton
Then = Callable[[], object]


def _nothing() -> None:
    pass


def ask(window: QWidget, look: Look, question: Words, buttons: Button, default: Button) -> int:
    box = QMessageBox(QMessageBox.Icon.Question, "Gridwright", look.say(question), buttons, window)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(default)
    if buttons & Button.Discard:  # Qt's own Korean for it says "ignore".
        box.button(Button.Discard).setText(look.say(msg("Don't save")))
    answer = box.exec()
    box.deleteLater()
    return answer


class Saver(QObject):
    saved = Signal(object)

    def __init__(self, window: QWidget, workspace: Workspace, look: Look, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._workspace, self._look, self._settings = window, workspace, look, settings
        self.writing: list[Tab] = []
        self._after_writing: list[Then] = []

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
            if ask(self._window, self._look, question, Button.Yes | Button.Cancel, Button.Cancel) == Button.Yes:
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
        if document.partial and document.path and real_path(path) == real_path(document.path):
            words = msg("this file holds more than the board, which would be lost: choose another name")
            self._failed(tab, GridError(words, source=str(path)))
        else:
            document.when_settled(partial(self._write, tab, path, then))

    def _write(self, tab: Tab, path: Path, then: Then) -> None:
        document = tab.document
        state, origin, sheet = document.history.state, document.path, document.sheet
        if sheet.notation is None:
            sheet = tab.as_judge_input()
        elif sheet.notation.header == tab.problem.judge.form.notation.header:
            sheet = replace(sheet, boards=tuple(map(tab.with_judged_fields, sheet.boards)))

        def work() -> tuple[Notation, Sequence[Text], Stamp | None]:
            with blaming(path):
                notation = notation_for(path, sheet, origin)
                ready = prepared(sheet, notation)
            write_file(path, ready.sheet)
            return notation, [*ready.losses, *ready.notes], stamp_of(path)

        def done(written: tuple[Notation, Sequence[Text], Stamp | None]) -> None:
            notation, losses, stamp = written
            document.partial = False
            document.mark_saved(path, state, stamp, notation)
            for topic in ("saving", "disk"):
                self._workspace.withdraw(topic, tab)
            if losses:
                self._workspace.tell(Notice(joined(*losses), "saving", tab))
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
        buttons = [(msg("Save as…"), partial(self.save_as, tab))]
        if tab in self._workspace.tabs:
            self._workspace.show(tab)
        self._workspace.tell(Notice(words, "saving", tab, alarming=True, buttons=buttons, until=Until.WITHDRAWN))

    def release(self, only: Tab | None, then: Then, given_up: Mapping[Tab, int] | None = None) -> None:
        """Call back once this tab, or with None every tab, is saved or given up; never, if the user cancels.

        Saving takes time, in which any tab may be edited or opened, so all are looked at again after each answer.
        `given_up` holds the tabs that the user has let go, each with its count of edits at that moment.
        """
        given_up = given_up or {}
        self._workspace.leaving.emit()
        if self.writing:
            self._after_writing.append(partial(self.release, only, then, given_up))
            return
        for tab in self._workspace.tabs:
            document = tab.document
            if only in (None, tab) and (document.modified or document.busy) and given_up.get(tab) != document.requests:
                self._workspace.show(tab)
                question = msg("Save the changes to {name}?", name=document.title)
                answer = ask(
                    self._window, self._look, question, Button.Save | Button.Discard | Button.Cancel, Button.Save
                )
                if answer == Button.Save:
                    self.save(tab, partial(self.release, only, then, given_up))
                elif answer == Button.Discard:
                    self.release(only, then, {**given_up, tab: document.requests})
                return
        then()
