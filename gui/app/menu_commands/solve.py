"""The Solve menu: the pages of the side panel, and what can be done with an answer."""

from dataclasses import dataclass, replace

from engine.base.text import msg
from gui.canvas.toolbox import Toolbox
from gui.canvas.view import Canvas
from gui.panels.check_holder import CheckHolder
from gui.panels.side import SidePanel
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace


@dataclass
class SolveCommands:
    workspace: Workspace
    solver: BackgroundSolver
    toolbox: Toolbox
    canvas: Canvas
    side: SidePanel
    check: CheckHolder

    def show_page(self, index: int) -> None:
        self.side.pages.setCurrentIndex(index)
        (self.check.page.form.solution if self.check.isVisible() else self.canvas).setFocus()

    def start_check(self) -> None:
        self.side.pages.setCurrentWidget(self.check)
        self.check.page.start_search()

    def apply(self) -> None:
        """Change the board as the answer says, in one edit."""
        self.toolbox.finish()
        display = self.solver.current
        if display and (solved := display.solved) and display.result and display.result.applied:
            source = solved.picture.board
            self.workspace.document.edit(
                display.question.problem.apply_label or msg("Apply"),
                lambda board: solved.applied() if board is source else board,
            )

    def step_choice(self, step: int) -> None:
        """Show another of the equally good answers."""
        if self.solver.current and (result := self.solver.current.result):
            at = self.workspace.tab.exploring
            self.workspace.tab.explore(replace(at, choice=(at.choice + step) % result.choices))

    def zoom_to_answer(self) -> None:
        if self.solver.current and (result := self.solver.current.result) and result.focus:
            self.canvas.zoom_to(result.focus)
