"""Adds the window and `render` to the engine's commands, and imports Qt only for those."""

import argparse
import builtins
import gc
import os
import sys
from pathlib import Path

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.cli import common
from engine.cli.dispatch import Parser, build_parser, execute


def _import_qt() -> None:
    """Take out the hook by which PySide reads the source of every later import, in search of `__feature__`."""
    import PySide6  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _render(arguments: argparse.Namespace) -> int:
    _import_qt()
    from gui.app.render import render

    return render(arguments)


def _register_render(commands: common.Commands) -> None:
    parser = common.add_command(commands, _render, "render", "draw a board with its answer; needs no display")
    parser.add_argument("file", metavar="FILE", help="- is standard input")
    parser.add_argument("target", metavar="OUT", help="a .png, .svg or .pdf file, or with --steps a .gif")
    parser.add_argument("--steps", action="store_true", help="animate the taught method")
    parser.add_argument("--case", type=common.positive(int), default=1, metavar="N", help="of a file of several")
    parser.add_argument("--cell", type=common.positive(int), metavar="PIXELS", help="the size of a cell")
    parser.add_argument("--layers", metavar="ID,ID", help="the overlays to show, in place of the usual ones")
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    parser.add_argument("--language", choices=("en", "ko"), default="en")
    common.add_settings(parser)
    common.add_reading_options(parser)


def _open_window(arguments: argparse.Namespace) -> int:
    first = arguments.files[0] if arguments.files else None
    if first and first.isalpha() and not Path(first).exists():
        raise GridError(msg("{name} is neither a command nor a file (see --help)", name=quoted(first)))
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise GridError(msg("There is no display for the window. `gridwright solve PROBLEM FILE` works without one."))
    gc.disable()  # From here on, gui.collector says when to collect.
    _import_qt()
    from gui.app.application import run_window

    return run_window([Path(name) for name in arguments.files], arguments.problem)


def _run_window(words: list[str]) -> int:
    parser = Parser(prog="gridwright", description="Open the window.")
    parser.add_argument("files", metavar="FILE", nargs="*")
    parser.add_argument("--problem", metavar="ID", help="an id, an alias, or the path of a problem file (.py)")
    parser.set_defaults(run=_open_window)
    return execute(parser.parse_intermixed_args(words))


def run(words: list[str]) -> int:
    if not words:  # The usual start needs none of the commands' parsers, which take a while to build.
        return _run_window(words)
    parser, commands = build_parser(_register_render)
    if words[0] not in (*commands, "-h", "--help", "--version"):
        return _run_window(words)
    arguments, extra = parser.parse_known_args(words)
    # Before Python 3.12.7, argparse gives up on an optional FILE that follows an option.
    if len(extra) == 1 and getattr(arguments, "file", None) == "-" and not extra[0].startswith("--"):
        arguments.file = extra.pop()
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return execute(arguments)
