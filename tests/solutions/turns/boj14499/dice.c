#include <stdio.h>

int n, m, x, y, k;
int map[20][20];
/* 1 top, 2 north, 3 east, 4 west, 5 south, 6 bottom */
int dice[7];
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};

void cycle(int a, int b, int c, int d) {
    int first = dice[a];
    dice[a] = dice[b];
    dice[b] = dice[c];
    dice[c] = dice[d];
    dice[d] = first;
}

void roll(int dir) {
    if (dir == 1) cycle(1, 4, 6, 3);
    if (dir == 2) cycle(1, 3, 6, 4);
    if (dir == 3) cycle(1, 5, 6, 2);
    if (dir == 4) cycle(1, 2, 6, 5);
}

void stamp(void) {
    if (map[x][y] == 0) {
        map[x][y] = dice[6];
    } else {
        dice[6] = map[x][y];
        map[x][y] = 0;
    }
}

int main(void) {
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    while (k--) {
        int dir;
        scanf("%d", &dir);
        int nx = x + dx[dir];
        int ny = y + dy[dir];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        x = nx;
        y = ny;
        roll(dir);
        stamp();
        printf("%d\n", dice[1]);
    }
    return 0;
}
