"""What is judged is what the editor shows, and nothing closes or is marked saved while a part of it is unsaved."""

import shutil
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.problems.catalog import find_problem
from gui.files import recovery
from tests.engine.stress.test_judges_own_ways import KEEPING
from tests.gui.driver import Button, choosing, naming, press_button, wait_until
from tests.gui.pages.working import (
    compare_against,
    open_code,
    page_of,
    paste_code,
    run,
    searched,
    title,
)
from tests.gui.restarting import close, names, paste, started
from tests.oracles.mistakes import OTHER_PROBLEMS, SOLUTIONS

RIGHT = (SOLUTIONS / "paper.py").read_text()


def on_paper(app):
    app.window.opener.open_example(find_problem("paper"))
    app.window.code_holder.page.form.seconds.setValue(1)
    app.settle()
    return app.window.code_holder.page


def type_at_the_end(app, text):
    app.keys("Ctrl+3")
    page_of(app).editor.setFocus()
    app.keys("Ctrl+End")
    QTest.keyClicks(page_of(app).editor, text)


def add_a_query(app, file):
    app.open(file, "1 2 3\n4 5 6\n7 8 9\n", "boj11660")
    queries = app.window.side.inputs.editors["queries"]
    press_button(queries.add)
    app.settle()
    return app.document.board.fields["queries"]


def test_a_check_judges_the_editor_s_text_in_its_file_s_place_and_save_goes_to_that_file(app, tmp_path):
    (tmp_path / "util.py").write_text("extra = ''\n")
    (source := tmp_path / "main.py").write_text("import util\n" + RIGHT)
    check = on_paper(app)
    open_code(app, source)
    type_at_the_end(app, "print(util.extra + '7')")
    assert searched(app) == "Wrong answer"
    type_at_the_end(app, " if False else print()")
    assert not check.searcher.searched.report and not app.notices and title(app) == "Before your edit"
    app.keys("Ctrl+S")
    assert run(app) == "Right on this board"
    type_at_the_end(app, "; print(8)")
    assert searched(app) == run(app) == "Wrong answer"
    type_at_the_end(app, " # last")
    app.keys("Ctrl+S")
    assert source.read_text().endswith("else print(); print(8) # last") and not [*tmp_path.glob("home/pasted/*")]


def test_a_second_paste_asks_nothing_and_is_what_is_judged(app):
    on_paper(app)
    paste_code(app, RIGHT)
    assert run(app) == "Right on this board"
    paste_code(app, "import sys\nprint(0, 0)\n")
    assert not title(app) and run(app) == searched(app) == "Wrong answer"


def test_another_file_goes_into_the_editor_once_the_edits_there_are_settled(app):
    page = on_paper(app)
    type_at_the_end(app, "print(0)")
    for answer, text in ((Button.Cancel, "print(0)"), (Button.Discard, RIGHT)):
        with app.dialogs(naming(SOLUTIONS / "paper.py"), choosing(answer)):
            press_button(page.head.open)
        assert page.editor.toPlainText() == text
    assert run(app) == "Right on this board"


def test_an_edit_during_a_search_ends_it_with_no_verdict(app):
    check = on_paper(app)
    check.form.seconds.setValue(3000)
    paste_code(app, RIGHT)
    app.strike("F5")
    type_at_the_end(app, "1 / 0")
    wait_until(lambda: not check.searcher.running)
    assert not check.searcher.searched.report and "was stopped" in check.card.findings.text()


def test_a_verdict_goes_to_the_tab_that_asked_for_it(app):
    check, own = on_paper(app), app.workspace.tab
    paste_code(app, RIGHT)
    app.strike("F5")
    app.strike("Ctrl+Tab")
    wait_until(lambda: not check.searcher.running)
    assert app.workspace.tab is not own and not title(app)
    app.workspace.show(own)
    assert title(app) == "No failure found"


def test_a_reference_belongs_to_its_problem_and_a_failing_board_comes_back_with_it(start, file, tmp_path):
    app, (slip, sample) = start(), OTHER_PROBLEMS[2]
    app.open(file, sample, "flip")
    open_code(app, slip.write(tmp_path))
    page = compare_against(app, reference := str(SOLUTIONS / slip.source))
    assert searched(app) == "Wrong answer"
    press_button(page.more)
    wait_until(page.form.line.toPlainText)
    failing, line = app.rows, page.form.line.toPlainText()
    assert line.startswith("rows cols; grid") and "..1" in line
    on_paper(app)
    open_code(app, SOLUTIONS / "paper.py")
    assert run(app) == "Right on this board" and not (page.head.against.currentIndex() or page.form.reference.text())
    close(app)
    app = started(start)
    app.keys("Ctrl+Shift+Tab Ctrl+3")
    press_button((page := page_of(app)).more)
    wait_until(page.form.line.toPlainText)
    assert (str(app.document.title), app.rows, page.head.against.currentIndex()) == ("Failing board 1", failing, 1)
    assert (page.form.reference.text(), page.form.line.toPlainText()) == (reference, line)


@pytest.mark.parametrize("closing", ["Ctrl+Q", "Ctrl+W"])
def test_queries_that_a_bare_file_has_no_place_for_are_asked_about_and_saved(app, file, closing):
    queries = add_a_query(app, file)

    def told(dialog):
        assert "no place for: queries" in dialog.text()
        choosing(Button.Save)(dialog)

    with app.dialogs(choosing(Button.Save), told):
        app.strike(closing)
    wait_until(lambda: app.window.isHidden() or app.document.path is None)
    head, *rows = file.read_text().splitlines()
    assert (head, rows[:3], len(rows)) == (f"3 {len(queries)}", ["1 2 3", "4 5 6", "7 8 9"], 3 + len(queries))


def test_a_save_that_leaves_something_out_leaves_the_tab_unsaved(app, file, tmp_path):
    add_a_query(app, file)
    app.keys("Ctrl+S")
    assert app.window.isWindowModified() and "no place for it: queries" in app.notices
    app.answer_notice("Save everything")
    assert not app.window.isWindowModified() and file.read_text().startswith("3 ")
    with app.dialogs(naming(tmp_path / "cells.csv")):
        app.keys("Ctrl+Shift+S")
    app.settle()
    with app.dialogs(choosing(Button.Cancel)):
        app.keys("Ctrl+Q")
    assert app.window.isVisible() and app.window.isWindowModified()


def test_entries_that_go_with_their_cells_are_told_of(app, tmp_path):
    app.open(tmp_path / "boj11660.txt", "3 3\n1 2 3\n4 5 6\n7 8 9\n1 1 1 1\n3 3 3 3\n3 2 3 3\n", "boj11660")
    app.keys("Shift+Down Shift+Right")
    app.command("crop")
    assert "“queries” lost 2 entries" in app.notices and len(app.document.board.fields["queries"]) == 1
    app.keys("Ctrl+Z")
    press_button(app.window.side.inputs.editors["queries"].remove)
    app.settle()
    assert not app.notices


def test_a_paste_is_on_disk_at_every_moment_of_a_start_and_comes_back_once(start, tmp_path, monkeypatch):
    app, home = start(), tmp_path / "home"
    paste(app, "WB\nBW\n")
    close(app)
    go_on, write, moments = threading.Event(), recovery.write_snapshot, []

    def look():
        moments.append(
            shutil.copytree(home, tmp_path / f"killed{len(moments)}", ignore=shutil.ignore_patterns("*.lock"))
        )

    def slowly(*arguments):
        go_on.wait(60)
        write(*arguments)
        if len(moments) == 1:
            look()

    monkeypatch.setattr(recovery, "write_snapshot", slowly)
    app = started(start)
    look()
    go_on.set()
    wait_until(lambda: not any(home.glob("tabs/*")))
    look()
    for killed in moments:
        monkeypatch.setenv("GRIDWRIGHT_HOME", str(killed))
        again = started(start)
        assert (names(again), again.rows, len(moments)) == (["Pasted board 1"], ["WB", "BW"], 3)


@pytest.mark.parametrize(
    ("name", "start_of_it", "encoding"),
    [("a.py", "# coding: cp949\r\n", "cp949"), ("a.py", "\ufeff", "utf-8"), ("a.cpp", "\ufeff", "utf-16-le")],
)
def test_a_source_is_saved_in_the_encoding_that_it_was_read_in(app, tmp_path, name, start_of_it, encoding):
    (source := tmp_path / name).write_bytes((text := start_of_it + "# 똠방각하\r\n").encode(encoding))
    assert "똠방각하" in open_code(app, source).editor.toPlainText() and not app.notices
    type_at_the_end(app, "x")
    app.keys("Ctrl+S")
    assert source.read_bytes() == f"{text}x".encode(encoding)


def test_a_source_that_is_not_utf8_is_read_as_cp949_when_the_user_says_so(start, tmp_path):
    app, text = start(), "// 하나\nint a;\n// 두울\n"
    (source := tmp_path / "a.c").write_bytes(text.encode("cp949"))
    assert "�" in open_code(app, source).editor.toPlainText() and "not UTF-8" in app.notices
    type_at_the_end(app, "int b;")
    app.answer_notice("Read it as CP949")
    assert page_of(app).editor.toPlainText() == text + "int b;"
    press_button(page_of(app).head.save)
    assert source.read_bytes() == (saved := f"{text}int b;".encode("cp949"))
    close(app)
    app = started(start)
    app.keys("Ctrl+3")
    assert page_of(app).editor.toPlainText() == text + "int b;" and not app.notices
    page_of(app).editor.insertPlainText("// 😀\n")
    press_button(page_of(app).head.save)
    assert "a.c:1: CP949 has no '😀'" in app.notices and source.read_bytes() == saved
    app.answer_notice("Save as UTF-8")
    assert source.read_bytes() == f"// 😀\n{text}int b;".encode()


def test_a_source_that_is_deleted_outside_is_told_of_and_written_again(app, tmp_path):
    (source := tmp_path / "a.py").write_text("print(1)\n")
    editor = open_code(app, source).editor
    source.unlink()
    wait_until(lambda: "gone from the disk" in app.notices)
    with app.dialogs(choosing(Button.Cancel)):
        app.window.close()
    editor.setFocus()
    app.keys("Ctrl+S")
    assert source.read_text() == "print(1)\n" and not app.notices


def test_code_that_is_typed_while_closing_saves_a_board_is_asked_about(white, file):
    go_on = threading.Event()
    white.drag((0, 0))
    white.keys("Ctrl+3")
    white.workspace.run("", lambda: go_on.wait(60), lambda _: None)
    with white.dialogs(choosing(Button.Save)):
        white.strike("Ctrl+Q")
    QTest.keyClicks(page_of(white).editor, "print(1)")
    with white.dialogs(choosing(Button.Cancel)):
        go_on.set()
    assert white.window.isVisible() and file.read_text().startswith("4 6\nB")


def test_save_is_the_code_s_wherever_the_focus_is_and_no_board_is_saved_over_it(app, tmp_path):
    (source := tmp_path / "a.py").write_text("print(1)\n")
    open_code(app, source)
    type_at_the_end(app, "x = 2")
    assert page_of(app).head.save.isVisible()
    app.canvas.setFocus()
    app.keys("Ctrl+S")
    assert source.read_text() == "print(1)\nx = 2" and not page_of(app).head.save.isVisible()
    with app.dialogs(naming(source), choosing(Button.Yes)):
        app.keys("Ctrl+S")
    assert source.read_text() == "print(1)\nx = 2" and "this file is your code" in app.notices


def test_a_reload_of_the_source_can_be_undone(app, tmp_path):
    (source := tmp_path / "a.py").write_text("print(1)\n")
    editor = open_code(app, source).editor
    type_at_the_end(app, "x = 2")
    source.write_text("stale\n")
    wait_until(lambda: "changed on disk" in app.notices)
    app.answer_notice("Take the file's")
    editor.setFocus()
    app.keys("Ctrl+Z")
    assert page_of(app).keeper.code.text == editor.toPlainText() == "print(1)\nx = 2"


def test_a_failing_input_of_two_calls_is_run_as_a_whole(app):
    app.window.opener.open_example(find_problem("leetcode221"))
    paste_code(app, KEEPING["a.py"])
    assert searched(app) == "Wrong answer"
    assert run(app) == "Wrong answer"


def test_a_comparison_s_pass_is_never_shown_as_the_problem_s(app, tmp_path):
    check, source = on_paper(app), tmp_path / "a.py"
    source.write_text("print(0)")
    open_code(app, source)
    compare_against(app, source)
    assert searched(app) == "No failure found"
    check.form.reference.setText(f'"{source}"')
    assert not check.searcher.searched.report
    app.strike("F5")
    QTest.keyClick(check.head.against, Qt.Key.Key_Up)
    wait_until(lambda: not check.searcher.running)
    assert not check.searcher.searched.report and "was stopped" in check.card.findings.text()


@pytest.mark.parametrize("as_a_command", [False, True])
def test_a_verdict_goes_when_a_file_that_the_program_uses_changes(app, tmp_path, as_a_command):
    (helper := tmp_path / "util.py").write_text("print(0)")
    (source := tmp_path / "main.py").write_text("import sys, util\n")
    check = on_paper(app)
    open_code(app, source).form.command.setText(f'"{sys.executable}" "{helper}"' * as_a_command)
    assert searched(app) == "Wrong answer"
    helper.write_text(RIGHT)
    wait_until(lambda: not check.searcher.searched.report)


def test_fields_that_nothing_here_can_hold_can_still_be_given_up(app, file):
    add_a_query(app, file)
    app.window.side.choose(find_problem("boj1520"))
    app.keys("Ctrl+S")
    with app.dialogs(choosing(Button.Discard)):
        app.keys("Ctrl+W")
    assert app.document.path is None
