"""Make exercises of the one program and the set-ups that earlier releases kept in `settings.ini`."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.base.errors import GridError
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM, known_problem
from gui.session.document import stamp_of
from gui.session.library import Library
from gui.session.settings import Settings, data_folder
from gui.session.tab import Tab

if TYPE_CHECKING:
    from gui.session.exercise import Exercise

_REFEREES = "reference", "validator", "checker", "form"
_CARRIED = "exercises/carried/"


def _programs(settings: Settings) -> dict[str, str]:
    """Return the editor's file, and any command that ran in its place. One key once held either of them."""
    path, named = settings.text("code/path"), settings.text("solution")
    is_a_copy = bool(path) and Path(named).parent == data_folder() / "pasted"
    if named and not path:
        from engine.languages.registry import is_source_name  # The window's start need not wait for it.

        path = named if is_source_name(Path(named)) and stamp_of(Path(named)) else ""
    return {"solution": path, "command": "" if is_a_copy or named == path else named}


def _carried_over(library: Library, settings: Settings, problem: Problem) -> Exercise | None:
    """Return the exercise that holds what was stored for a problem, if anything was. It is made only once."""
    if folder := settings.text(_CARRIED + problem.id):
        return library.open(Path(folder)) if Path(folder).is_dir() else None
    group = "check" if problem is NO_PROBLEM else f"references/{problem.id}"
    texts = {key: settings.text(f"{group}/{key}") for key in _REFEREES} | _programs(settings)
    samples = [Path(name.strip()) for name in settings.text(f"{group}/samples").split("|") if name.strip()]
    limits = {
        "time_limit": max(0.0, settings.number("check/time", 0)),
        "memory_limit": max(0, int(settings.number("check/memory", 0))),
        **{key: settings.switch(f"check/{key}") for key in ("input_txt", "crlf")},
    }
    if not (any(texts.values()) or samples or any(limits.values())):
        return None
    from engine.exercises.pairs import read_text_file
    from engine.exercises.text_test import SAMPLE, TextTest

    exercise = library.of_problem(problem)
    exercise.name_after(Path(texts["solution"]).stem, "Earlier work")
    exercise.change(**texts, **limits)
    for path in samples:
        with suppress(GridError):  # A sample that is gone was of no use to that release either.
            exercise.add(TextTest(f"{SAMPLE}-1", read_text_file(path)))
    exercise.store()
    if exercise.folder:
        settings.setValue(_CARRIED + problem.id, str(exercise.folder))
    return exercise


def carry_over(library: Library, settings: Settings) -> list[Exercise]:
    """Make an exercise of each set-up that has none yet, and return those."""
    named = {key.split("/")[1] for key in settings.allKeys() if key.startswith("references/") and settings.text(key)}
    problems = NO_PROBLEM, *filter(None, map(known_problem, sorted(named)))
    waiting = (each for each in problems if not settings.contains(_CARRIED + each.id))
    return [exercise for each in waiting if (exercise := _carried_over(library, settings, each))]


def carried_over_to(tab: Tab, stored: Mapping[str, Any], library: Library, settings: Settings) -> Exercise | None:
    """Return the exercise of a tab that was stored with none. The tab that was in front keeps the one program."""
    form, owner = stored.get("finding") or ("", tab.problem.id)
    problem = tab.problem if tab.problem is not NO_PROBLEM else known_problem(owner) or NO_PROBLEM
    is_compared = problem is not NO_PROBLEM and stored.get("comparing")
    if not (form or is_compared or stored.get("present")):
        return None
    exercise = _carried_over(library, settings, problem)
    if exercise and is_compared:
        exercise.change(against="reference")
    if exercise and form and tab.problem is NO_PROBLEM and not (exercise.setup.form or exercise.tests):
        exercise.change(form=str(form))  # A failing board alone is a poor sample.
    return exercise
