"""Export a figure to a file, or copy it as an image."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.base.text import Words, joined, msg
from gui.dialogs.figure_choices import KINDS, ExportDialog, remembered_choices
from gui.export.writing import Export, as_image
from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look


class Exporter(QObject):
    def __init__(
        self, window: QWidget, workspace: Workspace, solver: BackgroundSolver, look: Look, settings: Settings
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._solver, self._look, self._settings = (
            window,
            workspace,
            solver,
            look,
            settings,
        )

    def _put_off(self, command: Callable[[], None]) -> bool:
        """Run a command again shortly, and say so, if the step that was last asked for is yet to show."""
        waiting = self._solver.current is not None and not self._solver.settled and not self._solver.cancelled
        if waiting:
            QTimer.singleShot(20, self, command)
        return waiting

    def ask_and_export(self) -> None:
        display, workspace, say = self._solver.current, self._workspace, self._look.say
        if display is None or self._put_off(self.ask_and_export):
            return
        dialog = ExportDialog(
            self._window, self._look, self._settings, display, workspace.tab.selection, workspace.worker
        )
        if not dialog.confirmed():
            return
        dialog.remember()
        make, kind = dialog.export, dialog.kind.currentData()
        board = workspace.document.path or Path(self._settings.text("folder")) / "board"
        suggestion = board.with_name(f"{board.stem}-figure{kind}")
        name, _ = QFileDialog.getSaveFileName(
            self._window, say(msg("Export figure")), str(suggestion), f"{say(KINDS[kind])} (*{kind})"
        )
        if name:
            path = Path(name)
            if not path.suffix and not path.with_suffix(kind).exists():
                path = path.with_suffix(kind)
            workspace.run(
                msg("Exporting"),
                lambda: make().write(path),
                partial(self._tell, msg("Exported {name}.", name=path.name)),
            )

    def _tell(self, headline: Words, notes: Sequence[Words]) -> None:
        self._workspace.tell(Notice(joined(headline, *notes), "export", self._workspace.tab, success=not notes))

    def copy_image(self) -> None:
        if (display := self._solver.current) is None or self._put_off(self.copy_image):
            return
        export = Export(
            display, self._look.style, choices=remembered_choices(self._settings, self._workspace.tab.selection)
        )

        def work() -> tuple[QImage, Sequence[Words]]:
            figure = export.figure()
            return as_image(figure), export.notes(figure)

        def done(made: tuple[QImage, Sequence[Words]]) -> None:
            QGuiApplication.clipboard().setImage(made[0])
            self._workspace.copied.emit()
            if made[1]:
                self._tell(msg("Copied."), made[1])

        self._workspace.run(msg("Copying"), work, done)
