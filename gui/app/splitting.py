"""The split between the board and the side panel, which gives the steps and the code more room than other pages."""

from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QSplitter, QWidget

from gui.panels.side import SidePanel

_STEPS_SHARE = 0.44


class Split(QSplitter):
    def __init__(self, middle: QWidget, side: SidePanel) -> None:
        super().__init__(childrenCollapsible=False)
        self._side = side
        self._usual: QByteArray | None = None
        """The state to go back to, while the steps are shown."""
        self._steps_share = _STEPS_SHARE
        self.addWidget(middle)
        self.addWidget(side)
        self.setStretchFactor(0, 1)
        self.setSizes([1000, 340])

    @property
    def usual_state(self) -> QByteArray:
        return self.saveState() if self._usual is None else self._usual

    def make_room(self, stepping: bool) -> None:
        if stepping and self._usual is None:
            self._usual, width = self.saveState(), round(self._steps_share * self.width())
            self._side.make_room(True)
            self.setSizes([self.width() - width, width])
        elif not stepping and self._usual is not None:
            self._steps_share = self._side.width() / self.width()
            self._side.make_room(False)
            self.restoreState(self._usual)
            self._usual = None
