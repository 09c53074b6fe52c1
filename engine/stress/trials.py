"""Try a program on inputs, on every core, with the results in the order of the inputs."""

import hashlib
import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from threading import Event

from engine.base.text import Text, msg
from engine.forms.form import InputForm
from engine.grid.board import Board, Shape
from engine.judge.process import Verdict, cores
from engine.judge.program import Input, Program
from engine.judge.referee import Referee, output_allowed
from engine.judge.subject import Cases, input_text
from engine.judge.trial import Trial

_LONGEST_WARM = 100_000
"""Characters. A larger input is timed, so it gets a fresh process."""
_SPOT_CHECK_SECONDS = 0.5
_BATCH_SECONDS, _LARGEST_BATCH = 0.04, 64
_REMEMBERED_CELLS, _FIRST_REMEMBERED, _MOST_REMEMBERED = 400, 100, 300


class DisagreementError(Exception):
    """A fresh process did not bear out a warm run, so no warm run of this search can be trusted."""


@dataclass
class Tally:
    runs: int = 0
    failures: int = 0
    skipped: int = 0
    """The inputs on which the reference failed."""
    dropped: int = 0
    """The inputs that the validator turned down."""
    slowest: float = 0
    most_memory: float = 0
    fresh: int = 0
    returned_nothing: bool = False
    """Whether a function's grid has been taken for its result."""
    shapes: frozenset[Shape] = frozenset()

    @property
    def while_searching(self) -> Text:
        return msg("Searching: {n} {n:input|inputs} passed", n=self.runs)


@dataclass
class Examiner:
    program: Program
    form: InputForm
    referee: Referee
    poll: Callable[[], None]
    """Called often on the caller's thread; it reports progress and may raise to cancel."""
    tally: Tally = field(default_factory=Tally)
    tried: list[Trial] = field(default_factory=list)
    """The first and the latest of the trials on small boards."""
    largest: Trial | None = None
    _verdicts: dict[bytes, Verdict | None] = field(default_factory=dict)
    _illegal: set[bytes] = field(default_factory=set)
    _spot_check_due: float = 0
    _batch_size: int = 1

    def afresh(self, form: InputForm, program: Program) -> "Examiner":
        """Return an examiner for another form, that has tried nothing yet."""
        return Examiner(program, form, self.referee, self.poll)

    def go_cold(self) -> None:
        """Give every run a process of its own from now on, and forget what warm runs proposed."""
        for program in (self.program, *self.referee.programs):
            program.warm.close()
        self._verdicts.clear()
        self.tried = [each for each in self.tried if each.fresh]

    def given(self, cases: Cases) -> Input:
        return Input(input_text(self.form, cases), cases)

    def trial(self, cases: Cases, fresh: bool = True) -> Trial | None:
        return self._trials([self.given(cases)], None, fresh)[0]

    def _trials(self, batch: Sequence[Input], stop: Event | None, fresh: bool) -> list[Trial | None]:
        """Return a trial for each input, up to the first failure. None is for one that is dropped or skipped."""
        referee, program = self.referee, self.program
        fresh = fresh or any(len(given.text) > _LONGEST_WARM for given in batch)
        refereed_fresh = fresh or not any(each.warm.usable for each in referee.programs)
        admitted = referee.validator(batch, stop, fresh) if referee.validator else [True] * len(batch)
        self._illegal.update(fingerprint(each.cases) for each, legal in zip(batch, admitted, strict=True) if not legal)
        places = [at for at, legal in enumerate(admitted) if legal]
        answers = dict(zip(places, referee.oracle([batch[at] for at in places], stop, fresh), strict=True))
        places = [] if fresh else [at for at in places if answers[at] is not None]
        warm = dict(zip(places, program.run_warm([batch[at] for at in places], stop), strict=True))
        trials: list[Trial | None] = []
        for at, given in enumerate(batch):
            if (expected := answers.get(at)) is None:
                trials.append(None)
                continue
            run = warm.get(at) or program.run(given, stop, output_allowed(expected))
            trial = referee.judge(given, run, expected, stop)
            trials.append(trial if refereed_fresh and not warm.get(at) else replace(trial, fresh=False))
            if trial.verdict is not Verdict.AC:
                break
        return trials

    def _timed_trials(self, batch: Sequence[Input], stop: Event, fresh: bool) -> list[Trial | None]:
        """Make the trials, and learn from their time how many inputs make a batch."""
        start = time.monotonic()
        trials = self._trials(batch, stop, fresh)
        if not fresh:
            fitting = int(_BATCH_SECONDS * len(trials) / max(1e-6, time.monotonic() - start))
            self._batch_size = max(1, min(fitting, 2 * self._batch_size, _LARGEST_BATCH))
        return trials

    def confirmed(self, trial: Trial) -> Trial | None:
        """Return a failure as a fresh process has it, or None if that does not fail."""
        again = trial if trial.fresh else self.trial(trial.cases)
        return again if again and again.verdict is not Verdict.AC else None

    def first_confirmed(
        self, inputs: Iterable[Cases], deadline: float, fresh: bool = False, alone: bool = False, cut_off: bool = False
    ) -> Trial | None:
        """Return the first input on which a fresh process fails. Raises DisagreementError if a warm one misleads."""
        failure = self.first_failure(inputs, deadline, fresh=fresh, alone=alone, cut_off=cut_off)
        if failure and not (failure := self.confirmed(failure)):
            raise DisagreementError
        return failure

    def _batches(
        self, inputs: Iterable[Cases], deadline: float, only: Verdict | None, fresh: bool
    ) -> Iterator[tuple[list[Input], bool]]:
        """Yield the inputs that are still to be tried, in batches, each with whether it is to have fresh processes."""
        batch: list[Input] = []
        begun: set[bytes] = set()
        for cases in inputs:
            self.poll()
            if (now := time.monotonic()) >= deadline:
                break
            key = fingerprint(cases)
            known = key in self._verdicts and (self._verdicts[key] is not only if only else not fresh)
            if known or key in begun:
                continue
            begun.add(key)
            given = self.given(cases)
            # Now and then an input gets a fresh process anyway, in case warm runs pass what that would not.
            spot_check = not only and now >= self._spot_check_due
            if fresh or spot_check or len(given.text) > _LONGEST_WARM:
                self._spot_check_due = now + _SPOT_CHECK_SECONDS
                yield from [(batch, False)] if batch else []
                yield [given], True
                batch = []
            elif len(batch := [*batch, given]) >= (1 if only else self._batch_size):
                yield batch, False
                batch = []
        yield from [(batch, False)] if batch else []

    def first_failure(
        self,
        inputs: Iterable[Cases],
        deadline: float,
        only: Verdict | None = None,
        fresh: bool = False,
        alone: bool = False,
        cut_off: bool = False,
    ) -> Trial | None:
        """Return the first input that fails (with the verdict `only`, if given). None is begun after `deadline`.

        With `cut_off`, those that are under way then are given up.
        Unless `fresh` is set, the failure may be a warm run's.
        """
        workers = 1 if alone else cores()
        waiting: deque[tuple[list[Input], bool, Future[list[Trial | None]]]] = deque()
        batches: Iterator[tuple[list[Input], bool]] = self._batches(inputs, deadline, only, fresh)
        stop = Event()
        with ThreadPoolExecutor(workers) as pool:
            try:
                while True:
                    for batch, own in islice(batches, 2 * workers - 1 - len(waiting)):
                        waiting.append((batch, own, pool.submit(self._timed_trials, batch, stop, own)))
                    if not waiting:
                        return None
                    batch, own, future = waiting.popleft()
                    if not self._ends(future, deadline if cut_off else math.inf):
                        return None
                    trials = future.result()
                    if (last := trials[-1]) and last.verdict is Verdict.TLE and workers > 1 and only is None:
                        # The other runs may have slowed it, so it only counts if it happens again alone.
                        stop.set()
                        wait([other for _, _, other in waiting])
                        rest = [([given], own) for given in batch[len(trials) :]]
                        batches = chain(rest, [each[:2] for each in waiting], batches)
                        waiting, stop = deque(), Event()
                        self._ends(again := pool.submit(self._timed_trials, [batch[len(trials) - 1]], stop, True))
                        trials[-1:] = again.result()
                    for given, trial in zip(batch, trials, strict=False):
                        self._count(fingerprint(given.cases), trial)
                        if trial and trial.verdict is not Verdict.AC and only in (None, trial.verdict):
                            return trial
            finally:
                stop.set()
                pool.shutdown(cancel_futures=True)

    def _ends(self, future: "Future[list[Trial | None]]", deadline: float = math.inf) -> bool:
        """Wait for a batch, and say whether it ended before the deadline."""
        while not wait([future], 0.03).done:
            self.poll()
            if time.monotonic() >= deadline:
                return False
        return True

    def _count(self, key: bytes, trial: Trial | None) -> None:
        self._verdicts[key], tally = trial.verdict if trial else None, self.tally
        if key in self._illegal:
            tally.dropped += 1
        elif trial is None:
            tally.skipped += 1
        if trial is None:
            return
        if trial.size <= _REMEMBERED_CELLS:
            self.tried.append(trial)
            del self.tried[_FIRST_REMEMBERED : _FIRST_REMEMBERED + (len(self.tried) > _MOST_REMEMBERED)]
        if not self.largest or trial.size > self.largest.size:
            self.largest = trial
        tally.runs += 1
        tally.failures += trial.failed
        tally.fresh += trial.fresh
        tally.returned_nothing |= not all(each.returned for each in trial.run.outcomes)
        tally.slowest = max(tally.slowest, trial.run.seconds)
        tally.most_memory = max(tally.most_memory, trial.run.megabytes)
        if new := {board.shape for board in trial.cases} - tally.shapes:
            tally.shapes |= new


def fingerprint(cases: Sequence[Board]) -> bytes:
    digest = hashlib.blake2b(digest_size=16)
    for board in cases:
        digest.update(f"{board.shape} {board.fields}".encode())
        digest.update(board.cells.tobytes())
    return digest.digest()
