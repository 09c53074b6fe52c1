class Solution:
    def maxAreaOfIsland(self, grid):
        def sink(r, c):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]):
                return 0
            grid[r][c] = 0
            return 1 + sink(r, c + 1) + sink(r + 1, c) + sink(r - 1, c) + sink(r, c - 1)

        return max(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
