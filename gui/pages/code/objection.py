"""The buttons under a failing board by which the user says whether it is legal, so that the search can go on."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.forms.rules.rule import Rule
from engine.forms.rules.symbols import shown
from engine.grid.board import Cell
from engine.stress.corrections import KEPT, LIFTED
from engine.stress.likeness import Likeness, breaks
from engine.stress.pointed_cell import rules_at
from gui.canvas.view import Canvas
from gui.session.searcher import Searcher
from gui.session.solution import Solution
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look
from gui.widgets.controls import literal
from gui.widgets.layouts import row_of

Choice = tuple[Words, Callable[[], object] | None]
"""An entry of the menu, and what it does if it can be chosen."""
_MOST_WAYS = 14
_TOPIC = "pointing"


class Objection(QWidget):
    answered = Signal()
    """The exercise has a new rule, or has lost one."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, solution: Solution, searcher: Searcher, canvas: Canvas, look: Look
    ) -> None:
        super().__init__(parent)
        self._workspace, self._solution, self._searcher = workspace, solution, searcher
        self._canvas, self._look = canvas, look
        self.not_legal, self.legal, self.menu = QPushButton(), QPushButton(), QMenu(self)
        row_of(self.not_legal, self.legal, within=self)
        look.bind(msg("This input is not legal…"), self.not_legal.setText)
        look.bind(msg("It is legal"), self.legal.setText)
        self.not_legal.clicked.connect(self._object)
        self.legal.clicked.connect(lambda: self._answer(self._doubted, LIFTED))
        for signal in (searcher.changed, workspace.changed, workspace.switched, solution.changed):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def _doubted(self) -> Rule | None:
        """The one guessed rule that the present board breaks, if it was opened as such."""
        report = self._searcher.searched.report
        return report.broken if report else None

    def _refresh(self) -> None:
        tab = self._workspace.tab
        is_found = tab.test.is_found if tab.test else tab.document.is_found
        is_made_here = tab.comparing and tab.text is None and not self._solution.exercise.setup.generator
        searched = self._searcher.searched
        is_of_another = searched.error or (searched.report and not searched.failure)  # The card is not of this board.
        self.setVisible(is_found and is_made_here and not (self._searcher.running or is_of_another))
        self.legal.setVisible(self._doubted is not None)

    def _answer(self, rule: Rule | None, answer: str) -> None:
        if rule:
            self._solution.correct(self._solution.corrections.answered(rule, answer))
            self.answered.emit()

    def _keep(self, like: Likeness, rule: Rule) -> None:
        """Make this a rule, and delete the found test that is shown if that breaks it."""
        tab = self._workspace.tab
        if tab.test and tab.test.is_found and breaks(rule, like.form, tab.document.sheet.boards):
            try:
                self._solution.exercise.remove(tab.test)
            except GridError as error:
                self._workspace.complain(error)
        self._answer(rule, KEPT)

    def _object(self) -> None:
        if self._doubted:
            self._answer(self._doubted, KEPT)
        else:
            self._searcher.infer(partial(self._list_the_ways, self._workspace.tab.question))

    def _offer(self, heading: Words, choices: Sequence[Choice], at: QPoint) -> None:
        self.menu.clear()
        for words, choose in ((heading, None), *choices):
            action = self.menu.addAction(literal(self._look.say(words)))
            action.setEnabled(choose is not None)
            action.triggered.connect(lambda _=False, own=choose: own and own())
        self.menu.popup(at)

    def _list_the_ways(self, question: object, like: Likeness | GridError | None) -> None:
        tab = self._workspace.tab
        if not isinstance(like, Likeness) or tab.question != question or not self.isVisible():
            self._workspace.complain(like if isinstance(like, GridError) else None)
            return
        rules = like.broken_by(tab.document.sheet.boards)[:_MOST_WAYS]
        choices: list[Choice] = [(rule.sentence(like.form.layout), partial(self._keep, like, rule)) for rule in rules]
        heading = msg("The samples keep these, and this input does not. Which is a rule?")
        self._offer(
            heading if rules else msg("No way was found in which it differs from the samples."),
            [*choices, (msg("Point at a cell…"), partial(self._ask_for_a_cell, like))],
            self.not_legal.mapToGlobal(self.not_legal.rect().bottomLeft()),
        )

    def _ask_for_a_cell(self, like: Likeness) -> None:
        tab = self._workspace.tab

        def pointed(cell: Cell | None) -> None:
            self._workspace.withdraw(_TOPIC, tab)
            if cell:
                board, rules = tab.document.board, rules_at(like, tab.document.board, cell)
                heading = msg("What is the rule for this {symbol}?", symbol=shown(board.spell(int(board.cells[cell]))))
                choices = [(words, partial(self._keep, like, rule) if rule else None) for words, rule in rules]
                self._offer(heading, choices, QCursor.pos())

        self._canvas.ask_for_a_cell(pointed)
        self._workspace.tell(Notice(msg("Click the cell that a rule is about, or press Esc."), _TOPIC, tab))
