"""The row above the board, which chooses the table and the layer that are drawn on it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QTabBar, QWidget

from engine.base.text import msg
from engine.tracing.tables import TracedQueue
from gui.session.code_presenter import CodePresenter
from gui.style.look import Look
from gui.widgets.controls import list_in, literal, plain_label
from gui.widgets.layouts import row_of

_HEIGHT = 34
_CHIPS = (
    "QTabBar::tab { background: palette(base); border: 1px solid palette(mid); border-radius: 5px; padding: 3px 9px;"
    " margin: 0 4px 0 0 } QTabBar::tab:selected { background: palette(highlight); color: white }"
)


class TableStrip(QWidget):
    def __init__(self, presenter: CodePresenter, look: Look) -> None:
        super().__init__()
        self._presenter, self._look = presenter, look
        self.chips = QTabBar(expanding=False, drawBase=False, usesScrollButtons=True)
        self.chips.setElideMode(Qt.TextElideMode.ElideNone)
        self.layer, self.yours = QComboBox(), plain_label(bold=True, wrap=False)
        self.follow, self.calls, self.beside, self.wrong_cells = (QCheckBox() for _ in range(4))
        self.layer.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        switches = self.layer, self.follow, self.wrong_cells, self.calls, self.beside
        row_of(self.yours, (self.chips, 1), (None, 0), *switches, within=self, spacing=4, margins=(8, 2, 8, 2))
        self.setFixedHeight(_HEIGHT)

        look.follow(partial(self.setStyleSheet, _CHIPS))  # On the chips alone, it would freeze their siblings' colours.
        look.bind(msg("Table on the board"), self.chips.setAccessibleName)
        look.bind(msg("Layer"), self.layer.setAccessibleName)
        look.bind(msg("Follow"), self.follow.setText)
        look.bind(msg("Show whichever table and layer the program is writing to"), self.follow.setToolTip)
        look.bind(msg("Yours:"), self.yours.setText)
        look.bind(msg("Calls"), self.calls.setText)
        look.bind(msg("Show the tree of calls beside the board"), self.calls.setToolTip)
        look.bind(msg("Show the reference's board beside yours"), self.beside.setToolTip, self.beside.setAccessibleName)
        self.calls.clicked.connect(presenter.show_calls)
        look.bind(msg("Wrong cells"), self.wrong_cells.setText)
        self.wrong_cells.clicked.connect(presenter.prefer_wrong_cells)
        self.chips.tabBarClicked.connect(self._pin)
        self.chips.currentChanged.connect(self._pin)
        self.layer.activated.connect(lambda layer: self._pin(self.chips.currentIndex(), layer))
        self.follow.clicked.connect(lambda on: self._unpin() if on else self._pin(self.chips.currentIndex()))
        self.beside.clicked.connect(lambda on: presenter.choose(replace(presenter.view, beside=on)))
        presenter.changed.connect(self._refresh)
        look.follow(self._refresh)

    def _pin(self, number: int, layer: int | None = None) -> None:
        if (replay := self._presenter.replay) and number >= 0:
            self._presenter.choose(replace(self._presenter.view, name=replay.trace.named[number].name, layer=layer))

    def _unpin(self) -> None:
        self._presenter.choose(replace(self._presenter.view, name="", layer=None))

    def _refresh(self) -> None:
        presenter, replay, (shown, layer) = self._presenter, self._presenter.replay, self._presenter.shown
        named = replay.trace.named if replay else []
        self.chips.blockSignals(True)
        while self.chips.count() != len(named):
            self.chips.addTab("") if self.chips.count() < len(named) else self.chips.removeTab(0)
        for number, each in enumerate(named):
            count = f" · {each.at(presenter.moment)[1].sum()}" if isinstance(each, TracedQueue) else ""
            self.chips.setTabText(number, literal(each.name + count))
        self.chips.setCurrentIndex(named.index(shown) if shown else -1)
        self.chips.blockSignals(False)
        layers = replay.layers_of(shown) if replay else 1
        list_in(self.layer, [self._look.say(msg("Layer {n}", n=number)) for number in range(layers)], layer)
        self.layer.setVisible(layers > 1)
        self.follow.setChecked(not any(each.name == presenter.view.name for each in named))
        self.follow.setVisible(len(named) > 1 or layers > 1)
        self.beside.setChecked(presenter.view.beside)
        comparison = replay.comparison if replay else None
        self.beside.setVisible(bool(comparison and comparison.has_a_board))
        self.beside.setText(literal(self._look.say(comparison.caption if comparison else "")))
        self.yours.setVisible(presenter.view.beside and not self.beside.isHidden())
        self.calls.setChecked(presenter.shows_calls)
        self.calls.setVisible(bool(replay and replay.calls))
        self.wrong_cells.setChecked(presenter.prefers_wrong_cells)
        self.wrong_cells.setVisible(bool(replay and presenter.trial and presenter.trial.wrong_cells))
