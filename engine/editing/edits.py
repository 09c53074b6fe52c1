"""Edits of a whole board or of a box in it. Each returns a new board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.editing.moving_places import followed, shifting, splicing, turning
from engine.editing.patches import Block, patched
from engine.grid.board import Board, Box, Cells, check_size, check_symbol_count
from engine.grid.raster import converted, copied, from_strips, looked_up, value_range
from engine.grid.shades import can_be_a_cell, darkness

Transform = Callable[[Cells], Cells]
TURN_RIGHT: Transform = partial(np.rot90, k=-1)
TURN_LEFT: Transform = np.rot90
MIRROR_ACROSS: Transform = np.fliplr
MIRROR_DOWN: Transform = np.flipud
TRANSPOSE: Transform = np.transpose
CELL_KINDS = {"WB": msg("W / B"), "01": msg("0 / 1"), "": msg("Numbers")}
"""The usual symbols to respell a board in, with their names."""


def landing(board: Board, box: Box, transform: Transform) -> Box:
    """Return where a selection lies after a transform: at the same corner, nudged back onto the board."""
    rows, cols = transform(board.cells[box.slices]).shape
    height, width = board.shape
    if box == board.box:
        return Box.at(0, 0, rows, cols)
    if rows > height or cols > width:
        raise GridError(msg("The turned selection would not fit on the board. Enlarge the board first."))
    return Box.at(min(box.top, height - rows), min(box.left, width - cols), rows, cols)


def transformed(board: Board, box: Box, transform: Transform) -> Board:
    target = landing(board, box, transform)
    cells = copied(transform(board.cells[box.slices]))
    patches = [Block.solid(box, 0), Block(target.top, target.left, cells)]
    turned = board.with_cells(cells) if box == board.box else patched(board, patches)
    return followed(turned, turning(box, target, transform))


def inverted(board: Board, box: Box) -> Board:
    """Swap 0 and 1, and leave any other symbol or number alone."""
    part = board.cells[box.slices]
    cells = from_strips(part.shape, part.dtype, lambda rows: part[rows] ^ (part[rows] >> 1 == 0))
    return board.with_cells(cells) if box == board.box else patched(board, [Block(box.top, box.left, cells)])


def cleared(board: Board, box: Box) -> Board:
    return patched(board, [Block.solid(box, 0)])


def cropped(board: Board, box: Box) -> Board:
    return followed(board.with_cells(copied(board.cells[box.slices])), shifting(-box.top, -box.left))


def resized(board: Board, rows: int, cols: int, anchor: tuple[int, int] = (0, 0)) -> Board:
    """Pad with 0 or cut off. Each half of `anchor` is 0 for the start, 1 for the middle or 2 for the end."""
    cells = Board.blank(rows, cols, board.symbols).cells
    top, left = (int((new - old) * at / 2) for new, old, at in zip((rows, cols), board.shape, anchor, strict=True))
    Block(top, left, board.cells).paint(cells, Box(0, 0, rows, cols))
    return followed(board.with_cells(cells), shifting(top, left))


def spliced(board: Board, axis: int, start: int, removed: int, inserted: int) -> Board:
    """Replace `removed` rows (axis 0) or columns (axis 1) from `start` on by `inserted` empty ones."""
    size = list(board.shape)
    size[axis] += inserted - removed
    check_size(size[0], size[1])
    cells = np.zeros(size, board.cells.dtype)
    whole, old = Box(0, 0, size[0], size[1]), board.cells
    if axis:
        blocks = Block(0, 0, old[:, :start]), Block(0, start + inserted, old[:, start + removed :])
    else:
        blocks = Block(0, 0, old[:start]), Block(start + inserted, 0, old[start + removed :])
    for block in blocks:
        block.paint(cells, whole)
    return followed(board.with_cells(cells), splicing(axis, start, removed, inserted))


def respelled(board: Board, symbols: str) -> Board:
    """Write the same board with other symbols, or with none as numbers."""
    if not symbols:
        values = board.cells
        if board.symbols.isdecimal():
            values = looked_up(np.array([int(symbol) for symbol in board.symbols], np.int32), values)
        return replace(board, cells=converted(values, np.int32), symbols="")
    low, high = value_range(board.cells)
    if low >= 0 and high < len(symbols):
        return replace(board, cells=converted(board.cells, np.uint8), symbols=symbols)

    def is_high(rows: slice) -> Cells:
        part = board.cells[rows]
        if ((part != low) & (part != high)).any():
            raise GridError(msg("This board has more than two different values, so it cannot have two colours."))
        highs: Cells = part == high
        return highs

    return replace(board, cells=from_strips(board.shape, np.uint8, is_high), symbols=symbols)


def checked_symbols(text: str) -> str:
    """Return the symbols that the user typed, each once and without spaces, or raise if one cannot be a cell."""
    symbols = "".join(dict.fromkeys("".join(text.split())))
    for symbol in symbols:
        if not can_be_a_cell(symbol):
            raise GridError(msg("{cell} cannot be a cell", cell=quoted(symbol)))
    check_symbol_count(len(symbols))
    return symbols


def reconciled(board: Board, clip: Board) -> tuple[Board, Cells]:
    """Return the board, with more symbols or as numbers if need be, and the clip's cells in its terms.

    Symbols keep their spelling, except that light and dark ones become the board's own two colours.
    """
    if not clip.symbols:
        if board.symbols and all(end in (0, 1) for end in value_range(clip.cells)):
            return reconciled(board, Board(converted(clip.cells, np.uint8), "01"))
        if board.symbols not in ("", "01"):
            raise GridError(msg("Numbers cannot be pasted on a board of symbols. Change its cells to numbers first."))
        return respelled(board, ""), clip.cells
    # The reader invents a partner for a lone symbol, so go by the symbols that really occur.
    low, high = value_range(clip.cells)
    used = clip.symbols[low : high + 1]
    colours = clip.two_colour and all(map(darkness, used))
    if not board.symbols:
        if not (colours or clip.symbols.isdecimal()):
            raise GridError(msg("Symbols cannot be pasted on a board of numbers."))
        return board, respelled(clip, "").cells
    if colours and not set(used) & set(board.symbols):
        return board, clip.cells
    symbols = board.symbols + "".join(symbol for symbol in used if symbol not in board.symbols)
    check_symbol_count(len(symbols))
    table = np.array([max(0, symbols.find(symbol)) for symbol in clip.symbols], np.uint8)
    same = symbols.startswith(clip.symbols)
    return replace(board, symbols=symbols), clip.cells if same else looked_up(table, clip.cells)
