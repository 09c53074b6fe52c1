"""What a drag does. The mouse and the keyboard both drive these, a cell at a time."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.base.text import Words, msg
from engine.editing.fill import flood_filled
from engine.editing.patches import Block, Dots, Patch, line, rectangle
from engine.grid.board import Box, Cell, Cells, Point
from engine.model.meanings import Tone
from engine.model.places import Place, replaced_at
from gui.session.tab import Tab


class Drag:
    """One use of a tool, from the cell `start` on, painting `value`."""

    label: Words = ""

    def __init__(self, tab: Tab, start: Cell, value: int) -> None:
        self.tab, self.document, self.start, self.value = tab, tab.document, start, value

    def move(self, cell: Cell) -> None:
        """Follow the pointer to this cell. The first call is with `start`."""

    def finish(self) -> None:
        self.document.commit_draft(self.label)

    def cancel(self) -> None:
        self.document.show_draft(())

    def show(self, patches: list[Patch]) -> None:
        """Show these patches as the drag's draft, cut to the selection if there is one."""
        selection = self.tab.selection
        self.document.show_draft(
            [part for patch in patches for part in patch.within(selection)] if selection else patches
        )


class Pencil(Drag):
    label = msg("Pencil")

    def __init__(self, tab: Tab, start: Cell, value: int) -> None:
        super().__init__(tab, start, value)
        self._last = start
        self._places: Cells = np.empty((0, 2), np.int64)

    def move(self, cell: Cell) -> None:
        self._places = np.concatenate([self._places, line(self._last, cell)[1 if len(self._places) else 0 :]])
        self._last = cell
        self.show([Dots(self._places, self.value)])


class StraightLine(Drag):
    label = msg("Line")

    def move(self, cell: Cell) -> None:
        self.show([Dots(line(self.start, cell), self.value)])


class HollowRectangle(Drag):
    label = msg("Rectangle")
    filled = False

    def move(self, cell: Cell) -> None:
        if box := Box.spanning(self.start, cell).overlap(self.document.board.box):
            self.show(rectangle(box, self.value, self.filled))


class FilledRectangle(HollowRectangle):
    filled = True


class Fill(Drag):
    label = msg("Fill")

    def finish(self) -> None:
        start, value, selection = self.start, self.value, self.tab.selection
        self.document.edit(self.label, lambda board: flood_filled(board, start, value, selection))


class Select(Drag):
    def __init__(self, tab: Tab, start: Cell, value: int) -> None:
        super().__init__(tab, start, value)
        self._before = tab.selection
        self._dragged = False

    def move(self, cell: Cell) -> None:
        self._dragged |= cell != self.start
        if self._dragged or self._before is None:
            self.tab.point(cell, Box.spanning(self.start, cell))
        else:  # A click outside a selection drops it.
            self.tab.point(cell, None)

    def cancel(self) -> None:
        self.tab.point(self.tab.cursor, self._before)


class Carry(Drag):
    """Cells that float over the board until they are placed: a paste, or a selection that is being moved."""

    def __init__(self, tab: Tab, block: Block, grip: Cell, hole: Box | None) -> None:
        super().__init__(tab, grip, 0)
        self.block, self._hole = block, hole
        self._grip = grip[0] - block.top, grip[1] - block.left
        self.label = msg("Move") if hole else msg("Paste")

    @classmethod
    def lifting(cls, tab: Tab, selection: Box, grip: Cell) -> "Carry":
        return cls(
            tab, Block(selection.top, selection.left, tab.document.board.cells[selection.slices]), grip, selection
        )

    def move(self, cell: Cell) -> None:
        self.block = replace(self.block, top=cell[0] - self._grip[0], left=cell[1] - self._grip[1])
        self.document.show_draft([Block.solid(self._hole, 0), self.block] if self._hole else [self.block])
        self.tab.point(cell, self.block.box)

    def transform(self, change: Callable[[Cells], Cells]) -> None:
        self.block, self._grip = replace(self.block, cells=change(self.block.cells)), (0, 0)
        self.move((self.block.top, self.block.left))

    def cancel(self) -> None:
        super().cancel()
        self.tab.point(self.tab.cursor, self._hole)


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
    """A drag of a symbol that the problem has just one of. It leaves open ground, and never lands on another such."""

    label = msg("Move")

    def move(self, cell: Cell) -> None:
        board, problem = self.document.board, self.tab.problem
        if cell == self.start:
            self.document.show_draft(())
        elif board.box.holds(*cell) and not problem.judge.form.has_just_one(board.spell(int(board.cells[cell]))):
            ground = next((value for value, each in problem.meanings_on(board).items() if each.tone is Tone.LIGHT), 0)
            self.document.show_draft([Dots(np.array([self.start]), ground), Dots(np.array([cell]), self.value)])


class Play(Drag):
    """A move of the problem's own game, which leaves the document alone."""

    def move(self, cell: Cell) -> None:
        exploring = self.tab.exploring
        if self.tab.problem.play_drags:
            self.tab.explore(replace(exploring, moves=(cell,)))
        elif cell == self.start and self.value >= 0:
            self.value = -1
            self.tab.explore(replace(exploring, moves=(*exploring.moves, cell)))


TOOLS: dict[str, type[Drag]] = {
    "pencil": Pencil,
    "line": StraightLine,
    "rectangle": HollowRectangle,
    "filled": FilledRectangle,
    "fill": Fill,
    "select": Select,
    "play": Play,
}
