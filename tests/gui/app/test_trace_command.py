import json
import sys

import pytest
from PIL import Image

from tests.conftest import EXAMPLES

TOMATO, BOX = (EXAMPLES / name for name in ("tomato.py", "tomato.txt"))


def test_json_has_the_output_tables_events_and_warnings(gridwright):
    status, out, _ = gridwright("trace", TOMATO, BOX, "--problem", "boj7576", "--json")
    told = json.loads(out)
    assert (status, told["output"], told["verdict"], told["expected"]) == (1, "4\n", "WA", "6\n")
    assert told["tables"]["day"] == [[0, 1, 2, 2, 1], [1, 0, 3, 0, 2], [2, 3, 4, 4, 3]]
    assert {"kind": "write", "line": 12, "table": "day", "row": 1, "col": 0, "value": 1} in told["events"]
    assert [each["line"] for each in told["warnings"]] == [11, 12] and told["guess"]["first_wrong_line"] == 12


def test_with_no_problem_the_input_is_given_as_it_is_and_nothing_is_judged(gridwright):
    status, out, _ = gridwright("trace", TOMATO, stdin=BOX.read_bytes())
    assert status == 0 and "\nday\n  0 1 2 2 1\n" in out and "Warning: Line 11" in out and "guess" not in out


def test_the_animation_has_a_frame_for_each_write(gridwright, tmp_path):
    gridwright("trace", TOMATO, BOX, "--gif", tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as image:
        assert image.n_frames == 2 + 12 + 2  # Two tables are made, twelve tomatoes ripen, it prints, and the run ends.


@pytest.mark.parametrize(
    ("name", "text", "status", "said"),
    [
        ("a.py", "print(1\n", 1, "never closed"),
        ("a.py", "t = [[1, 2], [3, 4]]\nt[0][0] = 5\nprint(1 // 0)\n", 1, "5 2"),
        ("a.kt", "fun main() {}\n", 2, "only a source file"),
    ],
)
def test_a_program_that_fails_is_told_of_without_a_traceback_of_ours(gridwright, tmp_path, name, text, status, said):
    (tmp_path / name).write_text(text)
    ended, out, errors = gridwright("trace", tmp_path / name, stdin="2 2\n0 1\n1 0\n")
    assert ended == status and said in out + errors and "Traceback" not in errors


def test_against_a_reference_json_has_the_turns_and_the_first_difference(gridwright):
    yours, given, theirs = (EXAMPLES / name for name in ("thaw.py", "thaw.txt", "thaw_right.py"))
    status, out, _ = gridwright("trace", yours, given, "--reference", theirs, "--json")
    told = json.loads(out)
    assert (status, told["output"], told["expected"]) == (1, "107\n", "112\n")
    assert told["turns"] == [{"line": 21, "variables": {"rows": 5, "cols": 6, "days": 4}}] * 4
    assert [told["difference"][key] for key in ("turn", "lines", "table")] == [2, [12, 18], "snow"]
    assert told["difference"]["cells"][0] == {"row": 1, "col": 5, "yours": 6, "expected": 7}
    assert told["guess"]["first_wrong_line"] == 18
    status, out, _ = gridwright("trace", theirs, given, "--reference", f'"{sys.executable}" "{theirs}"')
    assert status == 0 and "Only the reference's output is compared" in out
