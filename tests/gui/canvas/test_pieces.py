"""Pieces in the window: how they look, dragging, turning, adding and removing them, and playing by the arrow keys."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine import Box
from engine.problems.catalog import find_problem
from tests.conftest import EXAMPLES
from tests.gui.driver import LEFT, RIGHT, naming, press_button
from tests.gui.pages.working import paste_code, run
from tests.gui.pixels import pixels_of


def opened(app, tmp_path, name, text):
    app.open(tmp_path / f"{name}.txt", text)
    assert app.workspace.tab.problem is find_problem(name)
    app.canvas.setFocus()


def saved(app):
    app.keys("Ctrl+S")
    return app.document.path.read_text()


def dark_pixels_of(app, cell):
    rect = app.canvas.viewport.rect(Box.at(*cell)).toRect().adjusted(5, 5, -5, -5)
    return pixels_of(app.canvas)[rect.top() : rect.bottom(), rect.left() : rect.right(), :3].max(axis=2) < 90


def test_a_shark_is_added_dragged_turned_and_removed_with_the_pencil(app, tmp_path):
    opened(app, tmp_path, "boj17143", "3 4 1\n1 1 0 1 5\n")
    app.drag((2, 2))
    assert (app.headline, saved(app)) == ("11", "3 4 2\n1 1 0 1 5\n3 3 0 1 6\n")
    app.drag((2, 2), (1, 3))
    facing_up = dark_pixels_of(app, (1, 3))
    app.drag((1, 3))
    assert saved(app).endswith("2 4 0 3 6\n") and (dark_pixels_of(app, (1, 3)) != facing_up).any()
    app.keys("Return")
    assert saved(app).endswith("2 4 0 2 6\n")
    app.drag((0, 0), button=RIGHT)
    assert (app.headline, saved(app)) == ("6", "3 4 1\n2 4 0 2 6\n")
    app.keys("Ctrl+Z")
    assert app.headline == "11"


def test_enter_adds_a_piece_again_on_the_cell_where_one_was_undone(app, tmp_path):
    opened(app, tmp_path, "boj17143", "3 4 1\n1 3 1 4 5\n")
    app.keys("Return Ctrl+Z Return")
    assert saved(app).startswith("3 4 2\n")


def test_a_drag_draws_a_new_rectangle_where_the_input_has_no_cells(app, tmp_path):
    opened(app, tmp_path, "programmers77485", "4\t4\t[[1,1,2,2]]")
    app.drag((3, 3), (1, 2))
    assert app.headline == "1 7" and "[2,3,4,4]" in saved(app)


def test_a_click_turns_the_robot_and_its_heading_shows_the_way(app, tmp_path):
    opened(app, tmp_path, "boj14503", "3 3\n1 1 3\n1 1 1\n1 0 1\n1 1 1\n")
    app.drag((1, 1))
    assert saved(app).splitlines()[1] == "1 1 0" and app.window.side.inputs.editors["heading"].boxes[0].text() == "0 ↑"


def test_the_purifier_is_dragged_whole(app, tmp_path):
    rows = [f"{first} 0 0 0 0 9" for first in (0, 0, -1, -1, 0, 0, 0)]
    opened(app, tmp_path, "boj17144", "\n".join(["7 6 1", *rows]))
    app.drag((3, 0), (4, 0))
    assert app.document.board.cells[:, 0].tolist() == [0, 0, 0, -1, -1, 0, 0] and app.headline == "63"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("programmers64061", "[[1,2,3,4,5],[6,7,8,9,10],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]\t[1]"),
        ("swea1953", "1\n3 5 2 4 1\n1 2 3 4 5\n6 7 0 0 0\n0 0 0 0 1\n"),
        ("boj12100", "3\n2 4 8\n16 32 64\n0 0 0\n"),
    ],
)
def test_cells_differ_in_their_dark_lines_alone(app, tmp_path, name, text):
    opened(app, tmp_path, name, text)
    cells = [tuple(cell) for cell in np.argwhere(app.document.board.cells[:2]).tolist()]
    assert len({dark_pixels_of(app, cell).tobytes() for cell in cells}) == len(cells)


def test_2048_is_played_by_the_arrow_keys_and_by_a_drag_and_undo_takes_a_move_back(app, tmp_path):
    opened(app, tmp_path, "boj12100", "3\n2 2 0\n0 0 4\n0 0 0\n")
    press_button(app.window.answer.play)
    app.keys("Right Down")
    assert app.solver.scene.board.cells.tolist() == [[0, 0, 0], [0, 0, 0], [0, 0, 8]]
    assert "After 2 of 5 moves, the largest tile is 8" in app.window.caption.text()
    app.keys("Ctrl+Z")
    app.drag((1, 2), (1, 0))
    assert app.solver.scene.board.cells.tolist() == [[4, 0, 0], [4, 0, 0], [0, 0, 0]]
    app.keys("Up Down Up Down Up Ctrl+Z")
    assert "After 4 of 5 moves" in app.window.caption.text()
    app.keys("Escape")
    assert app.solver.scene.board.cells.tolist() == [[2, 2, 0], [0, 0, 4], [0, 0, 0]] and not app.document.modified


def test_the_marbles_are_tilted_by_the_arrow_keys(app, tmp_path):
    opened(app, tmp_path, "boj13460", "4 5\n#####\n#BRO#\n#.#.#\n#####\n")
    app.keys("P Down Right")
    assert "Only the red marble drops, after 2 tilts" in app.window.caption.text()


def test_a_new_turn_of_the_snake_comes_after_the_last_and_a_command_shows_its_way(app, tmp_path):
    opened(app, tmp_path, "boj3190", "4\n0\n1\n2 D\n")
    press_button(app.window.side.inputs.editors["turns"].add)
    app.settle()
    assert app.headline == "5" and saved(app).endswith("2\n2 D\n3 L\n")
    opened(app, tmp_path, "boj14499", "1 2 0 0 1\n0 5\n2\n")
    table = app.window.side.inputs.editors["commands"].table
    assert table.model().index(0, 0).data() == "2 ←"
    QTest.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(table.model().index(0, 0)).center()
    )
    app.keys("1 Return")
    assert (app.headline, table.model().index(0, 0).data()) == ("0", "1 →")


def test_any_letter_can_be_typed_on_a_board_that_lacks_it(app, tmp_path):
    opened(app, tmp_path, "leetcode79", 'board = [["A","B"],["B","A"]], word = "ZB"')
    assert app.headline == "false" and app.solver.scene.letters in ("AB", "BA")
    QTest.keyClicks(app.canvas, "Z")
    app.settle()
    assert (app.rows, app.headline) == (["ZB", "BA"], "true")
    QTest.keyClicks(app.window.answer.guess, "true")
    app.settle()
    assert app.window.answer.verdict.text().startswith("✓")


def test_the_manual_s_simulation_has_steps_by_turn_and_its_own_piece(app, tmp_path):
    ant = EXAMPLES / "ant.py"
    with app.dialogs(naming(ant)):
        app.command("load problem")
    app.open(tmp_path / "a.txt", "3 3 4\n1 1 0\n000\n000\n000\n")
    assert app.headline == "4" and app.window.answer.preview_caption.text() == "at the end"
    app.keys("Ctrl+2")
    page = app.window.steps_holder.page
    for _ in range(2):
        press_button(page.next_idea)
        app.settle()
    assert (page.next_idea.text(), page.formula.text()) == ("Next turn", "Step 2  ·  Turn")
    assert "turns right" in page.why.text() and "the ant" in app.window.legend.legend.texts
    assert "yield" not in page.listing.toPlainText() and len(page.listing.marked) == 2


DIE = "2 4 0 0 3\n0 2 3 4\n5 6 7 8\n1 1 1\n"
BRICKS = "1\n1 2 3\n0 0\n1 0\n1 2\n"


@pytest.mark.parametrize(("name", "text", "answer"), [("boj14499", DIE, "0, 0, 2"), ("swea5656", BRICKS, "1")])
def test_choosing_the_problem_afterwards_reads_its_input_by_its_form(app, file, name, text, answer):
    app.open(file, text)
    assert find_problem(name) in app.solver.current.solved.offers
    app.window.side.choose(find_problem(name))
    app.settle()
    assert (app.headline, app.notices, app.document.modified) == (answer, "", False)


def test_an_input_of_another_form_is_said_to_lack_fields(app, file):
    app.open(file, DIE)
    app.window.side.choose(find_problem("boj21610"))
    app.settle()
    assert "has been filled in" in app.notices and app.rows == ["0 2 3 4", "5 6 7 8"]


def test_a_pasted_input_with_fields_opens_whole_and_bare_cells_float(app, tmp_path):
    opened(app, tmp_path, "boj3190", "4\n0\n1\n9 D\n")
    QApplication.clipboard().setText("1 1\n0 1\n")
    app.keys("Ctrl+V")
    assert app.window.toolbox.drag and len(app.workspace.tabs) == 1
    app.keys("Escape")
    QApplication.clipboard().setText("3\n1\n2 2\n1\n1 D\n")
    app.keys("Ctrl+V")
    assert (app.headline, len(app.workspace.tabs)) == ("4", 2)


def test_a_letter_typed_on_a_command_edits_it_and_chooses_no_tool(app, tmp_path):
    opened(app, tmp_path, "boj3190", "4\n0\n1\n1 D\n")
    table = app.window.side.inputs.editors["turns"].table
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(0, 1)).center())
    app.keys("L")
    app.keys("Return")
    assert (app.window.toolbox.tool, app.headline) == ("pencil", "2")


def test_the_first_brush_of_2048_is_a_tile(app, tmp_path):
    opened(app, tmp_path, "boj12100", "2\n2 0\n0 4\n")
    app.drag((0, 1))
    assert (app.rows, app.headline) == (["2 2", "0 4"], "8")


def test_a_shark_under_the_pointer_tells_its_numbers_and_its_fate(app, tmp_path):
    opened(app, tmp_path, "boj17143", "3 4 1\n1 3 1 4 5\n")
    said = app.window.look.say(app.solver.current.explain(0, 2).sentence)
    assert "speed" in said.lower() and "size" in said.lower() and said.endswith("It is caught in column 2.")


def test_the_input_s_sprites_are_faint_under_a_program_s_own_table(app, tmp_path):
    def red_pixels():
        pixels = pixels_of(app.canvas)[..., :3].astype(int)
        return (np.ptp(pixels, axis=2) > 150).sum()

    opened(app, tmp_path, "boj3190", "3\n2\n2 2\n3 3\n1\n9 D\n")
    bright = red_pixels()
    app.drag((1, 1), (2, 2), button=RIGHT)
    of_the_apples = bright - red_pixels()
    app.keys("Ctrl+Z")
    paste_code(app, "n = int(input())\nboard = [[0] * n for _ in range(n)]\nboard[0][0] = 2\nprint(3)\n")
    run(app)
    assert app.solver.current.scene.sprites and red_pixels() < of_the_apples / 4
