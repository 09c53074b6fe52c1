"""Boards become text or bytes, a strip at a time."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.base.atomic import write_atomically
from engine.base.errors import GridError, blaming
from engine.base.progress import checkpoint, strips
from engine.base.text import msg, quoted
from engine.formats.binary import npy, pictures
from engine.formats.languages import declaration
from engine.formats.limits import check_bytes
from engine.grid.board import Board, Brackets, Notation, Sheet
from engine.grid.raster import value_range


def write_file(path: Path, sheet: Sheet) -> None:
    with blaming(path):
        write_atomically(path, byte_chunks(sheet))


def to_text(sheet: Sheet) -> str:
    return "".join(text_chunks(sheet))


def byte_chunks(sheet: Sheet) -> Iterator[bytes]:
    """Yield the file's content, refusing to make one that would be too large to open again."""
    notation = sheet.notation or Notation()
    if notation.container == "text":
        mark = ["\ufeff"] if notation.byte_order_mark else []
        chunks = (text.encode(notation.encoding) for texts in (mark, text_chunks(sheet)) for text in texts)
    elif any(len(board.symbols) > 2 for board in sheet.boards):
        raise GridError(msg("only text can hold a board of more than two symbols"))
    elif notation.container == "npy":
        chunks = (chunk for chunk in npy.write(sheet))
    elif len(sheet.boards) > 1:
        raise GridError(msg("a picture can only hold one case"))
    else:
        chunks = (chunk for chunk in pictures.write(sheet.boards[0], notation.container))
    size = 0
    for chunk in chunks:
        size += len(chunk)
        check_bytes(size)
        yield chunk


def header_for(sheet: Sheet) -> str:
    """Return the notation's header or, if that could not describe these boards, the nearest that can."""
    notation, boards = sheet.notation or Notation(), sheet.boards
    header, counted = notation.header, notation.counted
    if notation.has_k and any(board.k is None for board in boards):
        return header.removesuffix(" K")
    if header == "N" and any(board.shape[0] != board.shape[1] for board in boards):
        return "N M"
    # Under a bare count, a first row of up to three numbers, or as wide as the count, would pass for something else.
    unclear = any(min(board.shape) <= 3 or board.shape[1] == len(boards) for board in boards)
    return "N M" if not header and (counted or len(boards) > 1) and (unclear or not counted) else header


def text_chunks(sheet: Sheet) -> Iterator[str]:
    notation = sheet.notation or Notation()
    yield from _literal(sheet, notation, notation.brackets) if notation.brackets else _plain(sheet, notation)
    if notation.final_newline:
        yield notation.newline


def _plain(sheet: Sheet, notation: Notation) -> Iterator[str]:
    newline, boards, header = notation.newline, sheet.boards, header_for(sheet)
    if notation.counted or (len(boards) > 1 and notation.case_gap is None):
        yield f"{len(boards)}{newline}"
    for case, board in enumerate(boards):
        if case:
            yield newline * (1 + ((notation.case_gap or 0) if header else 1))
        if header:
            numbers = {"N": board.shape[0], "M": board.shape[1], "K": board.k}
            yield " ".join(str(numbers[name]) for name in header.split()) + newline
        yield from row_chunks(board, notation.separator, Brackets("", "", "", newline, ""))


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


def row_chunks(board: Board, separator: str, brackets: Brackets) -> Iterator[str]:
    """Yield the rows with their punctuation, less what stands before the first and after the last."""
    height, width = board.shape
    quote, gap = brackets.quote, brackets.row_gap
    opening, closing = brackets.row_open + quote, quote + brackets.row_close
    symbols = board.symbols
    if not symbols and not all(0 <= end <= 9 for end in value_range(board.cells)):
        between = quote + (separator or " ") + quote
        for row in range(height):
            checkpoint(row / height)
            yield (gap if row else "") + opening + between.join(map(str, board.cells[row].tolist())) + closing
        return
    # With one character a cell, every row is the same template with the cells at a fixed stride.
    between = quote + separator + quote
    template = opening + between.join("?" * width) + closing + gap
    encoding, dtype = (
        ("ascii", np.dtype(np.uint8)) if (template + symbols).isascii() else ("utf-32-le", np.dtype("<u4"))
    )
    codes = np.frombuffer((symbols or "0123456789").encode(encoding), dtype)
    line = np.frombuffer(template.encode(encoding), dtype)
    places = slice(len(opening), len(line) - len(closing + gap), len(between) + 1)
    for rows in strips(height, len(line)):
        part = board.cells[rows]
        block = np.tile(line, (len(part), 1))
        block[:, places] = part * np.diff(codes) + codes[0] if len(codes) == 2 else codes[part]
        text = block.tobytes().decode(encoding)
        yield text if rows.stop < height else text[: len(text) - len(gap)]
