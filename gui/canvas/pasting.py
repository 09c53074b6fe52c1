"""Paste: the clipboard's cells float over the board until the user places them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from engine.base.errors import GridError
from engine.base.text import Text, joined, msg
from engine.editing import edits
from engine.formats.reader import read_text
from engine.formats.reading_choice import Hints
from engine.forms.form import InputForm
from engine.grid.board import Board, Cells
from gui.canvas.toolbox import Toolbox
from gui.files.clipboard import Clipboard
from gui.files.exercises import ExerciseOpener
from gui.files.opening import Opener
from gui.session.tab import Tab
from gui.session.workspace import Notice, Workspace


def _has_form(text: str, form: InputForm) -> bool:
    try:
        read_text(text, Hints(form=form))
    except GridError:
        return False
    return True


class Paster(QObject):
    def __init__(
        self, workspace: Workspace, toolbox: Toolbox, clipboard: Clipboard, opener: Opener, exercises: ExerciseOpener
    ) -> None:
        super().__init__(workspace)
        self._exercises = exercises
        self._workspace, self._toolbox, self._clipboard, self._opener = workspace, toolbox, clipboard, opener
        toolbox.changed.connect(self._withdraw_notices)

    def paste(self) -> None:
        """Make tests of the clipboard's examples, or else paste its cells."""
        if text := self._clipboard.text():
            self._exercises.take_text(text, partial(self._paste_cells, text))

    def _paste_cells(self, text: str) -> None:
        """Let a text's cells float. It opens as a board on the first screen, or if floating would lose its fields."""
        tab = self._workspace.tab

        def place(opens: bool) -> None:
            if opens:
                self._opener.open_text(text)
            else:
                self._toolbox.finish()
                self._workspace.withdraw("error", tab)
                self._clipboard.read(text, partial(self._float, tab, text))

        opens, form = self._opener.on_first_screen or tab.text is not None, tab.problem.judge.form
        if opens or form.layout.is_plain or not form.layout.fields:
            place(opens)
        else:
            self._workspace.run(msg("Opening"), partial(_has_form, text, form), place)

    def _float(self, tab: Tab, text: str, clip: Board, notes: Sequence[Text]) -> None:
        """Let a paste float over the board, once that has any symbols that the paste needs."""
        workspace = self._workspace
        fitted: list[Cells] = []

        def widen(board: Board) -> Board:
            board, cells = edits.reconciled(board, clip)
            fitted.append(cells)
            return board

        def open_instead() -> None:
            self._toolbox.cancel()
            self._opener.open_text(text)

        def lift() -> None:
            if tab is not workspace.tab:
                return
            self._toolbox.float_cells(fitted[0])
            if notes:
                workspace.tell(Notice(joined(*notes), "paste notes", tab))
            (rows, cols), (height, width) = clip.shape, tab.document.board.shape
            if rows > height or cols > width:
                words = msg("The paste is {rows} × {cols}, and will be cut to fit this board.", rows=rows, cols=cols)
                workspace.tell(Notice(words, "paste", tab, buttons=[(msg("Open it as a board"), open_instead)]))

        if tab is workspace.tab:
            tab.document.edit(msg("Change cells"), widen, slow=clip.cells.size > 1 << 16, then=lift)

    def _withdraw_notices(self) -> None:
        """Take back what was said of a paste once it no longer floats."""
        if self._toolbox.drag is None:
            for topic in ("paste", "paste notes"):
                self._workspace.withdraw(topic, self._workspace.tab)
