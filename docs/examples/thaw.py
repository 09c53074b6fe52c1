"""Each day the snow blows east, and then melts by 1 beside bare ground. This melts it in place."""

rows, cols, days = map(int, input().split())
snow = [list(map(int, input().split())) for _ in range(rows)]


def blow() -> None:
    for r in range(rows):
        snow[r] = [snow[r][-1], *snow[r][:-1]]


def melt() -> None:
    for r in range(rows):
        for c in range(cols):
            near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            inside = [(y, x) for y, x in near if 0 <= y < rows and 0 <= x < cols]
            if snow[r][c] and any(snow[y][x] == 0 for y, x in inside):
                snow[r][c] -= 1


for _ in range(days):
    blow()
    melt()
print(sum(map(sum, snow)))
