"""The problems that ship with the product, and those that users write."""

import importlib
import pkgutil
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType

import engine.problems
from engine.base.errors import CancelledError, GridError, blaming
from engine.base.text import msg, quoted
from engine.formats.reading import suits
from engine.grid.board import Notation, Sheet
from engine.model.problem import Problem
from engine.model.result import Result

_FIRST = ("chess8", "chess", "flip", "paper", "rotate")
_user_files: set[str] = set()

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


def load_problem(path: Path) -> Problem:
    """Run a user's problem file. Only an explicit request leads here; opening a board never does."""
    with blaming(path):
        source = path.read_bytes()
    _user_files.add(str(path))
    module = ModuleType(f"gridwright_problem_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    with blaming_problem_files(path):
        exec(compile(source, str(path), "exec"), module.__dict__)
    problem = getattr(module, "PROBLEM", None)
    if not isinstance(problem, Problem):
        raise GridError(msg("a problem file must set PROBLEM to an engine.Problem"), source=str(path))
    return problem


@contextmanager
def blaming_problem_files(loading: Path | None = None) -> Iterator[None]:
    """Report an exception that came through a user's problem file as bad input, with its line."""
    try:
        yield
    except (GridError, CancelledError):
        raise
    except (Exception, SystemExit) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in _user_files]
        if not frames and loading is None:
            raise
        if frames:
            source, line = frames[-1].filename, frames[-1].lineno
        else:
            source, line = str(loading), getattr(error, "lineno", None)
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        raise GridError(f"{type(error).__name__}: {detail}", line, source=source) from error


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
