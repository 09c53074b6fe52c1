"""Make the scene and the words that answer a question about a board. This runs in the solver's thread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from engine.answers.grading import GradedGuess, grade_guess
from engine.base.errors import GridError
from engine.base.text import Words, joined, msg
from engine.grid.board import Board, Cell
from engine.model.illustrations import Inset, Tree
from engine.model.marks import Token
from engine.model.places import place_marks
from engine.model.result import Phase, Result, Step, Steps
from gui.drawing.scene import Overlay, Scene
from gui.session.solved_board import Preview, Question, SolvedBoard


@dataclass(frozen=True)
class DisplayOptions:
    """How an answer is to be shown: which overlays, which of its ties, at which step or move, against what guess."""

    layers: tuple[str, ...] = ()
    choice: int = 0
    step: int | None = None
    moves: tuple[Cell, ...] | None = None
    guess: str = ""
    hidden: bool = False
    """Whether the answer is kept back, for practice."""
    table: str = ""
    """Which of a step's tables to draw, where several would lie in the cells."""
    comparison: GradedGuess | None = None
    """A program's answer, to be shown in place of the overlays."""
    replay: Steps | None = None
    """The steps of a user's program, to be shown in place of the method's."""
    backdrop: Board | None = None
    """What those steps are drawn on, if the program's input is not this board."""


@dataclass(frozen=True, eq=False)
class Display:
    """All that the window shows of one question with some options: the scene, the result, or else the error."""

    question: Question
    options: DisplayOptions
    scene: Scene
    solved: SolvedBoard | None = None
    result: Result | None = None
    preview: Preview | None = None
    steps: Steps | None = None
    step: Step | None = None
    """The step on show, which is the method's, the replay's or that of play."""
    guessed: GradedGuess | None = None
    error: GridError | None = None
    picture: Sequence[tuple[Inset, Scene]] | Tree = ()
    """What the method's step shows beside the board."""

    @property
    def step_number(self) -> int:
        """The index of the method's step."""
        return min(self.options.step or 0, len(self.steps or ()) - 1)

    @property
    def hides_answer(self) -> bool:
        return self.options.hidden and not (self.result or self.error)

    @property
    def idea(self) -> Phase | None:
        return self.steps.phases[self.steps.phase_of(self.step_number)] if self.steps else None

    @property
    def why(self) -> Words:
        """The reason that goes with the step: its own, or else its idea's."""
        return (self.step and self.step.why) or (self.idea.why if self.idea else "")

    @cached_property
    def explain(self) -> Callable[[int, int], Step] | None:
        """What tells the meaning of a cell of `scene`, if anything does."""
        if self.steps and self.step and self.result:
            return self.step.explain or partial(_inspect, self.step, self.result, self.scene.board)
        if self.step or not self.result:
            return None
        return self.guessed.explain if self.guessed and self.guessed.board else self.result.explain


def _inspect(step: Step, result: Result, board: Board, row: int, col: int) -> Step:
    """Say what a cell holds at a step that has no words of its own for it: its tables' entries, or else its value."""
    entries = [
        joined(table.name, "=", entry, joined("(", table.title, ")", separator=""))
        for table in step.tables
        if (entry := table.entry_at(row, col)) is not None
    ]
    if entries:
        return Step(joined(*entries, separator="; "))
    if step.cells is None and result.explain:
        return Step(result.explain(row, col).sentence)
    return Step(
        msg("Row {row:@}, column {col:@}: {value}", row=row, col=col, value=board.spell(int(board.cells[row, col])))
    )


def make_display(question: Question, options: DisplayOptions, solved: SolvedBoard | None) -> Display:
    """Solve the question, unless `solved` has its result already, and prepare what these options show of it."""
    solved = solved or SolvedBoard(question)
    solved.choose(options.choice)
    result, steps, step = solved.result, None, None
    if options.step is not None and (steps := options.replay or solved.steps):
        step = steps[min(options.step, len(steps) - 1)]
        scene = solved.scene_of(step, options.backdrop, options.table)
        if options.replay and not step.board:  # The input's sprites must not pass for what a program's table holds.
            scene = replace(scene, pale=scene.muted)
        # A place's tag would hide the piece that sets out from it.
        if options.replay and not (options.backdrop or any(isinstance(mark, Token) for mark in step.marks)):
            fixed = {name: value for name, value in question.fields.items() if name not in question.problem.pieces}
            scene = scene.plus(Overlay.of(place_marks(fixed, question.problem)))
        return Display(
            question,
            options,
            scene,
            solved,
            result,
            None,
            steps,
            step,
            picture=solved.illustration_of(step, options.backdrop),
        )
    if compared := options.comparison:
        scene = solved.scene_of(compared.step, compared.board)
        return Display(question, options, scene, solved, result, solved.preview, guessed=compared)
    if options.hidden and options.moves and result.play:
        step = result.play(options.moves)
        step = replace(step, marks=[mark for mark in step.marks if mark not in step.spoilers])
        return Display(question, options, solved.scene_of(step), solved, step=step)
    if options.hidden:
        return Display(question, options, replace(question, picture=solved.picture, patches=()).unanswered, solved)
    if options.moves is not None and result.play:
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
