#include <cstdio>
#include <cstring>

int R, C, T, room[50][50], after[50][50];
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

void spread() {
    memcpy(after, room, sizeof room);
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            if (room[r][c] < 5) continue;
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || y >= R || x < 0 || x >= C || room[y][x] == -1) continue;
                after[y][x] += room[r][c] / 5;
                after[r][c] -= room[r][c] / 5;
            }
        }
    memcpy(room, after, sizeof room);
}

void blow(int start, int edge, int step) {
    for (int r = start + step; r != edge; r += step) room[r][0] = room[r + step][0];
    for (int c = 0; c < C - 1; c++) room[edge][c] = room[edge][c + 1];
    for (int r = edge; r != start; r -= step) room[r][C - 1] = room[r - step][C - 1];
    for (int c = C - 1; c > 1; c--) room[start][c] = room[start][c - 1];
    room[start][1] = 0;
}

int main() {
    scanf("%d %d %d", &R, &C, &T);
    int lower = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            scanf("%d", &room[r][c]);
            if (room[r][c] == -1) lower = r;
        }
    while (T--) {
        spread();
        blow(lower - 1, 0, -1);
        blow(lower, R - 1, 1);
    }
    int total = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (room[r][c] > 0) total += room[r][c];
    printf("%d\n", total);
}
