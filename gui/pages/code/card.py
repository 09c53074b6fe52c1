"""The one result card: the verdict of a run or of a search, the two outputs, the cause, and the replay's warnings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QGridLayout, QPushButton, QWidget

from engine.base.text import Words, joined, msg
from engine.judge.excerpts import both_ends, excerpt
from engine.judge.judging import NOT_A_SANDBOX
from engine.judge.process import Verdict
from engine.judge.trial import LEFT_OVER, Trial
from engine.tracing.moments import Pace
from gui.drawing.fonts import font_of
from gui.pages.code.output_box import OutputBox
from gui.session.code_presenter import CodePresenter
from gui.session.code_runner import CodeRunner
from gui.session.searcher import Searcher
from gui.session.settings import Settings
from gui.session.suite_runner import SuiteRunner
from gui.session.workspace import Workspace
from gui.style.look import Look
from gui.widgets.controls import empty, plain_label, set_text, small_button
from gui.widgets.layouts import GAP, column_of, extend, row_of

_SHORT = 13
"""Outputs of up to this many characters together are shown in large type, beside the verdict."""
_WARNED = "code/warned"


class _BeforeTheEdit(NamedTuple):
    """A failure of the code as it was before the user began to mend it."""

    board: object
    """The tab and its question. Of any other board it would say nothing."""
    trial: Trial
    findings: list[Words]


class ResultCard(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        runner: CodeRunner,
        searcher: Searcher,
        suite: SuiteRunner,
        presenter: CodePresenter,
        look: Look,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._workspace, self._runner, self._searcher, self._presenter = workspace, runner, searcher, presenter
        self._suite, self._look, self._settings = suite, look, settings
        self._listed: object = None
        self._kept: _BeforeTheEdit | None = None
        self.title, self.findings, self.remarks = plain_label(), plain_label(), plain_label(muted=True)
        self.title.setFont(font_of(16, bold=True))
        self.figures = plain_label(wrap=False), plain_label(wrap=False)
        self._captions = plain_label(muted=True, wrap=False), plain_label(muted=True, wrap=False)
        self.yours, self.expected = OutputBox(look, msg("Yours")), OutputBox(look, msg("Expected"))
        self.prints, self.errors = OutputBox(look, msg("Printed, and not judged")), OutputBox(look, msg("Error output"))
        self.given = OutputBox(look, msg("Input"))
        self.copy, self.allow, self.type_expected = (QPushButton() for _ in range(3))
        self._leads = QGridLayout()
        self._lay_out()
        look.bind(msg("Copy input"), self.copy.setText)
        look.bind(msg("Type the expected output…"), self.type_expected.setText)
        look.bind(msg("Allow the difference"), self.allow.setAccessibleName)
        self.copy.clicked.connect(self._copy_input)
        runner.changed.connect(self._refresh)
        searcher.changed.connect(self._refresh)
        suite.changed.connect(self._refresh)
        workspace.changed.connect(self._follow_the_board)
        look.follow(self._refresh)

    def _lay_out(self) -> None:
        head = row_of()
        head.addWidget(self.title, 1, Qt.AlignmentFlag.AlignVCenter)
        for caption, figure, words in zip(self._captions, self.figures, (msg("Yours"), msg("Expected")), strict=True):
            self._look.bind(words, caption.setText, figure.setAccessibleName)
            figure.setFont(font_of(24, bold=True))
            head.addSpacing(6)
            extend(head, caption, figure)
        self._buttons = row_of(self.type_expected, self.copy, GAP)
        buttons = column_of(row_of(self.allow, GAP), self._buttons)
        outputs = row_of(self.given, self.yours, self.expected)
        parts = head, self.findings, buttons, self._leads, outputs, self.remarks, self.errors, self.prints
        column_of(*parts, within=self, spacing=4)
        for label in (self.title, self.findings, self.remarks, *self.figures):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def add_to_the_buttons(self, widget: QWidget) -> None:
        self._buttons.insertWidget(0, widget)

    @property
    def _board(self) -> object:
        return self._workspace.tab, self._workspace.tab.document.case, self._workspace.tab.question

    @property
    def shows_an_earlier_failure(self) -> bool:
        return self._kept is not None and not (self._runner.live or self._presenter.trial)

    def keep_the_failure(self) -> None:
        """Keep a failure in sight through the edit that is about to end its verdict, since the user mends by it."""
        if (trial := self._presenter.trial) and trial.failed and (self._runner.current or not self._runner.live):
            title, findings, _ = self._words(trial)
            difference = self._runner.replay.difference if self._runner.replay else None
            self._kept = _BeforeTheEdit(self._board, trial, [title, *findings, difference.detail if difference else ""])

    def forget_the_failure(self) -> None:
        if self._kept:
            self._kept = None
            self._refresh()

    def _follow_the_board(self) -> None:
        if self._kept and self._kept.board != self._board:
            self.forget_the_failure()

    def _copy_input(self) -> None:
        if trial := self._presenter.trial:
            QApplication.clipboard().setText(trial.arguments or trial.given.text)
            self._workspace.copied.emit()

    def _show_outputs(self, trial: Trial | None) -> None:
        ran, theme = trial if trial and trial.verdict is not Verdict.CE else None, self._look.theme
        yours, expected = (ran.run.stdout, ran.expected or None) if ran else (None, None)
        if ran and ran.wrong_case:
            _, yours, expected = ran.wrong_case
        texts = [text if text is None else excerpt(text).strip() or "—" for text in (yours, expected)]
        short = len(both := "".join(filter(None, texts))) <= _SHORT and "\n" not in both
        colours = theme.bad if ran and ran.failed else theme.text, theme.text
        for caption, figure, text, colour in zip(self._captions, self.figures, texts, colours, strict=True):
            set_text(figure, text if short and text else "", colour)
            caption.setVisible(bool(short and text))
        given = ran.arguments or ran.given.text if ran and ran.wrong_cells else None  # The board shows the answer.
        for box, text in ((self.given, given), (self.yours, yours), (self.expected, expected)):
            box.show_text(None if short else text, given or "", yours or "", expected or "")
        self.errors.show_text(both_ends(trial.run.stderr) or None if trial else None)
        self.prints.show_text(ran.run.prints or None if ran else None)

    def _list_leads(self) -> None:
        """List what can be gone to: the replay's warnings, or the boards that break a guessed rule."""
        replay, report, say = self._runner.replay, self._searcher.searched.report, self._look.say
        leads: list[tuple[Words, Callable[[], object]]] = [
            (joined("⚠", each.message), partial(self._presenter.go_to_moment, each.moments[0], Pace.READ))
            for each in (replay.alarms if replay else ())
        ]
        for each in report.differences if report and not self._runner.live else ():
            leads.append((each.sentence, partial(self._searcher.open_difference, each)))
        if self._listed == (listed := (id(replay), id(report), [say(words) for words, _ in leads])):
            return
        self._listed = listed
        empty(self._leads)
        for row, (words, go) in enumerate(leads):
            show = small_button(say(msg("Show")))
            show.clicked.connect(lambda _=False, go=go: go())
            self._leads.addWidget(plain_label(say(words)), row, 0)
            self._leads.addWidget(show, row, 1, Qt.AlignmentFlag.AlignTop)

    def _of_the_whole_test(self, trial: Trial) -> list[Words]:
        """Say why the present test fails, if this run of it, or of one of its cases, does not show that."""
        tab = self._workspace.tab
        whole = self._suite.trials_of([tab.test])[0] if tab.test else None
        if not (whole and whole.failed and self._runner.current):
            return []
        is_its_case = whole.wrong_case and whole.failing_case == tab.document.case
        if is_its_case and whole.needs_earlier_cases:
            return [LEFT_OVER]
        if is_its_case and trial.failed and len(trial.cases) == 1 < len(whole.cases):
            return [msg("This is case #{n} of the test, given alone.", n=whole.failing_case + 1)]
        if trial.failed:
            return []
        return [msg("The whole test fails: {reason}", reason=whole.in_brief), *whole.hints]

    def _offer(self, trial: Trial | None) -> None:
        near_miss = trial.near_miss if trial else None
        self.copy.setVisible(bool(trial and trial.verdict is not Verdict.CE))
        self.allow.setVisible(near_miss is not None)
        self.allow.setText(self._look.say(near_miss.offer) if near_miss else "")
        self.type_expected.setVisible(bool(trial and trial.verdict is Verdict.UNJUDGED and not trial.expected))

    def _words(self, trial: Trial | None) -> tuple[Words, list[Words], list[Words]]:
        """Return the title, the findings and the remarks."""
        runner, (report, error) = self._runner, self._searcher.searched
        if runner.live or self._searcher.running:
            self._settings.setValue(_WARNED, True)
        if runner.live:
            # The search may have found a cause that one run cannot, so that stays in sight.
            causes = report.hints if report and report.failure and (not trial or trial.failed) else ()
            findings = [*trial.sentences(), *trial.hints, *self._of_the_whole_test(trial)] if trial else [runner.error]
            compared = runner.replay.comparison.words if runner.replay and runner.replay.comparison else ""
            is_found = bool(runner.replay and runner.replay.difference)
            findings += [compared if is_found else "", self._suite.error]
            remarks = [runner.expected_from, "" if is_found else compared, *runner.notes]
            return trial.title if trial else "" if runner.error else msg("Running…"), [*findings, *causes], remarks
        if report:
            leads = [each.sentence for each in report.differences]
            findings = report.findings() if report.limits or not trial else trial.sentences()
            findings = [each for each in findings if each not in leads]
            return report.title, findings, report.circumstances() if report.tally.runs or not trial else []
        return "", [error or self._suite.error], [] if self._settings.switch(_WARNED) else [NOT_A_SANDBOX]

    def _refresh(self) -> None:
        say, theme, trial, searched = self._look.say, self._look.theme, self._presenter.trial, self._searcher.searched
        title, findings, remarks = self._words(trial)
        judged = trial if self._runner.live else searched.report
        verdict = judged.verdict if judged else Verdict.UNJUDGED
        is_open = verdict in (Verdict.UNJUDGED, Verdict.UNSURE)
        colour, shown = theme.text if is_open else theme.good if verdict is Verdict.AC else theme.bad, trial
        if (kept := self._kept) and self.shows_an_earlier_failure:
            title, colour = msg("Before your edit"), theme.muted
            findings, shown = kept.findings, kept.trial
        set_text(self.title, say(title), colour)
        for label, lines in ((self.findings, findings), (self.remarks, remarks)):
            set_text(label, "\n".join(dict.fromkeys(map(say, filter(None, lines)))))
        set_text(self.findings, self.findings.text(), theme.text if title else theme.bad)
        self._show_outputs(shown)
        self._list_leads()
        self._offer(trial)
