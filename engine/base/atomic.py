"""Replace a file whole or not at all."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from engine.base.errors import blaming

_DRAFT = ".gridwright-{}.tmp"


def real_path(path: Path) -> Path:
    """Return the path with its links followed. Unlike `Path.resolve`, this never raises on a loop of them."""
    return Path(os.path.realpath(path))


def write_atomically(path: Path, chunks: Iterable[bytes]) -> None:
    """Write beside the file and rename over it, keeping its permissions and any link that leads to it."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is not None and not stat.S_ISREG(mode):  # A device or a pipe must not be renamed over.
        with path.open("wb") as stream:
            stream.writelines(chunks)
        return
    path = real_path(path)
    # Renaming needs only the folder's permission, so a read-only file has to be honoured here.
    if mode is not None and not (os.access(path, os.W_OK) and mode & stat.S_IWUSR):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    _remove_abandoned_drafts(path.parent)
    draft = path.with_name(_DRAFT.format(f"{os.getpid()}-{os.urandom(6).hex()}"))
    try:
        with draft.open("xb") as stream:
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        if mode is not None:
            shutil.copymode(path, draft)
        _rename_over(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _rename_over(draft: Path, path: Path) -> None:
    try:
        draft.replace(path)
    except PermissionError as error:
        if sys.platform == "win32":  # The file is writable, so this is Windows' way to say that it is held open.
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from error
        raise


def save_text(path: Path, text: str) -> None:
    with blaming(path):
        write_atomically(path, [text.encode()])


def _remove_abandoned_drafts(folder: Path) -> None:
    """Delete the drafts that killed saves left. A draft's name holds its writer's process id, to spare live ones."""
    for draft in folder.glob(_DRAFT.format("*")):
        import psutil  # Slow to import, and seldom needed.

        _, writer, *rest = draft.name.split("-")
        with suppress(OSError, OverflowError):
            if not (rest and writer.isdecimal() and psutil.pid_exists(int(writer))):
                draft.unlink()
