#include <cstdio>
int n, m, height[502][502], ways[502][502], known[502][502];
int count(int r, int c) {
    if (r == n && c == m) return 1;
    if (known[r][c]) return ways[r][c];
    const int down[] = {0, 1, -1, 0}, across[] = {1, 0, 0, -1};
    for (int move = 0; move < 4; move++) {
        int y = r + down[move], x = c + across[move];
        if (height[y][x] && height[y][x] < height[r][c]) ways[r][c] += count(y, x);
    }
    known[r][c] = 1;
    return ways[r][c];
}
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &height[r][c]);
    printf("%d\n", count(1, 1));
}
