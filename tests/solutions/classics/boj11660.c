#include <stdio.h>
int n, queries, p[1025][1025];
int main(void) {
    scanf("%d %d", &n, &queries);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            scanf("%d", &p[r][c]);
            p[r][c] += p[r - 1][c] + p[r][c - 1] - p[r - 1][c - 1];
        }
    for (int top, left, bottom, right; queries--;) {
        scanf("%d %d %d %d", &top, &left, &bottom, &right);
        printf("%d\n", p[bottom][right] - p[top - 1][right] - p[bottom][left - 1] + p[top - 1][left - 1]);
    }
}
