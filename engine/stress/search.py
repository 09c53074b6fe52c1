"""The search behind `check` and `compare`: find a failure, confirm it, shrink it and guess at its cause."""

import math
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, repeat, takewhile

from engine.base.errors import CancelledError
from engine.base.progress import reporting
from engine.base.text import Text, Words, msg
from engine.forms.legality import is_legal
from engine.grid.board import MAX_SIDE, Board
from engine.judge.judging import at_first_sight, is_unsteady, judge_input
from engine.judge.process import Verdict
from engine.judge.program import Options, Program, build_program
from engine.judge.referee import Referee, referee_of
from engine.judge.several_calls import suited_to
from engine.judge.solutions import SourceFile
from engine.judge.trial import Trial
from engine.judge.wrong_cells import is_grid_for, wrong_cells
from engine.languages.building import CompileError
from engine.model.problem import Judge, Problem
from engine.stress import inputs
from engine.stress.advice import in_place_note, unseen_faults
from engine.stress.causes import likely_causes
from engine.stress.constants import climbing, constants_in, sized_by_constants, with_constants
from engine.stress.inputs import Named
from engine.stress.making import Maker
from engine.stress.report import Report
from engine.stress.shrink import Shrinker
from engine.stress.trials import DisagreementError, Examiner, Tally

Status = Callable[[float, Words], None]
"""Hears how far the check is and what it is doing. It may raise to cancel."""

_FIRST_MIX = 30
"""Inputs that every search tries, however short."""
_SHARE_BEFORE_LARGE, _SHARE_AFTER_LARGE = 0.1, 0.35
"""The least share of the budget that small boards get."""
_SHARE_BEFORE_LARGEST, _SHARE_OF_CONSTANTS = 0.15, 0.1
_SIZED_BY_CONSTANTS = 24
"""Inputs of the sizes that the source suggests, which every search tries, however short."""
_RETRIES = 20
"""How many inputs are made for a size at which they are dropped or skipped."""
_SHRINK_SECONDS = 45


def silent(fraction: float, doing: Words) -> None:
    pass


def searching_referee(problem: Problem) -> Referee:
    """Return a problem as the referee of inputs that are made for it. Those are legal, so none is validated."""
    form = problem.judge.form
    sample = next(chain(inputs.edges(form, 0), inputs.mix(form, 0)))[1][0]
    return replace(referee_of(problem, sample), validator=None)


def check(
    problem: Problem, solution: str | SourceFile, options: Options, status: Status = silent, earlier: Sequence[str] = ()
) -> Report:
    """Look for an input on which the solution is wrong."""
    search = FailureSearch(problem.judge, searching_referee(problem), options, status, earlier)
    if problem.judge.method:
        search.after_pass = _note_a_copy
    return search.examine(solution)


def _note_a_copy(examiner: Examiner, report: Report) -> None:
    report.hints = in_place_note(examiner)


def _towards_greater_answers(
    examiner: Examiner, seed: int, constants: Sequence[int], seconds: float
) -> Iterator[Named]:
    """Yield inputs whose answers rise towards the source's constants, for so many seconds."""
    referee, deadline = examiner.referee, time.monotonic() + seconds

    def answer_to(board: Board) -> int | None:
        examiner.poll()
        batch = [examiner.given((board,))]
        if not is_legal(examiner.form, board) or (referee.validator and not referee.validator(batch, None, False)[0]):
            return None
        number = re.fullmatch(r"(?:#1)?\s*(-?[0-9]{1,18})\s*", referee.oracle(batch, None, False)[0] or "")
        return int(number[1]) if number else None

    return climbing(examiner.form, seed, constants, answer_to, lambda: time.monotonic() < deadline)


def _answers_with_a_grid(examiner: Examiner, failure: Trial) -> bool:
    """Say whether the answer has an entry for each cell, on a roomier board too: two numbers are no grid of 2 × 1."""
    if len(failure.cases) > 1 or not (failure.difference and is_grid_for(failure.expected, failure.cases[0])):
        return False
    shape = Maker(examiner.form).shape(3, 4)
    probes = (examiner.trial(cases, fresh=False) for _, cases in inputs.of_shapes(examiner.form, 0, [shape] * _RETRIES))
    probe = next(filter(None, probes), None)
    return bool(probe and is_grid_for(probe.expected, probe.cases[0]))


@dataclass
class FailureSearch:
    """One examination of a solution."""

    judge: Judge
    referee: Referee
    options: Options
    status: Status
    earlier: Sequence[str] = ()
    """Inputs that earlier searches found. They are tried first."""
    after_pass: Callable[[Examiner, Report], None] | None = None
    after_failure: Callable[[Examiner, Report], None] | None = None
    """These are called while the solution is still built."""
    given_inputs: Callable[[Examiner, Report], None] | None = None
    """Tries inputs that are not made here, before all others."""
    makes_inputs: bool = True
    progress: Callable[[], tuple[float, Text]] = lambda: (0, msg("Building…"))

    def _poll(self) -> None:
        self.status(*self.progress())

    def examine(self, solution: str | SourceFile) -> Report:
        report = Report(self.judge.form, self.options.seed)
        try:
            with reporting(lambda _: self._poll()), build_program(solution, self.judge, self.options) as program:
                self._examine(program, report)
        except CompileError as error:
            report.verdict, report.compiler_output = Verdict.CE, str(error)
        return report

    def _examine(self, program: Program, report: Report) -> None:
        call, start = program.built.call, time.monotonic()
        report.limits, report.called = program.limits, str(call.function) if call else ""
        examiner = Examiner(program, self.judge.form, suited_to(program, self.referee), self._poll)
        try:
            with program.building_its_checks():
                self._try_everything(examiner, report, start)
        except (CancelledError, KeyboardInterrupt):  # What has passed so far is worth knowing, if nothing has failed.
            if examiner.tally.failures or not examiner.tally.runs:
                raise
            report.tally, report.seconds = replace(examiner.tally), time.monotonic() - start
            report.cancelled = True
            report.verdict = Verdict.UNJUDGED if report.verdict is Verdict.AC else report.verdict

    def _try_everything(self, examiner: Examiner, report: Report, start: float) -> None:
        if self.given_inputs:
            self.given_inputs(examiner, report)
        if self.makes_inputs and not report.failure:
            try:
                failure = self._search(examiner, report)
            except DisagreementError:
                examiner.go_cold()
                examiner.tally = Tally()
                failure = self._search(examiner, report)
            report.tally, report.seconds = replace(examiner.tally), time.monotonic() - start
            if failure:
                self.explain(examiner, failure, report)
        if report.failure:
            return
        if self.after_pass:
            self.after_pass(examiner, report)
        if report.failure:
            return
        self.progress = lambda: (1, msg("Looking for indices out of range…"))
        report.hints = [*report.hints, *unseen_faults(examiner), *examiner.program.built.caveats]

    def _search(self, examiner: Examiner, report: Report) -> Trial | None:
        """Try the inputs that a pass needs, however long they take, and small random ones while the budget lasts."""
        form, seed, budget, start = self.judge.form, self.options.seed, self.options.seconds, time.monotonic()
        tally, small = examiner.tally, inputs.mix(form, seed)
        call, constants = examiner.program.built.call, constants_in(examiner.program.built.outline.code)
        doing = "small"

        def progress() -> tuple[float, Text]:
            fraction = min(1, (time.monotonic() - start) / budget)
            if doing == "large":
                return fraction, msg("Trying large boards: {n} {n:input|inputs} passed", n=tally.runs)
            return fraction, tally.while_searching

        def first(named: Iterator[Named], deadline: float = math.inf, **how: bool) -> Trial | None:
            return examiner.first_confirmed((cases for _, cases in named), deadline, **how)

        self.progress = progress
        failure = first(inputs.read_back(form, self.earlier), fresh=True)
        failure = failure or first(chain(inputs.edges(form, seed), islice(small, _FIRST_MIX)))
        failure = failure or first(with_constants(form, seed, constants))
        if call and call.on_leetcode:
            failure = failure or first(inputs.in_a_row(form, seed))
        failure = failure or first(small, start + _SHARE_BEFORE_LARGE * budget)
        doing, largest = "large", inputs.largest(form, seed)
        # A slow program would take long to climb through the sizes, and the largest shows at once that it is slow.
        failure = failure or first(
            inputs.across_sizes(form, seed), start + _SHARE_BEFORE_LARGEST * budget, cut_off=True
        )
        failure = failure or first(islice(largest, 1), fresh=True, alone=True) or first(largest, fresh=True)
        failure = failure or first(inputs.across_sizes(form, seed))
        sized, share = sized_by_constants(form, seed, constants), _SHARE_OF_CONSTANTS * budget
        failure = failure or first(islice(sized, _SIZED_BY_CONSTANTS)) or first(sized, time.monotonic() + share)
        failure = failure or first(_towards_greater_answers(examiner, seed, constants, share))
        # A promise, a validator or the reference may have turned down all that was made at some size.
        greatest = Maker(form).shape(MAX_SIDE, MAX_SIDE)
        for shape in (greatest, *reversed(inputs.sizes_to_try(form, seed))) if not failure else ():
            retries = inputs.of_shapes(form, seed, repeat(shape, _RETRIES))
            untried = takewhile(lambda _: shape not in tally.shapes, retries)  # noqa: B023 (It is used up at once.)
            failure = failure or first(untried, start + 2 * max(1, budget), fresh=shape == greatest)
        doing, report.greatest = "small", greatest
        return failure or first(small, max(start + budget, time.monotonic() + _SHARE_AFTER_LARGE * budget))

    def explain(self, examiner: Examiner, failure: Trial, report: Report) -> None:
        """Shrink a failure, judge what is left as any one input is judged, and look for its cause."""
        report.verdict, report.first_failure, report.fully_shrunk = failure.verdict, failure.cases, False
        program, referee, seed, start = examiner.program, self.referee, self.options.seed, time.monotonic()
        allowed = max(0 if failure.verdict is Verdict.TLE else _SHRINK_SECONDS, self.options.seconds)
        shrinker = Shrinker(examiner, failure, seed, start + allowed)
        self.progress = lambda: (
            min(1, (time.monotonic() - start) / allowed),
            msg("Shrinking: {n} {n:cell|cells}", n=sum(board.cells.size for board in shrinker.cases)),
        )
        try:
            report.fully_shrunk = shrinker.run()
            last = shrinker.failures[-1]
            # Judging may find a better hint, but it waits for the build with checks, and this fills that wait.
            causes = likely_causes(examiner, self.judge.mistakes, shrinker.failures, seed + 1)
            report.failure = last = judge_input(program, last.given, referee, tried=last)
            if not last.unsteady and len(shrinker.failures) > 1 and is_unsteady(program, failure, referee):
                report.failure = last = replace(last, unsteady=True)
            if not last.wrong_cells and _answers_with_a_grid(examiner, last):
                report.failure = replace(last, wrong_cells=wrong_cells(last.run.stdout, last.expected, last.cases[0]))
            report.hints = last.hints if last.hints or last.unsteady else causes
            if self.after_failure:
                self.after_failure(examiner, report)
        except (CancelledError, KeyboardInterrupt):  # The failure is worth having as it stands.
            report.cancelled = True
            report.failure = report.failure or at_first_sight(program, shrinker.failures[-1], referee)
