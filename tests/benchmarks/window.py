"""Start-up, the largest board, and long use."""

import gc
import subprocess
import sys
import time
from statistics import median

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from engine.editing.history import UNDO_BYTES
from tests.benchmarks.frames import PROBLEMS, start_window
from tests.benchmarks.measuring import HUGE, MIB, PeakMemory, judge_file, noise, resident_mib, row, spiral
from tests.gui.driver import Button, choosing, pause, press_button, wait_until

REPORTING_MAIN = """
import sys, gui.main

class Reporter:  # Steps in only as the program itself loads the window, so that start-up keeps its own order.
    def find_spec(name, *_):
        if name == "gui.app.application":
            import gui.app.window

            class Window(gui.app.window.Window):
                def show(self):
                    self.canvas.painted.connect(self.report)
                    super().show()

                def report(self):
                    if self.solver.current:
                        print(len(self.solver.scene.board.cells), flush=True)

            gui.app.window.Window = Window

sys.meta_path.insert(0, Reporter)
gui.main.main(sys.argv[1:])
"""
BARE_MAIN = """
import gc, os
gc.disable()
os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy
from PySide6.QtWidgets import QApplication, QLabel

class Label(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        print(flush=True)

application = QApplication([])
label = Label("Gridwright")
label.show()
application.exec()
"""


def _launch(*files, linger=0, program=REPORTING_MAIN):
    """Return the seconds until the board is painted with its answer, and the resident MB after lingering."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program, *files], stdout=subprocess.PIPE) as process:
        next(line for line in process.stdout if not files or int(line) == 2000)
        seconds = time.perf_counter() - began
        time.sleep(linger)
        megabytes = resident_mib(process.pid) * MIB / 1e6
        process.terminate()
        process.communicate()
    return seconds, megabytes


def start(folder):
    ours, bare = zip(*((_launch()[0], _launch(program=BARE_MAIN)[0]) for _ in range(15)), strict=True)
    measured = f"median {median(ours):.2f} s, at best {min(ours):.2f}"
    ratio = median(one / other for one, other in zip(ours, bare, strict=True))
    row("start to the first board, with its answer", f"{measured}; {ratio:.2f}× the limit", "1.4×", ratio <= 1.4)
    row("the limit: numpy, and Qt showing one label", f"median {median(bare):.2f} s, at best {min(bare):.2f}")
    seconds, megabytes = _launch(judge_file(folder / "chess.txt", noise(2000), 100), linger=2)
    row("start with a 2000² file", f"{seconds:.2f} s, {megabytes:.0f} MB resident", "200 MB", megabytes <= 200)


class Pauses:
    """The longest gap between the ticks of a 1 ms timer."""

    def __init__(self):
        self.longest, self._last = 0, time.perf_counter()
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    def _tick(self):
        now = time.perf_counter()
        self.longest, self._last = max(self.longest, 1000 * (now - self._last)), now

    def __enter__(self):
        self._timer.start()
        return self

    def __exit__(self, *error):
        self._tick()
        self._timer.stop()


def huge(folder):
    paths = judge_file(folder / "random.txt", noise(HUGE), 100), judge_file(folder / "spiral.txt", spiral(HUGE))
    app = start_window()
    recovery, status = app.window.recovery, app.window.status

    def measure(name, work):
        began = time.perf_counter()
        with Pauses() as pauses, PeakMemory() as peak:
            work()
            app.settle()
            seconds = time.perf_counter() - began
            pause(0.1)
        measured = f"{seconds:.1f} s; longest pause {pauses.longest:.0f} ms; {peak.mib:.0f} MiB"
        row(name, measured, "50 ms, 1536 MiB", pauses.longest <= 50 and peak.mib <= 1536)

    def autosave():
        app.keys("I")
        recovery.store()
        wait_until(lambda: not recovery.worker.running)

    def paint():
        cells = [(1000 + 500 * step, 2000 + 600 * step) for step in range(20)]
        app.hold(cells[0])
        for cell in cells:
            QTest.mouseMove(app.canvas, app.point(cell))
            pause(0.01)
        app.release(cells[-1])

    measure("open a random board", lambda: app.open(paths[0]))
    measure("paint", paint)
    measure("solve each problem", lambda: [app.choose(problem) for problem in PROBLEMS])
    measure("rotate", lambda: app.keys(">"))
    measure("undo", lambda: app.keys("Ctrl+Z"))
    measure("invert and autosave", autosave)
    measure("save", lambda: app.keys("Ctrl+S"))
    app.keys("Ctrl+W")
    app.open(paths[1], problem="chess8")
    app.keys("G")
    measure("fill a spiral", lambda: app.drag((8000, 4000)))
    assert np.count_nonzero(app.document.board.cells[9000]) not in range(100, HUGE - 100)
    app.keys("Ctrl+Z")

    delays = {}
    for name, begin in (
        ("fill", lambda: app.strike("Return")),
        ("rotate", lambda: app.strike(">")),
        ("save", lambda: app.strike("Ctrl+S")),
        ("open", lambda: app.window.opener.open_file(paths[0])),
    ):
        begin()
        wait_until(lambda: status.cancel.isVisible() or not app.workspace.worker.running)
        if app.workspace.worker.running:
            began = time.perf_counter()
            press_button(status.cancel)
            wait_until(lambda: not app.workspace.worker.running)
            delays[name] = 1000 * (time.perf_counter() - began)
        app.settle()
    measured = ", ".join(f"{name} {delay:.0f}" for name, delay in delays.items()) + " ms"
    row("Cancel", measured, "100 ms", max(delays.values()) <= 100)
    app.dispose()


def soak(folder):
    app, random = start_window(), np.random.default_rng(0)
    files = [judge_file(folder / f"{side}.txt", noise(side)) for side in (16, 512, 2048)]
    app.open(judge_file(folder / "kept.txt", noise(1024)))

    def work_a_while():
        for problem in random.permutation(PROBLEMS):
            app.choose(problem)
            app.keys(random.choice(["B", "L", "U", "G"]))
            app.drag(*random.integers(app.document.board.shape, size=(8, 2)).tolist())
            app.keys(random.choice(["I", ">", "Ctrl+Z", "Ctrl+2 . Ctrl+1"]))

    def one_round():
        work_a_while()
        for path in files:
            app.open(path)
            work_a_while()
            app.keys("I")  # Chance may have undone every edit, and then closing would not ask.
            with app.dialogs(choosing(Button.Discard)):
                app.keys("Ctrl+W")
        gc.collect()

    one_round()
    first, rounds, end = resident_mib(), 0, time.monotonic() + 600
    while time.monotonic() < end:
        one_round()
        rounds += 1
    growth, budget = resident_mib() - first, UNDO_BYTES / MIB
    measured = f"{first:.0f} MiB, then {growth:+.0f} MiB, of which undo holds {app.document.history.size / MIB:.0f}"
    row(f"{20 * rounds} strokes, {3 * rounds} tabs opened and closed", measured, f"+{budget:.0f} MiB", growth <= budget)
    app.dispose()
