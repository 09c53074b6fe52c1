"""The Code page: from a stroke to the program's output and to its replay, and a trace at its bound."""

import time
from dataclasses import replace

import numpy as np

from engine.problems.catalog import NO_PROBLEM
from engine.tracing.moments import Pace
from engine.tracing.replay import View
from gui.app.application import make_application
from tests.benchmarks.measuring import PeakMemory, resident_mib, row
from tests.gui.driver import Driver, pause, wait_until
from tests.gui.pages.working import compare_against
from tests.oracles.simulations import programs_of
from tests.oracles.styles import STYLES

SEARCHES = ("globals.py", "Statics.java", "globals.cpp", "globals.c")
DUST = "10 10 100\n" + "".join(f"{-1 if row in (4, 5) else 900}" + " 900" * 9 + "\n" for row in range(10))
ENDLESS = {
    "endless.py": "import collections\nt, k, q = [[0] * 20 for _ in range(20)], 0, collections.deque([(0, 0)])\n"
    "while True:\n    k += 1\n    t[k % 20][k // 20 % 20] = t[k % 7][k % 11] + 1\n"
    "    q.append((k % 20, k % 13))\n    q.popleft()\n",
    "endless.js": "const t = Array.from({length: 20}, () => Array(20).fill(0))\n"
    "for (let k = 0; ; k++) t[k % 20][(k >> 4) % 20] = k\n",
    "endless.cpp": "int t[1002][1002];\nint main() { for (unsigned k = 0;; k++) t[k % 20][k / 20 % 20] = k; }\n",
}


def ms_until(condition, since):
    wait_until(condition)
    return 1000 * (time.perf_counter() - since)


def started(app, path):
    page = app.window.code_holder.page
    page.keeper.open(path)
    app.strike("F6")
    wait_until(lambda: page.runner.replay and app.solver.settled)
    return page


def strokes(app, name, page):
    runner, random, outputs, replays = page.runner, np.random.default_rng(0), [], []
    wait_until(lambda: not runner.busy)
    for stroke in range(40):
        cell = tuple(random.integers(1, 19, size=2).tolist())
        app.window.toolbox.choose_brush(1 - app.document.value_at(cell))
        start = time.perf_counter()
        app.hold(cell)
        app.release(cell)
        outputs.append(ms_until(lambda: runner.current, start))
        replays.append(ms_until(lambda: runner.replay and app.solver.settled, start))
        assert runner.trial.verdict == "AC"
        pause(0.3 * (stroke % 2))  # Every other stroke meets the last one's fresh run.
    middle, high = np.percentile(outputs, [50, 95])
    row(f"{name}: a stroke to its output", f"median {middle:.0f} ms, 95% within {high:.0f} ms", "150 ms", high <= 150)
    measured = f"median {np.median(replays):.0f} ms, at worst {max(replays):.0f} ms"
    row(f"{name}: a stroke to its replay", measured, "1 s", max(replays) <= 1000)


def at_the_bound(app, path):
    app.window.code_holder.page.runs.stop()
    pause(0.5)
    before, start = resident_mib(), time.perf_counter()
    with PeakMemory() as peak:
        page = started(app, path)
        seconds, jumps = time.perf_counter() - start, []
        wait_until(lambda: page.runner.current)
        page.presenter.choose(replace(page.presenter.view, pace=Pace.WRITE if path.name in ENDLESS else Pace.PHASE))
        for index in np.random.default_rng(0).integers(len(page.presenter.steps), size=60).tolist():
            start = time.perf_counter()
            page.controls.player.bar.setValue(index)
            wait_until(lambda: app.solver.settled)
            app.canvas.repaint()
            jumps.append(1000 * (time.perf_counter() - start))
    trace = page.runner.replay.trace
    assert trace.is_full == (path.name in ENDLESS)
    more = peak.mib - before
    row(f"{path.name}: {len(trace.run):,} events", f"{more:.0f} MiB more", "256 MiB", more <= 256)
    row(f"{path.name}: Run to its replay", f"{seconds:.1f} s", "5 s", seconds <= 5)
    measured = f"median {np.median(jumps):.0f} ms, at worst {max(jumps):.0f} ms"
    row(f"{path.name}: a jump", measured, "50 ms", max(jumps) <= 50)


def watching(folder):
    make_application()
    app = Driver()
    app.keys("Ctrl+3")
    for style in (each for each in STYLES if each.file in SEARCHES):
        app.open(folder / f"{style.file}.txt", "20 20\n" + ("1" * 20 + "\n") * 20, style.problem)
        strokes(app, style.file, started(app, style.write(folder)))
    for name, text in ENDLESS.items():
        (folder / name).write_text(text)
        at_the_bound(app, folder / name)
    app.open(folder / "dust.txt", DUST, NO_PROBLEM.id)
    yours, theirs = programs_of("boj17144")[::-1]
    app.window.code_holder.page.keeper.open(yours)
    compare_against(app, theirs).presenter.view = View(beside=True)
    at_the_bound(app, yours)
    app.dispose()
