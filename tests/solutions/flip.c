#include <stdio.h>
char board[1000][1002];
int rows[1000], cols[1000];
int main(void) {
    int cases, n;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) rows[i] = cols[i] = 0;
        for (int r = 0; r < n; r++) {
            scanf("%s", board[r]);
            for (int c = 0; c < n; c++) if (board[r][c] == 'B') rows[r]++, cols[c]++;
        }
        int total = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) total += (rows[r] + cols[c] - (board[r][c] == 'B')) & 1;
        printf("#%d %d\n", t, total);
    }
    return 0;
}
