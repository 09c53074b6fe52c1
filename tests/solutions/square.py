n, m = map(int, input().split())
board = [input() for _ in range(n)]
side = [[0] * (m + 1) for _ in range(n + 1)]
for r in range(n):
    for c in range(m):
        if board[r][c] == "1":
            side[r + 1][c + 1] = min(side[r][c], side[r][c + 1], side[r + 1][c]) + 1
print(max(map(max, side)) ** 2)
