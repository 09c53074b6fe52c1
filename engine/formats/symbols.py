"""Last stage: decide what the characters stand for, once for all the cases of a file."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.board import Board, Cells
from engine.errors import GridError
from engine.formats.cells import as_numbers, cell_at
from engine.formats.headers import Span
from engine.progress import strips
from engine.raster import looked_up
from engine.text import Text, msg, quoted

MAX_SYMBOLS = 64
PAIRS = ("WB", "wb", "01", ".#")
_PUNCTUATION = ",;\"'"


def to_boards(arrays: Sequence[Cells], spans: Sequence[Span], two_colours: bool) -> tuple[list[Board], list[Text]]:
    """Return the boards and any note. With `two_colours`, two digits such as 1 and 2 are colours, not numbers."""
    cases = list(zip(arrays, spans, strict=True))
    counts: Counter[str] = Counter()
    if all(codes.dtype != np.int32 for codes in arrays):
        for codes in arrays:
            counts += _tally(codes)
    digits = set(counts) <= set("0123456789")
    if not counts or (digits and not set(counts) <= {"0", "1"} and not (two_colours and len(counts) == 2)):
        return [Board(as_numbers(codes, span), "", span.k) for codes, span in cases], []
    for symbol in counts:
        if symbol == "\ufffd":
            raise _error_at(symbol, cases, msg("this character cannot be read: save the file as UTF-8"))
        if symbol in _PUNCTUATION or not symbol.isprintable():
            raise _error_at(symbol, cases, msg("{cell} cannot be a cell", cell=quoted(symbol)))
    if len(counts) > MAX_SYMBOLS:
        raise GridError(
            msg("a board may have at most {most} different symbols", most=MAX_SYMBOLS), spans[0].rows[0].line
        )
    symbols, values = _alphabet(counts)
    boards = [Board(_indexed(codes, values), symbols, span.k) for codes, span in cases]
    if symbols in PAIRS:
        return boards, []
    if len(symbols) == 2:
        return boards, [msg("Read {zero} as 0 and {one} as 1.", zero=quoted(symbols[0]), one=quoted(symbols[1]))]
    return boards, [msg("Read as a board of the symbols {symbols}.", symbols=" ".join(symbols))]


def _tally(codes: Cells) -> Counter[str]:
    counts: Counter[str] = Counter()
    for rows in strips(*codes.shape):
        part = codes[rows]
        found = {code: int(np.count_nonzero(part == code)) for code in {int(part.min()), int(part.max())}}
        if sum(found.values()) < part.size:
            bins = np.bincount(part.ravel())
            found = {int(code): int(bins[code]) for code in np.flatnonzero(bins)}
        counts.update({chr(code): count for code, count in found.items()})
    return counts


def _alphabet(counts: Counter[str]) -> tuple[str, dict[str, int]]:
    """Return the symbols in order of value, and the value of each character."""
    folded = {char: char for char in counts}
    if len(set(counts) - set("WBwb")) <= 1:
        case = str.lower if counts["w"] + counts["b"] > counts["W"] + counts["B"] else str.upper
        folded |= {char: case(char) for char in set(counts) & set("WBwb")}
    ranked = list(dict.fromkeys(folded[char] for char in sorted(counts, key=lambda char: (-counts[char], char))))
    whole = [pair for pair in PAIRS if set(pair) <= set(ranked)]
    pair = whole[0] if whole else _pair(ranked[:2])
    symbols = pair + "".join(sorted(set(ranked) - set(pair)))
    return symbols, {char: symbols.index(folded[char]) for char in counts}


def _pair(chars: Sequence[str]) -> str:
    """W, 0 and . are 0, and B, 1 and # are 1. What that leaves open goes in code-point order."""
    if len(chars) == 1:
        return next((pair for pair in PAIRS if chars[0] in pair), chars[0] + "#")
    zeros, ones = (set(side) for side in zip(*PAIRS, strict=True))
    return "".join(sorted(chars, key=lambda char: ((char in ones) - (char in zeros), char)))


def _indexed(codes: Cells, values: dict[str, int]) -> Cells:
    if max(values.values()) > 1 or codes.dtype != np.uint8:
        table = np.zeros(max(map(ord, values)) + 1, np.uint8)
        table[[ord(char) for char in values]] = list(values.values())
        return looked_up(table, codes)
    ones = [ord(char) for char, value in values.items() if value and char.isascii()]
    for rows in strips(*codes.shape):
        part = codes[rows]
        part[...] = np.logical_or.reduce([part == one for one in ones])
    return codes


def _error_at(symbol: str, cases: Sequence[tuple[Cells, Span]], reason: Text) -> GridError:
    codes, span = next(case for case in cases if (case[0] == ord(symbol)).any())
    row, col = divmod(int((codes == ord(symbol)).argmax()), span.width)
    return span.rows[row].error(reason, cell_at(span, row, col)[0])
