"""The marks that show what a run's tables, lists and pieces hold at a moment."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.base.text import msg
from engine.grid.board import Board, Box
from engine.model.marks import NO_BAND, Badges, Field, Glyph, Labels, Mark, Mask, Role, Route, Token, heat_bands
from engine.tracing.pieces import Piece, is_a_chain
from engine.tracing.records import Kind, Tag
from engine.tracing.tables import Named, Numbers, TracedQueue, TracedTable, Values
from engine.tracing.trace import spelled
from engine.tracing.tracks import Aspect
from engine.tracing.watched import Watched

_HUGE = 10**6
"""A value this large that a table is made with stands for infinity, and is left blank."""
_MOST_BADGES, _TRAIL = 900, 12


def _in_brief(text: str) -> str:
    """Return a list or a record as it fits a cell: a line for each record, with no brackets and no names."""
    lines = re.sub(r"[)\]], [(\[]", "\n", re.sub(r"\w+=", "", text))
    brief = re.sub(r"[][()',]", "", lines)
    return brief if re.search(r"[^0\s]", re.sub("[Ff]alse", "", brief)) or text.startswith("[") else ""


class StateMarks:
    def __init__(self, watched: Watched) -> None:
        self._watched, self._trace = watched, watched.trace
        self._shape = watched.trace.backdrop.shape
        worked = {table: table.cell_moments[self._trace.worked_on(table)] for table in self._trace.tables}
        self._worked = {table: table.keys_of(moments) for table, moments in worked.items()}
        self._scales = {table: self._scale_of(table.values(moments)) for table, moments in worked.items()}

    def _scale_of(self, written: Values) -> tuple[int, int]:
        """Return the least and the greatest number that is ever written, so that a colour keeps its meaning."""
        numbers, numeric = written.as_numbers()
        usual = numbers[numeric & (abs(numbers) < 2**40)]
        return (int(usual.min()), int(usual.max())) if len(usual) else (0, 0)

    @cached_property
    def main(self) -> Named | None:
        """The table that is a simulation's state, or else the one that is worked on most."""
        course = self._watched.course
        tracks = sorted(course.tracks if course else (), key=lambda each: each.aspect is not Aspect.AMOUNTS)
        states = (each.source for each in tracks if isinstance(each.source, TracedTable))
        return next(states, None) or next(iter(self._trace.named), None)

    def _changed(self, table: TracedTable, layer: int, moment: int, since: int) -> NDArray[np.bool_]:
        now, before = self._trace.values_at(table, moment, layer), self._trace.values_at(table, since, layer)
        changed: NDArray[np.bool_] = now.known & before.known & ((now.tags != before.tags) | (now.bits != before.bits))
        return changed

    @cached_property
    def _boards(self) -> set[TracedTable]:
        """The tables that begin as the board's own numbers, and so are drawn in its place."""
        board, turns = self._trace.board, self._watched.turns
        if not board or board.symbols or not len(turns):
            return set()
        first = {
            each: self._trace.values_at(each, int(turns.starts[0])).as_numbers()
            for each in self._trace.tables
            if each.rank == 2
        }
        return {
            each
            for each, (numbers, numeric) in first.items()
            if numeric.all() and numbers.any() and (numbers == board.cells).mean() > 0.7
        }

    def _as_a_board(self, table: TracedTable, layer: int, moment: int) -> Board | None:
        """Return a table that is the board itself, with its present numbers or letters."""
        values, symbols = self._trace.values_at(table, moment, layer), self._trace.backdrop.symbols
        numbers, numeric = values.as_numbers()
        if table in self._boards:
            return Board(numbers.astype(np.int32)) if numeric.all() and abs(numbers).max() < 2**31 else None
        if not (self._trace.board and len(symbols) > 2 and table.holds_text and values.known.all()):
            return None
        codes, which = np.unique(np.where(values.tags == Tag.TEXT, values.bits, 0), return_inverse=True)
        letters = [chr(code) if ord(" ") < code < 127 else "." for code in codes.tolist()]
        symbols = "".join(dict.fromkeys([*symbols, *letters]))
        return Board(np.array([*map(symbols.index, letters)], np.uint8)[which].reshape(self._shape), symbols)

    def _texts(self, values: Values, numeric: NDArray[np.bool_], worked: NDArray[np.bool_]) -> dict[Box, str]:
        board, texts = self._trace.backdrop, {}
        for row, col in np.argwhere(values.known & ~numeric & (values.tags != Tag.NOTHING)).tolist():
            tag = int(values.tags[row, col])
            text = spelled(tag, int(values.bits[row, col]), self._trace.run.texts)
            text = _in_brief(text) if tag == Tag.LONG else text.strip("'")
            # The colours of a two-colour board speak for themselves, but a muted board's letters are not drawn.
            plain = "inf", "-inf", board.spell(int(board.cells[row, col])) * board.two_colour
            if text and (worked[row, col] or text not in plain):
                texts[Box.at(row, col)] = text
            if len(texts) == _MOST_BADGES:
                break
        return texts

    def _table_marks(self, table: TracedTable, layer: int, moment: int, since: int | None) -> Iterator[Mark]:
        values, placement = self._trace.values_at(table, moment, layer), self._trace.placements[table]
        worked = placement.on_board(table.latest(moment, self._worked[table]), self._shape, -1)[layer] >= 0
        (numbers, numeric), (low, high) = values.as_numbers(), self._scales[table]
        is_truth = (values.tags[values.known] == Tag.TRUTH).all()
        if since is not None:
            yield Mask.of_changes(self._changed(table, layer, moment, since))
        elif is_truth:
            yield Mask(
                values.known & (numbers != 0), Role.ANSWER, Glyph.FILL, label=msg("{name} is true", name=table.name)
            )
        elif numeric.any():
            bands = np.where(worked & numeric, heat_bands(numbers.clip(low, high), low, high), NO_BAND)
            yield Field(bands.astype(np.uint8), low, high, True, msg("written to {name}", name=table.name), Glyph.WAVE)
        written = numeric & (numbers != 0 if is_truth else (worked | (abs(numbers) < _HUGE)) & (abs(numbers) < 2**60))
        yield Labels(np.where(written, numbers, 0), known=written, label=table.name if written.any() else "")
        if texts := self._texts(values, numeric, worked):
            yield Badges(texts, Role.ANSWER, table.name)

    def _entries(self, queue: TracedQueue, moment: int) -> tuple[Numbers, Numbers]:
        entries, times = queue.at(moment)
        cells = self._trace.placements[queue].cells_of(entries)
        inside = self._trace.are_on_board(cells)
        return cells[inside], times[inside]

    def waiting_in(self, queue: TracedQueue, moment: int) -> Numbers:
        """Return how many times a queue holds each cell of the board."""
        (cells, times), counts = self._entries(queue, moment), np.zeros(self._shape, np.int64)
        np.add.at(counts, tuple(cells.T), times)
        return counts

    @cached_property
    def _chains(self) -> set[TracedQueue]:
        """The lists in which each new entry lies beside the one before, as a snake's do."""
        is_a_search = self._watched.turns.has_free_order
        return {each for each in self._trace.queues if not is_a_search and is_a_chain(self._trace, each)}

    def _list_marks(self, queue: TracedQueue, moment: int, chosen: bool) -> Iterator[Mark]:
        counts, label = self.waiting_in(queue, moment), msg("in {name}", name=queue.name)
        cells, head = self._entries(queue, moment)[0], msg("head of {name}", name=queue.name)
        if queue.is_set:
            yield Mask(counts > 0, Role.ANSWER if chosen else Role.ACTION, Glyph.FILL, label=label)
        elif queue in self._chains:
            yield Mask(counts > 0, Role.ACTION, Glyph.FILL, label=label)
            yield from [Route(cells, Role.ACTION)] if len(cells) > 1 else []
            yield from (Token((row, col), None, Role.ACTION, head) for row, col in cells[-1:].tolist())
        else:
            number = [each for each in self._trace.queues if not each.is_set].index(queue)
            role = (Role.ACTION, Role.FOCUS, Role.ANSWER)[number % 3]
            yield Mask(counts > 0, role, Glyph.DOT, label=label)
            yield from (Token((row, col), None, role, head) for row, col in cells[:1].tolist())
            yield from [Labels(counts, known=counts > 0, label=msg("how many times"))] if chosen else []

    def _trail_of(self, piece: Piece, moment: int) -> Numbers:
        """Return a piece's last cells or, in a recursion, those at which the open calls began."""
        if len(self._watched.turns):
            return piece.trail(moment, _TRAIL)
        blocks = self._trace.blocks
        calls = np.array(blocks.open_calls(int(blocks.innermost[moment]), _TRAIL)[::-1], np.intp)
        entries = blocks.entries[calls[np.isin(calls, blocks.recursive)]]
        arrivals = piece.moments.searchsorted(np.minimum(entries, moment), "right")
        trail: Numbers = piece.cells[arrivals[arrivals > 0] - 1]
        return trail

    def _piece_marks(self, moment: int) -> Iterator[Mark]:
        for piece in self._watched.pieces:
            trail = self._trail_of(piece, moment)
            if len(kept := trail[self._trace.are_on_board(trail)]) > 1:
                kept = kept[np.append(True, np.diff(kept, axis=0).any(axis=1))]
                yield from [Route(kept, Role.FOCUS, msg("its trail"))] if len(kept) > 1 else []
            for row, col in trail[-1:].tolist():
                if self._trace.is_on_board((row, col)):
                    yield Token((row, col), piece.facing(moment), Role.FOCUS, piece.name)

    def _is_of_interest(self, queue: TracedQueue, moment: int, since: int | None) -> bool:
        """Say whether to draw a list that was not chosen.

        One that never changes is input. One that is no part of a simulation's state shows only as it changes.
        """
        course, changes = self._watched.course, queue.changes[0]
        if since is None or not course:
            return bool(queue.moments[-1] > self._trace.first_read)
        first, last = changes.searchsorted([since, moment], "right")
        is_state = queue in self._chains or any(each.source is queue for each in course.tracks)
        births = queue.of_kind(Kind.NEW_QUEUE).searchsorted([since, moment], "right")
        is_a_temporary = births[1] - births[0] > 2
        return is_state or (last > first and not is_a_temporary and len(queue.at(moment)[1]) > 0)

    def at(
        self, shown: Named | None, layer: int, moment: int, since: int | None, alone: bool = False
    ) -> tuple[Board | None, list[Mark]]:
        """Return the board that stands in for the input, if any, and the marks.

        With `since`, what has changed after that moment is marked. Otherwise all that was ever written is.
        """
        trace, board, marks = self._trace, None, list[Mark]()
        if isinstance(shown, TracedTable):
            if since is not None and (board := self._as_a_board(shown, layer, moment)):
                marks.append(Mask.of_changes(self._changed(shown, layer, moment, since)))
                marks += [] if board.symbols else [Labels(board.cells, known=np.ones(board.shape, bool))]
            else:
                marks += self._table_marks(shown, layer, moment, since)
        for queue in trace.queues:
            if queue is shown or (not alone and self._is_of_interest(queue, moment, since)):
                marks += self._list_marks(queue, moment, queue is shown)
        return board, [*marks, *self._piece_marks(moment)]
