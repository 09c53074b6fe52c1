"""A naive answer to each of twenty simulations and searches, from the text of a small, legal input to the judge's text.

Model-written from the rules alone, with no sight of the engine. A board is mostly a dict from (row, col) to its cell.
"""

import json
from collections import Counter
from collections.abc import Callable
from itertools import combinations, count, pairwise, product
from math import inf

from tests.oracles.legal_inputs import arguments_of, region

UP, RIGHT, DOWN, LEFT = WAYS = (-1, 0), (0, 1), (1, 0), (0, -1)
DIAGONALS = (-1, -1), (-1, 1), (1, -1), (1, 1)

ANSWERS: dict[str, Callable[[str], str]] = {}


class Words:
    """Hands out the tokens of an input."""

    def __init__(self, text):
        self.left = text.split()[::-1]

    def word(self):
        return self.left.pop()

    def number(self):
        return int(self.word())

    def numbers(self, amount):
        return [self.number() for _ in range(amount)]

    def board(self, rows, cols):
        return board_of(self.numbers(cols) for _ in range(rows))


def by_words(solve):
    ANSWERS[solve.__name__] = lambda text: f"{solve(Words(text))}\n"
    return solve


def by_cases(solve):
    def answer(text):
        read = Words(text)
        return "".join(f"#{case + 1} {solve(read)}\n" for case in range(read.number()))

    ANSWERS[solve.__name__] = answer
    return solve


def by_arguments(solve):
    ANSWERS[solve.__name__] = lambda text: json.dumps(solve(*arguments_of(text)), separators=(",", ":")) + "\n"
    return solve


def board_of(rows):
    return {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}


def where(board, *values):
    return [at for at, cell in board.items() if cell in values]


def step(at, way, times=1):
    return at[0] + way[0] * times, at[1] + way[1] * times


def around(at, ways=WAYS):
    return [step(at, way) for way in ways]


def turned(way, quarters):
    """The way after that many quarter turns clockwise."""
    return WAYS[(WAYS.index(way) + quarters) % 4]


def walk(at, *legs):
    """The start, and each cell that is entered along legs of (way, length)."""
    path = [at]
    for way, length in legs:
        for _ in range(length):
            path.append(step(path[-1], way))
    return path


def fallen(pieces, rows):
    """Each piece comes to rest on those below it in its column."""
    return {(rows - 1 - sum(x == c and y > r for y, x in pieces), c): piece for (r, c), piece in pieces.items()}


@by_words
def boj17144(read):
    rows, cols, seconds = read.numbers(3)
    board = read.board(rows, cols)
    upper, lower = where(board, -1)
    dust = {at: cell for at, cell in board.items() if cell != -1}
    above, below = upper[0], rows - 1 - lower[0]
    rings = (
        walk(upper, (RIGHT, cols - 1), (UP, above), (LEFT, cols - 1), (DOWN, above)),
        walk(lower, (RIGHT, cols - 1), (DOWN, below), (LEFT, cols - 1), (UP, below)),
    )
    for _ in range(seconds):
        dust = {at: a + sum(dust[near] // 5 - a // 5 for near in around(at) if near in dust) for at, a in dust.items()}
        dust |= {to: dust.get(at, 0) for ring in rings for at, to in pairwise(ring) if to in dust}
    return sum(dust.values())


@by_words
def boj16236(read):
    side = read.number()
    board = read.board(side, side)
    (shark,) = where(board, 9)
    board[shark], size, meals, total = 0, 2, 0, 0
    while True:
        reached, steps = {shark}, 0
        while not (food := [at for at in reached if 0 < board[at] < size]):
            wider = reached | {near for at in reached for near in around(at) if board.get(near, inf) <= size}
            if wider == reached:
                return total
            reached, steps = wider, steps + 1
        shark = min(food)
        board[shark], meals, total = 0, meals + 1, total + steps
        if meals == size:
            size, meals = size + 1, 0


@by_words
def boj3190(read):
    side = read.number()
    apples = {tuple(read.numbers(2)) for _ in range(read.number())}
    turns = {read.number(): {"L": -1, "D": 1}[read.word()] for _ in range(read.number())}
    snake, way = [(1, 1)], RIGHT
    for second in count(1):
        head = step(snake[0], way)
        if head in snake or min(head) < 1 or max(head) > side:
            break
        snake = [head, *(snake if head in apples else snake[:-1])]
        apples.discard(head)
        way = turned(way, turns.get(second, 0))
    return second


@by_words
def boj14499(read):
    rows, cols, r, c, commands = read.numbers(5)
    board, at, tops = read.board(rows, cols), (r, c), []
    die = dict.fromkeys(["top", "bottom", *WAYS], 0)
    for command in read.numbers(commands):
        way = {1: RIGHT, 2: LEFT, 3: UP, 4: DOWN}[command]
        if step(at, way) not in board:
            continue
        at, back = step(at, way), turned(way, 2)
        die |= {"bottom": die[way], way: die["top"], "top": die[back], back: die["bottom"]}
        if board[at]:
            die["bottom"], board[at] = board[at], 0
        else:
            board[at] = die["bottom"]
        tops.append(die["top"])
    return "\n".join(map(str, tops))


@by_words
def boj21610(read):
    side, commands = read.numbers(2)
    water = read.board(side, side)
    clouds = list(product((side - 2, side - 1), (0, 1)))
    for _ in range(commands):
        dr, dc = [LEFT, (-1, -1), UP, (-1, 1), RIGHT, (1, 1), DOWN, (1, -1)][read.number() - 1]
        distance = read.number()
        wet = {((r + dr * distance) % side, (c + dc * distance) % side) for r, c in clouds}
        water |= {at: water[at] + 1 for at in wet}
        water |= {at: water[at] + sum(water.get(near, 0) > 0 for near in around(at, DIAGONALS)) for at in wet}
        clouds = [at for at in water if at not in wet and water[at] >= 2]
        water |= {at: water[at] - 2 for at in clouds}
    return sum(water.values())


@by_words
def boj20057(read):
    side = read.number()
    board = read.board(side, side)
    sand, at = Counter(board), (side // 2, side // 2)
    percents = {(-1, 1): 1, (0, 1): 7, (0, 2): 2, (1, 1): 10}  # by (ahead, sideways)
    percents |= {(ahead, -aside): percent for (ahead, aside), percent in percents.items()} | {(2, 0): 5}
    spiral = [turned(LEFT, -leg) for leg in range(2 * side) for _ in range(leg // 2 + 1)]
    for way in spiral[: side * side - 1]:
        at = step(at, way)
        held = sand.pop(at)
        shares = {offset: held * percent // 100 for offset, percent in percents.items()}
        shares[1, 0] = held - sum(shares.values())
        for (ahead, aside), share in shares.items():
            sand[step(step(at, way, ahead), turned(way, 1), aside)] += share
    return sum(held for at, held in sand.items() if at not in board)


@by_words
def boj17143(read):
    rows, cols, amount = read.numbers(3)
    sharks, caught = {}, 0
    for _ in range(amount):
        r, c, speed, direction, size = read.numbers(5)
        sharks[r, c] = size, speed, {1: UP, 2: DOWN, 3: RIGHT, 4: LEFT}[direction]
    cells = set(product(range(1, rows + 1), range(1, cols + 1)))
    for col in range(1, cols + 1):
        if column := [at for at in sharks if at[1] == col]:
            caught += sharks.pop(min(column))[0]
        arrivals = {}
        for at, (size, speed, way) in sharks.items():
            for _ in range(speed):
                if step(at, way) not in cells:
                    way = turned(way, 2)
                at = step(at, way)
            arrivals.setdefault(at, []).append((size, speed, way))
        sharks = {at: max(met) for at, met in arrivals.items()}
    return caught


@by_words
def boj2573(read):
    ice, year = {at: height for at, height in read.board(*read.numbers(2)).items() if height}, 0
    while ice and region(ice, min(ice)) == set(ice):
        melted = {at: height - sum(near not in ice for near in around(at)) for at, height in ice.items()}
        ice, year = {at: height for at, height in melted.items() if height > 0}, year + 1
    return year if ice else 0


@by_words
def boj12100(read):
    def pushed(line):
        tiles, packed = [tile for tile in line if tile], []
        while tiles:
            tile = tiles.pop(0)
            packed.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
        return (*packed, *[0] * (len(line) - len(packed)))

    def moves(grid):
        """The grid pushed to each edge. Each is left turned, which changes no later choice."""
        for _ in range(4):
            grid = tuple(zip(*grid[::-1], strict=True))
            yield tuple(map(pushed, grid))

    side = read.number()
    grids = {tuple(tuple(read.numbers(side)) for _ in range(side))}
    for _ in range(5):
        grids |= {moved for grid in grids for moved in moves(grid)}
    return max(tile for grid in grids for row in grid for tile in row)


@by_words
def boj15683(read):
    def ray(at, way):
        return set() if board.get(at, 6) == 6 else {at} | ray(step(at, way), way)

    board = read.board(*read.numbers(2))
    rays = {1: [UP], 2: [UP, DOWN], 3: [UP, RIGHT], 4: [LEFT, UP, RIGHT], 5: WAYS}
    uncovered = {frozenset(where(board, 0))}
    for at in where(board, *rays):
        views = [{seen for way in rays[board[at]] for seen in ray(at, turned(way, turn))} for turn in range(4)]
        uncovered = {floor - view for floor in uncovered for view in views}
    return min(map(len, uncovered))


@by_words
def boj13460(read):
    def tilted(marbles, way):
        """Both marbles creep a cell at a time until neither can. One that has dropped is None."""
        marbles = list(marbles)
        for _, which in product(range(rows + cols), (0, 1)):
            if marbles[which] and board[to := step(marbles[which], way)] != "#" and to not in marbles:
                marbles[which] = None if board[to] == "O" else to
        return marbles

    rows, cols = read.numbers(2)
    board = board_of(read.word() for _ in range(rows))
    states = {(*where(board, "R"), *where(board, "B"))}
    for tilts in range(1, 11):
        states = {(red, blue) for red, blue in (tilted(state, way) for state in states for way in WAYS) if blue}
        if any(red is None for red, _ in states):
            return tilts
    return -1


@by_words
def boj15686(read):
    side, keep = read.numbers(2)
    board = read.board(side, side)
    return min(
        sum(min(abs(r - y) + abs(c - x) for y, x in shops) for r, c in where(board, 1))
        for shops in combinations(where(board, 2), keep)
    )


@by_arguments
def programmers17679(rows, cols, board):
    letters = board_of(board)
    while True:
        squares = [list(product((r, r + 1), (c, c + 1))) for r, c in letters]
        marked = {at for square in squares if len(set(map(letters.get, square))) == 1 for at in square}
        if not marked:
            return rows * cols - len(letters)
        letters = fallen({at: letter for at, letter in letters.items() if at not in marked}, rows)


@by_arguments
def programmers64061(board, moves):
    columns = [[doll for doll in column if doll] for column in zip(*board, strict=True)]
    basket, vanished = [], 0
    for move in moves:
        if columns[move - 1]:
            basket.append(columns[move - 1].pop(0))
        if len(basket) > 1 and basket[-1] == basket[-2]:
            basket, vanished = basket[:-2], vanished + 2
    return vanished


@by_arguments
def programmers77485(rows, cols, queries):
    board, least = dict(zip(product(range(1, rows + 1), range(1, cols + 1)), count(1))), []
    for top, left, bottom, right in queries:
        height, width = bottom - top, right - left
        ring = walk((top, left), (RIGHT, width), (DOWN, height), (LEFT, width), (UP, height))
        board |= {to: board[at] for at, to in pairwise(ring)}
        least.append(min(board[at] for at in ring))
    return least


@by_arguments
def programmers67259(board):
    floor, goal = set(where(board_of(board), 0)), (len(board) - 1, len(board) - 1)
    costs, before = {((0, 0), way): 0 for way in WAYS}, None
    while costs != before:
        before = dict(costs)
        for ((at, heading), cost), way in product(before.items(), WAYS):
            if (to := step(at, way)) in floor:
                costs[to, way] = min(costs.get((to, way), inf), cost + (100 if way == heading else 600))
    return min(costs.get((goal, way), inf) for way in WAYS)


@by_cases
def swea1953(read):
    rows, cols, r, c, hours = read.numbers(5)
    pipes = [[], WAYS, [UP, DOWN], [LEFT, RIGHT], [UP, RIGHT], [DOWN, RIGHT], [DOWN, LEFT], [UP, LEFT]]
    opens = {at: around(at, pipes[cell]) for at, cell in read.board(rows, cols).items()}
    reached = {(r, c)}
    for _ in range(hours - 1):
        reached |= {near for at in reached for near in opens[at] if at in opens.get(near, [])}
    return len(reached)


@by_cases
def swea5656(read):
    def shot(bricks, col):
        blasts, left = sorted(at for at in bricks if at[1] == col)[:1], dict(bricks)
        if not blasts:
            return bricks
        for at in blasts:
            blasts += [step(at, way, far) for far in range(1, left.pop(at, 0)) for way in WAYS]
        return fallen(left, rows)

    shots, cols, rows = read.numbers(3)
    boards = {frozenset((at, power) for at, power in read.board(rows, cols).items() if power)}
    for _ in range(shots):
        boards = {frozenset(shot(dict(bricks), col).items()) for bricks in boards for col in range(cols)}
    return min(map(len, boards))


@by_arguments
def leetcode289(board):
    old = board_of(board)
    for (r, c), cell in old.items():
        living = sum(old.get(near, 0) for near in around((r, c), WAYS + DIAGONALS))
        board[r][c] = {3: 1, 2: cell}.get(living, 0)
    return board


@by_arguments
def leetcode79(board, word):
    def spells(path, choices):
        if len(path) == len(word):
            return True
        fits = [at for at in choices if at not in path and letters.get(at) == word[len(path)]]
        return any(spells([*path, at], around(at)) for at in fits)

    letters = board_of(board)
    return Counter(word) <= Counter(letters.values()) and spells([], letters)
