"""Ways into an exercise: its entry in the picker, a folder, pasted examples or dropped files; and showing its tests."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.base.errors import GridError, blaming
from engine.base.text import Words, joined, msg, quoted
from engine.forms.form_text import form_if_sound
from engine.grid.board import Board, Sheet
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM
from gui.drawing.scene import Picture
from gui.files.opening import Opener
from gui.session.tab import Tab
from gui.session.worker import ignore
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look

if TYPE_CHECKING:
    from engine.exercises.pages import Doubt, Examples
    from engine.exercises.reading import ReadTest
    from engine.exercises.text_test import TextTest
    from gui.session.exercise import Exercise

_TOPIC = "examples"
Then = Callable[[], object]


class ExerciseOpener(QObject):
    """What reads and judges tests is imported when it is first needed, which for many users is never."""

    page_wanted = Signal()
    """The Code page should come to the front."""
    review_wanted = Signal(object, object)
    """The user would look at some of an exercise's tests, each of which comes with its `Doubt`."""

    def __init__(self, window: QWidget, workspace: Workspace, opener: Opener, look: Look) -> None:
        super().__init__(window)
        self._window, self._workspace, self._opener, self._look = window, workspace, opener, look
        self._library = workspace.library
        opener.folder_wanted.connect(self.open_folder)
        opener.pairs_wanted.connect(self.take_files)
        opener.test_wanted.connect(self.take_input)

    def _tabs_of(self, exercise: Exercise) -> list[Tab]:
        """Return an exercise's tabs, the present one first."""
        tabs = (tab for tab in self._workspace.tabs if tab.exercise is exercise)
        return sorted(tabs, key=lambda tab: tab is not self._workspace.tab)

    def show_test(
        self,
        exercise: Exercise,
        test: TextTest,
        then: Callable[[ReadTest], object] = ignore,
        stale: Tab | None = None,
    ) -> None:
        """Show a test in its exercise's tab. One that holds other work is left alone, unless it is `stale`."""
        from engine.exercises.reading import read_test

        workspace, problem = self._workspace, self._workspace.problem_of(exercise)
        form = form_if_sound(exercise.setup.form)

        def work() -> tuple[ReadTest, Sheet, Picture]:
            read = read_test(
                test, None if problem is NO_PROBLEM or exercise.setup.against == "reference" else problem, form
            )
            sheet = read.sheet or Sheet((Board.blank(1, 1, "WB"),))
            return read, sheet, Picture(sheet.boards[0]).with_zoom_levels()

        def done(made: tuple[ReadTest, Sheet, Picture]) -> None:
            read, sheet, picture = made
            workspace.leaving.emit()
            tabs = self._tabs_of(exercise)
            if shown := next((tab for tab in tabs if tab.test == test), None):
                workspace.show(shown)
            else:
                old = stale or next((tab for tab in tabs if tab.holds_nothing_of_its_own), None)
                tab = workspace.add(
                    sheet, problem if read.sheet else NO_PROBLEM, picture=picture, exercise=exercise, in_place_of=old
                )
                workspace.mark_pasted(tab)
                tab.show_test(test, as_text=not read.sheet)
                tab.earlier_cases = test.is_found or not read.can_be_split
                tab.document.show_case(0 if read.can_be_split else len(sheet.boards) - 1)
                self._opener.drop_placeholder()
            then(read)

        workspace.run(msg("Opening"), work, done)

    def open(self, exercise: Exercise) -> None:
        """Go to an exercise: to a tab of it that is open, or else to the first test that did not pass."""
        workspace, tests, marks = self._workspace, exercise.tests, exercise.setup.marks
        problem, tab = workspace.problem_of(exercise), workspace.tab
        if tabs := self._tabs_of(exercise):
            workspace.show(tabs[0])
            tabs[0].mark_used()
        elif tests:
            test = min(tests, key=lambda each: marks.get(each.name, "AC") == "AC")
            return self.show_test(exercise, test, lambda _: self.page_wanted.emit())
        elif problem is not NO_PROBLEM:
            self._opener.open_example(problem)
            workspace.tab.join(exercise)
        elif tab.problem is NO_PROBLEM and not (tab.exercise and tab.exercise.folder):
            tab.join(exercise)
        else:
            workspace.mark_pasted(workspace.add(Sheet((Board.blank(5, 5, "01"),)), problem, exercise=exercise))
            workspace.tab.is_a_stand_in = True
        self._opener.drop_placeholder()
        return self.page_wanted.emit()

    def open_folder(self, folder: Path) -> None:
        self.open(self._library.open(folder))

    def start(self, title: str) -> None:
        """Start an exercise of this name."""
        exercise = self._library.new()
        exercise.change(title=title)
        exercise.store()
        self.open(exercise)

    def take_text(self, text: str, otherwise: Then, into: Exercise | None = None) -> None:
        """Make tests of a text's examples, or call back if it has none."""
        from engine.exercises.text_test import MAY_HAVE_AN_OUTPUT

        if not MAY_HAVE_AN_OUTPUT.search(text):
            otherwise()
            return
        from engine.exercises.pages import examples_in

        self._take(partial(examples_in, text), otherwise, into)

    def open_text(self, text: str) -> None:
        """Open a text's examples as an exercise, or else the text as a board."""
        self.take_text(text, partial(self._opener.open_text, text))

    def take_files(self, paths: Sequence[Path], into: Exercise | None = None, otherwise: Then | None = None) -> None:
        """Make tests of these files. With `otherwise`, call that instead if they hold no output."""
        from engine.exercises.sources import examples_at

        def find() -> Examples | None:
            try:
                examples = examples_at(paths)
            except GridError:
                if otherwise:
                    return None
                raise
            return None if otherwise and all(each.expected is None for each in examples.tests) else examples

        self._take(find, otherwise or ignore, into)

    def take_input(self, source: Path | str, into: Exercise | None = None) -> None:
        """Make a test of a file or a text, whatever it holds."""
        from engine.exercises.pages import Examples
        from engine.exercises.text_test import TextTest

        if isinstance(source, Path):
            self.take_files([source], into)
        else:
            self._take(lambda: Examples([TextTest.own(source.replace("\r\n", "\n"))]), ignore, into)

    def _take(self, find: Callable[[], Examples | None], otherwise: Then, into: Exercise | None) -> None:
        from engine.exercises.recognising import problem_of_examples

        workspace = self._workspace
        present, entries = workspace.problem_of(into) if into else workspace.tab.problem, list(workspace.problems)

        def work() -> tuple[Examples, Problem] | None:
            return (examples, problem_of_examples(examples, present, entries)) if (examples := find()) else None

        workspace.withdraw("error", workspace.tab)
        workspace.run(msg("Opening"), work, lambda found: self._add(found[0], found[1], into) if found else otherwise())

    def _home_for(self, examples: Examples, problem: Problem, into: Exercise | None) -> Exercise:
        """Return the exercise that examples belong to. Another problem's never go to one that has its own."""
        library, present = self._library, into or self._workspace.tab.exercise
        is_answered = any(each.expected is not None for each in examples.tests)
        if into and (not is_answered or self._workspace.problem_of(into) in (problem, NO_PROBLEM)):
            return into
        if present and present.setup.problem == problem.id:
            return present
        if namesake := next((each for each in library.listing() if each.title == examples.title), None):
            return library.open(namesake.folder)
        if present and not present.setup.problem:
            outputs = {each.digest: each.expected.split() for each in present.tests if each.expected is not None}
            known = [each for each in examples.tests if each.digest in outputs]
            is_the_same = known and all((each.expected or "").split() == outputs[each.digest] for each in known)
            if not outputs or (is_the_same and (len(known) == len(examples.tests) or not examples.title)):
                return present
        return library.new(examples.title) if problem is NO_PROBLEM else library.of_problem(problem)

    def _add(self, examples: Examples, problem: Problem, into: Exercise | None) -> None:
        workspace, exercise = self._workspace, self._home_for(examples, problem, into)
        before = len(exercise.tests)
        exercise.name_after(examples.title)
        try:
            tests = exercise.add_all(examples.tests)
        except GridError as error:
            words = msg("The tests were not saved: {reason}.", reason=error.text)
            again = msg("Try again"), partial(self._add, examples, problem, into)
            workspace.tell(Notice(words, _TOPIC, None, alarming=True, buttons=[again]))
            return
        if problem is not NO_PROBLEM and not exercise.setup.problem and not before:
            exercise.change(problem=problem.id)
        self._tell_of(exercise, len(exercise.tests) - before, examples.doubted_as(tests))
        self.show_test(exercise, tests[0], lambda _: self.page_wanted.emit())

    def _tell_of(self, exercise: Exercise, added: int, doubted: Sequence[tuple[TextTest, Doubt]]) -> None:
        words = msg("Added {n} {n:test|tests} to “{name}”.", n=added, name=exercise.title)
        told: list[Words] = [words if added else msg("“{name}” has these tests already.", name=exercise.title)]
        for test, doubt in doubted[:2]:
            left_out = [quoted(doubt.left_out.strip())] if doubt.left_out else []
            told.append(joined(f"{test.title}:", doubt.reason, *left_out))
        buttons = [(msg("Correct…"), partial(self.review_wanted.emit, exercise, doubted))] if doubted else []
        self._workspace.tell(Notice(joined(*told, separator="\n"), _TOPIC, None, buttons=buttons, success=not doubted))

    def _ask_for_a_folder(self, title: Words, start: Path) -> Path | None:
        name = QFileDialog.getExistingDirectory(self._window, self._look.say(title), str(start))
        return Path(name) if name else None

    def ask_and_open_folder(self) -> None:
        if folder := self._ask_for_a_folder(msg("Open a folder of tests"), Path.home()):
            self.open_folder(folder)

    def ask_and_move_library(self) -> None:
        if folder := self._ask_for_a_folder(msg("Keep new exercises in"), self._library.folder):
            self._library.move_to(folder)
            words = msg("New exercises are kept in {folder}. The others stay where they are.", folder=str(folder))
            self._workspace.tell(Notice(words, _TOPIC, None, success=True))

    def reveal(self, exercise: Exercise | None = None) -> None:
        """Open an exercise's folder, or the library's, in the system's file manager."""
        try:
            with blaming(folder := exercise.home() if exercise else self._library.folder):
                folder.mkdir(parents=True, exist_ok=True)
        except GridError as error:
            self._workspace.complain(error)
            return
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
        self._workspace.tell(Notice(msg("The folder is {folder}", folder=str(folder)), _TOPIC, None, success=True))
