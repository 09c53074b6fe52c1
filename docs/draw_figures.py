"""Draw the pictures of the README with the product itself: `python run.py figures`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from engine.problems.catalog import catalog, find_problem
from gui.app.application import make_application
from gui.app.window import Window
from gui.files.examples import lesson_file
from resources import FOLDER

IMAGES = Path(__file__).parent / "images"


def render_examples() -> None:
    for problem in catalog():
        example = FOLDER / "examples" / f"{problem.id}.txt"
        for board, suffix, options in (
            (example, ".png", ["--cell", "28"]),
            (lesson_file(problem), ".gif", ["--steps"]),
        ):
            arguments = ["render", problem.id, str(board), str(IMAGES / f"{problem.id}{suffix}"), *options]
            subprocess.run([sys.executable, "-m", "gui.main", *arguments], check=True)


def photograph_window() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GRIDWRIGHT_HOME"] = home
        make_application()
        window = Window()
        window.look.set_language("en")
        window.look.set_theme("light")
        window.resize(1100, 640)
        window.show()

        def wait() -> None:
            loop = QEventLoop()
            QTimer.singleShot(1000, loop.quit)
            loop.exec()

        wait()
        window.grab().save(str(IMAGES / "window.png"))
        window.resize(1200, 800)
        window.opener.open_example(find_problem("chess"))
        for name in ("lesson", *["next idea"] * 3):
            window.named_actions[name].trigger()
            wait()
        window.grab().save(str(IMAGES / "steps.png"))
        window.close()


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    render_examples()
    photograph_window()
