"""An answer as the judge's text, as JSON, or in a few characters."""

from collections.abc import Iterator
from typing import SupportsInt

import numpy as np

from engine.answers.grids import answer_array, answer_board, as_numbers
from engine.base.text import Text, Words, joined, msg
from engine.formats.writer import number_rows, row_chunks
from engine.grid.board import Board, Brackets, Cells, Notation
from engine.model.problem import Problem
from engine.model.result import Result

_HEADLINE = 60


def printed(answer: object) -> str:
    """Return an answer as the judge's text: None is −1, a tuple has one item a line, and an array a row a line."""
    if answer is None:
        return "-1"
    if isinstance(answer, np.ndarray):
        if answer.ndim > 1:
            return "\n".join(map(printed, answer))
        return " ".join(map(str, as_numbers(answer).reshape(-1).tolist()))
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
        return as_numbers(value).tolist()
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


def output_chunks(
    problem: Problem, result: Result, board: Board, case: int, notation: Notation | None
) -> Iterator[str]:
    """Yield what the judge expects for one case. A grid is laid out as the input was, less its header.

    Where the judge calls a function, a list, a grid or a truth value is always a literal.
    """
    cells = answer_array(result)
    if problem.judge.numbered:
        yield f"#{case + 1}" + (" " if cells is None else "\n")
    if problem.judge.function and problem.judge.form.layout.call is not None:
        notation = problem.judge.form.notation
        if isinstance(result.answer, np.ndarray) and cells is None:
            yield "[" + printed(result.answer).replace(" ", ",") + "]\n"
            return
        if isinstance(result.answer, bool):
            yield str(result.answer).lower() + "\n"
            return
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
    yield from row_chunks(answer, separator, brackets) if answer else number_rows(cells, separator, brackets)
    yield brackets.after + "\n"
