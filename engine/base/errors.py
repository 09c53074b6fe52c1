"""The errors that are the input's fault. Any other exception is ours."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from engine.base.text import Text, Words, joined, msg


class GridError(ValueError):
    """Bad input, with its place where there is one. Lines and columns count from 1."""

    def __init__(self, reason: Words, line: int | None = None, column: int | None = None, source: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line
        self.column = column
        self.source = source

    @property
    def text(self) -> Words:
        place = ":".join(str(part) for part in (self.source, self.line, self.column) if part)
        return joined(place, self.reason, separator=": ") if place else self.reason

    def __str__(self) -> str:
        return str(self.text)

    def detached(self) -> "GridError":
        """Return a copy with no traceback. A kept error and the frames that it names would keep a whole file alive."""
        return GridError(self.reason, self.line, self.column, self.source)


class UnsuitableError(GridError):
    """A board that a problem cannot take: either `cell` is at fault, or padding to `size` would mend it."""

    def __init__(self, reason: Words, size: tuple[int, int] | None = None, cell: tuple[int, int] | None = None) -> None:
        super().__init__(reason)
        self.size = size
        self.cell = cell


class CancelledError(Exception):
    """Raised by a progress callback to stop the work that called it."""


_SYSTEM_REASONS: dict[int | None, Text] = {
    errno.ENOSPC: msg("the disk is full"),
    errno.EDQUOT: msg("the disk is full"),
    errno.EACCES: msg("it is read-only, or you lack permission"),
    errno.EPERM: msg("it is read-only, or you lack permission"),
    errno.EBUSY: msg("it is open in another program"),
    errno.EROFS: msg("the disk is read-only"),
    errno.ENOENT: msg("the file or its folder does not exist"),
    errno.EISDIR: msg("this is a folder, not a file"),
    errno.ELOOP: msg("this link leads back to itself"),
}


@contextmanager
def blaming_the_system(source: object = "") -> Iterator[None]:
    """Turn the system's errors into ours, naming `source`, or else the file that the system names."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        reason = _SYSTEM_REASONS.get(error.errno, error.strerror or str(error))
        raise GridError(reason, source=str(source or error.filename or "gridwright")) from error


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Name `source` in any GridError raised inside, and turn the system's errors into ours."""
    try:
        with blaming_the_system(source):
            yield
    except GridError as error:
        error.source = error.source or str(source)
        raise
