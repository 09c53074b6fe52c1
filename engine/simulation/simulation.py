"""The record of a simulation or a search, and running it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from types import FrameType, GeneratorType
from typing import TYPE_CHECKING, Any, cast

from engine.base.errors import GridError
from engine.base.progress import checkpoint
from engine.base.text import Text, Words, msg
from engine.forms.form import InputForm
from engine.grid.board import Board, Cell
from engine.simulation.state import Highlight, Rows, State, States

if TYPE_CHECKING:
    from engine.simulation.listing import PlainProgram

_STATES_A_CHECKPOINT = 16
_MANY_STATES = 20_000
"""The number of states at which the progress bar is half full, if a run does not give `done`."""


def rows_of(board: Board) -> Rows:
    """Return a board's cells as lists: of 0 and 1 for two colours, and else of its letters or numbers."""
    rows: Rows = board.cells.tolist()
    return [[*map(board.spell, row)] for row in rows] if len(board.symbols) > 2 else rows


def field_names(form: InputForm) -> list[str]:
    """Return the fields that a run is given. A list that paints is in its rows."""
    return [each.name for each in form.layout.fields if each != form.layout.painted]


@dataclass(frozen=True, eq=False)
class Simulation:
    run: Callable[..., States[Any]]
    """The generator. It takes the board's rows, which it may change, and the input's fields by name."""
    statement: Words
    ending: Words
    """Why it stops, or why its answer is right, in two sentences."""
    unit: Words = ""
    """What the answer counts. `{n}` stands for the answer."""
    headline: Callable[[Any], Words] = lambda answer: ""
    """A function that gives the answer in large type, where its printed form would not do."""
    turn: Words = ""
    """What a turn is called, as in `Second {n}`. A search has none."""
    overlays: Sequence[Highlight] = ()
    best: Callable[[int, int], int] | None = None
    """`min` or `max`, for a search: which score is the better."""
    play: Callable[[Rows, Sequence[Cell]], State] | None = None
    """A function that gives the state after the user's own moves, each one of the four directions.

    Its `when` lists the moves that counted, and any later ones are dropped.
    """
    most_turns: int = 1_000_000
    """The most turns that it may take, as a rule that never comes to an end must not hang the window."""
    needs: Sequence[str] = ()
    """The form's rules that a board must keep for it to run. Each is the start of a rule's text, such as `count 9`."""
    bounds: Mapping[str, range] = field(default_factory=dict)
    """The range that it accepts for a number, by name, where that differs from the form's."""
    refusal: Callable[[Board], Words | None] | None = None
    """A function that says why a board cannot be run, or returns None."""

    @cached_property
    def program(self) -> "PlainProgram":
        from engine.simulation.listing import PlainProgram  # An answer alone needs no source.

        return PlainProgram(self.run)

    def call(self, function: Callable[..., Any], form: InputForm, board: Board) -> Any:
        """Call the generator, or its plain program, on a board."""
        return function(rows_of(board), **{name: board.fields[name] for name in field_names(form)})


class Playback:
    """One pass through a run's states. The first is always a start, and `answer` is set after the last."""

    def __init__(self, generator: States[Any], start: State) -> None:
        self._generator, self._start = generator, start
        self.answer: Any = None
        self._outermost: FrameType = cast(Any, generator).gi_frame

    @property
    def line(self) -> tuple[str, int]:
        """The file and the line of the yield at which the run has paused, however deep in calls, or of its return."""
        generator: Any = self._generator
        frame = self._outermost
        while isinstance(generator.gi_yieldfrom, GeneratorType):
            generator = generator.gi_yieldfrom
            frame = cast(FrameType, generator.gi_frame)
        return frame.f_code.co_filename, frame.f_lineno

    def error_here(self, reason: Text) -> GridError:
        return GridError(reason, self.line[1], source=self.line[0])

    def __iter__(self) -> Iterator[State]:
        for index in count():
            try:
                state = next(self._generator)
            except StopIteration as end:
                if isinstance(end.value, GeneratorType):
                    raise self.error_here(msg("a call of a function that yields needs “yield from”")) from None
                self.answer = end.value
                yield from () if index else [self._start]
                return
            if not isinstance(state, State):
                raise self.error_here(msg("a simulation must yield a State"))
            if not index and state.when != 0:
                yield self._start
            if not index % _STATES_A_CHECKPOINT:
                checkpoint(index / (index + _MANY_STATES) if state.done is None else state.done)
            yield state
