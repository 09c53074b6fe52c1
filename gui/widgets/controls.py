"""Labels, buttons and helpers for layouts. Labels show users' text as plain text, never as markup."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QFontDatabase,
    QKeyEvent,
    QKeySequence,
    QPalette,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QComboBox, QLabel, QLayout, QPlainTextEdit, QPushButton, QTextEdit, QToolButton

MOST_SHOWN = 1 << 17
"""The most characters that a box of text is given. More would stall the window."""


def plain_label(text: str = "", bold: bool = False, muted: bool = False, wrap: bool = True, top: bool = True) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if wrap:  # One long word must not widen the panel.
        label.setMinimumWidth(1)
    if wrap and top:
        label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    return label


def set_text(label: QLabel, text: str, colour: str | None = None) -> None:
    """Set a label's text and colour, and hide it while it is empty."""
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


def highlight_lines(box: QPlainTextEdit, lines: Iterable[int], colour: str) -> None:
    """Give these lines, counted from 0, a background across the whole box."""
    selections = []
    for line in (each for each in lines if 0 <= each < box.blockCount()):
        selections.append(selection := QTextEdit.ExtraSelection())
        selection.cursor = QTextCursor(box.document().findBlockByNumber(line))
        selection.format.setBackground(QColor(colour))
        selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
    box.setExtraSelections(selections)


class CodeBox(QPlainTextEdit):
    """Text to read and copy. While it has the focus, Copy and Select All are its own, and not the board's."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap, tabChangesFocus=True)
        self.setFont(code_font())
        self.setMinimumWidth(60)

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.SelectAll
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, keys))
        ):
            event.accept()
            return True
        return super().event(event)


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


def small_button(text: str, tip: str = "", flat: bool = False) -> QToolButton:
    button = QToolButton(autoRaise=flat)
    button.setText(text)
    button.setToolTip(tip)
    button.setAccessibleName(tip)
    return button


def tool_for(action: QAction, flat: bool = False) -> QToolButton:
    button = QToolButton(autoRaise=flat)
    button.setDefaultAction(action)
    return button


def emphasise(button: QPushButton) -> None:
    """Give a button the accent colour, as the one that leads on."""
    button.setStyleSheet(
        "QPushButton { background: palette(highlight); color: white; border-radius: 4px; padding: 5px 12px;"
        " font-weight: bold } QPushButton:disabled { background: palette(button); color: gray }"
    )


def empty(layout: QLayout) -> None:
    while layout.count() and (item := layout.takeAt(0)):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def list_in(box: QComboBox, texts: list[str], current: int) -> None:
    if texts != [box.itemText(at) for at in range(box.count())]:
        box.clear()
        box.addItems(texts)
    box.setCurrentIndex(current)
