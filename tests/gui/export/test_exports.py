from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.model.marks import Role
from engine.problems.catalog import catalog
from gui.export.writing import MAX_FRAMES
from gui.style.theme import ROLES
from resources import FOLDER
from tests.gui.driver import Button, choosing, naming, wait_until
from tests.gui.pixels import count_near

HEADLESS = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}


@pytest.mark.parametrize("problem", [problem.id for problem in catalog()])
def test_every_problem_renders_as_true_vectors(gridwright, tmp_path, problem):
    target = tmp_path / "figure.svg"
    assert gridwright("render", problem, FOLDER / "examples" / f"{problem}.txt", target, **HEADLESS)[0] == 0
    tags = {element.tag.rpartition("}")[2] for element in ElementTree.parse(target).iter()}
    assert {"rect", "text"} <= tags and "image" not in tags and ROLES[Role.ACTION] in target.read_text("utf-8")


def test_png_pdf_and_gif_are_rendered(gridwright, tmp_path):
    for name, options in (("a.png", ()), ("a.pdf", ()), ("a.gif", ("--steps",))):
        assert gridwright("render", "flip", "-", tmp_path / name, *options, stdin="1\n2\nBB\nBW\n") == (0, "", "")
    assert count_near(np.asarray(Image.open(tmp_path / "a.png").convert("RGB")), ROLES[Role.ACTION]) > 200
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/Subtype /Image" not in pdf
    with Image.open(tmp_path / "a.gif") as animation:
        assert animation.n_frames == 10


def test_large_boards_and_long_runs_are_sampled_and_the_user_is_told(gridwright, tmp_path):
    np.save(tmp_path / "large.npy", np.random.default_rng(0).integers(2, size=(600, 600)))
    assert "average of 4 × 4 cells" in gridwright("render", "flip", tmp_path / "large.npy", tmp_path / "a.svg")[2]
    status, _, note = gridwright(
        "render", "flip", "-", tmp_path / "a.gif", "--steps", "--cell", 6, stdin=("WB" * 8 + "\n") * 16
    )
    with Image.open(tmp_path / "a.gif") as animation:
        assert status == 0 and f"shows {MAX_FRAMES} of its" in note and animation.n_frames == MAX_FRAMES


def test_users_symbols_stay_text_in_svg(gridwright, tmp_path):
    assert gridwright("render", "rotate", "-", tmp_path / "a.svg", stdin=".#<\n#.&\n..#\n")[0] == 0
    assert {"<", "&"} <= {text.strip() for text in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()}


def test_the_dialog_previews_and_exports_the_selection_at_the_chosen_size(white, tmp_path):
    def selection_at_100(dialog):
        wait_until(lambda: not dialog.preview.pixmap().isNull())
        QTest.keyClick(dialog.area, Qt.Key.Key_Down)
        dialog.cell.selectAll()
        QTest.keyClicks(dialog.cell, "100")
        choosing(Button.Save)(dialog)

    white.drag((0, 0), (0, 5))
    white.keys("Home Shift+Right")
    with white.dialogs(selection_at_100, naming(tmp_path / "part")):
        white.keys("Ctrl+E")
    white.settle()
    ink = count_near(np.asarray(Image.open(tmp_path / "part.png").convert("RGB")), "#2b2f36", 2)
    assert ink == pytest.approx(2 * 100 * 100, rel=0.3) and "Exported part.png" in white.notices


def test_copy_as_image(app):
    QApplication.clipboard().clear()
    app.keys("Ctrl+Shift+C")
    assert QApplication.clipboard().image().width() > 400


def test_a_korean_counter_follows_its_number_with_no_space(gridwright, tmp_path):
    for problem, text, title in (("flip", "BB\nBB\n", "4번 누름"), ("rotate", "[[1]]", "90° 시계 방향")):
        assert gridwright("render", problem, "-", tmp_path / "a.svg", "--language", "ko", stdin=text)[0] == 0
        assert title in (tmp_path / "a.svg").read_text("utf-8")
