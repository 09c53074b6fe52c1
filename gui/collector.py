"""Collect Python's cyclic garbage on the GUI thread only.

Left alone, Python collects on whichever thread happens to allocate. A worker that destroys a closed dialog leaves
its timers running on the GUI thread, and the next tick crashes the process.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 250


def collect_on_this_thread(owner: QObject) -> None:
    """Take over from the automatic collector for as long as `owner` lives."""
    gc.disable()
    timer = QTimer(owner, interval=_INTERVAL_MS)
    timer.timeout.connect(_collect_what_is_due)
    timer.start()
    owner.destroyed.connect(lambda: gc.enable())


def _collect_what_is_due() -> None:
    due = [
        age for age, (count, most) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True)) if count > most
    ]
    if due:
        gc.collect(due[-1])
