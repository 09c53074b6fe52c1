class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public boolean exist(char[][] board, String word) {
        boolean[][] used = new boolean[board.length][board[0].length];
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++)
                if (dfs(board, used, word, r, c, 0)) return true;
        return false;
    }

    private boolean dfs(char[][] board, boolean[][] used, String word, int r, int c, int i) {
        if (board[r][c] != word.charAt(i)) return false;
        if (i == word.length() - 1) return true;
        used[r][c] = true;
        for (int[] step : STEPS) {
            int y = r + step[0], x = c + step[1];
            if (y < 0 || y >= board.length || x < 0 || x >= board[0].length || used[y][x]) continue;
            if (dfs(board, used, word, y, x, i + 1)) return true;
        }
        used[r][c] = false;
        return false;
    }
}
