"""Turn cameras so that the fewest floor cells are out of sight."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from engine.algorithms.neighbours import ARROWS, FOUR, RIGHT
from engine.algorithms.plain_grids import ahead, cells_with, is_inside
from engine.base.text import Words, msg
from engine.forms.sides import Sides
from engine.grid.board import Board, Cell, Cells
from engine.model.marks import Glyph, Role, Token
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture, thinned
from engine.problems.sprites import BLANK, WALL, camera
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Shown, Stage, State, States

AIM = Stage(
    msg("Turn a camera"),
    msg("A ray stops only at a wall, and not at a camera. Another may see the same cell, so undo nothing."),
)
RAYS = Highlight("rays", msg("The rays"), Glyph.ARROW, Role.ACTION, msg("A camera sees this cell."))
TURNED = Highlight("cameras", msg("The cameras, turned"), sprite=camera(RIGHT))
BLIND = Highlight("blind", msg("Blind spots"), role=Role.WRONG, sentence=msg("No camera sees this cell."))
TURNINGS = {1: "↑ → ↓ ←", 2: "←→ ↑↓", 3: "↑→ →↓ ↓← ←↑", 4: "←↑→ ↑→↓ →↓← ↓←↑", 5: "↑→↓←"}
WAYS = {ARROWS[way]: way for way in FOUR}


def ray(grid: Rows, cell: Cell, arrow: str) -> list[Cell]:
    seen, (r, c) = [], ahead(cell, WAYS[arrow])
    while is_inside(grid, r, c) and grid[r][c] != 6:
        seen.append((r, c))
        r, c = ahead((r, c), WAYS[arrow])
    return seen


def drawn(grid: Rows, cameras: Sequence[Cell], chosen: Sequence[str]) -> Iterator[Token]:
    for (r, c), arrows in zip(cameras, chosen, strict=False):
        yield camera(*map(WAYS.get, arrows)).at((r, c), None, grid[r][c])


def rays(grid: Rows, cameras: Sequence[Cell], chosen: Sequence[str]) -> Iterator[tuple[Cell, Cell]]:
    for cell, arrows in zip(cameras, chosen, strict=False):
        yield from ((cell, end) for arrow in arrows for end in ray(grid, cell, arrow)[-1:])


def fewest_blind(grid: Rows) -> States[int]:
    cameras = cells_with(grid, *TURNINGS)
    sights: list[dict[str, set[Cell]]] = [{} for _ in cameras]
    for (r, c), sight in zip(cameras, sights, strict=True):
        for arrows in TURNINGS[grid[r][c]].split():
            lines = [ray(grid, (r, c), x) for x in arrows]
            sight[arrows] = set(chain(*lines))

    def search(blind: set[Cell], chosen: list[str]) -> States[int]:
        best, is_last = len(blind), len(chosen) == len(cameras)
        said = msg("{n} floor {n:cell is|cells are} out of sight.", n=best)
        shown: Shown = {BLIND: blind, RAYS: rays(grid, cameras, chosen), TURNED: drawn(grid, cameras, chosen)}
        yield State(chosen, AIM, said, grid, shown, score=best if is_last else None)
        if is_last:
            return best
        for arrows, seen in sights[len(chosen)].items():
            found = yield from search(blind - seen, [*chosen, arrows])
            best = min(best, found)
        return best

    return (yield from search(set(cells_with(grid, 0)), []))


def is_a_camera(board: Board) -> Cells:
    return np.isin(board.cells, [*TURNINGS])


def too_many(board: Board) -> Words | None:
    return (
        msg("There may be at most 8 cameras, and there are {n}.", n=n) if (n := is_a_camera(board).sum()) > 8 else None
    )


def few_cameras(board: Board, random: "np.random.Generator") -> Board:
    most = 8 if board.cells.size == 64 else int(random.integers(2, 7))
    return board.with_cells(thinned(board.cells, is_a_camera(board), most, random))


PROBLEM = simulated(
    fewest_blind,
    **names_of("boj15683"),
    statement=msg(
        "Each camera looks along rows and columns, as its kind allows. Turn them to leave the fewest blind spots."
    ),
    ending=msg("Every way of turning the cameras has been tried. So none leaves fewer floor cells out of sight."),
    unit=msg("{n:blind spot|blind spots}"),
    best=min,
    overlays=[RAYS, TURNED, BLIND],
    meanings={
        0: Meaning(msg("floor"), Tone.LIGHT, sprite=BLANK),
        **{
            kind: Meaning(msg("camera"), Tone.LIGHT, sprite=camera(*map(WAYS.get, each.split()[0])))
            for kind, each in TURNINGS.items()
        },
        6: WALL,
    },
    sides=Sides(most=12),
    refusal=too_many,
    judge=Judge(
        form(
            "rows cols; grid 0..6; sides 1..8",
            patterns={
                "an-office": mixture([1, 2, 3, 4, 5, 6, 6], empty=(0.6, 0.8)),
                "four-ways-each": mixture([1, 3, 4]),
            },
            promise=lambda board: not too_many(board),
            repair=few_cameras,
        ),
        seconds=1,
        megabytes=512,
    ),
    slips=[(msg("It looks as if a ray stopped at another camera."), "!= 6", "== 0")],
)
