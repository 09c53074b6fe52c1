"""The toolbar's palette of what to paint, on a board with more than two values."""

import html
from functools import partial

import numpy as np
from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QSpinBox, QToolButton, QWidget

from engine.base.text import msg
from engine.grid.board import INT32, Board
from engine.model.problem import Problem
from gui.canvas.toolbox import Toolbox
from gui.drawing.colouring import colour_of_value
from gui.drawing.miniature import miniature
from gui.drawing.scene import Picture, Scene
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.style.theme import CURSOR
from gui.widgets.controls import literal, plain_label
from gui.widgets.layouts import GAP, row_of

_MOST_SWATCHES, _MOST_NUMBERS = 8, 5
_LOOKED_AT = 128
"""Cells a side, in which a board's numbers are looked for."""


def _values(scene: Scene) -> list[int]:
    """Return the values that get a swatch: the first symbols, the numbers with a meaning, or else a board's few."""
    board = scene.board
    if board.symbols or scene.meanings:
        return [] if board.two_colour else sorted(scene.meanings)[:_MOST_SWATCHES]
    numbers = sorted({0, 1, *np.unique(board.cells[:_LOOKED_AT, :_LOOKED_AT]).tolist()})
    return numbers if len(numbers) <= _MOST_NUMBERS and max(map(abs, numbers)) < 100 else []


def _spelling_for(problem: Problem, board: Board) -> str:
    """Return the board's symbols, with any that its problem has and it lacks; or none, if that needs numbers.

    A file in which no tomato happens to be missing reads as just 0 and 1, and yet an empty cell can be painted on it.
    """
    alphabet, symbols = problem.alphabet, board.symbols
    if len(problem.meanings) <= 2 and not problem.has_many_symbols:
        return symbols
    if isinstance(alphabet, str) and symbols and set(symbols) < set(alphabet):
        return "".join(dict.fromkeys(symbols + alphabet))
    return "" if isinstance(alphabet, range) and symbols == "01" else symbols


class BrushPalette(QWidget):
    respelling_wanted = Signal(str)

    def __init__(self, workspace: Workspace, toolbox: Toolbox, look: Look) -> None:
        super().__init__()
        self._workspace, self._toolbox, self._look = workspace, toolbox, look
        self._shown: object = None
        self._problem: Problem | None = None
        self._values: list[int] = []
        self.label, self.symbol = plain_label(wrap=False), QComboBox()
        self.number = QSpinBox(minimum=INT32[0], maximum=INT32[-1], value=1)
        self.number.setFixedWidth(80)
        self.swatches = [QToolButton() for _ in range(_MOST_SWATCHES)]
        row_of(self.label, *self.swatches, self.symbol, self.number, GAP, within=self, spacing=3, margins=(10, 0, 0, 0))
        for at, swatch in enumerate(self.swatches):
            swatch.setFixedSize(26, 26)
            swatch.setIconSize(QSize(22, 22))
            swatch.setCheckable(True)
            look.bind(msg("Paint with"), swatch.setAccessibleName)
            swatch.clicked.connect(partial(self._pick, at))
        look.bind(msg("Paint with"), self.label.setText, self.number.setAccessibleName, self.symbol.setAccessibleName)
        self.number.valueChanged.connect(toolbox.choose_brush)
        self.symbol.activated.connect(self._take_up)
        workspace.changed.connect(self._follow)
        toolbox.changed.connect(self._mark_the_brush)
        look.follow(self._follow)

    def _pick(self, at: int) -> None:
        self._take_up(self._values[at])

    def _take_up(self, value: int) -> None:
        tab = self._workspace.tab
        if (symbols := _spelling_for(tab.problem, tab.document.board)) != tab.document.board.symbols:
            self.respelling_wanted.emit(symbols)
        self._toolbox.choose_brush(value)

    def _follow(self) -> None:
        tab = self._workspace.tab
        symbols, picture = _spelling_for(tab.problem, tab.document.board), tab.document.picture
        scene = Scene(picture if symbols == picture.board.symbols else Picture(Board.blank(1, 1, symbols)), tab.problem)
        board, values = scene.board, _values(scene)
        shown = board.symbols, picture.board.symbols, values, self._look.style, tab.problem
        if shown == self._shown:
            return
        is_another_problem, self._problem = tab.problem is not self._problem, tab.problem
        self._shown, self._values = shown, values
        for at, swatch in enumerate(self.swatches):
            swatch.setVisible(at < len(values))
            if at < len(values):
                self._dress(swatch, scene, values[at])
        self.label.setVisible(not board.two_colour)
        self.number.setVisible(not picture.board.symbols)
        self.symbol.setVisible(len(board.symbols) > _MOST_SWATCHES)
        self.symbol.clear()
        self.symbol.addItems(list(board.symbols))
        if picture.board.symbols and not 0 <= self._toolbox.brush < len(picture.board.symbols):
            self._toolbox.brush = 1
        elif scene.sprites and is_another_problem and self._toolbox.brush not in scene.meanings:
            self._toolbox.brush = next((each for each in values if each > 0), self._toolbox.brush)
        self._mark_the_brush()

    def _dress(self, swatch: QToolButton, scene: Scene, value: int) -> None:
        say, spelling = self._look.say, scene.board.spell(value)
        title = say(scene.meanings[value].title) if value in scene.meanings else spelling
        name = f"{say(msg('Paint with'))} {spelling}" + ("" if title == spelling else f": {title}")
        sprite = scene.sprites.get(value)
        is_pictured = bool(sprite and sprite.svg)
        swatch.setText("" if is_pictured else literal(spelling))
        swatch.setIcon(self._picture_of(value, scene) if is_pictured else QIcon())
        swatch.setAccessibleName(name)
        swatch.setToolTip(f"<nobr>{html.escape(name)}</nobr>")
        colour = colour_of_value(scene, value, self._look.theme)
        ink = "black" if QColor(colour).lightness() > 110 else "white"
        swatch.setStyleSheet(
            f"QToolButton {{ background: {colour}; color: {ink}; border: 1px solid gray; font-weight: bold }}"
            f"QToolButton:checked {{ border: 3px solid {CURSOR} }}"
        )

    def _picture_of(self, value: int, scene: Scene) -> QIcon:
        board = Board(np.full((1, 1), value, scene.board.cells.dtype), scene.board.symbols)
        return QIcon(QPixmap.fromImage(miniature(Scene(Picture(board), scene.problem), 44, self._look.style, 1)[0]))

    def _mark_the_brush(self) -> None:
        brush = self._toolbox.brush
        for swatch, value in zip(self.swatches, self._values, strict=False):
            swatch.setChecked(value == brush)
        self.symbol.setCurrentIndex(brush)
        if self.number.value() != brush:
            self.number.setValue(brush)
