"""Read the samples that `compare` is to imitate, all by one form."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine.base.errors import GridError, blaming
from engine.base.text import msg
from engine.exercises.reading import read_test
from engine.exercises.text_test import TextTest
from engine.formats.form_change import reread
from engine.formats.layout_fitting import layout_for
from engine.formats.places_as_rows import places_form
from engine.formats.reader import read_text
from engine.formats.reading_choice import AmbiguousError, FormNeededError, Hints, Reading
from engine.formats.writer import to_text
from engine.forms.form import InputForm
from engine.forms.form_text import parse_form
from engine.forms.layout import layout_of
from engine.grid.board import Notation, Sheet
from engine.stress.corrections import Corrections
from engine.stress.likeness import Likeness, likeness

Read = Callable[[Hints], Reading]


def read_samples(reads: Sequence[Read], hints: Hints) -> list[Reading]:
    """Read every sample by one form: the given one, or else the first of their own that fits them all."""
    alone: list[Reading] = []
    failure = None
    for read in reads:
        try:
            reading = read(hints)
            listing = None if hints.form else places_form(reading.sheet)
            alone.append(read(replace(hints, form=listing)) if listing else reading)
        except FormNeededError as error:  # The report shows the form, so here a guess may stand.
            alone.append(read(replace(hints, form=error.proposal)))
        except AmbiguousError as error:
            failure = error
    notations = [reading.sheet.notation or Notation() for reading in alone]
    if not failure and len({(each.layout, each.counted) for each in notations}) < 2:
        return alone
    for notation, reading in zip(notations, alone, strict=True):
        form = InputForm(layout_for(reading.sheet), notation.counted)
        with suppress(GridError):
            return [read(replace(hints, form=form)) for read in reads]
    raise failure or GridError(msg("the samples do not have the same form"))


def tests_of(sheet: Sheet, name: str) -> list[TextTest]:
    """Return a sheet as tests. Cases that were merely pasted together, with no count above them, are one each."""
    notation = replace(sheet.notation or Notation(), newline="\n")
    is_one_input = notation.counted or layout_of(notation).until
    groups = [sheet.boards] if is_one_input else [(board,) for board in sheet.boards]
    return [TextTest.typed(name, to_text(Sheet(each, notation))) for each in groups]


def read_test_text(test: TextTest, hints: Hints) -> Reading:
    with blaming(test.title):
        return read_text(test.text, hints)


def is_a_board(test: TextTest, form: InputForm | None) -> bool:
    """Say whether inputs can be made like a test. Places with no grid will do, as a search shows its guess."""
    try:
        read_test_text(test, Hints(form=form))
    except GridError as error:
        return isinstance(error, FormNeededError | AmbiguousError)
    return read_test(test, None, form).sheet is not None


def likeness_of_tests(tests: Sequence[TextTest], otherwise: Sheet | None, corrections: Corrections) -> Likeness:
    """Return what inputs like these tests are like, or with no tests like an open sheet."""
    form = parse_form(corrections.form) if corrections.form else None
    boards = [each for each in tests if is_a_board(each, form)]
    if tests and not (boards or form):
        raise GridError(msg("No test is a board, so no inputs like them can be made. Give their form, or a generator."))
    if boards:
        readings = read_samples([partial(read_test_text, test) for test in boards], Hints(form=form))
        return likeness([reading.sheet for reading in readings], corrections)
    try:
        sheets = [reread(otherwise, form) if form else otherwise] if otherwise else []
    except GridError:  # The line is of some other problem than the open board.
        sheets = []
    return likeness(sheets, corrections)
