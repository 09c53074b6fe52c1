"""All the user's exercises: the folders in one place, and any others that they have opened."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from engine.base.atomic import real_path
from engine.base.errors import GridError
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM
from gui.session.document import Stamp, stamp_of
from gui.session.settings import Settings, data_folder
from gui.session.trust import Trust
from gui.session.worker import Job, Worker, ignore

if TYPE_CHECKING:
    from engine.exercises.setup import Setup
    from gui.session.exercise import Exercise

_FOLDER, _OTHERS = "exercises/folder", "exercises/others"


class Listed(NamedTuple):
    """An exercise as the picker knows it."""

    folder: Path
    setup: Setup
    stamp: Stamp | None

    @property
    def title(self) -> str:
        return self.setup.title or self.folder.name


class Library(QObject):
    told = Signal(object, str, object, bool)
    """An exercise, and what that has to tell."""

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings, self._trust = settings, Trust(settings)
        self._open: list[Exercise] = []
        self._listed: dict[str, Listed] = {}
        self.folder = real_path(Path(settings.text(_FOLDER) or data_folder() / "exercises"))

    def move_to(self, folder: Path) -> None:
        """Keep new exercises in another folder. Those that there are stay where they are, and stay listed."""
        kept = [each.folder for each in self.listing() if each.folder.parent != real_path(folder)]
        self.folder = real_path(folder)
        self._settings.setValue(_FOLDER, str(self.folder))
        self._settings.setValue(_OTHERS, [*map(str, kept)])

    def _read(self, name: str) -> Listed | None:
        from engine.exercises.setup import SETUP_FILE, Setup, read_setup

        known = self._listed.get(name)
        stamp = stamp_of(known.folder / SETUP_FILE if known else Path(name, SETUP_FILE))
        if not (known and stamp and known.stamp == stamp):
            setup = Setup()
            with suppress(GridError):  # It is listed all the same, and says what is wrong when it is opened.
                setup = read_setup(Path(name))[0]
            self._listed[name] = known = Listed(Path(name), setup, stamp)
        return known if stamp or known.folder.is_dir() else None

    def _list(self, others: list[str]) -> list[Listed]:
        names = list(others)
        with suppress(OSError), os.scandir(self.folder) as entries:
            names += [each.path for each in entries if each.is_dir() and not each.name.startswith(".")]
        return sorted(
            filter(None, map(self._read, dict.fromkeys(names))), key=lambda each: each.stamp or (0, 0), reverse=True
        )

    def listing(self) -> list[Listed]:
        """Return them all, the latest first. Only the files that have changed since the last time are read."""
        self.store()
        return self._list(self._settings.texts(_OTHERS))

    def read_ahead(self) -> None:
        """Read them all in the background, so that the picker need not."""
        if self.folder.is_dir():
            Worker(self).submit(Job("", partial(self._list, self._settings.texts(_OTHERS)), ignore, ignore))

    def _made(self, folder: Path | None) -> Exercise:
        from gui.session.exercise import Exercise

        self._open.append(exercise := Exercise(self, lambda: self.folder, self._trust, folder))
        exercise.told.connect(partial(self.told.emit, exercise))
        exercise.moved.connect(partial(self._make_room_for, exercise))
        return exercise

    def _make_room_for(self, exercise: Exercise, old: Path | None, new: Path) -> None:
        """Detach any other exercise from this path. Its folder was deleted, and it gets a new one when it saves."""
        for other in self._open:
            if other is not exercise and other.folder == new:
                other.forget_its_folder()

    def new(self, title: str = "", problem: str = "") -> Exercise:
        exercise = self._made(None)
        exercise.setup = replace(exercise.setup, title=title, problem=problem)
        return exercise

    def open(self, folder: Path) -> Exercise:
        """Return the exercise of any folder, which is listed from now on. Nothing in it is written or run."""
        folder, others = real_path(folder), self._settings.texts(_OTHERS)
        if folder.parent != self.folder and str(folder) not in others:
            self._settings.setValue(_OTHERS, [*others, str(folder)])
        exercise = next((each for each in self._open if each.folder == folder), None) or self._made(folder)
        exercise.follow()
        return exercise

    def of_problem(self, problem: Problem) -> Exercise:
        """Return the latest exercise of a problem, or a new one. A board with no problem always gets a new one."""
        if problem is NO_PROBLEM:
            return self.new()
        if exercise := next((each for each in self._open[::-1] if each.setup.problem == problem.id), None):
            return exercise
        listed = next((each for each in self.listing() if each.setup.problem == problem.id), None)
        return self.open(listed.folder) if listed else self.new(problem.source or str(problem.title), problem.id)

    def store(self) -> None:
        for exercise in self._open:
            exercise.store()
