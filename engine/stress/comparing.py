"""`compare`: judge a solution by a reference program, perhaps with a validator, a checker and a generator."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from engine.base.errors import GridError
from engine.base.progress import reporting
from engine.base.text import Text, msg, printable
from engine.exercises.reading import judge_of, read_test
from engine.exercises.text_test import FOUND, TextTest
from engine.formats.writer import to_text
from engine.forms.field_paths import items_by_path
from engine.forms.form import InputForm
from engine.forms.form_text import form_if_sound, form_line
from engine.forms.layout_items import Word
from engine.judge.process import Verdict
from engine.judge.program import Input, Options, Program
from engine.judge.reference import Referees, Reference, build_helper, build_reference
from engine.judge.solutions import SourceFile
from engine.judge.subject import input_text
from engine.model.problem import Judge
from engine.stress.corrections import Corrections
from engine.stress.generator import batches_from
from engine.stress.given_inputs import GivenInputs, check_the_reference
from engine.stress.inputs import read_back
from engine.stress.lifted_rules import Lifter
from engine.stress.likeness import Likeness, breaks
from engine.stress.making import Maker
from engine.stress.report import Report
from engine.stress.sample_form import columns_first
from engine.stress.search import FailureSearch, Status, silent
from engine.stress.trials import Examiner

_MOST_LETTERS = 80
_FEWEST_TRIED = 0.05
"""The share of the inputs that must have been run for a pass to mean anything."""
_LIFTING_SHARE = 0.4
"""The time for lifting all the guesses, as a share of the search's budget. It comes on top of that budget."""
_SHRINKING_FURTHER = 3.0
"""Seconds for the smaller board that is offered beside a sure one."""


@dataclass(frozen=True)
class Known:
    """What is known of a problem's inputs."""

    like: Likeness | None
    """It is None where a generator makes the inputs."""
    tests: Sequence[TextTest] = ()
    """They are tried first, as they are."""
    earlier: Sequence[str] = ()
    """Inputs that earlier searches found. Unless a generator makes the inputs, each must still keep the rules."""
    corrections: Corrections = Corrections()


def compare(
    solution: str | SourceFile, referees: Referees, known: Known, options: Options, status: Status = silent
) -> Report:
    """Look for an input on which the two programs disagree. One that the reference fails on is skipped."""
    with reporting(lambda _: status(0, msg("Building…"))), ExitStack() as stack:
        generator = build_helper(stack, msg("the generator"), referees.generator, Options())
        batches = batches_from(generator, options.seed) if generator else iter(())
        like, first = known.like, next(batches, [])
        tests = [read_test(each, None, form_if_sound(known.corrections.form)) for each in known.tests]
        judge = Judge(like.form) if like else judge_of([*tests, *map(read_test, first)])
        reference = stack.enter_context(build_reference(referees, judge, options))
        if not reference.program:
            raise GridError(msg("Choose the reference program first."))
        for text in [each.text for each in known.tests] or map(
            to_text, like.sheets if like and reference.validator else ()
        ):
            if not all(reference.admits([Input(text)], None, fresh=True)):
                raise GridError(msg("the validator rejects a sample ({detail})", detail=reference.drops[0]))
        check_the_reference(reference, tests)
        if like:
            like = _in_the_referee_s_order(like, reference.validator or reference.program)
            judge = Judge(like.form)

        def try_given_inputs(examiner: Examiner, report: Report) -> None:
            given = GivenInputs(search, reference, examiner, report)
            given.try_tests(tests)
            if generator and not report.failure:
                earlier = [TextTest.typed(FOUND, text) for text in known.earlier]
                given.try_generated(chain([[*earlier, *first]], batches), Corrections(known.corrections.form))

        search = FailureSearch(reference.judge_for(judge), reference.referee_for(judge), options, status, known.earlier)
        ending = _Ending(search, reference, like, len(tests))
        search.given_inputs, search.makes_inputs = try_given_inputs, like is not None
        search.after_pass, search.after_failure = ending.after_pass, ending.after_failure
        report = search.examine(solution)
    report.compared, report.generated, report.guesses = like is not None, not like, like.guesses if like else ()
    if like and like.order_unknown and not like.form.square and (report.failure or report.tally.skipped):
        hint = msg("The samples are square. If the sides come the other way, correct the form.")
        report.hints = [*report.hints, hint]
    return report


def _in_the_referee_s_order(like: Likeness, referee: Program) -> Likeness:
    """Where square samples leave it open, put the columns first if this program can read an oblong board only so."""

    def reads(form: InputForm) -> bool:
        maker = Maker(form := replace(form, sides=replace(form.sizes, square=False)), 0)
        least = min(max(3, maker.lengths[0]), maker.lengths[-1] - 2)
        boards = (maker.structured("random", maker.shape(*shape)) for shape in ((least, least + 2), (least + 2, least)))
        return not any(referee.run(Input(input_text(form, (board,)), (board,))).fault for board in boards)

    if like.order_unknown and not referee.built.call and not reads(like.form) and reads(columns_first(like.form)):
        return replace(like, widest=columns_first(like.widest), order_unknown=False)
    return like


def _lifting(number: int, total: int) -> tuple[float, Text]:
    return number / total, msg("Lifting rule {n} of {total}", n=number + 1, total=total)


def _untried(form: InputForm, earlier: Sequence[str]) -> Iterator[Text]:
    """Say what a pass has left out, beyond what the rules tell."""
    if number := len(earlier) - sum(1 for _ in read_back(form, earlier)):
        yield msg("{n} found {n:test breaks|tests break} the present rules, and so did not count.", n=number)
    for item in items_by_path(form.layout).values():
        if isinstance(item, Word) and (item.choices or item.letters):
            words = printable(", ".join(item.choices or item.letters)[:_MOST_LETTERS])
            yield msg("Words had only these values or letters: {words}. For others, add a sample.", words=words)


@dataclass
class _Ending:
    """What `compare` does at the end of the search that it shares with `check`."""

    search: FailureSearch
    reference: Reference
    like: Likeness | None
    tests: int

    def _lifter(self, examiner: Examiner, like: Likeness) -> Lifter:
        assert self.reference.program
        patience = max(1, 10 * examiner.tally.slowest)
        self.reference.program = self.reference.program.within(patience)
        return Lifter(like, examiner.afresh(examiner.form, examiner.program.within(patience)), self.search.options.seed)

    def after_failure(self, examiner: Examiner, report: Report) -> None:
        if self.like and report.failure:
            if self.like.may_be_too_large(report.failure.cases):
                hint = msg("This board is larger than every sample. If the judge's never are, lower the sides.")
                report.hints = [*report.hints, hint]
            self.search.progress = lambda: (1, msg("Looking for a smaller board…"))
            smaller = self._lifter(examiner, self.like).smaller(report.failure, _SHRINKING_FURTHER)
            report.differences = [smaller] if smaller else []

    def after_pass(self, examiner: Examiner, report: Report) -> None:
        self._require_evidence(report)
        if self.reference.has_returned and report.tally.returned_nothing:
            report.hints = [
                msg(
                    "It returned nothing, so the grid that it left was taken as its result. "
                    "The reference returns its own."
                )
            ]
        if not (like := self.like):
            return

        report.hints = [*report.hints, *_untried(like.form, self.search.earlier)]

        def tell(number: int) -> None:
            self.search.progress = partial(_lifting, number, len(like.guesses))

        for each in self._lifter(examiner, like).differences(_LIFTING_SHARE * self.search.options.seconds, tell):
            if each.rule and not breaks(each.rule, each.form, each.trial.cases):
                report.differences = []
                self.search.explain(examiner, each.trial, report)
                return
            report.verdict, report.differences = Verdict.UNSURE, [*report.differences, each]

    def _require_evidence(self, report: Report) -> None:
        """Raise if so few inputs were run that a pass would mean nothing."""
        tally, reference = report.tally, self.reference
        made = tally.runs + tally.skipped + tally.dropped
        is_too_few = tally.runs - self.tests < _FEWEST_TRIED * (made - self.tests)
        if is_too_few and tally.dropped > tally.skipped:
            raise GridError(
                msg(
                    "the validator dropped {n} of {made} inputs ({detail}): narrow the form",
                    n=tally.dropped,
                    made=made,
                    detail=reference.drops[0],
                )
            )
        if is_too_few and reference.rejections:
            detail, n = reference.rejections[0], tally.skipped
            if not self.like:
                raise GridError(
                    msg(
                        "the reference rejected {n} of the generator's {made} inputs ({detail})",
                        n=n,
                        made=made,
                        detail=detail,
                    )
                )
            raise GridError(
                msg(
                    "the reference rejected {n} of {made} inputs ({detail}): check the form, which is {form}",
                    n=n,
                    made=made,
                    detail=detail,
                    form=form_line(report.form),
                )
            )
        if not reference.has_answered:
            raise GridError(
                msg("neither program printed, returned or changed anything, so there is nothing to compare")
            )
