import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.app.application import ErrorHook
from tests.conftest import ROOT
from tests.gui.driver import Button, choosing, wait_until
from tests.gui.restarting import started

PAINT_AND_WAIT = """
import sys
from pathlib import Path
from gui.app.application import make_application
from tests.gui.driver import Driver, pause
application, app = make_application(), Driver()
app.open(Path(sys.argv[1]), problem="flip")
app.drag((0, 0), (0, 1))
pause(120)
"""
TEXT = "2 4\r\nWWWW\r\nWWWW\r\n"


def stored(tmp_path):
    return list(tmp_path.glob("home/recovery/*/*.recovery"))


@pytest.fixture
def other_copy(start, file, tmp_path):
    """Another process, which has painted and not saved."""
    file.write_bytes(TEXT.encode())
    with subprocess.Popen([sys.executable, "-c", PAINT_AND_WAIT, file], cwd=ROOT) as process:
        try:
            wait_until(lambda: stored(tmp_path))
            yield process
        finally:
            process.kill()


def test_work_comes_back_after_a_kill_but_not_from_a_running_copy(other_copy, start, file, tmp_path):
    assert started(start).document.path is None and len(stored(tmp_path)) == 1
    other_copy.kill()
    other_copy.wait()
    app = started(start)
    assert (app.document.path, app.rows, app.workspace.tab.problem.id) == (file, ["BBWW", "WWWW"], "flip")
    assert app.window.isWindowModified() and "Recovered 1" in app.notices and file.read_bytes() == TEXT.encode()
    app.keys("Ctrl+S")
    assert file.read_bytes() == b"2 4\r\nBBWW\r\nWWWW\r\n"
    wait_until(lambda: not stored(tmp_path))


def test_a_damaged_recovery_file_is_set_aside_and_reported(other_copy, start, tmp_path):
    other_copy.kill()
    other_copy.wait()
    (path,) = stored(tmp_path)
    half = path.read_bytes()[:100]
    path.write_bytes(half)
    assert "damaged recovery file" in started(start).notices
    assert (tmp_path / "home" / "damaged" / path.name).read_bytes() == half


def test_work_that_is_given_up_does_not_come_back(white, tmp_path):
    white.drag((0, 0))
    wait_until(lambda: stored(tmp_path))
    with white.dialogs(choosing(Button.Discard)):
        white.strike("Ctrl+Q")
        wait_until(white.window.isHidden)
    assert not stored(tmp_path)


def test_an_unexpected_exception_shows_its_details_and_keeps_the_work(white, tmp_path, monkeypatch):
    white.drag((0, 0))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", hook := ErrorHook(white.window))
        white.window.board_commands.on_selection("", lambda board, box: 1 / 0, slow=True)
        wait_until(lambda: hook.box)
    assert hook.box.isVisible() and "ZeroDivisionError" in hook.box.detailedText()
    assert white.rows[0] == "BWWWWW" and not white.document.busy
    wait_until(lambda: stored(tmp_path))


def test_garbage_is_collected_on_the_gui_thread_only(app):
    """Destroying a Qt object on a worker crashes the process."""
    threads = []

    class Cycle:
        def __init__(self):
            self.own = self

        def __del__(self):
            threads.append(threading.current_thread())

    app.workspace.run("", lambda: sum(1 for _ in range(50_000) if Cycle()), lambda _: None)
    wait_until(lambda: threads)
    assert set(threads) == {threading.main_thread()}


def test_the_problem_its_settings_and_the_case_come_back_with_the_board(app, start, file, tmp_path):
    app.open(file, "[[[1,2],[3,4]],[[5,6],[7,8]]]", "rotate")
    QTest.keyClick(app.window.side.fields["direction"], Qt.Key.Key_Down)
    app.canvas.setFocus()
    app.keys("] T")
    app.window.recovery.store()
    wait_until(lambda: not app.window.recovery.worker.running)
    (tmp_path / "home" / "recovery" / "gone").mkdir()
    shutil.copy(stored(tmp_path)[0], tmp_path / "home" / "recovery" / "gone")
    again = started(start)
    assert (again.rows, again.document.case) == (["5 7", "6 8"], 1)
    assert again.window.answer.unit.text() == "counter-clockwise"


def test_work_is_recovered_though_this_copy_has_the_process_id_of_the_one_that_crashed(start, white, tmp_path):
    white.drag((0, 0))
    wait_until(lambda: stored(tmp_path))
    own = stored(tmp_path)[0].parent
    shutil.copytree(own, own.with_name("gone"))
    shutil.copyfile(f"{own}.lock", own.with_name("gone.lock"))
    app = started(start)
    assert [tab.document.modified for tab in app.workspace.tabs].count(True) == 1 and app.rows == white.rows
    assert own.exists() and not own.with_name("gone").exists()
