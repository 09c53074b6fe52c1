import json
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.problems.catalog import find_problem
from tests.gui.driver import Button, choosing, wait_until
from tests.gui.restarting import close, names, paste, started


def test_the_first_screen_invites_a_paste_and_opens_it_as_a_board(app):
    assert app.window.caption.text().startswith("Paint on the board, or paste a sample")
    assert "(BOJ 1018)" in app.window.side.picker.currentText()
    QApplication.clipboard().setText("2\n0 1\n1 1\n")
    app.keys("Ctrl+V")
    assert (names(app), app.headline) == (["Pasted board 1"], "1, 3")


def test_files_examples_and_unsaved_pastes_come_back_as_they_were(start, file):
    app = start()
    app.open(file, "2\n2\nWB\nBB\n2\nWW\nWB\n")
    app.keys("]")
    paste(app, "3 2 7\n011\n100\n")
    app.drag((0, 0))
    paste(app, "[[1,2],[3,4]]")
    QTest.keyClick(app.window.side.fields["direction"], Qt.Key.Key_Down)
    app.window.opener.open_example(find_problem("paper"), small=True)
    app.keys("Ctrl+Shift+Tab Ctrl+Shift+Tab")

    def state(app):
        tabs = app.workspace.tabs
        boards = [(tab.document.board.cells.tolist(), tab.document.board.fields, tab.document.modified) for tab in tabs]
        return names(app), boards, [(tab.problem, tab.settings) for tab in tabs], tabs.index(app.workspace.tab)

    before = state(app)
    assert before[0] == [file.name, "Pasted board 1", "Pasted board 2", "paper small example"]
    for _ in range(2):
        close(app)
        app = started(start)
        assert state(app) == before and not app.notices
    assert names(started(start)) == ["chess8 example"]


def test_a_file_comes_back_by_the_form_that_it_was_given_and_a_lost_one_is_named(start, file, tmp_path):
    app = start()
    app.open(tmp_path / "lost.txt", "WB\n")
    file.write_text("2\n2 3\n0 1 1\n1 0 0\n")
    app.open(file)

    def give(dialog):
        dialog.focusWidget().selectAll()
        QTest.keyClicks(dialog.focusWidget(), "jumps; rows cols; grid")
        choosing(Button.Ok)(dialog)

    with app.dialogs(give):
        app.answer_notice("Give its form…")
    app.settle()
    close(app)
    (tmp_path / "lost.txt").unlink()
    app = started(start, file)
    assert (names(app), app.document.board.fields) == ([file.name], {"jumps": 2})
    assert "lost.txt" in app.notices


def test_a_paste_that_cannot_be_kept_is_asked_about(app, tmp_path):
    (tmp_path / "home" / "tabs").write_text("in the way")
    paste(app, "WB\nBW\n")
    app.drag((0, 0))
    with app.dialogs(choosing(Button.Cancel)):
        app.keys("Ctrl+Q")
    assert app.window.isVisible() and app.rows == ["BB", "BW"]


@pytest.mark.parametrize("damage", ["list", "snapshot", "newer"])
def test_what_cannot_be_reopened_is_never_deleted(start, tmp_path, damage):
    app = start()
    paste(app, "WB\nBW\n")
    close(app)
    (listing,) = tmp_path.glob("home/tabs/*/tabs.json")
    spoilt = listing.with_name("1.recovery") if damage == "snapshot" else listing
    spoilt.write_text(json.dumps({"version": 2}) if damage == "newer" else "{")
    app = started(start)
    assert ("set aside" in app.notices) == (damage != "newer") and list(tmp_path.glob("home/*/*/1.recovery"))


def test_the_code_page_s_set_up_comes_back(start):
    app = start()
    app.keys("Ctrl+3")
    page = app.window.code_holder.page
    QTest.keyClick(page.head.against, Qt.Key.Key_Down)
    form = page.form
    for field, text in (
        (form.command, "./mine"),
        (form.validator, "a, b.py"),
        (form.line, "side; grid"),
        (form.seed, "7"),
    ):
        assert field.isVisible()
        field.selectAll()
        QTest.keyClicks(field, text)
    close(app)
    page = started(start).window.code_holder.page
    form = page.form
    texts = form.command.text(), form.validator.text(), form.line.toPlainText(), form.seed.text()
    assert texts == ("./mine", "a, b.py", "side; grid", "7")
    assert page.head.against.currentIndex() == 1 and page.more.text().startswith("More (3 set)")


def test_pastes_keep_their_names_and_their_state_through_a_crash(start, tmp_path):
    app = start()
    for text in ("WB\n", "BB\n", "BW\n"):
        paste(app, text)
    app.drag((0, 0))
    app.keys("Ctrl+Tab Ctrl+W")
    app.window.recovery.store()
    wait_until(lambda: not app.window.recovery.worker.running)
    (folder,) = tmp_path.glob("home/recovery/*/")
    shutil.copytree(folder, folder.with_name("crashed"))
    states = {str(tab.document.title): tab.document.modified for tab in started(start).workspace.tabs}
    assert states == {"Pasted board 2": False, "Pasted board 3": True}


def test_an_exercise_comes_back_on_the_code_page_unless_a_file_is_asked_for(start, file):
    app = start()
    paste(app, "Sample Input 1\n2 3\n#..\n..#\nSample Output 1\n77\n")
    wait_until(app.window.code_holder.isVisible)
    close(app)
    app = started(start)
    assert app.window.code_holder.isVisible() and app.workspace.tab.test
    close(app)
    file.write_text("2 2\nWB\nBB\n")
    assert started(start, file).window.answer.isVisible()
