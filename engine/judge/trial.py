"""One run of a program on one input, with its verdict, in the words that the terminal and the window both show."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, zip_longest

from engine.base.text import Text, Words, msg, printable, quoted, set_off
from engine.judge.crashes import Crash
from engine.judge.excerpts import excerpt
from engine.judge.numbered_cases import WrongCase, wrong_case
from engine.judge.outputs import NearMiss, TokenDifference
from engine.judge.process import ProgramRun, Verdict
from engine.judge.program import Input
from engine.judge.subject import Cases
from engine.judge.wrong_cells import WrongCells
from engine.languages.crash_signs import compile_error_of

_BEFORE_PARTING = 8
_TINY_CELLS = 400
_BRIEF = 12
LEFT_OVER = msg("That case passes alone, and fails only after the earlier ones: reset what they leave behind.")
VERDICT_NAMES = {
    Verdict.AC: msg("Right on this board"),
    Verdict.WA: msg("Wrong answer"),
    Verdict.TLE: msg("Time limit exceeded"),
    Verdict.MLE: msg("Memory limit exceeded"),
    Verdict.RE: msg("Runtime error"),
    Verdict.CE: msg("Compile error"),
    Verdict.OLE: msg("Too much output"),
    Verdict.UNJUDGED: msg("It ran"),
    Verdict.UNSURE: msg("They differ only on inputs that may be illegal"),
}


@dataclass(frozen=True, eq=False)
class Trial:
    given: Input
    verdict: Verdict
    run: ProgramRun
    expected: str = ""
    difference: TokenDifference | None = None
    complaint: Words | None = None
    """What the checker said, where there is one."""
    fresh: bool = True
    """Whether it had a process of its own. Otherwise its verdict is only proposed."""
    crash: Crash | None = None
    wrong_cells: WrongCells | None = None
    near_miss: NearMiss | None = None
    needs_earlier_cases: bool = False
    """Whether its wrong case passes when that is given alone."""
    unsteady: bool = False
    """Whether the program answers differently when it is run again."""
    hints: Sequence[Words] = ()
    arguments: str = ""
    """What a function was given, as its site would write that."""

    @classmethod
    def unbuilt(cls, compiler_output: str) -> "Trial":
        complaint = compile_error_of(compiler_output)
        line = re.search(r":(\d+):", complaint)
        run = ProgramRun(Verdict.CE, "", compiler_output, 0, 0, 1)
        return cls(Input(""), Verdict.CE, run, crash=Crash(complaint, line=int(line[1]) if line else None))

    @property
    def cases(self) -> Cases:
        return tuple(self.given.cases)

    @property
    def size(self) -> int:
        return sum(board.cells.size for board in self.cases)

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.AC, Verdict.UNJUDGED)

    @property
    def title(self) -> Text:
        return (
            msg("Right on this input") if self.verdict is Verdict.AC and not self.cases else VERDICT_NAMES[self.verdict]
        )

    @property
    def in_brief(self) -> Words:
        """What is wrong, in the few words that a list of tests has room for."""
        yours, expected = (" ".join(text[:80].split()) for text in (self.run.stdout, self.expected))
        if self.wrong_case:
            return msg("case #{n}", n=self.wrong_case.case + 1)
        if self.verdict is Verdict.WA and yours != expected and max(len(yours), len(expected)) <= _BRIEF:
            return msg(
                "{yours}, not {expected}",
                yours=set_off(printable(yours)) or "—",
                expected=set_off(printable(expected)) or "—",
            )
        return self.title if self.failed else "" if self.verdict is Verdict.AC else msg("nothing to compare with")

    def _line_of(self, token: int) -> int:
        """Return the line of the expected output, from 0, that has this token."""
        return bisect_right([*accumulate(len(line.split()) for line in self.expected.splitlines())], token)

    @cached_property
    def wrong_case(self) -> WrongCase | None:
        """The first case that is wrong, where the output has several, each after its number."""
        return wrong_case(self.run.stdout, self.expected, self.difference[0]) if self.difference else None

    @property
    def failing_case(self) -> int:
        """The case in which the output first differs, where its numbers or its lines tell that, and else the last."""
        last = len(self.cases) - 1
        if self.wrong_case:
            return min(self.wrong_case.case, last)
        has_a_line_each = len(self.expected.splitlines()) == last + 1
        return min(self._line_of(self.difference[0]), last) if self.difference and has_a_line_each else last

    def _where_it_differs(self, index: int, got: str | None, right: str | None) -> list[Words]:
        """Point at the first difference, unless the two outputs are so short that anyone sees it."""
        alike = next((at for at, (one, other) in enumerate(zip_longest(got or "", right or "")) if one != other), 0)
        start = alike - _BEFORE_PARTING if alike > 2 * _BEFORE_PARTING else 0
        if self.wrong_case and "#" in f"{got}{right}":  # One answer is only longer than the other.
            return []
        if not start and all(len(text.split(None, 2)) <= 2 for text in (self.run.stdout, self.expected)):
            return []
        shown = (token and ("…" if start else "") + token[start:] for token in (got, right))
        yours, expected = (msg("nothing") if token is None else quoted(token) for token in shown)
        if "\n" not in self.expected.strip() or "[" in self.expected:
            return [msg("Yours has {yours} where {expected} is expected.", yours=yours, expected=expected)]
        line = self._line_of(index) + 1
        return [
            msg("On line {n}, yours has {yours} where {expected} is expected.", n=line, yours=yours, expected=expected)
        ]

    def sentences(self) -> list[Words]:
        """Return what went wrong. `hints` has what may lie behind it."""
        lines: list[Words] = [self.crash.sentence] if self.crash else []
        if self.wrong_case:
            lines.append(msg("The first wrong case is #{n}.", n=self.wrong_case.case + 1))
        if self.needs_earlier_cases:
            lines.append(LEFT_OVER)
        if self.wrong_cells:
            lines += self.wrong_cells.sentences()
        elif self.difference:
            lines += self._where_it_differs(*self.difference)
        elif isinstance(self.complaint, Text):
            lines.append(self.complaint)
        elif self.complaint is not None:
            lines.append(msg("The checker rejected the output: {detail}", detail=excerpt(self.complaint, 1) or "—"))
        elif self.verdict is Verdict.WA:
            lines.append(msg("The values are right, but not their types or how they are grouped."))
        elif self.verdict is Verdict.MLE and 0 < self.size <= _TINY_CELLS:
            lines.append(
                msg("On so small a board, the cause is often endless recursion or a queue that never empties.")
            )
        if self.near_miss:
            lines.append(self.near_miss.sentence)
        if self.unsteady:
            lines.append(msg("The program answers differently when run again on the same input."))
        return lines
