def solution(m, n, board):
    board = [list(row) for row in board]
    answer = 0
    while True:
        marked = set()
        for r in range(m - 1):
            for c in range(n - 1):
                square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
                if board[r][c] != "." and all(board[y][x] == board[r][c] for y, x in square):
                    marked.update(square)
        if not marked:
            return answer
        answer += len(marked)
        for r, c in marked:
            board[r][c] = "."
        for c in range(n):
            for r in range(m - 2, -1, -1):
                y = r
                while y + 1 < m and board[y + 1][c] == ".":
                    board[y + 1][c], board[y][c] = board[y][c], "."
                    y += 1
