"""A problem as the user works on it: its set-up and its tests, kept in step with its folder."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.base.errors import GridError, blaming
from engine.base.text import Words, joined, msg
from engine.exercises import folder as files
from engine.exercises.pairs import NO_INPUT, files_of, read_pairs
from engine.exercises.setup import PROGRAMS, SETUP_FILE, Setup, change_setup, located, read_setup
from engine.exercises.text_test import TextTest
from gui.session.document import Stamp, stamp_of
from gui.session.trust import Trust

_STORE_MS, _RETRY_MS = 400, 2000
_UNNAMED = re.compile(r"Exercise [0-9]{4}-[0-9]{2}-[0-9]{2}(?: \([0-9]+\))?")
_TELLS_NOTHING = re.compile(r"(?i:main|solution|sol|test|input|board|sample.*|[a-z]|[0-9]{0,2})")


class Exercise(QObject):
    """It has no folder until there is something to keep, so a user who only paints never gets one."""

    changed = Signal()
    """Its set-up, its tests or its folder have changed, here or on disk."""
    moved = Signal(object, object)
    """It has a new folder. The signal carries the old one, which may be None, and the new one."""
    told = Signal(str, object, bool)
    """A topic, what the user must know of it, and whether that is a fault. Empty words take the last ones back."""

    def __init__(self, parent: QObject, library: Callable[[], Path], trust: Trust, folder: Path | None = None) -> None:
        super().__init__(parent)
        self._library, self._trust, self.folder = library, trust, folder
        self.setup = Setup()
        self.fault: Words = ""
        """Why its set-up cannot be read. Nothing is judged meanwhile, as the limits or the tolerance may be there."""
        self._unwritten: dict[str, Any] = {}
        self._setup_stamp: Stamp | None = None
        self._tests: Sequence[TextTest] | None = None
        self._test_stamps: object = None
        self._storing = QTimer(self, singleShot=True)
        self._storing.timeout.connect(self.store)

    @property
    def title(self) -> str:
        return self.setup.title or (self.folder.name if self.folder else "")

    @property
    def is_in_the_library(self) -> bool:
        return self.folder is None or self.folder.parent == self._library()

    def program(self, key: str) -> str:
        """Return what one of the keys in `PROGRAMS` names, so that it is found from any folder."""
        return located(self.folder, getattr(self.setup, key))

    @property
    def unseen(self) -> list[str]:
        """The keys that name a program which the user has neither chosen nor been shown."""
        named = (key for key in PROGRAMS if getattr(self.setup, key) and key not in self._unwritten)
        return [key for key in named if not self._trust.covers(self.folder, getattr(self.setup, key))]

    def trust(self, keys: Sequence[str]) -> None:
        for key in keys:
            self._trust.add(self.folder, getattr(self.setup, key))

    def change(self, **values: Any) -> None:
        """Change its set-up. The file follows in a moment, so that typing writes it only once."""
        if new := {key: value for key, value in values.items() if getattr(self.setup, key) != value}:
            self.setup = replace(self.setup, **new)
            self._unwritten |= new
            self._storing.start(_STORE_MS)
            self.changed.emit()

    def home(self) -> Path:
        """Return its folder, which is made if need be."""
        if self.folder is None:
            self.folder = files.make_folder(self._library(), self.title or f"Exercise {date.today()}")
            self._unwritten["title"] = self.setup.title  # So it gets its file, even with nothing else to keep.
            self.moved.emit(None, self.folder)
        if self._setup_stamp is None and not self.fault:  # It is new, or its file has been deleted.
            with blaming(self.folder):
                self.folder.mkdir(parents=True, exist_ok=True)
            usual, unseen = asdict(Setup()), self.unseen
            own = {key: value for key, value in asdict(self.setup).items() if value != usual[key] and key not in unseen}
            self._unwritten |= own
            self._storing.start(0)
        return self.folder

    def forget_its_folder(self) -> None:
        self.folder = self._setup_stamp = self._tests = self._test_stamps = None
        self.told.emit("tests", "", False)
        self.changed.emit()

    def store(self) -> None:
        """Write what has changed. If that fails it is kept, and tried again."""
        if not self._unwritten:
            return
        try:
            change_setup(folder := self.home(), self._unwritten)
        except GridError as error:
            words = msg("Not saved: {reason}. Your work is still here.", reason=error.text)
            self.told.emit("storing", "" if self.fault else words, True)
            self._storing.start(_RETRY_MS)
            return
        self._storing.stop()
        self.trust([key for key in PROGRAMS if self._unwritten.get(key)])
        self._unwritten = {}
        self.told.emit("storing", "", False)
        self._read_setup(folder)
        self.changed.emit()

    def _read_setup(self, folder: Path) -> None:
        before, was_read, self._setup_stamp = self.setup, self._setup_stamp, stamp_of(folder / SETUP_FILE)
        try:
            stored, notes = read_setup(folder)
        except GridError as error:
            self.fault = msg("{reason}. Mend that file, and it is read again.", reason=error.text)
            self.told.emit("setup", self.fault, True)
            return
        self.fault, self.setup = "", replace(stored, **self._unwritten) if self._setup_stamp else before
        is_faulty = bool(notes)
        if was_read and replace(self.setup, result="", marks={}) != replace(before, result="", marks={}):
            notes.append(msg("It was changed outside this window, and has been read again."))
        self.told.emit("setup", joined(f"{folder.name}/{SETUP_FILE}:", *notes) if notes else "", is_faulty)

    def follow(self) -> None:
        """Read the set-up and the tests again if they were changed on disk, by the user or by another window."""
        if not (folder := self.folder):
            return
        before = self.setup, self.fault, self._tests
        if stamp_of(folder / SETUP_FILE) != self._setup_stamp:
            self._read_setup(folder)
        if self._tests is not None:
            self._read_tests(folder)
        if before != (self.setup, self.fault, self._tests):
            self.changed.emit()

    def _read_tests(self, folder: Path) -> None:
        try:
            pairs, strays = files.pairs_in(folder)
            stamps = {path: stamp_of(path) for path in (*files_of(pairs), *strays)}, folder.is_dir()
            if stamps == self._test_stamps:
                return
            self._test_stamps, self._tests = stamps, ()
            self._tests = read_pairs(pairs)
            if strays or not folder.is_dir():
                gone = msg("the folder of this exercise is gone")
                raise GridError(NO_INPUT if strays else gone, source=str(next(iter(strays), folder)))
        except GridError as error:
            self.told.emit("tests", error.text, True)
        else:
            self.told.emit("tests", "", False)

    @property
    def tests(self) -> Sequence[TextTest]:
        """Its tests, with those that a search has found last."""
        if self._tests is None and self.folder:
            self._read_tests(self.folder)
        return sorted(self._tests or (), key=lambda each: each.is_found)

    def find(self, name: str, digest: str) -> TextTest | None:
        """Return the test with this input. Its name decides only among several, as that may have been changed."""
        return min(
            (each for each in self.tests if each.digest == digest), key=lambda each: each.name != name, default=None
        )

    def free_name(self, stem: str) -> str:
        taken = {each.name.casefold() for each in self.tests}
        return next(name for number in count(1) if (name := f"{stem}-{number}") not in taken)

    def _after_a_change(self, marks: dict[str, str]) -> None:
        self._read_tests(self.home())
        self.change(marks=marks, result=self.setup.result if marks.keys() >= {each.name for each in self.tests} else "")
        self.changed.emit()

    def add_all(self, tests: Sequence[TextTest]) -> list[TextTest]:
        """Add those tests whose input is new, and return the test that each is now. Raises GridError."""
        self.follow()
        known = {each.digest: each for each in self.tests}
        new = {each.digest: each for each in tests[::-1] if each.digest not in known}
        try:
            known |= {each.digest: each for each in files.add_tests(self.home(), [*new.values()][::-1])}
            for test in tests:
                if (twin := known[test.digest]).expected is None and test.expected is not None:
                    known[test.digest] = self.replace(twin, replace(twin, expected=test.expected))
        finally:
            if self.folder:
                self._after_a_change(dict(self.setup.marks))
        return [known[each.digest] for each in tests]

    def add(self, test: TextTest) -> TextTest:
        return self.add_all([test])[0]

    def replace(self, old: TextTest, new: TextTest) -> TextTest:
        written, marks = files.change_test(self.home(), old, new), dict(self.setup.marks)
        if (mark := marks.pop(old.name, "")) and replace(written, name=old.name) == old:
            marks[written.name] = mark
        self._after_a_change(marks)
        return written

    def remove(self, test: TextTest) -> None:
        files.remove_test(self.home(), test)
        self._after_a_change({name: mark for name, mark in self.setup.marks.items() if name != test.name})

    def rename(self, title: str) -> None:
        """Give it another title. In the library its folder takes that name too, unless something holds it open."""
        self.change(title=title)
        if (old := self.folder) and self.is_in_the_library and files.file_name(title):
            new, seen = old.with_name(files.file_name(title)), set(PROGRAMS) - set(self.unseen)
            with suppress(OSError):
                self.folder = old if new.exists() else old.rename(new)
            self.trust([*seen])
            self.moved.emit(old, self.folder)
            self.changed.emit()

    def name_after(self, *names: str) -> None:
        """If it has no title yet, take the first of these names that is not generic, as `main` is."""
        name = next((each for each in names if not _TELLS_NOTHING.fullmatch(each)), "")
        if name and (not self.title or _UNNAMED.fullmatch(self.title)):
            self.rename(name)
