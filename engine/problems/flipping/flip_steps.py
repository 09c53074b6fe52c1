"""The taught method for the flips: the parity rule, or a search where a side is odd."""

from functools import cached_property, partial

import numpy as np

from engine.base.text import Words, joined, msg
from engine.grid.board import Box, Cell, Cells
from engine.grid.lazy import LazyGrid
from engine.grid.raster import row_counts, up_to
from engine.model.illustrations import Inset
from engine.model.marks import Badges, Glyph, Mask, Rects, Role
from engine.model.result import Phase, Step, Steps, line_with
from engine.model.tables import Table
from engine.problems.flipping.flip import TO_PRESS, UNPROVEN, Puzzle
from engine.problems.flipping.presses import after_moves, after_pressing

LISTING = """\
def solve(board):  # 1 is black; both sides are even
    R = [sum(row) for row in board]
    C = [sum(column) for column in zip(*board)]
    presses = []
    for r, row in enumerate(board):
        for c, own in enumerate(row):
            if (R[r] + C[c] - own) % 2 == 1:
                presses.append((r, c))
    return len(presses)""".splitlines()
ODD_LISTING = """\
from itertools import product
def solve(board):  # 1 is black; for small boards
    n, m = len(board), len(board[0])
    counts = []
    for guess in product((0, 1), repeat=n + m):
        R, C = guess[:n], guess[n:]
        presses = [[board[r][c] ^ R[r] ^ C[c]
                    for c in range(m)]
                   for r in range(n)]
        lines = presses + list(zip(*presses))
        if guess == tuple(sum(x) % 2 for x in lines):
            counts.append(sum(map(sum, presses)))
    return min(counts, default=None)""".splitlines()
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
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


def _one_press(puzzle: Puzzle) -> Phase:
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


def _order_and_repeats(puzzle: Puzzle) -> Phase:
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


def _whole_cross(puzzle: Puzzle) -> Phase:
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


def _part(box: Box, caption: Words, value: str, role: Role) -> Inset:
    return Inset(caption, [Rects([box], role)], value=value, role=role)


class _ParityMethod:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.stones = puzzle, puzzle.stones
        self.listing = LISTING if puzzle.even else ODD_LISTING
        self.last_line = len(self.listing) - 1

    @cached_property
    def mask(self) -> Cells:
        presses = self.puzzle.presses
        return presses.mask(self.stones)[:, :] if presses else np.zeros_like(self.stones)

    @cached_property
    def up_to_row_end(self) -> Cells:
        return row_counts(self.mask).cumsum()

    def row(self, row: int) -> Box:
        return Box.at(row, 0, 1, self.puzzle.width)

    def column(self, col: int) -> Box:
        return Box.at(0, col, self.puzzle.height, 1)

    def count(self, index: int) -> Step:
        puzzle, col = self.puzzle, index - self.puzzle.height
        if col < 0:
            box, n, tables = self.row(index), int(puzzle.in_rows[index]), puzzle.tables(index + 1, 0)
            sentence = msg("Row {row:@} has {n} black {n:stone|stones}.", row=index, n=n)
        else:
            box, n, tables = self.column(col), int(puzzle.in_cols[col]), puzzle.tables(None, col + 1)
            sentence = msg("Column {col:@} has {n} black {n:stone|stones}.", col=col, n=n)
        return Step(
            sentence,
            [Rects([box], Role.FOCUS, label=msg("this line"))],
            line_with(LISTING, "R =" if col < 0 else "C ="),
            focus=box,
            tables=tables,
            picture=self.crosses_of_stones,
        )

    @cached_property
    def crosses_of_stones(self) -> list[Inset]:
        """The cross that clears each of the first black stones."""
        rows = np.flatnonzero(self.puzzle.in_rows)[:3].tolist()
        first = [(row, col) for row in rows for col in np.flatnonzero(self.stones[row])[:3].tolist()][:3]
        caption = msg("this cross clears this stone")
        insets = [Inset(caption, [self.puzzle.cross(*cell), Rects([Box.at(*cell)], Role.ANSWER)]) for cell in first]
        return insets or [Inset(msg("the board"))]

    def decide(self, index: int) -> Step:
        puzzle, (row, col) = self.puzzle, divmod(index, self.puzzle.width)
        in_row, in_col, own = int(puzzle.in_rows[row]), int(puzzle.in_cols[col]), int(self.stones[row, col])
        total = in_row + in_col - own
        return Step(
            puzzle.decision(row, col),
            [
                Mask(LazyGrid(puzzle.shape, partial(up_to, self.mask, (row, col))), label=TO_PRESS),
                puzzle.cross(row, col),
            ],
            line_with(LISTING, "if (R"),
            [(msg("Marked so far"), str(np.count_nonzero(self.mask.ravel()[: index + 1])))],
            focus=Box.at(row, col),
            tables=puzzle.tables(),
            picture=[
                _part(self.row(row), msg("black in its row"), f"+ {in_row}", Role.ANSWER),
                _part(self.column(col), msg("black in its column"), f"+ {in_col}", Role.ANSWER),
                _part(Box.at(row, col), msg("its own stone, if black, is in both"), f"− {own}", Role.WRONG),
            ],
            formula=joined(
                f"{in_row} + {in_col} − {own} = {total}", msg("odd") if total % 2 else msg("even"), separator=": "
            ),
            lines=1 + total % 2,
        )

    def search(self) -> Step:
        puzzle, (rows, cols) = self.puzzle, (np.bitwise_xor.reduce(self.mask, axis=axis) for axis in (1, 0))
        title = msg("1 if the line is guessed to get an odd number of presses")
        odd_lines = LazyGrid(puzzle.shape, lambda down, across: rows[down, None] ^ cols[across])
        return Step(
            msg("With this guess, the presses really are odd in just the lines marked 1. So it comes true."),
            puzzle.to_press(),
            line_with(ODD_LISTING, "R, C ="),
            tables=[
                Table("", title, rows[:, None], left=puzzle.width),
                Table("", title, cols[None], top=puzzle.height),
            ],
            picture=[
                Inset(msg("the odd lines flip these stones"), [Mask(odd_lines, Role.FOCUS, Glyph.CROSS)]),
                Inset(msg("what is black then must be pressed"), cells=self.mask),
            ],
            lines=6,
        )

    def press(self, index: int) -> Step:
        puzzle, ends = self.puzzle, self.up_to_row_end
        row = int(np.searchsorted(ends, index, side="right"))
        col = int(np.flatnonzero(self.mask[row])[index - ends[row]])
        done = up_to(self.mask, (row, col), slice(0, puzzle.height), slice(0, puzzle.width))
        left, after, cross = self.mask ^ done, after_pressing(self.stones, done), puzzle.cross(row, col)
        return Step(
            msg(
                "Press {n} of {total}: row {row:@}, column {col:@}.", n=index + 1, total=int(ends[-1]), row=row, col=col
            ),
            [Mask(left, label=TO_PRESS), cross],
            self.last_line,
            cells=after,
            lines=0,
            focus=Box.at(row, col),
            picture=[
                Inset(msg("before"), [cross], after_moves(after, [(row, col)])),
                Inset(msg("after"), [cross], after),
            ],
        )

    def finish(self) -> Step:
        presses = self.puzzle.presses
        if presses is None:
            marks = self.puzzle.obstacles()
            picture = [Inset(msg("a line that rules it out"), marks)]
            return Step(
                self.puzzle.why_unsolvable(), marks, self.last_line, tables=self.puzzle.tables(), picture=picture
            )
        sentence = msg("The board is white after {n} {n:press|presses}.", n=presses.count)
        marks = self.puzzle.to_press()
        picture = [Inset(msg("before"), marks), Inset(msg("after"), cells=np.zeros_like(self.stones))]
        if self.puzzle.even:
            many = "2" + str(self.stones.size).translate(_RAISED)
            picture = [
                Inset(msg("boards: each stone is black or white"), value=many),
                Inset(msg("sets of presses: each cell is in or out"), marks, np.zeros_like(self.stones), value=many),
            ]
        return Step(
            sentence if presses.proven else joined(sentence, UNPROVEN),
            marks,
            self.last_line,
            answer=presses.count,
            picture=picture,
            formula=msg("{n} {n:press|presses}", n=presses.count),
        )


def steps(puzzle: Puzzle) -> Steps:
    method, presses = _ParityMethod(puzzle), puzzle.presses
    opening = _one_press(puzzle), _order_and_repeats(puzzle), _whole_cross(puzzle)
    if presses is None:
        why = msg(
            "Along an odd side, one press flips an odd number of stones in every line. So lines that differ in parity "
            "can never all become white."
        )
        return Steps(method.listing, *opening, Phase.of(msg("This board cannot be made white"), why, method.finish))
    pressing = Phase(
        msg("Press the marked cells"),
        presses.count,
        method.press,
        msg("Press each marked cell once, in any order. The board may look worse on the way, but it ends white."),
    )
    if not puzzle.even:
        search = Phase.of(
            msg("Guess the parity of each line"),
            msg(
                "Once you know which lines get an odd number of presses, each stone says whether its cell is pressed. "
                "Try such guesses, and keep those that come true."
            ),
            method.search,
        )
        why = msg(
            "With an odd side, several sets of presses may clear the board. The answer is the size of the smallest."
        )
        return Steps(
            method.listing, *opening, search, pressing, Phase.of(msg("The shortest solution wins"), why, method.finish)
        )
    return Steps(
        LISTING,
        *opening,
        Phase(
            msg("One cross for each black stone"),
            puzzle.height + puzzle.width,
            method.count,
            msg(
                "Pressing the cross of every black stone clears the board, but presses many cells again and again. To "
                "see how often, first count the black stones of each row and column."
            ),
        ),
        Phase(
            msg("The parity rule"),
            puzzle.stones.size,
            method.decide,
            msg(
                "A cell would be pressed once for each black stone in its own row and column. Pairs of presses cancel, "
                "so press it only if that number is odd."
            ),
        ),
        pressing,
        Phase.of(
            msg("No other solution exists"),
            msg(
                "Every board can be cleared this way, and there are just as many sets of presses as boards. So each "
                "board has one solution only, and it is the shortest."
            ),
            method.finish,
        ),
    )
