"""Find the shortest path from corner to corner, when one wall may be broken on the way."""

from collections.abc import Sequence

from engine.base.text import msg
from engine.grid.board import Board
from engine.model.problem import Judge, Mistake
from engine.model.result import Result
from engine.problems.listing import listed
from engine.problems.paths.kernel.wave import LAYERS, NO_WAY, OPEN, WALL
from engine.problems.paths.shared.corners import CELLS_ON_THE_PATH, across
from engine.problems.paths.shared.mistakes import search_mistakes
from engine.problems.paths.shared.showing import shown
from engine.problems.shared.inputs import LARGE, form
from engine.problems.shared.mistakes import slip
from engine.problems.shared.terrain import terrains

ENDING = """
def solve(board):
    goal = len(board) - 1, len(board[0]) - 1
    walls = cells_of(board, 1)
    dist = distances(cells_of(board, 0), walls)
    ways = [dist[s] for s in dist if s[:2] == goal]
    return min(ways, default=-1)"""


def solve(board: Board) -> Result:
    wave = across(board.cells == 0, may_break=True)
    return shown(wave, wave.distance, CELLS_ON_THE_PATH if wave.distance else NO_WAY, ENDING)


def length(board: Board) -> int | None:
    return across(board.cells == 0, may_break=True).distance


def loses_paths(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
    """Say whether it finds no path, or a longer one, where a wall must be broken."""
    right = length(boards[0])
    if right is None or len(tokens) != 1 or right == across(boards[0].cells == 0).distance:
        return False
    return tokens[0] == "-1" or (tokens[0].isdecimal() and int(tokens[0][:20]) > right + 1)


PROBLEM = listed(
    "boj2206",
    msg("Walk on 0s from the top left to the bottom right, breaking at most one wall. Count the fewest cells."),
    solve,
    alphabet="01",
    meanings={"0": OPEN, "1": WALL},
    sides=LARGE,
    layers=LAYERS,
    judge=Judge(
        form("rows cols; grid 01; sides 1..1000; cell 0,0=0; cell -1,-1=0", patterns=terrains(ground=0, wall=1)),
        megabytes=192,
        mistakes=[
            *slip(msg("It looks as if no wall were ever broken."), lambda board: across(board.cells == 0).distance),
            Mistake(
                msg("It looks as if one visited table served for both states: with a wall broken, and without."),
                loses_paths,
            ),
            *search_mistakes(length),
        ],
    ),
)
