from collections import deque

n, m = map(int, input().split())
walls = [[*map(int, input())] for _ in range(n)]
seen = [[[False] * m for _ in range(n)] for _ in range(2)]
queue, answer = deque([(0, 0, 0, 1)]), -1
while queue:
    r, c, broken, cells = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = cells
        break
    for y, x in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and (now := broken + walls[y][x]) < 2 and not seen[now][y][x]:
            seen[now][y][x] = True
            queue.append((y, x, now, cells + 1))
print(answer)
