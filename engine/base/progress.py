"""Progress and cancellation.

The listener belongs to the running thread's context, so lazy marks, steps and users' own problems can be
cancelled without a callback in every signature.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock

from engine.base.allocator import keep_freed_blocks_up_to

STRIP_CELLS = 1 << 18
"""A strip and its temporaries stay in cache, and no call on one holds the GIL for long."""

keep_freed_blocks_up_to(16 * STRIP_CELLS)

_POLL_SECONDS = 0.02
Listener = Callable[[float], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def reporting(listener: Listener | None) -> Iterator[None]:
    """Send the progress of the work inside to `listener`, which may raise to stop it."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def checkpoint(fraction: float) -> None:
    """Report how much of the present pass is done, and give the listener its chance to cancel."""
    if listener := _listener.get():
        listener(fraction)


@contextmanager
def holding_at(fraction: float) -> Iterator[None]:
    """Report this fraction now, and for whatever passes are made inside, as they are a small part of a longer one."""
    checkpoint(fraction)
    listener = _listener.get()
    with reporting(listener and (lambda _: listener(fraction))):
        yield


@contextmanager
def holding(lock: Lock) -> Iterator[None]:
    """Hold a lock. The wait for it can be cancelled, as another thread may keep it through a whole build."""
    while not lock.acquire(timeout=_POLL_SECONDS):
        checkpoint(0)
    try:
        yield
    finally:
        lock.release()


def strips(rows: int, cols: int, *, multiple: int = 1, cells: int = STRIP_CELLS) -> Iterator[slice]:
    """Yield row ranges of about `cells` cells, each starting at a multiple of `multiple`, with checkpoints."""
    height = max(1, cells // max(1, cols) // multiple) * multiple
    for top in range(0, rows, height):
        checkpoint(top / rows)
        yield slice(top, min(top + height, rows))
