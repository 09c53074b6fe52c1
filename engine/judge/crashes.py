"""Say in words how a program crashed, and on which line of the user's own file."""

import re
import signal
from dataclasses import dataclass, replace
from pathlib import Path

from engine.base.text import Text, Words, joined, msg, printable
from engine.judge.process import ProgramRun
from engine.languages.crash_signs import BAD_MEMORY, STACK_OVERFLOW, ZERO_DIVISION, CrashSigns
from engine.languages.registry import language_of, languages

_ABORT = msg("It aborted, as on a failed assertion, an uncaught exception or damaged memory.")
_ILLEGAL = msg("It ran an illegal instruction, as when a function ends without returning its value.")
_SIGNALS = {"SIGSEGV": BAD_MEMORY, "SIGBUS": BAD_MEMORY, "SIGFPE": ZERO_DIVISION, "SIGABRT": _ABORT}
_SIGNALS |= {"SIGILL": _ILLEGAL, "SIGTRAP": _ILLEGAL, "SIGKILL": msg("The system ended it, as when memory runs out.")}
_BY_STATUS: dict[int, tuple[str, Text]] = {
    **{-getattr(signal, name): (name, words) for name, words in _SIGNALS.items() if hasattr(signal, name)},
    0xC0000005: ("access violation", BAD_MEMORY),
    0xC00000FD: ("stack overflow", STACK_OVERFLOW),
    0xC0000094: ("integer division by zero", ZERO_DIVISION),
    0xC000001D: ("illegal instruction", _ILLEGAL),
    0xC0000374: ("heap corruption", _ABORT),
    0xC0000409: ("abort", _ABORT),
}
"""POSIX signals, and then Windows' codes."""
_LONGEST = 160


@dataclass(frozen=True)
class Crash:
    words: Words
    error: str = ""
    """The error's name, as the language or the system gives it."""
    file: str = ""
    line: int | None = None

    @property
    def place(self) -> str:
        return f"{printable(self.file)}:{self.line}" if self.file and self.line else ""

    @property
    def sentence(self) -> Text:
        error = f"({self.error})" if self.error and self.words else self.error
        return joined(*filter(None, (self.place and f"{self.place}:", self.words, error)))


def _signs_for(file: str = "") -> list[CrashSigns]:
    """Return the signs of a file's language. A command has no file, and may be in any language."""
    own = language_of(Path(file))
    return [each.crash_signs for each in ([own] if own else languages())]


def is_stopped_by_a_check(stderr: str) -> bool:
    """Say whether a build with checks has caught a bad index or the like.

    A stack that overflows does not count, as such a build needs a deeper one.
    """
    return any(re.search(signs.caught, stderr) for signs in _signs_for())


def is_out_of_memory(stderr: str, file: str) -> bool:
    return any(re.search(signs.out_of_memory, stderr) for signs in _signs_for(file))


def _error_in(signs: CrashSigns, run: ProgramRun, checked: str) -> str:
    signalled = run.status in _BY_STATUS
    if reported := re.search(signs.reported, checked) or re.search(signs.reported, run.stderr * signalled):
        return reported[reported.lastindex or 0]
    return "" if signalled else next(reversed(re.findall(signs.thrown, run.stderr)), "")


def crash_of(run: ProgramRun, file: str = "", checked: str = "") -> Crash:
    """Describe a runtime error. `checked` is what a build with sanitizers printed on the same input, if any did."""
    all_signs = _signs_for(file)
    named, words = _BY_STATUS.get(run.status, ("", None))
    error = next(filter(None, (_error_in(signs, run, checked) for signs in all_signs)), "")
    error = printable(error.strip())[:_LONGEST]
    causes = ((re.search(sign, error), text) for signs in all_signs for sign, text in signs.causes.items())
    words = next((replace(text, arguments=found.groupdict()) for found, text in causes if found), words)
    if not (words or error):
        ended = msg("The program ended with status {status}.", status=run.status)
        return Crash(ended if run.status else msg("The program ended before the function had returned."))
    frame = all_signs[0].frame.replace("FILE", re.escape(file))
    place = file and (re.search(frame, checked) or re.search(frame, run.stderr))
    return Crash(words or "", error or named, file, int(place[1]) if place else None)
