"""The facts about presses that the parity rule rests on."""

import numpy as np

from engine.base.text import joined, msg
from engine.grid.board import Box, Cell, Cells
from engine.grid.lazy import LazyGrid
from engine.model.illustrations import Inset
from engine.model.marks import Badges, Mask, Rects, Role
from engine.model.result import Phase, Step
from engine.model.tables import Table
from engine.problems.flipping.shared.presses import after_moves
from engine.problems.flipping.shared.puzzle import Puzzle

_SHOWN_SIDE = 6


def _cross_mask(shape: tuple[int, int], cell: Cell) -> LazyGrid:
    in_row, in_col = ((np.arange(size) == at).view(np.uint8) for size, at in zip(shape, cell, strict=True))
    return LazyGrid(shape, lambda rows, cols: in_row[rows, None] | in_col[cols])


def _demonstration(puzzle: Puzzle) -> tuple[Box, dict[str, Cell]]:
    """Return the corner of the board in which presses are shown, and two cells of it to press."""
    rows, cols = (min(side, _SHOWN_SIDE) for side in puzzle.shape)
    first, second = (min(1, rows - 1), min(1, cols - 1)), (rows - 1, cols // 2 if rows > 2 else 0)
    return Box(0, 0, rows, cols), {"A": first, "B": second}


def _named(cells: dict[str, Cell], names: str) -> Badges:
    return Badges({Box.at(*cells[name]): name for name in names}, Role.ACTION, msg("a pressed cell"))


def one_press(puzzle: Puzzle) -> Phase:
    def step() -> Step:
        box, cells = _demonstration(puzzle)
        marks = [puzzle.cross(*cells["A"]), _named(cells, "A")]
        picture = [
            Inset(msg("before"), marks, box=box),
            Inset(msg("after"), marks, after_moves(puzzle.stones[box.slices], [cells["A"]])),
        ]
        return Step(msg("Pressing A flips every stone of its cross."), marks, picture=picture, lines=0)

    why = msg(
        "A cell's cross is its row and its column, and a press flips all the stones in it. The task is to make the "
        "board white with the fewest presses."
    )
    return Phase.of(msg("A press flips a cross"), why, step)


def order_and_repeats(puzzle: Puzzle) -> Phase:
    box, cells = _demonstration(puzzle)

    def after(names: str) -> Inset:
        caption = msg("{first}, then {second}", first=names[0], second=names[1])
        return Inset(
            caption, [_named(cells, names)], after_moves(puzzle.stones[box.slices], (cells[name] for name in names))
        )

    def step() -> Step:
        sentence = msg("A then B gives the same board as B then A. A then A gives the same as no press at all.")
        picture = [after("AB"), after("BA"), after("AA"), Inset(msg("no press"), box=box)]
        return Step(sentence, [_named(cells, "BA")], picture=picture, lines=0)

    why = msg(
        "A stone's colour depends only on whether it is flipped an odd or an even number of times. So the order does "
        "not matter, and no cell is worth pressing twice."
    )
    return Phase.of(msg("Order and repeats do not matter"), why, step)


def _flips(shape: tuple[int, int], centre: Cell) -> LazyGrid:
    """Return how often each stone is flipped when every cell of this cross is pressed."""
    (height, width), cross = shape, _cross_mask(shape, centre)
    in_row, in_col = np.arange(height) == centre[0], np.arange(width) == centre[1]

    def window(rows: slice, cols: slice) -> Cells:
        # The presses in a stone's row, and those in its column; one on the stone itself is in both.
        both: Cells = np.where(in_row[rows, None], width, 1) + np.where(in_col[cols], height, 1) - cross[rows, cols]
        return both

    return LazyGrid(shape, window)


def whole_cross(puzzle: Puzzle) -> Phase:
    """Return the idea that pressing a whole cross flips just its centre, or with an odd side why it does not."""
    (height, width), stones, (box, cells) = puzzle.shape, puzzle.stones, _demonstration(puzzle)
    centre, flips = cells["A"], _flips(puzzle.shape, cells["A"])
    table = Table("", msg("how often the stone is flipped"), flips)

    def explain(row: int, col: int) -> Step:
        times = int(flips[Box.at(row, col).slices].item())
        outcome = msg("{n} is odd: it changes", n=times) if times % 2 else msg("{n} is even: it stays", n=times)
        return Step(joined(table.title, outcome, separator=": "))

    def step() -> Step:
        pressed = Mask(_cross_mask(puzzle.shape, centre), label=msg("a pressed cell"))
        odd = (flips[box.slices] % 2).astype(np.uint8)
        changed = Rects([Box.at(row, col) for row, col in np.argwhere(odd).tolist()], Role.FOCUS)
        caption = msg("only its centre has changed") if puzzle.even else msg("the marked stones have changed")
        return Step(
            msg(
                "Each press in a stone's row or column flips it. That makes 2 flips off the cross, {width} on its row, "
                "{height} on its column, and {centre} at its centre.",
                width=width,
                height=height,
                centre=height + width - 1,
            ),
            [pressed, Rects([Box.at(*centre)], Role.FOCUS, label=msg("the centre"))],
            focus=Box.at(*centre),
            tables=[table],
            picture=[
                Inset(msg("press every cell of a cross"), [pressed], box=box),
                Inset(caption, [changed], stones[box.slices] ^ odd),
            ],
            formula=msg("Only {n} is odd", n=height + width - 1) if puzzle.even else "",
            lines=0,
            explain=explain,
        )

    if puzzle.even:
        title = msg("A whole cross flips only its centre")
        why = msg(
            "Press every cell of one cross, once each. With even sides, each stone but the centre is flipped an even "
            "number of times, and so ends as it began."
        )
    else:
        title = msg("An odd side spoils the shortcut")
        why = msg(
            "With even sides, pressing every cell of a row and a column flips just the stone where they cross. With an "
            "odd side it does not, so that shortcut is lost."
        )
    return Phase.of(title, why, step)
