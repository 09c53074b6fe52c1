"""From a mouse event to the frame that answers it, and the cost of a frame at every zoom."""

import gc
import os
import time
from collections import defaultdict
from functools import partial

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, QSize, QTimer
from PySide6.QtTest import QTest

from gui.app.application import make_application
from tests.benchmarks.measuring import ROUNDS, best_ms, judge_file, noise, row
from tests.gui.driver import LEFT, PLAIN, Driver, pause

PROBLEMS = ("chess8", "chess", "flip", "paper", "rotate")
CANVAS = QSize(1600, 1000)


def start_window():
    make_application()
    app = Driver()
    app.window.resize(app.window.size() + CANVAS - app.canvas.size())
    pause(0.5)
    assert app.canvas.size() == CANVAS, "this needs a screen of 2000×1200, and twice that for 2× density"
    gc.freeze()
    return app


def open_for(app, folder, problem):
    cells = noise(2048 if problem == "paper" else 2000)
    app.open(judge_file(folder / f"{problem}.txt", cells, 100 if problem == "chess" else None), problem=problem)


def until_answer_is_painted(app, send):
    """Return the ms from an event until a frame with its answer has been painted and handed to the screen."""
    loop, before, ends = QEventLoop(), app.solver.display, []

    def look():
        if app.solver.current not in (None, before):
            ends.append(time.perf_counter())
            loop.quit()

    app.canvas.painted.connect(look)
    QTimer.singleShot(5000, loop, lambda: loop.exit(1))
    start = time.perf_counter()
    send()
    assert ends or loop.exec() == 0, "no new answer came"  # Sending runs the event loop too.
    elapsed = time.perf_counter() - start
    app.canvas.painted.disconnect(look)
    return 1000 * elapsed


def stroke_times(app, side, count):
    """Return the ms to the answer for each of the ten events of each of `count` strokes."""
    random, handle, times = np.random.default_rng(0), app.window.windowHandle(), []
    for _ in range(count):
        point = app.canvas.mapTo(app.window, app.point(random.integers(side // 10, side * 3 // 4, size=2).tolist()))
        press = partial(QTest.mousePress, handle, LEFT, PLAIN, point)
        if app.document.board.symbols or app.workspace.tab.problem.meanings:
            times.append(until_answer_is_painted(app, press))
        else:  # On plain numbers, a press only selects.
            press()
        for _ in range(9):
            point += QPoint(9, 4)
            times.append(until_answer_is_painted(app, lambda point=point: QTest.mouseMove(handle, point)))
        QTest.mouseRelease(handle, LEFT, PLAIN, point)
        app.settle()
        pause(1 / 60)  # The frame that ends this stroke is no part of the next.
    return times


def strokes(folder):
    app = start_window()
    for problem in PROBLEMS:
        open_for(app, folder, problem)
        middle, high = np.percentile(stroke_times(app, 2000, 20), [50, 95])
        row(problem, f"median {middle:.0f} ms, 95% within {high:.0f} ms", "16 ms", high <= 16)
    app.dispose()


def every_zoom(app):
    """Turn the wheel a notch at a time, from the least zoom to the greatest, over the answer."""
    app.keys("F")
    focus, seen = app.solver.current.result.focus, set()
    point = app.point(focus[:2] if focus else (1000, 1000))
    app.wheel(point, -9)
    while (zoom := app.canvas.viewport.zoom) not in seen:
        seen.add(zoom)
        yield zoom
        app.wheel(point, 1)


def frames(folder):
    app, firsts = start_window(), []
    for problem in PROBLEMS:
        open_for(app, folder, problem)
        for layer in app.workspace.tab.problem.layers:
            app.workspace.tab.switch_layer(layer.id, True)
        app.settle()
        times = defaultdict(list)
        for _ in range(ROUNDS):
            for zoom in every_zoom(app):
                firsts.append(paint_ms(app))
                times[zoom] += [paint_ms(app), paint_ms(app)]
        costs = {zoom: np.median(each) for zoom, each in times.items()}
        worst = max(costs, key=costs.get)
        measured = f"median {np.median(list(costs.values())):.1f} ms; at worst {costs[worst]:.1f} ms, at {worst:.3g} px"
        row(problem, measured, "16 ms", costs[worst] <= 16)
    measured = f"median {np.median(firsts):.1f} ms; at worst {max(firsts):.0f} ms"
    row("the first frame at a zoom, which also draws its tiles", measured, "16 ms", max(firsts) <= 16)
    screen = np.ones((CANVAS * app.canvas.devicePixelRatioF()).toTuple(), np.uint32)
    row("the limit: one memcpy of the canvas", f"{best_ms(partial(np.copyto, screen.copy(), screen))[0]:.1f} ms")
    app.dispose()


def paint_ms(app):
    """Up to the end of the paint event: what the display server then does is not ours."""
    ends = []

    def note():
        ends.append(time.perf_counter())

    app.canvas.painted.connect(note)
    start = time.perf_counter()
    app.canvas.repaint()
    app.canvas.painted.disconnect(note)
    pause(1 / 60)
    return 1000 * (ends[0] - start)


def dense_frames(folder):
    os.environ["QT_SCALE_FACTOR"] = "2"
    frames(folder)
