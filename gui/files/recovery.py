"""Copies of unsaved work, and reopening them after a crash.

Each running copy of the program holds a lock on a folder of its own. A folder whose lock can be taken was left by
a copy that is gone.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from engine.base.errors import GridError, blaming
from engine.base.text import msg
from engine.formats.binary.snapshot import read_snapshot, write_snapshot
from engine.grid.board import Sheet
from engine.problems.catalog import NO_PROBLEM, known_problem
from gui.drawing.scene import Picture
from gui.files import code_drafts
from gui.files.code_drafts import Draft
from gui.session.document import Document, Pasted
from gui.session.settings import data_folder
from gui.session.tab import Tab
from gui.session.worker import Job, Worker
from gui.session.workspace import Notice, Workspace

if TYPE_CHECKING:
    from gui.session.exercise import Exercise

_DELAY_MS, _RETRY_MS = 700, 2000
_SUFFIX = ".recovery"


def unique_name() -> str:
    return os.urandom(8).hex()


def set_aside(path: Path) -> Path:
    """Move something stored that cannot be read to where it is kept for the user, and return its new path."""
    aside = data_folder() / "damaged"
    aside.mkdir(exist_ok=True)
    return path.replace(aside / path.name)


def _lock(folder: Path) -> QLockFile:
    lock = QLockFile(f"{folder}.lock")
    lock.setStaleLockTime(0)  # However old, a lock is stale only when its process is gone.
    return lock


def _is_taken_over(lock: QLockFile) -> bool:
    """Take a lock that a dead copy left. Qt goes by its process id, which a later copy may have been given.

    Removing the lock's file fails while its owner lives and holds it open.
    """
    return lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))


def _is_superseded(document: Document, origin: Path | None, sheet: Sheet, details: dict[str, Any]) -> bool:
    """Say whether an open document holds nothing that a recovered one does not.

    A paste is stored twice if a crash came just after it was brought back from the last tabs.
    """
    if origin:
        return document.path == origin and not document.modified
    pairs = zip(document.sheet.boards, sheet.boards, strict=True)
    return (
        bool(details.get("pasted"))
        and document.source == Pasted.stored_in(details)
        and not (document.path or document.requests or len(document.sheet.boards) != len(sheet.boards))
        and all(np.array_equal(one.cells, other.cells) and one.fields == other.fields for one, other in pairs)
    )


@dataclass
class _Leftovers:
    boards: list[tuple[Path, Sheet, dict[str, Any], Picture]] = field(default_factory=list)
    drafts: list[tuple[Path, Draft]] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)


class Recovery(QObject):
    code_found = Signal(object, object)
    """A draft that a crash left, and its file. The file stays for the next start, unless `keep_code` gets it."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.worker = Worker(self)
        self._workspace = workspace
        self._root = data_folder() / "recovery"
        self._folder = self._root / unique_name()
        self._lock = _lock(self._folder)
        self._files: dict[Tab, Path] = {}
        self._stored: dict[Tab | Exercise, object] = {}
        self._drafts: dict[Exercise, tuple[Path, Draft | None]] = {}
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.store)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.store)
        self._failing: set[Path] = set()
        self._awaiting: list[Callable[[], object]] = []
        workspace.tabs_changed.connect(self._schedule)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _own_folder(self) -> Path:
        with blaming(self._folder):
            self._root.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            self._folder.mkdir(exist_ok=True)
        return self._folder

    def keep_code(self, exercise: Exercise, draft: Draft | None, file: Path | None = None) -> None:
        """Keep an exercise's unsaved code, in place of any before it."""
        usual = self._drafts.get(exercise) or (self._folder / f"{unique_name()}{code_drafts.SUFFIX}",)
        self._drafts[exercise] = file or usual[0], draft
        self._schedule()

    def store(self, then: Callable[[], object] | None = None) -> None:
        """Bring the store into line with the tabs and the code, and call back once all of that is on disk."""
        self._awaiting += [then] if then else []
        for exercise, (path, draft) in self._drafts.items():
            if self._stored.get(exercise) != draft:
                self._stored[exercise], keep = draft, partial(self._write, code_drafts.write_draft, path, draft)
                self._submit(exercise, path, keep if draft else partial(self._discard, path))
        unsaved = [tab for tab in self._workspace.tabs if tab.document.modified or tab.document.is_unsaved_paste]
        for tab in [tab for tab in self._files if tab not in unsaved]:
            self._stored.pop(tab, None)
            path = self._files.pop(tab)
            self._submit(tab, path, partial(self._discard, path))
        for tab in unsaved:
            document = tab.document
            details: dict[str, object] = {
                "path": document.path and str(document.path),
                "stamp": document.stamp,
                "partial": document.partial,
                **tab.stored,
            }
            if self._stored.get(tab) != (document.history.state, details):
                self._stored[tab] = document.history.state, details
                path = self._files.setdefault(tab, self._folder / f"{unique_name()}{_SUFFIX}")
                self._submit(tab, path, partial(self._write, write_snapshot, path, document.sheet, details))
        self._call_back_if_done()

    def _call_back_if_done(self) -> None:
        while self._awaiting and not (self._failing or self.worker.running):
            self._awaiting.pop()()

    def _write(self, write: Callable[..., None], *arguments: object) -> None:
        self._own_folder()
        write(*arguments)

    def _discard(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()

    def _submit(self, owner: Tab | Exercise, path: Path, work: Callable[[], None]) -> None:
        self.worker.submit(Job("", work, lambda _: self._succeeded(path), partial(self._failed, owner, path), key=path))

    def _succeeded(self, path: Path) -> None:
        self._failing.discard(path)
        if not self._failing:
            self._workspace.withdraw("recovery store", None)
        self._call_back_if_done()

    def _failed(self, owner: Tab | Exercise, path: Path, error: GridError | None) -> None:
        """Warn once, and keep trying: a full disk may be freed."""
        if error is None:
            return
        if not self._failing:
            words = msg("No recovery copy can be kept, so save often: {reason}", reason=error.text)
            self._workspace.tell(Notice(words, "recovery store", None, alarming=True))
        self._failing.add(path)
        self._stored[owner] = object()  # Whatever is wanted next differs from this, even if that is nothing.
        self._retry.start()

    def restore(self, then: Callable[[], object]) -> None:
        """Reopen what crashed copies left. Going through the workspace's worker puts it after the files, in front."""
        if any(self._root.glob("*/")):
            self._workspace.run(msg("Opening"), self._gather, partial(self._reopen, then))

    def _orphans(self) -> Iterator[Path]:
        for folder in sorted(self._root.glob("*/")):
            lock = _lock(folder)
            if folder != self._folder and _is_taken_over(lock):
                kept = (path for path in folder.iterdir() if path.suffix in (_SUFFIX, code_drafts.SUFFIX))
                yield from sorted(kept, key=lambda path: path.stat().st_mtime)
                with suppress(OSError):
                    for draft in folder.glob(".*.tmp"):
                        draft.unlink()
                    folder.rmdir()
                lock.unlock()

    def _gather(self) -> _Leftovers:
        found = _Leftovers()
        with blaming(self._root):
            for orphan in self._orphans():
                path = orphan.replace(self._own_folder() / orphan.name)
                try:
                    if path.suffix == code_drafts.SUFFIX:
                        found.drafts.append((path, code_drafts.read_draft(path)))
                        continue
                    sheet, details = read_snapshot(path)
                except GridError:
                    found.damaged.append(set_aside(path))
                else:
                    found.boards.append((path, sheet, details, Picture(sheet.boards[0]).with_zoom_levels()))
        return found

    def _reopen(self, then: Callable[[], object], found: _Leftovers) -> None:
        workspace = self._workspace
        for path, sheet, details, picture in found.boards:
            origin = Path(details["path"]) if details["path"] else None
            twins = [tab for tab in workspace.tabs if _is_superseded(tab.document, origin, sheet, details)]
            tab = workspace.add(sheet, known_problem(details["problem"]) or NO_PROBLEM, picture=picture)
            document = tab.document
            document.path, document.partial, document.saved_state = origin, details["partial"], object()
            document.stamp = tuple(details["stamp"]) if details["stamp"] else None
            self._files[tab] = path
            for twin in twins:
                workspace.remove(twin)
            workspace.bring_back(tab, details)
        if found.boards:
            then()
            words = msg("Recovered {n} unsaved {n:board|boards} from the last run.", n=len(found.boards))
            workspace.tell(Notice(words, "recovered", workspace.tab, success=True))
        for path, draft in found.drafts[::-1]:
            self.code_found.emit(draft, path)
        if found.damaged:
            words = msg("A damaged recovery file was set aside: {path}", path=", ".join(map(str, found.damaged)))
            workspace.tell(Notice(words, "damaged", None, alarming=True))

    def close(self) -> None:
        """Call when the user has saved or given up every tab. Files that no tab took up are left for the next start."""
        self._timer.stop()
        self._retry.stop()
        self.worker.stop()
        for path in (*self._files.values(), *(path for path, _ in self._drafts.values())):
            self._discard(path)
        with suppress(OSError):
            self._folder.rmdir()
        self._lock.unlock()
