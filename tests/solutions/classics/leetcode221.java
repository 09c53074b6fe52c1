class Solution {
    public int maximalSquare(char[][] matrix) {
        int[][] side = new int[matrix.length + 1][matrix[0].length + 1];
        int best = 0;
        for (int r = 0; r < matrix.length; r++)
            for (int c = 0; c < matrix[0].length; c++)
                if (matrix[r][c] == '1') {
                    side[r + 1][c + 1] = 1 + Math.min(side[r][c], Math.min(side[r + 1][c], side[r][c + 1]));
                    best = Math.max(best, side[r + 1][c + 1]);
                }
        return best * best;
    }
}
