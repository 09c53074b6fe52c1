"""What the user says of a problem's inputs, beyond what its samples show."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from engine.base.errors import GridError
from engine.base.text import msg
from engine.exercises.setup import Setup
from engine.forms.layout_text import clauses_of, refusal
from engine.forms.rules.kinds import parse_rule
from engine.forms.rules.rule import Rule, Together
from engine.forms.rules.sizes import SideRange

KEPT, LIFTED = "kept", "lifted"


def rule_in(text: str) -> Rule:
    """Return the rule that one clause spells, or several."""
    rules = [parse_rule(clause) for clause in clauses_of(text)]
    if not rules or None in rules:
        raise refusal(text, msg("this is no rule"))
    parts = tuple(part for rule in filter(None, rules) for part in rule.parts)
    return parts[0] if len(parts) == 1 else Together(parts)


def _subject_of(text: str) -> str:
    with suppress(GridError):
        return rule_in(text).subject
    return text


@dataclass(frozen=True)
class Corrections:
    form: str = ""
    """The form as the user typed it. If there is one, no rule is guessed."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """By its clauses, whether a rule is KEPT for sure or LIFTED. One that is not named here stays a guess."""
    sides: str = ""
    """Such as `3..20`, `3..` or `..20`."""
    free: Collection[str] = ()
    """The symbols whose count is not to be guessed."""

    @classmethod
    def of(cls, setup: Setup) -> "Corrections":
        return cls(setup.form, setup.rules, setup.sides)

    def _with_sides(self, new: SideRange) -> "Corrections":
        old = SideRange()
        with suppress(GridError):
            old = rule if isinstance(rule := rule_in(f"sides {self.sides}"), SideRange) else old
        least, most = new.least or old.least, new.most or old.most
        if most and least > most:  # The end that was not touched gives way.
            least = most = new.least or new.most
        return replace(self, sides=f"{least or ''}..{most or ''}")

    def answered(self, rule: Rule, answer: str) -> "Corrections":
        """Return these corrections with one more, which replaces any other on its subject."""
        if isinstance(rule, SideRange):
            return self._with_sides(rule if answer == KEPT else SideRange(least=1))
        others = {text: said for text, said in self.rules.items() if _subject_of(text) != rule.subject}
        return replace(self, rules={**others, str(rule): answer})
