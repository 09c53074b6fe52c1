n, m = map(int, input().split())
board = [input() for _ in range(n)]
costs = []
for top in range(n - 7):
    costs.append([])
    for left in range(m - 7):
        white = sum(board[top + r][left + c] != "WB"[(r + c) % 2] for r in range(8) for c in range(8))
        costs[-1].append(min(white, 64 - white))
print(min(min(row) for row in costs))
