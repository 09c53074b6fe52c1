"""What the samples show of the cells."""

from collections.abc import Iterator

import numpy as np

from engine.forms.field_paths import list_of
from engine.forms.layout_items import Position
from engine.forms.rules.arrangements import BOTH_CORNERS, Fallen, Joined, Numbered, OneRegion, Sorted, Symmetric
from engine.forms.rules.cell_places import Along, Border, Centre, Diagonal, Fixed
from engine.forms.rules.rule import Rule, RuleCase, Together
from engine.forms.rules.symbols import Codes, Count, NotOnly, OneBlock, Present
from engine.grid.board import Cells
from engine.stress.observers.samples import GREATEST_CODE, MOST_PIECES, Candidate, Samples

_CORNER_CELLS = (0, 0), (-1, -1), (0, -1), (-1, 0)
_TELLING_CELLS = 6
"""A smaller board keeps nearly any pattern by chance."""
_WIDEST_MARGIN, _LEAST_REGION = 2, 4


def _name_at(samples: Samples, row: int, col: int) -> str:
    return samples.boards[0].spell(int(samples.boards[0].cells[row, col]))


def _is_telling(samples: Samples) -> bool:
    return any(board.cells.size >= _TELLING_CELLS and min(board.shape) > 1 for board in samples.boards)


def _only_counts_up(samples: Samples) -> bool:
    """Say whether the cells run 1, 2, 3 and so on. That is how an author numbers cells, and no promise."""
    return all(
        4 * np.count_nonzero(np.diff(each.cells.ravel()) == 1) >= 3 * each.cells.size - 3 for each in samples.boards
    )


def _codes(samples: Samples) -> Iterator[Candidate]:
    if numbers := samples.numbers:
        are_codes = numbers[0] >= -GREATEST_CODE and numbers[-1] <= GREATEST_CODE
        are_tiles = len(numbers) > 2 and all(number >= 0 and number.bit_count() <= 1 for number in numbers)
        run = Codes((range(numbers[0], numbers[-1] + 1),))
        codes = Codes.of(numbers) if are_codes or are_tiles else run
        if codes.runs != (samples.form.values,):
            yield Candidate(codes)


def _piece(samples: Samples, name: str, is_walled: bool) -> Iterator[Candidate]:
    """Yield how often a rare symbol occurs, and where."""
    cells = np.argwhere(RuleCase(samples.boards[0], samples.layout).where(name))
    block = OneBlock(name, *(np.ptp(cells, axis=0) + 1).tolist())
    is_a_block = len(cells) > 1 and samples.keep(block)
    yield Candidate(block if is_a_block else Count(name, range(len(cells), len(cells) + 1)))
    corners = [rule for cell in _CORNER_CELLS if samples.keep(rule := Fixed(name, *cell))]
    if corners and len(cells) == 1:
        yield Candidate(corners[0])
    elif is_a_block:
        margins = reversed(range(_WIDEST_MARGIN + 1))
        edges = (Along(name, edge, margin) for margin in margins for edge in ("left", "right", "top", "bottom"))
        yield from map(Candidate, [*filter(samples.keep, edges)][:1])
    elif not is_walled and all(min(board.shape) > 2 for board in samples.boards):
        yield Candidate(Along(name, "edge"))
        yield Candidate(Along(name, "inside"), is_likely=False)


def _counts(samples: Samples) -> Iterator[Rule]:
    """Yield how often each common symbol may occur, the scarcest first."""
    for name in reversed(samples.common) if len(samples.names) <= GREATEST_CODE + 1 else ():
        least, most = (pick(tally[name] for tally in samples.tallies) for pick in (min, max))
        yield Present((name,))
        if least == most <= MOST_PIECES:
            yield Count(name, range(least, most + 1))
        elif name != samples.names[0]:
            yield Count(name, range(most + 1))


def _order(samples: Samples) -> Iterator[Rule]:
    """Yield what holds of the numbers' order all over the board."""
    if _only_counts_up(samples) or not samples.numbers:
        return
    yield from (Numbered(first) for first in (0, 1))
    if all((np.diff(each.cells, axis=axis) > 0).any() for each in samples.boards for axis in (0, 1)):
        yield as_read if samples.keep(as_read := Sorted(as_read=True)) else Sorted()


def _fallen(samples: Samples) -> Rule | None:
    def has_heaps(empty: Cells) -> bool:
        return bool(min(np.count_nonzero(cells.any(axis=0)) for cells in (empty, ~empty)) > 2)

    if (name := samples.empty) and any(
        has_heaps(RuleCase(each, samples.layout).where(name)) for each in samples.boards
    ):
        return Fallen(name) if samples.keep(Fallen(name)) else None
    return None


def _ends(samples: Samples, has_corners: bool) -> tuple[str, ...]:
    """Return what a way through the board might have to join."""
    places = [f"@{path}" for path in samples.paths_of(Position) if not list_of(samples.layout, path)]
    return (*samples.rare, *places, *([BOTH_CORNERS] if has_corners else []))


def _regions(samples: Samples, ends: tuple[str, ...], border: str | None) -> Iterator[Candidate]:
    grounds = [*dict.fromkeys(filter(None, [border, "#" if "#" in samples.common else None, samples.empty]))]
    walls = ["#"] if "#" in samples.common else samples.common[::-1] if len(samples.common) == 2 else []
    way = next((rule for wall in walls if wall != "." and samples.keep(rule := Joined(wall, ends))), None)
    is_free = not ends
    if way and (len(ends) > 1 or BOTH_CORNERS in ends):
        # Places may be read in several ways. One region joins them in all.
        has_places = any(end.startswith("@") for end in ends)
        yield Candidate(OneRegion(way.name) if has_places and samples.keep(OneRegion(way.name)) else way)
    for name in samples.common if samples.has_kinds else grounds:
        is_large = all(tally.total() - tally[name] >= _LEAST_REGION <= tally[name] + 1 for tally in samples.tallies)
        is_likely = is_free and is_large and name in grounds and samples.keep(OneRegion(name))
        is_free = is_free and not is_likely
        yield Candidate(OneRegion(name), is_likely)


def _frame(samples: Samples, border: str | None) -> Iterator[Candidate]:
    """Yield the corners, the middle and the diagonal."""
    first, is_a_maze = _name_at(samples, 0, 0), samples.has_kinds and len(samples.names) <= 3
    corners = Together((Fixed(first, 0, 0), Fixed(first, -1, -1)))
    if not border and first != "#" and is_a_maze and not _ends(samples, has_corners=False) and samples.keep(corners):
        yield Candidate(corners)
    if not border and samples.has_kinds:
        yield from (Candidate(Fixed(_name_at(samples, *cell), *cell), is_likely=False) for cell in _CORNER_CELLS)
    if all(rows == cols > 2 for rows, cols in (board.shape for board in samples.boards)):
        side = samples.boards[0].shape[0]
        if all(board.shape[0] % 2 for board in samples.boards):
            middle = _name_at(samples, side // 2, side // 2)
            is_alone = middle in samples.rare and samples.tallies[0][middle] == 1
            yield Candidate(Centre(middle), side > 3 and (is_alone or (middle == "0" and not samples.has_kinds)))
        is_mirrored = samples.keep(Symmetric()) and samples.keep(Diagonal(first)) and side > 3 and not border
        is_likely = not border and all(tally[first] < 2 * side for tally in samples.tallies)
        yield Candidate(Diagonal(first), is_likely or is_mirrored)
        yield Candidate(Symmetric(), is_mirrored)


def cell_rules(samples: Samples) -> Iterator[Candidate]:
    if not samples.layout.grid:
        if samples.layout.painted:  # A path or a snake most often begins in the first cell, and may end in the last.
            yield from (Candidate(Fixed("0", *cell)) for cell in _CORNER_CELLS[:2])
        return
    is_telling = _is_telling(samples)
    order = [*filter(samples.keep, _order(samples))] if is_telling else []
    yield from map(Candidate, order[:1])
    if order and isinstance(order[0], Numbered):
        return
    yield from _codes(samples)
    edge = Border(_name_at(samples, 0, 0))
    border = edge.name if len(samples.names) > 1 and samples.keep(edge) else None
    yield from [Candidate(edge)] if border else []
    for name in samples.rare:
        yield from _piece(samples, name, is_walled=bool(border))
    if samples.has_kinds:
        everywhere = [name for name in sorted(samples.common) if all(tally[name] for tally in samples.tallies)]
        yield from [Candidate(Present(tuple(everywhere)))] if len(samples.common) > 1 and everywhere else []
    elif samples.empty and not samples.rare:
        yield Candidate(NotOnly(samples.empty))
    yield from (Candidate(rule, is_likely=False) for rule in _counts(samples))
    if order or not is_telling:
        return
    if fallen := _fallen(samples):
        yield Candidate(fallen)
        return
    yield from (frame := [*_frame(samples, border)])
    has_corners = any(isinstance(each.rule, Together) for each in frame)
    yield from _regions(samples, _ends(samples, has_corners), border)
