"""What the Code page has the board show: a moment of the replay, or else the wrong cells, or else the answer."""

from dataclasses import replace

import numpy as np

from engine.answers.grading import GradedGuess
from engine.base.text import Words, msg
from engine.judge.trial import Trial
from engine.judge.wrong_cells import WrongCells
from engine.languages.sites import Variable
from engine.model.result import Phase, Step, Steps
from engine.tracing.moments import Pace, next_after
from engine.tracing.narration import Narration
from engine.tracing.replay import Replay, View
from engine.tracing.tables import Named
from engine.tracing.turns import Turns
from gui.session.code_runner import CodeRunner
from gui.session.display import Display, DisplayOptions
from gui.session.presenters import Presenter
from gui.session.searcher import Searcher
from gui.session.solved_board import Question
from gui.session.workspace import Workspace


def _blank(origin: int | None) -> Steps:
    """Return what shows the bare board, with its rulers as they were."""
    return Steps((), Phase.of("", "", lambda: Step("", line=-1)), origin=origin)


class CodePresenter(Presenter):
    """Knows where the user is in the replay of their program, and what they have chosen to see of it."""

    shows_steps = True

    def __init__(self, workspace: Workspace, runner: CodeRunner, searcher: Searcher) -> None:
        super().__init__(workspace)
        self._runner, self._searcher = runner, searcher
        self.prefers_wrong_cells = False
        """Whether a wrong grid is shown in place of the replay."""
        self._graded: tuple[WrongCells, GradedGuess] | None = None
        self.replay: Replay | None = None
        self.view, self.index = View(), 0
        self._stops = np.zeros(1, np.intp)
        self._pace: Pace | None = None
        """The user's own choice. Going to a read changes the pace only for the present replay."""
        self._wants_calls: bool | None = None
        self.shows_calls = False
        """Whether the tree of calls stands beside the board. Until the user says, it does for backtracking."""
        self.narration: Narration | None = None
        self.followed: Variable | None = None
        """The variable that was last clicked."""
        self.steps = self._blank = _blank(None)
        runner.changed.connect(self._take_up)
        searcher.changed.connect(self.changed)

    @property
    def trial(self) -> Trial | None:
        """The run that the page reports: the latest on this board, or else the one that a search has found."""
        return self._runner.trial if self._runner.live else self._searcher.searched.failure

    def _crossed_cells(self, question: Question) -> GradedGuess | None:
        runner, trial = self._runner, self.trial
        outdated = question.patches or (runner.live and not (runner.current and runner.question == question))
        cells = trial.wrong_cells if trial and not outdated else None
        if cells and not (self._graded and self._graded[0] is cells):
            self._graded = cells, cells.graded()
        return self._graded[1] if cells and self._graded else None

    def options(self, question: Question) -> DisplayOptions:
        crossed, runner = self._crossed_cells(question), self._runner
        if not (self.replay or runner.awaits_trace) or (crossed and self.prefers_wrong_cells):
            return replace(super().options(question), comparison=crossed)
        trace = self.replay and self.replay.trace
        # Tables that do not fit the board are drawn in its place, but not while a click would paint it.
        if (
            trace
            and runner.question == question
            and (trace.board or self.inspecting or self._workspace.tab.text is not None)
        ):
            return DisplayOptions(step=self.index, replay=self.steps, backdrop=None if trace.board else trace.backdrop)
        return DisplayOptions(step=0, replay=self._blank)  # A replay is only ever shown on its own board.

    def jump_words(self, display: Display | None) -> tuple[Words, Words]:
        return msg("Previous warning"), msg("Next warning")

    def can_step(self, display: Display | None) -> bool:
        return bool(self.replay)

    def let_clicks_paint(self) -> None:
        self.set_inspecting(False)

    def set_inspecting(self, inspecting: bool) -> None:
        self.inspecting = inspecting and bool(self.replay)
        self.changed.emit()

    def prefer_wrong_cells(self, preferred: bool) -> None:
        self.prefers_wrong_cells = preferred
        self.changed.emit()

    @property
    def moment(self) -> int:
        return int(self._stops[self.index])

    @property
    def since(self) -> int:
        """The moment of the stop before."""
        return int(self._stops[max(0, self.index - 1)])

    @property
    def shown(self) -> tuple[Named | None, int]:
        """The table or the queue that is on the board, and its layer."""
        return self.replay.shown_at(self.moment, self.since, self.view) if self.replay else (None, 0)

    def index_of(self, moment: int) -> int:
        """Return the number of the first stop that is not before a moment."""
        return min(int(self._stops.searchsorted(moment)), len(self._stops) - 1)

    def _look_at(self, moment: int, view: View) -> None:
        replay, self.view = self.replay, view
        self.steps, self._stops = (
            (replay.steps(view), replay.stops_of(view)) if replay else (self._blank, np.zeros(1, np.intp))
        )
        self._stand_at(self.index_of(moment))

    def _stand_at(self, index: int) -> None:
        self.index = index
        self.narration = self.replay.narration(self.moment, self.since, self.view) if self.replay else None

    def _take_up(self) -> None:
        """Go to the end of a new replay, where its tables are whole."""
        replay = self._runner.replay
        if replay is not self.replay:
            self.replay, self.followed, pace = replay, None, self.view.pace
            if replay:
                pace = self._pace if self._pace in replay.timeline.stops and self._pace else replay.usual_pace
                self.shows_calls = bool(replay.calls) and (
                    replay.watched.backtracks if self._wants_calls is None else self._wants_calls
                )
            self._look_at(replay.timeline.end if replay else 0, replace(self.view, pace=pace, detour=None))
            self._blank = _blank(self.steps.origin)
        self.set_inspecting(self.inspecting)

    def go_to(self, index: int) -> None:
        if (detour := self.view.detour) is None or self._stops[index] == detour:
            self._stand_at(index)
        else:
            self._look_at(int(self._stops[index]), replace(self.view, detour=None))
        self.prefers_wrong_cells = False
        self.set_inspecting(True)

    def choose(self, view: View) -> None:
        if view.pace is not self.view.pace:
            self._pace, view = view.pace, replace(view, detour=None)
        self._look_at(self.moment, view)
        self.prefer_wrong_cells(False)

    def show_calls(self, wanted: bool) -> None:
        self.shows_calls = self._wants_calls = wanted
        self.changed.emit()

    def go_to_moment(self, moment: int, pace: Pace | None = None) -> None:
        """Stop at a moment, with the table that it is about in front."""
        if self.replay:
            self._look_at(moment, replace(self.view, pace=pace or self.view.pace, name="", layer=None, detour=moment))
            self.go_to(self.index)

    def go_to_write(self, moment: int) -> None:
        """Stop where a cell is written, which may be among many that one statement writes."""
        if self.replay:
            stops, pace = self.replay.timeline.stops[Pace.WRITE], self.view.pace
            self.go_to_moment(int(stops[stops.searchsorted(moment)]), pace if pace is Pace.READ else Pace.WRITE)

    def go_to_phase(self, turns: Turns, phase: int) -> None:
        is_by_turn = self.view.pace is Pace.TURN
        moment = turns.ends[turns.phase_turns[phase]] if is_by_turn else turns.phase_ends[phase]
        self.go_to_moment(int(moment), Pace.TURN if is_by_turn else Pace.PHASE)

    def go_to_line(self, line: int) -> None:
        if self.replay and (found := self.replay.timeline.next_on_line(line, self.moment, self.view.pace)):
            self.go_to_moment(*found)

    def go_to_change(self, variable: Variable) -> None:
        if self.replay:
            self.followed = variable
            self.go_to_moment(next_after(self.replay.trace.variables.changes(variable), self.moment))

    def go_to_the_difference(self) -> None:
        if (replay := self.replay) and replay.comparison and replay.difference:
            self.view = replace(self.view, beside=replay.comparison.has_a_board)
            self.go_to_moment(replay.difference.moment, Pace.WRITE if replay.comparison.match else Pace.PHASE)
