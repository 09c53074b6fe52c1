from itertools import combinations

n, keep = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
houses = [(r, c) for r in range(n) for c in range(n) if city[r][c] == 1]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == 2]


def cost(chosen):
    total = 0
    for r, c in houses:
        total += min(abs(r - y) + abs(c - x) for y, x in chosen)
    return total


print(min(cost(chosen) for chosen in combinations(shops, keep)))
