"""Rules on places and rectangles: what lies under them, how else they may be read, and that they differ."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from engine.base.text import Words, joined, msg
from engine.forms.field_paths import in_words, items_by_path, list_of
from engine.forms.layout import Layout
from engine.forms.layout_items import Position, Rectangle, is_on_board
from engine.forms.rules.rule import NAME, PATH, KeptAt, Rule, RuleCase, Supply
from engine.forms.rules.symbols import shown
from engine.grid.board import Box, Cells, Point, box_of

_PATHS = rf"({PATH}(?:,{PATH})*)"
_READING = r"(?: from ([01]))?( swapped)?"


class PlaceReading(NamedTuple):
    """Another way to read the numbers of a place than the layout's: from this origin, or with the two swapped."""

    origin: int | None = None
    swapped: bool = False

    @classmethod
    def parsed(cls, origin: str | None, swapped: str | None) -> Self:
        return cls(int(origin) if origin else None, bool(swapped))

    def __str__(self) -> str:
        return ("" if self.origin is None else f" from {self.origin}") + " swapped" * self.swapped

    def shift(self, layout: Layout, path: str) -> int:
        item = items_by_path(layout)[path]
        assert isinstance(item, Position | Rectangle)
        return 0 if self.origin is None else item.origin - self.origin

    def boxes(self, case: RuleCase, path: str) -> list[Box]:
        """Return the cells that each value would cover, if it were read so."""
        shift = self.shift(case.layout, path)
        boxes = [box_of(place).moved(shift, shift) for place in case.values(path)]
        return [Box(box.left, box.top, box.right, box.bottom) for box in boxes] if self.swapped else boxes

    def qualifying(self, sentence: Words) -> Words:
        origin = msg("(If it counts from {n}.)", n=self.origin) if self.origin is not None else ""
        return joined(
            *filter(None, [sentence, origin, msg("(If row and column are swapped.)") if self.swapped else ""])
        )


@dataclass(frozen=True)
class PlaceRule(Rule):
    paths: Sequence[str]

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(tuple(groups[0].split(",")))

    def suits(self, layout: Layout) -> bool:
        return all(isinstance(items_by_path(layout).get(path), Position | Rectangle) for path in self.paths)

    def _subject(self, layout: Layout) -> Words:
        return in_words(layout, self.paths[0]) if len(self.paths) == 1 else msg("Every place")


@dataclass(frozen=True)
class AlsoOnBoard(PlaceRule):
    """Places lie on the board under another reading too, as the samples do not tell which is meant."""

    reading: PlaceReading
    pattern, stage = f"also {_PATHS}(?= ){_READING}", KeptAt.FIELDS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        return cls(tuple(groups[0].split(",")), PlaceReading.parsed(*groups[1:]))

    def __str__(self) -> str:
        return f"also {','.join(self.paths)}{self.reading}"

    def sentence(self, layout: Layout) -> Words:
        return self.reading.qualifying(msg("{what} is on the board.", what=self._subject(layout)))

    def holds(self, case: RuleCase) -> bool:
        return all(is_on_board(box, case.board.shape) for path in self.paths for box in self.reading.boxes(case, path))

    def keep(self, case: RuleCase, supply: Supply) -> None:
        shape = case.board.shape
        for path in self.paths:
            shift = self.reading.shift(case.layout, path)
            lasts = np.minimum(shape, np.subtract(shape[::-1] if self.reading.swapped else shape, shift)) - 1
            first = np.clip(-shift, 0, lasts)

            def nearest(row: int, col: int) -> Point:
                return Point(*np.clip((row, col), first, lasts).tolist())  # noqa: B023 (It is used up at once.)

            places = [
                nearest(*each)
                if isinstance(each, Point)
                else Box.spanning(nearest(*each[:2]), nearest(each.bottom - 1, each.right - 1))
                for each in case.values(path)
            ]
            if lasts.min() >= 0:
                case.put(path, places)


@dataclass(frozen=True)
class Under(PlaceRule):
    """The cells under places hold one of these symbols or, if `avoids`, none of them."""

    names: Sequence[str]
    avoids: bool = False
    reading: PlaceReading = PlaceReading()  # noqa: RUF009 (It is immutable.)
    pattern, stage = rf"under {_PATHS}{_READING} (is|is not) ((?!not ){NAME}(?: {NAME})*)", KeptAt.FIELDS

    @classmethod
    def parsed(cls, *groups: str) -> Self:
        paths, origin, swapped, verb, names = groups
        return cls(tuple(paths.split(",")), tuple(names.split()), verb != "is", PlaceReading.parsed(origin, swapped))

    def __str__(self) -> str:
        return f"under {','.join(self.paths)}{self.reading} {'is not' if self.avoids else 'is'} {' '.join(self.names)}"

    @property
    def cell_names(self) -> Collection[str]:
        return self.names

    def sentence(self, layout: Layout) -> Words:
        what, symbols = self._subject(layout), " / ".join(map(shown, self.names))
        if self.avoids:
            return self.reading.qualifying(msg("{what} is not on a cell with {symbols}.", what=what, symbols=symbols))
        return self.reading.qualifying(msg("{what} is on a cell with {symbols}.", what=what, symbols=symbols))

    def _allowed(self, case: RuleCase, cells: Any) -> Cells:
        return np.isin(cells, [*map(case.value, self.names)], invert=self.avoids)

    def holds(self, case: RuleCase) -> bool:
        allowed, shape = self._allowed(case, case.cells), case.board.shape
        boxes = (box for path in self.paths for box in self.reading.boxes(case, path))
        return all(is_on_board(box, shape) and allowed[box.slices].all() for box in boxes)

    def keep(self, case: RuleCase, supply: Supply) -> None:
        for path in self.paths:
            case.put(path, [*self._kept(case, supply, path)])

    def _kept(self, case: RuleCase, supply: Supply, path: str) -> Iterator[Any]:
        """Repaint the cells under each place. Where they are settled, a lone place moves and an entry is dropped."""
        among = np.array(supply.free[: 2 * len(self.names) + 8] if self.avoids else [*map(case.value, self.names)])
        paints = [value for value in among[self._allowed(case, among)].tolist() if value in supply.free]
        for place, box in zip(case.values(path), self.reading.boxes(case, path), strict=True):
            wrong = ~self._allowed(case, case.cells[box.slices])
            if wrong.any() and (not paints or case.settled[box.slices][wrong].any()):
                can_move = (
                    isinstance(place, Point) and not list_of(case.layout, path) and self.reading == PlaceReading()
                )
                cell = supply.cell_among(self._allowed(case, case.cells)) if can_move else None
                yield cell and Point(*cell)
                continue
            if wrong.any():
                case.cells[box.slices][wrong] = supply.random.choice(paints)
            case.settled[box.slices] = True
            yield place


@dataclass(frozen=True)
class Thick(PlaceRule):
    """Rectangles have at least two rows and two columns."""

    pattern, stage = f"thick {_PATHS}", KeptAt.FIELDS

    def __str__(self) -> str:
        return f"thick {','.join(self.paths)}"

    def sentence(self, layout: Layout) -> Words:
        return msg("{what} is at least 2 × 2.", what=self._subject(layout))

    def holds(self, case: RuleCase) -> bool:
        return all(min(box_of(place).shape) > 1 for path in self.paths for place in case.values(path))

    def keep(self, case: RuleCase, supply: Supply) -> None:
        for path in self.paths:
            case.put(path, [place if min(box_of(place).shape) > 1 else None for place in case.values(path)])


@dataclass(frozen=True)
class Distinct(PlaceRule):
    """No two places are the same, and no two rectangles overlap. It may be said of a list's numbers too."""

    pattern, stage = f"distinct {_PATHS}", KeptAt.FIELDS

    def __str__(self) -> str:
        return f"distinct {','.join(self.paths)}"

    def suits(self, layout: Layout) -> bool:
        return set(self.paths) <= set(items_by_path(layout))

    def sentence(self, layout: Layout) -> Words:
        if len(self.paths) > 1:
            return msg("No two places are the same.")
        what = in_words(layout, self.paths[0])
        if isinstance(items_by_path(layout)[self.paths[0]], Rectangle):
            return msg("{what} overlaps no other.", what=what)
        return msg("{what} differs from all the others.", what=what)

    def _firsts(self, case: RuleCase, path: str, taken: set[Any]) -> Iterator[Any]:
        """Yield each value that is new, and None for any other."""
        for value in case.values(path):
            parts = {value}
            if isinstance(value, Box):
                parts = {(value.top + row, value.left + col) for row, col in np.ndindex(value.shape)}
            if is_new := taken.isdisjoint(parts):
                taken |= parts
            yield value if is_new else None

    def holds(self, case: RuleCase) -> bool:
        taken: set[Any] = set()
        return all(value is not None for path in self.paths for value in self._firsts(case, path, taken))

    def breaking_entry(self, case: RuleCase) -> int | None:
        firsts = [*self._firsts(case, self.paths[0], set())]
        return firsts.index(None) if None in firsts else None

    def keep(self, case: RuleCase, supply: Supply) -> None:
        taken: set[Any] = set()
        for path in self.paths:
            case.put(path, [*self._firsts(case, path, taken)])
