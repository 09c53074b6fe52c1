from heapq import heappop, heappush

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(board):
    n = len(board)
    best = {}
    heap = [(0, 0, 0, 0), (0, 0, 0, 1)]
    while heap:
        cost, r, c, heading = heappop(heap)
        if r == c == n - 1:
            return cost
        for d, (dr, dc) in enumerate(STEPS):
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == 0:
                price = cost + (100 if d == heading else 600)
                state = (nr, nc, d)
                if state not in best or price < best[state]:
                    best[state] = price
                    heappush(heap, (price, nr, nc, d))
    return -1
