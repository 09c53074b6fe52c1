"""The choices that a search has made so far, as the picture of its step."""

from collections.abc import Callable, Sequence

from engine.base.text import Words, joined, msg
from engine.model.illustrations import Node, Tree
from engine.model.marks import Role

_MOST_BESIDE = 3
"""The most choices that are drawn beside the present one, on each level."""
_MOST_LEVELS, _MOST_SAID = 6, 15


def _in_words(choice: object) -> Words:
    """Return a choice as it is shown. A pair is a cell."""
    return msg("{row:@},{col:@}", row=choice[0], col=choice[1]) if isinstance(choice, tuple) else str(choice)


def choices_in_words(choices: Sequence[object]) -> Words:
    return joined(*map(_in_words, choices[:_MOST_SAID]), *(["…"] if len(choices) > _MOST_SAID else []), separator="  ")


class ChoiceTree:
    def __init__(self, better: Callable[[int, int], int]) -> None:
        self._better = better
        self._tried: dict[tuple[object, ...], dict[object, int | None]] = {}
        """For each run of choices, those that have followed it, each with the best score that it has led to."""

    def add(self, choices: Sequence[object], score: int | None) -> None:
        for depth, choice in enumerate(choices):
            tried = self._tried.setdefault(tuple(choices[:depth]), {})
            best = tried.get(choice)
            tried[choice] = best if score is None else score if best is None else self._better(best, score)

    def _level(self, choices: tuple[object, ...], depth: int) -> list[Node]:
        """Return the present choice of a level, after the latest others. Earlier ones are folded into one node."""
        if depth == len(choices):
            return []
        scores = dict(self._tried[choices[:depth]])
        own = scores.pop(choices[depth])
        others: list[tuple[object, int | None]] = [*scores.items()]
        if len(others) > _MOST_BESIDE:
            folded = [score for _, score in others[: 1 - _MOST_BESIDE] if score is not None]
            others[: 1 - _MOST_BESIDE] = [("…", self._better(min(folded), max(folded)) if folded else None)]
        role = Role.FOCUS if depth + 1 == len(choices) else Role.ANSWER
        return [
            *(Node(label=_in_words(choice), text=_written(score)) for choice, score in others),
            Node(
                label=_in_words(choices[depth]), text=_written(own), children=self._level(choices, depth + 1), role=role
            ),
        ]

    def picture(self, choices: Sequence[object]) -> Tree:
        top = max(0, len(choices) - _MOST_LEVELS)
        root = Node(label="…" if top else "•", children=self._level(tuple(choices), top))
        levels = ["", *(str(depth + 1) for depth in range(top, len(choices)))]
        is_scored = any(score is not None for score in self._tried[()].values())
        return Tree(root, levels, msg("Under each choice: the best that it has led to so far") if is_scored else "")


def _written(score: int | None) -> str:
    return "" if score is None else str(score)
