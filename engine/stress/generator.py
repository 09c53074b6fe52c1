"""Inputs from the user's own generator, for promises that no rule can say."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from engine.base.errors import GridError
from engine.base.progress import checkpoint
from engine.base.text import msg
from engine.exercises.text_test import TextTest
from engine.judge.excerpts import last_words
from engine.judge.process import cores
from engine.judge.program import Input, Program

_SEEDS_APART = 1_000_000
"""Searches with different seeds give their generators different seeds, up to so many inputs."""
_BATCH_SECONDS, _LARGEST_BATCH = 0.3, 64


def _generated(generator: Program, seed: int) -> TextTest:
    run = generator.run(Input(""), arguments=[str(seed)])
    if run.fault:
        detail = f"{run.fault} {last_words(run.stderr)}".strip()
        raise GridError(msg("the generator failed with the seed {seed} ({detail})", seed=seed, detail=detail))
    if not run.stdout.strip():
        raise GridError(msg("the generator printed nothing with the seed {seed}", seed=seed))
    return TextTest.typed(f"seed {seed}", run.stdout)


def batches_from(generator: Program, seed: int) -> Iterator[list[TextTest]]:
    """Yield the generator's inputs without end, a few at a time. Its seeds count from 1, and fit in 31 bits."""
    seeds, size = ((abs(seed) * _SEEDS_APART + number) % (2**31 - 1) + 1 for number in count()), 2 * cores()
    while True:
        checkpoint(0)
        start = time.monotonic()
        with ThreadPoolExecutor(cores()) as pool:
            batch = [*pool.map(_generated, [generator] * size, seeds)]
        size = max(cores(), min(_LARGEST_BATCH, int(size * _BATCH_SECONDS / max(1e-3, time.monotonic() - start))))
        yield batch
