"""The Solve menu: the pages of the side panel, and what can be done with an answer."""

from dataclasses import dataclass, replace

from engine.base.text import msg
from engine.problems.catalog import NO_PROBLEM
from engine.problems.listing import Entry
from gui.canvas.toolbox import Toolbox
from gui.canvas.view import Canvas
from gui.files.exercises import ExerciseOpener
from gui.files.opening import Opener
from gui.pages.holders import CodeHolder
from gui.panels.side import SidePanel
from gui.session.document import Example
from gui.session.library import Listed
from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace


@dataclass
class SolveCommands:
    workspace: Workspace
    solver: BackgroundSolver
    toolbox: Toolbox
    canvas: Canvas
    side: SidePanel
    code: CodeHolder
    opener: Opener
    exercises: ExerciseOpener
    settings: Settings

    def switch_practice(self) -> None:
        self.workspace.practising = not self.workspace.practising
        self.settings.setValue("practice", self.workspace.practising)
        for tab in self.workspace.tabs:
            tab.exploring = replace(tab.exploring, revealed=False)
        self.workspace.tab.changed.emit()

    def take_up(self, choice: Entry | Listed | str) -> None:
        """Go to what was picked: a problem, an exercise, or the name of a new exercise."""
        if isinstance(choice, Entry):
            self._take_up_problem(choice)
        elif isinstance(choice, Listed):
            self.exercises.open_folder(choice.folder)
        else:
            self.exercises.start(choice)

    def _take_up_problem(self, entry: Entry) -> None:
        """Choose a problem from the list. An example that was never edited gives way to that problem's own."""
        workspace, problem = self.workspace, entry.load()
        workspace.leaving.emit()
        old = workspace.tab
        untouched = isinstance(old.document.source, Example) and not (old.document.requests or old.document.path)
        if old.text is not None or (old.test and problem is not old.problem):  # A test stays with its exercise.
            self.opener.open_example(problem)
        elif untouched and problem not in (old.problem, NO_PROBLEM):
            self.opener.open_example(problem, placeholder=self.opener.on_first_screen)
            workspace.remove(old)
        elif problem is not old.problem:
            self.side.choose(problem)
        self.canvas.setFocus()

    def open_example(self) -> None:
        self.opener.open_example(self.workspace.tab.problem)

    def open_lesson(self) -> None:
        """Open the present problem's small example, with the same choice of method, at its first step."""
        old = self.workspace.tab
        chosen = {each.name: old.settings[each.name] for each in old.problem.parameters if each.choices}
        self.opener.open_example(old.problem, small=True)
        self.workspace.tab.restore_settings(chosen)
        self.show_page(1)

    def show_page(self, index: int) -> None:
        self.side.pages.setCurrentIndex(index if self.side.pages.isTabEnabled(index) else 2)
        is_empty = self.code.isVisible() and not self.code.page.keeper.solution.program
        (self.code.page.editor if is_empty else self.canvas).setFocus()

    def start_search(self) -> None:
        self.side.pages.setCurrentWidget(self.code)
        self.code.page.runs.start_search()

    def run_code(self) -> None:
        self.side.pages.setCurrentWidget(self.code)
        self.code.page.runs.start()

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
