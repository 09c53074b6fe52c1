n, m = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]


def around(r, c):
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def count_regions(ice):
    left = set(ice)
    regions = 0
    while left:
        regions += 1
        stack = [left.pop()]
        while stack:
            for cell in around(*stack.pop()):
                if cell in left:
                    left.remove(cell)
                    stack.append(cell)
    return regions


ice = [(r, c) for r in range(n) for c in range(m) if sea[r][c] > 0]
year = 0
while True:
    year += 1
    before = [row[:] for row in sea]
    for r, c in ice:
        water = sum(before[a][b] == 0 for a, b in around(r, c))
        sea[r][c] = max(0, sea[r][c] - water)
    ice = [(r, c) for r, c in ice if sea[r][c] > 0]
    regions = count_regions(ice)
    if regions >= 2:
        print(year)
        break
    if regions == 0:
        print(0)
        break
