"""Run a user's problem file, and report its errors with their lines."""

import linecache
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from engine.base.errors import CancelledError, GridError, blaming
from engine.base.text import msg
from engine.model.problem import Problem

_user_files: set[str] = set()


def load_problem(path: Path) -> Problem:
    """Run a user's problem file. Only an explicit request leads here; opening a board never does."""
    with blaming(path):
        source = path.read_bytes()
    _user_files.add(str(path))
    module = ModuleType(f"gridwright_problem_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    with blaming_problem_files(path):
        # A simulation's listing is its source as it was loaded, however the file has changed since.
        linecache.cache[str(path)] = len(source), None, decode_source(source).splitlines(keepends=True), str(path)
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
