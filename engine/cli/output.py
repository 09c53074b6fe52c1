"""Notes and complaints on standard error, and the guard against writing over an input."""

import os
import sys
from pathlib import Path

from engine.base.errors import GridError
from engine.base.text import Words, msg, printable


def source_name(name: str) -> str:
    return "<stdin>" if name == "-" else name


def is_same_file(one: str, other: str) -> bool:
    # Unlike Path.exists, os.path.exists does not raise on a long command line.
    return os.path.exists(one) and os.path.exists(other) and Path(one).samefile(other)  # noqa: PTH110


def refuse_replacing(target: str, *sources: str) -> None:
    """Raise if the file to be written is one of those being read, as after a slip on the command line."""
    if any(is_same_file(target, source) for source in sources):
        raise GridError(msg("this file is an input, and would be lost: choose another name"), source=target)


def complain(text: str) -> None:
    """Print one line on standard error. Names of files are in it, and they may hold escape codes."""
    print(printable(" ".join(text.splitlines())), file=sys.stderr)


def note(source: str, words: Words) -> None:
    complain(f"{source_name(source)}: note: {words}")
