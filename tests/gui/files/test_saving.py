import os
import threading

import pytest
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox

from tests.conftest import full_disk
from tests.gui.driver import Button, choosing, naming, press_button, wait_until
from tests.oracles.parsers import PARSERS

BITS_ONLY = ".json", ".npy", ".png", ".pbm"


@pytest.mark.parametrize("suffix", PARSERS)
def test_a_file_is_valid_in_its_format_after_every_edit(white, tmp_path, suffix):
    path = tmp_path / f"board{suffix}"

    def expected():
        rows = [row.split() if " " in row else list(row) for row in white.rows]
        bits = suffix in BITS_ONLY and white.document.board.two_colour
        return [[str("WB".index(cell)) for cell in row] for row in rows] if bits else rows

    with white.dialogs(naming(path)):
        white.keys("Ctrl+Shift+S")
    white.settle()
    assert PARSERS[suffix](path) == expected()
    white.drag((0, 0), (0, 2))
    white.keys("> Ctrl+S")
    assert PARSERS[suffix](path) == expected() and len(expected()) == 6
    if suffix not in (".png", ".pbm"):
        white.command("generate counting")
    white.command("insert right")
    white.keys("Ctrl+S")
    assert PARSERS[suffix](path) == (last := expected())
    white.keys("Ctrl+W")
    white.open(path)
    assert (white.document.board.shape, white.document.partial, white.notices) == ((6, 5), False, "")
    assert [[white.document.board.spell(cell) for cell in row] for row in white.document.board.cells.tolist()] == last


def test_a_k_that_the_format_cannot_hold_is_told_of_and_kept_for_one_that_can(app, file, tmp_path):
    app.open(file, "2 2 2\nWB\nBB\n")
    for name, text, told in (("a.csv", "W,B\nB,B\n", True), ("a.txt", "2 2 2\nWB\nBB\n", False)):
        with app.dialogs(naming(tmp_path / name)):
            app.keys("Ctrl+Shift+S")
        app.settle()
        assert ((tmp_path / name).read_text(), "no place for it: k" in app.notices) == (text, told)


@pytest.mark.parametrize("closing", ["Ctrl+W", "Ctrl+Q"])
def test_an_edit_made_while_closing_saves_is_asked_about(white, file, monkeypatch, closing):
    writing, go_on, fsync = threading.Event(), threading.Event(), os.fsync

    def slow(descriptor):
        if threading.current_thread() is not threading.main_thread() and list(file.parent.glob(".*.tmp")):
            writing.set()
            go_on.wait(60)
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", slow)
    white.drag((0, 0))
    with white.dialogs(choosing(Button.Save)):
        white.strike(closing)
    wait_until(writing.is_set)
    white.strike("I")
    with white.dialogs(choosing(Button.Save)):
        go_on.set()
    wait_until(lambda: white.window.isHidden() or white.document.path is None)
    assert file.read_text() == "4 6\nWBBBBB\n" + "BBBBBB\n" * 3


def test_the_button_that_drops_work_says_so_in_korean(white):
    def read(dialog):
        assert dialog.findChild(QDialogButtonBox).button(Button.Discard).text() == "저장 안 함"
        choosing(Button.Cancel)(dialog)

    white.command("language ko")
    white.drag((0, 0))
    with white.dialogs(read):
        white.keys("Ctrl+W")


def test_recovery_is_tried_again_once_the_disk_has_room(white, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        white.drag((0, 0))
        wait_until(lambda: "No recovery copy can be kept" in white.notices)
    wait_until(lambda: list(tmp_path.glob("home/recovery/*/*.recovery")) and not white.notices)


@pytest.mark.parametrize(
    ("keys", "stays"), [("", False), ("Ctrl+2", True), ("N", True), ("Z", True), ("I Ctrl+Z", True)]
)
def test_the_opening_example_makes_way_only_if_it_was_not_used(app, file, keys, stays):
    app.keys(keys)
    app.open(file, "WB\n")
    assert len(app.workspace.tabs) == 1 + stays


def test_a_new_board_can_be_saved_in_its_judge_s_symbols(white, tmp_path):
    white.window.opener.open_blank(3, 3, "WB")
    white.settle()
    white.drag((0, 1))
    white.choose("boj1926")
    with white.dialogs(naming(path := tmp_path / "mine.txt")):
        white.keys("Ctrl+S")
    white.settle()
    assert path.read_text().splitlines()[1].startswith("W B W") and "as 0 1" in white.notices
    press_button(
        next(each for each in white.window.notices.findChildren(QAbstractButton) if each.text() == "Save it so")
    )
    wait_until(lambda: path.read_text().splitlines()[1].startswith("0 1 0") and not white.document.modified)
