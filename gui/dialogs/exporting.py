"""Export a figure, with a preview; or copy it as an image."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QComboBox, QFileDialog, QLabel, QWidget

from engine.base.errors import GridError
from engine.base.text import Words, joined, msg
from engine.grid.board import Box
from gui.drawing.viewport import MAX_ZOOM
from gui.export.figure import usual_cell
from gui.export.writing import Export, as_image
from gui.session.display import Display
from gui.session.settings import Settings
from gui.session.solver import BackgroundSolver
from gui.session.worker import Job, Worker
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look
from gui.widgets.controls import plain_label
from gui.widgets.form_dialog import Button, FormDialog

_KINDS = {
    ".png": msg("PNG image"),
    ".svg": msg("SVG drawing"),
    ".pdf": msg("PDF page"),
    ".gif": msg("GIF of the steps"),
}
_PREVIEW = QSize(520, 330)


class ExportDialog(FormDialog):
    def __init__(self, parent: QWidget, look: Look, display: Display, selection: Box | None, worker: Worker) -> None:
        super().__init__(parent, look, msg("Export figure"), Button.Save | Button.Cancel)
        self._display, self._selection, self._worker = display, selection, worker
        self._open = True
        self.kind = self.add(msg("Format"), QComboBox())
        for kind, title in _KINDS.items():
            if kind != ".gif" or (display.solved and display.solved.has_steps):
                self.kind.addItem(look.say(title), kind)
        self.area = self.add(msg("Area"), QComboBox())
        self.area.addItem(look.say(msg("Whole board")))
        if selection:
            self.area.addItem(look.say(msg("Selection")))
        self.cell = self.add_number(msg("Cell size in pixels"), 1, MAX_ZOOM, usual_cell(display.scene.board.box))
        self.preview = self.add_whole(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), 1)
        self.preview.setMinimumSize(_PREVIEW)
        self.preview.setAccessibleName(look.say(msg("Preview")))
        self.note = self.add_whole(plain_label())
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        for signal in (self.kind.currentIndexChanged, self.area.currentIndexChanged, self.cell.valueChanged):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def export(self) -> Export:
        box = self._selection if self.area.currentIndex() else None
        return Export(self._display, self.look.style, self.kind.currentData(), box, self.cell.value())

    def done(self, result: int) -> None:
        self._open = False
        super().done(result)

    def _refresh(self) -> None:
        export, density = self.export, self.devicePixelRatioF()

        def work() -> tuple[QImage, Words]:
            figure = export.figure()
            image, size = as_image(figure), figure.size
            image = image.scaled(
                (_PREVIEW * density).boundedTo(size * density),
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            image.setDevicePixelRatio(density)
            return image, joined(
                msg("{width} × {height} pixels.", width=size.width(), height=size.height()), *export.notes(figure)
            )

        def show(made: tuple[QImage, Words]) -> None:
            if self._open:
                self.preview.setPixmap(QPixmap.fromImage(made[0]))
                self.note.setText(self.look.say(made[1]))

        def failed(error: GridError | None) -> None:
            show((QImage(), error.text if error else ""))

        self._worker.submit(Job(msg("Exporting"), work, show, failed, "preview"))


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

    def ask_and_export(self) -> None:
        display, workspace, say = self._solver.current, self._workspace, self._look.say
        if display is None:
            return
        dialog = ExportDialog(self._window, self._look, display, workspace.tab.selection, workspace.worker)
        if not dialog.confirmed():
            return
        export, board = dialog.export, workspace.document.path or Path(self._settings.text("folder")) / "board"
        suggestion = board.with_name(f"{board.stem}-figure{export.kind}")
        name, _ = QFileDialog.getSaveFileName(
            self._window, say(msg("Export figure")), str(suggestion), f"{say(_KINDS[export.kind])} (*{export.kind})"
        )
        if name:
            path = Path(name)
            if not path.suffix and not path.with_suffix(export.kind).exists():
                path = path.with_suffix(export.kind)
            workspace.run(
                msg("Exporting"),
                partial(export.write, path),
                partial(self._tell, msg("Exported {name}.", name=path.name)),
            )

    def _tell(self, headline: Words, notes: Sequence[Words]) -> None:
        self._workspace.tell(Notice(joined(headline, *notes), "export", self._workspace.tab))

    def copy_image(self) -> None:
        if (display := self._solver.current) is None:
            return
        export = Export(display, self._look.style, box=self._workspace.tab.selection)

        def work() -> tuple[QImage, Sequence[Words]]:
            figure = export.figure()
            return as_image(figure), export.notes(figure)

        def done(made: tuple[QImage, Sequence[Words]]) -> None:
            QGuiApplication.clipboard().setImage(made[0])
            self._workspace.copied.emit()
            if made[1]:
                self._tell(msg("Copied."), made[1])

        self._workspace.run(msg("Copying"), work, done)
