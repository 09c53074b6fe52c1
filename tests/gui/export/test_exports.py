import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import engine
from engine.model.marks import Role
from engine.problems.catalog import catalog
from gui.export import writing
from gui.style.theme import ROLES
from resources import FOLDER
from tests.gui.driver import Button, choosing, naming, press_button, wait_until
from tests.gui.pixels import count_near
from tests.in_process import gridwright

pytestmark = pytest.mark.usefixtures("qapp")
HEADLESS = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}


@pytest.mark.parametrize("problem", [problem.id for problem in catalog()])
def test_every_problem_renders_as_true_vectors(tmp_path, problem):
    target = tmp_path / "figure.svg"
    assert gridwright("render", problem, FOLDER / "examples" / f"{problem}.txt", target)[0] == 0
    tags = {element.tag.rpartition("}")[2] for element in ElementTree.parse(target).iter()}
    assert {"rect", "text"} <= tags and "image" not in tags
    is_only_a_tint = problem == "leetcode73"
    assert is_only_a_tint or any(colour in target.read_text("utf-8") for colour in ROLES.values())


def test_rendering_needs_no_display(gridwright_process, tmp_path):
    assert gridwright_process("render", "flip", "-", tmp_path / "a.svg", stdin="BB\nBW\n", **HEADLESS) == (0, "", "")
    assert "1 press" in svg_words(tmp_path / "a.svg")


def test_png_pdf_and_gif_are_rendered(tmp_path):
    for name, options in (("a.png", ()), ("a.pdf", ()), ("a.gif", ("--steps",))):
        assert gridwright("render", "flip", "-", tmp_path / name, *options, stdin="1\n2\nBB\nBW\n") == (0, "", "")
    assert count_near(np.asarray(Image.open(tmp_path / "a.png").convert("RGB")), ROLES[Role.ACTION]) > 200
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/Subtype /Image" not in pdf
    with Image.open(tmp_path / "a.gif") as animation:
        assert animation.n_frames == len(engine.solve("flip", [[1, 1], [1, 0]]).steps())


def test_large_boards_and_long_runs_are_sampled_and_the_user_is_told(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "MAX_FRAMES", 12)
    np.save(tmp_path / "large.npy", np.random.default_rng(0).integers(2, size=(600, 600)))
    assert "average of 4 × 4 cells" in gridwright("render", "flip", tmp_path / "large.npy", tmp_path / "a.svg")[2]
    status, _, note = gridwright(
        "render", "flip", "-", tmp_path / "a.gif", "--steps", "--cell", 6, stdin=("WB" * 8 + "\n") * 16
    )
    with Image.open(tmp_path / "a.gif") as animation:
        assert status == 0 and "shows 12 of its" in note and animation.n_frames == 12


def test_users_symbols_stay_text_in_svg(tmp_path):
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


def test_a_korean_counter_follows_its_number_with_no_space(tmp_path):
    for problem, text, title in (("flip", "BB\nBB\n", "4번 누름"), ("rotate", "[[1]]", "90° 시계 방향")):
        assert gridwright("render", problem, "-", tmp_path / "a.svg", "--language", "ko", stdin=text)[0] == 0
        assert title in (tmp_path / "a.svg").read_text("utf-8")


def test_a_korean_figure_names_its_fields_in_korean(tmp_path):
    target = tmp_path / "a.svg"
    assert gridwright("render", "boj14503", FOLDER / "examples" / "boj14503.txt", target, "--language", "ko")[0] == 0
    assert "방향: 0" in svg_words(target) and not re.search("heading|start", svg_words(target))


@pytest.mark.parametrize(("cells", "has_scale"), [("1 2\n11", True), ("1 2\n10", False)])
def test_a_heat_map_of_one_value_has_no_entry_in_the_legend(tmp_path, cells, has_scale):
    assert gridwright("render", "boj2178", "-", tmp_path / "a.svg", stdin=cells)[0] == 0
    assert ("(yellow) to" in svg_words(tmp_path / "a.svg")) == has_scale


def test_an_svg_s_fonts_fall_back_on_a_family_that_browsers_know(tmp_path):
    assert gridwright("render", "paper", "-", tmp_path / "a.svg", stdin="2\n0 1\n1 1\n")[0] == 0
    families = {each.get("font-family") for each in ElementTree.parse(tmp_path / "a.svg").iter()} - {None}
    assert families and all(family.endswith("', sans-serif") for family in families)


def svg_words(path):
    return " ".join(text.strip() for text in ElementTree.parse(path).getroot().itertext() if text.strip())


def test_a_homework_figure_has_the_commands_without_which_it_cannot_be_solved(tmp_path):
    given, target = "4\n1\n2 2\n2\n3 D\n15 L\n", tmp_path / "a.svg"
    assert gridwright("render", "boj3190", "-", target, "--no-answer", stdin=given)[0] == 0
    assert " ".join(svg_words(target).split()).endswith("crash? turns: 3 D, 15 L")


def test_a_homework_figure_has_the_question_and_its_parameters_but_nothing_of_the_answer(tmp_path):
    example, target = FOLDER / "examples" / "chess.txt", tmp_path / "a.svg"
    assert gridwright("render", "chess", example, target, "--no-answer")[0] == 0
    assert "Square side K: 6" in svg_words(target) and "Cut out" in svg_words(target)
    assert "repaints" not in svg_words(target) and not set(ROLES.values()) & set(
        re.findall("#\\w{6}", target.read_text("utf-8"))
    )


def test_scale_enlarges_words_too_and_parts_can_be_left_out(tmp_path):
    def drawn(*options):
        assert gridwright("render", "flip", "-", tmp_path / "a.png", *options, stdin="BB\nBW\n")[0] == 0
        return np.asarray(Image.open(tmp_path / "a.png").convert("RGBA"))

    plain, large, bare = (
        drawn(),
        drawn("--scale", 2.5),
        drawn("--no-title", "--no-legend", "--no-rulers", "--transparent"),
    )
    assert large.shape[:2] == pytest.approx([2.5 * side for side in plain.shape[:2]], abs=1)
    ends = [
        np.flatnonzero((image[: int(36 * scale), :, 0] < 99).any(axis=0))[-1]
        for image, scale in ((plain, 1), (large, 2.5))
    ]
    assert ends[1] == pytest.approx(2.5 * ends[0], rel=0.03)
    assert (plain[0, 0, 3], bare[0, 0, 3], bare[40, 40, 3]) == (255, 0, 255) and len(bare) < len(plain) - 55


def test_an_animation_has_its_range_and_speed_and_holds_each_new_idea(tmp_path):
    options = "--steps", "--range", "3..6", "--speed", 4
    assert gridwright("render", "flip", "-", tmp_path / "a.gif", *options, stdin="BB\nBW\n")[0] == 0
    with Image.open(tmp_path / "a.gif") as animation:
        assert [frame.info["duration"] for frame in ImageSequence.Iterator(animation)] == [1250, 1250, 250, 1250]


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("a.png", "--scale 9", "from 0.25 to 8"),
        ("a.gif", "--steps --range 90..", "from 1 to 13"),
        ("a.png", "--step 14", "this run has 13"),
        ("a.gif", "--steps --no-answer", "does not go with"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(tmp_path, name, options, said):
    status, _, error = gridwright("render", "flip", "-", tmp_path / name, *options.split(), stdin="BB\nBW\n")
    assert status == 2 and said in error and not (tmp_path / name).exists()


def test_the_dialog_makes_a_homework_figure_and_remembers_its_choices(app, tmp_path):
    def homework(dialog):
        QTest.keyClick(dialog.kind, Qt.Key.Key_Down)
        QTest.keyClick(dialog.scale, Qt.Key.Key_Up)
        press_button(dialog.switches["answer"])
        choosing(Button.Save)(dialog)

    def as_before(dialog):
        assert (dialog.kind.currentData(), dialog.scale.value(), dialog.switches["answer"].isChecked()) == (
            ".svg",
            1.25,
            False,
        )
        dialog.reject()

    with app.dialogs(homework, naming(tmp_path / "task")):
        app.keys("Ctrl+E")
    app.settle()
    assert "BOJ 1018" in svg_words(tmp_path / "task.svg") and "repaints" not in svg_words(tmp_path / "task.svg")
    with app.dialogs(as_before):
        app.keys("Ctrl+E")


def test_a_figure_shows_the_step_that_was_last_asked_for(app, tmp_path):
    def as_svg(dialog):
        QTest.keyClick(dialog.kind, Qt.Key.Key_Down)
        choosing(Button.Save)(dialog)

    app.keys("Ctrl+2")
    with app.dialogs(as_svg, naming(tmp_path / "a")):
        for keys in ("Ctrl+.", ".", "Ctrl+E"):
            app.strike(keys)
    app.settle()
    assert gridwright("render", "chess8", FOLDER / "examples" / "chess8.txt", tmp_path / "b.svg", "--step", 3)[0] == 0
    assert "Step 3 of" in svg_words(tmp_path / "a.svg") == svg_words(tmp_path / "b.svg")
