"""Runs an exercise's tests in the background, and keeps each verdict for as long as it is true."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from engine.base.errors import GridError
from engine.base.text import Words
from engine.exercises.reading import ReadTest, judge_of, read_test
from engine.exercises.running import run_tests, verdict_of
from engine.exercises.text_test import TextTest
from engine.judge.trial import Trial
from engine.languages.building import CompileError
from gui.session.builds import Builds
from gui.session.exercise import Exercise
from gui.session.solution import Solution, Terms
from gui.session.worker import Job, Worker, ignore
from gui.session.workspace import Workspace

_TELL_MS = 40
"""Verdicts are shown in batches, since each showing goes through the whole list."""


def _content(test: TextTest) -> tuple[bytes, str | None]:
    """Return what a verdict is of, so that it outlasts a change of name."""
    return test.data, test.expected


@dataclass(eq=False)
class _Round:
    """One run of all of an exercise's tests."""

    exercise: Exercise
    terms: Terms
    trials: dict[tuple[bytes, str | None], Trial] = field(default_factory=dict)
    error: Words = ""


class SuiteRunner(QObject):
    changed = Signal()
    finished = Signal()
    _judged = Signal(object, object, object)

    def __init__(self, workspace: Workspace, solution: Solution, builds: Builds) -> None:
        super().__init__(workspace)
        self._workspace, self._solution, self._builds = workspace, solution, builds
        self.worker = Worker(self)
        self.worker.closing.append(builds.close)
        self._rounds: dict[Exercise, _Round] = {}
        self._running: _Round | None = None
        self._read: tuple[object, dict[TextTest, ReadTest]] = None, {}
        """The tests that were read last, with the problem and the form that they were read by."""
        self._asked: object = None
        self._telling = QTimer(self, singleShot=True)
        self._telling.timeout.connect(self.changed)
        self._judged.connect(self._take)
        solution.changed.connect(self._follow)
        self._follow()

    @property
    def running(self) -> bool:
        return self._running is not None

    @property
    def _round(self) -> _Round | None:
        """The present exercise's last run, unless its program or what judges that has changed since."""
        last = self._rounds.get(self._solution.exercise)
        return last if last and last.terms == self._solution.terms(self._workspace.tab) else None

    @property
    def error(self) -> Words:
        return last.error if (last := self._round) else ""

    def trials_of(self, tests: Sequence[TextTest]) -> list[Trial | None]:
        last = self._round
        return [last.trials.get(_content(test)) if last else None for test in tests]

    def reading_of(self, test: TextTest) -> ReadTest | None:
        return self._read[1].get(test)

    def _read_all(self, tests: Sequence[TextTest], terms: Terms) -> list[ReadTest]:
        key, form = (terms.problem, terms.corrections.form), terms.form
        known = self._read[1] if self._read[0] == key else {}
        self._read = key, {test: known.get(test) or read_test(test, terms.problem, form) for test in tests}
        return [*self._read[1].values()]

    def _follow(self) -> None:
        """Give up a run that is no longer true, and read any new tests for their sizes."""
        exercise, terms = self._solution.exercise, self._solution.terms(self._workspace.tab)
        if self._running and self._running.exercise is exercise and self._running.terms != terms:
            self.stop()
        if (wanted := (exercise.tests, terms.problem, terms.corrections.form)) != self._asked and wanted[0]:
            self._asked, work = wanted, partial(self._read_all, exercise.tests, terms)
            self.worker.submit(Job("", work, lambda _: self.changed.emit(), ignore, "read"))

    def stop(self) -> None:
        if self._running:
            self._running = self._asked = None
            self.worker.cancel()
            self.changed.emit()

    def start(self, attempt: object) -> None:
        """Run the present exercise's tests. Those that a search found, or that failed last time, go first."""
        self.stop()
        exercise, terms = self._solution.exercise, self._solution.terms(self._workspace.tab)
        marks = exercise.setup.marks
        tests = sorted(exercise.tests, key=lambda each: (not each.is_found, marks.get(each.name) == "AC"))
        if not (tests and terms.program):
            return
        self._rounds[exercise] = self._running = this = _Round(exercise, terms)

        def work() -> list[Trial]:
            read = self._read_all(tests, terms)
            try:
                with self._builds.use(attempt, terms, judge_of(read)) as (program, reference):
                    return run_tests(
                        program, read, reference, lambda at, trial: self._judged.emit(this, tests[at], trial)
                    )
            except CompileError as error:
                return [Trial.unbuilt(str(error))] * len(tests)

        ended = partial(self._end, this, tests)
        self.worker.submit(Job("", work, ended, ended))
        self.changed.emit()

    def take_found(self, exercise: Exercise, terms: Terms, test: TextTest, trial: Trial) -> None:
        """Take a search's verdict on the test that it has found."""
        if exercise not in self._rounds or self._rounds[exercise].terms != terms:
            self._rounds[exercise] = _Round(exercise, terms)
        self._rounds[exercise].trials[_content(test)] = trial
        self.changed.emit()

    def _take(self, this: _Round, test: TextTest, trial: Trial) -> None:
        if this is self._running:
            this.trials[_content(test)] = trial
            if not self._telling.isActive():
                self._telling.start(max(_TELL_MS, len(this.trials) // 2))

    def _end(self, this: _Round, tests: Sequence[TextTest], outcome: list[Trial] | GridError | None) -> None:
        if this is not self._running:
            return
        self._running = None
        if isinstance(outcome, list):
            this.trials = dict(zip(map(_content, tests), outcome, strict=True))
            now = {test.name: trial for test in this.exercise.tests if (trial := this.trials.get(_content(test)))}
            result = str(verdict_of([*now.values()])) if len(now) == len(this.exercise.tests) > 0 else ""
            this.exercise.change(result=result, marks={name: str(trial.verdict) for name, trial in now.items()})
        elif outcome:
            this.error = outcome.text
        self.changed.emit()
        if this.exercise is self._solution.exercise:
            self.finished.emit()
