"""The two facts about presses that the parity rule rests on."""

import numpy as np

from engine.base.text import Words, joined, msg
from engine.grid.board import Box, Cell, Cells
from engine.grid.lazy import LazyGrid
from engine.model.illustrations import Inset
from engine.model.marks import Badges, Glyph, Mark, Mask, Rects, Role
from engine.model.result import Phase, Step
from engine.model.tables import Table
from engine.problems.flipping.shared.presses import after_pressing
from engine.problems.flipping.shared.puzzle import Puzzle


def _cross_mask(shape: tuple[int, int], cell: Cell) -> LazyGrid:
    in_row, in_col = ((np.arange(size) == at).view(np.uint8) for size, at in zip(shape, cell, strict=True))
    return LazyGrid(shape, lambda rows, cols: in_row[rows, None] | in_col[cols])


def _after(stones: Cells, *cells: Cell) -> Cells:
    presses = np.zeros_like(stones)
    for cell in cells:
        presses[cell] ^= 1
    return after_pressing(stones, presses)


def order_and_repeats(puzzle: Puzzle) -> Phase:
    stones = puzzle.stones
    cells = {"A": (min(1, puzzle.height - 1), 0), "B": (puzzle.height - 1, puzzle.width // 2)}

    def named(names: str) -> list[Mark]:
        texts = {Box.at(*cells[name]): name for name in names}
        return [Badges(texts, Role.ACTION, msg("a pressed cell")), puzzle.cross(*cells[names[-1]])]

    def after(names: str) -> Inset:
        caption = (
            msg("{first}, then {second}", first=names[0], second=names[1])
            if names[1:]
            else msg("press {name}", name=names)
        )
        return Inset(caption, named(names), _after(stones, *(cells[name] for name in names)))

    def step(index: int) -> Step:
        if index:
            sentence = msg("Pressing A twice flips the same stones twice, and the board is as it was.")
            return Step(sentence, named("A"), picture=[Inset(msg("the board")), after("A"), after("AA")], lines=0)
        sentence = msg("A then B leaves the same board as B then A.")
        return Step(
            sentence,
            [*named("BA"), puzzle.cross(*cells["B"])],
            picture=[after("A"), after("AB"), after("B"), after("BA")],
            lines=0,
        )

    why = msg(
        "A stone's colour depends only on whether it is flipped an odd or an even number of times. So the order does "
        "not matter, and no cell is worth pressing twice."
    )
    return Phase(msg("Order and repeats do not matter"), 2, step, why)


def whole_cross(puzzle: Puzzle) -> Phase:
    """Return the idea that pressing a whole cross flips just its centre, or with an odd side why it does not."""
    (height, width), stones = puzzle.shape, puzzle.stones
    row, col = centre = divmod(int(stones.argmax()), width)
    cross = _cross_mask(puzzle.shape, centre)
    in_row, in_col = np.arange(height) == row, np.arange(width) == col

    def flips(rows: slice, cols: slice) -> Cells:
        """Count the presses in each cell's row, and those in its column; one on the cell itself is in both."""
        both: Cells = np.where(in_row[rows, None], width, 1) + np.where(in_col[cols], height, 1) - cross[rows, cols]
        return both

    table = Table("flips", msg("how often the stone is flipped"), LazyGrid(puzzle.shape, flips))
    pressed = Mask(cross, label=msg("a pressed cell"))
    other_row, other_col = (row + 1) % height, (col + 1) % width
    looked_at: dict[Cell, Words] = {
        (other_row, other_col): msg(
            "A stone outside the cross is flipped by two presses: one in its row, one in its column."
        ),
        (row, other_col): msg("A stone on the cross's row is flipped by every press in that row."),
        (other_row, col): msg("A stone on the cross's column is flipped by every press in that column."),
        centre: msg("The centre is flipped by every press of the cross."),
    }

    def outcome(row: int, col: int) -> Words:
        times = int(table.entry_at(row, col) or 0)
        return msg("{n} is odd: it changes", n=times) if times % 2 else msg("{n} is even: it stays", n=times)

    def step(index: int) -> Step:
        cell, sentence = list(looked_at.items())[index]
        result = after_pressing(stones, cross[:, :])
        changed = Mask(result ^ stones, Role.ANSWER, Glyph.CROSS)
        if puzzle.even:
            changed_marks: list[Mark] = [Rects([Box.at(*centre)], Role.ANSWER)]
        else:
            changed_marks = [changed]
        return Step(
            sentence,
            [pressed, Rects([Box.at(*cell)], Role.FOCUS, label=msg("this cell"))],
            focus=Box.at(*cell),
            tables=[table],
            picture=[
                Inset(msg("press every cell of a cross"), [pressed]),
                Inset(
                    msg("only its centre has changed") if puzzle.even else msg("the marked stones have changed"),
                    changed_marks,
                    result,
                ),
            ],
            lines=0,
            formula=outcome(*cell),
            explain=lambda row, col: Step(joined(table.title, outcome(row, col), separator=": ")),
        )

    if puzzle.even:
        title = msg("A whole cross flips only its centre")
        why = msg(
            "A cell's cross is its row and its column; press every cell of it once. With even sides, each stone but "
            "the centre is flipped an even number of times."
        )
    else:
        title = msg("An odd side spoils the shortcut")
        why = msg(
            "With even sides, pressing every cell of a row and a column flips just the stone where they cross. With an "
            "odd side it does not, so that shortcut is lost."
        )
    return Phase(title, len(looked_at), step, why)
