from collections import deque

n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
seen = [[False] * m for _ in range(n)]


def flood(row, col):
    seen[row][col] = True
    queue, size = deque([(row, col)]), 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for y, x in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and board[y][x] == "1" and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))
    return size


sizes = [flood(r, c) for r in range(n) for c in range(m) if board[r][c] == "1" and not seen[r][c]]
print(len(sizes))
print(max(sizes, default=0))
