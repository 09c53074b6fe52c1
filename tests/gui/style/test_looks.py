import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QTreeWidget,
)

from gui.session.workspace import Notice
from gui.style.theme import DARK, LIGHT
from tests.gui.pixels import count_near, pixels_in, pixels_of


def test_each_theme_colours_the_whole_window(app):
    for name, theme, other in (("dark", DARK, LIGHT), ("light", LIGHT, DARK)):
        app.command(f"theme {name}")
        pixels = pixels_of(app.window)
        assert count_near(pixels, theme.desk, 0) > 50_000 > 50 * count_near(pixels, other.window, 0)


def test_every_icon_is_drawn_in_the_colour_of_the_theme_and_differs_from_the_rest(app):
    for name, theme in (("dark", DARK), ("light", LIGHT)):
        app.command(f"theme {name}")
        shown = [action.icon() for action in app.window.named_actions if not action.icon().isNull()]
        pictures = [pixels_in(icon.pixmap(48).toImage()) for icon in shown]
        assert len({picture.tobytes() for picture in pictures}) == len(shown) > 25
        assert all(count_near(picture, theme.text, 0) > 20 for picture in pictures)
        assert count_near(pixels_in(shown[0].pixmap(48, QIcon.Mode.Disabled).toImage()), theme.disabled, 0) > 20


def test_korean_reaches_menus_answers_and_errors(white, tmp_path):
    white.command("language ko")
    white.open(tmp_path / "bad.txt", "2 3\nWBW\nWB\n")
    texts = [white.notices, white.window.answer.unit.text(), white.window.side.statement.text()]
    texts += [action.text() for action in white.window.menuBar().actions()]
    assert all(re.search("[가-힣]", text) for text in texts)
    white.command("language en")
    assert "this row has 2 cells" in white.notices


def test_every_control_has_a_name_and_tooltips_show_keys(app):
    app.choose("rotate")
    app.keys("Ctrl+3")
    for kind in (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QSlider):
        for control in app.window.findChildren(kind):
            if not control.objectName().startswith(("qt_", "Scroll")):
                assert control.accessibleName() or (kind is QAbstractButton and len(control.text()) > 1), control
    assert "Fill (G)" in app.window.named_actions["fill"].toolTip()


def test_no_key_is_bound_twice_and_the_help_lists_the_real_ones(app):
    def read(dialog):
        (row,) = dialog.findChild(QTreeWidget).findItems("Fill", Qt.MatchFlag.MatchExactly)
        assert row.text(1) == "K"
        dialog.reject()

    keys = [keys.toString() for action in app.window.named_actions for keys in action.shortcuts()]
    assert len(keys) == len(set(keys))
    app.window.named_actions["fill"].setShortcut("K")
    with app.dialogs(read):
        app.keys("F1")


def test_users_text_is_not_taken_for_markup(app, tmp_path):
    app.open(tmp_path / "a&b.txt", "<b>Title</b>\nWB\nBW\n")
    label = next(label for label in app.window.notices.findChildren(QLabel) if "<b>" in label.text())
    assert label.textFormat() == Qt.TextFormat.PlainText
    assert app.window.tabs.findChild(QTabBar).tabText(0) == "a&&b.txt"


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_page_fits_a_small_screen(start, language):
    app = start(size=(1024, 640))
    app.command(f"language {language}")
    for entry in {str(each.family.title): each for each in app.workspace.problems[:-1]}.values():
        app.window.opener.open_example(entry.load())
        for number, page in enumerate(
            (app.window.answer, app.window.steps_holder.page, app.window.code_holder.page.bottom)
        ):
            app.command(f"page {number}")
            assert app.window.size().toTuple() == (1024, 640)
            assert page.scroller.widget().width() <= page.scroller.viewport().width()


def test_a_notice_floats_and_leaves_the_board_where_it_is_and_success_has_its_own_colour(white, tmp_path):
    view = white.canvas.viewport
    for success, colour, other in ((False, LIGHT.notice, LIGHT.success), (True, LIGHT.success, LIGHT.notice)):
        white.workspace.tell(Notice("Something. " * 30, "topic", white.workspace.tab, success=success))
        assert "Something" in white.notices and white.canvas.viewport == view
        assert white.canvas.rect().contains(white.window.notices.geometry())
        pixels = pixels_of(white.window.notices)
        assert count_near(pixels, colour, 0) > 5000 > count_near(pixels, other, 0)


def test_f11_is_full_screen_and_back(app):
    for full in (True, False):
        app.keys("F11")
        assert app.window.isFullScreen() == full
