"""The Steps page: the present idea with its picture, the step, and the code."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox

from engine.base.text import Words, msg
from engine.model.result import Step, Steps, in_a_line
from gui.drawing.fonts import font_of
from gui.files.examples import lesson_file
from gui.pages.steps.listing import Listing
from gui.panels.picture import PictureView
from gui.panels.player import Player
from gui.session.display import Display
from gui.session.presenters import StepsPresenter
from gui.session.solved_board import tables_in_cells
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions
from gui.widgets.controls import button_for, emphasise, list_in, plain_label, set_text
from gui.widgets.layouts import GAP, extend, row_of
from gui.widgets.page import Page

_SHORT_RUN = 60


class StepsPage(Page):
    def __init__(self, workspace: Workspace, solver: BackgroundSolver, actions: Actions, look: Look) -> None:
        super().__init__()
        self._workspace, self._solver, self._look = workspace, solver, look
        self.presenter = StepsPresenter(workspace)
        self._shown_for: object = None
        self.idea, self.table = QComboBox(), QComboBox()
        self.idea.setFont(font_of(15, bold=True))
        self.idea.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.why, self.formula, self.sentence = plain_label(), plain_label(), plain_label()
        self.facts = plain_label(muted=True)
        self.formula.setFont(font_of(18, bold=True))
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.picture, self.listing = PictureView(look), Listing(look)
        self.player = Player(lambda: workspace.tab.exploring.step, self._go_to, actions, look)
        self.next_idea = button_for(actions["next idea"])
        emphasise(self.next_idea)
        self.player.controls.addWidget(self.next_idea)
        self.lesson = button_for(actions["lesson"])
        top = row_of((self.idea, 1), self.table)
        self.column.setSpacing(4)
        extend(self.column, top, self.why, (self.picture, 30), self.formula, self.sentence, self.facts)
        extend(self.column, (self.listing, 600), GAP)
        extend(self.foot, self.lesson, self.player)

        look.bind(msg("Idea"), self.idea.setAccessibleName)
        look.bind(msg("Table on the board"), self.table.setAccessibleName, self.table.setToolTip)
        self.idea.activated.connect(lambda index: self.player.stop_at(self.player.bar.starts[index]))
        self.table.textActivated.connect(self._choose_table)
        workspace.switched.connect(self.player.pause)
        solver.shown.connect(self._refresh)
        look.follow(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give the picture its share of a tall window first, and the listing what is left."""
        self.picture.setMinimumHeight(min(max((self.height() - 240) * 2 // 3, 124), 310))

    def _go_to(self, step: int) -> None:
        self._workspace.tab.explore(replace(self._workspace.tab.exploring, step=step))

    def _choose_table(self, name: str) -> None:
        self._workspace.tab.explore(replace(self._workspace.tab.exploring, table=name))

    def _refresh(self) -> None:
        display, tab = self._solver.display, self._workspace.tab
        if self._solver.presenter is not self.presenter or (display and display.options.replay):
            self.picture.show_picture(None)  # It holds a board.
        elif display and display.steps and display.step:
            self._shown_for = tab, tab.problem
            self._show_step(display, display.steps, display.step)
        elif display and display.error:
            self._clear(display.error.text)
        elif display and display.options.step is not None:
            self._clear(msg("There are no steps for this problem, or for so large a board."))
        elif self._shown_for == (tab, tab.problem):  # The edited board's steps are on their way, and will look alike.
            self._show_words(msg("Solving"))
            self.player.wait()
        else:
            self._clear(msg("Solving"))

    def _show_words(self, sentence: Words) -> None:
        """Show this sentence in place of all that belongs to one step."""
        self.sentence.setText(self._look.say(sentence))
        self.picture.show_picture(None)
        for widget in (self.formula, self.facts, self.table):
            widget.hide()

    def _clear(self, sentence: Words) -> None:
        """Show this sentence, and no trace of the steps that were here."""
        self._shown_for = None
        self._show_words(sentence)
        self.idea.clear()
        for widget in (self.idea, self.why, self.lesson):
            widget.hide()
        self.listing.show_lines((), range(0))
        self.player.show_place(0)

    def _show_step(self, display: Display, steps: Steps, step: Step) -> None:
        say, at = self._look.say, steps.phase_of(display.step_number)
        numbers = ["" if steps.by_turns else f"{number + 1}. " for number in range(len(steps.phases))]
        list_in(self.idea, [number + say(phase.title) for number, phase in zip(numbers, steps.phases, strict=True)], at)
        self.idea.show()
        names = [table.name for table in tables_in_cells(step, display.scene.board)]
        list_in(self.table, names, names.index(display.options.table) if display.options.table in names else 0)
        self.table.setVisible(len(names) > 1)
        set_text(self.why, say(display.why))
        self.picture.show_picture(display)
        set_text(self.formula, say(step.formula))
        self.sentence.setText(say(step.sentence))
        set_text(self.facts, say(in_a_line(step.facts)))
        self.listing.show_lines(steps.listing, range(step.line, step.line + step.lines))
        self.player.show_place(len(steps), display.step_number, steps.starts)
        self.lesson.setVisible(len(steps) >= _SHORT_RUN and lesson_file(display.question.problem) is not None)
