"""Find the arrays in source code by their brackets. Nothing is evaluated."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice, pairwise

from engine.base.errors import GridError
from engine.base.progress import checkpoint
from engine.base.text import msg
from engine.formats.parsing.headers import Division, Span
from engine.formats.parsing.lines import MAX_LINES
from engine.formats.parsing.rows import NUMBER, Row, common_separator, fields, is_run_of_symbols, sample
from engine.grid.board import MAX_SIDE, Brackets, Notation, check_cases

MAX_NESTING = 32
MAX_ARRAYS = 16
"""The most arrays of one source file that are offered."""
_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
# A comment that is never closed runs to the end, so that no text is searched twice. #REF! is a cell, and no comment.
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|\Z)|(?<!\S)\#(?![A-Z/0]{3,9}[!?]?(?:[,\]}]|\Z))[ \t]*+[^\s,\]}\#.][^\n]*+"
_TOKEN = re.compile(
    rf"""(?P<comment>{_COMMENT})
    |(?P<string>{_STRING})
    |(?P<name>[A-Za-z_>](?:\[[^][(){{}},\n]{{0,40}}\])++)
    |(?P<list>[\[{{(](?:[^][(){{}}"'/\#]++|{_STRING}|{_COMMENT}|[/\#"'])*+[]}})])
    |(?P<open>[\[{{(])
    |(?P<close>[]}})])""",
    re.VERBOSE | re.DOTALL,
)
_COMMENTS = re.compile(rf"({_STRING})|{_COMMENT}", re.DOTALL)
_BETWEEN_ROWS = re.compile(
    r"[\s,\\]*+(?:new\s++\w++(?:\[\d*+\])*|[\w:]++<[\w:<> ]+>|[\w.]*(?:[Oo]f|[Ll]ist|array|tuple)|vec!)?\s*+"
)
_EXPRESSION = re.compile(r"\s*+(?:\*|\+|for\b)")
_MORE_ROWS = re.compile(r"""\s*+[,"'\w]""")
_ANSWER = re.compile(r"(?:output|expected|becomes|출력)[^\n=]{0,8}\s*$", re.IGNORECASE)
_OCTAL = re.compile(r"(?<![\w.'\"+-])[-+]?0[0-9]")
_DIMENSIONS = re.compile(r"\[([0-9]{1,9})\] ?\[([0-9]{1,9})\]\s*+=\s*+\Z")
_LONGEST_DECLARATION = 200
_PAIRS = {"[": "]", "{": "}", "(": ")"}
_ELIDED = msg("numpy left cells out at '...': save the array with numpy.save instead")
_NOT_EVALUATED = msg("this is an expression, and nothing is evaluated: paste its value")
_ROW_EXPECTED = msg("a row in brackets should stand here")


@dataclass
class _BracketPair:
    """A pair of brackets. A list has no brackets inside, and its content is `row`."""

    start: int
    end: int = 0
    row: Row | None = None
    children: list["_BracketPair"] = field(default_factory=list)


@dataclass(frozen=True)
class Literal:
    spans: Sequence[Span]
    brackets: Brackets
    line: int
    surroundings: tuple[str, str] | None
    """The text before and after it, or None if the file also holds comments or more than a declaration could be."""
    declared: tuple[int, int] | None = None
    """The size in its declaration, as in `int a[2][3]`."""

    def division(self) -> Division:
        rows, cols = len(self.spans[0].rows), self.spans[0].width
        note = msg(
            "Read the {rows} × {cols} cells that are written, though another size is declared.", rows=rows, cols=cols
        )
        notes = [] if self.declared in (None, (rows, cols)) else [note]
        return Division.of(self.spans, Notation(brackets=self.brackets), notes, self.surroundings)


class _BracketedText:
    def __init__(self, lines: Sequence[str]) -> None:
        self.text = "\n".join(lines)
        self.commented = False
        self.strays: list[int] = []
        """The offsets of closing brackets that were never opened."""
        self._line_starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
        self._first, self._end = len(self.text) - len(self.text.lstrip()), len(self.text.rstrip())

    def row(self, start: int, end: int) -> Row:
        line = bisect_right(self._line_starts, start)
        return Row(line, start - self._line_starts[line - 1] + 1, self.text[start:end])

    def surroundings(self, node: _BracketPair) -> tuple[str, str] | None:
        if self.commented or node.start - self._first + self._end - node.end > _LONGEST_DECLARATION:
            return None
        return self.text[self._first : node.start], self.text[node.end : self._end]

    def uncommented(self, text: str) -> str:
        if "#" not in text and "/" not in text:
            return text
        blanked = _COMMENTS.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)
        self.commented |= blanked != text
        return blanked

    def gap(self, start: int, end: int) -> str:
        return self.uncommented(self.text[start:end])

    def tree(self) -> list[_BracketPair]:
        stack = [_BracketPair(0)]
        for count, match in enumerate(_TOKEN.finditer(self.text)):
            start, end = match.span()
            checkpoint(start / len(self.text))
            if match.lastgroup == "list":
                row = self.row(start + 1, end - 1)
                content = self.uncommented(self.text[start : end - 1])[1:]
                row = row._replace(text=content.rstrip()).after(len(content) - len(content.lstrip()))
                stack[-1].children.append(_BracketPair(start, end, row))
            elif match.lastgroup == "open":
                stack[-1].children.append(_BracketPair(start))
                stack.append(stack[-1].children[-1])
            elif match.lastgroup == "close" and len(stack) > 1:
                stack.pop().end = end
            elif match.lastgroup == "close":
                self.strays.append(start)
            if len(stack) > MAX_NESTING:
                raise self.row(start, end).error(msg("brackets nest deeper than {most} levels", most=MAX_NESTING))
            if len(stack[-1].children) > MAX_SIDE or count > MAX_LINES:
                raise self.row(start, end).error(
                    msg("there are more rows here than the limit of {most}", most=MAX_SIDE)
                )
        return stack[0].children


def has_brackets(lines: Sequence[str]) -> bool:
    return any("[" in line or "{" in line or "(" in line for line in lines)


def find_literals(lines: Sequence[str]) -> list[Literal]:
    """Return every array that could be a board, or none if the text is not of that kind."""
    source = _BracketedText(lines)
    top = source.tree()
    faults: list[GridError] = []
    found = list(islice(_search(source, top, faults), MAX_ARRAYS))
    if not found and faults:
        raise faults[0].detached()
    return found or list(_loose_rows(source, top))


def _search(source: _BracketedText, nodes: Sequence[_BracketPair], faults: list[GridError]) -> Iterator[Literal]:
    before = 0
    for node in nodes:
        is_answer = before and _ANSWER.search(source.text, max(before, node.start - 40), node.start)
        before = node.end
        if is_answer:
            continue
        try:
            literal = _literal(source, node)
        except GridError as fault:
            faults.append(fault.detached())
            continue
        if literal:
            yield literal
        else:
            yield from _search(source, node.children, faults)


def _literal(source: _BracketedText, node: _BracketPair) -> Literal | None:
    text = source.text
    if node.row is not None:
        may_be_rows = text[node.start] != "(" or node.row.text.count(",") > 1
        spans = [span] if may_be_rows and (span := _row_strings(node.row)) else []
    elif all(child.row for child in node.children):
        spans = _matrix(source, node)
    elif all(child.children and all(row.row for row in child.children) for child in node.children):
        cases = [_matrix(source, child) for child in node.children] if _only_holds(source, node) else []
        spans = [span for case in cases for span in case] if all(cases) and text[node.start] != "(" else []
        if len(spans) == 1:
            return None
    else:
        if not node.end and text[node.start] != "(":
            _only_holds(source, node)
        return None
    if not spans:
        return None
    _refuse_early_end(source, node)
    check_cases(len(spans), sum(len(span.rows) * span.width for span in spans))
    if _EXPRESSION.match(text, node.end) and text[node.end : node.end + 40].lstrip(" ")[:1] != "\n":
        raise source.row(node.end, node.end).error(_NOT_EVALUATED)
    of_c = text[node.start] == "{" and spans[0].separator == ","
    if of_c:
        _refuse_octal(spans)
    size = _DIMENSIONS.search(text, max(0, node.start - 40), node.start) if of_c else None
    declared = (int(size[1]), int(size[2])) if size else None
    return Literal(spans, _brackets(source, node, spans), spans[0].rows[0].line, source.surroundings(node), declared)


def _refuse_octal(spans: Sequence[Span]) -> None:
    """Refuse a cell such as 010, which is eight to C and Java, and ten to most people."""
    for row in (row for span in spans for row in span.rows):
        if match := _OCTAL.search(row.text):
            raise row.error(msg("C and Java read a number that begins with 0 as octal: take the 0 away"), match.start())


def _refuse_early_end(source: _BracketedText, node: _BracketPair) -> None:
    """Refuse an array that a bracket too many has closed before its last rows."""
    text, after = source.text, bisect_left(source.strays, node.end)
    stray = source.strays[after] if after < len(source.strays) else None
    if stray is not None and text[stray] == text[node.end - 1] and _MORE_ROWS.match(text, node.end):
        raise source.row(node.end - 1, node.end).error(msg("this bracket closes the array before its last row"))


def _only_holds(source: _BracketedText, node: _BracketPair) -> bool:
    """Say whether the brackets hold only their children. Complain if they look like a broken array."""
    text = source.text
    starts = [node.start + 1, *(child.end for child in node.children)]
    ends = [*(child.start for child in node.children), node.end - 1 if node.end else starts[-1]]
    odd = [at for at, end in zip(starts, ends, strict=True) if not _BETWEEN_ROWS.fullmatch(source.gap(at, end))]
    if odd and (odd[0] == starts[0] or text[node.start] == "(" or ";" in text[odd[0] : odd[0] + 2]):
        return False
    if odd:
        stray = source.row(odd[0], odd[0] + 80)
        if "..." in stray.text:
            raise stray.error(_ELIDED)
        if _EXPRESSION.match(stray.text):
            raise stray.error(_NOT_EVALUATED)
        raise stray.error(_ROW_EXPECTED)
    for pair in (node, *node.children):
        if not pair.end or text[pair.end - 1] != _PAIRS[text[pair.start]]:
            raise source.row(pair.start, pair.start).error(msg("this bracket is not closed"))
    return True


def _separator(rows: Sequence[Row]) -> str:
    """Return a comma, unless most rows set their cells apart with spaces alone, as numpy prints them."""
    texts = [row.text for row in sample(rows)]
    spaced = sum("," not in text and len(text.split(maxsplit=1)) > 1 for text in texts)
    return " " if spaced > sum("," in text for text in texts) else ","


def _matrix(source: _BracketedText, node: _BracketPair) -> list[Span]:
    rows = [child.row for child in node.children if child.row]
    if (source.text[node.start] == "(" and len(rows) < 2) or not rows or not _only_holds(source, node):
        return []
    for row in sample(rows):
        if re.search(r"[\s,]\.\.\.[\s,]", row.text) and NUMBER.match(row.text):
            raise row.error(_ELIDED)
    separator = _separator(rows)
    cells = [cell.strip() for row in sample(rows) for cell in fields(row.text, separator)[:40]]
    if 2 * sum(map(is_run_of_symbols, cells)) < len(cells) - 1 or not any(map(is_run_of_symbols, cells)):
        return [Span.bare(rows, separator)]
    if all(len(fields(row.text, separator)) == 1 for row in sample(rows)):
        return [Span.bare(rows, "")]
    strings = [_row_strings(row) for row in rows] if all(len(cell) > 1 for cell in cells) else [None]
    return [span for span in strings if span] if all(strings) else [Span.bare(rows, separator)]


def _row_strings(row: Row) -> Span | None:
    """Read a list of strings as one row a string."""
    if not row.text.startswith(('"', "'")) or re.sub(_STRING, "", row.text).strip(", \t\n"):
        return None
    rows, rest = [], Row(row.line, row.column, "")
    before = 0
    for match in re.finditer(_STRING, row.text):
        line, column = rest._replace(text=row.text[before : match.start() + 1]).place(match.start() + 1 - before)
        rest, before = Row(line, column, ""), match.start() + 1
        rows.append(Row(line, column, match[0][1:-1].removesuffix("\\n")))
    if len(rows) > 1 and rows[0].line == rows[-1].line and all(len(each.text) == 1 for each in rows):
        return Span.bare([row], ",")
    if any(each.text != each.text.strip() for each in rows) and not all(" " in each.text.strip() for each in rows):
        spaced = next(each for each in rows if " " in each.text or each.text != each.text.strip())
        raise spaced.error(msg("a space stands in this row"), max(0, spaced.text.find(" ")))
    separator = common_separator(rows)
    words = separator and any(is_run_of_symbols(cell.strip()) for cell in fields(rows[0].text, separator))
    return None if words else Span.bare(rows, separator)


def _is_remark(row: Row) -> bool:
    """Tell words in brackets, such as [Example 1], from a row with a mistyped cell."""
    words = [is_run_of_symbols(word.strip("'\"")) for word in row.text.replace(",", " ").split()]
    return all(words) or (words[0] and "," not in row.text and (len(words) < 3 or sum(words) > 1))


def _loose_rows(source: _BracketedText, top: Sequence[_BracketPair]) -> Iterator[Literal]:
    """Read lists that follow each other with no brackets around them, as printing row by row leaves them."""
    lists = [node for node in top if node.row and node.row.text]
    if len(lists) > 1:
        lists = [node for node in lists if node.row and not _is_remark(node.row)]
    if not lists:
        return
    text = source.text
    before, after = text[: lists[0].start], text[lists[-1].end :]
    if len(lists) == 1:
        if after.strip(",; \t\n") or (before.strip() and not before.rstrip().endswith("=")):
            return
    elif not all(not source.gap(one.end, two.start).strip(",; \t\n") for one, two in pairwise(lists)):
        return
    elif re.match(r"[,;\s]*[\[{(]", after):
        raise source.row(lists[-1].end, lists[-1].end).error(_ROW_EXPECTED)
    above = before.rstrip(" \t\n,;").rpartition("\n")[2].lstrip()
    if len(lists) > 1 and above.startswith(text[lists[0].start]) and "," in above:
        start = before.rindex(above)
        raise source.row(start, start).error(_ROW_EXPECTED)
    rows = [node.row for node in lists if node.row]
    span = Span.bare(rows, _separator(rows))
    whole = _BracketPair(lists[0].start, lists[-1].end, children=lists)
    around = source.surroundings(whole)
    yield Literal([span], _brackets(source, whole, [span]), rows[0].line, around and (around[0], around[1].strip(",;")))


def _brackets(source: _BracketedText, node: _BracketPair, spans: Sequence[Span]) -> Brackets:
    """Note the punctuation, so that saving writes it again."""
    text, first = source.text, spans[0].rows[0].text
    quote = first[0] if first[:1] in ("'", '"') else ""
    if node.row is not None and spans[0].rows[0] is not node.row:
        marks = list(re.finditer(_STRING, node.row.text))
        start = text.index(marks[0][0], node.start)
        gap = node.row.text[marks[0].end() : marks[1].start()] if len(marks) > 1 else ",\n"
        end = text.rindex(marks[-1][0], node.start, node.end) + len(marks[-1][0])
        return Brackets(text[node.start : start], marks[0][0][0], marks[0][0][0], gap, text[end : node.end])
    rows = node.children
    if len(spans) > 1 or not rows:
        return Brackets(quote=quote) if spans[0].separator else Brackets("[", '"', '"', ", ", "]")
    gap = source.gap(rows[0].end, rows[1].start) if len(rows) > 1 else ","
    before, after = source.gap(node.start, rows[0].start), source.gap(rows[-1].end, node.end)
    row_open = text[rows[0].start]
    return Brackets(before, row_open, _PAIRS[row_open], gap, after, quote if spans[0].separator else "")
