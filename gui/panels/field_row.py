"""The controls for one field that is no list."""

from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from engine.algorithms.neighbours import ARROWS
from engine.base.errors import GridError
from engine.formats.parsing.cases_by_layout import value_of_tokens
from engine.forms.field_values import tokens_of_value
from engine.forms.layout_items import Datum, Position, Rectangle
from engine.grid.board import INT32, Box, Point
from engine.model.field_names import field_title
from engine.model.problem import Problem
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.layouts import row_of


def arrow_of(problem: Problem, item: Datum, token: str) -> str:
    """Return the arrow that follows a number which is a direction, or else nothing."""
    ways = {str(code): way for code, way in problem.directions.get(item.name, {}).items()}
    return f" {ARROWS[ways[token]]}" if ways.get(token) in ARROWS else ""


class FieldRow(QWidget):
    """One box for each token of a number, a word, a place or a rectangle."""

    def __init__(self, workspace: Workspace, look: Look, item: Datum, as_text: bool) -> None:
        super().__init__()
        self._workspace, self._item = workspace, item
        self.boxes: list[QSpinBox | QLineEdit] = []
        row = row_of(within=self, spacing=3)
        placed = isinstance(item, Position | Rectangle)
        for word in str(item).split() if placed else [item.name]:
            box = QLineEdit() if as_text else QSpinBox(minimum=INT32[0], maximum=INT32[-1])
            if isinstance(box, QSpinBox):
                axis = look.say(field_title(word.rpartition(".")[2]))
                box.setPrefix(f"{axis} " if isinstance(item, Position) else "")
                box.setMinimumWidth(40)
            (box.valueChanged if isinstance(box, QSpinBox) else box.textEdited).connect(self._edited)
            box.editingFinished.connect(self._show_what_was_taken)
            box.setAccessibleName(word)
            box.setToolTip(word if placed else "")
            row.addWidget(box, 1)
            self.boxes.append(box)

    def _edited(self) -> None:
        tab = self._workspace.tab
        tokens = [box.cleanText() if isinstance(box, QSpinBox) else box.text() for box in self.boxes]
        with suppress(GridError):  # It may be half typed.
            tab.set_field(self._item.name, value_of_tokens(self._item, tokens, tab.document.board.shape))

    def _show_what_was_taken(self) -> None:
        tab = self._workspace.tab
        if self._item in tab.inputs and self.isVisible() and not tab.document.busy:
            self.show_value(tab.fields[self._item.name], tab.document.board.shape)

    def show_value(self, value: Any, shape: tuple[int, int]) -> None:
        item = self._item
        for at, (box, token) in enumerate(zip(self.boxes, tokens_of_value(item, value, shape), strict=True)):
            box.blockSignals(True)
            if isinstance(box, QSpinBox):
                if isinstance(item, Position | Rectangle):
                    ends = [item.encode(corner, shape)[at] for corner in _corners(item, shape)]
                    if (box.minimum(), box.maximum()) != (min(ends), max(ends)):
                        box.setRange(min(ends), max(ends))
                if box.suffix() != (arrow := arrow_of(self._workspace.tab.problem, item, token)):
                    box.setSuffix(arrow)
                if box.value() != int(token):
                    box.setValue(int(token))
            elif box.text() != token:
                box.setText(token)
            box.blockSignals(False)


def _corners(item: Position | Rectangle, shape: tuple[int, int]) -> list[Point | Box]:
    """Return the board's first and last cells, as values of this item."""
    cells = (0, 0), (shape[0] - 1, shape[1] - 1)
    return [Point(*cell) if isinstance(item, Position) else Box.at(*cell) for cell in cells]
