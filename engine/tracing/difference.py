"""The first difference between a run and its reference, and the words for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.text import Words, joined, msg, printable
from engine.grid.board import Cell
from engine.tracing.last_tables import TableMatch
from engine.tracing.pairing import Ending
from engine.tracing.parting import Parting
from engine.tracing.pieces import Piece, Series
from engine.tracing.records import Kind
from engine.tracing.references import ReferenceRun
from engine.tracing.tables import WRITES, Named, TracedTable
from engine.tracing.trace import Trace, subscripted
from engine.tracing.tracks import Aspect, Course
from engine.tracing.turns import PhaseSource
from engine.tracing.watched import Watched


class DifferingCell(NamedTuple):
    cell: Cell
    """Where it lies on the board."""
    indices: Sequence[int]
    """The program's own indices for it."""
    yours: Any
    expected: Any


@dataclass(frozen=True)
class Difference:
    moment: int
    turn: int | None
    """Counted from 1."""
    source: PhaseSource | None
    """The lines that are named. None where no line is to blame."""
    name: str
    """The user's name for the table, the place or the number that differs."""
    shown: Named | None
    cells: Sequence[DifferingCell]
    title: Words
    detail: Words
    written_on: int | None = None
    """The line that last wrote the first of the cells."""

    @property
    def summary(self) -> Words:
        if not (source := self.source):
            return self.title
        lines = source._replace(function="").title
        where = joined(source.title, lines, separator=", ") if source.function else lines
        if self.turn is None:
            return msg("The first difference is in {where}.", where=where)
        return msg("The first difference is in {where}, in turn {turn}.", where=where, turn=self.turn)


def _sentences(*parts: Words) -> Words:
    return joined(*filter(None, parts))


def _where(mask: NDArray[np.bool_]) -> list[Cell]:
    return [(row, col) for row, col in np.argwhere(mask).tolist()]


def _written(value: object) -> str:
    is_a_symbol = isinstance(value, str) and not value.startswith(("[", "(", "'"))
    return printable(f"'{value}'" if is_a_symbol else str(value))


def _others(count: int) -> Words:
    return msg("{n:,} more {n:cell differs|cells differ}.", n=count) if count > 0 else ""


def in_last_tables(yours: Watched, match: TableMatch, first: Cell) -> Difference:
    trace, moment = yours.trace, int(match.last_writes[first])
    wrong = [first, *(cell for cell in _where(match.wrong) if cell != first)]
    cells = [
        DifferingCell(
            cell,
            trace.indices_of(match.table, cell, match.layer),
            int(match.numbers[cell]),
            int(match.expected[cell]) if match.known[cell] else None,
        )
        for cell in wrong
    ]
    own, name = cells[0], subscripted(match.table.name, cells[0].indices)
    if own.expected is None:
        told = msg("{cell} ends as {yours}, and the reference never writes it.", cell=name, yours=own.yours)
    else:
        told = msg(
            "{cell} ends as {yours}, where the reference has {expected}.",
            cell=name,
            yours=own.yours,
            expected=own.expected,
        )
    shift = msg("Your table counts from another number, which is allowed for.") if match.offset else ""
    detail = _sentences(told, _others(len(cells) - 1), shift)
    if moment < 0:
        title = msg("Your run never works out {cell}.", cell=name)
        return Difference(len(trace.run), None, None, match.table.name, match.table, cells, title, detail)
    line, phase = int(trace.run.lines[moment]), yours.turns.phase_at(moment)
    turn = None if phase is None else int(yours.turns.phase_turns[phase]) + 1
    title = msg("Line {line} is the first to leave a cell wrong.", line=line)
    return Difference(
        moment, turn, PhaseSource("", line, line), match.table.name, match.table, cells, title, detail, line
    )


def _of_cells(trace: Trace, parting: Parting, reference: ReferenceRun, moment: int) -> list[DifferingCell]:
    pair, owner = parting.pair, parting.pair.yours.source
    assert isinstance(owner, Named)
    own, other = pair.yours.cells_at(moment), pair.theirs.cells_at(parting.their_moment)
    values = pair.yours.plain_cells(trace, moment)
    expected = reference.plain_cells(pair.theirs, parting.their_moment)
    cells = _where(own != other)
    return [DifferingCell(cell, trace.indices_of(owner, cell), values[cell], expected[cell]) for cell in cells]


def _told_of_cell(parting: Parting, name: str, first: DifferingCell) -> Words:
    pair, cell = parting.pair, subscripted(name, first.indices)
    if not isinstance(pair.yours.source, TracedTable):
        place = str(tuple(first.indices))
        if first.yours:
            return msg("{name} holds {place}, and the reference does not.", name=name, place=place)
        return msg("{name} lacks {place}, which the reference has.", name=name, place=place)
    yours, right = _written(first.yours), _written(first.expected)
    if pair.yours.aspect is Aspect.CELLS:
        return msg(
            "{cell} is {yours}, where the reference has {expected}, in its own codes.",
            cell=cell,
            yours=yours,
            expected=right,
        )
    return msg("{cell} is {yours}, where the reference has {expected}.", cell=cell, yours=yours, expected=right)


def _last_write(trace: Trace, table: TracedTable, cell: Cell, moment: int) -> int:
    """Return the moment at which a cell got its value, in the object that is the table at this one; or −1."""
    writes = table.history(moment)
    writes = writes[np.isin(trace.run.kinds[writes], (*WRITES, Kind.CHANGE))]
    return int(writes[(trace.placements[table].cells_of(table.indices(writes)) == cell).all(axis=1)].max(initial=-1))


def _of_place(piece: Piece, own: list[int], other: list[int]) -> tuple[list[DifferingCell], Words]:
    """Return the cell and the sentence for a piece that is on one cell of the board, and the reference's on another."""
    place, right = (np.add(each, piece.origin).tolist() for each in (own, other))
    told = msg(
        "{name} is at {yours}, where the reference is at {expected}.",
        name=piece.name,
        yours=str(tuple(place)),
        expected=str(tuple(right)),
    )
    return [DifferingCell((own[0], own[1]), place, place, right)], told


def at_the_start(yours: Watched, theirs: Course) -> Difference | None:
    """Return the difference of two pieces that set out from different cells of the board."""
    trace, start = yours.trace, int(yours.turns.starts[0]) - 1
    places = [each.cells_at(int(each.moments[0])).tolist() for each in theirs.tracks if each.aspect is Aspect.PLACE]
    own = [(each, cell) for each in yours.pieces for cell in each.trail(start, 1).tolist()]
    if not trace.board or len(own) != 1 or len(places) != 1 or own[0][1] == places[0] or not places[0]:
        return None
    piece, cell = own[0]
    line = int(trace.run.lines[piece.moments[piece.moments <= start][-1]])
    title, (cells, told) = msg("The runs differ before the first turn."), _of_place(piece, cell, places[0])
    return Difference(start, None, PhaseSource("", line, line), piece.name, None, cells, title, told, line)


def in_turns(yours: Watched, parting: Parting, reference: ReferenceRun) -> Difference:
    trace, turns, pair, phase = yours.trace, yours.turns, parting.pair, parting.phase
    owner, moment = pair.yours.source, int(turns.ends[-1] if parting.is_at_the_end else turns.phase_ends[phase])
    assert isinstance(owner, Named | Piece | Series)
    own, other = pair.yours.cells_at(moment).tolist(), pair.theirs.cells_at(parting.their_moment).tolist()
    cells, line = list[DifferingCell](), None
    if isinstance(owner, Piece):
        cells, told = _of_place(owner, own, other)
    elif isinstance(owner, Series):
        told = msg("{cell} is {yours}, where the reference has {expected}.", cell=owner.name, yours=own, expected=other)
    else:
        cells = _of_cells(trace, parting, reference, moment)
        told = _sentences(_told_of_cell(parting, owner.name, cells[0]), _others(len(cells) - 1)) if cells else ""
    shown = owner if isinstance(owner, Named) else None
    turn, source = int(turns.phase_turns[phase]) + 1, parting.source
    if parting.is_at_the_end:
        title = msg("Your run ends in turn {turn}, and the reference goes on.", turn=turn)
        return Difference(moment, turn, source, owner.name, shown, cells, title, told)
    before = pair.yours.states[int(pair.yours.index_at(int(turns.phase_starts[phase]) - 1))]
    has_agreed = phase > turns.phases_of(turn - 1).start and before in pair.theirs.states
    agreed: Words = msg("They agree after {phase}.", phase=turns.source_of(phase - 1).title) if has_agreed else ""
    if isinstance(owner, TracedTable) and cells:
        written = _last_write(trace, owner, cells[0].cell, moment)
        earlier = turns.phase_at(written) if written >= turns.starts[turn - 1] else None
        if (
            source
            and earlier is not None
            and owner.holder_at(moment) != owner.holder_at(int(turns.phase_starts[phase]) - 1)
        ):
            source, agreed = turns.source_of(earlier), ""  # This phase only puts a new board in the old one's place.
        line = int(trace.run.lines[written]) if earlier is not None and turns.source_of(earlier) == source else None
        wrote: Words = msg("Line {line} wrote it last.", line=line) if line else msg("No line of this phase wrote it.")
        told = _sentences(
            _told_of_cell(parting, owner.name, cells[0]), wrote if source else "", _others(len(cells) - 1)
        )
    if isinstance(owner, Series):
        title = msg("The boards agree, but {name} differs in turn {turn}.", name=owner.name, turn=turn)
        return Difference(moment, turn, None, owner.name, shown, cells, title, told)
    if not source:
        title = msg("The reference has ended, and your run goes on in turn {turn}.", turn=turn)
        return Difference(moment, turn, None, owner.name, shown, cells, title, told)
    stopped = msg("The reference changes no more.") if pair.ending is Ending.GOES_ON else ""
    title = msg("The runs part in turn {turn}, in {phase}.", turn=turn, phase=source.title)
    return Difference(moment, turn, source, owner.name, shown, cells, title, _sentences(agreed, stopped, told), line)
