"""From a question about a board to the scene and the words that answer it. Runs in the solver's thread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine.answers.grading import GradedGuess, grade_guess
from engine.answers.grids import answer_array, answer_board
from engine.base.errors import GridError
from engine.editing.edits import reconciled
from engine.editing.patches import Patch
from engine.grid.board import Board, Cell, Cells, Fields
from engine.grid.raster import value_range
from engine.model.places import place_marks
from engine.model.problem import Problem
from engine.model.result import MAX_STEP_SIDE, Result, Step, Steps
from engine.model.solving import solve_board
from engine.model.suitability import conform
from engine.problems.guessing import suiting_problems
from gui.drawing.scene import Overlay, Picture, Scene


@dataclass(frozen=True)
class Question:
    """A board to be solved, with its problem. Equal questions have equal answers; pictures compare by identity."""

    picture: Picture
    patches: tuple[Patch, ...]
    problem: Problem
    settings: tuple[tuple[str, int | str], ...]
    fields: Fields = field(default_factory=dict)
    """Those to be shown, which stand in for the board's own."""
    candidates: tuple[Problem, ...] = ()
    """The problems to offer, if they suit the board."""

    @property
    def unanswered(self) -> Scene:
        return Scene(self.picture, self.problem, Overlay.of(place_marks(self.fields)), self.patches)


@dataclass(frozen=True)
class DisplayOptions:
    """How an answer is to be shown: which overlays, which of its ties, at which step or move, against what guess."""

    layers: tuple[str, ...] = ()
    choice: int = 0
    step: int | None = None
    moves: tuple[Cell, ...] | None = None
    guess: str = ""


class SolvedBoard:
    """A question's result, and what has been worked out from it so far."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.picture = question.picture.with_patches(question.patches) if question.patches else question.picture
        settings = dict(question.settings)
        board = self.picture.board
        self.offers = suiting_problems(board, question.candidates)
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
        overlay = Overlay.of(place_marks(self.question.fields))
        for layer in layers:
            if layer not in self._layers:
                self._layers[layer] = Overlay.of(self.result.marks.get(layer, tuple)())
            overlay += self._layers[layer]
        return Scene(self.picture, self.question.problem, overlay)

    @property
    def drawn_layers(self) -> list[str]:
        return [layer for layer, overlay in self._layers.items() if overlay.marks]

    def scene_of(self, step: Step, board: Board | None = None) -> Scene:
        """Return the step's marks over this board, or else over the step's own cells, or the solved ones."""
        board = board if step.cells is None else self._board_of(step.cells)
        picture = Picture(board).with_zoom_levels() if board else self.picture
        return Scene(picture, self.question.problem, Overlay.of(step.marks))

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
    def preview(self) -> Scene | None:
        """The answer, where it is a board or a table of whole numbers."""
        table = self.table
        board = Board(table) if table is not None and table.dtype.kind in "iu" else self._answer_board
        return Scene(Picture(board).with_zoom_levels(), self.question.problem) if board else None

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


@dataclass(frozen=True, eq=False)
class Display:
    """All that the window shows of one question with some options: the scene, the result, or else the error."""

    question: Question
    options: DisplayOptions
    scene: Scene
    solved: SolvedBoard | None = None
    result: Result | None = None
    preview: Scene | None = None
    steps: Steps | None = None
    step: Step | None = None
    """Of the method, or of play."""
    guessed: GradedGuess | None = None
    error: GridError | None = None

    @property
    def explain(self) -> Callable[[int, int], Step] | None:
        """What tells the meaning of a cell of `scene`, if anything does."""
        if self.step or not self.result:
            return None
        return self.guessed.explain if self.guessed and self.guessed.board else self.result.explain


def make_display(question: Question, options: DisplayOptions, solved: SolvedBoard | None) -> Display:
    """Solve the question, unless `solved` has its result already, and prepare what these options show of it."""
    solved = solved or SolvedBoard(question)
    solved.choose(options.choice)
    result, steps, step = solved.result, None, None
    if options.step is not None and (steps := solved.steps):
        step = steps[min(options.step, len(steps) - 1)]
    elif options.moves is not None and result.play:
        step = result.play(options.moves)
    guessed = (
        grade_guess(options.guess, question.problem, result, solved.picture.board) if options.guess.strip() else None
    )
    if step:
        scene = solved.scene_of(step)
    elif guessed and guessed.board:
        scene = solved.scene_of(guessed.step, guessed.board)
    else:
        scene = solved.scene(options.layers)
    return Display(question, options, scene, solved, result, solved.preview, steps, step, guessed)
