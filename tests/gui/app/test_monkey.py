"""Random real events, of which none may raise or print anything."""

import os
import random

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialogButtonBox, QSpinBox

from engine.problems.catalog import catalog
from tests.gui.driver import LEFT, PLAIN, RIGHT, Button, pause

SEEDS = range(int(os.environ.get("GRIDWRIGHT_MONKEYS", 3)))
EVENTS = 400
KEYS = {
    "tools": "B L U Shift+U G M P P",
    "steps": "Ctrl+1 Ctrl+2 Ctrl+2 . . , Space Ctrl+. Ctrl+. Ctrl+, H",
    "ties": "N Shift+N Z F Ctrl+Return",
    "tabs": "Ctrl+Tab Ctrl+Tab Ctrl+W Ctrl+Shift+O [ ]",
    "history": "Ctrl+Z Ctrl+Z Ctrl+Y Esc Return",
    "edits": "> X T I Del 0 1 7 - Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+Shift+A",
    "cursor": "Up Down Left Right Shift+Down Shift+Right Ctrl+Right End",
}
CLIPS = [
    "WB\nBW",
    "S.#\n..E",
    "1\t2\n3\t-4",
    "1\t\n\t1",
    "2\n2\nWB\nBB\n2\nWW\nWB",
    "9 9\n" + "WWWWWWWWW\n" * 9,
    "⬛",
    "2 2\n3 4\n5 6",
    "3 4\n0 2 3\n.S..\n.#..\n....",
    "3 2\n1 2 3\n4 5 6\n7 8 9\n1 1 2 2\n3 2 3 3",
    "4 3 2\n3 0\n0 2",
]
COMMANDS = [
    "lesson",
    "crop",
    "delete rows",
    "insert left",
    "cells ",
    "cells WB",
    "add case",
    "remove case",
    "generate counting",
]


class Monkey:
    def __init__(self, app, seed):
        self.app, self.chance, self.window = app, random.Random(seed), app.window
        self.held = None
        self.timer = QTimer(interval=5)
        self.timer.timeout.connect(self.answer_dialog)

    def answer_dialog(self):
        if dialog := QApplication.activeModalWidget():
            box = dialog.findChild(QDialogButtonBox)
            buttons = [box.button(kind) for kind in (Button.Discard, Button.Ok, Button.Cancel) if box.button(kind)]
            QTest.mouseClick(self.chance.choice(buttons), LEFT)

    def place(self):
        rows, cols = self.app.document.board.shape
        point, canvas = self.app.point((self.chance.randint(-1, rows), self.chance.randint(-1, cols))), self.app.canvas
        return QPoint(point.x() % canvas.width(), point.y() % canvas.height())

    def key(self):
        self.app.strike(self.chance.choice(self.chance.choice(list(KEYS.values())).split()))

    def mouse(self):
        """Press, move or release, so that any other event may fall inside a drag."""
        canvas, held = self.app.canvas, self.held
        if self.chance.random() < 0.4:
            QTest.mouseMove(self.window.windowHandle(), canvas.mapTo(self.window, self.place()))
        elif held:
            self.held = None
            QTest.mouseRelease(canvas, held, PLAIN, self.place())
        else:
            self.held = self.chance.choice([LEFT, LEFT, RIGHT])
            QTest.mousePress(canvas, self.held, PLAIN, self.place())

    def button(self):
        areas = self.window.side, self.window.tabs, self.window.notices, self.window.brushes
        buttons = [each for area in areas for each in area.findChildren(QAbstractButton) if each.isVisible()]
        QTest.mouseClick(self.chance.choice(buttons), LEFT, pos=QPoint(8, 8))

    def field(self):
        side, steps = self.window.side, self.window.steps_holder.page
        boxes = side.inputs.widget().findChildren(QSpinBox)
        field = self.chance.choice(
            [side.picker, *boxes, *side.fields.values(), steps.idea, steps.player.bar, self.window.tabs.case]
        )
        if field.isVisible():
            QTest.keyClick(field, self.chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def guess(self):
        self.window.answer.guess.selectAll()
        QTest.keyClicks(self.window.answer.guess, self.chance.choice([" ", "3", "1 2 3 4", "WB BW", "0 " * 25]))

    def menu(self):
        actions = [*self.window.menus.examples.actions(), *(self.window.named_actions[name] for name in COMMANDS)]
        self.chance.choice(actions).trigger()

    def clipboard(self):
        QApplication.clipboard().setText(self.chance.choice(CLIPS))

    def wheel(self):
        self.app.wheel(self.place(), self.chance.choice([-3, 1, 4]))

    def run(self):
        moves = {self.key: 12, self.mouse: 8, self.button: 2, self.field: 2, self.menu: 2}
        moves |= dict.fromkeys([self.guess, self.clipboard, self.wheel], 1)
        self.timer.start()
        for move in self.chance.choices(list(moves), list(moves.values()), k=EVENTS):
            if not self.window.isActiveWindow():
                self.app.activate()
            move()
            if self.chance.random() < 0.6:  # Otherwise the next event finds the workers still busy.
                pause(0.004)
        pause(0.05)
        self.timer.stop()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_run_of_events_raises_or_prints(app, seed, capfd, qtlog):
    app.window.opener.open_example(catalog()[seed % len(catalog())])
    app.window.opener.open_text(CLIPS[-2 - seed % 2])
    Monkey(app, seed).run()
    app.strike("Esc")
    app.settle()
    assert app.solver.current.question.picture.board is app.document.board
    # The offscreen platform says this of dialogs and pop-ups.
    logged = [record.message for record in qtlog.records if "This plugin does not support" not in record.message]
    assert (capfd.readouterr().err, logged) == ("", [])
