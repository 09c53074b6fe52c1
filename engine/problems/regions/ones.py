"""The usual problem of this family: regions of 1 among 0s, with an answer that follows from their sizes."""

from collections.abc import Callable, Sequence

from engine.algorithms.regions import Regions
from engine.base.text import Text, Words, msg
from engine.grid.board import Board, Cells
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge, Problem
from engine.model.result import Result
from engine.problems.inputs import LARGE
from engine.problems.listing import listed
from engine.problems.regions.flood_fill import LAYERS, regions_result
from engine.problems.terrain import terrains
from engine.simulation.state import with_number

PATTERNS = terrains(ground=1, wall=0)
SEA_AND_LAND = Meaning(msg("water"), Tone.BLUE, stands_out=True), Meaning(msg("land"), Tone.GREEN)


def count_regions(unit: Text, board: Board, diagonal: bool = False) -> Result:
    """Return the number of regions, in a `unit` that picks its word by the number `n`."""
    regions = Regions(board.cells, diagonal)
    ending = "\ndef solve(board):\n    return len(region_sizes(board))"
    return regions_result(regions, regions.count, with_number(unit, regions.count), ending)


def count_of_ones(board: Board, sizes_in: Callable[[Cells], Sequence[int]]) -> int:
    return len(sizes_in(board.cells))


def regions_of_ones(
    name: str, statement: Words, solve: Callable[[Board], Result], meanings: Sequence[Meaning], judge: Judge
) -> Problem:
    """Return a problem on a board of 0 and 1, which have these meanings."""
    by_symbol = dict(zip("01", meanings, strict=True))
    return listed(name, statement, solve, alphabet="01", meanings=by_symbol, sides=LARGE, layers=LAYERS, judge=judge)
