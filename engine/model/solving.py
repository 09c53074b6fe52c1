"""Settle a problem's parameters, and solve a board with them."""

from collections.abc import Mapping
from numbers import Integral

from engine.base.errors import GridError, UnsuitableError
from engine.base.text import msg, quoted
from engine.grid.board import Board
from engine.model.problem import Parameter, Problem, Settings
from engine.model.result import Result
from engine.model.suitability import conform


def solve_board(problem: Problem, board: Board, given: Mapping[str, object] | None = None) -> Result:
    settings = settle(problem, board, given or {})
    result: object = problem.solve(conform(problem, board, settings), **settings)
    if not isinstance(result, Result):
        raise GridError(msg("the solve function of {id} must return a Result", id=problem.id))
    return result


def settle(problem: Problem, board: Board, given: Mapping[str, object]) -> Settings:
    """Return a value for every parameter: the one given, else the board's, else the default."""
    known = {parameter.name: parameter for parameter in problem.parameters}
    for name in given.keys() - known.keys():
        names = ", ".join(known) or "—"
        reason = msg("{id} has no parameter {name} (it has: {names})", id=problem.id, name=quoted(name), names=names)
        raise GridError(reason)
    values = problem.settings_in(board) | dict(given)
    return {name: _checked(parameter, values.get(name, parameter.default)) for name, parameter in known.items()}


def _checked(parameter: Parameter, value: object) -> int | str:
    name, shown = parameter.name, quoted(str(value))
    if parameter.choices:
        if value in parameter.choices:
            return str(value)
        names = ", ".join(parameter.choices)
        raise GridError(msg("{name} must be one of {names}, not {value}", name=name, names=names, value=shown))
    if isinstance(value, str) and value.removeprefix("-").isdecimal() and len(value) < 20:
        value = int(value)
    if isinstance(value, Integral) and int(value) in parameter.bounds:
        return int(value)
    low, high = parameter.bounds[0], parameter.bounds[-1]
    raise UnsuitableError(
        msg(
            "{name} must be a whole number from {low} to {high}, not {value}",
            name=name.upper(),
            low=low,
            high=high,
            value=shown,
        )
    )
