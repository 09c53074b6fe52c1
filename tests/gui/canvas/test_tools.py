import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton

from tests.gui.driver import LEFT, MIDDLE, PLAIN, RIGHT, filling, press_button

BLANK = ["WWWWWW"] * 4


def test_a_stroke_has_no_gaps_and_is_one_undo(white):
    white.drag((0, 0), (0, 5), (3, 5))
    assert white.rows == ["BBBBBB", "WWWWWB", "WWWWWB", "WWWWWB"]
    assert white.window.isWindowModified()
    white.keys("Ctrl+Z")
    assert white.rows == BLANK and not white.window.isWindowModified()
    white.keys("Ctrl+Y")
    assert white.rows[0] == "BBBBBB"


def test_a_stroke_takes_the_opposite_of_its_first_cell_and_the_right_button_erases(white):
    white.drag((1, 0), (1, 3))
    white.drag((1, 2), (1, 5))
    assert white.rows[1] == "BBWWWW"
    white.drag((1, 5), (1, 1), button=RIGHT)
    assert white.rows[1] == "BWWWWW"


@pytest.mark.parametrize(
    ("key", "rows"),
    [
        ("L", ["BWWWWW", "WBWWWW", "WWBWWW", "WWWBWW"]),
        ("U", ["BBBBWW", "BWWBWW", "BWWBWW", "BBBBWW"]),
        ("Shift+U", ["BBBBWW"] * 4),
    ],
)
def test_shapes_preview_cancel_and_follow_the_colour_rule(white, key, rows):
    white.keys(key)
    white.hold((0, 0), (3, 3))
    white.settle()
    assert white.solver.scene.board.cells[3, 3] == 1 and white.rows == BLANK
    white.keys("Esc")
    white.release((3, 3))
    white.settle()
    assert not white.solver.scene.board.cells.any() and not white.document.history.done
    white.drag((0, 0), (1, 5), (3, 3))
    assert white.rows == rows
    white.drag((0, 0), (3, 3))
    assert white.rows == BLANK


def test_fill_stops_at_a_diagonal(white):
    white.drag((0, 0), (3, 3))
    white.keys("G")
    white.drag((3, 0))
    assert white.rows == ["BWWWWW", "BBWWWW", "BBBWWW", "BBBBWW"]


def test_a_selection_moves_cuts_and_pastes(white):
    white.drag((0, 0), (0, 1))
    white.keys("M")
    white.drag((0, 0), (1, 1))
    white.drag((0, 0), (2, 4))
    assert white.rows == ["WWWWWW", "WWWWWW", "WWWWBB", "WWWWWW"]
    white.keys("Ctrl+X")
    assert white.rows == BLANK and QApplication.clipboard().text() == "BB\nWW\n"
    white.keys("Ctrl+V Up Left")
    assert white.rows == BLANK
    white.keys("Return")
    assert white.rows[1] == "WWWBBW"


def test_cells_paste_from_a_spreadsheet_and_esc_drops_them(white):
    QApplication.clipboard().setText("1\t0\t1\r\n0\t1\t0\r\n")
    white.keys("Ctrl+V Esc")
    assert white.rows == BLANK
    white.keys("Ctrl+V")
    white.drag((2, 3))
    assert white.rows[2:] == ["WWWBWB", "WWWWBW"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("judge", "2\n0 1\n1 1\n"),
        ("python", "board = [\n    [0, 1],\n    [1, 1]\n]\n"),
        ("java", "int[][] board = {\n    {0, 1},\n    {1, 1}\n};\n"),
        ("cpp", "std::vector<std::vector<int>> board = {\n    {0, 1},\n    {1, 1}\n};\n"),
    ],
)
def test_copy_as(app, file, name, text):
    app.open(file, "[[0,1],[1,1]]", "paper")
    app.command(f"copy {name}")
    assert QApplication.clipboard().text() == text


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        (">", ["4 1", "5 2", "6 3"]),
        ("<", ["3 6", "2 5", "1 4"]),
        ("X", ["3 2 1", "6 5 4"]),
        ("Y", ["4 5 6", "1 2 3"]),
        ("T", ["1 4", "2 5", "3 6"]),
        ("Del", ["0 0 0", "0 0 0"]),
        ("Shift+Right Shift+Down >", ["4 1 3", "5 2 6"]),
        ("Shift+Down Ctrl+Right Return", ["0 1 3", "0 4 6"]),
    ],
)
def test_transforms_take_the_selection_or_else_the_board(app, file, keys, rows):
    app.open(file, "[[1,2,3],[4,5,6]]")
    app.keys(keys)
    assert app.rows == rows


def test_the_saved_header_follows_resizing_and_splicing(white, file):
    def from_bottom_right(dialog):
        press_button(dialog.findChildren(QRadioButton)[-1])
        dialog.focusNextChild()
        dialog.accept()

    white.drag((3, 5))
    with white.dialogs(lambda dialog: (QTest.keyClicks(dialog.focusWidget(), "2"), from_bottom_right(dialog))):
        white.keys("Ctrl+R")
    white.command("insert right")
    white.keys("Ctrl+S")
    assert file.read_text() == "2 7\nWWWWWWW\nWWWWWBW\n"
    white.keys("Shift+Left")
    white.command("crop")
    white.keys("I Ctrl+S")
    assert file.read_text() == "1 2\nBW\n"


def test_the_keyboard_alone_draws(white):
    white.keys("1 0 1 Down Return Home Down L Return End Return")
    assert white.rows == ["BWBWWW", "WWWBWW", "BBBBBB", "WWWWWW"]
    with white.dialogs(filling(4, 2)):
        white.keys("Ctrl+G")
    assert white.window.status.place.text() == "Row 4, column 2: W"
    press_button(white.window.status.origin)
    assert white.window.status.place.text() == "Row 3, column 1: W"


def test_numbers_are_typed_and_enter_first_finishes_one(app, file):
    app.open(file, "[[1,2],[3,4]]")
    app.drag((0, 1))
    app.keys("- 1 2 9 Backspace Space 7 Return")
    assert app.rows == ["1 -12", "7 4"]
    app.keys("9 " * 10 + "Return")
    assert app.rows == ["1 -12", "7 4"] and "32-bit" in app.notices


def test_letter_shortcuts_work_under_a_korean_input_method(white):
    for letter, tool in (("ㅣ", "line"), ("ㅎ", "fill"), ("ㅠ", "pencil")):
        QApplication.sendEvent(white.canvas, QKeyEvent(QKeyEvent.Type.KeyPress, ord(letter), PLAIN, letter))
        assert white.window.toolbox.tool == tool


def test_a_new_board_is_generated_from_its_seed_and_respelled(app):
    with app.dialogs(filling(9, 12)):
        app.keys("Ctrl+N")
    boards = []
    for seed in (5, 6, 5):
        with app.dialogs(filling(30, seed)):
            app.command("generate random")
        boards.append(app.rows)
    assert app.document.board.shape == (9, 12) and boards[0] == boards[2] != boards[1]
    app.command("cells 01")
    assert app.rows == [row.replace("W", "0").replace("B", "1") for row in boards[0]]


def test_cases_are_picked_added_removed_and_all_saved(app, file):
    app.open(file, "2\n2\nBW\nWW\n2\nWW\nWW\n")
    assert (app.workspace.tab.problem.id, app.headline) == ("flip", "3")
    QTest.keyClick(app.window.tabs.case, Qt.Key.Key_Up)
    app.settle()
    assert app.headline == "0"
    app.drag((1, 1))
    app.command("duplicate case")
    app.command("add case")
    app.keys("]")
    app.command("remove case")
    app.keys("Ctrl+S")
    assert file.read_text() == "3\n2\nWW\nWB\n2\nWW\nWB\n2\nWW\nWW\n"


def test_the_wheel_zooms_at_the_pointer_and_drags_pan(app):
    canvas, fitted, point = app.canvas, app.canvas.viewport, app.point((2, 3))
    app.wheel(point, 2)
    assert canvas.viewport.zoom > fitted.zoom and canvas.viewport.cell_at(QPointF(point)) == (2, 3)
    for button in (MIDDLE, LEFT):
        before = canvas.viewport.x
        if button == LEFT:
            QTest.keyPress(canvas, Qt.Key.Key_Space)
        QTest.mousePress(canvas, button, PLAIN, point)
        QTest.mouseMove(canvas, point + QPoint(30, 0))
        QTest.mouseRelease(canvas, button, PLAIN, point + QPoint(30, 0))
        assert canvas.viewport.x == before + 30
    QTest.keyRelease(canvas, Qt.Key.Key_Space)
    app.keys("F")
    assert canvas.viewport == fitted and not app.document.modified


@pytest.mark.parametrize(("seed", "side"), [(0, 6), (1, 7), (2, 9), (3, 260)])
def test_undoing_every_random_edit_restores_the_first_bytes_and_redoing_the_last(start, file, seed, side):
    """At 260 a side, edits queue up in the worker."""
    app = start(size=(900, 600))
    random = np.random.default_rng(seed)
    rows = ["".join(row) for row in random.choice(list("WB"), (side, side))]
    first = "\r\n".join([f"{side} {side}", *rows, ""])
    app.open(file, first, "flip")
    keys = "> < X Y T I Del 1 0 Return Esc Ctrl+Z Ctrl+Y Ctrl+X Ctrl+V Shift+Down Ctrl+Right Ctrl+Return ["
    named_actions = ["insert above", "delete columns", "crop", "cells 01", "cells WB", "duplicate case", "remove case"]
    for _ in range(120):
        match random.integers(4):
            case 0 | 1:
                app.strike(random.choice(["B", "L", "U", "Shift+U", "G", "M"]))
                cells = random.integers(app.document.board.shape, size=(3, 2)).tolist()
                app.hold(*cells)
                app.release(cells[-1])
            case 2:
                app.strike(random.choice(keys.split()))
            case 3:
                app.window.named_actions[random.choice(named_actions)].trigger()
        if random.random() < 0.5:
            app.settle()
    app.settle()
    app.keys("Esc Ctrl+S")
    last, edits = file.read_bytes(), len(app.document.history.done)
    assert edits > 20
    for keys, expected in (("Ctrl+Z", first.encode()), ("Ctrl+Shift+Z", last)):
        for _ in range(edits):
            app.strike(keys)
        app.keys("Ctrl+S")
        assert file.read_bytes() == expected
