"""Take the tests out of a problem's examples, as its site shows them or as Competitive Companion sends them."""

import json
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple
from unicodedata import normalize

from engine.base.errors import GridError
from engine.base.text import Text, msg
from engine.exercises.text_test import SAMPLE, TextTest
from engine.formats.parsing.calls import find_call
from engine.formats.parsing.examples import SiteExample, check_example_count, split_examples

_CJK = "가-힣ぁ-んァ-ン一-龥"
_PROSE = re.compile(
    rf"[{_CJK}]{{2}}.*[ .。、].*[{_CJK}.。]|\b[A-Za-z]+,? [a-z]+,? [a-z]{{2,}}\b|[A-Za-z]{{2}} \S.*[a-z0-9)][.:]$"
)
_WORD = re.compile(rf"[A-Za-z][a-z]|[{_CJK}]")
_FENCE = re.compile(r"\s*(?:```+|~~~+[a-z]+)[\w+ -]*")
_DOWNLOAD = re.compile(r"\s*\w*(?:in|out)put\w*\.txt\s*(?:다운로드)?\s*")
"""SWEA's link to the whole file, which follows each of its examples."""
_REMARK = re.compile(rf"[ \t]?//[^/]{{0,40}}[{_CJK}].*")
_SITES = (
    (r"acmicpc\.net/problem/([0-9]+)|^([0-9]{4,5})번\b", "BOJ {}"),
    (r"^([0-9]{4,5})\. .*[가-힣]", "SWEA {}"),
    (r"^([0-9]{1,4})\. [A-Z0-9].{2,60}(?=(?:\n.*){0,4}\n(?:Easy|Medium|Hard|Given ))", "LeetCode {}"),
    (r"^([A-H][0-9x]?(?: -|\.) \S.{1,60})(?=(?:\n.*){0,6}(?i:time limit|実行時間))", "{}"),
    (
        r"^(\S.{1,60})\n+(?:(?:dark|light|sublime|vim|emacs|제출 내역|C\+\+|C|Java|JavaScript|Python3) *\n+)*문제 설명",
        "{}",
    ),
)
"""How each site's page gives its problem's name, and the title that is made of that."""
_HEAD_LINES = 80
_CUT_SHORT = msg("The page shows only a part of this example. Download its input and output files, and drop both here.")


class Doubt(NamedTuple):
    """Why the user should look at a test."""

    reason: Text
    left_out: str = ""
    """What followed its output, and was taken for no part of it."""
    is_rival: bool = False
    """Whether `left_out` is instead another output for the same input."""


@dataclass(frozen=True)
class Examples:
    tests: Sequence[TextTest]
    doubts: Sequence[Doubt | None] = ()
    """One for each test, or none at all."""
    title: str = ""

    @property
    def doubted(self) -> list[tuple[TextTest, Doubt]]:
        return self.doubted_as(self.tests)

    def doubted_as(self, kept: Sequence[TextTest]) -> list[tuple[TextTest, Doubt]]:
        """Return the doubts about these tests as they were `kept`. One that the folder already had keeps its output."""
        doubted = []
        for test, given, doubt in zip_longest(kept, self.tests, self.doubts):
            if given.expected is not None and given.expected.split() != (test.expected or "").split():
                doubt = Doubt(msg("It has kept its output, though another was given:"), given.expected, is_rival=True)
            doubted += [(test, doubt)] if doubt else []
        return doubted


def _from_companion(text: str) -> Examples | None:
    """Read Competitive Companion's JSON, or cph's .prob."""
    if not re.search(r'"tests"\s*:\s*\[\s*\{', text):
        return None
    try:
        problem = json.JSONDecoder().raw_decode(text, text.index("{"))[0]
        pairs = [(each["input"], each.get("output")) for each in problem["tests"]]
        if not all(isinstance(given, str) and isinstance(output, str | None) for given, output in pairs):
            raise TypeError
    except (ValueError, RecursionError, LookupError, TypeError) as error:
        reason = msg("this looks like Competitive Companion's JSON, but its tests cannot be read")
        raise GridError(reason, getattr(error, "lineno", None)) from None
    tests = [TextTest.typed(f"{SAMPLE}-{number}", *pair) for number, pair in enumerate(pairs, 1)]
    return Examples(tests, title=_title_in([str(problem.get("url"))]) or str(problem.get("name") or ""))


def _title_in(lines: Sequence[str]) -> str:
    head = "\n".join(line.strip()[:200] for line in lines[:_HEAD_LINES])
    found = ((re.search(pattern, head, re.MULTILINE), title) for pattern, title in _SITES)
    first = min(
        ((match.start(), title.format(match[match.lastindex or 0])) for match, title in found if match), default=None
    )
    return first[1].rstrip(" /") if first else ""


def _is_prose(line: str) -> bool:
    return bool(_PROSE.search(line[:300].strip())) and '"' not in line[:2] and "[" not in line[:40]


def _block(text: str) -> tuple[list[str], bool]:
    """Return a section's lines without a site's trimmings, and whether a code fence or a link says where they end."""
    first, *rest = text.split("\n")
    lines = [_REMARK.sub("", line) if "//" in line else line for line in (first.lstrip(), *rest)]
    lines = [line if line.strip() else "" for line in lines]
    start = next((at for at, line in enumerate(lines) if line), len(lines))
    fences = [
        at for at, line in enumerate(lines) if len(line) < 60 and (_FENCE.fullmatch(line) or _DOWNLOAD.fullmatch(line))
    ]
    if fences[:1] == [start]:
        start, fences = start + 1, fences[1:]
    kept = "\n".join(lines[start : fences[0] if fences else None]).rstrip(None if fences else "\n")
    return re.sub(r"\A`([^`]+)`\Z", r"\1", kept).split("\n"), bool(fences)


def _is_cut_short(lines: Sequence[str]) -> bool:
    """Say whether an example ends in an ellipsis. Three dots below a row of three symbols are another row."""
    last, above = lines[-1].strip(), "".join(lines[-2:-1]).strip()
    is_a_row = len(above) == len(last) and not re.search("[0-9]", above)
    return last == "…" or (last in ("...", ". . .") and len(lines) > 1 and not is_a_row and "." not in above)


def _output_and_doubt(text: str, is_a_call: bool) -> tuple[str, Doubt | None]:
    """Cut an output off from any prose that follows it."""
    lines, is_fenced = _block(text)
    whole = "\n".join(lines)
    if is_fenced:
        return whole, None
    if is_a_call and (ends := [at for at in range(1, min(len(lines), 200) + 1) if len(find_call(lines[:at], 2)) == 1]):
        return "\n".join(lines[: ends[0]]).rstrip(), None
    if is_a_call and not find_call(lines[:1]) and lines[0].count("=") + lines[0].count("["):
        return lines[0], Doubt(msg("Its output is not one value."), "\n".join(lines[1:]).strip())
    prose = next((at for at, line in enumerate(lines) if _is_prose(line)), None)
    wordy = next((at for at, line in enumerate(lines) if _WORD.search(line)), 0)
    if prose:
        # A formula that was copied breaks its sentence into lines, so that may have begun sooner.
        end = min(at for at in (prose, wordy, lines.index("") if "" in lines else 0) if at)
        left_out = "\n".join(lines[end:]).strip()
        return "\n".join(lines[:end]).rstrip(), Doubt(msg("What follows its output was taken for prose."), left_out)
    if wordy or (prose == 0 and len(lines) > 1):
        return whole, Doubt(msg("Its output has words in it, which may be prose."))
    return whole, None


def _test_of(example: SiteExample, name: str) -> tuple[TextTest, Doubt | None]:
    given = "\n".join(_block(example.input)[0])
    if example.output is None:
        return TextTest.typed(name, given), Doubt(msg("No output was found for it."))
    is_a_call = bool(re.search(r'[="[]', given) and find_call([given]))
    output, doubt = _output_and_doubt("\n" + example.output, is_a_call)
    if not given:
        doubt = Doubt(msg("Its input is empty."))
    elif (
        example.line == example.output_line or re.match(r"\w+ ?= ?[\[\"']|\[.*,", given, re.DOTALL)
    ) and not find_call([given]):
        doubt = Doubt(msg("Its arguments are not JSON, in which texts need double quotes."))
    return TextTest.typed(name, given, output), doubt


def _is_a_statement(example: SiteExample) -> bool:
    """Say whether these are a statement's sections on the input and the output, which have the same headings."""
    sections = (_block(text)[0][:20] for text in (example.input, example.output or ""))
    return not example.is_sample and all(any(map(_is_prose, lines)) for lines in sections if any(lines))


def examples_in(text: str) -> Examples | None:
    """Return the tests that a text shows, or None if it has no example with an output."""
    if companion := _from_companion(text):
        return companion
    text = re.sub(r"[\ufeff\u200b]", "", normalize("NFC", text).replace("\xa0", " ").replace("\r\n", "\n"))
    lines = text.split("\n")
    found = split_examples(textwrap.dedent(text).split("\n") if len(text) < 1 << 20 else lines)
    found = [each for each in found if not _is_a_statement(each)] or [each for each in found if each.is_sample]
    if all(each.output is None for each in found):
        return None
    check_example_count(found)
    for each in found:
        if any(_is_cut_short(_block(part)[0]) for part in (each.input, each.output or "")):
            raise GridError(_CUT_SHORT)
    tests, doubts = zip(*(_test_of(each, f"{SAMPLE}-{n}") for n, each in enumerate(found, 1)), strict=True)
    return Examples(tests, doubts, _title_in(lines[: found[0].line - 1]))
