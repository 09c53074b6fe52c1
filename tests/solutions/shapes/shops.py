"""Keep m of the shops (2), so that the houses (1) are nearest to one in all."""

from itertools import combinations

n, m = map(int, input().split())
town = [input().split() for _ in range(n)]
houses, shops = ([(r, c) for r in range(n) for c in range(n) if town[r][c] == kind] for kind in "12")
print(min(sum(min(abs(r - y) + abs(c - x) for y, x in kept) for r, c in houses) for kept in combinations(shops, m)))
