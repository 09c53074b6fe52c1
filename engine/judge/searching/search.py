"""The search behind `check` and `compare`: find a failure, confirm it, shrink it and guess at its cause."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, islice

from engine.answers.grids import answer_array
from engine.answers.printing import output_chunks
from engine.base.errors import GridError
from engine.base.progress import reporting
from engine.base.text import Text, Words, msg
from engine.grid.board import Sheet
from engine.judge.running.languages import CompileError
from engine.judge.running.process import Verdict
from engine.judge.running.program import Options, build_program
from engine.judge.searching import inputs
from engine.judge.searching.inputs import Cases, Named
from engine.judge.searching.report import Report
from engine.judge.searching.shrink import Shrinker
from engine.judge.searching.trials import Checker, Examiner, Oracle, Trial, Validator
from engine.model.problem import Judge, Mistake, Problem
from engine.model.solving import solve_board
from engine.model.suitability import as_judged

Status = Callable[[float, Words], None]
"""Hears how far the check is and what it is doing. It may raise to cancel."""

_MIX_BEFORE_LARGEST, _HURRIED_MIX = 70, 10
_HEAVY_SIDE = 500
_RERUNS = 3
_SHRINK_SECONDS = 45
_HINT_CELLS = 1 << 16
_HINT_PROBES = 40


def silent(fraction: float, doing: Words) -> None:
    pass


def expected_output(problem: Problem, cases: Cases) -> str:
    notation = problem.judge.form.notation
    return "".join(
        chunk
        for case, board in enumerate(cases)
        for chunk in output_chunks(problem, solve_board(problem, board), board, case, notation)
    )


def check(
    problem: Problem, solution: str, options: Options, status: Status = silent, only: Sheet | None = None
) -> Report:
    """Look for an input on which the solution is wrong; or, with `only`, run it on just those boards."""
    form = problem.judge.form
    cases = None if only is None else _as_judged(problem, only)
    sample = next(chain(inputs.edges(form, 0), inputs.mix(form, 0)))[1][0]
    matrix = answer_array(solve_board(problem, sample)) is not None
    task = Search(problem.judge, lambda cases, text, stop: expected_output(problem, cases), options, status, matrix)
    return task.examine(solution, cases)


def _as_judged(problem: Problem, sheet: Sheet) -> Cases:
    boards = tuple(as_judged(problem, board) for board in sheet.boards)
    if problem.judge.form.layout.sides == ["side"] and any(board.shape[0] != board.shape[1] for board in boards):
        raise GridError(msg("The judge's input has only N, so it cannot describe a board that is not square."))
    return boards


@dataclass
class Search:
    """One examination of a solution, against an oracle that gives the right outputs."""

    judge: Judge
    oracle: Oracle
    options: Options
    status: Status
    matrix_output: bool = False
    validator: Validator | None = None
    checker: Checker | None = None
    after_pass: Callable[[Examiner, Report], None] | None = None
    """Called while the solution is still built."""
    progress: Callable[[], tuple[float, Text]] = lambda: (0, msg("Building…"))

    def _poll(self) -> None:
        self.status(*self.progress())

    def examine(self, solution: str, only: Cases | None = None) -> Report:
        report = Report(self.judge.form, self.options.seed, searched=only is None)
        try:
            with reporting(lambda _: self._poll()), build_program(solution, self.judge, self.options) as program:
                report.limits = program.limits
                examiner = Examiner(
                    program, self.judge.form, self.oracle, self._poll, self.matrix_output, self.validator, self.checker
                )
                if only is None:
                    failure = self._search(examiner, report)
                else:
                    self.progress = lambda: (0, msg("Running…"))
                    failure = examiner.first_failure([only], float("inf"), alone=True)
                report.tally = replace(examiner.tally)
                if failure:
                    self._explain(examiner, failure, report)
                elif self.after_pass:
                    self.after_pass(examiner, report)
        except CompileError as error:
            report.verdict, report.compiler_output = Verdict.CE, str(error)
        return report

    def _search(self, examiner: Examiner, report: Report) -> Trial | None:
        form, seed, budget, start = self.judge.form, self.options.seed, self.options.seconds, time.monotonic()
        self.progress = lambda: (
            min(1, (time.monotonic() - start) / budget),
            msg("Searching: {n} {n:input|inputs} passed", n=examiner.tally.runs),
        )

        def first(named: Iterator[Named], share: float, alone: bool = False) -> Trial | None:
            return examiner.first_failure((cases for _, cases in named), start + share * budget, alone=alone)

        small = inputs.mix(form, seed)
        # Where one slow run could take most of the budget, it must begin early to end within it.
        hurried = form.sides.most >= _HEAVY_SIDE and examiner.program.limits.seconds > 0.6 * budget
        before_largest = islice(small, _HURRIED_MIX if hurried else _MIX_BEFORE_LARGEST)
        failure = first(inputs.edges(form, seed), 0.8) or first(before_largest, 0.4)
        if not failure:
            before = examiner.tally.runs
            failure = first(inputs.largest(form, seed), 0.9, alone=True)
            report.largest_tried = examiner.tally.runs - before
        failure = failure or first(small, 1)
        report.seconds = time.monotonic() - start
        return failure

    def _explain(self, examiner: Examiner, failure: Trial, report: Report) -> None:
        report.verdict, report.first_failure, failures = failure.verdict, failure.cases, [failure]
        slow = failure.verdict is Verdict.TLE
        advice = [] if slow else _input_advice(examiner, failure)
        if report.searched:
            allowed, start = (
                self.options.seconds if slow else max(_SHRINK_SECONDS, self.options.seconds),
                time.monotonic(),
            )
            shrinker = Shrinker(examiner, failure, self.options.seed, start + allowed)
            self.progress = lambda: (
                min(1, (time.monotonic() - start) / allowed),
                msg("Shrinking: {n} {n:cell|cells}", n=sum(board.cells.size for board in shrinker.cases)),
            )
            report.unsteady = not slow and _is_unsteady(examiner, failure)
            report.fully_shrunk = shrinker.run()
            failures = shrinker.failures
        report.failure = failures[-1]
        report.unsteady = report.unsteady or (not slow and _is_unsteady(examiner, failures[-1]))
        report.hints = advice or ([] if report.unsteady else self._guesses(examiner, failures, report.searched))

    def _guesses(self, examiner: Examiner, failures: list[Trial], may_probe: bool) -> list[Words]:
        """Return the first known mistake that accounts for every wrong answer seen."""

        def fitting(mistakes: Sequence[Mistake], trial: Trial) -> list[Mistake]:
            return [mistake for mistake in mistakes if mistake.fits(trial.cases, examiner.tokens(trial.run.stdout))]

        seen = [each for each in failures if sum(board.cells.size for board in each.cases) <= _HINT_CELLS][:40]
        if not seen or failures[0].verdict is not Verdict.WA:
            return []
        suspects = reduce(fitting, seen, list(self.judge.mistakes))
        # The boards met while shrinking are much alike, so a few unrelated failures put the guess to the test.
        probes = (cases for _, cases in islice(inputs.mix(self.judge.form, self.options.seed + 1), _HINT_PROBES))
        for _ in range(4 if may_probe else 0):
            if suspects and (other := examiner.first_failure(probes, time.monotonic() + 2, Verdict.WA)):
                suspects = fitting(suspects, other)
        return [mistake.hint for mistake in suspects[:1]]


def _is_unsteady(examiner: Examiner, failure: Trial) -> bool:
    for _ in range(_RERUNS if failure.run.seconds < 0.5 else 1):
        again = examiner.trial(failure.cases)
        if again is None or again.verdict is not failure.verdict:
            return True
        if failure.verdict is Verdict.WA and again.run.stdout != failure.run.stdout:
            return True
    return False


def _input_advice(examiner: Examiner, failure: Trial) -> list[Words]:
    """Try the other ways of handing over the input, and suggest one that mends this failure."""
    program = examiner.program
    if (
        failure.run.status > 0
        and not failure.run.stderr
        and examiner.tokens(failure.run.stdout) == failure.expected.split()
    ):
        return [msg("Its output is right, but a judge wants exit status 0: end main with return 0.")]
    ways = (
        (replace(program.options, input_txt=True), msg("It passes when its input is in input.txt: try --input-txt.")),
        (replace(program.options, crlf=True), msg("It passes when lines end in CRLF: try --crlf.")),
    )
    for options, advice in ways:
        if options != program.options:
            other = replace(program, options=options)
            trials = (examiner.trial(failure.cases, program=other) for _ in range(_RERUNS))
            if all(trial and trial.verdict is Verdict.AC for trial in trials):
                return [advice]
    if "input.txt" in failure.run.stderr and not program.options.input_txt:
        return [msg("It seems to look for input.txt: try --input-txt.")]
    return []
