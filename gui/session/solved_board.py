"""A board with its result, and the scenes that are made from that. Runs in the solver's thread."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.answers.grids import answer_array, answer_board
from engine.base.text import Words
from engine.editing.edits import reconciled
from engine.editing.patches import Patch
from engine.grid.board import Board, Cells, Fields, Notation
from engine.grid.raster import value_range
from engine.model.illustrations import Inset, Tree
from engine.model.marks import Mark
from engine.model.places import place_marks
from engine.model.problem import Problem
from engine.model.result import MAX_STEP_SIDE, Step, Steps
from engine.model.solving import solve_board
from engine.model.suitability import conform
from engine.model.tables import NUMERIC, Table
from engine.problems.guessing import suiting_problems
from engine.problems.listing import Entry
from gui.drawing.scene import Overlay, Picture, Raster, Scene


@dataclass(frozen=True)
class Question:
    """A board to be solved, with its problem. Equal questions have equal answers; pictures compare by identity."""

    picture: Picture
    patches: tuple[Patch, ...]
    problem: Problem
    settings: tuple[tuple[str, int | str], ...]
    fields: Fields = field(default_factory=dict)
    """The fields to be shown, which stand in for the board's own."""
    candidates: tuple[Entry, ...] = ()
    """The problems to offer, if they suit the board."""
    notation: Notation = field(default_factory=Notation)
    """How the board's file is written, which tells which of those problems are the likeliest."""

    @property
    def unanswered(self) -> Scene:
        return Scene(self.picture, self.problem, Overlay.of(place_marks(self.fields, self.problem)), self.patches)


class Preview(NamedTuple):
    """What stands beside the answer: the answer as a board, or else the board as it ends."""

    scene: Scene
    caption: Words = ""


def tables_in_cells(step: Step, board: Board) -> list[Table]:
    """Return the step's tables whose numbers need the cells, of which only one can be shown at a time."""
    numeric = (each for each in step.tables if each.glyph in NUMERIC)
    return [each for each in numeric if board.box.holds(each.top, each.left)]


class SolvedBoard:
    """A question's result, and what has been worked out from it so far."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.picture = question.picture.with_patches(question.patches) if question.patches else question.picture
        settings = dict(question.settings)
        board = self.picture.board
        self.offers = suiting_problems(board, question.notation, question.candidates)
        self._conformed = conform(question.problem, board.with_fields({**board.fields, **question.fields}), settings)
        self.first = self.result = solve_board(question.problem, self._conformed, settings)
        self._choice = 0
        self._layers: dict[str, Overlay] = {}

    def choose(self, choice: int) -> None:
        """Show the answer by this one of its equally good solutions."""
        choice %= max(1, self.first.choices)
        if choice != self._choice and self.first.choose:
            self.result, self._choice, self._layers = self.first.choose(choice), choice, {}

    def scene(self, layers: Sequence[str]) -> Scene:
        overlay = Overlay.of(place_marks(self.question.fields, self.question.problem))
        for layer in layers:
            if layer not in self._layers:
                self._layers[layer] = Overlay.of(self.result.marks.get(layer, tuple)())
            overlay += self._layers[layer]
        table = self.table
        if (
            table is not None
            and table.shape == self.picture.board.shape
            and table.dtype.kind in "iu"
            and not self.result.marks
        ):
            overlay += Overlay.of(Table("", "", table).marks())
        return Scene(self.picture, self.question.problem, overlay)

    @property
    def drawn_layers(self) -> list[str]:
        return [layer for layer, overlay in self._layers.items() if overlay.marks]

    def _picture_of(self, cells: Cells | None) -> Picture:
        return self.picture if cells is None else Picture(self._board_of(cells)).with_zoom_levels()

    def scene_of(self, step: Step, board: Board | None = None, table: str = "") -> Scene:
        """Return the step's marks and tables over this board, or else over the step's own cells, or the solved ones."""
        board = step.board or board
        picture = Picture(board).with_zoom_levels() if board and step.cells is None else self._picture_of(step.cells)
        rivals = tables_in_cells(step, picture.board)
        chosen = next((each for each in rivals if each.name == table), rivals[0] if rivals else None)
        marks = [mark for each in step.tables if each is chosen or each not in rivals for mark in each.marks()]
        problem = self._problem_of_answer if board and step.cells is None else self.question.problem
        return Scene(picture, problem, Overlay.of([*step.marks, *marks]))

    def illustration_of(self, step: Step, backdrop: Board | None = None) -> Sequence[tuple[Inset, Scene]] | Tree:
        if isinstance(step.picture, Tree):
            return step.picture
        made = dict[Mark, Raster]()

        def scene(inset: Inset) -> Scene:
            overlay = Overlay.of(inset.marks, made)
            if board := inset.board or backdrop:
                return Scene(Picture(board).with_zoom_levels(), None if backdrop else self._problem_of_answer, overlay)
            if inset.blank and inset.cells is not None:
                return Scene(Picture(Board(np.zeros(inset.cells.shape, np.uint8), "WB")), None, overlay)
            return Scene(self._picture_of(inset.cells), self.question.problem, overlay, pale=inset.muted)

        return [(inset, scene(inset)) for inset in step.picture]

    def _board_of(self, cells: Cells) -> Board:
        """Return cells in the board's symbols, or as numbers if they are no indices of those."""
        board = self._conformed
        if cells.dtype == bool:
            cells = cells.astype(board.cells.dtype)
        indices = board.symbols and all(0 <= end < len(board.symbols) for end in value_range(cells))
        return (
            self._as_painted(board.with_cells(cells.astype(board.cells.dtype, copy=False))) if indices else Board(cells)
        )

    def _as_painted(self, board: Board) -> Board:
        """Return a board of the problem's symbols with those in the painted board's order, so that they look alike."""
        own = self.picture.board
        if len(board.symbols) <= 2 or not set(own.symbols) & set(board.symbols):
            return board
        widened, cells = reconciled(own, board)
        return widened.with_cells(cells)

    @property
    def has_steps(self) -> bool:
        return self.first.steps is not None and max(self.picture.board.shape) <= MAX_STEP_SIDE

    @cached_property
    def steps(self) -> Steps | None:
        return self.first.steps() if self.first.steps and self.has_steps else None

    @cached_property
    def _answer_board(self) -> Board | None:
        board = answer_board(self.question.problem, self.first, self._conformed)
        return board and self._as_painted(board)

    @property
    def table(self) -> Cells | None:
        """The answer, where it is a table of numbers."""
        return None if self._answer_board else answer_array(self.first)

    @cached_property
    def _answer_scene(self) -> Scene | None:
        """The answer, where it is a board or a table of whole numbers."""
        table = self.table
        board = Board(table) if table is not None and table.dtype.kind in "iu" else self._answer_board
        return Scene(Picture(board).with_zoom_levels(), self._problem_of_answer) if board else None

    @property
    def preview(self) -> Preview | None:
        if self._answer_scene:
            return Preview(self._answer_scene)
        step = self.result.ending() if self.result.ending else None
        return Preview(self.scene_of(step), step.sentence) if step else None

    @property
    def _problem_of_answer(self) -> Problem | None:
        """What gives the answer's values their meanings. In a table of distances, 0 is no wall."""
        return self.question.problem if self.table is None else None

    def applied(self) -> Board:
        board = self.picture.board
        cells = self.result.applied() if self.result.applied else self._conformed.cells
        if len(self._conformed.symbols) > 2:
            applied = self._as_painted(
                self._conformed.with_cells(cells.astype(self._conformed.cells.dtype, copy=False))
            )
            return applied.with_fields(board.fields)
        same_kind = board.symbols[:2] == self._conformed.symbols[:2] or not board.symbols
        symbols = board.symbols if same_kind else self._conformed.symbols
        return replace(board, cells=cells.astype(board.cells.dtype, copy=False), symbols=symbols)
