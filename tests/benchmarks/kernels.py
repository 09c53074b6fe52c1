"""Our answers beside the peers', which must agree."""

import shutil
from functools import partial
from pathlib import Path

import cv2
import numpy as np

import engine
from tests.benchmarks.measuring import GRIDWRIGHT, ROUNDS, best_ms, judge_file, noise, output_of, row
from tests.oracles.mistakes import SOLUTIONS

RUNS = 41
"""As in peers.cpp. That many quarter turns are one."""


def in_turns(*contenders):
    """Each returns (ms, answer)."""
    rounds = [[contender() for contender in contenders] for _ in range(ROUNDS)]
    assert all(np.array_equal(answer, rounds[0][0][1]) for results in rounds for _, answer in results)
    return [min(time for time, _ in results) for results in zip(*rounds, strict=True)]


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
        time, answer, *counts = map(float, output_of([program, method, len(cells), k, data]).split())
        answers = {"chess": answer, "flip": answer, "paper": counts}
        return time, answers[method] if method in answers else np.fromfile(data, np.int32)

    def solved(problem, cells, **settings):
        return best_ms(lambda: engine.solve(problem, cells, **settings).answer, RUNS)

    def turned(method, cells):
        matrix = cells.copy()
        return best_ms(partial(engine.rotate_in_place, matrix, method), RUNS)[0], matrix.ravel()

    def against(work, ours, theirs, times, more="", also=True):
        measured = f"{ours:.2f} ms; C++ {theirs:.1f} ms ({theirs / ours:.1f}×){more}"
        target = f"{times}× C++, ahead of OpenCV" if more else f"{times}× C++"
        row(work, measured, *((target, theirs >= times * ours and also) if times else ()))

    cells, sheet = noise(2000), noise(2048)
    pattern = (np.indices(cells.shape).sum(axis=0) & 1).astype(np.uint8)
    for k in (8, 100, 1000):
        ours, theirs, opencv = in_turns(
            partial(solved, "chess", cells, k=k),
            partial(cpp, "chess", cells, k),
            partial(best_ms, partial(box_filter, cells, pattern, k), RUNS),
        )
        against(f"chess 2000², K = {k}", ours, theirs, 3, f"; OpenCV {opencv:.1f} ms", ours < opencv)
    for problem, board, times in (("flip", cells, 8), ("paper", sheet, 30)):
        both = in_turns(partial(solved, problem, board), partial(cpp, problem, board))
        against(f"{problem} {len(board)}²", *both, times)
    numbers = np.arange(2000 * 2000, dtype=np.int32).reshape(2000, 2000)
    for method, times in (("layers", 1), ("transpose", None)):
        both = in_turns(partial(turned, method, numbers), partial(cpp, method, numbers))
        against(f"rotate in place, int32 2000², `{method}`", *both, times)

    copies = [best_ms(partial(np.copyto, board.copy(), board), RUNS)[0] for board in (cells, numbers)]
    row("the limit: one memcpy of 2000²", f"{copies[0]:.2f} ms as bytes, {copies[1]:.2f} ms as int32")

    output_of(["javac", "-encoding", "UTF-8", "-d", folder, shutil.copy(SOLUTIONS / "Chess.java", folder)])
    path = judge_file(folder / "chess.txt", cells, 100)

    def whole(*command):
        def run():
            with path.open("rb") as stream:
                return output_of(command, stdin=stream)

        return best_ms(run, 3)

    ours, theirs = in_turns(
        partial(whole, *GRIDWRIGHT, "solve", "chess"), partial(whole, "java", "-cp", folder, "Chess")
    )
    numpy_alone = "import gc, os; gc.disable(); os.environ['OPENBLAS_NUM_THREADS'] = '1'; import numpy; os._exit(0)"
    (floor,) = in_turns(partial(whole, GRIDWRIGHT[0], "-c", numpy_alone))
    measured = f"{ours:.0f} ms; Java {theirs:.0f} ms ({theirs / ours:.1f}×); importing numpy alone {floor:.0f} ms"
    row("`gridwright solve`, whole process, chess 2000²", measured, "ahead of Java", ours < theirs)
