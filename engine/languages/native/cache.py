"""A cache of what many builds share: precompiled headers, and our own files as objects.

No build waits for it or depends on it. A missing part is made in the background for the next build, and the whole
folder may be deleted at any time.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Thread
from typing import Any

from platformdirs import user_cache_path

from engine.languages.tools import own_python

MOST_BYTES = 600 << 20
_MOST_AT_ONCE = 4
_MAKING_SECONDS = 300
"""A part that is not there after this long has been abandoned, and may be ordered again."""
_KEY_LENGTH = 24
_BUSY = "busy"
_MAKER = f"""import os, subprocess, sys
if os.name != "nt":
    os.nice(19)
try:
    subprocess.run([*sys.argv[2:], "-o", "partial"], check=True, timeout={_MAKING_SECONDS})
    os.replace("partial", sys.argv[1])
finally:
    os.remove("{_BUSY}")"""
"""The maker is a process of its own, as a command often ends sooner than a header is compiled."""
_IN_THE_BACKGROUND: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _IN_THE_BACKGROUND = {"creationflags": subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW}


def cache_folder() -> Path:
    return Path(os.environ.get("GRIDWRIGHT_CACHE") or user_cache_path("gridwright", appauthor=False)).absolute()


def _entries() -> list[Path]:
    """Return the parts' folders, the last used first. Anything else in the cache's folder is not ours."""
    folders = cache_folder().glob("part-" + "[0-9a-f]" * _KEY_LENGTH)
    return sorted(folders, key=lambda folder: folder.stat().st_mtime, reverse=True)


def _is_recent(path: Path) -> bool:
    return path.exists() and time.time() - path.stat().st_mtime < _MAKING_SECONDS


def being_made() -> int:
    return sum(_is_recent(folder / _BUSY) for folder in _entries())


def _keep_within_bounds() -> None:
    total = 0
    for folder in _entries():
        total += sum(file.stat().st_size for file in folder.iterdir())
        if total > MOST_BYTES:
            shutil.rmtree(folder, ignore_errors=True)


@dataclass(frozen=True)
class Part:
    """One file that a compiler makes, in a folder that is named after all that it is made from."""

    name: str
    command: Sequence[str]
    """It is run in that folder, with an output's name added."""
    sources: Mapping[str, str]

    @cached_property
    def path(self) -> Path:
        made_from = self.command, Path(self.command[0]).stat().st_mtime_ns, self.sources
        return (
            cache_folder() / f"part-{hashlib.sha256(ascii(made_from).encode()).hexdigest()[:_KEY_LENGTH]}" / self.name
        )

    def take(self) -> bool:
        """Say whether it is ready. If so it counts as just used, and is the last to make room for others."""
        with suppress(OSError):
            if self.path.is_file():
                os.utime(self.path.parent)
                return True
        return False

    def order(self) -> None:
        """Begin to make it, unless that has been begun. Whoever creates its folder makes it, so copies need no lock."""
        folder = self.path.parent
        with suppress(OSError):
            if self.path.exists() or _is_recent(folder) or being_made() >= _MOST_AT_ONCE:
                return
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            for name, text in {**self.sources, _BUSY: ""}.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(text.encode())
            streams: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            command = [own_python(), "-c", _MAKER, self.name, *self.command]
            maker = subprocess.Popen(command, cwd=folder, **streams, **_IN_THE_BACKGROUND)
            Thread(target=maker.wait, daemon=True).start()
            _keep_within_bounds()

    def discard(self) -> None:
        """Delete one that has spoilt a build. Its folder stays, so that it is not made again at once."""
        with suppress(OSError):
            self.path.unlink()
