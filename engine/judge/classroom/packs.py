"""Write a pack of test cases, as pairs of .in and .out files."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from engine.base.atomic import save_text
from engine.base.errors import blaming
from engine.judge.searching import inputs
from engine.judge.searching.search import expected_output
from engine.model.problem import Problem

_MIXED_CASES = 40
_CANDIDATES = 3000


def _telling(problem: Problem, seed: int) -> Iterator[inputs.Named]:
    """Yield, for each known mistake that has a model, inputs on which it cannot print the right answer."""
    for mistake in problem.judge.mistakes:
        candidates = islice(inputs.mix(problem.judge.form, seed), _MIXED_CASES, _CANDIDATES)
        exposing = (
            (name, cases)
            for name, cases in candidates
            if not mistake.fits(cases, expected_output(problem, cases).split())
        )
        yield from ((f"trap-{name}", cases) for name, cases in islice(exposing, 1))


def write_pack(problem: Problem, folder: Path, seed: int) -> Iterator[Path]:
    """Write NN-name.in and NN-name.out, from the edge boards to the largest, yielding each input's path."""
    form = problem.judge.form
    mixed = islice(inputs.mix(form, seed), _MIXED_CASES)
    texts: dict[str, inputs.Named] = {}
    for name, cases in chain(inputs.edges(form, seed), mixed, _telling(problem, seed), inputs.largest(form, seed)):
        texts.setdefault(inputs.input_text(form, cases), (name, cases))
    stems = [f"{number:02}-{name}" for number, (name, _) in enumerate(texts.values(), 1)]
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for stem, (text, (_, cases)) in zip(stems, texts.items(), strict=True):
        save_text(folder / f"{stem}.in", text)
        save_text(folder / f"{stem}.out", expected_output(problem, cases))
        yield folder / f"{stem}.in"
