"""Correcting the rules for a search's inputs on the Code page."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from engine.exercises.setup import read_setup
from tests.gui.driver import press_button, wait_until
from tests.gui.pages.working import compare_against, paste_code, search_ended, searched, title

pytestmark = pytest.mark.slow

WALLED = "4 5\n#####\n#.#.#\n#...#\n#####\n"
READ = "import sys\nn, m, *rows = sys.stdin.read().split()\n"
DOTS = READ + "print(''.join(rows).count('.'))\n"
UNSURE = "They differ only on inputs that may be illegal"


@pytest.fixture
def comparing(app, file, tmp_path):
    def begin(sample, code, reference=DOTS):
        app.open(file, sample, "none")
        (path := tmp_path / "right.py").write_text(reference)
        page = paste_code(app, code)
        compare_against(app, path).form.seconds.setValue(1)
        return page

    return begin


def stored(app):
    (exercise := app.window.workspace.tab.exercise).store()
    return read_setup(exercise.folder)[0]


def choose(page, words):
    menu = page.objection.menu
    wait_until(lambda: menu.isVisible() and any(words in each.text() for each in menu.actions()))
    action = next(each for each in menu.actions() if words in each.text())
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def show_the_difference(app, page):
    assert searched(app) == UNSURE and page.objection.isHidden()
    press_button(next(each for each in page.card.findChildren(QToolButton) if each.isVisible()))
    app.settle()
    assert title(app) == UNSURE and "Every cell at the edge is “#”." in page.card.findings.text()


BUT_THE_FIRST_COLUMN = READ + "print(sum(row[1:].count('.') for row in rows))\n"


def test_a_rule_is_lifted_by_its_switch_and_the_sides_have_a_range(app, comparing):
    page = comparing(WALLED, BUT_THE_FIRST_COLUMN)
    page.more.setChecked(True)
    rules = page.form.rules
    wait_until(lambda: rules.boxes)
    border = next(each for each in rules.boxes if "edge" in each.accessibleName())
    QTest.mouseClick(border.parentWidget(), Qt.MouseButton.LeftButton)
    assert (rules.least.value(), rules.most.value()) == (4, 12)
    QTest.keyClick(rules.least, Qt.Key.Key_Down)
    wait_until(lambda: "sides 3..12" in page.form.line.toPlainText() and "border" not in page.form.line.toPlainText())
    assert not border.isChecked() and searched(app) == "Wrong answer" and app.document.board.shape == (3, 3)
    assert (stored(app).rules, stored(app).sides, stored(app).form) == ({"border #": "lifted"}, "3..", "")
    press_button(page.more)
    wait_until(rules.forget.isVisible)
    press_button(rules.forget)
    wait_until(lambda: all(each.isChecked() for each in rules.boxes) and rules.least.value() == 4)


@pytest.mark.parametrize(("button", "verdict"), [("legal", "Wrong answer"), ("not_legal", "No failure found")])
def test_the_user_settles_a_doubt_and_the_search_goes_on(app, comparing, button, verdict):
    page = comparing(WALLED, BUT_THE_FIRST_COLUMN)
    show_the_difference(app, page)
    press_button(getattr(page.objection, button))
    assert search_ended(app) == verdict and [*stored(app).rules] == ["border #"]


def test_a_way_in_which_a_failing_board_differs_from_the_samples_becomes_a_rule(app, comparing):
    page = comparing(
        "4 5\n.#...\n...#.\n.#..#\n#...#\n", READ + "print(max(''.join(rows).count('.'), int(n) * int(m) - 6))"
    )
    assert searched(app) == "Wrong answer" and "".join(app.rows).count("#") == 7
    press_button(page.objection.not_legal)
    choose(page, "“#” occurs at most 6 times.")
    assert search_ended(app) == "No failure found" and stored(app).rules == {"count #=0..6": "kept"}
    assert [each.name for each in app.window.workspace.tab.exercise.tests] == ["sample-1"]


def test_pointing_at_a_cell_paints_nothing_and_makes_a_rule(app, comparing):
    numbers = "import sys\nn, *cells = sys.stdin.read().split()\n"
    page = comparing(
        "3\n1 2 3\n4 5 6\n4 2 0\n", numbers + "print(min(1, cells.count('1')))", numbers + "print(cells.count('1'))"
    )
    assert searched(app) == "Wrong answer"
    cells = app.document.board.cells.tolist()
    one = next((row, line.index(1)) for row, line in enumerate(cells) if 1 in line)
    for is_cancelled in (True, False):
        press_button(page.objection.not_legal)
        choose(page, "Point at a cell")
        app.activate()
        assert "Click the cell" in app.notices
        app.keys("Esc") if is_cancelled else app.drag(one)
        assert "Click the cell" not in app.notices and app.document.board.cells.tolist() == cells
    usable = {each.text(): each.isEnabled() for each in page.objection.menu.actions()}
    assert usable["These stay where the samples have them"] and usable["Exactly one of these"]
    assert usable.get("This stays here", False) == (one == (0, 0))
    choose(page, "Exactly one of these")
    assert search_ended(app) == "No failure found" and stored(app).rules == {"count 1=1": "kept"}


def test_a_generator_s_failure_becomes_a_test_though_it_is_no_board(app, comparing, tmp_path):
    page = comparing(
        WALLED, "import sys\nprint(sys.stdin.read().count('a'))\n", "import sys\nprint(sys.stdin.read().count('b'))\n"
    )
    (generator := tmp_path / "words.py").write_text("import sys\nprint('b' * int(sys.argv[1]), 'ok')\n")
    page.form.generator.setText(str(generator))
    assert searched(app) == "Wrong answer"
    wait_until(lambda: app.window.workspace.tab.text == "b ok\n" and title(app) == "Wrong answer")


def test_pasted_code_leaves_its_file_s_name_in_the_field_and_in_the_exercise(app, comparing):
    page = comparing(WALLED, DOTS)
    page.more.setChecked(True)
    QApplication.clipboard().setText(DOTS)
    QTest.keyClick(page.form.generator, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert page.form.generator.text() == stored(app).generator == "generator.py"


def test_the_form_follows_the_range_and_then_overrules_it(app, comparing):
    page = comparing(WALLED, DOTS)
    page.more.setChecked(True)
    rules, line = page.form.rules, page.form.line
    wait_until(lambda: rules.boxes)
    line.setFocus()
    QTest.keyClick(rules.most, Qt.Key.Key_Down)
    wait_until(lambda: "sides 4..11" in line.toPlainText())
    line.setPlainText(line.toPlainText().replace("4..11", "4..14"))
    wait_until(lambda: rules.most.value() == 14 and not rules.most.isEnabled())
    assert stored(app).sides == ""


def test_a_pass_clears_the_crosses_of_the_code_before_it(app, comparing):
    page = comparing(WALLED, READ + "print(min(5, ''.join(rows).count('.')))\n")
    assert searched(app) == "Wrong answer" and "WA" in stored(app).marks.values()
    page.keeper.paste(DOTS)
    assert searched(app) == "No failure found"
    wait_until(lambda: set(stored(app).marks.values()) == {"AC"})
