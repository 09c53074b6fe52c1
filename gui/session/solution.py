"""The program of each exercise, and what it is checked against."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from engine.base.text import Words, msg
from engine.exercises.running import options_of
from engine.exercises.setup import words_of
from engine.forms.form import InputForm
from engine.forms.form_text import form_if_sound
from engine.judge.program import Options
from engine.judge.reference import Referees
from engine.judge.solutions import SourceFile, file_named
from engine.model.problem import Problem
from engine.stress.corrections import Corrections
from gui.session.code import Code
from gui.session.document import Stamp, stamp_of
from gui.session.exercise import Exercise
from gui.session.tab import Tab
from gui.session.workspace import Workspace

Stamps = Mapping[Path, Stamp]


class Terms(NamedTuple):
    """What is run, and what judges it. A verdict is true only for as long as these stay the same."""

    program: str | SourceFile | None
    helpers: Stamps
    options: Options
    problem: Problem | None
    """The problem that judges. It is None where a reference program does, or nothing."""
    referees: Referees
    referee_files: Stamps
    corrections: Corrections

    @property
    def form(self) -> InputForm | None:
        return form_if_sound(self.corrections.form)  # A search says what is wrong with one that is not.


def _stamps(*paths: Path | None) -> Stamps:
    return {path: stamp for path in paths if path and (stamp := stamp_of(path))}


def _files_in(*commands: str) -> Stamps:
    return _stamps(*(file_named(word) for command in commands for word in words_of(command)))


class Solution(QObject):
    """Its signals and its properties are of the present tab's exercise."""

    changed = Signal()
    switched = Signal()
    """Another exercise is the present one."""
    editing = Signal()
    """The user is about to change the code, the command or a reference. What is half typed must not run."""
    replaced = Signal()
    """It is about to become another program."""
    stored = Signal()
    """Its file has a new version: it was saved, here or in another editor, or so was a helper."""

    def __init__(self, parent: QObject, workspace: Workspace, read: Callable[[Exercise], Code]) -> None:
        super().__init__(parent)
        self._workspace, self._read = workspace, read
        self.codes: dict[Exercise, Code] = {}
        """The code of each exercise that has been shown, with any unsaved edits."""
        self._helpers: dict[Exercise, Stamps] = {}
        """The other files that each program may use, as they were last seen."""
        self._referee_files: Stamps = {}
        self._instead: Exercise | None = None
        self._last = self.exercise
        self.previous: Exercise | None = None
        """The latest other exercise that was shown with code in it."""
        self._last.changed.connect(self.changed)
        workspace.switched.connect(self._follow_the_tab)
        workspace.changed.connect(self._follow_the_tab)

    @property
    def exercise(self) -> Exercise:
        return self._instead or self._workspace.exercise_of(self._workspace.tab)

    def _follow_the_tab(self) -> None:
        if (last := self._last) is not self.exercise:
            self._last, self.previous = self.exercise, last if self.program_of(last) else self.previous
            last.changed.disconnect(self.changed)
            self._last.changed.connect(self.changed)
            self.switched.emit()
            self.changed.emit()

    @contextmanager
    def turned_to(self, exercise: Exercise) -> Iterator[None]:
        """Show another exercise's code for a while, whether or not a tab has that."""
        self._instead = exercise
        self._follow_the_tab()
        try:
            yield
        finally:
            self._instead = None
            self._follow_the_tab()

    def code_of(self, exercise: Exercise) -> Code:
        if exercise not in self.codes:
            self.codes[exercise] = self._read(exercise)
            self._helpers[exercise] = self._helpers_of(exercise)
        return self.codes[exercise]

    def program_of(self, exercise: Exercise) -> str | SourceFile | None:
        code = self.code_of(exercise)
        return exercise.program("command") or (code.source if code.text.strip() else None)

    @property
    def code(self) -> Code:
        return self.code_of(self.exercise)

    @property
    def command(self) -> str:
        return self.exercise.setup.command

    @property
    def name(self) -> Words:
        return self.code.path.name if self.code.path else msg("Pasted code")

    @property
    def program(self) -> str | SourceFile | None:
        return self.program_of(self.exercise)

    def terms(self, tab: Tab) -> Terms:
        exercise = self._workspace.exercise_of(tab)
        own = self.program_of(exercise), self._helpers[exercise], options_of(exercise.setup)
        if problem := tab.judged_by:
            return Terms(*own, problem, Referees(), {}, Corrections())
        keys = (each.name for each in fields(Referees))
        named = [exercise.program(key) if tab.comparing or key == "checker" else "" for key in keys]
        return Terms(*own, None, Referees(*named), _files_in(*named), Corrections.of(exercise.setup))

    def _helpers_of(self, exercise: Exercise) -> Stamps:
        command = exercise.program("command")
        return _files_in(command) if command else _stamps(*self.code_of(exercise).helpers)

    def follow_the_helpers(self) -> None:
        """Take up a new version of any other file that the program or its referees use."""
        before, self._referee_files = self._referee_files, self.terms(self._workspace.tab).referee_files
        is_saved = any(before.get(path, stamp) != stamp for path, stamp in self._referee_files.items())
        if (helpers := self._helpers_of(self.exercise)) != self._helpers.get(self.exercise, helpers) or is_saved:
            self._helpers[self.exercise] = helpers
            self.changed.emit()
            self.stored.emit()

    def set_code(self, code: Code, exercise: Exercise | None = None) -> None:
        exercise = exercise or self.exercise
        self.codes[exercise] = code
        self._helpers[exercise] = self._helpers_of(exercise)
        self.changed.emit()

    def replace_code(self, code: Code) -> None:
        self.replaced.emit()
        self.exercise.change(command="")
        self.set_code(code)

    def set_command(self, command: str) -> None:
        if command != self.command:
            self.replaced.emit()
            self.exercise.change(command=command)
            self.set_code(self.code)

    @property
    def corrections(self) -> Corrections:
        return Corrections.of(self.exercise.setup)

    def correct(self, corrections: Corrections) -> None:
        """Keep what the user says of the rules for inputs."""
        self.set_up(rules=corrections.rules, sides=corrections.sides)

    def set_up(self, **values: object) -> None:
        """Change how the program is run or judged."""
        if any(getattr(self.exercise.setup, key) != value for key, value in values.items()):
            self.editing.emit()
            self.exercise.change(**values)
