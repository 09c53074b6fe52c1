"""A case's fields in the window: the panel, dragging on the board, forms, the palette, and the problems on offer."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QRadioButton

from engine.forms.form_text import form_line
from engine.problems.catalog import NO_PROBLEM
from engine.problems.loading import load_problem
from tests.conftest import EXAMPLES
from tests.gui.driver import LEFT, Button, choosing, press_button, wait_until
from tests.gui.pages.working import open_code, searched
from tests.oracles.mistakes import SOLUTIONS
from tests.oracles.shapes import SHAPES

ROBOT = "3 4\n0 2 3\n....\n.#..\n....\n"
QUERIES = "3 2\n1 2 3\n4 5 6\n7 8 9\n1 1 2 2\n3 2 3 3\n"
ERRANDS = EXAMPLES / "errands.py"


def saved(app):
    app.canvas.setFocus()
    app.keys("Ctrl+S")
    return app.document.path.read_text()


def typing(text, then=None):
    def reply(dialog):
        line = dialog.findChildren(QLineEdit)[-1]
        line.selectAll()
        QTest.keyClicks(line, text)
        if then:
            then(dialog)
        QTest.keyClick(line, Qt.Key.Key_Return)

    return reply


def test_a_number_is_edited_saved_and_undone(app, file):
    app.open(file, ROBOT)
    QTest.keyClick(app.window.side.inputs.editors["a"].boxes[0], Qt.Key.Key_Down)
    assert saved(app) == ROBOT.replace("0 2 3", "0 2 2")
    app.keys("Ctrl+Z")
    assert (app.window.side.inputs.editors["a"].boxes[0].value(), saved(app)) == (3, ROBOT)


def test_a_place_is_dragged_and_follows_a_rotation_and_a_click_on_it_paints(app, file):
    app.open(file, ROBOT)
    app.drag((0, 2), (1, 2), (2, 3))
    assert saved(app) == ROBOT.replace("0 2 3", "2 3 3")
    assert [box.value() for box in app.window.side.inputs.editors["point"].boxes] == [2, 3]
    app.drag((2, 3))
    app.keys(">")
    assert saved(app) == "4 3\n3 0 3\n...\n.#.\n...\n#..\n"


def test_a_rectangle_moves_and_resizes_and_escape_puts_it_back(app, file):
    app.open(file, QUERIES)
    app.drag((0, 0), (0, 2))
    app.drag((2, 2), (1, 1))
    app.hold((0, 1), (1, 0))
    app.keys("Esc")
    app.release((1, 0))
    assert saved(app).endswith("7 8 9\n1 2 2 3\n2 2 3 2\n")


def test_a_list_is_edited_in_its_table_and_its_count_follows(app, file):
    app.open(file, QUERIES)
    boxes = app.window.side.inputs.editors["boxes"]

    def type_into(row, column, text):
        centre = boxes.table.visualRect(boxes.table.model().index(row, column)).center()
        QTest.mouseClick(boxes.table.viewport(), LEFT, pos=centre)
        QTest.keyClick(boxes.table, Qt.Key.Key_F2)
        QTest.keyClicks(QApplication.focusWidget(), text)

    press_button(boxes.add)
    type_into(2, 3, "3")
    app.keys("Ctrl+S")  # With the number still being typed.
    assert file.read_text() == QUERIES.replace("3 2\n", "3 3\n", 1) + "1 1 1 3\n"
    type_into(0, 0, "9")
    app.keys("Return")
    assert "does not lie on the 3 × 3 board" in app.notices
    press_button(boxes.remove)
    assert saved(app) == "3 2\n1 2 3\n4 5 6\n7 8 9\n3 2 3 3\n1 1 1 3\n"


def test_an_input_of_points_asks_for_its_form_and_is_painted_and_saved_as_points(app, file):
    with app.dialogs(typing("cols rows n; n * paint col row")):
        app.open(file, "4 3 2\n3 0\n0 2\n")
    app.settle()
    assert app.rows == ["0001", "0000", "1000"]
    app.drag((0, 3))
    app.drag((1, 1), (1, 2))
    assert saved(app) == "4 3 3\n0 2\n1 1\n2 1\n"


def test_a_file_that_does_not_open_can_be_given_a_form_and_a_mistaken_one_is_explained(app, file):
    def reply(dialog):
        typing("keys; rows; grid")(dialog)
        assert any("size must be given" in label.text() for label in dialog.findChildren(QLabel))
        typing("keys; rows cols; grid")(dialog)

    app.open(file, "7\n2 3\n..#\n#..\n")
    with app.dialogs(reply):
        app.answer_notice("Give its form…")
    app.settle()
    assert (app.rows, app.document.board.fields, app.document.path) == (["..#", "#.."], {"keys": 7}, file)


def test_a_text_is_read_anew_and_a_board_is_written_in_another_form(app, file):
    app.open(file, "3 4 9\n1 2 3\n4 5 6\n7 8 9\n")
    with app.dialogs(typing("grid")):
        app.answer_notice("Input form…")
    app.settle()
    assert app.rows[0] == "3 4 9"
    app.keys("Ctrl+Z")
    with app.dialogs(
        typing("side; grid; row col from 1", lambda dialog: press_button(dialog.findChildren(QRadioButton)[1]))
    ):
        app.command("input form")
    app.settle()
    assert saved(app) == "3\n1 2 3\n4 5 6\n7 8 9\n1 1\n"


def test_the_answer_follows_a_place_while_it_is_dragged(app, file):
    app.workspace.add_problem(load_problem(ERRANDS), ERRANDS)
    app.open(file, ERRANDS.with_suffix(".txt").read_text(), "errands")
    assert app.headline == "13, 0"
    app.hold((1, 2), (3, 1))
    app.settle()
    assert app.headline == "0, 10"
    app.release((3, 1))
    assert saved(app).startswith("5 2\n4 2\n")


def test_a_file_of_points_that_changes_on_disk_is_read_by_the_same_form(app, file):
    with app.dialogs(choosing(Button.Ok)):
        app.open(file, "3 4 2\n0 3\n2 0\n")
    app.settle()
    file.write_text("3 4 1\n1 1\n")
    wait_until(lambda: app.rows == ["0000", "0100", "0000"])


@pytest.mark.parametrize("text", ["3 3\nS.#\n..#\n#.E\n", "[[1,0,1],[1,1,1],[0,0,1]]", "9 9\n" + "101010101\n" * 9])
def test_a_maze_gets_no_problem_and_is_offered_those_that_suit_it(app, text):
    app.window.opener.open_text(text)
    app.settle()
    assert app.workspace.tab.problem is NO_PROBLEM and not app.solver.scene.overlay.marks
    assert "paper" not in app.window.answer.offers.buttons
    QApplication.processEvents()
    name = {"3": "rotate", "[": "programmers1844", "9": "boj2178"}[text[0]]
    press_button(app.window.answer.offers.buttons[name])
    app.settle()
    assert app.workspace.tab.problem.id == name and not app.window.answer.offers.isVisible()


def test_a_new_board_of_any_symbols_is_painted_from_the_palette_and_typed(app):
    with app.dialogs(typing(".#SX")):
        app.strike("Ctrl+N")
    app.settle()
    swatches = [swatch for swatch in app.window.brushes.swatches if swatch.isVisible()]
    assert [swatch.text() for swatch in swatches] == list(".#SX") and app.workspace.tab.problem is NO_PROBLEM
    press_button(swatches[2])
    app.drag((1, 0))
    QTest.keyClick(app.canvas, Qt.Key.Key_Right)
    QTest.keyClicks(app.canvas, "#.sX")
    app.drag((2, 0), (2, 1))
    assert [row[:5] for row in app.rows[1:3]] == ["S#.SX", "XX..."] and swatches[3].isChecked()
    with app.dialogs(typing("E")):
        app.command("add symbols")
    app.settle()
    assert app.document.board.symbols == ".#SXE"


def test_the_code_page_shows_the_form_and_takes_it_corrected(app, file, tmp_path):
    shape = next(each for each in SHAPES if each.slip.problem == "levelling")
    app.open(file, shape.sample)
    page = open_code(app, shape.slip.write(tmp_path))
    press_button(page.more)
    wait_until(page.form.line.toPlainText)
    assert page.form.line.toPlainText().startswith("rows cols k=1..100; grid 01 spaced; sides 2..12")
    page.form.line.selectAll()
    QTest.keyClicks(page.form.line, "rows cols blocks=0; grid 0..3; sides 1..3")
    page.form.reference.setText(str(SOLUTIONS / shape.slip.source))
    assert searched(app) == "Wrong answer" and app.document.board.fields == {"blocks": 0}


def test_a_second_search_imitates_the_sample_and_not_the_failing_board(app, file, tmp_path):
    shape = next(each for each in SHAPES if each.slip.problem == "migration")
    app.open(file, shape.sample)
    page = open_code(app, shape.slip.write(tmp_path))
    press_button(page.more)
    wait_until(page.form.line.toPlainText)
    inferred = page.form.line.toPlainText()
    page.form.reference.setText(str(SOLUTIONS / shape.slip.source))
    for _ in range(2):
        assert searched(app) == "Wrong answer" and form_line(page.searcher.searched.report.form) == inferred
