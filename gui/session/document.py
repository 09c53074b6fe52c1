"""A file's boards, their history, and the queue of edits to them."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.editing.history import Change, History
from engine.editing.patches import Patch, patched
from engine.grid.board import Board, Box, Cell, Fields, Notation, Sheet
from gui.drawing.scene import Picture, Scene
from gui.session.worker import Job, Worker

_INLINE_CELLS = 1 << 16
"""The largest board that is edited on the GUI thread, as an edit to it takes less than a frame."""
Stamp = tuple[int, int]


def stamp_of(path: Path | None) -> Stamp | None:
    """Return what tells one version of a file from the next, or None if it is not there."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size)


@dataclass(frozen=True)
class _Made:
    """What a task came to: the new sheet, the case to show, and what to tell the history."""

    sheet: Sheet
    case: int
    record: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class _Task:
    label: Words
    make: Callable[[Sheet, int], _Made]
    slow: bool = False
    patches: Sequence[Patch] = ()
    then: Callable[[], object] | None = None


class Example(NamedTuple):
    problem_id: str
    small: bool


class Pasted(NamedTuple):
    """A board that is in no file, and is kept from one start to the next: a paste, a test or a search's failure."""

    number: int
    is_found: bool = False

    @classmethod
    def stored_in(cls, entry: Mapping[str, Any]) -> "Pasted":
        return cls(int(entry["pasted"]), bool(entry.get("finding")))

    @property
    def stem(self) -> str:
        """What tells it from the others that are open."""
        return f"failing-{self.number}" if self.is_found else str(self.number)


class Document(QObject):
    """Boards never change in place, so solving, saving and recovery hold them without a copy."""

    changed = Signal()
    drafted = Signal()
    """Only what is being dragged has changed, which few need to hear at every move of the mouse."""
    refused = Signal(object)
    shortened = Signal(object)
    """An edit of the cells has taken entries out of lists. It carries their number, by the list's name."""

    def __init__(self, sheet: Sheet, worker: Worker, picture: Picture | None = None) -> None:
        super().__init__()
        self.sheet, self.case = sheet, 0
        self.picture = picture or Picture(sheet.boards[0])
        self.history = History()
        self.name: Words = msg("Untitled")
        self.label = ""
        """The name that its tab gives it, in place of its own."""
        self.path: Path | None = None
        self.source: Example | Pasted | None = None
        """Where it came from, if not from a file."""
        self.stamp: Stamp | None = None
        self.partial = False
        """Whether the file holds more than the boards, so that Save must ask for another name."""
        self.saved_state: object = self.history.state
        self.left_out: tuple[object, Sequence[str]] | None = None
        """The state that was last written, if the file had no place for these fields of it."""
        self.requests = 0
        """How many edits have been asked for, whether or not they are made yet."""
        self._draft: Sequence[Patch] = ()
        self.draft_fields: Fields = {}
        """The field of a place that is being dragged."""
        self._worker = worker
        self._tasks: deque[_Task] = deque()

    @property
    def board(self) -> Board:
        return self.sheet.boards[self.case]

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    @property
    def modified(self) -> bool:
        return self.history.state is not self.saved_state

    @property
    def is_unsaved_paste(self) -> bool:
        return isinstance(self.source, Pasted) and self.path is None

    @property
    def unwritten(self) -> Sequence[str]:
        """The fields that the last save left out, as the file has no place for them. Any further edit empties it."""
        return self.left_out[1] if self.left_out and self.left_out[0] is self.history.state and not self.busy else ()

    @property
    def is_found(self) -> bool:
        return isinstance(self.source, Pasted) and self.source.is_found

    @property
    def title(self) -> Words:
        return self.label or (self.path.name if self.path else self.name)

    @property
    def patches(self) -> tuple[Patch, ...]:
        """What the user has drawn that is not in the board yet."""
        return (*(patch for task in self._tasks for patch in task.patches), *self._draft)

    def value_at(self, cell: Cell) -> int:
        return int(Scene(self.picture, patches=self.patches).values(Box.at(*cell))[0, 0])

    def show_draft(self, patches: Sequence[Patch]) -> None:
        if patches or self._draft:
            self._draft = patches
            self.drafted.emit()

    def show_draft_fields(self, fields: Fields) -> None:
        self.draft_fields = fields
        self.drafted.emit()

    def commit_draft(self, label: Words) -> None:
        patches, self._draft = self._draft, ()
        if patches:
            self.edit(label, lambda board: patched(board, patches), patches=patches)

    def edit(
        self,
        label: Words,
        change: Callable[[Board], Board],
        slow: bool = False,
        patches: Sequence[Patch] = (),
        then: Callable[[], object] | None = None,
    ) -> None:
        """Change the present case. An edit is `slow` if it may take long even on a small board."""
        gone: dict[str, int] = {}

        def changed(sheet: Sheet, case: int) -> tuple[Sheet, int]:
            after = change(before := sheet.boards[case])
            for name, entries in before.fields.items() if after.cells is not before.cells else ():
                if type(entries) is tuple and (lost := len(entries) - len(after.fields.get(name, ()))) > 0:
                    gone[name] = lost
            return sheet.with_board(case, after), case

        def made() -> None:
            if gone:
                self.shortened.emit(gone)
            if then:
                then()

        self.edit_cases(label, changed, slow, patches, made)

    def edit_cases(
        self,
        label: Words,
        change: Callable[[Sheet, int], tuple[Sheet, int]],
        slow: bool = False,
        patches: Sequence[Patch] = (),
        then: Callable[[], object] | None = None,
    ) -> None:
        def make(before: Sheet, case: int) -> _Made:
            after, case = change(before, case)
            difference = Change.between(label, before, after)
            return _Made(after, case, lambda: self.history.push(difference)) if difference else _Made(before, case)

        self.requests += 1
        self._enqueue(_Task(label, make, slow, patches, then))

    def travel(self, forward: bool) -> None:
        """Undo or redo."""

        def make(sheet: Sheet, case: int) -> _Made:
            if (change := self.history.next(forward)) is None:
                return _Made(sheet, case)
            sheet = change.applied(sheet, forward)
            return _Made(sheet, change.case, lambda: self.history.move(forward))

        change = self.history.next(forward)
        self.requests += 1
        self._enqueue(
            _Task(msg("Redo") if forward else msg("Undo"), make, slow=bool(change and change.cells > _INLINE_CELLS))
        )

    def show_case(self, case: int) -> None:
        slow = self.sheet.boards[case].cells.size > _INLINE_CELLS
        self._enqueue(_Task(msg("Opening"), lambda sheet, _: _Made(sheet, case), slow))

    def when_settled(self, then: Callable[[], object]) -> None:
        """Call back once the edits that are under way have been made."""
        if self._tasks:
            self._enqueue(_Task("", _Made, then=then))
        else:
            then()

    def mark_read(self, path: Path, stamp: Stamp | None, partial: bool) -> None:
        """Note that it now holds what this file held. `partial` says that the file holds more besides."""
        self.partial = partial
        self.mark_saved(path, self.history.state, stamp)

    def mark_saved(self, path: Path, state: object, stamp: Stamp | None, notation: Notation | None = None) -> None:
        self.path, self.saved_state, self.stamp = path, state, stamp
        if notation:
            self.sheet = replace(self.sheet, notation=notation)
        self.changed.emit()

    def _enqueue(self, task: _Task) -> None:
        self._tasks.append(task)
        if len(self._tasks) == 1:
            self._start(task)
        if self._tasks:
            self.changed.emit()

    def _start(self, task: _Task) -> None:
        sheet, case, picture = self.sheet, self.case, self.picture

        def work() -> tuple[_Made, Picture]:
            made = task.make(sheet, case)
            made = replace(made, case=min(made.case, len(made.sheet.boards) - 1))
            board = made.sheet.boards[made.case]
            return made, picture if board is picture.board else Picture(board).with_zoom_levels()

        if task.slow or self.board.cells.size > _INLINE_CELLS:
            self._worker.submit(Job(task.label, work, self._finish, self._abandon))
            return
        try:
            outcome = work()
        except GridError as error:
            self._abandon(error)
        except Exception:
            self._abandon(None)
            raise
        else:
            self._finish(outcome)

    def _finish(self, outcome: tuple[_Made, Picture]) -> None:
        made, self.picture = outcome
        self.sheet, self.case = made.sheet, made.case
        made.record()
        task = self._tasks.popleft()
        waiting = bool(self._tasks)
        if task.then:
            task.then()
        self.changed.emit()
        if waiting:
            self._start(self._tasks[0])

    def _abandon(self, error: GridError | None) -> None:
        """Drop the edit that failed, and those that wait, which were made with it in mind."""
        self._tasks.clear()
        self.changed.emit()
        if error:
            self.refused.emit(error)
