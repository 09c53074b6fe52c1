"""Saving, and the questions that stand between unsaved work and closing it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from engine.base.atomic import real_path
from engine.base.errors import GridError, blaming
from engine.base.text import Words, joined, msg
from engine.formats.prepare_to_save import Prepared, prepared
from engine.formats.registry import FORMATS, format_of, notation_for, write_file
from engine.forms.layout import layout_of
from engine.grid.board import Notation, Sheet
from engine.model.field_names import field_title
from engine.model.suitability import as_judged
from engine.problems.catalog import NO_PROBLEM
from gui.files.file_problems import remember_the_problem
from gui.session.document import Stamp, stamp_of
from gui.session.settings import Settings
from gui.session.tab import Tab
from gui.session.worker import Job, ignore
from gui.session.workspace import Notice, Until, Workspace
from gui.style.look import Look

Button = QMessageBox.StandardButton
Then = Callable[[], object]


def ask(window: QWidget, look: Look, question: Words, buttons: Button, default: Button) -> int:
    box = QMessageBox(QMessageBox.Icon.Question, "Gridwright", look.say(question), buttons, window)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(default)
    if buttons & Button.Discard:  # Qt's own Korean for it says "ignore".
        box.button(Button.Discard).setText(look.say(msg("Don't save")))
    answer = box.exec()
    box.deleteLater()
    return answer


def ask_where_to_save(
    window: QWidget, title: str, suggestion: Path, filters: Mapping[str, Sequence[str]]
) -> Path | None:
    """Ask for a file's name. `filters` has the extensions of each kind of file, of which the first is the usual one."""
    labels = {f"{name} ({' '.join('*' + each for each in kinds)})": kinds for name, kinds in filters.items()}
    chosen = next((label for label, kinds in labels.items() if suggestion.suffix.lower() in kinds), "")
    name, label = QFileDialog.getSaveFileName(window, title, str(suggestion), ";;".join(labels), chosen)
    if not name:
        return None
    # The dialog has asked about replacing this name only, so an extension is added just where that is free.
    completed = Path(name).with_suffix(Path(name).suffix or labels.get(label, [suggestion.suffix])[0])
    return Path(name) if completed.exists() else completed


class OtherWork(Protocol):
    """Work that is in no tab, and must be saved or given up before the window closes. It is the user's code."""

    @property
    def version(self) -> object:
        """This changes with every edit."""

    def is_open(self, name: Path) -> bool: ...

    def release(self) -> bool:
        """Say whether the work may go: it is saved, or the user gives it up."""


def _takes_judge_input(tab: Tab, path: Path) -> bool:
    """Say whether this file may be the judge's input for the tab's problem, and would then hold all its fields."""
    held = {each.name for each in tab.problem.judge.form.layout.fields}
    return format_of(path) == "judge" and all(board.fields.keys() <= held for board in tab.document.sheet.boards)


def _can_hold_all(tab: Tab) -> bool:
    """Say whether fields were left out of the tab's file, and there is a text that would hold them."""
    path = tab.document.path
    return bool(path and tab.document.unwritten and (_takes_judge_input(tab, path) or format_of(path) != "judge"))


class Saver(QObject):
    saved = Signal(object)

    def __init__(self, window: QWidget, workspace: Workspace, look: Look, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._workspace, self._look, self._settings = window, workspace, look, settings
        self.writing: list[Tab] = []
        self.code: OtherWork | None = None
        self._after_writing: list[Then] = []

    def save(self, tab: Tab, then: Then = ignore) -> None:
        self._workspace.leaving.emit()
        document = tab.document
        if tab.text is not None:
            self._keep_as_a_test(tab, tab.text, then)
        elif document.path is None:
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

    def _keep_as_a_test(self, tab: Tab, text: str, then: Then) -> None:
        """Save an input that is no board, which has no other place than among its exercise's tests."""
        from engine.exercises.text_test import TextTest

        try:
            test = tab.test or self._workspace.exercise_of(tab).add(TextTest.own(text))
        except GridError as error:
            self._workspace.complain(error)
        else:
            tab.show_test(test, as_text=True)
            then()

    def _save_everything(self, tab: Tab, then: Then = ignore) -> None:
        """Save the fields too that the file has had no place for: as the judge's input, or under another name."""
        path = tab.document.path
        if path and _takes_judge_input(tab, path) and stamp_of(path) == tab.document.stamp:
            tab.document.when_settled(partial(self._write, tab, path, then, may_reform=True))
        else:
            self.save_as(tab, then, as_text=True)

    def save_as(self, tab: Tab, then: Then = ignore, as_text: bool = False) -> None:
        self._workspace.leaving.emit()
        say, document = self._look.say, tab.document
        suggestion = document.path or Path(self._settings.text("folder")) / "board.txt"
        if document.partial:
            suggestion = suggestion.with_name(f"{suggestion.stem}-board.txt")
        suggestion = suggestion.with_suffix(".txt") if as_text else suggestion
        filters = {say(each.title): each.extensions for each in FORMATS.values() if each.extensions}
        if not (path := ask_where_to_save(self._window, say(msg("Save the board as")), suggestion, filters)):
            return
        if document.partial and document.path and real_path(path) == real_path(document.path):
            words = msg("this file holds more than the board, which would be lost: choose another name")
            self._failed(tab, GridError(words, source=str(path)))
        elif self.code and self.code.is_open(path):
            self._failed(
                tab,
                GridError(msg("this file is your code, which would be lost: choose another name"), source=str(path)),
            )
        else:
            document.when_settled(partial(self._write, tab, path, then))

    def _write(self, tab: Tab, path: Path, then: Then, may_reform: bool = False) -> None:
        """Write a tab's boards. A new file, or with `may_reform` its own, becomes the judge's input if need be."""
        document = tab.document
        state, origin, sheet = document.history.state, document.path, document.sheet
        own = {name for board in sheet.boards for name in board.fields}
        may_reform = bool(own) and (may_reform or path != origin) and _takes_judge_input(tab, path)
        whole = tab.as_judge_input() if may_reform else None
        is_first_save = sheet.notation is None
        if is_first_save:
            sheet = tab.as_judge_input()
        elif layout_of(sheet.notation) == tab.problem.judge.form.layout:
            sheet = replace(sheet, boards=tuple(map(tab.with_judged_fields, sheet.boards)))

        def work() -> tuple[Notation, Prepared, Stamp | None]:
            with blaming(path):
                ready = prepared(sheet, notation := notation_for(path, sheet, origin))
                if whole and whole.notation and own & set(ready.left_out):
                    ready = prepared(whole, notation := replace(whole.notation, newline=notation.newline))
            write_file(path, ready.sheet)
            return notation, ready, stamp_of(path)

        def done(written: tuple[Notation, Prepared, Stamp | None]) -> None:
            notation, ready, stamp = written
            lost = [name for name in ready.left_out if name in own]
            document.partial, document.left_out = False, (state, lost) if lost else None
            document.mark_saved(path, object() if lost else state, stamp, notation)
            for topic in ("saving", "disk"):
                self._workspace.withdraw(topic, tab)
            if ready.notes:
                buttons = [(msg("Save everything"), partial(self._save_everything, tab))] if _can_hold_all(tab) else []
                self._workspace.tell(Notice(joined(*ready.notes), "saving", tab, buttons=buttons))
            if is_first_save and not ready.notes:
                self._offer_the_judge_s_symbols(tab)
            remember_the_problem(self._settings, tab)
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

    def _offer_the_judge_s_symbols(self, tab: Tab) -> None:
        """Say so if a board was saved in two symbols that its problem's solutions could not read."""
        problem, document, symbols = tab.problem, tab.document, tab.problem.judge.form.symbols
        boards = document.sheet.boards
        if problem is NO_PROBLEM or len(symbols) != 2 or not all(each.two_colour for each in boards):
            return

        def respell(sheet: Sheet, case: int) -> tuple[Sheet, int]:
            return replace(sheet, boards=tuple(as_judged(problem, each) for each in sheet.boards)), case

        if set(boards[0].symbols) != set(symbols) and document.path and _takes_judge_input(tab, document.path):
            words = msg("Saved. This problem's judge would write the cells as {symbols}.", symbols=" ".join(symbols))
            save = partial(document.edit_cases, msg("Cells"), respell, then=partial(self.save, tab))
            self._workspace.tell(Notice(words, "saving", tab, buttons=[(msg("Save it so"), save)]))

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

    def _ask_about(self, tab: Tab) -> int:
        name, fields = tab.document.title, joined(*map(field_title, tab.document.unwritten), separator=", ")
        question, buttons = msg("Save the changes to {name}?", name=name), Button.Save | Button.Discard | Button.Cancel
        if tab.text is not None:
            question = msg("Keep the edited input of {name} as a test?", name=name)
        elif _can_hold_all(tab):
            question = msg(
                "{name} has no place for: {fields}. Save it all as the judge's input?", name=name, fields=fields
            )
        elif tab.document.unwritten:
            question = msg(
                "{name} has no place for: {fields}. To keep that, first choose its problem or an input form.",
                name=name,
                fields=fields,
            )
            buttons = Button.Discard | Button.Cancel
        return ask(self._window, self._look, question, buttons, Button.Save if buttons & Button.Save else Button.Cancel)

    def release(self, only: Tab | None, then: Then, given_up: dict[object, object] | None = None) -> None:
        """Call back once this tab, or with None all work, is saved or given up; never, if the user cancels.

        Saving takes time, in which any tab may be edited or opened, so all are looked at again after each answer.
        `given_up` holds the work that the user has let go, each with its version at that moment, and is added to.
        """
        given_up = {} if given_up is None else given_up
        self._workspace.leaving.emit()
        if self.writing:
            self._after_writing.append(partial(self.release, only, then, given_up))
            return
        if only is None and self.code and given_up.get(self.code) != self.code.version:
            if not self.code.release():
                return
            given_up[self.code] = self.code.version
        for tab in self._workspace.tabs:
            document = tab.document
            if only in (None, tab) and (document.modified or document.busy) and given_up.get(tab) != document.requests:
                self._workspace.show(tab)
                answer, save = self._ask_about(tab), self._save_everything if document.unwritten else self.save
                if answer == Button.Save:
                    save(tab, partial(self.release, only, then, given_up))
                elif answer == Button.Discard:
                    given_up[tab] = document.requests
                    self.release(only, then, given_up)
                return
        then()
