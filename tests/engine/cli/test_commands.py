import json
import subprocess
import sys
from pathlib import Path

import pytest


def test_the_judges_cases(outside_cases, gridwright):
    paths = list(outside_cases.glob("*/*.in"))
    assert len({path.parent.name for path in paths}) == 7
    for path in paths:
        assert gridwright("solve", path.parent.name, path) == (0, path.with_suffix(".out").read_text(), ""), path


@pytest.mark.parametrize(
    ("arguments", "stdin", "stdout"),
    [
        (["solve", "rotate"], "[[1,2],[3,4]]", "[[3,1],[4,2]]\n"),
        (["solve", "leetcode48", "-", "--set", "direction=counterclockwise"], "2\n1 2\n3 4\n", "2 4\n1 3\n"),
        (["solve", "rotate"], "WB\nWW\n", "WW\nWB\n"),
        (["solve", "chess", "--set", "K=2"], "WW\nWW\n", "2\n"),
        (["solve", "flip"], "2\n2\nBW\nWW\n3\nBWW\nWWW\nWWW\n", "#1 3\n#2 -1\n"),
        (["solve", "paper"], ".#\n##\n", "1\n3\n"),
        (["convert", "-", "-", "--format", "json"], "WB\nBW\n", "[[0,1],[1,0]]\n"),
        (["convert", "-", "-", "--format", "judge", "--problem", "flip"], "[[0,1],[1,1]]", "1\n2\nWB\nBB\n"),
        (["convert", "-", "-", "--format", "csv", "--header", "yes"], "2 2\n0 1\n1 0\n", "0,1\n1,0\n"),
    ],
)
def test_output(gridwright_process, arguments, stdin, stdout):
    assert gridwright_process(*arguments, stdin=stdin) == (0, stdout, "")


@pytest.mark.parametrize(
    ("arguments", "stdin", "complaint"),
    [
        (["solve", "flip"], "1\n2\nWB\nBX\n", "<stdin>:4:2: Row and column flips takes two colours, so 'X'"),
        (["solve", "rotate"], "3\n1 2 3\n4 x 6\n7 8 9\n", "3:3: Rotate in place takes numbers, so 'x'"),
        (["solve", "chess"], "2 2 3\nWB\nBW\n", "<stdin>:1: K = 3"),
        (["solve", "chess"], "WB\nBW\n", "--set k="),
        (["solve", "chess8"], "8 8\n", "header says 8 rows"),
        (["solve", "rotate"], "3 3\n1 2 3\n", "header says 3 rows"),
        (["solve", "paper", "nowhere.txt"], "", "nowhere.txt: the file or its folder does not exist"),
        (["solve"], "", "PROBLEM"),
        (["convert", "-", "-"], "2 2\n0 1\n1 0\n", "--header yes|no"),
        (["convert", "-", "-", "--format", "png"], "1 2 3 4\n", "two colours"),
        (["check", "paper", "nowhere.py"], "", "nowhere.py: this is neither"),
        (["slove", "paper"], "", "slove"),
    ],
)
def test_bad_input_is_one_line_and_status_two(gridwright, arguments, stdin, complaint):
    status, out, error = gridwright(*arguments, stdin=stdin)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert complaint in error


def test_json_notes_and_the_list_of_problems(gridwright):
    status, out, error = gridwright("solve", "paper", "--json", stdin="A title\n2\n0 1\n1 1\n")
    assert (status, json.loads(out)["cases"][0]["answer"]) == (0, [1, 3])
    assert "Skipped line 1" in error
    assert ["flip", "swea6731"] in [line.split()[:2] for line in gridwright("problems")[1].splitlines()]


def test_convert_goes_by_extension_and_never_drops_the_rest_of_a_file(gridwright, tmp_path):
    source = tmp_path / "풀이.py"
    source.write_text("a = [[0, 1], [1, 1]]\nprint(a)\n")
    assert gridwright("convert", source, tmp_path / "판.CSV")[0] == 0
    assert (tmp_path / "판.CSV").read_text() == "0,1\n1,1\n"
    assert gridwright("convert", source, source)[0] == 2
    assert "print" in source.read_text()


def test_solve_imports_no_qt(gridwright):
    status, _, imports = gridwright("solve", "paper", stdin="1\n0\n", PYTHONPROFILEIMPORTTIME="1")
    assert status == 0
    assert "numpy" in imports
    assert "PySide6" not in imports


@pytest.mark.skipif(sys.platform != "linux", reason="other desktops always have a display")
def test_without_a_display_the_window_points_to_solve(gridwright):
    status, _, error = gridwright(DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
    assert status == 2
    assert "gridwright solve" in error


def test_no_command_writes_over_what_it_reads(gridwright, tmp_path):
    source, board = tmp_path / "a.py", tmp_path / "chess.txt"
    texts = {source: "print(0)\n", board: "2 2 2\nWB\nBW\n"}
    for path, text in texts.items():
        path.write_text(text)
    for command in (
        ("check", "chess", source, "--save", source),
        ("check", "chess", f"python {source}", "--save", source),
        ("compare", source, source, "--like", board, "--save", board),
        ("grade", "chess", tmp_path, "--csv", source),
        ("convert", board, board, "--format", "csv"),
    ):
        status, _, complaint = gridwright(*command)
        assert status == 2 and "would be lost" in complaint
    assert {path: path.read_text() for path in texts} == texts
    assert "no place for it: k" in gridwright("convert", board, "-", "--format", "csv")[2]


def test_grade_names_the_files_that_it_passes_over(gridwright, tmp_path):
    (tmp_path / "a.py").write_text("def")
    (tmp_path / "b.kt").write_text("")
    _, table, notes = gridwright("grade", "paper", tmp_path)
    assert table.split()[:2] == ["a.py", "CE"] and "b.kt: note: Not graded" in notes


def test_escape_codes_in_names_never_reach_the_terminal(gridwright, tmp_path):
    name = "\x1b[2Jboard.txt"
    complaints = [gridwright("solve", "paper", name)[2], gridwright("problems", name)[2]]
    if sys.platform != "win32":  # Which allows no such name.
        (tmp_path / name).write_text("A title\n1\n0\n")
        complaints += [
            gridwright("solve", "paper", tmp_path / name)[2],
            gridwright("tests", "paper", tmp_path / f"{name}s")[1],
        ]
    assert all("?[2Jboard" in text and "\x1b" not in text for text in complaints)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and links")
def test_what_the_system_refuses_is_one_line_and_status_two(tmp_path):
    board, loop = tmp_path / "board.txt", tmp_path / "loop.txt"
    board.write_text("2\n0 1\n1 1\n")
    loop.symlink_to(loop)
    no_temporary_folder = "import tempfile; tempfile.tempdir = '/nowhere'; "
    for setup, arguments, complaint in (
        ("", ["solve", "paper", board], "the disk is full"),
        ("", ["convert", board, "-"], "the disk is full"),
        ("", ["convert", board, loop], "loop.txt: this link leads back to itself"),
        ("", ["solve", "paper", loop], "loop.txt: this link leads back to itself"),
        (no_temporary_folder, ["check", "paper", "true"], "no temporary folder"),
    ):
        command = [sys.executable, "-c", setup + "import sys, gui.main; sys.exit(gui.main.main())", *arguments]
        with Path("/dev/full").open("wb") as full:
            done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert (done.returncode, done.stderr.count("\n"), complaint in done.stderr) == (2, 1, True), done.stderr
