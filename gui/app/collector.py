"""When Python collects its cyclic garbage. Nothing else in the product switches the collector.

Left alone, Python collects on whichever thread happens to allocate. A worker that destroys a closed dialog leaves
its timers running on the GUI thread, and the next tick crashes the process. A collection that starts inside
one of Qt's destructors can deadlock. So the window stops the automatic collector, and collects from a timer.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

INTERVAL_MS = 250
"""How often the window should call `collect_what_is_due`."""


@contextmanager
def importing() -> Iterator[None]:
    """Collect nothing inside, and never search what was made there. Searching modules is a tenth of `solve`."""
    gc.disable()
    try:
        yield
    finally:
        spare_what_exists()
        gc.enable()


def spare_what_exists() -> None:
    """Leave every present object out of later collections, which then stay short."""
    gc.freeze()


def stop_automatic() -> None:
    gc.disable()


def collect_what_is_due() -> None:
    """Collect, on this thread, the oldest generation that the automatic collector would have by now."""
    due = [age for age, count in enumerate(gc.get_count()) if count > gc.get_threshold()[age]]
    if due:
        gc.collect(due[-1])
