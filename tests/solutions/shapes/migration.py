"""Count the days on which neighbours that differ by low to high even out."""

n, low, high = map(int, input().split())
land = {(r, c): int(value) for r in range(n) for c, value in enumerate(input().split())}
days = 0
while days < 2000:
    seen, after = set(), dict(land)
    for start in land:
        group = [] if start in seen else [start]
        seen.add(start)
        for r, c in group:
            for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if near in land and near not in seen and low <= abs(land[near] - land[r, c]) <= high:
                    seen.add(near)
                    group.append(near)
        after.update(dict.fromkeys(group, sum(land[cell] for cell in group) // max(1, len(group))))
    if after == land:
        break
    land, days = after, days + 1
print(days)
