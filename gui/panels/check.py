"""The Check page: run the user's program, and open the board that it gets wrong."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton

from engine.base.errors import GridError
from engine.base.text import Words, joined, msg
from engine.grid.board import Sheet
from engine.judge.running.languages import BY_EXTENSION
from engine.judge.running.process import Verdict
from engine.judge.running.solutions import file_named
from engine.judge.searching.comparing import compare
from engine.judge.searching.report import NOT_A_SANDBOX, Difference, Report, excerpt
from engine.judge.searching.sample import Likeness
from engine.judge.searching.sample_files import likeness_of_files
from engine.judge.searching.search import Status, check
from engine.judge.searching.trials import Trial
from engine.model.form import InputForm
from engine.model.form_text import form_line
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM
from gui.panels.check_form import CheckForm
from gui.panels.check_result import CheckResult
from gui.session.document import Stamp, stamp_of
from gui.session.settings import Settings
from gui.session.tab import Tab
from gui.session.worker import Job, Worker
from gui.session.workspace import Notice, Until, Workspace
from gui.style.look import Look
from gui.widgets.controls import plain_label
from gui.widgets.page import Page

_POLL_MS = 150


def _outputs(lead: Words, trial: Trial) -> Words:
    yours, expected = (excerpt(" ".join(text.split()), 1, 60) or "—" for text in (trial.run.stdout, trial.expected))
    return joined(lead, msg("Yours: {yours}    Expected: {expected}", yours=yours, expected=expected))


def _summary(report: Report, failure: Trial) -> Words:
    """Return a failure in a line, for the notice that stays with its board on every page."""
    lead = joined(report.title, ".", separator="")
    if report.crash:
        return joined(lead, report.crash.place, report.crash.words or report.crash.error)
    if report.wrong_cells:
        return joined(lead, report.wrong_cells.sentences()[1])
    return _outputs(lead, failure) if failure.verdict is Verdict.WA else lead


def _subject(tab: Tab, one_board: bool) -> object:
    """Return what a verdict is true of: the tab's question and, if only one board was run, its case."""
    return tab.question, tab.document.case if one_board else None


class CheckPage(Page):
    finished = Signal()
    watch_wanted = Signal(object, bool)

    def __init__(self, workspace: Workspace, look: Look, settings: Settings) -> None:
        super().__init__()
        self._workspace, self._look = workspace, look
        self.worker = Worker(self)
        self.report: Report | None = None
        self._error: Words = ""
        self._job: Job | None = None
        self._doing: tuple[float, Words] = 0, ""
        self._again: Callable[[], None] | None = None
        self._source_stamp: Stamp | None = None
        self._failure_tab: Tab | None = None
        self._searched_sample = workspace.document.sheet
        self._samples = WeakKeyDictionary[Tab, Sheet]()
        """For each board that a search found, the sample that it began from. A shrunken board is a poor sample."""
        self._judged: tuple[Tab, object] | None = None
        """The tab that the report or the error belongs to, and its question at that time."""
        self.form = CheckForm(look)
        self.result, self.warning = CheckResult(look), plain_label(muted=True)
        self.add(self.result, self.form, self.warning)
        self.column.addStretch(1)
        self.progress, self.search, self.run_here, self.cancel = (
            QProgressBar(),
            QPushButton(),
            QPushButton(),
            QPushButton(),
        )
        buttons = QHBoxLayout()
        for button in (self.search, self.run_here, self.cancel):
            buttons.addWidget(button)
        self.foot.addWidget(self.progress)
        self.foot.addLayout(buttons)

        look.bind(NOT_A_SANDBOX, self.warning.setText)
        look.bind(msg("Find a failing board"), self.search.setText)
        look.bind(msg("Run on this board"), self.run_here.setText)
        look.bind(msg("Cancel"), self.cancel.setText)
        look.bind(msg("Progress"), self.progress.setAccessibleName)
        self.search.clicked.connect(self.start_search)
        self.form.solution.returnPressed.connect(self.start_search)
        self.run_here.clicked.connect(self._start_here)
        self.result.watch.clicked.connect(self._watch)
        self.cancel.clicked.connect(self.worker.cancel)
        self.form.against.currentIndexChanged.connect(self._refresh)
        for signal in (self.form.against.currentIndexChanged, self.form.sample.editingFinished, workspace.switched):
            signal.connect(self._infer_form, Qt.ConnectionType.QueuedConnection)  # Once a new tab is set up.
        workspace.tabs_changed.connect(self._follow_tabs)
        self.form.more.clicked.connect(
            lambda: QTimer.singleShot(30, self, lambda: self.scroller.ensureWidgetVisible(self.warning))
        )
        self.form.solution.textChanged.connect(self._forget)
        self.timer = QTimer(self, interval=_POLL_MS)
        self.timer.timeout.connect(self._poll)
        self.form.against.setCurrentIndex(workspace.tab.problem is NO_PROBLEM)
        self.form.keep_in(settings)
        look.follow(self._refresh)

    def _forget(self) -> None:
        """Drop the last check, which was of another program."""
        self._again = None
        self._show(None, "")

    def start_search(self) -> None:
        form, tab = self.form, self._workspace.tab
        solution, options = form.solution.text().strip(), form.options
        self._searched_sample = self._sample()
        if not form.comparing:
            self._start(partial(check, tab.problem, solution, options), tab.problem)
            return
        referees, find_likeness = form.referees, self._likeness_finder()
        if not referees.reference:
            self._show(None, msg("Choose the reference program first."))
            return
        self._start(lambda status: compare(solution, referees, find_likeness(), options, status), None)

    def _watchable(self) -> Path | None:
        """Return the source that has failed, if it is a file."""
        path = file_named(self.form.solution.text().strip()) if self.report and self.report.failure else None
        return path if path and path.suffix.lower() in BY_EXTENSION else None

    def _watch(self) -> None:
        if self.report and self.report.failure and (path := self._watchable()):
            self.watch_wanted.emit(path, len(self.report.failure.cases) > 1)

    def _sample(self) -> Sheet:
        """Return the sheet that stands for the inputs where no sample file is given."""
        tab = self._workspace.tab
        return self._samples.get(tab) or (tab.document.sheet if tab.document.sheet.notation else tab.as_judge_input())

    def _likeness_finder(self) -> Callable[[], Likeness]:
        """Return what works out the inputs' form, in a worker, from the samples and the line as they are now."""
        return partial(likeness_of_files, self.form.samples, self._sample(), self.form.corrected_line)

    def _infer_form(self) -> None:
        """Fill in the form's line. Any error can wait until the user asks for a search."""
        form = self.form
        if form.comparing and not form.corrected_line and self._job is None:
            find = self._likeness_finder()
            self.worker.submit(
                Job("", lambda: form_line(find().form), form.show_inferred, lambda _: form.show_inferred(""), "form")
            )

    def _start_here(self) -> None:
        self._workspace.leaving.emit()
        tab = self._workspace.tab
        board = tab.as_judge_input(only_this_case=True)
        work = partial(check, tab.problem, self.form.solution.text().strip(), self.form.options, only=board)
        self._start(work, tab.problem, about=(tab, _subject(tab, one_board=True)))

    def _start(
        self, work: Callable[[Status], Report], problem: Problem | None, about: tuple[Tab, object] | None = None
    ) -> None:
        """Run a check against this problem, or else against another program. It may be `about` one board only."""
        solution = self.form.solution.text().strip()
        if not solution or problem is NO_PROBLEM:
            self._show(None, msg("Choose a problem first.") if solution else msg("Choose your source file first."))
            return
        self._again = self._start_here if about else partial(self._start, work, problem)
        self._source_stamp = self._stamp()

        def status(fraction: float, doing: Words) -> None:
            self._doing = fraction, doing
            job.report(fraction)

        def ended(outcome: Report | GridError | None) -> None:
            if job is self._job:
                self._job = None
                if isinstance(outcome, Report):
                    if outcome.compared:
                        self.form.show_inferred(form_line(outcome.form))
                    self._present(outcome, problem, about)
                else:
                    self._show(None, outcome.text if outcome else msg("Cancelled"))
                self.finished.emit()

        self.worker.cancel()
        self._job = job = Job("", partial(work, status), ended, ended)
        self._doing = 0, msg("Building…")
        self.worker.submit(job)
        self.timer.start()
        self._show(None, "")

    def _stamp(self) -> Stamp | None:
        path = file_named(self.form.solution.text().strip())
        return stamp_of(path) if path else None

    def _poll(self) -> None:
        if self._job:
            self.progress.setValue(round(100 * self._doing[0]))
            self.progress.setFormat(self._look.say(self._doing[1]))
        if self.form.watch.isChecked() and self._again:
            stamp = self._stamp()
            if stamp and stamp != self._source_stamp:
                self._again()

    def _present(self, report: Report, problem: Problem | None, about: tuple[Tab, object] | None) -> None:
        """Show a report with the tab that it is true of: the user may have moved on while the program ran."""
        tab = self._workspace.tab
        if about and (about[0] not in self._workspace.tabs or _subject(about[0], one_board=True) != about[1]):
            self._show(None, msg("The board changed while the program ran. Run it again."))
        elif about:
            self._show(report, "", about[0])
        elif report.failure:
            self._open_failure(report, report.failure, problem or NO_PROBLEM)
        elif problem and problem is not tab.problem:
            words = joined(problem.title, report.title, separator=" — ")
            self._show(None, "")
            passed = report.verdict is Verdict.AC
            self._workspace.tell(Notice(words, "check", tab, until=Until.ANSWER_CHANGES, success=passed))
        else:
            self._show(report, "")
            for number, difference in enumerate(report.differences):
                buttons = [(msg("Show the board"), partial(self._open_difference, difference))]
                topic = f"check {number}"
                self._workspace.tell(
                    Notice(difference.sentence, topic, tab, buttons=buttons, until=Until.ANSWER_CHANGES)
                )

    def _open_found(self, trial: Trial, form: InputForm, problem: Problem, name: Words) -> Tab:
        self._failure_tab = tab = self._workspace.add(Sheet(trial.cases, form.notation), problem, name)
        self._samples[tab] = self._searched_sample
        return tab

    def _open_difference(self, difference: Difference) -> None:
        tab = self._open_found(difference.trial, difference.form, NO_PROBLEM, difference.rule)
        words = _outputs(difference.sentence, difference.trial)
        self._workspace.tell(Notice(words, "check", tab, until=Until.ANSWER_CHANGES))

    def _open_failure(self, report: Report, failure: Trial, problem: Problem) -> None:
        workspace, old = self._workspace, self._failure_tab
        tab = self._open_found(failure, report.form, problem, msg("Failing board"))
        if old in workspace.tabs and not old.used:
            workspace.remove(old)
        words = _summary(report, failure)

        def tell() -> None:
            self._show(report, "", tab)
            workspace.tell(Notice(words, "check", tab, until=Until.ANSWER_CHANGES))

        tab.document.show_case(report.failing_case)
        tab.document.when_settled(tell)  # Another case may have other fields.

    def _subject_of_report(self, tab: Tab) -> object:
        return _subject(tab, one_board=bool(self.report and not self.report.searched))

    def _follow_tabs(self) -> None:
        """Forget a verdict when its tab closes or its question changes, and hide it while another tab is present."""
        if self._judged:
            tab, question = self._judged
            if tab not in self._workspace.tabs or self._subject_of_report(tab) != question:
                self._show(None, "")
            elif (tab is self._workspace.tab) != self.result.isVisibleTo(self):
                self._refresh()

    def _show(self, report: Report | None, error: Words, tab: Tab | None = None) -> None:
        """Replace whatever was said of an earlier check, here and in the tabs' notices."""
        tab = tab or self._workspace.tab
        self.report, self._error = report, error
        for each in self._workspace.tabs:
            cells = report.wrong_cells if report and each is tab else None
            each.show_comparison(cells.graded() if cells else None)
        self._judged = (tab, self._subject_of_report(tab)) if report or error else None
        for notice in list(self._workspace.notices):
            if notice.topic.startswith("check"):
                self._workspace.withdraw(notice.topic, notice.tab)
        self._refresh()
        if report or error:
            QTimer.singleShot(0, self, lambda: self.scroller.verticalScrollBar().setValue(0))

    def _refresh(self) -> None:
        running, present = self._job is not None, self._judged and self._judged[0] is self._workspace.tab
        self.result.show_report(*((self.report, self._error) if present else (None, "")))
        self.result.watch.setVisible(self._watchable() is not None)
        for widget in (self.progress, self.cancel):
            widget.setVisible(running)
        self.search.setVisible(not running)
        self.run_here.setVisible(not running and not self.form.comparing)
        self._poll()
