"""Place three walls so that a virus leaves the most cells safe."""

from functools import cache, partial
from itertools import combinations

import numpy as np

from engine.base.errors import UnsuitableError
from engine.base.progress import checkpoint
from engine.base.text import msg
from engine.forms.sides import Sides
from engine.grid.board import Board, Box, Cell, Cells
from engine.model.illustrations import Inset
from engine.model.marks import Glyph, Layer, Mark, Mask, Rects, Role
from engine.model.meanings import Meaning, Tone
from engine.model.problem import Judge
from engine.model.result import Phase, Result, Step, Steps, line_with
from engine.problems.inputs import form
from engine.problems.listing import listed
from engine.problems.mistakes import slip
from engine.problems.simulating.simulation import simulated, with_steps
from engine.problems.terrain import terrains

EMPTY, WALL, VIRUS = 0, 1, 2
SIDE = 8
_NOT_FIRST_COLUMN, _NOT_LAST_COLUMN = np.uint64(0xFEFE_FEFE_FEFE_FEFE), np.uint64(0x7F7F_7F7F_7F7F_7F7F)
LAYERS = (
    Layer("walls", msg("The new walls"), Glyph.OUTLINE),
    Layer("safe", msg("Safe cells"), Glyph.FILL, Role.ANSWER),
    Layer("infected", msg("Infected cells"), Glyph.FILL, Role.WRONG),
)
LISTING = """\
from itertools import combinations
def cells_of(board, value):
    return [(r, c) for r, row in enumerate(board)
            for c, v in enumerate(row) if v == value]
def solve(board):
    empty, best = cells_of(board, 0), 0
    for walls in combinations(empty, 3):
        safe = set(empty) - set(walls)
        queue = cells_of(board, 2)
        for r, c in queue:
            near = (r-1,c), (r,c+1), (r+1,c), (r,c-1)
            queue += safe.intersection(near)
            safe.difference_update(near)
        best = max(best, len(safe))
    return best""".splitlines()


@cache
def _triples(count: int) -> Cells:
    return np.array(list(combinations(range(count), 3)), np.uint8)


def _bits(cells: Cells) -> Cells:
    """Return a bit for each true cell."""
    bits: Cells = np.uint64(1) << (np.argwhere(cells) @ [SIDE, 1]).astype(np.uint64)
    return bits


class Wallings:
    """Every choice of three empty cells, in the order of `combinations`, with the empty cells that it keeps safe.

    All are tried at once, each on a board that is the 64 bits of a number.
    """

    def __init__(self, cells: Cells) -> None:
        self._cells, self._empties = cells, np.argwhere(cells == EMPTY)
        self._triples, bits = _triples(len(self._empties)), _bits(cells == EMPTY)
        self._safe = bits.sum() - bits[self._triples].sum(axis=1)
        front = np.full_like(self._safe, _bits(cells == VIRUS).sum())
        while front.any():
            checkpoint(0)
            front = front << 1 & _NOT_FIRST_COLUMN | front >> 1 & _NOT_LAST_COLUMN | front << SIDE | front >> SIDE
            front &= self._safe
            self._safe ^= front
        self.counts: Cells = np.bitwise_count(self._safe)

    def walls(self, choice: int) -> list[Cell]:
        return [(row, col) for row, col in self._empties[self._triples[choice]].tolist()]

    def safe(self, choice: int) -> Cells:
        rows, cols = self._cells.shape
        bits = int(self._safe[choice]) >> np.arange(SIDE * SIDE, dtype=np.uint64) & 1
        safe: Cells = bits.reshape(SIDE, SIDE)[:rows, :cols] == 1
        return safe

    def infected(self, choice: int) -> Cells:
        infected: Cells = (self._cells == EMPTY) & ~self.safe(choice)
        infected[tuple(np.array(self.walls(choice)).T)] = False
        return infected

    def marks(self, choice: int, *layers: str) -> list[Mark]:
        """Return the marks of a choice in these layers, or else in all."""
        walls = [Box.at(*cell) for cell in self.walls(choice)]
        marks: dict[str, list[Mark]] = {
            "walls": [Rects(walls, Role.ACTION, Glyph.FILL), Rects(walls, Role.ACTION, label=msg("new walls"))],
            "safe": [Mask(self.safe(choice), Role.ANSWER, Glyph.FILL, label=msg("safe"))],
            "infected": [Mask(self.infected(choice), Role.WRONG, Glyph.FILL, label=msg("infected"))],
        }
        return [mark for layer in layers or marks for mark in marks[layer]]

    def explain(self, choice: int, row: int, col: int) -> Step:
        if (row, col) in self.walls(choice):
            return Step(msg("One of the three new walls goes here."))
        if (value := self._cells[row, col]) != EMPTY:
            return Step(msg("The virus starts here.") if value == VIRUS else msg("This wall was here before."))
        safe = self.safe(choice)[row, col]
        return Step(msg("The virus cannot reach this cell.") if safe else msg("The virus reaches this cell."))


def has_room(board: Board) -> bool:
    return int(np.count_nonzero(board.cells == EMPTY)) >= 3


def _steps(wallings: Wallings, result: Result) -> Steps:
    counts = wallings.counts
    leaders = np.maximum.accumulate(counts)

    def count() -> Step:
        marks = wallings.marks(0, "walls")
        sentence = msg("Three of the empty cells can be chosen in {n} {n:way|ways}. This is the first.", n=len(counts))
        return Step(
            sentence,
            marks,
            line_with(LISTING, "for walls"),
            picture=[Inset(msg("new walls"), marks)],
            formula=str(len(counts)),
        )

    def attempt(index: int) -> Step:
        best = int(counts[: index + 1].argmax())
        pictures = [
            Inset(msg("this choice"), wallings.marks(index), value=str(counts[index])),
            Inset(msg("the best so far"), wallings.marks(best), value=str(leaders[index]), role=Role.ANSWER),
        ]
        sentence = msg("With these walls, {n} {n:cell stays|cells stay} safe.", n=counts[index])
        formula = f"max({leaders[index - 1] if index else 0}, {counts[index]}) = {leaders[index]}"
        return Step(
            sentence, wallings.marks(index), line_with(LISTING, "best = max"), picture=pictures, formula=formula
        )

    few = msg("No simple rule says where the walls belong. But the board is so small that every choice can be tried.")
    trying = msg(
        "For each choice, start again from the board as it was, and spread from every virus at once. What is left over "
        "is safe."
    )
    phases = (
        Phase.of(msg("There are few choices"), few, count),
        Phase(msg("Try each choice"), len(counts), attempt, trying),
    )
    why = msg("Every choice of three cells has been tried. So none keeps more cells safe than the best that was seen.")
    return simulated(result, LISTING, phases, why, msg("These walls are the best."))


def solve(board: Board) -> Result:
    if not has_room(board):
        raise UnsuitableError(msg("Three new walls need three empty cells."))
    wallings = Wallings(board.cells)
    most = int(wallings.counts.max())
    best, unit = np.flatnonzero(wallings.counts == most).tolist(), msg("{n:safe cell|safe cells}", n=most)

    def choose(index: int) -> Result:
        marks = {layer.id: partial(wallings.marks, best[index], layer.id) for layer in LAYERS}
        explain = partial(wallings.explain, best[index])
        result = Result(most, unit, marks=marks, explain=explain, choices=len(best), choose=choose)
        return with_steps(result, board.shape, partial(_steps, wallings))

    return choose(0)


def from_one_virus(board: Board) -> int:
    cells = np.minimum(board.cells, WALL)
    cells.flat[np.argmax(board.cells == VIRUS)] = VIRUS
    return int(Wallings(cells).counts.max())


PROBLEM = listed(
    "boj14502",
    msg("The virus spreads through empty cells. Turn exactly three into walls, so that the most stay safe."),
    solve,
    alphabet=range(3),
    meanings={
        EMPTY: Meaning(msg("empty"), Tone.LIGHT),
        WALL: Meaning(msg("wall"), Tone.DARK, stands_out=True),
        VIRUS: Meaning(msg("virus"), Tone.VIOLET, stands_out=True),
    },
    sides=Sides(most=SIDE),
    layers=LAYERS,
    judge=Judge(
        form("rows cols; grid 0..2; sides 3..8; count 2=2..10", patterns=terrains(EMPTY, WALL), promise=has_room),
        megabytes=512,
        mistakes=[*slip(msg("It looks as if only one start were put in the queue."), from_one_virus)],
    ),
)
