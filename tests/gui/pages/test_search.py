"""Finding a failing board on the Code page."""

import re
import time

import numpy as np
import psutil
import pytest
from PySide6.QtWidgets import QApplication

from engine import checkpoint
from engine.problems.catalog import find_problem
from engine.stress.shrink import Shrinker
from tests.gui.driver import press_button, wait_until
from tests.gui.pages.working import (
    compare_against,
    open_code,
    paste_code,
    run,
    search_ended,
    searched,
    title,
)
from tests.oracles.mistakes import OTHER_PROBLEMS, SLIPS, SOLUTIONS

pytestmark = pytest.mark.slow

SWAPS_COUNTS = next(slip for slip in SLIPS if slip.name == "swaps-counts")


def test_a_failing_board_opens_ready_to_step_through_and_a_saved_fix_is_run_again(app, tmp_path):
    app.choose("paper")
    card = open_code(app, source := SWAPS_COUNTS.write(tmp_path)).card
    assert searched(app) == "Wrong answer" and "swapped" in card.findings.text()
    assert (card.yours.box.toPlainText(), card.expected.box.toPlainText()) == ("0\n1", "1\n0")
    assert (len(app.workspace.tabs), app.rows, app.headline) == (2, ["00", "00"], "1, 0")
    assert not {"seed", "Token"} & {*(card.findings.text() + card.remarks.text()).split()}
    app.keys("Ctrl+2 .")
    assert "is all white" in app.window.steps_holder.page.sentence.text()
    assert run(app) == "Wrong answer" and "swapped" in card.findings.text()
    (tmp_path / source).write_bytes((SOLUTIONS / "paper.py").read_bytes())
    wait_until(lambda: title(app) == "Right on this board")
    assert "swapped" not in card.findings.text()


def test_a_search_is_made_again_when_the_code_is_saved_if_that_is_asked_for(app, tmp_path):
    app.choose("paper")
    page = open_code(app, source := SWAPS_COUNTS.write(tmp_path))
    press_button(page.more)
    press_button(page.form.again)
    assert searched(app) == "Wrong answer"
    (tmp_path / source).write_text("print(1 // 0)")
    wait_until(lambda: title(app) == "Runtime error")
    assert page.editor.lit.start == 1 and len(app.workspace.tabs) == 2


def test_two_programs_are_compared_on_boards_like_the_present_one(app, file, tmp_path):
    slip, sample = OTHER_PROBLEMS[2]
    app.open(file, sample)
    open_code(app, slip.write(tmp_path))
    page = compare_against(app, "")
    app.keys("F5")
    assert "Choose the reference" in page.card.findings.text() and page.card.isVisible()
    assert page.form.reference.hasFocus()
    page.form.reference.setText(str(SOLUTIONS / slip.source))
    assert searched(app) == "Wrong answer" and "".join(app.rows).count("1") <= 4 and run(app) == "Wrong answer"


@pytest.mark.parametrize("way", ["cancel", "quit"])
def test_cancel_and_quit_end_the_program(app, tmp_path, way):
    marks = f"open({str(tmp_path)!r} + f'/{{os.getpid()}}.pid', 'w').close()"
    (tmp_path / "spin.py").write_text(f"import os\n{marks}\nwhile True: pass")
    page = open_code(app, tmp_path / "spin.py")
    page.form.time_limit.setValue(500)
    press_button(page.search)
    wait_until(lambda: any(tmp_path.glob("*.pid")))
    if way == "cancel":
        press_button(page.cancel)
        wait_until(lambda: page.card.findings.text() == "Cancelled")
    else:
        app.strike("Ctrl+Q")
        wait_until(app.window.isHidden)
    wait_until(lambda: not any(psutil.pid_exists(int(mark.stem)) for mark in tmp_path.glob("*.pid")))


def test_stop_says_what_has_passed_so_far_and_keeps_no_verdict(app):
    app.choose("chess8")
    page = paste_code(app, (SOLUTIONS / "chess8.py").read_text())
    page.form.seconds.setValue(100)
    press_button(page.search)
    wait_until(lambda: re.search(r"[1-9]\d+ inputs passed", page.progress.format()))
    press_button(page.cancel)
    assert search_ended(app) == "No failure found so far"
    assert re.match(r"[1-9][\d,]+ inputs passed.*You stopped", page.card.findings.text(), re.DOTALL)
    assert not page.keeper.solution.exercise.setup.result


def test_a_verdict_stays_with_its_tab_and_goes_with_an_edit(app, tmp_path):
    app.window.opener.open_example(find_problem("paper"))
    card = open_code(app, SWAPS_COUNTS.write(tmp_path)).card
    searched(app)
    app.keys("Ctrl+Tab")
    assert not (card.title.isVisible() or card.findings.isVisible())
    app.keys("Ctrl+Shift+Tab")
    assert title(app) == "Wrong answer"
    app.drag((0, 0))
    assert not card.title.isVisible()


def test_the_failing_board_opens_at_the_case_that_fails(app):
    app.choose("flip")
    paste_code(app, (SOLUTIONS / "flip.py").read_text() + "    sum = lambda values: 99\n")  # Spoils all but the first.
    searched(app)
    assert (len(app.document.sheet.boards), app.document.case, app.window.tabs.case.value()) == (2, 1, 2)


def test_a_function_s_wrong_cells_are_marked_on_the_board(app):
    app.window.opener.open_example(find_problem("rotate"))
    page = paste_code(app, "import sys\ndef solution(a):\n    print('debug')\n    return a\n")
    searched(app)
    assert page.card.prints.box.toPlainText() == "debug" and not page.form.isVisible()
    board = np.array(app.document.board.cells)
    (mark,) = app.solver.scene.overlay.marks
    assert (mark.grid == (board != np.rot90(board, -1))).all() and mark.grid.any()
    row, col = np.argwhere(mark.grid)[0] + 1
    assert f"Row {row}, column {col}: yours is" in page.card.findings.text()
    press_button(page.card.copy)
    assert QApplication.clipboard().text().replace(" ", "") == f"a={board.tolist()}\n".replace(" ", "")
    app.keys("Ctrl+1")
    assert mark not in app.solver.scene.overlay.marks


def test_cancel_while_shrinking_opens_the_smallest_board_so_far(app, monkeypatch):
    def endless(shrinker):
        while True:
            checkpoint(0)
            time.sleep(0.002)

    monkeypatch.setattr(Shrinker, "run", endless)
    app.choose("chess8")
    page = paste_code(app, (SOLUTIONS / "chess8.py").read_text() + "print(*[0] * (n > 9))")
    press_button(page.search)
    wait_until(lambda: page.progress.format().startswith("Shrinking"))
    press_button(page.cancel)
    assert search_ended(app) == "Wrong answer" and "stopped" in page.card.remarks.text() and len(app.rows) > 9


@pytest.mark.parametrize("heading", ["예제 입력 {n}\n{board}예제 출력 {n}\n{dashes}\n", "{board}\n"])
def test_inputs_that_were_pasted_together_get_no_count_of_cases(app, tmp_path, heading):
    boards = "2 3\n-|-\n---\n", "3 2\n||\n--\n-|\n"
    QApplication.clipboard().setText(
        "".join(heading.format(n=n, board=each, dashes=each.count("-")) for n, each in enumerate(boards, 1))
    )
    app.keys("Ctrl+Shift+O")
    right = "n, m = map(int, input().split())\nprint(sum(input().count('-') for _ in range(n)))\n"
    (reference := tmp_path / "right.py").write_text(right)
    paste_code(app, right.replace("range(n)", "range(n - 1)"))
    page = compare_against(app, reference)
    assert searched(app) == "Wrong answer", page.card.findings.text()
    assert page.presenter.trial.given.text.startswith("2 2\n")
