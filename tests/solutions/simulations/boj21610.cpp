#include <cstdio>
#include <vector>
using namespace std;

const int dr[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1}, dc[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int water[50][50];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &water[r][c]);
    vector<pair<int, int>> clouds = {{n - 1, 0}, {n - 1, 1}, {n - 2, 0}, {n - 2, 1}};
    while (m--) {
        int d, s;
        scanf("%d %d", &d, &s);
        bool wet[50][50] = {};
        for (auto &[r, c] : clouds) {
            r = (r + dr[d] * (s % n) + n) % n;
            c = (c + dc[d] * (s % n) + n) % n;
            water[r][c]++;
            wet[r][c] = true;
        }
        for (auto [r, c] : clouds)
            for (int k = 2; k <= 8; k += 2) {
                int y = r + dr[k], x = c + dc[k];
                if (y >= 0 && y < n && x >= 0 && x < n && water[y][x] > 0) water[r][c]++;
            }
        clouds.clear();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!wet[r][c] && water[r][c] >= 2) {
                    water[r][c] -= 2;
                    clouds.push_back({r, c});
                }
    }
    int total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) total += water[r][c];
    printf("%d\n", total);
}
