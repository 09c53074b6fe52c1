"""Make the largest tile of 2048 in at most five moves."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from engine.algorithms.neighbours import ARROWS, FOUR
from engine.base.text import msg
from engine.grid.board import Cell
from engine.model.marks import Glyph
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems import sprites
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.problems.sprites import EMPTY
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

PUSH = Stage(
    msg("Push"), msg("A tile merges at most once in a move. Each move makes a new board, so the old one is kept.")
)
PARTS = Highlight(
    "parts",
    msg("The tiles that make the largest"),
    Glyph.OUTLINE,
    sentence=msg("It becomes part of the largest tile."),
    in_steps=False,
)


class _Traced(int):
    """A tile that knows the cells of those that it was made of."""

    cells: list[Cell]

    def __add__(self, other: Any) -> "_Traced":
        return _traced(int(self) + int(other), self.cells + other.cells)


def _traced(value: int, cells: list[Cell]) -> _Traced:
    tile = _Traced(value)
    tile.cells = cells
    return tile


def parts(grid: Rows, moves: Sequence[Cell]) -> Iterator[Cell]:
    board = [[_traced(tile, [(r, c)]) for c, tile in enumerate(row)] for r, row in enumerate(grid)]
    if largest := max(map(max, reduce(pushed, moves, board))):
        yield from largest.cells


def packed(line: Sequence[int]) -> list[int]:
    tiles, out = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        out.append(tile)
    return out + [0] * (len(line) - len(out))


def pushed(grid: Rows, way: Cell) -> Rows:
    order = -sum(way)  # From the edge that they go to.
    lines = zip(*grid, strict=True) if way[0] else grid
    out = [packed(line[::order])[::order] for line in lines]
    return [*map(list, zip(*out, strict=True))] if way[0] else out


def largest_tile(grid: Rows) -> States[int]:
    fewest_moves: dict[str, int] = {}

    def search(board: Rows, moves: list[Cell]) -> States[int]:
        if fewest_moves.get(key := str(board), 6) <= len(moves):
            return 0  # Seen before, and no later.
        fewest_moves[key] = len(moves)
        best: int = max(map(max, board))
        said = msg("The largest tile is {n}.", n=best)
        yield State([ARROWS[way] for way in moves], PUSH, said, board, {PARTS: parts(grid, moves)}, score=best)
        for way in FOUR if len(moves) < 5 else ():
            found = yield from search(pushed(board, way), [*moves, way])
            best = max(best, found)
        return best

    return (yield from search(grid, []))


def play(grid: Rows, moves: Sequence[Cell]) -> State:
    board = reduce(pushed, moves[:5], grid)
    said = msg("After {n} of 5 moves, the largest tile is {tile}.", n=len(moves[:5]), tile=max(map(max, board)))
    return State(moves[:5], PUSH, said, board)


POWERS = [2**power for power in range(1, 11)]
PROBLEM = simulated(
    largest_tile,
    **names_of("boj12100"),
    statement=msg("A move pushes all the tiles one way, and equal ones merge. Make the largest tile in five moves."),
    ending=msg(
        "Every run of up to five moves has been tried, or leads to a board that was. So none makes a larger tile."
    ),
    unit=msg("is the largest tile"),
    best=max,
    overlays=[PARTS],
    play=play,
    play_label=msg("Make the moves"),
    meanings={
        0: EMPTY,
        **{2**power: Meaning(msg("tile"), Tone.LIGHT, sprite=sprites.tile(power)) for power in range(1, 16)},
    },
    alphabet=range(2**15 + 1),
    judge=Judge(
        form(
            f"side; grid 0..1024; sides 1..20; values 0 {' '.join(map(str, POWERS))}; some not 0",
            patterns={"small-tiles": mixture(POWERS[:4], empty=(0, 0.3)), "two-kinds": mixture(POWERS, 2, (0, 0.5))},
        ),
        seconds=1,
        megabytes=512,
    ),
    slips=[(msg("It looks as if only four moves were tried."), "< 5", "< 4")],
)
