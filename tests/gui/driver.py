"""Works the real window with mouse and key events, for the tests and the benchmark."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel, QLineEdit, QPushButton

from gui.app.window import Window

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
Button = QDialogButtonBox.StandardButton


def wait_until(condition, seconds=60):
    """Run a real event loop: QTest.qWait holds the GIL, and would starve the workers."""
    deadline, loop, timer = time.monotonic() + seconds, QEventLoop(), QTimer(interval=2)
    timer.timeout.connect(loop.quit)
    timer.start()
    while True:
        loop.exec()
        if condition():
            return
        assert time.monotonic() < deadline, "the window never got there"


def turn_the_loop():
    wait_until(lambda: True)


def pause(seconds):
    """Let time pass, in a benchmark. A test waits for a condition."""
    end = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > end, seconds + 60)


def press_button(button):
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))


def choosing(standard):
    return lambda dialog: press_button(dialog.findChild(QDialogButtonBox).button(standard))


def naming(path):
    def reply(dialog):
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)

    return reply


def filling(*values):
    """Type into a form's first fields, and press Enter."""

    def reply(dialog):
        for value in values:
            QTest.keyClicks(dialog.focusWidget(), str(value))
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    return reply


class Driver:
    def __init__(self, size=(1280, 800)):
        self.window = window = Window()
        self.canvas, self.workspace, self.solver = window.canvas, window.workspace, window.solver
        window.resize(*size)
        window.show()
        self.activate()
        self.settle()

    def activate(self):
        def is_active():
            if not QApplication.activeModalWidget():  # One that was open took the focus away again.
                self.window.activateWindow()
            return self.window.isActiveWindow() or self.window.isHidden()

        wait_until(is_active)

    def dispose(self):
        for button in (LEFT, RIGHT, MIDDLE):  # QTest remembers a held button, which would spoil every later test.
            QTest.mouseRelease(self.window.statusBar(), button)
        self.window.stop_work()
        self.window.recovery.close()
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def document(self):
        return self.workspace.document

    @property
    def rows(self):
        board = self.document.board
        return [("" if board.symbols else " ").join(map(board.spell, row)) for row in board.cells.tolist()]

    @property
    def headline(self):
        return self.window.answer.headline.text()

    @property
    def notices(self):
        QApplication.processEvents()  # A layout shows a new child on the next turn of the loop.
        return " ".join(label.text() for label in self.window.notices.findChildren(QLabel) if label.isVisible())

    def settle(self):
        workers = self.workspace.worker, self.solver.worker
        wait_until(lambda: self.solver.settled and not any(worker.running for worker in workers))

    def open(self, path, text=None, problem=None):
        if text is not None:
            path.write_bytes(text.encode())
        self.window.opener.open_file(path)
        self.settle()
        if problem:
            self.choose(problem)
        return path

    def choose(self, problem):
        picker = self.window.side.picker
        at = [each.id for each in self.workspace.problems].index(problem)
        if at != picker.currentIndex():
            picker.setCurrentIndex(at - 1 if at else 1)  # Only the user's own key chooses.
            QTest.keyClick(picker, Qt.Key.Key_Down if at else Qt.Key.Key_Up)
        self.settle()

    def point(self, cell):
        return self.canvas.viewport.centre(*cell).toPoint()

    def hold(self, *cells, button=LEFT):
        QTest.mousePress(self.canvas, button, PLAIN, self.point(cells[0]))
        for cell in cells[1:]:
            QTest.mouseMove(self.canvas, self.point(cell))

    def release(self, cell, button=LEFT):
        QTest.mouseRelease(self.canvas, button, PLAIN, self.point(cell))

    def drag(self, *cells, button=LEFT):
        self.hold(*cells, button=button)
        self.release(cells[-1], button)
        self.settle()

    def hover(self, cell):
        point = self.canvas.mapTo(self.window, self.point(cell))
        for each in (point + QPoint(1, 0), point):  # Qt drops a move to where an earlier test left the pointer.
            QTest.mouseMove(self.window.windowHandle(), each)
        self.settle()

    def wheel(self, point, notches):
        at, buttons, phase = QPointF(point), Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
        turn = QPoint(0, 120 * notches)
        QApplication.sendEvent(self.canvas, QWheelEvent(at, at, QPoint(), turn, buttons, PLAIN, phase, False))

    def strike(self, keys):
        combination = QKeySequence(keys)[0]
        QTest.keyClick(self.window.focusWidget(), combination.key(), combination.keyboardModifiers())

    def keys(self, sequence):
        for keys in sequence.split():
            self.strike(keys)
            self.settle()

    def command(self, name):
        """For what is only in a menu."""
        assert self.window.named_actions[name].isEnabled()
        self.window.named_actions[name].trigger()
        self.settle()

    def drop(self, *paths):
        data, copy = QMimeData(), Qt.DropAction.CopyAction
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        for kind, point in ((QDragEnterEvent, QPoint(300, 300)), (QDropEvent, QPointF(300, 300))):
            QApplication.sendEvent(self.window, kind(point, copy, data, LEFT, PLAIN))
        self.settle()

    def answer_notice(self, text):
        QApplication.processEvents()
        buttons = self.window.notices.findChildren(QPushButton)
        press_button(next(button for button in buttons if button.isVisible() and button.text() == text))
        self.settle()

    @contextmanager
    def dialogs(self, *replies):
        """Answer the modal dialogs that appear, in order. A reply may open the next dialog."""
        waiting, answered, errors, timer = list(replies), [], [], QTimer(interval=5)

        def answer(dialog):
            try:
                assert waiting, "an unexpected dialog appeared"
                waiting.pop(0)(dialog)
            except BaseException as error:
                errors.append(error)
                dialog.reject()

        def look():
            dialog = QApplication.activeModalWidget()
            # Until it is on screen its buttons may not be laid out, and a click would miss them.
            if dialog and dialog.windowHandle().isExposed() and dialog not in answered:
                answered.append(dialog)
                QTimer.singleShot(0, lambda: answer(dialog))

        timer.timeout.connect(look)
        timer.start()
        try:
            yield
            wait_until(lambda: errors or not (waiting or QApplication.activeModalWidget()), 20)
        finally:
            timer.stop()
        if errors:
            raise errors[0]
        if self.window.isVisible():
            self.activate()
