"""Find the pairs of variables that a program uses as a place on the board, and the heading of each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.grid.board import Cell
from engine.languages.sites import Variable
from engine.tracing.headings import moves_by_heading
from engine.tracing.placing import Placement
from engine.tracing.records import Kind, Moments, Tag, entries_of, last_up_to
from engine.tracing.tables import ACCESSES, Numbers, TracedQueue
from engine.tracing.trace import Trace
from engine.tracing.turns import Turns

_MOST_PIECES, _MOST_SERIES, _SAMPLE, _NEARBY, _TOGETHER = 2, 24, 40, 6, 3
_LEAST_HITS = 0.7
_SUBSCRIPT = re.compile(r"(?<=[\w\]])\[[^][]*\]")
_ASSIGNMENT = re.compile(r"((?:[\w.]+, *)*[\w.]+)\]? *=(?!=)((?:(?!, *\w+ *=)[^;\n])*)")
_FIELD = re.compile(r"(?:(\w+)=)?(-?\d+)")


class Series(NamedTuple):
    """The values of a variable that holds a whole number, or of one such field of a record."""

    name: str
    variable: Variable
    moments: Moments
    values: Numbers

    def at(self, moments: Moments | int) -> Numbers:
        values: Numbers = self.values[last_up_to(self.moments, moments)]
        return values


@dataclass(frozen=True, eq=False)
class Piece:
    name: str
    moments: Moments
    """The moments at which it comes to a new cell."""
    cells: Numbers
    origin: Cell = (0, 0)
    """The program's own row and column for the board's top-left cell."""
    heading: Series | None = None
    moves: Mapping[int, Cell] | None = None
    """The step on the board that each heading stands for."""

    def trail(self, moment: int, length: int) -> Numbers:
        """Return its last cells up to a moment, which end with the present one."""
        count = int(self.moments.searchsorted(moment, "right"))
        return self.cells[max(0, count - length) : count]

    def facing(self, moment: int) -> Cell | None:
        if self.heading and self.moves and self.heading.moments[0] <= moment:
            return self.moves.get(int(self.heading.at(moment)))
        return None


def series_of(trace: Trace, variable: Variable) -> Iterator[Series]:
    run, moments = trace.run, trace.variables.moments[variable]
    tags, bits = run.records["tag"][moments], run.records["value"][moments]
    if (tags == Tag.NUMBER).all():
        yield Series(variable.name, variable, moments, bits)
    elif (is_long := tags == Tag.LONG).any():
        texts, which = np.unique(bits[is_long], return_inverse=True)
        fields = [_FIELD.findall(run.texts.get(each, "")) for each in texts[:5000].tolist()]
        if len(fields) == len(texts) and len({*map(len, fields)}) == 1 and 2 <= len(fields[0]) <= 6:
            for at, (field, _) in enumerate(fields[0]):
                name = f"{variable.name}.{field}" if field else f"{variable.name}[{at}]"
                values = np.array([max(-(2**62), min(int(each[at][1]), 2**62)) for each in fields])
                yield Series(name, variable, moments[is_long], values[which])


def _is_only_declared(trace: Trace, variable: Variable, moments: Moments) -> bool:
    """Say whether these records of a variable are all from `main`'s beginning, where it is still 0."""
    run = trace.run
    return all(
        not run.records["value"][each] and variable.name not in trace.listing[run.lines[each] - 1]
        for each in moments[:2].tolist()
    )


def lasting_series(trace: Trace, turns: Turns) -> list[Series]:
    """Return the numbers that are carried from turn to turn, or from a call to the next within it."""
    run, blocks, found = trace.run, trace.blocks, list[Series]()
    recursive = {*blocks.sites[blocks.recursive].tolist()} & ({turns.site} if len(turns) else {*blocks.by_site})
    for variable, moments in trace.variables.moments.items():
        is_a_parameter = variable.function in recursive and run.lines[moments[0]] == run.sites[variable.function].line
        later = moments[moments > turns.starts[0]] if len(turns) else moments
        is_carried = len(turns) and moments[0] < turns.starts[0] and not run.in_header[later].any()
        if is_carried and len(later) > 2 * len(turns) and _is_only_declared(trace, variable, moments[: -len(later)]):
            continue  # It is a global that serves as a temporary.
        if (
            not len(later)
            and run.records["tag"][moments[-1]] == Tag.LONG
            and trace.text_at(moments[-1]).startswith("[")
        ):
            continue
        found += series_of(trace, variable) if is_a_parameter or is_carried else ()
    return found[:_MOST_SERIES]


def _arrivals(one: Series, other: Series) -> Moments:
    """Return the moments at which both have their values, but not those between the setting of one and the other."""
    moments = np.union1d(one.moments, other.moments)
    is_both = np.isin(moments, one.moments) & np.isin(moments, other.moments)
    halfway = (np.diff(moments) <= _TOGETHER) & (np.diff(np.isin(moments, one.moments)) != 0) & ~is_both[:-1]
    # In a row of such, they pair off from the first.
    counts = np.arange(len(halfway))
    halfway &= (counts - np.maximum.accumulate(np.where(halfway, -1, counts))) % 2 == 1
    arrivals: Moments = moments[np.append(~halfway, True) & (moments >= max(one.moments[0], other.moments[0]))]
    return arrivals


def _cells_near(trace: Trace, moment: int) -> set[Cell]:
    near = trace.run.around(moment, -_NEARBY, _NEARBY)
    near = near[(trace.owners[near] >= 0) & np.isin(trace.run.kinds[near], (*ACCESSES, Kind.PUSH))]
    return {*map(trace.cell_at, near.tolist())}


def _as_indices(trace: Trace, one: Series, other: Series) -> Placement | None:
    """Return how a pair lies on the board, if the program indexes a table with the two."""
    for table in trace.tables:
        placement = trace.placements[table]
        for site in np.unique(trace.run.records["site"][table.moments]).tolist():
            indices = trace.run.sites[site].indices
            names = [indices[axis] for axis in placement.axes] if len(indices) >= table.rank else []
            if sorted(names) == sorted([one.name, other.name]):
                return Placement((0, 1) if names[0] == one.name else (1, 0), placement.origin, sure=True)
    return None


def _names_near_indices(trace: Trace) -> set[str]:
    """Return the names in indices and in entries, and those assigned to or from one: `nx = x + 1`, `x = nx`."""
    run = trace.run
    pushing = (trace.listing[line - 1] for line in np.unique(run.lines[run.where(Kind.PUSH)]).tolist())
    texts = [*(index for site in run.sites for index in site.indices), *pushing]
    own = {*re.findall(r"[^\W\d]\w*", _SUBSCRIPT.sub("", " ".join(texts)))}
    pairs = []
    for targets, values in _ASSIGNMENT.findall(_SUBSCRIPT.sub("", trace.source)):
        names, parts = (
            [set(re.findall(r"[^\W\d]\w*", each)) for each in side.split(",")] for side in (targets, values)
        )
        if len(names) <= len(parts):  # As against several numbers that are read at once.
            pairs += [one | other for one, other in zip(names, parts, strict=False)]
    return own.union(*(names for names in pairs if names & own))


def _placed(trace: Trace, one: Series, other: Series, start: int, related: set[str]) -> tuple[float, Placement] | None:
    """Return a score for two numbers being a place, and their placement. The cells used near each move show both."""
    moments, indexing = _arrivals(one, other), _as_indices(trace, one, other)
    if indexing:
        return 2, indexing
    if not all(each.variable.name in related for each in (one, other)):
        return None
    gaps = abs(
        other.moments.take(other.moments.searchsorted(one.moments) - np.array([[1], [0]]), mode="clip") - one.moments
    )
    sample = moments[moments > start][:_SAMPLE]
    if gaps.min() > _TOGETHER or not len(sample):
        return None
    pairs = np.stack([one.at(sample), other.at(sample)], axis=1)
    near = [_cells_near(trace, each) for each in sample.tolist()]
    origins = dict.fromkeys(each.origin for each in trace.placements.values())
    ways = [Placement(axes, origin) for origin in origins for axes in ((0, 1), (1, 0))]
    hits = {
        way: sum(tuple(cell) in cells for cell, cells in zip(way.cells_of(pairs).tolist(), near, strict=True))
        for way in ways
    }
    best = max(hits, key=hits.__getitem__, default=None)
    # The last move may well be one off the board.
    share = hits[best] / max(1, len(sample) - 1) if best else 0
    together = float((gaps.min(axis=0) <= _TOGETHER).mean())
    return (min(share, 1) + together / 2, best) if best and share >= _LEAST_HITS else None


def _piece(trace: Trace, pair: tuple[Series, Series], placement: Placement, others: list[Series]) -> Piece:
    moments = _arrivals(*pair)
    moments = moments[max(0, int(moments.searchsorted(trace.run.start)) - 1) :]
    cells = placement.cells_of(np.stack([each.at(moments) for each in pair], axis=1))
    moved = np.append(True, np.diff(cells, axis=0).any(axis=1))
    name = pair[0].variable.name if pair[0].variable == pair[1].variable else f"{pair[0].name}, {pair[1].name}"
    for heading in others:
        if moves := moves_by_heading("\n".join(trace.listing), heading.name, pair[0].name):
            steps = {key: (move[placement.axes[0]], move[placement.axes[1]]) for key, move in moves.items()}
            return Piece(name, moments[moved], cells[moved], placement.origin, heading, steps)
    return Piece(name, moments[moved], cells[moved], placement.origin)


def head_of(trace: Trace, queue: TracedQueue) -> Piece:
    """Return the newest entry of a list as a piece."""
    pushes, placement = trace.run.of_the_last_case(queue.of_kind(Kind.PUSH)), trace.placements[queue]
    return Piece(
        queue.name, pushes, placement.cells_of(entries_of(trace.run.records["value"][pushes])), placement.origin
    )


def is_a_chain(trace: Trace, queue: TracedQueue) -> bool:
    """Say whether each new entry of a list lies beside the one before, as a snake's do."""
    steps = abs(np.diff(head_of(trace, queue).cells, axis=0)).sum(axis=1)
    holders = trace.run.records["holder"][queue.moments[queue.moments >= trace.run.start]]
    return not queue.is_set and len(np.unique(holders)) == 1 and bool((steps == 1).all())


def pieces_in(trace: Trace, turns: Turns) -> list[Piece]:
    series, pieces, taken = lasting_series(trace, turns), list[Piece](), set[str]()
    start = int(turns.starts[0]) if len(turns) else trace.run.start
    related = _names_near_indices(trace)
    moving = {each.name for each in series if each.moments[-1] > start}
    pairs = (pair for pair in combinations(series, 2) if moving & {pair[0].name, pair[1].name})
    found = [(placed, pair) for pair in pairs if (placed := _placed(trace, *pair, start, related))]
    for (_, placement), pair in sorted(found, key=lambda each: (-each[0][0], len(each[1][0].moments))):
        names = {each.name for each in pair}
        if not names & taken and len(pieces) < (_MOST_PIECES if placement.sure else 1):
            taken |= names
            pieces.append(_piece(trace, pair, placement, [each for each in series if each.name not in taken]))
    return pieces
