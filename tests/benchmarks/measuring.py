"""Boards to measure on, clocks and gauges, and the rows of the table."""

import subprocess
import sys
import threading
import time
import tracemalloc

import numpy as np
import psutil

from engine.formats.registry import write_file
from engine.forms.layout import PLAIN
from engine.grid.board import Board, Notation, Sheet
from engine.grid.raster import checker, from_strips
from engine.languages.native.cache import being_made

MIB = 2**20
HUGE = 16384
ROUNDS = 5
"""Taking turns spreads the machine's slow spells over all that is compared."""
GRIDWRIGHT = [sys.executable, "-m", "gui.main"]


def row(work, measured, target="", met=None):
    print(f"| {work} | {measured} | {target} | {'' if met is None else 'yes' if met else '**no**'} |", flush=True)


def noise(side):
    bits = np.random.default_rng(side).integers(256, size=(side, -(-side // 8)), dtype=np.uint8)
    return np.unpackbits(bits, axis=1, count=side)


def spiral(side):
    """Rings one cell wide, each cut and joined to the next."""
    depth = np.minimum(np.arange(side), np.arange(side)[::-1]).astype(np.int16)
    cells = from_strips((side, side), np.uint8, lambda rows: np.minimum(depth[rows, None], depth) & 1)
    rings = np.arange(side // 2 - 1)
    cells[rings + 1, rings] ^= 1
    return cells


PATTERNS = {
    "random": noise,
    "solid": lambda side: np.ones((side, side), np.uint8),
    "chessboard": lambda side: checker(side, side).copy(),
    "spiral": spiral,
}


def judge_file(path, cells, k=None):
    write_file(
        path, Sheet((Board(cells, "WB", {"k": k} if k else {}),), Notation(layout=PLAIN["N M K" if k else "N M"]))
    )
    return path


def best_ms(work, runs=15):
    """Return the least time of several runs, and what the work gave."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        value = work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times), value


def wait_for_the_cache():
    """Let the headers that builds have ordered be made, so that they neither slow the next figure nor are missed."""
    while being_made():
        time.sleep(0.05)


def output_of(command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True, **options).stdout


def allocated_mib(work):
    """numpy reports its buffers to tracemalloc."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / MIB


def resident_mib(pid=None):
    return psutil.Process(pid).memory_info().rss / MIB


class PeakMemory:
    """Samples a process's resident memory every 2 ms."""

    def __init__(self, pid=None):
        self.mib, self._process, self._done = 0, psutil.Process(pid), threading.Event()
        self._thread = threading.Thread(target=self._sample, daemon=True)

    def _sample(self):
        try:
            while not self._done.wait(0.002):
                self.mib = max(self.mib, self._process.memory_info().rss / MIB)
        except psutil.NoSuchProcess:
            pass

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._done.set()
        self._thread.join()
