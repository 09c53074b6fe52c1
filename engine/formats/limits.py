"""How large a file may be, and how much of it is read at a time."""

from engine.base.errors import GridError
from engine.base.text import msg

MAX_BYTES = 1 << 30
CHUNK = 1 << 18


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise GridError(msg("a file may be at most {gib} GiB", gib=MAX_BYTES >> 30))
