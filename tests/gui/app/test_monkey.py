"""Random real events, of which none may raise, print anything, or lose any of the user's work."""

import os
import random
import shutil
from contextlib import suppress

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialogButtonBox, QFileDialog, QSpinBox

from engine.base.errors import GridError
from engine.formats.layout_fitting import form_for
from engine.formats.reader import read_file
from engine.formats.reading_choice import Hints
from engine.forms.layout import layout_of
from engine.problems.catalog import catalog, find_problem
from tests.gui.driver import LEFT, PLAIN, RIGHT, Button, naming, turn_the_loop, wait_until

pytestmark = pytest.mark.slow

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
        self.window.named_actions[self.chance.choice([*COMMANDS, "example"])].trigger()

    def clipboard(self):
        QApplication.clipboard().setText(self.chance.choice(CLIPS))

    def wheel(self):
        self.app.wheel(self.place(), self.chance.choice([-3, 1, 4]))

    def moves(self):
        moves = {self.key: 12, self.mouse: 8, self.button: 2, self.field: 2, self.menu: 2}
        return moves | dict.fromkeys([self.guess, self.clipboard, self.wheel], 1)

    def run(self, events=EVENTS):
        moves = self.moves()
        self.timer.start()
        try:
            for move in self.chance.choices(list(moves), list(moves.values()), k=events):
                if not self.window.isActiveWindow():
                    self.app.activate()
                move()
                if self.chance.random() < 0.6:  # Otherwise the next event finds the workers still busy.
                    turn_the_loop()
            wait_until(lambda: not QApplication.activeModalWidget())
        finally:
            self.timer.stop()  # Or it would answer the dialogs of later tests.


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


def content(sheet):
    """Return all that was painted and typed: each case's rows as they are spelled, and its fields."""
    listed = bool(layout_of(sheet.notation).painted)  # Such a list follows the cells.
    return [
        ([[*map(board.spell, row)] for row in board.cells.tolist()], {} if listed else dict(board.fields))
        for board in sheet.boards
    ]


def holds(sheet, work):
    found = content(sheet)
    return len(found) == len(work) and all(
        rows == own_rows and own_fields.items() <= fields.items()
        for (rows, fields), (own_rows, own_fields) in zip(found, work, strict=True)
    )


class Student(Monkey):
    """Also types code and fields, saves, quits and is killed, and keeps a ledger of the work that must not be lost."""

    def __init__(self, start, folder, seed):
        super().__init__(start(), seed)
        self.start, self.folder, self.names = start, folder, map("n{}".format, range(10**6))
        self.opened, self.given_up = {}, {}
        """For each tab: what it held before any work, and what it held when the user gave it up."""
        self.typed, self.looked_for = None, 0
        """The code, if any of it was typed and not given up."""
        self.follow()

    def follow(self):
        self.window, self.shown = self.app.window, [self.app.workspace.tab]
        self.app.workspace.switched.connect(lambda: self.shown.append(self.app.workspace.tab))
        self.app.workspace.tabs_changed.connect(self.look_at_the_tabs)
        self.look_at_the_tabs()

    def look_at_the_tabs(self):
        tabs = self.app.workspace.tabs
        for tab in tabs:
            self.opened.setdefault(tab, content(tab.document.sheet))
        for tab in [tab for tab in self.opened if tab not in tabs]:
            assert not self.owed(tab), "a tab closed with work in it"
            del self.opened[tab]

    def owed(self, tab):
        """Return a tab's work, unless that is given up or in its file."""
        document, work = tab.document, content(tab.document.sheet)
        if work == self.opened[tab] or self.given_up.get(tab) == document.requests:
            return None
        self.looked_for += 1
        for hints in (Hints(header=False), Hints(form=form_for(document.sheet))) if document.path else ():
            with suppress(GridError):
                if holds(read_file(document.path, hints).sheet, work):
                    return None
        return work

    def code_is_owed(self):
        held = [code.text for code in self.window.code_holder.page.keeper.solution.codes.values()]
        return self.typed not in [*held, *(path.read_text() for path in self.folder.rglob("*.py"))]

    def answer_dialog(self):
        if not (dialog := QApplication.activeModalWidget()):
            return
        if isinstance(dialog, QFileDialog):
            suffix = ".py" if "*.py *.java" in dialog.nameFilters()[0] else self.chance.choice([".txt", ".txt", ".csv"])
            naming(self.folder / f"{next(self.names)}{suffix}")(
                dialog
            ) if self.chance.random() < 0.8 else dialog.reject()
            return
        box, kinds = dialog.findChild(QDialogButtonBox), [Button.Save] * 3 + [Button.Discard, Button.Ok, Button.Cancel]
        kind = self.chance.choice([each for each in kinds if box.button(each)])
        if kind == Button.Discard and (".py" in dialog.text() or "Pasted code" in dialog.text()):
            self.giving_up_code = True
        elif kind == Button.Discard:
            # A board that was being opened may have come in front of the one that is asked about.
            tab = next(tab for tab in reversed(self.shown) if str(tab.document.title) in dialog.text())
            self.given_up[tab] = tab.document.requests
        QTest.mouseClick(box.button(kind), LEFT)

    def on_page(self, holder):
        self.window.side.pages.setCurrentWidget(holder)
        return holder.page

    def on_the_board(self, move):
        def there():
            self.window.side.pages.setCurrentIndex(0)
            self.app.canvas.setFocus()
            move(self)

        return there

    def keeping_code(self, move):
        """Return a move after which the typed code must be with its exercise or in a file, or be given up."""

        def kept():
            self.giving_up_code = False
            move(self)
            if self.typed is not None and self.typed != self.window.code_holder.page.editor.toPlainText():
                assert self.giving_up_code or not self.code_is_owed(), f"{move.__name__} lost code"
                self.typed, self.looked_for = None, self.looked_for + 1

        return kept

    def paint(self):
        self.app.strike("B")
        self.app.drag(tuple(map(self.chance.randrange, self.app.document.board.shape)))

    def edit_the_board(self):
        self.app.strike(
            self.chance.choice(["Ctrl+Z", "T", "I", "Ctrl+Tab", "Ctrl+W", "Ctrl+S", "Ctrl+S", "Ctrl+Shift+S"])
        )

    def add_an_entry(self):
        self.window.side.choose(find_problem("boj11660"))
        QTest.mouseClick(self.window.side.inputs.editors["queries"].add, LEFT)
        table = self.window.side.inputs.editors["queries"].table
        if self.chance.random() < 0.5:  # It is left half typed.
            table.edit(table.model().index(0, 0))
            QTest.keyClicks(table.indexWidget(table.model().index(0, 0)), "1")

    def open_a_board(self):
        text = self.chance.choice(["0 1 0\n1 1 0\n0 0 1\n", "4 4 2\nWBWW\nWWWW\nBBWW\nWWWB\n", CLIPS[-2]])
        if self.chance.random() < 0.3:
            self.window.opener.open_text(text)
        else:
            self.app.open(self.folder / f"{next(self.names)}.txt", text)

    def type_code(self):
        editor = self.on_page(self.window.code_holder).editor
        QTest.keyClicks(editor, f"#{next(self.names)}")
        self.typed = editor.toPlainText()

    def save_code(self):
        QTest.keyClick(self.on_page(self.window.code_holder).editor, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)

    def bring_other_code(self):
        (path := self.folder / f"{next(self.names)}.py").write_text(text := f"import sys\nprint('{path.stem}')\n")
        QApplication.clipboard().setText(text)
        page = self.on_page(self.window.code_holder)
        QTest.mouseClick(page.head.paste, LEFT) if self.chance.random() < 0.6 else page.keeper.open(path)

    def delete_the_source(self):
        keeper = self.window.code_holder.page.keeper
        if keeper.code.path:
            self.typed = self.typed if self.typed == keeper.code.text or self.typed is None else None
            keeper.code.path.unlink(missing_ok=True)
            keeper.follow_the_file()

    def check(self):
        self.on_page(self.window.code_holder)
        self.window.named_actions[self.chance.choice(["check", "run"])].trigger()

    def quit(self):
        self.window.close()
        wait_until(lambda: not (self.window.saver.writing or QApplication.activeModalWidget()))
        turn_the_loop()
        if self.window.isHidden():
            self.start_again()

    def be_killed(self):
        """Start again from what is on disk once the recovery store has caught up."""
        self.app.workspace.leaving.emit()
        self.app.settle()
        stored = []
        self.window.recovery.store(then=lambda: stored.append(True))
        wait_until(lambda: stored)
        self.window.stop_work()
        self.window.settings.sync()
        for folder in self.folder.glob("home/recovery/*/"):
            shutil.copytree(folder, self.folder / "left" / next(self.names))
        self.window.recovery.close()
        self.window.hide()
        shutil.rmtree(self.folder / "home" / "recovery", ignore_errors=True)
        if (self.folder / "left").exists():
            (self.folder / "left").rename(self.folder / "home" / "recovery")
        self.start_again()

    def start_again(self):
        owed, self.opened = [*filter(None, map(self.owed, self.opened))], {}
        self.app, self.held = self.start(), None
        self.app.window.open_at_start([], None)
        self.app.settle()
        self.follow()
        for work in owed:
            back = [tab for tab, held in self.opened.items() if held == work]
            assert back, f"this did not come back: {work}"
            self.opened[back[0]] = None

    def moves(self):
        on_boards = {Student.paint: 6, Student.edit_the_board: 6, Student.add_an_entry: 3, Student.open_a_board: 3}
        on_code = {Student.save_code: 2, Student.bring_other_code: 2, Student.delete_the_source: 1, Student.check: 1}
        on_code |= {Student.quit: 3, Student.be_killed: 1}
        return {
            self.type_code: 3,
            **{self.on_the_board(move): weight for move, weight in on_boards.items()},
            **{self.keeping_code(move): weight for move, weight in on_code.items()},
        }


@pytest.mark.parametrize("seed", SEEDS)
def test_what_was_typed_or_painted_is_in_its_file_or_comes_back_or_was_given_up(start, tmp_path, seed):
    student = Student(start, tmp_path, seed)
    student.run(100)
    assert student.looked_for >= 3
