"""What each page of the side panel has the board show, and what a click on the board does there."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from engine.base.text import Words, msg
from engine.problems.catalog import NO_PROBLEM
from gui.session.display import Display, DisplayOptions
from gui.session.solved_board import Question
from gui.session.workspace import Workspace


class Presenter(QObject):
    """Shows the answer, as the Answer page does. The other pages' presenters fall back on that."""

    changed = Signal()
    shows_steps = False
    """Whether the legend names the marks, and keeps its height from one step to the next."""
    takes_tools = True

    def __init__(self, workspace: Workspace, is_playing: Callable[[], bool] = lambda: False) -> None:
        super().__init__(workspace)
        self._workspace, self._is_playing = workspace, is_playing
        self.inspecting = False
        """Whether a click asks about a cell, and does not paint it."""

    def options(self, question: Question) -> DisplayOptions:
        tab = self._workspace.tab
        at = tab.exploring
        choice = 0 if question.patches else at.choice  # A board that is being drawn on has its own answers.
        hidden = self._workspace.practising and not at.revealed and tab.problem is not NO_PROBLEM
        moves = at.moves if self._is_playing() else None
        return DisplayOptions(tab.layers, choice, moves=moves, guess=tab.guess, hidden=hidden)

    def jump_words(self, display: Display | None) -> tuple[Words, Words]:
        """Return the names of the two jumps, back and on."""
        if display and display.steps and display.steps.by_turns:
            return msg("Previous turn"), msg("Next turn")
        return msg("Previous idea"), msg("Next idea")

    def can_step(self, display: Display | None) -> bool:
        return False

    def can_jump_on(self, display: Display | None) -> bool:
        return self.can_step(display)

    def let_clicks_paint(self) -> None:
        """Stop inspecting where the page allows it, as the user has taken up a tool."""


class StepsPresenter(Presenter):
    """Shows the taught method's present step."""

    shows_steps, takes_tools = True, False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.inspecting = True

    def options(self, question: Question) -> DisplayOptions:
        at = self._workspace.tab.exploring
        return replace(super().options(question), step=at.step, table=at.table)

    def can_step(self, display: Display | None) -> bool:
        return not display or bool(display.solved and display.solved.has_steps)

    def can_jump_on(self, display: Display | None) -> bool:
        at_last_idea = display and display.steps and display.step_number >= display.steps.starts[-1]
        return self.can_step(display) and not at_last_idea
