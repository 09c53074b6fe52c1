"""The tabs that were open when the window closed, and reopening them at the next start.

Each window that closes leaves a folder of its own: `tabs.json`, and a snapshot of each pasted or failing board.
"""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject

from engine.base.atomic import write_atomically
from engine.base.errors import GridError, blaming
from engine.base.text import Words, joined, msg
from engine.formats.binary.snapshot import read_snapshot, write_snapshot
from engine.formats.layout_fitting import form_for
from engine.formats.reading_choice import Reading
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM, known_problem
from gui.drawing.scene import Picture
from gui.files.examples import example_for, example_name
from gui.files.opening import Opener, read_again
from gui.files.recovery import Recovery, set_aside, unique_name
from gui.session.document import Example, Pasted, Stamp, stamp_of
from gui.session.settings import data_folder
from gui.session.tab import Tab
from gui.session.workspace import Notice, Workspace

VERSION = 1
_LIST = "tabs.json"


@dataclass
class _Loaded:
    entry: dict[str, Any]
    problem: Problem
    reading: Reading
    picture: Picture
    stamp: Stamp | None


@dataclass
class _LastRun:
    tabs: list[_Loaded] = field(default_factory=list)
    errors: list[Words] = field(default_factory=list)
    used: list[Path] = field(default_factory=list)
    """The folders from which nothing is left to save."""


def _load(folder: Path, entry: dict[str, Any]) -> _Loaded:
    problem, stamp = known_problem(entry["problem"]) or NO_PROBLEM, None
    if "path" in entry:
        stamp = stamp_of(path := Path(entry["path"]))
        reading = read_again(path, problem, entry["form"])
    elif "pasted" in entry:
        reading = Reading(read_snapshot(folder / f"{Pasted.stored_in(entry).stem}.recovery")[0])
    else:
        reading = Reading(example_for(known_problem(entry["example"]) or problem, entry["small"]))
    entry["case"] = min(max(int(entry["case"]), 0), len(reading.sheet.boards) - 1)
    entry["settings"] = {name: value for name, value in entry["settings"].items() if name in problem.parameter_names}
    return _Loaded(entry, problem, reading, Picture(reading.sheet.boards[0]).with_zoom_levels(), stamp)


class LastTabs(QObject):
    def __init__(self, workspace: Workspace, opener: Opener, recovery: Recovery) -> None:
        super().__init__(workspace)
        self._workspace, self._opener, self._root = workspace, opener, data_folder() / "tabs"
        self._recovery = recovery
        self._reopened: list[Path] = []
        """The folders whose tabs are open again. Each stays until another copy of its pasted boards is on disk."""

    def _entry(self, tab: Tab, folder: Path) -> dict[str, object] | None:
        """Return what brings a tab back, or None if it has nothing that is worth it. A pasted board is written here."""
        document, source = tab.document, tab.document.source
        entry: dict[str, object]
        if document.path:
            entry = {"path": str(document.path), "form": form_for(document.sheet).outline}
        elif isinstance(source, Pasted):
            write_snapshot(folder / f"{source.stem}.recovery", document.sheet, {})
            entry = {}
        elif source and known_problem(source.problem_id) and not self._opener.is_untouched_placeholder(tab):
            entry = {"example": source.problem_id, "small": source.small}
        else:
            return None
        return entry | tab.stored | {"present": tab is self._workspace.tab}

    def store(self) -> None:
        folder = self._root / unique_name()
        try:
            with blaming(folder):
                folder.mkdir(parents=True)
                if entries := [entry for tab in self._workspace.tabs if (entry := self._entry(tab, folder))]:
                    write_atomically(folder / _LIST, [json.dumps({"version": VERSION, "tabs": entries}).encode()])
        finally:
            if not (folder / _LIST).exists():
                shutil.rmtree(folder, ignore_errors=True)
        self._remove_reopened()

    def _remove_reopened(self) -> None:
        while self._reopened:
            folder = self._reopened.pop()
            with suppress(OSError):  # The list goes first: without its boards, it would be taken for damaged.
                (folder / _LIST).unlink()
            shutil.rmtree(folder, ignore_errors=True)

    def restore(self, then: Callable[[], object]) -> None:
        """Reopen the tabs, and call back if there were any."""
        if any(self._root.glob(f"*/{_LIST}")):
            self._workspace.run(msg("Opening"), self._gather, partial(self._reopen, then))

    def _gather(self) -> _LastRun:
        found = _LastRun()
        for listing in self._root.glob(f"*/{_LIST}"):
            with blaming(listing):
                try:
                    stored = json.loads(listing.read_bytes())
                    if stored["version"] <= VERSION:  # A newer one is left for the release that wrote it.
                        self._gather_from(listing.parent, stored["tabs"], found)
                except (ValueError, LookupError, TypeError, AttributeError):
                    path = set_aside(listing.parent)
                    found.errors.append(msg("A damaged recovery file was set aside: {path}", path=str(path)))
        return found

    def _gather_from(self, folder: Path, entries: list[dict[str, Any]], found: _LastRun) -> None:
        damage = None
        for entry in entries:
            try:
                found.tabs.append(_load(folder, entry))
            except GridError as error:
                if "path" in entry:
                    found.errors.append(msg("Not reopened: {reason}", reason=error.text))
                else:
                    damage = error
        if damage:
            raise damage
        found.used.append(folder)

    def _reopen(self, then: Callable[[], object], found: _LastRun) -> None:
        workspace, present = self._workspace, None
        for loaded in found.tabs:
            path = Path(loaded.entry["path"]) if "path" in loaded.entry else None
            if path is None or all(tab.document.path != path for tab in workspace.tabs):
                tab = self._open(loaded, path)
                present = tab if loaded.entry.get("present") else present
        if present:
            workspace.show(present)
        if found.tabs:
            then()
        if found.errors:
            workspace.tell(Notice(joined(*found.errors[:5], separator="\n"), "last tabs", workspace.tab, alarming=True))
        self._reopened = found.used
        self._recovery.store(then=self._remove_reopened)

    def _open(self, loaded: _Loaded, path: Path | None) -> Tab:
        entry, tab = loaded.entry, self._workspace.add(loaded.reading.sheet, loaded.problem, picture=loaded.picture)
        document = tab.document
        if path:
            document.mark_read(path, loaded.stamp, loaded.reading.partial)
        elif "pasted" not in entry:
            document.source = Example(entry["example"], entry["small"])
            document.name = example_name(document.source)
        self._workspace.bring_back(tab, entry)
        return tab
