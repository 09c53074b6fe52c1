"""One document as the user is looking at it: its problem, its view, its selection and its place in the steps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from engine.base.text import msg
from engine.formats.registry import FORMATS
from engine.forms.field_values import completed, is_of_kind, missing_fields
from engine.forms.layout import Repeat, layout_of
from engine.forms.layout_items import Datum
from engine.grid.board import Board, Box, Cell, Fields, Sheet
from engine.model.problem import Problem, Settings
from engine.problems.catalog import NO_PROBLEM, known_problem
from gui.drawing.viewport import Viewport
from gui.session.document import Document, Pasted

if TYPE_CHECKING:
    from engine.exercises.text_test import TextTest
    from gui.session.exercise import Exercise


@dataclass(frozen=True)
class Exploring:
    """Where the user has got to with the present answer. Any edit starts it afresh."""

    choice: int = 0
    step: int = 0
    moves: tuple[Cell, ...] = ()
    revealed: bool = False
    """Whether the user has asked for an answer that practice would hide."""
    table: str = ""


class Tab(QObject):
    changed = Signal()
    """Something has changed that the answer depends on."""
    pointed = Signal()
    """The cursor or the selection has moved."""

    def __init__(self, document: Document, problem: Problem) -> None:
        super().__init__()
        self.document, self.problem = document, problem
        self.exploring = Exploring()
        self.guess = ""
        self.exercise: Exercise | None = None
        """It is None until the Code page needs one."""
        self.text: str | None = None
        """The input, where that is no board. The document is then a blank that nobody sees."""
        self.label = ""
        """The name that the user has given it."""
        self.earlier_cases = False
        """Whether a run gets the cases before the present one too."""
        self.is_a_stand_in = False
        """Whether it is a blank board that only holds an exercise's place."""
        self._test: tuple[str, str, object] | None = None
        """The name and the digest of the test that it shows, and its revision at which it does."""
        self.viewport: Viewport | None = None
        """The part of the board in sight. It is None while the view follows the board, fitted."""
        self.selection: Box | None = None
        self.cursor: Cell = (0, 0)
        self._chosen: dict[tuple[str, str], int | str] = {}
        self._switched: dict[tuple[str, str], bool] = {}
        self._board = document.board
        self._visited = False
        document.changed.connect(self._follow_document)

    def _follow_document(self) -> None:
        board = self.document.board
        if board is not self._board:
            self.exploring = Exploring()
        if board.shape != self._board.shape:
            self.viewport = None
            self.point(self.cursor, self.selection)
        self._board = board
        self._retitle()

    @property
    def is_named_by_its_exercise(self) -> bool:
        document = self.document
        is_kept = self.exercise is not None and self.exercise.folder is not None
        return is_kept and document.is_unsaved_paste and not (self.label or document.is_found)

    @property
    def names(self) -> list[str]:
        """What an exercise that begins here might be called."""
        return [self.label, self.document.path.stem if self.document.path else ""]

    def _retitle(self) -> None:
        self.document.label = self.exercise.title if self.exercise and self.is_named_by_its_exercise else self.label
        self.changed.emit()

    def rename(self, name: str) -> None:
        """Give it another name. A tab that bears its exercise's name passes that on."""
        if self.exercise and self.is_named_by_its_exercise:
            self.exercise.rename(name)
        else:
            self.label = name
            self.mark_used()
            self._retitle()

    def join(self, exercise: Exercise | None, quietly: bool = False) -> None:
        if self.exercise:
            self.exercise.changed.disconnect(self._retitle)
        self.exercise, self._test = exercise, None
        if exercise:
            exercise.changed.connect(self._retitle)
        if not quietly:
            self._retitle()

    @property
    def test(self) -> TextTest | None:
        """The test that it shows. An edited copy is no longer that test, so it has no expected output of its own."""
        is_unedited = self._test and self._test[2] == self.revision
        return self.exercise.find(*self._test[:2]) if self.exercise and self._test and is_unedited else None

    def show_test(self, test: TextTest, as_text: bool) -> None:
        """Note that it holds this test's input, so that closing it loses nothing."""
        self.text = test.text if as_text else None
        self._test = test.name, test.digest, self.revision
        if self.document.is_unsaved_paste:
            self.document.saved_state = self.document.history.state
        self._retitle()

    @property
    def holds_nothing_of_its_own(self) -> bool:
        """Whether another of its exercise's tests may take its place."""
        is_blank = self.is_a_stand_in and not self.document.requests
        return (
            (is_blank or self.test is not None)
            and self.document.is_unsaved_paste
            and not (self.label or self.document.busy)
        )

    def edit_text(self, text: str) -> None:
        self.text, document = text, self.document
        document.requests += 1
        document.saved_state = document.history.state if self.test else object()
        self.changed.emit()

    @property
    def used(self) -> bool:
        """Whether the user has done anything here, if only to look closer. An unused tab may be replaced."""
        document = self.document
        edited = document.requests or document.path
        explored = self._chosen or self._switched or self.guess or self.selection or self.viewport
        return bool(self._visited or edited or explored)

    def mark_used(self) -> None:
        self._visited = True

    @property
    def revision(self) -> object:
        """What changes with every edit, and comes back with undo."""
        return self.document.history.state if self.text is None else self.text

    @property
    def question(self) -> object:
        """What changes whenever the right answer may."""
        return self.revision, self.problem, self.settings

    def point(self, cursor: Cell, selection: Box | None) -> None:
        box = self.document.board.box
        self.cursor = min(max(cursor[0], 0), box.bottom - 1), min(max(cursor[1], 0), box.right - 1)
        self.selection = selection and selection.overlap(box)
        self.pointed.emit()

    @property
    def settings(self) -> Settings:
        board, problem, settings = self.document.board, self.problem, {}
        for parameter in problem.parameters:
            name, default = parameter.name, parameter.default
            default = min(int(default), *board.shape) if name in problem.within_side else default
            settings[name] = self._chosen.get((problem.id, name), default)
        return settings | problem.settings_in(board)

    @property
    def inputs(self) -> list[Datum | Repeat]:
        """The fields that the user can edit: the problem's and the file's, but no parameter and no list that paints."""
        judged, board = self.problem.judge.form.layout, self.document.board
        written = layout_of(self.document.sheet.notation)
        present = [each for each in written.fields if is_of_kind(each, board.fields.get(each.name))]
        named = {each.name: each for each in (*present, *judged.fields)}
        hidden = {*self.problem.parameter_names, *(each.painted.name for each in (judged, written) if each.painted)}
        return [each for name, each in named.items() if name not in hidden]

    @property
    def fields(self) -> Fields:
        """The value of each of the `inputs`, as it is being dragged or as it would be by default."""
        document = self.document
        values = {**completed(self.problem.judge.form.layout, document.board).fields, **document.draft_fields}
        return {each.name: values[each.name] for each in self.inputs}

    def set_field(self, name: str, value: object) -> None:
        label = msg("Change {name}", name=name)
        self.document.edit(label, lambda board: board.with_fields({**board.fields, name: value}))

    @property
    def layers(self) -> tuple[str, ...]:
        problem = self.problem
        return tuple(layer.id for layer in problem.layers if self._switched.get((problem.id, layer.id), layer.shown))

    def choose_problem(self, problem: Problem) -> None:
        """Choose a problem, and so leave any other problem's exercise."""
        self.problem, self.exploring, self.guess = problem, Exploring(), ""
        self.mark_used()
        if self.exercise and (self.exercise.setup.problem or NO_PROBLEM.id) != problem.id:
            self.join(None, quietly=True)
        self._retitle()

    @property
    def own_problem(self) -> Problem | None:
        """Its problem or, for a text, which has no answer to draw, its exercise's."""
        if self.text is not None and self.exercise:
            return known_problem(self.exercise.setup.problem)
        return None if self.problem is NO_PROBLEM else self.problem

    @property
    def comparing(self) -> bool:
        """Whether a check here is against a reference program, and not against the problem."""
        against = self.exercise.setup.against if self.exercise else ""
        return against == "reference" if against else self.own_problem is None

    @property
    def judged_by(self) -> Problem | None:
        return None if self.comparing else self.own_problem

    @property
    def stored(self) -> dict[str, object]:
        """What is kept beside its boards, to bring it back at the next start."""
        document = self.document
        kept: dict[str, object] = {
            "problem": self.problem.id,
            "settings": dict(self.settings),
            "case": document.case,
            "exercise": str(self.exercise.folder or "") if self.exercise else "",
            "test": self._test[:2] if self._test and self.test else None,
            "text": self.text,
            "label": self.label,
        }
        if isinstance(source := document.source, Pasted) and not document.path:
            kept |= {"pasted": source.number, "finding": source.is_found, "modified": document.modified}
        return kept

    def restore(self, stored: Mapping[str, Any], exercise: Exercise | None) -> None:
        """Become as it was when this was stored. It has its boards already."""
        self.join(exercise, quietly=True)
        self.text = stored["text"] if isinstance(stored.get("text"), str) else None
        self.label, self.earlier_cases = str(stored.get("label") or ""), self.document.is_found
        if stored.get("test"):
            self._test = str(stored["test"][0]), str(stored["test"][1]), self.revision
        self.restore_settings(stored["settings"])
        self.mark_used()
        self._retitle()
        self.document.show_case(stored["case"])

    def set_parameter(self, name: str, value: int | str) -> None:
        """Give a parameter a value. One that the board has a field for is part of the document, so that is an edit."""
        self._chosen[self.problem.id, name] = value
        self.exploring = Exploring()
        if name in self.document.board.fields:
            self.set_field(name, value)
        self.changed.emit()

    def restore_settings(self, settings: Settings) -> None:
        self._chosen |= {(self.problem.id, name): value for name, value in settings.items()}
        self.changed.emit()

    def switch_layer(self, layer: str, shown: bool) -> None:
        self._switched[self.problem.id, layer] = shown
        self.changed.emit()

    def explore(self, exploring: Exploring) -> None:
        self.exploring = exploring
        self.mark_used()
        self.changed.emit()

    def play(self, move: Cell) -> None:
        self.explore(replace(self.exploring, moves=(*self.exploring.moves, move)))

    def keep_moves(self, count: int, played: tuple[Cell, ...]) -> None:
        """Drop the moves that came after the end of a game, so that Undo takes back one that counted."""
        if count < len(played) and played == self.exploring.moves:
            self.explore(replace(self.exploring, moves=played[:count]))

    def set_guess(self, text: str) -> None:
        self.guess = text
        self.changed.emit()

    def with_judged_fields(self, board: Board) -> Board:
        """Return the board with every field of the judge's input, from the settings where it has none."""
        layout, settings = self.problem.judge.form.layout, self.settings
        lacking = {each.name: settings[each.name] for each in missing_fields(layout, board) if each.name in settings}
        capped = {name: min(int(lacking[name]), *board.shape) for name in self.problem.within_side if name in lacking}
        return completed(layout, board.with_fields({**board.fields, **lacking, **capped}))

    def as_judge_input(self) -> Sheet:
        return self.judge_input_of(self.document.sheet.boards)

    def program_input_of(self, boards: Sequence[Board]) -> Sheet:
        """Return boards as the user's program gets them. Against a reference, that is as their own file has them."""
        if not self.judged_by and self.document.sheet.notation:
            return self._as_text(boards)
        return self.judge_input_of(boards)

    def _as_text(self, boards: Sequence[Board]) -> Sheet:
        sheet = replace(self.document.sheet, boards=tuple(boards))
        gap = sheet.notation.case_gap if sheet.notation else None  # Cases that had no count must not get one.
        return replace(sheet, notation=replace(FORMATS["judge"].notation(sheet), case_gap=gap))

    def judge_input_of(self, boards: Sequence[Board]) -> Sheet:
        form = self.problem.judge.form
        if self.problem is NO_PROBLEM:
            return self._as_text(boards)
        separator = form.notation.separator or ("" if all(board.symbols for board in boards) else " ")
        return Sheet(tuple(map(self.with_judged_fields, boards)), replace(form.notation, separator=separator))
