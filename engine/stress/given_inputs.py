"""Judge a solution on inputs that come as text, from tests or from a generator, and shrink one where that is safe."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.exercises.reading import ReadTest, read_test
from engine.exercises.running import run_tests
from engine.exercises.text_test import TextTest
from engine.forms.form import InputForm
from engine.forms.rules.sizes import SideRange
from engine.judge.judging import NO_RIGHT_OUTPUT, judge_input, referee_for
from engine.judge.process import Verdict
from engine.judge.program import Input
from engine.judge.reference import Reference
from engine.judge.trial import Trial
from engine.stress import inputs
from engine.stress.corrections import Corrections
from engine.stress.report import Difference, Report
from engine.stress.sample_files import likeness_of_tests
from engine.stress.search import FailureSearch
from engine.stress.shrink import Shrinker
from engine.stress.trials import Examiner

Failure = tuple[ReadTest, Trial]
_SEEKING_A_SHORTER, _SHRINKING = 1.5, 3.0
"""Seconds after a generator's failure, where no validator can say which smaller inputs are legal."""


def check_the_reference(reference: Reference, tests: Sequence[ReadTest]) -> None:
    """Raise if the reference fails a test whose output is known: no verdict of its could be trusted."""
    assert reference.program
    stated = [each for each in tests if each.test.expected is not None]
    for read, trial in zip(stated, run_tests(reference.program, stated, reference) if stated else (), strict=True):
        if trial.failed:
            test = quoted(read.test.title)
            raise GridError(
                msg(
                    "The reference itself fails {test} ({reason}). Mend it, or the test.",
                    test=test,
                    reason=trial.in_brief,
                )
            )


def _is_judged(trial: Trial) -> bool:
    """Say whether there was a right output to hold the run against. A reference that fails gives none."""
    return trial.verdict is not Verdict.UNJUDGED and NO_RIGHT_OUTPUT not in trial.hints


@dataclass
class GivenInputs:
    """One search's tests and generated inputs. A failure among them goes into the report."""

    search: FailureSearch
    reference: Reference
    examiner: Examiner
    report: Report

    def _failures(self, tests: Sequence[ReadTest]) -> list[Failure]:
        trials = run_tests(self.examiner.program, tests, self.reference) if tests else []
        judged = [(read, trial) for read, trial in zip(tests, trials, strict=True) if _is_judged(trial)]
        tally = self.examiner.tally
        tally.runs, tally.skipped = tally.runs + len(judged), tally.skipped + len(tests) - len(judged)
        tally.slowest = max([tally.slowest, *(trial.run.seconds for _, trial in judged)])
        tally.most_memory = max([tally.most_memory, *(trial.run.megabytes for _, trial in judged)])
        tally.failures += len(failures := [(read, trial) for read, trial in judged if trial.failed])
        self.report.tally = replace(tally)
        return failures

    def _as_made(self, form: InputForm, text: str) -> tuple[Examiner, Trial] | None:
        """Return the failure on this input as one that was made for the form, if it could have been."""
        examiner = self.examiner.afresh(form, self.examiner.program)
        trial = examiner.trial(cases) if (cases := inputs.cases_in(form, text)) else None
        return (examiner, trial) if trial and trial.failed else None

    def _report_as_it_is(self, read: ReadTest, trial: Trial) -> None:
        if not trial.hints:
            trial = judge_input(
                self.examiner.program, trial.given, referee_for(read.subject, self.reference), tried=trial
            )
        self.report.verdict, self.report.failure, self.report.hints = trial.verdict, trial, trial.hints

    def try_tests(self, tests: Sequence[ReadTest]) -> None:
        self.search.progress = lambda: (0, msg("Running the tests…"))
        for read, trial in self._failures(tests)[:1]:
            self.report.failed_test = read.test.title
            if self.search.makes_inputs and (made := self._as_made(self.examiner.form, read.test.text)):
                self.search.explain(*made, self.report)
            else:
                self._report_as_it_is(read, trial)

    def _generated_failure(self, batches: Iterator[list[TextTest]]) -> Failure | None:
        """Return a failure on one of these inputs: with no validator to shrink by, the shortest of a few."""
        start, budget, tally = time.monotonic(), self.search.options.seconds, self.examiner.tally
        deadline, found, seen = start + budget, list[Failure](), set[str]()
        self.search.progress = lambda: (min(1, (time.monotonic() - start) / budget), tally.while_searching)
        for batch in batches:
            new = [*{each.digest: each for each in batch if each.digest not in seen}.values()]
            seen |= {each.digest for each in new}
            admitted = self.reference.admits([Input(each.text) for each in new], None, fresh=False)
            tally.dropped += admitted.count(False)
            failures = self._failures([read_test(each) for each, legal in zip(new, admitted, strict=True) if legal])
            if failures and not found:
                deadline = time.monotonic() + (0 if self.reference.validator else min(budget, _SEEKING_A_SHORTER))
            found += failures
            if time.monotonic() >= deadline:
                break
        self.report.seconds = time.monotonic() - start
        return min(found, key=lambda each: len(each[0].test.text), default=None)

    def _form_for_shrinking(self, test: TextTest, corrections: Corrections) -> InputForm | None:
        """Return a form that fits an input. A validator stands in for all guesses; with none, only the size may go."""
        with suppress(GridError):
            like = likeness_of_tests([test], None, corrections)
            guesses = (
                [] if self.reference.validator else [each for each in like.guesses if not isinstance(each, SideRange)]
            )
            return replace(like, guesses=guesses).form
        return None

    def try_generated(self, batches: Iterator[list[TextTest]], corrections: Corrections) -> None:
        if not (failure := self._generated_failure(batches)):
            return
        test, report = failure[0].test, self.report
        made = self._as_made(form, test.text) if (form := self._form_for_shrinking(test, corrections)) else None
        if form and made and self.reference.validator:
            report.form = form
            self.search.explain(*made, report)
            return
        self._report_as_it_is(*failure)
        if form and made and made[1].verdict is Verdict.WA:
            (shrinker := Shrinker(*made, report.seed, time.monotonic() + _SHRINKING)).run()
            report.differences = [Difference(None, form, each, is_smaller=True) for each in shrinker.failures[1:][-1:]]
