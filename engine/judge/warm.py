"""Servers that run a program again and again without starting it anew.

A warm run is not a judge's run, so it only proposes: whatever it finds is confirmed in a fresh process. When it is
slow, hungry or odd in any way, its server is ended and it has no opinion.

Inputs go in batches, as switching between processes costs more than a small board does. Numbers are four bytes, high
first, and a text is its length and its bytes. A request is a count, and that many inputs. Its reply has for each a
status (0 if the program ended well), the output, and a function's results. A server first sends a 0, when it is ready.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread
from typing import NamedTuple

from engine.judge.input_files import write_files
from engine.judge.process import Limits, ProgramRun, Verdict, as_text, start

_PATIENCE = 1
"""Seconds. A run that takes longer gains nothing by being warm."""
_STARTING_SECONDS = 15
_WIND_DOWN = 0.2
"""Seconds that a run may go on when it is no longer wanted. Most end sooner than a new server would start."""
_TICK = 0.02
_MOST_LOSSES = 3
_MOST_OUTPUT = 8 << 20
_SERVING = "GRIDWRIGHT_SERVE"
"""This environment variable tells a C or C++ program to be its own server."""
_OWN_FILES = {".stdin", ".stdout", ".stderr"}


class Reply(NamedTuple):
    run: ProgramRun
    results: str
    """What a function's driver wrote."""


class _Server:
    def __init__(self, command: Sequence[str], home: Path, megabytes: int, environment: Mapping[str, str]) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=home))
        self.watch = start(
            command, self.folder, megabytes, environment, subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL
        )
        self.task: tuple[float, float, Event | None] | None = None
        """While a reply is awaited: since when, for how many seconds, and what says that it is no longer wanted."""
        self._ready = False

    def _number(self) -> int:
        return int.from_bytes(self._bytes(4), "big")

    def _bytes(self, size: int) -> bytes:
        """Read from the server. Raises OSError if it has ended, or makes no sense."""
        assert self.watch.child.stdout
        if size > _MOST_OUTPUT or len(data := self.watch.child.stdout.read(size)) < size:
            raise BrokenPipeError
        return data

    def _text(self) -> str:
        return as_text(self._bytes(self._number()))

    def run(
        self, inputs: Sequence[bytes], files: Mapping[str, bytes], seconds: float, stop: Event | None
    ) -> list[Reply]:
        requests = self.watch.child.stdin
        assert requests
        if not self._ready:
            self.task = time.monotonic(), _STARTING_SECONDS, None
            self._ready = self._number() == 0
        write_files(self.folder, files)
        self.task = (started := time.monotonic()), seconds, stop
        requests.write(
            len(inputs).to_bytes(4, "big") + b"".join(len(each).to_bytes(4, "big") + each for each in inputs)
        )
        requests.flush()
        replies = [(self._number(), self._text(), self._text()) for _ in inputs]
        self.task, each = None, (time.monotonic() - started) / len(inputs)
        if set(os.listdir(self.folder)) - _OWN_FILES - {Path(name).parts[0] for name in files}:  # noqa: PTH208
            raise FileExistsError  # It wrote a file, which its next run may have found.
        return [
            Reply(ProgramRun(Verdict.RE if status else None, out, "", each, 0, status), results)
            for status, out, results in replies
        ]

    def is_astray(self, megabytes: int) -> bool:
        """Say whether the present run has passed a limit, or is no longer wanted."""
        if (task := self.task) is None or (age := time.monotonic() - task[0]) < _TICK:
            return False
        self.watch.peak = 0
        self.watch.sample()
        written = 0
        with suppress(OSError):
            written = sum(path.stat().st_size for path in self.folder.iterdir())
        unwanted = task[2] is not None and task[2].is_set() and age > _WIND_DOWN
        return unwanted or age > task[1] or self.watch.peak > megabytes << 20 or written > _MOST_OUTPUT

    def close(self) -> None:
        self.watch.kill()
        for pipe in (self.watch.child.stdin, self.watch.child.stdout):
            with suppress(OSError):
                assert pipe
                pipe.close()


class WarmPool:
    """One server for each thread that runs the program, started when first needed."""

    def __init__(self, command: Sequence[str], home: Path, limits: Limits, environment: Mapping[str, str]) -> None:
        self.usable = bool(command)
        self._command, self._home, self._limits = command, home, limits
        self._environment = {**environment, _SERVING: "1"}
        self._idle: list[_Server] = []
        self._all: set[_Server] = set()
        self._losses = 0
        self._lock, self._closed = Lock(), Event()
        self._guard = Thread(target=self._keep_guard, daemon=True)
        if command:
            self._guard.start()

    def run(self, inputs: Sequence[bytes], files: Mapping[str, bytes], stop: Event | None) -> list[Reply] | None:
        """Return a reply for each input, or None where fresh processes must do."""
        with self._lock:
            if not self.usable:
                return None
            if not self._idle:
                self._idle.append(_Server(self._command, self._home, self._limits.megabytes, self._environment))
                self._all.update(self._idle)
            server = self._idle.pop()
        try:
            replies = server.run(inputs, files, min(_PATIENCE, self._limits.seconds / 2), stop)
        except OSError:
            with self._lock:
                self._all.discard(server)
                server.close()
                self._losses += not (stop and stop.is_set())
                self.usable &= self._losses < _MOST_LOSSES
            return None
        with self._lock:
            self._idle.append(server)
        return replies

    def _keep_guard(self) -> None:
        while not self._closed.wait(_TICK):
            with self._lock:
                for server in self._all:
                    if server.is_astray(self._limits.megabytes):
                        server.watch.kill()

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            self.usable = False
            while self._all:
                self._all.pop().close()
