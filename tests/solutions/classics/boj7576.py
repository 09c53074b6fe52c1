m, n = map(int, input().split())
box = [[*map(int, input().split())] for _ in range(n)]
ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
days = -1
while ripe:
    days, yesterday, ripe = days + 1, ripe, []
    for r, c in yesterday:
        for y, x in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                box[y][x] = 1
                ripe.append((y, x))
print(-1 if any(0 in row for row in box) else days)
