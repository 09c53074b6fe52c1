"""Guess which numbers of a line are places or rectangles, and name the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, combinations, count, product

from engine.formats.parsing.cases_by_layout import is_integer
from engine.forms.layout_items import CORNERS, EXTENT, Datum, Item, Number, Position, Rectangle, Word, is_on_board
from engine.grid.board import Box, Point, Shape, box_of

Entries = Sequence[Sequence[str]]
PlaceItem = Position | Rectangle
_LOOKED_AT = 200
HEADINGS = 4
_KINDS = {"0", "1", "2", "3"}


def number_names() -> Iterator[str]:
    """Yield a, b, c and so on. Not k, which is the third number of a header."""
    yield from "abcdefghij"
    yield from (f"n{number}" for number in count(11))


def _read(item: PlaceItem, entries: Entries, at: int, shape: Shape) -> list[Point | Box]:
    """Return the item's value in each entry, from this token on; or none if any of them is off the board."""
    shares = [entry[at : at + item.size] for entry in entries[:_LOOKED_AT]]
    if not all(len(share) == item.size and all(map(is_integer, share)) for share in shares):
        return []
    places = [item.decode([*map(int, share)], shape) for share in shares]
    return places if all(is_on_board(place, shape) for place in places) else []


def _rectangle(entries: Entries, at: int, shape: Shape, origin: int) -> list[PlaceItem]:
    for item in (Rectangle(origin=origin), Rectangle(order=CORNERS)):
        if _read(item, entries, at, shape):
            return [item]
    # Almost any small numbers fit as a corner and a size, so these must also lie apart, as pieces do.
    boxes = [*map(box_of, _read(item := Rectangle(origin=origin, order=EXTENT), entries, at, shape))]
    return [item] if len(boxes) > 2 and not any(one.overlap(other) for one, other in combinations(boxes, 2)) else []


def _may_be_places(places: Sequence[Point | Box], is_second: bool) -> bool:
    """Say whether a list's pairs look like places, and not like a heading or a switch beside an amount."""
    greatest = min(max(place[axis] for place in places) for axis in (0, 1))
    if is_second:
        return greatest >= HEADINGS
    return len(places) < 3 or (
        2 * len(set(places)) > len(places) + 1 and (greatest > 1 or len(set(places)) == len(places))
    )


def _points(entries: Entries, at: int, shape: Shape, like: Position, listed: bool) -> list[PlaceItem]:
    """Return two places or one. On one line, all give their row and their column in the same order."""
    for number, item in product((2, 1), (like, replace(like, columns_first=not like.columns_first))):
        columns = [_read(item, entries, at + 2 * each, shape) for each in range(number)]
        if all(each and (not listed or _may_be_places(each, each is not columns[0])) for each in columns):
            return [item] * number
    return []


def _places(entries: Entries, shape: Shape, like: Position, listed: bool) -> tuple[int, list[PlaceItem]]:
    """Return the places of these lines, and how many tokens stand before them: none, or the entry's kind."""
    if not listed:
        return 0, _points(entries, 0, shape, like, listed) if len(entries[0]) <= 4 else []
    kinds = {entry[0] for entry in entries}
    is_named = not any(map(is_integer, kinds))
    may_be_a_kind = is_named or (kinds <= _KINDS and len(kinds) < len(entries))
    for at in ((1, 0) if len(kinds) <= 2 < len(entries) else (0, 1)) if may_be_a_kind else (0,):
        if boxes := _rectangle(entries, at, shape, like.origin):
            return at, boxes
    return int(is_named), _points(entries, int(is_named), shape, like, listed)


def guess_items(
    entries: Entries, shape: Shape, like: Position | None, names: Iterator[str], listed: bool
) -> list[Datum]:
    """Return items for lines that all have as many tokens. Places come first or after a kind.

    Places have the origin of `like`, and its order of row and column is tried first. If it is None, no places are
    looked for. Four numbers are taken for a rectangle in a list, and for a start and a goal on a line of their own.
    A longer line of its own gets no places, as they could stand anywhere in it.
    """

    def plain(columns: range) -> list[Datum]:
        numeric = (all(is_integer(entry[column]) for entry in entries) for column in columns)
        return [Number(next(names)) if each else Word(next(names)) for each in numeric]

    at, places = _places(entries, shape, like, listed) if like else (0, [])
    return [*plain(range(at)), *places, *plain(range(at + sum(each.size for each in places), len(entries[0])))]


def places_in(items: Sequence[Item], tokens: Sequence[str], shape: Shape) -> list[Point | Box]:
    """Return the places and rectangles that one line holds."""
    starts = accumulate((item.size for item in items), initial=0)
    found = (
        _read(item, [tokens], at, shape) for item, at in zip(items, starts, strict=False) if isinstance(item, PlaceItem)
    )
    return [place for each in found for place in each]
