import gc
import weakref

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from engine.model.marks import Role
from gui.style.theme import HEAT, ROLES
from tests.gui.driver import LEFT, PLAIN, Button, choosing, naming, press_button, wait_until
from tests.gui.pixels import count_near, pixels_of


def facts(page):
    return [label.text() for label in page.facts.findChildren(QLabel) if label.isVisible()]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_example_opens_with_its_answer_drawn_and_each_switch_works(start, theme):
    app = start(size=(1024, 640))
    app.command(f"theme {theme}")
    for entry in app.workspace.problems[:-1]:
        app.window.opener.open_example(problem := entry.load())
        app.settle()
        assert app.workspace.tab.problem is problem and app.headline not in ("", "…")
        shown = pixels_of(app.canvas)
        assert not problem.aliases or count_near(shown, ROLES[Role.ACTION]) > 100
        for switch in filter(QWidget.isVisible, app.window.answer.switches.values()):
            press_button(switch)
            app.settle()
            before, shown = shown, pixels_of(app.canvas)
            assert (shown != before).any()


def test_the_answer_follows_a_stroke_before_it_ends(white):
    white.hold((1, 0), (1, 5))
    white.settle()
    assert white.headline == "18"  # The other three rows, whole.
    white.release((1, 5))


def test_a_header_picks_the_problem_and_k_and_apply_is_one_undo(app, file):
    app.open(file, "3 4 3\nBBBB\nBBBB\nBBBW\n")
    assert (app.workspace.tab.problem.id, app.window.side.fields["k"].value(), app.headline) == ("chess", 3, "4")
    press_button(app.window.answer.copy)
    app.settle()
    assert QApplication.clipboard().text() == "4\n"
    press_button(app.window.answer.apply)
    app.settle()
    assert app.headline == "0" and app.rows == ["BWBB", "WBWB", "BWBW"]
    app.keys("Ctrl+Z")
    QTest.keyClick(app.window.side.fields["k"], Qt.Key.Key_Down)
    app.keys("Ctrl+S")
    assert app.headline == "1" and file.read_text() == "3 4 2\nBBBB\nBBBB\nBBBW\n"


def test_an_unsuitable_board_gets_its_reason_and_is_mended_in_one_click(white):
    white.choose("paper")
    assert "power of two" in white.window.answer.message.text() and not white.headline
    press_button(white.window.answer.mend)
    white.settle()
    assert white.document.board.shape == (8, 8) and white.headline == "1, 0"


def test_a_stale_answer_is_never_shown_or_copied_as_current(white, gate):
    QApplication.clipboard().setText("untouched")
    gate.clear()
    white.hold((0, 0))
    white.release((0, 0))
    white.strike("Ctrl+Shift+A")
    wait_until(lambda: white.headline == "…")
    assert white.solver.scene.board.cells.sum() == 1 and not white.window.answer.copy.isEnabled()
    white.hold((1, 1))
    white.release((1, 1))
    gate.set()
    white.settle()
    assert white.headline == "2" and QApplication.clipboard().text() == "untouched"


def test_long_work_shows_progress_and_can_be_cancelled(white, gate):
    gate.clear()
    white.strike("I")
    wait_until(white.window.status.cancel.isVisible)
    assert white.window.status.progress.value() == 50
    press_button(white.window.status.cancel)
    wait_until(lambda: white.window.answer.unit.text() == "Cancelled")
    gate.set()
    press_button(white.window.answer.mend)
    white.settle()
    assert white.headline == "24"


def test_closing_in_the_middle_of_solving_ends_the_thread(white, gate):
    gate.clear()
    white.strike("I")
    wait_until(lambda: white.solver.worker.running and white.solver.worker.running.fraction)
    with white.dialogs(choosing(Button.Discard)):
        white.strike("Ctrl+Q")
        wait_until(white.window.isHidden)
    assert white.solver.worker.isFinished()


@pytest.mark.parametrize(
    ("text", "cell", "words"),
    [
        ("2 3 2\nWBB\nBWB\n", (0, 1), "3 with a white corner and 1 with a black one. That is 1 more than the best, 0"),
        ("2 2 2\nWB\nBB\n", (1, 1), "must become white. Colours alternate from the square's white corner, and it is 2"),
        ("1\n2\nBB\nWB\n", (0, 1), "2 in its row + 2 in its column − 1 counted twice = 3, odd: press it"),
        ("2\n0 1\n1 1\n", (1, 0), "1 × 1 and all blue. It starts at row 2, column 1; depth 1"),
        ("[[5,6],[7,8]]", (0, 0), "5 goes to row 1, column 2. Its cycle: (1, 1) → (1, 2) → (2, 2) → (2, 1)"),
    ],
)
def test_pointing_at_a_cell_explains_it(app, file, text, cell, words):
    app.open(file, text)
    app.hover(cell)
    assert words in app.window.caption.text()


def test_equally_good_squares_are_stepped_through_and_facts_obey_the_origin(app, file):
    app.open(file, "2 4 2\nWWWW\nWWWW\n")
    app.keys("N")
    assert "rows 1–2, columns 2–3" in facts(app.window.answer) and app.window.answer.which.text() == "2 / 3"
    app.keys("Shift+N Shift+N")
    app.command("count from 0")
    assert "rows 0–1, columns 2–3" in facts(app.window.answer)


def test_a_typed_answer_is_judged_and_wrong_cells_are_marked(app, file):
    app.open(file, "[[1,2],[3,4]]")
    page = app.window.answer
    QTest.keyClicks(page.guess, "[[3,1],[2,4]]")
    app.settle()
    assert "2 cells are wrong" in page.verdict.text()
    assert app.solver.scene.overlay.marks[0].grid.tolist() == [[0, 0], [1, 1]]
    page.guess.selectAll()
    QTest.keyClicks(page.guess, "3 1 4 2")
    app.settle()
    assert page.verdict.text() == "✓ Right." and app.rows == ["1 2", "3 4"]


def test_play_leaves_the_document_alone(app, file):
    app.open(file, "1\n2\nBB\nBW\n")
    app.keys("P")
    app.drag((1, 1))
    assert app.window.caption.text() == "Your presses: 1. Fewest still needed: 2."
    app.keys("Ctrl+Z")
    app.drag((0, 0))
    assert "The board is white" in app.window.caption.text() and not app.document.modified
    app.open(file.with_name("chess.txt"), "2 3 2\nWBB\nBWB\n")
    app.drag((1, 1), (1, 2))
    assert "1 more than the best" in app.window.caption.text() and not app.document.modified


def test_zoomed_out_a_chessboard_is_grey_and_the_one_best_square_shows(app, tmp_path):
    cells = np.indices((3000, 3000)).sum(axis=0).astype(np.uint8) & 1
    np.save(tmp_path / "chessboard.npy", cells)
    app.open(tmp_path / "chessboard.npy", problem="none")
    middle = app.point((1500, 1500))
    assert 110 < pixels_of(app.canvas)[middle.y(), middle.x()].mean() < 180
    noise = np.random.default_rng(0).integers(2, size=cells.shape, dtype=np.uint8)
    noise[1001:1009, 2003:2011] = cells[:8, :8]
    np.save(tmp_path / "noise.npy", noise)
    app.open(tmp_path / "noise.npy", problem="chess8")
    best = app.point((1001, 2003))
    near = np.s_[best.y() - 8 : best.y() + 8, best.x() - 8 : best.x() + 8]
    assert count_near(pixels_of(app.canvas)[near], ROLES[Role.ANSWER])
    for switch in app.window.answer.switches.values():
        press_button(switch)
    app.settle()
    assert count_near(pixels_of(app.canvas)[near], HEAT[0], 40)
    app.keys("Z")
    assert app.canvas.viewport.zoom > 20
    app.canvas.repaint()
    QTest.mouseClick(app.canvas, LEFT, PLAIN, app.canvas.overview.rect.center().toPoint())
    assert app.canvas.viewport.cell_at(app.canvas.viewport.area.center()) == pytest.approx((1500, 1500), abs=30)


def test_a_problem_file_is_loaded_and_its_errors_leave_the_window_alive(white, tmp_path):
    source = "from engine import *\nPROBLEM = Problem('mine', 'Mine', '',\n lambda b: Result(24 // int(b.cells.sum())))"
    for name, text in (("broken.py", "\nimport nowhere"), ("mine.py", source)):
        (tmp_path / name).write_text(text)
        with white.dialogs(naming(tmp_path / name)):
            white.command("load problem")
        assert ("broken.py:2: ModuleNotFoundError" in white.notices) == (name == "broken.py")
    assert "mine.py:3: ZeroDivisionError" in white.window.answer.message.text()
    white.drag((0, 0))
    assert white.headline == "24"


def test_a_replaced_board_is_freed_without_the_garbage_collector(app, monkeypatch):
    """A reference cycle would keep a huge board for an unknown time."""
    monkeypatch.setattr(gc, "collect", lambda generation: None)
    for entry in {str(each.family.title): each for each in app.workspace.problems[:-1]}.values():
        app.window.opener.open_example(entry.load())
        app.keys("Ctrl+2 . Ctrl+1 Down")
        cells = weakref.ref(app.document.board.cells)
        app.keys("I")
        assert cells() is None, entry.id
    monkeypatch.undo()
