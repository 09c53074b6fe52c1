"""Remember the problem that a file was saved with, or that was chosen for it, as a board's file has no place for that.

A problem is remembered for one version of a file, because students reuse `input.txt` for the next problem.
"""

from pathlib import Path

from engine.base.atomic import real_path
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM, is_built_in, known_problem
from gui.session.document import Stamp
from gui.session.settings import Settings
from gui.session.tab import Tab

_KEY, _MOST_FILES = "file_problems", 200


def _version_of(path: Path, stamp: Stamp | None) -> str:
    return f"{stamp} {real_path(path)}"


def remember_the_problem(settings: Settings, tab: Tab) -> None:
    """Remember a tab's problem for its file. A problem file is never remembered, as opening must run nothing."""
    if path := tab.document.path:
        version = _version_of(path, tab.document.stamp)
        others = [each for each in settings.texts(_KEY) if not each.endswith(f") {real_path(path)}")]
        own = [f"{tab.problem.id} {version}"] if is_built_in(tab.problem) and tab.problem is not NO_PROBLEM else []
        settings.setValue(_KEY, [*own, *others][:_MOST_FILES])


def remembered_problem(settings: Settings, path: Path, stamp: Stamp | None) -> Problem | None:
    version, entries = _version_of(path, stamp), (each.partition(" ") for each in settings.texts(_KEY))
    return next((known_problem(name) for name, _, stored in entries if stored == version), None)
