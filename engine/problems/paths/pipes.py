"""Count the cells that a fugitive can reach through pipes in some hours."""

from engine.algorithms.neighbours import DOWN, FOUR, LEFT, RIGHT, UP, Moves
from engine.algorithms.plain_grids import is_inside
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Cell
from engine.model.marks import Glyph
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge, PlacedSprite
from engine.problems import sprites
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.problems.sprites import BLANK, FUGITIVE
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

SPREAD = Stage(
    msg("One more step"),
    msg("Two pipes are joined only if each opens towards the other. The start itself takes hour 1."),
)
HOURS = Highlight(
    "hours", msg("The hour of arrival"), Glyph.WAVE, sentence=msg("The fugitive can be here from hour {n}."), kept=True
)
OPENINGS: list[Moves] = [(), FOUR, (UP, DOWN), (LEFT, RIGHT), (UP, RIGHT), (DOWN, RIGHT), (DOWN, LEFT), (UP, LEFT)]


def flee(grid: Rows, start: Cell, hours: int) -> States[int]:
    hour_of, front = {start: 1}, [start]
    yield State(1, SPREAD, msg("In the first hour the fugitive only reaches the start."), grid, {HOURS: hour_of})
    for hour in range(2, hours + 1):
        before, front = front, []
        for r, c in before:
            for dr, dc in OPENINGS[grid[r][c]]:
                y, x = r + dr, c + dc
                pipe = grid[y][x] if is_inside(grid, y, x) else 0
                is_joined = (-dr, -dc) in OPENINGS[pipe]
                if is_joined and (y, x) not in hour_of:
                    hour_of[y, x] = hour
                    front.append((y, x))
        yield State(
            hour, SPREAD, msg("{n} more {n:cell is|cells are} within reach.", n=len(front)), grid, {HOURS: hour_of}
        )
    return len(hour_of)


PROBLEM = simulated(
    flee,
    **names_of("swea1953"),
    statement=msg("A fugitive enters the pipes, and moves one cell an hour. In how many cells could they be by now?"),
    ending=msg("The fugitive may also stand still. So every cell that has been reached counts."),
    unit=msg("{n:cell|cells}"),
    turn=msg("Hour {n}"),
    overlays=[HOURS],
    meanings={
        0: Meaning(msg("solid ground"), Tone.LIGHT, sprite=BLANK),
        **{kind: Meaning(msg("pipe"), Tone.LIGHT, sprite=sprites.pipe(OPENINGS[kind])) for kind in range(1, 8)},
    },
    pieces={"start": PlacedSprite(FUGITIVE)},
    sides=Sides(most=200),
    bounds={"hours": range(1, 1001)},
    needs=["under"],
    judge=Judge(
        form(
            "cases; rows cols start.row start.col hours=1..20; grid 0..7; sides 5..50; under start is not 0",
            patterns={"well-joined": mixture([1] * 7 + [*range(8)])},
        ),
        seconds=3,
        numbered=True,
    ),
    slips=[
        (
            msg("It looks as if only the pipe that is left were checked for an opening."),
            "(-dr, -dc) in OPENINGS[pipe]",
            "pipe",
        ),
        (msg("It looks as if reaching the start took no time."), "hours + 1", "hours + 2"),
    ],
)
