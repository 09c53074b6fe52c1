"""The list of an exercise's tests, with a mark for each."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from engine.base.text import Words, joined, msg
from engine.exercises.text_test import TextTest
from engine.judge.process import Verdict
from gui.drawing.colouring import mixed
from gui.pages.code.suite_commands import SuiteCommands
from gui.session.solution import Solution
from gui.session.suite_runner import SuiteRunner
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.controls import plain_label, set_text, small_button
from gui.widgets.layouts import GAP, column_of, row_of

_MARKS: dict[str, str] = {"": "·", Verdict.AC: "✓", Verdict.UNJUDGED: "?"}
_MOST_ROWS, _ROWS_WHEN_SHORT, _SHORT_WINDOW = 5, 3, 720
_WIDEST_NAME = 150


class _OwnColours(QStyledItemDelegate):
    """Keeps a mark's colour in the row that is chosen, and gives the rows some room."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        option.palette.setBrush(QPalette.ColorRole.HighlightedText, option.palette.text())
        option.state &= ~QStyle.StateFlag.State_HasFocus

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return super().sizeHint(option, index) + QSize(0, 5)


class _Rows(QTreeWidget):
    """While it has the focus, Delete, F2, Enter and Paste are about tests, and not about the board."""

    asked = Signal(str)

    def _command(self, event: QKeyEvent) -> str:
        keys = Qt.Key
        named = {keys.Key_Delete: "delete", keys.Key_Backspace: "delete", keys.Key_F2: "edit", keys.Key_Return: "edit"}
        return "paste" if event.matches(QKeySequence.StandardKey.Paste) else named.get(keys(event.key()), "")

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() != QEvent.Type.KeyRelease
            and (command := self._command(event))
        ):
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self.asked.emit(command)
            return True
        return super().event(event)


class SuiteList(QWidget):
    chosen = Signal(object)

    def __init__(
        self, workspace: Workspace, solution: Solution, runner: SuiteRunner, commands: SuiteCommands, look: Look
    ) -> None:
        super().__init__()
        self._workspace, self._solution, self._runner, self._look = workspace, solution, runner, look
        self._commands = commands
        self._tests: Sequence[TextTest] = ()
        self._shown: object = None
        self.title, self.score = plain_label(bold=True, wrap=False), plain_label(muted=True, wrap=False)
        self.edit, self.delete, self.add = (small_button("", flat=True) for _ in range(3))
        self.rows, self._head, self.menu = _Rows(), QWidget(), QMenu(self)
        self._lay_out()
        self._connect()
        look.bind(msg("Tests"), self.title.setText, self.rows.setAccessibleName)
        look.bind(msg("Edit…"), self.edit.setText)
        look.bind(msg("Change its name, its input or its expected output"), self.edit.setToolTip)
        look.bind(msg("Delete"), self.delete.setText)
        look.follow(self._restyle)
        look.follow(self._refresh)

    def _lay_out(self) -> None:
        rows = self.rows
        rows.setColumnCount(4)
        rows.setItemDelegate(_OwnColours(rows))
        rows.setHeaderHidden(True)
        rows.setRootIsDecorated(False)
        rows.setUniformRowHeights(True)
        rows.setAllColumnsShowFocus(True)
        rows.setFrameShape(QFrame.Shape.NoFrame)
        rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows.header().setMinimumSectionSize(10)
        rows.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.add.setMenu(self.menu)
        row_of(self.title, self.edit, self.delete, GAP, self.score, within=self._head, spacing=6, margins=(2, 0, 2, 0))
        column_of(self._head, rows, row_of(self.add, GAP), within=self, spacing=0)

    def _restyle(self) -> None:
        theme = self._look.theme
        link = f"QToolButton {{ color: {theme.good} }} QToolButton::menu-indicator {{ image: none }}"
        self.add.setStyleSheet(link)
        palette = self.rows.palette()
        palette.setColor(QPalette.ColorRole.Highlight, QColor(mixed(theme.base, theme.good, 0.18)))
        palette.setColor(QPalette.ColorRole.Base, QColor(theme.base))
        self.rows.setPalette(palette)

    def _connect(self) -> None:
        rows, commands = self.rows, self._commands
        for words, act in (
            (msg("Add this input"), commands.add_present),
            (msg("Paste examples"), commands.paste),
            (msg("Type a test…"), commands.type_new),
            (msg("Add files…"), commands.ask_and_add_files),
            ("", None),
            (msg("Rename the exercise…"), commands.rename_exercise),
            (msg("Show its folder"), commands.reveal),
        ):
            action = self.menu.addAction("") if act else self.menu.addSeparator()
            if act:
                self._look.bind(words, action.setText)
                action.triggered.connect(lambda _=False, act=act: act())
        self.edit.clicked.connect(lambda: self._do("edit"))
        self.delete.clicked.connect(lambda: self._do("delete"))
        rows.asked.connect(self._do)
        rows.itemDoubleClicked.connect(lambda: self._do("edit"))
        rows.itemSelectionChanged.connect(self._choose)
        for signal in (self._runner.changed, self._solution.changed, self._workspace.changed):
            signal.connect(self._refresh)

    @property
    def _selected(self) -> TextTest | None:
        return next((self._tests[self.rows.indexOfTopLevelItem(item)] for item in self.rows.selectedItems()), None)

    def _choose(self) -> None:
        if test := self._selected:
            self.chosen.emit(test)

    def _do(self, command: str) -> None:
        if command == "paste":
            self._commands.paste()
        elif test := self._selected:
            (self._commands.edit if command == "edit" else self._commands.delete)(test)

    def _lines(self) -> list[tuple[str, bool, list[Words]]]:
        """Return each test's verdict, whether that is of the code as it is now, and its three texts."""
        runner, marks, lines = self._runner, self._solution.exercise.setup.marks, []
        for test, trial in zip(self._tests, runner.trials_of(self._tests), strict=True):
            read, verdict = runner.reading_of(test), trial.verdict if trial else marks.get(test.name, "")
            lines.append(
                (verdict, bool(trial), [test.title, read.size if read else "", trial.in_brief if trial else ""])
            )
        return lines

    def _score(self, lines: Sequence[tuple[str, bool, list[Words]]]) -> Words:
        passed = sum(verdict == Verdict.AC for verdict, *_ in lines)
        if self._runner.running:
            return msg("Running…")
        if all(verdict == Verdict.UNJUDGED for verdict, *_ in lines):
            return msg("nothing to compare with")
        if all(is_current for _, is_current, _ in lines):
            return msg("{n} of {total} pass", n=passed, total=len(lines))
        was_run = any(verdict for verdict, *_ in lines)
        return msg("{n} of {total} passed last time", n=passed, total=len(lines)) if was_run else msg("not run yet")

    def _fill(self, lines: Sequence[tuple[str, bool, list[Words]]]) -> None:
        rows, theme, metrics = self.rows, self._look.theme, self.rows.fontMetrics()
        while rows.topLevelItemCount() != len(lines):
            QTreeWidgetItem(rows) if rows.topLevelItemCount() < len(lines) else rows.takeTopLevelItem(0)
        texts = [[_MARKS.get(verdict, "✗"), *map(self._look.say, words)] for verdict, _, words in lines]
        for at, (verdict, is_current, _) in enumerate(lines):
            item, colour = rows.topLevelItem(at), theme.good if verdict == Verdict.AC else theme.bad
            assert item
            colours = (
                colour if is_current and verdict != Verdict.UNJUDGED else theme.muted,
                theme.text,
                theme.muted,
                theme.muted,
            )
            for column, (text, colour) in enumerate(zip(texts[at], colours, strict=True)):
                item.setText(column, text)
                item.setForeground(column, QColor(colour))
        for column in range(3):
            widest = max((metrics.horizontalAdvance(each[column]) for each in texts), default=0)
            rows.setColumnWidth(column, min(widest, _WIDEST_NAME) + 14)

    def _refresh(self) -> None:
        rows, tab, say = self.rows, self._workspace.tab, self._look.say
        self._tests = self._solution.exercise.tests
        lines, present = self._lines(), tab.test
        most = _ROWS_WHEN_SHORT if self.window().height() < _SHORT_WINDOW else _MOST_ROWS
        shown = lines, present, self._runner.running, self._look.style, say(msg("Tests")), most, tab.text is None
        if shown == self._shown:
            return
        self._shown = shown
        rows.blockSignals(True)
        self._fill(lines)
        rows.clearSelection()
        if present in self._tests and (item := rows.topLevelItem(self._tests.index(present))):
            rows.setCurrentItem(item)
        rows.blockSignals(False)
        rows.setFixedHeight(min(len(lines), most) * max(0, rows.sizeHintForRow(0)) + 2)
        rows.scrollTo(rows.currentIndex())
        for widget in (self._head, rows):
            widget.setVisible(bool(lines))
        for button in (self.edit, self.delete):
            button.setEnabled(present is not None)
        set_text(self.score, say(self._score(lines)))
        is_a_board = tab.text is None
        invitation = (
            msg("Add this board, or paste examples") if is_a_board else msg("Add this input, or paste examples")
        )
        self.add.setText(say(joined("+", invitation)))
        self.menu.actions()[0].setText(say(msg("Add this board") if is_a_board else msg("Add this input")))

    def resizeEvent(self, event: QEvent) -> None:
        self._refresh()
