from collections import deque

n, m = map(int, input().split())
sr, sc = (int(x) - 1 for x in input().split())
lefts, rights = map(int, input().split())
maze = [input() for _ in range(n)]

seen = [[False] * m for _ in range(n)]
queue = deque([(sr, sc, lefts, rights)])
while queue:
    r, c, left, right = queue.popleft()
    if not (0 <= r < n and 0 <= c < m) or maze[r][c] == "*" or seen[r][c]:
        continue
    seen[r][c] = True
    for nr in (r - 1, r + 1):
        queue.appendleft((nr, c, left, right))
    if left > 0:
        queue.append((r, c - 1, left - 1, right))
    if right > 0:
        queue.append((r, c + 1, left, right - 1))

print(sum(map(sum, seen)))
