"""An answer as the judge's text, and a user's answer held against it."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from engine.board import Board, Brackets, Notation
from engine.errors import GridError
from engine.formats.reading import AmbiguousError, Hints, read_text
from engine.formats.writing import row_chunks
from engine.marks import Glyph, Mask, Role
from engine.problem import Problem
from engine.result import Result, Step
from engine.text import Words, joined, msg


def printed(answer: object) -> str:
    """Return an answer that is no board: None is −1, and a tuple has one item a line."""
    if answer is None:
        return "-1"
    return "\n".join(map(str, answer)) if isinstance(answer, tuple | list) else str(answer)


def headline(result: Result) -> Words:
    return result.headline or (
        "" if answer_board(result) is not None else printed(result.answer).replace("\n", ", ")[:60]
    )


def answer_board(result: Result) -> np.ndarray | None:
    return result.answer if isinstance(result.answer, np.ndarray) and result.answer.ndim == 2 else None


def output_chunks(
    problem: Problem, result: Result, board: Board, case: int, notation: Notation | None
) -> Iterator[str]:
    """Yield what the judge expects for one case. A board is written as the input was, less its header."""
    cells = answer_board(result)
    if problem.judge.numbered:
        yield f"#{case + 1}" + (" " if cells is None else "\n")
    if cells is None:
        yield printed(result.answer)
    elif notation and notation.brackets:
        quote = '"' if board.symbols not in ("", "01") else ""
        yield "["
        yield from row_chunks(board.with_cells(cells), ",", Brackets(quote=quote))
        yield "]"
    else:
        separator = notation.separator if notation and notation.container == "text" else " "
        yield from row_chunks(board.with_cells(cells), separator, Brackets("", "", "", "\n", ""))
    yield "\n"


def judge_guess(text: str, result: Result, board: Board) -> tuple[bool, Step]:
    """Say whether a typed or pasted answer is right, and show where it is not."""
    if (cells := answer_board(result)) is not None:
        return _judge_board(text, board.with_cells(cells))
    tokens: Sequence[str] = re.sub(r"^\s*#\d+\s", "", text).replace(",", " ").replace("−", "-").split()
    if tokens == printed(result.answer).split():
        return True, Step(joined(msg("Right."), result.caveat))
    return False, Step(joined(msg("Not the same: the answer is {answer}.", answer=headline(result)), result.caveat))


def _judge_board(text: str, expected: Board) -> tuple[bool, Step]:
    try:
        readings = [read_text(text, Hints(header=False))]
    except AmbiguousError as error:
        readings = list(error.readings)
    except GridError as error:
        return False, Step(msg("That does not read as a board yet: {reason}", reason=error.text))
    yours = readings[-1].sheet.boards[0]
    if yours.cells.size == expected.cells.size and yours.shape[0] == 1:  # Typed on one line.
        yours = yours.with_cells(yours.cells.reshape(expected.shape))
    if yours.shape != expected.shape:
        return False, Step(
            msg(
                "Yours is {rows} × {cols}, and the answer is {height} × {width}.",
                rows=yours.shape[0],
                cols=yours.shape[1],
                height=expected.shape[0],
                width=expected.shape[1],
            )
        )
    values = yours.cells
    if expected.symbols and set(yours.symbols) & set(expected.symbols):
        values = np.array([expected.symbols.find(symbol) for symbol in yours.symbols])[values]
    wrong = values != expected.cells
    if count := int(np.count_nonzero(wrong)):
        sentence = msg(
            "{n} {n:cell is|cells are} wrong. The board shows the answer, with those cells crossed.", n=count
        )
        return False, Step(sentence, [Mask(wrong.view(np.uint8), Role.WRONG, Glyph.CROSS)], cells=expected.cells)
    return True, Step(msg("Right."))
