"""Tell the inputs from the outputs in a text that holds examples as a judge's site shows them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.base.errors import GridError
from engine.base.text import msg
from engine.formats.parsing.calls import find_call

MAX_EXAMPLES = 100
_SAMPLE = "(?:(?i:sample|example|expected)|예제|예시|例)"
_HEADING = re.compile(
    r"\s*+(?:#{2,6} )?[*\[]*+(?:"
    rf"(?P<input>{_SAMPLE} ?(?i:input|입력)|(?:Example ?[0-9]*+:\s*+)?Input|입력값?|入力例|^input(?=:|Copy))"
    rf"|(?P<output>{_SAMPLE} ?(?i:output|출력)|Output|출력|기댓값|出力例|^output(?=:|Copy))"
    r"|(?P<expected>Expected)"
    r"|(?P<title>Examples?|Sample(?: test\(s\))?|예제|테스트|입출력)"
    r"|(?P<remark>Explanation|Constraints|Note|Hint|Source|Stdout|Follow[- ]up|Codeforces \(c\).*"
    r"|(?:예제 ?[0-9]* ?|입출력 예(?:에 대한)? )?설명|힌트|노트|출처|알고리즘 분류|제한(?: ?사항)?|실행 결과)"
    r")(?: ?예[제시]?)?[ #]*+[0-9]*+[]*]*+\s*+(?:[:〉]\**+|(?:복사|Copy)?\s*+$)"
)
"""This matches the heading of a line such as `Sample Input 2`, `예제 출력 1  복사` or `Output: 3`."""
_LATER_HEADING = re.compile(r"\b(?:(?P<input>Input)|(?P<output>Output)|(?P<remark>Explanation|Example ?[0-9]++)) ?:")
_BEFORE_TEXT = re.compile(r"\A(?:\s*\n|[ \t]+)")
_TABLE_HEAD = re.compile(r"[\s|]*+(?:\w++[\s|]++)+(?i:return|results?|answers?)[\s|]*+")
_ROW_OF_VALUES = re.compile(r'[\s|]*+(?:["[]|-?[0-9][0-9.]*+[\s|]++[-0-9["tf]|[^\t]++\t\S)')


class SiteExample(NamedTuple):
    """One test as a site shows it. Its input begins at `line` and `column`, which count from 1."""

    line: int
    column: int
    input: str
    output: str | None = None
    output_line: int = 0
    is_sample: bool = False
    """Whether its own heading calls it an example. A bare "Input" may as well head a part of the statement."""


class _Section(NamedTuple):
    role: str | None
    """The name of its heading's group in `_HEADING`, or None for the text above the first heading."""
    heading: str
    line: int
    column: int
    lines: list[str]

    @property
    def text(self) -> str:
        """The section's text without its heading, and with the word on a site's Copy button blanked out."""
        return re.sub(r"\A(\s*)(?:Copy|복사) *$", r"\1", "\n".join(self.lines), flags=re.MULTILINE)


def split_examples(lines: Sequence[str]) -> list[SiteExample]:
    """Return the examples that stand under headings or in Programmers' table. A plain input has none."""
    sections = _sections(lines)
    # On a whole page, the first headings of input and output are those of the statement.
    first = next((each for each in sections if re.search(_SAMPLE, each.heading)), sections[0])
    if first.role not in ("output", "expected") and not re.search("[2-9]", first.heading):
        sections = sections[sections.index(first) :]
    examples = []
    for at, one in enumerate(sections):
        later = [*takewhile(lambda each: each.role not in ("input", "title"), sections[at + 1 : at + 5])]
        # On LeetCode's console, the output is the user's own, and the right one follows it.
        outputs = [each for each in later if each.role == "expected"] + [
            each for each in later[:1] if each.role == "output"
        ]
        is_sample = one.role == "input" and bool(re.search(f"{_SAMPLE}|Copy", one.heading))
        is_input = one.role == "input" or (outputs and one.role in (None, "title"))
        if is_input and (one.text.strip() or (is_sample and outputs)):
            output, line = (_BEFORE_TEXT.sub("", outputs[0].text).rstrip(), outputs[0].line) if outputs else (None, 0)
            examples.append(SiteExample(one.line, one.column, one.text, output, line, is_sample))
    return (
        examples
        if any(each.output is not None for each in examples)
        else [*_upright_tables(lines)] or [*_table_rows(lines)] or examples
    )


def check_example_count(examples: Sequence[SiteExample]) -> None:
    if len(examples) > MAX_EXAMPLES:
        raise GridError(msg("a text may hold at most {most} examples", most=MAX_EXAMPLES), examples[MAX_EXAMPLES].line)


def _sections(lines: Sequence[str]) -> list[_Section]:
    sections, is_titled = [_Section(None, "", 1, 1, [])], False
    for number, line in enumerate(lines, 1):
        # Codeforces heads its examples in small letters, which elsewhere may be a row of a board.
        is_titled = is_titled or sections[-1].role == "title"
        heading = _HEADING.match(line.capitalize() if is_titled and line.rstrip() in ("input", "output") else line)
        if not heading or (heading.lastgroup == "remark" and len(sections) == 1):
            sections[-1].lines.append(line)
            continue
        while heading:
            start, later = heading.end(), _LATER_HEADING.search(line, heading.end())
            content = line[start : later.start() if later else None]
            sections.append(_Section(heading.lastgroup, heading[0], number, start + 1, [content]))
            heading = later
    return sections


def _upright_tables(lines: Sequence[str]) -> Iterator[SiteExample]:
    """Yield the examples that have a table each, with a row for every argument and one for the result."""
    for at in (at for at, line in enumerate(lines) if line.strip() == "매개변수\t값"):
        rows = [line.strip().split("\t", 1) for line in takewhile(lambda line: "\t" in line, lines[at + 1 : at + 17])]
        if end := next((number for number, row in enumerate(rows) if row[0] == "출력"), 0):
            given = ",\n".join(" = ".join(row) for row in rows[:end])
            yield SiteExample(at + 2, 1, given, rows[end][-1], at + end + 2, True)


def _table_rows(lines: Sequence[str]) -> Iterator[SiteExample]:
    """Yield the rows under a head that names a function's arguments and then its result."""
    titles = (at for at, line in enumerate(lines) if line.strip() in ("입출력 예", "입출력 예제"))
    titled = (at for title in titles for at in (title + 1, title + 2) if "\t" in "".join(lines[at : at + 1]))
    heads = (at for at, line in enumerate(lines) if len(line) < 200 and _TABLE_HEAD.fullmatch(line))
    below = min(next(titled, len(lines)), next(heads, len(lines))) + 1
    head = "".join(lines[below - 1 : below]).strip()
    columns = head.count("\t") + 1 if "\t" in head else len(re.findall(r"\w+", head))
    rows = ((number, line) for number, line in enumerate(lines[below:], below + 1) if line.strip("-:| \t"))
    for number, line in takewhile(lambda row: _ROW_OF_VALUES.match(row[1]), rows):
        text = line.replace("|", "\t").rstrip() if "\t" not in line else line.rstrip()
        values = find_call([text])
        start = len(text) - len(values[-1].row.text) if len(values) > 1 else max(text.rfind("\t"), 0) or text.rfind(" ")
        if values and len(values) != columns:  # A cell is missing, or one too many.
            yield SiteExample(number, 1, text, is_sample=True)
        elif start > 0:
            yield SiteExample(number, 1, text[:start].rstrip(), text[start:].strip(), number, True)
