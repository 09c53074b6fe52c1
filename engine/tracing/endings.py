"""Find the lines that end a run too early or too late. No cell is written wrongly then, so none may be found."""

import re
from itertools import pairwise

import numpy as np

from engine.tracing.pairing import Pair
from engine.tracing.pieces import Piece
from engine.tracing.records import Kind
from engine.tracing.turns import PhaseSource, Turns

_MOST_SETS, _MOST_OF_A_TURN = 40, 0.7
_EXIT = re.compile(r"\b(?:break|return|exit)\b")


def _cells_tried(turns: Turns, piece: Piece) -> list[tuple[int, list[int]]]:
    """Return the neighbours of a piece that the last turn's own statements work out, each with its moment."""
    trace, blocks, moments = turns.trace, turns.trace.blocks, np.arange(turns.starts[-1], turns.ends[-1] + 1)
    is_own = blocks.calls[blocks.innermost[moments]] == blocks.calls[turns.owners[-1]]
    sets = moments[is_own & (trace.run.kinds[moments] == Kind.SET)][:_MOST_SETS].tolist()
    numbers = [(at, int(each)) for at in sets for each in re.findall(r"-?\b\d{1,9}\b", trace.text_at(at))]
    pairs = [(at, [row, col]) for (before, row), (at, col) in pairwise(numbers) if at - before <= 1]
    return [(at, cell) for at, cell in pairs if abs(piece.cells[-1] + piece.origin - cell).sum() == 1]


def _wrong_attempt(turns: Turns, piece: Piece, wanted: list[int]) -> int | None:
    """Return the last turn's phase that works out a wrong next cell or, if that cell is right, the last to read."""
    tried, reads = _cells_tried(turns, piece), turns.trace.run.where(Kind.READ)
    if wanted not in [cell for _, cell in tried]:
        return turns.phase_at(tried[0][0]) if tried else None
    own = reads[(reads >= turns.starts[-1]) & (reads <= turns.ends[-1])]
    return turns.phase_at(int(own[-1])) if len(own) else None


def what_ends_it(pair: Pair, turns: Turns, their_moment: int, their_turns: int) -> PhaseSource | None:
    """Return the loop's header if it has no other way out, or else the phase that is most of its last turn."""
    phases, main, piece = turns.phases_of(len(turns) - 1), turns.source, pair.yours.source
    if not (turns.is_tested_by_a_call or _EXIT.search(turns.text_of(main))):
        return None if main.function or len(turns) == their_turns else main._replace(last=main.first)
    lengths = turns.phase_ends[phases] - turns.phase_starts[phases] + 1
    phase = phases[int(lengths.argmax())] if lengths.max() >= _MOST_OF_A_TURN * lengths.sum() else None
    if phase is None and isinstance(piece, Piece):
        phase = _wrong_attempt(turns, piece, (pair.theirs.cells_at(their_moment) + piece.origin).tolist())
    return None if phase is None else turns.source_of(phase)


def holds_the_way_out(turns: Turns, source: PhaseSource) -> bool:
    """Say whether a phase also decides when the loop ends."""
    return turns.is_tested_by_a_call or bool(not source.function and _EXIT.search(turns.text_of(source)))
