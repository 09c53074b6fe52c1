class Solution {
    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) islands += sink(grid, r, c);
        return islands;
    }

    int sink(char[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r == grid.length || c == grid[0].length || grid[r][c] != '1') return 0;
        grid[r][c] = '0';
        for (int[] move : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) sink(grid, r + move[0], c + move[1]);
        return 1;
    }
}
