"""How long a C++ student waits after an edit, against one plain `g++ -O2` of the same source."""

import itertools
import re
import subprocess
import time
from statistics import median

from engine.problems.catalog import find_problem
from gui.app.application import make_application
from tests.benchmarks.measuring import GRIDWRIGHT, ROUNDS, best_ms, row, wait_for_the_cache
from tests.gui.driver import Driver, wait_until
from tests.oracles.mistakes import SOLUTIONS

WRONG = {
    "chess": ("chess.cpp", "&n, &m", "&m, &n"),
    "boj1520": ("classics/boj1520.cpp", "return 1", "return 2"),
    "boj17144": ("simulations/boj17144.cpp", "/ 5", "/ 4"),
}
TARGETS = {"its verdict": 0.5, "its replay": 1, "the shrunken board": 0.8, "the same, by the command": 0.8}
_edit_numbers = itertools.count()


def _edit(path, text):
    path.write_text(f"#include <bits/stdc++.h>\n{text}\nint edit{next(_edit_numbers)};\n")


def _one_round(app, problem, path, text):
    """Return the seconds of a plain build, and those from an edit to each of the results."""
    page, seconds = app.window.code_holder.page, []
    app.window.opener.open_example(problem)
    app.settle()
    _edit(path, text)
    page.keeper.open(path)
    plain = best_ms(lambda: subprocess.run(["g++", "-O2", "-w", path.name], cwd=path.parent, check=True), 1)[0] / 1000
    start = time.perf_counter()
    app.strike("F6")
    for is_there in (lambda: page.runner.current, lambda: page.runner.replay and app.solver.settled):
        wait_until(is_there)
        seconds.append(time.perf_counter() - start)
    wait_until(lambda: not (page.runner.busy or page.suite.running))
    page.runs.stop()
    wait_for_the_cache()
    _edit(path, text)
    start = time.perf_counter()
    app.strike("F5")
    wait_until(lambda: not page.searcher.running and page.searcher.searched.failure)
    seconds.append(time.perf_counter() - start)
    for test in page.keeper.solution.exercise.tests:  # The next search would begin with what this one found.
        page.keeper.solution.exercise.remove(test)
    page.runs.stop()
    wait_for_the_cache()
    milliseconds, done = best_ms(
        lambda: subprocess.run([*GRIDWRIGHT, "check", problem.id, path], capture_output=True), 1
    )
    assert done.returncode == 1, done
    return plain, *seconds, milliseconds / 1000


def edits(folder):
    make_application()
    app = Driver()
    app.keys("Ctrl+3")
    for name, (file, right, wrong) in WRONG.items():
        text = re.sub("#include.*\n", "", (SOLUTIONS / file).read_text())
        assert right in text
        problem, path, text = find_problem(name), folder / f"{name}.cpp", text.replace(right, wrong)
        first, *rounds = (_one_round(app, problem, path, text) for _ in range(1 + ROUNDS))
        for at, (result, target) in enumerate(TARGETS.items(), 1):
            ratio = median(each[at] / each[0] for each in rounds)
            measured = (
                f"{median(each[at] for each in rounds):.2f} s, {ratio:.2f}×; the first time {first[at] / first[0]:.2f}×"
            )
            row(f"{name}: an edit to {result}", measured, f"{target}×", ratio <= target)
        row(f"{name}: one g++ -O2", f"{median(each[0] for each in rounds):.2f} s")
    app.dispose()
