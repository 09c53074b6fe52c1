#include <stdio.h>

int room[50][50]; /* 0 dirty, 1 wall, 2 clean */
/* north, west, south, east: the next one is a left turn */
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, -1, 0, 1};

int main(void) {
    int h, w, y, x, d;
    scanf("%d %d", &h, &w);
    scanf("%d %d %d", &y, &x, &d);
    d = (4 - d) % 4;
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            scanf("%d", &room[i][j]);
        }
    }

    int count = 0;
    while (room[y][x] != 1) {
        if (room[y][x] == 0) {
            room[y][x] = 2;
            count++;
        }
        int found = 0;
        for (int tries = 0; tries < 4; tries++) {
            d = (d + 1) % 4;
            if (room[y + dy[d]][x + dx[d]] == 0) {
                found = 1;
                break;
            }
        }
        if (found) {
            y += dy[d];
            x += dx[d];
        } else {
            y -= dy[d];
            x -= dx[d];
        }
    }
    printf("%d\n", count);
    return 0;
}
