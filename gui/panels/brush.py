"""The toolbar's choice of what to paint, on a board with more than two values."""

from PySide6.QtWidgets import QComboBox, QSpinBox, QToolBar

from engine.base.text import msg
from engine.grid.board import INT32
from gui.canvas.toolbox import Toolbox
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.controls import plain_label


def add_brush(toolbar: QToolBar, workspace: Workspace, toolbox: Toolbox, look: Look) -> None:
    label, number, symbol = plain_label(wrap=False), QSpinBox(minimum=INT32[0], maximum=INT32[-1], value=1), QComboBox()
    label.setContentsMargins(10, 0, 4, 0)
    number.setFixedWidth(90)
    slots = [toolbar.addWidget(widget) for widget in (label, number, symbol)]
    look.bind(msg("Paint with"), label.setText, number.setAccessibleName, symbol.setAccessibleName)

    def follow() -> None:
        board = workspace.document.board
        for slot, shown in zip(slots, (not board.two_colour, not board.symbols, len(board.symbols) > 2), strict=True):
            slot.setVisible(shown)
        if board.symbols != "".join(map(symbol.itemText, range(symbol.count()))):
            symbol.clear()
            symbol.addItems(list(board.symbols))
            symbol.setCurrentIndex(1)
        toolbox.brush = symbol.currentIndex() if board.symbols else number.value()

    for signal in (workspace.changed, number.valueChanged, symbol.activated):
        signal.connect(lambda *_: follow())
    follow()
