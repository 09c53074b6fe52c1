"""The classic problems: beside plain C++, at their largest, under the brush, and in the checker."""

import sys
import time
from pathlib import Path

import numpy as np

import engine
from engine import Board, Box, Point
from engine.base.progress import reporting
from engine.judge.program import Options
from engine.problems.catalog import find_problem
from engine.problems.listing import ENTRIES, PATHS, REGIONS, TABLES
from engine.stress.search import check
from gui.drawing.scene import Picture
from gui.session.display import DisplayOptions, make_display
from gui.session.solved_board import Question
from tests.benchmarks.kernels import in_turns
from tests.benchmarks.measuring import PeakMemory, best_ms, output_of, row
from tests.oracles.classic_mistakes import RIGHT, SLIPS, TOO_SLOW

GROUNDS = ("open", "random", "corridor")
LARGE = [entry.id for entry in ENTRIES if entry.family in (REGIONS, PATHS, TABLES) and entry.load().sides.most >= 4096]
WALL_AND_GROUND = {
    "boj7576": (-1, 0),
    "boj10026": (2, 0),
    "boj2468": (1, 9),
    "boj1520": (10_000, 1),
    "boj11660": (1, 9),
}
WALL_AND_GROUND |= dict.fromkeys(["cses1193", "boj2206", "boj7562", "programmers42898"], (1, 0))


def ground_of(kind, side):
    """Return 1 for open ground: everywhere, on 70% of the cells, or along one winding corridor."""
    ground = (
        np.random.default_rng(side).random((side, side), np.float32) < {"open": 1, "random": 0.7, "corridor": 0}[kind]
    )
    if kind == "corridor":
        ground[::2] = ground[1::4, -1] = ground[3::4, 0] = ground[-1] = True
    else:
        ground[:9, :9] = ground[-9:, -9:] = True
    return ground.view(np.uint8)


def board_for(name, kind, side):
    """Return such ground as a board of this problem, with its start and its goal in opposite corners."""
    problem = find_problem(name)
    symbols = problem.alphabet if isinstance(problem.alphabet, str) else ""
    cells = np.array(WALL_AND_GROUND.get(name, (0, 1)), np.uint8 if symbols else np.int32)[ground_of(kind, side)]
    if name == "boj2468" and kind == "random":
        cells = np.random.default_rng(0).integers(1, 101, cells.shape, np.int32)
    if name == "boj1520":  # A slope, which the walls cut. Its goal is too high to be reached.
        cells = np.maximum(cells, 2 * side - np.add.outer(*[np.arange(side, dtype=np.int32)] * 2))
        cells[-1, -1] = 10_000
    if start := {"cses1193": 2, "boj7576": 1, "leetcode994": 2, "boj14940": 2}.get(name):
        cells[0, 0] = start
    cells[-1, -1] = 3 if name == "cses1193" else cells[-1, -1]
    fields = {
        "boj7562": {"start": Point(0, 0), "goal": Point(side - 1, side - 1)},
        "boj11660": {"queries": (Box.at(1, 1, side // 2),)},
    }
    return Board(cells, symbols).with_fields(fields.get(name, {}))


def classic_kernels(folder):
    program, data = folder / "peers.exe", folder / "cells"
    output_of(["g++", "-O2", "-std=c++17", "-o", program, Path(__file__).with_name("grid_peers.cpp")])
    for method, problem in (("regions", "leetcode200"), ("distances", "programmers1844")):
        for kind in GROUNDS:
            (ground := ground_of(kind, 1000)).tofile(data)
            ours, theirs = in_turns(
                lambda problem=problem, ground=ground: best_ms(lambda: engine.solve(problem, ground).answer, 9),
                lambda method=method: tuple(map(float, output_of([program, method, 1000, data]).split())),
            )
            most = 0.5 if method == "regions" else 5 if kind == "corridor" else 3
            measured = f"{ours:.1f} ms; C++ {theirs:.1f} ms; {ours / theirs:.2f} of its time"
            row(f"{method}, 1000², {kind}", measured, f"{most} of it", ours <= most * theirs)


def _largest(name, kind):
    """Print the seconds to an answer with its overlays, the peak memory, and the longest wait for a Cancel."""
    board, problem, ticks = board_for(name, kind, 4096), find_problem(name), []
    with PeakMemory() as peak, reporting(lambda _: ticks.append(time.perf_counter())):
        ticks.append(time.perf_counter())
        settings = tuple((each.name, each.default) for each in problem.parameters)
        make_display(
            Question(Picture(board), (), problem, settings),
            DisplayOptions(tuple(layer.id for layer in problem.layers)),
            None,
        )
        ticks.append(time.perf_counter())
    print(ticks[-1] - ticks[0], peak.mib, np.diff(ticks).max())


def classic_large(folder):
    for name in LARGE:
        runs = [
            output_of([sys.executable, "-c", f"from {__name__} import _largest; _largest({name!r}, {kind!r})"])
            for kind in GROUNDS
        ]
        seconds, memory, deaf = np.array([run.split() for run in runs], float).max(axis=0)
        row(
            f"{name}, 4096²",
            f"{seconds:.1f} s; {memory:.0f} MiB; Cancel within {deaf:.2f} s",
            "1024 MiB",
            memory <= 1024,
        )


def classic_strokes(folder):
    from engine.grid.board import Sheet
    from tests.benchmarks.frames import start_window, stroke_times

    app = start_window()
    for name in LARGE:
        for side, target in ((300, 33), (1000, 200)):
            highs = []
            for kind in GROUNDS:
                tab = app.workspace.add(Sheet((board_for(name, kind, side),)), find_problem(name))
                app.settle()
                highs.append(np.percentile(stroke_times(app, side, 4), 95))
                app.workspace.remove(tab)
            row(
                f"{name}, {side}²",
                "95% within " + ", ".join(f"{each:.0f}" for each in highs) + " ms",
                f"{target} ms",
                max(highs) <= target,
            )
    app.dispose()


def classic_checker(folder):
    for slip in SLIPS + TOO_SLOW:
        problem, source, least = find_problem(slip.problem), slip.write(folder), slip.smallest[0]
        reports = [check(problem, source, Options(seed, time_limit=None if least else 1)) for seed in range(10)]
        cells = [sum(board.cells.size for board in each.failure.cases) for each in reports if each.failure]
        named = sum(slip.hint in " ".join(map(str, each.hints)) for each in reports)
        measured = f"{len(cells)}/10 caught, {named} named; at most {max(cells, default=0)} cells"
        row(
            f"{slip.problem}: {slip.name}",
            measured,
            f"{2 * least} cells" if least else "caught",
            len(cells) == 10 and (not least or max(cells) <= 2 * least),
        )
    failed = [
        path.name for path in RIGHT if check(find_problem(path.stem), str(path), Options(seconds=2)).verdict != "AC"
    ]
    row(
        "right programs, up to the judges' largest boards",
        f"{len(RIGHT) - len(failed)}/{len(RIGHT)} pass {' '.join(failed)}",
        "all",
        not failed,
    )
