"""The rules that a search's inputs keep, each as a sentence with a switch, and the range of their sides."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from engine.base.errors import GridError
from engine.base.text import msg
from engine.forms.rules.rule import Rule
from engine.forms.rules.sizes import SideRange
from engine.grid.board import MAX_SIDE
from engine.stress.corrections import KEPT, LIFTED
from engine.stress.likeness import Likeness
from gui.session.solution import Solution
from gui.style.look import Look
from gui.widgets.controls import empty, plain_label, set_text, small_button
from gui.widgets.layouts import GAP, column_of, row_of


class _Switch(QWidget):
    """A check box whose sentence may take several lines."""

    def __init__(self, sentence: str) -> None:
        super().__init__()
        self.box = QCheckBox()
        self.box.setAccessibleName(sentence)
        row = row_of(self.box, (plain_label(sentence), 1), within=self, spacing=2)
        row.setAlignment(self.box, Qt.AlignmentFlag.AlignTop)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.box.click()


class RuleSwitches(QWidget):
    def __init__(self, solution: Solution, look: Look) -> None:
        super().__init__()
        self._solution, self._look = solution, look
        self._found: Likeness | GridError | None = None
        self._listed: list[str] = []
        self.boxes: list[QCheckBox] = []
        self.least, self.most = (QSpinBox(minimum=1, maximum=MAX_SIDE) for _ in range(2))
        self.forget, self.fault = small_button("", flat=True), plain_label()
        self._sides, self._list = QWidget(), column_of(spacing=2)
        title, before, between = plain_label(bold=True, wrap=False), plain_label(wrap=False), plain_label(wrap=False)
        row_of(before, self.least, between, self.most, GAP, within=self._sides)
        column_of(row_of(title, GAP, self.forget), self._sides, self._list, self.fault, within=self, spacing=3)
        look.bind(msg("Rules for inputs"), title.setText)
        look.bind(msg("Sides from"), before.setText, self.least.setAccessibleName)
        look.bind(msg("up to"), between.setText, self.most.setAccessibleName)
        look.bind(msg("Reset"), self.forget.setText)
        look.bind(msg("Forget your corrections, and keep what the samples keep"), self.forget.setToolTip)
        for box in (self.least, self.most):
            box.setKeyboardTracking(False)
        self.least.valueChanged.connect(lambda side: self._answer(SideRange(least=side), True))
        self.most.valueChanged.connect(lambda side: self._answer(SideRange(most=side), True))
        self.forget.clicked.connect(lambda: solution.correct(replace(solution.corrections, rules={}, sides="")))
        look.follow(self._refresh)

    def _answer(self, rule: Rule, is_on: bool) -> None:
        self._solution.correct(self._solution.corrections.answered(rule, KEPT if is_on else LIFTED))

    def show_found(self, found: Likeness | GridError | None) -> None:
        """Show the rules, or why there are none. After a fault the last ones stay, so that it can be taken back."""
        self._found = found
        self._refresh()

    def _refresh(self) -> None:
        found, say, corrections = self._found, self._look.say, self._solution.corrections
        fault = msg("No inputs can be made: {reason}", reason=found.text) if isinstance(found, GridError) else ""
        set_text(self.fault, say(fault), self._look.theme.bad)
        self.forget.setVisible(bool(corrections.rules or corrections.sides))
        if isinstance(found, GridError):
            return
        self._sides.setVisible(
            bool(found and len(found.form.lengths(0)) + len(found.form.lengths(1)) > 2) or bool(corrections.sides)
        )
        self._sides.setEnabled(not corrections.form)
        for box, side in ((self.least, found.form.sizes.least), (self.most, found.form.sizes.most)) if found else ():
            with QSignalBlocker(box):
                box.setValue(side)
        switches = found.switches if found else []
        sentences = [say(rule.sentence(found.form.layout)) for rule, _ in switches] if found else []
        if self._listed != (listed := [*sentences, *(str(rule) for rule, _ in switches)]):  # Or the focus would go.
            self._listed, self.boxes = listed, []
            empty(self._list)
            for sentence, (rule, _) in zip(sentences, switches, strict=True):
                self._list.addWidget(switch := _Switch(sentence))
                switch.box.clicked.connect(lambda is_on, rule=rule: self._answer(rule, is_on))
                self.boxes.append(switch.box)
        for each, (_, is_on) in zip(self.boxes, switches, strict=True):
            each.setChecked(is_on)
