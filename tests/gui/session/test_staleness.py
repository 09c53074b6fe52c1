"""Nothing that the window says outlives the tab and the board that it was said of."""

import threading

import pytest
from PySide6.QtCore import QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QSpinBox

from engine import Problem, Result
from engine.problems.catalog import find_problem
from gui.export.writing import Export
from gui.style.look import Style
from tests.gui.driver import press_button, wait_until


def test_a_stroke_after_choosing_the_last_of_several_answers_starts_from_the_first(app, file):
    app.open(file, "9 9\n" + "WWWWWWWWW\n" * 9, "chess8")
    app.keys("Shift+N")
    app.hold((0, 0))
    app.settle()
    assert (app.headline, app.window.answer.which.text()) == ("31", "1 / 1")
    app.keys("Esc")
    app.release((0, 0))
    assert app.window.answer.which.text() == "4 / 4"


@pytest.mark.parametrize("keys", ["P Ctrl+2", "P Ctrl+Tab"])
def test_play_ends_where_there_is_none(app, keys):
    app.window.opener.open_example(find_problem("paper"))
    app.keys("Ctrl+Tab " + keys)
    assert app.window.toolbox.tool == "pencil"


def test_an_answer_that_arrives_for_another_tab_is_dropped(white, gate, tmp_path):
    slow, shown = white.workspace.tab, []
    begun = threading.Event()

    def deaf(board):
        """Never look for Cancel, and so run to the end once begun."""
        begun.set()
        return Result(gate.wait() and "late")

    white.workspace.add_problem(Problem("deaf", "Deaf", "", deaf), tmp_path)
    white.choose("deaf")
    white.open(tmp_path / "other.txt", "2\n0 1\n1 1\n")
    gate.clear()
    begun.clear()
    white.strike("Ctrl+Tab")
    wait_until(lambda: white.workspace.tab is slow and begun.is_set())
    white.strike("Ctrl+Tab")
    white.solver.shown.connect(lambda: shown.append(white.headline))
    gate.set()
    white.settle()
    assert "late" not in shown and shown[-1] == "1, 3"


def test_the_status_bar_and_the_sentence_speak_of_the_cell_as_it_is_shown(app, file):
    app.open(file, "[[5,6],[7,8]]")
    app.keys("Ctrl+2 Ctrl+. .")
    app.drag((0, 0))
    app.hover((0, 0))
    assert app.window.status.place.text() == app.window.caption.text() == "Row 0, column 0: 7"
    app.keys("Ctrl+1")
    app.hover((0, 1))
    app.hover((0, 0))
    assert app.window.status.place.text() == "Row 1, column 1: 5" and "5 goes to" in app.window.caption.text()
    QTest.keyClicks(app.window.answer.guess, "9 5 8 6")
    app.settle()
    assert app.window.status.place.text() == "Row 1, column 1: 7"
    assert app.window.caption.text() == "The answer has 7 here, and yours has 9."


def test_a_tab_without_steps_shows_none_of_the_last_tab_s(white, tmp_path):
    page = white.window.steps_holder.page
    white.keys("Ctrl+2 .")
    assert page.idea.count() and page.player.bar.starts
    white.open(tmp_path / "other.txt", "WB\n", "none")
    assert (page.idea.count(), page.player.bar.starts, page.player.bar.maximum()) == (0, (), 0)
    assert not (page.listing.isVisible() or page.picture.isVisible() or page.why.isVisible())
    assert not white.window.named_actions["play steps"].isEnabled()


def test_an_error_stays_with_its_tab_and_goes_with_the_next_edit(white, tmp_path):
    white.open(tmp_path / "other.txt", "WB\n")
    QApplication.clipboard().setText("1\t1\t\n\t1\t1\n")
    white.keys("Ctrl+V")
    assert "this cell is empty" in white.notices
    white.keys("Ctrl+Tab")
    assert not white.notices
    white.keys("Ctrl+Tab")
    assert white.notices
    white.drag((0, 0))
    assert not white.notices


def test_what_is_said_of_a_paste_goes_with_it_and_a_symbol_is_pasted_as_itself(white):
    QApplication.clipboard().setText("WWWWWWWWW")
    white.keys("Ctrl+V")
    assert "will be cut to fit" in white.notices
    white.keys("Esc")
    assert not white.notices
    QApplication.clipboard().setText("S")
    white.keys("Ctrl+V Return")
    assert white.rows[0] == "SWWWWW" and not white.notices


def test_a_file_that_fails_among_several_is_still_reported(app, tmp_path):
    for name, text in (("bad.txt", "WB\nW\nWB\n"), ("good.txt", "WB\n")):
        (tmp_path / name).write_text(text)
        app.window.opener.open_file(tmp_path / name)
    app.settle()
    assert app.rows == ["WB"] and "bad.txt:2:2" in app.notices


def test_a_reload_tells_what_it_skipped(white, file):
    file.write_text("A new title\n2 2\nWB\nBB\n")
    wait_until(lambda: "Skipped line 1" in white.notices)
    assert white.rows == ["WB", "BB"] and white.document.partial


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_verdict_on_a_typed_answer_is_in_sight_on_a_small_screen(start, language):
    app = start(size=(1024, 640))
    app.command(f"language {language}")
    app.choose("chess")
    page = app.window.answer
    press_button(page.switches["costs"])
    page.guess.setFocus()
    QTest.keyClicks(page.guess, "99")
    app.settle()
    viewport = page.scroller.viewport()
    wait_until(
        lambda: viewport.rect().contains(
            QRect(page.verdict.mapTo(viewport, page.verdict.rect().topLeft()), page.verdict.size())
        ),
        5,
    )
    assert page.verdict.isVisible()


def test_enter_in_a_number_field_gives_the_keys_back_to_the_tools(app, file):
    app.open(file, "[[1,2],[3,4]]")
    brush = app.window.toolbar.findChild(QSpinBox)
    brush.setFocus()
    brush.selectAll()
    app.keys("7 Return G")
    app.drag((0, 0))
    assert (app.window.toolbox.tool, app.rows) == ("fill", ["7 2", "3 4"])


@pytest.mark.parametrize(
    ("answer", "headline", "table"),
    [
        (lambda cells: cells.cumsum(1) * 6, "", " 6 12 18\n 0  6 12"),
        (lambda cells: cells / 2, "", "0.5 0.5 0.5\n0.0 0.5 0.5"),
        (lambda cells: cells.sum(axis=1), "3 2", ""),
    ],
)
def test_an_array_answer_is_numbers_in_the_panel_and_in_exports(app, file, tmp_path, answer, headline, table):
    app.open(file, "BBB\nWBB\n")
    app.workspace.add_problem(Problem("mine", "Mine", "", lambda board: Result(answer(board.cells))), tmp_path)
    app.choose("mine")
    assert (app.headline, app.window.answer.table.toPlainText()) == (headline, table)
    Export(app.solver.current, Style(), ".svg").write(tmp_path / "a.svg")
    assert all(number in (tmp_path / "a.svg").read_text("utf-8") for number in (headline or table).split())
    app.keys("Ctrl+Shift+A")
    assert QApplication.clipboard().text().split() == (headline or table).split()


def test_a_problem_s_own_symbols_keep_their_colours_and_a_fact_may_be_a_number(app, file, tmp_path):
    def solve(board):
        burnt = board.cells.copy()
        burnt[burnt == 1] = 2
        return Result(burnt, facts=[("Burnt", (burnt == 2).sum())], applied=lambda: burnt)

    app.workspace.add_problem(Problem("fire", "Fire", "", solve, alphabet="~TF"), tmp_path / "fire.py")
    app.open(file, "TTT~\nTFTT\n", "fire")
    preview = app.solver.display.preview.scene.picture.board
    assert preview.symbols == app.document.board.symbols != "~TF"
    assert ["".join(map(preview.spell, row)) for row in preview.cells.tolist()] == ["FFF~", "FFFF"]
    assert "7" in [label.text() for label in app.window.answer.findChildren(QLabel)]
