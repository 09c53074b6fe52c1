"""Follow open files that change on disk: reload a board that has no edits here, and ask about one that has."""

from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from engine.base.errors import GridError
from engine.base.text import joined, msg
from engine.formats.layout_fitting import form_for
from engine.formats.reading_choice import Reading
from gui.files.opening import read_again
from gui.files.saving import Saver
from gui.session.document import Stamp, stamp_of
from gui.session.tab import Tab
from gui.session.worker import Job
from gui.session.workspace import Notice, Until, Workspace

_POLL_MS = 300


class Watcher(QObject):
    """Polls, as QFileSystemWatcher loses a file that an editor replaces, and misses changes on network drives."""

    polled = Signal()
    """It is time for whoever keeps another file to look at it."""

    def __init__(self, workspace: Workspace, saver: Saver) -> None:
        super().__init__(workspace)
        self._workspace, self._saver = workspace, saver
        self._seen: dict[Tab, tuple[Stamp | None, int]] = {}
        self._stranded: WeakKeyDictionary[Tab, object] = WeakKeyDictionary()
        """The state of each tab that is unsaved only because its file has gone or cannot be read."""
        self.timer = QTimer(self, interval=_POLL_MS)
        self.timer.timeout.connect(self._poll)
        self.timer.start()

    def _poll(self) -> None:
        """Act on the second sight of a new version, when whoever writes it has probably finished."""
        before, self._seen = self._seen, {}
        for tab in self._workspace.tabs:
            stamp = stamp_of(tab.document.path)
            if stamp != tab.document.stamp and tab not in self._saver.writing:
                last, sightings = before.get(tab, (None, 0))
                self._seen[tab] = stamp, sightings + 1 if last == stamp else 1
                if self._seen[tab][1] == 2:
                    self._react(tab, stamp)
        self.polled.emit()

    def _is_edited(self, tab: Tab) -> bool:
        document = tab.document
        changed = document.modified and self._stranded.get(tab) is not document.history.state
        return bool(changed or document.busy or document.patches)

    def _strand(self, tab: Tab, path: Path, stamp: Stamp | None) -> None:
        if not self._is_edited(tab):
            self._stranded[tab] = tab.document.history.state
        tab.document.mark_saved(path, object(), stamp)

    def _react(self, tab: Tab, stamp: Stamp | None) -> None:
        document = tab.document
        if stamp is None and document.path:
            self._strand(tab, document.path, None)
            words = msg("{name} is gone from the disk. Save to keep it.", name=document.title)
            self._workspace.tell(Notice(words, "disk", tab, until=Until.WITHDRAWN))
        elif self._is_edited(tab):
            self._ask(tab, stamp)
        else:
            self._reload(tab, asked=False)

    def _ask(self, tab: Tab, stamp: Stamp | None) -> None:
        def keep() -> None:
            self._stranded.pop(tab, None)
            if tab.document.path:
                tab.document.mark_saved(tab.document.path, object(), stamp)

        words = msg("{name} has changed on disk, and you have edited it here.", name=tab.document.title)
        buttons = (msg("Reload"), partial(self._reload, tab, asked=True)), (msg("Keep mine"), keep)
        self._workspace.tell(Notice(words, "disk", tab, buttons=buttons, until=Until.WITHDRAWN))

    def _reload(self, tab: Tab, asked: bool) -> None:
        document, path = tab.document, tab.document.path
        if path is None:
            return
        stamp = stamp_of(path)

        def done(reading: Reading) -> None:
            if not asked and self._is_edited(tab):
                self._ask(tab, stamp)
                return

            def settle() -> None:
                self._stranded.pop(tab, None)
                document.mark_read(path, stamp, reading.partial)
                if reading.notes:
                    self._workspace.tell(Notice(joined(*reading.notes), "reading", tab))

            # As an edit, a reload can be undone.
            document.edit_cases(msg("Reload"), lambda _, case: (reading.sheet, case), slow=True, then=settle)
            self._workspace.withdraw("disk", tab)

        def failed(error: GridError | None) -> None:
            if error:
                self._strand(tab, path, document.stamp)
                words = msg("The file has changed on disk, but cannot be read: {reason}", reason=error.text)
                self._workspace.tell(Notice(words, "disk", tab, alarming=True, until=Until.WITHDRAWN))

        read = partial(read_again, path, tab.problem, form_for(document.sheet).outline)
        self._workspace.worker.submit(Job(msg("Opening"), read, done, failed))
