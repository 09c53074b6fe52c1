"""Opens and saves the user's code, follows its file, and sees that no edit to it is lost."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.base.atomic import real_path
from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.judge.running.languages import BY_EXTENSION
from gui.files.code_drafts import Draft
from gui.files.recovery import Recovery
from gui.files.saving import Button, ask
from gui.session.code import MOST_BYTES, TOO_LONG, Code
from gui.session.document import Stamp, stamp_of
from gui.session.settings import Settings
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look

_POLL_MS = 300


class CodeKeeper(QObject):
    changed = Signal()
    replaced = Signal()
    """It is another program."""
    stored = Signal()
    """The program's file has a new version: it was saved, here or in another editor."""

    def __init__(
        self, window: QWidget, workspace: Workspace, recovery: Recovery, look: Look, settings: Settings
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._recovery = window, workspace, recovery
        self._look, self._settings = look, settings
        self._seen: Stamp | None = None
        self.code = Code()
        timer = QTimer(self, interval=_POLL_MS)
        timer.timeout.connect(self.follow_the_file)
        timer.start()

    @property
    def name(self) -> Words:
        return self.code.path.name if self.code.path else msg("Pasted code")

    def _set(self, code: Code) -> None:
        if (code.path, code.stamp) != (self.code.path, self.code.stamp):
            self._seen = code.stamp
            self._workspace.withdraw("code file", None)
            self._settings.setValue("code/path", str(code.path or ""))
        self.code = code
        self._recovery.keep_code(Draft(code.text, code.path, code.stamp) if code.modified else None)
        self.changed.emit()

    def _replace(self, code: Code) -> None:
        self.replaced.emit()
        self._set(code)

    def edit(self, text: str) -> None:
        self._set(replace(self.code, text=text))

    def reopen_the_last(self) -> None:
        """Show the file that was here last, or else the one that was checked last, if it is still there."""
        with suppress(GridError):
            self._replace(Code.read(Path(self._settings.text("code/path") or self._settings.text("solution"))))

    def take_up(self, draft: Draft) -> None:
        code = Code()
        with suppress(GridError):
            code = Code.read(draft.path) if draft.path else code
        self._replace(replace(code, text=draft.text, stamp=draft.stamp))

    def open(self, path: Path) -> bool:
        try:
            code = Code.read(path.absolute())
        except GridError as error:
            self._workspace.complain(error)
            return False
        if (code.text, code.extension) == (self.code.text, self.code.extension) and self.code.modified:
            return True  # It is the copy that was made of this very code, for a check.
        if released := self.release():
            self._replace(code)  # If it was saved just now, it is read again shortly.
        return released

    def _filter(self) -> str:
        title = self._look.say(msg("Source code"))
        return f"{title} ({' '.join('*' + each for each in BY_EXTENSION)})"

    def _folder(self) -> Path:
        return self.code.path.parent if self.code.path else Path(self._settings.text("folder"))

    def ask_and_open(self) -> None:
        title = self._look.say(msg("Open my code"))
        if name := QFileDialog.getOpenFileName(self._window, title, str(self._folder()), self._filter())[0]:
            self.open(Path(name))

    def paste(self, text: str) -> None:
        """Take this text as a new program."""
        if not text.strip() or len(text) > MOST_BYTES:
            self._workspace.complain(GridError(TOO_LONG if text.strip() else msg("the clipboard holds no code")))
        elif self.release():
            self._replace(Code("\n".join(text.replace("\xa0", " ").splitlines()) + "\n"))

    def follow_the_file(self) -> None:
        stamp = stamp_of(self.code.path)
        if stamp in (None, self._seen):
            return
        self._seen = stamp
        if not self.code.modified:
            self._reload()
            return
        words = msg("{name} has changed on disk, and you have unsaved edits to it here.", name=self.name)
        self._workspace.tell(Notice(words, "code file", None, buttons=[(msg("Take the file's"), self._reload)]))

    def _reload(self) -> None:
        try:
            self._set(Code.read(self.code.path) if self.code.path else self.code)
        except GridError as error:
            self._workspace.complain(error)
        else:
            self.stored.emit()

    def _chosen_name(self) -> Path | None:
        code = self.code
        name = f"{code.path.stem}{'-utf8' * code.lossy}" if code.path else "Main"
        title, suggestion = self._look.say(msg("Save as")), self._folder() / f"{name}{code.extension}"
        if not (name := QFileDialog.getSaveFileName(self._window, title, str(suggestion), self._filter())[0]):
            return None
        # The dialog has asked about replacing this name only, so an extension is added just where that is free.
        completed = Path(name).with_suffix(Path(name).suffix or code.extension)
        return Path(name) if completed.exists() else completed

    def save(self, elsewhere: bool = False) -> bool:
        code = self.code
        if code.path and not (code.modified or elsewhere):
            return True
        if code.lossy:
            words = msg("{name} is not UTF-8, so saving over it would spoil its comments.", name=self.name)
            self._workspace.tell(Notice(words, "code file", None))
        path = code.path if code.path and not (elsewhere or code.lossy) else self._chosen_name()
        if not path or (code.lossy and code.path and real_path(path) == real_path(code.path)):
            return False
        if path == code.path and stamp_of(path) not in (None, code.stamp):
            question = msg("{name} has changed on disk. Replace it with your code?", name=self.name)
            if ask(self._window, self._look, question, Button.Yes | Button.Cancel, Button.Cancel) != Button.Yes:
                return False
        try:
            self._set(code.written_to(path))
        except GridError as error:
            words = msg("Not saved: {reason}. Your work is still here.", reason=error.text)
            self._workspace.tell(Notice(words, "code file", None, alarming=True))
            return False
        self.stored.emit()
        return True

    def release(self) -> bool:
        """Say whether the code may go: it is saved, or the user gives it up."""
        if not self.code.modified:
            return True
        question = msg("Save the changes to {name}?", name=self.name)
        answer = ask(self._window, self._look, question, Button.Save | Button.Discard | Button.Cancel, Button.Save)
        return answer == Button.Discard or (answer == Button.Save and self.save())
