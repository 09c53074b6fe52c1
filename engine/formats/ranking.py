"""Read a text: clean it, read it by each proposed form, and take the best reading or tell the likeliest fault."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.base.errors import GridError
from engine.base.text import msg
from engine.formats.divided_text import reading_of
from engine.formats.doubts import explained, with_doubts
from engine.formats.parsing.lines import DecodedText
from engine.formats.parsing.passages import Passage, passages_of
from engine.formats.proposals import Ground, Proposal, may_infer, plain, ranks
from engine.formats.reading_choice import AmbiguousError, Hints, Reading, is_bare
from engine.forms.layout import BARE
from engine.grid.board import Notation
from engine.model.suitability import suits

_OVERRULED = 1000
"""This is taken off a form's misfits once its fault has overruled a reading, so that the user is told that fault."""


class _Fit(NamedTuple):
    proposal: Proposal
    reading: Reading

    @property
    def notation(self) -> Notation:
        return self.reading.sheet.notation or Notation()

    @property
    def is_unusual(self) -> bool:
        """Whether it is inferred, or has cases with neither a count nor blank lines between them."""
        return self.proposal.ground is Ground.INFERRED or self.notation.case_gap == 0


class _Fault(NamedTuple):
    proposal: Proposal
    error: GridError


def best_reading(page: DecodedText, hints: Hints) -> Reading:
    """Return what the text most likely means, or raise AmbiguousError if the user must say."""
    is_stated = hints.form is not None and hints.form.layout != BARE
    if hints.form and not is_stated:
        hints = replace(hints, header=hints.form.counted)
    passages, faults = passages_of(page.lines, keep_pipes=is_stated), list[_Fault]()
    for rank in ranks(passages, hints):
        fits, failed = _read_by(rank, passages, page.notation, hints)
        faults += failed
        if not fits:
            continue
        best = _best(fits, hints)
        objections = [each for each in faults if each.proposal.overrules([fit.reading for fit in best])]
        for proposal, error in objections:
            faults.append(_Fault(replace(proposal, misfits=proposal.misfits - _OVERRULED), error))
        if objections:
            continue
        if len(best) > 1:
            raise AmbiguousError([fit.reading for fit in _contenders(fits)], best[0].reading.spans[0].line)
        ((proposal, reading),) = best
        if is_bare(reading):
            reading = replace(reading, doubt=next((each.error for each in failed if each.proposal.likely), None))
        return with_doubts(reading, proposal.ground, passages[0], hints, [fit.reading for fit in fits])
    raise _likeliest(faults, passages, hints)


def _likeliest(faults: Sequence[_Fault], passages: Sequence[Passage], hints: Hints) -> GridError:
    proposal, error = min(faults, key=lambda fault: fault.proposal.misfits)
    if proposal.ground is not Ground.PLAIN:
        return error.detached()
    return _swapped_sides(passages, hints) or explained(error.detached(), passages[0], may_infer(passages[0], hints))


def _read_by(
    proposals: Iterable[Proposal], passages: Sequence[Passage], stored: Notation, hints: Hints
) -> tuple[list[_Fit], list[_Fault]]:
    fits, faults = [], []
    for proposal in proposals:
        try:
            divisions = [proposal.divide(passage) for passage in passages]
            fits.append(_Fit(proposal, reading_of(passages, divisions, stored, proposal.label, hints)))
        except GridError as error:
            faults.append(_Fault(proposal, error.detached()))
    return fits, faults


def _contenders(fits: list[_Fit]) -> list[_Fit]:
    """Return the readings to choose among. Unusual ones are dropped if a usual one has a header or one column."""
    usual = [fit for fit in fits if not fit.is_unusual]
    may_be_counted = any(fit.notation.counted for fit in fits if fit.proposal.ground is Ground.INFERRED)
    is_plain = (fit.notation.layout or (fit.notation.counted and not may_be_counted) for fit in usual)
    return usual if any(is_plain) or any(fit.reading.is_a_column for fit in usual) else fits


def _best(fits: list[_Fit], hints: Hints) -> list[_Fit]:
    """Narrow the readings by the user's flag, then by the problem, and then by what is usual."""
    left = fits = _contenders(fits)
    if hints.pick is not None and fits[0].proposal.ground is not Ground.STATED:
        if not 1 <= hints.pick <= len(fits):
            raise GridError(msg("there is no reading {pick}: this text has {n}", pick=hints.pick, n=len(fits)))
        return [fits[hints.pick - 1]]
    if len(fits) > 1 and hints.problem:
        suited, own = [fit for fit in fits if suits(hints.problem, fit.reading.sheet)], hints.notation
        left = suited or fits
        if suited or not hints.presumed:
            left = [
                fit for fit in left if (fit.notation.layout, fit.notation.counted) == (own.layout, own.counted)
            ] or left
        if len(left) == 1 and hints.presumed and left[0].proposal.ground is Ground.PLAIN:
            return [left[0]._replace(reading=left[0].reading.assumed())]
    if len(left) == 2 and is_bare(left[0].reading) != is_bare(left[1].reading):
        bare, headed = left if is_bare(left[0].reading) else reversed(left)
        if bare.reading.spans[0].separator in (",", ";"):  # Spreadsheets write no sizes.
            return [bare]
        if bare.reading.is_a_column:  # A lone column that begins with its own length is the rarer thing.
            return [headed._replace(reading=headed.reading.assumed())]
        if headed.proposal.ground is Ground.INFERRED and len(headed.reading.spans) == len(bare.reading.spans):
            return [headed]  # Three numbers or more that give the size of all below them are seldom a row.
    if len(left) == 2 and all(fit.notation.counted for fit in left) and not left[0].notation.layout:
        return [fit for fit in left if fit.proposal.ground is Ground.INFERRED] or left  # A header, not a row.
    return left


def _swapped_sides(passages: Sequence[Passage], hints: Hints) -> GridError | None:
    """Return the fault of a header that would fit, if the problem gave its sides the other way round."""
    if hints.problem is None or hints.presumed or hints.columns_first is not None:
        return None
    fits, _ = _read_by(plain(passages[0], hints, not hints.gives_columns_first), passages, Notation(), hints)
    for header in filter(None, (fit.reading.spans[0].header for fit in fits)):
        if hints.gives_columns_first:
            return header.error(msg("the sides are swapped: this problem gives the number of columns first"))
        return header.error(msg("the sides are swapped: this problem gives the number of rows first"))
    return None
