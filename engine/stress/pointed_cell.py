"""The rules that a user may mean by pointing at one cell of an input."""

from collections.abc import Iterator

import numpy as np

from engine.base.text import Text, msg
from engine.forms.rules.cell_places import Fixed
from engine.forms.rules.rule import Rule, RuleCase, Together
from engine.forms.rules.symbols import Count, shown
from engine.grid.board import Board, Cell
from engine.stress.likeness import Likeness, breaks
from engine.stress.observers.samples import MOST_PIECES


def _fixed(name: str, cell: Cell, board: Board) -> Fixed:
    """Return the rule that keeps a symbol as far from the nearest corner, on a board of any size."""
    return Fixed(name, *(at if 2 * at < side else at - side for at, side in zip(cell, board.shape, strict=True)))


def _as_in_a_sample(like: Likeness, here: Fixed) -> Iterator[tuple[Text, Rule]]:
    for sample in like.boards[:1]:
        cells = np.argwhere(RuleCase(sample, like.form.layout).where(here.name)).tolist()
        if 0 < len(cells) <= MOST_PIECES:
            count = Count(here.name, range(len(cells), len(cells) + 1))
            places = (_fixed(here.name, (row, col), sample) for row, col in cells)
            yield msg("These stay where the samples have them"), Together((count, *places))
        if here.cells_needed(sample.shape) == 1:
            name = sample.spell(int(sample.cells[here.row, here.col]))
            yield (
                msg("This cell stays {symbol}, as in the samples", symbol=shown(name)),
                Fixed(name, here.row, here.col),
            )


def rules_at(like: Likeness, board: Board, cell: Cell) -> list[tuple[Text, Rule | None]]:
    """Return each rule that a cell suggests, with its words for a menu. One that a sample breaks is None."""
    here, form = _fixed(board.spell(int(board.cells[cell])), cell, board), like.form
    as_sampled = [(words, rule) for words, rule in _as_in_a_sample(like, here) if breaks(rule, form, [board])]
    own = (msg("Exactly one of these"), Count(here.name, range(1, 2))), (msg("This stays here"), here)
    return [
        (msg("{rule} (but not in the samples)", rule=words), None) if breaks(rule, form, like.boards) else (words, rule)
        for words, rule in (*as_sampled, *own)
    ]
