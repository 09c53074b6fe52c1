from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.pop()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + dr, c + dc
        if not (0 <= y < n and 0 <= x < m):
            continue
        if maze[y][x] == "1" and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
print(dist[n - 1][m - 1])
