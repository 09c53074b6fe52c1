"""Ways to a new tab: a file, the clipboard, an example, a blank board; and loading a problem file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.base.atomic import real_path
from engine.base.errors import GridError
from engine.base.text import Words, joined, msg
from engine.formats.layout_fitting import form_for
from engine.formats.reader import all_readings, read_file, read_text
from engine.formats.reading_choice import FormNeededError, Hints, Reading, is_bare
from engine.formats.registry import FORMATS
from engine.forms.form import InputForm
from engine.forms.form_text import parse_form
from engine.grid.board import Board, Sheet
from engine.model.problem import Problem
from engine.problems.catalog import NO_PROBLEM
from engine.problems.guessing import implied_problem, named_problem
from engine.problems.loading import load_problem
from gui.drawing.scene import Picture
from gui.files.examples import example_for, example_name
from gui.files.file_problems import remembered_problem
from gui.session.document import Example, stamp_of
from gui.session.settings import Settings
from gui.session.tab import Tab
from gui.session.worker import Job
from gui.session.workspace import Notice, Workspace
from gui.style.look import Look

_RECENT_FILES = 10
_SHOWN_ERRORS = 5

Offer = tuple[Words, Callable[[], object]]
ReadingChooser = Callable[[Sequence[Reading]], int | None]
"""Returns the index of the reading that the user means, or None if they cancel."""
FormAsker = Callable[[Words, str], InputForm | None]
"""Takes why a form is needed and a first try at it. Returns the user's form, or None if they cancel."""


def read_again(path: Path, problem: Problem, form: str) -> Reading:
    """Read a file by the form that it had, so that no question is asked again; or afresh, if that no longer fits."""
    readings, hints = list[Reading](), Hints(None if problem is NO_PROBLEM else problem, presumed=True)
    with suppress(GridError):
        readings += all_readings(partial(read_file, path, hints))
    for reading in readings:
        if form_for(reading.sheet).outline == form:
            return reading
    try:
        return all_readings(partial(read_file, path, Hints(form=parse_form(form))))[0]
    except GridError:
        if not readings:
            raise
    return readings[0] if len(readings) == 1 else read_file(path, hints)


class Opener(QObject):
    form_wanted = Signal()
    """The user would have the present tab read by another form."""
    folder_wanted = Signal(object)
    """A path that was to be opened is a folder of tests."""
    pairs_wanted = Signal(object)
    """Files that were to be opened are the inputs and the outputs of tests."""
    test_wanted = Signal(object)
    """The user would have a file or a text, which was not read as they meant, as a test's input."""

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        look: Look,
        settings: Settings,
        choose: ReadingChooser,
        ask_form: FormAsker,
    ) -> None:
        super().__init__(window)
        self._choose, self._ask_form = choose, ask_form
        self._window, self._workspace, self._look, self._settings = window, workspace, look, settings
        self._placeholder: Tab | None = None
        self._pending = 0
        self._errors: list[tuple[Words, Sequence[Offer]]] = []
        """The errors of the files being opened. They are shown after the last, so that no new tab hides them."""

    def open_example(self, problem: Problem, placeholder: bool = False, small: bool = False) -> None:
        """Open a problem's example. As a `placeholder` it closes when a file is opened, unless it has been used."""
        source = Example(problem.id, small)
        tab = self._workspace.add(example_for(problem, small), problem, example_name(source))
        tab.document.source = source
        self._placeholder = tab if placeholder else self._placeholder

    def is_untouched_placeholder(self, tab: Tab) -> bool:
        return tab is self._placeholder and not tab.used

    @property
    def on_first_screen(self) -> bool:
        """Whether the present tab is the example that stands in for a board of the user's."""
        return self.is_untouched_placeholder(self._workspace.tab)

    def drop_placeholder(self) -> None:
        tab, self._placeholder = self._placeholder, None
        workspace = self._workspace
        if tab in workspace.tabs and not tab.used and all(notice.tab is not tab for notice in workspace.notices):
            workspace.remove(tab)

    def open_blank(self, rows: int, cols: int, symbols: str) -> None:
        """Open an empty board, with the present problem unless that takes no such symbols."""
        workspace = self._workspace
        problem, alphabet = workspace.tab.problem, workspace.tab.problem.alphabet
        if len(symbols) > 2 and not (isinstance(alphabet, str) and set(symbols) <= set(alphabet)):
            problem = NO_PROBLEM
        workspace.run(
            msg("Opening"),
            lambda: Picture(Board.blank(rows, cols, symbols)).with_zoom_levels(),
            lambda picture: workspace.add(Sheet((picture.board,)), problem, picture=picture),
        )

    def ask_and_open(self) -> None:
        say = self._look.say
        extensions = " ".join(f"*{extension}" for each in FORMATS.values() for extension in each.extensions)
        everything, boards = say(msg("All files")), say(msg("Boards"))
        filters = f"{everything} (*);;{boards} ({extensions})"
        names, _ = QFileDialog.getOpenFileNames(self._window, say(msg("Open")), self._settings.text("folder"), filters)
        self.open_files([*map(Path, names)])

    def open_files(self, paths: Sequence[Path]) -> None:
        """Open each file as a board, unless they are inputs with their outputs."""
        from engine.exercises.pairs import pairs_among

        if any(pair.answer for pair in pairs_among(paths)[0]):
            self.pairs_wanted.emit(paths)
        else:
            for path in paths:
                self.open_file(path)

    def open_file(self, path: Path, problem: Problem | None = None) -> None:
        from engine.exercises.setup import folder_named

        path = path.absolute()
        if folder := folder_named(path):
            self.folder_wanted.emit(folder)
            return
        if self._show_if_open(path):
            return
        stamp = stamp_of(path)

        def opened(tab: Tab, reading: Reading) -> None:
            tab.document.mark_read(path, stamp, reading.partial)
            self.remember(path)

        self._open(partial(read_file, path), "", problem, opened, path)

    def _show_if_open(self, path: Path) -> bool:
        real = real_path(path)
        tabs = [tab for tab in self._workspace.tabs if tab.document.path and real_path(tab.document.path) == real]
        if tabs:
            self._workspace.show(tabs[0])
        return bool(tabs)

    def open_text(self, text: str) -> None:
        def opened(tab: Tab, reading: Reading) -> None:
            self._workspace.mark_pasted(tab)

        self._open(partial(read_text, text), msg("Pasted board"), None, opened, text)

    def _open(
        self,
        read: Callable[[Hints], Reading],
        name: Words,
        problem: Problem | None,
        opened: Callable[[Tab, Reading], None],
        source: Path | str,
        form: InputForm | None = None,
    ) -> None:
        workspace, path = self._workspace, source if isinstance(source, Path) else None
        as_a_test: Offer = msg("Use it as a test"), partial(self.test_wanted.emit, source)
        known = problem or (path and remembered_problem(self._settings, path, stamp_of(path)))
        current = known or (path and named_problem(path.stem)) or workspace.tab.problem
        problems = list(workspace.problems)
        hints = Hints(None if current is NO_PROBLEM else current, presumed=problem is None, form=form)

        def work() -> list[tuple[Reading, Picture, Problem]]:
            return [
                (
                    each,
                    Picture(each.sheet.boards[0]).with_zoom_levels(),
                    known or implied_problem(each.sheet, current, problems),
                )
                for each in all_readings(partial(read, hints))
            ]

        def done(found: list[tuple[Reading, Picture, Problem]]) -> None:
            pick = self._choose([reading for reading, *_ in found])
            if pick is not None and path and self._show_if_open(path):
                if problem:  # It has just come back from the last run, perhaps with another problem.
                    workspace.tab.choose_problem(problem)
            elif pick is not None:
                reading, picture, implied = found[pick]
                tab = workspace.add(reading.sheet, implied, name, picture)
                opened(tab, reading)
                self.drop_placeholder()
                if reading.notes:
                    buttons: list[Offer] = [(msg("Input form…"), self.form_wanted.emit)] if reading.debatable else []
                    buttons += [as_a_test] if implied is NO_PROBLEM and reading.debatable and is_bare(reading) else []
                    workspace.tell(Notice(joined(*reading.notes), "reading", tab, buttons=buttons))
            self._ended(None)

        def ask_and_retry(reason: Words, first_try: InputForm) -> bool:
            if given := self._ask_form(reason, first_try.outline):
                self._open(read, name, problem, opened, source, given)
            return bool(given)

        def failed(error: GridError | None) -> None:
            from engine.exercises.pairs import is_an_output

            if isinstance(error, FormNeededError):
                is_read = ask_and_retry(msg("This input spells out no grid. Is this its form?"), error.proposal)
                self._ended(None)
                if not is_read:
                    workspace.tell(
                        Notice(msg("It was not opened as a board."), "error", workspace.tab, buttons=[as_a_test])
                    )
            elif error and path and is_an_output(path):
                self._ended(GridError(msg("this is an output: open it together with its input"), source=str(path)))
            elif error and error.line:
                self._ended(
                    error, (msg("Give its form…"), partial(ask_and_retry, error.text, form or InputForm())), as_a_test
                )
            else:
                self._ended(error)

        self._pending += 1
        workspace.withdraw("error", workspace.tab)
        workspace.worker.submit(Job(msg("Opening"), work, done, failed))

    def _ended(self, error: GridError | None, *offers: Offer) -> None:
        """Count a file as opened or failed. `offers` are the other ways in which it might be opened."""
        self._pending -= 1
        self._errors += [(error.text, offers)] if error else []
        if self._errors and not self._pending:
            errors, self._errors = self._errors, []
            words = joined(*(text for text, _ in errors[:_SHOWN_ERRORS]), separator="\n")
            buttons = errors[0][1] if len(errors) == 1 else ()
            self._workspace.tell(Notice(words, "error", self._workspace.tab, alarming=True, buttons=buttons))

    def remember(self, path: Path) -> None:
        recent = [str(path), *(name for name in self._settings.texts("recent") if name != str(path))]
        self._settings.setValue("recent", recent[:_RECENT_FILES])
        self._settings.setValue("folder", str(path.parent))

    def ask_and_load_problem(self) -> None:
        title = self._look.say(msg("Load a problem file (this runs its code)"))
        name, _ = QFileDialog.getOpenFileName(self._window, title, self._settings.text("folder"), "Python (*.py)")
        if name:
            self._workspace.run(msg("Opening"), partial(load_problem, Path(name)), partial(self._adopt, Path(name)))

    def _adopt(self, path: Path, problem: Problem) -> None:
        self._workspace.withdraw("error", self._workspace.tab)
        self._workspace.add_problem(problem, path)
        self._workspace.tab.choose_problem(problem)
