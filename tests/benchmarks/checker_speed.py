"""Boards a second beside a loop of fresh processes, and the time from the command to the shrunken board."""

import subprocess
import tempfile
import time
from dataclasses import replace
from itertools import islice
from statistics import median

from engine.judge.program import Input, Options, build_program
from engine.judge.subject import input_text
from engine.problems.catalog import find_problem
from engine.stress import inputs
from engine.stress.search import check
from tests.benchmarks.measuring import GRIDWRIGHT, best_ms, row, wait_for_the_cache
from tests.oracles.mistakes import JAVA_SLIPS, SLIPS, SOLUTIONS

SMALL_SIDE = 12
LOOP_SECONDS = 3
PROGRAMS = [
    ("chess8", "chess8.py"),
    ("chess", "chess.py"),
    ("paper", "paper.py"),
    ("rotate", "rotate.py"),
    ("chess", "Chess.java"),
    ("rotate", "Rotate.java"),
    ("chess", "chess.cpp"),
    ("boj14940", "classics/boj14940.c"),
    ("boj10026", "classics/boj10026.cpp"),
    ("flip", "flip.c"),
]


def _on_small_boards(problem):
    form = problem.judge.form
    form = replace(form, sides=replace(form.sides, most=16 if form.sides.power_of else SMALL_SIDE))
    return replace(problem, judge=replace(problem.judge, form=form))


def _loop_rate(problem, source):
    """Start a process for each small board. The boards are made beforehand, and the answers are not looked at."""
    form = problem.judge.form
    with (
        build_program(source, problem.judge, Options()) as program,
        tempfile.TemporaryDirectory(dir=program.folder) as here,
    ):
        call = program.built.call
        given = (Input(input_text(form, cases), cases) for _, cases in islice(inputs.mix(form, 0), 3000))
        texts = [program.fed(each)[0] for each in given]
        command = program.built.command
        if source.endswith(".py") and not call:
            command = [command[0], source]
        wait_for_the_cache()
        start = time.perf_counter()
        for count, text in enumerate(texts, 1):  # noqa: B007
            subprocess.run(command, input=text, capture_output=True, check=True, cwd=here)
            if time.perf_counter() - start > LOOP_SECONDS:
                break
        return count / (time.perf_counter() - start)


def _search_rate(problem, source, seconds):
    report = check(problem, source, Options(seconds=seconds))
    assert report.verdict == "AC"
    return report.tally.runs / report.seconds


def _to_the_board(slips, folder):
    def command(slip, seed):
        done = subprocess.run(
            [*GRIDWRIGHT, "check", slip.problem, slip.write(folder), "--seed", str(seed)], capture_output=True
        )
        assert done.returncode == 1, done

    return [
        best_ms(lambda slip=slip, seed=seed: command(slip, seed), 1)[0] / 1000 for slip in slips for seed in range(3)
    ]


def checker_speed(folder):
    for name, file in PROGRAMS:
        problem, source, is_managed = find_problem(name), str(SOLUTIONS / file), file.endswith((".py", ".java"))
        loop = _loop_rate(_on_small_boards(problem), source)
        for work, rate, target in (
            ("small boards", _search_rate(_on_small_boards(problem), source, 5), 20 if is_managed else 1.5),
            ("a whole search", _search_rate(problem, source, Options.seconds), 10 if is_managed else 1),
        ):
            measured = f"{rate:.0f} a second; the loop {loop:.0f}; {rate / loop:.1f}×"
            row(f"{file}, {work}", measured, f"{target}×", rate >= target * loop)
    python = [slip for slip in SLIPS if slip.smallest and slip.source.endswith(".py")]
    for language, slips, extra in (("Python", python, 0), ("Java", JAVA_SLIPS, 1)):
        times = _to_the_board(slips, folder)
        measured = f"median {median(times):.1f} s; at worst {max(times):.1f} s"
        met = median(times) <= 2 + extra and max(times) <= 5 + extra
        row(f"to the shrunken board, {len(slips)} {language} mistakes", measured, f"{2 + extra} s; {5 + extra} s", met)
