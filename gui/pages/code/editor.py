"""The source, with line numbers, the present lines lit, and a dot on each line that has a warning."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QMimeData, QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.base.text import msg
from engine.languages.registry import language_names
from engine.model.marks import Role
from gui.drawing.colouring import mixed
from gui.pages.code.highlighting import Highlighter
from gui.session.code import MOST_BYTES, Code
from gui.style.look import Look
from gui.style.theme import DARK, ROLES
from gui.widgets.controls import code_font, highlight_lines

_COLOURING_MS, _INDENT, _DOT = 150, 4, 3.5
_SAVE_AS = QKeySequence("Ctrl+Shift+S")


class _Gutter(QWidget):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self._editor = editor
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._editor.paint_gutter(painter, self.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._editor.line_clicked.emit(self._editor.cursorForPosition(event.position().toPoint()).blockNumber() + 1)


class Editor(QPlainTextEdit):
    """The editor of the user's source. Its lines count from 1."""

    edited = Signal(str)
    pasted_whole = Signal(str)
    """Text was pasted in the place of all that there was."""
    line_clicked = Signal(int)
    save_as_wanted = Signal()

    def __init__(self, look: Look) -> None:
        super().__init__(lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self._look, self._code, self._shown = look, Code(), ""
        self.takes_pastes_whole = True
        """Whether a paste over all of the text is another program, and no edit of this one."""
        self._role = Role.ANSWER
        self._lit_text: QTextCursor | None = None
        self._blamed_text: QTextCursor | None = None
        self.warned: Collection[int] = ()
        self._gutter, self._highlighter = _Gutter(self), Highlighter(self.document())
        self._colouring = QTimer(self, singleShot=True, interval=_COLOURING_MS)
        self.setFont(code_font())
        self.setTabStopDistance(_INDENT * self.fontMetrics().horizontalAdvance(" "))
        self.setAcceptDrops(False)  # The window opens what is dropped.
        self.viewport().setAcceptDrops(False)
        self.setMinimumHeight(5 * self.fontMetrics().lineSpacing())
        self._colouring.timeout.connect(self._colour)
        self.textChanged.connect(self._tell_of_an_edit)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(lambda *_: self._gutter.update())
        look.bind(msg("Go to this line's next run"), self._gutter.setToolTip)
        look.bind(msg("My code"), self.setAccessibleName)
        invitation = msg("Paste your code here, or open its file.\n{languages}", languages=language_names())
        look.bind(invitation, self.setPlaceholderText)
        look.follow(self._colouring.start)

    def show_code(self, code: Code) -> None:
        was, self._code = self._code, code
        if code.text not in (was.text, self._shown):
            is_reloaded = code.path and code.path == was.path
            place, everything = self.verticalScrollBar().value() if is_reloaded else 0, QTextCursor(self.document())
            everything.select(QTextCursor.SelectionType.Document)
            self.blockSignals(True)
            (everything.insertText if is_reloaded else self.setPlainText)(code.text)  # A reload can be undone.
            self.blockSignals(False)
            self._shown = self.toPlainText()
            self.verticalScrollBar().setValue(place)
            self._place_gutter()
            self._lit_text = self._blamed_text = None
            self._colour()
        else:
            self._colouring.start()

    def _tell_of_an_edit(self) -> None:
        if (text := self.toPlainText()) != self._shown:  # Colouring counts as a change too.
            self._shown = text
            self.edited.emit(text)

    def _colour(self) -> None:
        self._highlighter.colour(self._shown, self._code.language.highlighter, self._look.theme is DARK)
        self._light()

    def show_marks(self, lit: range, role: Role, warned: Collection[int], blamed: range) -> None:
        """Light some lines. The blamed ones are lit only once the user begins to mend them."""
        self.warned, self._blamed_text = warned, self._selection_of(blamed)
        self._show_light(self._selection_of(lit), role)

    def light_the_blamed_lines(self) -> None:
        self.warned = ()
        self._show_light(self._blamed_text, Role.WRONG)

    def _show_light(self, text: QTextCursor | None, role: Role) -> None:
        before, self._lit_text, self._role = (self.lit, self._role), text, role
        self._gutter.update()
        if (self.lit, role) != before:
            self._light()
            self._scroll_to_the_light()

    @property
    def lit(self) -> range:
        if not (cursor := self._lit_text):
            return range(0)
        first, last = (self.document().findBlock(at) for at in (cursor.selectionStart(), cursor.selectionEnd()))
        return range(first.blockNumber() + 1, last.blockNumber() + 2)

    def _selection_of(self, lines: range) -> QTextCursor | None:
        """Return a cursor that selects these lines. It stays with them as other lines are added and removed."""
        if not (lines and 0 < lines.start <= self.blockCount()):
            return None
        cursor = QTextCursor(self.document().findBlockByNumber(lines.start - 1))
        last = self.document().findBlockByNumber(min(lines[-1], self.blockCount()) - 1)
        cursor.setPosition(last.position() + last.length() - 1, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _scroll_to_the_light(self) -> None:
        if self._lit_text is self._blamed_text:  # The user is typing, and the caret must stay in sight.
            return
        bar, rows = self.verticalScrollBar(), self.viewport().height() // self.fontMetrics().lineSpacing()
        first, last = self.lit.start, min(self.lit.stop - 1, self.lit.start + rows - 1)
        if first and not (bar.value() < first and last < bar.value() + rows):
            bar.setValue(first - 1 - (rows - (last - first + 1)) // 2)

    def _light(self) -> None:
        highlight_lines(self, (line - 1 for line in self.lit), mixed(self._look.theme.base, ROLES[self._role], 0.2))

    def _place_gutter(self) -> None:
        width, inside = self.fontMetrics().horizontalAdvance(f"{self.blockCount():02}") + 20, self.contentsRect()
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(inside.left(), inside.top(), width, inside.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_the_light()
        self._place_gutter()

    def paint_gutter(self, painter: QPainter, area: QRect) -> None:
        theme, block = self._look.theme, self.firstVisibleBlock()
        painter.fillRect(area, QColor(theme.base))
        painter.setFont(self.font())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(ROLES[Role.WRONG]))
        while block.isValid():
            row, line = self.blockBoundingGeometry(block).translated(self.contentOffset()), block.blockNumber() + 1
            if row.top() > area.bottom():
                break
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                QRect(0, round(row.top()), area.width() - 5, round(row.height())),
                Qt.AlignmentFlag.AlignRight,
                str(line),
            )
            if line in self.warned:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.drawEllipse(QPointF(2 * _DOT, row.top() + self.fontMetrics().height() / 2), _DOT, _DOT)
            block = block.next()

    def insertFromMimeData(self, source: QMimeData) -> None:
        cursor = self.textCursor()
        whole = cursor.selectionEnd() - cursor.selectionStart() == self.document().characterCount() - 1
        if (whole and self.takes_pastes_whole) or len(source.text()) > MOST_BYTES:
            self.pasted_whole.emit(source.text())
        else:
            super().insertFromMimeData(source)

    def event(self, event: QEvent) -> bool:
        """While it has the focus, Save as is the code's and not the board's."""
        asking = event.type() == QEvent.Type.ShortcutOverride
        if asking and isinstance(event, QKeyEvent) and QKeySequence(event.keyCombination()) == _SAVE_AS:
            event.accept()
            return True
        return super().event(event)

    @property
    def _indent(self) -> str:
        return "\t" if "\n\t" in self._shown else " " * _INDENT

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, keys = self.textCursor(), QKeySequence(event.keyCombination())
        if keys == _SAVE_AS:
            self.save_as_wanted.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            before = cursor.block().text()[: cursor.positionInBlock()]
            deeper = self._indent if before.rstrip().endswith((":", "{")) else ""
            self.insertPlainText("\n" + before.removesuffix(before.lstrip()) + deeper)
        elif event.key() == Qt.Key.Key_Tab:
            cursor.setPosition(cursor.selectionStart())
            cursor.insertText(self._indent)
        else:
            super().keyPressEvent(event)
