"""A simulation on the Code page, by turn and phase and beside its reference, worked by mouse and keys."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from engine.tracing import records
from tests.conftest import EXAMPLES
from tests.engine.tracing.test_flow import CHOOSING, ROOM
from tests.gui.driver import LEFT, press_button, wait_until
from tests.gui.pages.working import compare_against, open_code, paste_code, ran, run, title


def thawed(app, file, tmp_path):
    app.open(file, (EXAMPLES / "thaw.txt").read_text())
    open_code(app, shutil.copy(EXAMPLES / "thaw.py", tmp_path))
    page = compare_against(app, EXAMPLES / "thaw_right.py")
    assert run(app) == "Wrong answer"
    return page


@pytest.fixture
def page(app, file, tmp_path):
    return thawed(app, file, tmp_path)


def chip_of(page, name):
    row = page.controls.variables
    return next(chip for chip, each in zip(row.chips, row.shown, strict=False) if each.variable.name == name)


def test_the_first_difference_has_its_turn_its_lines_and_both_boards(app, page):
    assert "in melt(), lines 12–18, in turn 2" in page.card.findings.text() and not page.reference.isVisible()
    press_button(page.controls.difference)
    app.settle()
    assert page.controls.sentence.text() == "The runs part in turn 2, in melt()." and page.editor.lit == range(12, 19)
    assert "snow[1][5] is 6, where the reference has 7" in page.controls.detail.text()
    assert page.reference.isVisible() and page.strip.beside.text() == "Reference: field"
    assert (app.solver.scene.board.cells[1, 5], page.reference.scene.board.cells[1, 5]) == (6, 7)
    app.canvas.setFocus()
    app.keys(",")
    assert page.controls.sentence.text() == "Turn 2, after blow()."
    assert app.solver.scene.board.cells.tolist() == page.reference.scene.board.cells.tolist()
    app.keys("Ctrl+1")
    assert not page.reference.isVisible()


def test_the_blamed_lines_and_the_finding_stay_in_sight_while_the_code_is_mended(app, page):
    QTest.mouseClick(page.editor.viewport(), LEFT)
    assert page.controls.sentence.text() == "The end of the run."
    app.keys("Ctrl+Home Return Return")
    assert page.editor.lit == range(14, 21) and not page.runner.live
    assert title(app) == "Before your edit" and "snow[1][5] is 6" in page.card.findings.text()
    assert [each.text() for each in page.card.figures] == ["107", "112"]
    app.drag((0, 0), (0, 1))
    assert not (title(app) or page.card.findings.text() or page.editor.lit)


def test_a_phase_a_pace_and_a_variable_each_lead_to_their_moments(app, page):
    controls = page.controls
    assert controls.pace.currentText() == "By phase" and len(page.presenter.steps) == 1 + 4 * 2 + 1
    _, _, rect = next(each for each in controls.turns.places() if each[0] == 2)
    QTest.mouseClick(controls.turns, LEFT, pos=rect.center().toPoint())
    app.settle()
    assert controls.sentence.text() == "Turn 3, after blow()." and controls.variables.calls.text() == "blow()"
    press_button(chip_of(page, "r"))
    app.settle()
    assert controls.sentence.text() == "Line 8 set r to 0." and controls.pace.currentText() == "By phase"
    QTest.keyClick(controls.pace, Qt.Key.Key_Home)
    app.settle()
    assert controls.sentence.text() == "After turn 4 of 4." and len(page.presenter.steps) == 1 + 4 + 1


def test_another_loop_is_chosen_by_its_line_and_stays_chosen_while_painting(app, page):
    press_button(page.controls.loop)
    menu = page.controls.loops
    action = next(each for each in menu.actions() if each.text().startswith("8:"))
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    wait_until(lambda: page.controls.loop.text() == "line 8 ▾")
    app.activate()
    app.drag((0, 0))
    ran(app)
    assert len(page.presenter.replay.watched.turns) == 4 * 5


def test_backtracking_opens_with_its_tree_and_a_click_goes_to_a_call(app, file):
    app.open(file, ROOM)
    page = paste_code(app, CHOOSING)
    run(app)
    assert page.calls.isVisible() and page.controls.pace.currentText() == "By call"
    for text in ("choose(0, 0)", "choose(1, 3)", "choose(2, 5)"):
        room = next(room for call, room in page.calls.places() if call.text == text)
        QTest.mouseClick(page.calls, LEFT, pos=room.center().toPoint())
        app.settle()
        assert page.controls.sentence.text() == f"{text} begins."
    press_button(page.strip.calls)
    assert not page.calls.isVisible()


def test_both_boards_and_every_control_fit_a_small_screen(start, file, tmp_path):
    app = start(size=(1024, 640))
    page = thawed(app, file, tmp_path)
    press_button(page.controls.difference)
    app.settle()
    assert app.window.size().toTuple() == (1024, 640) and abs(app.canvas.width() - page.reference.width()) <= 1
    buttons = [each for part in (page.strip, page.controls.player) for each in part.findChildren(QAbstractButton)]
    assert all(each.width() >= each.sizeHint().width() for each in buttons if each.isVisible() and each.text())


def test_a_right_program_whose_trace_is_cut_off_is_not_said_to_be_wrong(app, file, monkeypatch):
    monkeypatch.setattr(records, "MOST_RECORDS", 400)
    app.open(file, (EXAMPLES / "thaw.txt").read_text())
    paste_code(app, (EXAMPLES / "thaw_right.py").read_text())
    page = compare_against(app, EXAMPLES / "thaw_right.py")
    assert run(app) == "Right on this board" and page.presenter.replay.trace.is_full
    assert not page.card.findings.text() and "blamed" not in page.card.remarks.text()
