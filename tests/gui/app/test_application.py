import os
import subprocess
import sys

import pytest

from engine.formats.reader import read_file
from engine.formats.reading_choice import Hints
from engine.formats.writer import to_text
from engine.problems.listing import ENTRIES
from gui.files.examples import example_for
from resources import FOLDER
from tests.conftest import ROOT

HAND_OVER_A_FILE = """
import sys
from PySide6.QtGui import QFileOpenEvent
from gui.app.application import make_application
application = make_application()
application.file_opened.connect(lambda path: print(path.name))
application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
"""


def test_a_file_that_macos_hands_over_as_an_event_is_passed_on(tmp_path):
    command = [sys.executable, "-c", HAND_OVER_A_FILE, tmp_path / "board.txt"]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout == "board.txt\n"


LACKING = """
import sys
from gui.app import system_libraries
system_libraries.is_missing = lambda library: "qxcb" in library or "icccm" in library
from gui.main import main
sys.exit(main([]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="X11")
def test_a_missing_x11_library_gets_the_line_that_installs_it():
    environment = {**os.environ, "QT_QPA_PLATFORM": "xcb"}
    done = subprocess.run([sys.executable, "-c", LACKING], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 2 and done.stderr.endswith("sudo apt-get install -y libxcb-icccm4\n")


def test_the_first_board_is_what_its_file_holds():
    problem = ENTRIES[0].load()
    first, read = example_for(problem), read_file(FOLDER / "examples" / f"{problem.id}.txt", Hints(problem)).sheet
    assert (to_text(first), first.notation, first.boards[0].symbols) == (to_text(read), read.notation, "WB")


def test_the_first_screen_loads_no_parser_checker_exercise_or_dialog(tmp_path):
    code = (
        "import os, sys, gui.app.command_line, gui.app.application as a; application = a.make_application()\n"
        "window = a.Window(); print(*sys.modules, flush=True); os._exit(0)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "gui.canvas.view" in loaded
    later = "engine.formats.parsing", "engine.judge", "engine.stress", "engine.exercises", "gui.dialogs"
    assert not [name for name in loaded if name.startswith(later)]
