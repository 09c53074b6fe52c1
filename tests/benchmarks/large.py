"""Time and scratch memory at 16384², growth with size, fills, and jumps into long runs of steps."""

from functools import partial

import numpy as np

import engine
from engine.editing.fill import flood_filled
from engine.grid.board import Board
from engine.problems.catalog import find_problem
from gui.drawing.scene import Picture
from gui.session.display import DisplayOptions, make_display
from gui.session.solved_board import Question, SolvedBoard
from tests.benchmarks.measuring import HUGE, MIB, PATTERNS, ROUNDS, allocated_mib, best_ms, noise, row, spiral

WORK = {
    "chess8": partial(engine.solve, "chess8"),
    "chess, K = 100": partial(engine.solve, "chess", k=100),
    "chess, K = 400": partial(engine.solve, "chess", k=400),
    "flip": partial(engine.solve, "flip"),
    "paper": partial(engine.solve, "paper"),
    "rotate": partial(engine.solve, "rotate"),
    "rotate in place": engine.rotate_in_place,
}
SIDES = (500, 2000, 8000, HUGE)


def maze(side):
    """A perfect maze: every room opens upward or to the left."""
    cells, upward = np.ones((side, side), np.uint8), noise(side // 2)
    upward[0], upward[:, 0] = 0, 1
    cells[1::2, 1::2], cells[0::2, 1::2], cells[1::2, 0::2] = 0, 1 - upward, upward
    return cells


def large(folder):
    costs = {name: {pattern: [] for pattern in PATTERNS} for name in WORK}
    for pattern, make in PATTERNS.items():
        for side in SIDES:
            cells, power = make(side), 1 << (side - 1).bit_length()
            boards = dict.fromkeys(WORK, cells) | {"paper": cells if power == side else make(power)}
            times = {name: [] for name in WORK}
            for name, work in ROUNDS * list(WORK.items()):
                times[name].append(best_ms(partial(work, boards[name]), 15 if side < 4000 else 1)[0])
            for name, board in boards.items():
                costs[name][pattern].append(min(times[name]) / board.size)
    cells = noise(HUGE)
    for name, work in WORK.items():
        slowest = max(each[-1] for each in costs[name].values()) * HUGE**2
        scratch = allocated_mib(partial(work, cells)) - (cells.nbytes / MIB if name == "rotate" else 0)
        growth = max(max(each / np.minimum.accumulate(each)) for each in costs[name].values())
        fall = max(each[0] / each[-1] for each in costs[name].values())
        room = 4 if name == "rotate in place" else 64
        measured = (
            f"{slowest:.0f} ms, {scratch:.1f} MiB; time a cell grows {growth:.1f}× at most, falls {fall:.1f}× at most"
        )
        row(f"{name}, 16384²", measured, f"500 ms, {room} MiB; 3×", slowest <= 500 and scratch <= room and growth <= 3)

    for name, cells in (("maze", maze(2000)), ("spiral", spiral(2000))):
        time, filled = best_ms(partial(flood_filled, Board(cells, "WB"), (1, 1) if name == "maze" else (0, 0), 1), 3)
        assert np.count_nonzero(filled.cells != cells) > 0.45 * cells.size
        row(f"filling a 2000² {name}", f"{time:.0f} ms")

    slowest = {}
    for problem, settings in (
        ("chess8", {}),
        ("chess", {"k": 100}),
        ("flip", {}),
        ("paper", {}),
        ("rotate", {"method": "layers"}),
        ("rotate", {"method": "transpose"}),
    ):
        board = Board(noise(2048 if problem == "paper" else 2000), "01")
        question = Question(Picture(board).with_zoom_levels(), (), find_problem(problem), tuple(settings.items()))
        solved = SolvedBoard(question)
        setting_up, steps = best_ms(lambda solved=solved: solved.steps, 1)
        middles = [start + phase.length // 2 for start, phase in zip(steps.starts, steps.phases, strict=True)]
        jumps = [best_ms(partial(make_display, question, DisplayOptions(step=at), solved), 1)[0] for at in middles]
        slowest[problem] = max(slowest.get(problem, 0), setting_up + max(jumps))
    measured = ", ".join(f"{problem} {time:.0f}" for problem, time in slowest.items()) + " ms"
    row(
        "the first jump to the middle of any idea, with its picture, 2000²",
        measured,
        "100 ms",
        max(slowest.values()) < 100,
    )
