"""`compare`: judge a solution by a reference program, perhaps with a validator and a checker."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from threading import Event

from engine.base.errors import GridError
from engine.base.progress import reporting
from engine.base.text import Text, msg
from engine.grid.board import Board
from engine.judge.running.languages import CompileError
from engine.judge.running.process import Run, Verdict
from engine.judge.running.program import Options, Program, build_program
from engine.judge.searching import inputs
from engine.judge.searching.inputs import Cases
from engine.judge.searching.report import Difference, Report, excerpt
from engine.judge.searching.sample import Likeness, columns_first
from engine.judge.searching.search import Search, Status, silent
from engine.judge.searching.shrink import Shrinker
from engine.judge.searching.trials import Examiner
from engine.model.form import InputForm
from engine.model.form_text import form_line
from engine.model.problem import Judge
from engine.model.rules import is_legal

_FEWEST_TRIED = 0.05
"""The share of the inputs that must have been run for a pass to mean anything."""
_LIFTING_SHARE = 0.4
"""Of the search's budget, which lifting all the guesses takes on top of it."""
_CHECKER_FAILED = 3
"""testlib's status for a checker that could not judge."""


@dataclass(frozen=True)
class Referees:
    """The programs that judge, each a source file or a command."""

    reference: str
    validator: str = ""
    checker: str = ""


def _last_words(run: Run) -> str:
    return excerpt((run.stderr.strip() or run.stdout.strip()).rpartition("\n")[2], 1)


@dataclass
class _Bench:
    """The referees, built."""

    reference: Program
    validator: Program | None
    checker: Program | None
    rejections: list[str] = field(default_factory=list)
    drops: list[str] = field(default_factory=list)

    def answer(self, cases: Cases, text: str, stop: Event | None) -> str | None:
        run = self.reference.run(text, stop)
        if run.fault and not self.rejections:
            self.rejections.append(f"{run.fault} {_last_words(replace(run, stdout=''))}".strip())
        return None if run.fault else run.stdout

    def admits(self, text: str, stop: Event | None) -> bool:
        run = self.validator.run(text, stop) if self.validator else None
        if run and run.fault and not self.drops:
            self.drops.append(_last_words(run) or run.fault)
        return not (run and run.fault)

    def complaint(self, text: str, output: str, answer: str, stop: Event | None) -> str | None:
        """Return what the checker has against an output. One that rejects the reference's too is itself at fault."""
        assert self.checker
        files = {"input.txt": text, "output.txt": output, "answer.txt": answer}
        run = self.checker.run("", stop, files=files)
        if not run.fault:
            return None
        if run.fault is not Verdict.RE or run.status == _CHECKER_FAILED:
            raise GridError(msg("the checker failed ({detail})", detail=_last_words(run) or run.fault))
        if (own := self.checker.run("", stop, files=files | {"output.txt": answer})).fault:
            raise GridError(msg("the checker rejects the reference's own answer ({detail})", detail=_last_words(own)))
        return _last_words(run)


def _build_referee(stack: ExitStack, role: Text, source: str, options: Options) -> Program:
    try:
        return stack.enter_context(build_program(source, Judge(), options))
    except CompileError as error:
        first_error = next((line for line in str(error).splitlines() if "rror" in line), str(error))
        raise GridError(msg("{role} does not compile: {detail}", role=role, detail=excerpt(first_error, 1))) from None


def compare(solution: str, referees: Referees, like: Likeness, options: Options, status: Status = silent) -> Report:
    """Look for an input on which the two programs disagree. One that the reference fails on is skipped."""
    with reporting(lambda _: status(0, msg("Building…"))), ExitStack() as stack:
        plain = Options(time_limit=options.time_limit and max(options.time_limit, Judge().seconds))
        bench = _Bench(
            _build_referee(stack, msg("the reference"), referees.reference, options),
            _build_referee(stack, msg("the validator"), referees.validator, plain) if referees.validator else None,
            _build_referee(stack, msg("the checker"), referees.checker, plain) if referees.checker else None,
        )
        for text in like.samples:
            if not bench.admits(text, None):
                raise GridError(msg("the validator rejects a sample ({detail})", detail=bench.drops[0]))
        like = _in_the_referee_s_order(like, bench.validator or bench.reference)
        search = Search(Judge(like.form), bench.answer, options, status, validator=bench.admits)
        search.checker = bench.complaint if bench.checker else None
        search.after_pass = partial(_after_pass, search, bench, like)
        report = search.examine(solution)
    report.compared, report.guesses = True, [guess.rule for guess in like.guesses]
    if like.order_unknown and (report.failure or report.tally.skipped or report.tally.dropped):
        report.hints = [
            *report.hints,
            msg("The samples are square. If the sides come the other way, correct the form."),
        ]
    return report


def _in_the_referee_s_order(like: Likeness, referee: Program) -> Likeness:
    """Where square samples leave it open, put the columns first if this program can read an oblong board only so."""

    def reads(form: InputForm) -> bool:
        maker = inputs.Maker(form, 0)
        least = max(3, maker.lengths[0])
        boards = (maker.structured("random", maker.shape(*shape)) for shape in ((least, least + 2), (least + 2, least)))
        return not any(referee.run(inputs.input_text(form, (board,))).fault for board in boards)

    if like.order_unknown and not reads(like.form) and reads(other := columns_first(like.form)):
        return replace(like, form=other, order_unknown=False)
    return like


def _after_pass(search: Search, bench: _Bench, like: Likeness, examiner: Examiner, report: Report) -> None:
    tally = report.tally
    made = tally.runs + tally.skipped + tally.dropped
    if tally.runs < _FEWEST_TRIED * made and tally.dropped > tally.skipped:
        raise GridError(
            msg(
                "the validator dropped {n} of {made} inputs ({detail}): narrow the form",
                n=tally.dropped,
                made=made,
                detail=bench.drops[0],
            )
        )
    if tally.runs < _FEWEST_TRIED * made:
        raise GridError(
            msg(
                "the reference rejected {n} of {made} inputs ({detail}): check the form, which is {form}",
                n=tally.skipped,
                made=made,
                detail=bench.rejections[0],
                form=form_line(like.form),
            )
        )
    report.differences = list(_differences(search, bench, like, examiner))


def _lifting(fraction: float, rule: str) -> tuple[float, Text]:
    return fraction, msg("Trying without the guess {rule}", rule=f"'{rule}'")


def _differences(search: Search, bench: _Bench, like: Likeness, examiner: Examiner) -> Iterator[Difference]:
    """Lift each guess in turn, and yield a small input that breaks it and that the programs answer differently."""
    # Either program may loop for ever on an input that really is illegal.
    patience = max(1, 10 * examiner.tally.slowest)
    bench.reference, program = bench.reference.within(patience), examiner.program.within(patience)
    seed, seconds = search.options.seed, _LIFTING_SHARE * search.options.seconds / max(1, len(like.guesses))

    def breaks_a_guess(board: Board) -> bool:
        return not is_legal(like.form, board)

    for number, guess in enumerate(like.guesses):
        search.progress = partial(_lifting, number / len(like.guesses), guess.rule)
        form = replace(guess.lifted(like.form), promise=breaks_a_guess)
        lifted = examiner.afresh(form, program)
        candidates = (cases for _, cases in chain(inputs.edges(form, seed), inputs.mix(form, seed)))
        try:
            failure = lifted.first_failure(candidates, time.monotonic() + seconds)
        except GridError:  # No board breaks just this guess, or the checker cannot judge one that does.
            continue
        if failure and failure.verdict is not Verdict.TLE:
            shrinker = Shrinker(lifted, failure, seed, time.monotonic() + 2 * seconds)
            with suppress(GridError):
                shrinker.run()
            yield Difference(guess.rule, form, shrinker.failures[-1])
