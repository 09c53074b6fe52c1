"""A thread that runs jobs one at a time, and hands each outcome back on the GUI thread."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal, Slot

from engine.base.errors import CancelledError, GridError
from engine.base.progress import reporting
from engine.base.text import Words
from engine.problems.loading import blaming_problem_files

_PATIENCE_MS = 5000


def ignore(*outcome: object) -> None:
    """Stands for a callback where nothing is to be done."""


@dataclass(eq=False)
class Job:
    label: Words
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[GridError | None], object]
    """Gets None if the job was cancelled, or failed by a fault of ours (which is then raised)."""
    key: object = None
    """A new job replaces a waiting one with the same key."""
    cancelled: bool = False
    fraction: float = 0
    started: float = field(default_factory=time.monotonic)

    def report(self, fraction: float) -> None:
        self.fraction = fraction
        if self.cancelled:
            raise CancelledError


class Worker(QThread):
    _ended = Signal()
    busy_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: Job | None = None
        self.closing: list[Callable[[], object]] = []
        """What is called in the thread as it ends."""
        self._waiting: deque[Job] = deque()
        self._inbox: SimpleQueue[Job | None] = SimpleQueue()
        self._outbox: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self._stopped = False
        self._ended.connect(self._deliver)

    def submit(self, job: Job) -> None:
        if job.key is not None:
            self._waiting = deque(other for other in self._waiting if other.key != job.key)
        self._waiting.append(job)
        self._dispatch()

    def cancel(self) -> None:
        for job in (self.running, *self._waiting):
            if job:
                job.cancelled = True

    def stop(self) -> None:
        """Cancel and wait: destroying a running QThread aborts the process."""
        self._stopped = True
        self.cancel()
        self._inbox.put(None)
        self.wait(_PATIENCE_MS)

    def _dispatch(self) -> None:
        if self.running is None and self._waiting and not self._stopped:
            self.running = self._waiting.popleft()
            self.running.started = time.monotonic()
            self._inbox.put(self.running)
            self.start()
            self.busy_changed.emit()

    def run(self) -> None:
        while self._run_next():
            self._ended.emit()
        for close in self.closing:
            close()

    def _run_next(self) -> bool:
        """Run the next job, and say whether there was one. Its locals end with it, and so keep no board alive."""
        job = self._inbox.get()
        if job is None:
            return False
        try:
            with reporting(job.report), blaming_problem_files():
                job.report(0)
                self._outbox.put((job.work(), None))
        except BaseException as error:
            if isinstance(error, CancelledError | GridError):
                error.__traceback__ = error.__context__ = error.__cause__ = None
            self._outbox.put((None, error))
        return True

    @Slot()
    def _deliver(self) -> None:
        job, self.running = self.running, None
        value, error = self._outbox.get()
        if job is None or self._stopped:
            return
        self._dispatch()
        self.busy_changed.emit()
        if error is None:
            job.done(value)
            return
        job.failed(error if isinstance(error, GridError) else None)
        if not isinstance(error, CancelledError | GridError):
            raise error
