"""The classic problems by the plainest methods, which share nothing with the product's. Each takes lists of lists."""

from functools import cache
from itertools import combinations, product

FOUR = [(-1, 0), (0, 1), (1, 0), (0, -1)]
EIGHT = [move for move in product((-1, 0, 1), repeat=2) if any(move)]
KNIGHT = [move for move in product((-2, -1, 1, 2), repeat=2) if abs(move[0]) != abs(move[1])]


def cells(rows, *values):
    return {(r, c): v for r, row in enumerate(rows) for c, v in enumerate(row) if not values or v in values}


def groups(places, joined=lambda one, other: True, moves=FOUR):
    """Merge sets for each pair of neighbours."""
    group = {place: {place} for place in places}
    for (r, c), (dr, dc) in product(places, moves):
        if (other := (r + dr, c + dc)) in group and joined((r, c), other) and group[other] is not group[r, c]:
            group.update(dict.fromkeys(both := group[other] | group[r, c], both))
    return list({id(each): each for each in group.values()}.values())


def sizes(rows, moves=FOUR):
    return sorted(map(len, groups(cells(rows, 1), moves=moves)))


def distances(ground, starts, moves=FOUR):
    """Relax every move until nothing improves."""
    known, changed = dict.fromkeys(starts, 0), True
    while changed:
        changed = False
        for (r, c), (dr, dc) in product(list(known), moves):
            if (other := (r + dr, c + dc)) in ground and known[r, c] + 1 < known.get(other, 10**9):
                known[other], changed = known[r, c] + 1, True
    return known


def across(ground, rows):
    moves = distances(ground, [(0, 0)]).get((len(rows) - 1, len(rows[0]) - 1))
    return None if moves is None else moves + 1


def spread(rows, source, waiting):
    known = distances(cells(rows, waiting), cells(rows, source))
    return max(known.values(), default=0) if cells(rows, waiting).keys() <= known.keys() else None


def colour_blind(rows):
    at = cells(rows)
    return [len(groups(at, lambda a, b, see=see: see[at[a]] == see[at[b]])) for see in ("RGB", "RRB")]


def labyrinth(rows):
    moves = distances(cells(rows, 0, 3), cells(rows, 2)).get(*cells(rows, 3))
    return ("NO",) if moves is None else ("YES", moves)


def every_distance(rows):
    known = distances(cells(rows, 1), cells(rows, 2))
    return [[known.get((r, c), -1) if v else 0 for c, v in enumerate(row)] for r, row in enumerate(rows)]


def breaking_a_wall(rows):
    lengths = [across({*cells(rows, 0), wall}, rows) for wall in [(0, 0), *cells(rows, 1)]]
    return min(filter(None, lengths), default=None)


def largest_square(rows):
    ones = cells(rows, 1)
    fits = (
        k
        for r, c in ones
        for k in range(len(rows) + 1)
        if all((r + i, c + j) in ones for i, j in product(range(k), repeat=2))
    )
    return max(fits, default=0) ** 2


def count_paths(rows, may_step, moves):
    at = cells(rows)

    @cache
    def from_here(r, c):
        onwards = (
            from_here(r + dr, c + dc)
            for dr, dc in moves
            if (r + dr, c + dc) in at and may_step(at[r, c], at[r + dr, c + dc])
        )
        return 1 if (r, c) == max(at) else sum(onwards)

    return from_here(0, 0)


def spiral(rows):
    return [*rows[0], *spiral([*zip(*rows[1:], strict=True)][::-1])] if rows else []


def laboratory(rows):
    def safe(ground):
        return sum(len(group) for group in groups({*ground, *viruses}) if not group & viruses.keys())

    empty, viruses = cells(rows, 0).keys(), cells(rows, 2)
    return max(safe(empty - set(walls)) for walls in combinations(empty, 3))


def robot(rows, start, heading):
    room, (r, c) = cells(rows), start
    while True:
        room[r, c] = "clean"
        if all(room.get((r + dr, c + dc)) != 0 for dr, dc in FOUR):
            r, c = r - FOUR[heading][0], c - FOUR[heading][1]
            if room.get((r, c), 1) == 1:
                return list(room.values()).count("clean")
        else:
            heading = (heading + 3) % 4
            if room.get(ahead := (r + FOUR[heading][0], c + FOUR[heading][1])) == 0:
                r, c = ahead


def migration(rows, low, high):
    at, days = cells(rows), 0
    while len(found := groups(at, lambda a, b, at=at: low <= abs(at[a] - at[b]) <= high)) < len(at):
        at, days = {place: sum(map(at.get, group)) // len(group) for group in found for place in group}, days + 1
    return days


ANSWERS = {
    "boj2667": lambda rows: (len(sizes(rows)), *sizes(rows)),
    "boj1926": lambda rows: (len(sizes(rows)), max([0, *sizes(rows)])),
    "boj1012": lambda rows, cabbages: len(groups(cabbages)),
    "boj4963": lambda rows: len(sizes(rows, EIGHT)),
    "boj10026": colour_blind,
    "boj2468": lambda rows: max(len(sizes([[h > level for h in row] for row in rows])) for level in {0}.union(*rows)),
    "leetcode200": lambda rows: len(sizes(rows)),
    "leetcode695": lambda rows: max([0, *sizes(rows)]),
    "boj2178": lambda rows: across(cells(rows, 1), rows),
    "programmers1844": lambda rows: across(cells(rows, 1), rows),
    "cses1193": labyrinth,
    "boj7576": lambda rows: spread(rows, 1, 0),
    "leetcode994": lambda rows: spread(rows, 2, 1),
    "boj14940": every_distance,
    "boj2206": breaking_a_wall,
    "boj7562": lambda rows, start, goal: distances(cells(rows), [start], KNIGHT)[goal],
    "boj11660": lambda rows, queries: tuple(sum(sum(row[a:b]) for row in rows[top:end]) for top, a, end, b in queries),
    "leetcode221": largest_square,
    "boj1520": lambda rows: count_paths(rows, lambda here, there: here > there, FOUR),
    "programmers42898": lambda rows, puddles: count_paths(rows, lambda _, there: not there, FOUR[1:3]) % (10**9 + 7),
    "leetcode54": spiral,
    "leetcode73": lambda rows: [
        [v * (0 not in row and all(o[c] for o in rows)) for c, v in enumerate(row)] for row in rows
    ],
    "boj14502": laboratory,
    "boj14503": robot,
    "boj16234": migration,
}
