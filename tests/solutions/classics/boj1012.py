import sys

sys.setrecursionlimit(10_000)
seen = set()


def visit(r, c):
    seen.add((r, c))
    for cell in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
        if cell in cabbages and cell not in seen:
            visit(*cell)


for _ in range(int(input())):
    seen.clear()
    cabbages = {tuple(map(int, input().split())) for _ in range(int(input().split()[2]))}
    worms = 0
    for cell in sorted(cabbages):
        if cell not in seen:
            worms += 1
            visit(*cell)
    print(worms)
