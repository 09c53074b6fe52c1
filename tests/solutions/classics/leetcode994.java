class Solution {
    public int orangesRotting(int[][] grid) {
        Queue<int[]> queue = new ArrayDeque<>();
        int fresh = 0, minutes = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == 2) queue.add(new int[] {r, c, 0});
                if (grid[r][c] == 1) fresh++;
            }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            minutes = at[2];
            for (int[] move : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r < 0 || c < 0 || r == grid.length || c == grid[0].length || grid[r][c] != 1) continue;
                grid[r][c] = 2;
                fresh--;
                queue.add(new int[] {r, c, minutes + 1});
            }
        }
        return fresh > 0 ? -1 : minutes;
    }
}
