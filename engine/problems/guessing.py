"""Guess which problem a file is an input of."""

from collections.abc import Sequence

from engine.grid.board import Notation, Sheet
from engine.model.conforming import suits
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM


def implied_problem(sheet: Sheet, current: Problem, problems: Sequence[Problem]) -> Problem:
    """Return the problem whose judge writes its input most like this. The current one wins a draw."""
    notation, symbols = sheet.notation or Notation(), sheet.boards[0].symbols

    def likeness(problem: Problem) -> tuple[bool, ...]:
        form, judged = problem.judge.form, problem.judge.form.notation
        headed = bool(notation.header) and notation.header == judged.header
        same_cells = form.symbols.upper() == symbols.upper() or (len(symbols) > 2 and set(symbols) <= set(form.symbols))
        if not notation.header:
            return suits(problem, sheet), problem is not NO_PROBLEM, problem is current, same_cells
        return (
            suits(problem, sheet) or (headed and problem.takes_k),
            problem is not NO_PROBLEM,
            headed and same_cells,
            notation.counted == form.counted or not headed,
            headed and notation.separator == judged.separator,
            headed and isinstance(problem.alphabet, range) and len(sheet.boards[0].cells) > 1,
            headed,
            problem is current,
        )

    return max(problems, key=likeness)
