"""The screen's prepared tiles against the shapes and the text that Qt draws one by one for an SVG."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from engine.grid.board import Board, Box
from engine.model.marks import Badges, Field, Glyph, Labels, Mask, Rects
from engine.model.places import place_marks
from engine.problems.catalog import NO_PROBLEM, find_problem
from gui.drawing import atlas, chips
from gui.drawing.chips import tag_place
from gui.drawing.colouring import rgb, shown_colour_of
from gui.drawing.legend import Legend
from gui.drawing.painter import BoardPainter
from gui.drawing.scene import Overlay, Picture, Scene
from gui.drawing.viewport import Viewport
from gui.style.look import Style
from gui.style.theme import REGIONS, THEMES
from tests.gui.pixels import count_near, pixels_in

pytestmark = pytest.mark.usefixtures("qapp")
DENSITIES = 1, 1.5, 2


def cell_pictures(board_painter, board, marks, zoom, density):
    """Return the pixels as (row, column, y, x, channel)."""
    (rows, cols), side = board.shape, round(zoom * density)
    image = QImage(cols * side, rows * side, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(density)
    image.fill("magenta")
    view = Viewport(QRectF(0, 0, cols * zoom, rows * zoom), zoom, density=density)
    with QPainter(image) as painter:
        board_painter.paint(painter, Scene(Picture(board), overlay=Overlay.of(marks)), view, Style())
    return pixels_in(image).reshape(rows, side, cols, side, 3).swapaxes(1, 2)


def raster():
    return BoardPainter(margins=False)


def vector():
    return BoardPainter(vector=True, margins=False)


def characters_in(cell):
    """Cut a cell's text at its clear columns, and return the ink of each piece, stretched to one size."""
    inside = cell[3:-3, 3:-3].mean(axis=2)
    ink = np.abs(inside - np.median(inside))
    ink /= max(1, ink.max())
    lines, columns = (np.flatnonzero(ink.max(axis=axis) > 0.4) for axis in (1, 0))
    runs = np.split(columns, np.flatnonzero(np.diff(columns) > 1) + 1) if len(columns) else []
    spread = lambda places: np.linspace(places[0], places[-1], 24).round().astype(int)  # noqa: E731
    return [ink[np.ix_(spread(lines), spread(run))] for run in runs]


def read(cell, samples):
    return "".join(min(samples, key=lambda name: np.abs(samples[name] - ink).sum()) for ink in characters_in(cell))


def digit_samples(density):
    cells = cell_pictures(vector(), Board(np.array([[*range(10), -1]], np.int32)), [], 128, density)[0]
    return {name: characters_in(cell)[0] for name, cell in zip("0123456789-", cells, strict=True)}


@pytest.mark.parametrize("density", DENSITIES)
@pytest.mark.parametrize("zoom", [4, 10, 26, 72, 128])
def test_tiles_show_each_cell_and_its_mark(zoom, density):
    cells, marked = np.random.default_rng(zoom).integers(
        2, size=(2, min(700 // zoom, 48) | 1, min(900 // zoom, 70)), dtype=np.uint8
    )
    ours, theirs = (
        cell_pictures(painter, Board(cells, "WB"), [Mask(marked, glyph=Glyph.SWAP)], zoom, density)
        for painter in (raster(), vector())
    )
    side = ours.shape[2]
    for place in (side // 2, side - 2):
        assert np.abs(ours[:, :, place, place].astype(int) - theirs[:, :, place, place]).max() <= 2


@pytest.mark.parametrize("density", DENSITIES)
def test_numbers_read_as_themselves(density):
    numbers = np.array([[0, 7, 12, 21, -12], [120, 102, -9, 34568, -7654]], np.int32)
    samples, cells = digit_samples(density), cell_pictures(raster(), Board(numbers), [], 128, density)
    assert [[read(cell, samples) for cell in row] for row in cells] == numbers.astype(str).tolist()


@pytest.mark.parametrize("density", DENSITIES)
def test_labels_read_on_both_colours_and_negative_ones_are_left_out(density):
    board, labels = Board(np.array([[0, 1, 0, 1]], np.uint8), "WB"), Labels(np.array([[905, 905, -1, 3]]))
    samples, cells = digit_samples(density), cell_pictures(raster(), board, [labels], 128, density)
    assert [read(cell, samples) for cell in cells[0]] == ["905", "905", "", "3"]


@pytest.mark.parametrize("kept", [1 << 22, 5000])
def test_a_frame_does_not_depend_on_the_frames_before_it(kept, monkeypatch):
    monkeypatch.setattr(atlas, "_KEPT_PIXELS", kept)
    used, random = raster(), np.random.default_rng(0)
    for _ in range(60):
        symbols, zoom = random.choice(["", "WB", ".#SE", ".#xy"]), int(random.choice([22, 24, 60, 128]))
        low, high = (0, len(symbols)) if symbols else (-int(10 ** random.integers(10)), 50)
        board = Board(random.integers(low, high, (3, 4)).astype(np.uint8 if symbols else np.int32), str(symbols))
        marks = [Labels(random.integers(-1, 10 ** random.integers(5), (3, 4)))]
        marks += [Mask(random.integers(2, size=(3, 4)), glyph=random.choice([Glyph.DOT, Glyph.CROSS, Glyph.FILL]))]
        frame = board, marks, zoom, random.choice(DENSITIES)
        assert np.array_equal(cell_pictures(used, *frame), cell_pictures(raster(), *frame))


@pytest.mark.parametrize("density", [1.25, 1.75, 2])
def test_large_tiles_laid_singly_match_those_laid_in_bands(density, monkeypatch):
    board = Board(np.arange(240, dtype=np.int32).reshape(15, 16))  # Their atlas is over 32767 pixels wide.
    singly = cell_pictures(raster(), board, [], 128, density)
    monkeypatch.setattr(atlas, "_SMALLEST_LONE_TILE", 1000)
    assert np.array_equal(singly, cell_pictures(raster(), board, [], 128, density))


def colours_of(board, marks=()):
    return cell_pictures(raster(), board, marks, 40, 1)[:, :, 36, 4].reshape(-1, 3).tolist()


def test_equal_values_of_a_heat_map_have_equal_colours_and_a_table_mutes_the_board():
    board = Board(np.array([[0, 1, 0, 1]], np.uint8), "WB")
    one, same, other, same_other = colours_of(board, [Field.of(np.array([[3, 3, 9, 9]]))])
    assert one == same != other == same_other
    light, dark, *_ = colours_of(board, [Labels(np.array([[1, 1, 1, 1]]))])
    assert 180 < max(dark) < min(light) - 20


def test_a_value_keeps_its_colour_from_board_to_board():
    few, many = (colours_of(Board(np.array([row], np.int32))) for row in ([0, 1, 5], [0, 1, 5, -9, 1000]))
    assert few == many[:3] and len(set(map(tuple, many))) == 5
    one, other = (colours_of(Board(np.array([[0, 1, 2, 3]], np.uint8), symbols)) for symbols in (".#SE", ".#ES"))
    assert one == [other[0], other[1], other[3], other[2]] and len(set(map(tuple, one))) == 4


@pytest.mark.parametrize("zoom", [20, 30, 44, 60, 96])
@pytest.mark.parametrize("box", [Box(0, 0, 2, 2), Box(2, 1, 4, 4), Box(0, 0, 5, 5)])
def test_no_tag_covers_a_number(zoom, box):
    board, mark = Board(np.full((5, 5), 88, np.int32)), Rects([box], tag="12 repaints", tag_inside=zoom == 60)
    picture = cell_pictures(raster(), board, [], zoom, 1).swapaxes(1, 2).reshape(5 * zoom, 5 * zoom, 3)
    view, frame = Viewport(QRectF(0, 0, 600, 600), zoom), QRectF(0, 0, 5 * zoom, 5 * zoom)
    left, top, right, bottom = map(round, tag_place(mark.tag, mark, Scene(Picture(board)), view, frame).getCoords())
    assert not (picture[top:bottom, left:right].max(axis=2) < 110).any()


@pytest.mark.parametrize("zoom", [36, 72])
def test_the_sums_and_numbers_of_rectangles_that_share_corners_do_not_overlap(zoom, monkeypatch):
    boxes, drawn = (Box(0, 0, 4, 4), Box(0, 0, 2, 2), Box(1, 1, 3, 4), Box(1, 1, 3, 3)), []
    monkeypatch.setattr(chips, "draw_chip", lambda painter, rect, *_: drawn.append(rect))
    marks = [Badges(dict.fromkeys(boxes, "64")), *place_marks({"queries": boxes}, NO_PROBLEM)]
    scene = Scene(Picture(Board(np.ones((4, 4), np.int32))), overlay=Overlay.of(marks))
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        BoardPainter().paint(painter, scene, Viewport(QRectF(0, 0, 400, 400), zoom), Style())
    assert len(drawn) == 8 and not any(one.intersects(other) for one, other in combinations(drawn, 2))


def test_water_and_land_differ_in_the_legend_under_the_regions():
    marks, board = [Field.of_regions(np.array([[0, 1]]))], Board(np.array([[0, 1]], np.uint8), "01")
    scene = Scene(Picture(board), find_problem("leetcode200"), Overlay.of(marks))
    for theme in THEMES.values():
        water, land = (rgb(shown_colour_of(scene, value, theme)) for value in (0, 1))
        assert np.abs(water - land).max() > 60


@pytest.mark.parametrize(("reached", "hidden"), [([0, 1, 1], True), ([0, 1, 0], False)])
def test_the_swatch_of_land_has_the_colours_of_regions_once_they_hide_all_of_it(reached, hidden):
    marks, board = [Field.of_regions(np.array([reached]))], Board(np.array([[0, 1, 1]], np.uint8), "01")
    legend = Legend(Scene(Picture(board), find_problem("leetcode200"), Overlay.of(marks)), (), Style(), cells=True)
    image = QImage(200, 30, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        legend.paint(painter, QPointF(), 200)
    assert legend.texts == ["water", "land"] and (count_near(pixels_in(image), REGIONS[0]) > 20) == hidden


@pytest.mark.parametrize("board_painter", [raster, vector])
def test_a_cell_s_own_number_is_left_out_only_where_a_table_has_the_same(board_painter):
    table = Labels(np.array([[7, 8, 7]]), known=np.array([[1, 1, 0]]))
    cells = cell_pictures(board_painter(), Board(np.full((1, 3), 7, np.int32)), [table], 80, 1)[0]
    assert [np.ptp(cell[3:22, 3:22].mean(axis=2)) > 50 for cell in cells] == [False, True, True]
