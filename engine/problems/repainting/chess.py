"""Repaint the cheapest K×K square into a chessboard, taught with two tables of prefix sums."""

from functools import partial

import numpy as np

from engine.base.text import joined, msg
from engine.grid.board import Box, Cells
from engine.grid.lazy import LazyGrid
from engine.grid.raster import column_counts, up_to
from engine.model.form import InputForm, Sides
from engine.model.marks import Glyph, Labels, Mark, Mask, Rects, Role
from engine.model.problem import Judge, Parameter, Problem
from engine.model.result import Phase, Step, Steps
from engine.problems.repainting.shared import repainting
from engine.problems.repainting.shared.mistakes import mistakes
from engine.problems.repainting.shared.repainting import Square, repaints
from engine.problems.repainting.shared.square_costs import all_costs, wrong_cells

LISTING = (
    "for P in (W, B), each (r, c):",
    "  P[r][c] = up + left - diag + wrong",
    "for each square:",
    "  w = W[br] - W[tr] - W[bl] + W[tl]",
    "  b = B[br] - B[tr] - B[bl] + B[tl]",
    "  best = min(best, w, b)",
    "print(best)",
)
TABLES = "WB"
"""Named after the colour that each table's chessboard has in the board's first cell."""


def prefix_table(cells: Cells, corner: int) -> LazyGrid:
    """Return the table whose entry (r, c) counts the wrong cells in rows 0…r and columns 0…c."""

    def window(rows: slice, cols: slice) -> Cells:
        table = wrong_cells(cells, corner)[rows, : cols.stop].astype(np.int32)
        table[0] += column_counts(wrong_cells(cells[: rows.start, : cols.stop], corner))
        return table.cumsum(axis=0).cumsum(axis=1)[:, cols]

    return LazyGrid((cells.shape[0], cells.shape[1]), window)


def prefix_steps(cells: Cells, k: int) -> Steps:
    shape = cells.shape[0], cells.shape[1]
    costs = all_costs(cells, k)
    tables = [prefix_table(cells, corner) for corner in (0, 1)]

    def entry(table: int, row: int, col: int) -> int:
        return int(tables[table][row : row + 1, col : col + 1][0, 0]) if row >= 0 and col >= 0 else 0

    def tinted(places: list[tuple[int, int]], role: Role) -> Mark:
        return Rects([Box.at(row, col) for row, col in places if row >= 0 and col >= 0], role)

    def fill(table: int, index: int) -> Step:
        row, col = divmod(index, shape[1])
        up, left, diagonal = entry(table, row - 1, col), entry(table, row, col - 1), entry(table, row - 1, col - 1)
        wrong = wrong_cells(cells, table)
        own = int(wrong[row : row + 1, col : col + 1][0, 0])
        sentence = msg(
            "Table {table}, row {row:@}, column {col:@}: up {up} + left {left} − diagonal {diagonal} "
            "+ {own} wrong here = {total}.",
            table=TABLES[table],
            row=row,
            col=col,
            up=up,
            left=left,
            diagonal=diagonal,
            own=own,
            total=up + left - diagonal + own,
        )
        marks: list[Mark] = [
            Mask(LazyGrid(shape, partial(up_to, wrong, (row, col))), Role.ACTION, Glyph.FILL),
            Labels(LazyGrid(shape, partial(up_to, tables[table], (row, col), rest=-1))),
            tinted([(row - 1, col - 1)], Role.WRONG),
            tinted([(row - 1, col), (row, col - 1)], Role.ANSWER),
            Rects([Box.at(row, col)], Role.FOCUS, Glyph.DASHED),
        ]
        return Step(sentence, marks, 1, focus=Box.at(row, col))

    def best_of_first(count: int) -> Square:
        return Square.at(cells, divmod(int(costs.ravel()[:count].argmin()), costs.shape[1]), k)

    def look_up(index: int) -> Step:
        number, table = divmod(index, 2)
        row, col = divmod(number, costs.shape[1])
        added = [(row + k - 1, col + k - 1), (row - 1, col - 1)]
        removed = [(row - 1, col + k - 1), (row + k - 1, col - 1)]
        whole, corner, above, beside = (entry(table, *place) for place in added + removed)
        sentence = msg(
            "Square at row {row:@}, column {col:@}, table {table}: {whole} − {above} − {beside} + {corner} = {cost}.",
            row=row,
            col=col,
            table=TABLES[table],
            whole=whole,
            above=above,
            beside=beside,
            corner=corner,
            cost=whole - above - beside + corner,
        )
        box = Box.at(row, col, k)
        marks: list[Mark] = [
            Labels(tables[table]),
            Rects([box], Role.FOCUS, Glyph.DASHED),
            tinted(removed, Role.WRONG),
            tinted(added, Role.ANSWER),
        ]
        if not number + table:
            return Step(sentence, marks, 3, focus=box)
        best = best_of_first(number + table)
        facts = [(msg("Best so far"), repaints(best.cost))]
        if best.box == box:
            return Step(joined(sentence, msg("That is the best so far.")), marks, 5, facts, focus=box)
        return Step(sentence, marks, 3 + table, facts, focus=box)

    return Steps(
        LISTING,
        Phase(msg("Fill table W (white first cell)"), cells.size, partial(fill, 0)),
        Phase(msg("Fill table B (black first cell)"), cells.size, partial(fill, 1)),
        Phase(msg("Four look-ups a square"), 2 * costs.size, look_up),
        Phase(msg("Answer"), 1, lambda _: repainting.last_step(best_of_first(costs.size), line=6)),
    )


PROBLEM = Problem(
    id="chess",
    aliases=("boj25682",),
    title=msg("Chessboard repaint, K×K"),
    statement=msg("Cut out a K×K square and repaint as few cells as possible to make it a chessboard."),
    solve=lambda board, k: repainting.solve(board.cells, k, prefix_steps),
    parameters=(Parameter("k", msg("Square side K"), 8),),
    layers=repainting.LAYERS,
    apply_label=repainting.APPLY,
    play_label=repainting.PLAY,
    play_drags=True,
    judge=Judge(InputForm("N M K", sides=Sides(most=2000)), seconds=1, mistakes=mistakes(None)),
)
