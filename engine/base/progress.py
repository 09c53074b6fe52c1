"""Progress and cancellation.

The listener belongs to the running thread's context, so lazy marks, steps and users' own problems can be
cancelled without a callback in every signature.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import numpy as np

STRIP_CELLS = 1 << 18
"""A strip and its temporaries stay in cache, and no call on one holds the GIL for long."""

# glibc hands freed memory back to the system, to be faulted in again for the next strip, until it has once seen a
# larger block freed. That would triple the time of most kernels. The block is never touched, so it costs nothing.
np.empty(16 * STRIP_CELLS, np.uint8)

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


def strips(rows: int, cols: int, *, multiple: int = 1, cells: int = STRIP_CELLS) -> Iterator[slice]:
    """Yield row ranges of about `cells` cells, each starting at a multiple of `multiple`, with checkpoints."""
    height = max(1, cells // max(1, cols) // multiple) * multiple
    for top in range(0, rows, height):
        checkpoint(top / rows)
        yield slice(top, min(top + height, rows))
