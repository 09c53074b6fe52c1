"""What a check found, in the words that the terminal and the window both show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.base.text import Text, Words, joined, msg, printable
from engine.forms.form import InputForm
from engine.forms.form_text import form_line
from engine.forms.rules.rule import Rule
from engine.grid.board import Shape
from engine.judge.process import Limits, Verdict
from engine.judge.subject import Cases, size_of
from engine.judge.trial import VERDICT_NAMES, Trial
from engine.stress.trials import Tally

_USUAL_SIDE = 16
_STOPPED = msg("You stopped the search before it had tried every kind of input.")


@dataclass(frozen=True)
class Difference:
    """An input on which the two programs differ, and that may or may not be legal."""

    rule: Rule | None
    """The one guessed rule that it breaks. It is None for a generator's input that was shrunk with no validator."""
    form: InputForm
    trial: Trial
    is_smaller: bool = False
    """Whether it stands beside a sure failure."""

    @property
    def sentence(self) -> Text:
        size = size_of(self.trial.cases)
        if not self.rule:
            return msg("It also fails on a board of {size}, which your generator did not make.", size=size)
        rule = self.rule.sentence(self.form.layout)
        if self.is_smaller:
            return msg("It also fails on a board of {size}, which breaks one rule: {rule}", size=size, rule=rule)
        return msg("They differ on a board of {size}, which breaks one rule: {rule}", size=size, rule=rule)


@dataclass
class Report:
    form: InputForm
    seed: int
    verdict: Verdict = Verdict.AC
    limits: Limits | None = None
    failure: Trial | None = None
    first_failure: Cases = ()
    """The failing input as it was found, before shrinking."""
    compiler_output: str = ""
    tally: Tally = field(default_factory=Tally)
    """What the search tried. The shrinking is not counted."""
    seconds: float = 0
    """How long the search took, without the shrinking."""
    fully_shrunk: bool = True
    hints: Sequence[Words] = ()
    compared: bool = False
    """Whether the form came from samples or from the user, and so is worth showing."""
    guesses: Sequence[Rule] = ()
    """The rules of the form that were guessed from samples."""
    differences: Sequence[Difference] = ()
    broken: Rule | None = None
    """The guessed rule that the failure breaks, where one of the differences is shown as that."""
    failed_test: str = ""
    """The title of the test on which it first failed, if it did on one."""
    generated: bool = False
    """Whether the inputs came from the user's generator."""
    called: str = ""
    """The function, where the solution is one."""
    greatest: Shape = (0, 0)
    """The size of the largest boards."""
    cancelled: bool = False
    """Whether the user stopped it. If nothing had failed by then, its verdict is UNJUDGED."""

    @property
    def title(self) -> Text:
        passes = {Verdict.AC: msg("No failure found"), Verdict.UNJUDGED: msg("No failure found so far")}
        return (VERDICT_NAMES | passes)[self.verdict]

    def findings(self) -> list[Words]:
        """Return what matters most: what went wrong and its likely cause, or how much a pass says."""
        if self.limits is None:
            return []
        lines = self.failure.sentences() if self.failure else [] if self.differences else self._of_pass()
        return [*lines, *(difference.sentence for difference in self.differences), *self.hints]

    def circumstances(self) -> list[Words]:
        """Return how that was found."""
        if self.limits is None:
            return []
        lines = self._of_shrinking(self.failure) if self.failure else self._of_pass()[:1] if self.differences else []
        if self.cancelled and self.differences and not self.failure:
            lines.append(_STOPPED)
        if self.called:
            lines.append(msg("Called {function}.", function=printable(self.called)))
        if self.tally.skipped:
            lines.append(msg("The reference rejected {n} {n:input|inputs}; skipped.", n=self.tally.skipped))
        if self.tally.dropped:
            lines.append(msg("The validator dropped {n} illegal {n:input|inputs}.", n=self.tally.dropped))
        run = self.failure.run if self.failure else None
        cost = msg(
            "Time {seconds:.2f} s of {time_limit:g} s; peak memory {megabytes:.0f} MB of {memory_limit} MB.",
            seconds=run.seconds if run else self.tally.slowest,
            time_limit=self.limits.seconds,
            megabytes=run.megabytes if run else self.tally.most_memory,
            memory_limit=self.limits.megabytes,
        )
        return [*lines, cost]

    def sentences(self) -> list[Words]:
        """Return all that the terminal shows. The window has switches in place of the rules and the form's line."""
        lines = [*self.findings(), *self.circumstances()]
        if self.limits and self.guesses:
            lines.append(msg("Every sample keeps these rules, so the inputs did too:"))
            lines += [joined("  ", rule.sentence(self.form.layout), separator="") for rule in self.guesses]
        return [*lines, msg("Form: {form}", form=form_line(self.form))] if self.limits and self.compared else lines

    def _of_pass(self) -> list[Words]:
        tried = msg("{n:,} {n:input|inputs} passed.", n=self.tally.runs)
        worth = _STOPPED if self.cancelled else msg("That is evidence, not proof.")
        if self.generated or not self.tally.shapes:
            return [tried, worth]
        rows, cols = max(self.tally.shapes, key=math.prod)
        reach = msg(
            "They had {n} {n:size|sizes}, up to {rows} × {cols}.", n=len(self.tally.shapes), rows=rows, cols=cols
        )
        if self.cancelled:
            return [tried, reach, worth]
        if self.greatest not in self.tally.shapes:
            rows, cols = self.greatest
            missed = msg(
                "No board of {rows} × {cols} could be tried: each was dropped or skipped.", rows=rows, cols=cols
            )
            reach = joined(reach, missed)
        if self.compared and max(self.greatest) <= _USUAL_SIDE:
            reach = joined(reach, msg("Slowness and deep recursion show only on larger boards: raise the sides."))
        return [tried, reach, worth]

    def _of_shrinking(self, failure: Trial) -> list[Words]:
        first, size = size_of(self.first_failure), size_of(failure.cases)
        found: Words = msg("Found on input {n:,}: {found}.", n=self.tally.runs, found=first)
        if self.failed_test:
            found = msg("It fails on {test}.", test=printable(self.failed_test))
        elif not self.first_failure:
            found = msg("Found on input {n:,}.", n=self.tally.runs)
        if self.first_failure and str(size) != str(first):
            found = joined(found, msg("Shrunk to {size}.", size=size))
        if self.fully_shrunk:
            return [found]
        if self.cancelled:
            return [found, msg("Shrinking was stopped, so a smaller board may fail too.")]
        return [found, msg("Shrinking ran out of time, so a smaller board may fail too.")]
