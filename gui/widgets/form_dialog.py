"""A dialog of labelled fields with OK and Cancel."""

from typing import TypeVar

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QVBoxLayout, QWidget

from engine.base.text import Words
from gui.style.look import Look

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

    def confirmed(self) -> bool:
        """Show the dialog. Its fields can be read until the event loop next runs."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted
