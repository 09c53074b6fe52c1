"""The taught method for regions: scan for a cell that no flood has reached, and spread from it through a queue."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.algorithms.breadth_first import Maze, by_queue
from engine.algorithms.neighbours import FOUR, Moves, neighbours
from engine.algorithms.regions import Regions
from engine.base.progress import checkpoint
from engine.base.text import Words, msg
from engine.grid.board import Box, Cell, Cells
from engine.model.marks import Field, Glyph, Labels, Mark, Mask, Rects, Role
from engine.model.result import Phase, Step, Steps, line_with
from engine.problems.regions.flood_fill import EACH_REGION, colour_marks, size_marks
from engine.problems.step_parts import (
    close_up,
    dotted,
    last_idea,
    outlined,
    place,
    queue_fact,
    queue_preamble,
    taken_from_queue,
)

_FLOOD = """\
def region_sizes(board):  # 0 is in no region
    colour = {(r, c): value
        for r, row in enumerate(board)
        for c, value in enumerate(row) if value}
    seen, sizes = set(), []
    for start in colour:
        if start in seen:
            continue
        seen.add(start)
        queue, size = deque([start]), 0
        while queue:
            r, c = queue.popleft()
            size += 1
            for dr, dc in MOVES:
                cell = r + dr, c + dc
                like = colour.get(cell) == colour[r,c]
                if like and cell not in seen:
                    seen.add(cell)
                    queue.append(cell)
        sizes.append(size)
    return sizes
"""


def listing_of(moves: Moves, ending: str) -> list[str]:
    return (queue_preamble(moves) + _FLOOD + ending).splitlines()


def _reached_marks(regions: Regions, reached: Cells) -> list[Mark]:
    """Return the regions as far as they are flooded: by colour or, where the board has its own, by number."""
    if regions.colours.max() > 1:
        outline = Mask.of_borders(reached, Role.ACTION, EACH_REGION)
        return [outline, Labels(reached, known=reached > 0, label=msg("its region's number"))]
    return [Field.of_regions(reached, EACH_REGION)]


def _floods(regions: Regions) -> list[list[tuple[Cell, int]]]:
    """Return each region's cells as they enter the queue, each with the number of cells that it adds to it.

    Regions of one colour never touch, so one search from all their first cells floods each as it would alone.
    """
    numbers, firsts = np.unique(regions.numbers, return_index=True)
    starts = np.column_stack(np.unravel_index(np.sort(firsts[numbers > 0]), regions.numbers.shape))
    floods: dict[int, list[tuple[Cell, int]]] = {number: [] for number in regions.numbers[*starts.T].tolist()}
    for colour in np.unique(colours := regions.colours[*starts.T]):
        checkpoint(0)
        maze = Maze(regions.colours == colour, regions.moves)
        _, nodes, tails = by_queue(maze, maze.nodes(starts[colours == colour]))
        for (row, col), added in zip(maze.cells(nodes).tolist(), np.diff(tails).tolist(), strict=True):
            floods[regions.numbers[row, col]].append(((row, col), added))
    return [*floods.values()]


class FloodReplay:
    """The listing's run on one board: every cell in the order in which it entered the queue."""

    def __init__(self, regions: Regions, listing: Sequence[str]) -> None:
        self._regions, self._listing, self._shape = regions, listing, regions.numbers.shape

    @cached_property
    def _events(self) -> tuple[list[Cell], list[int], list[tuple[int, int, int]]]:
        """The cells in order, each region's first step, and for each step its cell and the queue's two ends."""
        order, firsts, events = list[Cell](), list[int](), list[tuple[int, int, int]]()
        for flood in _floods(self._regions):
            firsts.append(len(events))
            events.append((len(order), len(order), tail := len(order) + 1))
            for cell, added in flood:
                events.append((len(order), len(order) + 1, tail := tail + added))
                order.append(cell)
        return order, firsts, events

    def __len__(self) -> int:
        return self._regions.count + int(self._regions.sizes.sum())

    def step(self, index: int) -> Step:
        order, firsts, events = self._events
        (at, head, tail), found = events[index], bisect_right(firsts, index)
        cell, queue, first = order[at], order[head:tail], events[firsts[found - 1]][0]
        reached = np.zeros_like(self._regions.numbers)
        rows, cols = np.array(order[:tail]).T
        reached[rows, cols] = self._regions.numbers[rows, cols]
        marks = [*_reached_marks(self._regions, reached), dotted(queue, self._shape), outlined(cell)]
        if at == head:
            sentence = msg("The scan meets {cell}, which no flood has reached. A new region begins.", cell=place(cell))
            line = "seen.add(start)"
        else:
            sentence, arrows = taken_from_queue(cell, new := order[events[index - 1][2] : tail])
            marks, line = marks + arrows, "seen.add(cell)" if new else "popleft"
        return Step(
            sentence,
            marks,
            line_with(self._listing, line),
            [queue_fact(queue)],
            focus=Box.at(*cell),
            picture=[close_up(cell, self._shape, marks)],
            formula=msg("region {number}: {n} {n:cell|cells} counted", number=found, n=head - first),
            lines=2,
        )

    def phase(self, title: Words) -> Phase:
        why = msg(
            "The scan starts a flood at each cell that none has reached, and that flood reaches just its own region. "
            "A cell is marked as it enters the queue, so it is counted once."
        )
        return Phase(title, len(self), self.step, why)


def neighbours_idea(regions: Regions) -> Phase:
    def step() -> Step:
        shape = regions.numbers.shape
        cell = shape[0] // 2, shape[1] // 2
        around = neighbours(cell, shape, regions.moves)
        marks = [
            Rects([Box.at(*each) for each in around], Role.ACTION, Glyph.FILL, label=msg("its neighbours")),
            outlined(cell),
        ]
        sentence = (
            msg("A cell has four neighbours. Cells that touch only at a corner are not joined.")
            if regions.moves is FOUR
            else msg("A cell has eight neighbours: touching at a corner is enough.")
        )
        return Step(sentence, marks, 1, picture=[close_up(cell, shape, marks)])

    why = msg(
        "Two cells are in one region if a chain of like neighbours leads from one to the other. So all of a region "
        "can be reached from any of its cells."
    )
    return Phase.of(msg("Which cells are joined"), why, step)


def answer_idea(regions: Regions, listing: Sequence[str], answer: object, said: Words, why: Words = "") -> Phase:
    why = why or msg(
        "Every cell has been scanned, so no region is missed. Each flood was one region, and counted its cells."
    )
    sentence = msg("The scan is over. It began {n} {n:flood|floods}.", n=regions.count)
    return last_idea(
        why, sentence, said, lambda: [*colour_marks(regions), *size_marks(regions)], len(listing) - 1, answer
    )


def steps(regions: Regions, ending: str, answer: object, said: Words) -> Steps:
    listing = listing_of(regions.moves, ending)
    flood = FloodReplay(regions, listing).phase(msg("Scan, and flood each region"))
    return Steps(listing, neighbours_idea(regions), flood, answer_idea(regions, listing, answer, said))
