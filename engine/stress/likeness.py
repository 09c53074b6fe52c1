"""What inputs for `compare` are like: what every sample keeps is a rule, until the user lifts it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.base.errors import GridError
from engine.base.progress import checkpoint
from engine.base.text import msg
from engine.forms.form import InputForm
from engine.forms.form_text import parse_form
from engine.forms.legality import check_rules, free_values, has_room
from engine.forms.rules.rule import Rule
from engine.forms.rules.sizes import Power, SideRange, SizeRule
from engine.forms.rules.symbols import Count
from engine.forms.sides import Sides
from engine.grid.board import MAX_SIDE, Board, Sheet
from engine.stress.corrections import KEPT, LIFTED, Corrections, rule_in
from engine.stress.making import Maker
from engine.stress.observers.cells import cell_rules
from engine.stress.observers.fields import field_rules
from engine.stress.observers.samples import Candidate, Samples
from engine.stress.observers.sizes import size_rules
from engine.stress.sample_form import SIDES_UP_TO, form_of, spelled_alike, with_bounds
from engine.stress.sample_patterns import sample_patterns

_POWERS_UP_TO = 16
"""The usual sides would stop at 8."""


def breaks(rule: Rule, form: InputForm, cases: Sequence[Board]) -> bool:
    return (len(cases) > 1 and not rule.allows_several_cases) or not rule.holds_on(cases, form.layout)


def _but(guesses: Sequence[Rule], lifted: Sequence[Rule]) -> list[Rule]:
    """Return the guesses that are not lifted, and that rest on nothing that is."""
    parts = [part for rule in lifted for part in rule.parts]
    return [each for each in guesses if each not in lifted and not any(map(each.rests_on, parts))]


def _upper_bounds(rules: Sequence[Rule]) -> list[Rule]:
    return [rule for rule in rules if isinstance(rule, SideRange) and rule.most]


def _with_room_for_powers(form: InputForm) -> InputForm:
    return form.with_rules([SideRange(most=max(form.sizes.most, _POWERS_UP_TO))])


@dataclass(frozen=True)
class Likeness:
    widest: InputForm
    """The form with every rule lifted."""
    guesses: Sequence[Rule] = ()
    """The rules that the samples keep, and that the user has said nothing of."""
    sure: Sequence[Rule] = ()
    lifted: Sequence[Rule] = ()
    observed: Sequence[Rule] = ()
    """All that the samples keep, likely or not."""
    boards: Sequence[Board] = ()
    sheets: Sequence[Sheet] = ()
    order_unknown: bool = False
    """Whether every sample is square, so that the columns may as well come first."""

    def without(self, guess: Rule | None) -> InputForm:
        """Return the form that keeps every rule but this one, and but the guesses that rest on it."""
        form = self.widest.with_rules([*_but(self.guesses, [guess] if guess else []), *self.sure])
        check_rules(form)
        return replace(form, patterns=sample_patterns(self.boards, free_values(form)))

    @cached_property
    def form(self) -> InputForm:
        return self.without(None)

    @property
    def switches(self) -> list[tuple[Rule, bool]]:
        """Each rule with whether it is in force, but for the range of the sides. A switch does not move its rule."""
        rules = [(rule, rule not in self.lifted) for rule in (*self.guesses, *self.sure, *self.lifted)]
        order = {rule: at for at, rule in enumerate(self.observed)}
        shown = (each for each in rules if not isinstance(each[0], SideRange))
        return sorted(shown, key=lambda each: (order.get(each[0], len(order)), str(each[0])))

    def may_be_too_large(self, cases: Sequence[Board]) -> bool:
        """Say whether an input is larger than every sample, where the user has not said how large boards get."""
        if not self.guesses or _upper_bounds(self.sure):
            return False
        return any(breaks(rule, self.widest, cases) for rule in _upper_bounds(self.observed))

    def broken_by(self, cases: Sequence[Board]) -> list[Rule]:
        """Return the ways in which an input differs from every sample."""
        return [rule for rule in self.observed if breaks(rule, self.widest, cases)]


def _observed(samples: Samples, has_one_case: bool) -> list[Candidate]:
    found: dict[Rule, Candidate] = {}
    for each in (*size_rules(samples, has_one_case), *field_rules(samples), *cell_rules(samples)):
        checkpoint(0)
        if not (each.rule in found and found[each.rule].is_likely) and samples.keep(each.rule):
            found[each.rule] = each
    return list(found.values())


def _has_a_board(form: InputForm) -> bool:
    return bool(form.sizes.lengths()) and has_room(form, Maker(form).shape(MAX_SIDE, MAX_SIDE))


def _makes_way(guess: Rule, sure: Sequence[Rule], widest: InputForm, free: Collection[str]) -> bool:
    """Say whether a guess must make way for what the user has said."""
    said = (*(part for rule in sure for part in rule.parts), *(Count(name, range(1)) for name in free))
    if not {part.subject for part in guess.parts}.isdisjoint(rule.subject for rule in said):
        return True
    if isinstance(guess, SideRange) and any(isinstance(rule, SideRange) and rule.least for rule in sure):
        return True
    return isinstance(guess, SizeRule) and not widest.with_rules([guess, *sure]).sizes.lengths()


def _answered(corrections: Corrections, answer: str, widest: InputForm, observed: Sequence[Rule]) -> list[Rule]:
    """Return the rules that have this answer. One about an item that the form no longer has is left out."""
    known = {str(rule): rule for rule in observed}
    rules = [known.get(text) or rule_in(text) for text, said in corrections.rules.items() if said == answer]
    return [rule for rule in rules if rule.suits(widest.layout)]


def likeness(sheets: Sequence[Sheet], corrections: Corrections = Corrections()) -> Likeness:
    """Return what inputs like these samples are like. With a form in `corrections`, there need be no samples."""
    boards = spelled_alike([board for sheet in sheets for board in sheet.boards])
    form = form_of(sheets, boards) if sheets else InputForm(sides=Sides(most=SIDES_UP_TO))
    if corrections.rules.get(str(Power(2))) == KEPT:
        form = _with_room_for_powers(form)
    form = parse_form(corrections.form, form) if corrections.form else form
    if form.alphabet is None:
        raise GridError(msg("give a sample, or a form that names its cells, such as: rows cols; grid .#"))
    widest = replace(form, lines=with_bounds(form.layout, boards), sides=replace(form.sizes, square=form.square))
    has_one_case = all(len(sheet.boards) == 1 for sheet in sheets)
    candidates = _observed(Samples(widest, boards), has_one_case) if boards else []
    observed = [each.rule for each in candidates]
    sure, lifted = (_answered(corrections, answer, widest, observed) for answer in (KEPT, LIFTED))
    if corrections.form:  # Its own rules get a switch too.
        sure = [*(rule for rule in widest.rules if rule not in (*sure, *lifted)), *sure]
        widest = replace(widest, rules=())
    likely = [each.rule for each in candidates if each.is_likely and not corrections.form]
    if Power(2) in likely:
        widest = _with_room_for_powers(widest)
    sure += [rule_in(f"sides {corrections.sides}")] if corrections.sides else []
    most = widest.with_rules(sure).sizes.most
    likely = [SideRange(least=min(rule.least, most)) if isinstance(rule, SideRange) else rule for rule in likely]
    guesses = [rule for rule in _but(likely, lifted) if not _makes_way(rule, sure, widest, corrections.free)]
    is_square = all(rows == cols for rows, cols in (board.shape for board in boards))
    unknown = not corrections.form and is_square and len(widest.layout.sides) == 2
    boards = [each for each in boards if each.symbols == widest.symbols]
    like = Likeness(widest, guesses, sure, lifted, observed, boards, sheets, unknown)
    if not _has_a_board(like.form):
        raise GridError(msg("no board fits these bounds"))
    return like
