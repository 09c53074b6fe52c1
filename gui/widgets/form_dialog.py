"""A dialog of labelled fields with OK and Cancel."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QVBoxLayout, QWidget

from engine.base.errors import GridError
from engine.base.text import Words
from gui.style.look import Look
from gui.widgets.controls import plain_label, set_text

Field = TypeVar("Field", bound=QWidget)
Button = QDialogButtonBox.StandardButton


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, look: Look, title: Words, buttons: Button = Button.Ok | Button.Cancel) -> None:
        super().__init__(parent)
        self.look = look
        self.setWindowTitle(look.say(title))
        self.setMinimumWidth(300)
        self.form = QFormLayout()
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            button.setIcon(QIcon())  # The style's own pictures suit neither theme.
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.column = QVBoxLayout(self)
        self.column.addLayout(self.form)
        self.column.addWidget(self.buttons)

    def add(self, label: Words, field: Field) -> Field:
        field.setAccessibleName(self.look.say(label))
        self.form.addRow(self.look.say(label), field)
        return field

    def add_whole(self, widget: Field, stretch: int = 0) -> Field:
        self.column.insertWidget(self.column.count() - 1, widget, stretch)
        return widget

    def add_number(self, label: Words, least: int, most: int, value: int) -> QSpinBox:
        field = self.add(label, QSpinBox(minimum=least, maximum=most, value=value))
        if self.form.rowCount() == 1:
            field.setFocus()
            field.selectAll()
        return field

    def require(self, check: Callable[[], object]) -> None:
        """Keep the dialog open on OK, with the reason shown, for as long as `check` raises GridError."""
        complaint = self.add_whole(plain_label())
        complaint.hide()

        def accept() -> None:
            try:
                check()
            except GridError as error:
                set_text(complaint, self.look.say(error.text), self.look.theme.bad)
                self.resize(self.width(), self.column.totalHeightForWidth(self.width()))
            else:
                self.accept()

        self.buttons.accepted.disconnect(self.accept)
        self.buttons.accepted.connect(accept)

    def confirmed(self) -> bool:
        """Show the dialog. Its fields can be read until the event loop next runs."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted
