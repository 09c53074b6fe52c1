import gc
import threading
import time

import pytest

from engine import Problem, Result, checkpoint
from tests.gui.driver import Driver


@pytest.fixture
def start(qapp, qtbot, tmp_path, monkeypatch):
    """Start copies of the window that share one home. qtbot fails the test on any exception in a slot."""
    monkeypatch.setenv("GRIDWRIGHT_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.ini").write_text("[General]\nlanguage=en\ntheme=light\n")
    qapp.setStyle("Fusion")
    qapp.setQuitOnLastWindowClosed(False)
    drivers = []

    def new(**options):
        drivers.append(Driver(**options))
        return drivers[-1]

    yield new
    for driver in drivers:
        driver.dispose()
    gc.collect()


@pytest.fixture
def app(start):
    return start()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "판 1.txt"


@pytest.fixture
def white(app, file):
    """A white 4×6 board, opened from a file."""
    app.open(file, "4 6\n" + "WWWWWW\n" * 4, "flip")
    return app


@pytest.fixture
def gate(white, tmp_path):
    """Choose a problem that counts black cells, and that answers only while the gate is set."""
    gate = threading.Event()
    gate.set()

    def solve(board):
        while not gate.is_set():
            checkpoint(0.5)
            time.sleep(0.002)
        return Result(int(board.cells.sum()))

    white.workspace.add_problem(Problem("slow", "Slow", "", solve), tmp_path / "slow.py")
    white.choose("slow")
    return gate
