from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
INF = 10**9


def solution(board):
    n = len(board)
    best = {}
    answer = INF
    queue = deque([(0, 0, -1, 0)])
    while queue:
        r, c, heading, cost = queue.popleft()
        if r == c == n - 1:
            answer = min(answer, cost)
            continue
        for d, (dr, dc) in enumerate(STEPS):
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == 0:
                price = cost + (100 if heading in (-1, d) else 600)
                state = (nr, nc, d)
                if price < best.get(state, INF):
                    best[state] = price
                    queue.append((nr, nc, d, price))
    return answer
