"""Flood fill on runs: horizontal stretches of one value, joined where they touch.

Each strip of rows is labelled alone, and only its first and last rows are kept to join it to its neighbours. So a
spiral costs no more than any other board, and scratch memory stays near one strip.
"""

from dataclasses import dataclass

import numpy as np

from engine.base.progress import holding_at, strips
from engine.grid.board import Board, Box, Cell, Cells
from engine.grid.raster import copied, or_zero

_STRIP_CELLS = 1 << 20
_BATCH_NODES = 1 << 14


def _flatten(parent: Cells) -> None:
    """Point every node at its root. A parent comes before its children, so all before a batch are flat already."""
    for nodes in strips(len(parent), 1, cells=_BATCH_NODES):
        batch = parent[nodes]
        while ((higher := parent.take(batch)) != batch).any():
            batch[:] = higher


def _components(count: int, ones: Cells, others: Cells) -> Cells:
    """Label `count` nodes so that those joined by an edge agree. Every round hooks trees together and flattens them."""
    parent = np.arange(count)
    while len(ones):
        np.minimum.at(parent, np.maximum(ones, others), np.minimum(ones, others, dtype=parent.dtype))
        _flatten(parent)
        ones, others = parent.take(ones), parent.take(others)
        apart = np.flatnonzero(ones != others)
        ones, others = ones[apart], others[apart]
    return parent


def _run_starts(inside: Cells) -> Cells:
    starts = inside.copy()
    starts[:, 1:] &= ~inside[:, :-1]
    return starts


def _labels(inside: Cells) -> tuple[Cells, Cells]:
    """Return each cell's run (junk for cells outside), and each run's component."""
    runs = np.cumsum(_run_starts(inside), dtype=np.int32)
    touches = np.flatnonzero(_run_starts(inside[:-1] & inside[1:]))
    component = _components(int(runs[-1]) + 1, runs.take(touches), runs.take(touches + inside.shape[1]))
    return runs.reshape(inside.shape), component


@dataclass(frozen=True)
class _Strip:
    """The components that reach a strip's first or last row, or hold the seed; they are numbered from `offset`."""

    kept: Cells
    offset: int
    first: Cells
    last: Cells


class _Flood:
    def __init__(self, cells: Cells, seed: Cell) -> None:
        self.cells, self.seed, self.old = cells, seed, cells[seed]
        self.height = max(1, _STRIP_CELLS // cells.shape[1])
        self.count = -(-len(cells) // self.height)
        self.strips: dict[int, _Strip] = {}
        self.nodes = self.seed_node = 0

    @property
    def done(self) -> float:
        """The fraction of the fill that is done. Labelling counts as its first half, and painting as its second."""
        return len(self.strips) / self.count / 2

    def rows(self, number: int) -> slice:
        return slice(number * self.height, (number + 1) * self.height)

    def label(self, number: int) -> None:
        inside = self.cells[self.rows(number)] == self.old
        if inside.all():
            edge = np.full(inside.shape[1], self.nodes, np.int32)
            self.strips[number] = _Strip(np.ones(1, np.int32), self.nodes, edge, edge)
            seeded = self.nodes
        else:
            runs, component = _labels(inside)
            edges = component[runs[[0, -1]]]
            seed = component[runs[min(max(self.seed[0] - number * self.height, 0), len(runs) - 1), self.seed[1]]]
            kept = np.unique(np.append(edges[inside[[0, -1]]], seed))
            first, last = np.where(inside[[0, -1]], np.searchsorted(kept, edges) + self.nodes, -1).astype(np.int32)
            self.strips[number] = _Strip(kept, self.nodes, first, last)
            seeded = self.nodes + int(np.searchsorted(kept, seed))
        if number == self.seed[0] // self.height:
            self.seed_node = seeded
        self.nodes += len(self.strips[number].kept)

    def reached(self, band: range) -> Cells:
        """Say for every kept component whether it is joined to the seed within these strips."""
        ones, others = [np.empty(0, np.int32)], [np.empty(0, np.int32)]
        for number in band[1:]:
            above, below = self.strips[number - 1].last, self.strips[number].first
            touches = _run_starts(((above >= 0) & (below >= 0))[None])[0]
            ones.append(above[touches])
            others.append(below[touches])
        component = _components(self.nodes, np.concatenate(ones), np.concatenate(others))
        joined: Cells = component == component[self.seed_node]
        return joined

    def spread(self) -> Cells:
        """Label a band of strips around the seed, doubling it for as long as the region reaches its edge."""
        centre, radius = self.seed[0] // self.height, 0
        while True:
            band = range(max(0, centre - radius), min(self.count, centre + radius + 1))
            for number in band:
                if number not in self.strips:
                    with holding_at(self.done):
                        self.label(number)
            with holding_at(self.done):
                reached = self.reached(band)
            edges = [self.strips[band[0]].first] if band.start > 0 else []
            if band.stop < self.count:
                edges.append(self.strips[band[-1]].last)
            if not any(reached[edge[edge >= 0]].any() for edge in edges):
                return reached
            radius = 2 * radius + 1


def _paint(part: Cells, wanted: Cells, old: np.integer, value: int) -> None:
    """Put `value` in these components of a strip's cells that hold `old`."""
    inside = part == old
    if not inside.all():
        runs, component = _labels(inside)
        inside &= np.isin(component, wanted).take(runs)
    part ^= or_zero(old ^ part.dtype.type(value), inside)


def flood_filled(board: Board, seed: Cell, value: int, within: Box | None = None) -> Board:
    """Return the board with `value` in the seed's region, whose cells touch by their sides."""
    box = (within or board.box).overlap(board.box)
    if box is None or not box.holds(*seed) or board.cells[seed] == value:
        return board
    flood = _Flood(board.cells[box.slices], (seed[0] - box.top, seed[1] - box.left))
    reached = flood.spread()
    with holding_at(flood.done):
        cells = copied(board.cells)
    for painted, (number, strip) in enumerate(flood.strips.items()):
        with holding_at((1 + painted / len(flood.strips)) / 2):
            wanted = strip.kept[reached[strip.offset : strip.offset + len(strip.kept)]]
            if wanted.size:
                _paint(cells[box.slices][flood.rows(number)], wanted, flood.old, value)
    return board.with_cells(cells)
