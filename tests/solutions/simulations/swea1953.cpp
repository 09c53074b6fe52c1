#include <cstdio>
#include <queue>
using namespace std;

// up, right, down, left
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const int opens[8] = {0, 15, 5, 10, 3, 6, 12, 9};
int tunnel[50][50];

int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        int n, m, sr, sc, hours;
        scanf("%d %d %d %d %d", &n, &m, &sr, &sc, &hours);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) scanf("%d", &tunnel[r][c]);
        int hour[50][50] = {}, count = 0;
        queue<pair<int, int>> q;
        q.push({sr, sc});
        hour[sr][sc] = 1;
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            count++;
            if (hour[r][c] == hours) continue;
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || y >= n || x < 0 || x >= m || hour[y][x]) continue;
                if ((opens[tunnel[r][c]] >> d & 1) && (opens[tunnel[y][x]] >> (d + 2) % 4 & 1)) {
                    hour[y][x] = hour[r][c] + 1;
                    q.push({y, x});
                }
            }
        }
        printf("#%d %d\n", t, count);
    }
}
