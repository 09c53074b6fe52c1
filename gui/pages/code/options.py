"""The options that fold away under More: the reference with its form, how outputs are compared, and the limits."""

from dataclasses import astuple, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.exercises.setup import as_named_in
from engine.forms.form_text import form_line
from engine.judge.program import Options
from engine.judge.solutions import file_named
from engine.stress.corrections import Corrections
from engine.stress.likeness import Likeness
from gui.pages.code.referee_field import RefereeField
from gui.pages.code.rule_switches import RuleSwitches
from gui.session.settings import Settings
from gui.session.solution import Solution
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.controls import code_font, plain_label, small_button
from gui.widgets.form_dialog import Field
from gui.widgets.layouts import column_of, row_of

_REFEREE_ROWS = 6
"""The rows from the reference to the checker, which a built-in problem does without."""


class _Fields(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the wheel scroll the page past a field, unless that has the focus."""
        passing = event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus()
        if passing:
            event.ignore()
        return passing

    def add(self, words: Words, field: Field, holder: QWidget | None = None) -> Field:
        label = plain_label(wrap=False)
        label.setBuddy(field)
        field.installEventFilter(self)
        if field.focusPolicy() == Qt.FocusPolicy.WheelFocus:
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._look.bind(words, label.setText, field.setAccessibleName)
        self._form.addRow(label, holder or field)
        return field

    def show_rows(self, count: int, shown: bool) -> None:
        """Show or hide the first rows."""
        for row in range(count):
            self._form.setRowVisible(row, shown)

    def add_across(self, widget: QWidget) -> None:
        self._form.addRow(widget)

    def add_switch(self, words: Words) -> QCheckBox:
        switch = QCheckBox()
        self._look.bind(words, switch.setText)
        self._form.addRow(switch)
        return switch

    def add_path(self, words: Words, hint: Words, path: QLineEdit) -> QLineEdit:
        holder, browse = QWidget(), small_button("…")
        row_of(path, browse, within=holder, spacing=2)
        self._look.bind(hint, path.setPlaceholderText)
        self._look.bind(msg("Choose a file"), browse.setToolTip, browse.setAccessibleName)

        def choose() -> None:
            name, _ = QFileDialog.getOpenFileName(self, self._look.say(words), str(Path(path.text()).parent))
            path.setText(name or path.text())

        browse.clicked.connect(choose)
        return self.add(words, path, holder)


class OptionsForm(QWidget):
    """Shows the present exercise's set-up and the search's options, and stores each change to them."""

    def __init__(self, workspace: Workspace, solution: Solution, look: Look, settings: Settings) -> None:
        super().__init__()
        self._workspace, self._solution, self._inferred, self._is_filling = workspace, solution, "", False
        self._fields = fields = _Fields(look)

        def referee(role: str, title: Words, hint: Words) -> QLineEdit:
            return fields.add_path(title, hint, RefereeField(role, solution, workspace.complain))

        self.reference = referee("reference", msg("Reference"), msg("a file, a command, or pasted code"))
        self.rules = RuleSwitches(solution, look)
        fields.add_across(self.rules)
        self.line = fields.add(msg("Form"), QPlainTextEdit(tabChangesFocus=True))
        self.line.setFont(code_font())
        self.line.setFixedHeight(3 * self.line.fontMetrics().lineSpacing() + 12)
        look.bind(msg("inferred from the tests, or else from the board"), self.line.setPlaceholderText)
        look.bind(
            msg("All the rules in one line, as the terminal takes them. Clear it to have it inferred again."),
            self.line.setToolTip,
        )
        self.generator = referee("generator", msg("Generator"), msg("optional: prints an input for a seed"))
        self.validator = referee("validator", msg("Validator"), msg("optional: drops illegal inputs"))
        self.checker = referee("checker", msg("Checker"), msg("optional: judges the output"))
        self.tolerance = fields.add(msg("Tolerance"), QLineEdit())
        self.tolerance.setValidator(QRegularExpressionValidator(r"[0-9]{0,5}(\.[0-9]{0,20})?([eE](-[0-9]{0,2})?)?"))
        look.bind(msg("none, or such as 1e-6"), self.tolerance.setPlaceholderText)
        self.ignore_case = fields.add_switch(msg("Ignore letter case"))
        self.time_limit = fields.add(msg("Time limit (s)"), QDoubleSpinBox(maximum=600, decimals=1))
        self.memory_limit = fields.add(msg("Memory (MB)"), QSpinBox(maximum=65536, singleStep=64))
        for field in (self.time_limit, self.memory_limit):
            look.bind(msg("automatic"), field.setSpecialValueText)
        self.input_txt = fields.add_switch(msg("It reads input.txt (--input-txt)"))
        self.crlf = fields.add_switch(msg("It needs CRLF (--crlf)"))
        self.command = fields.add_path(msg("Command"), msg("optional: runs in place of the code"), QLineEdit())
        self.again = fields.add_switch(msg("Search again whenever the code is saved"))
        self.seconds = fields.add(msg("Search for (s)"), QSpinBox(minimum=1, maximum=3600, value=10))
        self.seed = fields.add(msg("Seed"), QSpinBox(maximum=2**31 - 1))
        self._texts = {key: getattr(self, key) for key in ("reference", "generator", "validator", "checker", "command")}
        self._switches = {key: getattr(self, key) for key in ("ignore_case", "input_txt", "crlf")}
        self._numbers = {key: getattr(self, key) for key in ("time_limit", "memory_limit")}
        column_of(fields, within=self)
        self._keep_the_search_s_options_in(settings)
        self._show_the_exercise()
        self._connect()

    def _connect(self) -> None:
        for key, field in self._texts.items():
            # The signal's own text is stale once pasted code has become a file's name.
            field.textChanged.connect(lambda _, key=key, field=field: self._keep(key, field.text().strip()))
        for key, switch in self._switches.items():
            switch.toggled.connect(partial(self._keep, key))
        for key, number in self._numbers.items():
            number.valueChanged.connect(partial(self._keep, key))
        self.tolerance.textChanged.connect(lambda: self._keep("tolerance", self._tolerance))
        self.line.textChanged.connect(lambda: self._keep("form", self._form))
        self._solution.switched.connect(self._forget_the_form)
        for signal in (self._workspace.changed, self._solution.changed):
            signal.connect(self._show_the_exercise)

    @property
    def _tolerance(self) -> float:
        try:
            return float(self.tolerance.text())
        except ValueError:  # It is empty, or half typed.
            return 0.0

    @property
    def _form(self) -> str:
        """The form counts only once the user has corrected it."""
        line = " ".join(self.line.toPlainText().split())
        return "" if line == self._inferred else line

    @property
    def unusual(self) -> int:
        """How many of the options that apply are set, which the user must know while they are folded away."""
        terms = self._solution.terms(self._workspace.tab)
        options = replace(terms.options, seed=self.seed.value(), seconds=self.seconds.value())
        changed = [mine != usual for mine, usual in zip(astuple(options), astuple(Options()), strict=True)]
        return sum(map(bool, (*changed, *astuple(terms.referees)[1:], terms.corrections != Corrections())))

    def _keep(self, key: str, value: object) -> None:
        if self._is_filling:
            return
        if key == "command":
            self._solution.set_command(str(value))
        elif key == "form" and value:  # It says the sides too, and no earlier range may overrule it.
            self._solution.set_up(form=value, sides="")
        else:
            exercise = self._solution.exercise
            if key in self._texts and Path(str(value)).is_absolute() and "\n" not in str(value):
                value = as_named_in(exercise.folder, Path(str(value))) if file_named(str(value)) else value
            self._solution.set_up(**{key: value}, **({"against": "reference"} if key == "reference" else {}))

    def _forget_the_form(self) -> None:
        self._is_filling, self._inferred = True, ""
        self.line.clear()
        self.rules.show_found(None)
        self._is_filling = False

    def _show_the_exercise(self) -> None:
        tab, setup = self._workspace.tab, self._solution.exercise.setup
        self._fields.show_rows(_REFEREE_ROWS, not tab.judged_by)
        self.rules.setEnabled(not setup.generator)
        self._is_filling = True
        for key, field in self._texts.items():
            if field.text().strip() != getattr(setup, key):
                field.setText(getattr(setup, key))
        for key, switch in self._switches.items():
            switch.setChecked(getattr(setup, key))
        for key, number in self._numbers.items():
            if number.value() != getattr(setup, key):
                number.setValue(min(getattr(setup, key), type(number.value())(number.maximum())))
        if self._tolerance != setup.tolerance:
            self.tolerance.setText(f"{setup.tolerance:g}" if setup.tolerance else "")
        if self._form != " ".join(setup.form.split()):
            self.line.setPlainText(setup.form)
        self._is_filling = False

    def show_inferred(self, found: Likeness | GridError | None) -> None:
        """Show the rules that the samples gave, and their form unless the user has written their own."""
        self.rules.show_found(None if self._solution.exercise.setup.generator else found)
        is_being_retyped = self.line.hasFocus() and self._inferred and not self.line.toPlainText()
        if not (self._form or is_being_retyped):
            self._inferred = form_line(found.form) if isinstance(found, Likeness) else ""
            if self._inferred != self.line.toPlainText():
                self.line.setPlainText(self._inferred)

    def _keep_the_search_s_options_in(self, settings: Settings) -> None:
        """Take up the options that are the same for every exercise, and store each change from now on."""
        self.again.setChecked(settings.switch("check/watch"))
        self.again.toggled.connect(partial(settings.setValue, "check/watch"))
        for name, whole in {"seconds": self.seconds, "seed": self.seed}.items():
            whole.setValue(int(min(max(settings.number(f"check/{name}", whole.value()), 0), whole.maximum())))
            whole.valueChanged.connect(partial(settings.setValue, f"check/{name}"))
