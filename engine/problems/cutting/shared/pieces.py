"""Cutting a square into equal squares until each has one colour: what the paper problems share.

A block is described by the set of its colours, one bit each. It is a piece if it has one colour and its parent
has more.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.progress import strips
from engine.base.text import Words, joined, msg
from engine.grid.board import Box, Cells
from engine.grid.byte_pairs import combine_pairs, doubled
from engine.grid.lazy import LazyGrid
from engine.grid.raster import from_strips, or_zero
from engine.model.marks import Glyph, Layer, Mark, Mask, Rects, Role
from engine.model.result import Fact, Phase, Step, Steps

LAYERS = (Layer("cuts", msg("Cuts"), Glyph.CUT, Role.ACTION),)


def merged(blocks: Cells, base: int, combine: np.ufunc = np.bitwise_or) -> Cells:
    """Combine each `base` × `base` group into one entry."""
    tall = combine(blocks[0::base], blocks[1::base])
    for offset in range(2, base):
        combine(tall, blocks[offset::base], out=tall)
    if base == 2 and tall.dtype == np.uint8 and tall.flags.c_contiguous:
        return combine_pairs(tall, combine)
    wide: Cells = combine(tall[:, 0::base], tall[:, 1::base])
    for offset in range(2, base):
        combine(wide, tall[:, offset::base], out=wide)
    return wide


def _colour_sets(cells: Cells, colours: int, lowest: int) -> LazyGrid:
    """Return each cell as a set of one colour: bit i stands for the value `lowest` + i."""

    def window(rows: slice, cols: slice) -> Cells:
        values = cells[rows, cols]
        return values + 1 if colours == 2 else np.left_shift(np.uint8(1), (values - lowest).astype(np.uint8))

    return LazyGrid((len(cells), len(cells)), window)


def _is_plain(colour_sets: Cells) -> Cells:
    """Say for each set whether it has just one colour, that is, one bit."""
    plain: Cells = (colour_sets & (colour_sets - 1)) == 0
    return plain


def _enlarged(blocks: Cells, base: int) -> Cells:
    """Repeat each byte `base` times both ways."""
    wide = doubled(blocks) if base == 2 else blocks.repeat(base, axis=1)
    return wide.repeat(base, axis=0)


@dataclass(frozen=True)
class Visit:
    """The recursion's state as it enters one block."""

    stack: Sequence[Box]
    colour: int | None
    """None if the block is mixed."""
    counts: Sequence[int]
    """The pieces of each colour so far, this one included."""


class PieceTree:
    """The blocks of a board whose side is a power of `base`. Colour i is the cell value `lowest` + i."""

    def __init__(self, cells: Cells, base: int, names: Sequence[Words], lowest: int = 0) -> None:
        self.cells, self.base, self.names, self.lowest = cells, base, names, lowest
        self.side: int = len(cells)
        self.depth = next(depth for depth in range(self.side) if base**depth >= self.side)

    @cached_property
    def levels(self) -> list[Cells | LazyGrid]:
        """The colour sets of all blocks: entry j is the grid of blocks whose side is `base`**j."""
        levels: list[Cells | LazyGrid] = [_colour_sets(self.cells, len(self.names), self.lowest)]
        for _ in range(self.depth):
            finer, side = levels[-1], levels[-1].shape[0]
            level = np.empty((side // self.base,) * 2, np.uint8)
            for rows in strips(side, side, multiple=self.base):
                level[rows.start // self.base : rows.stop // self.base] = merged(finer[rows, :], self.base)
            levels.append(level)
        return levels

    def colour(self, level: int, row: int, col: int) -> int | None:
        """Return the one colour of a block, or None if it is mixed."""
        colours = int(self.levels[level][row : row + 1, col : col + 1][0, 0])
        return colours.bit_length() - 1 if colours.bit_count() == 1 else None

    def counts(self) -> list[int]:
        """Count the pieces of each colour.

        Begin with every cell as a piece. Each block of one colour then joins its `base`² parts into one.
        """
        counts = [0] * len(self.names)
        for number, level in enumerate(self.levels):
            for rows in strips(*level.shape):
                part = level[rows, :]
                for colour in range(len(counts)):
                    plain = int(np.count_nonzero(part == 1 << colour))
                    counts[colour] += plain * (1 - self.base**2) if number else plain
        return counts

    @cached_property
    def _piece_levels(self) -> Cells:
        """The level of the pieces within each block of level 1.

        It is the number of one-colour blocks, from level 1 up, that contain that block.
        """
        total = np.zeros((1, 1), np.uint8)
        for level in reversed(self.levels[1:]):
            above = LazyGrid((level.shape[0], level.shape[1]), _magnifier(total, self.base))
            total = _sum_with_plain(above, level)
        return total

    def cuts(self) -> LazyGrid:
        """Return the lines between pieces, as a mask for `Glyph.CUT`: 1 above a cell, 2 to its left, 3 for both.

        A piece of level j starts at a multiple of `base`**j. So there is a cut above a cell when its row is such a
        multiple for the cell's own piece, and likewise to its left.
        """
        places = np.arange(self.side)
        roundness = np.zeros(self.side, np.uint8)
        for level in range(1, self.depth + 1):
            roundness += places % self.base**level == 0
        roundness += 1
        roundness[0] = 0  # The board's edge is no cut.
        piece_levels = _magnifier(self._piece_levels, self.base)

        def window(rows: slice, cols: slice) -> Cells:
            levels = piece_levels(rows, cols)
            cuts: Cells = (levels < roundness[cols]).view(np.uint8)
            cuts += cuts
            cuts += (levels < roundness[rows, None]).view(np.uint8)
            return cuts

        return LazyGrid((self.side, self.side), window)

    def marks(self) -> list[Mark]:
        return [Mask(self.cuts(), Role.ACTION, Glyph.CUT), Rects([Box.at(0, 0, self.side)], Role.ACTION)]

    def facts(self, counts: Sequence[int]) -> list[Fact]:
        each = [(msg("Pieces ({colour})", colour=name), str(n)) for name, n in zip(self.names, counts, strict=True)]
        return [*each, (msg("Squares cut"), str((sum(counts) - 1) // (self.base**2 - 1)))]

    def explain(self, row: int, col: int) -> Step:
        """Describe the piece that holds this cell."""
        for level in range(self.depth, -1, -1):
            side = self.base**level
            if (colour := self.colour(level, row // side, col // side)) is not None:
                break
        box = Box.at(row - row % side, col - col % side, side)
        sentence = msg(
            "This piece is {side} × {side} and all {colour}. It starts at row {row:@}, column {col:@}; depth {depth}.",
            side=side,
            colour=self.names[colour or 0],
            row=box.top,
            col=box.left,
            depth=self.depth - level,
        )
        return Step(sentence, [Rects([box], Role.FOCUS, Glyph.DASHED)])

    @cached_property
    def _tallies(self) -> list[list[Cells]]:
        """How many pieces the recursion would find if it began at a block, as [level][colour][row, column]."""
        finest = self.levels[0][:, :]
        tallies = [[(finest == 1 << colour).view(np.uint8) for colour in range(len(self.names))]]
        for level in self.levels[1:]:
            sets = level[:, :]
            dtype = np.min_scalar_type(self.cells.size // sets.size)
            sums = [merged(finer.astype(dtype, copy=False), self.base, np.add) for finer in tallies[-1]]
            for colour, total in enumerate(sums):
                total -= or_zero(dtype.type(self.base**2 - 1), sets == 1 << colour)
            tallies.append(sums)
        return tallies

    def _visits_in(self, pieces: int) -> int:
        """Return how many calls the recursion makes to find this many pieces: one for each, and one for each cut."""
        return pieces + (pieces - 1) // (self.base**2 - 1)

    def _parts(self, row: int, col: int) -> Iterator[tuple[int, int]]:
        return ((row * self.base + down, col * self.base + across) for down, across in np.ndindex(self.base, self.base))

    def visit(self, index: int) -> Visit:
        """Return the recursion's state at its `index`-th call. Subtrees are skipped by their size, so O(depth)."""
        level, place, counts = self.depth, (0, 0), [0] * len(self.names)
        stack = [Box.at(0, 0, self.side)]
        while index:
            index, level = index - 1, level - 1
            for part in self._parts(*place):
                found = [int(tally[part]) for tally in self._tallies[level]]
                if index < self._visits_in(sum(found)):
                    break
                index -= self._visits_in(sum(found))
                counts = [before + more for before, more in zip(counts, found, strict=True)]
            place, side = part, self.base**level
            stack.append(Box.at(place[0] * side, place[1] * side, side))
        colour = self.colour(level, *place)
        if colour is not None:
            counts[colour] += 1
        return Visit(stack, colour, counts)

    def _cuts_so_far(self, visit: Visit, cuts: LazyGrid) -> LazyGrid:
        """Return the cuts that the recursion has made by this call. Blocks not yet entered show none inside."""

        def window(rows: slice, cols: slice) -> Cells:
            view = Box(rows.start, cols.start, rows.stop, cols.stop)
            shown = cuts[rows, cols]
            waiting = [
                part
                for outer, inner in zip(visit.stack, visit.stack[1:], strict=False)
                for part in self._boxes_in(outer)
                if part > inner
            ]
            if visit.colour is None:
                waiting += self._boxes_in(visit.stack[-1])
            for box in waiting:
                for area, keep in ((box._replace(top=box.top + 1), 2), (box._replace(left=box.left + 1), 1)):
                    if seen := area.overlap(view):
                        shown[seen.moved(-view.top, -view.left).slices] &= keep
            return shown

        return LazyGrid(cuts.shape, window)

    def _boxes_in(self, box: Box) -> list[Box]:
        side = box.shape[0] // self.base
        return [Box.at(box.top + row * side, box.left + col * side, side) for row, col in self._parts(0, 0)]

    def steps(
        self,
        listing: Sequence[str],
        answer: Callable[[Visit], object],
        progress: Callable[[int, Visit], Sequence[Fact]] | None = None,
    ) -> Steps:
        """Return the recursion's calls. Line 1 of the listing counts a piece, line 3 cuts, and the last prints."""
        calls = self._visits_in(sum(int(tally[0, 0]) for tally in self._tallies[-1]))
        cuts = self.cuts()

        def call(index: int) -> Step:
            visit = self.visit(index)
            box = visit.stack[-1]
            if visit.colour is None:
                outcome = msg("is mixed: cut it into {parts}", parts=self.base**2)
            else:
                outcome = msg("is all {colour}: one piece", colour=self.names[visit.colour])
            sentence = msg(
                "The {side} × {side} square at row {row:@}, column {col:@} {outcome}.",
                side=box.shape[0],
                row=box.top,
                col=box.left,
                outcome=outcome,
            )
            frames = [
                msg("{side}×{side} ({row:@}, {col:@})", side=frame.shape[0], row=frame.top, col=frame.left)
                for frame in visit.stack
            ]
            facts = [
                *(progress(index, visit) if progress else self.facts(visit.counts)[:-1]),
                (msg("Stack"), joined(*frames, separator=" › ")),
            ]
            marks: list[Mark] = [
                Mask(self._cuts_so_far(visit, cuts), Role.ACTION, Glyph.CUT),
                Rects(visit.stack[:-1]),
                Rects([box], Role.FOCUS, Glyph.DASHED),
            ]
            return Step(sentence, marks, 3 if visit.colour is None else 1, facts, focus=box)

        def finish(_: int) -> Step:
            last = self.visit(calls - 1)
            sentence = msg("Every piece has one colour, and there {n:is|are} {n} in all.", n=sum(last.counts))
            return Step(sentence, self.marks(), len(listing) - 1, self.facts(last.counts), answer=answer(last))

        return Steps(listing, Phase(msg("Recursion"), calls, call), Phase(msg("Answer"), 1, finish))


def _magnifier(blocks: Cells, base: int) -> Callable[[slice, slice], Cells]:
    """Return a function that gives any window of `blocks` enlarged `base` times."""

    def window(rows: slice, cols: slice) -> Cells:
        wanted = Box(rows.start, cols.start, rows.stop, cols.stop)
        coarse = wanted.coarse(base)
        return _enlarged(blocks[coarse.slices], base)[wanted.moved(-coarse.top * base, -coarse.left * base).slices]

    return window


def _sum_with_plain(above: LazyGrid, level: Cells | LazyGrid) -> Cells:
    return from_strips(above.shape, np.uint8, lambda rows: above[rows, :] + _is_plain(level[rows, :]))
