"""Try a program on inputs, on every core, with the results in the order of the inputs."""

import hashlib
import os
import re
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import zip_longest
from threading import Event

from engine.judge.running.process import Run, Verdict
from engine.judge.running.program import Program
from engine.judge.searching.inputs import Cases, input_text
from engine.model.form import InputForm

Oracle = Callable[[Cases, str, Event | None], str | None]
"""Gives the right output for the cases and their text, or None if they are to be skipped."""
Validator = Callable[[str, Event | None], bool]
"""Says whether an input is legal."""
Checker = Callable[[str, str, str, Event | None], str | None]
"""Takes the input, the output and a right answer, and gives its complaint, or None to accept."""
_SPARE_OUTPUT = 4 << 20


@dataclass(frozen=True, eq=False)
class Trial:
    cases: Cases
    verdict: Verdict
    run: Run
    expected: str
    difference: tuple[int, str | None, str | None] | None = None
    """The first token that differs: its index, the program's, and the right one."""
    complaint: str | None = None
    """What the checker said, where there is one."""


@dataclass
class Tally:
    runs: int = 0
    skipped: int = 0
    """By the reference."""
    dropped: int = 0
    """By the validator."""
    slowest: float = 0
    most_memory: float = 0


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class Examiner:
    program: Program
    form: InputForm
    oracle: Oracle
    poll: Callable[[], None]
    """Called often on the caller's thread; it reports progress and may raise to cancel."""
    matrix_output: bool = False
    """Whether the answer is a matrix, which may be printed as a literal."""
    validator: Validator | None = None
    checker: Checker | None = None
    tally: Tally = field(default_factory=Tally)
    _verdicts: dict[bytes, Verdict | None] = field(default_factory=dict)
    _illegal: set[bytes] = field(default_factory=set)

    def afresh(self, form: InputForm, program: Program) -> "Examiner":
        """Return an examiner for another form, that has tried nothing yet."""
        return Examiner(program, form, self.oracle, self.poll, self.matrix_output, self.validator, self.checker)

    def tokens(self, output: str) -> list[str]:
        return (re.sub(r"[][,]", " ", output) if self.matrix_output else output).split()

    def trial(self, cases: Cases, stop: Event | None = None, program: Program | None = None) -> Trial | None:
        text = input_text(self.form, cases)
        if self.validator and not self.validator(text, stop):
            self._illegal.add(fingerprint(cases))
            return None
        expected = self.oracle(cases, text, stop)
        if expected is None:
            return None
        run = (program or self.program).run(text, stop, 2 * len(expected) + _SPARE_OUTPUT)
        if run.fault:
            return Trial(cases, run.fault, run, expected)
        pairs = enumerate(zip_longest(self.tokens(run.stdout), self.tokens(expected)))
        difference = next(((index, got, right) for index, (got, right) in pairs if got != right), None)
        if difference and self.checker:
            complaint = self.checker(text, run.stdout, expected, stop)
            return Trial(cases, Verdict.AC if complaint is None else Verdict.WA, run, expected, None, complaint)
        return Trial(cases, Verdict.WA if difference else Verdict.AC, run, expected, difference)

    def first_failure(
        self, inputs: Iterable[Cases], deadline: float, only: Verdict | None = None, alone: bool = False
    ) -> Trial | None:
        """Return the first input that fails (with the verdict `only`, if given). None is begun after `deadline`."""
        workers = 1 if alone else cores()
        waiting: deque[tuple[bytes, Future[Trial | None]]] = deque()
        remaining, stop = iter(inputs), Event()
        with ThreadPoolExecutor(workers) as pool:
            try:
                while True:
                    while len(waiting) < 2 * workers - 1 and time.monotonic() < deadline:
                        self.poll()
                        if (cases := next(remaining, None)) is None:
                            break
                        key = fingerprint(cases)
                        if key not in self._verdicts or (only and self._verdicts[key] is only):
                            waiting.append((key, pool.submit(self.trial, cases, stop)))
                    if not waiting:
                        return None
                    key, future = waiting.popleft()
                    trial = self._awaited(future)
                    if trial and trial.verdict is Verdict.TLE and workers > 1 and only is None:
                        # The other runs may have slowed it, so it only counts if it happens again alone.
                        stop.set()
                        wait([other for _, other in waiting])
                        waiting.clear()
                        stop = Event()
                        trial = self._awaited(pool.submit(self.trial, trial.cases, stop))
                    self._count(key, trial)
                    if trial and trial.verdict is not Verdict.AC and only in (None, trial.verdict):
                        return trial
            finally:
                stop.set()
                pool.shutdown(cancel_futures=True)

    def _awaited(self, future: "Future[Trial | None]") -> Trial | None:
        while not wait([future], timeout=0.03).done:
            self.poll()
        return future.result()

    def _count(self, key: bytes, trial: Trial | None) -> None:
        self._verdicts[key] = trial.verdict if trial else None
        if key in self._illegal:
            self.tally.dropped += 1
        elif trial is None:
            self.tally.skipped += 1
        if trial is None:
            return
        self.tally.runs += 1
        self.tally.slowest = max(self.tally.slowest, trial.run.seconds)
        self.tally.most_memory = max(self.tally.most_memory, trial.run.megabytes)


def fingerprint(cases: Cases) -> bytes:
    digest = hashlib.blake2b(digest_size=16)
    for board in cases:
        digest.update(f"{board.shape} {board.fields}".encode())
        digest.update(board.cells.tobytes())
    return digest.digest()
