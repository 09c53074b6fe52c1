"""The Answer page: the answer, its facts, the overlays that are also its legend, and the user's own try."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QLabel, QPlainTextEdit, QPushButton, QWidget

from engine.answers.printing import headline, with_unit
from engine.base.errors import UnsuitableError
from engine.base.text import msg
from engine.model.marks import Layer
from engine.problems.catalog import NO_PROBLEM
from gui.drawing.glyphs import draw_heat_scale, draw_swatch
from gui.drawing.miniature import miniature
from gui.pages.answer.offers import Offers
from gui.session.display import Display
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.actions import Actions
from gui.widgets.controls import button_for, empty, literal, plain_label, set_text, tool_for
from gui.widgets.layouts import GAP, column_of, extend, row_of
from gui.widgets.page import Page
from gui.widgets.tables import FactTable, NumberTable


def _row(*widgets: QWidget) -> QWidget:
    row_of(*widgets, within=(row := QWidget()))
    return row


class AnswerPage(Page):
    resize_wanted = Signal(object)
    problem_wanted = Signal(object)
    example_wanted = Signal(object)

    def __init__(self, workspace: Workspace, solver: BackgroundSolver, actions: Actions, look: Look) -> None:
        super().__init__()
        self._workspace, self._solver, self._look = workspace, solver, look
        self._built_for: object = None
        self.headline, self.unit = plain_label(bold=True, wrap=False), plain_label(muted=True, top=False)
        self.message = plain_label()
        self.headline.setMinimumWidth(1)
        self.mend, self.preview, self.facts = QPushButton(), QLabel(), FactTable(look)
        self.preview_caption = plain_label(muted=True)
        self.table, self.offers = NumberTable(), Offers(look)
        self.which, self.heat_ends, self.heat_scale = plain_label(wrap=False), (QLabel(), QLabel()), QLabel()
        self.zoom = button_for(actions["zoom to answer"])
        self._choices = _row(tool_for(actions["previous best"]), self.which, tool_for(actions["next best"]))
        self._scale = _row(self.heat_ends[0], self.heat_scale, self.heat_ends[1])
        self.overlays_title = plain_label(bold=True)
        self.switches: dict[str, QCheckBox] = {}
        self.try_title, self.verdict = plain_label(bold=True, wrap=False), plain_label()
        self.guess = QPlainTextEdit(tabChangesFocus=True)
        self.guess.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 12)
        self.play = button_for(actions["play"])
        self.practice, self.check, self.reveal = QCheckBox(), QPushButton(), QPushButton()
        self._asking = _row(self.check, self.reveal)
        self._switch_box = QWidget()
        self._switch_column = column_of(within=self._switch_box, spacing=3)

        self._top = row_of(self.headline, (self.unit, 1))
        extend(self.column, self._top, self.message, self.mend, self.offers)
        extend(self.column, row_of(self.preview, (self.preview_caption, 1)), self.table, self.facts)
        extend(self.column, row_of(self._choices, (self.zoom, 1)), self.overlays_title, self._switch_box)
        self.column.addWidget(self._scale, 0, Qt.AlignmentFlag.AlignLeft)
        self._try_row = _row(self.try_title, self.play)
        extend(self.column, self._try_row, self.guess, self._asking, self.verdict, self.practice, GAP)
        self.apply, self.copy = button_for(actions["apply"]), button_for(actions["copy answer"])
        self.foot.addWidget(_row(self.apply, self.copy))

        look.bind(msg("Overlays"), self.overlays_title.setText)
        look.bind(msg("Try your own"), self.try_title.setText)
        look.bind(msg("Type or paste your answer"), self.guess.setPlaceholderText, self.guess.setAccessibleName)
        look.bind(msg("The answer"), self.preview.setAccessibleName, self.table.setAccessibleName)
        look.bind(msg("Hide the answer until I have tried"), self.practice.setText)
        look.bind(msg("Check my answer"), self.check.setText)
        look.bind(msg("Show the answer"), self.reveal.setText)
        self.practice.setChecked(actions["practise"].isChecked())
        self.practice.clicked.connect(actions["practise"].trigger)
        actions["practise"].toggled.connect(self.practice.setChecked)
        for asking in (self.check, self.reveal):
            asking.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            asking.clicked.connect(self._reveal)
        self.offers.chosen.connect(self.problem_wanted)
        self.mend.clicked.connect(self._mend)
        self.guess.textChanged.connect(self._guessed)
        self.scroller.verticalScrollBar().rangeChanged.connect(self._reveal_verdict)
        solver.shown.connect(self._refresh)
        workspace.changed.connect(self._follow_tab)
        look.follow(self._restyle)

    def _restyle(self) -> None:
        self._built_for = None
        self._follow_tab()
        self._refresh()

    def _swatch(self, layer: Layer) -> QIcon:
        pixmap = QPixmap(54, 54)
        pixmap.setDevicePixelRatio(3)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            draw_swatch(painter, QRectF(0, 0, 18, 18), layer, self._look.theme)
        return QIcon(pixmap)

    def _switch(self, layer: str, shown: bool) -> None:
        self._workspace.tab.switch_layer(layer, shown)

    def _reveal(self) -> None:
        tab = self._workspace.tab
        tab.explore(replace(tab.exploring, revealed=True))

    def _guessed(self) -> None:
        if self.guess.toPlainText() != self._workspace.tab.guess:
            self._workspace.tab.set_guess(self.guess.toPlainText())

    def _follow_tab(self) -> None:
        tab = self._workspace.tab
        problem = tab.problem
        if problem is not self._built_for:
            self._built_for = problem
            empty(self._switch_column)
            self.switches = {}
            before: QWidget = self.zoom
            for layer in problem.layers:
                self.switches[layer.id] = switch = QCheckBox(literal(self._look.say(layer.title)))
                switch.setIcon(self._swatch(layer))
                switch.clicked[bool].connect(partial(self._switch, layer.id))  # type: ignore[index]
                self._switch_column.addWidget(switch)
                QWidget.setTabOrder(before, switch)
                before = switch
            self.play.setVisible(bool(problem.play_label))
            self.apply.setVisible(bool(problem.apply_label))
            for widget in (self._try_row, self.guess, self.copy, self.practice):
                widget.setVisible(problem is not NO_PROBLEM)
            self.offers.offer(())
        for name, switch in self.switches.items():
            switch.setChecked(name in tab.layers)
        if self.guess.toPlainText() != tab.guess:
            self.guess.setPlainText(tab.guess)
        self.check.setEnabled(bool(tab.guess.strip()))

    def _mend(self) -> None:
        display = self._solver.current
        if display and isinstance(display.error, UnsuitableError) and display.error.size:
            self.resize_wanted.emit(display.error.size)
        elif display and isinstance(display.error, UnsuitableError):
            self.example_wanted.emit(display.question.problem)
        else:
            self._solver.retry()

    def _show_headline(self, text: str, colour: str) -> None:
        font = self.headline.font()
        font.setPixelSize(44 if len(text) <= 7 else 26 if len(text) <= 14 else 15)
        self.headline.setFont(font)
        shown = self.headline.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, max(240, self.width() - 40))
        set_text(self.headline, shown, colour)

    def _refresh(self) -> None:
        display, say, theme = self._solver.display, self._look.say, self._look.theme
        if display and display.steps:  # The page is out of sight, and must not keep an answer that practice hides.
            display = None
        self.facts.setEnabled(display is not None)
        self.preview.setEnabled(display is not None)
        self.table.setEnabled(display is not None)
        if display is None:  # Keeping the layout as it is spares the panel a jump at every slow answer.
            self._show_headline("…", theme.disabled)
            self.unit.setText(say(msg("Cancelled") if self._solver.cancelled else msg("Solving")))
            self.facts.blank_values()
            self.verdict.clear()
            self.message.hide()
            self.mend.setText(say(msg("Solve again")))
            self.mend.setVisible(self._solver.cancelled)
            return
        result, error = display.result, display.error
        hidden, title, unit = display.hides_answer, "", ""
        if result:
            title, unit = say(headline(result)), say(with_unit("", result.unit))
        elif hidden:
            title, unit = "?", " " + say(msg("Work it out, and try below."))
        self._show_headline(title, theme.text)
        self._asking.setVisible(hidden)
        self._switch_box.setVisible(not hidden)
        self.overlays_title.setVisible(bool(self.switches) and not hidden)
        for name, switch in self.switches.items():
            switch.setVisible(not result or name not in result.idle_layers)
        self._top.setSpacing(6 if unit.startswith(" ") else 0)
        set_text(self.unit, unit.strip())
        set_text(self.message, say(error.text if error else result.caveat if result else ""), theme.bad)
        size = error.size if isinstance(error, UnsuitableError) else None
        self.mend.setVisible(isinstance(error, UnsuitableError))
        if size:
            self.mend.setText(say(msg("Pad to {rows} × {cols}", rows=size[0], cols=size[1])))
        else:
            self.mend.setText(say(msg("Open this problem's example")))
        self.offers.offer(display.solved.offers if display.solved else ())
        self.facts.show_facts(result.facts if result else ())
        self.zoom.setVisible(bool(result and result.focus))
        self._choices.setVisible(bool(result and result.choose))
        self.which.setText(f"{display.options.choice + 1} / {result.choices}" if result else "")
        guessed = display.guessed
        right = bool(guessed and guessed.right)
        verdict = ("✓ " if right else "✗ ") + say(guessed.step.sentence) if guessed else ""
        set_text(self.verdict, verdict, theme.good if right else theme.bad)
        self._reveal_verdict()
        self._show_pictures(display)

    def _reveal_verdict(self) -> None:
        """Keep the verdict in sight while the user types, once the layout has made room for it."""
        if self.guess.hasFocus() and self.verdict.text():
            QTimer.singleShot(0, self, lambda: self.scroller.ensureWidgetVisible(self.verdict, 0, 4))

    def _show_pictures(self, display: Display) -> None:
        heat = display.scene.heat
        self._scale.setVisible(heat is not None)
        if heat:
            scale = QPixmap(144, 10)
            with QPainter(scale) as painter:
                draw_heat_scale(painter, QRectF(scale.rect()), heat.glyph)
            self.heat_scale.setPixmap(scale)
            self.heat_ends[0].setNum(heat.low)
            self.heat_ends[1].setNum(heat.high)
        table = display.solved.table if display.solved and display.result else None
        self.table.show_numbers(table)
        self.preview.setVisible(display.preview is not None and table is None)
        set_text(self.preview_caption, self._look.say(display.preview.caption) if display.preview else "")
        if display.preview and table is None:
            image, _ = miniature(display.preview.scene, 176, self._look.style, self.devicePixelRatioF())
            self.preview.setPixmap(QPixmap.fromImage(image))
