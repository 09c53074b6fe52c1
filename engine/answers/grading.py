"""Hold an answer that the user typed or pasted against the right one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.answers.grids import answer_array, answer_board
from engine.answers.printing import headline, printed
from engine.base.errors import GridError
from engine.base.text import joined, msg
from engine.formats.reader import all_readings, read_text
from engine.formats.reading_choice import Hints
from engine.grid.board import INT32, Board, Cells
from engine.grid.shades import PAIRS
from engine.model.marks import Glyph, Mask, Role
from engine.model.problem import Problem
from engine.model.result import Result, Step
from engine.model.suitability import conform_cells


@dataclass(frozen=True)
class GradedGuess:
    """The verdict on a user's own answer, with what to show for it."""

    right: bool
    step: Step
    board: Board | None = None
    """The right answer, where the step's marks belong on that."""
    explain: Callable[[int, int], Step] | None = None
    """A function that says what a cell of that board means."""


def _tokens(text: str) -> list[str]:
    return re.sub(r"^\s*#\d+\s", "", text).replace(",", " ").replace("−", "-").split()


def _unbracketed(text: str) -> str:
    return text.replace("[", " ").replace("]", " ")


def grade_guess(text: str, problem: Problem, result: Result, board: Board) -> GradedGuess:
    """Say whether a typed or pasted answer is right, and show where it is not."""
    if problem.judge.objection:
        objection = problem.judge.objection(conform_cells(problem, board), _tokens(text))
        return GradedGuess(objection is None, Step(objection or msg("Right.")))
    if expected := answer_board(problem, result, board):
        return _grade_board(text, expected)
    if (table := answer_array(result)) is not None:
        return _grade_table(_tokens(_unbracketed(text)), table)
    text = text.title() if isinstance(result.answer, bool) else text  # A judge writes `true`, and Python `True`.
    text = _unbracketed(text) if isinstance(result.answer, np.ndarray) else text
    if _tokens(text) == _tokens(printed(result.answer)):
        return GradedGuess(True, Step(joined(msg("Right."), result.caveat)))
    sentence = msg("Not the same: the answer is {answer}.", answer=headline(result))
    return GradedGuess(False, Step(joined(sentence, result.caveat)))


def _grade_table(tokens: Sequence[str], table: Cells) -> GradedGuess:
    if len(tokens) != table.size:
        sentence = msg("Yours has {n} {n:number|numbers}, and the answer has {total}.", n=len(tokens), total=table.size)
        return GradedGuess(False, Step(sentence))
    wrong = np.array([yours != right for yours, right in zip(tokens, printed(table).split(), strict=False)])
    if table.dtype.kind not in "iu" and wrong.any():
        return GradedGuess(False, Step(msg("{n} {n:cell is|cells are} wrong.", n=int(wrong.sum()))))
    return crossed(Board(table), wrong.reshape(table.shape), lambda row, col: tokens[row * table.shape[1] + col])


def _grade_board(text: str, expected: Board) -> GradedGuess:
    try:
        readings = all_readings(lambda: read_text(text, Hints(header=False)))
    except GridError as error:
        return GradedGuess(False, Step(msg("That does not read as a board yet: {reason}", reason=error.text)))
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
        return GradedGuess(False, Step(sentence))
    values = yours.cells
    if expected.symbols and set(yours.symbols) & set(expected.symbols):
        values = np.array([expected.symbols.find(symbol) for symbol in yours.symbols])[values]
    elif yours.symbols and yours.symbols not in PAIRS:  # Other symbols have no value to compare.
        numbers = [int(symbol) if symbol.isdecimal() else INT32.stop for symbol in yours.symbols]
        values = np.array(numbers)[values]
    return crossed(expected, values != expected.cells, lambda row, col: yours.spell(int(yours.cells[row, col])))


def crossed(expected: Board, wrong: Cells, yours_at: Callable[[int, int], str]) -> GradedGuess:
    """Return the verdict on a grid: right, or the answer with the wrong cells crossed."""
    count = int(np.count_nonzero(wrong))
    if not count:
        return GradedGuess(True, Step(msg("Right.")))

    def explain(row: int, col: int) -> Step:
        right = expected.spell(int(expected.cells[row, col]))
        if wrong[row, col]:
            return Step(
                msg("The answer has {right} here, and yours has {yours}.", right=right, yours=yours_at(row, col))
            )
        return Step(msg("The answer has {right} here, and so has yours.", right=right))

    sentence = msg("{n} {n:cell is|cells are} wrong. The board shows the answer, with those cells crossed.", n=count)
    return GradedGuess(False, Step(sentence, [Mask(wrong.view(np.uint8), Role.WRONG, Glyph.CROSS)]), expected, explain)
