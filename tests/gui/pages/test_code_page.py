"""The Code page's runs and replays, worked by mouse and keys."""

import shutil
import sys
import threading

import psutil
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolButton

from engine.judge.process import ProgramRun
from engine.judge.program import Program
from engine.problems.catalog import NO_PROBLEM, find_problem
from gui.session import code_runner
from tests.conftest import EXAMPLES
from tests.gui.driver import LEFT, Button, choosing, naming, press_button, wait_until
from tests.gui.pages.working import (
    compare_against,
    open_code,
    page_of,
    paste_code,
    ran,
    run,
    search_ended,
    searched,
    title,
)
from tests.gui.restarting import started
from tests.oracles.compilers import require_compiler_for
from tests.oracles.mistakes import SOLUTIONS
from tests.oracles.styles import STYLES

pytestmark = pytest.mark.slow


def click_line(app, line):
    editor = page_of(app).editor
    place = QPoint(10, editor.cursorRect(QTextCursor(editor.document().findBlockByNumber(line - 1))).center().y())
    QTest.mouseClick(editor.childAt(10, 10), LEFT, pos=place)
    app.settle()


def leaving_a_mark(mark):
    return f"open({str(mark)!r}, 'a').write('ran')\nprint(1)\n"


@pytest.fixture
def plain(app, file):
    """A white board with no problem."""
    app.open(file, "4 6\n" + "WWWWWW\n" * 4, NO_PROBLEM.id)


@pytest.fixture
def source(tmp_path):
    return shutil.copyfile(EXAMPLES / "tomato.py", tmp_path / "토마토.py")


@pytest.fixture
def page(app, file, source):
    """The tomatoes with a bound left out, run once."""
    app.open(file, (EXAMPLES / "tomato.txt").read_text(), "boj7576")
    press_button(open_code(app, source).run)
    assert ran(app) == ("4", "6")
    return page_of(app)


def test_the_first_wrong_write_is_one_click_away_with_its_line_its_cells_and_its_variables(app, page):
    assert page.card.title.text() == "Wrong answer" and page.editor.warned >= {11, 12}
    press_button(page.controls.difference)
    app.settle()
    assert page.controls.sentence.text() == "Line 12 is the first to leave a cell wrong."
    assert page.controls.detail.text().startswith("day[0][4] ends as 1, where the reference has 4.")
    assert [each.text for each in page.controls.variables.shown][-4:] == ["r = 0", "c = 0", "y = 0", "x = -1"]
    assert page.editor.lit == range(12, 13) and {"read", "differs", "in queue"} <= {*app.window.legend.legend.texts}
    assert [page.strip.chips.tabText(at) for at in range(3)] == ["day", "box", "queue · 2"]
    app.canvas.setFocus()
    app.keys(",")
    assert page.controls.sentence.text().startswith("Line 12 wrote day[0][1] = 1")
    assert app.workspace.tab.exploring.step == 0  # The Steps page keeps its own place.
    assert page.reference.isVisible()
    press_button(page.strip.beside)
    app.settle()
    assert not page.reference.isVisible()
    app.keys("Ctrl+1")
    assert not (page.controls.isVisible() or app.solver.display.steps)


def test_a_warning_a_line_and_a_cell_each_lead_to_their_moments(app, page):
    press_button(next(each for each in page.card.findChildren(QToolButton) if each.text() == "Show"))
    app.settle()
    assert page.controls.sentence.text().startswith("Line 11 uses day[0][-1]")
    assert page.controls.pace.currentText() == "By read"
    click_line(app, 9)
    assert page.controls.sentence.text() == "Line 9 took (1, 0) out of queue."
    click_line(app, 9)
    assert page.controls.sentence.text() == "Line 9 took (0, 1) out of queue."
    before, writes = app.rows, page.writes.list
    app.drag((2, 2))
    rows = [writes.model().index(at, 0) for at in range(writes.model().rowCount())]
    assert [row.data() for row in rows] == ["Line 6: day[2][2] = -1", "Line 12: day[2][2] = 4"] and app.rows == before
    wait_until(lambda: writes.visualRect(rows[1]).isValid())
    QTest.mouseClick(writes.viewport(), LEFT, pos=writes.visualRect(rows[1]).center())
    app.settle()
    assert page.controls.sentence.text().startswith("Line 12 wrote day[2][2] = 4")
    press_button(page.controls.paint)
    app.drag((2, 2))
    assert ran(app) == ("2", "4") and not page.writes.isVisible()
    assert page.controls.pace.currentText() == "By write"


def test_it_runs_again_during_a_stroke_and_no_replay_is_shown_on_another_board(app, page):
    app.hold((0, 4))
    wait_until(lambda: page.runner.current and page.card.figures[1].text() == "4")
    assert page.card.title.text() == "Right on this board" and len(app.solver.display.steps) == 1
    app.release((0, 4))
    assert ran(app) == ("4", "4") and len(app.solver.display.steps) == 15
    app.keys("Ctrl+Z")
    assert ran(app) == ("4", "6")


def test_a_fix_is_followed_whether_it_is_saved_here_or_in_another_editor(app, page, source):
    wrong = source.read_text()
    source.write_bytes(wrong.replace("and x <", "and 0 <= x <").replace("\n", "\r\n").encode())
    wait_until(lambda: "0 <= x" in page.editor.toPlainText())
    assert ran(app) == ("6", "6") and not page.runner.replay.alarms
    page.editor.setFocus()
    app.keys("Ctrl+End")
    QTest.keyClicks(page.editor, "print(7)")
    assert not page.runner.live and page.presenter.replay is None and not app.document.modified
    app.keys("Ctrl+S")
    ran(app)
    assert source.read_bytes().endswith(b"\r\nprint(7)") and page.card.yours.box.toPlainText() == "6\n7"


def test_edits_are_not_lost_to_a_change_on_disk_to_another_file_or_to_closing(app, page, source):
    QTest.keyClicks(page.editor, "# mine")
    source.write_text("print(0)\n")
    wait_until(lambda: "changed on disk" in app.notices)
    for act in (lambda: press_button(page.head.save), lambda: page.keeper.open(EXAMPLES / "maze.py"), app.window.close):
        with app.dialogs(choosing(Button.Cancel)):
            act()
    assert app.window.isVisible() and "# mine" in page.editor.toPlainText() and source.read_text() == "print(0)\n"
    app.answer_notice("Take the file's")
    assert page.editor.toPlainText() == "print(0)\n"


def test_enter_keeps_the_indentation_and_deepens_it_after_a_colon_or_a_brace(app):
    app.keys("Ctrl+3")
    for line in ("if a:", "b", "c {"):
        QTest.keyClicks(page_of(app).editor, line)
        app.keys("Return")
    assert page_of(app).editor.toPlainText() == "if a:\n    b\n    c {\n        "


def test_a_file_that_is_not_utf8_is_never_written_over(app, tmp_path):
    (source := tmp_path / "old.py").write_bytes(data := "# 주석\nprint(1)\n".encode("cp949"))
    page = open_code(app, source)
    QTest.keyClicks(page.editor, "x")
    with app.dialogs(naming(tmp_path / "new.py")):
        press_button(page.head.save)
    assert source.read_bytes() == data and (tmp_path / "new.py").read_bytes().startswith(b"x#")


def test_nothing_runs_until_it_is_asked_for_in_that_tab(app, plain, tmp_path):
    app.keys("Ctrl+3")
    QApplication.clipboard().setText(leaving_a_mark(mark := tmp_path / "mark"))
    app.keys("Ctrl+V")
    app.drag((0, 0))
    page = page_of(app)
    assert "not a sandbox" in page.card.remarks.text()
    assert not (page.runner.busy or mark.exists()) and page.head.name.text() == "solution.py"
    app.keys("F6")
    assert ran(app)[0] == "1"
    mark.unlink()
    app.open(tmp_path / "other.txt", "2 2\n01\n10\n")
    app.drag((0, 0))
    assert not (page.runner.busy or mark.exists() or page.card.title.isVisible() or page.card.remarks.isVisible())
    assert page.run.text() == "Run"


def test_typed_code_is_recovered_after_a_crash_and_is_not_run(start, tmp_path):
    first = start()
    first.keys("Ctrl+3")
    page_of(first).editor.insertPlainText(text := leaving_a_mark(tmp_path / "mark"))
    wait_until(lambda: [*tmp_path.glob("home/recovery/*/*.code")])
    (kept,) = tmp_path.glob("home/recovery/*/*.code")
    (orphaned := tmp_path / "home" / "recovery" / "gone").mkdir()
    shutil.copy(kept, orphaned)
    (orphaned / "torn.code").write_text('{"version": 1, "te')
    app = started(start)
    assert "Recovered unsaved code" in app.notices and (tmp_path / "home" / "damaged" / "torn.code").exists()
    app.answer_notice("Show")
    app.drag((0, 0))
    assert page_of(app).editor.toPlainText() == text and not (tmp_path / "mark").exists()
    with app.dialogs(choosing(Button.Discard), choosing(Button.Discard)):
        app.window.close()
    assert [*tmp_path.glob("home/recovery/*/*.code")] == [kept]


def test_a_failing_board_opens_in_the_replay_in_one_click_and_the_board_keeps_its_size(app, page):
    size = app.canvas.size()
    app.keys("F5")
    assert page.editor.isVisible() and not page.runner.live and app.canvas.size() == size
    assert search_ended(app) == "Wrong answer" and app.canvas.size() == size
    press_button(page.run)
    yours, expected = ran(app)
    assert yours != expected and len(app.workspace.tabs) == 2 and page.runner.replay.alarms


def test_a_mistake_that_needs_an_earlier_case_is_given_that_case(app, tmp_path):
    (source := tmp_path / "a.py").write_text(
        "seen = set()\nfor _ in range(int(input())):\n    m, n, k = map(int, input().split())\n"
        "    left = {tuple(map(int, input().split())) for _ in range(k)} - seen\n    seen |= left\n    count = 0\n"
        "    while left:\n        count, stack = count + 1, [left.pop()]\n        for x, y in stack:\n"
        "            near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}\n"
        "            left -= near\n            stack += near\n    print(count)\n"
    )
    app.choose("boj1012")
    page = open_code(app, source)
    searched(app)
    diagnosis = page.card.findings.text().splitlines()[-1]
    run(app)
    assert "case" in diagnosis and diagnosis in page.card.findings.text()
    assert page.earlier_cases.isChecked() and page.card.title.text() == "Wrong answer"
    press_button(page.earlier_cases)
    assert ran(app) == ("1", "1")


@pytest.mark.parametrize("name", ["LayersFirst.java", "macros.cpp"])
def test_a_third_index_is_layers_and_everything_fits_a_small_screen(start, file, name):
    require_compiler_for(name)
    app = start(size=(1024, 640))
    app.open(file, "3 3\n010\n010\n010\n", "boj2206")
    page = paste_code(app, next(style for style in STYLES if style.file == name).text)
    app.keys("F6")
    assert ran(app) == ("5", "5") and page.strip.layer.count() == 2
    QTest.keyClick(page.strip.layer, Qt.Key.Key_Home)
    QTest.keyClick(page.strip.layer, Qt.Key.Key_End)
    assert page.presenter.shown[1] == 1 and not page.strip.follow.isChecked()
    assert app.window.size().toTuple() == (1024, 640)
    for part in (page, page.strip, page.controls):
        buttons = [each for each in part.findChildren(QAbstractButton) if each.isVisible() and each.text()]
        assert all(each.width() >= each.sizeHint().width() for each in buttons)


def test_a_crash_and_a_syntax_error_light_their_lines(app, plain):
    page = paste_code(app, "t = [[0] * 6 for _ in range(4)]\nt[1][1] = 5\nt[2][2] = 1 // 0\n")
    app.keys("F6")
    ran(app)
    assert page.editor.lit.start == 3 and "ZeroDivisionError" in page.card.errors.box.toPlainText()
    assert len(page.presenter.steps) == 3
    page.editor.setFocus()
    QTest.keyClicks(page.editor, ")")
    app.keys("F6")
    ran(app)
    assert page.editor.lit.start == 1 and page.card.title.text() == "Compile error" and not page.card.remarks.text()


def test_an_endless_run_gives_way_to_the_next_board_and_ends_with_stop(app, plain):
    page = paste_code(app, "text = open(0).read()\nwhile 'B' in text: pass\nprint(0)\n")
    app.keys("F6")
    assert ran(app) == ("0", "")
    app.drag((0, 0))
    wait_until(lambda: page.card.title.text() == "Running…")
    assert not page.card.figures[0].isVisible()
    app.canvas.setFocus()
    app.keys("Ctrl+Z")
    assert ran(app) == ("0", "")
    app.drag((0, 0))
    wait_until(lambda: page.card.title.text() == "Running…")
    press_button(page.run)
    wait_until(lambda: not page.runner.busy)
    app.window.stop_work()
    assert not [each for each in psutil.Process().children(recursive=True) if "gridwright-" in " ".join(each.cmdline())]


def test_export_makes_an_animation_of_the_replay(app, page, tmp_path):
    def as_a_gif(dialog):
        dialog.kind.setCurrentIndex(dialog.kind.findData(".gif"))
        choosing(Button.Save)(dialog)

    with app.dialogs(as_a_gif, naming(tmp_path / "run.gif")):
        app.strike("Ctrl+E")
    wait_until(lambda: "Exported" in app.notices)
    with Image.open(tmp_path / "run.gif") as image:
        assert image.n_frames == len(page.presenter.steps) == 16


def test_what_is_on_show_follows_the_theme_and_the_language(app, page):
    app.command("theme dark")
    app.command("language ko")
    wait_until(lambda: page.strip.follow.palette().windowText().color().lightness() > 200)
    assert "보기" in [each.text() for each in page.card.findChildren(QToolButton) if each.isVisibleTo(page)]


def test_a_warm_run_s_output_gives_way_to_a_fresh_process_s(app, plain, monkeypatch):
    def misleading(program, batch, stop):
        return [ProgramRun(None, "warm", "", 0, 0, 0)]

    monkeypatch.setattr(Program, "run_warm", misleading)
    paste_code(app, "import sys\nprint('fresh')\n")
    app.keys("F6")
    assert ran(app)[0] == "fresh"


def test_a_trace_that_ends_after_the_board_has_changed_is_not_shown(app, page, monkeypatch):
    traced, go_on, replay_of = threading.Event(), threading.Event(), code_runner.replay_of

    def late(*arguments):
        replay = replay_of(*arguments)
        traced.set()
        go_on.wait(60)
        return replay

    monkeypatch.setattr(code_runner, "replay_of", late)
    app.drag((0, 4))
    wait_until(traced.is_set)
    app.hold((1, 4))
    go_on.set()
    wait_until(lambda: not page.runner.busy)
    assert page.runner.replay is None
    app.release((1, 4))


def test_a_run_is_judged_by_the_reference_that_the_search_would_use(app, file, tmp_path):
    app.open(file, "2 3\nWBW\nBBB\n", "flip")
    (reference := tmp_path / "right.py").write_text("text = open(0).read()\nprint(6 // text.count('W'), text[:3])\n")
    page = paste_code(app, "import sys\nprint(3, 2, 3)\n")
    compare_against(app, reference)
    assert run(app) == "Right on this board" and page.head.against.currentText() == "right.py"
    app.drag((0, 0))
    assert (ran(app), title(app)) == (("3 2 3", "6 2 3"), "Wrong answer")
    app.drag((0, 2))
    ran(app)
    assert title(app) == "It ran" and "The reference fails" in page.card.findings.text()
    page.form.reference.insert("x")
    assert not page.runner.live


def test_a_command_is_run_in_place_of_the_code_until_other_code_is_brought(app):
    app.window.opener.open_example(find_problem("paper"))
    page = paste_code(app, "import sys\nprint(0, 0)\n")
    press_button(page.more)
    QTest.keyClicks(page.form.command, f'"{sys.executable}" "{SOLUTIONS / "paper.py"}"')
    assert run(app) == "Right on this board" and not (page.editor.isEnabled() or page.form.isVisible())
    assert "A command cannot be replayed" in page.card.remarks.text()
    paste_code(app, "import sys\nprint(1, 1)\n")
    assert run(app) == "Wrong answer" and page.editor.isEnabled() and not page.form.command.text()


def test_a_run_s_wrong_cells_can_be_seen_in_place_of_its_replay(app, file):
    app.open(file, "[[1,2],[3,4]]", "rotate")
    page = paste_code(app, "def solution(a):\n    a[0][0] = 3\n    return a\n")
    assert run(app) == "Wrong answer" and "3 cells are wrong" in page.card.findings.text()
    assert app.solver.display.options.replay
    press_button(page.strip.wrong_cells)
    app.settle()
    assert app.solver.scene.overlay.marks[0].grid.tolist() == [[False, True], [True, True]]
