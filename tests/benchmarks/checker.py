"""Every listed mistake on ten seeds, and `compare` from a sample alone."""

import math
from statistics import median

from engine.formats.reader import read_text
from engine.judge.program import Options
from engine.judge.reference import Referees
from engine.problems.catalog import find_problem
from engine.stress.comparing import Known, compare
from engine.stress.likeness import likeness
from engine.stress.search import check
from tests.benchmarks.measuring import best_ms, row
from tests.oracles.mistakes import OTHER_PROBLEMS, RIGHT, SLIPS, SOLUTIONS

SEEDS = range(10)


def _on_every_seed(name, search, small_enough, target):
    runs = [best_ms(lambda seed=seed: search(Options(seed)), 1) for seed in SEEDS]
    caught = [report for _, report in runs if report.failure and report.seconds <= Options.seconds]
    sizes = [[board.shape for board in report.failure.cases] for report in caught]
    shrunk = sum(map(small_enough, sizes))
    catching = [report.seconds for _, report in runs]
    worst = max(sizes, key=lambda shapes: sum(map(math.prod, shapes)), default=[])
    measured = (
        f"{len(caught)}/10 in {median(catching):.1f} s (at worst {max(catching):.1f}); "
        f"{' + '.join(f'{rows}×{cols}' for rows, cols in worst)} after {median(time for time, _ in runs) / 1000:.0f} s"
    )
    row(name, measured, target, len(caught) == shrunk == len(SEEDS))


def checker(folder):
    for slip in SLIPS:
        problem, source = find_problem(slip.problem), slip.write(folder)
        _on_every_seed(
            f"{slip.problem}: {slip.name}",
            lambda options, problem=problem, source=source: check(problem, source, options),
            lambda shapes, slip=slip: not slip.smallest or tuple(map(math.prod, shapes)) == slip.smallest,
            " + ".join(map(str, slip.smallest)) + (" cell" if slip.smallest == (1,) else " cells")
            if slip.smallest
            else "caught",
        )
    for slip, sample in OTHER_PROBLEMS:
        programs, form = (
            (slip.write(folder), str(SOLUTIONS / slip.source)),
            Known(likeness([read_text(sample).sheet])),
        )
        _on_every_seed(
            f"compare, {slip.problem}: {slip.name}",
            lambda options, programs=programs, form=form: compare(programs[0], Referees(programs[1]), form, options),
            lambda shapes, form=form: min(shapes[0]) <= form.like.form.sizes.least + 2,
            "near the sample's size",
        )
    passed = sum(
        check(find_problem(name), str(SOLUTIONS / source), Options()).verdict == "AC" for name, source in RIGHT
    )
    row("right programs in Python, Java, C and C++", f"{passed}/{len(RIGHT)} pass", "all", passed == len(RIGHT))
