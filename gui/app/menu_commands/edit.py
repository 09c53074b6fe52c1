"""The Edit menu: undo, the selection, the cursor and the choice of tool."""

from dataclasses import dataclass, replace

from gui.canvas.toolbox import Toolbox
from gui.canvas.view import Canvas
from gui.panels.side import SidePanel
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look


@dataclass
class EditCommands:
    workspace: Workspace
    solver: BackgroundSolver
    toolbox: Toolbox
    canvas: Canvas
    side: SidePanel
    look: Look

    def travel(self, forward: bool) -> None:
        """Undo or redo. Undo first takes back what is pending, or a move in play."""
        tab = self.workspace.tab
        if self.toolbox.cancel():
            return
        if self.toolbox.tool == "play" and tab.exploring.moves and not forward:
            tab.explore(replace(tab.exploring, moves=tab.exploring.moves[:-1]))
        else:
            tab.document.travel(forward)

    def select_all(self) -> None:
        self.toolbox.finish()
        self.workspace.tab.point(self.workspace.tab.cursor, self.workspace.document.board.box)

    def back_out(self) -> None:
        """Cancel what is pending. If nothing is, leave play and drop the selection."""
        if not self.toolbox.cancel():
            if self.toolbox.tool == "play":
                self.toolbox.choose("pencil")
            self.workspace.tab.point(self.workspace.tab.cursor, None)
            if self.solver.inspecting:
                self.solver.explain(None)
        self.canvas.setFocus()

    def go_to_cell(self) -> None:
        from gui.dialogs.boards import ask_cell

        tab = self.workspace.tab
        if cell := ask_cell(self.canvas.window(), self.look, tab.document.board.shape, tab.cursor):
            self.toolbox.walk(cell)
            self.canvas.setFocus()
            self.canvas.show_cursor(readable=True)

    def choose_tool(self, name: str) -> None:
        """Take up a tool. Play starts afresh each time, and choosing it again leaves it."""
        if name == "play" or not self.solver.presenter.takes_tools:
            self.side.pages.setCurrentIndex(0)
        self.solver.presenter.let_clicks_paint()
        if name == "play":
            self.workspace.tab.explore(replace(self.workspace.tab.exploring, moves=()))
        self.toolbox.choose("pencil" if name == self.toolbox.tool == "play" else name)
        self.canvas.setFocus()
