"""The rules, followed to the letter on plain lists. Nothing here shares code or tricks with the engine."""

from functools import cache
from itertools import product


def square_costs(board, k):
    """Return {(top, left): (cost with a white corner, with a black one)}, in reading order."""
    return {
        (top, left): tuple(
            sum(board[top + r][left + c] != (r + c + corner) % 2 for r in range(k) for c in range(k))
            for corner in (0, 1)
        )
        for top in range(len(board) - k + 1)
        for left in range(len(board[0]) - k + 1)
    }


def chess(board, k):
    return min(min(costs) for costs in square_costs(board, k).values())


def press(board, row, col):
    return [[cell ^ (r == row or c == col) for c, cell in enumerate(line)] for r, line in enumerate(board)]


@cache
def _press_distances(rows, cols):
    crosses = [
        sum(1 << (r * cols + c) for r in range(rows) for c in range(cols) if r == row or c == col)
        for row, col in product(range(rows), range(cols))
    ]
    distance, queue = {0: 0}, [0]
    for state in queue:
        for cross in crosses:
            if state ^ cross not in distance:
                distance[state ^ cross] = distance[state] + 1
                queue.append(state ^ cross)
    return distance


def flip(board):
    """Breadth-first search from the white board."""
    state = sum(cell << at for at, cell in enumerate(cell for line in board for cell in line))
    return _press_distances(len(board), len(board[0])).get(state)


def flip_by_elimination(board):
    """Gaussian elimination over GF(2), then the lightest of all solutions."""
    rows, cols = len(board), len(board[0])
    basis, kernel = {}, []
    for row, col in product(range(rows), range(cols)):
        effect = sum(1 << (r * cols + c) for r in range(rows) for c in range(cols) if r == row or c == col)
        presses = 1 << (row * cols + col)
        while effect and effect.bit_length() in basis:
            other, used = basis[effect.bit_length()]
            effect, presses = effect ^ other, presses ^ used
        if effect:
            basis[effect.bit_length()] = effect, presses
        else:
            kernel.append(presses)
    state, presses = sum(cell << at for at, cell in enumerate(cell for line in board for cell in line)), 0
    while state:
        if state.bit_length() not in basis:
            return None
        other, used = basis[state.bit_length()]
        state, presses = state ^ other, presses ^ used
    solutions = [presses]
    for idle in kernel:
        solutions += [solution ^ idle for solution in solutions]
    return min(solution.bit_count() for solution in solutions)


def calls(board, base=2, top=0, left=0, side=None):
    """Yield (top, left, side, colour or None) for every call of the recursion, in order."""
    side = side or len(board)
    colours = {cell for line in board[top : top + side] for cell in line[left : left + side]}
    yield top, left, side, min(colours) if len(colours) == 1 else None
    if len(colours) > 1:
        part = side // base
        for down, across in product(range(base), repeat=2):
            yield from calls(board, base, top + down * part, left + across * part, part)


def pieces(board, base, colours):
    found = [colour for *_, colour in calls(board, base)]
    return tuple(found.count(colour) for colour in colours)


def quadtree(board):
    if len({cell for line in board for cell in line}) == 1:
        return str(board[0][0])
    half = len(board) // 2
    parts = [[line[c : c + half] for line in board[r : r + half]] for r in (0, half) for c in (0, half)]
    return "(" + "".join(map(quadtree, parts)) + ")"


def turned(board, clockwise=True):
    n = len(board)
    return [[board[n - 1 - c][r] if clockwise else board[c][n - 1 - r] for c in range(n)] for r in range(n)]


def filled(board, seed, value):
    board = [list(line) for line in board]
    old, stack = board[seed[0]][seed[1]], [seed]
    while stack and old != value:
        r, c = stack.pop()
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == old:
            board[r][c] = value
            stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return board
