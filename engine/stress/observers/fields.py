"""What the samples show of the numbers, places and lists beside the board."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from engine.base.text import Words, msg
from engine.formats.parsing.place_guessing import HEADINGS
from engine.forms.field_paths import items_by_path, list_of, values_at
from engine.forms.layout import Line
from engine.forms.layout_items import CORNERS, Number, Position, Rectangle, Word
from engine.forms.rules.numbers import AtMost, LengthOf, NumberRule, Rising, Within
from engine.forms.rules.places import AlsoOnBoard, Distinct, PlaceReading, Thick, Under
from engine.forms.rules.rule import Rule, RuleCase, Together
from engine.forms.rules.symbols import Count
from engine.stress.observers.samples import GREATEST_CODE, Candidate, Samples
from engine.stress.sample_form import GREATEST_NUMBER

_PLACE_NAMES = re.compile(r"(\w*)(r|row|x|i)(\w*) \1(c|col|column|y|j)\3", re.IGNORECASE)
_SELDOM = 0.25
"""What would happen by chance less often than this is taken for a rule."""


def _longest(samples: Samples, path: str) -> int:
    return max(len(values_at(samples.layout, board.fields, path)) for board in samples.boards)


def _named_places(samples: Samples, scalars: Sequence[str]) -> Iterator[Rule]:
    """Yield the bounds of two arguments in a row, such as `sr` and `sc`, that are a row and a column."""
    for row, col in pairwise(scalars) if samples.layout.call else ():
        if _PLACE_NAMES.fullmatch(f"{row} {col}"):
            words = msg("{row} and {col} are a place on the board.", row=row, col=col)
            yield Together((Within(row, 0, "rows-1"), Within(col, 0, "cols-1")), words)


def _bounds(samples: Samples, path: str) -> Iterator[Candidate]:
    """Yield a number's bounds and order. A small one may be a code, such as a heading, so it is not to grow."""
    values = samples.values(path)
    least, most = min(values), max(values)
    usual = Within(path, min(1, least), most)
    if max(-least, most) <= GREATEST_CODE:
        yield Candidate(usual)
    if max(-least, most) <= GREATEST_NUMBER:
        yield Candidate(Within(path, least, most), is_likely=False)
    if not list_of(samples.layout, path):
        return
    longest, span = _longest(samples, path), most - min(1, least) + 1
    if longest > 2 and samples.keep(Rising(path)):
        yield Candidate(Rising(path), most > longest)  # 1, 2, 3 is how an author numbers things.
    elif longest > 1:
        by_chance = math.prod(1 - each / span for each in range(min(longest, 100)))
        yield Candidate(Distinct((path,)), by_chance < _SELDOM and span > HEADINGS)


def _relations(samples: Samples, numbers: Sequence[str], scalars: Sequence[str]) -> Iterator[Candidate]:
    layout, sides = samples.layout, {min(board.shape) for board in samples.boards}
    for path in numbers:
        most, own = max(samples.values(path)), list_of(layout, path)
        is_k = scalars == [path] and most > 1
        yield Candidate(
            AtMost(path, "side"), is_k or (most in sides and most > 4) or (not own and most > GREATEST_CODE)
        )
        for other in layout.lists[: layout.lists.index(own)] if own else ():
            is_first = own and path == f"{own.name}.{own.items[0].name}"
            yield Candidate(AtMost(path, other.name), bool(is_first))
    for part in layout.parts:
        pair = [item.name for item in part.items if item.name in scalars] if isinstance(part, Line) else []
        if len(pair) == 2:
            yield Candidate(AtMost(*pair))
    if len(scalars) == 1 and samples.has_kinds and len(samples.names) > 2:
        # The number may say how many cells of one kind to choose. That takes brute force, so such cells stay few.
        name = max(samples.names, key=lambda each: (each.isdecimal() and int(each), samples.names.index(each)))
        if samples.keep(chosen := AtMost(scalars[0], f"count {name}")):
            yield Candidate(chosen)
            most = max(tally[name] for tally in samples.tallies)
            yield from [] if name in samples.rare else [Candidate(Count(name, range(1, 2 * most + 1)))]


def _under(samples: Samples, path: str, reading: PlaceReading) -> Under | None:
    """Return what the cells under a place have in common."""
    seen: set[str] = set()
    for case in (RuleCase(board, samples.layout) for board in samples.boards):
        for box in reading.boxes(case, path):
            seen.update(map(case.board.spell, np.unique(case.cells[box.slices]).tolist()))
            if len(seen) == len(samples.names) or (samples.empty in seen and len(seen) > 1 and not samples.has_kinds):
                return None
    if samples.has_kinds or seen == {samples.empty}:
        return Under((path,), tuple(sorted(seen)), reading=reading)
    return Under((path,), (samples.empty,), True, reading) if samples.empty and samples.empty not in seen else None


def _unders(samples: Samples, paths: Sequence[str], reading: PlaceReading) -> list[Rule]:
    """Return a rule for each kind of cell, with all the places that lie on it."""
    alike: dict[tuple[Sequence[str], bool], list[str]] = {}
    for path in paths:
        if samples.layout.grid and (rule := _under(samples, path, reading)):
            alike.setdefault((rule.names, rule.avoids), []).append(path)
    return [Under(tuple(own), *kind, reading) for kind, own in alike.items()]


def _other_readings(samples: Samples, paths: Sequence[str], origin: int) -> Iterator[Candidate]:
    """Yield what makes an input legal under each other reading that the samples allow.

    Where the layout has all places on empty cells, another reading must do so too.
    """
    on_empty_cells = Under(tuple(paths), (samples.empty or "",))
    is_telling = samples.has_kinds and _unders(samples, paths, PlaceReading()) == [on_empty_cells]

    def rules_of(reading: PlaceReading) -> list[Rule]:
        if not samples.keep(on_board := AlsoOnBoard(tuple(paths), reading)):
            return []
        unders = _unders(samples, paths, reading)
        return [] if is_telling and unders != [replace(on_empty_cells, reading=reading)] else [on_board, *unders]

    def under_each(readings: Sequence[PlaceReading], words: Words) -> Iterator[Candidate]:
        rules = [rule for reading in readings for rule in rules_of(reading)]
        is_implied = samples.form.square and rules == [AlsoOnBoard(tuple(paths), PlaceReading(swapped=True))]
        if rules and not is_implied:
            yield Candidate(Together(tuple(rules), words))

    other = 1 - origin
    yield from under_each(
        [PlaceReading(other), PlaceReading(other, swapped=True)],
        msg("Places are legal whether they count from 0 or from 1, as the samples allow both."),
    )
    yield from under_each(
        [PlaceReading(swapped=True)],
        msg("Places are legal whether the row or the column comes first, as the samples allow both."),
    )


def _places(samples: Samples) -> Iterator[Candidate]:
    items = items_by_path(samples.layout)
    points, boxes = samples.paths_of(Position), samples.paths_of(Rectangle)
    yield from map(Candidate, _unders(samples, [*points, *boxes], PlaceReading()))
    if len(points) > 1 and samples.keep(Distinct(tuple(points))):
        yield Candidate(Distinct(tuple(points)))
    else:
        is_painted = samples.layout.painted is not None
        yield from (Candidate(Distinct((path,))) for path in points if list_of(samples.layout, path) and not is_painted)
    for path in boxes:
        yield Candidate(Thick((path,)))
        yield from [Candidate(Distinct((path,)))] if _longest(samples, path) > 1 else []
    counted = {
        path: item.origin
        for path, item in items.items()
        if path in (*points, *boxes)
        and isinstance(item, Position | Rectangle)
        and not (isinstance(item, Rectangle) and item.order[0] in CORNERS)
    }
    if len(set(counted.values())) == 1:
        yield from _other_readings(samples, [*counted], *set(counted.values()))


def field_rules(samples: Samples) -> Iterator[Candidate]:
    numbers = samples.paths_of(Number)
    scalars = [path for path in numbers if not list_of(samples.layout, path)]
    words = [path for path in samples.paths_of(Word) if not list_of(samples.layout, path)]
    lengths = [rule for pair in product(scalars, words) if samples.keep(rule := LengthOf(*pair))]
    named = [*filter(samples.keep, _named_places(samples, scalars))]
    yield from map(Candidate, [*lengths[:1], *named])
    settled = (*lengths[:1], *(part for rule in named for part in rule.parts))
    explained = {rule.path for rule in settled if isinstance(rule, NumberRule)}
    numbers, scalars = ([path for path in paths if path not in explained] for paths in (numbers, scalars))
    for path in numbers:
        yield from _bounds(samples, path)
    for repeat in samples.layout.lists:
        counts = samples.values(repeat.name)
        yield Candidate(Within(repeat.name, min(counts), max(counts)), is_likely=False)
    yield from _relations(samples, numbers, scalars)
    yield from _places(samples)
