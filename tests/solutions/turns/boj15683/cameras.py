n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
MODES = {
    1: [[0], [1], [2], [3]],
    2: [[0, 2], [1, 3]],
    3: [[0, 1], [1, 2], [2, 3], [3, 0]],
    4: [[0, 1, 2], [1, 2, 3], [2, 3, 0], [3, 0, 1]],
    5: [[0, 1, 2, 3]],
}
cameras = [(x, y) for x in range(n) for y in range(m) if 1 <= office[x][y] <= 5]


def watch(board, x, y, d):
    x += dx[d]
    y += dy[d]
    while 0 <= x < n and 0 <= y < m and board[x][y] != 6:
        if board[x][y] == 0:
            board[x][y] = 7
        x += dx[d]
        y += dy[d]


def search(index, board):
    if index == len(cameras):
        return sum(row.count(0) for row in board)
    x, y = cameras[index]
    best = n * m
    for mode in MODES[office[x][y]]:
        copy = [row[:] for row in board]
        for d in mode:
            watch(copy, x, y, d)
        best = min(best, search(index + 1, copy))
    return best


print(search(0, office))
