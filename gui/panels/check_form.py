"""The fields of the Check page: what to run, against what, and within which limits."""

from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from engine.base.text import Words, msg
from engine.grid.board import MAX_SIDE
from engine.judge.running.program import Options
from engine.judge.searching.sample import Bounds, parse_count
from gui.style.look import Look
from gui.widgets.controls import plain_label
from gui.widgets.form_dialog import Field


class _Fields(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)

    def add(self, words: Words, field: Field, holder: QWidget | None = None) -> Field:
        label = plain_label(wrap=False)
        label.setBuddy(field)
        self._look.bind(words, label.setText, field.setAccessibleName)
        self._form.addRow(label, holder or field)
        return field

    def add_switch(self, words: Words) -> QCheckBox:
        switch = QCheckBox()
        self._look.bind(words, switch.setText)
        self._form.addRow(switch)
        return switch

    def add_path(self, words: Words, hint: Words) -> QLineEdit:
        holder, path, browse = QWidget(), QLineEdit(), QToolButton()
        browse.setText("…")
        row = QHBoxLayout(holder)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.addWidget(path)
        row.addWidget(browse)
        self._look.bind(hint, path.setPlaceholderText)
        self._look.bind(msg("Choose a file"), browse.setToolTip, browse.setAccessibleName)

        def choose() -> None:
            name, _ = QFileDialog.getOpenFileName(self, self._look.say(words), str(Path(path.text()).parent))
            path.setText(name or path.text())

        browse.clicked.connect(choose)
        return self.add(words, path, holder)


class CheckForm(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        main, other, limits = _Fields(look), _Fields(look), _Fields(look)
        program = msg("a source file, or a command")
        self.solution = main.add_path(msg("My code"), program)
        self.against = main.add(msg("Against"), QComboBox())
        self.against.addItems(["", ""])
        look.bind(msg("this problem"), lambda text: self.against.setItemText(0, text))
        look.bind(msg("another program"), lambda text: self.against.setItemText(1, text))
        self.reference = other.add_path(msg("Reference"), program)
        self.sample = other.add_path(msg("Sample"), msg("the present board"))
        self.least = other.add(msg("Shortest side"), QSpinBox(minimum=1, maximum=MAX_SIDE))
        self.most = other.add(msg("Longest side"), QSpinBox(maximum=MAX_SIDE))
        self.counts = other.add(msg("Counts"), QLineEdit(placeholderText="S=1 E=1"))
        self.square, self.power = other.add_switch(msg("Only squares")), other.add_switch(msg("Only powers of two"))
        self.more = QCheckBox()
        look.bind(msg("Show options"), self.more.setText)
        self.seconds = limits.add(msg("Search for (s)"), QSpinBox(minimum=1, maximum=3600, value=10))
        self.seed = limits.add(msg("Seed"), QSpinBox(maximum=2**31 - 1))
        self.time_limit = limits.add(msg("Time limit (s)"), QDoubleSpinBox(maximum=600, decimals=1))
        self.memory_limit = limits.add(msg("Memory (MB)"), QSpinBox(maximum=65536, singleStep=64))
        for field in (self.most, self.time_limit, self.memory_limit):
            look.bind(msg("automatic"), field.setSpecialValueText)
        self.input_txt = limits.add_switch(msg("It reads input.txt (--input-txt)"))
        self.crlf = limits.add_switch(msg("It needs CRLF (--crlf)"))
        self.watch = QCheckBox()
        look.bind(msg("Check again whenever it is saved"), self.watch.setText)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for widget in (main, other, self.watch, self.more, limits):
            column.addWidget(widget)
        other.hide()
        limits.hide()
        self.against.currentIndexChanged.connect(lambda index: other.setVisible(bool(index)))
        self.more.toggled.connect(limits.setVisible)

    @property
    def comparing(self) -> bool:
        return bool(self.against.currentIndex())

    @property
    def options(self) -> Options:
        return Options(
            self.seed.value(),
            self.seconds.value(),
            self.time_limit.value() or None,
            self.memory_limit.value() or None,
            self.input_txt.isChecked(),
            self.crlf.isChecked(),
        )

    @property
    def bounds(self) -> Bounds:
        return Bounds(
            self.least.value(),
            self.most.value() or None,
            self.square.isChecked(),
            self.power.isChecked(),
            dict(map(parse_count, self.counts.text().split())),
        )
