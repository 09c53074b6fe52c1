class Solution {
    public void setZeroes(int[][] matrix) {
        List<int[]> zeroes = new ArrayList<>();
        for (int r = 0; r < matrix.length; r++)
            for (int c = 0; c < matrix[0].length; c++)
                if (matrix[r][c] == 0) zeroes.add(new int[] {r, c});
        for (int[] at : zeroes) clear(matrix, at[0], at[1]);
    }

    private void clear(int[][] matrix, int r, int c) {
        Arrays.fill(matrix[r], 0);
        for (int[] row : matrix) row[c] = 0;
    }
}
