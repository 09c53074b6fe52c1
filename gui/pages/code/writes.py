"""Every write to the cell that was clicked. Choosing one goes to it."""

import numpy as np
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QListView, QWidget

from engine.base.text import Words, msg
from engine.grid.board import Cell
from engine.tracing.records import Moments
from engine.tracing.replay import Replay
from engine.tracing.tables import TracedTable
from gui.session.code_presenter import CodePresenter
from gui.session.solver import BackgroundSolver
from gui.style.look import Look
from gui.widgets.controls import code_font, plain_label, small_button
from gui.widgets.layouts import column_of, row_of

_MOST_ROWS = 4
Index = QModelIndex | QPersistentModelIndex


class _Writes(QAbstractListModel):
    """A row is put into words when it is seen, as a cell may have been written a great many times."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.replay: Replay | None = None
        self.moments: Moments = np.zeros(0, np.intp)

    def show(self, replay: Replay | None, moments: Moments) -> None:
        self.beginResetModel()
        self.replay, self.moments = replay, moments
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.moments)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not self.replay:
            return None
        moment = int(self.moments[index.row()])
        line, cell = self.replay.timeline.line_at(moment), self.replay.trace.equation_at(moment)
        return self._look.say(msg("Line {line}: {cell}", line=line, cell=cell))


class WriteList(QWidget):
    def __init__(self, presenter: CodePresenter, solver: BackgroundSolver, look: Look) -> None:
        super().__init__()
        self._presenter, self._solver, self._look = presenter, solver, look
        self._model = _Writes(look)
        self._words: Words = ""
        self.title, self.list = plain_label(bold=True, top=False), QListView()
        close = small_button("×", flat=True)
        self.list.setModel(self._model)
        self.list.setUniformItemSizes(True)
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setFont(code_font())
        column_of(row_of((self.title, 1), close), self.list, within=self, spacing=0)
        self.hide()

        look.bind(msg("Dismiss"), close.setToolTip, close.setAccessibleName)
        look.bind(msg("Writes to the cell"), self.list.setAccessibleName)
        look.follow(lambda: self.title.setText(look.say(self._words)))
        close.clicked.connect(self._put_away)
        self.list.clicked.connect(self._go_to)
        self.list.activated.connect(self._go_to)
        solver.explained.connect(self._follow_the_click)
        presenter.changed.connect(self._follow_the_replay)

    def _go_to(self, index: QModelIndex) -> None:
        self._presenter.go_to_write(int(self._model.moments[index.row()]))

    def _put_away(self) -> None:
        self._model.show(None, self._model.moments[:0])
        self.hide()

    def _follow_the_replay(self) -> None:
        if self._model.replay and self._model.replay is not self._presenter.replay:
            self._put_away()

    def _follow_the_click(self) -> None:
        solver, replay, (table, _) = self._solver, self._presenter.replay, self._presenter.shown
        if (
            solver.presenter is self._presenter
            and solver.inspecting
            and solver.inspected
            and replay
            and isinstance(table, TracedTable)
        ):
            self._show(replay, table, solver.inspected)

    def _show(self, replay: Replay, table: TracedTable, cell: Cell) -> None:
        self._model.show(replay, moments := replay.timeline.writes_to(table, cell))
        self._words = msg(
            "{n:,} {n:write|writes} to {name} at row {row:@}, column {col:@}",
            n=len(moments),
            name=table.name,
            row=cell[0],
            col=cell[1],
        )
        self.title.setText(self._look.say(self._words))
        self.list.setVisible(bool(len(moments)))
        self.list.setFixedHeight(min(len(moments), _MOST_ROWS) * self.list.sizeHintForRow(0) + 6 if len(moments) else 0)
        self.show()
