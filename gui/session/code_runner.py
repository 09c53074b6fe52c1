"""Keeps the verdict and the replay of the user's program up to date with the board, once they have asked for a run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.editing.patches import patched
from engine.exercises.reading import as_one_argument, read_test
from engine.exercises.running import not_run
from engine.exercises.text_test import TextTest
from engine.grid.board import Sheet
from engine.judge.judging import at_first_sight, judge_input, referee_for, try_input, verdict_on
from engine.judge.process import Verdict
from engine.judge.program import Program
from engine.judge.referee import Referee
from engine.judge.solutions import SourceFile
from engine.judge.subject import Subject
from engine.judge.trial import Trial
from engine.languages.building import CompileError
from engine.languages.sites import UntraceableError
from engine.tracing.replay import Replay
from engine.tracing.running import (
    MOST_CELLS,
    Traced,
    Tracer,
    build_tracer,
    replay_of,
    source_of_reference,
    without_reference,
)
from gui.session.builds import Builds, LastBuild
from gui.session.latest import Latest
from gui.session.solution import Solution, Terms
from gui.session.solved_board import Question
from gui.session.tab import Tab
from gui.session.worker import Job, Worker
from gui.session.workspace import Workspace

NO_REPLAY = msg("There is no replay of your code on the board.")
_TESTS_FIRST_MS = 700
_GRACE_MS = 400
"""How long the last board's output may stay, and its run go on, after the board has changed."""


@dataclass(frozen=True, eq=False)
class Order:
    """One press of Run."""

    tab: Tab


@dataclass(frozen=True)
class _Request:
    """One input that is to be run."""

    order: Order
    terms: Terms
    question: Question
    drawing: bool
    test: TextTest | None
    """The test or the text that is run in place of `sheet`."""
    case: int
    with_earlier: bool
    sheet: Sheet = field(compare=False)

    @cached_property
    def subject(self) -> Subject:
        if self.test:
            return read_test(self.test, self.terms.problem, self.terms.form).case(self.case, self.with_earlier)
        return Subject.of(self.sheet, self.terms.problem)


class _Made(NamedTuple):
    traced: Traced
    replay: Replay
    of_reference: Words


class CodeRunner(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, solution: Solution, builds: Builds) -> None:
        super().__init__(workspace)
        self._workspace, self._solution = workspace, solution
        self._plain, self._tracing = Worker(self), Worker(self)
        self._builds, self._tracer = builds, LastBuild[Tracer](lambda tracer: tracer.program)
        self._reference_tracer = LastBuild[Tracer](lambda tracer: tracer.program)
        self._plain.closing.append(builds.close)
        self._tracing.closing += self._tracer.close, self._reference_tracer.close
        self._loop: tuple[object, int] = None, 0
        """The program for which the user has chosen a main loop, and that loop's line."""
        self._order: Order | None = None
        self._request: _Request | None = None
        self._in_sight = False
        self._waiting = QTimer(self, singleShot=True, interval=_TESTS_FIRST_MS)
        self._waiting.timeout.connect(self.go_ahead)
        self._latest = Latest(self, _GRACE_MS)
        self._stale_runs: list[Event] = []
        self._stop_at_once, self._stop_after_grace = Event(), Event()
        """These end the present request's runs, when the board next changes."""
        self._traced: Traced | Words = ""
        self._of_reference: Words = ""
        """Why the reference program has no replay."""
        self.trial: Trial | None = None
        self.error: Words = ""
        self.replay: Replay | None = None
        self._latest.expired.connect(self._give_up_what_is_stale)
        workspace.changed.connect(self._refresh)
        workspace.drafted.connect(self._refresh)

    @property
    def live(self) -> bool:
        """Whether the user has asked for runs in the present tab. Opening a board runs nothing."""
        return self._order is not None and self._order.tab is self._workspace.tab

    @property
    def question(self) -> Question | None:
        """The board that the replay is of, and the trial too while that is `current`."""
        return self._request.question if self._request else None

    @property
    def current(self) -> bool:
        """Whether the trial, or the error, is of the board as it is now."""
        return self._latest.caught_up and bool(self.trial or self.error)

    @property
    def awaits_trace(self) -> bool:
        return self.live and not self._traced and not self.error

    @property
    def busy(self) -> bool:
        return bool(self._plain.running or self._tracing.running)

    @property
    def notes(self) -> list[Words]:
        """What the user must know of the replay's limits."""
        if isinstance(self._traced, Traced):
            return [*self._traced.notes(self.trial.run if self.trial and self.current else None), self._of_reference]
        return [self._traced] if self._traced and self.trial and self.trial.verdict is not Verdict.CE else []

    @property
    def expected_from(self) -> Words:
        """Where the expected output of the present trial comes from."""
        if not (
            self._request and self.current and self.trial and self.trial.verdict not in (Verdict.UNJUDGED, Verdict.CE)
        ):
            return ""
        is_unlike = self.trial.run.stdout.split() != self.trial.expected.split()
        if self._request.terms.referees.checker and is_unlike and not self.trial.failed:
            return msg("The checker takes yours as another right answer.")
        if (subject := self._request.subject).expected is not None:
            return msg("The expected output is the test's.")
        return (
            msg("The expected output is the problem's.")
            if subject.problem
            else msg("The expected output is the reference's.")
        )

    def start(self, order: Order, after_the_tests: bool = False) -> None:
        """Run on the present board, and again whenever it changes.

        With `after_the_tests` it first waits for `go_ahead`, or for a moment, so that it does not slow the tests.
        """
        self.hold()
        self._order = order
        if after_the_tests:
            self._waiting.start()
            self.changed.emit()
        else:
            self.go_ahead()

    def go_ahead(self) -> None:
        self._waiting.stop()
        self._refresh()

    def hold(self) -> None:
        """End any run, and make no more until the next start."""
        self._order = None
        self._refresh()

    def choose_main_loop(self, line: int) -> None:
        """Take the passes of this line's loop as the turns, until the code changes. With 0 it is found again."""
        if (replay := self.replay) and (request := self._request) and isinstance(traced := self._traced, Traced):
            self._loop, show = (request.terms.program, line), partial(self._show_trace, request)
            note = self._of_reference
            self._tracing.submit(
                Job("", lambda: _Made(traced, replay.with_main_loop(line), note), show, lambda _: None, "trace")
            )

    def set_in_sight(self, in_sight: bool) -> None:
        """Nothing is started while nobody would see it."""
        self._in_sight = in_sight
        self._refresh()

    def _wanted(self, order: Order) -> _Request:
        tab, question, terms = order.tab, self._workspace.question(), self._solution.terms(order.tab)
        document = tab.document
        drawing = bool(question.patches or document.draft_fields)
        board, boards = document.board, document.sheet.boards
        if drawing and board.cells.size <= MOST_CELLS:
            board = patched(board, question.patches).with_fields({**board.fields, **document.draft_fields})
        sheet = tab.program_input_of([*boards[: document.case * tab.earlier_cases], board])
        test = None if drawing else tab.test
        if not test and tab.text is not None:
            test = TextTest.typed("", tab.text)
        elif not (test or terms.problem or document.is_found or board.cells.size > MOST_CELLS):
            test = as_one_argument(document.sheet.with_board(document.case, board))
        return _Request(order, terms, question, drawing, test, document.case, tab.earlier_cases, sheet)

    def _refresh(self) -> None:
        if self.live and (self._waiting.isActive() or not self._in_sight):
            return
        exercise = self._solution.exercise
        if self.live and (not self._solution.program or exercise.unseen or exercise.fault):
            self._order = None
        before, request = self._request, self._wanted(self._order) if self._order and self.live else None
        if request == before:
            return
        self._request, self._traced, self.replay = request, "", None
        number = self._latest.ask()
        self._stop_at_once.set()
        self._stale_runs.append(self._stop_after_grace)
        self._stop_at_once, self._stop_after_grace = Event(), Event()
        if request and before and request.terms == before.terms:
            self._latest.allow_grace()
        else:
            self._plain.cancel()
            self._tracing.cancel()
            self._give_up_what_is_stale()
        if request and not (request.drawing and request.question.picture.board.cells.size > MOST_CELLS):
            self._submit(request, number, partial(self._try, request, self._stop_after_grace), self._explain)
            if not request.drawing:  # In a stroke the output is wanted soon, and a replay would be gone unseen.
                work, show = partial(self._trace, request, self._stop_at_once), partial(self._show_trace, request)
                self._tracing.submit(Job("", work, show, lambda error: show(error.text if error else ""), "trace"))
        self.changed.emit()

    def _give_up_what_is_stale(self) -> None:
        while self._stale_runs:
            self._stale_runs.pop().set()
        if not self.current:
            self.trial, self.error = None, ""
            self._latest.clear()
            self.changed.emit()

    @contextmanager
    def _built(self, request: _Request) -> Iterator[tuple[Program, Referee | None]]:
        with self._builds.use(request.order, request.terms, request.subject.judge) as (program, reference):
            yield program, referee_for(request.subject, reference)

    def _try(self, request: _Request, stop: Event) -> Trial:
        try:
            with self._built(request) as (program, referee):
                if refusal := not_run(program, request.subject):
                    return refusal
                trial = try_input(program, request.subject.given, referee, stop, warm=True)
                return at_first_sight(program, trial, referee)
        except CompileError as error:
            return Trial.unbuilt(str(error))

    def _explain(self, request: _Request, number: int, tried: Trial) -> None:
        """Confirm a quick verdict in a fresh process, as only that is a judge's, and find what lies behind it."""
        stop = self._stop_at_once

        def work() -> Trial:
            with self._built(request) as (program, referee):
                return not_run(program, request.subject) or judge_input(program, tried.given, referee, stop, tried)

        if request is self._request and tried.verdict is not Verdict.CE and not request.drawing:
            self._submit(request, number, work)

    def _submit(
        self,
        request: _Request,
        number: int,
        work: Callable[[], Trial],
        then: Callable[[_Request, int, Trial], None] | None = None,
    ) -> None:
        def show(outcome: Trial | GridError | None) -> None:
            if outcome and self._latest.accept(number):
                self.trial, self.error = (outcome, "") if isinstance(outcome, Trial) else (None, outcome.text)
                if not self.current:
                    self._latest.allow_grace()
                if then and self.trial:
                    then(request, number, self.trial)
                self.changed.emit()

        self._plain.submit(Job("", work, show, show, "run"))

    def _trace_reference(self, request: _Request, stop: Event) -> Traced | Words:
        terms, subject = request.terms, request.subject
        if subject.problem or not terms.referees.reference:
            return ""
        try:
            source = source_of_reference(terms.referees.reference)
            key, build = (
                (source, terms.referee_files, terms.options),
                partial(build_tracer, source, subject.judge, terms.options),
            )
            with self._reference_tracer.use(request.order, key, subject.judge, build) as tracer:
                return tracer.trace(subject, stop)
        except UntraceableError as error:
            return without_reference(error)

    def _trace(self, request: _Request, stop: Event) -> _Made | Words:
        order, source, subject = request.order, request.terms.program, request.subject
        if not isinstance(source, SourceFile):
            return msg("A command cannot be replayed.")
        key, build = request.terms[:3], partial(build_tracer, source, subject.judge, request.terms.options)
        try:
            with self._tracer.use(order, key, subject.judge, build) as tracer:
                if not_run(tracer.program, subject):
                    return NO_REPLAY
                traced = tracer.trace(subject, stop)
            verdict = Verdict.UNJUDGED  # A trace that was cut off says nothing of the program's output.
            if not (traced.trace.is_full or traced.run.fault is Verdict.TLE):
                with self._built(request) as (_, referee):
                    verdict = verdict_on(traced.run, tracer.program, subject.given, referee).verdict
        except UntraceableError as error:
            return error.reason
        except CompileError:
            return NO_REPLAY
        theirs, line = self._trace_reference(request, stop), self._loop[1] * (self._loop[0] == source)
        reference, note = (theirs, "") if isinstance(theirs, Traced) else (None, theirs)
        return _Made(traced, replay_of(traced, source.path.name, subject, verdict, reference, line), note)

    def _show_trace(self, request: _Request, made: _Made | Words) -> None:
        if request is self._request and made:
            self._traced, self.replay, self._of_reference = made if isinstance(made, _Made) else (made, None, "")
            self.changed.emit()
