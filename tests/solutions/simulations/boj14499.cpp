#include <cstdio>

enum { TOP, BOTTOM, EAST, WEST, NORTH, SOUTH };
const int dr[5] = {0, 0, 0, -1, 1}, dc[5] = {0, 1, -1, 0, 0};
const int front[5] = {0, EAST, WEST, NORTH, SOUTH}, back[5] = {0, WEST, EAST, SOUTH, NORTH};
int board[20][20], die[6];

int main() {
    int n, m, r, c, k;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    while (k--) {
        int d;
        scanf("%d", &d);
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n || x < 0 || x >= m) continue;
        r = y;
        c = x;
        int top = die[TOP];
        die[TOP] = die[back[d]];
        die[back[d]] = die[BOTTOM];
        die[BOTTOM] = die[front[d]];
        die[front[d]] = top;
        if (board[r][c] == 0) {
            board[r][c] = die[BOTTOM];
        } else {
            die[BOTTOM] = board[r][c];
            board[r][c] = 0;
        }
        printf("%d\n", die[TOP]);
    }
}
