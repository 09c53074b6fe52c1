"""Make a failing input smaller and plainer, while it stays legal and keeps its verdict.

Every move offers strictly simpler inputs in a fixed order, and the first that still fails is taken. So shrinking
ends, and the same failure always shrinks to the same board.
"""

import operator
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice, product

import numpy as np

from engine.base.progress import reporting
from engine.editing.edits import cropped, spliced
from engine.editing.moving_places import followed
from engine.forms.form import InputForm
from engine.forms.layout_items import Number
from engine.forms.legality import counted_values, free_values, has_room, is_legal, mended
from engine.grid.board import Board, Box, Shape
from engine.judge.process import Verdict
from engine.judge.subject import Cases
from engine.judge.trial import Trial
from engine.stress.making import Maker
from engine.stress.simpler_fields import halvings, plainer_fields, shorter_lists
from engine.stress.trials import Examiner, fingerprint

_SHAKEN_TRIES = 160
_FRESH_TRIES = 100
_SMALL = 400
"""A board of more cells that breaks a time or memory limit does so by its size, so only its size is shrunk."""
_MOST_BLOCKS = 300
_SHARES = 0.25, 0.5, 0.7, 0.85
"""The new boards that are tried in place of a large one have these fractions of its sides."""


def _scaled(form: InputForm, board: Board, change: Callable[[int], int]) -> Board:
    """Change the numbers that the side bounds, such as K, to keep pace with a cut."""
    names = [each.name for each in form.layout.fields if isinstance(each, Number) and each.high == "side"]
    return board.with_fields({**board.fields, **{name: change(board.fields[name]) for name in names}})


def _share_of(share: float, number: int) -> int:
    return int(number * share)


def _every_other(board: Board, row: int, col: int, base: int) -> Board:
    def move(box: Box) -> Box:
        return box.coarse(base)

    return followed(board.with_cells(np.ascontiguousarray(board.cells[row::base, col::base])), move)


def _fewer_cases(cases: Cases) -> Iterator[Cases]:
    for size in range(1, min(3, len(cases))):
        yield from islice(combinations(cases, size), 40)
    if len(cases) > 3:
        for chunk in halvings(len(cases) // 2):
            yield from (cases[:start] + cases[start + chunk :] for start in range(0, len(cases), chunk))


class Shrinker:
    def __init__(self, examiner: Examiner, failure: Trial, seed: int, deadline: float) -> None:
        self.examiner, self.seed, self.deadline = examiner, seed, deadline
        self.form, self.lengths = examiner.form, [examiner.form.lengths(axis) for axis in (0, 1)]
        self.failures = [failure]
        """The failures found so far, each simpler than the one before."""
        self._searched: set[tuple[Shape, ...]] = set()

    @property
    def cases(self) -> Cases:
        return self.failures[-1].cases

    def run(self) -> bool:
        """Shrink until nothing helps, and say whether that was reached before the deadline.

        However it ends, even by Cancel, the last of `failures` is one that a fresh process gave.
        """
        first = self.failures[0]
        if (
            not self._timed
            and (warm := self.examiner.trial(first.cases, fresh=False))
            and warm.verdict is not first.verdict
        ):
            self.examiner.go_cold()
        try:
            self._shrink()
        finally:
            borne_out = self._confirm()
        if not borne_out:
            self.examiner.go_cold()
            self._searched.clear()
            self._shrink()
        return time.monotonic() < self.deadline

    @property
    def _timed(self) -> bool:
        """Whether the failure is one of limits, which only a fresh process measures."""
        return self.failures[0].verdict in (Verdict.TLE, Verdict.MLE, Verdict.OLE)

    def _confirm(self) -> bool:
        """Run the best board in a fresh process. If it does not fail so there, drop all that warm runs proposed."""
        with reporting(None):
            last = self.examiner.confirmed(self.failures[-1])
        if last and last.verdict is self.failures[0].verdict:
            self.failures[-1] = last
            return True
        self.failures = [each for each in self.failures if each.fresh]
        return False

    def _shrink(self) -> None:
        if self.failures[0].verdict in (Verdict.TLE, Verdict.MLE):
            self._take(_fewer_cases(self.cases))
            self._take(self._for_each_case(self._ladder))
            if sum(board.cells.size for board in self.cases) > _SMALL:
                return
        moves: Sequence[Callable[[], bool]] = (
            lambda: self._take(_fewer_cases(self.cases)),
            lambda: self._take(self._for_each_case(partial(shorter_lists, self.form.layout))),
            lambda: self._take(self._for_each_case(self._corners)),
            lambda: self._take(self._cropped_alike()),
            lambda: self._take(self._for_each_case(self._thinned)),
            lambda: self._take(self._for_each_case(partial(plainer_fields, self.form.layout))),
            self._search_smaller_sizes,
            self._simplify_cells,
        )
        while any(move() for move in moves):
            pass

    def _take(self, inputs: Iterable[Cases]) -> bool:
        verdict = self.failures[0].verdict
        present = fingerprint(self.cases)  # Mending may turn an offer back into what it was made from.
        legal = (cases for cases in inputs if self._is_legal(cases) and fingerprint(cases) != present)
        failure = self.examiner.first_failure(legal, self.deadline, verdict, self._timed, alone=verdict is Verdict.TLE)
        self.failures += [failure] if failure else []
        return failure is not None

    def _is_legal(self, cases: Cases) -> bool:
        return all(board in self.cases or is_legal(self.form, board) for board in cases)

    def _replacing(self, case: int, board: Board) -> Cases:
        return (*self.cases[:case], mended(self.form, board), *self.cases[case + 1 :])

    def _for_each_case(self, move: Callable[[Board], Iterable[Board]]) -> Iterator[Cases]:
        for case, board in enumerate(self.cases):
            yield from (self._replacing(case, smaller) for smaller in move(board))

    def _ladder(self, board: Board) -> Iterator[Board]:
        """Yield top-left corners, doubling in size. Those that pass are quick, so only the last is slow."""
        maker, side = Maker(self.form, self.seed), 1
        while side < max(board.shape):
            rows, cols = maker.shape(min(side, board.shape[0]), min(side, board.shape[1]))
            if rows * cols < board.cells.size:
                share = side / max(board.shape)
                yield _scaled(self.form, cropped(board, Box(0, 0, rows, cols)), partial(_share_of, share))
            side *= 2

    def _smaller_shapes(self, shape: Shape) -> list[Shape]:
        """Return the least sizes, and those that lie 1, 2, 4… allowed lengths below this one, smallest first."""
        at = [lengths.index(side) for lengths, side in zip(self.lengths, shape, strict=True)]
        pairs = {(row, col) for row, col in product(range(3), repeat=2) if row <= at[0] and col <= at[1]}
        for less in halvings(max(at)):
            rows, cols = (max(0, index - less) for index in at)
            pairs |= {(rows, cols), (rows, at[1]), (at[0], cols)}
        shapes = {(self.lengths[0][row], self.lengths[1][col]) for row, col in pairs} - {shape}
        return sorted((each for each in shapes if self.form.allows(*each)), key=lambda each: (each[0] * each[1], each))

    def _corners(self, board: Board) -> Iterator[Board]:
        for rows, cols in self._smaller_shapes(board.shape):
            tops, lefts = ({0, spare} for spare in (board.shape[0] - rows, board.shape[1] - cols))
            for top, left in product(sorted(tops), sorted(lefts)):
                yield cropped(board, Box.at(top, left, rows, cols))

    def _cropped_alike(self) -> Iterator[Cases]:
        """Cut every case to the same place: what one case leaves behind may harm only the same cells of the next."""
        height, width = map(min, zip(*(board.shape for board in self.cases), strict=True))
        if len(self.cases) > 1 and height * width <= _SMALL:
            for rows, cols in [*self._smaller_shapes((height, width))[:4], (height, width)]:
                for top, left in np.ndindex(height + 1 - rows, width + 1 - cols):
                    box = Box.at(top, left, rows, cols)
                    if any(board.shape != box.shape for board in self.cases):
                        yield tuple(mended(self.form, cropped(board, box)) for board in self.cases)

    def _thinned(self, board: Board) -> Iterator[Board]:
        """Take lines out of the middle; or keep every other line, or any one block, of a power-sided board."""
        height, width = board.shape
        if base := self.form.sizes.power_of:
            for row, col in product(range(base), repeat=2) if height > 1 else ():
                yield _every_other(board, row, col, base)
                yield cropped(board, Box.at(row * height // base, col * width // base, height // base))
            return
        for count in (2, 1) if board.cells.size <= 4 * _SMALL else ():
            rows, cols = (range(side - count + 1 if side > count else 0) for side in board.shape)
            if self.form.square:
                for row, col in sorted(product(rows, cols), key=lambda cut: abs(cut[0] - cut[1]))[:60]:
                    yield spliced(spliced(board, 0, row, count, 0), 1, col, count, 0)
                continue
            for axis, start in [*((0, row) for row in rows), *((1, col) for col in cols)]:
                yield (thinner := spliced(board, axis, start, count, 0))
                yield _scaled(self.form, thinner, partial(operator.add, -count))

    def _search_smaller_sizes(self) -> bool:
        """Try new boards of smaller sizes. Cutting can get stuck where a smaller board of another kind fails too."""
        sizes = tuple(board.shape for board in self.cases)
        if sizes in self._searched:
            return False
        self._searched.add(sizes)
        maker = Maker(self.form, self.seed, 3, len(self._searched))
        moves = (partial(move, maker) for move in (self._shaken, self._fresh, self._packed))
        return any(self._take(self._for_each_case(move)) for move in moves)

    def _shaken(self, maker: Maker, board: Board) -> Iterator[Board]:
        """Cut a line off the longer side, and draw some cells anew: a cut that passes often only just does."""
        (height, width), longest = board.shape, max(board.shape)
        rows, cols = (
            lengths[max(0, lengths.index(side) - 1)] if side == longest else side
            for lengths, side in zip(self.lengths, board.shape, strict=True)
        )
        cuts = [(rows, cols)] if self.form.square else [(rows, width), (height, cols)]
        shapes = [cut for cut in cuts if cut != board.shape]
        if not shapes or board.cells.size > _SMALL or not self.form.layout.grid:
            return
        for turn in range(_SHAKEN_TRIES // len(self.cases)):
            shape = shapes[turn % len(shapes)]
            top, left = maker.random.integers(np.subtract(board.shape, shape) + 1).tolist()
            cut = cropped(board, Box.at(top, left, *shape))
            cells = cut.cells
            changing = maker.random.random(shape) < (0.1, 0.3, 0.6)[turn % 3]
            changing &= ~np.isin(cells, counted_values(self.form))
            cells[changing] = maker.drawn(shape, maker.free)[changing]
            yield cut

    def _fresh(self, maker: Maker, board: Board) -> Iterator[Board]:
        near = [
            (rows, cols)
            for rows, cols in product(self.lengths[0][:16], self.lengths[1][:16])
            if rows * cols < board.cells.size and has_room(self.form, (rows, cols)) and self.form.allows(rows, cols)
        ]
        # Among equal areas, and just below this one, the squarest shapes have the most room for a slip.
        near.sort(key=lambda shape: (-min(shape), -shape[0] * shape[1]))
        tiny = sorted(near, key=lambda shape: shape[0] * shape[1])[:6]
        for turn in range(_FRESH_TRIES // len(self.cases) if near else 0):
            choices = near[:4] if turn % 3 else tiny + near[4:8]
            yield maker.any_pattern(maker.one_of(choices))

    def _packed(self, maker: Maker, board: Board) -> Iterator[Board]:
        """Offer solid boards and the form's own patterns for a large one: they fit a long path into few cells."""
        shapes = [maker.shape(*(side * share for side in board.shape)) for share in _SHARES]
        for shape in dict.fromkeys(shapes) if board.cells.size > _SMALL else ():
            if shape[0] * shape[1] < board.cells.size:
                yield from (maker.painted(np.full(shape, bit), min(shape)) for bit in (True, False))
                yield from (maker.structured(name, shape) for name in self.form.patterns)

    def _simplify_cells(self) -> bool:
        if not self.form.layout.grid:
            return False
        before = len(self.failures)
        free = free_values(self.form)
        values = [value for value in (0, 1) if value in free] or [min(free[0], free[-1], key=abs)]
        for case in range(len(self.cases)):
            shape = self.cases[case].shape
            for side in halvings(2 * max(shape) - 1):
                boxes = [
                    Box.at(top, left, side) for top in range(0, shape[0], side) for left in range(0, shape[1], side)
                ]
                if len(boxes) <= _MOST_BLOCKS:
                    self._sweep(case, boxes, values[0])
            if not self.form.symbols and len(values) > 1 and shape[0] * shape[1] <= _MOST_BLOCKS:
                self._sweep(case, [Box.at(*cell) for cell in np.ndindex(shape)], values[1], plainer=values[0])
        return len(self.failures) > before

    def _sweep(self, case: int, boxes: Sequence[Box], value: int, plainer: int | None = None) -> None:
        """Set each box in turn to `value`, keeping the changes that still fail."""
        kept = [*counted_values(self.form), value, *([] if plainer is None else [plainer])]

        def offers(remaining: Sequence[Box]) -> Iterator[Cases]:
            for box in remaining:
                board = self.cases[case]
                if (changing := ~np.isin(board.cells[box.slices], kept)).any():
                    cells = board.cells.copy()
                    cells[box.slices][changing] = value
                    yield self._replacing(case, board.with_cells(cells))

        while self._take(offers(boxes)):
            changed = self.failures[-2].cases[case].cells != self.cases[case].cells
            boxes = boxes[next(at for at, box in enumerate(boxes) if changed[box.slices].any()) + 1 :]
