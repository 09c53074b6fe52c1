def solution(board, skill):
    n, m = len(board), len(board[0])
    change = [[0] * (m + 1) for _ in range(n + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        amount = -degree if kind == 1 else degree
        change[r1][c1] += amount
        change[r1][c2 + 1] -= amount
        change[r2 + 1][c1] -= amount
        change[r2 + 1][c2 + 1] += amount
    for r in range(n):
        for c in range(1, m):
            change[r][c] += change[r][c - 1]
    for c in range(m):
        for r in range(1, n):
            change[r][c] += change[r - 1][c]
    answer = 0
    for r in range(n):
        for c in range(m):
            if board[r][c] + change[r][c] > 0:
                answer += 1
    return answer
