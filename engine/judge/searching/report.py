"""What a check found, in the words that the terminal and the window both show."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from engine.base.text import Text, Words, joined, msg, printable, quoted
from engine.grid.board import Board
from engine.judge.running.process import Limits, Verdict
from engine.judge.searching.inputs import Cases
from engine.judge.searching.trials import Tally, Trial
from engine.model.form import InputForm
from engine.model.form_text import form_line

NOT_A_SANDBOX = msg("This is not a sandbox: the program runs with your rights, so run only code that you trust.")
VERDICT_NAMES = {
    Verdict.AC: msg("No failure found"),
    Verdict.WA: msg("Wrong answer"),
    Verdict.TLE: msg("Time limit exceeded"),
    Verdict.MLE: msg("Memory limit exceeded"),
    Verdict.RE: msg("Runtime error"),
    Verdict.CE: msg("Compile error"),
    Verdict.OLE: msg("Too much output"),
}


def _size_and_numbers(board: Board) -> str:
    numbers = (f", {name.upper()} = {value}" for name, value in board.fields.items() if isinstance(value, int))
    return f"{board.shape[0]} × {board.shape[1]}" + "".join(numbers)


def size_of(cases: Cases) -> Words:
    sizes = ", ".join(map(_size_and_numbers, cases[:3]))
    if len(cases) == 1:
        return sizes
    return msg("{n} cases ({sizes})", n=len(cases), sizes=f"{sizes}…" if len(cases) > 3 else sizes)


def excerpt(text: str, lines: int = 40, width: int = 200) -> str:
    """Return the start of a program's output, with nothing in it that could command a terminal."""
    rows = text.rstrip().split("\n", lines)
    shown = [row[:width] + "…" if len(row) > width else row.rstrip("\r") for row in rows[:lines]]
    return "\n".join(map(printable, [*shown, "…"] if len(rows) > lines else shown))


@dataclass(frozen=True)
class Difference:
    """An input that breaks a guessed rule, and on which the two programs differ. It may or may not be legal."""

    rule: str
    form: InputForm
    trial: Trial

    @property
    def sentence(self) -> Text:
        return msg(
            "Without the guess {rule}, the programs differ on a board of {size}. If that is legal, drop the rule.",
            rule=f"'{self.rule}'",
            size=size_of(self.trial.cases),
        )


@dataclass
class Report:
    form: InputForm
    seed: int
    verdict: Verdict = Verdict.AC
    limits: Limits | None = None
    failure: Trial | None = None
    first_failure: Cases = ()
    """As found, before shrinking."""
    compiler_output: str = ""
    tally: Tally = field(default_factory=Tally)
    """Of the search, not of the shrinking."""
    largest_tried: int = 0
    searched: bool = True
    seconds: float = 0
    """Until the failure, or else the whole search."""
    fully_shrunk: bool = True
    unsteady: bool = False
    hints: Sequence[Words] = ()
    compared: bool = False
    """Whether the form came from samples or from the user, and so is worth showing."""
    guesses: Sequence[str] = ()
    """The rules of the form that were guessed from samples."""
    differences: Sequence[Difference] = ()

    @property
    def title(self) -> Text:
        return joined(self.verdict.value, VERDICT_NAMES[self.verdict], separator=": ")

    @property
    def failing_case(self) -> int:
        """The case in which the output first differs, where each case has one line of it."""
        if not (self.failure and self.failure.difference):
            return 0
        lines = self.failure.expected.splitlines()
        ends = list(accumulate(len(line.split()) for line in lines))
        return (
            min(bisect_right(ends, self.failure.difference[0]), len(lines) - 1)
            if len(lines) == len(self.failure.cases)
            else 0
        )

    def sentences(self) -> list[Words]:
        if self.limits is None:
            return []
        lines = self._of_failure(self.failure) if self.failure else self._of_pass()
        if self.tally.skipped:
            lines.append(msg("The reference rejected {n} {n:input|inputs}; skipped.", n=self.tally.skipped))
        if self.tally.dropped:
            lines.append(msg("The validator dropped {n} illegal {n:input|inputs}.", n=self.tally.dropped))
        if self.compared:
            lines.append(msg("Form: {form}", form=form_line(self.form)))
        if self.guesses:
            lines.append(msg("Guessed from the samples: {rules}", rules="; ".join(self.guesses)))
        lines += [difference.sentence for difference in self.differences]
        run = self.failure.run if self.failure else None
        cost = msg(
            "Time {seconds:.2f} s of {time_limit:g} s; peak memory {megabytes:.0f} MB of {memory_limit} MB.",
            seconds=run.seconds if run else self.tally.slowest,
            time_limit=self.limits.seconds,
            megabytes=run.megabytes if run else self.tally.most_memory,
            memory_limit=self.limits.megabytes,
        )
        return [*lines, cost, *self.hints]

    def _of_pass(self) -> list[Words]:
        if not self.searched:
            return [msg("The program's answer for this board is right.")]
        reach = (
            msg("Edge boards, small structured ones and {n} of the largest were tried.", n=self.largest_tried)
            if self.largest_tried
            else msg("Time ran out before the largest boards were tried.")
        )
        tried = msg(
            "{n} {n:input|inputs} passed in {seconds:.1f} s, with seed {seed}.",
            n=self.tally.runs,
            seconds=self.seconds,
            seed=self.seed,
        )
        return [tried, reach, msg("That is evidence, not proof.")]

    def _of_failure(self, failure: Trial) -> list[Words]:
        lines: list[Words] = []
        if failure.difference:
            index, got, right = failure.difference
            yours, expected = (msg("nothing") if token is None else quoted(token) for token in (got, right))
            lines.append(
                msg(
                    "Token {n} differs: yours is {yours}, expected {expected}.",
                    n=index + 1,
                    yours=yours,
                    expected=expected,
                )
            )
        if failure.complaint is not None:
            lines.append(msg("The checker rejected the output: {detail}", detail=excerpt(failure.complaint, 1) or "—"))
        if failure.verdict is Verdict.RE:
            lines.append(msg("The program ended with status {status}.", status=failure.run.status))
        if self.unsteady:
            lines.append(msg("The program answers differently when run again on the same input."))
        if self.searched:
            lines.append(
                msg(
                    "Found on input {n} after {seconds:.1f} s, with seed {seed}: {found}. Shrunk to {size}.",
                    n=self.tally.runs,
                    seconds=self.seconds,
                    seed=self.seed,
                    found=size_of(self.first_failure),
                    size=size_of(failure.cases),
                )
            )
        if not self.fully_shrunk:
            lines.append(msg("Shrinking ran out of time, so a smaller board may fail too."))
        return lines
