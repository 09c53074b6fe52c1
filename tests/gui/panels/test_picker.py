import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.problems.catalog import find_problem
from engine.problems.listing import ENTRIES
from tests.gui.driver import LEFT, press_button, wait_until


def searched(app, text):
    """Drop the list with the mouse, and type. Korean comes through an input method."""
    QTest.mouseClick(app.window.side.picker, LEFT)
    problems = app.window.side.picker.list
    wait_until(problems.isVisible)
    event = QInputMethodEvent()
    event.setCommitString(text)
    QTest.keyClicks(problems.search, text) if text.isascii() else QApplication.sendEvent(problems.search, event)
    return problems


@pytest.mark.parametrize("text", ["7576", "tomato", "토마토"])
def test_a_problem_that_is_typed_replaces_the_untouched_example_with_its_own(app, text):
    QTest.keyClick(searched(app, text).search, Qt.Key.Key_Return)
    app.settle()
    assert ([tab.problem.id for tab in app.workspace.tabs], app.headline) == (["boj7576"], "8")


@pytest.mark.parametrize(("text", "problem"), [("flip", "flip"), ("chess", "chess"), ("48", "rotate")])
def test_a_whole_name_comes_first_though_it_is_part_of_others(app, text, problem):
    app.strike("Ctrl+P")
    problems = app.window.side.picker.list
    wait_until(problems.isVisible)
    QTest.keyClicks(problems.focusWidget(), text)
    assert problems.items.currentRow() == 1  # Just under its family's heading.
    QTest.keyClick(problems.focusWidget(), Qt.Key.Key_Return)
    app.settle()
    assert app.workspace.tab.problem.id == problem


def test_every_problem_is_listed_under_its_family_with_a_thumbnail(app):
    items = searched(app, "").items
    rows = [items.item(at) for at in range(items.count())]
    assert sum(not row.icon().pixmap(40).isNull() for row in rows) == len(ENTRIES)
    assert [row.text() for row in rows if row.flags() == Qt.ItemFlag.NoItemFlags][2:4] == ["Regions", "Shortest paths"]
    QTest.keyClick(items.parent().search, Qt.Key.Key_Escape)


def test_a_problem_that_is_picked_by_arrows_applies_to_the_user_s_own_board(app, file):
    app.open(file, "1 0 0\n0 1 0\n0 0 1\n")
    problems = searched(app, "island")
    assert "diagonals" in problems.items.currentItem().text()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(problems.search, key)
    app.settle()
    assert (app.workspace.tab.problem.id, app.rows, app.headline) == ("leetcode200", ["100", "010", "001"], "3")


def test_a_start_is_dragged_a_wall_is_painted_and_a_second_start_gets_a_reason(app, tmp_path):
    app.open(tmp_path / "cses1193.txt", "2 4\nA...\n...B\n")
    assert app.headline == "4"
    app.drag((0, 0), (0, 1), (1, 3), (0, 2))
    assert (app.rows, app.headline) == (["..A.", "...B"], "2")
    swatches = {swatch.text(): swatch for swatch in app.window.brushes.swatches if swatch.isVisible()}
    press_button(swatches["#"])
    app.settle()
    app.drag((0, 3), (1, 2))
    assert (app.rows, app.headline) == (["..A#", "..#B"], "NO")
    press_button(swatches["A"])
    app.drag((0, 0))
    assert "exactly one A" in app.window.answer.message.text() and not QApplication.activeModalWidget()


def test_an_empty_cell_can_be_painted_on_a_box_that_had_none(app, tmp_path):
    app.open(tmp_path / "7576.txt", "3 2\n1 0 0\n0 0 0\n")
    assert app.workspace.tab.problem is find_problem("boj7576") and app.headline == "3"
    press_button(next(swatch for swatch in app.window.brushes.swatches if swatch.text() == "-1"))
    app.settle()
    app.drag((0, 1), (1, 1))
    assert (app.rows, app.headline) == (["1 -1 0", "0 -1 0"], "−1")


def test_a_knight_s_goal_and_a_query_are_dragged(app, tmp_path):
    app.open(tmp_path / "boj7562.in", "1\n5\n0 0\n4 4\n")
    app.drag((4, 4), (2, 1))
    assert app.headline == "1"
    app.open(tmp_path / "boj11660.in", "3 1\n1 2 3\n4 5 6\n7 8 9\n1 1 2 2\n")
    app.drag((0, 0), (1, 1))
    assert app.headline == "28"


def test_a_board_that_does_not_suit_the_new_problem_leads_to_its_example(app, tmp_path):
    app.open(tmp_path / "numbers.txt", "5 7\n9 8\n6 7\n", "cses1193")
    assert not app.headline
    press_button(app.window.answer.mend)
    app.settle()
    assert app.workspace.tab.problem.id == "cses1193" and app.headline
    assert app.workspace.tabs[0].document.board.cells.max() == 9


def test_walls_that_were_painted_black_stay_black_walls_in_a_maze_of_ones(app):
    app.window.opener.open_blank(3, 3, "WB")
    app.settle()
    app.drag((1, 0), (1, 1))
    app.choose("boj2178")
    assert (app.rows, app.headline) == (["111", "001", "111"], "5")
    app.choose("flip")
    assert app.rows == ["WWW", "BBW", "WWW"]


def test_digits_that_were_typed_for_a_maze_stay_as_they_are_when_it_is_chosen(app):
    app.window.opener.open_blank(2, 2, "01")
    app.settle()
    app.keys("1 1 0 1")
    app.choose("boj2178")
    assert (app.rows, app.headline) == (["11", "01"], "3")
