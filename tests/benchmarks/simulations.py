"""The simulations and searches: under the brush, at their largest, in the checker, and as references."""

import subprocess
import sys
import time
from collections import Counter
from functools import partial

import numpy as np

from engine.base.progress import reporting
from engine.judge.program import Options
from engine.problems.catalog import find_problem
from engine.stress import inputs
from engine.stress.packs import pack_of, write_pack
from engine.stress.search import check
from gui.drawing.scene import Picture
from gui.session.display import DisplayOptions, make_display
from gui.session.solved_board import Question
from tests.benchmarks.measuring import best_ms, row
from tests.oracles.simulation_mistakes import RIGHT, SLIPS, TOO_SLOW
from tests.oracles.simulations import CASES, PLANTED, Tracers, programs_of

NAMES = [*RIGHT, "boj14502", "boj14503", "boj16234"]
SEEDS = range(10)


def _stroke_times(app, line):
    """Return the ms to the answer for each cell of a stroke along a row. Refusals are quick, and do not count."""
    from PySide6.QtTest import QTest

    from tests.benchmarks.frames import until_answer_is_painted
    from tests.gui.driver import LEFT, PLAIN, pause

    cells = [(line, col) for col in range(app.document.board.shape[1])]
    if app.workspace.tab.problem.id == "programmers77485":  # Its pencil draws a rectangle, which needs two rows.
        cells[1] = line - 1, 0
    toolbox, times = app.window.toolbox, []
    cells = [cell for cell in cells[1:] if not (toolbox.place_at(cell) or toolbox.holds_a_piece(cell))]
    cells = [cell for cell in cells if app.document.board.cells[cell] != toolbox.brush]
    if len(cells) < 2:
        return []
    handle, points = app.window.windowHandle(), [app.canvas.mapTo(app.window, app.point(cell)) for cell in cells]
    QTest.mousePress(handle, LEFT, PLAIN, points[0])
    app.settle()
    for point in points[1:]:
        spent = until_answer_is_painted(app, partial(QTest.mouseMove, handle, point))
        times += [spent] if app.solver.current.result else []
        pause(1 / 60)
    QTest.mouseRelease(handle, LEFT, PLAIN, points[-1])
    app.settle()
    app.keys("Ctrl+Z")
    return times


def simulation_strokes(folder):
    from tests.benchmarks.frames import start_window

    app = start_window()
    for name in NAMES:
        app.window.opener.open_example(find_problem(name))
        app.settle()
        app.canvas.setFocus()
        app.window.toolbox.choose_brush(2 if name == "boj12100" else 6 if name == "boj15683" else 1)
        lines = [*range(1, app.document.board.shape[0] - 1)] * 4
        times = [each for line in lines for each in _stroke_times(app, line)]
        high = np.percentile(times, 95)
        row(name, f"median {np.median(times):.0f} ms; 95% of {len(times)} within {high:.0f} ms", "33 ms", high <= 33)
    app.dispose()


def simulation_largest(folder):
    for name in NAMES:
        problem, runs = find_problem(name), []
        for _, cases in (each for seed in range(2) for each in inputs.largest(problem.judge.form, seed)):
            ticks = [time.perf_counter()]
            with reporting(lambda _, ticks=ticks: ticks.append(time.perf_counter())):
                question = Question(Picture(cases[0]), (), problem, ())
                make_display(question, DisplayOptions(tuple(layer.id for layer in problem.layers)), None)
            ticks.append(time.perf_counter())
            runs.append((ticks[-1] - ticks[0], np.diff(ticks).max()))
        seconds, deaf = np.max(runs, axis=0)
        row(name, f"at worst {seconds:.2f} s; Cancel within {deaf:.2f} s", "3 s", seconds <= 3)


def simulation_passes(folder):
    for name, programs in RIGHT.items():
        source = next(each for each in programs if each.suffix == ".cpp")
        ms, report = best_ms(partial(check, find_problem(name), str(source), Options()), 1)
        measured = f"{report.verdict} after {report.tally.runs} inputs, in {ms / 1000:.0f} s"
        row(f"{name}, C++", measured, "AC in 30 s", report.verdict == "AC" and ms < 30_000)


def simulation_mistakes(folder, slips=(*SLIPS, *TOO_SLOW), seeds=SEEDS):
    for slip in slips:
        reports = [check(find_problem(slip.problem), slip.write(folder), Options(seed)) for seed in seeds]
        caught = [each for each in reports if each.failure]
        cells = [sum(board.cells.size for board in each.failure.cases) for each in caught]
        measured = (
            f"{len(caught)}/{len(seeds)} caught, at worst after {max(each.seconds for each in reports):.1f} s; "
            f"{sum(each.fully_shrunk for each in caught)} fully shrunk; "
            f"{min(cells, default=0)} to {max(cells, default=0)} cells"
        )
        row(f"{slip.problem}: {slip.name}", measured, "all", len(caught) == len(seeds))


def simulation_packs(folder):
    def status(name, source):
        if not (tests := folder / name).exists():
            list(write_pack(pack_of(find_problem(name), 0), tests))
        command = [sys.executable, "-m", "gui.main", "judge", str(source), str(tests), "--problem", name]
        return subprocess.run(command, capture_output=True, check=False).returncode

    failed = [name for name, programs in RIGHT.items() if status(name, next(x for x in programs if x.suffix == ".cpp"))]
    row("right programs that a pack of tests fails", f"{len(failed)} of {len(RIGHT)}: {failed}", "0", not failed)
    missed = [f"{slip.problem}: {slip.name}" for slip in SLIPS if status(slip.problem, slip.write(folder)) != 1]
    row("mistakes that it fails", f"{len(SLIPS) - len(missed)} of {len(SLIPS)}; not {missed}")


def simulation_references(folder):
    named, pairs = Counter(), Counter()
    for name in (each for each in CASES if each in NAMES):
        problem, own = find_problem(name), [each for each in PLANTED if each.problem == name]
        with Tracers() as tracers:
            for number, planted in enumerate(own):
                (path := folder / f"{name}-{number}" / planted.program).parent.mkdir()
                path.write_text(planted.text)
                difference = tracers.against(path, problem, planted.input).difference
                lines = {*difference.source.lines} if difference and difference.source else set()
                named["right" if lines & planted.lines else "wrong" if lines else "none"] += 1
            for given in (*CASES[name]["inputs"], *(each.input for each in own)):
                for path in programs_of(name):
                    replay = tracers.against(path, problem, given)
                    pairs.update(all=1, paired=bool(replay.comparison.pair), differing=replay.difference is not None)
    measured = (
        f"{named['right']} of {named.total()}; a wrong place for {named['wrong']}, and no line for {named['none']}"
    )
    row("the mistake's place is named", measured)
    measured = f"{pairs['differing']} of {pairs['all']} runs; {pairs['paired']} were paired"
    row("right programs are said to differ", measured, "0", not pairs["differing"])
