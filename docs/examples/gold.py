"""A search in one function: the richest walk through a mine."""

from collections.abc import Generator

from engine import Glyph, Highlight, Judge, Role, Stage, State, parse_form, simulated

DIG = Stage("Dig", "A walk never comes back to a cell. When it backs out of one, that cell is free again.")
WALK = Highlight("walk", "The richest walk", Glyph.ROUTE, Role.ACTION, "The walk is here after {n} steps.")


def richest(grid: list[list[int]]) -> Generator[State, None, int]:
    def search(walk: list[tuple[int, int]]) -> Generator[State, None, int]:
        best = sum(grid[r][c] for r, c in walk)
        yield State(walk, DIG, f"It has {best} so far.", grid, {WALK: walk}, score=best)
        r, c = walk[-1]
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] and (y, x) not in walk:
                found = yield from search([*walk, (y, x)])
                best = max(best, found)
        return best

    return (yield from search([(0, 0)]))


PROBLEM = simulated(
    richest,
    id="gold",
    title="The gold mine",
    statement="Walk from the top left through cells that hold gold, none of them twice. How much can be taken?",
    ending="Every walk has been tried. So none is richer.",
    unit="gold",
    best=max,
    overlays=[WALK],
    judge=Judge(parse_form("rows cols; grid 0..9; sides 1..4")),
)
