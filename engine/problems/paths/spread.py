"""Problems in which something spreads from several cells at once, until it has reached all the others."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.algorithms.breadth_first import Maze
from engine.base.text import Text, msg
from engine.grid.board import Board
from engine.model.problem import Mistake
from engine.model.result import Result, Step
from engine.problems.mistakes import slip
from engine.problems.paths.mistakes import search_mistakes
from engine.problems.paths.wave import Wave, wave_result
from engine.simulation.state import with_number

_ENDING = """
def solve(board):
    starts = sorted(cells_of(board, {source}))
    waiting = cells_of(board, {waiting})
    dist = distances(waiting, starts)
    if not waiting <= dist.keys():
        return -1
    return max(dist.values(), default=0)"""


class Spread:
    """A spread from all cells of the value `source` through those of the value `waiting`."""

    def __init__(self, source: int, waiting: int) -> None:
        self._source, self._waiting = source, waiting

    def wave(self, board: Board, starts: slice = slice(None)) -> Wave:
        ground, sources = board.cells == self._waiting, np.argwhere(board.cells == self._source)[starts]
        ground[tuple(sources.T)] = True
        return Wave(Maze(ground), sources)

    def time_taken(self, board: Board, wave: Wave) -> int | None:
        return None if (wave.unreached & (board.cells == self._waiting)).any() else wave.distance or 0

    def result(self, board: Board, unit: Text) -> Result:
        """Return the time that it takes, in a `unit` that picks its word by the number `n`."""
        wave = self.wave(board)
        time, ending = self.time_taken(board, wave), _ENDING.format(source=self._source, waiting=self._waiting)
        caption = msg("as some are never reached") if time is None else with_number(unit, time)

        def explain(row: int, col: int) -> Step:
            step, taken = wave.explain(row, col), int(wave.moves[row, col])
            after = msg("It reaches this cell after {n} {unit}.", n=taken, unit=with_number(unit, taken))
            return replace(step, sentence=after) if taken > 0 else step

        return replace(wave_result(wave, time, caption, ending, plain=board.cells == self._waiting), explain=explain)

    def mistakes(self) -> list[Mistake]:
        def from_only(starts: slice) -> Callable[[Board], object]:
            return lambda board: self.time_taken(board, self.wave(board, starts))

        def in_turn(board: Board) -> int | None:
            waiting, time = board.cells == self._waiting, 0
            for row, col in np.argwhere(board.cells == self._source).tolist():
                waiting[row, col] = True
                wave = Wave(Maze(waiting), [(row, col)])
                waiting, time = wave.unreached, max(time, wave.distance or 0)
            return None if waiting.any() else time

        def farthest(board: Board) -> int:
            return self.wave(board).distance or 0

        return [
            *slip(msg("It looks as if cells that are never reached were overlooked."), farthest),
            *slip(
                msg("It looks as if only one start were put in the queue."),
                from_only(slice(1)),
                from_only(slice(-1, None)),
            ),
            *slip(msg("It looks as if the starts were searched one after another, and not all at once."), in_turn),
            *search_mistakes(self.wave, lambda board: self.time_taken(board, self.wave(board))),
        ]
