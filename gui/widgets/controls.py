"""Small widgets that the panels share. Labels show users' text as plain text, never as markup."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from engine.answers.printing import aligned
from engine.grid.board import Cells
from engine.model.result import Fact
from gui.style.look import Look


def plain_label(bold: bool = False, muted: bool = False, wrap: bool = True) -> QLabel:
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if wrap:  # One long word must not widen the panel.
        label.setMinimumWidth(1)
        label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    return label


def set_text(label: QLabel, text: str, colour: str | None = None) -> None:
    """An empty label takes no room."""
    label.setText(text)
    label.setVisible(bool(text))
    if colour and label.palette().windowText().color() != QColor(colour):
        palette = QPalette()
        for role in (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text):
            palette.setColor(role, QColor(colour))
        label.setPalette(palette)


def code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(12)
    return font


def literal(text: str) -> str:
    """Escape users' text for a menu, tab or button, where & would mark a shortcut."""
    return text.replace("&", "&&")


def button_for(action: QAction) -> QPushButton:
    button = QPushButton()
    button.clicked.connect(action.trigger)

    def follow() -> None:
        button.setText(action.text())
        button.setToolTip(action.toolTip())
        button.setAccessibleName(action.iconText())
        button.setEnabled(action.isEnabled())
        button.setCheckable(action.isCheckable())
        button.setChecked(action.isChecked())

    action.changed.connect(follow)
    follow()
    return button


def empty(layout: QLayout) -> None:
    while layout.count() and (item := layout.takeAt(0)):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class Page(QWidget):
    """A column that scrolls when the window is short, over a foot that stays put."""

    def __init__(self) -> None:
        super().__init__()
        content = QWidget()
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(10, 8, 10, 4)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setViewport(QWidget())  # Unlike the one it comes with, this leaves its background unfilled.
        self.scroller.setWidget(content)
        content.setAutoFillBackground(False)
        self.foot = QVBoxLayout()
        self.foot.setContentsMargins(10, 4, 10, 8)
        self.foot.setSpacing(6)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.scroller, 1)
        whole.addLayout(self.foot)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.column.addWidget(widget)


class FactTable(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setHorizontalSpacing(12)
        self._grid.setColumnStretch(1, 1)
        self._rows: list[tuple[QLabel, QLabel]] = []

    def show_facts(self, facts: Sequence[Fact]) -> None:
        while len(self._rows) < len(facts):
            row = plain_label(muted=True, wrap=False), plain_label()
            row[1].setAlignment(Qt.AlignmentFlag.AlignVCenter)  # A Korean label is taller than its digits.
            self._grid.addWidget(row[0], len(self._rows), 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(row[1], len(self._rows), 1)
            self._rows.append(row)
        for number, row in enumerate(self._rows):
            for label, words in zip(row, facts[number] if number < len(facts) else ("", ""), strict=True):
                set_text(label, self._look.say(words))

    def blank_values(self) -> None:
        for _, value in self._rows:
            value.setText("…")


class NumberTable(QPlainTextEdit):
    """Shows the start of a table of numbers as aligned text."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap, tabChangesFocus=True)
        self.setFont(code_font())
        self.setMinimumWidth(60)
        self.hide()

    def show_numbers(self, table: Cells | None) -> None:
        self.setVisible(table is not None)
        text = "" if table is None else aligned(table, 64)
        if text != self.toPlainText():
            self.setPlainText(text)
            self.setFixedHeight((min(text.count("\n"), 9) + 2) * self.fontMetrics().lineSpacing() + 12)
