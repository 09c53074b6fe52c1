"""An answer as the judge's text, and a user's answer held against it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import SupportsInt

import numpy as np

from engine.base.errors import GridError
from engine.base.progress import checkpoint
from engine.base.text import Text, Words, joined, msg
from engine.formats.reading import AmbiguousError, Hints, read_text
from engine.formats.writing import row_chunks
from engine.grid.board import INT32, Board, Brackets, Cells, Notation
from engine.grid.raster import value_range
from engine.grid.shades import PAIRS
from engine.model.marks import Glyph, Mask, Role
from engine.model.problem import Problem
from engine.model.result import Result, Step
from engine.model.solving import conform_cells

_HEADLINE = 60


def _numbers(array: Cells) -> Cells:
    return array.astype(np.uint8) if array.dtype == bool else array


def printed(answer: object) -> str:
    """Return an answer as the judge's text: None is −1, a tuple has one item a line, and an array a row a line."""
    if answer is None:
        return "-1"
    if isinstance(answer, np.ndarray):
        if answer.ndim > 1:
            return "\n".join(map(printed, answer))
        return " ".join(map(str, _numbers(answer).reshape(-1).tolist()))
    if isinstance(answer, tuple | list):
        return "\n".join(printed(item) if isinstance(item, np.ndarray) else str(item) for item in answer)
    return str(answer)


def aligned(table: Cells, most: int) -> str:
    """Return up to `most` rows and columns of a table, in columns, with … for the rest."""
    rows = [[*map(str, row), *(["…"] if table.shape[1] > most else [])] for row in table[:most, :most].tolist()]
    width = max(len(number) for row in rows for number in row)
    lines = [" ".join(number.rjust(width) for number in row) for row in rows]
    return "\n".join([*lines, "…"] if len(table) > most else lines)


def as_json(value: object) -> object:
    """Return what JSON should hold for a part of an answer that it has no type for."""
    if isinstance(value, np.ndarray):
        return _numbers(value).tolist()
    if isinstance(value, np.generic):
        return int(value) if isinstance(value, np.bool) else value.item()
    return int(value) if isinstance(value, SupportsInt) and value == int(value) else str(value)


def headline(result: Result) -> Words:
    """Return the answer in a few characters, or nothing if it is a grid."""
    if result.headline or answer_array(result) is not None:
        return result.headline
    text = printed(result.answer).replace("\n", ", ")
    return text if len(text) <= _HEADLINE else text[:_HEADLINE] + "…"


def with_unit(answer: Words, unit: Words) -> Words:
    """Join an answer to what it counts. In Korean a counter follows its number with no space."""
    return msg("{answer} {unit}", answer=answer, unit=unit) if isinstance(unit, Text) else joined(answer, unit)


def answer_array(result: Result) -> Cells | None:
    """Return the answer if it is a grid."""
    answer = result.answer
    return _numbers(answer) if isinstance(answer, np.ndarray) and answer.ndim == 2 and answer.size else None


def answer_board(problem: Problem, result: Result, board: Board) -> Board | None:
    """Return the answer as a board like this one, if it is made of such cells. Any other grid is a table of numbers."""
    cells = answer_array(result)
    if cells is None:
        return None
    board = conform_cells(problem, board)
    if cells.dtype != board.cells.dtype:
        return None
    allowed = range(len(board.symbols)) if board.symbols else problem.alphabet
    fits = not isinstance(allowed, range) or all(end in allowed for end in value_range(cells))
    return board.with_cells(cells) if fits else None


def output_chunks(
    problem: Problem, result: Result, board: Board, case: int, notation: Notation | None
) -> Iterator[str]:
    """Yield what the judge expects for one case. A grid is laid out as the input was, less its header."""
    cells = answer_array(result)
    if problem.judge.numbered:
        yield f"#{case + 1}" + (" " if cells is None else "\n")
    if cells is None:
        yield printed(result.answer) + "\n"
        return
    answer = answer_board(problem, result, board)
    if notation and notation.brackets:
        separator, brackets = ",", Brackets(quote='"' if answer and answer.symbols not in ("", "01") else "")
    else:
        separator = notation.separator if notation and notation.container == "text" else " "
        brackets = Brackets("", "", "", "\n", "")
    yield brackets.before
    yield from row_chunks(answer, separator, brackets) if answer else _table_chunks(cells, separator or " ", brackets)
    yield brackets.after + "\n"


def _table_chunks(table: Cells, separator: str, brackets: Brackets) -> Iterator[str]:
    for number, row in enumerate(table):
        checkpoint(number / len(table))
        numbers = separator.join(map(str, row.tolist()))
        yield (brackets.row_gap if number else "") + brackets.row_open + numbers + brackets.row_close


@dataclass(frozen=True)
class Judged:
    """What became of a user's own answer."""

    right: bool
    step: Step
    board: Board | None = None
    """The right answer, where the step's marks belong on that."""
    explain: Callable[[int, int], Step] | None = None
    """What a cell of that board means."""


def _tokens(text: str) -> list[str]:
    return re.sub(r"^\s*#\d+\s", "", text).replace(",", " ").replace("−", "-").split()


def _unbracketed(text: str) -> str:
    return text.replace("[", " ").replace("]", " ")


def judge_guess(text: str, problem: Problem, result: Result, board: Board) -> Judged:
    """Say whether a typed or pasted answer is right, and show where it is not."""
    if expected := answer_board(problem, result, board):
        return _judge_board(text, expected)
    if (table := answer_array(result)) is not None:
        return _judge_table(_tokens(_unbracketed(text)), table)
    if _tokens(_unbracketed(text) if isinstance(result.answer, np.ndarray) else text) == _tokens(
        printed(result.answer)
    ):
        return Judged(True, Step(joined(msg("Right."), result.caveat)))
    sentence = msg("Not the same: the answer is {answer}.", answer=headline(result))
    return Judged(False, Step(joined(sentence, result.caveat)))


def _judge_table(tokens: Sequence[str], table: Cells) -> Judged:
    if len(tokens) != table.size:
        sentence = msg("Yours has {n} {n:number|numbers}, and the answer has {total}.", n=len(tokens), total=table.size)
        return Judged(False, Step(sentence))
    wrong = np.array([yours != right for yours, right in zip(tokens, printed(table).split(), strict=False)])
    if table.dtype.kind not in "iu" and wrong.any():
        return Judged(False, Step(msg("{n} {n:cell is|cells are} wrong.", n=int(wrong.sum()))))
    return _crossed(Board(table), wrong.reshape(table.shape), lambda row, col: tokens[row * table.shape[1] + col])


def _judge_board(text: str, expected: Board) -> Judged:
    try:
        readings = [read_text(text, Hints(header=False))]
    except AmbiguousError as error:
        readings = list(error.readings)
    except GridError as error:
        return Judged(False, Step(msg("That does not read as a board yet: {reason}", reason=error.text)))
    yours = readings[-1].sheet.boards[0]
    if yours.cells.size == expected.cells.size and yours.shape[0] == 1:  # Typed on one line.
        yours = yours.with_cells(yours.cells.reshape(expected.shape))
    if yours.shape != expected.shape:
        (rows, cols), (height, width) = yours.shape, expected.shape
        sentence = msg(
            "Yours is {rows} × {cols}, and the answer is {height} × {width}.",
            rows=rows,
            cols=cols,
            height=height,
            width=width,
        )
        return Judged(False, Step(sentence))
    values = yours.cells
    if expected.symbols and set(yours.symbols) & set(expected.symbols):
        values = np.array([expected.symbols.find(symbol) for symbol in yours.symbols])[values]
    elif yours.symbols and yours.symbols not in PAIRS:  # Other symbols have no value to compare.
        numbers = [int(symbol) if symbol.isdecimal() else INT32.stop for symbol in yours.symbols]
        values = np.array(numbers)[values]
    return _crossed(expected, values != expected.cells, lambda row, col: yours.spell(int(yours.cells[row, col])))


def _crossed(expected: Board, wrong: Cells, yours_at: Callable[[int, int], str]) -> Judged:
    """Return the verdict on a grid: right, or the answer with the wrong cells crossed."""
    count = int(np.count_nonzero(wrong))
    if not count:
        return Judged(True, Step(msg("Right.")))

    def explain(row: int, col: int) -> Step:
        right = expected.spell(int(expected.cells[row, col]))
        if wrong[row, col]:
            return Step(
                msg("The answer has {right} here, and yours has {yours}.", right=right, yours=yours_at(row, col))
            )
        return Step(msg("The answer has {right} here, and so has yours.", right=right))

    sentence = msg("{n} {n:cell is|cells are} wrong. The board shows the answer, with those cells crossed.", n=count)
    return Judged(False, Step(sentence, [Mask(wrong.view(np.uint8), Role.WRONG, Glyph.CROSS)]), expected, explain)
