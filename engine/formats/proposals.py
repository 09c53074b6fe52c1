"""Propose the forms that a text may have, in ranks from the likeliest down.

A rank is worked out only if none above it gave a reading, so a large plain file is read just once.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from operator import attrgetter

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.formats.parsing.calls import divide_calls, find_call, infer_call
from engine.formats.parsing.cases_by_layout import divide
from engine.formats.parsing.headers import Division, TextTable, begins_a_board, numbers_of
from engine.formats.parsing.layout_inference import SMALL, has_more_than_it_seems, infer, is_one_header, stacked_layers
from engine.formats.parsing.markup import refuse_rle
from engine.formats.parsing.passages import Passage
from engine.formats.parsing.plain_forms import PlainForm, plain_forms
from engine.formats.reading_choice import Hints, Reading, is_bare
from engine.forms.form import InputForm
from engine.forms.layout import BARE, Line
from engine.forms.layout_items import Word
from engine.grid.board import MAX_CELLS
from engine.model.problem import Problem
from engine.model.suitability import suits

_NAMING = re.compile(r"(?:\w++ *+= *+)?")


class Ground(Enum):
    """Why a form is proposed."""

    STATED = auto()
    """The user or the problem says that the text has it."""
    PLAIN = auto()
    INFERRED = auto()
    ARRAY = auto()


@dataclass(frozen=True)
class Proposal:
    """A form that a text may have."""

    ground: Ground
    label: Words
    divide: Callable[[Passage], Division]
    misfits: float = math.inf
    """Roughly how many lines break the form. If no form reads the text, the fault of the one that fits best is told."""
    likely: bool = False
    """Whether it has a header that fits the first row. If it then fails, its error is the doubt of a bare reading."""
    overrules: Callable[[Sequence[Reading]], bool] = lambda _: False
    """A function that says, once this form has failed, whether to report its error and not take these readings."""


def ranks(passages: Sequence[Passage], hints: Hints) -> Iterator[list[Proposal]]:
    """Yield the proposals, a rank at a time. Each must fit all the passages, though one is enough to suggest it."""
    try:
        yield from _ranks(passages, hints)
    except GridError as error:  # No one form is at fault, as where a bracket is never closed.
        yield [Proposal(Ground.STATED, "", partial(_refuse, error.detached()), -MAX_CELLS)]


def _refuse(error: GridError, _: Passage) -> Division:
    raise error.detached()


def _ranks(passages: Sequence[Passage], hints: Hints) -> Iterator[list[Proposal]]:
    first, problem = passages[0], hints.problem
    if hints.form and hints.form.layout != BARE:
        yield [_stated(hints.form)]
        return
    if problem and not hints.form and hints.header is not False:
        yield from _own(problem, hints)
    is_judge_text = not first.bracketed or begins_a_board(first.rows, 0)  # Under a header, brackets may be symbols.
    if is_judge_text:
        yield from _judge_text(passages, hints)
    alone = len(first.literals) == 1 and _is_alone(first.literals[0].surroundings)
    call = find_call(first.lines) if first.bracketed and not alone and hints.pick is None else ()
    if call and (layout := infer_call(call)):
        yield [replace(_stated(InputForm(layout)), ground=Ground.INFERRED, misfits=-1)]
    elif first.literals:
        yield [_array(first, at) for at in range(len(first.literals))]
    elif not is_judge_text:
        yield from _judge_text(passages, hints)


def may_infer(passage: Passage, hints: Hints) -> bool:
    """Say whether any layout that fits will do, as nobody has said what the text is."""
    return not passage.drawn and hints.header is not False and (hints.problem is None or hints.presumed)


def _is_alone(surroundings: tuple[str, str] | None) -> bool:
    return surroundings is not None and not surroundings[1] and bool(_NAMING.fullmatch(surroundings[0]))


def _stated(form: InputForm, answered: bool = False) -> Proposal:
    """Propose just this form. If `answered`, the text may end in the answer, with no heading above that."""
    layout, top = form.layout, form.layout.parts[0]
    numbers_first = form.counted or (isinstance(top, Line) and not any(isinstance(each, Word) for each in top.items))

    def divided(passage: Passage) -> Division:
        if layout.call is not None:
            return divide_calls(passage.lines, layout, answered)
        return divide(passage.judge_table if numbers_first else TextTable(passage.rows), layout, form.counted, answered)

    return Proposal(Ground.STATED, msg("the form is: {form}", form=form.outline), divided)


def _own(problem: Problem, hints: Hints) -> Iterator[list[Proposal]]:
    """Yield the problem's own form. A plain header is among the plain forms too, and there its faults are weighed."""
    form = problem.judge.form
    own = _stated(form, answered=not hints.presumed)

    def overrules(readings: Sequence[Reading]) -> bool:
        """Say whether to refuse these readings. Only a bare board, as from a spreadsheet, may ignore the form."""
        reading, *others = readings
        has_brackets = bool(reading.sheet.notation and reading.sheet.notation.brackets)
        is_a_list = form.layout.call is not None and not form.layout.grid and reading.partial and has_brackets
        return bool(others) or is_a_list or not is_bare(reading) or not suits(problem, reading.sheet)

    if not form.layout.is_plain:
        yield [own if hints.presumed else replace(own, misfits=-math.inf, overrules=overrules)]
    elif form.layout != BARE and not hints.presumed and hints.pick is None and hints.columns_first is None:
        yield [own]


def _array(first: Passage, at: int) -> Proposal:
    literal = first.literals[at]
    size = sum(len(span.rows) * span.width for span in literal.spans)

    def divided(passage: Passage) -> Division:
        if len(passage.literals) != len(first.literals):
            raise passage.rows[0].error(msg("a grid should stand here"))
        return passage.literals[at].division()

    def overrules(readings: Sequence[Reading]) -> bool:
        """Say whether this array is the largest, as a broken board must not make way for a table of directions."""
        return all(board.cells.size <= size for reading in readings for board in reading.sheet.boards)

    return Proposal(Ground.ARRAY, msg("the array on line {line}", line=literal.line), divided, -size, False, overrules)


def _judge_text(passages: Sequence[Passage], hints: Hints) -> Iterator[list[Proposal]]:
    first, columns_first = passages[0], hints.gives_columns_first
    refuse_rle(first.rows)
    inferring = may_infer(first, hints)
    if inferring and hints.pick is None and has_more_than_it_seems(first.judge_table.rows):
        yield [_inferred(first, found) for found in infer(first.judge_table) if not found.layout.is_plain]
    rivals = _rivals_of_bare_rows(first) if inferring and hints.header is None else []
    if columns_first and hints.presumed:
        yield [*(replace(each, misfits=math.inf) for each in plain(first, hints, True)), *rivals]
        columns_first = False
    yield [*plain(first, hints, columns_first), *rivals]
    if first.trimmed_table != first.table and hints.header is not False:
        headed = plain(first, replace(hints, header=True), columns_first, attrgetter("trimmed_table"))
        yield [replace(each, misfits=math.inf) for each in headed if each.likely]
    for passage in passages if inferring else ():
        if layers := stacked_layers(rows := passage.judge_table.rows):
            raise rows[0].error(msg("this is {n} stacked layers (3-D), and a board has only one", n=layers))
        yield [_inferred(passage, found) for found in infer(passage.judge_table)]


def plain(
    passage: Passage, hints: Hints, columns_first: bool, table_of: Callable[[Passage], TextTable] = attrgetter("table")
) -> list[Proposal]:
    """Propose bare rows, and each count and header that the first lines could be."""
    table = table_of(passage)
    count_expected = bool(hints.header) or (hints.notation.counted and not hints.presumed)

    def proposal(form: PlainForm) -> Proposal:
        likely = form.headed and (form.likely or len(table.rows) == 1)
        overrules = partial(_looks_headed, table, hints.problem) if likely else lambda _: False
        return Proposal(
            Ground.PLAIN, form.label, lambda each: form.divide(table_of(each)), form.misfits, likely, overrules
        )

    return [*map(proposal, plain_forms(table, columns_first, count_expected, hints.header))]


def _looks_headed(table: TextTable, problem: Problem | None, readings: Sequence[Reading]) -> bool:
    """Say whether the first row of a bare reading was surely meant as a header, whose board is cut short.

    It was if it holds sizes above rows of 0 and 1, or stands all alone where the problem wants a header.
    """
    first, cells = table.rows[0].text, readings[0].sheet.boards[0].cells
    if len(readings) > 1 or readings[0].spans[0].rows[0] != table.rows[0] or " " not in first:
        return False
    if len(table.rows) == 1:
        top = problem.judge.form.layout.parts[0] if problem else None
        return isinstance(top, Line) and len(first.split()) == len(top.items)
    return bool("," not in first and cells[0].min() > 0 and cells[0].max() > 1 and set(cells[1:].flat) <= {0, 1})


def _inferred(source: Passage, found: Division) -> Proposal:
    stated = _stated(found.form)
    return Proposal(Ground.INFERRED, stated.label, lambda each: found if each is source else stated.divide(each))


def _rivals_of_bare_rows(passage: Passage) -> list[Proposal]:
    """Propose other meanings of number rows that are all as wide: a board under a header, or several cases."""
    rows = passage.judge_table.rows
    rows = rows[1:] if len(rows) > 2 and len(numbers_of(rows[0])) == 1 and len(numbers_of(rows[1])) > 3 else rows
    width = len(numbers_of(rows[0]))
    if not 1 < len(rows) <= SMALL or width < 2 or width != len(rows[1].text.split()) or stacked_layers(rows):
        return []
    return [
        _inferred(passage, found)
        for found in infer(passage.judge_table)
        if is_one_header(found.layout)
        and (found.layout.until != "end" and len(found.cases) > 1 if found.layout.until else width > 2)
    ]
