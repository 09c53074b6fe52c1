"""Compare an answer that is a grid cell by cell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.answers.grading import GradedGuess, crossed
from engine.base.text import Words, msg, printable, set_off
from engine.grid.board import INT32, MAX_SIDE, MAX_SYMBOLS, Board, Cell, Cells
from engine.judge.numbered_cases import numbered_cases
from engine.judge.outputs import literals_in

_NAMED = 3
_LONGEST = 24
_LEAST_SIDE = 3
Rows = Sequence[Sequence[str]]


def rows_in(output: str, board: Board) -> Rows:
    """Return an output's rows of cells. Lines of one word are rows of characters if they are as long as a side."""
    values = literals_in(output) if output.lstrip().startswith("[") else None
    if values and len(values) == 1 and all(isinstance(row, list | str) for row in values[0]):
        return [[*map(str, row)] for row in values[0]]
    lines = [words for line in re.sub(r"\A\s*#1\s", "", output).splitlines() if (words := line.split())]
    unspaced = len(lines) in board.shape and all(len(words) == 1 for words in lines)
    widths = {len(words[0]) for words in lines}
    return [words[0] for words in lines] if unspaced and sorted([len(lines), *widths]) == sorted(board.shape) else lines


def is_grid_for(output: str, board: Board) -> bool:
    """Say whether an output has an entry for each cell of this board, turned or not."""
    rows = rows_in(output, board)
    several = min(board.shape) > 1 or len(output.split()) > 1 or output.startswith("[[")
    return several and sorted([len(rows), *set(map(len, rows))]) == sorted(board.shape)


def shaped_like(output: str, boards: Sequence[Board]) -> Board | None:
    """Return a board of an output's size if that looks like a grid: it has the input's size, or is 3 × 3 at least."""
    if len(boards) == 1 and min(boards[0].shape) > 1 and is_grid_for(output, boards[0]):
        return boards[0]
    rows = rows_in(output, Board.blank(1, 1, ""))
    words = "".join(row[0] for row in rows if len(row) == 1)
    if all(len(row) == 1 for row in rows) and (set(words) <= set("01") or not re.search("[0-9A-Za-z]{2}", words)):
        rows = [row[0] for row in rows]  # A column of numbers or of words is no grid, but one of other symbols is.
    widths = set(map(len, rows))
    is_a_grid = len(widths) == 1 and min(len(rows), *widths) >= _LEAST_SIDE and max(len(rows), *widths) <= MAX_SIDE
    return Board.blank(len(rows), min(widths), "") if is_a_grid and not numbered_cases(output)[1:] else None


def _as_board(cells: Cells, like: Board) -> Board | None:
    words, places = np.unique(cells, return_inverse=True)
    own = set(words.tolist()) <= set(like.symbols)
    if not own and all(re.fullmatch(r"-?[0-9]{1,10}", word) and int(word) in INT32 for word in words):
        return Board(cells.astype(np.int32))
    symbols = like.symbols if own else "".join(words)
    if len(symbols) > MAX_SYMBOLS or any(len(word) > 1 for word in words):
        return None
    return Board(np.array([*map(symbols.index, words)], np.uint8)[places].reshape(cells.shape), symbols)


@dataclass(frozen=True, eq=False)
class WrongCells:
    expected: Board
    yours: Sequence[str]
    """Row after row."""
    wrong: Cells

    def first(self, most: int) -> list[Cell]:
        return [(row, col) for row, col in np.argwhere(self.wrong)[:most].tolist()]

    def yours_at(self, row: int, col: int) -> str:
        return printable(self.yours[row * self.expected.shape[1] + col][:_LONGEST])

    def expected_at(self, row: int, col: int) -> str:
        return self.expected.spell(int(self.expected.cells[row, col]))

    def sentences(self) -> list[Words]:
        named = [
            msg(
                "Row {row:@}, column {col:@}: yours is {yours}, expected {expected}.",
                row=row,
                col=col,
                yours=set_off(self.yours_at(row, col)),
                expected=set_off(self.expected_at(row, col)),
            )
            for row, col in self.first(_NAMED)
        ]
        return [msg("{n} {n:cell is|cells are} wrong.", n=int(np.count_nonzero(self.wrong))), *named]

    def picture(self, most: int) -> str:
        """Return up to `most` rows and columns, with an X for each wrong cell."""
        return "\n".join(" ".join(".X"[cell] for cell in row) for row in self.wrong[:most, :most].tolist())

    def graded(self) -> GradedGuess:
        return crossed(self.expected, self.wrong, self.yours_at)


def wrong_cells(yours: str, expected: str, board: Board) -> WrongCells | None:
    """Return where two grids differ, or None unless they are of one size and do."""
    right, got = rows_in(expected, board), [cell for row in rows_in(yours, board) for cell in row]
    if len(set(map(len, right))) != 1 or len(got) != len(right) * len(right[0]) or not got or yours.strip() == "null":
        return None
    cells = np.array([[*row] for row in right])
    wrong = (np.array(got, object) != cells.reshape(-1)).reshape(cells.shape)
    answer = _as_board(cells, board)
    return WrongCells(answer, got, wrong) if answer and wrong.any() else None
