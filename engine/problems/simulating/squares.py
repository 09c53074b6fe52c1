"""Clear every 2×2 square of one letter, let the rest fall, and go on."""

from itertools import count, product
from string import ascii_uppercase

from engine.algorithms.plain_grids import fallen
from engine.base.text import msg
from engine.grid.board import Brackets, Cell
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

MARK = Stage(msg("Mark"), msg("Squares may overlap. So mark them all before any is cleared."))
CLEAR = Stage(msg("Clear"), msg("All the marked cells go together. One that is in two squares counts once."))
FALL = Stage(msg("Fall"), msg("Each letter falls as far as it can, however tall the gap. Nothing comes in at the top."))
MARKED = Highlight("marked", msg("marked cells"), Glyph.CROSS, Role.WRONG)
ROUNDS = Highlight(
    "rounds",
    msg("The round in which each goes"),
    Glyph.BADGE,
    sentence=msg("This letter goes in round {n}."),
    in_steps=False,
)
GAP = "."


def clear(grid: Rows) -> States[int]:
    rows, cols = range(len(grid)), range(len(grid[0]))
    origin = [[(r, c) for c in cols] for r in rows]
    went: dict[Cell, int] = {}
    for turn in count(1):
        marked: set[Cell] = set()
        for r, c in product(rows[:-1], cols[:-1]):
            square = [*product((r, r + 1), (c, c + 1))]
            letters = {grid[y][x] for y, x in square}
            if len(letters) == 1 and GAP not in letters:
                marked.update(square)
        said = msg("{n} cells lie in squares of one letter.", n=len(marked))
        yield State(turn, MARK, said, grid, {MARKED: marked, ROUNDS: went})
        if not marked:
            break
        for r, c in marked:
            grid[r][c], went[origin[r][c]] = GAP, turn
        yield State(turn, CLEAR, msg("{n} have gone so far.", n=len(went)), grid)
        grid = fallen(grid, marked, GAP)
        origin = fallen(origin, marked, None)
        yield State(turn, FALL, msg("The letters above the gaps fall."), grid)
    return len(went)


PROBLEM = simulated(
    clear,
    **names_of("programmers17679"),
    statement=msg("Every 2×2 square of one letter vanishes, and the letters above fall, again and again. How many go?"),
    ending=msg("A round that marks nothing changes nothing. So no later round could mark anything."),
    unit=msg("{n:cell cleared|cells cleared}"),
    turn=msg("Round {n}"),
    overlays=[ROUNDS],
    judge=Judge(
        form(
            f"call; rows; cols; grid {ascii_uppercase}; sides 2..30",
            brackets=Brackets(row_open='"', row_close='"'),
            patterns={f"{kinds}-letters": mixture(range(26), kinds) for kinds in (2, 3)},
        ),
        function="solution",
    ),
)
