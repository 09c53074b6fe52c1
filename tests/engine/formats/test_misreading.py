"""Files that could be misread: each gives the board that a person sees, or is refused at its fault."""

import io
import json
import zipfile

import numpy as np
import pytest

from engine.base.errors import GridError
from engine.editing import edits
from engine.formats.binary.snapshot import read_snapshot, write_snapshot
from engine.formats.reader import read_stream, read_text
from engine.formats.reading_choice import AmbiguousError, Hints
from engine.formats.writer import to_text
from engine.grid.board import Board
from engine.problems.catalog import find_problem
from engine.stress.likeness import likeness

BITS = [[0, 1, 1], [1, 0, 0]]


def cells(text, **hints):
    (board,) = read_text(text, Hints(**hints)).sheet.boards
    return board.cells.tolist()


def notes(text, **hints):
    return " ".join(map(str, read_text(text, Hints(**hints)).notes))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("1\t1\t1\t\n\t1\t1\t1\n1\t1\t1\t\n", "1:7: this cell is empty"),
        ("\t1\t1\n1\t1\t\n", "1:1: this cell is empty"),
        ("1\t\t\n\t1\t\n\t\t1\n", "this cell is empty"),
        ("5\t\n\t5\n", "1:3: this cell is empty"),
        ("0,1,\n1,1,\n1,0,1\n", "1:5: this cell is empty"),
        (",8,9\n4,5,6\n7,8,9\n", "1:1: this cell is empty"),
        ("#VALUE!,8,9\n4,5,6\n", "1:1: '#VALUE!'"),
        ("#N/A,#N/A\n4,5\n", "1:1: '#N/A'"),
        ("1,N/A,0\n0,1,1\n1,1,1\n", "1:3: 'N/A'"),
        ("0,1\n1,1\nN/A,0\n", "3:1: 'N/A'"),
        ("[[1,2],\n [3, #REF!]]", "2:6: '#REF!'"),
        ("[N/A, 1]\n[0, 1]\n[1, 1]\n", "1:2: 'N/A'"),
        ("1 000\t2\n3 000\t4\n", "1:1: '1 000'"),
        ('[" /","/ "]', "a space stands in this row"),
        ("[[1,2]],[3,4]]", "1:7: this bracket closes the array"),
        ("[[1,2],[[3,4]]", "not closed"),
        ("1\n0 1\n1 0\n0 0\n", "1:2: this row has 1 cell"),
        ("#C a glider\nx = 3, y = 3\nbo$2bo$3o!\n", "2: this is a run-length encoded pattern \\(RLE\\)"),
        ("bo$2bo$3o!", "RLE"),
        ("ae\u0301\nbe\u0301\n", "1:3: .* cannot be a cell"),
        ("| 0 | 1 |\n|---|---|\n| 1 |   |\n| 1 | 1 |\n", "3:5: this cell is empty"),
        ("2 2\nWB\nBW\n\n1 3\nWB\n", "5:1: the header says 2 rows"),
        ("{{1, 2}, {010, 4}}", "1:11: C and Java read a number that begins with 0 as octal"),
        ("[[,,]]", "empty"),
        ("[[;]]", "empty"),
    ],
)
def test_a_fault_is_refused_where_it_stands(text, complaint):
    with pytest.raises(GridError, match=complaint):
        read_text(text)


@pytest.mark.parametrize(
    "text",
    [
        "\t\t0\t1\t1\t\n\t\t1\t0\t0\t\n",
        "2 3\n\t0\t1\t1\n\t1\t0\t0\n",
        "\tWBB\n\tBWW\n",
        "0\t1 1\n1\t0\t0\n",
        "0|1|1\n1|0|0\n",
        "| 0 | 1 | 1 |\n| 1 | 0 | 0 |\n",
        "+---+---+---+\n| W | B | B |\n+---+---+---+\n| B | W | W |\n+---+---+---+\n",
        "| 0 | 1 | 1 |\n|---|---|---|\n| 1 | 0 | 0 |\n",
        "|0|1|1|\n|-|-|-|\n|1|0|0|\n",
        "a | b | c\n:-: | :-- | --:\n0 | 1 | 1\n1 | 0 | 0\n",
        "My board:\n\n| | | |\n|--|--|--|\n| W | **B** | B |\n| B | `W` | W |\n\nThanks!\n",
        "| col 1 | col 2 | col 3 |\n| --- | --- | --- |\n| ⬜ | ⬛ | ⬛ |\n| ⬛ | ⬜ | ⬜ |\n",
        "| 1 | 2 | 3 |\n|---|---|---|\n| W | B | B |\n| B | W | W |\n",
        "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| **1** | 0 | 1 | 1 |\n| **2** | 1 | 0 | 0 |\n",
        "#1\n2 3\nWBB\nBWW\n",
        "N M\nWBB\nBWW\n",
        "x,y\n0,1,1\n1,0,0\n",
        "A,B,C\nW,B,B\nB,W,W\n",
        "sep=,\nW,B,B\nB,W,W\n",
        "sep=;\n0;1;1\n1;0;0\n",
        ",x,y,z\n4,0,1,1\n9,1,0,0\n",
    ],
)
def test_tables_however_they_are_drawn(text):
    assert cells(text) == BITS


def test_a_markdown_table_is_never_saved_over_and_its_numbered_head_is_asked_about():
    assert read_text("| 0 | 1 |\n|---|---|\n| 1 | 1 |\n").partial
    assert cells("| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 | 6 |\n") == [[1, 2, 3], [4, 5, 6]]
    with pytest.raises(AmbiguousError, match="numbers the columns"):
        read_text("| 1 | 2 | 3 |\n|---|---|---|\n| 0 | 1 | 1 |\n")


@pytest.mark.parametrize(
    "rows",
    [["|-|", "-|-", "|||"], ["+--+", "|S.|", "|.E|", "+--+"], ["(.)", "(#)"], ["ag", "gd", "fe"], ["SE", ".#", "#."]],
)
def test_pipes_brackets_and_letters_may_be_a_board_s_symbols(rows):
    header = f"{len(rows)} {len(rows[0])}\n"
    texts = [header + "\n".join(rows)] + ["\n".join(map(",".join, rows))] * rows[0].isalpha()
    for text in texts:
        (board,) = read_text(text).sheet.boards
        assert ["".join(map(board.spell, row)) for row in board.cells.tolist()] == rows


@pytest.mark.parametrize("pair", ["⬜⬛", "□■", "○●", "⚪⚫", "☆★", "░█", "▓█", "⬜🟦", "🟩⬛", "-*", "_X", ".■"])
@pytest.mark.parametrize("variation", ["", "\ufe0f"])
def test_the_darker_symbol_is_one(pair, variation):
    assert cells("\n".join("".join(pair[bit] + variation for bit in row) for row in BITS)) == BITS


def test_a_board_of_one_dark_symbol_is_all_ones_and_gets_its_light_twin():
    (board,) = read_text("⬛⬛\n⬛⬛\n").sheet.boards
    assert (board.cells.tolist(), board.symbols) == ([[1, 1], [1, 1]], "⬜⬛")
    assert cells("○○\n") == [[0, 0]]
    assert notes("SS\n") == "Read 'S' as 0."


@pytest.mark.parametrize("text", ["0,1,1\n,,\n1,0,0\n", "0\t1\t1\n\t\t\n1\t0\t0\n", '0;1;1\n"";"";""\n1;0;0\n'])
def test_a_row_of_empty_cells_is_left_out_with_a_note(text):
    assert cells(text) == BITS
    assert "only empty cells; the first is line 2" in notes(text)


def test_a_first_line_that_could_be_a_row_is_a_header_only_with_a_note():
    assert "Assumed that the first line gives" in notes("2,\n0,1\n1,0\n")
    assert "Assumed that" in notes("2 2\n0 1\n1 0\n", problem=find_problem("paper"), presumed=True)
    assert cells("1\n0 1\n1 0\n0 0\n", header=True) == [[0, 1], [1, 0], [0, 0]]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_cases_may_follow_each_other_with_no_count(gap):
    text = gap.join(["1 3\n7 0 2\n", "2 1\n5\n0\n", "2 2\n0 9\n9 9\n"])
    sheet = read_text(text).sheet
    assert [board.cells.tolist() for board in sheet.boards] == [[[7, 0, 2]], [[5], [0]], [[0, 9], [9, 9]]]
    assert to_text(sheet) == text
    assert not likeness([sheet]).form.counted


@pytest.mark.parametrize(
    ("board", "text", "pasted"),
    [
        ("WB", "S", "S"),
        ("WB", "SE", "SE"),
        (".#SE", "XY", "XY"),
        ("WB", "⬛⬜", "BW"),
        ("01", "B", "1"),
        ("WB", "1", "B"),
    ],
)
def test_a_paste_keeps_its_symbols_unless_they_are_colours(board, text, pasted):
    widened, values = edits.reconciled(Board.blank(2, 2, board), read_text(text).sheet.boards[0])
    assert "".join(map(widened.spell, values[0].tolist())) == pasted


def test_a_symbol_is_not_pasted_on_numbers():
    with pytest.raises(GridError, match="Symbols cannot be pasted"):
        edits.reconciled(Board.blank(2, 2, ""), read_text("S").sheet.boards[0])


def test_comments_of_any_length_and_number_are_skipped():
    assert cells("[[0,1,1], /* " + "[9,9,9], " * 300 + "*/ [1,0,0]]") == BITS
    picture = b"P1 " + b"# " * 60 + b"\n3 2\n" + b"# a remark\n" * 1000 + b"011100"
    assert read_stream(io.BytesIO(picture)).sheet.boards[0].cells.tolist() == BITS


@pytest.mark.parametrize(
    "damage",
    [
        lambda description: description["boards"].clear(),
        lambda description: description["boards"][0].update(symbols="W"),
        lambda description: description["boards"][0].update(strips=[[10**12, True, False]]),
        lambda description: description["notation"].update(language="cobol"),
        lambda description: description.update(notation=7),
    ],
)
def test_a_recovery_file_that_makes_no_sense_is_called_damaged(tmp_path, damage):
    write_snapshot(tmp_path / "good", read_text("WB\n").sheet, {})
    with zipfile.ZipFile(tmp_path / "good") as good, zipfile.ZipFile(tmp_path / "bad", "w") as bad:
        description = json.loads(good.read("sheet.json"))
        damage(description)
        bad.writestr("sheet.json", json.dumps(description))
        bad.writestr("0/0", good.read("0/0"))
    assert np.array_equal(read_snapshot(tmp_path / "good")[0].boards[0].cells, [[0, 1]])
    with pytest.raises(GridError):
        read_snapshot(tmp_path / "bad")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("WBB\nBWW\n\nWBB\nBWW\n", "above and below blank line 3 as one board"),
        ("```\nWBB\nBWW\n```\nand\n```\nBB\n```\n", "first of 2 code blocks"),
        ("| a | b | c |\n|---|---|---|\n| 0 | 1 | 1 |\n| 1 | 0 | 0 |\n\n| a |\n|---|\n| 1 |\n", "first of 2 tables"),
        ("int b[4][4] = {{0,1,1},{1,0,0}};", "2 × 3 cells that are written"),
        ("예제 입력 1 복사\n2 3\nWBB\nBWW\n예제 출력 1 복사\n0\n", "output, from line 5 on"),
        ("Sample Input 1\n2 3\nWBB\nBWW\n\nSample Output 1\n0\n", "output, from line 6 on"),
    ],
)
def test_what_is_merged_or_left_out_is_said(text, said):
    assert cells(text)[:2] == BITS
    assert said in notes(text)


def test_titles_may_stand_between_cases():
    reading = read_text("Sample 1\n2 3\nWBB\nBWW\n\nSample 2\n1 3\nWWB\n")
    assert [board.cells.tolist() for board in reading.sheet.boards] == [BITS, [[0, 0, 1]]]
    assert reading.partial


@pytest.mark.parametrize("end", ["", "0 0\n"])
def test_cases_of_two_columns_are_not_taken_for_one_board_unasked(end):
    with pytest.raises(AmbiguousError) as asked:
        read_text("1 2\n1 1\n3 2\n0 1\n1 1\n1 0\n" + end)
    shapes = sorted([board.shape for board in each.sheet.boards] for each in asked.value.readings)
    assert shapes == [[(1, 2), (3, 2)], [(6 + bool(end), 2)]]


@pytest.mark.parametrize("problem", [None, "boj2178"])
@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"2 5\n1101\n0111\n", "2:5: this row has 4 cells, but the header says 5"),
        (b"2 4\n1 1 0\n0 1 1\n", "2:6: this row has 3 cells, but the header says 4"),
        (b"1101\n0 11\n1111\n", "2:2: a space stands in this row"),
        ("2 3\n■■□\n□■■\n".encode("cp949"), "2:1: .* save the file as UTF-8"),
    ],
)
def test_the_fault_that_is_named_is_the_real_one(data, said, problem):
    with pytest.raises(GridError, match=said):
        read_stream(io.BytesIO(data), Hints(problem and find_problem(problem)))
