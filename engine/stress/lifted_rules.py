"""Try inputs that break one guessed rule. A wrong guess would otherwise hide a bug."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from engine.base.errors import GridError
from engine.forms.rules.rule import Rule
from engine.forms.rules.sizes import SideRange
from engine.judge.process import Verdict
from engine.judge.subject import Cases
from engine.judge.trial import Trial
from engine.stress import inputs
from engine.stress.likeness import Likeness, breaks
from engine.stress.report import Difference
from engine.stress.shrink import Shrinker
from engine.stress.trials import Examiner

_FEWEST_TRIED, _MOST_MISSES = 24, 50
_LEAST_SECONDS = 1.0
"""How long the fewest inputs may take, and so may shrinking, however short the search."""


@dataclass
class Lifter:
    like: Likeness
    examiner: Examiner
    """Its program, like the reference, should have a short time limit: either may loop on an illegal input."""
    seed: int

    def _breaking(self, guess: Rule, lifted: Examiner) -> Iterator[Cases]:
        """Yield inputs that break the guess, until that seems to need another rule broken too."""
        misses = 0
        for _, cases in chain(inputs.edges(lifted.form, self.seed), inputs.mix(lifted.form, self.seed)):
            lifted.poll()
            misses = 0 if breaks(guess, lifted.form, cases) else misses + 1
            if misses == _MOST_MISSES:
                return
            if not misses:
                yield cases

    def _shrunk(self, lifted: Examiner, failure: Trial, seconds: float) -> Trial:
        shrinker = Shrinker(lifted, failure, self.seed, time.monotonic() + max(seconds, _LEAST_SECONDS))
        with suppress(GridError):  # The checker need not cope with an illegal input.
            shrinker.run()
        return shrinker.failures[-1]

    def _without(self, guess: Rule) -> Examiner:
        return self.examiner.afresh(self.like.without(guess), self.examiner.program)

    def difference(self, guess: Rule, seconds: float) -> Difference | None:
        """Return a small input that the programs answer differently. Shrinking may make it keep the guess after all."""
        start = time.monotonic()
        try:
            candidates = self._breaking(guess, lifted := self._without(guess))
            failure = lifted.first_failure(islice(candidates, _FEWEST_TRIED), start + max(seconds, _LEAST_SECONDS))
            failure = failure or lifted.first_failure(candidates, start + seconds)
            failure = failure and lifted.confirmed(failure)
        except GridError:  # No board breaks just this guess, or the checker cannot judge one that does.
            return None
        if not failure or failure.verdict is Verdict.TLE:
            return None
        return Difference(guess, lifted.form, self._shrunk(lifted, failure, 2 * seconds))

    def differences(self, seconds: float, tell: Callable[[int], object]) -> Iterator[Difference]:
        """Lift each guess in turn, within about so many seconds in all."""
        for number, guess in enumerate(self.like.guesses):
            tell(number)
            if difference := self.difference(guess, seconds / len(self.like.guesses)):
                yield difference

    def smaller(self, failure: Trial, seconds: float) -> Difference | None:
        """Go on shrinking a sure failure, below the least size that the samples have."""
        guess = next((each for each in self.like.guesses if isinstance(each, SideRange)), None)
        if not guess or failure.verdict is not Verdict.WA:
            return None
        trial = self._shrunk(lifted := self._without(guess), failure, seconds)
        is_smaller = breaks(guess, lifted.form, trial.cases) and trial.size < failure.size
        return Difference(guess, lifted.form, trial, is_smaller=True) if is_smaller else None
