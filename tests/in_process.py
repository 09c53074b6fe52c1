"""Run any command in this process, even one that needs Qt. That takes the `qapp` fixture."""

import io
import signal
import sys

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QApplication

from engine.cli.dispatch import execute
from gui.app.command_line import parse


def gridwright(*arguments, stdin=""):
    """Return the command's status, output and complaints."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    streams = [io.TextIOWrapper(io.BytesIO(each), "utf-8", write_through=True) for each in (data, b"", b"")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(signal, "signal", lambda *_: None)
        for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
            patch.setattr(sys, name, stream)
        try:
            status = execute(parse([*map(str, arguments)]))
        except SystemExit as stop:
            status = stop.code
    if application := QApplication.instance():
        for translator in application.findChildren(QTranslator):  # `--language` leaves one installed.
            application.removeTranslator(translator)
    return status, *(stream.buffer.getvalue().decode().replace("\r\n", "\n") for stream in streams[1:])
