"""A whole form as one line: a layout's words, with the cells, the sizes and the rules among them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from engine.base.errors import GridError
from engine.base.text import msg
from engine.forms.form import InputForm
from engine.forms.layout_text import clauses_of, layout_of_clauses, refusal
from engine.forms.ranges import RANGE, range_of
from engine.forms.rules.rule import Rule
from engine.forms.sides import Sides
from engine.grid.board import MAX_SYMBOLS

_SEPARATORS = {"spaced": " ", "unspaced": "", "commas": ",", "tabs": "\t"}
_CELLS_ARE_ONE_WORD = msg("the cells are one word, like .#SE or 0..9")


def parse_form(text: str, usual: InputForm = InputForm()) -> InputForm:
    """Return the form that a line spells. If it leaves out the cells or the sides, those are as in `usual`."""
    from engine.forms.rules.kinds import parse_rule  # The window's start need not wait for every kind.

    form, layout, rules = replace(usual, counted=False, rules=()), list[str](), list[Rule]()
    for clause in clauses_of(text):
        first, *rest = clause.split()
        if first == "grid":
            layout.append(" ".join([first, *(word for word in rest if word.startswith(("rows=", "cols=")))]))
            form = _with_cells(form, clause, [word for word in rest if not word.startswith(("rows=", "cols="))])
        elif clause == "cases":
            form = replace(form, counted=True)
        elif rule := parse_rule(clause):
            rules.append(rule)
        else:
            layout.append(clause)
    form = replace(form, lines=layout_of_clauses(layout))
    if not form.layout.grid:
        form = replace(form, alphabet="01", separator="")
    return form.with_rules(rules)


def form_if_sound(text: str) -> InputForm | None:
    """Return the form of a line that a user may be halfway through typing, or None if it spells none."""
    try:
        return parse_form(text) if text else None
    except GridError:
        return None


def _with_cells(form: InputForm, clause: str, words: Sequence[str]) -> InputForm:
    spacing = [_SEPARATORS[word] for word in words if word in _SEPARATORS]
    cells = [word for word in words if word not in _SEPARATORS]
    if len(cells) > 1:
        raise refusal(clause, _CELLS_ARE_ONE_WORD)
    for word in cells:
        numbers = None
        with suppress(ValueError):
            numbers = range_of(word) if ".." in word and re.fullmatch(RANGE, word) else None
        if numbers:
            form = replace(form, alphabet=numbers, separator=form.separator if form.brackets else " ")
        elif len(set(word)) == len(word) <= MAX_SYMBOLS:
            form = replace(form, alphabet=word, separator=form.separator if form.brackets else "")
        else:
            raise refusal(clause, _CELLS_ARE_ONE_WORD)
    return replace(form, separator=spacing[-1]) if spacing else form


def _cell_words(form: InputForm) -> str:
    """Return how the cells are spelled. Symbols are taken to be unspaced, and numbers to be spaced."""
    cells = form.symbols or f"{form.values[0]}..{form.values[-1]}"
    separator = form.notation.separator.strip(" ") or form.notation.separator[:1]
    spacing = next((word for word, mark in _SEPARATORS.items() if mark == separator), "")
    usual = form.notation.brackets or not spacing or separator == ("" if form.symbols else " ")
    return cells if usual else f"{cells} {spacing}"


def _size_clauses(sides: Sides, written_once: bool) -> list[str]:
    shapes = (
        [f"power of {sides.power_of}"] if sides.power_of else ["square"] if sides.square and not written_once else []
    )
    return [f"sides {sides.least}..{sides.most}", *shapes, *["even"] * sides.even, *["odd"] * sides.odd]


def form_line(form: InputForm) -> str:
    """Return the line that `parse_form` takes back."""
    from engine.forms.rules.symbols import Count

    layout = [
        f"grid {_cell_words(form)}{clause[4:]}" if clause.split()[0] == "grid" else clause
        for clause in form.layout.clauses()
    ]
    counts = [str(rule).removeprefix("count ") for rule in form.rules if isinstance(rule, Count)]
    rules = [str(rule) for rule in form.rules if not isinstance(rule, Count)]
    rules += [" ".join(["count", *counts])] if counts else []
    sizes = _size_clauses(form.sizes, form.layout.sides == ["side"])
    return "; ".join([*(["cases"] if form.counted else []), *layout, *sizes, *rules])
