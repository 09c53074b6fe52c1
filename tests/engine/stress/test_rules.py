"""Each kind of rule is spelled, said, kept and checked, against a plain statement of what it means."""

from itertools import islice, pairwise

import numpy as np
import pytest

from engine.base.errors import GridError
from engine.forms.form_text import form_line, parse_form
from engine.forms.rules.kinds import KINDS, parse_rule
from engine.forms.rules.rule import RuleCase
from engine.stress import inputs


def reached(cells, start, is_open):
    seen, todo = set(), [tuple(start)]
    while todo:
        row, col = cell = todo.pop()
        if cell not in seen and 0 <= row < len(cells) and 0 <= col < len(cells[0]) and is_open(cells[row][col]):
            seen.add(cell)
            todo += [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
    return seen


def where(cells, *values):
    return [(r, c) for r, row in enumerate(cells) for c, value in enumerate(row) if value in values]


def is_one_region(g):
    return bool(land := where(g, 1, 2, 3)) and len(reached(g, land[0], bool)) == len(land)


def cells_of(box):
    return [(r, c) for r in range(box.top, box.bottom) for c in range(box.left, box.right)]


def are_distinct(values):
    return len(set(values)) == len(values)


LAYOUT = "rows cols a=1..6 b=1..6 n=1..5; row col; grid 0..3; n * top left bottom right c=1..9; w=[UD]1..6; sides 1..5"
MEANINGS = {
    "sides 3..": lambda g, f: min(len(g), len(g[0])) >= 3,
    "square": lambda g, f: len(g) == len(g[0]),
    "odd": lambda g, f: len(g) % 2 == len(g[0]) % 2 == 1,
    "power of 2": lambda g, f: len(g) == len(g[0]) in (1, 2, 4),
    "a in 2..3": lambda g, f: f["a"] in (2, 3),
    "n in 2..2": lambda g, f: len(f["n"]) == 2,
    "rising n.c": lambda g, f: all(one[1] < other[1] for one, other in pairwise(f["n"])),
    "values 0 2..3": lambda g, f: not where(g, 1),
    "numbered from 1": lambda g, f: sorted(np.ravel(g)) == [*range(1, np.size(g) + 1)],
    "border 1": lambda g, f: {*g[0], *g[-1], *(row[0] for row in g), *(row[-1] for row in g)} == {1},
    "diagonal 0": lambda g, f: not any(g[at][at] for at in range(min(len(g), len(g[0])))),
    "cell 1,-1=2": lambda g, f: len(g) > 1 and g[1][-1] == 2,
    "centre 3": lambda g, f: g[len(g) // 2][len(g[0]) // 2] == 3,
    "along left 3 margin 1": lambda g, f: all(c == 0 < r < len(g) - 1 for r, c in where(g, 3)),
    "along inside 3": lambda g, f: all(0 < r < len(g) - 1 and 0 < c < len(g[0]) - 1 for r, c in where(g, 3)),
    "block 3=2x1": lambda g, f: len(at := where(g, 3)) == 2 and at[1] == (at[0][0] + 1, at[0][1]),
    "count 2=1..2": lambda g, f: len(where(g, 2)) in (1, 2),
    "some not 0": lambda g, f: bool(where(g, 1, 2, 3)),
    "some 1 2": lambda g, f: bool(where(g, 1) and where(g, 2)),
    "also point from 1": lambda g, f: min(f["point"]) >= 1,
    "also point swapped": lambda g, f: max(f["point"]) < min(len(g), len(g[0])),
    "thick n.box": lambda g, f: all(box.bottom - box.top > 1 < box.right - box.left for box, _ in f["n"]),
    "distinct n.c": lambda g, f: are_distinct([c for _, c in f["n"]]),
    "distinct n.box": lambda g, f: are_distinct([cell for box, _ in f["n"] for cell in cells_of(box)]),
    "a <= b": lambda g, f: f["a"] <= f["b"],
    "a <= side": lambda g, f: f["a"] <= min(len(g), len(g[0])),
    "a <= count 2": lambda g, f: f["a"] <= len(where(g, 2)),
    "n.c <= n": lambda g, f: all(c <= len(f["n"]) for _, c in f["n"]),
    "b is length of w": lambda g, f: f["b"] == len(f["w"]),
    "under point is 0 2": lambda g, f: g[f["point"].row][f["point"].col] in (0, 2),
    "under n.box is not 3": lambda g, f: not {cell for box, _ in f["n"] for cell in cells_of(box)} & {*where(g, 3)},
    "under point from 1 is 0": lambda g, f: (f["point"].row - 1, f["point"].col - 1) in where(g, 0),
    "fallen through 0": lambda g, f: all(r == 0 or g[r - 1][c] == 0 for r, c in where(g, 0)),
    "joined @point corners without 1": lambda g, f: (
        {(0, 0), (len(g) - 1, len(g[0]) - 1)} <= reached(g, f["point"], lambda value: value != 1)
    ),
    "one region without 0": lambda g, f: is_one_region(g),
    "symmetric": lambda g, f: g == [[*column] for column in zip(*g, strict=True)],
    "sorted": lambda g, f: all([*line] == sorted(line) for line in (*g, *zip(*g, strict=True))),
    "sorted as read": lambda g, f: [*np.ravel(g)] == sorted(np.ravel(g)),
}


def made(line, number):
    return [cases[0] for _, cases in islice(inputs.mix(parse_form(line), 0), number)]


@pytest.mark.parametrize("clause", MEANINGS)
def test_a_rule_is_kept_where_it_is_stated_and_holds_just_where_its_meaning_does(clause):
    rule, means, layout = parse_rule(clause), MEANINGS[clause], parse_form(LAYOUT).layout
    assert str(rule) == clause and str(rule.sentence(layout)).endswith((".", ".)"))
    line = form_line(parse_form(f"{LAYOUT}; {clause}"))
    assert form_line(parse_form(line)) == line
    kept, free = made(line, 40), made(LAYOUT, 60)
    assert all(means(each.cells.tolist(), each.fields) and rule.holds(RuleCase(each, layout)) for each in kept)
    truths = [means(each.cells.tolist(), each.fields) for each in free]
    assert [bool(rule.holds(RuleCase(each, layout))) for each in free] == truths and not all(truths)


def test_every_kind_of_rule_has_a_meaning_here():
    others = "size 2x3", "one case"
    assert {type(parse_rule(clause)) for clause in (*MEANINGS, *others)} == set(KINDS)
    assert {each.shape for each in made("grid 0..9; size 2x3", 5)} == {(2, 3)}
    assert {len(cases) for _, cases in islice(inputs.mix(parse_form("cases; side; grid 01; one case"), 0), 30)} == {1}


@pytest.mark.parametrize(
    "clause",
    ["z in 1..2", "under a is 0", "distinct z", "a <= z", "a in 3..1", "count 2=5..1", "sides 0..3", "size 2x2"],
)
def test_a_rule_that_makes_no_sense_is_refused_by_its_clause(clause):
    with pytest.raises(GridError, match=f"at '{clause}'"):
        parse_form(f"{LAYOUT}; {clause}")


def test_a_form_finds_a_list_s_distinct_items_in_a_rule_that_names_several():
    form = parse_form("side n; start.row start.col; grid 01; n * row col size; distinct start,n.point; distinct n.size")
    assert form.distinct_in("n") == ["point", "size"]


def test_a_rule_on_a_number_named_count_is_not_joined_to_the_counts_of_symbols():
    form = parse_form("side count; grid .#S; count S=1; count <= side")
    assert parse_form(form_line(form)).rules == form.rules
