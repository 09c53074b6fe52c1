"""The result of a problem about regions: each region in its own colour, with its size."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from engine.algorithms.regions import Regions
from engine.answers.printing import with_unit
from engine.base.text import Words, msg
from engine.grid.board import Box, Cells
from engine.grid.lazy import LazyGrid
from engine.model.marks import Badges, Field, Glyph, Labels, Layer, Mark, Mask, Role
from engine.model.result import Fact, Result, Step, Steps
from engine.problems.listing import steps_of
from engine.problems.step_parts import if_small

EACH_REGION, SIZE = msg("each region in its own colour"), msg("its size")
LAYERS = (
    Layer("regions", msg("Regions"), Glyph.REGIONS, Role.ANSWER),
    Layer("sizes", msg("Their sizes"), Glyph.BADGE, Role.ACTION),
)
_MOST_BADGES, _MOST_BADGED_CELLS = 150, 10_000


_IN_NO_REGION = msg("This cell is in no region.")


def _firsts(numbers: Cells) -> Cells:
    """Return which cells are the first of their region in reading order."""
    firsts = np.zeros(numbers.shape, bool)
    firsts.flat[np.unique(numbers, return_index=True)[1]] = True
    firsts &= numbers > 0
    return firsts


def colour_marks(regions: Regions) -> list[Mark]:
    """Return a colour for each region or, where the board has colours of its own, lines between them."""
    if regions.colours.max() > 1:
        return [Mask.of_borders(regions.numbers, Role.ACTION, msg("the borders of regions"))]
    return [Field.of_regions(regions.numbers, EACH_REGION)]


def size_marks(regions: Regions) -> list[Mark]:
    """Return each region's size: on a chip if they are few, and else in its first cell that is in sight."""
    numbers, sizes = regions.numbers, regions.size_by_number
    if regions.count <= _MOST_BADGES and numbers.size <= _MOST_BADGED_CELLS:
        firsts = np.argwhere(_firsts(numbers)).tolist()
        return [Badges({Box.at(row, col): str(sizes[numbers[row, col]]) for row, col in firsts}, Role.ACTION, SIZE)]
    shape = numbers.shape
    values = LazyGrid(shape, lambda rows, cols: sizes[numbers[rows, cols]])
    return [Labels(values, known=LazyGrid(shape, lambda rows, cols: _firsts(numbers[rows, cols])), label=SIZE)]


def _explained(regions: Regions, outside: Words, row: int, col: int) -> Step:
    number = regions.numbers[row, col]
    if not number:
        return Step(outside)
    sentence = msg(
        "This cell is in a region of {n} {n:cell|cells}, one of {count}.",
        n=regions.size_by_number[number],
        count=regions.count,
    )
    return Step(sentence, [Mask.of_borders(regions.numbers == number, Role.FOCUS)])


def regions_result(
    regions: Regions,
    answer: Any,
    unit: Words,
    ending: str | Callable[[], Steps],
    headline: str = "",
    facts: Sequence[Fact] = (),
    outside: Words = _IN_NO_REGION,
) -> Result:
    """Return an answer that comes from these regions. `ending` is the listing's `solve`, or else makes the steps."""
    headline = headline or str(answer)
    said = with_unit(headline, unit)
    steps = partial(steps_of, __name__, regions, ending, answer, said) if isinstance(ending, str) else ending
    largest = msg("The largest"), msg("{n} {n:cell|cells}", n=regions.largest)
    return Result(
        answer,
        unit,
        headline,
        [*facts, (msg("Regions"), str(regions.count)), largest],
        marks={"regions": lambda: colour_marks(regions), "sizes": lambda: size_marks(regions)},
        explain=lambda row, col: _explained(regions, outside, row, col),
        steps=if_small(regions.numbers.shape, steps),
    )
