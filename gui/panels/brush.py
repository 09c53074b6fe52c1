"""The toolbar's choice of what to paint, on a board with more than two values."""

from PySide6.QtWidgets import QComboBox, QSpinBox, QToolBar

from engine.board import INT32
from engine.text import msg
from gui.canvas.hand import Hand
from gui.look import Look
from gui.panels.widgets import plain_label
from gui.workspace import Workspace


def add_brush(toolbar: QToolBar, workspace: Workspace, hand: Hand, look: Look) -> None:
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
        hand.brush = symbol.currentIndex() if board.symbols else number.value()

    for signal in (workspace.changed, number.valueChanged, symbol.activated):
        signal.connect(lambda *_: follow())
    follow()
