"""Say what the numbers of a sketch's lines are: sides, counts, places or amounts."""

from collections.abc import Iterator
from itertools import takewhile

from engine.formats.parsing.headers import separator_under_header
from engine.formats.parsing.place_guessing import PlaceItem, guess_items, number_names, places_in
from engine.formats.parsing.rows import fields
from engine.formats.parsing.sketches import LineGroup, Sketch
from engine.forms.layout import COLS, Grid, K, Layout, Line, Part, Repeat
from engine.forms.layout_items import Item, Number, Position, Rectangle


def _has_a_place_in_the_header(sketch: Sketch, counted: bool) -> bool:
    """Say whether the two numbers after the sides may be a place.

    Any two small amounts would fit, so there must be a sign of it: a 0, more numbers after them, or counted cases.
    """
    counts, pair = {block.count_at for block in sketch.below}, sketch.header[2:4]
    is_free = len(sketch.sides) == len(pair) == 2 and not sketch.lead and counts.isdisjoint((2, 3))
    return is_free and (0 in pair or len(sketch.header) > 4 or counted)


def _header(sketch: Sketch, like: Position | None, counted: bool, names: Iterator[str]) -> list[Item | None]:
    """Return an item for each number of the header. None stands for a list's count, or for the rest of a place."""
    counts = {block.count_at for block in sketch.below}
    header: list[Item | None] = [*(Number(next(names)) for _ in range(sketch.lead)), *sketch.sides]
    if _has_a_place_in_the_header(sketch, counted):
        first, *_ = guess_items([[*map(str, sketch.header[2:4])]], sketch.shape, like, number_names(), listed=False)
        header += [first, None] if isinstance(first, Position) else []
    if len(sketch.sides) == 2 and len(sketch.header) == 3 and not sketch.lead and 2 not in counts:
        return [*header, K]
    return header + [None if at in counts else Number(next(names)) for at in range(len(header), len(sketch.header))]


def _numbers_the_entries(block: LineGroup, sketch: Sketch) -> bool:
    """Say whether each line of a list begins with the number of an entry of an earlier list, and so with no place."""
    earlier = [each for each in takewhile(lambda each: each is not block, sketch.below) if each.count_at is not None]
    firsts = {entry[0] for entry in block.entries}
    numbers = ({str(number + 1) for number in range(len(each.entries))} for each in earlier)
    return block.count_at is not None and len(firsts) > 1 and firsts in numbers


def _layout(sketch: Sketch, origin: int | None, counted: bool) -> Layout | None:
    """Return the sketch's layout, with places counted from `origin`; or None if too little speaks for it."""
    names, taken = number_names(), set[str]()
    like = None if origin is None else Position(origin=origin, columns_first=sketch.sides[0] == COLS)
    header = _header(sketch, like, counted, names)
    parts: list[Part] = []
    placed = False
    for block in [*sketch.above, None, *sketch.below]:
        if block is None:
            parts += [sketch.grid] if sketch.grid else []
            continue
        is_one_pair = sketch.grid and block.count_at is not None and [*map(len, block.entries)] == [2]
        own = None if is_one_pair or _numbers_the_entries(block, sketch) else like
        items = guess_items(block.entries, sketch.shape, own, names, listed=block.count_at is not None)
        kind = {Position: "points", Rectangle: "boxes"}.get(type(items[0]), "lines")
        telling = kind != "lines" and not {token for entry in block.entries for token in entry[: items[0].size]} <= {
            "0",
            "1",
        }
        if block.row_like and not (telling and (kind == "boxes" or len(block.entries) > 1)):
            return None
        if block.count_at is None:
            parts.append(Line(*items))
        else:
            taken.add(name := kind if kind not in taken else f"{kind}{len(taken) + 1}")
            paints = not sketch.grid and kind != "lines" and len(items) == 1 and not Layout(tuple(parts)).painted
            if block.count_at == -1:
                parts.append(Line(Number(name)))
            else:
                header[block.count_at] = Number(name)
            parts.append(Repeat(name, items, paints, block.across))
        placed |= telling
    return Layout((Line(*filter(None, header)), *parts)) if sketch.grid or placed else None


def _numbers_in_places(layout: Layout) -> int:
    items = (item for part in layout.parts if not isinstance(part, Grid) for item in part.items)
    return sum(item.size for item in items if isinstance(item, Position | Rectangle))


def _kinds_under_places(sketch: Sketch, layout: Layout) -> int:
    """Count the different cells under the places that are in no list. A start and a goal mostly lie on the same."""
    lines = [part for part in layout.parts[1:] if isinstance(part, Line) and isinstance(part.items[0], PlaceItem)]
    loose = [block.entries[0] for block in sketch.blocks if block.count_at is None]
    if not sketch.body or len(lines) != len(loose):
        return 1
    places = [
        place for line, own in zip(lines, loose, strict=True) for place in places_in(line.items, own, sketch.shape)
    ]
    separator = separator_under_header(sketch.body, sketch.shape[1])
    return len({tuple(fields(sketch.body[row].text, separator)[col : col + 1]) for row, col, *_ in places}) or 1


def layouts_of(sketch: Sketch, counted: bool) -> list[Layout]:
    """Return the sketch's layout for each origin that its places may count from, the likeliest first.

    That is the one that finds the most places, and then the one whose places lie on the fewest kinds of cell.
    Among equals, a list most likely counts from 1, and a single place from 0.
    """
    listed = any(block.count_at is not None and not block.across for block in sketch.below)
    may_have_places = sketch.blocks or _has_a_place_in_the_header(sketch, counted)
    origins = (1, 0, None) if listed else (0, 1, None) if may_have_places else (None,)
    layouts = filter(None, (_layout(sketch, origin, counted) for origin in origins))
    return sorted(layouts, key=lambda each: (-_numbers_in_places(each), _kinds_under_places(sketch, each)))
