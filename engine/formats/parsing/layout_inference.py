"""Work out the layout of a judge's input that is more than a header and its rows.

Layouts are built to fit the first case, and kept only if they account for every line.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

from engine.base.errors import GridError
from engine.formats.parsing.cases_by_layout import divide, tokens_of
from engine.formats.parsing.headers import Division, TextTable, numbers_of
from engine.formats.parsing.rows import Row, fields, sample
from engine.formats.parsing.sketch_layouts import layouts_of
from engine.formats.parsing.sketches import MOVES, Sketch, sketches_of, width_of
from engine.forms.layout import Grid, Layout, Repeat
from engine.forms.layout_text import checked

SMALL = 2000
"""A text of more rows than this, if it reads as a board, is not searched for another meaning."""
_MOST_SKETCHES = 200


def stacked_layers(rows: Sequence[Row]) -> int:
    """Return how many layers of a 3-D board follow each other under a header of three sizes, or 0 if none do."""
    numbers = numbers_of(rows[0])
    for layers, height, width in ((2, 1, 0), (2, 0, 1), (0, 1, 2)) if len(numbers) == 3 else ():
        stacked = min(numbers) > 0 and numbers[layers] > 1 and len(rows) - 1 == numbers[layers] * numbers[height]
        if (
            stacked
            and numbers[height] > 1
            and all(width_of(row, numbers[width]) == numbers[width] for row in sample(rows[1:]))
        ):
            return numbers[layers]
    return 0


def _endings(sketch: Sketch, rows: Sequence[Row], end: int, counted: bool) -> list[str]:
    """Return how the input may go on after a first case that ends at this row."""
    if end == len(rows):
        return [""]
    last = tokens_of(rows[-1])
    until = [" ".join(last)] if not counted and set(last) in ({"0"}, {"-1"}) else []
    more = [""] if counted else ["end"] if sketch.grid else []
    return [*until, *more] if len(numbers_of(rows[end])) == len(sketch.header) else until


def _verified(sketch: Sketch, table: TextTable, end: int, counted: bool) -> Division | None:
    endings = _endings(sketch, table.rows, end, counted)
    for until, layout in product(endings, layouts_of(sketch, counted) if endings else ()):
        with suppress(GridError):
            found = divide(table, checked(replace(layout, until=until)), counted)
            spans = [case.span for case in found.cases if case.span]
            if all(len(fields(row.text, span.separator)) == span.width for span in spans for row in sample(span.rows)):
                return found
    return None


def infer(table: TextTable, gridless: bool = False) -> list[Division]:
    """Return the simplest layouts that account for every row, one for each board that they lead to."""
    found = [
        (sketch, end, counted)
        for counted in (False, True)
        for sketch, end in islice(sketches_of(table.rows, counted, gridless), _MOST_SKETCHES)
        if sketch.is_plausible
    ]
    if any(sketch.lead for sketch, _, _ in found) and infer(table, gridless=True):  # As `5 2 3` above three places.
        found = [each for each in found if not each[0].lead]
    best: dict[object, Division] = {}
    least = None
    for sketch, end, counted in sorted(found, key=lambda each: (each[0].cost, -each[0].longest_list)):
        if least is not None and sketch.cost > least:
            break
        if inference := _verified(sketch, table, end, counted):
            least = sketch.cost
            best.setdefault(
                tuple(case.span and (case.span.rows[0].line, case.shape) for case in inference.cases), inference
            )
    return list(best.values())


def has_more_than_it_seems(rows: Sequence[Row]) -> bool:
    """Say whether a line that would be skipped as a title or a footer is a long header, or a line of moves."""
    if not 2 < len(rows) <= SMALL or not (header := numbers_of(rows[0])):
        return False
    last = rows[-1].text
    is_counted = last.isalpha() and last.isupper() and len(last) in header[2:]
    return (len(header) > 3 and len(tokens_of(rows[1])) == 1) or is_counted or bool(MOVES.fullmatch(last))


def is_one_header(layout: Layout) -> bool:
    """Say whether a case is just one line above a grid, whose sides that gives."""
    return len(layout.parts) == 2 and layout.grid == Grid()


def list_cut_short(table: TextTable) -> GridError | None:
    """Return what is wrong with the input if it was meant to end in a longer list, or None if no such list fits."""
    rows, last = table.rows, table.rows[-1]
    longer_line = last._replace(text=f"{last.text} {last.text.split()[-1]}")
    mended = ([*rows[:-1], longer_line], *([*rows, *[last] * more] for more in (1, 2, 3))) if len(rows) <= SMALL else ()
    for found in (found for each in mended for found in infer(TextTable(each))):
        if isinstance(found.layout.parts[-1], Repeat):
            try:
                divide(table, found.layout, found.notation.counted)
            except GridError as error:
                return error.detached()
    return None
