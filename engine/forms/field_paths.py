"""Name one item of a layout, as in `k` or `moves.a`; get its values from a board; and say in words where it stands."""

from typing import Any

from engine.base.text import Words, msg
from engine.forms.layout import Layout, Line, Repeat
from engine.forms.layout_items import Datum, Number, Position, Rectangle
from engine.grid.board import Fields


def items_by_path(layout: Layout) -> dict[str, Datum]:
    """Return every item that has values. The path of a list's item is the list's name, a dot, and its own."""
    found: dict[str, Datum] = {}
    for field in layout.fields:
        if isinstance(field, Repeat):
            found |= {f"{field.name}.{item.name}": item for item in field.items}
        else:
            found[field.name] = field
    return found


def list_of(layout: Layout, path: str) -> Repeat | None:
    """Return the list that a path names or leads into."""
    return next((each for each in layout.lists if each.name == path.partition(".")[0]), None)


def column_of(repeat: Repeat, path: str) -> int:
    return [item.name for item in repeat.items].index(path.partition(".")[2])


def values_at(layout: Layout, fields: Fields, path: str) -> list[Any]:
    """Return a field's one value, or an item's value in each entry. A list's own path gives its length."""
    if not (repeat := list_of(layout, path)):
        return [fields[path]]
    if path == repeat.name:
        return [len(fields[path])]
    at = column_of(repeat, path)
    return [repeat.values_of(entry)[at] for entry in fields[repeat.name]]


def list_in_words(layout: Layout, repeat: Repeat) -> Words:
    if layout.call:
        return repeat.name
    return msg("the list") if len(layout.lists) == 1 else msg("list {n}", n=layout.lists.index(repeat) + 1)


def _in_a_list(layout: Layout, repeat: Repeat, path: str) -> Words:
    name = list_in_words(layout, repeat)
    if path == repeat.name:
        return msg("The length of {list}", list=name)
    item = repeat.items[at := column_of(repeat, path)]
    if isinstance(item, Rectangle):
        return msg("Each rectangle of {list}", list=name)
    if len(repeat.items) == 1 and not isinstance(item, Position):
        return msg("Each entry of {list}", list=name)
    first = 1 + sum(each.size for each in repeat.items[:at])
    if not isinstance(item, Position):
        return msg("Value {n} of each entry of {list}", n=first, list=name)
    if sum(isinstance(each, Position) for each in repeat.items) == 1:
        return msg("Each place of {list}", list=name)
    return msg("The place at value {n} of each entry of {list}", n=first, list=name)


def in_words(layout: Layout, path: str) -> Words:
    """Return the subject of a sentence about an item. Inferred names such as `a` would tell the user nothing."""
    if repeat := list_of(layout, path):
        return _in_a_list(layout, repeat, path)
    at, line = next(
        (at, part)
        for at, part in enumerate(layout.parts)
        if isinstance(part, Line) and path in (item.name for item in part.items)
    )
    if layout.call is not None:
        return path if layout.call else msg("Argument {n}", n=at + 1)
    item = items_by_path(layout)[path]
    is_above = all(isinstance(part, Line) for part in layout.parts[:at])
    where = msg("line {n}", n=at + 1) if is_above else msg("the last line") if line is layout.parts[-1] else path
    first = 1 + sum(each.size for each in line.items[: line.items.index(item)])
    if isinstance(item, Position | Rectangle):
        if sum(isinstance(each, Position | Rectangle) for each in line.items) == 1:
            return msg("The place on {line}", line=where)
        return msg("The place at value {n} of {line}", n=first, line=where)
    if isinstance(item, Number):
        return msg("Number {n} of {line}", n=first, line=where)
    return msg("The word on {line}", line=where)
