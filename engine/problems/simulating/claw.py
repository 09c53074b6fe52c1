"""Lift dolls into a basket, where two of a kind vanish."""

from collections.abc import Sequence

from engine.base.text import Words, msg
from engine.grid.board import Cell
from engine.model.marks import Glyph, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems import sprites
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.problems.sprites import CLAW, EMPTY
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Shown, Stage, State, States

LIFT = Stage(msg("Lift"), msg("A move names a column, from 1. If that is empty, nothing happens."))
DROP = Stage(
    msg("Drop"), msg("The basket is a stack. Two of a kind on top vanish, and the doll below may match the next.")
)
TAKEN = Highlight(
    "taken", msg("The move that takes each"), Glyph.BADGE, Role.ACTION, msg("Move {n} takes this doll."), in_steps=False
)
GONE = Highlight("gone", msg("The dolls that vanish"), sentence=msg("It vanishes in the basket."), in_steps=False)
GRIP = Highlight("claw", msg("the claw"), sprite=CLAW)
_IN_SIGHT = 7


def top_of(basket: Sequence[tuple[int, Cell]]) -> tuple[Words, Rows]:
    dolls = [doll for doll, _ in basket[-_IN_SIGHT:]]
    return msg("the basket, with its top at the right"), [dolls + [0] * (_IN_SIGHT - len(dolls))]


def play(grid: Rows, moves: Sequence[int]) -> States[int]:
    basket: list[tuple[int, Cell]] = []
    taken: dict[Cell, int] = {}
    gone: list[Cell] = []
    shown: Shown = {TAKEN: taken, GONE: gone}
    for turn, move in enumerate(moves, 1):
        c = move - 1
        dolls = [r for r, row in enumerate(grid) if row[c]]
        if not dolls:
            yield State(turn, LIFT, msg("Column {n} is empty.", n=move), grid, shown, aside=top_of(basket))
            continue
        r = dolls[0]
        doll, taken[r, c] = grid[r][c], turn
        said = msg("The top doll of column {n} is a {doll}.", n=move, doll=doll)
        yield State(turn, LIFT, said, grid, {**shown, GRIP: [(r, c)]}, aside=top_of(basket))
        grid[r][c] = 0
        if basket and basket[-1][0] == doll:
            gone += (r, c), basket.pop()[1]
        else:
            basket.append((doll, (r, c)))
        said = msg("It meets its like, and both vanish.") if (r, c) in gone else msg("It stays in the basket.")
        yield State(turn, DROP, said, grid, shown, facts=[(msg("Vanished"), len(gone))], aside=top_of(basket))
    return len(gone)


PROBLEM = simulated(
    play,
    **names_of("programmers64061"),
    statement=msg("The claw lifts the top doll of a column into a basket, where two of a kind vanish. How many do?"),
    ending=msg("Each pair counts as two dolls. Those that are still in the basket do not count."),
    unit=msg("{n:doll vanishes|dolls vanish}"),
    turn=msg("Move {n}"),
    overlays=[GONE, TAKEN],
    meanings={
        0: EMPTY,
        **{
            kind: Meaning(msg("a doll, with its kind"), Tone.LIGHT, sprite=sprites.doll(kind)) for kind in range(1, 101)
        },
    },
    judge=Judge(
        form(
            "call; grid 0..100; moves=1..1000 * column=1..side; sides 5..30; square; fallen through 0",
            patterns={f"{kinds}-kinds": mixture(range(1, 101), kinds, (0, 0.4, 0.8)) for kinds in (2, 3)},
        ),
        function="solution",
    ),
    slips=[(msg("It looks as if a pair were counted as one doll."), "return len(gone)", "return len(gone) // 2")],
)
