"""Legal inputs for a form: the edges, a seeded mix of small structured boards, and the largest."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, cycle, product
from typing import TYPE_CHECKING, Concatenate, ParamSpec

import numpy as np

from engine.base.errors import GridError
from engine.base.text import msg
from engine.editing import generate
from engine.formats.writer import row_chunks, to_text
from engine.grid.board import MAX_SIDE, Board, Brackets, Cells, Shape, Sheet
from engine.grid.raster import checker
from engine.judge.searching.field_inputs import FieldMaker
from engine.model.form import InputForm
from engine.model.layout_items import Number
from engine.model.rules import counted_values, free_values, holds_fixed_cells, impose, is_legal, open_cells

if TYPE_CHECKING:
    from numpy.random import Generator

_MOST_MISSES = 1000
_FEW_LENGTHS, _FEW_SHAPES = 64, 150
_NEAR_AN_END = 3
_Rest = ParamSpec("_Rest")
Cases = tuple[Board, ...]
Named = tuple[str, Cases]
Pattern = Callable[[Shape, int, "Generator"], Cells]
"""Takes the shape, the side of a square of interest, and the source of chance; gives 0s and 1s."""


def input_text(form: InputForm, cases: Cases) -> str:
    if form.notation.header or form.brackets:
        return to_text(Sheet(cases, form.notation))
    boards = (
        "".join(row_chunks(board, form.notation.separator, Brackets("", "", "", "\n", ""))) + "\n" for board in cases
    )
    return (f"{len(cases)}\n" if form.counted else "") + "\n".join(boards)


def _few(shape: Shape, random: Generator) -> Cells:
    cells = np.zeros(shape, np.uint8)
    cells.flat[random.integers(cells.size, size=random.integers(1, 4))] = 1
    return cells


def _planted(shape: Shape, k: int, random: Generator) -> Cells:
    """Put a nearly perfect square, of squares or of one colour, against an edge or in a corner of noise."""
    cells = generate.noise(shape, random.choice([0.1, 0.5, 0.5, 0.9]), random)
    top, left = (int(random.choice([0, side - k, side - k, int(random.integers(side - k + 1))])) for side in shape)
    corner = int(random.integers(2))
    inside = checker(k, k, corner) if random.random() < 0.75 else np.full((k, k), corner, np.uint8)
    flaws = _few((k, k), random)
    cells[top : top + k, left : left + k] = inside ^ flaws if random.random() < 0.5 else inside
    return cells


def _in_the_last_corner(shape: Shape, k: int, random: Generator) -> Cells:
    """Put a perfect chessboard at the bottom right of noise, where a loop that stops one short never looks."""
    cells = generate.noise(shape, 0.5, random)
    cells[-k:, -k:] = checker(k, k)
    return cells


def _patchwork(shape: Shape, k: int, random: Generator) -> Cells:
    """Shift whole rows and columns of a chessboard, so that neighbouring squares differ sharply."""
    rows, cols = generate.noise((shape[0], 1), 0.2, random), generate.noise((1, shape[1]), 0.2, random)
    cells: Cells = generate.noisy_chessboard(shape, 0.08, random) ^ rows ^ cols
    return cells


_PATTERNS: dict[str, Pattern] = {
    "random": lambda shape, k, random: generate.noise(shape, 0.5, random),
    "square-at-an-edge": _planted,
    "nearly-solid": lambda shape, k, random: _few(shape, random),
    "sparse": lambda shape, k, random: generate.noise(shape, random.choice([0.1, 0.2, 0.3]), random),
    "nearly-chessboard": lambda shape, k, random: checker(*shape) ^ _few(shape, random),
    "blocks": lambda shape, k, random: generate.blocks(shape, 0.6, random),
    "patchwork": _patchwork,
    "noisy-chessboard": lambda shape, k, random: generate.noisy_chessboard(shape, 0.2, random),
    "crosses": lambda shape, k, random: generate.presses(shape, 2 / (shape[0] * shape[1] + 2), random),
    "square-in-the-last-corner": _in_the_last_corner,
    "speckled": lambda shape, k, random: generate.noise(shape, 0.5, random),
    "lines": lambda shape, k, random: (
        generate.noise((shape[0], 1), 0.3, random) | generate.noise((1, shape[1]), 0.2, random)
    ),
}
_ON_A_GROUND = ("nearly-solid", "sparse", "speckled")
"""Where cells have many values, these patterns put any of them on a ground of one. The others use just two."""


class Maker:
    """Makes boards of one form from one stream of chance."""

    def __init__(self, form: InputForm, *seed: int) -> None:
        self.form, self.random = form, np.random.default_rng([abs(part) for part in seed])
        self.lengths, self.free, self._counted = form.sides.lengths(), free_values(form), counted_values(form)
        self._fields = FieldMaker(form.layout, self.random)
        self.longest_lists = False
        # A form's own patterns come twice as often as the usual ones.
        self.names = [*form.patterns, *_PATTERNS, *form.patterns]

    def side(self, wanted: float, axis: int = 0) -> int:
        """Return the first allowed length that is at least this, or the longest."""
        lengths = self.form.lengths(axis)
        return lengths[min(bisect_left(lengths, wanted), len(lengths) - 1)]

    def has_room(self, shape: Shape) -> bool:
        """Say whether a board of this shape can hold the fixed cells, and the symbols that must occur."""
        form = self.form
        inside = max(0, shape[0] - 2) * max(0, shape[1] - 2) if form.border else shape[0] * shape[1]
        placed = Counter(map(form.value_of, form.fixed.values()))
        needed = sum(max(0, times.start - placed[value]) for value, times in self._counted.items())
        return holds_fixed_cells(form, shape) and inside >= needed + (0 if form.border else len(form.fixed))

    def shape(self, rows: float, cols: float) -> Shape:
        """Return the nearest allowed shape that has room, or else the largest."""
        square, largest = self.form.square, (self.side(MAX_SIDE), self.side(MAX_SIDE, 1))
        while True:
            height, width = self.side(rows), self.side(rows if square else cols, 1)
            if self.has_room((height, width)) or (height, width) == largest:
                return height, width
            taller = square or width == largest[1] or height < min(width, largest[0])
            rows, cols = (height + 1, width) if taller else (height, width + 1)

    def board(self, values: Cells, side: int) -> Board:
        """Return a case of these cells that keeps the rules, with random fields. `side` is for a field such as K."""
        form = self.form
        cells = values.astype(np.uint8 if form.symbols else np.int32)
        if not form.layout.grid and not form.layout.painted:
            cells[...] = 0
        if self.has_room(shape := (cells.shape[0], cells.shape[1])):
            impose(form, cells)
            if self._counted:
                self._scatter(cells, np.flatnonzero(open_cells(form, shape)))
        board = self._fields.filled(Board(cells, form.symbols), side, self.longest_lists)
        return form.repair(board, self.random) if form.repair else board

    def _scatter(self, cells: Cells, places: Cells) -> None:
        """Put each counted value into as many of these places as it may have."""
        there = {value: int(np.count_nonzero(cells == value)) for value in self._counted}
        wanted = [value for value, times in self._counted.items() for _ in range(times.start - there[value])]
        for value, times in self._counted.items():
            spare = min(times[-1] - max(times.start, there[value]), len(places) - len(wanted))
            if spare > 0:
                wanted += [value] * int((spare + 1) * self.random.random() ** 2)  # Mostly few.
        wanted = wanted[: len(places)]
        cells.flat[places[self.random.choice(len(places), len(wanted), replace=False)]] = wanted

    def painted(self, bits: Cells, k: int) -> Board:
        """Give a two-colour pattern the first and the last of the values."""
        return self.board(np.where(bits, self.free[-1], self.free[0]), k)

    def drawn(self, shape: Shape, among: Sequence[int]) -> Cells:
        picks = self.random.integers(len(among), size=shape)
        return picks + among[0] if isinstance(among, range) else np.array(among)[picks]

    def structured(self, name: str, shape: Shape, k: int | None = None) -> Board:
        random, free, shortest = self.random, self.free, min(shape)
        if k is None:
            k = int(random.choice([shortest, max(1, shortest - 1), *random.integers(1, shortest + 1, size=3)]))
            given = any(isinstance(each, Number) and each.high == "side" for each in self.form.layout.fields)
            k = self.lengths[0] if not given and self.lengths[0] > 2 else k
        k = min(k, shortest)
        if name in self.form.patterns:
            return self.board(self.form.patterns[name](shape, random), k)
        if len(free) > _NEAR_AN_END and random.random() < 0.3:  # A slip at a bound shows only among values near it.
            free = free[:_NEAR_AN_END] if random.random() < 0.5 else free[-_NEAR_AN_END:]
        if len(free) > 2 and name == "random":
            return self.board(self.drawn(shape, free), k)
        if name == "blocks" and (len(free) > 2 or self.form.sides.power_of):
            picks = generate.blocks(shape, 0.6, random, self.form.sides.power_of or 2, min(len(free), 3))
            return self.board(np.array([free[0], free[len(free) // 2], free[-1]])[picks], k)
        bits = _PATTERNS[name](shape, k, random)
        if len(free) <= 2:
            return self.painted(bits ^ (random.random() < 0.5), k)
        one, other = (free[at] for at in random.choice(len(free), 2, replace=False))
        return self.board(np.where(bits, self.drawn(shape, free) if name in _ON_A_GROUND else one, other), k)

    def any_pattern(self, shape: Shape) -> Board:
        return self.structured(str(self.random.choice(self.names)), shape)

    def small_shape(self, turn: int) -> Shape:
        """Return a random size: mostly just over the least, where edge slips show; at times thin, or middling."""
        random, least = self.random, self.lengths[0]
        if self.form.sides.power_of:
            side = self.lengths[int(random.integers(min(len(self.lengths), 6 if self.form.sides.power_of == 2 else 4)))]
            return self.shape(side, side)
        spread = (3, 6, 3, 12, 5, 3, 60)[turn % 7]
        rows, cols = least + random.integers(spread + 1, size=2)
        if turn % 11 == 10:
            rows, cols = random.permutation([least + random.integers(2), least + random.integers(10, 40)])
        return self.shape(rows, cols)


def _only_legal(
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


@_only_legal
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
    if len(maker.free) > _NEAR_AN_END:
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


@_only_legal
def mix(form: InputForm, seed: int) -> Iterator[Named]:
    """Yield small inputs of each pattern in turn, without end."""
    maker = Maker(form, seed, 1)
    names = maker.names
    for turn in count():
        name = names[turn % len(names)]
        others = int(maker.random.choice([0, 1, 2, 4, 11])) if form.several else 0
        more = [maker.any_pattern(maker.small_shape(turn + case)) for case in range(others)]
        yield name, (maker.structured(name, maker.small_shape(turn)), *more)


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


@_only_legal
def across_sizes(form: InputForm, seed: int) -> Iterator[Named]:
    """Yield a random input of each of the sizes to try, and others too where those are very few."""
    maker, shapes = Maker(form, seed, 6), sizes_to_try(form, seed)
    own = cycle(form.patterns)
    for shape in shapes:
        few = len(shapes) <= _FEW_LENGTHS // 4
        for name in ("random", "blocks", "nearly-solid") if few else [next(own, "random")]:
            yield name, (maker.structured(name, shape),)


@_only_legal
def of_shapes(form: InputForm, seed: int, shapes: Iterable[Shape]) -> Iterator[Named]:
    """Yield an input of some pattern for each of these sizes."""
    maker = Maker(form, seed, 5)
    for shape in shapes:
        yield "mixed", (maker.any_pattern(shape),)


@_only_legal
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
