"""The parts that the overlays and steps of regions, paths and tables are made of."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from engine.algorithms.neighbours import Moves
from engine.answers.printing import headline, with_unit
from engine.base.text import Text, Words, joined, msg
from engine.grid.board import Box, Cell, Cells, Shape
from engine.model.illustrations import Inset
from engine.model.marks import NO_BAND, Arrows, Field, Glyph, Labels, Mark, Mask, Rects, Role
from engine.model.result import Fact, Phase, Result, Step, Steps

_MOST_CELLS = 300 * 300
"""The largest board that has steps, as they replay the method in plain Python, a cell at a time."""
_MOST_LISTED, _MOST_DRAWN = 5, 7


def if_small(shape: Shape, steps: Callable[[], Steps]) -> Callable[[], Steps] | None:
    """Return `steps`, or None if the board is too large to have any."""
    return steps if shape[0] * shape[1] <= _MOST_CELLS else None


def place(cell: Cell) -> Words:
    return msg("({row:@}, {col:@})", row=cell[0], col=cell[1])


def outlined(cell: Cell) -> Rects:
    return Rects([Box.at(*cell)], Role.FOCUS, label=msg("the present cell"))


def arrows_from(cell: Cell, others: Sequence[Cell], label: Words, inwards: bool = False) -> list[Mark]:
    ends = [(*other, *cell) if inwards else (*cell, *other) for other in others]
    return [Arrows(ends, Role.ACTION, label)] if ends else []


def dotted(cells: Sequence[Cell], shape: Shape) -> Mask:
    grid = np.zeros(shape, np.uint8)
    for cell in cells:
        grid[cell] = 1
    return Mask(grid, Role.FOCUS, Glyph.DOT, label=msg("in the queue"))


def close_up(cell: Cell, shape: Shape, marks: Sequence[Mark], reach: int = 1) -> Inset:
    """Return a picture of a cell and of those around it."""
    return Inset(msg("around the present cell"), marks, box=Box.around(cell, 2 * reach + 1, shape))


def row_of_numbers(caption: Words, numbers: Sequence[int]) -> Inset:
    """Return a picture of these numbers in a row, or of its two ends. Equal ones have the same colour."""
    shown = np.full((1, _MOST_DRAWN), -1)
    ends = _MOST_DRAWN // 2
    shown[0, : len(numbers)] = numbers if len(numbers) <= _MOST_DRAWN else [*numbers[:ends], -1, *numbers[-ends:]]
    colours = np.where(shown < 0, NO_BAND, shown % 2 * 5).astype(np.uint8)
    return Inset(
        caption, [Field(colours, 0, 0, True, glyph=Glyph.WAVE), Labels(shown)], np.zeros(shown.shape, bool), blank=True
    )


def first_few(values: Sequence[object] | Cells, most: int, separator: str = ", ") -> str:
    return separator.join([*map(str, values[:most]), *(["…"] if len(values) > most else [])])


def queue_preamble(moves: Moves) -> str:
    """Return the first lines of a listing that searches with a queue."""
    rows = ",\n         ".join(str(list(moves[at : at + 4]))[1:-1] for at in range(0, len(moves), 4))
    return f"from collections import deque\nMOVES = [{rows}]\n"


def taken_from_queue(cell: Cell, new: Sequence[Cell]) -> tuple[Text, list[Mark]]:
    """Return the sentence and the arrows of a step that takes a cell from the queue and adds its new neighbours."""
    sentence = msg("Take {cell} from the queue. It has {n} new {n:neighbour|neighbours}.", cell=place(cell), n=len(new))
    return sentence, arrows_from(cell, new, msg("added to the queue"))


def queue_fact(cells: Sequence[Cell]) -> Fact:
    listed = [*map(place, cells[:_MOST_LISTED]), *(["…"] if len(cells) > _MOST_LISTED else [])]
    return msg("Queue"), joined(*listed) if listed else msg("empty")


def last_idea(
    why: Words,
    sentence: Words,
    said: Words,
    marks: Callable[[], Sequence[Mark]],
    line: int,
    answer: Any,
    cells: Cells | None = None,
) -> Phase:
    """Return the phase that reads the answer off what the method has made. `said` is the answer with its unit."""

    def step() -> Step:
        picture = [Inset(msg("at the end"), shown := marks(), cells)]
        return Step(sentence, shown, line, cells=cells, answer=answer, picture=picture, formula=said)

    return Phase.of(msg("Read off the answer"), why, step)


def then_the_answer(
    result: Result,
    listing: Sequence[str],
    phases: Sequence[Phase],
    why: Words,
    sentence: Words,
    cells: Cells | None = None,
) -> Steps:
    """Return these phases, followed by one that shows the result's own overlays over `cells`."""

    def marks() -> list[Mark]:
        return [mark for layer in result.marks.values() for mark in layer()]

    said = with_unit(headline(result), result.unit)
    return Steps(listing, *phases, last_idea(why, sentence, said, marks, len(listing) - 1, result.answer, cells))


def with_steps(result: Result, shape: Shape, steps: Callable[[Result], Steps]) -> Result:
    return replace(result, steps=if_small(shape, lambda: steps(result)))
