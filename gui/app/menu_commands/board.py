"""The Board menu: the commands that change the present board or its cases."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.base.errors import GridError
from engine.base.text import Words, msg
from engine.editing import edits
from engine.editing.generate import Pattern, generated
from engine.formats.form_change import has_other_fields, reread, reread_to_fit, rewritten
from engine.formats.layout_fitting import form_for
from engine.forms.form import InputForm
from engine.grid.board import Board, Box, Sheet, check_cases
from engine.model.meanings import Tone
from engine.model.problem import Problem
from gui.canvas.toolbox import Toolbox
from gui.canvas.tools import Carry
from gui.session.tab import Tab
from gui.session.workspace import Notice, Until, Workspace
from gui.style.look import Look


class BoardCommands(QObject):
    def __init__(self, window: QWidget, workspace: Workspace, toolbox: Toolbox, look: Look) -> None:
        super().__init__(window)
        self._window, self._workspace, self._toolbox, self._look = window, workspace, toolbox, look

    def on_selection(
        self,
        label: Words,
        change: Callable[[Board, Box], Board],
        slow: bool = False,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Change the selection, or else the whole board."""
        self._toolbox.finish()
        selection = self._workspace.tab.selection
        self._workspace.document.edit(
            label,
            lambda board: change(board, (selection and selection.overlap(board.box)) or board.box),
            slow,
            then=then,
        )

    def transform(self, label: Words, transform: edits.Transform) -> None:
        tab = self._workspace.tab
        if isinstance(self._toolbox.drag, Carry):
            self._toolbox.drag.transform(transform)
            return
        try:
            landing = tab.selection and edits.landing(tab.document.board, tab.selection, transform)
        except GridError as error:
            self._workspace.complain(error)
            return
        self.on_selection(
            label, partial(edits.transformed, transform=transform), then=lambda: tab.point(tab.cursor, landing)
        )

    def crop(self) -> None:
        tab = self._workspace.tab
        self.on_selection(msg("Crop"), edits.cropped, then=lambda: tab.point((0, 0), None))

    def splice(self, label: Words, axis: int, inserting: bool, after: bool = False) -> None:
        """Insert or delete as many lines as the selection spans, or else the cursor's."""
        self._toolbox.finish()
        tab = self._workspace.tab
        box = tab.selection or Box.at(*tab.cursor)
        count, start = box.shape[axis], box[axis + 2] if after else box[axis]
        removed, inserted = (0, count) if inserting else (count, 0)
        tab.document.edit(label, lambda board: edits.spliced(board, axis, start, removed, inserted))

    def resize(self, size: tuple[int, int], anchor: tuple[int, int] = (0, 0)) -> None:
        self._toolbox.finish()
        self._workspace.document.edit(msg("Resize"), lambda board: edits.resized(board, *size, anchor), slow=True)

    def ask_and_resize(self) -> None:
        from gui.dialogs.boards import ask_resize

        if answer := ask_resize(self._window, self._look, self._workspace.document.board.shape):
            self.resize(*answer)

    def respell(self, symbols: str) -> None:
        """Write every case with these symbols, or with none as numbers. The cases of a file share their symbols."""
        self._toolbox.finish()

        def change(sheet: Sheet, case: int) -> tuple[Sheet, int]:
            return replace(sheet, boards=tuple(edits.respelled(board, symbols) for board in sheet.boards)), case

        self._workspace.document.edit_cases(
            msg("Change cells"), change, slow=len(self._workspace.document.sheet.boards) > 1
        )

    def ask_and_add_symbols(self) -> None:
        from gui.dialogs.boards import ask_more_symbols

        if symbols := ask_more_symbols(self._window, self._look, self._workspace.document.board.symbols):
            self.respell(symbols)

    def ask_and_change_form(self) -> None:
        from gui.dialogs.input_form import ask_other_form

        self._toolbox.finish()
        tab = self._workspace.tab
        sheet = tab.document.sheet
        present = form_for(sheet if sheet.notation else tab.as_judge_input()).outline
        if answer := ask_other_form(self._window, self._look, present, from_a_text=sheet.notation is not None):
            self._change_form(tab, *answer)

    def _change_form(self, tab: Tab, form: InputForm, anew: bool) -> None:
        change = reread if anew else rewritten
        tab.document.edit_cases(msg("Input form"), lambda sheet, case: (change(sheet, form), case), slow=True)

    def keep_the_colours(self, before: Problem) -> None:
        """Invert a new board if the chosen problem would swap its colours, as a maze does whose walls are 0.

        A board that was read from a text, or is in the problem's own symbols, is left alone: those say what it holds.
        """
        tab = self._workspace.tab
        document, symbols = tab.document, tab.problem.judge.form.symbols
        pair = symbols if len(symbols) == 2 else "01"

        def draws_0_dark(problem: Problem) -> bool:
            return [each.tone for each in problem.meanings_on(document.board).values()] == [Tone.DARK, Tone.LIGHT]

        def change(sheet: Sheet, case: int) -> tuple[Sheet, int]:
            boards = (edits.respelled(edits.inverted(board, board.box), pair) for board in sheet.boards)
            return replace(sheet, boards=tuple(boards)), case

        is_new = document.sheet.notation is None and all(board.two_colour for board in document.sheet.boards)
        if is_new and document.board.symbols != pair and draws_0_dark(before) != draws_0_dark(tab.problem):
            document.edit_cases(msg("Change cells"), change, slow=len(document.sheet.boards) > 1)

    def read_as_the_problem_s_input(self) -> None:
        """Name a text's fields as the chosen problem does. If it is no input of that problem, say what one is."""
        tab = self._workspace.tab
        document, form, was_saved = tab.document, tab.problem.judge.form, not tab.document.modified

        def change(sheet: Sheet, case: int) -> tuple[Sheet, int]:
            return reread_to_fit(sheet, form), case

        def done() -> None:
            if was_saved:  # Its text is as it was.
                document.saved_state = document.history.state
            if has_other_fields(document.board, form):
                words = msg(
                    "What this text lacks has been filled in. The problem's input is: {form}", form=form.outline
                )
                self._workspace.tell(Notice(words, "form", tab, until=Until.ANSWER_CHANGES))

        if has_other_fields(document.board, form):
            document.edit_cases(msg("Input form"), change, len(document.sheet.boards) > 1, then=done)

    def generate(self, pattern: Pattern) -> None:
        from gui.dialogs.boards import ask_chance

        chance = (0.0, 0) if pattern.density is None else ask_chance(self._window, self._look, pattern)
        if chance:
            self.on_selection(pattern.title, lambda board, box: generated(board, box, pattern, *chance))

    def add_case(self, duplicate: bool) -> None:
        def change(sheet: Sheet, case: int) -> tuple[Sheet, int]:
            board = sheet.boards[case]
            check_cases(len(sheet.boards) + 1, sum(each.cells.size for each in (*sheet.boards, board)))
            new = board.with_cells(board.cells if duplicate else Board.blank(*board.shape, board.symbols).cells)
            return replace(sheet, boards=(*sheet.boards[: case + 1], new, *sheet.boards[case + 1 :])), case + 1

        self._toolbox.finish()
        self._workspace.document.edit_cases(msg("Duplicate case") if duplicate else msg("Add case"), change)

    def remove_case(self) -> None:
        def change(sheet: Sheet, case: int) -> tuple[Sheet, int]:
            boards = (*sheet.boards[:case], *sheet.boards[case + 1 :]) or sheet.boards
            return replace(sheet, boards=boards), case

        self._toolbox.finish()
        self._workspace.document.edit_cases(msg("Remove case"), change, slow=True)

    def show_case(self, case: int) -> None:
        self._toolbox.finish()
        document = self._workspace.document
        document.show_case(case % len(document.sheet.boards))

    def step_case(self, step: int) -> None:
        self.show_case(self._workspace.document.case + step)
