from collections import deque

h, w = map(int, input().split())
sr, sc = (int(x) - 1 for x in input().split())
gr, gc = (int(x) - 1 for x in input().split())
maze = [input() for _ in range(h)]

INF = 10**9
dist = [[INF] * w for _ in range(h)]
dist[sr][sc] = 0
queue = deque([(sr, sc)])
while queue:
    r, c = queue.popleft()
    if (r, c) == (gr, gc):
        break
    for dr in range(-2, 3):
        for dc in range(-2, 3):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < h and 0 <= nc < w) or maze[nr][nc] == "#":
                continue
            cost = 0 if abs(dr) + abs(dc) <= 1 else 1
            if dist[r][c] + cost < dist[nr][nc]:
                dist[nr][nc] = dist[r][c] + cost
                if cost == 0:
                    queue.appendleft((nr, nc))
                else:
                    queue.append((nr, nc))

print(-1 if dist[gr][gc] == INF else dist[gr][gc])
