"""Replace a file whole or not at all."""

import errno
import os
import shutil
import stat
from collections.abc import Iterable
from pathlib import Path


def write_atomically(path: Path, chunks: Iterable[bytes]) -> None:
    """Write beside the file and rename over it, keeping its permissions and any link that leads to it."""
    if path.exists() and not path.is_file():  # A device or a pipe must not be renamed over.
        with path.open("wb") as stream:
            stream.writelines(chunks)
        return
    path = path.resolve()
    # Renaming needs only the folder's permission, so a read-only file has to be honoured here.
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".gridwright-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
