"""Guess which problem a file is an input of."""

import re
import string
from collections.abc import Sequence
from itertools import islice

import numpy as np

from engine.formats.form_change import reread_to_fit
from engine.forms.field_values import missing_fields
from engine.grid.board import Board, Notation, Sheet
from engine.grid.raster import value_range
from engine.model.problem import Problem
from engine.model.suitability import suits
from engine.problems.catalog import NO_PROBLEM
from engine.problems.listing import ENTRIES, Entry

_CORNER = 16
_LONGEST_SERIAL = 3
"""The most digits of a number in a file's name that is taken for a serial number, and not for a problem's."""
_MOST_OFFERS = 8
_MOST_REREAD = 1024
"""The most cells of a board that is read again by each problem's form. Samples are small, and strokes must not wait."""
GUESSED = ("chess8", "chess", "flip", "paper", "rotate", "paper9", "quadtree")
"""The built-in problems that a file's content alone may imply. The others' inputs look too much like each other's."""


def named_problem(file_name: str) -> Problem | None:
    """Return the problem that a file is named after, as `boj7576.in` and `7576-2.txt` are."""
    words = re.findall(r"[a-z]*[0-9]+", re.sub(r"(?<=[a-z])[-_ ](?=[0-9])", "", file_name.lower()))
    for entry in ENTRIES:
        site, _, number = entry.source.lower().partition(" ")
        if site + number in words or (len(number) > _LONGEST_SERIAL and number in words):
            return entry.load()
    return None


def implied_problem(sheet: Sheet, current: Problem, entries: Sequence[Entry]) -> Problem:
    """Return the problem whose judge writes its input like this, or else NO_PROBLEM. The current one wins a draw."""
    problems = [*(entry.load() for entry in entries if entry.id in GUESSED or entry.loaded), current]
    notation = sheet.notation or Notation()

    def is_implied(problem: Problem) -> bool:
        judged = problem.judge.form.notation
        if notation.layout not in (None, judged.layout) or not _has_cells_of(problem, sheet.boards[0]):
            return False
        # A field that is out of bounds, such as too large a K, is for the problem to explain.
        plain = Sheet(tuple(board.with_fields({}) for board in sheet.boards))
        telling = problem.judge.form.layout.is_plain and not isinstance(problem.alphabet, range)
        return suits(problem, plain) and bool(notation.layout or telling or problem is current)

    def likeness(problem: Problem) -> tuple[bool, ...]:
        judged, headed = problem.judge.form.notation, bool(notation.layout)
        form = problem.judge.form
        return (
            not notation.brackets or bool(judged.brackets or problem.judge.method or problem.id in GUESSED),
            bool(form.symbols) or all(end in form.values for end in value_range(sheet.boards[0].cells[:_CORNER])),
            headed and notation.counted == judged.counted,
            headed and notation.separator == judged.separator,
            headed and isinstance(problem.alphabet, range),
            problem is current,
        )

    return max(
        filter(is_implied, (each for each in problems if each is not NO_PROBLEM)), key=likeness, default=NO_PROBLEM
    )


def _has_cells_of(problem: Problem, board: Board) -> bool:
    """Say whether the board is spelled as the problem's judge spells its own."""
    if problem.alphabet is None:  # It takes anything, so ask for numbers that mostly differ, as no maze's do.
        corner = board.cells[:_CORNER, :_CORNER]
        return not board.symbols and 2 * len(np.unique(corner)) > corner.size
    if isinstance(problem.alphabet, range):
        return board.symbols in ("", "01")
    return set(board.symbols.upper() or string.digits[: 1 + int(board.cells.max())]) <= set(
        (problem.judge.form.symbols or problem.alphabet).upper()
    )


def suiting_problems(board: Board, notation: Notation, entries: Sequence[Entry]) -> list[Problem]:
    """Return a few problems that take this board: first those whose judge writes its input most like this."""

    def as_read_for(problem: Problem) -> Sheet:
        sheet = Sheet((board,), notation)
        return reread_to_fit(sheet, problem.judge.form) if board.cells.size <= _MOST_REREAD else sheet

    def unlikeness(problem: Problem) -> tuple[bool, ...]:
        form, own, written = problem.judge.form, sheets[problem.id].boards[0], sheets[problem.id].notation or notation
        other_kind = bool(notation.brackets) != bool(form.notation.brackets)
        spaced_otherwise = not notation.brackets and notation.separator != form.notation.separator
        lacks_fields = bool(missing_fields(form.layout, own))
        other_header = written.layout != form.notation.layout and not notation.brackets
        leaves_fields = not own.fields.keys() <= {each.name for each in form.layout.fields}
        return not _has_cells_of(problem, own), lacks_fields, leaves_fields, other_kind, other_header, spaced_otherwise

    problems = [each for entry in entries if (each := entry.load()) is not NO_PROBLEM]
    sheets = {each.id: as_read_for(each) for each in problems}
    return list(
        islice((each for each in sorted(problems, key=unlikeness) if suits(each, sheets[each.id])), _MOST_OFFERS)
    )
