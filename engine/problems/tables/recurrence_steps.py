"""The taught method for a table: fill it one entry at a time, each from the entries before it."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.base.text import Text, Words, msg
from engine.grid.board import Box
from engine.model.illustrations import Inset
from engine.model.marks import Mark
from engine.model.result import Phase, Step, Steps, line_with
from engine.problems.step_parts import close_up, last_idea
from engine.problems.tables.recurrence import Recurrence


def steps(
    recurrence: Recurrence,
    answer: object,
    said: Words,
    marks: Callable[[], Sequence[Mark]],
    closing: Words | Callable[[], Phase],
) -> Steps:
    values, listing = recurrence.table, recurrence.listing.splitlines()
    order = (
        np.arange(values.size)
        if recurrence.priority is None
        else np.argsort(-recurrence.priority, axis=None, kind="stable")
    )
    turn = np.argsort(order).reshape(values.shape)
    line = line_with(listing, f"{recurrence.name}[r][c] =")

    def an_example() -> Step:
        part = values[: len(values) * 2 // 3 + 1, : values.shape[1] * 2 // 3 + 1]
        cell = divmod(int(part.argmax()), part.shape[1])
        entry, one = recurrence.entry(*cell), recurrence.as_table(turn == turn[cell])
        shown = entry._replace(sources=()).marks(cell)
        return Step(
            entry.sentence,
            shown,
            1,
            tables=[one],
            picture=[Inset(recurrence.title, [*one.marks(), *shown])],
            formula=str(values[cell]),
        )

    def fill(index: int) -> Step:
        cell = divmod(int(order[index]), values.shape[1])
        entry, so_far = recurrence.entry(*cell), recurrence.as_table(turn <= index)
        shown = entry.marks(cell)
        picture = [close_up(cell, values.shape, [*so_far.marks(), *shown])]
        formula = entry.formula or str(values[cell])
        return Step(entry.sentence, shown, line, focus=Box.at(*cell), tables=[so_far], picture=picture, formula=formula)

    if isinstance(closing, Text | str):
        whole = recurrence.as_table(turn >= 0)
        ending = last_idea(
            closing, msg("The table is full."), said, lambda: [*whole.marks(), *marks()], len(listing) - 1, answer
        )
    else:
        ending = closing()
    return Steps(
        listing,
        Phase.of(msg("What an entry means"), recurrence.meaning, an_example),
        Phase(msg("Fill in each entry"), values.size, fill, recurrence.rule),
        ending,
    )
