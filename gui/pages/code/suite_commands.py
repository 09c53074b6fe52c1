"""What the user can do to an exercise's tests: add, change and delete them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from engine.base.errors import GridError
from engine.base.text import msg
from engine.exercises.pages import Doubt
from engine.exercises.pairs import is_an_output, read_text_file
from engine.exercises.text_test import OWN, TextTest, plain_text
from engine.judge.subject import Subject
from gui.dialogs.exercises import ask_name, edit_test
from gui.files.exercises import ExerciseOpener
from gui.session.exercise import Exercise
from gui.session.solution import Solution
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look


class SuiteCommands(QObject):
    changed = Signal()
    """The user has added or changed a test of the present exercise."""

    def __init__(
        self, page: QWidget, workspace: Workspace, solution: Solution, opener: ExerciseOpener, look: Look
    ) -> None:
        super().__init__(page)
        self._page, self._workspace, self._solution, self._opener, self._look = page, workspace, solution, opener, look

    def _with_the_present_input(self, then: Callable[[TextTest], object]) -> None:
        """Call back with the tab's test, or else with a new one of its boards or its text."""
        workspace, tab = self._workspace, self._workspace.tab
        workspace.leaving.emit()

        def make() -> None:
            sheet, problem, revision = tab.program_input_of(tab.document.sheet.boards), tab.judged_by, tab.revision

            def done(text: str) -> None:
                if tab is workspace.tab and tab.revision == revision:
                    then(TextTest.own(text))

            workspace.run(msg("Saving"), lambda: Subject.of(sheet, problem).given.text, done)

        if tab.test or tab.text is not None:
            then(tab.test or TextTest.own(tab.text or ""))
        else:
            tab.document.when_settled(make)

    def _keep(self, exercise: Exercise, old: TextTest | None, new: TextTest, is_present: bool = False) -> None:
        """Write a test, and show it. `is_present` says that the present tab holds its input. Raises GridError."""
        tab = self._workspace.tab
        was_shown = old is not None and tab.test == old and tab.holds_nothing_of_its_own
        exercise.name_after(*tab.names)
        twin = exercise.find(new.name, new.digest)
        if (
            twin
            and not (old and old.digest == new.digest)
            and twin.expected is not None
            and new.expected not in (None, twin.expected)
        ):
            raise GridError(msg("{name} has this input already, with another output.", name=twin.title))
        kept = exercise.replace(old, new) if old else exercise.add(new)
        if is_present:
            tab.show_test(kept, as_text=tab.text is not None)
            self.changed.emit()
        else:
            stale = tab if was_shown and not tab.test else None
            self._opener.show_test(exercise, kept, lambda _: self.changed.emit(), stale)

    def _add(self, test: TextTest) -> None:
        try:
            self._keep(self._solution.exercise, None, test, is_present=True)
        except GridError as error:
            self._workspace.complain(error)

    def add_present(self) -> None:
        """Add the present input. If nothing would give its output, that is asked for."""
        terms = self._solution.terms(self._workspace.tab)
        self._with_the_present_input(self._add if terms.problem or terms.referees.reference else self._ask_for_output)

    def _ask_for_output(self, test: TextTest) -> None:
        exercise = self._solution.exercise
        old = exercise.find(test.name, test.digest)
        test = old or replace(test, name=exercise.free_name(OWN))
        edit_test(self._page, self._look, test, lambda new: self._keep(exercise, old, new, new.data == test.data))

    def type_expected(self) -> None:
        self._with_the_present_input(self._ask_for_output)

    def type_new(self) -> None:
        exercise = self._solution.exercise
        edit_test(self._page, self._look, TextTest(exercise.free_name(OWN), b""), partial(self._keep, exercise, None))

    def edit(self, test: TextTest) -> None:
        edit_test(self._page, self._look, test, partial(self._keep, self._solution.exercise, test))

    def review(self, exercise: Exercise, doubted: Sequence[tuple[TextTest, Doubt]]) -> None:
        for was, doubt in doubted:
            test = exercise.find(was.name, was.digest)
            if test and not edit_test(self._page, self._look, test, partial(self._keep, exercise, test), doubt):
                return

    def delete(self, test: TextTest) -> None:
        workspace, exercise = self._workspace, self._solution.exercise
        tab, at = workspace.tab, exercise.tests.index(test)
        stale = tab if tab.test == test and tab.holds_nothing_of_its_own else None

        def bring_back() -> None:
            with suppress(GridError):  # It is in the trash all the same.
                self._keep(exercise, None, test)

        try:
            exercise.remove(test)
        except GridError as error:
            return workspace.complain(error)
        if stale and exercise.tests:
            self._opener.show_test(exercise, exercise.tests[min(at, len(exercise.tests) - 1)], stale=stale)
        words = msg("Deleted {name}.", name=test.title)
        return workspace.tell(Notice(words, "examples", None, buttons=[(msg("Undo"), bring_back)], success=True))

    def paste(self) -> None:
        """Add the examples in the clipboard. A text that has none is one test's input."""
        text, exercise = QApplication.clipboard().text(), self._solution.exercise
        if text.strip():
            self._opener.take_text(text, partial(self._opener.take_input, text, exercise), exercise)
        else:
            self._workspace.complain(GridError(msg("The clipboard holds no text.")))

    def ask_and_add_files(self) -> None:
        title = self._look.say(msg("Add inputs and their outputs, or a site's examples"))
        if names := QFileDialog.getOpenFileNames(self._page, title)[0]:
            self.add_files([*map(Path, names)])

    def add_files(self, paths: Sequence[Path], otherwise: Callable[[], object] | None = None) -> None:
        """Make tests of files. An output that comes alone is the present input's."""
        if len(paths) > 1 or not is_an_output(paths[0]):
            return self._opener.take_files(paths, self._solution.exercise, otherwise)
        try:
            expected = plain_text(read_text_file(paths[0]))
        except GridError as error:
            return self._workspace.complain(error)
        return self._with_the_present_input(partial(self._offer_output, expected))

    def _offer_output(self, expected: str, test: TextTest) -> None:
        """Give a test an output. One that it has already is replaced only once the user has seen both."""
        if test.expected is None:
            self._add(replace(test, expected=expected))
        else:
            keep = partial(self._keep, self._solution.exercise, test)
            edit_test(
                self._page,
                self._look,
                replace(test, expected=expected),
                keep,
                Doubt(msg("This replaces its expected output.")),
            )

    def rename_exercise(self) -> None:
        exercise = self._solution.exercise
        if title := ask_name(self._page, self._look, msg("Rename the exercise"), exercise.title):
            exercise.rename(title)

    def reveal(self) -> None:
        self._opener.reveal(self._solution.exercise)
