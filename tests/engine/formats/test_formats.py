import io
import os
import random
import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from engine.base.errors import GridError
from engine.formats.binary.snapshot import read_snapshot, write_snapshot
from engine.formats.parsing.lines import read_page
from engine.formats.prepare_to_save import prepared
from engine.formats.reader import read_file, read_stream
from engine.formats.reading_choice import AmbiguousError, Hints
from engine.formats.registry import FORMATS, byte_chunks, write_file
from engine.forms.layout import PLAIN
from engine.grid.board import Board, Notation, Sheet
from engine.problems.catalog import find_problem
from tests.conftest import full_disk

BITS = [[0, 1, 1, 0], [1, 0, 0, 0], [1, 1, 0, 1]]
NUMBERS = [[1, -20, 3], [40, 5, 6]]


def read(data, problem=None, **hints):
    stream = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return read_stream(stream, Hints(problem and find_problem(problem), **hints))


def cells(data, *arguments, **hints):
    (board,) = read(data, *arguments, **hints).sheet.boards
    return board.cells.tolist()


def restyled(name, sheet):
    return prepared(sheet, FORMATS[name].notation(sheet), bare=name == "rows").sheet


def written(sheet):
    return b"".join(byte_chunks(sheet))


KEPT_AS_WRITTEN = [
    "3 4\nWBBW\nBWWW\nBBWB\n",
    "3 4 2\r\nWBBW\r\nBWWW\r\nBBWB\r\n",
    "1\n3 4\nwbbw\nbwww\nbbwb",
    "WBBW\rBWWW\rBBWB\r",
    "0110\n1000\n1101\n",
    ".##.\n#...\n##.#\n",
    "OXXO\nXOOO\nXXOX\n",
    ".**.\n*...\n**.*\n",
    "W B B W\nB W W W\nB B W B\n",
    "3 4\n0 1 1 0\n1 0 0 0\n1 1 0 1\n",
    "\ufeff0,1,1,0\r\n1,0,0,0\r\n1,1,0,1\r\n",
    "0;1;1;0\n1;0;0;0\n1;1;0;1\n",
    "0\t1\t1\t0\n1\t0\t0\t0\n1\t1\t0\t1\n",
    "0, 1, 1, 0\n1, 0, 0, 0\n1, 1, 0, 1\n",
    "[[0,1,1,0],[1,0,0,0],[1,1,0,1]]",
    "[\n  [0, 1, 1, 0],\n  [1, 0, 0, 0],\n  [1, 1, 0, 1]\n]\n",
    "[[0 1 1 0]\n [1 0 0 0]\n [1 1 0 1]]\n",
    '[["0","1","1","0"],["1","0","0","0"],["1","1","0","1"]]',
    "{{'.','#','#','.'},{'#','.','.','.'},{'#','#','.','#'}}",
    "['WBBW', 'BWWW', 'BBWB']\n",
    '["0110","1000","1101"]',
    "[0, 1, 1, 0]\n[1, 0, 0, 0]\n[1, 1, 0, 1]\n",
    "((0, 1, 1, 0), (1, 0, 0, 0), (1, 1, 0, 1))",
    "\ufeff3 4\r\nWBBW\r\nBWWW\r\nBBWB\r\n".encode("utf-16-le"),
]
UNTIDY = [
    "  3  4 \n\n\tWBBW\xa0\n\n  BWWW  \nBBWB\n\n\n",
    "WbBW\nBwWW\nBBWB\n",
    "0,1,1,0,\n,,,,\n1,0,0,0,\n1,1,0,1,\n,,,,\n",
    ",,0,1,1,0\n,,1,0,0,0\n,,1,1,0,1\n",
    '"0","1","1","0"\n"1","0","0","0"\n"1","1","0","1"\n',
    "0.0,1.0,1.0,0.0\n1.0,0.0,0.0,0.0\n1.0,1.0,0.0,1.0\n",
    "0e+00 1e+00 1e+00 0e+00\n1e+00 0e+00 0e+00 0e+00\n1e+00 1e+00 0e+00 1e+00\n",
    "FALSE,TRUE,TRUE,FALSE\nTRUE,FALSE,FALSE,FALSE\nTRUE,TRUE,FALSE,TRUE\n",
    "3,4,,\n0,1,1,0\n1,0,0,0\n1,1,0,1\n",
    "[[0. 1. 1. 0.]\n [1. 0.\n  0. 0.]\n [1. 1. 0. 1.]]",
    "[[False, True, True, False], [True, False, False, False], [True, True, False, True]]",
    "[[., #, #, .], [#, ., ., .], [#, #, ., #]]",
    "1\nWBBW\nBWWW\nBBWB\n",
]
WITH_MORE = [
    "My board\n3 4\nWBBW\nBWWW\nBBWB\n",
    "Maze\nWBBW\nBWWW\nBBWB\n",
    "Board\nWBBW\nBWWW\nBBWB\n",
    "예제 입력 1\n\n3 4\nWBBW\nBWWW\nBBWB\n",
    "예제입력\n0110\n1000\n1101\n",
    "체스판 예제\n3 4\nWBBW\nBWWW\nBBWB\n".encode("cp949"),
    "[Example 1] (easy)\n=====\n0 1 1 0\n1 0 0 0\n1 1 0 1\n",
    "# saved by numpy\n0 1 1 0\n1 0 0 0\n1 1 0 1\n",
    "Try this:\n```text\n3 4\nWBBW\nBWWW\nBBWB\n```\nThanks!\n",
    "3 4\nWBBW\nBWWW\nBBWB\nThat is all\n",
    "a,b,c,d\n0,1,1,0\n1,0,0,0\n1,1,0,1\n",
    "Report,,,\n,,,\nc1,c2,c3,c4\nW,B,B,W\nB,W,W,W\nB,B,W,B\n",
    ",0,1,2,3\n0,0,1,1,0\n1,1,0,0,0\n2,1,1,0,1\n",
    "\ta\tb\tc\td\nx\t0\t1\t1\t0\ny\t1\t0\t0\t0\nz\t1\t1\t0\t1\n",
    '"","a","b","c","d"\n"1",0,1,1,0\n"2",1,0,0,0\n"3",1,1,0,1\n',
    "grid = [[0,1,1,0],  # it's the top [row]\n [1,0,0,0],\n [1,1,0,1],\n]\nprint(grid[0][1])\n",
    "int[][] a = new int[][]{new int[]{0,1,1,0}, new int[]{1,0,0,0}, new int[]{1,1,0,1}};",
    "#include <stdio.h>\nint main() {\n int a[3][4] = {{0,1,1,0}, /* b */ {1,0,0,0}, {1,1,0,1}}; // c\n f(a, 3);\n}",
    'vector<string> v{"WBBW", "BWWW", "BBWB"};',
    "Input: grid = [[0,1,1,0],[1,0,0,0],[1,1,0,1]], k = 2\nOutput: [[1,1],[0,0]]",
    "array([[0, 1, 1, 0],\n       [1, 0, 0, 0],\n       [1, 1, 0, 1]], dtype=uint8)",
    '{"name": "a [b]", "board": [[0,1,1,0],[1,0,0,0],[1,1,0,1]]}',
    "__import__('os').system('false'); b = [[0,1,1,0],[1,0,0,0],[1,1,0,1]]",
]


@pytest.mark.parametrize("text", KEPT_AS_WRITTEN)
def test_a_tidy_file_is_read_and_written_back_byte_for_byte(text):
    reading = read(text)
    assert cells(text) == BITS
    assert not reading.partial
    assert written(prepared(reading.sheet, reading.sheet.notation).sheet) == (
        text if isinstance(text, bytes) else text.encode()
    )


@pytest.mark.parametrize("text", UNTIDY)
def test_untidiness_changes_nothing(text):
    assert cells(text) == BITS
    assert not read(text).partial


@pytest.mark.parametrize("text", WITH_MORE)
def test_what_is_skipped_is_reported(text):
    reading = read(text)
    assert cells(text) == BITS
    assert reading.partial
    assert "Skipped" in str(reading.notes[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 -20 3\n40 5 6\n", NUMBERS),
        ("2 3\n  1 −20   3\n 40   5   6\n", NUMBERS),
        ('[["1","-20","3"],["40","5","6"]]', NUMBERS),
        ("1\n1000\n", [[1000]]),
        ("[[12],[7]]", [[12], [7]]),
        ("-5\n3\n", [[-5], [3]]),
        ("012\n345\n", [[0, 1, 2], [3, 4, 5]]),
        ("0,1,2\n3,4,5\n", [[0, 1, 2], [3, 4, 5]]),
        ("2147483647 -2147483648 0 0\n", [[2147483647, -2147483648, 0, 0]]),
        ("BB\nBB\n", [[1, 1], [1, 1]]),
        ("S.#\n..E\n", [[3, 0, 1], [0, 0, 2]]),
        ("XXXX\nOOOO\nOOOO\n", [[1] * 4, [0] * 4, [0] * 4]),
        ("□■\n■□\n", [[0, 1], [1, 0]]),
    ],
)
def test_values(text, expected):
    assert cells(text) == expected


@pytest.mark.parametrize(
    "text",
    ["2\n2\nWB\nBW\n3\nWWW\nBBB\nWWW\n", "2\nWB\nBW\n\nWWW\nBBB\nWWW\n", "[[[0,1],[1,0]],[[0,0,0],[1,1,1],[0,0,0]]]"],
)
def test_several_cases(text):
    sheet = read(text).sheet
    for each in (sheet, read(written(sheet)).sheet):
        assert [board.cells.tolist() for board in each.boards] == [[[0, 1], [1, 0]], [[0] * 3, [1] * 3, [0] * 3]]


def test_the_problem_or_the_user_settles_an_ambiguous_first_line():
    text = "2 2\n0 1\n1 0\n"
    with pytest.raises(AmbiguousError):
        read(text)
    assert cells(text, "paper") == cells(text, header=True) == cells(text, pick=1) == [[0, 1], [1, 0]]
    assert cells(text, header=False) == [[2, 2], [0, 1], [1, 0]]
    assert cells("1 2\n3 4\n", "rotate") == [[1, 2], [3, 4]]
    labelled = "0,1,2\n0,1,0\n1,1,0\n"
    with pytest.raises(AmbiguousError):
        read(labelled)
    assert cells(labelled, "flip") == [[0, 1, 0], [1, 1, 0]]
    source = "moves = [[0, 1], [0, -1]]\nboard = ['WB', 'BB']\n"
    with pytest.raises(AmbiguousError):
        read(source)
    assert cells(source, "flip") == [[0, 1], [1, 1]]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("2 3\nWBW\nWB\n", "3:3: this row has 2 cells, but the header says 3"),
        ("2 3\nWBWB\nWBW\n", "2:4: this row has 4 cells"),
        ("WB\nWBW\nWBW\n", "1:3: this row has 2 cells"),
        ("WBW\nWBW\nWB\n", "3:3: this row has 2 cells"),
        ("101\n01\n111\n", "2:3: this row has 2 cells"),
        ("1 2\n1 2 3 4\n1 2 3 4\n1 2 3 4\n", "says 1 row|has 2 cells"),
        ("3 2\nWB\nBW\n", "header says 3 rows, but the board has 2"),
        ("3\n101\n010\n", "header says 3 rows"),
        ("3 2\n0 1\n1 0\n", "header says 3 rows"),
        ("2 2\nWB\nBW\nWW\n", "4:1: the header says 2 rows, but here is one more"),
        ("2\nWB\nBW\nWW\nBB\n", "one more"),
        ("3\n2\nWB\nBW\n", "says 3 cases, but holds 1"),
        ("1\n2\nWB\nBW\n2\nWB\nBW\n", "5:1: the file says 1 case"),
        ("1,2,3\n4,,6\n", "2:3: this cell is empty"),
        ("1\t2\t3\t4\n4\t\t6\t7\n", "2:3: this cell is empty"),
        (",1,0\n1,0,1\n0,1,0\n", "1:1: this cell is empty"),
        ("1.5,2,3,4\n5,6,7,8\n", "1:1: '1.5' is not a whole number"),
        ("1,2,3,4\n5,nan,7,8\n", "2:3: 'nan'"),
        ('"1,000",2\n"3,000",4\n', "'1,000'"),
        ("[[1,2],\n [3,2147483648]]", "2:5: '2147483648' is beyond"),
        ("[[1,2],[3,1e999999999999]]", "beyond"),
        ("10 20 30 40\n50 x 70 80\n", "2:4: 'x' is not a number"),
        ("[[1,2],[3]]", "this row has"),
        ("[[1,2],[3,4]", "not closed"),
        ("[[1,2],[3,4],5]", "row in brackets"),
        ("[[0]*3]*3", "expression"),
        ("[[0,1]] * 2", "expression"),
        ("[[1 2 ... 8 9]\n ...\n [1 2 ... 8 9]]", "left cells out"),
        ("", "empty"),
        (" \n\n", "empty"),
        (b"\x7fELF\x02\x01\x01\0\0", "not a text file"),
        ("■□\n□■\n".encode("cp949"), "cannot be read"),
        ("■,□\n□,■\n".encode("cp949"), "save the file as UTF-8"),
        ("흑 백\n백 흑\n".encode("cp949"), "save the file as UTF-8"),
        ("1000000 1000000\nWB\n", "1 to 16384 cells a side"),
        ("99999\n1\nW\n", "10000 cases"),
        pytest.param("W" * 16385, "1 to 16384", id="wide"),
        pytest.param("W" * 2_000_000, "longer than a row", id="endless"),
        pytest.param("[" * 100_000, "nest deeper", id="deep"),
    ],
)
def test_bad_input_names_its_place_and_cause(text, complaint):
    with pytest.raises(GridError, match=complaint):
        read(text)


def npy_bytes(array):
    data = io.BytesIO()
    np.save(data, array)
    return data.getvalue()


def png_bytes(image):
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def test_npy_as_numpy_writes_and_reads_it():
    for array in (np.array(NUMBERS), np.asfortranarray(NUMBERS, float), np.array(NUMBERS, ">i2"), np.array(BITS, bool)):
        assert cells(npy_bytes(array)) == array.tolist()
        assert np.load(io.BytesIO(written(read(npy_bytes(array)).sheet))).tolist() == array.tolist()
    for array, complaint in (
        (np.array([[None]]), "pickles"),
        (np.array([[0.5]]), "whole"),
        (np.zeros(3), "dimensions"),
    ):
        with pytest.raises(GridError, match=complaint):
            read(npy_bytes(array))


def test_dark_pixels_are_ones_and_transparent_ones_are_not():
    grey = np.where(BITS, 40, 220).astype(np.uint8)
    assert cells(png_bytes(Image.fromarray(grey))) == cells(png_bytes(Image.fromarray(grey * np.uint16(257)))) == BITS
    assert read(png_bytes(Image.fromarray(grey))).partial
    black = np.zeros((3, 4, 4), np.uint8)
    black[..., 3] = np.array(BITS) * 255
    assert cells(png_bytes(Image.fromarray(black))) == BITS
    assert cells(b"P1\n# mine\n4 3\n0110\n1 0 0 0 1101\n") == BITS


def test_a_huge_picture_is_refused_by_its_header():
    data = png_bytes(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", 90_000, 90_000) + data[24:29]
    for huge in (data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:], b"P4\n90000 90000\n"):
        with pytest.raises(GridError, match="16384"):
            read(huge)


shapes = st.tuples(st.integers(1, 5), st.integers(1, 5))
boards = st.one_of(
    st.builds(Board, arrays(np.uint8, shapes, elements=st.integers(0, 1)), st.sampled_from(["WB", "01", ".#"])),
    st.builds(Board, arrays(np.int32, shapes, elements=st.integers(-12, 12))),
    st.builds(Board, arrays(np.int32, shapes)),
    st.builds(Board, arrays(np.uint8, shapes, elements=st.integers(0, 3)), st.just(".#ES")),
)


@pytest.mark.parametrize("name", FORMATS)
@given(board=boards)
def test_write_then_read_is_the_identity(name, board):
    if (name in ("png", "pbm") and not board.two_colour) or (name == "npy" and len(board.symbols) > 2):
        return
    data = written(restyled(name, Sheet((board,))))
    (again,) = read(data, header=name == "judge").sheet.boards
    if name in ("png", "pbm", "npy", "json") and board.two_colour:
        board = replace(board, symbols="01")
    assert np.vectorize(again.spell)(again.cells).tolist() == np.vectorize(board.spell)(board.cells).tolist()


@pytest.mark.parametrize("notation", [Notation(layout=PLAIN["N M"]), Notation(separator=" ", newline="\r\n")])
def test_boards_larger_than_a_chunk_and_a_strip(notation):
    bits = np.random.default_rng(0).integers(2, size=(701, 803), dtype=np.uint8)
    late_number = bits.astype(np.int32)
    late_number[500, 7] = -44
    for board in (Board(bits, "WB"), Board(late_number)):
        assert np.array_equal(read(written(Sheet((board,), notation))).sheet.boards[0].cells, board.cells)


def test_a_mutated_file_gives_a_board_or_our_own_error():
    chance = random.Random(4)
    valid = [text if isinstance(text, bytes) else text.encode() for text in KEPT_AS_WRITTEN + UNTIDY + WITH_MORE]
    sheet = read(valid[0]).sheet
    valid += [written(restyled(name, sheet)) for name in FORMATS] * 2
    outcomes = set()
    for _ in range(int(os.environ.get("GRIDWRIGHT_MUTATIONS", 6000))):
        data = bytearray(chance.choice(valid))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            new = chance.choices(b"0123 ,;\t\n\n[]{}()\"'#.-eWB\xff\0", k=chance.randint(0, 2))
            data[at : at + chance.choice([0, 1, 1, 5, 99])] = new
        try:
            reading = read(bytes(data), chance.choice([None, "flip", "rotate"]))
            outcomes.add(all(board.cells.size for board in reading.sheet.boards))
            assert written(reading.sheet)
        except GridError as error:
            outcomes.add("\n" not in str(error) and "refused")
    assert outcomes == {True, "refused"}


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path, sheet = tmp_path / "판.TXT", read("WB\n").sheet
    path.write_text("old")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        with pytest.raises(GridError, match="disk is full"):
            write_file(path, sheet)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("판.TXT", "old")]
    write_file(path, sheet)
    assert path.read_text() == "WB\n"


def test_a_recovery_file_keeps_everything_and_notices_damage(tmp_path):
    for text in ("2\n1 2 1\nWB\n2 1 1\nB\nB\n", "[[1, -20], [3, 4]]"):
        write_snapshot(tmp_path / "r", read(text).sheet, {"name": "판"})
        sheet, details = read_snapshot(tmp_path / "r")
        assert (written(sheet).decode(), details) == (text, {"name": "판"})
    (tmp_path / "r").write_bytes((tmp_path / "r").read_bytes()[:-30])
    with pytest.raises(GridError, match="damaged"):
        read_snapshot(tmp_path / "r")


def test_files_as_people_saved_them(outside_cases):
    expected = {
        "adjacency-header.csv": (5, 5, 11),
        "life-map-01.csv": (14, 16, 5),
        "maze-bom-crlf.csv": (51, 37, 991),
        "maze-trailing-comma.csv": (4, 4, 11),
        "java-brace-rows.csv": (30, 30, 238),
        "boj1018-input.txt": (10, 13, 88),
        "ezgif-p4-84x41.pbm": (41, 84, 1221),
        "feep-p1-comment.pbm": (7, 24, 63),
        "gimp-p4-117x8.pbm": (8, 117, 569),
        "party-p4-16x16.pbm": (16, 16, 111),
        "numpy-print-floats.txt": (8, 8, 32),
        "leetcode-padded.txt": (4, 4, 136),
        "python-string-list.txt": (8, 8, 33),
    }
    readings = {path.name: read_file(path) for path in (outside_cases / "files").iterdir()}
    for name, facts in expected.items():
        (board,) = readings[name].sheet.boards
        assert (*board.shape, board.cells.sum()) == facts, name
    assert "header row" in str(readings["adjacency-header.csv"].notes[0])
    assert [len(board.cells) for board in readings["swea-trailing-spaces.txt"].sheet.boards] == [10, 6, 8, 10, 20]
    for name, answers in (
        ("boj1018-two-cases-crlf.txt", [1, 12]),
        ("boj1018-input.txt", [12]),
        ("python-string-list.txt", [1]),
    ):
        assert [find_problem("chess8").solve(board).answer for board in readings[name].sheet.boards] == answers


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("cut", range(1, 12))
def test_a_line_ending_may_straddle_two_chunks(newline, cut):
    data = newline.join(["WBW", "", "BWB", ""]).encode()
    page = read_page(data[:cut], [data[cut:]])
    assert (page.lines, page.notation.newline) == (["WBW", "", "BWB", ""], newline)


@pytest.mark.parametrize("text", ["０，1\n１,１\n", "ＷＢ\nBＢ\n", "0.000 1.000\n1.000 1.000\n"])
def test_full_width_cells_and_three_decimals_read_as_plain_ones(text):
    assert read_stream(io.BytesIO(text.encode())).sheet.boards[0].cells.tolist() == [[0, 1], [1, 1]]


def test_a_point_that_could_mark_thousands_is_refused():
    with pytest.raises(GridError, match=r"2:3: the point in '1\.000' could mark thousands"):
        read_stream(io.BytesIO(b"5;12\n7;1.000\n"))


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3\n4 5 6\n7 8 9 # last\n",
        "1 2 3 // a\n4 5 6\n7 8 9\n",
        "matrix = 1 2 3\n4 5 6\n7 8 9\n",
        "0,1\n1,1\n1,0 <- here\n",
        "WBW\nBWB\nWWW <- wrong here\n",
    ],
)
def test_a_row_with_a_remark_is_refused_not_skipped(text):
    with pytest.raises(GridError):
        read_stream(io.BytesIO(text.encode()))


@pytest.mark.parametrize("text", ["   0  1\n0  0  1\n1  1  1\n", "  1 2\n1 W B\n2 B B\n"])
def test_rulers_set_apart_by_spaces_are_skipped(text):
    reading = read_stream(io.BytesIO(text.encode()))
    assert reading.sheet.boards[0].cells.tolist() == [[0, 1], [1, 1]] and reading.partial
