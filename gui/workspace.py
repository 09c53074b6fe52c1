"""The open tabs, the problems on offer, and the threads that work for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from engine.board import Sheet
from engine.catalog import NO_PROBLEM, catalog
from engine.errors import GridError
from engine.problem import Problem
from engine.text import Words
from gui.canvas.scene import Picture
from gui.document import Document
from gui.tab import Tab
from gui.worker import Job, Worker


@dataclass(frozen=True, eq=False)
class Notice:
    """A message that blocks nothing. It replaces an earlier one on the same topic."""

    words: Words
    topic: str = ""
    tab: Tab | None = None
    """It shows only with this tab."""
    alarming: bool = False
    buttons: Sequence[tuple[Words, Callable[[], object]]] = ()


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

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tabs: list[Tab] = []
        self.problems = [*catalog(), NO_PROBLEM]
        self.problem_files: dict[Problem, Path] = {}
        self.notices: list[Notice] = []
        self.worker = Worker(self)
        """For edits and files, in the order they were asked for."""
        self.tab: Tab

    @property
    def document(self) -> Document:
        return self.tab.document

    def add(self, sheet: Sheet, problem: Problem, name: Words = "", picture: Picture | None = None) -> Tab:
        tab = Tab(Document(sheet, self.worker, picture), problem)
        tab.document.name = name or tab.document.name
        tab.changed.connect(self._relay)
        tab.pointed.connect(self.pointed)
        tab.document.drafted.connect(self.drafted)
        tab.document.refused.connect(self.complain)
        self.tabs.append(tab)
        self.show(tab)
        return tab

    def _relay(self) -> None:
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
        self.notices = [notice for notice in self.notices if notice.tab is not tab]
        if tab is self.tab:
            self.show(self.tabs[min(at, len(self.tabs) - 1)])
        self.tabs_changed.emit()

    def add_problem(self, problem: Problem, path: Path) -> None:
        """Loading a file again replaces its problem, in every tab."""
        for old in [each for each, source in self.problem_files.items() if source == path]:
            self.problems.remove(old)
            del self.problem_files[old]
            for tab in self.tabs:
                tab.problem = problem if tab.problem is old else tab.problem
        self.problems.insert(-1, problem)
        self.problem_files[problem] = path
        self.problems_changed.emit()

    def run(self, label: Words, work: Callable[[], object], done: Callable[..., object]) -> None:
        self.worker.submit(Job(label, work, done, self.complain))

    def tell(self, notice: Notice) -> None:
        self.withdraw(notice.topic, notice.tab)
        self.notices.append(notice)
        self.notices_changed.emit()

    def withdraw(self, topic: str, tab: Tab | None = None) -> None:
        self.notices = [notice for notice in self.notices if (notice.topic, notice.tab) != (topic, tab)]
        self.notices_changed.emit()

    def complain(self, error: GridError | None) -> None:
        if error:
            self.tell(Notice(error.text, "error", alarming=True))
