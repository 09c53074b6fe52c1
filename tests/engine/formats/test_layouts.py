"""Inputs that are more than a header and rows: inferred or given a form, written back, and refused when broken."""

import json
import re
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from engine import (
    Box,
    Grid,
    InputForm,
    Judge,
    Line,
    Number,
    Parameter,
    Point,
    Position,
    Problem,
    Repeat,
    Side,
    Sides,
    parse_form,
)
from engine.base.errors import GridError
from engine.editing import edits
from engine.formats.binary.snapshot import read_snapshot, write_snapshot
from engine.formats.prepare_to_save import prepared
from engine.formats.reader import read_text
from engine.formats.reading_choice import FormNeededError, Hints
from engine.formats.writer import to_text
from engine.forms.form_text import form_line
from engine.judge.subject import input_text
from engine.stress import inputs
from tests.conftest import ROOT

BITS = [[0, 1, 1], [1, 0, 0]]
EXAMPLES = re.findall(
    r"^\| [^|]+ \| `(.+;.+)` \|$", (ROOT / "docs/reference/forms.md").read_text(encoding="utf-8"), re.MULTILINE
)
EXAMPLES = [line.replace("\\|", "|") for line in EXAMPLES]


def by_form(text, form):
    return read_text(text, Hints(form=parse_form(form))).sheet


def saved(sheet):
    return to_text(prepared(sheet, sheet.notation).sheet)


@pytest.mark.parametrize(
    ("text", "cells", "fields"),
    [
        ("3 2\n0 1 1\n1 0 0\n", BITS, {}),
        ("3 2 -5\r\n011\r\n100\r\n", BITS, {"k": -5}),
        ("2 3 7 1000000000000\n011\n100\n", BITS, {"a": 7, "b": 10**12}),
        ("2 20 50\n5 3\n2 4\n", [[5, 3], [2, 4]], {"a": 20, "b": 50}),
        ("3 4 9\n1 2 3\n4 5 6\n7 8 9\n", [[1, 2, 3], [4, 5, 6], [7, 8, 9]], {"a": 4, "b": 9}),
        ("2 3\n1 2\n0 1 1\n1 0 0\n", BITS, {"point": Point(1, 2)}),
        ("2 3\n0 1 1\n1 0 0\n0 0 1 2\n", BITS, {"point": Point(0, 0), "point2": Point(1, 2)}),
        ("2 3\n0 1 1\n1 0 0\n2\n1 1 2 3\n2 2 2 2\n", BITS, {"boxes": (Box(0, 0, 2, 3), Box(1, 1, 2, 2))}),
        ("4 3\n1 1\n4 3\n" + "0 1 1\n1 0 0\n" * 2, BITS * 2, {"point": Point(0, 0), "point2": Point(3, 2)}),
        ("2 3\n0 1 1\n1 0 0\n1 1 1 1 1 2\n", BITS, dict(zip("abcdef", (1, 1, 1, 1, 1, 2), strict=True))),
        ("2 3 0 77\n0 1 1\n1 0 0\n2 3\n", BITS, {"a": 0, "b": 77, "point": Point(1, 2)}),
        ("2 3 4\n0 1 1\n1 0 0\n4 4 1 3\n", BITS, {"lines": (4, 4, 1, 3)}),
        ("2 3 2\n0 1 1\n1 0 0\n9 L\n12 R\n", BITS, {"lines": ((9, "L"), (12, "R"))}),
        ("3 2\n0 1 1\n1 0 0\n1 1\n1\n0 0\n", BITS, {}),
        ("1\n5\n1 2 3 4 5\n5 4 3 2 1\n", [[1, 2, 3, 4, 5], [5, 4, 3, 2, 1]], {}),
        ('grid = [[0,1,1],[1,0,0]], word = "a, b", k = 3', BITS, {"k": 3, "word": "a, b"}),
        ("2\t3\t[[0, 1, 1], [1, 0, 0]]\t[[1, 2]]\n", BITS, {"c": (Point(1, 2),)}),
        ('["011","100"]\n[3,1]\n', BITS, {"a": (3, 1)}),
    ],
)
def test_an_inferred_input_opens_with_a_note_and_is_written_back_unchanged(text, cells, fields, tmp_path):
    reading = read_text(text)
    assert (reading.sheet.boards[0].cells.tolist(), reading.sheet.boards[0].fields) == (cells, fields)
    assert "the form is" in str(reading.notes[0]) and not reading.partial
    write_snapshot(tmp_path / "kept", reading.sheet, {})
    assert saved(reading.sheet) == saved(read_snapshot(tmp_path / "kept")[0]) == text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4 4\n0 1 1 0\n1 0 0 1\n1 1 1 1\n", "says 4 rows"),
        ("5 4\n0 1 1 0\n1 0 0 1\n1 1 1 1\n0 0 0 0\n", "says 5 rows"),
        ("4\n0 1 1 0\n1 0 0 1\n1 1 1 1\n", "says 4 rows"),
        ("3 3\n0 1 0\n1 0 0\n1 1 1\n0 0 1\n", "one more"),
        ("2 4\n.#..\n#...\n..#.\n", "one more"),
        ("3 4\nWBW\nBWB\nWBW\n", "header says 4"),
        ("3 2\n1 2 3\n4 5 6\n7 8 9\n1 1 2 2\n", "5:1: the input ends here, 1 line short of: boxes"),
        ("2 3\n1 2 4\n8 16 32\n3\n1 1 2 3\n1 2 1 2\n", "6:1: the input ends here, 1 line short"),
        ("4 2 0 0 8\n0 2\n3 4\n5 6\n4 4 4 1 3 3 3 2\n", "this row has"),
        ("4 2 2\n0 1 1 0\n1 0 0 0\n0 0 0 0\n1 1 1 1\n", "2 stacked layers"),
    ],
)
def test_a_broken_header_stays_an_error(text, said):
    with pytest.raises(GridError, match=said):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("5 2\n1 4\n3 0\n", "lists places"),
        ("2 7\n1 2\n3 4\n", "side a; grid"),
        ("3 2 2\n" + "0 1 1\n" * 4, "3-D"),
        ("5\t4\t[[2, 3]]", "list of places"),
        ("n = 3, queries = [[1,1,2,2],[0,0,1,1]]", "list of places"),
        ("1\n3 3\n0 0 0\n1 0 0\n0 1 0\n", "a; rows cols; grid"),
        ("2 4 2\n1 2 3 4\n5 6 7 8\n2 2 1\n", "1 line short of"),
        ("2 3 6\n0 1 1\n1 0 0\n4 4 1 3 3\n", "expected 6 here, but found 5"),
    ],
)
def test_a_second_reading_is_noted(text, said):
    assert said in " ".join(map(str, read_text(text).notes))


def test_an_input_of_an_unusual_form_is_pointed_to_the_flag_that_opens_it(gridwright):
    text = "2\n2 3\n0 1 1\n1 0 0\n"
    assert "--form" in gridwright("convert", "-", "-", stdin=text)[2]
    assert gridwright("convert", "-", "-", "--form", "jumps; rows cols; grid", stdin=text)[:2] == (0, text)


def test_an_input_with_no_grid_proposes_its_form_and_is_painted_and_saved_as_points():
    text = "1\n4 3 3\n3 0\n0 2\n1 1\n"
    with pytest.raises(FormNeededError, match="paint row col"):
        read_text(text)
    sheet = by_form(text, "cases; cols rows n; n * paint col row")
    (board,) = sheet.boards
    assert (board.cells.tolist(), saved(sheet)) == ([[0, 0, 0, 1], [0, 1, 0, 0], [1, 0, 0, 0]], text)
    cells = board.cells.copy()
    cells[2] = 0, 0, 1, 1
    assert saved(sheet.with_board(0, board.with_cells(cells))) == "1\n4 3 4\n3 0\n1 1\n2 2\n3 2\n"


def test_any_cells_are_saved_as_rectangles_that_cover_just_them():
    sheet = by_form("5 6 1\n0 3 2 5\n", "rows cols n; n * paint x1 y1 x2 y2")
    assert np.argwhere(sheet.boards[0].cells).tolist() == [[0, 0], [0, 1], [1, 0], [1, 1]]
    for cells in np.random.default_rng(0).integers(2, size=(30, 5, 6), dtype=np.uint8):
        (_, _, count), *boxes = (
            [*map(int, line.split())]
            for line in saved(sheet.with_board(0, sheet.boards[0].with_cells(cells))).splitlines()
        )
        covered = {(4 - y, x) for x1, y1, x2, y2 in boxes for x in range(x1, x2) for y in range(y1, y2)}
        assert (count, covered) == (len(boxes), set(map(tuple, np.argwhere(cells).tolist())))


def test_painted_cells_that_a_form_cannot_hold_refuse_the_save():
    sheet = by_form("4\n0 0\n3 2\n", "side; row col; row col")
    with pytest.raises(GridError, match="no place for painted cells"):
        saved(sheet.with_board(0, edits.inverted(sheet.boards[0], Box.at(1, 1))))


@pytest.mark.parametrize(
    ("text", "form", "written"),
    [
        ("2 7\n12\n34\n", "side a; grid", "3 2 7\n12\n34\n00\n"),
        ("2\n5 6\n7 8\n", "cols; grid rows=2", "3 2\n5 6\n7 8\n0 0\n"),
    ],
)
def test_a_header_follows_a_board_that_outgrows_it(text, form, written):
    sheet = by_form(text, form)
    assert saved(sheet.with_board(0, edits.resized(sheet.boards[0], 3, 2))) == written


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2 2\n..\n.#\n1 1\n", "4:1: the input ends here, 1 line short"),
        ("2 1\n..\n.#\n1 3\n", "4:1: .* does not lie on the 2 × 2 board"),
        ("2 1\n..\n.#\n1 x\n", "4:3: point must be a whole number"),
        ("2 1\n..\n.#\n1 1\n2 2\n", "5:1: .* no place for this line"),
        ("2 1\n..\n.\n1 1\n", "3:2: this row has 1 cell"),
        ("2 999999999\n..\n.#\n", "at most 200000 entries"),
        ("2 1 1\n..\n.#\n1 1\n", "1:1: expected side n here"),
    ],
)
def test_a_text_that_does_not_fit_its_form_is_refused_at_its_place(text, said):
    with pytest.raises(GridError, match=said):
        by_form(text, "side n; grid; n * row col from 1")


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ("rows; grid", "size must be given once"),
        ("grid; rows cols", "size must be given once"),
        ("side a a; grid", "used twice"),
        ("side; grid; n * row col", "no earlier number is named 'n'"),
        ("side a=1..b b; grid", "no earlier number is named 'b'"),
        ("side a=5..1; grid", "least to its greatest"),
        ("side; top left; grid", "a place is row col"),
        ("side n; grid; n * paint row col", "one grid"),
        ("side 3x; grid", "'3x' is not a word"),
        ("side; grid; sides 0..5", "sides are written"),
        ("side; grid . #", "cells are one word"),
    ],
)
def test_a_mistaken_form_says_what_is_wrong(form, said):
    with pytest.raises(GridError, match=said):
        parse_form(form)


def test_the_manual_has_ten_forms_or_more():
    assert len(EXAMPLES) >= 10


@pytest.mark.parametrize("line", EXAMPLES)
def test_a_form_reads_back_what_it_makes(line):
    form = parse_form(line)
    assert parse_form(form_line(form)) == replace(form, sides=form.sizes)
    for _, cases in islice(inputs.mix(form, 0), 25):
        text = input_text(form, cases)
        boards = read_text(text, Hints(form=form)).sheet.boards
        assert [board.fields for board in boards] == [board.fields for board in cases], text
        for one, other in zip(boards, cases, strict=True):
            assert [*map(one.spell, one.cells.flat)] == [*map(other.spell, other.cells.flat)], text


def test_parts_make_the_same_form_as_words_and_k_is_a_field():
    parts = Line(Side("side"), Number("n", 1, 5)), Grid(), Repeat("n", [Position(origin=1)])
    assert InputForm.of(*parts).layout == parse_form("side n=1..5; grid; n * row col from 1").layout
    assert InputForm("N M K").layout == parse_form("rows cols k=1..side; grid").layout
    (board,) = read_text("2 3 2\nWBB\nBWW\n").sheet.boards
    assert board.fields == {"k": 2}


def test_there_is_one_grammar_in_which_plain_headers_are_short_names():
    for name, words in (("N", "side"), ("N M", "rows cols"), ("M N K", "cols rows k=1..side")):
        forms = InputForm(name), InputForm(f"{name};"), parse_form(name), InputForm(f"{words}; grid")
        assert {form.layout for form in forms} == {InputForm(forms[0].layout).layout}
    assert InputForm("side low high").layout.parts == (Line(Side("side"), Number("low"), Number("high")),)
    for words in ("W H", "R C K", "N K"):
        with pytest.raises(GridError, match="size must be given"):
            InputForm(words)


def test_what_a_form_leaves_out_comes_from_its_problem():
    def form_of(form):
        others = {"alphabet": ".#", "sides": Sides(3, 9), "parameters": [Parameter("k", "K", 1)]}
        return form_line(Problem("p", "", "", len, judge=Judge(form), **others).judge.form)

    assert form_of(InputForm()) == "rows cols k=1..side; grid .#; sides 3..9"
    assert form_of(InputForm("N M", alphabet="WB", sides=Sides(most=50))) == "rows cols; grid WB; sides 1..50"


def test_a_k_that_the_input_lacks_is_refused(gridwright, tmp_path):
    source = "PROBLEM = Problem('p', '', '', lambda board: Result(board.fields['k']), judge=Judge(InputForm('N M K')))"
    (path := tmp_path / "p.py").write_text(f"from engine import *\n{source}")
    assert gridwright("solve", path, stdin="1 2 7\nWB\n")[:2] == (0, "7\n")
    assert "gives no k: write it as N M K" in gridwright("solve", path, stdin="1 2\nWB\n")[2]


def test_every_judge_s_sample_opens_and_saves_unchanged(outside_samples, gridwright, tmp_path):
    shapes = {
        "boj15686": (5, 5),
        "boj16234-wide-header": (3, 3),
        "boj7576": (4, 6),
        "boj11660": (4, 4),
        "boj9465": (2, 5),
    }
    shapes |= {"boj14503": (3, 3), "boj2583": (5, 7), "boj3190": (6, 6), "leetcode79": (3, 4), "boj18111": (3, 4)}
    paths = list(outside_samples.glob("*/*.in"))
    assert shapes.keys() <= {path.stem for path in paths}
    for path in paths:
        proposal = re.search(r"That may be: (.*)  ", gridwright("convert", path, "-")[2])
        flags = ["--form", proposal[1]] if proposal else []
        assert bool(flags) == (path.stem in ("boj1012", "boj7562", "boj2583", "boj3190")), path
        assert gridwright("convert", path, tmp_path / "copy.in", *flags)[0] == 0
        assert (tmp_path / "copy.in").read_bytes() == path.read_bytes(), path
        grid = json.loads(gridwright("convert", path, "-", "--format", "json", *flags)[1])
        grid = grid[0] if isinstance(grid[0][0], list) else grid
        assert np.shape(grid) == shapes.get(path.stem, np.shape(grid)), path


def test_a_square_that_has_lost_a_column_is_not_taken_for_a_narrow_board():
    assert read_text("5\n" + "1 2 3\n" * 5).sheet.boards[0].shape == (5, 3)
    with pytest.raises(GridError):
        read_text("5\n" + "1 2 3 4\n" * 5)


def test_several_calls_are_several_cases_only_if_each_begins_a_line_and_is_named_alike():
    sheet = by_form(text := "a = [[1,2]], k = 3\n\na = [[4],[5]], k = 6\n", "call a k; grid; k")
    assert [(board.cells.tolist(), board.fields) for board in sheet.boards] == [
        ([[1, 2]], {"k": 3}),
        ([[4], [5]], {"k": 6}),
    ]
    assert saved(sheet) == text
    for other in ("a = [[1]], a = [[2]]", "a = [[1]]\nb = [[2]]"):
        with pytest.raises(GridError, match="1 arguments"):
            by_form(other, "call a; grid")


@pytest.mark.parametrize(
    ("form", "text", "said"),
    [
        ("call n stops; side; stops * row col", "n = 3, stops = [[0,0],[1],[2,2]]", "entry 2 of stops: expected row"),
        ("side n; n * step across", "3 3\n1 2 x\n", "^2:5: entry 3 of the list: step must be a whole number"),
        ("side n; n * step", "3 2\n1\nx\n", "^3:1: step must be a whole number"),
    ],
)
def test_an_error_in_a_list_names_its_entry_unless_its_line_does(form, text, said):
    with pytest.raises(GridError, match=said):
        read_text(text, Hints(form=parse_form(form)))
