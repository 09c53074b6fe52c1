import os
import shutil

import pytest
from PySide6.QtWidgets import QApplication, QRadioButton

from tests.conftest import full_disk
from tests.gui.driver import Button, choosing, naming, press_button, wait_until

PAINTED = "4 6\nBWWWWW\n" + "WWWWWW\n" * 3


@pytest.mark.parametrize(
    "text", ["2 2\r\nWW\r\nWB\r\n", "2\n0 0\n0 1", "\ufeff0;0\r\n0;1\r\n", "[[0, 0], [0, 1]]\n", "..\n.#\n"]
)
def test_a_saved_file_keeps_its_notation(app, file, text):
    file.write_bytes(text.encode())
    with app.dialogs(naming(file)):
        app.keys("Ctrl+O")
    assert len(app.workspace.tabs) == 1 and app.window.windowTitle().startswith(file.name)
    app.keys("I Ctrl+S")
    assert file.read_bytes().decode() == text.translate(str.maketrans("WB01.#", "BW10#."))
    assert not app.window.isWindowModified()


def test_a_broken_file_gets_its_place_and_leaves_the_open_board(white, tmp_path):
    white.open(tmp_path / "bad.txt", "2 3\nWBW\nWB\n")
    assert "bad.txt:3:3: this row has 2 cells" in white.notices
    assert len(white.workspace.tabs) == 1 and white.document.board.shape == (4, 6)


@pytest.mark.parametrize(
    ("problem", "keys"), [("none", "Ctrl+Shift+O"), ("chess8", "Ctrl+Shift+O"), ("rotate", "Ctrl+V")]
)
def test_an_ambiguous_text_is_settled_from_a_preview(app, file, problem, keys):
    def second(dialog):
        ways = dialog.findChildren(QRadioButton)
        press_button(next(way for way in ways if way.text().startswith("3 × 2")))
        choosing(Button.Ok)(dialog)

    app.open(file, "[[0,0],[0,0],[0,0]]", problem)
    QApplication.clipboard().setText("2 2\n3 4\n5 6\n")
    with app.dialogs(second):
        app.keys(keys)
    app.settle()
    app.keys("Ctrl+A")
    assert app.rows == ["2 2", "3 4", "5 6"]


def test_save_never_overwrites_the_source_around_a_literal(app, tmp_path):
    source = "import os\ngrid = [[0, 1], [1, 1]]\nprint(grid)\n"
    path = app.open(tmp_path / "main.py", source)
    assert "Skipped the text around" in app.notices
    with app.dialogs(naming(path), choosing(Button.Yes)):
        app.keys("I Ctrl+S")
    assert "choose another name" in app.notices
    with app.dialogs(naming(tmp_path / "board.csv")):
        app.keys("Ctrl+S")
    assert path.read_text() == source and (tmp_path / "board.csv").read_text() == "1,0\n0,0\n"


def test_closing_asks_before_work_is_dropped(white, file):
    white.drag((0, 0))
    with white.dialogs(choosing(Button.Cancel), choosing(Button.Cancel)):
        white.keys("Ctrl+W")
        white.activate()
        white.keys("Ctrl+Q")
    assert white.window.isVisible() and white.document.modified
    with white.dialogs(choosing(Button.Save)):
        white.keys("Ctrl+W")
    assert file.read_text() == PAINTED and white.document.path is None


@pytest.mark.parametrize("fault", ["the disk is full", "read-only", "folder does not exist"])
def test_a_failed_save_says_why_and_keeps_the_file_and_the_work(app, tmp_path, monkeypatch, fault):
    folder, text = tmp_path / "work", "2 2\nWW\nWW\n"
    folder.mkdir()
    path = app.open(folder / "board.txt", text)
    app.keys("I")
    with monkeypatch.context() as patch:
        if "full" in fault:
            patch.setattr(os, "fsync", full_disk)
        elif "read" in fault:
            path.chmod(0o444)
        else:
            shutil.rmtree(folder)
        with app.dialogs(choosing(Button.Save)):
            app.keys("Ctrl+Q")
    assert fault in app.notices and app.window.isVisible() and app.document.modified
    assert [each.read_text() for each in folder.glob("*")] == [text] * folder.exists()
    with app.dialogs(naming(tmp_path / "elsewhere.txt")):
        app.answer_notice("Save as…")
    assert (tmp_path / "elsewhere.txt").read_text() == "2 2\nBB\nBB\n"


def test_a_file_changed_on_disk_reloads_or_asks(white, file):
    file.write_text("2 2\nWW\nWB\n")
    wait_until(lambda: white.rows == ["WW", "WB"])
    white.settle()
    assert not white.document.modified
    white.drag((0, 0))
    file.write_text("1 2\nBB\n")
    wait_until(lambda: "changed on disk" in white.notices)
    with white.dialogs(choosing(Button.Cancel)):
        white.keys("Ctrl+S")
    assert white.rows == ["BW", "WB"] and file.read_text() == "1 2\nBB\n"
    white.answer_notice("Reload")
    assert white.rows == ["BB"]
    white.keys("Ctrl+Z")
    assert white.rows == ["BW", "WB"]


@pytest.mark.parametrize(
    ("between", "said"), [("3 2\n1 0 0\n0 0\n", "3:4: this row has 2 cells, but the header says 3"), (None, "is gone")]
)
def test_an_unedited_file_is_followed_past_a_version_that_is_broken_or_gone(app, tmp_path, between, said):
    app.open(path := tmp_path / "7576.txt", "3 2\n1 0 0\n0 -1 0\n")
    path.write_text(between) if between else path.unlink()
    wait_until(lambda: said in app.notices)
    assert app.document.modified
    path.write_text("4 2\n1 0 0 0\n0 0 0 1\n")
    wait_until(lambda: app.rows == ["1000", "0001"] and not app.document.modified)
    assert not app.notices


def test_the_palette_shows_what_is_painted_once_a_reload_has_changed_the_kind_of_cells(app, tmp_path):
    app.open(path := tmp_path / "7576.txt", "3 2\n1 0 0\n0 -1 0\n")
    swatches = app.window.brushes.swatches
    press_button(next(each for each in swatches if each.text() == "-1"))
    path.write_text("4 2\n1 0 0 0\n0 0 0 0\n")
    wait_until(lambda: app.rows == ["1000", "0000"])
    app.drag((1, 1))
    assert [each.text() for each in swatches if each.isChecked()] == [app.rows[1][1]]


def test_dropped_files_open_in_tabs_with_their_own_problem_and_history(white, tmp_path):
    white.drag((0, 0))
    (tmp_path / "paper.TXT").write_text("2\n0 1\n1 1\n")
    white.drop(tmp_path / "paper.TXT")
    white.keys("Ctrl+Z")
    assert (white.workspace.tab.problem.id, white.headline) == ("paper", "1, 3")
    white.keys("Ctrl+Tab")
    assert (white.workspace.tab.problem.id, white.rows[0]) == ("flip", "BWWWWW")


def test_settings_layout_and_recent_files_are_remembered(white, start, file):
    for name in ("theme dark", "count from 0"):
        white.command(name)
    white.window.splitter.setSizes([700, 570])
    white.strike("Ctrl+Q")
    wait_until(white.window.isHidden)
    again = start()
    assert again.window.look.style == white.window.look.style and again.window.side.width() > 500
    again.window.menus.recent.aboutToShow.emit()
    again.window.menus.recent.actions()[0].trigger()
    again.settle()
    assert again.document.path == file


@pytest.mark.parametrize("is_saved", [True, False])
def test_a_file_opens_again_with_its_problem_until_another_program_rewrites_it(start, file, is_saved):
    def problem_tomorrow():
        app.window.settings.sync()
        (again := start()).open(file)
        return again.workspace.tab.problem.id

    app = start()
    app.open(file, "2 3\n110\n011\n", "boj2178")
    if is_saved:
        app.drag((1, 0))
        app.keys("Ctrl+S")
    assert problem_tomorrow() == "boj2178"
    file.write_text("2\n0 1\n1 1\n")
    assert problem_tomorrow() == "paper"
