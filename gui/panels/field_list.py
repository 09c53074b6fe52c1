"""A field that is a list, as a table of the numbers and words that the input holds for it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QTableView,
    QToolButton,
    QWidget,
)

from engine.base.errors import GridError
from engine.base.text import msg
from engine.formats.parsing.cases_by_layout import value_of_tokens
from engine.forms.field_values import next_entry, tokens_of_value
from engine.forms.layout import Repeat
from engine.forms.layout_items import Datum, Position, Rectangle
from engine.model.field_names import field_title
from engine.model.places import replaced_at
from gui.panels.field_row import arrow_of
from gui.session.workspace import Workspace
from gui.style.icons import icon_named
from gui.style.look import Look
from gui.widgets.controls import plain_label

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROW_HEIGHT, _ROWS_SHOWN = 20, 3


class _Entries(QAbstractTableModel):
    def __init__(self, parent: QWidget, workspace: Workspace, look: Look, repeat: Repeat) -> None:
        super().__init__(parent)
        self._workspace, self._look, self._repeat = workspace, look, repeat
        self.entries: Sequence[Any] = ()
        self._shape = 1, 1
        self._columns = [(at, token) for at, item in enumerate(repeat.items) for token in range(item.size)]

    def show(self, entries: Sequence[Any], shape: tuple[int, int]) -> None:
        if len(entries) != len(self.entries):
            self.beginResetModel()
            self.entries, self._shape = entries, shape
            self.endResetModel()
        elif entries and (entries is not self.entries or shape != self._shape):
            self.entries, self._shape = entries, shape
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, len(self._columns) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.entries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or orientation is Qt.Orientation.Vertical:
            return super().headerData(section, orientation, role)
        at, token = self._columns[section]
        item = self._repeat.items[at]
        word = str(item).split()[token] if isinstance(item, Position | Rectangle) else item.name
        return self._look.say(field_title(word))

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def _tokens(self, row: int, at: int) -> list[str]:
        return tokens_of_value(self._repeat.items[at], self._repeat.values_of(self.entries[row])[at], self._shape)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        at, token = self._columns[index.column()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            text, item = self._tokens(index.row(), at)[token], self._repeat.items[at]
            return text + (
                arrow_of(self._workspace.tab.problem, item, text) if role == Qt.ItemDataRole.DisplayRole else ""
            )
        return Qt.AlignmentFlag.AlignCenter if role == Qt.ItemDataRole.TextAlignmentRole else None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        (at, token), row, repeat = self._columns[index.column()], index.row(), self._repeat
        tokens = self._tokens(row, at)
        tokens[token] = str(value).strip()
        try:
            new = value_of_tokens(repeat.items[at], tokens, self._shape)
        except GridError as error:
            self._workspace.complain(error)
            return False
        path = (row, at) if len(repeat.items) > 1 else (row,)
        self._workspace.tab.set_field(repeat.name, replaced_at(self.entries, path, new))
        return True


class _Table(QTableView):
    def event(self, event: QEvent) -> bool:
        """Keep a letter for the selected entry. It would otherwise choose a tool."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_plain = not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
            if is_plain and event.text().isprintable() and event.text():
                event.accept()
                return True
        return super().event(event)


class FieldList(QWidget):
    def __init__(self, workspace: Workspace, look: Look, repeat: Repeat) -> None:
        super().__init__()
        self._workspace, self._repeat = workspace, repeat
        self._name = title_of(repeat.name, repeat.items, look)
        self.title, self.table = plain_label(wrap=False), _Table()
        self.add, self.remove = QToolButton(autoRaise=True), QToolButton(autoRaise=True)
        self._model = _Entries(self, workspace, look, repeat)
        self.table.setModel(self._model)
        self.table.setAccessibleName(repeat.name)
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().setMinimumSectionSize(_ROW_HEIGHT)
        self.table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.table.horizontalHeader().setFixedHeight(_ROW_HEIGHT + 2)
        self.table.setFixedHeight((_ROWS_SHOWN + 1) * _ROW_HEIGHT + 6)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(1)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self.title, 0, 0)
        grid.addWidget(self.table, 1, 0, 1, 3)
        buttons = (self.add, "plus", msg("Add an entry")), (self.remove, "minus", msg("Remove the selected entries"))
        for column, (button, icon, words) in enumerate(buttons, 1):
            button.setIcon(icon_named(icon, look.theme))
            button.setToolTip(look.say(words))
            button.setAccessibleName(look.say(words))
            grid.addWidget(button, 0, column)
        self.add.clicked.connect(self._add)
        self.remove.clicked.connect(self._remove)
        workspace.leaving.connect(self._finish_typing)

    def show_value(self, entries: Sequence[Any], shape: tuple[int, int]) -> None:
        self._model.show(entries, shape)
        self.title.setText(f"{self._name}: {len(entries)}")
        self.remove.setEnabled(bool(entries))

    def _finish_typing(self) -> None:
        for editor in self.table.findChildren(QLineEdit):
            if editor.isVisible():
                self.table.commitData(editor)
                self.table.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _add(self) -> None:
        self._finish_typing()
        tab = self._workspace.tab
        board = tab.document.board
        entry = next_entry(self._repeat, board, tab.problem.judge.form.distinct_in(self._repeat.name))
        tab.set_field(self._repeat.name, (*self._model.entries, entry))
        self.table.scrollToBottom()

    def _remove(self) -> None:
        """Remove the selected entries, or else the last."""
        self._finish_typing()
        entries = self._model.entries
        gone = {index.row() for index in self.table.selectedIndexes()} or {len(entries) - 1}
        self._workspace.tab.set_field(
            self._repeat.name, tuple(each for at, each in enumerate(entries) if at not in gone)
        )


def title_of(name: str, items: Sequence[Datum], look: Look) -> str:
    """Return a field's name, and what its places count from if the rulers count otherwise."""
    origins = {item.origin for item in items if isinstance(item, Position | Rectangle)} - {look.style.origin}
    title = field_title(name)
    return look.say(msg("{name} (from {origin})", name=title, origin=min(origins)) if origins else title)
