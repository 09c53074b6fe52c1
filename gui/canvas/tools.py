"""What a drag does. The mouse and the keyboard both drive these, a cell at a time."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.base.text import Words, msg
from engine.editing.fill import flood_filled
from engine.editing.patches import Block, Dots, Patch, line, rectangle
from engine.grid.board import Box, Cell, Cells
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


class Play(Drag):
    """A move of the problem's own game, which leaves the document alone."""

    _has_moved = False

    def move(self, cell: Cell) -> None:
        tab, (down, across) = self.tab, (cell[0] - self.start[0], cell[1] - self.start[1])
        if tab.problem.play_drags:
            tab.explore(replace(tab.exploring, moves=(cell,)))
        elif not self._has_moved and tab.problem.play_steers == bool(down or across):
            self._has_moved = True
            way = (int(np.sign(down)), 0) if abs(down) > abs(across) else (0, int(np.sign(across)))
            tab.play(way if tab.problem.play_steers else cell)


TOOLS: dict[str, type[Drag]] = {
    "pencil": Pencil,
    "line": StraightLine,
    "rectangle": HollowRectangle,
    "filled": FilledRectangle,
    "fill": Fill,
    "select": Select,
    "play": Play,
}
