"""What an earlier release stored opens whole."""

import shutil
from pathlib import Path

from gui.style.theme import DARK
from tests.conftest import ROOT
from tests.gui.pages.working import page_of, pick, run
from tests.gui.restarting import close, names, started

RELEASED = ROOT / "tests" / "released"


def recovered(start, tmp_path, name):
    folder = tmp_path / "home" / "recovery" / "gone"
    folder.mkdir(parents=True)
    shutil.copy(RELEASED / name, folder)
    return started(start)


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
    app = start()
    window = app.window
    style = window.look.style
    assert (window.named_actions["undo"].text(), style.theme, style.origin) == ("실행 취소", DARK, 0)
    assert window.settings.texts("recent") == ["boards/판.txt", "matrix.json"]
    assert "Earlier work" in app.notices
    pick(app, "Earlier")
    assert window.code_holder.page.form.command.text() == "풀이.py"
    assert window.restoreGeometry(window.settings.value("geometry"))
    assert window.splitter.restoreState(window.settings.value("split"))


def test_the_tabs_and_the_code_page_s_set_up_of_7761c45(start, tmp_path):
    shutil.copytree(RELEASED / "7761c45" / "closed", tmp_path / "home" / "tabs" / "closed")
    shutil.copy(RELEASED / "7761c45" / "settings.ini", tmp_path / "home")
    app = started(start)
    assert (names(app), app.rows, app.document.modified) == (
        ["Pasted board 1", "paper small example", "Earlier work"],
        ["##.", "..#"],
        True,
    )
    assert [*app.workspace.tabs[0].document.board.fields.values()] == [((0, 0, 2, 3),)]
    form = app.window.code_holder.page.form
    assert (form.command.text(), app.workspace.tab.comparing, form.seed.value()) == ("./a.out --fast", True, 7)
    texts = form.reference.text(), form.validator.text(), form.line.toPlainText()
    assert texts == ("정답.py", "legal.cpp", "rows cols; grid .#; sides 2..5") and not app.workspace.tab.exercise.unseen
    close(app)
    assert [each.title for each in started(start).workspace.library.listing()] == ["Earlier work"]


def test_the_code_the_samples_and_the_references_of_9fa9a59(start, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASED / "9fa9a59", tmp_path / "work"))
    shutil.copytree("closed", tmp_path / "home" / "tabs" / "closed")
    (tmp_path / "home" / "settings.ini").write_text(
        Path("settings.ini").read_text().replace("WORK", Path.cwd().as_posix())
    )
    app = started(start)
    assert (names(app), app.workspace.tab.exercise.title) == (["Pasted board 1", "Failing board 1"], "stones")
    assert [each.text for each in app.workspace.tab.exercise.tests] == ["2 3\n010\n110\n"]
    assert run(app) == "Wrong answer" and page_of(app).form.time_limit.value() == 20
    pick(app, "boj7576")
    assert Path(page_of(app).form.reference.text()).name == "right.py"


def test_the_boards_and_the_code_that_a_crash_of_7761c45_left(start, tmp_path):
    shutil.copytree(RELEASED / "7761c45" / "crashed", tmp_path / "home" / "recovery" / "crashed")
    app = started(start)
    states = {str(tab.document.title): (tab.document.board.shape, tab.document.modified) for tab in app.workspace.tabs}
    assert states == {"Pasted board 1": ((3, 3), False), "Pasted board 2": ((2, 3), True)}
    assert app.window.code_holder.page.editor.toPlainText() == "# 풀이\nprint(1)\n"
