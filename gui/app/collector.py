"""Collect Python's cyclic garbage on the GUI thread only.

Left alone, Python collects on whichever thread happens to allocate. A worker that destroys a closed dialog leaves
its timers running on the GUI thread, and the next tick crashes the process. A collection that starts inside
one of Qt's destructors can deadlock.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 250


def collect_on_this_thread(owner: QObject) -> None:
    """Take over from the automatic collector, with a timer that `owner` keeps."""
    gc.disable()
    timer = QTimer(owner, interval=_INTERVAL_MS)
    timer.timeout.connect(_collect_what_is_due)
    timer.start()


def _collect_what_is_due() -> None:
    due = [age for age, count in enumerate(gc.get_count()) if count > gc.get_threshold()[age]]
    if due:
        gc.collect(due[-1])
