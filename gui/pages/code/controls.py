"""The card under the board: the present step, its variables, the turns, and the controls that move through them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QButtonGroup, QComboBox, QMenu, QPushButton, QSizePolicy, QToolButton, QWidget

from engine.base.text import Words, joined, msg
from engine.model.marks import Role
from engine.tracing.moments import Pace
from gui.drawing.fonts import font_of
from gui.pages.code.turn_bar import TurnBar
from gui.pages.code.variable_row import VariableRow
from gui.panels.player import Player
from gui.session.code_presenter import CodePresenter
from gui.session.code_runner import NO_REPLAY, CodeRunner
from gui.session.solver import BackgroundSolver
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.style.theme import ROLES
from gui.widgets.actions import Actions
from gui.widgets.controls import list_in, literal, plain_label, small_button
from gui.widgets.layouts import column_of, row_of

_PACES = {
    Pace.TURN: msg("By turn"),
    Pace.PHASE: msg("By phase"),
    Pace.CALL: msg("By call"),
    Pace.WRITE: msg("By write"),
    Pace.READ: msg("By read"),
}
_NARROWEST_SPEED = 100
_INVITATION = msg("Run your code to watch it on this board.")
_SWITCH = (
    "QToolButton { border: 1px solid palette(mid); border-radius: 4px; padding: 2px 3px; background: palette(base) }"
    " QToolButton:checked:enabled { background: palette(highlight); color: white }"
    " QToolButton:focus { border-color: palette(text) }"
)


def _switch(look: Look) -> QToolButton:
    button = QToolButton()
    button.setCheckable(True)
    look.follow(lambda: button.setStyleSheet(_SWITCH))  # A style sheet takes the palette's colours when it is set.
    return button


class ReplayControls(QWidget):
    """The sentence and the player under the board. Their height is fixed, so that the board stays put."""

    def __init__(
        self,
        workspace: Workspace,
        runner: CodeRunner,
        presenter: CodePresenter,
        solver: BackgroundSolver,
        actions: Actions,
        look: Look,
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._runner, self._presenter, self._solver, self._look = runner, presenter, solver, look
        self.sentence, self.detail, words = plain_label(), plain_label(), QWidget()
        self.sentence.setFont(font_of(14, bold=True))
        words.setFixedHeight(
            self.sentence.fontMetrics().lineSpacing() + 2 * self.detail.fontMetrics().lineSpacing() + 2
        )
        column_of(self.sentence, (self.detail, 1), within=words, spacing=0)
        self.variables, self.turns = VariableRow(presenter, look), TurnBar(presenter, look)
        self.loop, self.loops, self.difference = small_button(""), QMenu(self), QPushButton()
        for label in (self.sentence, self.detail):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.player = Player(lambda: presenter.index, presenter.go_to, actions, look, ROLES[Role.WRONG])
        self.pace, self.paint, self.inspect = QComboBox(), _switch(look), _switch(look)
        self.pace.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.pace.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.player.speed.setMinimumWidth(_NARROWEST_SPEED)
        self.player.controls.insertWidget(self.player.controls.count() - 1, self.pace)
        clicks = QButtonGroup(self)
        for button in (self.paint, self.inspect):
            clicks.addButton(button)
        self.player.controls.addLayout(row_of(self.paint, self.inspect, spacing=2))
        keeps_its_room = self.player.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)
        self.player.setSizePolicy(keeps_its_room)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        self.player.bar_row.addWidget(self.difference)
        turns = row_of((self.turns, 1))
        turns.addWidget(self.loop, 0, Qt.AlignmentFlag.AlignBottom)
        column_of(words, self.variables, turns, self.player, within=self, spacing=2, margins=(10, 4, 10, 6))
        self.difference.setFixedHeight(self.player.bar.minimumHeight())

        look.bind(msg("Step by"), self.pace.setAccessibleName, self.pace.setToolTip)
        look.bind(msg("Paint"), self.paint.setText)
        look.bind(msg("A click paints the board"), self.paint.setToolTip)
        look.bind(msg("Inspect"), self.inspect.setText)
        look.bind(msg("A click lists every write to a cell"), self.inspect.setToolTip)
        look.bind(msg("Go to the first difference"), self.difference.setText)
        look.bind(msg("Choose the loop whose passes are the turns"), self.loop.setToolTip, self.loop.setAccessibleName)
        self.difference.clicked.connect(presenter.go_to_the_difference)
        self.loop.clicked.connect(self._offer_loops)
        self.pace.activated.connect(lambda at: presenter.choose(replace(presenter.view, pace=self._paces[at])))
        clicks.buttonClicked.connect(lambda button: presenter.set_inspecting(button is self.inspect))
        presenter.changed.connect(self._show_place)
        for signal in (solver.shown, solver.explained, presenter.changed):
            signal.connect(self._show_words)
        look.follow(self._show_place)
        look.follow(self._show_words)

    @property
    def _paces(self) -> list[Pace]:
        return [*replay.timeline.stops] if (replay := self._presenter.replay) else [self._presenter.view.pace]

    def _offer_loops(self) -> None:
        if not (replay := self._presenter.replay):
            return
        self.loops.clear()
        for line in (0, *replay.watched.loops):
            text = (
                f"{line}:  {replay.trace.listing[line - 1].strip()[:60]}"
                if line
                else self._look.say(msg("Find the main loop"))
            )
            action = self.loops.addAction(literal(text), partial(self._runner.choose_main_loop, line))
            action.setCheckable(True)
            action.setChecked(line == replay.watched.loop_line)
        self.loops.popup(self.loop.mapToGlobal(self.loop.rect().bottomLeft()))

    def _show_place(self) -> None:
        presenter, replay, say = self._presenter, self._presenter.replay, self._look.say
        list_in(self.pace, [say(_PACES[each]) for each in self._paces], self._paces.index(presenter.view.pace))
        self.difference.setVisible(bool(replay and replay.difference))
        self.loop.setVisible(bool(replay and replay.watched.loops))
        if replay:
            turns = replay.watched.turns
            self.loop.setText(
                say(joined(msg("line {n}", n=turns.source.first) if len(turns) else msg("Main loop"), "▾"))
            )
            ticks = sorted(
                {
                    *map(
                        presenter.index_of,
                        [*replay.timeline.alarms, *([replay.difference.moment] if replay.difference else [])],
                    )
                }
            )
            self.player.show_place(len(presenter.steps), presenter.index, [0, *ticks])
        else:
            self.player.show_place(0)
        self.player.setVisible(bool(replay))

    def _hint(self) -> Words:
        if self._solver.inspecting:
            return msg("Click a cell for every write to it, or a line's number or a variable for its next.")
        return msg("Paint to run it again, or go back through the run.")

    def _show_words(self) -> None:
        solver, say = self._solver, self._look.say
        if solver.presenter is not self._presenter:
            return
        told = self._presenter.narration if solver.display and solver.display.step else None
        pointed = solver.insight.sentence if solver.insight else ""
        waiting = msg("Tracing…") if self._runner.awaits_trace else NO_REPLAY if self._runner.live else _INVITATION
        if not (is_a_board := self._workspace.tab.text is None) and not self._runner.awaits_trace:
            waiting = msg("This input is no board. The tables that your code makes of it are drawn here.")
        if solver.display and solver.display.options.comparison:
            waiting = msg("This is the right answer, with your wrong cells crossed.")
        detail = pointed or (told.detail if told else "")
        self.sentence.setText(say(told.title if told else waiting))
        self.detail.setText(say(detail or (self._hint() if told else "")))
        self.detail.setForegroundRole(QPalette.ColorRole.WindowText if detail else QPalette.ColorRole.PlaceholderText)
        (self.inspect if solver.inspecting else self.paint).setChecked(True)
        self.paint.setEnabled(is_a_board)
