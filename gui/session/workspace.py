"""The open tabs, the problems on offer, and the threads that work for them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from engine.base.errors import GridError
from engine.base.text import Words, joined, msg
from engine.grid.board import Notation, Sheet
from engine.model.field_names import field_title
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM
from engine.problems.listing import ENTRIES, FAMILIES, Entry
from gui.drawing.scene import Picture
from gui.session.carrying_over import carried_over_to, carry_over
from gui.session.document import Document, Pasted
from gui.session.library import Library
from gui.session.settings import Settings
from gui.session.solved_board import Question
from gui.session.tab import Tab
from gui.session.worker import Job, Worker

if TYPE_CHECKING:
    from gui.session.exercise import Exercise


class Until(Enum):
    """When a tab's notice goes by itself. Any goes with its tab."""

    EDITED = auto()
    ANSWER_CHANGES = auto()
    """It goes with an edit, another problem or another setting."""
    WITHDRAWN = auto()


@dataclass(frozen=True, eq=False)
class Notice:
    """A message that blocks nothing. It replaces an earlier one on the same topic."""

    words: Words
    topic: str
    tab: Tab | None
    """It shows only with this tab. With None it is about the whole program, and stays until it is withdrawn."""
    alarming: bool = False
    buttons: Sequence[tuple[Words, Callable[[], object]]] = ()
    until: Until = Until.EDITED
    success: bool = False
    """Whether it only says that something went well. It then goes by itself."""

    @property
    def subject(self) -> object:
        """The present state of what the notice is about."""
        if self.tab is None or self.until is Until.WITHDRAWN:
            return None
        return self.tab.revision if self.until is Until.EDITED else self.tab.question


class Workspace(QObject):
    """There is always a present tab once the window has started."""

    tabs_changed = Signal()
    leaving = Signal()
    """The present tab is about to be switched, saved or changed by a command: finish what is pending in it."""
    switched = Signal()
    changed = Signal()
    drafted = Signal()
    pointed = Signal()
    problems_changed = Signal()
    notices_changed = Signal()
    copied = Signal()
    """Something was put on the clipboard."""

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings, self.library = settings, Library(self, settings)
        self.tabs: list[Tab] = []
        self.problems = [*sorted(ENTRIES, key=lambda entry: FAMILIES.index(entry.family)), Entry.of(NO_PROBLEM)]
        """The problems on offer, family by family."""
        self.problem_files: dict[Problem, Path] = {}
        self.notices: dict[Notice, object] = {}
        """The notices, each with its subject as it was when it was told."""
        self.worker = Worker(self)
        """The thread that edits, opens and saves, in the order in which that was asked for."""
        self.practising = False
        """Whether answers are hidden until the user has tried."""
        self.tab: Tab
        self.library.told.connect(self._tell_of_an_exercise)
        if carried := carry_over(self.library, settings):
            words = msg(
                "Your code and its set-up are now the exercise “{name}”, in the list of problems.",
                name=carried[0].title,
            )
            self.tell(Notice(words, "carried over", None))

    @property
    def document(self) -> Document:
        return self.tab.document

    def question(self) -> Question:
        """Return the present board as it is to be solved."""
        tab, document = self.tab, self.document
        candidates = tuple(self.problems) if tab.problem is NO_PROBLEM else ()
        notation = (document.sheet.notation if candidates else None) or Notation()
        settings = tuple(tab.settings.items())
        return Question(document.picture, document.patches, tab.problem, settings, tab.fields, candidates, notation)

    def add(
        self,
        sheet: Sheet,
        problem: Problem,
        name: Words = "",
        picture: Picture | None = None,
        exercise: Exercise | None = None,
        in_place_of: Tab | None = None,
    ) -> Tab:
        tab = Tab(Document(sheet, self.worker, picture), problem)
        tab.join(exercise, quietly=True)
        tab.document.name = name or tab.document.name
        tab.changed.connect(self._relay)
        tab.pointed.connect(self.pointed)
        tab.document.drafted.connect(self.drafted)
        tab.document.refused.connect(self._refused)
        tab.document.shortened.connect(self._tell_of_lost_entries)
        self.tabs.insert(self.tabs.index(in_place_of) if in_place_of in self.tabs else len(self.tabs), tab)
        self.show(tab)
        if in_place_of in self.tabs:
            self.remove(in_place_of)
        return tab

    def exercise_of(self, tab: Tab) -> Exercise:
        """Return a tab's exercise. One that has none gets its problem's, or else a new one."""
        if tab.exercise is None:
            tab.join(exercise := self.library.of_problem(tab.problem), quietly=True)
            return exercise
        return tab.exercise

    def problem_of(self, exercise: Exercise) -> Problem:
        return next((each.load() for each in self.problems[::-1] if each.id == exercise.setup.problem), NO_PROBLEM)

    def _tell_of_an_exercise(self, exercise: Exercise, topic: str, words: Words, is_a_fault: bool) -> None:
        topic = f"{topic} of {id(exercise)}"
        if not words:
            self.withdraw(topic, None)
        elif all((each.topic, each.words) != (topic, words) for each in self.notices):
            self.tell(Notice(words, topic, None, alarming=is_a_fault, success=not is_a_fault))

    def mark_pasted(self, tab: Tab, number: int = 1, is_found: bool = False) -> None:
        """Name a tab as a pasted or a failing board, with the first number from this one on that no other has."""
        others = (each.document.source for each in self.tabs if each is not tab)
        taken = {source.stem for source in others if isinstance(source, Pasted)}
        tab.document.source = source = next(
            new for each in count(number) if (new := Pasted(each, is_found)).stem not in taken
        )
        tab.document.name = (
            msg("Failing board {n}", n=source.number) if is_found else msg("Pasted board {n}", n=source.number)
        )
        tab.earlier_cases = is_found
        tab.document.changed.emit()

    def bring_back(self, tab: Tab, stored: Mapping[str, Any]) -> None:
        """Make a tab that has its boards as it was when this was stored."""
        document = tab.document
        if stored.get("pasted"):
            document.saved_state = object() if stored.get("modified") else document.history.state
            self.mark_pasted(tab, *Pasted.stored_in(stored))
        if "exercise" in stored:
            is_there = stored["exercise"] and Path(stored["exercise"]).is_dir()
            tab.restore(stored, self.library.open(Path(stored["exercise"])) if is_there else None)
        else:
            tab.restore(stored, carried_over_to(tab, stored, self.library, self._settings))

    def _tell_of_lost_entries(self, gone: Mapping[str, int]) -> None:
        if not (tab := next((tab for tab in self.tabs if tab.document is self.sender()), None)):
            return
        sentences = [
            msg(
                "The list “{name}” lost {n} {n:entry|entries} with these cells.",
                name=field_title(each.name),
                n=gone[each.name],
            )
            for each in tab.inputs
            if each.name in gone
        ]
        if sentences:
            self.tell(Notice(joined(*sentences), "entries", tab))

    def _refused(self, error: GridError) -> None:
        self.complain(error, next((tab for tab in self.tabs if tab.document is self.sender()), None))

    def _relay(self) -> None:
        self._keep_notices(lambda notice: notice.subject == self.notices[notice])
        self.tabs_changed.emit()
        if self.sender() is self.tab:
            self.changed.emit()

    def show(self, tab: Tab) -> None:
        if hasattr(self, "tab"):
            self.leaving.emit()
        self.tab = tab
        for signal in (self.tabs_changed, self.switched, self.changed, self.pointed, self.notices_changed):
            signal.emit()

    def remove(self, tab: Tab) -> None:
        """Close a tab, which must not be the last."""
        at = self.tabs.index(tab)
        self.tabs.remove(tab)
        self._keep_notices(lambda notice: notice.tab is not tab)
        if tab is self.tab:
            self.show(self.tabs[min(at, len(self.tabs) - 1)])
        self.tabs_changed.emit()

    def entry_of(self, problem: Problem) -> Entry:
        return next(entry for entry in self.problems if entry.holds(problem))

    def add_problem(self, problem: Problem, path: Path) -> None:
        """Offer the problem of this file. If the file was loaded before, its old problem is replaced in every tab."""
        replaced = [each for each, source in self.problem_files.items() if source == path]
        self.problems.insert(-1, Entry.of(problem))
        self.problem_files[problem] = path
        self.problems_changed.emit()
        for old in replaced:
            for tab in [tab for tab in self.tabs if tab.problem is old]:
                tab.choose_problem(problem)
            self.problems.remove(self.entry_of(old))
            del self.problem_files[old]
            self.problems_changed.emit()

    def run(self, label: Words, work: Callable[[], object], done: Callable[..., object]) -> None:
        """Do some work in the worker. If it is refused, the tab that is present now hears why."""
        self.worker.submit(Job(label, work, done, partial(self.complain, tab=self.tab)))

    def tell(self, notice: Notice) -> None:
        self.withdraw(notice.topic, notice.tab)
        if notice.tab is None or notice.tab in self.tabs:
            self.notices[notice] = notice.subject
            self.notices_changed.emit()

    def withdraw(self, topic: str, tab: Tab | None) -> None:
        self._keep_notices(lambda notice: (notice.topic, notice.tab) != (topic, tab))

    def _keep_notices(self, wanted: Callable[[Notice], bool]) -> None:
        kept = {notice: subject for notice, subject in self.notices.items() if wanted(notice)}
        if len(kept) < len(self.notices):
            self.notices = kept
            self.notices_changed.emit()

    def complain(self, error: GridError | None, tab: Tab | None = None) -> None:
        """Show an error in this tab, if it is still open, or else in the present one."""
        if error:
            self.tell(Notice(error.text, "error", tab if tab in self.tabs else self.tab, alarming=True))
