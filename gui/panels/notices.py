"""The strips above the canvas that tell the user something without stopping them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QToolButton, QVBoxLayout, QWidget

from engine.base.text import msg
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look
from gui.widgets.controls import empty, plain_label

_MOST_SHOWN = 3


class NoticeBar(QWidget):
    def __init__(self, workspace: Workspace, look: Look) -> None:
        super().__init__()
        self._workspace, self._look = workspace, look
        self._shown: object = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(1)
        workspace.notices_changed.connect(self._refresh)
        look.follow(self._refresh)

    def _refresh(self) -> None:
        workspace = self._workspace
        notices = [notice for notice in workspace.notices if notice.tab in (None, workspace.tab)][-_MOST_SHOWN:]
        texts = [self._look.say(notice.words) for notice in notices]
        if (notices, texts, self._look.style) != self._shown:
            self._shown = notices, texts, self._look.style
            empty(self._column)
            for notice, text in zip(notices, texts, strict=True):
                self._column.addWidget(self._strip(notice, text))

    def _answer(self, notice: Notice, then: Callable[[], object] | None = None) -> None:
        self._workspace.withdraw(notice.topic, notice.tab)
        if then:
            then()

    def _strip(self, notice: Notice, text: str) -> QWidget:
        strip, theme, say = QWidget(autoFillBackground=True), self._look.theme, self._look.say
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, QColor(theme.alarm if notice.alarming else theme.notice))
        strip.setPalette(palette)
        row, label = QHBoxLayout(strip), plain_label()
        row.setContentsMargins(10, 3, 4, 3)
        label.setText(text)
        label.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        row.addWidget(label, 1)
        for words, then in notice.buttons:
            button = QPushButton(say(words))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # It is about to go, and would pass the focus on at random.
            button.clicked.connect(partial(self._answer, notice, then))
            row.addWidget(button)
        close = QToolButton(autoRaise=True)
        close.setText("×")
        close.setToolTip(say(msg("Dismiss")))
        close.setAccessibleName(say(msg("Dismiss")))
        close.clicked.connect(partial(self._answer, notice, None))
        row.addWidget(close)
        return strip
