"""Drags that move, add and remove pieces: the places among the fields, and the symbols that a board has just one of."""

from collections.abc import Callable

import numpy as np

from engine.base.text import msg
from engine.editing.patches import Dots
from engine.forms.field_values import next_entry
from engine.forms.layout import Repeat
from engine.grid.board import Box, Cell, Point
from engine.model.meanings import Tone
from engine.model.places import Place, replaced_at
from gui.canvas.tools import Drag
from gui.session.tab import Tab


class MovePlace(Drag):
    """A drag of a place or a rectangle among the fields. A press that never moves is a `click` on the cell beneath."""

    def __init__(self, tab: Tab, start: Cell, place: Place, click: Callable[[], object]) -> None:
        super().__init__(tab, start, 0)
        self._place, self._click, self._field = place, click, tab.fields[place.name]
        self._moved = False

    def move(self, cell: Cell) -> None:
        self._moved |= cell != self.start
        place, (height, width), box = self._place, self.document.board.shape, self._place.box
        resizing = isinstance(place.value, Box) and self.start == place.handles[1]
        rows, cols = (1, 1) if resizing else box.shape
        row, col = max(0, min(cell[0], height - rows)), max(0, min(cell[1], width - cols))
        new = Box.spanning(place.handles[0], (row, col)) if resizing else Box.at(row, col, rows, cols)
        value = new if isinstance(place.value, Box) else Point(row, col)
        self.document.show_draft_fields({place.name: replaced_at(self._field, place.path, value)})

    def finish(self) -> None:
        if self._moved:
            self.tab.set_field(self._place.name, self.document.draft_fields[self._place.name])
        self.cancel()
        if not self._moved:
            self._click()

    def cancel(self) -> None:
        self.document.show_draft_fields({})


class MovePiece(Drag):
    """A drag of a symbol, or a block, that the problem has just one of. It leaves ground, and lands on no other."""

    label = msg("Move")

    def move(self, cell: Cell) -> None:
        board, problem = self.document.board, self.tab.problem
        is_block = problem.judge.form.has_a_block_of(board.spell(self.value))
        cells = np.argwhere(board.cells == self.value) if is_block else np.array([self.start])
        moved = cells + np.subtract(cell, self.start)
        if cell == self.start:
            self.document.show_draft(())
        elif all(board.box.holds(*each) for each in moved.tolist()):
            beneath = {*board.cells[tuple(moved.T)].tolist()} - {self.value}
            if not any(problem.judge.form.has_just_one(board.spell(value)) for value in beneath):
                meanings = problem.meanings_on(board).items()
                ground = next(
                    (
                        value
                        for value, each in meanings
                        if each.tone is Tone.LIGHT and not problem.judge.form.has_just_one(board.spell(value))
                    ),
                    0,
                )
                self.document.show_draft([Dots(cells, ground), Dots(moved, self.value)])


class AddEntry(Drag):
    """A new entry of a list: a place under the pointer, or a rectangle that is drawn out from where the drag began."""

    def __init__(self, tab: Tab, start: Cell, repeat: Repeat) -> None:
        super().__init__(tab, start, 0)
        self._repeat, self._entries = repeat, tab.fields[repeat.name]
        self._values = repeat.values_of(
            next_entry(repeat, tab.document.board, tab.problem.judge.form.distinct_in(repeat.name))
        )

    def move(self, cell: Cell) -> None:
        board, (first, *others) = self.document.board, self._values
        if board.box.holds(*cell):
            box = Box.around(cell, 2, board.shape) if cell == self.start else Box.spanning(self.start, cell)
            entry = self._repeat.entry_of([box if isinstance(first, Box) else Point(*cell), *others])
            self.document.show_draft_fields({self._repeat.name: (*self._entries, entry)})

    def finish(self) -> None:
        for name, entries in self.document.draft_fields.items():
            self.tab.set_field(name, entries)
        self.cancel()

    def cancel(self) -> None:
        self.document.show_draft_fields({})


class RemoveEntry(Drag):
    def __init__(self, tab: Tab, start: Cell, place: Place | None) -> None:
        super().__init__(tab, start, 0)
        self._place = place

    def finish(self) -> None:
        if (place := self._place) and place.path:
            entries = self.tab.fields[place.name]
            self.tab.set_field(place.name, entries[: place.path[0]] + entries[place.path[0] + 1 :])
