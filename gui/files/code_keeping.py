"""Opens and saves the user's code, follows its file, and sees that no edit to it is lost."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.base.atomic import real_path
from engine.base.errors import GridError
from engine.base.text import joined, msg
from engine.exercises.folder import keep_source
from engine.exercises.setup import as_named_in
from engine.judge.solutions import file_named
from engine.languages.encoding import declared_encoding
from engine.languages.registry import BY_EXTENSION
from gui.files.code_drafts import Draft
from gui.files.recovery import Recovery
from gui.files.saving import Button, ask, ask_where_to_save
from gui.files.watching import Watcher
from gui.session.code import MOST_BYTES, TOO_LONG, Code, UnencodableError
from gui.session.document import Stamp, stamp_of
from gui.session.exercise import Exercise
from gui.session.settings import Settings
from gui.session.solution import Solution
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look

_KOREAN = "cp949"
_TOPIC = "code file"
_PASTED = "solution"
_POLL_MS = 60
"""How often the source's file is looked at. It is short, as the tests run again only once a save is noticed."""


class CodeKeeper(QObject):
    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        recovery: Recovery,
        watcher: Watcher,
        look: Look,
        settings: Settings,
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._recovery = window, workspace, recovery
        self._look, self._settings = look, settings
        self._seen: dict[Exercise, Stamp | None] = {}
        self._named: dict[Exercise, str] = {}
        """The file that each exercise named when its code was last taken up."""
        self.solution = Solution(self, workspace, self._read_the_code_of)
        self.solution.changed.connect(self._remember)
        self.solution.switched.connect(self._turn)
        self._watched: set[Exercise] = set()
        self._turn()
        self.timer = QTimer(self, interval=_POLL_MS)
        self.timer.timeout.connect(self._look_for_a_save)
        self.timer.start()
        watcher.polled.connect(lambda: self.solution.exercise.follow())
        watcher.polled.connect(self.follow_the_file)

    @property
    def code(self) -> Code:
        return self.solution.code

    @property
    def version(self) -> object:
        return [code for code in self.solution.codes.values() if code.modified]

    @property
    def is_pasted(self) -> bool:
        """Whether the code is in no file of the user's own, so that a paste takes its place."""
        exercise, path = self.solution.exercise, self.code.path
        is_ours = path and path.parent == exercise.folder and re.fullmatch(rf"{_PASTED}(-[0-9]+)?", path.stem)
        return not path or bool(is_ours and (exercise.is_in_the_library or path.stem != _PASTED))

    def _read_the_code_of(self, exercise: Exercise) -> Code:
        self._named[exercise], code = exercise.setup.solution, Code()
        try:
            if exercise.setup.solution:
                code = self._read((exercise.folder or Path()) / exercise.setup.solution)
        except GridError as error:
            words = msg("The code of “{name}” cannot be opened: {reason}", name=exercise.title, reason=error.text)
            self._workspace.tell(Notice(words, "missing code", self._workspace.tab, alarming=True))
        self._seen[exercise] = code.stamp
        return code

    def _turn(self) -> None:
        """Take back what was said of another exercise's file, and look at this one's afresh."""
        exercise = self.solution.exercise
        self._workspace.withdraw(_TOPIC, None)
        self._seen[exercise] = self.code.stamp
        if exercise not in self._watched:
            self._watched.add(exercise)
            exercise.moved.connect(partial(self._follow_the_folder, exercise))
        if self.code.lossy:
            self._offer_korean()

    def _follow_the_folder(self, exercise: Exercise, old: Path | None, new: Path) -> None:
        code = self.solution.code_of(exercise)
        if old and code.path and code.path.is_relative_to(old):
            self.solution.set_code(replace(code, path=new / code.path.relative_to(old)), exercise)
        self._remember(exercise)

    def _remember(self, exercise: Exercise | None = None, file: Path | None = None) -> None:
        exercise = exercise or self.solution.exercise
        code = self.solution.code_of(exercise)
        draft = Draft(code.text, code.path, code.stamp, exercise.folder) if code.modified else None
        self._recovery.keep_code(exercise, draft, file)

    def _read(self, path: Path) -> Code:
        return Code.read(path, _KOREAN if str(path) in self._settings.texts("code/cp949") else "")

    def _take(self, code: Code, is_new: bool = False) -> None:
        """Take up code that has just been read, written or pasted."""
        exercise = self.solution.exercise
        self._seen[exercise] = code.stamp
        if code.saved.encoding == _KOREAN and str(code.path) not in (known := self._settings.texts("code/cp949")):
            self._settings.setValue("code/cp949", [str(code.path), *known])
        self._workspace.withdraw(_TOPIC, None)
        self._workspace.withdraw("missing code", self._workspace.tab)
        (self.solution.replace_code if is_new else self.solution.set_code)(code)
        if code.path and code.path != (exercise.folder or Path()) / exercise.setup.solution:
            self._named[exercise] = as_named_in(exercise.folder, code.path)
            exercise.change(solution=self._named[exercise])
        if code.lossy:
            self._offer_korean()

    def _offer_korean(self) -> None:
        words = msg("{name} is not UTF-8, so some of its characters cannot be shown or saved.", name=self.solution.name)
        self._workspace.tell(Notice(words, _TOPIC, None, buttons=[(msg("Read it as CP949"), self._read_as_korean)]))

    def _read_as_korean(self) -> None:
        if (path := self.code.path) is None:
            return
        try:
            if (code := Code.read(path, _KOREAN)).lossy:
                raise GridError(msg("this is not CP949 either. Save it as UTF-8 in your own editor"), source=str(path))
        except GridError as error:
            self._workspace.complain(error)
            return
        self._take(code.with_edits_of(self.code))

    def edit(self, text: str) -> None:
        self.solution.editing.emit()
        if not self.solution.exercise.folder:
            self.solution.exercise.name_after(*self._workspace.tab.names)
            with suppress(GridError):  # With a folder, it can be found again when its tab is closed.
                self.solution.exercise.home()
        self.solution.set_code(replace(self.code, text=text))

    def take_up(self, draft: Draft, file: Path) -> Exercise | None:
        """Give a recovered draft to its exercise, and return that. One that has unsaved code already keeps its own."""
        solution, library, code = self.solution, self._workspace.library, Code(path=draft.path)
        if draft.exercise and draft.exercise.is_dir():
            exercise = library.open(draft.exercise)
        else:
            exercise = (
                solution.exercise if not self.code.text or self.code.path == draft.path is not None else library.new()
            )
            exercise.name_after(draft.path.stem if draft.path else "", "Recovered code")
        if solution.code_of(exercise).modified:
            return None
        with suppress(GridError):
            code = self._read(draft.path) if draft.path else code
        with solution.turned_to(exercise):
            self._take(replace(code, text=draft.text, stamp=draft.stamp))
            self._remember(exercise, file)
        return exercise

    def is_open(self, name: str | Path) -> bool:
        path = file_named(str(name))
        return bool(path and self.code.path and real_path(path) == real_path(self.code.path))

    def open(self, path: Path) -> bool:
        """Put a file in the editor, and say whether it is there. One that is there already keeps its edits."""
        if self.is_open(path):
            self.solution.set_command("")
            return True
        try:
            code = self._read(path.absolute())
        except GridError as error:
            self._workspace.complain(error)
            return False
        if released := self._release_this():
            self._take(code, is_new=True)
            self.solution.exercise.name_after(*self._workspace.tab.names[:1], path.stem, *self._workspace.tab.names)
        return released

    def _folder(self) -> Path:
        return self.code.path.parent if self.code.path and not self.is_pasted else Path(self._settings.text("folder"))

    def ask_and_open(self) -> None:
        title, kinds = map(self._look.say, (msg("Open my code"), msg("Source code")))
        kinds += f" ({' '.join('*' + each for each in BY_EXTENSION)})"
        if name := QFileDialog.getOpenFileName(self._window, title, str(self._folder()), kinds)[0]:
            self.open(Path(name))

    def take_from(self, other: Exercise) -> None:
        """Take up another exercise's code. Pasted code is copied, so that the two do not change each other's."""
        code = self.solution.code_of(other)
        if code.path and not (code.edited or (other.folder and code.path.is_relative_to(other.folder))):
            self.open(code.path)
        elif code.text.strip():
            self.paste(code.text)
        self.solution.set_command(other.program("command"))

    def paste(self, text: str) -> None:
        """Take this text as a new program. It is kept in the exercise's folder, and an earlier paste in its trash."""
        if not text.strip() or len(text) > MOST_BYTES:
            self._workspace.complain(GridError(TOO_LONG if text.strip() else msg("the clipboard holds no code")))
        elif self._release_this():
            earlier = self.code.path if self.is_pasted else None
            self._take(Code("\n".join(text.replace("\xa0", " ").splitlines()) + "\n"), is_new=True)
            self.keep_in_the_exercise(earlier)

    def keep_in_the_exercise(self, replacing: Path | None = None) -> bool:
        """Give code that has no file one in its exercise's folder, and say whether it has one now."""
        code, exercise = self.code, self.solution.exercise
        if code.path or not code.text.strip():
            return bool(code.path)
        exercise.name_after(*self._workspace.tab.names)
        try:
            data, _ = code.encoded(code.extension)
            self._take(self._read(keep_source(exercise.home(), _PASTED + code.extension, data, replacing)))
        except GridError as error:
            self._tell_of_a_failure(error, elsewhere=True)
        return bool(self.code.path)

    def _look_for_a_save(self) -> None:
        """Look for a new version of the source. An empty or missing file may be half saved, and is left for later."""
        stamp = stamp_of(self.code.path)
        if stamp and stamp[1] and stamp != self._seen[self.solution.exercise]:
            self.follow_the_file()

    def follow_the_file(self) -> None:
        exercise = self.solution.exercise
        if not self.code.modified and self._named[exercise] != exercise.setup.solution:
            self.solution.replaced.emit()
            self.solution.set_code(self._read_the_code_of(exercise))
        self.solution.follow_the_helpers()
        code, name, stamp = self.code, self.solution.name, stamp_of(self.code.path)
        if stamp == self._seen[exercise]:
            return
        self._seen[exercise] = stamp
        if stamp is None:
            self.solution.set_code(replace(code, stamp=None))
            words = msg("{name} is gone from the disk. Save to keep it.", name=name)
            self._workspace.tell(Notice(words, _TOPIC, None, buttons=[(msg("Save"), self.save)]))
        elif not code.edited:
            self._reload()
        else:
            words = msg("{name} has changed on disk, and you have unsaved edits to it here.", name=name)
            self._workspace.tell(Notice(words, _TOPIC, None, buttons=[(msg("Take the file's"), self._reload)]))

    def _reload(self) -> None:
        try:
            self._take(self._read(self.code.path) if self.code.path else self.code)
        except GridError as error:
            self._workspace.complain(error)
        else:
            self.solution.stored.emit()

    def _chosen_name(self) -> Path | None:
        code = self.code
        name = f"{code.path.stem}{'-utf8' * code.lossy}" if code.path else "Main"
        title, suggestion = self._look.say(msg("Save as")), self._folder() / f"{name}{code.extension}"
        kinds = {self._look.say(msg("Source code")): [code.extension, *BY_EXTENSION.keys() - {code.extension}]}
        return ask_where_to_save(self._window, title, suggestion, kinds)

    def save(self, elsewhere: bool = False, in_utf8: bool = False) -> bool:
        self.follow_the_file()
        code = self.code
        if code.path and not (code.modified or elsewhere):
            return True
        if not (code.path or elsewhere):
            if is_kept := self.keep_in_the_exercise():
                self.solution.stored.emit()
            return is_kept or not code.text.strip()
        if code.lossy:
            self._offer_korean()
        path = code.path if code.path and not (elsewhere or code.lossy) else self._chosen_name()
        if not path or (code.lossy and self.is_open(path)):
            return False
        if path == code.path and stamp_of(path) not in (None, code.stamp):
            question = msg("{name} has changed on disk. Replace it with your code?", name=self.solution.name)
            if ask(self._window, self._look, question, Button.Yes | Button.Cancel, Button.Cancel) != Button.Yes:
                return False
        try:
            written = code.written_to(path, in_utf8)
        except GridError as error:
            self._tell_of_a_failure(error, elsewhere)
            return False
        self._take(written)
        self.solution.stored.emit()
        return True

    def _tell_of_a_failure(self, error: GridError, elsewhere: bool) -> None:
        buttons = [(msg("Save as…"), partial(self.save, elsewhere=True))]
        if isinstance(error, UnencodableError):
            is_declared = declared_encoding(self.code.text, self.code.extension)
            buttons = [] if is_declared else [(msg("Save as UTF-8"), partial(self.save, elsewhere, in_utf8=True))]
        words = msg("Not saved: {reason}. Your work is still here.", reason=error.text)
        self._workspace.tell(Notice(words, _TOPIC, None, alarming=True, buttons=buttons))

    def release(self) -> bool:
        """Ask about each exercise's unsaved code, with that code in sight."""
        self.follow_the_file()
        for exercise in [each for each, code in self.solution.codes.items() if code.modified]:
            with self.solution.turned_to(exercise):
                if not self._release_this():
                    return False
        return True

    def _release_this(self) -> bool:
        self.follow_the_file()
        if not self.code.modified:
            return True
        name, title = self.solution.name, self.solution.exercise.title
        question = msg("Save the changes to {name}?", name=joined(name, f"({title})") if title else name)
        if self.code.path and not self.code.stamp:
            question = msg("{name} is gone from the disk, so this is its only copy. Save it?", name=self.solution.name)
        answer = ask(self._window, self._look, question, Button.Save | Button.Discard | Button.Cancel, Button.Save)
        return answer == Button.Discard or (answer == Button.Save and self.save())
