#include <stdio.h>

int box[1000][1000]; /* a ripe tomato holds its day plus one */
int qx[1000000], qy[1000000];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int main(void) {
    int m, n, front = 0, rear = 0;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &box[i][j]);
            if (box[i][j] == 1) {
                qx[rear] = i;
                qy[rear] = j;
                rear++;
            }
        }
    }
    while (front < rear) {
        int x = qx[front];
        int y = qy[front];
        front++;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (box[nx][ny] != 0) continue;
            box[nx][ny] = box[x][y] + 1;
            qx[rear] = nx;
            qy[rear] = ny;
            rear++;
        }
    }
    int latest = 1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (box[i][j] == 0) {
                printf("-1\n");
                return 0;
            }
            if (box[i][j] > latest) latest = box[i][j];
        }
    }
    printf("%d\n", latest - 1);
    return 0;
}
