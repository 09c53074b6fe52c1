import subprocess
import sys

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
