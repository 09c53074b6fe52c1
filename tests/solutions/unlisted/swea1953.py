from collections import deque

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
PIPES = [[], [UP, DOWN, LEFT, RIGHT], [UP, DOWN], [LEFT, RIGHT], [UP, RIGHT], [DOWN, RIGHT], [DOWN, LEFT], [UP, LEFT]]

for case in range(1, int(input()) + 1):
    n, m, sr, sc, hours = map(int, input().split())
    tunnel = [list(map(int, input().split())) for _ in range(n)]
    time = [[0] * m for _ in range(n)]
    time[sr][sc] = 1
    queue = deque([(sr, sc)] if hours > 1 else [])
    count = 1
    while queue:
        r, c = queue.popleft()
        for dr, dc in PIPES[tunnel[r][c]]:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m) or time[nr][nc]:
                continue
            if (-dr, -dc) in PIPES[tunnel[nr][nc]]:
                time[nr][nc] = time[r][c] + 1
                count += 1
                if time[nr][nc] < hours:
                    queue.append((nr, nc))
    print(f"#{case} {count}")
