"""The one entry point. It adds the window and `render` to the engine's commands, and imports Qt only for those."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

# Nothing here multiplies matrices, and starting a pool of BLAS threads is a third of numpy's import time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from engine.cli import common
from engine.cli.program import Parser, build_parser, execute
from engine.errors import GridError
from engine.text import msg, quoted


def _render(arguments: argparse.Namespace) -> int:
    from gui.render import render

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
    from gui.application import run_window

    return run_window([Path(name) for name in arguments.files], arguments.problem)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser, commands = build_parser(_register_render)
    if not words or words[0] not in (*commands, "-h", "--help", "--version"):
        parser = Parser(prog="gridwright", description="Open the window.")
        parser.add_argument("files", metavar="FILE", nargs="*")
        parser.add_argument("--problem", metavar="ID", help="an id, an alias, or the path of a problem file (.py)")
        parser.set_defaults(run=_open_window)
        return _started(parser.parse_intermixed_args(words))
    arguments, extra = parser.parse_known_args(words)
    # Before Python 3.12.7, argparse gives up on an optional FILE that follows an option.
    if len(extra) == 1 and getattr(arguments, "file", None) == "-" and not extra[0].startswith("--"):
        arguments.file = extra.pop()
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return _started(arguments)


def _started(arguments: argparse.Namespace) -> int:
    try:
        return execute(arguments)
    except ImportError as error:
        print(f"gridwright: a library is missing: {error}. See Install in the README.", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
