"""Draw the pictures of the manual and the picker with the product itself: `python run.py figures`."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from docs import photographs
from engine.model.solving import settle
from engine.problems.catalog import catalog
from engine.problems.listing import ENTRIES
from gui.app.application import make_application
from gui.drawing.miniature import miniature
from gui.drawing.scene import Picture
from gui.files.examples import example_for, lesson_file
from gui.panels.problem_list import THUMBNAIL
from gui.session.solved_board import Question, SolvedBoard
from gui.style.look import Style
from resources import FOLDER

IMAGES = Path(__file__).parent / "images"
ANIMATED = ("chess", "paper", "boj2667", "boj2178", "leetcode221", "boj3190", "boj12100")


def render_examples() -> None:
    """Draw each problem's example, and animate the method of those that the README shows."""
    for entry in ENTRIES:
        drawings = [(FOLDER / "examples" / f"{entry.id}.txt", ".png", ["--cell", "28" if entry.aliases else "36"])]
        if entry.id in ANIMATED and (lesson := lesson_file(entry.load())):
            drawings.append((lesson, ".gif", ["--steps"]))
        for board, suffix, options in drawings:
            arguments = ["render", entry.id, str(board), str(IMAGES / f"{entry.id}{suffix}"), *options]
            subprocess.run([sys.executable, "-m", "gui.main", *arguments], check=True)


def draw_thumbnails() -> None:
    """Draw the picker's pictures beforehand, so that showing them loads no problem."""
    size = THUMBNAIL * 2
    (FOLDER / "thumbnails").mkdir(exist_ok=True)
    for problem in catalog():
        board = example_for(problem).boards[0]
        question = Question(Picture(board), (), problem, tuple(settle(problem, board, {}).items()))
        scene = SolvedBoard(question).scene([layer.id for layer in problem.layers if layer.shown])
        # Cells of this size have shapes, but no text.
        picture = miniature(scene, 16 * max(board.shape), Style(), 1)[0]
        picture = picture.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        picture = picture.convertToFormat(QImage.Format.Format_ARGB32)
        margins = (size - picture.size()) / 2
        padded = picture.copy(-margins.width(), -margins.height(), size.width(), size.height())
        padded.save(str(FOLDER / "thumbnails" / f"{problem.id}.png"))


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    render_examples()
    make_application()
    draw_thumbnails()
    photographs.take_all(IMAGES)
