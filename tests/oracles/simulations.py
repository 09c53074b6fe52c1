"""Pairs of unlike right programs, and mistakes that are planted in them.

The programs, the mistakes and the lines that apply each mistake's result are model-written and model-labelled, with no
sight of the replay.
"""

import tomllib
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from engine.exercises.reading import read_test
from engine.exercises.text_test import TextTest
from engine.judge.process import Verdict
from engine.judge.program import Options
from engine.judge.solutions import SourceFile
from engine.tracing.running import build_tracer, replay_of

FOLDER = Path(__file__).parents[1] / "solutions" / "turns"


class Planted(NamedTuple):
    problem: str
    program: str
    what: str
    old: str
    new: str
    input: str
    applied: list[int]

    @property
    def path(self):
        return FOLDER / self.problem / self.program

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8").replace(self.old, self.new)

    @property
    def reference(self):
        return next(each for each in programs_of(self.problem) if each != self.path)

    @property
    def lines(self):
        """The lines that hold the mistake, or apply its result."""
        pairs = zip(self.path.read_text(encoding="utf-8").split("\n"), self.text.split("\n"), strict=True)
        return {*self.applied, *(line for line, (old, new) in enumerate(pairs, 1) if old != new)}


def programs_of(problem):
    return sorted(each for each in (FOLDER / problem).iterdir() if each.suffix not in (".toml", ""))


CASES = {
    path.parent.name: tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(FOLDER.glob("*/cases.toml"))
}
PLANTED = [Planted(problem, **each) for problem, cases in CASES.items() for each in cases.get("mistakes", ())]


def subject_of(text):
    return read_test(TextTest.typed("", text)).subject


class Tracers(ExitStack):
    """Builds each program once."""

    def __init__(self):
        super().__init__()
        self._built = {}

    def trace(self, path, subject):
        if path not in self._built:
            self._built[path] = self.enter_context(build_tracer(SourceFile(path), subject.judge, Options()))
        return self._built[path].trace(subject)

    def replay(self, path, reference, text, is_wrong=None):
        """Replay one program against another. `is_wrong` stands in for the verdict on its output."""
        subject = subject_of(text)
        yours, theirs = self.trace(path, subject), self.trace(reference, subject)
        is_wrong = yours.run.stdout.split() != theirs.run.stdout.split() if is_wrong is None else is_wrong
        return replay_of(yours, path.name, subject, Verdict.WA if is_wrong else Verdict.AC, theirs)

    def against(self, path, problem, text):
        """Replay a program as a wrong one, against a built-in problem's own turns."""
        subject = read_test(TextTest.typed("", text), problem).subject
        return replay_of(self.trace(path, subject), path.name, subject, Verdict.WA)
