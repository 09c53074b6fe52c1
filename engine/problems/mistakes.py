"""Ways to say what a known mistake would print, and the mistakes that any grid problem invites."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence

from engine.algorithms.neighbours import Moves, neighbours
from engine.answers.printing import printed
from engine.base.text import Words, msg
from engine.grid.board import Board, Cell
from engine.model.problem import Mistake

_SMALL = 2500
"""The number of cells up to which no right program is slow."""
_TOO_MANY_STEPS = 1_000_000
MARKED_ON_POP = msg("It looks as if cells were marked when they leave the queue, and so enter it several times.")


def prints(tokens: Sequence[str], answers: Iterable[object]) -> bool:
    return list(tokens) == [word for answer in answers for word in printed(answer).split()]


def slip(hint: Words, *wrong_answers: Callable[[Board], object]) -> list[Mistake]:
    """Return the mistake of a program that answers each case as one of these functions does."""

    def of(answer: Callable[[Board], object]) -> Mistake:
        return Mistake(hint, lambda boards, tokens: prints(tokens, map(answer, boards)))

    return [*map(of, wrong_answers)]


def _says(words: Sequence[str], *signs: str) -> bool:
    return any(sign in word for word in words for sign in signs)


TOO_DEEP = Mistake(
    msg("The recursion goes as deep as a path is long. Raise its limit, or use a loop with a stack or a queue."),
    lambda boards, words: (
        _says(words, "RecursionError", "StackOverflow", "stack") and max(board.cells.size for board in boards) > 100
    ),
    "RE",
)


def too_slow(hint: Words, steps: Callable[[Board], int]) -> list[Mistake]:
    """Return the mistakes of a program that runs out of time or memory on a small board. `steps` counts its work."""

    def fits(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        return max(board.cells.size for board in boards) <= _SMALL and sum(map(steps, boards)) > _TOO_MANY_STEPS

    return [Mistake(hint, fits, verdict) for verdict in ("TLE", "MLE")]


def times_queued(
    is_open: Sequence[Sequence[bool]], starts: Sequence[Cell], moves: Moves, seen: Container[Cell] = ()
) -> dict[Cell, int]:
    """Return how often each cell enters the queue of a search that marks cells only as they leave it.

    That is once for each shortest path to it. With diagonal moves it is more still.
    """
    shape, times = (len(is_open), len(is_open[0])), dict.fromkeys(starts, 1)
    level = dict(times)
    while level:
        reached = Counter[Cell]()
        for cell, copies in level.items():
            for row, col in neighbours(cell, shape, moves):
                if is_open[row][col] and (row, col) not in times and (row, col) not in seen:
                    reached[row, col] += copies
        times |= (level := dict(reached))
    return times
