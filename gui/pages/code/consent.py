"""Shows the programs that an exercise's file names, before any of them is first run."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from engine.base.errors import GridError
from engine.base.text import msg
from engine.exercises.pairs import read_text_file
from engine.exercises.setup import words_of
from engine.exercises.text_test import plain_text
from engine.judge.solutions import file_named
from gui.dialogs.exercises import may_run
from gui.session.exercise import Exercise
from gui.style.look import Look
from gui.widgets.controls import MOST_SHOWN

_ROLES = {
    "solution": msg("My code"),
    "command": msg("Command"),
    "reference": msg("Reference"),
    "validator": msg("Validator"),
    "checker": msg("Checker"),
    "generator": msg("Generator"),
}


def _shown(exercise: Exercise, key: str) -> str:
    """Return a program as it is named, and below that the text of each file that it names."""
    parts = [exercise.program(key)]
    for word in words_of(parts[0]):
        if path := file_named(word):
            with suppress(GridError):  # A program that is built has no text.
                text = plain_text(read_text_file(path))
                parts.append(text[:MOST_SHOWN] + "\n…" * (len(text) > MOST_SHOWN))
    return "\n\n".join(parts)


def is_allowed(parent: QWidget, look: Look, exercise: Exercise) -> bool:
    """Say whether the exercise's programs may run. The user is asked about those that they have not seen."""
    if not (unseen := {key: getattr(exercise.setup, key) for key in exercise.unseen}):
        return True
    programs = {look.say(_ROLES[key]): _shown(exercise, key) for key in unseen}
    if may_run(parent, look, str(exercise.folder), programs):
        # The file may have been changed while the question stood.
        exercise.trust([key for key, named in unseen.items() if getattr(exercise.setup, key) == named])
    return not exercise.unseen
