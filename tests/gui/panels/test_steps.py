import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.model.marks import Role
from engine.problems.catalog import catalog
from gui.style.theme import HEAT, ROLES
from tests.gui.driver import LEFT, PLAIN, naming, press_button, wait_until
from tests.gui.pixels import count_near, pixels_of

TWO_TABLES = """
import numpy as np
from engine import *

def solve(board):
    dist = np.arange(board.cells.size).reshape(board.shape) - 1
    tables = [Table("dist", "moves", dist, Glyph.HEAT, known=dist < 3), Table("best", "score", 10 * dist)]
    return Result(dist, steps=lambda: Steps([], Phase("Only", 1, lambda _: Step("Both.", tables=tables))))

meanings = {"0": Meaning("wall", Tone.DARK), "1": Meaning("open", Tone.LIGHT)}
PROBLEM = Problem("mine", "Mine", "", solve, alphabet="01", meanings=meanings)
"""


def colour_at(app, cell):
    point = app.canvas.viewport.centre(cell[0] + 0.4, cell[1] - 0.4).toPoint()
    return "#" + bytes(pixels_of(app.canvas)[point.y(), point.x()]).hex()


def test_steps_walk_scrub_play_and_restart_on_an_edit(app, file):
    app.open(file, "1\n2\nBB\nBW\n")
    app.keys("Ctrl+2 Ctrl+. Ctrl+. Ctrl+. . . ,")
    page = app.window.steps_holder.page
    player = page.player
    assert (player.place.text(), page.sentence.text()) == ("5 / 13", "Row 2 has 1 black stone.")
    assert page.listing.toPlainText().splitlines()[page.listing.marked.start].strip().startswith("R =")
    QTest.mouseClick(player.bar, LEFT, PLAIN, QPoint(player.bar.width() * 3 // 4, 10))
    app.settle()
    assert page.idea.currentText() == "5. The parity rule"
    player.speed.setCurrentIndex(3)
    app.keys("Space")
    wait_until(lambda: player.place.text() == "13 / 13")
    assert page.sentence.text() == "The board is white after 1 press."
    assert not app.window.named_actions["play steps"].isChecked()
    app.keys("I")
    assert player.place.text() == "1 / 15"


@pytest.mark.parametrize("language", ["en", "ko"])
def test_next_idea_visits_each_idea_of_each_small_example_and_all_fits_a_small_screen(start, language):
    app = start(size=(1024, 640))
    app.command(f"language {language}")
    for problem in catalog():
        app.window.opener.open_example(problem)
        app.command("lesson")
        page, titles = app.window.steps_holder.page, []
        for number, start_of_idea in enumerate(app.solver.display.steps.starts):
            if number:
                press_button(page.next_idea)
                app.settle()
            titles.append(page.idea.currentText())
            assert app.workspace.tab.exploring.step == start_of_idea and page.picture.isVisible()
            assert page.listing.horizontalScrollBar().maximum() == 0
            assert page.scroller.verticalScrollBar().maximum() == 0, titles
        assert len(set(titles)) == page.idea.count() > 2 and not page.next_idea.isEnabled()
        assert app.window.size().toTuple() == (1024, 640)


def test_a_long_run_offers_the_small_example(app):
    app.window.opener.open_example(catalog()[1])
    app.keys("Ctrl+2")
    page = app.window.steps_holder.page
    press_button(page.lesson)
    app.settle()
    assert page.player.place.text() == "1 / 59" and not page.lesson.isVisible()


def test_a_click_or_a_key_during_the_steps_inspects_and_keeps_the_place(app, file):
    app.open(file, "2 3 2\nBBW\nWWW\n")
    app.keys("Ctrl+2 Ctrl+.")
    assert "P: dots from the top-left corner to here" in app.window.legend.legend.texts
    app.drag((1, 1), (1, 2))
    assert app.window.caption.text().endswith("holds 2 dots.")
    app.keys("1 Up")
    assert app.window.caption.text().endswith("holds 1 dot.")
    app.keys("Return")
    assert app.window.caption.text().startswith("Click a cell")
    assert (app.workspace.tab.exploring.step, app.document.modified) == (1, False)
    app.keys("L")
    app.drag((1, 0), (1, 2))
    assert app.window.answer.isVisible() and app.rows == ["BBW", "BBB"]


def test_the_rotation_steps_count_from_zero_and_the_user_s_way_comes_back(app, file):
    app.open(file, "[[5,6],[7,8]]")
    app.keys("Ctrl+2")
    assert (app.window.look.style.origin, app.window.status.origin.isEnabled()) == (0, False)
    app.keys("Ctrl+1")
    assert (app.window.look.style.origin, app.window.status.origin.isEnabled()) == (1, True)


def test_a_problem_file_s_meanings_and_tables_are_drawn(app, file, tmp_path):
    app.open(file, "2 3\n011\n110\n")
    (tmp_path / "mine.py").write_text(TWO_TABLES)
    with app.dialogs(naming(tmp_path / "mine.py")):
        app.command("load problem")
    assert app.window.legend.legend.texts == ["wall", "open"] and colour_at(app, (0, 0)) < colour_at(app, (0, 1))
    assert app.solver.scene.numbers_in_cells[0].grid.tolist() == [[-1, 0, 1], [2, 3, 4]]
    app.keys("Ctrl+2")
    assert (colour_at(app, (0, 0)), colour_at(app, (1, 0))) == (HEAT[0], HEAT[-1])
    assert colour_at(app, (1, 1)) == app.window.look.theme.paper
    app.drag((0, 0))
    assert app.window.caption.text() == "dist = -1 (moves); best = -10 (score)"
    QTest.keyClick(app.window.steps_holder.page.table, Qt.Key.Key_Down)
    app.settle()
    assert app.window.legend.legend.texts[-1] == "best: score"


def test_practice_hides_all_of_the_answer_until_a_try_and_again_after_an_edit(start, file):
    app = start()
    app.open(file, "2 2 2\nWB\nBB\n")
    page, actions = app.window.answer, app.window.named_actions

    def hidden():
        app.hover((1, 1))
        drawn = sum(count_near(pixels_of(app.canvas), ROLES[role]) for role in (Role.ACTION, Role.ANSWER))
        told = app.solver.insight or page.facts.findChildren(type(page.unit))[0].isVisible() or page.verdict.isVisible()
        return app.headline == "?" and not (drawn or told or actions["copy answer"].isEnabled())

    assert not hidden()
    press_button(page.practice)
    QTest.keyClicks(page.guess, "2")
    assert hidden()
    press_button(page.check)
    assert not hidden() and app.headline == "1" and page.verdict.text().startswith("✗")
    app.drag((0, 1))
    assert hidden()
    press_button(page.reveal)
    assert not hidden() and app.headline == "2"
    app.window.settings.sync()
    assert start().headline == "?"


def test_the_listing_is_copied_with_the_usual_keys(app):
    app.keys("Ctrl+2")
    listing = app.window.steps_holder.page.listing
    QTest.mouseClick(listing.viewport(), LEFT)
    app.keys("Ctrl+A Ctrl+C")
    assert QApplication.clipboard().text() == listing.toPlainText() and app.workspace.tab.selection is None


def test_play_in_practice_shows_no_hints(app, file):
    app.open(file, "1\n2\nBB\nBW\n")
    assert not app.notices
    app.keys("H P")
    app.drag((1, 1))
    assert app.headline == "?" and app.solver.scene.board.cells.tolist() == [[1, 0], [0, 1]]
    assert not count_near(pixels_of(app.canvas), ROLES[Role.ACTION])
