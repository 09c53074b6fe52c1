"""The slips that searches for a shortest path are known to make."""

from collections.abc import Callable, Sequence

from engine.base.text import msg
from engine.grid.board import Board
from engine.model.problem import Mistake
from engine.problems.shared import mistakes
from engine.problems.shared.mistakes import slip

_TOO_LONG = msg(
    "Its paths are too long, as when a stack or recursion is used in place of a queue, or when several starts are "
    "searched one after another."
)


def search_mistakes(length: Callable[[Board], int | None]) -> list[Mistake]:
    """Return the usual slips, for a problem whose answer is this length of a path, or None if there is no path."""

    def off_by(error: int) -> Callable[[Board], int | None]:
        return lambda board: None if (right := length(board)) is None else right + error

    def pairs(boards: Sequence[Board], tokens: Sequence[str]) -> list[tuple[int, int]]:
        """Return each printed number that is wrong, with the right one."""
        if len(tokens) != len(boards) or not all(
            token.removeprefix("-").isdecimal() and len(token) < 20 for token in tokens
        ):
            return []
        rights = (-1 if (right := length(board)) is None else right for board in boards)
        return [(got, right) for got, right in zip(map(int, tokens), rights, strict=True) if got != right]

    def too_long(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        wrong = pairs(boards, tokens)
        return bool(wrong) and all(0 < right < got for got, right in wrong)

    def only_later_cases(boards: Sequence[Board], tokens: Sequence[str]) -> bool:
        return len(boards) > 1 and bool(pairs(boards, tokens)) and not pairs(boards[:1], tokens[:1])

    return [
        *slip(
            msg("It looks as if the count were off by one: moves and cells differ by the start."), off_by(-1), off_by(1)
        ),
        Mistake(mistakes.KEPT_BETWEEN_CASES, only_later_cases),
        Mistake(_TOO_LONG, too_long),
        *mistakes.too_slow_when_small(mistakes.MARKED_ON_POP),
        mistakes.TOO_DEEP,
        *mistakes.SWAPPED_SIDES,
    ]
