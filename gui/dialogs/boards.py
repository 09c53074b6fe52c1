"""Questions about a board: its size, its cells, a pattern's chance, a place in it."""

import random

from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QLineEdit, QRadioButton, QSpinBox, QWidget

from engine.base.errors import GridError
from engine.base.text import msg
from engine.editing.edits import CELL_KINDS, checked_symbols
from engine.editing.generate import Pattern
from engine.grid.board import MAX_SIDE, Cell
from engine.model.problem import Problem
from gui.style.look import Look
from gui.widgets.form_dialog import FormDialog

_ANCHORS = (
    msg("Top left"),
    msg("Top"),
    msg("Top right"),
    msg("Left"),
    msg("Centre"),
    msg("Right"),
    msg("Bottom left"),
    msg("Bottom"),
    msg("Bottom right"),
)


def _add_size(dialog: FormDialog, shape: tuple[int, int]) -> tuple[QSpinBox, QSpinBox]:
    rows = dialog.add_number(msg("Rows"), 1, MAX_SIDE, shape[0])
    return rows, dialog.add_number(msg("Columns"), 1, MAX_SIDE, shape[1])


def ask_new_board(parent: QWidget, look: Look, problem: Problem) -> tuple[int, int, str] | None:
    dialog, form = FormDialog(parent, look, msg("New board")), problem.judge.form
    rows, cols = _add_size(dialog, problem.sides.padded(8, 8) or (8, 8))
    kind = dialog.add(msg("Cells"), QComboBox())
    for symbols, title in ({form.symbols: " ".join(form.symbols)} | CELL_KINDS).items():
        kind.addItem(look.say(title), symbols)
    kind.addItem(look.say(msg("Other symbols")))
    own = dialog.add(msg("Symbols"), QLineEdit(placeholderText=".#SE"))
    own.setToolTip(look.say(msg("The first is the empty cell.")))
    own.textEdited.connect(lambda: kind.setCurrentIndex(kind.count() - 1))

    def chosen() -> str:
        if kind.currentData() is not None:
            return str(kind.currentData())
        if len(symbols := checked_symbols(own.text() or own.placeholderText())) < 2:
            raise GridError(msg("A board needs at least two symbols."))
        return symbols

    dialog.require(chosen)
    return (rows.value(), cols.value(), chosen()) if dialog.confirmed() else None


def ask_more_symbols(parent: QWidget, look: Look, present: str) -> str | None:
    """Return the board's symbols, followed by those that the user adds."""
    dialog = FormDialog(parent, look, msg("Add symbols"))
    more = dialog.add(msg("Symbols"), QLineEdit(placeholderText="SE"))
    more.setFocus()
    dialog.require(lambda: checked_symbols(present + more.text()))
    return checked_symbols(present + more.text()) if dialog.confirmed() else None


def ask_resize(parent: QWidget, look: Look, shape: tuple[int, int]) -> tuple[tuple[int, int], tuple[int, int]] | None:
    dialog = FormDialog(parent, look, msg("Resize"))
    rows, cols = _add_size(dialog, shape)
    pad, anchors = QGridLayout(dialog.add(msg("Anchor"), QWidget())), QButtonGroup(dialog)
    pad.setContentsMargins(0, 0, 0, 0)
    pad.setSpacing(8)
    pad.setColumnStretch(3, 1)
    for number, name in enumerate(_ANCHORS):
        button = QRadioButton()
        button.setChecked(number == 0)
        button.setToolTip(look.say(name))
        button.setAccessibleName(look.say(name))
        anchors.addButton(button, number)
        pad.addWidget(button, *divmod(number, 3))
    return ((rows.value(), cols.value()), divmod(anchors.checkedId(), 3)) if dialog.confirmed() else None


def ask_chance(parent: QWidget, look: Look, pattern: Pattern) -> tuple[float, int] | None:
    dialog = FormDialog(parent, look, pattern.title)
    density = dialog.add_number(msg("Density"), 0, 100, round(100 * (pattern.density or 0)))
    density.setSuffix(" %")
    seed = dialog.add_number(msg("Seed"), 0, 2**31 - 1, random.randrange(10_000))
    return (density.value() / 100, seed.value()) if dialog.confirmed() else None


def ask_cell(parent: QWidget, look: Look, shape: tuple[int, int], cursor: Cell) -> Cell | None:
    dialog, origin = FormDialog(parent, look, msg("Go to cell")), look.style.origin
    row, col = (
        dialog.add_number(label, origin, side - 1 + origin, at + origin)
        for label, side, at in zip((msg("Row"), msg("Column")), shape, cursor, strict=True)
    )
    return (row.value() - origin, col.value() - origin) if dialog.confirmed() else None
