"""Say why a simulation cannot take a board, before it runs."""

from itertools import pairwise
from typing import Any

from engine.base.text import Words, joined, msg, quoted
from engine.forms.field_paths import items_by_path, values_at
from engine.forms.form import InputForm
from engine.forms.layout_items import Datum, Number, Word
from engine.forms.rules.rule import RuleCase
from engine.grid.board import Board
from engine.model.field_names import field_title
from engine.simulation.simulation import Simulation


def _of_entry(index: int, reason: Words) -> Words:
    return msg("Entry {n}: {reason}", n=index + 1, reason=reason)


def _in_its_entry(reason: Words, values: list[Any], value: object) -> Words:
    """Say which entry of a list holds a value, if there are several."""
    return _of_entry(values.index(value), reason) if len(values) > 1 else reason


def _number_refusal(item: Number, values: list[int], allowed: range) -> Words | None:
    name = field_title(item.name)
    if (value := next((each for each in values if each not in allowed), None)) is not None:
        low, high = allowed.start, allowed.stop - 1
        reason = msg("“{name}” must be from {low} to {high}, not {value}.", name=name, low=low, high=high, value=value)
        return _in_its_entry(reason, values, value)
    if item.rising and any(one >= other for one, other in pairwise(values)):
        return msg("“{name}” must rise from each entry to the next.", name=name)
    return None


def _word_refusal(item: Word, values: list[str]) -> Words | None:
    name = field_title(item.name)
    for value in values:
        if item.choices and value not in item.choices:
            names = ", ".join(item.choices)
            reason = msg("{name} must be one of {names}, not {value}", name=name, names=names, value=quoted(value))
            return _in_its_entry(reason, values, value)
        if item.letters and not item.shortest <= len(value) <= item.longest:
            return msg("“{name}” must have {low} to {high} letters.", name=name, low=item.shortest, high=item.longest)
    return None


def _item_refusal(simulation: Simulation, item: Datum, values: list[Any], board: Board) -> Words | None:
    if isinstance(item, Number):
        is_bounded = item.name in simulation.bounds or item.high is not None
        allowed = simulation.bounds.get(item.name) or item.allowed(board.shape, board.fields)
        return _number_refusal(item, values, allowed) if is_bounded else None
    return _word_refusal(item, values) if isinstance(item, Word) else None


def refusal_of(simulation: Simulation, form: InputForm, board: Board) -> Words | None:
    """Return why the board cannot be run, or None. A list may be shorter than its form allows, but not longer."""
    layout = form.layout
    for repeat in (each for each in layout.lists if not each.paints and layout.count_of(each).high is not None):
        most = layout.count_of(repeat).allowed(board.shape, board.fields).stop - 1
        if len(board.fields[repeat.name]) > most:
            return msg("“{name}” may have at most {most} entries.", name=field_title(repeat.name), most=most)
    for path, item in items_by_path(layout).items():
        is_given = path.partition(".")[0] in board.fields
        if is_given and (reason := _item_refusal(simulation, item, values_at(layout, board.fields, path), board)):
            return reason
    for rule in form.rules:
        if str(rule).startswith(tuple(simulation.needs)) and not rule.holds_on([board], layout):
            reason, entry = rule.sentence(layout), rule.breaking_entry(RuleCase(board, layout))
            reason = reason if entry is None else _of_entry(entry, reason)
            return joined(msg("This board breaks a rule of the problem:"), reason)
    return simulation.refusal(board) if simulation.refusal else None
