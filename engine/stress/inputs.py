"""Legal inputs for a form: the edges, a seeded mix of small structured boards, and the largest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count, cycle, islice, product
from typing import TYPE_CHECKING, Concatenate, ParamSpec

import numpy as np

from engine.base.errors import GridError
from engine.base.text import msg
from engine.editing.edits import reconciled
from engine.formats.reader import read_text
from engine.formats.reading_choice import Hints
from engine.forms.form import InputForm
from engine.forms.legality import is_legal
from engine.forms.rules.arrangements import Numbered
from engine.grid.board import MAX_SIDE, Board, Shape
from engine.grid.raster import checker, value_range
from engine.judge.subject import Cases, input_text
from engine.stress.making import NEAR_AN_END, Maker

if TYPE_CHECKING:
    from numpy.random import Generator

_MOST_MISSES = 1000
_IN_A_ROW = 10
_FEW_LENGTHS, _FEW_SHAPES = 64, 150
_Rest = ParamSpec("_Rest")
Named = tuple[str, Cases]


def only_legal(
    make: Callable[Concatenate[InputForm, _Rest], Iterator[Named]],
) -> Callable[Concatenate[InputForm, _Rest], Iterator[Named]]:
    """Leave out the cases that break a rule, as one may that was made with no regard to the form's promise."""

    def legal(form: InputForm, /, *arguments: _Rest.args, **named: _Rest.kwargs) -> Iterator[Named]:
        misses = 0
        for name, cases in make(form, *arguments, **named):
            kept = tuple(board for board in cases if is_legal(form, board))
            misses = 0 if kept else misses + 1
            if misses == _MOST_MISSES:
                raise GridError(msg("no board fits these bounds"))
            if kept:
                yield name, kept

    return legal


@only_legal
def edges(form: InputForm, seed: int) -> Iterator[Named]:
    """Yield the few inputs that every search begins with: the least sizes, solid boards, and single odd cells."""
    maker = Maker(form, seed, 0)
    least = maker.lengths[0]
    smallest, next_up = maker.shape(least, least), maker.shape(least + 1, least + 1)
    for label, shape in (("smallest", smallest), ("small", next_up)):
        for name, bits in (
            ("first-colour", np.zeros(shape, bool)),
            ("last-colour", np.ones(shape, bool)),
            ("chessboard", checker(*shape)),
            ("other-chessboard", checker(*shape, 1)),
        ):
            yield f"{label}-{name}", (maker.painted(bits, min(shape)),)
    for name, corner in (("first", 0), ("last", -1)):
        for label, base in (("solid", np.zeros(next_up, np.uint8)), ("chessboard", checker(*next_up).copy())):
            base[corner, corner] ^= 1
            yield f"{label}-but-{name}-cell", (maker.painted(base, min(next_up)),)
    if len(maker.free) > NEAR_AN_END:
        for name, pair in (("lowest", maker.free[:2]), ("highest", maker.free[-2:])):
            yield f"two-{name}-values", (maker.board(np.array(pair)[checker(*next_up)], min(next_up)),)
    for name, shape in (("wide", maker.shape(least, least + 2)), ("tall", maker.shape(least + 2, least))):
        if shape[0] != shape[1] and (shape[0] < shape[1]) == (name == "wide"):
            yield name, (maker.structured("random", shape),)
    if form.several:
        yield "two-cases", tuple(maker.structured("random", maker.shape(least + 2, least + 2)) for _ in range(2))
        yield "a-dozen-cases", tuple(maker.structured("random", next_up) for _ in range(12))
    middling = min(least + 23, (least + maker.lengths[-1]) // 2)
    yield "solid", (maker.painted(np.zeros(maker.shape(middling, middling), bool), middling),)


@only_legal
def mix(form: InputForm, seed: int) -> Iterator[Named]:
    """Yield small inputs of each pattern in turn, without end."""
    maker = Maker(form, seed, 1)
    names = maker.names
    for turn in count():
        name = names[turn % len(names)]
        others = maker.one_of([0, 1, 2, 4, 11]) if form.several else 0
        more = [maker.any_pattern(maker.small_shape(turn + case)) for case in range(others)]
        yield name, (maker.structured(name, maker.small_shape(turn)), *more)


def in_a_row(form: InputForm, seed: int) -> Iterator[Named]:
    """Yield several inputs at a time, for a function that is called on one after another in the same process."""
    singles = (cases for _, cases in chain(edges(form, seed), mix(form, seed + 2)))
    for number in range(_IN_A_ROW):
        cases = tuple(chain.from_iterable(islice(singles, 1 + number)))
        yield "in-a-row", (*cases, *reversed(cases))


def _ladder(lengths: Sequence[int], random: Generator) -> list[int]:
    """Return every length if there are few. Else return the first ones, and then each about half as long again."""
    if len(lengths) <= _FEW_LENGTHS:
        return list(lengths)
    places = list(range(_FEW_LENGTHS // 4))
    while (place := int(places[-1] * random.uniform(1.3, 1.6))) < 0.8 * len(lengths):
        places.append(place)
    return [*(lengths[place] for place in places), lengths[-1]]


def sizes_to_try(form: InputForm, seed: int) -> list[Shape]:
    """Return every size if there are few, and else sizes across the range. They rise, but not to the largest."""
    maker = Maker(form, seed, 4)
    ladder = _ladder(maker.lengths, maker.random)
    rows, cols = (ladder if len(form.lengths(axis)) > 1 else form.lengths(axis) for axis in (0, 1))
    if form.square:
        pairs = {(side, side) for side in rows}
    elif len(rows) * len(cols) <= _FEW_SHAPES:
        pairs = set(product(rows, cols))
    else:
        pairs = {*zip(rows, cols, strict=True), *zip(rows, reversed(cols), strict=True)}
    shapes = {maker.shape(*pair) for pair in pairs} - {maker.shape(MAX_SIDE, MAX_SIDE)}
    return sorted(shapes, key=lambda each: (each[0] * each[1], each))


@only_legal
def across_sizes(form: InputForm, seed: int) -> Iterator[Named]:
    """Yield a random input of each of the sizes to try, and others too where those are very few."""
    maker, shapes = Maker(form, seed, 6), sizes_to_try(form, seed)
    own = cycle(form.patterns)
    for shape in shapes:
        few = len(shapes) <= _FEW_LENGTHS // 4
        for name in ("random", "blocks", "nearly-solid") if few else [next(own, "random")]:
            yield name, (maker.structured(name, shape),)


@only_legal
def of_shapes(form: InputForm, seed: int, shapes: Iterable[Shape]) -> Iterator[Named]:
    """Yield an input of some pattern for each of these sizes."""
    maker = Maker(form, seed, 5)
    for shape in shapes:
        yield "mixed", (maker.any_pattern(shape),)


@only_legal
def largest(form: InputForm, seed: int) -> Iterator[Named]:
    """Yield inputs of the greatest sizes that the form allows."""
    maker = Maker(form, seed, 2)
    maker.longest_lists = True
    most, least = maker.lengths[-1], maker.lengths[0]
    shape = maker.shape(most, most)
    yield (
        "largest-random",
        tuple(maker.structured("random", shape, max(1, most // 2)) for _ in range(5 if form.several else 1)),
    )
    maker.longest_lists = False  # They are slow to make, and one is enough to time a program.
    yield "largest-solid", (maker.painted(np.ones(shape, bool), most),)
    yield "largest-chessboard", (maker.painted(checker(*shape), max(1, most // 3)),)
    for name in form.patterns or ["square-in-the-last-corner"]:
        yield f"largest-{name}", (maker.structured(name, shape, min(most, 8)),)
    for name, thin in (("longest-wide", maker.shape(least, most)), ("longest-tall", maker.shape(most, least))):
        if thin != shape and not form.square:
            yield name, (maker.structured("random", thin),)


def cases_in(form: InputForm, text: str) -> Cases:
    """Return the cases of a text, or none unless it is a legal input of this form."""
    blank = Board.blank(1, 1, form.symbols)
    try:
        boards = read_text(text, Hints(form=form)).sheet.boards
        fitted = [reconciled(blank, each) for each in boards]
    except GridError:
        return ()
    cases = tuple(Board(cells, like.symbols, each.fields) for (like, cells), each in zip(fitted, boards, strict=True))

    is_numbered = any(isinstance(rule, Numbered) for rule in form.rules)  # Then the size bounds the cells.

    def fits(board: Board) -> bool:
        is_in_range = is_numbered or all(end in form.values for end in value_range(board.cells))
        return board.symbols == form.symbols and is_in_range and is_legal(form, board)

    may_be_so_many = len(cases) == 1 or all(rule.allows_several_cases for rule in form.rules)
    return cases if may_be_so_many and all(map(fits, cases)) else ()


def read_back(form: InputForm, texts: Iterable[str]) -> Iterator[Named]:
    """Yield the cases of those texts that could have been made for this form."""
    for text in texts:
        if (cases := cases_in(form, text)) and input_text(form, cases).split() == text.split():
            yield "earlier", cases
