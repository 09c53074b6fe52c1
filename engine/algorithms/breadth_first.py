"""Breadth-first search: how many moves each cell is from the nearest start.

There are two: the plain queue that the steps teach, and scipy's, which is up to ten times as quick on a large board.
"""

from collections.abc import Sequence

import numpy as np

from engine.algorithms.neighbours import FOUR, Moves
from engine.base.progress import checkpoint
from engine.grid.board import Cells

NOWHERE = 0
"""The node that a move into a wall arrives at. It is a corner of the margin."""
_LIBRARY_NODES = 30_000
"""The number of nodes from which scipy searches. With fewer, importing it costs more than it saves."""


class Maze:
    """A board as numbered nodes, within a margin of walls, so that a move is an addition.

    If one wall may be broken, there is a second plane of nodes, for after that.
    """

    def __init__(self, ground: Cells, moves: Moves = FOUR, may_break: bool = False) -> None:
        self.ground, self.moves, self.planes = ground, moves, 1 + may_break
        self.margin = margin = max(abs(part) for move in moves for part in move)
        """The most rows or columns that one move crosses, and so the width of the walls around the board."""
        self._padded = ground.shape[0] + 2 * margin, ground.shape[1] + 2 * margin
        self.offsets = [down * self._padded[1] + across for down, across in moves]
        self.plane_size = self._padded[0] * self._padded[1]
        self.size = self.planes * self.plane_size

    def arrivals(self) -> Cells:
        """Return the node that a move onto each node ends at: that one, NOWHERE, or a broken wall in the next plane."""
        arrival, size = np.arange(self.size, dtype=np.int32), self.plane_size
        arrival.reshape(self.planes, size)[...] *= np.pad(self.ground, self.margin).ravel()
        if self.planes > 1:
            arrival[:size] += np.arange(size, 2 * size, dtype=np.int32) * np.pad(~self.ground, self.margin).ravel()
        return arrival

    def nodes(self, cells: Cells) -> Cells:
        """Return the first plane's node for each (row, column)."""
        nodes: Cells = ((cells[:, 0] + self.margin) * self._padded[1] + cells[:, 1] + self.margin).astype(np.int32)
        return nodes

    def cells(self, nodes: Cells) -> Cells:
        cells: Cells = np.column_stack(np.divmod(nodes % self.plane_size, self._padded[1])) - self.margin
        return cells

    def tables(self, values: Cells) -> Cells:
        """Return a value for each node as a table for each plane."""
        inside = slice(self.margin, -self.margin)
        return values.reshape(self.planes, *self._padded)[:, inside, inside]


def by_queue(maze: Maze, starts: Cells) -> tuple[Cells, Cells, Sequence[int]]:
    """Return each node's distance or −1, the nodes as they entered the queue, and how many had before each left it."""
    distances, order, tails = [-1] * maze.size, starts.tolist(), [len(starts)]
    for node in (NOWHERE, *order):
        distances[node] = 0
    arrival, offsets = maze.arrivals().tolist(), maze.offsets
    for node in order:
        for offset in offsets:
            if distances[other := arrival[node + offset]] < 0:
                distances[other] = distances[node] + 1
                order.append(other)
        tails.append(len(order))
    distances[NOWHERE] = -1
    return np.array(distances, np.int32), np.array(order, int), tails


def _walk(targets: Cells, ends: Cells, first: int) -> tuple[Cells, Cells]:
    """Return a graph's nodes in breadth-first order, and their parents. `ends` divides `targets` among the nodes."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order

    graph = csr_array((len(ends) - 1,) * 2)
    graph.data, graph.indices, graph.indptr = np.broadcast_to(1.0, len(targets)), targets, ends
    order, parents = breadth_first_order(graph, first)
    return order, parents


def _chain(following: Cells, first: int) -> Cells:
    """Return first, following[first] and so on, until a node comes again. It is a loop over a list, run in C."""
    return _walk(following, np.arange(len(following) + 1, dtype=np.int32), first)[0]


def _by_library(maze: Maze, starts: Cells) -> tuple[Cells, Cells]:
    """Return each node's distance and its parent. This takes as long for a corridor as for open ground."""
    count, moves, reach, arrival = maze.size, len(maze.offsets), max(maze.offsets), maze.arrivals()
    targets = np.zeros(count * moves + len(starts), np.int32)
    for move, offset in enumerate(maze.offsets):
        checkpoint(move / moves / 4)
        targets[reach * moves + move : (count - reach) * moves : moves] = arrival[reach + offset :][: count - 2 * reach]
    del arrival  # The largest boards fit in 1 GiB only if each table goes as soon as it is used up.
    targets[count * moves :] = starts  # One more node, the root, leads to every start.
    ends = np.arange(0, (count + 2) * moves, moves, dtype=np.int32)
    ends[-1] = len(targets)
    order, parents = _walk(targets, ends, count)
    del targets, ends
    checkpoint(0.6)
    parents[starts] = NOWHERE
    children = np.bincount((parents := parents[:count].clip(NOWHERE)), minlength=count).astype(np.uint8)
    children[NOWHERE], order = 0, order[1:].astype(np.intp)
    # Nodes come level by level. The children of all that come before one level end where the next level does.
    level_after = np.zeros(len(order) + 1, np.int32)
    np.cumsum(children.take(order), dtype=np.int32, out=level_after[1:])
    firsts = _chain(level_after + np.int32(len(starts)), 0)
    distances = np.full(count, -1, np.int32)
    distances[order] = np.repeat(np.arange(len(firsts) - 1, dtype=np.int32), np.diff(firsts))
    distances[NOWHERE], parents[starts] = -1, starts
    return distances, parents


class MazeSearch:
    """The distance of every node from the nearest of the starts, which are cells. O(rows × cols)."""

    def __init__(self, maze: Maze, starts: Cells) -> None:
        self.maze, self.starts = maze, maze.nodes(starts)
        self._parents = None
        if maze.size >= _LIBRARY_NODES:
            self.distances, self._parents = _by_library(maze, self.starts)
        else:
            self.distances = by_queue(maze, self.starts)[0]

    def path_to(self, cell: Sequence[int]) -> Cells:
        """Return the cells of a shortest path from a start to this cell, which must have been reached."""
        maze, known = self.maze, self.distances.data
        ends = maze.nodes(np.array([cell]))[0] + maze.plane_size * np.arange(maze.planes)
        node = min((each for each in ends.tolist() if known[each] >= 0), key=known.__getitem__)
        if self._parents is not None:
            return maze.cells(_chain(self._parents, node)[::-1])
        nodes, arrival = np.empty(known[node] + 1, np.int32), maze.arrivals().data
        for distance in reversed(range(len(nodes))):
            nodes[distance], onto = node, node if arrival[node] == node else node - maze.plane_size
            for offset in maze.offsets:
                if known[node := onto - offset] == distance - 1:
                    break
        return maze.cells(nodes)
