"""Make a whole problem of a simulation."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cached_property
from inspect import isgeneratorfunction, signature
from typing import Any

from engine.answers.printing import printed
from engine.base.errors import UnsuitableError
from engine.base.text import Words
from engine.grid.board import Board
from engine.model.problem import Judge, Mistake, Problem
from engine.model.result import Result
from engine.simulation.case import Case
from engine.simulation.refusals import refusal_of
from engine.simulation.simulation import Simulation, field_names

Slip = tuple[Words, str, str]
"""A known mistake: its hint, a piece of the listing, and what a program with the mistake has in its place."""


class _SlipModel:
    """A program with a known mistake: the simulation's listing, with `old` replaced by `new`."""

    def __init__(self, simulation: Simulation, judge: Judge, old: str, new: str) -> None:
        self._simulation, self._judge, self._change = simulation, judge, (old, new)

    @cached_property
    def _program(self) -> Any:
        return self._simulation.program.variant(*self._change)

    def fits(self, boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        answers = (self._simulation.call(self._program, self._judge.form, board) for board in boards)
        expected = [word.lower() for answer in answers for word in printed(answer).split()]
        given = [token.lower() for token in tokens if not (self._judge.numbered and token.startswith("#"))]
        return given == expected  # Letter case is ignored, as Python's True is a judge's true.


def simulated(run: Any, *, judge: Judge, slips: Sequence[Slip] = (), **others: Any) -> Problem:
    """Return the problem of a generator. `others` are the fields of a Simulation and of a Problem.

    Unless they say otherwise, it takes the cells of its judge's form, and any smaller board of the same kind.
    """
    if not isgeneratorfunction(run):
        raise TypeError("simulated() needs a function that yields")
    own = {each.name for each in fields(Simulation)}
    simulation = Simulation(run, **{name: value for name, value in others.items() if name in own})
    if simulation.best not in (None, min, max):
        raise TypeError("best must be the function min or max")
    form = judge.form
    usual: dict[str, Any] = {
        "alphabet": form.alphabet or "01",
        "sides": replace(form.sizes, least=1, square=form.square),
    }
    described = usual | {name: value for name, value in others.items() if name not in own}
    mistakes = [Mistake(hint, _SlipModel(simulation, judge, old, new).fits) for hint, old, new in slips]

    def solve(board: Board) -> Result:
        if reason := refusal_of(simulation, problem.judge.form, board):
            raise UnsuitableError(reason)
        return Case(simulation, problem, board).result()

    problem = Problem(
        statement=simulation.statement,
        solve=solve,
        layers=[each.layer for each in simulation.overlays],
        judge=replace(judge, mistakes=[*mistakes, *judge.mistakes]),
        play_steers=simulation.play is not None,
        **described,
    )
    signature(run).bind([], **dict.fromkeys(field_names(problem.judge.form)))  # Say now if they do not match.
    return problem
