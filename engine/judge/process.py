"""Run one command within limits, and leave none of its processes behind. This is not a sandbox."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Lock
from typing import IO, Any

import psutil

from engine.base.decoding import decode
from engine.base.errors import CancelledError
from engine.base.progress import checkpoint
from engine.languages import stack
from engine.languages.results import CallResult

APART: dict[str, Any] = {"start_new_session": True}
"""What gives a new process a group of its own, which neither Ctrl+C nor a closed terminal reaches, and no window."""
if sys.platform == "win32":
    APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
_STDERR_BYTES = 64 << 20
_FLOOD_KEPT = 4000
_STDERR_KEPT = 256 << 10
"""How much of the error output is kept. It is the end, where a crash is told after any debugging."""
_TREE_SECONDS = 0.25 if sys.platform == "win32" else 0.05
_IDLE_SECONDS = 0.2
_starting = Lock()


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    CE = "CE"
    OLE = "OLE"
    UNJUDGED = "UNJUDGED"
    """It ended well, and there is no right output to hold it against."""
    UNSURE = "UNSURE"
    """Of a comparison: the programs differ, but only on inputs that may be illegal."""


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: int
    output_bytes: int = 64 << 20
    stack_megabytes: int = 0
    """Where the stack may not fill all of the memory."""


@dataclass(frozen=True)
class ProgramRun:
    fault: Verdict | None
    """None if the program ended well."""
    stdout: str
    stderr: str
    seconds: float
    megabytes: float
    status: int
    outcomes: Sequence[CallResult] = ()
    """The results of a function's calls. `stdout` then spells these, and `prints` has what it printed."""
    prints: str = ""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def as_text(output: bytes) -> str:
    """Return what a program printed, with the same line ends on every system."""
    return decode(output)[0].replace(os.linesep, "\n")


@contextmanager
def _bequeathing_stack(megabytes: int) -> Iterator[None]:
    """Hold our own limit at the child's while it starts. Setting it in the child would need a slow, unsafe fork."""
    if sys.platform != "linux" or not stack.INHERITED:
        yield
        return
    import resource

    with _starting:
        own, most = resource.getrlimit(resource.RLIMIT_STACK)
        wanted = stack.size_within(megabytes)
        resource.setrlimit(
            resource.RLIMIT_STACK, (wanted if most == resource.RLIM_INFINITY else min(wanted, most), most)
        )
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_STACK, (own, most))


def start(
    command: Sequence[str], folder: Path, megabytes: int, environment: Mapping[str, str], *streams: IO[bytes] | int
) -> "Watch":
    """Start a command in a process group of its own, with this standard input, output and error."""
    with _bequeathing_stack(megabytes):
        child = subprocess.Popen(
            command, stdin=streams[0], stdout=streams[1], stderr=streams[2], cwd=folder, env=environment, **APART
        )
    return Watch(child)


class Watch:
    """Follows a process and its descendants: their memory, their processor time, and whether they are idle."""

    def __init__(self, child: "subprocess.Popen[bytes]") -> None:
        self.child = child
        self.tree: list[psutil.Process] = []
        with suppress(psutil.Error):  # On Windows a quick child may be gone already.
            self.tree.append(psutil.Process(child.pid))
        self.started = self._listed = self._busy = time.monotonic()
        self.peak = 0
        self.cpu = 0.0

    def sample(self) -> None:
        now = time.monotonic()
        if now - self._listed > _TREE_SECONDS:
            self._listed = now
            with suppress(psutil.Error, IndexError):
                self.tree += [each for each in self.tree[0].children(recursive=True) if each not in self.tree]
        memory, cpu = 0, 0.0
        # Windows soon gives a dead process's id to another, whose memory must not count. The child's own is held.
        self.tree[1:] = [process for process in self.tree[1:] if process.is_running()]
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

    def pause(self, seconds: float) -> None:
        """Wait before the next sample. On Windows those cost more, and a wait ends when the child does."""
        if sys.platform == "win32":
            with suppress(subprocess.TimeoutExpired):
                self.child.wait(8 * seconds)
        else:
            time.sleep(seconds)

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
            with suppress(psutil.Error, IndexError):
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
) -> ProgramRun:
    """Run in `folder`. The streams are files, so a program that never reads, or never stops, blocks nothing."""
    if stop is not None and stop.is_set():
        raise CancelledError
    with TemporaryFile(dir=folder) as source, TemporaryFile(dir=folder) as out, TemporaryFile(dir=folder) as err:
        source.write(stdin)
        source.seek(0)

        def excess() -> Verdict | None:
            if watch.peak > limits.megabytes << 20:
                return Verdict.MLE
            written = os.fstat(out.fileno()).st_size, os.fstat(err.fileno()).st_size
            return Verdict.OLE if written[0] > limits.output_bytes or written[1] > _STDERR_BYTES else None

        watch = start(command, folder, limits.stack_megabytes or limits.megabytes, environment, source, out, err)
        fault, pause = None, 0.0003
        try:
            while fault is None:
                watch.sample()
                if watch.ended():
                    break
                if stop is not None and stop.is_set():
                    raise CancelledError
                checkpoint(0)
                fault = excess() or (Verdict.TLE if watch.overdue(limits.seconds) else None)
                watch.pause(pause)
                pause = min(pause * 1.3, 0.004)
            wall = time.monotonic() - watch.started
        finally:
            watch.kill()
        seconds = wall if fault is Verdict.TLE else min(wall, watch.cpu or wall)
        fault = fault or excess() or (Verdict.TLE if seconds > limits.seconds else None)
        out.seek(0)
        printed = out.read(
            min(os.fstat(out.fileno()).st_size, _FLOOD_KEPT if fault is Verdict.OLE else limits.output_bytes)
        )
        err.seek(max(0, os.fstat(err.fileno()).st_size - _STDERR_KEPT))
        stdout, stderr = as_text(printed), as_text(err.read(_STDERR_KEPT))
    status = watch.child.returncode
    return ProgramRun(fault or (Verdict.RE if status else None), stdout, stderr, seconds, watch.peak / 2**20, status)
