"""Read a layout from its words, such as `side queries; grid; queries * top left bottom right from 1`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from urllib.parse import unquote

from engine.base.errors import GridError
from engine.base.text import Text, msg, quoted
from engine.forms.layout import BARE, PLAIN, Grid, Layout, Line, Part, Repeat
from engine.forms.layout_items import (
    CORNERS,
    EDGES,
    EXTENT,
    SIZES,
    Bound,
    Item,
    Number,
    Position,
    Rectangle,
    Side,
    Word,
)
from engine.grid.board import check_size

MAX_ENTRIES = 200_000
"""The most entries that one list may have."""
_NAME = r"[^\W\d]\w*+"
PLAIN_BOUND = r"-?10{18}|-?[0-9]{1,18}|rows-1|cols-1"
"""A bound that names no other number."""
_BOUND = f"{PLAIN_BOUND}|{_NAME}"
_NUMBER = re.compile(rf"({_NAME})(?:=({_BOUND})(?:\.\.({_BOUND}))?)?")
_CHOICES = re.compile(rf"({_NAME})=(\S*\|\S*)")
_LETTERS = re.compile(rf"({_NAME})=\[(\S+)\](?:([0-9]{{1,5}})(?:\.\.([0-9]{{1,5}}))?)?")
_FIXED_SIDE = re.compile(r"(rows|cols)=([0-9]{1,9})")
_PLACE_WORDS = ("row", "col", *EDGES, *CORNERS)
_RESERVED = {"grid", "cases", "paint", "from", "across", "rising", "until", "call", "word", *SIZES, *_PLACE_WORDS}


def refusal(clause: str, reason: Text) -> GridError:
    return GridError(msg("in the form, at {clause}: {reason}", clause=quoted(clause), reason=reason))


def _unknown_word(clause: str, word: str) -> GridError:
    return refusal(clause, msg("{word} is not a word of forms", word=quoted(word)))


def clauses_of(text: str) -> list[str]:
    return [" ".join(clause.split()) for clause in text.split(";") if clause.strip()]


def parse_layout(text: str) -> Layout:
    """Return the layout that a text spells, or that it names, as `N M K` does."""
    return layout_of_clauses(clauses_of(text) or ["grid"])


def layout_of_clauses(clauses: Sequence[str]) -> Layout:
    if len(clauses) == 1 and clauses[0] in PLAIN:
        return PLAIN[clauses[0]]
    parts: list[Part] = []
    until, call = "", None
    for clause in clauses:
        first, *rest = words = clause.split()
        if first == "until" and rest:
            until = " ".join(rest)
        elif first == "call":
            call = tuple(rest)
        elif first == "grid":
            parts.append(_grid(clause, rest))
        elif "*" in words[1:2]:
            parts.append(_repeat(clause, words))
        else:
            parts.append(Line(*_items(clause, words)))
    return checked(Layout(tuple(parts), until, call))


def checked(layout: Layout) -> Layout:
    """Return the layout with its unnamed places numbered, as in `point2`, or raise if it makes no sense."""
    taken: dict[str | None, set[str]] = defaultdict(set)

    def numbered(item: Item, repeat: Repeat | None) -> list[Item]:
        names = taken[repeat.name if repeat else None]
        if isinstance(item, Position | Rectangle):
            if item.name in ("point", "box") and item.name in names:
                item = replace(item, name=next(name for n in count(2) if (name := f"{item.name}{n}") not in names))
            names.add(item.name)
        return [item]

    layout = layout.with_items(numbered)
    _check_sides(layout)
    _check_names(layout)
    return layout


def _grid(clause: str, words: Sequence[str]) -> Grid:
    sizes = {}
    for word in words:
        if not (match := _FIXED_SIDE.fullmatch(word)):
            raise _unknown_word(clause, word)
        sizes[match[1]] = int(match[2])
    check_size(sizes.get("rows", 1), sizes.get("cols", 1))
    return Grid(**sizes)


def _repeat(clause: str, words: Sequence[str]) -> Repeat:
    length = _scalar(clause, words[0])
    found = _items(clause, [word for word in words[2:] if word not in ("paint", "across")])
    items = tuple(item for item in found if not isinstance(item, Side))
    if not isinstance(length, Number) or not items or len(items) < len(found):
        raise refusal(clause, msg("a list is written like: queries * row col"))
    if "paint" in words and not (len(items) == 1 and isinstance(items[0], Position | Rectangle)):
        raise refusal(clause, msg("paint takes one place or one rectangle"))
    return Repeat(length.name, items, "paint" in words, "across" in words, None if length.low is None else length)


def _items(clause: str, words: Sequence[str]) -> list[Item]:
    origin, words = 0, list(words)
    if words[-2:] in (["from", "0"], ["from", "1"]):
        origin, words = int(words[-1]), words[:-2]
    items: list[Item] = []
    while words:
        name, _, last = words[0].rpartition(".")
        if words[0] == "rising" and items and isinstance(items[-1], Number):
            items[-1] = replace(items[-1], rising=True)
            del words[0]
        elif "=" not in words[0] and last in _PLACE_WORDS:
            items.append(place := _place(clause, name, words, origin))
            del words[: place.size]
        else:
            items.append(_scalar(clause, words.pop(0)))
    return items


def _place(clause: str, name: str, words: Sequence[str], origin: int) -> Position | Rectangle:
    bare = tuple(word.removeprefix(f"{name}.") for word in words[:4])
    if set(bare[:2]) == {"row", "col"}:
        return Position(name or "point", origin, bare[0] == "col")
    if set(bare) in (set(EDGES), set(CORNERS)) or bare == EXTENT:
        return Rectangle(name or "box", origin, bare)
    raise refusal(clause, msg("a place is row col, and a rectangle is top left bottom right or x1 y1 x2 y2"))


def bound_of(text: str) -> Bound:
    return int(text) if text.lstrip("-").isdecimal() else text


def _scalar(clause: str, word: str) -> Side | Number | Word:
    if word in ("rows", "cols", "side"):
        return Side(word)
    if word.partition("=")[0] in SIZES:
        raise refusal(clause, msg("bound the sides with a clause of their own, like: sides 2..10"))
    if match := _LETTERS.fullmatch(word):
        shortest, longest = int(match[3] or 1), int(match[4] or match[3] or 8)
        if 1 <= shortest <= longest:
            return Word(match[1], (), match[2], shortest, longest)
    elif (match := _CHOICES.fullmatch(word)) and match[2].strip("|"):
        return Word(match[1], tuple(unquote(each) for each in match[2].split("|") if each))
    elif match := _NUMBER.fullmatch(word):
        name, low, high = match.groups()
        if low is None:
            return Number(name)
        return Word(name) if low == "word" else Number(name, bound_of(low), bound_of(high or low))
    raise _unknown_word(clause, word)


def _check_sides(layout: Layout) -> None:
    """Raise unless the board's size is given once, and before the grid that needs it."""
    text, grid = str(layout), layout.grid
    if sum(isinstance(part, Grid) or (isinstance(part, Repeat) and part.paints) for part in layout.parts) > 1:
        raise refusal(text, msg("a case has one grid, or one list that paints it"))
    if layout.call is not None:
        if layout.call and len(layout.call) != len(layout.parts):
            raise refusal(text, msg("a call needs a name for every argument, or none"))
        if grid:
            return
    above = Layout(layout.parts[: layout.parts.index(grid)]) if grid else layout
    given = sorted([*above.sides, *(name for name in ("rows", "cols") if grid and getattr(grid, name))])
    if (given not in (["side"], ["cols", "rows"]) or above.sides != layout.sides) and layout != BARE:
        raise refusal(text, msg("the size must be given once, before the grid: rows cols, cols rows, or side"))


def _named(layout: Layout) -> Iterator[tuple[Item, Part]]:
    return ((item, part) for part in layout.parts if not isinstance(part, Grid) for item in part.items)


def _check_names(layout: Layout) -> None:
    """Raise unless names differ, each list has its count above it, and each bound names an earlier number."""
    lists = [part.name for part in layout.lists]
    seen: dict[str, Item] = {}
    own: dict[str, set[str]] = {name: set() for name in lists}
    for item, part in _named(layout):
        clause, known = str(part), own[part.name] if isinstance(part, Repeat) else set()
        if isinstance(part, Repeat) and layout.call is None and not isinstance(seen.get(part.name), Number):
            raise refusal(clause, msg("no earlier number is named {name}", name=quoted(part.name)))
        if item.name in (known if isinstance(part, Repeat) else seen) or lists.count(item.name) > 1:
            raise refusal(clause, msg("the name {name} is used twice", name=quoted(item.name)))
        if isinstance(part, Repeat) and part.name in _RESERVED:
            raise _unknown_word(clause, part.name)
        if isinstance(item, Position | Rectangle | Word) and item.name in SIZES:
            raise _unknown_word(clause, item.name)
        if isinstance(item, Number):
            if item.name in _RESERVED and (item.low is None or item.name not in _PLACE_WORDS):
                raise _unknown_word(clause, item.name)
            numbers = {name for name, each in seen.items() if isinstance(each, Number) and name not in lists}
            for bound in (item.low, item.high):
                if isinstance(bound, str) and bound not in {*SIZES, *numbers, *known}:
                    raise refusal(clause, msg("no earlier number is named {name}", name=quoted(bound)))
            if isinstance(item.low, int) and isinstance(item.high, int) and item.low > item.high:
                raise refusal(clause, msg("a range runs from its least to its greatest"))
            known.add(item.name)
        if isinstance(part, Line):
            seen[item.name] = item
