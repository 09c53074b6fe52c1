"""Look for a path whose letters spell a word."""

from collections import Counter
from itertools import chain, count
from string import ascii_letters, ascii_lowercase, ascii_uppercase

import numpy as np

from engine.algorithms.plain_grids import around, cells_with
from engine.base.text import msg
from engine.grid.board import Board, Cell
from engine.model.marks import Glyph, Role
from engine.model.problem import Judge
from engine.problems.inputs import form
from engine.problems.listing import names_of
from engine.problems.mixtures import mixture
from engine.simulation.problems import simulated
from engine.simulation.state import Highlight, Rows, Stage, State, States

EXTEND = Stage(
    msg("The next letter"),
    msg("A path may not use a cell twice. When it backs out of a cell, that cell is free again."),
)
PATH = Highlight("path", msg("The longest match"), Glyph.ROUTE, Role.ACTION)
LETTERS = Highlight("letters", msg("Its letters"), Glyph.BADGE, sentence=msg("It is letter {n} of the word."))
LONG = 8
NEIGHBOURS = "around(grid, path[-1])"
_ALL = "[(y, x) for y, row in enumerate(grid) for x, _ in enumerate(row) if {}]"
OTHER_NEIGHBOURS = (
    _ALL.format("max(abs(y - path[-1][0]), abs(x - path[-1][1])) == 1"),  # Diagonals too.
    f"[*{NEIGHBOURS}, ((path[-1][0] - 1) % len(grid), path[-1][1]), (path[-1][0], (path[-1][1] - 1) % len(grid[0]))]",
    *(f"[x for x in {NEIGHBOURS} if x[{axis}] {sign} path[-1][{axis}]]" for axis in (0, 1) for sign in ("<=", ">=")),
)


def hopeful(grid: Rows, word: str) -> list[set[Cell]]:
    # Where each letter could lie, if cells could be used twice.
    cells = [set(cells_with(grid, word[-1]))]
    for letter in word[-2::-1]:
        near = chain(*(around(grid, x) for x in cells[0]))
        cells.insert(0, {*near} & {*cells_with(grid, letter)})
    return cells


def exists(grid: Rows, word: str) -> States[bool]:
    hope = hopeful(grid, word)
    enough = Counter(word) <= Counter(chain(*grid))
    used: set[Cell] = set()

    def search(path: list[Cell]) -> States[bool]:
        n = len(path)
        said = msg("The path spells {text}.", text=word[:n])
        yield State(path, EXTEND, said, grid, {PATH: path, LETTERS: zip(path, count(1))}, score=n)
        if n == len(word):
            return True
        # Long paths are many, so give up hopeless ones.
        if n >= LONG and not (enough and path[-1] in hope[n - 1]):
            return False
        used.add(path[-1])
        for r, c in around(grid, path[-1]):
            if grid[r][c] == word[n] and (r, c) not in used:
                found = yield from search([*path, (r, c)])
                if found:
                    return True
        used.discard(path[-1])
        return False

    for start in cells_with(grid, word[0]):
        found = yield from search([start])
        if found:
            return True
    return False


def shortened(board: Board, random: "np.random.Generator") -> Board:
    """Usually cut the word to the board's number of cells, and sometimes change its last letter."""
    word = board.fields["word"][: board.cells.size if random.random() < 0.7 else None]
    last = board.spell(int(random.choice(board.cells.ravel()))) if random.random() < 0.3 else word[-1]
    return board.with_fields({"word": word[:-1] + (last.swapcase() if random.random() < 0.1 else last)})


PROBLEM = simulated(
    exists,
    **names_of("leetcode79"),
    statement=msg("Is there a path through neighbouring cells, none used twice, whose letters spell the word?"),
    ending=msg("One path that spells the whole word is enough. If every start has been tried in vain, there is none."),
    headline=lambda found: str(found).lower(),
    best=max,
    overlays=[PATH, LETTERS],
    judge=Judge(
        form(
            f"call board word; grid {ascii_uppercase + ascii_lowercase}; word=[{ascii_letters}]1..15; sides 1..6",
            patterns={f"{kinds}-letters": mixture(range(52), kinds) for kinds in (2, 3)},
            repair=shortened,
        ),
        function="exist",
    ),
    slips=[
        (msg("It looks as if a path could use a cell twice."), " and (r, c) not in used", ""),
        (
            msg("It looks as if a cell stayed marked after the path had backed out of it."),
            "used.discard(path[-1])",
            "pass",
        ),
        *(
            (msg("It looks as if a path did not go just up, down, left and right."), NEIGHBOURS, each)
            for each in OTHER_NEIGHBOURS
        ),
    ],
)
