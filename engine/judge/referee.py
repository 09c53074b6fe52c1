"""What says whether an output is right: a built-in problem, or a reference program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from threading import Event

from engine.answers.grids import answer_array
from engine.answers.printing import output_chunks
from engine.base.text import Words
from engine.forms.form import InputForm
from engine.forms.legality import is_legal
from engine.grid.board import Board
from engine.judge.outputs import Outputs
from engine.judge.process import ProgramRun, Verdict
from engine.judge.program import Input, Program
from engine.judge.subject import Cases
from engine.judge.trial import Trial
from engine.model.problem import Problem
from engine.model.solving import solve_board

Oracle = Callable[[Sequence[Input], Event | None, bool], Sequence[str | None]]
"""Gives the right output for each input, or None to skip it. The flag asks for fresh processes, if it needs any."""
Validator = Callable[[Sequence[Input], Event | None, bool], Sequence[bool]]
"""Says of each input whether it is legal."""
Checker = Callable[[Input, str, str, Event | None], Words | None]
"""Takes the input, the output and a right answer, and gives its complaint, or None to accept."""
_SPARE_OUTPUT = 4 << 20


@dataclass(frozen=True)
class Referee:
    form: InputForm
    outputs: Outputs
    oracle: Oracle
    validator: Validator | None = None
    checker: Checker | None = None
    programs: Sequence[Program] = ()
    """The programs that it runs."""
    is_exact: bool = False
    """Whether its judge is known to allow no difference, as a built-in problem's is."""
    stated: bool = False
    """Whether it has the expected output of one whole input, and can answer no other."""

    def judge(self, given: Input, run: ProgramRun, expected: str, stop: Event | None = None) -> Trial:
        """Return the verdict on one run."""
        if run.fault:
            return Trial(given, run.fault, run, expected)
        yours, expected, same, difference = self.outputs.match(run, expected)
        run = replace(run, stdout=yours)
        if not same and self.checker:
            complaint = self.checker(given, yours, expected, stop)
            return Trial(given, Verdict.AC if complaint is None else Verdict.WA, run, expected, None, complaint)
        return Trial(given, Verdict.AC if same else Verdict.WA, run, expected, difference)


def output_allowed(expected: str) -> int:
    return 2 * len(expected) + _SPARE_OUTPUT


def expected_output(problem: Problem, cases: Cases) -> str:
    notation = problem.judge.form.notation
    return "".join(
        chunk
        for case, board in enumerate(cases)
        for chunk in output_chunks(problem, solve_board(problem, board), board, case, notation)
    )


def referee_of(problem: Problem, sample: Board) -> Referee:
    """Return a problem as a referee. The sample shows whether its answers are grids."""
    form, objection = problem.judge.form, problem.judge.objection
    grids = answer_array(solve_board(problem, sample)) is not None

    def answers(batch: Sequence[Input], stop: Event | None, fresh: bool) -> list[str]:
        return [expected_output(problem, tuple(each.cases)) for each in batch]

    def admits(batch: Sequence[Input], stop: Event | None, fresh: bool) -> list[bool]:
        return [all(is_legal(form, board) for board in each.cases) for each in batch]

    def complaint(given: Input, output: str, answer: str, stop: Event | None) -> Words | None:
        assert objection
        return objection(given.cases[0], output.split())

    outputs = Outputs(grids, problem.judge.numbered, bool(form.notation.brackets))
    return Referee(form, outputs, answers, admits, complaint if objection else None, is_exact=True)
