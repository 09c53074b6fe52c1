"""Ways to say what a known mistake would print, and the mistakes that any grid problem invites."""

from collections.abc import Callable, Iterable, Sequence

from engine.answers.printing import printed
from engine.base.text import Words, msg
from engine.grid.board import Board
from engine.model.problem import Mistake

_SMALL = 2500
"""Cells. No right program is slow on so few."""


def prints(tokens: Sequence[str], answers: Iterable[object]) -> bool:
    return list(tokens) == [word for answer in answers for word in printed(answer).split()]


def slip(hint: Words, *wrong_answers: Callable[[Board], object]) -> list[Mistake]:
    """Return the mistake of a program that answers each case as one of these functions does."""

    def of(answer: Callable[[Board], object]) -> Mistake:
        return Mistake(hint, lambda boards, tokens: prints(tokens, map(answer, boards)), exact=True)

    return [*map(of, wrong_answers)]


def _says(words: Sequence[str], *signs: str) -> bool:
    return any(sign in word for word in words for sign in signs)


def _oblong(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
    return any(board.shape[0] != board.shape[1] for board in boards)


_SWAPPED = msg("It passed every square board that was tried: the rows and the columns may be swapped.")
SWAPPED_SIDES = tuple(Mistake(_SWAPPED, _oblong, verdict, spares_squares=True) for verdict in ("RE", "WA"))
"""To be listed last: it goes only by the sizes of the failing boards."""

TOO_DEEP = Mistake(
    msg("The recursion goes as deep as a path is long. Raise its limit, or use a loop with a stack or a queue."),
    lambda boards, words: (
        _says(words, "RecursionError", "StackOverflow", "RangeError")
        and max(board.cells.size for board in boards) > 100
    ),
    "RE",
)


def too_slow_when_small(hint: Words) -> list[Mistake]:
    """Return the mistake that makes a program run out of time or memory on a small board."""

    def small(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        return 16 < max(board.cells.size for board in boards) <= _SMALL

    return [Mistake(hint, small, verdict) for verdict in ("TLE", "MLE")]


MARKED_ON_POP = msg("It looks as if cells were marked when they leave the queue, and so enter it several times.")
KEPT_BETWEEN_CASES = msg("It looks as if something were kept from the previous case, such as the visited cells.")
