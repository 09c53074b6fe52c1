"""Our answers beside the peers', which must agree."""

import shutil
from functools import partial
from pathlib import Path

import cv2
import numpy as np

import engine
from tests.benchmarks.measuring import GRIDWRIGHT, best_ms, judge_file, noise, output_of, row
from tests.oracles.mistakes import SOLUTIONS

RUNS = 41


def box_filter(cells, pattern, k):
    depth = cv2.CV_16U if k * k < 2**16 else cv2.CV_32S
    sums = cv2.boxFilter(cv2.bitwise_xor(cells, pattern), depth, (k, k), anchor=(0, 0), normalize=False)
    low, high, *_ = cv2.minMaxLoc(sums[: len(cells) - k + 1, : len(cells) - k + 1])
    return int(min(low, k * k - high))


def kernels(folder):
    program, data = folder / "peers.exe", folder / "cells"
    output_of(["g++", "-O2", "-o", program, Path(__file__).with_name("peers.cpp")])
    cv2.setNumThreads(1)

    def cpp(method, cells, k=1):
        cells.astype(np.int32).tofile(data)
        time, *answers = output_of([program, method, len(cells), k, data]).split()
        return float(time), *map(int, answers)

    def against(work, ours, theirs, times, more="", also=True):
        measured = f"{ours:.2f} ms; C++ {theirs:.1f} ms ({theirs / ours:.1f}×){more}"
        row(work, measured, f"{times}× C++" + ", ahead of OpenCV" * bool(more), theirs >= times * ours and also)

    cells, sheet = noise(2000), noise(2048)
    pattern = (np.indices(cells.shape).sum(axis=0) & 1).astype(np.uint8)
    for k in (8, 100, 1000):
        ours, result = best_ms(partial(engine.solve, "chess", cells, k=k), RUNS)
        opencv, filtered = best_ms(partial(box_filter, cells, pattern, k), RUNS)
        theirs, answer, *_ = cpp("chess", cells, k)
        assert result.answer == answer == filtered
        against(f"chess 2000², K = {k}", ours, theirs, 3, f"; OpenCV {opencv:.1f} ms", ours < opencv)

    ours, result = best_ms(lambda: engine.solve("flip", cells), RUNS)
    theirs, answer, *_ = cpp("flip", cells)
    assert result.answer == answer
    against("flip 2000²", ours, theirs, 8)

    ours, result = best_ms(lambda: engine.solve("paper", sheet), RUNS)
    theirs, _, *counts = cpp("paper", sheet)
    assert list(result.answer) == counts
    against("paper 2048²", ours, theirs, 30)

    numbers = np.arange(2000 * 2000, dtype=np.int32).reshape(2000, 2000)
    for method in ("layers", "transpose"):
        matrix = numbers.copy()
        ours, _ = best_ms(partial(engine.rotate_in_place, matrix, method), RUNS)
        theirs, *_ = cpp(method, numbers)
        assert np.array_equal(matrix.ravel(), np.fromfile(data, np.int32))
        against(f"rotate in place, int32 2000², `{method}`", ours, theirs, 1)

    copies = [best_ms(partial(np.copyto, board.copy(), board), RUNS)[0] for board in (cells, numbers)]
    row("the limit: one memcpy of 2000²", f"{copies[0]:.2f} ms as bytes, {copies[1]:.2f} ms as int32")

    output_of(["javac", "-encoding", "UTF-8", "-d", folder, shutil.copy(SOLUTIONS / "Chess.java", folder)])
    path = judge_file(folder / "chess.txt", cells, 100)

    def whole(*command):
        with path.open("rb") as stream:
            return output_of(command, stdin=stream)

    ours, answer = best_ms(lambda: whole(*GRIDWRIGHT, "solve", "chess"))
    theirs, printed = best_ms(lambda: whole("java", "-cp", folder, "Chess"))
    floor, _ = best_ms(
        lambda: whole(GRIDWRIGHT[0], "-c", "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'; import numpy")
    )
    assert answer == printed
    measured = f"{ours:.0f} ms; Java {theirs:.0f} ms ({theirs / ours:.1f}×); importing numpy alone {floor:.0f} ms"
    row("`gridwright solve`, whole process, chess 2000²", measured, "3× Java", theirs >= 3 * ours)
