"""Make one board of a form, from a pattern that tends to show slips."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from engine.editing import generate
from engine.forms.field_values import with_list
from engine.forms.form import InputForm
from engine.forms.layout_items import Number
from engine.forms.legality import check_rules, free_values, has_room, is_legal
from engine.forms.rules.rule import KeptAt, RuleCase, Supply
from engine.grid.board import MAX_SIDE, Board, Cells, Shape
from engine.grid.raster import checker
from engine.stress.field_inputs import FieldMaker

if TYPE_CHECKING:
    from numpy.random import Generator

NEAR_AN_END = 3
_ATTEMPTS = 12
_Choice = TypeVar("_Choice")
_BitPattern = Callable[[Shape, int, "Generator"], Cells]
"""Takes the shape, the side of a square of interest, and the source of chance; gives 0s and 1s."""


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


_PATTERNS: dict[str, _BitPattern] = {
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
        check_rules(form)
        self.lengths, self.free = form.sizes.lengths(), free_values(form)
        self._may_clash = any(rule.stage is KeptAt.FIELDS for rule in form.rules)
        """Whether keeping one rule may undo another, so that a case is worth several attempts."""
        self._fields = FieldMaker(form.layout, self.random)
        self.longest_lists = False
        # A form's own patterns come twice as often as the usual ones.
        self.names = [*form.patterns, *_PATTERNS, *form.patterns]

    def side(self, wanted: float, axis: int = 0) -> int:
        """Return the first allowed length that is at least this, or the longest."""
        lengths = self.form.lengths(axis)
        return lengths[min(bisect_left(lengths, wanted), len(lengths) - 1)]

    def shape(self, rows: float, cols: float) -> Shape:
        """Return the nearest allowed shape that has room, or else the largest."""
        square, largest = self.form.square, (self.side(MAX_SIDE), self.side(MAX_SIDE, 1))
        while True:
            height, width = self.side(rows), self.side(rows if square else cols, 1)
            if has_room(self.form, (height, width)) or (height, width) == largest:
                return height, width
            taller = square or width == largest[1] or height < min(width, largest[0])
            rows, cols = (height + 1, width) if taller else (height, width + 1)

    def board(self, values: Cells, side: int) -> Board:
        """Return a case of about these cells that keeps the rules, with random fields. `side` is for such as K."""
        board = self._attempt(values, side)
        for _ in range(_ATTEMPTS if self._may_clash else 0):
            if is_legal(self.form, board):
                break
            board = self._attempt(values, side)
        return self.form.repair(board, self.random) if self.form.repair else board

    def _attempt(self, values: Cells, side: int) -> Board:
        form, painted = self.form, self.form.layout.painted
        cells = values.astype(np.uint8 if form.symbols else np.int32)
        if not form.layout.has_cells:
            cells[...] = 0
        case, supply = RuleCase(Board(cells, form.symbols), form.layout), Supply(self.free, self.random)
        rules = form.rules if has_room(form, case.board.shape) else ()
        for rule in (rule for rule in rules if rule.stage is KeptAt.CELLS):
            rule.keep(case, supply)
        case.board = self._fields.filled(case.board, side, self.longest_lists)
        for rule in (rule for rule in rules if rule.stage is KeptAt.FIELDS):
            rule.keep(case, supply)
        if painted and self._may_clash:
            return with_list(painted, case.board, [*dict.fromkeys(case.board.fields[painted.name])])
        return case.board

    def painted(self, bits: Cells, k: int) -> Board:
        """Give a two-colour pattern the first and the last of the values."""
        return self.board(np.where(bits, self.free[-1], self.free[0]), k)

    def one_of(self, choices: Sequence[_Choice]) -> _Choice:
        """Return any of these. numpy's own `choice` takes ten times as long, as it first makes them an array."""
        return choices[int(self.random.integers(len(choices)))]

    def drawn(self, shape: Shape, among: Sequence[int]) -> Cells:
        picks = self.random.integers(len(among), size=shape)
        return picks + among[0] if isinstance(among, range) else np.array(among)[picks]

    def structured(self, name: str, shape: Shape, k: int | None = None) -> Board:
        random, free, shortest = self.random, self.free, min(shape)
        if k is None:
            k = int(self.one_of([shortest, max(1, shortest - 1), *random.integers(1, shortest + 1, size=3)]))
            given = any(isinstance(each, Number) and each.high == "side" for each in self.form.layout.fields)
            k = self.lengths[0] if not given and self.lengths[0] > 2 else k
        k = min(k, shortest)
        if name in self.form.patterns:
            return self.board(self.form.patterns[name](shape, random), k)
        if len(free) > NEAR_AN_END and random.random() < 0.3:  # A slip at a bound shows only among values near it.
            free = free[:NEAR_AN_END] if random.random() < 0.5 else free[-NEAR_AN_END:]
        if len(free) > 2 and name == "random":
            return self.board(self.drawn(shape, free), k)
        if name == "blocks" and (len(free) > 2 or self.form.sizes.power_of):
            picks = generate.blocks(shape, 0.6, random, self.form.sizes.power_of or 2, min(len(free), 3))
            return self.board(np.array([free[0], free[len(free) // 2], free[-1]])[picks], k)
        bits = _PATTERNS[name](shape, k, random)
        if len(free) <= 2:
            return self.painted(bits ^ (random.random() < 0.5), k)
        one, other = (free[at] for at in random.choice(len(free), 2, replace=False))
        return self.board(np.where(bits, self.drawn(shape, free) if name in _ON_A_GROUND else one, other), k)

    def any_pattern(self, shape: Shape) -> Board:
        return self.structured(self.one_of(self.names), shape)

    def small_shape(self, turn: int) -> Shape:
        """Return a random size: mostly just over the least, where edge slips show; at times thin, or middling."""
        random, least = self.random, self.lengths[0]
        if self.form.sizes.power_of:
            side = self.lengths[int(random.integers(min(len(self.lengths), 6 if self.form.sizes.power_of == 2 else 4)))]
            return self.shape(side, side)
        spread = (3, 6, 3, 12, 5, 3, 60)[turn % 7]
        rows, cols = least + random.integers(spread + 1, size=2)
        if turn % 11 == 10:
            rows, cols = random.permutation([least + random.integers(2), least + random.integers(10, 40)])
        return self.shape(rows, cols)
