"""What the samples show of the board's size."""

from collections.abc import Iterator

from engine.forms.rules.sizes import OneCase, OneSize, Parity, Power, SideRange, SquareBoard
from engine.stress.observers.samples import Candidate, Samples

_CUT_UP_KINDS = 3


def size_rules(samples: Samples, has_one_case: bool) -> Iterator[Candidate]:
    form, sides = samples.form, [side for board in samples.boards for side in board.shape]
    layout, grid = form.layout, form.layout.grid
    if form.several and has_one_case:
        yield Candidate(OneCase())
    if grid and not layout.sides and not form.notation.brackets and samples.keep(OneSize(*samples.boards[0].shape)):
        yield Candidate(OneSize(*samples.boards[0].shape))
        return
    if grid and (grid.rows or grid.cols):
        return
    if min(sides) > 1:
        yield Candidate(SideRange(least=min(sides)))
    yield Candidate(SideRange(most=max(sides)), is_likely=False)
    if not form.square and max(sides) > 1:
        yield Candidate(SquareBoard())
    # Nearly all the problems that promise more of a side give just one.
    is_one_side = len(layout.sides) < 2 and samples.keep(SquareBoard()) and min(sides) > 2
    is_cut_up = is_one_side and min(sides) > 3 and len(samples.names) <= _CUT_UP_KINDS and not layout.fields
    powers = [rule for rule in (Power(2), Power(3)) if samples.keep(rule)]
    yield from (Candidate(rule, is_cut_up) for rule in powers)
    has_a_parity = is_one_side and layout.sides == ["side"] and not (is_cut_up and powers)
    yield from (Candidate(Parity(word), has_a_parity) for word in ("even", "odd"))
