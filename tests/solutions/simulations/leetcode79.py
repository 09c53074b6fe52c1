class Solution:
    def exist(self, board, word):
        m, n = len(board), len(board[0])
        if not set(word) <= {letter for row in board for letter in row}:
            return False

        def dfs(r, c, i):
            if board[r][c] != word[i]:
                return False
            if i == len(word) - 1:
                return True
            board[r][c] = "#"
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < m and 0 <= x < n and dfs(y, x, i + 1):
                    return True
            board[r][c] = word[i]
            return False

        return any(dfs(r, c, 0) for r in range(m) for c in range(n))
