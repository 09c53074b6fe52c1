"""Lets the latest request win, while what was shown for an earlier one stays for a moment, so that nothing flickers."""

from PySide6.QtCore import QObject, QTimer, Signal


class Latest(QObject):
    expired = Signal()
    """The moment is over, and what is on show must go."""

    def __init__(self, parent: QObject, grace_ms: int) -> None:
        super().__init__(parent)
        self._asked = self._shown = 0
        self._grace = QTimer(self, singleShot=True, interval=grace_ms)
        self._grace.timeout.connect(self.expired)

    def ask(self) -> int:
        """Return the number of a new request, which outdates all others."""
        self._asked += 1
        return self._asked

    def is_newest(self, request: int) -> bool:
        return request == self._asked

    def accept(self, request: int) -> bool:
        """Note that a request's outcome is shown and return True, unless a later one's is shown already."""
        if request < self._shown:
            return False
        self._shown = request
        self._grace.stop()
        return True

    def clear(self) -> None:
        """Note that nothing is on show, so that only the newest request's outcome will be accepted."""
        self.accept(self._asked)

    def allow_grace(self) -> None:
        """Let what is on show stay for a moment, unless that moment has already begun."""
        if not self.in_grace:
            self._grace.start()

    @property
    def in_grace(self) -> bool:
        return self._grace.isActive()

    @property
    def caught_up(self) -> bool:
        return self._shown == self._asked
