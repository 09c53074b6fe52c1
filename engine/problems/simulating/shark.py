"""Follow a shark that eats the nearest smaller fish, and grows."""

from engine.algorithms.plain_grids import around, cells_with
from engine.base.text import msg
from engine.grid.board import Cell
from engine.model.marks import Glyph, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.problems import sprites
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.problems.sprites import EMPTY, SHARK
from engine.simulation.problems import simulated
from engine.simulation.state import START, Highlight, Rows, Shown, Stage, State, States

LOOK = Stage(
    msg("Look"), msg("Larger fish block the way. Of the nearest food it takes the top one, and of those the leftmost.")
)
EAT = Stage(msg("Eat"), msg("It grows once it has eaten as many fish as its size. The count then begins again."))
STEPS = Highlight("steps", msg("steps from the shark"), Glyph.WAVE)
FOOD = Highlight("food", msg("the nearest food"), Glyph.OUTLINE, Role.ACTION)
ROUTE = Highlight("route", msg("Its route"), Glyph.ROUTE, Role.ACTION, msg("The shark is last here at second {n}."))
MEALS = Highlight("meals", msg("The order of its meals"), Glyph.BADGE, sentence=msg("This is its meal number {n}."))


def paths_from(grid: Rows, start: Cell, size: int) -> dict[Cell, list[Cell]]:
    paths: dict[Cell, list[Cell]] = {start: []}
    queue = [start]
    for cell in queue:
        for r, c in around(grid, cell):
            if (r, c) not in paths and grid[r][c] <= size:
                paths[r, c] = [*paths[cell], (r, c)]
                queue.append((r, c))
    return paths


def hunt(grid: Rows) -> States[int]:
    ((r, c),) = route = cells_with(grid, 9)
    grid[r][c], size, eaten = 0, 2, 0
    meals: dict[Cell, int] = {}
    yield State(
        0, START, msg("The shark has size 2, and the cell under it is empty."), grid, piece=SHARK.at((r, c), None, size)
    )
    while True:
        paths = paths_from(grid, (r, c), size)
        small = cells_with(grid, *range(1, size))
        food = [(len(paths[x]), *x) for x in small if x in paths]
        shark = SHARK.at((r, c), None, size)
        if not food:
            yield State(
                len(meals) + 1, LOOK, msg("No smaller fish can be reached."), grid, {ROUTE: route, MEALS: meals}, shark
            )
            return len(route) - 1
        steps, r, c = min(food)
        said = msg("The nearest food is {n} {n:step|steps} away.", n=steps)
        shown: Shown = {STEPS: ((x, len(paths[x])) for x in paths), FOOD: (x[1:] for x in food if x[0] == steps)}
        yield State(len(meals) + 1, LOOK, said, grid, shown, shark)
        route += paths[r, c]
        meals[r, c] = len(meals) + 1
        grid[r][c], eaten = 0, eaten + 1
        if eaten == size:
            size, eaten = size + 1, 0
        said = (
            msg("It has eaten {n} of the {size} that it needs.", n=eaten, size=size)
            if eaten
            else msg("It grows to {n}.", n=size)
        )
        facts = [(msg("Seconds"), len(route) - 1)]
        yield State(len(meals), EAT, said, grid, {ROUTE: route[-steps - 1 :]}, SHARK.at((r, c), None, size), facts)


PROBLEM = simulated(
    hunt,
    **names_of("boj16236"),
    statement=msg("The shark swims to the nearest smaller fish, again and again, and grows. How long does that last?"),
    ending=msg("It stops when it can reach no smaller fish. Some may be left behind larger ones."),
    unit=msg("{n:second|seconds}"),
    turn=msg("Meal {n}"),
    overlays=[ROUTE, MEALS],
    meanings={
        0: EMPTY,
        **{size: Meaning(msg("a fish, with its size"), Tone.LIGHT, sprite=sprites.fish(size)) for size in range(1, 7)},
        9: Meaning(msg("the shark's start"), Tone.SKY, sprite=sprites.YOUNG_SHARK),
    },
    needs=["count", "values"],
    judge=Judge(
        form(
            "side; grid 0..9; sides 2..20; values 0..6 9; count 9=1",
            patterns={
                "small-fish": mixture([1, 1, 2, 3], empty=(0.3, 0.7)),
                "a-feast": mixture([1, 1, 1, 2, 2, 3, 3, 4, 5, 6]),
            },
        ),
        megabytes=512,
    ),
    slips=[(msg("It looks as if a fish of the shark's own size blocked its way."), "<= size:", "< size:")],
)
