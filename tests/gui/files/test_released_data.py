"""What an earlier release stored opens whole."""

import shutil

from gui.style.theme import DARK
from tests.conftest import ROOT

RELEASED = ROOT / "tests" / "released"


def recovered(start, tmp_path, name):
    folder = tmp_path / "home" / "recovery" / "gone"
    folder.mkdir(parents=True)
    shutil.copy(RELEASED / name, folder)
    app = start()
    app.window.recovery.restore(app.window.opener.drop_placeholder)
    app.settle()
    return app


def test_a_version_1_recovery_file_of_cases_with_k(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = recovered(start, tmp_path, "chess.recovery")
    assert (app.workspace.tab.problem.id, app.document.case, app.rows) == ("chess", 1, ["WBW", "BBB"])
    app.keys("Ctrl+S")
    assert (tmp_path / "판.txt").read_bytes() == b"2\r\n3 4 2\r\nBBWW\r\nWWWW\r\nWWWW\r\n2 3 1\r\nWBW\r\nBBB\r\n"


def test_a_version_1_recovery_file_of_a_literal(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    recovered(start, tmp_path, "rotate.recovery").keys("Ctrl+S")
    assert (tmp_path / "matrix.json").read_text() == "[[1,300],[-2,4]]"


def test_version_1_settings(start, tmp_path):
    shutil.copy(RELEASED / "settings.ini", tmp_path / "home")
    window = start().window
    style = window.look.style
    assert (window.named_actions["undo"].text(), style.theme, style.origin) == ("실행 취소", DARK, 0)
    assert window.settings.texts("recent") == ["boards/판.txt", "matrix.json"]
    assert window.check_holder.page.form.solution.text() == "풀이.py"
    assert window.restoreGeometry(window.settings.value("geometry"))
    assert window.splitter.restoreState(window.settings.value("split"))
