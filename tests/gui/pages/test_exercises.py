"""Exercises and their tests, worked by mouse and keys."""

import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit, QPushButton

from tests.conftest import full_disk
from tests.gui.driver import LEFT, Button, choosing, filling, press_button, wait_until
from tests.gui.pages.working import compare_against, open_code, page_of, paste_code, pick, ran, run, searched, title
from tests.gui.restarting import close, names, started

pytestmark = pytest.mark.slow

COUNTS = "n, m = map(int, input().split())\nprint(sum(input().count('#') for _ in range(n)))\n"
SKIPS_A_ROW = COUNTS.replace("range(n)", "range(min(n, 2))")
STONES = ("2 3\n#..\n##.", 3), ("3 2\n#.\n..\n##", 3)


def page_with(*examples, title="99001번\n"):
    parts = (f"예제 입력 {n}\n{given}\n예제 출력 {n}\n{output}\n" for n, (given, output) in enumerate(examples, 1))
    return title + "".join(parts)


def paste(app, text, keys="Ctrl+V"):
    QApplication.clipboard().setText(text)
    app.keys(keys)
    return page_of(app)


def rows(app):
    tree = page_of(app).tests.rows
    items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return [" ".join(filter(None, map(item.text, range(4)))) for item in items]


def judged(app):
    """Wait for the tests and for the present input, and return the list's rows."""
    wait_until(lambda: not page_of(app).suite.running)
    app.settle()
    ran(app)
    return rows(app)


def run_tests(app):
    press_button(page_of(app).run)
    return judged(app)


def choose(app, row):
    tree = page_of(app).tests.rows
    tree.scrollToItem(item := tree.topLevelItem(row))
    QTest.mouseClick(tree.viewport(), LEFT, pos=tree.visualItemRect(item).center())
    app.settle()


def from_the_menu(app, words):
    next(each for each in page_of(app).tests.menu.actions() if each.text() == words).trigger()
    app.settle()


def typing(expected=None, name=None, given=None):
    def reply(dialog):
        fields = dialog.findChild(QLineEdit), *dialog.findChildren(QPlainTextEdit)[:2]
        for field, text in zip(fields, (name, given, expected), strict=True):
            if text is not None:
                field.selectAll()
                QTest.keyClick(field, Qt.Key.Key_Delete)
                QTest.keyClicks(field, text)
        choosing(Button.Ok)(dialog)

    return reply


def listed(app):
    app.strike("Ctrl+P")
    items = app.window.side.picker.list.items
    texts = [items.item(at).text() for at in range(items.count())]
    QTest.keyClick(app.window.side.picker.list, Qt.Key.Key_Escape)
    app.activate()
    return [" ".join(each.split()) for each in texts[1 : texts.index("Chessboards and flips")]]


@pytest.fixture
def library(tmp_path):
    return tmp_path / "home" / "exercises"


@pytest.fixture
def stones(app, tmp_path):
    """Two pasted examples, and a program that is wrong on the second."""
    paste(app, page_with(*STONES))
    (source := tmp_path / "stones.py").write_text(SKIPS_A_ROW)
    open_code(app, source)
    return source


def test_a_user_who_only_paints_and_looks_around_gets_no_exercise(app, library):
    app.drag((0, 0))
    paste(app, "2\n0 1\n1 1\n", "Ctrl+Shift+O Ctrl+3 Ctrl+1")
    assert listed(app) == [] and not library.exists() and not app.notices


def test_pasted_examples_are_run_and_again_on_a_save_and_are_all_there_tomorrow(start, app, stones, library):
    assert (names(app), app.rows, page_of(app).run.text()) == (["BOJ 99001"], ["#..", "##."], "Run the tests")
    assert run_tests(app) == ["✓ sample 1 2 × 3", "✗ sample 2 3 × 2 1, not 3"]
    assert (app.rows, title(app), page_of(app).tests.score.text()) == (
        ["#.", "..", "##"],
        "Wrong answer",
        "1 of 2 pass",
    )
    assert listed(app) == ["· BOJ 99001 1 of 2 pass"]
    stones.write_text(COUNTS)
    wait_until(lambda: page_of(app).tests.score.text() == "2 of 2 pass")
    assert (library / "BOJ 99001" / "test" / "sample-2.in").read_bytes() == b"3 2\n#.\n..\n##\n"
    close(app)
    app = started(start)
    app.keys("Ctrl+3")
    assert (names(app), listed(app), page_of(app).editor.toPlainText()) == (["BOJ 99001"], ["✓ BOJ 99001"], COUNTS)
    assert page_of(app).tests.score.text() == "2 of 2 passed last time" and not page_of(app).runner.live
    stones.write_text(COUNTS + "\n")
    wait_until(lambda: page_of(app).tests.score.text() == "2 of 2 pass")
    assert ran(app) == ("3", "3") and "the test's" in page_of(app).card.remarks.text()
    app.keys("Ctrl+W")
    pick(app, "99001")
    assert (names(app), app.rows) == (["BOJ 99001"], ["#..", "##."])


def test_an_edited_copy_has_no_expected_output_until_one_is_typed_and_the_test_keeps_its_own(app, stones):
    run_tests(app)
    choose(app, 0)
    assert ran(app) == ("3", "3") and page_of(app).runner.replay
    app.drag((0, 2))
    assert (ran(app), title(app)) == (("4", ""), "It ran")
    choose(app, 0)
    assert (len(app.workspace.tabs), ran(app)) == (2, ("3", "3"))
    app.workspace.show(app.workspace.tabs[0])
    run(app)
    with app.dialogs(typing("5")):
        press_button(page_of(app).card.type_expected)
    assert judged(app)[0] == "✗ own 1 2 × 3 4, not 5" and ran(app) == ("4", "5") and not app.document.modified


def test_a_test_is_renamed_changed_deleted_and_brought_back(app, stones, library):
    run_tests(app)
    with app.dialogs(typing(name="tall")):
        press_button(page_of(app).tests.edit)
    assert judged(app)[1] == "✗ tall 3 × 2 1, not 3"
    with app.dialogs(typing("1")):
        QTest.keyClick(page_of(app).tests.rows, Qt.Key.Key_F2)
    assert judged(app)[1] == "✓ tall 3 × 2"
    page_of(app).tests.rows.setFocus()
    app.keys("Del")
    assert (rows(app), app.rows, len(app.workspace.tabs)) == (["✓ sample 1 2 × 3"], ["#..", "##."], 1)
    app.answer_notice("Undo")
    assert (
        judged(app)[1] == "✓ tall 3 × 2" and (library / "BOJ 99001" / "test" / "tall.out").read_text("utf-8") == "1\n"
    )


def test_prose_after_an_output_is_shown_and_can_be_put_back(app):
    paste(app, page_with(("1 1\n#", "1\nIt is the only one.")))
    assert "It is the only one." in app.notices and app.workspace.tab.test.expected == "1\n"

    def put_back(dialog):
        press_button(next(each for each in dialog.findChildren(QPushButton) if "part of the output" in each.text()))
        choosing(Button.Ok)(dialog)

    with app.dialogs(put_back):
        app.answer_notice("Correct…")
    app.settle()
    assert app.workspace.tab.test.expected == "1\nIt is the only one.\n"


def test_a_failing_board_becomes_a_test_and_a_search_begins_with_the_samples(app, stones, tmp_path):
    (reference := tmp_path / "right.py").write_text(COUNTS)
    page = compare_against(app, reference)
    assert searched(app) == "Wrong answer" and rows(app)[2].endswith("0, not 1")
    found = app.workspace.tab.test
    page.form.seed.setValue(5)
    assert searched(app) == "Wrong answer" and page.searcher.searched.report.failed_test == "sample 2"
    assert rows(app)[1].startswith("✗ sample 2")
    assert len(rows(app)) == 3 and (found.text, found.expected) == ("3 2\n..\n..\n.#\n", "1\n")
    assert run_tests(app)[2] == "✗ found 1 3 × 2 0, not 1"


@pytest.mark.parametrize("together", [True, False])
def test_swea_s_two_files_are_dropped_and_the_failing_case_is_shown_alone(app, tmp_path, together):
    (given := tmp_path / "input.txt").write_bytes(
        b"3\r\n2 2\r\n1 2\r\n0 0\r\n2 2\r\n3 4\r\n5 6\r\n2 2\r\n7 8\r\n0 0\r\n"
    )
    (output := tmp_path / "output.txt").write_text("#1 3\n#2 18\n#3 15\n")
    app.drop(given, output) if together else (app.keys("Ctrl+3"), app.drop(given), app.drop(output))
    source = "total = 0\nfor t in range(int(input())):\n    input()\n    total += sum(map(int, (input() + ' ' + input()).split()))\n"
    page = paste_code(app, source + "    print(f'#{t + 1}', total)\n")
    (row,) = run_tests(app)
    assert row.endswith("3 cases case #2") and (app.document.case, app.rows) == (1, ["3 4", "5 6"])
    assert (ran(app), title(app)) == (
        ("#2 21", "#2 18"),
        "Wrong answer",
    ) and "passes alone" in page.card.findings.text()
    press_button(page.earlier_cases)
    assert ran(app) == ("#1 18", "#1 18")
    paste_code(app, source + "    print(f'#{t + 1}', min(total, 10))\n")
    run_tests(app)
    assert ran(app) == ("#1 10", "#1 18") and "case #2 of the test, given alone" in page.card.findings.text()


@pytest.mark.parametrize("given", ["3 3\n1 2 3\n4 5 6\n7 8 9", "3"])
def test_the_wrong_cells_of_a_grid_are_crossed_whatever_the_input_is(app, given):
    paste(app, page_with((given, "1 2 3\n4 0 6\n7 8 9")))
    page = paste_code(app, "input()\na = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]\na[2][2] = 9\nfor row in a: print(*row)\n")
    run_tests(app)
    assert app.solver.scene.overlay.marks[0].grid.tolist() == [[False] * 3, [False, True, False], [False] * 3]
    press_button(page.strip.wrong_cells)
    app.settle()
    assert app.solver.display.options.replay


def test_an_input_that_is_no_board_is_edited_as_text_and_its_tables_are_drawn(start):
    app = start(size=(1024, 640))
    page = paste(app, page_with(("3 2 2\n1 2 3\n4 5 6\n7 8 9\n1 1 1", 48)))
    source = "m, n, h = map(int, input().split())\nbox = [[[*map(int, input().split())] for _ in range(n)] for _ in range(h)]\n"
    paste_code(
        app,
        source + "box[1][1][2] += 0\nprint(sum(box[k][i][j] for k in range(h) for i in range(n) for j in range(m)))\n",
    )
    assert run_tests(app) == ["✓ sample 1 text"] and page.text_input.editor.toPlainText().startswith("3 2 2\n")
    assert (app.solver.scene.board.shape, page.strip.layer.count()) == ((2, 3), 2)
    app.drag((0, 0))
    app.keys("I Ctrl+1")
    assert page.isVisible() and not app.document.modified and app.window.size().toTuple() == (1024, 640)
    page.text_input.editor.setFocus()
    app.keys("Ctrl+End Backspace 0")
    assert (ran(app), title(app)) == (("57", ""), "It ran")
    close(app)
    app = started(start)
    assert page_of(app).text_input.editor.toPlainText().endswith("1 1 10")
    with app.dialogs(choosing(Button.Save)):
        app.keys("Ctrl+W")
    pick(app, "99001")
    wait_until(lambda: rows(app) == ["· own 1 text", "✓ sample 1 text"])


@pytest.mark.parametrize("as_a_test", [False, True])
def test_boards_in_one_argument_are_one_call(app, file, as_a_test):
    text = '[["PO", "OX"], ["PP", "OO"]]'
    paste(app, f"places\tresult\n{text}\t[1, 2]\n") if as_a_test else app.open(file, text, "none")
    paste_code(app, "def solution(places):\n    return [room[0].count('P') * len(room[0][0]) for room in places]\n")
    app.keys("F6")
    assert ran(app)[0] == "[1,2]"


def test_no_failing_board_is_sought_for_inputs_that_are_no_boards(app):
    paste(app, page_with(("3 2 2\n1 2 3\n4 5 6\n7 8 9\n1 1 1", 1)))
    page = paste_code(app, "m, n, h = input().split()\nprint(1)\n")
    compare_against(app, "python -c print(1)")
    searched(app)
    assert "No test is a board" in page.card.findings.text() and len(rows(app)) == 1


def test_the_other_pages_fit_a_small_screen_beside_an_exercise(start):
    app = start(size=(1024, 640))
    paste(app, page_with(*((f"4 2 0 0 3\n0 2\n3 4\n5 6\n7 {n}\n4 4 1", n) for n in range(2, 7))))
    paste_code(app, "input()\nprint(2)\n")
    run_tests(app)
    for keys in ("Ctrl+1", "Ctrl+2", "Ctrl+3"):
        app.keys(keys)
        assert app.window.minimumSizeHint().height() <= 640


def test_a_text_that_opens_as_no_board_can_be_used_as_a_test(app):
    paste(app, "5\n1 2 3 4 5\n")
    app.answer_notice("Use it as a test")
    paste_code(app, "input()\nprint(len(input()))\n")
    assert run_tests(app) == ["? own 1 text nothing to compare with"] and ran(app)[0] == "9"


@pytest.mark.parametrize(
    ("printed", "expected", "offer"), [("Yes", "YES", "Ignore"), ("0.3333333", "0.33333333", "1e-06")]
)
def test_the_only_difference_is_offered_and_allowed_in_that_exercise_alone(app, printed, expected, offer):
    for name in ("99001번\n", "99002번\n"):
        paste(app, page_with((STONES[0][0], expected), title=name).replace("#..", "#" + name[4] * 2), "Ctrl+Shift+O")
        page = paste_code(app, f"input()\nprint('{printed}')\n")
        assert run_tests(app)[0].startswith("✗") and offer in page.card.allow.text()
        press_button(page.card.allow)
        assert judged(app)[0].startswith("✓") and title(app) == "Right on this board"


def test_each_exercise_keeps_its_own_code_and_set_up_and_its_unsaved_edits_are_asked_about(app, stones):
    page = compare_against(app, "right.py")
    page.form.time_limit.setValue(7)
    QTest.keyClicks(page.editor, "# mine")
    pick(app, "눈사람")
    assert (names(app), app.window.side.picker.currentText()) == (["BOJ 99001", "눈사람"], "눈사람 · my exercise")
    assert (page.editor.toPlainText(), page.form.reference.text(), page.form.time_limit.value(), rows(app)) == (
        "",
        "",
        0,
        [],
    )
    paste(app, page_with(("1 1\n#", 1), title=""))
    assert (names(app), len(rows(app))) == (["BOJ 99001", "눈사람"], 1)

    def about_the_first(dialog):
        assert "stones.py" in dialog.text() and page.editor.toPlainText().startswith("# mine")
        choosing(Button.Cancel)(dialog)

    with app.dialogs(about_the_first):
        app.window.close()
    assert page.editor.toPlainText() == ""
    app.keys("Ctrl+Tab")
    assert (page.form.reference.text(), page.form.time_limit.value(), len(rows(app))) == ("right.py", 7, 2)


def test_examples_go_to_a_built_in_problem_only_if_it_gives_their_outputs(app):
    app.choose("boj2178")
    paste(app, page_with(("2 3\n110\n011", 4), title=""), "Ctrl+Shift+O")
    assert (names(app)[-1], app.workspace.tab.problem.id) == ("BOJ 2178", "boj2178")
    paste(app, page_with(("2 3\n111\n011", 5), title=""), "Ctrl+Shift+O")
    assert app.workspace.tab.problem.id == "none" and len(listed(app)) == 2


def test_code_that_was_brought_before_its_problem_was_chosen_is_one_click_away(app, file):
    app.open(file, "2 3\n110\n011\n", "none")
    page = paste_code(app, "input()\nprint(4)\n")
    app.choose("boj2178")
    assert page.editor.toPlainText() == ""
    press_button(page.carry)
    assert run(app) == "Right on this board" and "the problem's" in page.card.remarks.text() and len(listed(app)) == 1


def test_a_tab_is_renamed_and_its_exercise_s_folder_and_code_follow(start, app, library, file):
    paste(app, page_with(*STONES, title=""))
    paste_code(app, COUNTS)
    bar = app.window.tabs.bar
    with app.dialogs(filling("a/b: stones")):
        QTest.mouseDClick(bar, LEFT, pos=bar.tabRect(0).center())
    assert [each.name for each in library.iterdir()] == ["a b stones"] and run_tests(app)[1].startswith("✓")
    app.open(file, "WB\n")
    with app.dialogs(filling("mine")):
        app.command("rename")
    close(app)
    assert names(started(start)) == ["a/b: stones", "mine"] and not app.notices


def test_a_handed_out_folder_runs_nothing_until_its_programs_have_been_shown(app, tmp_path):
    (folder := tmp_path / "homework").mkdir()
    marking = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    files = {"1.in": "1 1\n#\n", "mine.py": marking + COUNTS, "right.py": marking + COUNTS + "# the teacher's\n"}
    for name, text in (files | {"exercise.toml": 'solution = "mine.py"\nreference = "right.py"\n'}).items():
        (folder / name).write_text(text, "utf-8")
    app.drop(folder)
    choose(app, 0)

    def look(answer):
        def reply(dialog):
            assert any("the teacher's" in each.toPlainText() for each in dialog.findChildren(QPlainTextEdit))
            choosing(answer)(dialog)

        return reply

    for keys in ("F5", "F6"):
        with app.dialogs(look(Button.Cancel)):
            app.keys(keys)
    assert not (tmp_path / "ran").exists() and len([*folder.iterdir()]) == 4 and listed(app) == ["· homework"]
    with app.dialogs(look(Button.Ok)):
        app.keys("F6")
    assert judged(app)[0].startswith("✓") and "the reference's" in page_of(app).card.remarks.text()
    (folder / "exercise.toml").write_text('solution = "mine.py"\nreference = "other.py"\n')
    wait_until(lambda: page_of(app).form.reference.text() == "other.py")
    assert not page_of(app).runner.live


def test_a_broken_set_up_is_named_and_kept_and_changes_wait_for_its_mending(app, stones, library):
    run_tests(app)
    app.workspace.library.store()
    whole = (setup := library / "BOJ 99001" / "exercise.toml").read_text("utf-8")
    setup.write_text(broken := whole + "tolerance = 1e\n", "utf-8")
    wait_until(lambda: "exercise.toml:6" in app.notices)
    page_of(app).form.time_limit.setValue(9)
    app.keys("F6")
    app.workspace.library.store()
    assert setup.read_text("utf-8") == broken and not page_of(app).runner.live
    setup.write_text(whole + "tolerance = 1e-3  # mended\n", "utf-8")
    wait_until(lambda: "time_limit = 9" in setup.read_text("utf-8"))
    assert "# mended" in setup.read_text("utf-8") and page_of(app).form.tolerance.text() == "0.001"


def test_two_copies_see_each_other_s_tests_and_keep_each_other_s_settings(start, app, stones):
    app.workspace.library.store()
    other = start()
    pick(other, "99001")
    page_of(other).form.crlf.setChecked(True)
    page_of(app).form.time_limit.setValue(9)
    for each, text in ((app, "1"), (other, "2")):
        each.activate()
        with each.dialogs(typing(text, given=text)):
            from_the_menu(each, "Type a test…")
    for each in (app, other):
        form = page_of(each).form
        wait_until(lambda: len(rows(each)) == 4 and form.crlf.isChecked() and form.time_limit.value() == 9)  # noqa: B023
    assert "changed outside this window" in app.notices + other.notices


def test_a_full_disk_is_told_of_and_loses_neither_examples_nor_code(app, library, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        paste(app, page_with(*STONES))
        assert "tests were not saved" in app.notices and "the disk is full" in app.notices
    app.answer_notice("Try again")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        paste_code(app, COUNTS)
        assert "Not saved" in app.notices and [each[0] for each in run_tests(app)] == ["✓", "✓"]
        wait_until(lambda: "No recovery copy" in app.notices)
    app.keys("Ctrl+S")
    assert (library / "BOJ 99001" / "solution.py").read_text("utf-8") == COUNTS
    wait_until(
        lambda: "AC" in (library / "BOJ 99001" / "exercise.toml").read_text("utf-8") and "full" not in app.notices
    )


def test_the_library_can_move_and_forgets_nothing(start, app, stones, tmp_path):
    app.workspace.library.move_to(tmp_path / "elsewhere")
    pick(app, "second")
    close(app)
    assert (tmp_path / "elsewhere" / "second" / "exercise.toml").exists()
    assert sorted(listed(started(start))) == ["· BOJ 99001", "· second"]


def test_another_problem_with_the_same_input_gets_its_own_exercise_and_a_rival_output_is_shown(app):
    paste(app, page_with(*STONES))
    paste(app, page_with((STONES[0][0], 9), title=""))
    assert len(listed(app)) == 2 and app.workspace.tab.test.expected == "9\n"
    paste(app, page_with((STONES[0][0], 8)))
    assert (str(app.document.title), app.workspace.tab.test.expected) == ("BOJ 99001", "3\n") and "'8'" in app.notices

    def take(dialog):
        press_button(next(each for each in dialog.findChildren(QPushButton) if each.text() == "Take this output"))
        choosing(Button.Ok)(dialog)

    with app.dialogs(take):
        app.answer_notice("Correct…")
    app.settle()
    assert app.workspace.tab.test.expected == "8\n"


def test_a_typed_test_never_replaces_another_s_output(app):
    paste(app, page_with(("7", 1)))

    def refused(dialog):
        typing("2", "mine", "7")(dialog)
        assert any("sample 1 has this input" in each.text() for each in dialog.findChildren(QLabel))
        dialog.reject()

    with app.dialogs(refused):
        from_the_menu(app, "Type a test…")
    assert [each.expected for each in app.workspace.tab.exercise.tests] == ["1\n"]


@pytest.mark.parametrize("role", ["command", "reference"])
def test_the_marks_follow_a_script_in_the_exercise_s_folder(app, library, role):
    page = paste(app, page_with(STONES[0]))
    paste_code(app, COUNTS)
    (library / "BOJ 99001" / "test" / "own-1.in").write_text("1 1\n#\n")
    (script := library / "BOJ 99001" / "script.py").write_text(COUNTS)
    page.form.reference.setText("script.py" if role == "reference" else "solution.py")
    page.form.command.setText("python script.py" * (role == "command"))
    assert [each[0] for each in run_tests(app)] == ["✓", "✓"]
    script.write_text("print(3)\n")
    wait_until(lambda: page.tests.score.text() == "1 of 2 pass")


def test_a_source_in_the_folder_of_an_exercise_that_it_names_stays_open(app, library):
    paste(app, page_with(*STONES, title=""))
    (source := next(library.iterdir()) / "stones.py").write_text(COUNTS)
    page = open_code(app, source)
    assert run_tests(app)[1].startswith("✓") and page.keeper.code.path == library / "stones" / "stones.py"
    assert not page.keeper.code.modified


def test_code_is_taken_along_only_once_it_has_been_shown_and_its_tests_stay_behind(app, tmp_path):
    (folder := tmp_path / "homework").mkdir()
    for name, text in {"1.in": "1", "1.out": "1", "exercise.toml": 'command = "python -c print(4)"'}.items():
        (folder / name).write_text(text)
    app.drop(folder)
    pick(app, "boj2178")
    for answer, command in ((Button.Cancel, ""), (Button.Ok, "python -c print(4)")):
        with app.dialogs(choosing(answer)):
            press_button(page_of(app).carry)
        assert (page_of(app).form.command.text(), rows(app)) == (command, [])


def test_the_first_change_to_a_bare_folder_keeps_a_set_up_that_has_just_been_written(app, tmp_path):
    (folder := tmp_path / "homework").mkdir()
    (folder / "1.in").write_text("1")
    app.drop(folder)
    (folder / "exercise.toml").write_text("tolerance = 0.5\n")
    page_of(app).form.crlf.setChecked(True)
    app.workspace.library.store()
    assert {"tolerance = 0.5", "crlf = true"} <= set((folder / "exercise.toml").read_text("utf-8").splitlines())
