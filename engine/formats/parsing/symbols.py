"""Decide what the characters stand for, once for all the cases of a file."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.base.errors import GridError
from engine.base.progress import strips
from engine.base.text import Text, msg, quoted
from engine.formats.parsing.cells import NOT_UTF8, as_numbers, cell_at
from engine.formats.parsing.headers import Span
from engine.grid.board import Board, Cells, check_symbol_count
from engine.grid.raster import looked_up
from engine.grid.shades import PAIRS, can_be_a_cell, darkness, pair_with


def to_boards(arrays: Sequence[Cells], spans: Sequence[Span], colours: str = "") -> tuple[list[Board], list[Text]]:
    """Return the boards, and a note on what their symbols were read as.

    `colours` is the problem's pair of symbols, if it has just two. Two digits such as 1 and 2 are then colours.
    """
    cases = list(zip(arrays, spans, strict=True))
    counts: Counter[str] = Counter()
    if all(codes.dtype != np.int32 for codes in arrays):
        for codes in arrays:
            counts.update(_tally(codes))
    digits = set(counts) <= set("0123456789")
    if not counts or (digits and not set(counts) <= {"0", "1"} and not (colours and len(counts) == 2)):
        return [Board(as_numbers(codes, span)) for codes, span in cases], []
    for symbol in counts:
        if symbol == "\ufffd":
            raise _error_at(symbol, cases, NOT_UTF8)
        if not can_be_a_cell(symbol):
            raise _error_at(symbol, cases, msg("{cell} cannot be a cell", cell=quoted(symbol)))
    check_symbol_count(len(counts), spans[0].rows[0].line)
    symbols, values = _alphabet(counts, colours)
    boards = [Board(_indexed(codes, values), symbols) for codes in arrays]
    if symbols in (*PAIRS, colours):
        return boards, []
    if len(counts) == 1:
        (symbol,) = counts
        return boards, [msg("Read {symbol} as {value}.", symbol=quoted(symbol), value=values[symbol])]
    if len(symbols) == 2:
        return boards, [msg("Read {zero} as 0 and {one} as 1.", zero=quoted(symbols[0]), one=quoted(symbols[1]))]
    return boards, [msg("Read as a board of the symbols {symbols}.", symbols=" ".join(symbols))]


def _tally(codes: Cells) -> Counter[str]:
    counts: Counter[str] = Counter()
    for rows in strips(*codes.shape):
        part = codes[rows]
        found = {code: int(np.count_nonzero(part == code)) for code in {int(part.min()), int(part.max())}}
        if sum(found.values()) < part.size:
            present, times = np.unique(part, return_counts=True)
            found = dict(zip(present.tolist(), times.tolist(), strict=True))
        counts.update({chr(code): count for code, count in found.items()})
    return counts


def _alphabet(counts: Counter[str], colours: str) -> tuple[str, dict[str, int]]:
    """Return the symbols in order of value, and the value of each character."""
    folded = {char: char for char in counts}
    if len(set(counts) - set("WBwb")) <= 1:
        case = str.lower if counts["w"] + counts["b"] > counts["W"] + counts["B"] else str.upper
        folded |= {char: case(char) for char in set(counts) & set("WBwb")}
    ranked = list(dict.fromkeys(folded[char] for char in sorted(counts, key=lambda char: (-counts[char], char))))
    pair = _pair(ranked, colours)
    symbols = pair + "".join(sorted(set(ranked) - set(pair)))
    return symbols, {char: symbols.index(folded[char]) for char in counts}


def _pair(ranked: Sequence[str], colours: str) -> str:
    """Choose 0 and 1 from symbols ranked by how common they are. Of two, the darker is 1, or else the later."""
    if whole := [pair for pair in PAIRS if set(pair) <= set(ranked)]:
        return whole[0]
    if set(ranked) <= set(colours):
        return colours
    if len(ranked) == 1:
        return pair_with(ranked[0])
    lightest, darkest = min(ranked, key=darkness), max(ranked, key=darkness)
    if darkness(lightest) < 0 < darkness(darkest):
        return lightest + darkest
    return "".join(sorted(ranked[:2], key=lambda char: (darkness(char), char)))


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
