class Solution:
    def gameOfLife(self, board):
        m, n = len(board), len(board[0])
        old = [row[:] for row in board]
        for r in range(m):
            for c in range(n):
                alive = 0
                for y in (r - 1, r, r + 1):
                    for x in (c - 1, c, c + 1):
                        if 0 <= y < m and 0 <= x < n and (y, x) != (r, c):
                            alive += old[y][x]
                if alive == 3:
                    board[r][c] = 1
                elif alive != 2:
                    board[r][c] = 0
