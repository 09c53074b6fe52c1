"""A field that names a program, and into which its source may be pasted instead."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QLineEdit

from engine.base.errors import GridError
from engine.exercises.folder import keep_source
from engine.languages.pasted import extension_of_source
from gui.session.solution import Solution

_LONGEST = 1 << 20


def _pasted_source(text: str) -> str:
    """Return the source that has just been pasted into a field with this text, without what was there before."""
    if "\n" not in text.strip():
        return ""
    pasted = QApplication.clipboard().text()
    return pasted if "\n" in pasted.strip() and pasted.split()[0] in text else text


class RefereeField(QLineEdit):
    """Names a reference, a generator, a validator or a checker. Pasted code is kept in the exercise's folder."""

    def __init__(self, role: str, solution: Solution, complain: Callable[[GridError], object]) -> None:
        super().__init__(maxLength=_LONGEST)
        self._role, self._solution, self._complain = role, solution, complain
        self.textEdited.connect(self._keep_pasted_source)

    def _keep_pasted_source(self, text: str) -> None:
        if not (source := _pasted_source(text)):
            return
        try:
            name = self._role + (extension_of_source(source) or "")
            source = keep_source(self._solution.exercise.home(), name, source.encode(errors="replace")).name
        except GridError as error:  # The field keeps the code, which can be run from there too.
            self._complain(error)
        self.setText(source)
