import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base.errors import GridError
from engine.base.progress import reporting
from engine.editing import edits, fill, generate, patches
from engine.editing.history import Change, History
from engine.grid import pyramid
from engine.grid.board import Board, Box, Sheet
from engine.grid.pyramid import FULL, Pyramid, average
from tests.oracles import naive

NUMBERS = Board(np.array([[1, 2, 3], [4, 5, 6]], np.int32))


@given(st.integers(0, 2**32), st.integers(1, 30), st.integers(1, 30), st.sampled_from([1, 40, 100, 10**6]))
def test_fill_agrees_with_a_search_cell_by_cell_however_the_strips_fall(seed, rows, cols, strip_cells):
    random = np.random.default_rng(seed)
    cells = generate.noise((rows, cols), random.choice([0, 0.2, 0.4, 0.6]), random).astype(np.int32) * -3
    start = int(random.integers(rows)), int(random.integers(cols))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fill, "_STRIP_CELLS", strip_cells)
        patch.setattr(fill, "_BATCH_NODES", random.choice([1, 7, 1000]))
        assert fill.flood_filled(Board(cells), start, 7).cells.tolist() == naive.filled(cells.tolist(), start, 7)


def test_the_progress_of_a_long_fill_only_rises(monkeypatch):
    monkeypatch.setattr(fill, "_STRIP_CELLS", 100)
    comb, fractions = np.zeros((100, 20), np.uint8), []
    comb[1:, 1::2] = 1
    with reporting(fractions.append):
        fill.flood_filled(Board(comb, "WB"), (0, 0), 1)
    assert fractions == sorted(fractions)
    assert fractions[0] == 0 and fractions[-1] > 0.9


@given(st.lists(st.integers(-30, 30), min_size=4, max_size=4))
def test_a_line_joins_its_ends_without_gaps(ends):
    cells = patches.line(ends[:2], ends[2:])
    assert [*cells[0], *cells[-1]] == ends
    assert (np.abs(np.diff(cells, axis=0)).max(axis=1) == 1).all()


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda b: edits.transformed(b, b.box, edits.TURN_RIGHT), [[4, 1], [5, 2], [6, 3]]),
        (lambda b: edits.transformed(b, b.box, edits.TURN_LEFT), [[3, 6], [2, 5], [1, 4]]),
        (lambda b: edits.transformed(b, b.box, edits.TRANSPOSE), [[1, 4], [2, 5], [3, 6]]),
        (lambda b: edits.transformed(b, b.box, edits.MIRROR_DOWN), [[4, 5, 6], [1, 2, 3]]),
        (lambda b: edits.transformed(b, Box(0, 1, 2, 3), edits.MIRROR_ACROSS), [[1, 3, 2], [4, 6, 5]]),
        (lambda b: edits.transformed(b, Box(1, 1, 2, 3), edits.TURN_RIGHT), [[1, 5, 3], [4, 6, 0]]),
        (lambda b: edits.inverted(b, b.box), [[0, 2, 3], [4, 5, 6]]),
        (lambda b: edits.cleared(b, Box(0, 1, 1, 3)), [[1, 0, 0], [4, 5, 6]]),
        (lambda b: edits.cropped(b, Box(0, 1, 2, 2)), [[2], [5]]),
        (lambda b: edits.resized(b, 3, 2, (2, 2)), [[0, 0], [2, 3], [5, 6]]),
        (lambda b: edits.resized(b, 2, 5, (1, 1)), [[0, 1, 2, 3, 0], [0, 4, 5, 6, 0]]),
        (lambda b: edits.spliced(b, 0, 1, 0, 1), [[1, 2, 3], [0, 0, 0], [4, 5, 6]]),
        (lambda b: edits.spliced(b, 1, 0, 2, 0), [[3], [6]]),
        (lambda b: generate.generated(b, b.box, generate.PATTERNS["stripes"], 0, 0), [[0, 0, 0], [1, 1, 1]]),
    ],
)
def test_edits(edit, expected):
    assert edit(NUMBERS).cells.tolist() == expected
    assert NUMBERS.cells.tolist() == [[1, 2, 3], [4, 5, 6]]


def test_an_edit_that_would_lose_cells_is_refused():
    for edit in (
        lambda: edits.respelled(NUMBERS, "WB"),
        lambda: edits.spliced(NUMBERS, 0, 0, 2, 0),
        lambda: edits.transformed(NUMBERS, Box(0, 0, 1, 3), edits.TURN_LEFT),
    ):
        with pytest.raises(GridError):
            edit()


def test_history_is_bounded_in_bytes_and_not_in_steps():
    random, history = np.random.default_rng(0), History(budget=1 << 20)
    sheet = Sheet((Board.blank(1000, 1000, "WB"),))

    def edit(patch):
        nonlocal sheet
        before, sheet = sheet, sheet.with_board(0, patches.patched(sheet.boards[0], [patch]))
        history.push(Change.between("", before, sheet))

    for row in range(300):
        edit(patches.Dots(np.array([[row, 5]]), 1))
    assert len(history.done) == 300
    for _ in range(12):
        edit(patches.Block(0, 0, generate.noise((1000, 1000), 0.5, random)))
    assert len(history.done) == 8
    assert history.size <= history.budget


def test_zooming_out_averages_and_keeps_lone_marks_and_minima():
    chessboard = generate.chessboard((601, 603), 0, None) * pyramid.FULL
    assert set(pyramid.Pyramid(chessboard, pyramid.average).level(3)[:-1, :-1].flat) == {pyramid.FULL // 2}
    lone = np.zeros((601, 603), np.uint8)
    lone[600, 300] = pyramid.FULL
    assert np.argwhere(pyramid.Pyramid(lone, pyramid.average_up).level(6)).tolist() == [[9, 4]]
    assert np.argwhere(pyramid.Pyramid(pyramid.FULL - lone, pyramid.least).level(6) == 0).tolist() == [[9, 4]]


@given(st.integers(1, 700), st.integers(1, 40), st.integers(0, 2**32))
def test_a_pyramid_updated_in_some_rows_equals_one_built_anew(rows, cols, seed):
    random = np.random.default_rng(seed)
    before, other = random.integers(FULL + 1, size=(2, rows, cols), dtype=np.uint8)
    top, bottom = sorted(random.integers(rows + 1, size=2).tolist())
    after = np.concatenate([before[:top], other[top:bottom], before[bottom:]])
    old = Pyramid(before, average)
    old.level(5)
    new, fresh = old.updated(after, top, bottom), Pyramid(after, average)
    assert all(np.array_equal(new.level(number), fresh.level(number)) for number in range(7))
