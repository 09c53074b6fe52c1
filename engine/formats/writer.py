"""Write boards as text, a strip at a time."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from engine.base.errors import GridError
from engine.base.progress import checkpoint, strips
from engine.base.text import msg, quoted
from engine.formats.languages import declaration
from engine.formats.layout_fitting import layout_for
from engine.forms.layout import BARE, Grid, Layout, Line, Repeat
from engine.forms.layout_items import Item, Number, Side
from engine.forms.painted_lists import painted_list
from engine.grid.board import Board, Brackets, Cells, Fields, Notation, Sheet
from engine.grid.raster import value_range


def to_text(sheet: Sheet) -> str:
    return "".join(text_chunks(sheet))


def encoded(sheet: Sheet) -> Iterator[bytes]:
    notation = sheet.notation or Notation()
    mark = ["\ufeff"] if notation.byte_order_mark else []
    return (text.encode(notation.encoding) for texts in (mark, text_chunks(sheet)) for text in texts)


def text_chunks(sheet: Sheet) -> Iterator[str]:
    notation, layout = sheet.notation or Notation(), layout_for(sheet)
    if layout.call is not None:
        for case, board in enumerate(sheet.boards):
            yield notation.newline * 2 * bool(case)
            yield from _call(replace(sheet, boards=(board,)), notation, layout)
    elif notation.brackets:
        yield from _literal(sheet, notation, notation.brackets)
    else:
        yield from _judge_text(sheet, notation, layout)
    if notation.final_newline:
        yield notation.newline


def values_of(layout: Layout, board: Board) -> Fields:
    """Return the board's sides and fields by name, with the list that paints its cells if the layout has one."""
    values = {**board.fields, "rows": board.shape[0], "cols": board.shape[1], "side": board.shape[0]}
    if layout.painted:
        values[layout.painted.name] = painted_list(layout.painted, board)
    elif not layout.grid and value_range(board.cells) != (0, 0):
        raise GridError(msg("this form has no place for painted cells: clear them, or choose another format"))
    return values


def _tokens(items: Sequence[Item], values: Sequence[Any], board: Board) -> list[int | str]:
    tokens: list[int | str] = []
    for item, value in zip(items, values, strict=True):
        if isinstance(item, Side | Number):
            tokens.append(len(value) if isinstance(value, tuple) else value)  # A list is written here as its count.
        else:
            tokens += item.encode(value, board.shape)
    return tokens


def entries_of(part: Line | Repeat, values: Fields, board: Board) -> Iterator[list[int | str]]:
    """Yield the tokens of a line, or those of each entry of a list."""
    if isinstance(part, Line):
        yield _tokens(part.items, [values[item.name] for item in part.items], board)
    else:
        yield from (_tokens(part.items, part.values_of(entry), board) for entry in values[part.name])


def _spaced(tokens: Sequence[int | str]) -> str:
    for word in tokens:
        if isinstance(word, str) and not re.fullmatch(r"[^\s,;]+", word):
            raise GridError(msg("{word} cannot be one word of a judge's input", word=quoted(word)))
    return " ".join(map(str, tokens))


def _judge_text(sheet: Sheet, notation: Notation, layout: Layout) -> Iterator[str]:
    newline, boards = notation.newline, sheet.boards
    if notation.counted or (len(boards) > 1 and notation.case_gap is None and not layout.until):
        yield f"{len(boards)}{newline}"
    for case, board in enumerate(boards):
        if case:
            yield newline * (1 + ((notation.case_gap or 0) if layout != BARE else 1))
        values, before = values_of(layout, board), ""
        for part in layout.parts:
            if isinstance(part, Grid):
                yield before
                yield from row_chunks(board, notation.separator, Brackets("", "", "", newline, ""))
            else:
                across = isinstance(part, Repeat) and part.across
                if not (lines := [*map(_spaced, entries_of(part, values, board))]) and not across:
                    continue
                yield before + (" " if across else newline).join(lines)
            before = newline
    if layout.until not in ("", "end"):
        yield newline + layout.until


def _call(sheet: Sheet, notation: Notation, layout: Layout) -> Iterator[str]:
    (board,), brackets, befores = sheet.boards, notation.brackets or Brackets(), notation.arguments
    if len(befores) != len(layout.parts):
        named = tuple(f"{', ' if at else ''}{name} = " for at, name in enumerate(layout.call or ()))
        befores = named or ("", *("\t" for _ in layout.parts[1:]))
    values, comma = values_of(layout, board), notation.separator if "," in notation.separator else ","
    for before, part in zip(befores, layout.parts, strict=True):
        yield before.replace("\n", notation.newline)
        if isinstance(part, Grid):
            in_strings = brackets.row_open == '"'
            quote = "" if in_strings else brackets.quote or ('"' if board.symbols not in ("", "01") else "")
            yield from _literal(
                sheet,
                replace(notation, separator=notation.separator if in_strings else comma),
                replace(brackets, quote=quote),
            )
        else:
            entries = [tokens[0] if len(tokens) == 1 else tokens for tokens in entries_of(part, values, board)]
            yield json.dumps(
                entries[0] if isinstance(part, Line) else entries, ensure_ascii=False, separators=(comma, ":")
            )


def _literal(sheet: Sheet, notation: Notation, brackets: Brackets) -> Iterator[str]:
    several = len(sheet.boards) > 1
    separator, in_strings = notation.separator, brackets.row_open in ("'", '"')
    if (in_strings or brackets.quote) and any("\\" in board.symbols for board in sheet.boards):
        raise GridError(msg("{cell} cannot be a cell of a literal", cell=quoted("\\")))
    if several:
        quote = brackets.quote or ('"' if in_strings else "")
        brackets, separator, in_strings = Brackets(quote=quote), separator if "," in separator else ",", False
    before, gap, after = (
        text.replace("\n", notation.newline) for text in (brackets.before, brackets.row_gap, brackets.after)
    )
    opening, closing = declaration(notation, sheet.boards[0])
    yield opening + ("[" if several else "")
    for case, board in enumerate(sheet.boards):
        yield ("," + notation.newline if case else "") + before
        needs_quotes = brackets.row_open and not in_strings and separator and board.symbols.strip("01.WBwb")
        quote = brackets.quote or ('"' if needs_quotes else "")
        row_gap = "," + notation.newline if in_strings and board.shape[1] == 1 else gap
        yield from row_chunks(board, separator, replace(brackets, row_gap=row_gap, quote=quote))
        yield after
    yield ("]" if several else "") + closing


def number_rows(cells: Cells, separator: str, brackets: Brackets) -> Iterator[str]:
    """Yield rows as `row_chunks` does, for numbers of any length. These are always set apart."""
    quote = brackets.quote
    opening, closing = brackets.row_open + quote, quote + brackets.row_close
    between = quote + (separator or " ") + quote
    for at, row in enumerate(cells):
        checkpoint(at / len(cells))
        yield (brackets.row_gap if at else "") + opening + between.join(map(str, row.tolist())) + closing


def row_chunks(board: Board, separator: str, brackets: Brackets) -> Iterator[str]:
    """Yield the rows with their punctuation, less what stands before the first and after the last."""
    (height, width), symbols = board.shape, board.symbols
    if not symbols and not all(0 <= end <= 9 for end in value_range(board.cells)):
        yield from number_rows(board.cells, separator, brackets)
        return
    # With one character a cell, every row is the same template with the cells at a fixed stride.
    quote, gap = brackets.quote, brackets.row_gap
    opening, between, closing = brackets.row_open + quote, quote + separator + quote, quote + brackets.row_close
    template = opening + between.join("?" * width) + closing + gap
    encoding, dtype = (
        ("ascii", np.dtype(np.uint8)) if (template + symbols).isascii() else ("utf-32-le", np.dtype("<u4"))
    )
    codes = np.frombuffer((symbols or "0123456789").encode(encoding), dtype)
    line = np.frombuffer(template.encode(encoding), dtype)
    places = slice(len(opening), len(line) - len(closing + gap), len(between) + 1)
    for rows in strips(height, len(line)):
        part = board.cells[rows]
        block = line[None].repeat(len(part), axis=0)
        block[:, places] = part * np.subtract(codes[1:], codes[:1]) + codes[0] if len(codes) == 2 else codes[part]
        text = block.tobytes().decode(encoding)
        yield text if rows.stop < height else text[: len(text) - len(gap)]
