def solution(m, n, puddles):
    wet = {(row, col) for col, row in puddles}
    ways = [0, 1] + [0] * (m - 1)
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            ways[c] = 0 if (r, c) in wet else ways[c] + ways[c - 1]
    return ways[m] % 1_000_000_007
