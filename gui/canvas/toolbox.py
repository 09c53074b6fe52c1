"""The chosen tool and brush, and what is under way with them: a drag, a floating paste, or a number being typed."""

import string
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.editing.edits import respelled
from engine.editing.patches import Block, Dots, patched
from engine.forms.layout import Repeat
from engine.forms.layout_items import Position, Rectangle
from engine.grid.board import INT32, Board, Box, Cell, Cells
from engine.model.places import Place, place_at, turned
from gui.canvas.piece_drags import AddEntry, MovePiece, MovePlace, RemoveEntry
from gui.canvas.tools import TOOLS, Carry, Drag
from gui.session.workspace import Workspace


class Toolbox(QObject):
    """The chosen tool, which turns presses, moves and keys, each given as a cell, into edits of the present tab."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tool = "pencil"
        self.brush = 1
        """The value that tools paint where there are more than two."""
        self.drag: Drag | None = None
        self.held = False
        """Whether a mouse button holds the drag. If not, it follows the cursor until Enter or a click."""
        self.typed = ""
        self.asking: Callable[[Cell | None], object] | None = None
        """Who is to hear of the next cell that is pointed at, in place of the tool."""
        self._workspace = workspace
        self._anchor: Cell | None = None
        self._last: Cell | None = None
        workspace.leaving.connect(self.finish)

    def choose(self, tool: str) -> None:
        """Take up a tool, and finish what was under way with the last."""
        self.tool = tool  # First, or whoever hears of the finish would see the old tool, and might choose again.
        self.finish()

    def choose_brush(self, value: int) -> None:
        self.brush = value
        self.changed.emit()

    def answer(self, cell: Cell | None) -> bool:
        """Give a cell, or None to cancel, to whoever has asked for one. Say whether anyone had."""
        asking, self.asking = self.asking, None
        if asking:
            asking(cell if cell and self._workspace.document.board.box.holds(*cell) else None)
        return asking is not None

    def _value_for(self, cell: Cell, erase: bool) -> int:
        """Return the value that a drag from this cell paints.

        That is the brush's value, which is 1 on a two-colour board. It is 0 if the cell has that value already, so a
        second click undoes the first.
        """
        document = self._workspace.document
        if erase:
            return 0
        brush = 1 if document.board.two_colour else self.brush
        if symbols := document.board.symbols:
            brush = min(max(brush, 0), len(symbols) - 1)
        return 0 if document.board.box.holds(*cell) and document.value_at(cell) == brush else brush

    def press(self, cell: Cell, erase: bool = False, held: bool = True) -> None:
        """Begin a drag at this cell or, if one is under way, end it there. With `erase`, paint 0 or cancel."""
        tab = self._workspace.tab
        if self.drag:
            if not self.held:
                self.move(cell)
            self.cancel() if erase else self.finish()
            return
        self.finish()
        board, selection = tab.document.board, tab.selection
        inside = board.box.holds(*cell)
        place, listed = self.place_at(cell), self._list_to_add_to() if inside else None
        if held and not erase and place:
            self.drag = MovePlace(tab, cell, place, partial(self._click, cell))
        elif held and listed:
            self.drag = RemoveEntry(tab, cell, place) if erase else AddEntry(tab, cell, listed)
        elif held and not erase and self.holds_a_piece(cell):
            self.drag = MovePiece(tab, cell, tab.document.value_at(cell))
        elif self.tool == "select" and selection and selection.holds(*cell) and not tab.document.busy:
            self.drag = Carry.lifting(tab, selection, cell)
        elif inside or self.tool not in ("fill", "play"):
            self.drag = TOOLS[self.tool](tab, cell, self._value_for(cell, erase))
        else:
            return
        self.held, self._anchor = held, None
        tab.point(cell, selection)
        # A click on a number is for typing there; only a drag paints.
        if self.tool == "pencil" and held and not (listed or board.symbols or tab.problem.meanings) and not erase:
            self._last = cell
        self.move(cell)

    def place_at(self, cell: Cell) -> Place | None:
        """Return the place that a drag from this cell would move."""
        tab = self._workspace.tab
        may_move = self.tool in ("pencil", "select") and not tab.document.busy
        return place_at(tab.fields, tab.problem, cell) if may_move else None

    def _list_to_add_to(self) -> Repeat | None:
        """Return the list of places to which the pencil adds, where the problem's input has no cells to paint."""
        tab = self._workspace.tab
        layout = tab.problem.judge.form.layout
        lists = (each for each in layout.lists if isinstance(each.items[0], Position | Rectangle))
        return next(lists, None) if self.tool == "pencil" and not (layout.has_cells or tab.document.busy) else None

    def _turn(self, cell: Cell) -> bool:
        """Turn the piece on this cell, and say whether there was one that faces a way."""
        tab, place = self._workspace.tab, self.place_at(cell)
        if change := place and turned(place, tab.fields, tab.problem):
            tab.set_field(*change)
        return bool(change)

    def steer(self, way: Cell) -> bool:
        """Make a move in this direction, and say whether a game that has such moves is being played."""
        tab = self._workspace.tab
        if is_steering := self.tool == "play" and tab.problem.play_steers:
            tab.play(way)
        return is_steering

    def holds_a_piece(self, cell: Cell) -> bool:
        """Say whether a drag from this cell would move a symbol that the problem has just one of, such as a start."""
        tab = self._workspace.tab
        document = tab.document
        if self.tool not in ("pencil", "select") or document.busy or not document.board.box.holds(*cell):
            return False
        return tab.problem.judge.form.has_just_one(document.board.spell(document.value_at(cell)))

    def _click(self, cell: Cell) -> None:
        tab = self._workspace.tab
        if (
            not self._turn(cell)
            and self.tool == "pencil"
            and (tab.document.board.symbols or tab.problem.meanings)
            and not self._list_to_add_to()
        ):
            pencil = TOOLS[self.tool](self._workspace.tab, cell, self._value_for(cell, False))
            pencil.move(cell)
            pencil.finish()

    def move(self, cell: Cell) -> None:
        """Carry the drag on to this cell."""
        if self.drag and cell != self._last:
            self._last = cell
            self.drag.move(cell)

    def finish(self) -> None:
        """End whatever is pending, keeping its result."""
        self.answer(None)
        drag, self.drag, self.held, self._last = self.drag, None, False, None
        if drag:
            drag.finish()
        typed, self.typed = self.typed, ""
        if typed:
            self._enter_number(typed)
        self.changed.emit()

    def cancel(self) -> bool:
        """Drop whatever is pending, and say whether anything was."""
        pending = self.answer(None) or bool(self.drag or self.typed)
        drag, self.drag, self.held, self.typed, self._last = self.drag, None, False, "", None
        if drag:
            drag.cancel()
        self._workspace.document.show_draft(())
        self.changed.emit()
        return pending

    def float_cells(self, cells: Cells) -> None:
        """Let these cells float over the board at the cursor, until they are placed or cancelled."""
        self.finish()
        tab = self._workspace.tab
        row, col = tab.selection[:2] if tab.selection else tab.cursor
        height, width = tab.document.board.shape
        corner = max(0, min(row, height - cells.shape[0])), max(0, min(col, width - cells.shape[1]))
        self.drag = Carry(tab, Block(*corner, cells), corner, None)
        self.move(corner)
        self.changed.emit()

    def enter(self) -> None:
        """Do what Enter does: finish what is under way, or else use the tool at the cursor."""
        if self.drag or self.typed:
            self.finish()
            return
        tab = self._workspace.tab
        if self._turn(tab.cursor):
            return
        if listed := self._list_to_add_to():
            self.drag = None if self.place_at(tab.cursor) else AddEntry(tab, tab.cursor, listed)
            self.move(tab.cursor)
            self.finish()
            return
        if self.tool in ("pencil", "select"):
            self._set(tab.cursor, self._value_for(tab.cursor, False))
            return
        self.press(tab.cursor, held=False)
        if self.tool in ("fill", "play"):
            self.finish()
        self.changed.emit()

    def walk(self, cell: Cell, selecting: bool = False, carrying: bool = False) -> None:
        """Move the cursor to this cell. `selecting` stretches the selection there, and `carrying` takes it along."""
        tab = self._workspace.tab
        if self.typed:
            self.finish()
        if carrying and tab.selection and not self.drag and not tab.document.busy:
            self.drag = Carry.lifting(tab, tab.selection, tab.cursor)
            self.changed.emit()
        self._anchor = (self._anchor or tab.cursor) if selecting and not self.drag else None
        tab.point(cell, Box.spanning(self._anchor, cell) if self._anchor else tab.selection)
        self.move(tab.cursor)

    def advance(self) -> None:
        """Go to the next cell in reading order."""
        tab = self._workspace.tab
        width = tab.document.board.shape[1]
        row, col = divmod(tab.cursor[0] * width + tab.cursor[1] + 1, width)
        self.walk((row, col) if row < tab.document.board.shape[0] else tab.cursor)

    def type(self, char: str) -> bool:
        """Take a typed character if it means something here; "\\b" is Backspace."""
        tab = self._workspace.tab
        symbols = tab.document.board.symbols
        if self.drag:
            return False
        if not symbols or (symbols == "01" and not isinstance(tab.problem.alphabet, str)):
            return self._type_number(char)
        alphabet = str(tab.problem.alphabet) if tab.problem.has_many_symbols else ""
        char = char.swapcase() if char not in alphabet and char.swapcase() in alphabet else char
        if char in alphabet and char not in symbols and set(symbols) < set(alphabet):
            dot = Dots(np.array([tab.cursor]), len(symbols))
            tab.document.edit(msg("Type"), lambda board: patched(replace(board, symbols=symbols + char), [dot]))
            self.advance()
            return True
        value = symbols.find(char)
        if value < 0:
            value = max(
                symbols.find(char.swapcase()) if len(symbols) > 2 else -1, string.digits[: len(symbols)].find(char)
            )
        if value >= 0:
            self._set(tab.cursor, value)
            self.advance()
            self.choose_brush(value if len(symbols) > 2 else self.brush)
        return value >= 0

    def _type_number(self, char: str) -> bool:
        tab = self._workspace.tab
        if char in " ,\t" and self.typed:
            self.advance()
            return True
        if char == "\b" and self.typed:
            self.typed = self.typed[:-1]
        elif char in "0123456789" or (char == "-" and not self.typed):
            self.typed = (self.typed + char)[:12]
        else:
            return False
        ready = self.typed.lstrip("-") and int(self.typed) in INT32 and not tab.document.board.symbols
        tab.document.show_draft([Dots(np.array([tab.cursor]), int(self.typed))] if ready else ())
        self.changed.emit()
        return True

    def _enter_number(self, typed: str) -> None:
        workspace = self._workspace
        if typed != "-" and int(typed) in INT32:
            self._set(workspace.tab.cursor, int(typed))
        elif typed != "-":
            words = msg("{cell} is beyond the range of a 32-bit integer", cell=quoted(typed))
            workspace.complain(GridError(words))
        workspace.document.show_draft(())

    def _set(self, cell: Cell, value: int) -> None:
        document, dot = self._workspace.document, Dots(np.array([cell]), value)

        def fits(board: Board) -> bool:
            return not board.symbols or 0 <= value < len(board.symbols)

        document.edit(
            msg("Type"),
            lambda board: patched(board if fits(board) else respelled(board, ""), [dot]),
            patches=[dot] if fits(document.board) else [],
        )
