"""Work the real window, and take the manual's pictures of it."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from engine.problems.catalog import find_problem
from gui.app.window import Window

EXAMPLES = Path(__file__).parent / "examples"
_PATIENCE, _ANIMATION_WIDTH = 60, 820


def wait(seconds: float = 0.8, until: Callable[[], object] = lambda: True) -> None:
    deadline, loop = time.monotonic() + _PATIENCE, QEventLoop()
    while time.monotonic() < deadline:
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()
        if until():
            return
    raise TimeoutError("the window never got there")


@contextmanager
def new_window(language: str = "en") -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GRIDWRIGHT_HOME"] = home
        Path(home, "settings.ini").write_text(f"[General]\nlanguage={language}\ntheme=light\n")
        window = Window()
        window.resize(1100, 680)
        window.show()
        wait()
        yield window
        window.stop_work()
        window.recovery.close()
        window.hide()
        window.look.set_language("en")


def photograph(window: Window) -> Image.Image:
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGBX", (image.width(), image.height()), bytes(image.constBits())).convert("RGB")


def save_animation(frames: list[Image.Image], path: Path, milliseconds: int) -> None:
    size = _ANIMATION_WIDTH, frames[0].height * _ANIMATION_WIDTH // frames[0].width
    first, *rest = (frame.resize(size, Image.Resampling.LANCZOS).quantize(255) for frame in frames)
    durations = [3 * milliseconds, *[milliseconds] * (len(rest) - 1), 4 * milliseconds]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def click(window: Window, row: int, col: int) -> None:
    QTest.mouseClick(window.canvas, Qt.MouseButton.LeftButton, pos=window.canvas.viewport.centre(row, col).toPoint())
    wait(0.3)


def take_up_the_maze(window: Window) -> None:
    window.side.picker.picked.emit(window.workspace.entry_of(find_problem("boj2178")))
    wait()


def painting(folder: Path) -> None:
    with new_window() as window:
        take_up_the_maze(window)
        frames = [photograph(window)]
        for cell in (7, 12), (0, 2), (3, 5), (1, 5), (8, 6), (6, 7), (2, 2), (4, 4):
            click(window, *cell)
            frames.append(photograph(window))
        save_animation(frames, folder / "painting.gif", 700)


def steps(folder: Path) -> None:
    with new_window() as window:
        window.resize(1200, 800)
        window.opener.open_example(find_problem("chess"))
        for name in ("lesson", *["next idea"] * 3):
            window.named_actions[name].trigger()
            wait()
        photograph(window).save(folder / "steps.png")


def parting(folder: Path) -> None:
    with new_window() as window:
        window.resize(1280, 800)
        window.opener.open_file(EXAMPLES / "thaw.txt")
        wait()
        page = window.code_holder.page
        page.keeper.open(EXAMPLES / "thaw.py")
        QTest.keyClick(page.head.against, Qt.Key.Key_Down)
        page.form.reference.setText(str(EXAMPLES / "thaw_right.py"))
        window.named_actions["run"].trigger()
        wait(until=page.controls.difference.isVisible)
        page.controls.difference.click()
        wait()
        photograph(window).quantize(255).save(folder / "watch.png")


def exercise(folder: Path) -> None:
    with new_window() as window:
        window.exercises.open_text((EXAMPLES / "snow.txt").read_text())
        wait(until=lambda: window.workspace.tab.test)
        window.workspace.tab.rename("Snow drift")
        page = window.code_holder.page
        source = (EXAMPLES / "snow.py").read_text().split("\n", 2)[2]
        page.keeper.paste(source.replace("cols - 1, 0", "3, 0"))
        page.run.click()
        wait(until=lambda: page.presenter.replay and not window.workspace.notices)
        photograph(window).quantize(255).save(folder / "exercise.png")


def tutorial(folder: Path, language: str) -> None:
    with new_window(language) as window:

        def keep(name: str) -> None:
            wait()
            photograph(window).quantize(255).save(folder / f"tutorial-{name}.{language}.png")

        take_up_the_maze(window)
        click(window, 7, 12)
        keep("paint")
        window.named_actions["page 2"].trigger()
        page = window.code_holder.page
        page.keeper.paste((EXAMPLES / "maze_mistake.py").read_text())
        page.run.click()
        wait(until=lambda: page.presenter.replay)
        keep("run")
        page.search.click()
        wait(until=lambda: page.searcher.searched.report)
        keep("check")
        page.run.click()
        wait(until=page.controls.difference.isVisible)
        page.controls.difference.click()
        keep("watch")


def take_all(folder: Path) -> None:
    for take in (painting, steps, parting, exercise):
        take(folder)
    for language in ("en", "ko"):
        tutorial(folder, language)
