"""The side panel: the problem, its parameters, the case's fields, and the pages below them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSizePolicy, QSpinBox, QTabWidget, QWidget

from engine.base.text import Words, msg
from engine.model.problem import Parameter, Problem
from gui.panels.fields import FieldsPanel
from gui.panels.picker import Picker
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.controls import empty, literal, plain_label
from gui.widgets.layouts import column_of

_USUAL_WIDTH, _STEPS_WIDTH = 330, 470


class SidePanel(QWidget):
    chosen = Signal(object)
    """The user has chosen a problem in the place of this one."""

    def __init__(self, workspace: Workspace, look: Look) -> None:
        super().__init__()
        self._workspace, self._look = workspace, look
        self.picker = Picker(workspace, look)
        self.statement = plain_label(muted=True)
        self.fields: dict[str, QSpinBox | QComboBox] = {}
        self.inputs = FieldsPanel(workspace, look)
        self.pages = QTabWidget(usesScrollButtons=False)
        self._form = QFormLayout()
        self._built_for: object = None
        self._renamed: tuple[int, str] | None = None
        column_of(
            self.picker, self.statement, self._form, self.inputs, (self.pages, 1), within=self, margins=(6, 8, 10, 4)
        )
        self.setMinimumWidth(_USUAL_WIDTH)
        look.bind(msg("Pages"), self.pages.tabBar().setAccessibleName)
        self.picker.activated.connect(lambda index: self.choose(workspace.problems[index].load()))
        workspace.changed.connect(self._refresh)
        workspace.problems_changed.connect(self._rebuild)
        look.follow(self._rebuild)

    def add_page(self, page: QWidget, title: Words) -> None:
        self._look.bind(title, partial(self.pages.setTabText, self.pages.addTab(page, "")))

    def make_room(self, stepping: bool) -> None:
        """Give the steps the room that the statement takes. A page that is out of sight asks for no height."""
        for page in filter(None, map(self.pages.widget, range(self.pages.count()))):
            policy = QSizePolicy.Policy
            page.setSizePolicy(
                policy.Preferred, policy.Preferred if page is self.pages.currentWidget() else policy.Ignored
            )
        self.statement.setVisible(not stepping)
        self.inputs.make_room(stepping)
        self.setMinimumWidth(_STEPS_WIDTH if stepping else _USUAL_WIDTH)

    def choose(self, problem: Problem) -> None:
        self._workspace.leaving.emit()
        if self._workspace.tab.text is None:
            before = self._workspace.tab.problem
            self._workspace.tab.choose_problem(problem)
            self.chosen.emit(before)
        else:
            self._rebuild()

    def _rebuild(self) -> None:
        self.picker.clear()
        self.picker.addItems([self._look.say(entry.full_title) for entry in self._workspace.problems])
        self._built_for = self._renamed = None
        self._refresh()

    def _name_the_exercise(self) -> None:
        """Show an exercise's title in the picker, unless that is just its problem's number."""
        tab, picker, say = self._workspace.tab, self.picker, self._look.say
        exercise, at = tab.exercise, picker.currentIndex()
        title = exercise.title if exercise and exercise.folder and exercise.title != tab.problem.source else ""
        if self._renamed != (renamed := (at, title) if title else None):
            if self._renamed:
                picker.setItemText(self._renamed[0], say(self._workspace.problems[self._renamed[0]].full_title))
            if renamed:
                picker.setItemText(at, say(msg("{title} · my exercise", title=title)))
            self._renamed = renamed

    def _keep_a_text_on_the_last_page(self) -> None:
        """An input that is no board has no answer and no steps to show."""
        is_a_board, last = self._workspace.tab.text is None, self.pages.count() - 1
        if not is_a_board:
            self.pages.setCurrentIndex(last)
        for page in range(last):
            self.pages.setTabEnabled(page, is_a_board)

    def _field_for(self, parameter: Parameter) -> QSpinBox | QComboBox:
        say = self._look.say

        def set_value(value: int | str) -> None:
            self._workspace.tab.set_parameter(parameter.name, value)

        if not parameter.choices:
            number = QSpinBox(minimum=parameter.bounds[0], maximum=parameter.bounds[-1])
            number.valueChanged.connect(set_value)
            return number
        choice = QComboBox()
        for value, title in parameter.choices.items():
            choice.addItem(say(title).strip(), value)
        choice.activated.connect(lambda index: set_value(list(parameter.choices)[index]))
        return choice

    def _refresh(self) -> None:
        tab, say = self._workspace.tab, self._look.say
        if tab.problem is not self._built_for:
            self._built_for = tab.problem
            self.picker.setCurrentIndex(self._workspace.problems.index(self._workspace.entry_of(tab.problem)))
            self.statement.setText(say(tab.problem.statement))
            empty(self._form)
            self.fields = {parameter.name: self._field_for(parameter) for parameter in tab.problem.parameters}
            before: QWidget = self.picker
            for parameter, field in zip(tab.problem.parameters, self.fields.values(), strict=True):
                label = plain_label(literal(say(parameter.label)), wrap=False)
                label.setBuddy(field)
                field.setAccessibleName(say(parameter.label))
                self._form.addRow(label, field)
                QWidget.setTabOrder(before, field)
                before = field
        self._name_the_exercise()
        self._keep_a_text_on_the_last_page()
        if tab.document.busy:  # A new value may be on its way into the board.
            return
        for name, value in tab.settings.items():
            field = self.fields[name]
            field.blockSignals(True)
            if isinstance(field, QComboBox):
                field.setCurrentIndex(field.findData(value))
            elif field.value() != value:
                field.setValue(int(value))
            field.blockSignals(False)
