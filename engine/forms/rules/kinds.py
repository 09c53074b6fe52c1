"""Every kind of rule, and reading one from its clause."""

import re
from collections.abc import Mapping, Sequence

from engine.base.text import msg
from engine.forms.layout_text import refusal
from engine.forms.rules.arrangements import Fallen, Joined, Numbered, OneRegion, Sorted, Symmetric
from engine.forms.rules.cell_places import Along, Border, Centre, Diagonal, Fixed
from engine.forms.rules.numbers import AtMost, LengthOf, Rising, Within
from engine.forms.rules.places import AlsoOnBoard, Distinct, Thick, Under
from engine.forms.rules.rule import Rule, Together
from engine.forms.rules.sizes import OneCase, OneSize, Parity, Power, SideRange, SquareBoard
from engine.forms.rules.symbols import Codes, Count, NotOnly, OneBlock, Present
from engine.grid.board import MAX_SIDE, Cell

KINDS: tuple[type[Rule], ...] = (
    *(SideRange, SquareBoard, Parity, Power, OneSize, OneCase, Within, Rising),
    *(Codes, Numbered, Border, Diagonal, Fixed, Centre, Along, OneBlock, Count, NotOnly, Present),
    *(AlsoOnBoard, Thick, Distinct, AtMost, LengthOf, Under),
    *(Fallen, Joined, OneRegion, Symmetric, Sorted),
)
"""Every kind of rule, in the order in which they are kept."""


def in_order(
    rules: Sequence[Rule], counts: Mapping[str, int | range], border: str, fixed: Mapping[Cell, str]
) -> tuple[Rule, ...]:
    """Return a form's rules, with those that its arguments give, in the order in which they are kept."""
    given = [
        *rules,
        *([Border(border)] if border else []),
        *(Fixed(name, *cell) for cell, name in fixed.items()),
        *(Count(name, range(n, n + 1) if isinstance(n, int) else n) for name, n in counts.items()),
    ]
    return tuple(sorted({rule.subject: rule for rule in given}.values(), key=lambda rule: KINDS.index(type(rule))))


def parse_rule(clause: str) -> Rule | None:
    """Return the rule that a clause spells, or None if it is not meant as one."""
    first, *rest = clause.split()
    if first == "count" and len(rest) > 1 and all("=" in word for word in rest):
        counts = (parse_rule(f"count {word}") for word in rest if not word.endswith("=any"))
        return Together(tuple(filter(None, counts)))
    for kind in KINDS:
        if match := re.fullmatch(kind.pattern, clause):
            try:
                return kind.parsed(*match.groups())
            except ValueError:
                if kind not in (SideRange, Count):
                    raise refusal(clause, msg("a range runs from its least to its greatest")) from None
    if first == "sides":
        raise refusal(clause, msg("sides are written like 2..10, from 1 to {most}", most=MAX_SIDE))
    if first == "count" and len(rest) == 1 and "=" in rest[0]:
        if rest[0].endswith("=any"):
            return Together(())
        raise refusal(clause, msg("a count is written like S=1, S=2..10 or S=any"))
    return None
