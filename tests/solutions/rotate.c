void rotate(int** a, int n, int* widths) {
    for (int r = 0; r < n / 2; r++)
        for (int c = r; c < n - 1 - r; c++) {
            int held = a[r][c];
            a[r][c] = a[n - 1 - c][r];
            a[n - 1 - c][r] = a[n - 1 - r][n - 1 - c];
            a[n - 1 - r][n - 1 - c] = a[c][n - 1 - r];
            a[c][n - 1 - r] = held;
        }
}
