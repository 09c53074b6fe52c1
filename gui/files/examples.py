"""The boards that come with a problem: one to show it off, and a small one to learn its method on."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from engine.base.text import Words, msg
from engine.formats.reader import read_file
from engine.formats.reading_choice import Hints
from engine.grid.board import Board, Sheet
from engine.model.problem import Problem
from engine.problems.catalog import is_built_in
from engine.problems.listing import ENTRIES
from gui.session.document import Example
from resources import FOLDER


@lru_cache(maxsize=1)  # The Steps page asks at every step.
def lesson_file(problem: Problem) -> Path | None:
    """Return the small example. A problem whose usual one is small enough has no other."""
    paths = (FOLDER / folder / f"{problem.id}.txt" for folder in ("lessons", "examples"))
    return next((path for path in paths if path.is_file() and is_built_in(problem)), None)


def _first_example(problem: Problem) -> Sheet:
    """Return the first screen's board. It is too plain to need the parser, which would add a tenth to the start."""
    symbols = problem.judge.form.symbols
    _, *rows = (FOLDER / "examples" / f"{problem.id}.txt").read_text().splitlines()
    cells = np.array([[*map(symbols.index, row)] for row in rows], np.uint8)
    return Sheet((Board(cells, symbols),), problem.judge.form.notation)


def example_for(problem: Problem, small: bool = False) -> Sheet:
    if is_built_in(problem) and problem.id == ENTRIES[0].id and not small:
        return _first_example(problem)
    path = lesson_file(problem) if small else FOLDER / "examples" / f"{problem.id}.txt"
    if path and is_built_in(problem):
        return read_file(path, Hints(problem)).sheet
    from engine.stress.making import Maker  # Only users' problems need it, and start-up should not wait.

    maker = Maker(problem.judge.form, 1)
    return Sheet((maker.structured("sparse", maker.shape(8, 12)),))


def example_name(example: Example) -> Words:
    name = example.problem_id
    return msg("{id} small example", id=name) if example.small else msg("{id} example", id=name)
