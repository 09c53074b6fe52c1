"""The canvas widget: it draws the solver's scene, and passes the mouse and the keys to the toolbox."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from engine.base.text import msg
from engine.grid.board import MAX_SIDE, Box, Cell
from engine.model.marks import Role
from engine.model.places import places_in
from gui.canvas.overview import Overview
from gui.canvas.toolbox import Toolbox
from gui.canvas.tools import Carry
from gui.drawing.lettering import RULER_HEIGHT, ruler_width
from gui.drawing.painter import BoardPainter, count_margins
from gui.drawing.shapes import draw_outline
from gui.drawing.viewport import MAX_ZOOM, Viewport
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.style.theme import CURSOR, ROLES

Key = Qt.Key
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_HANDLE = 9
_ZOOM_STEP = 1.25
_READABLE_ZOOM = 12
_ARROWS: dict[int, Cell] = {Key.Key_Up: (-1, 0), Key.Key_Down: (1, 0), Key.Key_Left: (0, -1), Key.Key_Right: (0, 1)}
_JUMPS: dict[int, Cell] = {
    Key.Key_Home: (0, -MAX_SIDE),
    Key.Key_End: (0, MAX_SIDE),
    Key.Key_PageUp: (-16, 0),
    Key.Key_PageDown: (16, 0),
}


class Canvas(QWidget):
    pointed = Signal()
    """A signal that the cell under the mouse, or the zoom, has changed."""
    painted = Signal()

    def __init__(self, workspace: Workspace, solver: BackgroundSolver, toolbox: Toolbox, look: Look) -> None:
        super().__init__()
        self._workspace, self._solver, self._toolbox, self._look = workspace, solver, toolbox, look
        self._painter = BoardPainter()
        self.overview = Overview()
        self.hovered: Cell | None = None
        self._cursor_shown = self._space_held = self._steering = False
        self._pan_from: QPointF | None = None
        self._wanted_zoom = 0.0
        self._choice = 0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 200)
        self.setCursor(Qt.CursorShape.CrossCursor)
        look.bind(msg("Board"), self.setAccessibleName)
        look.follow(self.update)
        self._pointers_moved = QTimer(self, singleShot=True, interval=0)
        self._pointers_moved.timeout.connect(self._update_pointers)
        for signal in (solver.explained, solver.clicks_changed, workspace.pointed, toolbox.changed):
            signal.connect(self._pointers_moved.start)
        solver.shown.connect(self._follow_step)

    @property
    def viewport(self) -> Viewport:
        tab = self._workspace.tab
        box = self._solver.scene.board.box
        area = QRectF(self.rect()).adjusted(ruler_width(box.bottom), RULER_HEIGHT, 0, 0)
        view = replace(tab.viewport or Viewport(area), area=area, density=self.devicePixelRatioF())
        if tab.viewport is None:
            return view.fitted(box, 48 + ruler_width(box.right) // 2)
        return view if view.density == tab.viewport.density else view.zoomed(view.zoom, area.center())

    def _set_view(self, view: Viewport | None) -> None:
        self._workspace.tab.viewport = view
        self.update()
        self.pointed.emit()

    def fit(self) -> None:
        self._set_view(None)

    def zoom_to(self, box: Box) -> None:
        self._set_view(self.viewport.fitted(box, 120))

    def reveal(self, box: Box) -> None:
        if self._workspace.tab.viewport:
            self._set_view(self.viewport.revealing(box))

    def zoom_by(self, steps: float, point: QPointF | None = None) -> None:
        view, box = self.viewport, self._solver.scene.board.box
        # Small turns of a touchpad add up here, where snapping to whole pixels would swallow each of them.
        zoom = self._wanted_zoom if view.snapped(self._wanted_zoom) == view.zoom else view.zoom
        wanted = zoom * _ZOOM_STEP**steps
        if steps >= 1 and zoom >= 2:
            wanted = max(wanted, view.zoom + 1 / view.density)
        self._wanted_zoom = min(max(wanted, min(view.fit_zoom(box, 48) / 2, 1)), MAX_ZOOM)
        self._set_view(
            view.zoomed(self._wanted_zoom, view.area.center() if point is None else point).panned(QPointF(), box)
        )

    def show_cursor(self, readable: bool = False) -> None:
        """Bring the keyboard's cursor into sight. With `readable`, zoom in if cells are too small to tell apart."""
        self._cursor_shown = True
        view, (row, col) = self.viewport, self._workspace.tab.cursor
        if readable and view.zoom < _READABLE_ZOOM:
            self._set_view(view.placed(2 * _READABLE_ZOOM, row + 0.5, col + 0.5, view.area.center()))
        self.reveal(Box.at(*self._workspace.tab.cursor))
        self._point_at(None)

    @property
    def pointed_cell(self) -> Cell | None:
        return self.hovered or (self._workspace.tab.cursor if self._cursor_shown else None)

    def _point_at(self, cell: Cell | None) -> None:
        self.hovered = cell
        if self._solver.inspecting:  # Only a click inspects, so that the pointer can rest on the board.
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.pointed.emit()
            return
        if not (self._toolbox.drag or self._space_held):
            movable = cell is not None and (self._toolbox.place_at(cell) or self._toolbox.holds_a_piece(cell))
            self.setCursor(Qt.CursorShape.SizeAllCursor if movable else Qt.CursorShape.CrossCursor)
        self._solver.explain(None if self._toolbox.drag else self.pointed_cell)
        self.pointed.emit()

    @property
    def _inspecting(self) -> bool:
        """Whether a click or a key only asks about a cell. An edit would start the steps again."""
        return self._solver.inspecting and not self._toolbox.drag

    def _inspect(self, cell: Cell) -> None:
        """Ask what a cell means at this step or, if that is shown already, put it away."""
        tab = self._workspace.tab
        if tab.document.board.box.holds(*cell):
            tab.point(cell, tab.selection)
        self._solver.explain(None if cell == self._solver.inspected else cell)

    def _update_pointers(self) -> None:
        """Repaint for the cursor and the selection, unless a frame with a new answer is about to draw them anyway."""
        if not self._solver.about_to_show:
            self.update()

    def _follow_step(self) -> None:
        self.overview.forget()
        display = self._solver.display
        if display and display.step and display.step.focus:
            self.reveal(display.step.focus)
        elif display and display.result and display.result.focus and display.options.choice != self._choice:
            self.reveal(display.result.focus)
        self._choice = display.options.choice if display else 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        solver, style, view = self._solver, self._look.style, self.viewport
        scene = solver.scene.plus(solver.insight.overlay) if solver.insight else solver.scene
        with QPainter(self) as painter:
            if solver.has_nothing_to_draw:
                painter.fillRect(self.rect(), QColor(style.theme.desk))
                return
            # Filling under the cells as well would cost a second pass over most of the screen.
            right, bottom = count_margins(scene)
            covered = view.rect(scene.board.box).intersected(view.area.adjusted(0, 0, -right, -bottom)).toRect()
            painter.setClipRegion(QRegion(self.rect()).subtracted(QRegion(covered.adjusted(1, 1, -1, -1))))
            painter.fillRect(self.rect(), QColor(style.theme.desk))
            painter.setClipping(False)
            self._painter.paint(painter, scene, view, style)
            self._draw_pointers(painter, view)
            self.overview.draw(painter, solver.scene, view, style)
        self.painted.emit()

    def _draw_pointers(self, painter: QPainter, view: Viewport) -> None:
        tab, toolbox = self._workspace.tab, self._toolbox
        for place in () if self._solver.inspecting else places_in(tab.fields, tab.problem):
            if isinstance(place.value, Box):
                corner = view.rect(place.value).bottomRight()  # The handle by which it is resized.
                handle = QRectF(corner.x() - _HANDLE, corner.y() - _HANDLE, _HANDLE, _HANDLE)
                painter.fillRect(handle.intersected(view.area), QColor(ROLES[Role.FOCUS]))
        box = toolbox.drag.block.box if isinstance(toolbox.drag, Carry) else tab.selection
        if box:
            draw_outline(painter, view.rect(box), view.area, QColor(CURSOR), 2, dashed=True)
        if self._solver.inspected if self._inspecting else self._cursor_shown or not tab.document.board.symbols:
            rect = view.rect(Box.at(*tab.cursor))
            grow = max(-2, (8 - view.zoom) / 2)
            colour = QColor(CURSOR if self.hasFocus() else self._look.theme.disabled)
            draw_outline(painter, rect.adjusted(-grow, -grow, grow, grow), view.area, colour, 2)
            if toolbox.typed:
                text, font = f"{toolbox.typed}▏", painter.font()
                font.setPixelSize(round(min(max(view.zoom * 0.4, 14), 30)))
                painter.setFont(font)
                rect.setWidth(max(rect.width(), painter.fontMetrics().horizontalAdvance(text) + 8))
                rect.setHeight(max(rect.height(), 22))
                painter.fillRect(rect, QColor(CURSOR))
                painter.setPen(QColor("white"))
                painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)

    def ask_for_a_cell(self, then: Callable[[Cell | None], object]) -> None:
        """Let the next click or Enter point at a cell, and paint nothing. Esc gives None."""
        self._toolbox.finish()
        self._toolbox.asking = then
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pointed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        button, point = event.button(), event.position()
        if button == Qt.MouseButton.MiddleButton or (self._space_held and button == Qt.MouseButton.LeftButton):
            self._pan_from = point
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self.overview.rect.contains(point):
            self._steering = True
            self.mouseMoveEvent(event)
        elif self._toolbox.asking:
            self._toolbox.answer(self.viewport.cell_at(point))
        elif self._inspecting:
            self._inspect(self.viewport.cell_at(point))
        elif button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self._cursor_shown = False
            self._toolbox.press(self.viewport.cell_at(point), erase=button == Qt.MouseButton.RightButton)
            self._point_at(self.hovered)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        view, point, box = self.viewport, event.position(), self._workspace.document.board.box
        if self._pan_from is not None:
            self._set_view(view.panned(point - self._pan_from, box))
            self._pan_from = point
        elif self._steering:
            self._set_view(
                view.placed(view.zoom, *self.overview.place_at(point), view.area.center()).panned(QPointF(), box)
            )
        else:
            cell = view.cell_at(point)
            if self._toolbox.held or box.holds(*cell):
                self._toolbox.move(cell)
            hovered = cell if box.holds(*cell) and not self.overview.rect.contains(point) else None
            if hovered != self.hovered:
                self._point_at(hovered)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is not None or self._steering:
            self._pan_from, self._steering = None, False
            self.setCursor(Qt.CursorShape.OpenHandCursor if self._space_held else Qt.CursorShape.CrossCursor)
        if self._toolbox.held and not event.buttons():
            self._toolbox.move(self.viewport.cell_at(event.position()))
            self._toolbox.finish()
            self._point_at(self.hovered)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(event.angleDelta().y() / 120, event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_held = False
        if self._toolbox.typed or self._toolbox.held:
            self._toolbox.finish()
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(event.value() * 4, event.position())
            return True
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._is_typing(event):
            event.accept()
            return True
        return super().event(event)

    def _is_typing(self, event: QKeyEvent) -> bool:
        """Say whether a key goes on with a number, or is one of the board's symbols, and so is no shortcut."""
        if self._toolbox.typed:
            return event.key() in (Key.Key_Backspace, Key.Key_Comma, Key.Key_Space)
        plain = not event.modifiers() & _COMMANDING and not self._solver.inspecting and not self._toolbox.drag
        return plain and len(event.text()) == 1 and event.text() in self._workspace.document.board.symbols

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers, toolbox = event.key(), event.modifiers(), self._toolbox
        commanding = bool(modifiers & _COMMANDING)
        char = "\b" if key == Key.Key_Backspace else event.text()
        if key in _ARROWS and toolbox.steer(_ARROWS[key]):
            return
        if step := _ARROWS.get(key) or _JUMPS.get(key):
            row, col = self._workspace.tab.cursor
            toolbox.walk(
                (row + step[0], col + step[1]), bool(modifiers & Qt.KeyboardModifier.ShiftModifier), commanding
            )
            if self._inspecting:
                self._solver.explain(self._workspace.tab.cursor)
        elif key in (Key.Key_Return, Key.Key_Enter) and toolbox.asking:
            toolbox.answer(self._workspace.tab.cursor)
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._inspect(self._workspace.tab.cursor) if self._inspecting else toolbox.enter()
        elif commanding or self._inspecting or len(char) != 1 or not toolbox.type(char):
            if key == Key.Key_Space:
                self._space_held = True
                self.setCursor(Qt.CursorShape.OpenHandCursor)
            else:
                event.ignore()
            return
        self.show_cursor()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space and not event.isAutoRepeat():
            self._space_held = False
            self.setCursor(Qt.CursorShape.CrossCursor)
