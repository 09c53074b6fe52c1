"""Searches for a failing board in the background, opens it, and keeps each tab's verdict for as long as it is true."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.exercises.reading import found_test
from engine.exercises.text_test import FOUND, SAMPLE, TextTest
from engine.grid.board import Sheet
from engine.judge.process import Verdict
from engine.judge.trial import Trial
from engine.problems.catalog import NO_PROBLEM
from engine.stress.comparing import Known, compare
from engine.stress.corrections import Corrections
from engine.stress.likeness import Likeness
from engine.stress.report import Difference, Report
from engine.stress.sample_files import likeness_of_tests, tests_of
from engine.stress.search import check
from gui.session.exercise import Exercise
from gui.session.solution import Solution, Terms
from gui.session.tab import Tab
from gui.session.worker import Job, Worker
from gui.session.workspace import Notice, Workspace

_PROGRESS_SECONDS = 0.1
_OUTDATED = msg("The search was stopped, as the code or what it is checked against has changed.")


class Searched(NamedTuple):
    """What a search came to."""

    report: Report | None = None
    error: Words = ""
    """Why there is no report."""

    @property
    def failure(self) -> Trial | None:
        if self.report and self.report.verdict is Verdict.CE:
            return Trial.unbuilt(self.report.compiler_output)
        return self.report.failure if self.report else None


class _Running(NamedTuple):
    job: Job
    tab: Tab
    terms: Terms


def _samples_of(tab: Tab, exercise: Exercise) -> list[TextTest]:
    """Return the tests that inputs are to be like. One that a search has shrunk would be a poor sample."""
    given = [each for each in exercise.tests if not each.is_found]
    return given or ([] if tab.text is None else [TextTest.typed(f"{SAMPLE}-1", tab.text)])


def _likeness_finder(tab: Tab, exercise: Exercise) -> Callable[[], Likeness]:
    """Return what works out the inputs' form in a worker, from the tests and the board as they are now."""
    sheet = tab.program_input_of(tab.document.sheet.boards)
    return partial(likeness_of_tests, _samples_of(tab, exercise), sheet, Corrections.of(exercise.setup))


class Searcher(QObject):
    changed = Signal()
    """A search has begun or ended, or the present tab has another verdict."""
    progressed = Signal(float, object)
    found = Signal(object, object, object, object)
    """An exercise, the terms of its search, the test that it has gained, and the trial of that."""
    passed = Signal(object)
    """A whole search in this tab has found no failure."""
    failed_as_text = Signal(object, object, object)
    """An exercise, its test that a search could not shrink, and what is to be called once that is shown."""

    def __init__(self, workspace: Workspace, solution: Solution) -> None:
        super().__init__(workspace)
        self._workspace, self._solution = workspace, solution
        self.worker = Worker(self)
        self._running: _Running | None = None
        self._failure_tab: Tab | None = None
        self._verdicts: dict[Tab, tuple[Searched, object]] = {}
        """Each tab's verdict, with what it is true of."""
        workspace.tabs_changed.connect(self._drop_what_is_stale)
        solution.changed.connect(self._drop_what_is_stale)
        workspace.switched.connect(self.changed)

    @property
    def running(self) -> bool:
        return self._running is not None

    @property
    def searched(self) -> Searched:
        """The present tab's verdict."""
        return self._verdicts.get(self._workspace.tab, (Searched(),))[0]

    def _give(self, tab: Tab, report: Report | None = None, error: Words = "") -> None:
        self._verdicts.pop(tab, None)
        if (report or error) and tab in self._workspace.tabs:
            self._verdicts[tab] = Searched(report, error), (self._solution.terms(tab), tab.question)
        self.changed.emit()

    def _drop_what_is_stale(self) -> None:
        tabs, terms = self._workspace.tabs, self._solution.terms
        for tab, (searched, subject) in list(self._verdicts.items()):
            if tab not in tabs or (searched.error is not _OUTDATED and subject != (terms(tab), tab.question)):
                self._give(tab)
        if (running := self._running) and (running.tab not in tabs or running.terms != terms(running.tab)):
            self.give_up()
            self._give(running.tab, error=_OUTDATED)

    def give_up(self) -> None:
        """End a search, and keep nothing of it, nor any error. `worker.cancel` keeps what has been found so far."""
        if self._running:
            self._running = None
            self.worker.cancel()
        if self.searched.error:
            del self._verdicts[self._workspace.tab]
        self.changed.emit()

    def infer(self, then: Callable[[Likeness | GridError | None], object]) -> None:
        """Work out what the present tab's search would make its inputs like."""
        tab = self._workspace.tab
        if tab.comparing and not self.running:
            find = _likeness_finder(tab, self._workspace.exercise_of(tab))
            self.worker.submit(Job("", find, then, then, then))

    def start(self, tab: Tab, seed: int, seconds: float) -> None:
        self.give_up()
        exercise, terms = self._workspace.exercise_of(tab), self._solution.terms(tab)
        program, options = terms.program, replace(terms.options, seed=seed, seconds=seconds)
        earlier, sample = [each.text for each in exercise.tests if each.is_found], None
        due = 0.0

        def status(fraction: float, doing: Words) -> None:
            nonlocal due
            job.report(fraction)
            if (now := time.monotonic()) >= due:
                due = now + _PROGRESS_SECONDS
                self.progressed.emit(fraction, doing)

        if not program:
            return self._give(tab, error=msg("Open or paste your code first."))
        if terms.problem:
            work: Callable[[], Report] = partial(check, terms.problem, program, options, status, earlier)
        elif terms.referees.reference:
            find, tests, generator = (
                _likeness_finder(tab, exercise),
                _samples_of(tab, exercise),
                terms.referees.generator,
            )
            if not (tests or terms.corrections.form or generator or tab.document.is_found):
                sample = tab.program_input_of(tab.document.sheet.boards)

            def work() -> Report:
                own = tests_of(sample, f"{SAMPLE}-1") if sample else tests
                known = Known(None if generator else find(), own, earlier, terms.corrections)
                return compare(program, terms.referees, known, options, status)

        else:
            return self._give(tab, error=msg("Choose the reference program first."))

        def ended(outcome: Report | GridError | None) -> None:
            self._solution.follow_the_helpers()
            self._drop_what_is_stale()
            if self._running and self._running.job is job:
                self._running = None
                if not isinstance(outcome, Report):
                    self._give(tab, error=outcome.text if outcome else msg("Cancelled"))
                    return
                if sample and (outcome.failure or outcome.differences):  # The next search may start from what it found.
                    with suppress(GridError):
                        exercise.add_all(tests_of(sample, f"{SAMPLE}-1"))
                self._keep_the_verdict(exercise, outcome)
                if outcome.failure and not outcome.first_failure:
                    self._show_as_it_is(tab, outcome, outcome.failure)
                elif outcome.failure:
                    self._open_failure(tab, outcome, outcome.failure)
                else:
                    self._give(tab, outcome)
                if outcome.verdict is Verdict.AC:
                    self.passed.emit(tab)

        job = Job("", work, ended, ended)
        self._running = _Running(job, tab, terms)
        self.progressed.emit(0, msg("Building…"))
        self.worker.submit(job)
        return self._give(tab)

    def _keep_the_verdict(self, exercise: Exercise, report: Report) -> None:
        """Note a search's verdict as the exercise's last. A pass does not make up for a test that fails."""
        if report.verdict is Verdict.UNJUDGED:  # It was stopped half-way.
            return
        if report.limits and (report.compared or report.generated) and not report.failed_test:  # They were run first.
            passed = (each.name for each in exercise.tests if each.expected is not None and not each.is_found)
            exercise.change(marks={**exercise.setup.marks, **dict.fromkeys(passed, str(Verdict.AC))})
        for test in (each for each in exercise.tests if each.title == report.failed_test):
            exercise.change(marks={**exercise.setup.marks, test.name: str(report.verdict)})
        are_passed = all(
            exercise.setup.marks.get(each.name) == Verdict.AC for each in exercise.tests if not each.is_found
        )
        if report.verdict is not Verdict.AC or are_passed:
            exercise.change(result=str(report.verdict))

    def open_difference(self, difference: Difference) -> None:
        """Open the board on which the two programs differ once a guessed rule is lifted. It may not be legal."""
        if report := self.searched.report:
            trial, hints = difference.trial, [difference.sentence]
            own = Report(difference.form, report.seed, Verdict.UNSURE, report.limits, trial, hints=hints)
            own.broken = difference.rule
            self._open_failure(self._workspace.tab, own, trial, is_legal=False)

    def _as_a_test(self, exercise: Exercise, found: TextTest, failure: Trial) -> TextTest | None:
        try:
            test = exercise.add(found)
        except GridError as error:
            self._workspace.tell(
                Notice(msg("The tests were not saved: {reason}.", reason=error.text), "examples", None, True)
            )
            return None
        exercise.change(marks={**exercise.setup.marks, test.name: str(failure.verdict)}, result=str(failure.verdict))
        return test

    def _show_as_it_is(self, origin: Tab, report: Report, failure: Trial) -> None:
        """Show the test or the generated input that failed. It need be no board."""
        exercise, found = (
            self._workspace.exercise_of(origin),
            TextTest.typed(f"{FOUND}-1", failure.given.text, failure.expected),
        )
        self._give(origin, report)
        if test := self._as_a_test(exercise, found, failure):
            self.found.emit(exercise, self._solution.terms(origin), test, failure)
            self.failed_as_text.emit(exercise, test, lambda _: self._give(self._workspace.tab, report))

    def _open_failure(self, origin: Tab, report: Report, failure: Trial, is_legal: bool = True) -> None:
        """Open a failing input in a new tab, in place of the last one if that was never touched."""
        workspace, old, exercise = self._workspace, self._failure_tab, self._workspace.exercise_of(origin)
        test = self._as_a_test(exercise, found_test(failure, report.form), failure) if is_legal else None
        sheet, problem = Sheet(failure.cases, report.form.notation), origin.own_problem or NO_PROBLEM
        self._failure_tab = tab = workspace.add(sheet, problem, exercise=exercise)
        if old in workspace.tabs and old.exercise is exercise and not old.used and (is_legal or old is not origin):
            workspace.remove(old)
        workspace.mark_pasted(tab, is_found=True)
        if test:
            tab.show_test(test, as_text=False)
            self.found.emit(exercise, self._solution.terms(tab), test, failure)
        tab.document.show_case(failure.failing_case)
        tab.document.when_settled(partial(self._give, tab, report))  # Another case may have other fields.
