"""Quit the window and start it again, for the tests of what comes back."""

from PySide6.QtWidgets import QApplication

from tests.gui.driver import wait_until


def close(app):
    app.strike("Ctrl+Q")
    wait_until(app.window.isHidden)


def started(start, *paths, problem=None):
    app = start()
    app.window.open_at_start(paths, problem)
    app.settle()
    return app


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.keys("Ctrl+Shift+O")


def names(app):
    return [str(tab.document.title) for tab in app.workspace.tabs]
