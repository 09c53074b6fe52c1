"""The widest form that samples suggest: their layout, with room for more than they show and no rules."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from engine.base.errors import GridError
from engine.base.text import msg
from engine.editing.edits import respelled
from engine.formats.layout_fitting import layout_for
from engine.forms.form import InputForm
from engine.forms.layout import BARE, COLS, ROWS, K, Layout, Repeat
from engine.forms.layout_items import Number, Position, Rectangle, Word
from engine.forms.sides import Sides
from engine.grid.board import INT32, Board, Notation, Sheet
from engine.grid.raster import looked_up, value_range

SIDES_UP_TO = 12
_USUAL_NUMBER, _USUAL_PLACES, _USUAL_COMMANDS = 20, 10, 20
_FEW_WORDS, _MOST_PHRASES = 6, 40
GREATEST_NUMBER = 10**18


def columns_first(form: InputForm) -> InputForm:
    swapped = form.layout.with_items(lambda item, _: [COLS if item == ROWS else ROWS if item == COLS else item])
    return replace(form, lines=swapped)


def spelled_alike(boards: Sequence[Board]) -> list[Board]:
    """Return the boards as numbers if any is, and else with one set of symbols."""
    if all(board.symbols.isdecimal() or not board.symbols for board in boards) and not all(b.symbols for b in boards):
        return [respelled(board, "") for board in boards]
    if not all(board.symbols for board in boards):
        raise GridError(msg("the samples do not have the same form"))
    symbols = "".join(dict.fromkeys(symbol for board in boards for symbol in board.symbols))
    return [
        replace(
            board,
            cells=looked_up(np.array([*map(symbols.index, board.symbols)], np.uint8), board.cells),
            symbols=symbols,
        )
        for board in boards
    ]


def _recombined(phrases: Sequence[str]) -> tuple[str, ...]:
    """Return phrases such as `E 2` and `S 1` with their words in every combination, if those are few."""
    parts = [phrase.split(" ") for phrase in phrases]
    columns = [sorted(set(column)) for column in zip(*parts, strict=False)]
    if len(set(map(len, parts))) > 1 or math.prod(map(len, columns)) > _MOST_PHRASES:
        return tuple(phrases)
    return tuple(map(" ".join, product(*columns)))


def _bounded(item: Any, values: Sequence[Any], letters: str) -> Any:
    """Return an item with room for these values and more, unless it says itself what it may be."""
    if isinstance(item, Number) and item.low is None and values:
        high = min(max(_USUAL_NUMBER, 2 * max(map(abs, values))), GREATEST_NUMBER)
        return replace(item, low=-high if min(values) < 0 else min(1, *values), high=high)
    if isinstance(item, Word) and not (item.choices or item.letters) and values:
        words, used = sorted(set(values) - {""}), set("".join(values))
        is_a_phrase = any(letter.isspace() or letter in ";|" for letter in used)  # Such as `E 2`.
        if not used:
            return item
        if is_a_phrase:
            return replace(item, choices=_recombined(words))
        if len(words) <= _FEW_WORDS and (len(words) < len(values) or max(map(len, words)) == 1):
            return replace(item, choices=tuple(words))
        among = letters if used <= set(letters) else "".join(sorted(used))
        return replace(
            item, letters=among, longest=max(map(len, words)) + 2 if among == letters else 2 * max(map(len, words))
        )
    return item


def with_bounds(layout: Layout, boards: Sequence[Board]) -> Layout:
    """Return the layout with bounds for each number, word and list, from what the samples hold."""
    lists = {repeat.name: repeat for repeat in layout.lists}

    def length(repeat: Repeat, count: Number) -> Number:
        lengths = [len(board.fields[repeat.name]) for board in boards]
        if count.low is not None:
            return count
        has_places = any(isinstance(item, Position | Rectangle) for item in repeat.items)
        usual = _USUAL_PLACES if has_places else _USUAL_COMMANDS
        points = repeat.paints and isinstance(repeat.items[0], Position)
        return replace(
            count,
            low=min([1, *lengths]),
            high="cells" if points else max([usual, *(2 * each for each in lengths)]),
        )

    def bounded(item: Any, repeat: Repeat | None) -> list[Any]:
        if repeat:
            at = repeat.items.index(item)
            values = [repeat.values_of(entry)[at] for board in boards for entry in board.fields[repeat.name]]
        elif item.name in lists:
            return [length(lists[item.name], item)]
        else:
            values = [board.fields[item.name] for board in boards if item.name in board.fields]
        return [_bounded(item, values, boards[0].symbols if boards else "")]

    layout = layout.with_items(bounded)
    if layout.call is None:
        return layout
    parts = (replace(p, count=length(p, layout.count_of(p))) if isinstance(p, Repeat) else p for p in layout.parts)
    return replace(layout, parts=tuple(parts))


def _widest_numbers(boards: Sequence[Board], separator: str) -> range:
    """Return what cells may hold if the samples' values are no rule. Two or three in a row are surely all there are."""
    ends = [end for board in boards for end in value_range(board.cells)]
    least, most = min(ends), max(ends)
    if most - least in (1, 2) and least <= 0:
        return range(least, most + 1)
    return range(min(least, 1), 1 + (min(2 * most, INT32[-1]) if most > 9 else 10 if separator else 9))


def form_of(sheets: Sequence[Sheet], boards: Sequence[Board]) -> InputForm:
    """Return the form that the samples show, with no bounds on its fields and no rules."""
    notation = max((sheet.notation or Notation() for sheet in sheets), key=lambda each: len(each.separator))
    if any(sheet.notation and sheet.notation.container != "text" for sheet in sheets):
        raise GridError(msg("the sample must be text, as a program would read it"))
    layout = layout_for(sheets[0]) if notation.layout else BARE
    layout = layout.with_items(lambda item, _: [Number(K.name) if item == K else item])
    several = any(len(sheet.boards) > 1 for sheet in sheets) and notation.case_gap is None and not layout.until
    return InputForm(
        layout,
        notation.counted or several,
        notation.separator,
        boards[0].symbols or _widest_numbers(boards, notation.separator),
        Sides(most=max(SIDES_UP_TO, *(side for board in boards for side in board.shape))),
        brackets=notation.brackets,
    )
