"""A reference program as the referee, perhaps with a validator and a checker."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event

from engine.base.errors import GridError
from engine.base.text import Text, msg
from engine.judge.checker import complaint_of
from engine.judge.excerpts import excerpt, last_words
from engine.judge.outputs import Outputs
from engine.judge.process import ProgramRun
from engine.judge.program import Input, Options, Program, build_program
from engine.judge.referee import Checker, Referee
from engine.languages.building import CompileError
from engine.languages.crash_signs import compile_error_of
from engine.model.problem import Judge

_FAULTS_CONFIRMED = 3
_LENIENT = "reference"
"""Stands in place of a site. The reference is taken to be right, so it is not built as strictly as LeetCode would."""


@dataclass(frozen=True)
class Referees:
    """The programs that judge, each a source file or a command."""

    reference: str = ""
    validator: str = ""
    checker: str = ""
    generator: str = ""
    """It gets a seed as its one argument, and prints an input."""


@dataclass
class Reference:
    """Those of a reference program, a validator and a checker that are named, built. It remembers how they behaved."""

    program: Program | None
    validator: Program | None
    checker: Program | None
    rejections: list[str] = field(default_factory=list)
    drops: list[str] = field(default_factory=list)
    _faults_confirmed: Counter[Path] = field(default_factory=Counter)
    has_returned: bool = False
    has_answered: bool = False
    """Whether the reference has ever printed, returned or changed anything."""

    @property
    def complaint(self) -> Checker | None:
        return partial(complaint_of, self.checker) if self.checker else None

    def judge_for(self, judge: Judge) -> Judge:
        """Return how a solution is to be fed: a function is looked for by the name of the reference's."""
        if not (call := self.program and self.program.built.call):
            return judge
        return replace(judge, method=call.function.name if call.in_place else "", function=call.function.name)

    def referee_for(self, judge: Judge) -> Referee:
        assert self.program
        outputs = Outputs(literal_form=judge.gives_a_call, reference_calls=bool(self.program.built.call))
        programs = [each for each in (self.program, self.validator) if each]
        return Referee(judge.form, outputs, self.answers, self.admits, self.complaint, programs)

    def _runs(self, program: Program, batch: Sequence[Input], stop: Event | None, fresh: bool) -> Iterator[ProgramRun]:
        """Run warm where that is allowed. The first few inputs that a warm run turns down are tried fresh too."""
        for given, warm in zip(batch, [None] * len(batch) if fresh else program.run_warm(batch, stop), strict=True):
            if warm and (not warm.fault or self._faults_confirmed[program.folder] >= _FAULTS_CONFIRMED):
                yield warm
                continue
            run = program.run(given, stop)
            if warm and run.fault:
                self._faults_confirmed[program.folder] += 1
            elif warm:
                program.warm.usable = False
            yield run

    def answers(self, batch: Sequence[Input], stop: Event | None, fresh: bool) -> list[str | None]:
        assert self.program
        runs = list(self._runs(self.program, batch, stop, fresh))
        for given, run in zip(batch, runs, strict=True):
            if run.fault and not self.rejections:
                self.rejections.append(f"{run.fault} {last_words(run.stderr)}".strip())
            self.has_returned = self.has_returned or any(each.returned for each in run.outcomes)
            self.has_answered = self.has_answered or not (run.fault or self.program.gave_nothing(run, given))
        return [None if run.fault else run.stdout for run in runs]

    def admits(self, batch: Sequence[Input], stop: Event | None, fresh: bool) -> list[bool]:
        if not self.validator:
            return [True] * len(batch)
        runs = list(self._runs(self.validator, batch, stop, fresh))
        self.drops = self.drops or [last_words(run.stderr, run.stdout) or run.fault for run in runs if run.fault]
        return [not run.fault for run in runs]


def build_helper(
    stack: ExitStack, role: Text, source: str, options: Options, judge: Judge | None = None
) -> Program | None:
    try:
        return stack.enter_context(build_program(source, judge, options)) if source else None
    except CompileError as error:
        detail = excerpt(compile_error_of(str(error)), 1)
        raise GridError(msg("{role} does not compile: {detail}", role=role, detail=detail)) from None


@contextmanager
def build_reference(referees: Referees, judge: Judge, options: Options) -> Iterator[Reference]:
    """Build those of the programs that are named. `judge` says how the reference is fed."""
    plain = Options(time_limit=options.time_limit and max(options.time_limit, Judge().seconds))
    lenient = Judge(judge.form, site=_LENIENT, written=judge.written)
    with ExitStack() as stack:
        yield Reference(
            build_helper(stack, msg("the reference"), referees.reference, options, lenient),
            build_helper(stack, msg("the validator"), referees.validator, plain),
            build_helper(stack, msg("the checker"), referees.checker, plain),
        )
