"""What Windows does otherwise: it holds files open, and redirects output in its code page."""

import csv
import errno
import shutil
import sys

import run
from engine.base import atomic
from engine.cli.dispatch import COMMANDS
from engine.stress.grades import Grade, write_grades
from tests.conftest import EXAMPLES


def test_no_command_of_the_engine_asks_for_the_window_s_libraries():
    assert set(COMMANDS) <= set(run.COMMANDS_WITHOUT_QT.split())


def test_grading_goes_on_when_its_table_is_open_in_a_spreadsheet(gridwright, tmp_path, monkeypatch):
    write_grades(table := tmp_path / "grades.csv", [Grade("last week", "AC")])
    (pack := tmp_path / "pack").mkdir()
    (pack / "1.in").write_text("8 8\n" + "WBWBWBWB\nBWBWBWBW\n" * 4)
    (pack / "1.out").write_text("0\n")
    shutil.copytree(EXAMPLES / "class", tmp_path / "class")
    rename = atomic._rename_over

    def as_on_windows(draft, path):
        if path.name == table.name:
            raise OSError(errno.EBUSY, "busy")
        rename(draft, path)

    if sys.platform != "win32":
        monkeypatch.setattr(atomic, "_rename_over", as_on_windows)
    with table.open():
        _, _, errors = gridwright("grade", "chess8", tmp_path / "class", "--tests", pack, "--csv", table)
    rows = csv.DictReader((tmp_path / "grades-2.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == ["one_corner.py", "right.py"] and b"last week" in table.read_bytes()
    assert errors.count("open in another program") == 1


def test_redirected_output_is_utf8_whatever_the_code_page(gridwright):
    status, out, _ = gridwright("convert", "-", "-", "--format", "rows", stdin="█░\n░█\n", PYTHONIOENCODING="cp949")
    assert (status, out) == (0, "█░\n░█\n")
