"""Records a rewritten program's calls, loops, variables and prints."""

from __future__ import annotations

import sys

from .records import ABSENT, CLOSE, LONG, NUMBER, OPEN, PASS, PRINT, SET, encoded, key_of, log, log_flow
from .tables import holders

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LARGEST = 2**63
_ROOM = 40
"""The frames that our own calls may need, beyond the program's limit."""
_open: list[int] = []
"""The sites of the calls and loops that are open."""
_limit, _set_limit, _write = sys.getrecursionlimit(), sys.setrecursionlimit, sys.stdout.write
_printing = -1


def begin(site: int) -> None:
    _open.append(site)
    log_flow(OPEN, site)


def call(site: int) -> None:
    """Begin a function's body, unless the plain program would have run out of frames here."""
    if len(_open) > _limit - _ROOM:
        try:
            sys._getframe(_limit)
        except ValueError:
            pass
        else:
            raise RecursionError("maximum recursion depth exceeded")
    begin(site)


def end(site: int) -> None:
    """End a call or a loop, and the loops within it that a return or an exception has left."""
    while _open:
        closed = _open.pop()
        log_flow(CLOSE, closed)
        if closed == site:
            return


def next_pass(site: int) -> None:
    while _open and _open[-1] != site:
        log_flow(CLOSE, _open.pop())
    log_flow(PASS, site, site)


def assigned(site: int, slot: int, value: Any) -> Any:
    if type(value) is int and -_LARGEST <= value < _LARGEST:
        log_flow(SET, site, slot, NUMBER, value)
    else:
        log_flow(SET, site, slot, *((ABSENT, 0) if id(value) in holders else encoded(value)))
    return value


def printing(site: int) -> None:
    """Say which statement the next prints are from."""
    global _printing
    _printing = site


def _write_and_record(text: str) -> int:
    written = _write(text)
    if text and _printing >= 0:
        log(PRINT, LONG, _printing, 0, (), key_of(text))
    return written


def _set_limit_with_room(limit: int) -> None:
    global _limit
    _set_limit(min(limit + _ROOM, 2**31 - 1))
    _limit = limit


sys.stdout.write = _write_and_record  # type: ignore[method-assign]
sys.setrecursionlimit, sys.getrecursionlimit = _set_limit_with_room, lambda: _limit
_set_limit_with_room(_limit)
