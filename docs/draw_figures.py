"""Draw the pictures of the README with the product itself: `python run.py figures`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QTimer

from engine.problems.catalog import catalog
from gui.app.application import make_application
from gui.app.window import Window
from resources import FOLDER

IMAGES = Path(__file__).parent / "images"


def render_examples() -> None:
    for problem in catalog():
        command = [
            sys.executable,
            "-m",
            "gui.main",
            "render",
            problem.id,
            str(FOLDER / "examples" / f"{problem.id}.txt"),
        ]
        for suffix, options in ((".png", []), (".gif", ["--steps"])):
            subprocess.run([*command, str(IMAGES / f"{problem.id}{suffix}"), "--cell", "28", *options], check=True)


def photograph_window() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GRIDWRIGHT_HOME"] = home
        application = make_application()
        window = Window()
        window.look.set_language("en")
        window.look.set_theme("light")
        window.resize(1100, 640)
        window.show()
        QTimer.singleShot(2000, application.exit)
        application.exec()
        window.grab().save(str(IMAGES / "window.png"))
        window.close()


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    render_examples()
    photograph_window()
