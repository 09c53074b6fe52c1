"""Let the user choose, from previews, how an ambiguous text is read."""

from collections.abc import Sequence

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLabel, QRadioButton, QScrollArea, QWidget

from engine.base.text import msg
from engine.formats.reading_choice import Reading
from gui.drawing.miniature import miniature
from gui.drawing.scene import Picture, Scene
from gui.style.look import Look
from gui.widgets.form_dialog import FormDialog

_PREVIEW_CELLS = 64


def choose_reading(parent: QWidget, look: Look, readings: Sequence[Reading]) -> int | None:
    if len(readings) == 1:
        return 0
    dialog = FormDialog(parent, look, msg("Which board is it?"))
    dialog.add_whole(QLabel(look.say(msg("This text can be read in more than one way."))))
    page = QWidget()
    grid, group = QGridLayout(page), QButtonGroup(dialog)
    for number, reading in enumerate(readings):
        board = reading.sheet.boards[0]
        label = msg("{rows} × {cols}: {way}", rows=board.shape[0], cols=board.shape[1], way=reading.label)
        button = QRadioButton(look.say(label))
        button.setChecked(number == 0)
        group.addButton(button, number)
        corner = Scene(Picture(board.with_cells(board.cells[:_PREVIEW_CELLS, :_PREVIEW_CELLS])))
        preview = QLabel()
        preview.setPixmap(QPixmap.fromImage(miniature(corner, 140, look.style, parent.devicePixelRatioF())[0]))
        grid.addWidget(button, number, 0)
        grid.addWidget(preview, number, 1)
    area = dialog.add_whole(QScrollArea(), 1)
    area.setWidget(page)
    area.setMinimumSize(page.sizeHint().width() + 24, min(page.sizeHint().height() + 4, 420))
    return group.checkedId() if dialog.confirmed() else None
