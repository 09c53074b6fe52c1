"""Run one command within limits, and leave none of its processes behind. This is not a sandbox."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from threading import Event

import psutil

from engine.base.errors import CancelledError
from engine.base.progress import checkpoint

MARKER = "GRIDWRIGHT_RUN"
"""An environment variable that descendants inherit, by which those that have left the tree are still found."""
_STDERR_BYTES = 64 << 20
_STDERR_KEPT = 4000
_TREE_SECONDS = 0.05
_IDLE_SECONDS = 0.2


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    CE = "CE"
    OLE = "OLE"


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: int
    output_bytes: int = 64 << 20


@dataclass(frozen=True)
class Run:
    fault: Verdict | None
    """None if the program ended well."""
    stdout: str
    stderr: str
    seconds: float
    megabytes: float
    status: int


class _Watch:
    """Follows a process and its descendants: their memory, their processor time, and whether they are idle."""

    def __init__(self, child: "subprocess.Popen[bytes]") -> None:
        self.child = child
        self.tree = [psutil.Process(child.pid)]
        self.started = self._listed = self._busy = time.monotonic()
        self.peak = 0
        self.cpu = 0.0

    def sample(self) -> None:
        now = time.monotonic()
        if now - self._listed > _TREE_SECONDS:
            self._listed = now
            with suppress(psutil.Error):
                self.tree += [each for each in self.tree[0].children(recursive=True) if each not in self.tree]
        memory, cpu = 0, 0.0
        for process in self.tree:
            with suppress(psutil.Error):
                info = process.memory_info()
                memory += getattr(info, "peak_wset", info.rss)
                cpu += sum(process.cpu_times()[:4])
        self.peak = max(self.peak, memory)
        if cpu > self.cpu:
            self.cpu, self._busy = cpu, now

    def overdue(self, seconds: float) -> bool:
        """Say whether the time limit has passed. Waiting for a busy processor does not count, but sleeping does."""
        now = time.monotonic()
        wall = now - self.started
        return wall > seconds and (self.cpu > seconds or now - self._busy > _IDLE_SECONDS or wall > 5 * seconds + 1)

    def ended(self) -> bool:
        if sys.platform == "win32":
            return self.child.poll() is not None
        import resource

        pid, status, usage = os.wait4(self.child.pid, os.WNOHANG)
        if pid:
            self.child.returncode = os.waitstatus_to_exitcode(status)
            self.cpu = max(self.cpu, usage.ru_utime + usage.ru_stime)
            # A child starts with its parent's high-water mark, so only a higher one is its own.
            if usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
                self.peak = max(self.peak, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
        return bool(pid)

    def kill(self) -> None:
        if self.child.returncode is None:
            with suppress(psutil.Error):
                self.tree += self.tree[0].children(recursive=True)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)
        for process in self.tree:
            with suppress(psutil.Error):
                process.kill()
        self.child.wait()


def run(
    command: Sequence[str],
    folder: Path,
    stdin: bytes,
    limits: Limits,
    environment: Mapping[str, str],
    stop: Event | None = None,
) -> Run:
    """Run in `folder`. The streams are files there, so a program that never reads, or never stops, blocks nothing."""
    paths = [folder / f".std{name}" for name in ("in", "out", "err")]
    paths[0].write_bytes(stdin)
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    with paths[0].open("rb") as source, paths[1].open("wb") as out, paths[2].open("wb") as err:

        def excess() -> Verdict | None:
            if watch.peak > limits.megabytes << 20:
                return Verdict.MLE
            written = os.fstat(out.fileno()).st_size, os.fstat(err.fileno()).st_size
            return Verdict.OLE if written[0] > limits.output_bytes or written[1] > _STDERR_BYTES else None

        child = subprocess.Popen(
            command,
            stdin=source,
            stdout=out,
            stderr=err,
            cwd=folder,
            env=environment,
            start_new_session=True,
            creationflags=flags,
        )
        watch, fault, pause = _Watch(child), None, 0.0003
        try:
            while fault is None:
                watch.sample()
                if watch.ended():
                    break
                if stop is not None and stop.is_set():
                    raise CancelledError
                checkpoint(0)
                fault = excess() or (Verdict.TLE if watch.overdue(limits.seconds) else None)
                time.sleep(pause)
                pause = min(pause * 1.3, 0.004)
            wall = time.monotonic() - watch.started
        finally:
            watch.kill()
        seconds = wall if fault is Verdict.TLE else min(wall, watch.cpu or wall)
        fault = fault or excess() or (Verdict.TLE if seconds > limits.seconds else None)
    with paths[1].open("rb") as printed, paths[2].open("rb") as complaints:
        stdout = printed.read(_STDERR_KEPT if fault is Verdict.OLE else limits.output_bytes).decode(errors="replace")
        stderr = complaints.read(_STDERR_KEPT).decode(errors="replace")
    if fault is None and child.returncode:
        starved = any(sign in stderr for sign in ("OutOfMemoryError", "MemoryError", "std::bad_alloc"))
        fault = Verdict.MLE if starved else Verdict.RE
    return Run(fault, stdout, stderr, seconds, watch.peak / 2**20, child.returncode)


def end_strays(token: str, since: float) -> None:
    """End the processes that carry our marker: those that detached themselves before they were seen."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.create_time() >= since - 5 and process.environ().get(MARKER) == token:
                process.kill()
