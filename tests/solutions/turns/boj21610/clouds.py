N, M = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(N)]
orders = [tuple(map(int, input().split())) for _ in range(M)]

dr = [0, -1, -1, -1, 0, 1, 1, 1]
dc = [-1, -1, 0, 1, 1, 1, 0, -1]
clouds = [(N - 1, 0), (N - 1, 1), (N - 2, 0), (N - 2, 1)]

for d, s in orders:
    moved = []
    for r, c in clouds:
        nr = (r + dr[d - 1] * s) % N
        nc = (c + dc[d - 1] * s) % N
        moved.append((nr, nc))

    for r, c in moved:
        water[r][c] += 1

    for r, c in moved:
        count = 0
        for k in (1, 3, 5, 7):
            nr = r + dr[k]
            nc = c + dc[k]
            if 0 <= nr < N and 0 <= nc < N and water[nr][nc] > 0:
                count += 1
        water[r][c] += count

    wet = set(moved)
    clouds = []
    for r in range(N):
        for c in range(N):
            if water[r][c] >= 2 and (r, c) not in wet:
                water[r][c] -= 2
                clouds.append((r, c))

print(sum(sum(row) for row in water))
