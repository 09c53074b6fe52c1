"""The taught method for shortest paths: breadth-first search, one cell from the queue at a time."""

import numpy as np

from engine.algorithms.breadth_first import by_queue
from engine.base.text import Words, msg
from engine.grid.board import Box, Cell
from engine.model.illustrations import Inset
from engine.model.marks import Glyph, Mark
from engine.model.result import Phase, Step, Steps, line_with
from engine.model.tables import Table
from engine.problems.paths.wave import Wave
from engine.problems.step_parts import (
    close_up,
    dotted,
    last_idea,
    outlined,
    queue_fact,
    queue_preamble,
    row_of_numbers,
    taken_from_queue,
)

_CELLS_OF = """\
def cells_of(board, *values):
    return {(r, c) for r, row in enumerate(board)
            for c, v in enumerate(row) if v in values}
"""
_PLAIN = """\
def distances(ground, starts):
    dist = {{cell: {first} for cell in starts}}
    queue = deque(starts)
    while queue:
        r, c = here = queue.popleft()
        for dr, dc in MOVES:
            cell = r + dr, c + dc
            if cell in ground and cell not in dist:
                dist[cell] = dist[here] + 1
                queue.append(cell)
    return dist
"""
_BREAKING = """\
def distances(ground, walls):
    dist = {{(0, 0, 0): 1}}  # row, col, walls broken
    queue = deque(dist)
    while queue:
        r, c, broken = here = queue.popleft()
        for dr, dc in MOVES:
            cell = r + dr, c + dc
            state = *cell, broken + (cell in walls)
            inside = cell in ground or cell in walls
            if inside and state[2] < 2:
                if state not in dist:
                    dist[state] = dist[here] + 1
                    queue.append(state)
    return dist
"""
_NAMES = ("dist", msg("distance")), ("dist[0]", msg("with no wall broken")), ("dist[1]", msg("with one wall broken"))


class _QueueReplay:
    """The listing's run: every node in the order in which it entered the queue."""

    def __init__(self, wave: Wave, listing: list[str]) -> None:
        self._wave, self._listing, maze = wave, listing, wave.maze
        distances, self._order, self.tails = by_queue(maze, maze.nodes(wave.starts))
        self._distances = distances[self._order] + wave.first
        self._cells: list[Cell] = [(row, col) for row, col in maze.cells(self._order).tolist()]

    def tables(self, tail: int, plane: int = 0) -> list[Table]:
        """Return the distances known so far, with this plane's first."""
        maze = self._wave.maze
        known = np.full(maze.size, -1)
        known[self._order[:tail]] = self._distances[:tail]
        names = _NAMES[:1] if maze.planes == 1 else _NAMES[1:]
        tables = [
            Table(*name, grid, Glyph.WAVE, grid >= 0) for name, grid in zip(names, maze.tables(known), strict=True)
        ]
        return tables[plane:] + tables[:plane]

    def _queue(self, head: int, tail: int) -> Inset:
        return row_of_numbers(msg("the distances in the queue"), self._distances[head:tail].tolist())

    def begin(self) -> Step:
        count, starts = self.tails[0], self._cells[: self.tails[0]]
        return Step(
            msg(
                "The queue begins with {n} {n:start|starts}, at the distance {first}.", n=count, first=self._wave.first
            ),
            [dotted(starts, self._wave.moves.shape)],
            line_with(self._listing, "dist = {"),
            [queue_fact(starts)],
            tables=self.tables(count),
            picture=[self._queue(0, count)],
            lines=2,
        )

    def take(self, index: int) -> Step:
        maze, shape, cell = self._wave.maze, self._wave.moves.shape, self._cells[index]
        before, tail, distance = self.tails[index], self.tails[index + 1], int(self._distances[index])
        queue, new = self._cells[index + 1 : tail], self._cells[before:tail]
        sentence, arrows = taken_from_queue(cell, new)
        marks = [dotted(queue, shape), outlined(cell), *arrows]
        tables = self.tables(tail, self._order[index] // maze.plane_size)
        around = close_up(cell, shape, [*tables[0].marks(), *marks], maze.margin)
        return Step(
            sentence,
            marks,
            line_with(self._listing, "dist[here] + 1" if new else "popleft"),
            [queue_fact(queue)],
            focus=Box.at(*cell),
            tables=tables,
            picture=[around, self._queue(index + 1, tail)],
            formula=f"{distance} + 1 = {distance + 1}" if new else msg("nothing new"),
            lines=2 if new else 1,
        )


def steps(wave: Wave, ending: str, answer: object, said: Words, tagged: bool) -> Steps:
    maze = wave.maze
    search = (_PLAIN if maze.planes == 1 else _BREAKING).format(first=wave.first)
    listing = (queue_preamble(maze.moves) + _CELLS_OF + search + ending).splitlines()
    run = _QueueReplay(wave, listing)
    if maze.planes > 1:
        beginning = msg(
            "Arriving with the wall still to break is not the same as arriving without. So each cell has two "
            "distances, and is visited once for each."
        )
    else:
        beginning = msg(
            "A queue hands out cells in the order in which they came. With every start in it from the beginning, they "
            "all spread at once."
        )
    spreading = msg(
        "The queue holds one distance and then the next, so cells leave it from near to far. The first path to reach a "
        "cell is therefore a shortest."
    )
    ended = msg(
        "The queue is empty, so a cell with no distance cannot be reached. Stepping back to ever smaller distances "
        "retraces a shortest path."
    )
    if not wave.has_goal:
        sentence = msg("The last cell to leave the queue is the farthest.")
    elif wave.distance is None:
        sentence = msg("The goal was never reached.")
    else:
        sentence = msg("The goal's distance is the answer.")

    def marks() -> list[Mark]:
        return [*wave.distance_marks(None), *wave.path_marks(tagged), *wave.unreached_marks()]

    return Steps(
        listing,
        Phase.of(msg("Start the queue"), beginning, run.begin),
        Phase(msg("Spread one move at a time"), len(run.tails) - 1, run.take, spreading),
        last_idea(ended, sentence, said, marks, len(listing) - 1, answer),
    )
