"""Decides when the tests, the present input and the search are run, and which test is then shown."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from engine.exercises.reading import ReadTest
from engine.exercises.text_test import TextTest
from engine.judge.process import Verdict
from gui.files.code_keeping import CodeKeeper
from gui.files.exercises import ExerciseOpener
from gui.pages.code.consent import is_allowed
from gui.pages.code.options import OptionsForm
from gui.session.builds import Builds
from gui.session.code_runner import CodeRunner, Order
from gui.session.document import Example
from gui.session.exercise import Exercise
from gui.session.searcher import Searcher
from gui.session.suite_runner import SuiteRunner
from gui.session.tab import Tab
from gui.session.workspace import Workspace
from gui.style.look import Look


class Runs(QObject):
    starting = Signal()
    """Something is about to run, whose result should be in sight."""
    searching = Signal()
    test_shown = Signal()

    def __init__(
        self,
        page: QWidget,
        workspace: Workspace,
        keeper: CodeKeeper,
        exercises: ExerciseOpener,
        form: OptionsForm,
        look: Look,
    ) -> None:
        super().__init__(page)
        self._page, self._workspace, self._keeper, self._solution = page, workspace, keeper, keeper.solution
        self._exercises, self._form, self._look, builds = exercises, form, look, Builds()
        self.suite = SuiteRunner(workspace, self._solution, builds)
        self.runner, self.searcher = CodeRunner(workspace, self._solution, builds), Searcher(workspace, self._solution)
        self._runs_on_save: dict[Exercise, bool] = {}
        """Whether a save runs each exercise again. Run turns it on, and Stop off. At first, stored marks do."""
        self._searched_in: Exercise | None = None
        """The exercise in which the last thing that was asked for was a search."""
        self._is_preparing = False
        self.searcher.found.connect(self.suite.take_found)
        self.searcher.failed_as_text.connect(exercises.show_test)
        self.searcher.passed.connect(self._renew_the_marks)
        self.suite.finished.connect(self._show_a_failure)
        self.suite.finished.connect(self.runner.go_ahead)
        self._solution.editing.connect(self.runner.hold)
        self._solution.replaced.connect(self.stop)
        self._solution.stored.connect(self.try_the_new_version)

    @property
    def can_stop(self) -> bool:
        """Whether the main button stops the runs. Beside tests it runs those again, unless something is under way."""
        is_under_way = self.suite.running or (self.runner.live and not self.runner.current and not self.runner.trial)
        return is_under_way or (self.runner.live and not self._solution.exercise.tests)

    def _prepare(self) -> Tab | None:
        """Take up what is pending in the tab and on disk, and end the runs. Return the tab if its programs may run."""
        workspace, exercise = self._workspace, self._solution.exercise
        workspace.leaving.emit()
        self.runner.hold()
        self._searched_in = None
        exercise.follow()
        self._is_preparing = True
        self._keeper.follow_the_file()
        self._keeper.keep_in_the_exercise()
        self._is_preparing = False
        self.starting.emit()
        if exercise.fault:
            exercise.told.emit("setup", exercise.fault, True)
        is_ready = not exercise.fault and (not self._solution.program or is_allowed(self._page, self._look, exercise))
        return workspace.tab if is_ready else None

    def start(self, with_the_tests: bool = True) -> None:
        """Run the tests, and the present input from now on."""
        if (tab := self._prepare()) and self._solution.program:
            self.searcher.give_up()
            self._runs_on_save[self._solution.exercise] = True
            tab.mark_used()
            order = Order(tab)
            if with_the_tests:
                self.suite.start(order)
            self.runner.start(order, after_the_tests=self.suite.running)

    def stop(self) -> None:
        self._runs_on_save[self._solution.exercise] = False
        self._searched_in = None
        self.suite.stop()
        self.runner.hold()

    def start_search(self) -> None:
        if tab := self._prepare():
            self.suite.stop()
            self.searcher.start(tab, self._form.seed.value(), self._form.seconds.value())
            self._searched_in = self._solution.exercise
            if self._solution.program:
                self.searching.emit()

    def _renew_the_marks(self, tab: Tab) -> None:
        """Run the tests after a pass, if any still bears the cross that an earlier version of the code got."""
        marks = self._solution.exercise.setup.marks.values()
        if tab is self._workspace.tab and set(marks) - {Verdict.AC, Verdict.UNJUDGED}:
            self.suite.start(Order(tab))

    def try_the_new_version(self) -> None:
        exercise = self._solution.exercise
        if self._is_preparing:
            return
        if self._searched_in is exercise and self._form.again.isChecked():
            self.start_search()
        elif self._runs_on_save.get(exercise, bool(exercise.setup.marks)) and not exercise.unseen:
            self.start()
        else:
            self.runner.hold()

    def choose(self, test: TextTest) -> None:
        """Show a test at the case that failed, and run the code on it."""
        exercise, (trial,) = self._solution.exercise, self.suite.trials_of([test])

        def run(read: ReadTest) -> None:
            document = self._workspace.document
            if trial and trial.difference and read.can_be_split:
                self.give_earlier_cases(trial.needs_earlier_cases or test.is_found)
                document.show_case(min(trial.failing_case, len(document.sheet.boards) - 1))
            self.test_shown.emit()
            if focused:
                focused.setFocus()
            if not (self.searcher.running or self.runner.live or self._solution.exercise.unseen):
                self.start(with_the_tests=False)

        focused = QApplication.focusWidget()  # A new tab would give the focus to the board.
        self._exercises.show_test(exercise, test, run)

    def _show_a_failure(self) -> None:
        """Go to a test that has failed, unless the user is on a board of their own, or on a failing case already."""
        tab, tests = self._workspace.tab, self._solution.exercise.tests
        failed = {
            test: trial
            for test, trial in zip(tests, self.suite.trials_of(tests), strict=True)
            if trial and trial.failed
        }
        is_free = tab.holds_nothing_of_its_own or (
            isinstance(tab.document.source, Example) and not tab.document.requests
        )
        if failed and (is_free or tab.test in failed) and self.runner.live and not tab.document.patches:
            self.choose(tab.test if tab.test in failed else next(iter(failed)))

    def give_earlier_cases(self, given: bool) -> None:
        self._workspace.tab.earlier_cases = given
        self._workspace.tab.changed.emit()
