"""The choices that a search has made so far, as the picture of its step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce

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


@dataclass
class _Choice:
    name: object = None
    best: int | None = None
    """The best score that it has led to so far."""
    following: dict[object, "_Choice"] = field(default_factory=dict)


class ChoiceTree:
    def __init__(self, better: Callable[[int, int], int]) -> None:
        self._better = better
        self._path = [_Choice()]
        """The root, and then the latest state's choices."""

    def add(self, choices: Sequence[object], score: int | None) -> None:
        del self._path[1:]
        for name in choices:
            following = self._path[-1].following
            self._path.append(following.get(name) or following.setdefault(name, _Choice(name)))
        if score is not None:
            for each in self._path:
                each.best = score if each.best is None else self._better(each.best, score)

    def _level(self, depth: int) -> list[Node]:
        """Return the present choice of a level, after the latest others. Earlier ones are folded into one node."""
        if depth == len(self._path):
            return []
        own = self._path[depth]
        others = [each for each in self._path[depth - 1].following.values() if each is not own]
        if len(others) > _MOST_BESIDE:
            scores = [each.best for each in others[: 1 - _MOST_BESIDE] if each.best is not None]
            others[: 1 - _MOST_BESIDE] = [_Choice("…", reduce(self._better, scores) if scores else None)]
        role = Role.FOCUS if own is self._path[-1] else Role.ANSWER
        return [
            *(Node(label=_in_words(each.name), text=_written(each.best)) for each in others),
            Node(label=_in_words(own.name), text=_written(own.best), children=self._level(depth + 1), role=role),
        ]

    def picture(self) -> Tree:
        first = max(1, len(self._path) - _MOST_LEVELS)
        root = Node(label="…" if first > 1 else "•", children=self._level(first))
        is_scored = self._path[0].best is not None
        caption = msg("Under each choice: the best that it has led to so far") if is_scored else ""
        return Tree(root, ["", *map(str, range(first, len(self._path)))], caption)


def _written(score: int | None) -> str:
    return "" if score is None else str(score)
