"""A stand-in for starting Python, a hundred times as quick, for programs that use only `input` and `print`."""

import io
import sys
import threading
import traceback
from functools import cache
from pathlib import Path

from engine.judge.running.process import Run, Verdict, run

_STREAMS = threading.Lock()


@cache
def _compiled(path):
    return compile(Path(path).read_bytes(), path, "exec")


def run_python_here(command, folder, stdin, *others):
    """Take the place of `process.run`. Any command but `python FILE` is still started for real."""
    if len(command) != 2 or not command[1].endswith(".py"):
        return run(command, folder, stdin, *others)
    with _STREAMS:
        real, output = (sys.stdin, sys.stdout), io.StringIO()
        sys.stdin, sys.stdout = io.StringIO(stdin.decode()), output
        try:
            exec(_compiled(command[1]), {"__name__": "__main__", "__file__": command[1]})
        except Exception:
            return Run(Verdict.RE, output.getvalue(), traceback.format_exc(), 0, 0, 1)
        finally:
            sys.stdin, sys.stdout = real
    return Run(None, output.getvalue(), "", 0, 0, 0)
