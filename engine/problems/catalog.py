"""The problems that ship with the product, and finding one by its name."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path

import engine.problems
from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.model.problem import Problem
from engine.model.result import Result
from engine.problems.loading import load_problem

_FIRST = ("chess8", "chess", "flip", "paper", "rotate")

NO_PROBLEM = Problem(
    "none",
    msg("No problem: just draw"),
    msg("Choose a problem to see its answer."),
    lambda board: Result(""),
    alphabet=None,
)
"""For a board that belongs to no problem of ours, such as one that `compare` found."""


@cache
def catalog() -> tuple[Problem, ...]:
    packages = [module.name for module in pkgutil.iter_modules(engine.problems.__path__) if module.ispkg]
    families = [importlib.import_module(f"engine.problems.{name}") for name in packages]
    problems: list[Problem] = [
        importlib.import_module(f"{family.__name__}.{module.name}").PROBLEM
        for family in families
        for module in pkgutil.iter_modules(family.__path__)
        if not module.ispkg
    ]
    return tuple(
        sorted(problems, key=lambda problem: _FIRST.index(problem.id) if problem.id in _FIRST else len(_FIRST))
    )


def known_problem(name: str) -> Problem | None:
    return next((problem for problem in catalog() if name.lower() in (problem.id, *problem.aliases)), None)


def find_problem(name: str) -> Problem:
    """Return the problem with this id or alias, or the one that the Python file of this name defines."""
    if problem := known_problem(name):
        return problem
    if name.lower().endswith(".py"):
        return load_problem(Path(name))
    names = ", ".join(problem.id for problem in catalog())
    raise GridError(
        msg("there is no problem {name}; choose from {names}, or give a .py file", name=quoted(name), names=names)
    )
